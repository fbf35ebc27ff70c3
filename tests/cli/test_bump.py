import pytest

from shape_arcade.cli.errors import CommandError
from tools.bump import bump


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "__init__.py"
    path.write_text('"""1.9.9"""\n__version__ = "1.9.9"\n')
    return path


@pytest.mark.parametrize(("arguments", "version"), [([], "1.9.10"), (["1.10.0"], "1.10.0")])
def test_the_version_rises(file, arguments, version):
    bump(file, arguments)
    assert file.read_text() == f'"""1.9.9"""\n__version__ = "{version}"\n'


@pytest.mark.parametrize("version", ["1.9.9", "1.2.30", "2", "v2.0.0", "2.0.0.1", "2.01.0"])
def test_a_lower_or_misspelled_version_is_named_and_changes_nothing(file, version):
    with pytest.raises(CommandError, match=f"{version} is not"):
        bump(file, [version])
    assert '__version__ = "1.9.9"' in file.read_text()


def test_what_it_reports_prints_on_any_console(file):
    assert bump(file, []).encode("ascii") == b"The version was 1.9.9, and is now 1.9.10."

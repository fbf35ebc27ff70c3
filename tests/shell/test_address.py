from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shape_arcade.games import LISTINGS
from shape_arcade.shell.address import AddressError, read_address
from tests.shell.harness import Visit


@pytest.mark.parametrize(
    "fragment",
    [
        "#/pairs?seed=7",
        "#/pairs?mode=classic&seed=7",
        "#/PAIRS?Seed=7",
        "#pairs/?seed=007",
        "#/pairs? seed = 7 ",
        "#/pairs?seed=%207%20",
        "#/pairs%3Fseed%3D7",
        "#/pairs?utm_source=chat&seed=7&&x",
        "#/pairs?mode=classic&amp;seed=7",
        "#/pairs?seed=7&seed=7",
        "#/pairs?seed=7).",
        "#/pairs?seed=7?!",
        "#/pairs?seed=7?utm_source=chat",
        "#/pairs?seed=\uff17",
        "#/pairs?seed=\u0660\u0667",
        "#/pairs?seed=7%E2%80%9D",
    ],
)
def test_forgiven_spellings(fragment):
    address = read_address(fragment, LISTINGS)
    assert (address.listing.name, address.options, address.seed) == (
        "pairs",
        {"mode": "classic"},
        7,
    )


@pytest.mark.parametrize(
    ("query", "seed"),
    [("seed=Default", "default"), ("seed=0", 0), ("seed=4294967295", 4294967295), ("", None)],
)
def test_seeds(query, seed):
    assert read_address(f"#/pairs?{query}", LISTINGS).seed == seed


@pytest.mark.parametrize("fragment", ["", "#", "#/"])
def test_no_fragment_names_no_game(fragment):
    assert read_address(fragment, LISTINGS).listing is None


@pytest.mark.parametrize(
    ("fragment", "named"),
    [
        ("#/chess", "the game “chess”"),
        ("#/pairs?seed=banana", "seed=“banana”"),
        ("#/pairs?seed=", "seed=“”"),
        ("#/pairs?seed=-1", "seed=“-1”"),
        ("#/pairs?seed=7.5", "seed=“7.5”"),
        ("#/pairs?seed=1%262", "seed=“1&2”"),
        ("#/pairs?seed=1+2", "seed=“1+2”"),
        ("#/pairs?seed=1_000", "seed=“1_000”"),
        ("#/pairs?seed=²", "seed=“²”"),
        ("#/pairs?seed=4294967296", "seed=“4294967296”"),
        ("#/pairs?seed=" + "9" * 5000, "seed=“" + "9" * 40 + "…”"),
        ("#/pairs?seed=%ff", "seed=“\ufffd”"),
        ("#/pairs?seed=1&seed=2", "seed twice, as “1” and as “2”"),
        ("#/pairs?mode=Hard", "mode=“Hard”, but mode must be one of: classic"),
        ("#/pairs?embed=yes", "embed=“yes”"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_the_parameter_and_its_value(fragment, named):
    with pytest.raises(AddressError) as refusal:
        read_address(fragment, LISTINGS)
    assert named in str(refusal.value)


@given(st.sampled_from(["#", "#/pairs?", "#/pairs?seed="]), st.text())
def test_any_text_is_refused_or_gives_a_seed_in_range(start, rest):
    with suppress(AddressError):
        seed = read_address(start + rest, LISTINGS).seed
        assert seed in (None, "default") or 0 <= seed <= 4294967295


@pytest.mark.parametrize(
    ("typed", "opened", "named"),
    [
        (
            "grid?mode=challenge&stage=4&size=10&seed=7",
            "grid?mode=challenge&stage=4&seed=7",
            "size=“10”",
        ),
        ("grid?mode=zen&stage=4&seed=7", "grid?mode=zen&size=9&seed=7", "stage=“4”"),
        ("grid?daily=2027-03-09&stage=4", "grid?daily=2027-03-09", "stage=“4”"),
        ("match?size=8&seed=7", "match?seed=7", "size=“8”"),
        ("pairs?layout=open", "pairs?seed=default", "layout=“open”"),
    ],
)
def test_an_option_that_the_mode_does_not_take_is_named_and_the_link_opens(typed, opened, named):
    for visit in (Visit(f"#/{typed}"), Visit().go(f"#/{typed}")):
        assert visit.picture.address == f"#/{opened}"
        assert f"{named}, which this mode does not take" in visit.text("alert")


def test_a_stage_alone_opens_that_stage_and_other_parameters_pass_in_silence():
    visit = Visit("#/grid?stage=4&seed=7&utm_source=chat")
    assert visit.picture.address == "#/grid?mode=challenge&stage=4&seed=7"
    assert visit.text("alert") == ""

import pytest

from shape_arcade.shell.keys import Keystroke, read_key


@pytest.mark.parametrize(
    ("stroke", "name"),
    [
        (Keystroke("&", "Digit1"), "1"),
        (Keystroke("1", "Numpad1"), "1"),
        (Keystroke("End", "Numpad1"), "1"),
        (Keystroke("B", "KeyB"), "b"),
        (Keystroke("b", "KeyN"), "b"),
        (Keystroke("?", "Digit7", shift=True), "?"),
        (Keystroke(" ", "Space"), "space"),
        (Keystroke("z", "KeyY", command=True), "undo"),
        (Keystroke("Z", "KeyZ", command=True, shift=True), "redo"),
        (Keystroke("U", "KeyU"), "undo"),
        (Keystroke("U", "KeyU", shift=True), "redo"),
        (Keystroke("1", "Digit1", on_control=True), "1"),
    ],
)
def test_digits_go_by_place_and_letters_by_character(stroke, name):
    assert read_key(stroke).name == name


@pytest.mark.parametrize(
    "stroke",
    [
        Keystroke("r", "KeyR", command=True),
        Keystroke("u", "KeyU", command=True),
        Keystroke("y", "KeyZ", command=True),
        Keystroke("1", "Digit1", command=True),
        Keystroke("ArrowLeft", "ArrowLeft", alt=True),
        Keystroke("b", "KeyB", in_field=True),
        Keystroke("Enter", "Enter", on_control=True),
        Keystroke(" ", "Space", on_control=True),
    ],
)
def test_the_browser_a_field_and_a_button_keep_their_keys(stroke):
    assert read_key(stroke) is None

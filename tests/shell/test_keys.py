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
        (Keystroke("ArrowDown", "Numpad2"), "arrowdown"),
        (Keystroke("b", "KeyB", in_field=True), "b"),
        (Keystroke("Escape", "Escape", in_field=True), "escape"),
        (Keystroke(",", "KeyW"), ","),  # Dvorak
        (Keystroke("é", "KeyW"), "é"),  # BÉPO
        (Keystroke("Z", "Slash", shift=True), "z"),  # Dvorak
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
        Keystroke("r", "KeyR", in_field=True),
        Keystroke("z", "KeyZ", command=True, in_field=True),
        Keystroke("Enter", "Enter", on_control=True),
        Keystroke(" ", "Space", on_control=True),
    ],
)
def test_the_browser_a_field_and_a_button_keep_their_keys(stroke):
    assert read_key(stroke) is None


@pytest.mark.parametrize(
    ("stroke", "name"),
    [
        (Keystroke("\u0440", "KeyH"), "h"),  # Russian
        (Keystroke("Г", "KeyU", shift=True), "redo"),
        (Keystroke("я", "KeyZ", command=True), "undo"),
        (Keystroke(",", "Slash", shift=True), "?"),
        (Keystroke("и", "KeyB", in_field=True), "b"),
        (Keystroke("ς", "KeyW"), "w"),  # Greek
        (Keystroke("'", "KeyW"), "w"),  # Hebrew
        (Keystroke("لا", "KeyB"), "b"),  # Arabic
        (Keystroke("؟", "Slash", shift=True), "?"),
        (Keystroke("\u0e49", "KeyH"), "h"),  # a Thai tone mark
        (Keystroke("Process", "KeyH"), "h"),  # an input method
    ],
)
def test_with_no_latin_letters_every_shortcut_goes_by_place(stroke, name):
    assert read_key(stroke).name == name


@pytest.mark.parametrize("key", "acdi")
def test_with_shortcuts_off_the_reading_keys_work_on_the_board_alone(key):
    assert read_key(Keystroke(key, zone="0,0"), has_single_keys=False).name == key
    assert read_key(Keystroke(key), has_single_keys=False) is None
    assert read_key(Keystroke("r", zone="0,0"), has_single_keys=False) is None

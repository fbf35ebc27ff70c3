import pytest

from tools.probes import python_value

# Each sound through the page's own synthesiser, at full volume: its peak, and its loudness.
_RENDER = """
from js import OfflineAudioContext
from pyodide.ffi import to_js
from shape_arcade.kit import sounds
from shape_arcade.dom import synth

def rendering(seconds, mix, together):
    context = OfflineAudioContext.new(1, 22050 * seconds, 22050)
    (player := synth.Synth(context)).tune(mix)
    player.play(together)
    if player.music:
        player.music.play_until(seconds)
    return context

def playing(*together):
    return rendering(2, sounds.Mix(effects=1), together)

def music(**mix):
    return rendering(8, sounds.Mix(music=1, **mix), ())

named = {name: each for name, each in vars(sounds).items() if isinstance(each, sounds.Sound)}
named |= {f"chime {step}": sounds.chime(step) for step in range(1, 12)}
contexts = {name: playing(each) for name, each in named.items()}
contexts["all at once"] = playing(*named.values())
contexts |= {"garden": music(), "quick garden": music(pace=1), "strings": music(is_calm=True)}
to_js(list(contexts.items()))
"""

_MEASURE = """(contexts) => Promise.all(contexts.map(async ([name, context]) => {
    const samples = (await context.startRendering()).getChannelData(0);
    let peak = 0, power = 0, slope = 0;
    samples.forEach((sample, index) => {
        peak = Math.max(peak, Math.abs(sample));
        power += sample ** 2;
        slope += (sample - (samples[index - 1] ?? 0)) ** 2;
    });
    return [name, { peak, power, brightness: Math.sqrt(slope / power) }];
}))"""

# Taps all that reaches the speakers, and counts vibrations.
_LISTEN = """(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
        if (target instanceof AudioDestinationNode) {
            connect.call(this, (window.tap = new AnalyserNode(this.context, { fftSize: 8192 })));
        }
        return connect.call(this, target);
    };
    window.level = () => {
        const samples = new Float32Array(8192);
        window.tap?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
    };
    window.buzzes = [];
    navigator.vibrate = (length) => buzzes.push(length);
})()"""

_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def becomes_audible(player):
    player.page.wait_for_function("level() > 0.003")


def falls_silent(player):
    player.page.wait_for_function("level() < 0.00001")


def test_each_sound_is_neither_silent_nor_clipping(desktop):
    page = desktop.open().page
    measured = dict(page.evaluate(_MEASURE, python_value(page, _RENDER)))
    assert len(measured) == 23
    assert {name: each for name, each in measured.items() if not 0.03 < each["peak"] < 0.98} == {}
    brightness = {name: each["brightness"] for name, each in measured.items()}
    climb = [brightness[f"chime {step}"] for step in range(1, 10)]
    assert climb == sorted(set(climb))
    assert measured["quick garden"]["power"] > 1.3 * measured["garden"]["power"]


def test_music_is_loaded_only_once_it_is_on(phone):
    loaded = "import sys; ' '.join(n for n in sys.modules if 'dom.music' in n or 'synth' in n)"
    phone.page.add_init_script(_LISTEN)
    phone.page.add_init_script(
        "AudioBuffer = class extends AudioBuffer { sampled = (window.sampled = true) }"
    )
    phone.open("#/grid?seed=7").page.tap('[data-piece="0"]')
    phone.page.wait_for_function("window.tap")
    assert python_value(phone.page, loaded).json_value() == "shape_arcade.dom.synth"
    phone.follow("#/grid?mode=zen")
    phone.page.wait_for_function("window.sampled")
    assert "shape_arcade.dom.music.scores" in python_value(phone.page, loaded).json_value()


def test_sound_starts_at_the_first_tap_falls_silent_when_it_must_and_comes_back(phone):
    phone.page.add_init_script(_LISTEN)
    phone.open("#/grid?mode=zen&seed=7")
    assert phone.page.evaluate("window.tap === undefined && !buzzes.length")
    phone.page.tap('[data-piece="0"]')
    becomes_audible(phone)
    phone.type(["Enter", "Enter"])
    phone.page.wait_for_function("buzzes.length")
    assert 0 < max(phone.page.evaluate("buzzes")) <= 30
    for there, back in (
        (lambda: phone.type("b"), lambda: phone.type("b")),
        (lambda: phone.reach("mute").tap(), lambda: phone.click("mute").click("close")),
        (
            lambda: phone.page.evaluate(_SET_HIDDEN, True),
            lambda: phone.page.evaluate(_SET_HIDDEN, False),
        ),
    ):
        there()
        falls_silent(phone)
        back()
        becomes_audible(phone)
    phone.page.evaluate("tap.context.suspend()")
    phone.page.tap("[role=status]")
    phone.page.wait_for_function("tap.context.state === 'running'")


@pytest.mark.parametrize(
    "fault",
    [
        "delete window.AudioContext",
        "AudioContext = class { constructor() { throw new DOMException('no device') } }",
        """AudioContext = class extends OfflineAudioContext {
            constructor() { super(1, 1, 8000) }
        };
        OscillatorNode = class extends OscillatorNode {
            constructor(...settings) { super(...settings); window.notes++ }
        }""",
    ],
    ids=["no Web Audio", "no device", "a clock that never starts"],
)
def test_with_no_audio_the_game_plays_on_and_no_notes_pile_up(desktop, fault):
    desktop.page.add_init_script(f"window.notes = 0; {fault}")
    desktop.open()
    for key in "1918161716":
        desktop.type(key)
        for _ in range(2):  # sound waits until after the paint
            desktop.next_frame()
    assert desktop.data("score") == "1000"
    assert desktop.page.locator("[role=alert]").count() == 0
    assert desktop.page.evaluate("notes") <= 1

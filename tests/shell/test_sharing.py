from shape_arcade.kit.cues import Share
from shape_arcade.kit.inputs import Activate
from tests.shell.harness import Visit


def test_share_names_the_score_and_the_deal_even_when_embedded():
    visit = Visit("#/match?mode=specials&seed=1&embed=1").send(Activate("6,3"), Activate("7,3"))
    assert visit.click("share").cues[-1] == Share(
        "360 points in MatchMania (Specials, Seed 1). Can you beat it?",
        "#/match?mode=specials&seed=1&race=100015rqbxcuo2z",
        "To race it, paste all of this under “Play a seed”.",
    )


def test_a_typed_seed_keeps_the_mode_and_the_way_back():
    visit = (
        Visit("#/match?mode=specials&seed=1").send(Activate("6,3"), Activate("7,3")).click("seed")
    )
    assert "“7&mode=classic” is not a seed" in visit.click("enter-seed", "7&mode=classic").text(
        "alert"
    )
    assert visit.click("enter-seed", " 42 ").picture.address == "#/match?mode=specials&seed=42"
    assert (visit.offers("resume"), visit.nodes("role", "dialog")) == (True, [])

"""What may be heard, given the settings and the state of play."""

from shape_arcade.kit.sounds import Mix
from shape_arcade.shell.model import Model

_CALM_MUSIC_PERCENT = 50
_SLOWEST_MOVE_MS = 8000


def mix(model: Model) -> Mix:
    settings, slot = model.player.settings, model.slot
    if model.covered or model.is_paused:
        return Mix()
    quiet = Mix(vibrates=settings.vibration == "on")
    if settings.sound == "off":
        return quiet
    effects = quiet._replace(effects=int(settings.effects) / 100)
    if not (slot.listing.has_music and music_percent(model)):
        return effects
    return effects._replace(
        music=music_percent(model) / 100,
        is_calm=_is_calm(model),
        pace=model.stage.pace,
    )


def music_percent(model: Model) -> int:
    return int(model.player.settings.music or _CALM_MUSIC_PERCENT * _is_calm(model))


def pace_after(pace: float, gap_ms: int) -> float:
    """It follows the last few moves, so that one quick move is no rush."""
    return 0.6 * pace + 0.4 * min(max(1 - gap_ms / _SLOWEST_MOVE_MS, 0), 1)


def _is_calm(model: Model) -> bool:
    return model.puzzle.mood(model.state) == "calm"

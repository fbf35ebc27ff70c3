"""What a player does with their data: export, import, erase, share, and enter a seed."""

from shape_arcade.kit.cues import Download, Share
from shape_arcade.kit.inputs import Command
from shape_arcade.kit.status import Remark
from shape_arcade.kit.widgets import number
from shape_arcade.shell import words
from shape_arcade.shell.actions.navigation import open_seed
from shape_arcade.shell.actions.tabs import reloaded
from shape_arcade.shell.address import AddressError, read_seed, write_address
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.daily_results import load_all, streak
from shape_arcade.shell.records.places import NOWHERE
from shape_arcade.shell.storage import backup
from shape_arcade.shell.storage.autosave import themes_won
from shape_arcade.shell.views.hud import label

ACTIONS = ("export", "erase-all", "share", "enter-seed")


def obey(model: Model, command: Command, world: World) -> Change:
    match command.name:
        case "export":
            text = backup.export(world.saves, world.listings)
            return Change(
                model._replace(report=words.EXPORTED), (Download(words.BACKUP_NAME, text),)
            )
        case "erase-all":
            world.saves.erase_all()
            return reloaded(
                model._replace(panel="", visited={}, places=NOWHERE), world, words.ERASED
            )
        case "share":
            return Change(model, (_share(model, world),))
    return _enter_seed(model, command.value, world)


def take_file(model: Model, name: str, content: bytes | None, world: World) -> Change:
    try:
        if content is None:
            raise backup.BackupError(words.UNREADABLE_BACKUP)
        added = backup.merge_in(content, world.saves, world.listings)
    except backup.BackupError as error:
        return Change(
            model._replace(alert=words.NOT_IMPORTED.format(name=name[:60], cause=error), report="")
        )
    gains = [words.GAINS[kind][count > 1].format(count) for kind, count in sorted(added.items())]
    report = words.IMPORTED.format(gains=", ".join(gains)) if gains else words.NOTHING_NEW
    won = themes_won(world.saves, world.listings)
    change = reloaded(model._replace(alert="", report=report, themes_won=won), world, report)
    return change._replace(model=change.model.saying(Remark(report)))


def copied(model: Model, text: str, has_worked: bool) -> Change:
    if has_worked:
        return Change(model.saying(Remark(words.COPIED, "good")))
    return Change(model._replace(alert=words.NOT_COPIED.format(text=text)))


def _share(model: Model, world: World) -> Share:
    slot = model.slot
    seed, score = slot.standing[:2]
    address = write_address(slot.listing.name, slot.puzzle, slot.options, seed, False)
    if slot.puzzle.daily and (result := slot.month.get(slot.day)):
        days = streak(load_all(world.saves, slot.listing.name), world.today())
        lines = (
            words.SHARE_DAILY.format(game=slot.listing.title, day=slot.day),
            words.SHARE_POINTS.format(score=number(result.score)),
            slot.puzzle.daily.summary.format(moves=result.moves, feat=result.feat),
            words.SHARE_STREAK.format(days=days) if result.is_on_time and days > 1 else "",
        )
        return Share("\n".join(filter(None, lines)), address)
    sentence = words.SHARE_ASSISTED if slot.run.assisted else words.SHARE
    deal = words.DEFAULT_SEED if seed == "default" else words.SEED.format(seed=seed)
    mode = label(slot)
    text = sentence.format(score=number(score), game=slot.listing.title, mode=mode, deal=deal)
    return Share(text, address)


def _enter_seed(model: Model, typed: str, world: World) -> Change:
    slot = model.slot
    try:
        seed = read_seed(typed, slot.puzzle.modes.has_default_deal(slot.options), words.BAD_SEED)
    except AddressError as error:
        return Change(model._replace(alert=str(error)))
    return open_seed(model, seed, world)

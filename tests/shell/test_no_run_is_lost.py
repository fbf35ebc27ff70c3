"""Any mix of moves, links, Back, reloads, tabs, imports and failing writes keeps every run."""

import json
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from shape_arcade.kit.inputs import Key
from tests.shell.harness import Visit
from tests.shell.storage import Storage
from tests.shell.tally import TALLY

tabs = st.integers(0, 2)
deals = st.builds("#/tally?mode={}&seed={}".format, st.sampled_from(["one", "two"]), tabs)


def on_screen(visit):
    kept = visit.arcade._model.kept
    return kept.id, kept.run.moves, kept.run.cursor


def runs_in(backup):
    def moves(run):
        return tuple(move for part in (*run["pages"], run) for move in part["moves"].split())

    return {(run["id"], moves(run)) for run in json.loads(backup)["runs"]}


def begins_with(run, start):
    return run[0] == start[0] and run[1][: len(start[1])] == start[1]


class Player(RuleBasedStateMachine):
    """Keeps its own account of what was played: each entry is a run's ID, and its moves so far.

    An entry is kept if a new tab would export a run with that ID that begins with those moves.
    """

    def __init__(self):
        super().__init__()
        self.seeds = count(1000)
        self.storage = Storage()
        self.other_device = self.open(Storage())
        self.tabs = [self.open(self.storage) for _ in range(3)]
        self.backups = []
        self.deleted = set()
        self.owed = set()  # what storage must hold
        self.unsaved = [set() for _ in self.tabs]  # what only a tab holds, and has said so

    def open(self, storage, fragment="#/tally?seed=1", run_id=""):
        return Visit(fragment, storage, run_id=run_id, listings=(TALLY,), seeds=self.seeds)

    def give_up(self, run):
        for entries in (self.owed, *self.unsaved):
            entries -= {each for each in entries if begins_with(run, each)}

    @rule(tab=tabs, keys=st.sampled_from(["1", "2", "12", "0" * 49]))
    def move(self, tab, keys):
        for key in keys:
            run_id, moves, cursor = on_screen(self.tabs[tab])
            self.tabs[tab].type(key)
            if moves[cursor : cursor + 1] not in ((), (key,)):  # another move after an undo
                self.give_up((run_id, moves))
            self.unsaved[tab].add((run_id, (*moves[:cursor], key)))
        if run_id in self.deleted:  # the news was on its way, and the browser now delivers it
            self.tabs[tab].refresh()

    @rule(tab=tabs, key=st.sampled_from(["undo", "redo", "r"]))
    def press(self, tab, key):
        self.tabs[tab].send(Key(key))

    @rule(tab=tabs, action=st.sampled_from(["restart", "resume"]))
    def click(self, tab, action):
        self.tabs[tab].click(action)

    @rule(tab=tabs, link=deals | st.sampled_from(["#/tally", "#/tally?seed=x"]))
    def follow(self, tab, link):
        self.tabs[tab].go(link)

    @rule(tab=tabs, steps=st.sampled_from([1, 2, -1]))
    def back(self, tab, steps):
        self.tabs[tab].back(steps)

    @rule(tab=tabs)
    def hear_of_other_tabs(self, tab):
        self.tabs[tab].refresh()

    @rule(tab=tabs)
    def reload(self, tab):
        old = self.tabs[tab].retry()
        self.settle_accounts()
        self.unsaved[tab].clear()  # the player was told, and closed the page all the same
        place = old.history[old.entry]
        new = self.tabs[tab] = self.open(self.storage, place.fragment, place.run_id)
        new.history, new.entry = old.history, old.entry

    @rule(failure=st.sampled_from([None, None, "full", "blocked"]))
    def storage_changes(self, failure):
        self.storage.failure = failure

    @rule(tab=tabs, keys=st.sampled_from(["", "1", "3"]))
    def export_and_play_on_elsewhere(self, tab, keys):
        self.backups.append(self.tabs[tab].exported())
        self.backups.append(self.other_device.importing(self.backups[-1]).type(keys).exported())

    @precondition(lambda self: self.backups)
    @rule(tab=tabs, which=st.integers(0, 9))
    def import_a_backup(self, tab, which):
        backup = self.backups[which % len(self.backups)]
        if "not imported" not in self.tabs[tab].click("dismiss").importing(backup).text("alert"):
            self.unsaved[tab] |= runs_in(backup)

    @rule(tab=tabs, there=st.sampled_from(["1", "3"]))
    def play_one_run_on_two_devices(self, tab, there):
        self.move(tab, "2")
        self.export_and_play_on_elsewhere(tab, there)
        self.move(tab, "1")
        self.import_a_backup(tab, -1)

    @rule(tab=tabs)
    def delete_the_latest(self, tab):
        visit = self.tabs[tab]
        if visit.games():
            run_id, moves, _ = on_screen(visit.open_game(0))
            visit.delete_game(0).click("close")
            self.give_up((run_id, moves))
            self.deleted.add(run_id)

    def settle_accounts(self):
        for visit, unsaved in zip(self.tabs, self.unsaved, strict=True):
            if not visit.picture.is_unsaved:
                self.owed |= unsaved
                unsaved.clear()

    @invariant()
    def every_run_is_kept(self):
        self.settle_accounts()
        held = runs_in(self.open(self.storage.copy()).exported())
        assert {
            each for each in self.owed if not any(begins_with(run, each) for run in held)
        } == set()


TestNoRunIsLost = Player.TestCase
TestNoRunIsLost.settings = settings(max_examples=120, stateful_step_count=30)

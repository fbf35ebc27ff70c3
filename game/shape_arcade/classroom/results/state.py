"""All that the page of results knows."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from shape_arcade.classroom import pupils
from shape_arcade.classroom.records import ALL_TASKS, Log, Tallies, Tally
from shape_arcade.classroom.storage import EMPTY_SHELF, Shelf
from shape_arcade.rules.pairs.lessons.plan import SHAPES


class ResultsState(NamedTuple):
    shelf: Shelf = EMPTY_SHELF
    is_recording: bool = False
    names: Mapping[str, str] = MappingProxyType({})
    tallies: Mapping[str, Tallies] = MappingProxyType({})  # by pupil
    task: str = ALL_TASKS
    has_names_in_files: bool = False  # it is asked afresh at each visit
    panel: str = ""
    pupil: str = ""  # whom the panel is about
    log: Log = MappingProxyType({})  # theirs

    @property
    def rows(self) -> dict[str, Tally]:
        """For the chosen task. Those who need most help come first."""
        found = (
            (pupil, each[self.task]) for pupil, each in self.tallies.items() if self.task in each
        )
        return dict(sorted(found, key=lambda row: row[1].overall.percent))

    @property
    def shapes(self) -> list[str]:
        tried = {
            shape
            for each in self.tallies.values()
            if self.task in each
            for shape in each[self.task].outcomes
        }
        return [each for each in SHAPES if each in tried]

    def called(self, pupil: str) -> str:
        return self.names.get(pupil, "").strip() or pupils.picture_name(pupil)

"""The whole shell under CPython, in a tab that is a few queues."""

import json
import random
from collections import deque
from itertools import count

from shape_arcade.games import LISTINGS
from shape_arcade.kit.cues import Download
from shape_arcade.kit.gestures import Down, Signal
from shape_arcade.kit.inputs import Command, Key, Tick
from shape_arcade.kit.tree import plain_text
from shape_arcade.shell.arcade import Arcade, Host
from shape_arcade.shell.messages import FileChosen, Navigate, Refresh
from shape_arcade.shell.model import Languages, World
from tests.shell.storage import Storage

_IDS = random.Random(0)
ONLY_ENGLISH = Languages()
SITE = "https://example.org/arcade/"


class _Connection:
    """As in a browser, a write takes effect in its turn, and every answer comes later."""

    def __init__(self, storage, answers):
        self._storage = storage
        self._answers = answers

    def read(self, ranges, done):
        is_blocked = self._storage.failure == "blocked"
        found = None if is_blocked else [self._storage.find(each) for each in ranges]
        self._answers.append(lambda: done(found))

    def write(self, changes, done):
        failure = self._storage.change(changes)
        self._answers.append(lambda: done(failure))

    def erase(self, done):
        self._storage.format_1.clear()
        self.write(dict.fromkeys(self._storage.rows), done)

    def format_1_text(self):
        stored = self._storage.format_1
        return json.dumps(stored, sort_keys=True) if stored else ""


def walk(node):
    yield node
    for child in node.children:
        yield from walk(child)


class Visit:
    """Fresh seeds are 1000, 1001 and so on. It hears of other tabs only when it is refreshed."""

    def __init__(
        self,
        fragment="",
        storage=None,
        *,
        run_id="",
        still=False,
        listings=LISTINGS,
        today="2027-03-09",
        seeds=None,
        covered=False,
        languages=ONLY_ENGLISH,
    ):
        self.storage = Storage() if storage is None else storage
        self.listings, self.languages = listings, languages
        self.now = 1
        self.today = today
        self.cues = []
        self.errors = []
        self.expects_errors = False
        self.frame = None
        self.history, self.entry = [Navigate(fragment, run_id)], 0
        self.answers, self.tasks = deque(), deque()
        clocks = (lambda: self.now, lambda: self.today, lambda: 6)
        chance = ((seeds or count(1000)).__next__, lambda: f"{_IDS.getrandbits(64):016x}")
        database = _Connection(self.storage, self.answers)
        host = Host(database, self._show, self.tasks.append, self.errors.append)
        self.arcade = Arcade(
            World(listings, *chance, *clocks, lambda: still, SITE, languages), host
        )
        self.arcade.start(self.history[0], lambda: covered)
        while self.answer().frame is None:
            self.tasks.popleft()()

    def _show(self, frame):
        self.frame = frame
        self.cues += frame.cues
        if not frame.is_loading:
            self.history[self.entry] = Navigate(frame.picture.address, frame.picture.run_id)

    def again(self, fragment="", **options):
        """In another tab."""
        same = {"listings": self.listings, "today": self.today, "languages": self.languages}
        return Visit(fragment, self.storage, **same | options)

    def reload(self):
        self.arcade.retry_saving()  # as the page does when it is left
        place = self.history[self.entry]
        visit = self.again(place.fragment, run_id=place.run_id)
        visit.history, visit.entry = self.history, self.entry
        return visit

    def answer(self):
        while self.answers:
            self.answers.popleft()()
        if self.errors and not self.expects_errors:
            raise self.errors[0]
        return self

    def send(self, *messages):
        for message in messages:
            if isinstance(message, Down):
                zones = [each.attributes for each in self.nodes("data-zone", message.zone)]
                message = message._replace(kind=zones[0].get("data-gesture", "") if zones else "")
            (self.arcade.point if isinstance(message, Signal) else self.arcade.send)(message)
            self.answer()
        return self

    def think(self):
        self.tasks.popleft()()
        return self.answer()

    def wait(self):
        while self.frame.is_busy:
            self.think() if self.tasks else self.send(Tick())
        return self

    def refresh(self):
        return self.send(Refresh())

    def retry(self):
        self.arcade.retry_saving()
        return self.answer()

    def type(self, keys):
        return self.send(*map(Key, keys))

    def click(self, action, value=""):
        return self.send(Command(action, value))

    def go(self, fragment):
        self.entry += 1
        self.history[self.entry :] = [Navigate(fragment)]
        return self.send(Navigate(fragment))

    def back(self, steps=1):
        self.entry = min(max(self.entry - steps, 0), len(self.history) - 1)
        return self.send(self.history[self.entry])

    def forward(self):
        return self.back(-1)

    def exported(self):
        cues = self.click("export").wait().cues
        return [cue for cue in cues if isinstance(cue, Download)][-1].text.encode()

    def importing(self, content):
        return self.send(FileChosen("<b>mine</b>.txt", content)).wait()

    def games(self):
        """Each line of "Your games"."""
        self.click("runs")
        while self.offers("more-runs"):
            self.click("more-runs")
        lines = [plain_text(node) for node in self.nodes("data-action", "open-run")]
        self.click("close")
        return lines

    def key_of_game(self, index):
        return self.click("runs").nodes("data-action", "open-run")[index].attributes["value"]

    def open_game(self, index):
        return self.click("open-run", self.key_of_game(index))

    def delete_game(self, index):
        key = self.key_of_game(index)
        return self.click("ask-to-delete", key).click("delete-run", key)

    @property
    def is_assisted(self):
        return bool(self.nodes("class", "assisted"))

    @property
    def picture(self):
        return self.frame.picture

    def nodes(self, attribute, value=None):
        return [
            node
            for node in walk(self.picture.tree)
            if attribute in node.attributes and value in (None, node.attributes[attribute])
        ]

    def data(self, *names):
        """The values of these `data-` attributes, each of which must be on exactly one node."""
        values = []
        for name in names:
            (node,) = self.nodes(f"data-{name}")
            values.append(node.attributes[f"data-{name}"])
        return values[0] if len(values) == 1 else tuple(values)

    def text(self, role):
        return "".join(each.text for node in self.nodes("role", role) for each in walk(node))

    def offers(self, action):
        return any("disabled" not in node.attributes for node in self.nodes("data-action", action))

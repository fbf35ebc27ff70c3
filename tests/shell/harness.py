"""The whole shell under CPython, on storage that is a dict."""

from itertools import count

from shape_arcade.games import LISTINGS
from shape_arcade.kit.inputs import Command, Key, Tick
from shape_arcade.shell.arcade import Arcade
from shape_arcade.shell.model import Navigate, Think, World
from shape_arcade.shell.storage.rows import Saves, StorageError, StoredText


class MemoryStorage(StoredText):
    is_full = False
    room = float("inf")

    def write(self, key, text):
        if text is not None and (
            self.is_full or sum(map(len, {**self, key: text}.values())) > self.room
        ):
            raise StorageError("the shelf is full")
        super().write(key, text)


def walk(node):
    yield node
    for child in node.children:
        yield from walk(child)


class Visit:
    """Fresh seeds are 1000, 1001 and so on. The first move takes one to name the device."""

    def __init__(
        self, fragment="", storage=None, *, still=False, listings=LISTINGS, today="2027-03-09"
    ):
        self.storage = MemoryStorage() if storage is None else storage
        self.listings = listings
        self.now = 1
        seeds = count(1000).__next__
        self.today = today
        clocks = (lambda: self.now, lambda: self.today)
        world = World(listings, Saves(self.storage), seeds, *clocks, lambda: still)
        self.arcade = Arcade(world, fragment)
        self.cues = []

    def again(self, fragment=""):
        return Visit(fragment, self.storage, listings=self.listings, today=self.today)

    def send(self, *messages):
        for message in messages:
            self.cues += self.arcade.handle(message).cues
        return self

    def wait(self):
        while self.picture.busy:
            self.send(Think() if self.picture.is_searching else Tick())
        return self

    def type(self, keys):
        return self.send(*map(Key, keys))

    def click(self, action, value=""):
        return self.send(Command(action, value))

    def go(self, fragment):
        return self.send(Navigate(fragment))

    @property
    def picture(self):
        return self.arcade.picture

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

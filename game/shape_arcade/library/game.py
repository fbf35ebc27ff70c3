"""A game as a program holds it: a deal, the moves so far, and the position that they lead to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from shape_arcade.kit.listing import Listing
from shape_arcade.rules.cells import Cell
from shape_arcade.rules.interface import IllegalMove, Rules, Seed, Status
from shape_arcade.rules.run import Run
from shape_arcade.rules.run_code import Deal, write_code
from shape_arcade.rules.timeline import numbers_of
from shape_arcade.shell.address import write_address
from shape_arcade.shell.records.slot import Slot

LOCAL_SITE = "http://127.0.0.1:8642/"  # where the command serves it

_MOVES_PER_CHUNK = 256  # so that a move costs no more late in a game than early


class Move(Protocol):
    """Each game has its own kinds. `str(move)` is its text, which `Game.play` takes too."""

    def __hash__(self) -> int: ...


class Block(NamedTuple):
    """What fills a cell, in the words of the page's markup."""

    kind: str
    shape: str | None = None
    color: str | None = None


@dataclass(frozen=True, repr=False)
class Game(ABC):
    """A position in one of the puzzles. It never changes: `play` gives the next.

    Make one with `shape_arcade.new` or `shape_arcade.replay`. What a game does not have, such as
    MatchMania's dock, is empty.
    """

    _options: tuple[tuple[str, str], ...]
    _seed: Seed
    _state: Any
    _earlier: tuple[tuple[Move, ...], ...] = ()
    _recent: tuple[Move, ...] = ()
    _is_assisted: bool = False

    _listing: ClassVar[Listing]
    _rules: ClassVar[Rules[Any, Any, Any]]
    _move_type: ClassVar[type | UnionType]

    @property
    def name(self) -> str:
        """`pairs`, `match` or `grid`."""
        return self._listing.name

    @property
    def options(self) -> dict[str, str]:
        """All of them, as an address has them, but for the seed."""
        return dict(self._options)

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def score(self) -> int:
        return self._rules.standing(self._state).score

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`; or `stuck`, when only a power-up can go on."""
        return self._rules.standing(self._state).status

    @property
    def is_over(self) -> bool:
        """Whether it is won or lost. An endless mode never is."""
        return self._rules.standing(self._state).is_over

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*(move for chunk in self._earlier for move in chunk), *self._recent)

    @property
    def board(self) -> dict[Cell, Block]:
        """The filled cells, by (row, column) from (0, 0) at the top left."""
        return {}

    @property
    def dock(self) -> tuple[dict[Cell, Block] | None, ...]:
        """Shape Grid's three pieces, each like a small board. A placed one is None."""
        return ()

    @property
    def sources(self) -> tuple[str, ...]:
        """The IDs of Shape Matching's pieces, in visible order."""
        return ()

    @property
    def targets(self) -> tuple[str, ...]:
        """The IDs of its silhouettes."""
        return ()

    @property
    def goals(self) -> dict[str, int]:
        """What a stage still needs of each of its goals."""
        return {}

    @property
    def tiles(self) -> dict[Cell, int]:
        """In Journey, how many tiles each cell has, if any."""
        return {}

    @property
    def moves_left(self) -> int | None:
        """None if there is no limit."""
        return None

    def legal_moves(self) -> list[Move]:
        """Every move that `play` takes, in a fixed order."""
        return list(self._rules.legal_moves(self._state))

    def play(self, move: object) -> Self:
        """The game after a move, or its text. Raises IllegalMove, which says why."""
        if not isinstance(move, self._move_type):
            if isinstance(move, Game):
                raise IllegalMove("that is a game, and not a move")
            move = self._rules.parse_move(str(move))
        try:
            state = self._rules.apply(self._state, move).state
        except IllegalMove as error:
            raise IllegalMove(f"{move} is illegal: {error}") from None
        earlier, recent = self._earlier, (*self._recent, move)
        if len(recent) == _MOVES_PER_CHUNK:
            earlier, recent = (*earlier, recent), ()
        return type(self)(self._options, self._seed, state, earlier, recent, self._is_assisted)

    def hint(self) -> Move | None:
        """The move that the page's hint would show, at no cost. None if there is no hint."""
        return None

    def link(self, site: str = LOCAL_SITE) -> str:
        """To this game's replay on that site. Raises ValueError past 20,000 moves."""
        options, texts = self.options, tuple(map(str, self.moves))
        run = Run(self._rules, options, self._seed, self._state, texts, len(texts))
        code = write_code(Deal(self.name, options, self._seed), numbers_of(run), self._is_assisted)
        address = write_address(Slot(self._listing, options), self._seed, watch=code.text)
        return site.partition("#")[0] + address

    def __hash__(self) -> int:
        return hash((self._state, len(self._earlier), self._recent))

    def __repr__(self) -> str:
        return f"<{self._heading()}>"

    def __str__(self) -> str:
        return "\n".join([self._heading(), *self._lines()])

    def _heading(self) -> str:
        options, count = self.options, len(self.moves)
        deal = f"daily {options['daily']}" if "daily" in options else f"seed {self._seed}"
        mode = self._listing.modes.label(options).replace("×", "x")  # which some consoles lack
        moves = "1 move" if count == 1 else f"{count:,} moves"
        standing = f"{self.score:,} points after {moves}, {self.status}"
        return f"{self._listing.title}, {mode}, {deal}: {standing}"

    @abstractmethod
    def _lines(self) -> list[str]:
        """The position, in ASCII."""

    @abstractmethod
    def _repr_svg_(self) -> str:
        """The position, for a notebook."""


def ruled(signs: Mapping[Cell, str], size: int) -> list[str]:
    """A board, with the letters and numbers by which moves name its cells."""
    letters = " ".join(chr(ord("a") + column).ljust(2) for column in range(size))
    rows = (" ".join(signs.get((y, x), ".").ljust(2) for x in range(size)) for y in range(size))
    return [f"   {letters}".rstrip(), *(f"{n:>2} {row}".rstrip() for n, row in enumerate(rows, 1))]

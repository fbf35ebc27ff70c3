"""A run: a deal, its moves, and a cursor among them, with the state at that cursor."""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, Self

from shape_arcade.rules.interface import (
    Event,
    IllegalMove,
    Move,
    Options,
    Rules,
    Seed,
    Standing,
    State,
    Step,
)
from shape_arcade.rules.records import Record, RecordError

CHECKPOINT_EVERY = 50  # moves; so an undo replays at most this many, however long the run


class DamagedLogError(ValueError):
    """The moves do not lead to the state that is kept beside them."""


class Run(NamedTuple, Generic[State, Move, Event]):
    rules: Rules[State, Move, Event]
    options: Options
    seed: Seed
    state: State
    moves: tuple[str, ...] = ()
    cursor: int = 0  # how many of the moves are played; undo has taken back the rest
    checkpoints: tuple[Record, ...] = ()  # the encoded state after each CHECKPOINT_EVERY moves
    # Empty if the moves begin at the deal. Otherwise the states known from before them, of which
    # the last is where they begin.
    origins: tuple[Record, ...] = ()
    recent: tuple[State, ...] = ()  # the states just before the cursor, to save replaying them

    @classmethod
    def dealt(cls, rules: Rules[State, Move, Event], options: Options, seed: Seed) -> Self:
        return cls(rules, options, seed, rules.new(options, seed))

    @property
    def standing(self) -> Standing:
        return self.rules.standing(self.state)

    @property
    def has_move(self) -> bool:
        return bool(self.moves or self.origins)

    @property
    def can_undo(self) -> bool:
        return not all(self._is_aside(index) for index in range(self.cursor))

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def departs(self, move: Move) -> bool:
        """Whether this move would give up those that undo has taken back."""
        if not self.can_redo or self.rules.is_aside(move):
            return False
        return str(move) != self.moves[self.cursor]

    def play(self, move: Move) -> Step[Self, Event]:
        """Raises IllegalMove. Playing the move that was taken back is a redo."""
        state, events = self.rules.apply(self.state, move)
        if not self.can_redo or self.departs(move):
            return Step(self._logging(str(move), state), events)
        if not self.rules.is_aside(move):
            return Step(self._forward(state)._past_asides(), events)
        # The moves taken back stay, and now follow the aside.
        aside = self._logging(str(move), state)
        whole = aside.followed_by(self.moves[self.cursor :])
        return Step(aside._replace(moves=whole.moves, checkpoints=whole.checkpoints), events)

    def followed_by(self, texts: Iterable[str]) -> Self:
        run = self
        for text in texts:
            run = run._logging(text, self._after(run.state, text))
        return run

    def undo(self) -> Self:
        """Take back a move, and any aside that came after it."""
        run = self._back()
        while run._is_aside(run.cursor):
            run = run._back()
        return run

    def redo(self) -> Self:
        return self._forward(self._after(self.state, self.moves[self.cursor]))._past_asides()

    def earlier(self) -> Iterator[Self]:
        """The run as it was at each earlier point that is known, the latest first."""
        run = self
        while run.cursor:
            run = run._back()
            yield run
        for count in reversed(range(1, len(self.origins))):
            state = self._decoded(self.origins[count - 1])
            yield (
                self._replace(state=state).without_history()._replace(origins=self.origins[:count])
            )

    def without_history(self) -> Self:
        """The same state, with no moves to undo or redo."""
        origins = (self.rules.encode(self.state),)
        return self._replace(moves=(), cursor=0, checkpoints=(), origins=origins, recent=())

    def _logging(self, text: str, state: State) -> Self:
        """One more move at the cursor, in place of any that were taken back."""
        moves = self.moves[: self.cursor] + (text,)  # noqa: RUF005 (unpacking would copy it twice)
        checkpoints = self.checkpoints[: self.cursor // CHECKPOINT_EVERY]
        if len(moves) % CHECKPOINT_EVERY == 0:
            checkpoints = (*checkpoints, self.rules.encode(state))
        return self._forward(state)._replace(moves=moves, checkpoints=checkpoints)

    def _forward(self, state: State) -> Self:
        recent = (*self.recent[1 - CHECKPOINT_EVERY :], self.state)
        return self._replace(state=state, cursor=self.cursor + 1, recent=recent)

    def _past_asides(self) -> Self:
        """What was paid after a move is paid again with it, so an undo refunds nothing."""
        return self.redo() if self.can_redo and self._is_aside(self.cursor) else self

    def _back(self) -> Self:
        recent = self.recent or self._replayed()
        return self._replace(state=recent[-1], cursor=self.cursor - 1, recent=recent[:-1])

    def _replayed(self) -> tuple[State, ...]:
        """The states from the last checkpoint before the cursor, up to the cursor."""
        passed = (self.cursor - 1) // CHECKPOINT_EVERY
        known = self.checkpoints[:passed] or self.origins
        states = [self._decoded(known[-1]) if known else self.rules.new(self.options, self.seed)]
        for text in self.moves[passed * CHECKPOINT_EVERY : self.cursor]:
            states.append(self._after(states[-1], text))
        if states.pop() != self.state:
            raise DamagedLogError("the moves lead to another state")
        return tuple(states)

    def _is_aside(self, index: int) -> bool:
        try:
            return self.rules.is_aside(self.rules.parse_move(self.moves[index]))
        except IllegalMove:  # the damage is reported when that move is replayed
            return False

    def _after(self, state: State, text: str) -> State:
        try:
            return self.rules.apply(state, self.rules.parse_move(text)).state
        except IllegalMove as error:
            raise DamagedLogError(str(error)) from None

    def _decoded(self, record: Record) -> State:
        try:
            return self.rules.decode(self.options, record)
        except RecordError as error:
            raise DamagedLogError(str(error)) from None

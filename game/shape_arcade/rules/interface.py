"""What a reducer returns."""

from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")
Event = TypeVar("Event")


class Step(NamedTuple, Generic[State, Event]):
    """The state after an action, and what happened on the way there, in order."""

    state: State
    events: tuple[Event, ...] = ()

"""A panel: pure functions from a small state to what is shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from omaha.rules.deck import Card
from omaha.rules.reading import no_repeats
from omaha.views.fields import Field, Row, State, accept

type Action = Callable[[State, str], State]  # the text is the value of a button


class Badge(NamedTuple):
    """A few characters beside a row of cards, such as its equity or its winnings."""

    text: str
    wins: bool = False


class View(NamedTuple):
    """The headline and the picture are the answer. The headline is always in sight.

    The rest stands around it. If `then` is given, this view is shown at once, and the
    panel is `asked_again`, with that text as `state["_then"]`.
    """

    headline: str
    picture: object = ""
    below: object = ""
    above: object = ""
    deck_marks: Mapping[Card, tuple[str, str]] = {}  # a mark and its meaning
    card_marks: Mapping[Card, str] = {}  # for the cards on the table
    badges: Mapping[str, Badge] = {}  # by the key of a row
    then: str = ""
    at_fault: Sequence[str] = ()  # the keys of fields to mark, if there is no answer


@dataclass(frozen=True)
class Panel:
    """`fields` lists the inputs, `show` gives the answer, and `presets` are examples.

    - `deal` gives a random spot's new values, besides its cards.
    - `actions` change the state when a button of that name is pressed.
    - `check` refuses values that are wrong together.
    - `fold` folds the fields away under that label, but for those in `in_sight`.
    - `remember` keeps the state on the reader's device, from one visit to the next.
    - `keeps` names the keys that outlast Reset, an example and a link.
    - `close` is told the value of `_file` when the picker lets go of that file.
    """

    title: str
    fields: Callable[[State], Sequence[Field]]
    show: Callable[[State], View]
    presets: Mapping[str, State]
    deal: Callable[[State, Random], State] | None = None
    actions: Mapping[str, Action] = field(default_factory=dict)
    check: Callable[[State], object] = accept
    fold: str = ""
    in_sight: tuple[str, ...] = ()
    kind: str = "picker"  # an "exercise" has no examples, Reset or link
    remember: bool = False
    keeps: tuple[str, ...] = ()
    close: Callable[[str], object] = lambda _key: None

    def all_fields(self, state: State) -> list[Field]:
        """The fields, and those that stand beside a row."""
        found = []
        for each in self.fields(state):
            found.append(each)
            if isinstance(each, Row):
                found += each.beside
        return found

    def rows(self, state: State) -> list[Row]:
        return [each for each in self.fields(state) if isinstance(each, Row)]

    def clean(self, state: State) -> State:
        """The state with every field present and checked, and nothing left over."""
        values = {
            each.key: each.clean(state.get(each.key, each.default))
            for each in self.all_fields(state)
        }
        values = private(state) | values
        no_repeats([card for row in self.rows(values) for card in row.held(values)])
        self.check(values)
        return values


def asked_again(state: State) -> bool:
    """Whether a first answer is on the screen, so that slower work may be done."""
    return "_then" in state


def public(state: State) -> State:
    """The part of a state that goes into a link."""
    return {key: value for key, value in state.items() if not key.startswith("_")}


def private(state: State) -> State:
    return {key: value for key, value in state.items() if key.startswith("_")}


def without(state: State, *keys: str) -> State:
    return {key: value for key, value in state.items() if key not in keys}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."

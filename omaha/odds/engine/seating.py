"""What the engine is told: who holds what, the boards, and the cards that are gone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import comb
from typing import Any, Protocol

import numpy as np

from omaha.odds.engine.masks import mask_of, masks_of, one_mask, stub_of
from omaha.odds.engine.random_cards import draw_around
from omaha.odds.engine.tables import Array
from omaha.rules.deck import DECK, Cards
from omaha.rules.errors import CardError

SURVEY = 2048  # hands that are tested, to judge the size of a range
FEWEST_FOUND = 4  # of those, for the judgement to be worth anything


class Range(Protocol):
    """All that the engine needs of a range of hands. `HandRange` explains each."""

    @property
    def text(self) -> str: ...
    @property
    def is_random(self) -> bool: ...
    @property
    def effort(self) -> int: ...
    def blocks(self, seen: int, /) -> Iterator[Array]: ...
    def matches(self, hands: Array, /) -> Array: ...


@dataclass(slots=True)
class Spot[Hands: Range = Any]:
    """A hand or a range for each seat. `seen` is every card whose place is known.

    The engine takes any `Range`. Outside it, a spot is always a `Spot[HandRange]`.
    """

    seats: tuple[Cards | Hands, ...]
    known: list[Cards]
    ranges: dict[int, Hands]  # by seat
    hole_cards: int
    boards: tuple[Cards, ...]
    seen: Cards
    hi_lo: bool
    _lists: dict[Hands, Array] = field(init=False, default_factory=dict)

    @property
    def board(self) -> Cards:
        return self.boards[0]

    @property
    def holes(self) -> Array:
        """The known hands, by card and seat."""
        cards = np.frombuffer(bytes(sum(self.known, ())), np.uint8)
        return cards.reshape(-1, self.hole_cards).T

    @property
    def stub(self) -> Array:
        """The cards that nobody has seen."""
        return stub_of(self.seen)

    def blocks(self, seat: int) -> Iterator[Array]:
        """The hands that a range can hold, as masks, some at a time."""
        hands = self.ranges[seat]
        if hands in self._lists:
            return iter([self._lists[hands]])
        return hands.blocks(mask_of(self.seen))

    def masks(self, seat: int) -> Array:
        """The same, all at once, and for a known hand too."""
        held = self.seats[seat]
        if isinstance(held, tuple):
            return one_mask(held)
        if held not in self._lists:
            blocks = [np.empty(0, np.uint64), *self.blocks(seat)]
            self._lists[held] = np.concatenate(blocks)
        return self._lists[held]

    def size(self, seat: int) -> int:
        """How many they are. Many hands of five or six cards are only estimated."""
        hands = self.ranges[seat]
        possible = comb(len(DECK) - len(self.seen), self.hole_cards)
        if hands.is_random:
            return possible
        if self.hole_cards > 4:
            found = found_by_chance(hands, self.hole_cards, self.seen)
            if found >= FEWEST_FOUND:
                return possible * found // SURVEY
        return len(self.masks(seat))


def found_by_chance(hands: Range, hole_cards: int, seen: Cards) -> int:
    """How many in a survey of random hands are in the range. It is always the same."""
    some = draw_around(np.random.default_rng(0), hole_cards, seen, SURVEY)
    return int(hands.matches(masks_of(some)).sum())


def no_deal(spot: Spot) -> CardError:
    texts = ", ".join(repr(hands.text) for hands in spot.ranges.values())
    return CardError(
        f"These ranges need the same cards, so no deal fits them all: {texts}. "
        "Widen a range, or take a seat away."
    )

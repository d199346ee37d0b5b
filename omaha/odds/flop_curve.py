"""One hand's equity against known hands on every flop.

Each of the million or so boards is scored once, and its result is added to the ten
flops that can lead to it. A board is taken as its four lowest cards and its top card.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from math import comb

import numpy as np

from omaha.odds.engine.masks import (
    every_hand,
    hands_of,
    masks_of,
    place_of,
    stub_of,
)
from omaha.odds.engine.outcomes import SHARE, settle
from omaha.odds.engine.scoring import of_suit
from omaha.odds.engine.steps import Steps
from omaha.odds.engine.tables import (
    BOARDS,
    LOW,
    PLAIN,
    SUITED,
    Array,
    board_number,
    digits,
    profile,
)
from omaha.odds.wording import percent
from omaha.rules.deck import Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.reading import read


@dataclass(frozen=True, eq=False, repr=False)
class FlopCurve(Drawn, Mapping[Cards, float]):
    """A read-only dict from each flop to the hand's equity on it, best flop first.

    `shares` holds the same equities as an array, and `equity` is their mean.
    """

    masks: Array  # the flops
    shares: Array

    @cached_property
    def _by_flop(self) -> dict[Cards, float]:
        return dict(zip(hands_of(self.masks, 3), self.shares.tolist()))

    def __getitem__(self, flop: CardsLike) -> float:
        return self._by_flop[tuple(sorted(read(flop), reverse=True))]

    def __iter__(self) -> Iterator[Cards]:
        return iter(self._by_flop)

    def __len__(self) -> int:
        return len(self.shares)

    @property
    def equity(self) -> float:
        """The equity before the flop."""
        return float(self.shares.mean())

    @property
    def ahead(self) -> int:
        """On how many flops the equity is more than a half."""
        return int(np.count_nonzero(self.shares.round(9) > 0.5))

    def __str__(self) -> str:
        return (
            f"Equity is {self.equity:.1%} before the flop, and more than half "
            f"on {percent(self.ahead, len(self))} of the {len(self):,} flops."
        )


class Scorer:
    """Scores the hands on boards, given the `fours` that lie below their top cards."""

    def __init__(self, table: Array, holes: Array, fours: Array) -> None:
        """`holes` and `fours` are digits, as in the engine's tables."""
        self.by_board = profile(table, holes)
        self.fours = board_number(fours).astype(np.intp)

    def scores(self, top_digit: int, how_many: int) -> Array:
        """By seat, the scores on the first few fours with this top card."""
        by_four = self.by_board.take(boards_with(top_digit), axis=1)
        return np.asarray(by_four.take(self.fours[:how_many], axis=1))


@cache
def boards_with(digit: int) -> Array:
    """For each of the engine's boards of four ranks, that board with one more."""
    longer = BOARDS.copy()
    longer[0] = digit  # a short board starts with a blank
    return board_number(longer).astype(np.intp)


def shares_by_top(holes: Array, stub: Array, hi_lo: bool) -> Iterator[Array]:
    """For each top card from the fifth up, the first hand's share on its boards."""
    fours = stub.take(every_hand(4, len(stub)))
    plain = Scorer(PLAIN, digits(holes), digits(fours))
    low = Scorer(LOW, digits(holes), digits(fours))
    flushes = {}
    for suit in range(4):
        suited = of_suit(holes, suit)
        if np.count_nonzero(suited, axis=0).max() >= 2:
            flushes[suit] = Scorer(SUITED, suited, of_suit(fours, suit))

    for top in range(4, len(stub)):
        card = stub[top]
        below = comb(top, 4)
        highs = plain.scores(int(digits(card)), below)
        for suit, flush in flushes.items():
            highs = np.maximum(highs, flush.scores(int(of_suit(card, suit)), below))
        lows = low.scores(int(digits(card)), below) if hi_lo else None
        yield SHARE.take(settle(highs, lows)[0])


def parts_of(fours: Array, size: int) -> list[Array]:
    """For each way to keep `size` of four places, where those are in `every_hand`."""
    return [
        place_of(fours[list(kept)]).astype(np.intp)
        for kept in combinations(range(4), size)
    ]


def flop_curve_steps(hands: list[Cards], hi_lo: bool = False) -> Steps[FlopCurve]:
    """The first hand's equity on every flop. The hands must have been checked."""
    holes = np.array(hands, np.uint8).T
    stub = stub_of(sum(hands, ()))
    fours = every_hand(4, len(stub))
    pairs = parts_of(fours, 2)

    by_flop = np.zeros(comb(len(stub), 3), np.float64)
    by_four = np.zeros(comb(len(stub), 4), np.float64)
    for top, shares in enumerate(shares_by_top(holes, stub, hi_lo), start=4):
        # Six of a board's ten flops are its top card with two of the others.
        with_top = by_flop[comb(top, 3) : comb(top + 1, 3)]
        for pair in pairs:
            with_top += np.bincount(pair[: len(shares)], shares, len(with_top))
        by_four[: len(shares)] += shares
        yield comb(top + 1, 5) / comb(len(stub), 5)
    # The other four lie among its lowest cards, whatever the top card is.
    for three in parts_of(fours, 3):
        by_flop += np.bincount(three, by_four, len(by_flop))

    equities = by_flop / comb(len(stub) - 3, 2)
    masks = masks_of(stub.take(every_hand(3, len(stub))))
    best_first = np.argsort(-equities.round(9), kind="stable")
    return FlopCurve(masks[best_first], equities[best_first])

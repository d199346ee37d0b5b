"""Deal at random to seats that hold ranges, so that every possible deal is equally likely.

Dealing each seat a hand that fits around the earlier seats' would favour the early seats. Starting
again at every clash is fair, but at a full table hardly a deal survives. So each deal in progress
gets a fixed number of tries at the next seat, and goes on once for every try that fits. That is
as fair, but deals that began alike are a family: only whole families are independent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from .masks import cards_of, mask_of, masks_of
from .notation import RangeError
from .ranges import HandRange
from .tables import Array

BATCH = 1 << 14  # deals begun at a time
ENOUGH = BATCH // 8  # a seat gets more tries until this many deals go on
TRIES_AT_ONCE = 1 << 16
MOST_TRIES = 1 << 22  # for one seat in one batch
MOST_LISTED = 1 << 21  # a range with more hands is never listed, to spare memory


def draw(rng: np.random.Generator, cards: int, taken: Array) -> Array:
    """More cards for each deal, by card and deal, none of them among its `taken` cards.

    A card is drawn as its place among the cards then left. Putting the earlier cards back,
    the last one first, moves that place up until it is a place in the whole deck.
    """
    drawn = np.empty((cards, *taken.shape[1:]), np.uint8)
    for at, row in enumerate(drawn):
        row[:] = rng.integers(52 - len(taken) - at, size=row.shape, dtype=np.uint16)
    for at in reversed(range(cards - 1)):
        drawn[at + 1 :] += (drawn[at + 1 :] >= drawn[at]).view(np.uint8)
    for at in reversed(range(len(taken))):
        place = taken[at] - (taken[:at] < taken[at]).view(np.uint8).sum(axis=0, dtype=np.uint8)
        drawn += (drawn >= place).view(np.uint8)
    return drawn


@dataclass
class _Seat:
    hands: HandRange
    listed: Array | None  # the range as masks, where picking from it fits more often than dealing does
    tries: int = 1

    def extend(self, rng: np.random.Generator, deals: Array) -> tuple[Array, Array]:
        """For each try that fits: which deal it belongs to, and the deal with the new hand added."""
        size, step = self.hands.hole_cards, max(1, TRIES_AT_ONCE // self.tries)
        found = [(np.empty(0, np.intp), np.empty(0, np.uint64))]
        for start in range(0, deals.shape[1], step):
            some = deals[:, start : start + step]
            if self.listed is None:
                masks = masks_of(draw(rng, size, some.repeat(self.tries, axis=1)))
                (fits,) = self.hands.matches(masks).nonzero()
            else:
                masks = self.listed.take(
                    rng.integers(len(self.listed), size=some[0:1].shape[1] * self.tries, dtype=np.int32)
                )
                (fits,) = (masks & masks_of(some).repeat(self.tries) == 0).nonzero()
            found.append((start + fits // self.tries, masks.take(fits)))
        parents, masks = map(np.concatenate, zip(*found))
        return parents, np.vstack([deals.take(parents, axis=1), cards_of(masks, size)])


def _plan(
    rng: np.random.Generator, ranges: Sequence[HandRange], sizes: dict[HandRange, int], deals: Array
) -> list[_Seat]:
    """Find by a rehearsal how many tries each seat needs."""
    seats, seen = [], mask_of(deals[:, 0].tolist())
    for hands in ranges:
        narrow = sizes[hands] < min(MOST_LISTED, comb(52 - len(deals), hands.hole_cards))
        seat = _Seat(hands, np.concatenate(list(hands.blocks(seen))) if narrow else None)
        while (fitted := (longer := seat.extend(rng, deals)[1]).shape[1]) < ENOUGH:
            if seat.tries * deals.shape[1] >= MOST_TRIES:
                raise RangeError(
                    f"These ranges need the same cards: {hands.text!r} fits beside the other seats never, "
                    "or too rarely to sample. Widen a range, or take a seat away."
                )
            seat.tries = min(int(seat.tries * 1.1 * ENOUGH / (fitted + 8)), MOST_TRIES // deals.shape[1]) + 1
        seats.append(seat)
        deals = longer
    return seats


def batches(
    rng: np.random.Generator,
    ranges: Sequence[HandRange],
    sizes: dict[HandRange, int],
    seen: Sequence[int],
    more: int,
) -> Iterator[tuple[Array, Array | None]]:
    """Endless batches of deals, by card and deal: the seen cards, a hand from each range, and `more` cards.

    With each batch come its deals' families, or None if each deal is on its own.
    """
    start = np.array(seen, np.uint8)[:, None].repeat(BATCH, axis=1)
    seats = _plan(rng, ranges, sizes, start)
    related = any(seat.tries > 1 for seat in seats)
    while True:
        deals, families = start, np.arange(BATCH, dtype=np.intp)
        for seat in seats:
            parents, deals = seat.extend(rng, deals)
            families = families.take(parents)
        yield np.vstack([deals, draw(rng, more, deals)]), families if related else None

"""Deal at random to seats that hold ranges, so that every deal is equally likely.

To give each seat a hand that fits around the earlier seats' would favour the early
seats. To start again at every clash is fair, but at a full table hardly a deal
survives. So each deal in progress gets a fixed number of tries at the next seat, and
goes on once for every try that fits. That is as fair, but deals that began alike are a
family, and only whole families are independent.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.masks import cards_of, masks_of
from omaha.odds.engine.random_cards import draw, draw_around
from omaha.odds.engine.seating import Range, Spot
from omaha.odds.engine.tables import Array
from omaha.rules.errors import CardError

BATCH = 1 << 14  # deals begun at a time
SMALLEST_BATCH = 1 << 10  # for a small sample
SURVIVAL = 1 / 8  # a seat gets more tries until this part of a batch goes on
FEW_CARDS = 16  # to draw for a deal, so that a batch can be twice as large
TRIES_AT_ONCE = 1 << 16
MOST_LISTED = 1 << 21  # a range with more hands is never listed, to spare memory

# To pick a hand from a list is an effort of 1.
DRAW_EFFORT = 8  # to draw a hand instead, and test it
MOST_EFFORT = 512  # at one seat, for each deal that was begun


class Deals(NamedTuple):
    cards: Array  # by card and deal
    families: Array | None = None  # None where each deal is on its own


@dataclass
class Seat:
    """A range whose hands are picked from a list, or else are drawn and tested."""

    hands: Range
    hole_cards: int
    listed: Array | None
    tries: int = 1

    @property
    def effort(self) -> int:
        """For one try."""
        if self.listed is None:
            return DRAW_EFFORT + self.hands.effort // 2
        return 1

    def _tried(self, rng: np.random.Generator, deals: Array) -> tuple[Array, Array]:
        """The hand of each try, as a mask, and whether it fits."""
        if self.listed is None:
            masks = masks_of(draw(rng, self.hole_cards, deals, self.tries))
            return masks, self.hands.matches(masks)
        taken = masks_of(deals).repeat(self.tries)
        picks = rng.integers(len(self.listed), size=len(taken), dtype=np.int32)
        masks = self.listed.take(picks)
        return masks, (masks & taken) == 0

    def extended(self, rng: np.random.Generator, deals: Array) -> tuple[Array, Array]:
        """For each try that fits: which deal it came from, and that with its hand."""
        step = max(1, TRIES_AT_ONCE // self.tries)
        parents = [np.empty(0, np.intp)]
        hands = [np.empty(0, np.uint64)]
        for start in range(0, deals.shape[1], step):
            masks, fits = self._tried(rng, deals[:, start : start + step])
            (fitting,) = fits.nonzero()
            parents.append(start + fitting // self.tries)
            hands.append(masks.take(fitting))
        origins = np.concatenate(parents)
        holes = cards_of(np.concatenate(hands), self.hole_cards)
        return origins, np.vstack([deals.take(origins, axis=1), holes])

    def rehearsed(
        self, rng: np.random.Generator, deals: Array, batch: int
    ) -> Array | None:
        """Raise the tries until enough of the deals go on, and give those, if any."""
        enough = SURVIVAL * batch
        most_tries = MOST_EFFORT * batch // (deals.shape[1] * self.effort)
        while True:
            _, longer = self.extended(rng, deals)
            fitted = longer.shape[1]
            if fitted >= enough:
                return longer
            if self.tries > most_tries:
                return None
            # Aim a little high, and do not trust a count that is near zero.
            needed = int(self.tries * 1.1 * enough / (fitted + 8))
            self.tries = min(needed, most_tries) + 1


class Dealer:
    """Its deals are the seen cards, a hand for each seat in `order`, and the run-outs.

    `effort` is how much one whole deal takes, as a rehearsal finds.
    """

    def __init__(self, spot: Spot, rng: np.random.Generator, trials: int) -> None:
        self.rng = rng
        self.trials = trials  # about how many will be wanted
        self.batch = min(max(trials, SMALLEST_BATCH), BATCH)
        self.seen = bytes(spot.seen)
        self.seats: list[Seat] = []
        self.effort = 0.0

        random = [seat for seat, hands in spot.ranges.items() if hands.is_random]
        narrow = [seat for seat in spot.ranges if seat not in random]
        self.order = self._rehearse(spot, narrow) + random
        to_come = sum([5 - len(board) for board in spot.boards])
        self.free_cards = len(random) * spot.hole_cards + to_come

    def _begun(self, deals: int) -> Array:
        """So many deals, which have only the seen cards so far."""
        return np.frombuffer(self.seen, np.uint8).repeat(deals).reshape(-1, deals)

    def _seated(
        self, spot: Spot, number: int, size: int, deals: Array
    ) -> tuple[Seat, Array]:
        """One more seat, and the deals that go on with it.

        A wider range is more work to list, and less work to find by chance.
        """
        hands = spot.ranges[number]
        possible = comb(52 - len(deals), spot.hole_cards)
        can_list = size < min(MOST_LISTED, DRAW_EFFORT * possible)
        is_listed_already = spot.hole_cards == 4
        is_narrow = size**2 < self.trials * comb(52, spot.hole_cards)
        if not (can_list and (is_listed_already or is_narrow)):
            seat = Seat(hands, spot.hole_cards, listed=None)
            if (longer := seat.rehearsed(self.rng, deals, self.batch)) is not None:
                return seat, longer
        if can_list:
            seat = Seat(hands, spot.hole_cards, listed=spot.masks(number))
            if (longer := seat.rehearsed(self.rng, deals, self.batch)) is not None:
                return seat, longer
        raise CardError(
            f"These ranges need the same cards: {hands.text!r} fits beside the other "
            "seats never, or too rarely to sample. Widen a range, or take a seat away."
        )

    def _rehearse(self, spot: Spot, seats: list[int]) -> list[int]:
        """Seat the ranges, the narrowest first, and give their order."""
        if not seats:
            return []
        sizes = {seat: spot.size(seat) for seat in seats}
        order = sorted(seats, key=sizes.__getitem__)
        deals = self._begun(self.batch)
        for number in order:
            seat, longer = self._seated(spot, number, sizes[number], deals)
            self.effort += deals.shape[1] * seat.tries * seat.effort + longer.size
            self.seats.append(seat)
            deals = longer
        self.effort /= deals.shape[1]
        return order

    def _free_batch(self, most: int) -> Deals:
        """With no range to fit, every deal counts."""
        size = min(most, 2 * BATCH if self.free_cards < FEW_CARDS else BATCH)
        drawn = draw_around(self.rng, self.free_cards, self.seen, size)
        return Deals(np.concatenate([self._begun(size), drawn]))

    def _fitted_batch(self, most: int) -> Deals:
        deals = self._begun(self.batch)
        families = np.arange(self.batch, dtype=np.int32)
        for seat in self.seats:
            parents, deals = seat.extended(self.rng, deals)
            families = families.take(parents)
        if len(families) > most:  # to keep the first ones would favour small families
            kept = np.sort(self.rng.choice(len(families), most, replace=False))
            deals = deals.take(kept, axis=1)
            families = families.take(kept)
        cards = np.concatenate([deals, draw(self.rng, self.free_cards, deals)])
        if all(seat.tries == 1 for seat in self.seats):
            return Deals(cards)
        return Deals(cards, families)

    def batches(self, wanted: int) -> Iterator[Deals]:
        """So many deals in all."""
        next_batch = self._fitted_batch if self.seats else self._free_batch
        while wanted:
            batch = next_batch(wanted)
            if dealt := batch.cards.shape[1]:
                wanted -= dealt
                yield batch

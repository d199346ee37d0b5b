"""The equity of each hand in a range, which is what an equity graph shows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from omaha.odds.engine.duel.counting import count_each_hand
from omaha.odds.engine.masks import cards_of, masks_of
from omaha.odds.engine.methods import MOST_SECONDS, heads_up_method
from omaha.odds.engine.outcomes import SHARE, settle
from omaha.odds.engine.range_dealer import Dealer
from omaha.odds.engine.scoring import score
from omaha.odds.engine.seating import Spot, no_deal
from omaha.odds.engine.showdowns import Showdowns
from omaha.odds.engine.steps import Steps, finished
from omaha.odds.engine.tables import Array
from omaha.odds.engine.versus import Versus
from omaha.odds.equity import equity, whole_number
from omaha.odds.ranges import HandRange
from omaha.odds.spot import Seat, read_spot
from omaha.rules.deck import CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.errors import CardError
from omaha.rules.reading import read

# How many hands are sampled, and how many deals each of them then meets.
QUICK_SAMPLE = 200, 2000
FULL_SAMPLE = 1000, 6000
QUICK_TRIALS = 20_000  # for a seat that holds one known hand
HANDS_AT_ONCE = 16
MOST_COUNTED = 300_000  # hands: any range of four cards, but only some of five or six


@dataclass(frozen=True, eq=False, repr=False)
class HandEquities(Drawn):
    """Hands as `masks`, best first, with their `shares` of the pot.

    A hand's weight is its part of all the `deals`. Unless they are `exact`, these are
    a sample of the hands, and each share is sampled too.
    """

    masks: Array
    shares: Array
    weights: Array
    exact: bool
    deals: int

    def __str__(self) -> str:
        method = "Exact." if self.exact else "Sampled."
        return (
            f"{len(self.shares):,} hands, with equities from {self.shares[0]:.1%} "
            f"down to {self.shares[-1]:.1%}. {method}"
        )


def hand_equities(
    hands: Iterable[Seat],
    board: CardsLike = "",
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    hole_cards: int | None = None,
    seat: int = 0,
    quick: bool = False,
) -> HandEquities:
    """Heads-up, the equity of each hand that one seat may hold.

    Where `equity` counts in good time so does this, unless it is to be `quick`. A
    sample is the same each time.

    >>> graph = hand_equities(["AA", "JT98"], "Th7d4c2h")
    >>> round(float(graph.shares @ graph.weights), 5)
    0.64435
    """
    dead = read(dead)
    spot = read_spot(hands, board, dead, hi_lo, hole_cards)
    if len(spot.seats) != 2:
        raise CardError(f"Each hand's equity needs 2 seats, not {len(spot.seats)}.")
    seat = whole_number("seat", seat, 0, 1)
    if seat in spot.ranges:
        return finished(hand_equities_steps(spot, seat, quick))
    trials = QUICK_TRIALS if quick and spot.ranges else None
    odds = equity(spot.seats, spot.board, dead, hi_lo, trials=trials, seed=1)
    share = np.array([odds.shares[seat]], np.float64)
    weight = np.ones(1, np.float64)
    return HandEquities(spot.masks(seat), share, weight, odds.exact, odds.deals)


def hand_equities_steps(
    spot: Spot[HandRange], seat: int, quick: bool
) -> Steps[HandEquities]:
    """For a seat that holds a range."""
    if quick:
        return _sampled(spot, seat, *QUICK_SAMPLE)
    if _can_count(spot, seat):
        return _counted(spot, seat)
    return _sampled(spot, seat, *FULL_SAMPLE)


def _can_count(spot: Spot[HandRange], seat: int) -> bool:
    method = heads_up_method(spot)
    if method is None or spot.size(seat) > MOST_COUNTED:
        return False
    return len(spot.board) > 3 or method.seconds <= MOST_SECONDS / 2


def _best_first(masks: Array, shares: Array, deals: Array, exact: bool) -> HandEquities:
    order = np.argsort(-shares, stable=True)
    total = deals.sum()
    weights = deals[order] / total
    return HandEquities(masks[order], shares[order], weights, exact, int(total))


def _counted(spot: Spot[HandRange], seat: int) -> Steps[HandEquities]:
    ours = spot.masks(seat)
    if spot.known:
        versus = Versus(spot.holes[:, 0], spot.board, spot.stub, spot.hi_lo)
        deals = np.full(len(ours), versus.run_outs, np.float64)
        against_each = yield from versus.shares(ours)
        return _best_first(ours, 1 - against_each, deals, exact=True)
    theirs = spot.masks(1 - seat)
    pots, deals = yield from count_each_hand(
        ours, theirs, spot.board, spot.seen, spot.hi_lo
    )
    dealt = deals > 0
    if not dealt.any():
        raise no_deal(spot)
    shares = pots[dealt] / deals[dealt]
    return _best_first(ours[dealt], shares, deals[dealt], exact=True)


def _some_deals(spot: Spot[HandRange], deals: int, seed: int) -> tuple[Array, Array]:
    """The hole cards, by card, seat and deal, and the boards."""
    dealer = Dealer(spot, np.random.default_rng(seed), deals)
    cards = np.hstack([batch.cards for batch in dealer.batches(deals)])
    rows = Showdowns(spot, dealer.order)
    return cards[rows.hole_rows], cards[rows.board_rows[0]]


def _sampled(
    spot: Spot[HandRange], seat: int, hands: int, deals: int
) -> Steps[HandEquities]:
    """Every hand meets the same deals, but for those that need one of its cards."""
    holes, _ = _some_deals(spot, hands, seed=1)
    masks, repeats = np.unique(masks_of(holes[:, seat]), return_counts=True)

    other = spot.seats[1 - seat]
    ranges = {0: other} if isinstance(other, HandRange) else {}
    alone = replace(spot, seats=(other,), ranges=ranges)
    opponents, boards = _some_deals(alone, deals, seed=2)
    theirs = score(opponents, boards, low=spot.hi_lo)
    taken = masks_of(opponents[:, 0]) | masks_of(boards)

    pots = []
    met = []
    for start in range(0, len(masks), HANDS_AT_ONCE):
        some = masks[start : start + HANDS_AT_ONCE]
        ours = score(cards_of(some, spot.hole_cards)[..., None], boards, low=spot.hi_lo)
        halves = [np.array(np.broadcast_arrays(*half)) for half in zip(ours, theirs)]
        possible = (some[:, None] & taken) == 0
        pots.append((SHARE.take(settle(*halves)[0]) * possible).sum(axis=1))
        met.append(possible.sum(axis=1))
        yield start / len(masks)
    meetings = np.concatenate(met)
    dealt = meetings > 0
    if not dealt.any():
        raise no_deal(spot)
    shares = np.concatenate(pots)[dealt] / meetings[dealt]
    found = _best_first(masks[dealt], shares, repeats[dealt], exact=False)
    return replace(found, deals=int(meetings.sum()))

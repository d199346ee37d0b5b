"""What each turn card, or each river card, does to the seats' equities."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from omaha.odds.engine.masks import mask_of
from omaha.odds.engine.methods import MOST_SECONDS, method_for
from omaha.odds.engine.outcomes import DEALS, HIGHS, LOWS, SHARE
from omaha.odds.engine.range_dealer import Dealer
from omaha.odds.engine.sampling import DEFAULT_TRIALS, default_trials
from omaha.odds.engine.seating import Spot, no_deal
from omaha.odds.engine.showdowns import Showdowns
from omaha.odds.engine.steps import Steps, as_part, finished
from omaha.odds.engine.tables import Array
from omaha.odds.notation.listing import MOST_KEPT
from omaha.odds.ranges import HandRange
from omaha.odds.spot import Seat, read_spot
from omaha.rules.checks import wrong_count
from omaha.rules.deck import DECK, Card, CardsLike
from omaha.rules.drawn import Drawn

# The size of a sample, beside that of `equity`: 50,000 and a million for most spots.
QUICK_SAMPLE = 0.25
FULL_SAMPLE = 5


@dataclass(frozen=True, repr=False)
class NextCards(Drawn):
    """For each card that can come: the seats' `shares` after it, and its chance.

    The chances differ, since the ranges hold some cards more often than others.
    `error` is about the largest standard error of any share, and 0 if they are exact.
    """

    shares: Mapping[Card, tuple[float, ...]]
    chances: Mapping[Card, float]
    error: float

    @property
    def exact(self) -> bool:
        return not self.error

    def __str__(self) -> str:
        lines = []
        for card in sorted(self.shares, reverse=True):
            shares = [f"{share:8.1%}" for share in self.shares[card]]
            lines.append(f"{card}{''.join(shares)}")
        lines.append("Exact." if self.exact else "Sampled.")
        return "\n".join(lines)


def next_cards(
    hands: Iterable[Seat],
    board: CardsLike,
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    hole_cards: int | None = None,
    quick: bool = False,
) -> NextCards:
    """The equities after each card that may follow a flop or a turn.

    They are counted where that takes a few seconds at most. With `quick`, ranges are
    always sampled. A sample is the same each time.

    >>> from omaha import cards
    >>> after = next_cards(["KhJhTd9s", "AA"], "AhQc4h")
    >>> {card: round(after.shares[card][0], 4) for card in cards("9h 2s 4d")}
    {9h: 0.785, 2s: 0.3557, 4d: 0.0}
    """
    spot = read_spot(hands, board, dead, hi_lo, hole_cards)
    return finished(next_cards_steps(spot, quick))


def next_cards_steps(spot: Spot[HandRange], quick: bool = False) -> Steps[NextCards]:
    if len(spot.board) not in (3, 4):
        raise wrong_count("A next card needs a board of 3 or 4 cards", spot.board)
    if quick and spot.ranges:
        return (yield from _sampled(spot, QUICK_SAMPLE))
    counted = yield from _counted(spot)
    return counted or (yield from _sampled(spot, FULL_SAMPLE))


def _result(
    spot: Spot[HandRange], pots: Array, deals: Array, error: float
) -> NextCards:
    """From the pots that are won, by seat and card, and the deals with each card."""
    possible = [card for card in DECK if deals[card]]
    if not possible:
        raise no_deal(spot)
    shares = {card: tuple((pots[:, card] / deals[card]).tolist()) for card in possible}
    chances = {card: float(deals[card] / deals.sum()) for card in possible}
    return NextCards(shares, chances, error)


def _counted(spot: Spot[HandRange]) -> Steps[NextCards | None]:
    """Nothing, if that would take too long."""
    for seat, hands in spot.ranges.items():
        if spot.size(seat) <= MOST_KEPT:  # then one list serves for every card
            yield from hands.survey_steps(mask_of(spot.seen))
    stub = [DECK[card] for card in spot.stub.tolist()]
    jobs = {}
    for card in stub:
        after = replace(spot, boards=((*spot.board, card),), seen=(*spot.seen, card))
        seen = mask_of(after.seen)
        if not all(hands.size(seen, enough=0) for hands in spot.ranges.values()):
            continue  # some range cannot do without this card
        method = method_for(after)
        if method is None or method.seconds * len(stub) > 2 * MOST_SECONDS:
            return None
        jobs[card] = method.steps(after)
        yield 0
    pots = np.zeros((len(spot.seats), len(DECK)), np.float64)
    deals = np.zeros(len(DECK), np.float64)
    for done, (card, job) in enumerate(jobs.items()):
        totals = yield from as_part(job, done, len(jobs))
        pots[:, card] = totals[HIGHS] + totals[LOWS]
        deals[card] = totals[DEALS, 0]
    return _result(spot, pots, deals, error=0)


def _sampled(spot: Spot[HandRange], size: float) -> Steps[NextCards]:
    dealer = Dealer(spot, np.random.default_rng(1), int(size * DEFAULT_TRIALS))
    showdowns = Showdowns(spot, dealer.order)
    pots = np.zeros((len(spot.seats), len(DECK)), np.float64)
    deals = np.zeros(len(DECK), np.float64)
    trials = int(size * default_trials(dealer.effort))
    done = 0
    for batch in dealer.batches(trials):
        (outcomes,) = showdowns.outcomes(batch.cards)
        shares = SHARE.take(outcomes)
        # With two cards to come, either might have been the first.
        for row in showdowns.board_rows[0][len(spot.board) :]:
            cards = batch.cards[row]
            pots += [np.bincount(cards, seat, len(DECK)) for seat in shares]
            deals += np.bincount(cards, minlength=len(DECK))
        done += batch.cards.shape[1]
        yield done / trials
    return _result(spot, pots, deals, error=0.5 / sqrt(deals[deals > 0].min()))

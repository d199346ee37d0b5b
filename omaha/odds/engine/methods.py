"""Choose the way to count a spot exactly, or find that it has to be sampled."""

from collections.abc import Callable
from math import comb, prod
from typing import NamedTuple

from omaha.odds.engine.duel import counting as duel
from omaha.odds.engine.every_deal import totals_of_known, totals_of_ranges
from omaha.odds.engine.exact import count_after_flop, river_outcomes
from omaha.odds.engine.outcomes import MEASURES, totals_of, with_opponent
from omaha.odds.engine.preflop import count_preflop
from omaha.odds.engine.seating import Spot
from omaha.odds.engine.steps import Steps
from omaha.odds.engine.tables import Array
from omaha.odds.engine.versus import Versus, seconds_a_hand

MOST_SECONDS = 2.0
MOST_DEALS = 1_000_000  # that are ever listed one by one
SECONDS_A_SHOWDOWN = 30e-9  # for each seat and board, when they are
SECONDS_TO_LIST = 20e-9  # for each hand that is looked at


class Method(NamedTuple):
    steps: Callable[[Spot], Steps[Array]]  # to the totals, by measure and seat
    seconds: float  # roughly, on one core


def _known_hands(spot: Spot) -> Steps[Array]:
    yield 0
    board = spot.board
    if len(board) == 5:
        return MEASURES.take(river_outcomes(spot.known, board, spot.hi_lo), axis=1)
    if board:
        return totals_of(count_after_flop(spot.known, board, spot.seen, spot.hi_lo))
    return totals_of(count_preflop(spot.holes, spot.stub, spot.hi_lo))


def _hand_and_range(spot: Spot) -> Steps[Array]:
    (seat,) = spot.ranges
    versus = Versus(spot.holes[:, 0], spot.board, spot.stub, spot.hi_lo)
    ours = yield from versus.counts(spot.blocks(seat), spot.size(seat))
    counts = with_opponent(ours)
    return totals_of(counts if seat == 1 else counts[::-1])


def _two_ranges(spot: Spot) -> Steps[Array]:
    first = spot.masks(0)
    second = spot.masks(1)
    counts = yield from duel.count_outcomes(
        first, second, spot.board, spot.seen, spot.hi_lo
    )
    return totals_of(counts)


KNOWN_HANDS = Method(_known_hands, 0.002)


def _run_outs(spot: Spot) -> int:
    """Their number, with no allowance for two boards that want the same card."""
    stub = 52 - len(spot.seen)
    return prod(comb(stub, 5 - len(board)) for board in spot.boards)


def _versus(spot: Spot) -> Method:
    (seat,) = spot.ranges
    each = seconds_a_hand(spot.hole_cards, _run_outs(spot), spot.hi_lo)
    each += SECONDS_TO_LIST
    return Method(_hand_and_range, each * spot.size(seat))


def _duel(spot: Spot) -> Method:
    sizes = [spot.size(seat) for seat in spot.ranges]
    seconds = duel.seconds_to_count(sizes, spot.board, spot.seen, spot.hi_lo)
    return Method(_two_ranges, seconds)


def _every_deal(spot: Spot) -> Method | None:
    deals = _run_outs(spot)
    for seat in spot.ranges:
        if deals <= MOST_DEALS:
            deals *= spot.size(seat)
    if deals > MOST_DEALS:
        return None
    seconds = deals * len(spot.seats) * len(spot.boards) * SECONDS_A_SHOWDOWN
    return Method(totals_of_ranges if spot.ranges else totals_of_known, seconds)


def heads_up_method(spot: Spot) -> Method | None:
    """The fast count for one range or two at two seats, if it is quick enough."""
    if len(spot.seats) > 2 or len(spot.boards) > 1 or not spot.board:
        return None
    if len(spot.ranges) == 1:
        method = _versus(spot)
        return method if method.seconds <= MOST_SECONDS else None
    if len(spot.ranges) == 2 and spot.hole_cards == 4:
        method = _duel(spot)
        if len(spot.board) > 3 or method.seconds <= MOST_SECONDS:
            return method
    return None


def method_for(spot: Spot) -> Method | None:
    if not spot.ranges and len(spot.boards) == 1:
        return KNOWN_HANDS
    return heads_up_method(spot) or _every_deal(spot)

"""List every deal and settle it: for several boards, and for any spot that is small."""

from collections.abc import Iterator
from math import prod

import numpy as np

from omaha.odds.engine.exact import completions
from omaha.odds.engine.masks import cards_of, masks_of
from omaha.odds.engine.outcomes import no_totals, settle, totals_on_boards
from omaha.odds.engine.scoring import score
from omaha.odds.engine.seating import Spot
from omaha.odds.engine.showdowns import Showdowns
from omaha.odds.engine.steps import Steps
from omaha.odds.engine.tables import Array

DEALS_AT_ONCE = 1 << 16


def without_clashes(choices: list[Array]) -> list[Array]:
    """Every way to take one mask from each list with no card twice, as their places."""
    places: list[Array] = []
    taken = np.zeros(1, np.uint64)
    for masks in choices:
        earlier, chosen = ((taken[:, None] & masks) == 0).nonzero()
        places = [*[each.take(earlier) for each in places], chosen]
        taken = taken.take(earlier) | masks.take(chosen)
    return places


def _some_at_a_time(choices: list[Array]) -> Iterator[tuple[float, list[Array]]]:
    """The same in parts, each after how much is done. The longest list is cut up."""
    lengths = [len(masks) for masks in choices]
    longest = lengths.index(max(lengths))
    step = max(1, DEALS_AT_ONCE * max(lengths) // prod(lengths))
    for start in range(0, max(lengths), step):
        some = choices.copy()
        some[longest] = choices[longest][start : start + step]
        chosen = without_clashes(some)
        chosen[longest] += start
        if len(chosen[0]):
            yield start / max(lengths), chosen


def totals_of_known(spot: Spot) -> Steps[Array]:
    """Settle each board's run-outs once, and then deal them together from one deck."""
    outcomes = []
    run_outs = []
    for board in spot.boards:
        boards = completions(board, spot.stub)
        outcomes.append(settle(*score(spot.holes[..., None], boards, low=spot.hi_lo)))
        run_outs.append(masks_of(boards[len(board) :]))
    totals = no_totals(len(spot.seats))
    for done, chosen in _some_at_a_time(run_outs):
        dealt = [each.take(places, axis=1) for each, places in zip(outcomes, chosen)]
        totals += totals_on_boards(dealt)
        yield done
    return totals


def totals_of_ranges(spot: Spot) -> Steps[Array]:
    """A deal is a hand from each range, and a run-out for each board."""
    choices = [spot.masks(seat) for seat in spot.ranges]
    sizes = [spot.hole_cards for _ in spot.ranges]
    for board in spot.boards:
        choices.append(masks_of(completions(board, spot.stub)[len(board) :]))
        sizes.append(5 - len(board))
    showdowns = Showdowns(spot, order=list(spot.ranges))
    seen = np.array(spot.seen, np.uint8)[:, None]
    totals = no_totals(len(spot.seats))
    for done, chosen in _some_at_a_time(choices):
        rows = [seen.repeat(len(chosen[0]), axis=1)]
        for masks, size, places in zip(choices, sizes, chosen):
            rows.append(cards_of(masks.take(places), size))
        totals += totals_on_boards(showdowns.outcomes(np.concatenate(rows)))
        yield done
    return totals

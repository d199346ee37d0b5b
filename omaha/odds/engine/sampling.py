"""Estimate the totals from random deals, with the standard error of each share."""

import os
import sys
from collections.abc import Callable
from functools import cache
from math import sqrt

import numpy as np

from omaha.odds.engine.outcomes import (
    HIGHS,
    LOWS,
    SQUARES,
    no_totals,
    shares_on_boards,
    totals_on_boards,
)
from omaha.odds.engine.range_dealer import Dealer
from omaha.odds.engine.seating import Spot
from omaha.odds.engine.showdowns import Showdowns
from omaha.odds.engine.steps import Steps
from omaha.odds.engine.tables import Array

type Progress = Callable[[int, int], object]

DEFAULT_TRIALS = 200_000
DEFAULT_EFFORT = 20_000_000  # about a quarter of a second of dealing
LONG_RUN = 10_000_000  # trials


@cache
def unseeded(process: int) -> np.random.Generator:
    """A generator is slow to make. A forked process needs one of its own."""
    return np.random.default_rng()


def print_progress(done: int, trials: int) -> None:
    end = "\n" if done == trials else ""
    print(f"\r{done:,} of {trials:,} trials", end=end, file=sys.stderr, flush=True)


def default_trials(effort: float) -> int:
    """Whole thousands, and fewer of them where each deal takes more effort."""
    affordable = int(DEFAULT_EFFORT / (effort + 1))
    return min(DEFAULT_TRIALS, affordable // 1000 * 1000 + 1000)


def is_long(trials: int, effort: float) -> bool:
    return trials >= LONG_RUN or trials * effort >= 10 * DEFAULT_EFFORT


def standard_error(share: float, spread: float, trials: int, groups: int) -> float:
    """`spread` adds up each independent group's squared miss of its expected pots.

    A few trials can all end alike, which does not make the share certain. So allow for
    two more groups, one that wins everything and one that wins nothing.
    """
    if groups == 1:
        return 0.5  # the most that it can be
    group_size = trials / groups
    spread += (share**2 + (1 - share) ** 2) * group_size**2
    return min(0.5, sqrt(spread * groups / (groups - 1)) / trials)


def errors_of_deals(totals: Array, trials: int) -> list[float]:
    """The standard errors, where every deal is independent."""
    errors = []
    for seat in totals.T.tolist():
        share = (seat[HIGHS] + seat[LOWS]) / trials
        spread = seat[SQUARES] - trials * share**2
        errors.append(standard_error(share, spread, trials, groups=trials))
    return errors


class Families:
    """Running sums over families of deals, which are all that their errors need."""

    def __init__(self, seats: int) -> None:
        self.count = 0
        self.sizes_squared = 0.0
        self.pots_squared = np.zeros(seats, np.float64)
        self.pots_by_size = np.zeros(seats, np.float64)

    def add(self, families: Array, shares: Array) -> None:
        _, starts, sizes = np.unique(families, return_index=True, return_counts=True)
        pots = np.add.reduceat(shares, starts, axis=1)
        self.count += len(sizes)
        self.sizes_squared += np.square(sizes, dtype=np.float64).sum()
        self.pots_squared += np.square(pots).sum(axis=1)
        self.pots_by_size += pots @ sizes

    def errors(self, totals: Array, trials: int) -> list[float]:
        shares = (totals[HIGHS] + totals[LOWS]) / trials
        spreads = self.pots_squared - 2 * shares * self.pots_by_size
        spreads += shares**2 * self.sizes_squared
        return [
            standard_error(share, spread, trials, groups=self.count)
            for share, spread in zip(shares.tolist(), spreads.tolist())
        ]


def sample(
    spot: Spot, trials: int | None, seed: int | None, progress: Progress | None
) -> Steps[tuple[Array, list[float]]]:
    """The totals over so many trials, and the standard errors."""
    rng = unseeded(os.getpid()) if seed is None else np.random.default_rng(seed)
    dealer = Dealer(spot, rng, trials or DEFAULT_TRIALS)
    showdowns = Showdowns(spot, dealer.order)
    trials = trials or default_trials(dealer.effort)
    if progress is None and is_long(trials, dealer.effort):
        progress = print_progress

    totals = no_totals(len(spot.seats))
    families = Families(len(spot.seats))
    done = 0
    for batch in dealer.batches(trials):
        outcomes = showdowns.outcomes(batch.cards)
        totals += totals_on_boards(outcomes)
        if batch.families is not None:
            families.add(batch.families, shares_on_boards(outcomes))
        percent_before = 100 * done // trials
        done += batch.cards.shape[1]
        if progress and 100 * done // trials > percent_before:
            progress(done, trials)
        yield done / trials
    if families.count:
        return totals, families.errors(totals, trials)
    return totals, errors_of_deals(totals, trials)

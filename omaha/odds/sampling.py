"""Estimate outcomes from random deals, with the standard error of each seat's share."""

import sys
from collections.abc import Callable

import numpy as np

from .dealing import batches
from .outcomes import KINDS, SHARE, count, settle
from .ranges import HandRange
from .scoring import score
from .spot import Spot
from .tables import Array

type Progress = Callable[[int, int], object]

CHUNK = 1 << 17  # pairs of hole cards scored at a time, so that the work stays in the processor's cache


def print_progress(done: int, trials: int) -> None:
    print(f"\r{done:,} of {trials:,} trials", end="\n" * (done == trials), file=sys.stderr, flush=True)


def sample(
    spot: Spot,
    sizes: dict[HandRange, int],
    hi_lo: bool,
    trials: int,
    seed: int | None,
    progress: Progress | None,
) -> tuple[Array, Array]:
    """The counts of outcomes over so many trials, and the standard errors."""
    seats, size = spot.seats, spot.hole_cards
    known = [at for at, seat in enumerate(seats) if not isinstance(seat, HandRange)]
    ranges = sorted(spot.ranges, key=lambda at: (spot.ranges[at].is_random, sizes[spot.ranges[at]]))
    narrow = [spot.ranges[at] for at in ranges if not spot.ranges[at].is_random]  # the narrowest first
    # A deal's rows are the dead cards, the board so far, the hands, and the rest of the board.
    first, more = len(spot.dead + spot.board), (len(ranges) - len(narrow)) * size + 5 - len(spot.board)
    last = first + len(seats) * size
    hole_rows = np.arange(first, last).reshape(-1, size)[np.argsort(known + ranges)].T
    board_rows = [*range(len(spot.dead), first), *range(last, last + 5 - len(spot.board))]
    step = CHUNK // (len(seats) * size * (size - 1) // 2)

    counts, moments, done = np.zeros((len(seats), KINDS), np.float64), np.zeros((4, len(seats))), 0
    for deals, families in batches(np.random.default_rng(seed), narrow, sizes, spot.seen, more):
        deals = deals[:, : trials - done]
        if not deals.size:
            continue
        chunks = [deals[:, start : start + step] for start in range(0, deals.shape[1], step)]
        outcomes = np.hstack(
            [settle(*score(part[hole_rows], part[board_rows], low=hi_lo)) for part in chunks]
        )
        counts += (counted := count(outcomes))
        moments += _moments(outcomes, counted, families)
        done += deals.shape[1]
        if progress:
            progress(done, trials)
        if done == trials:
            break
    shares = counts @ SHARE / trials
    squares, products, members, families = moments
    spread = np.maximum(squares - 2 * shares * products + shares**2 * members, 0)
    if families[0] == 1:  # one result says nothing about the spread, so give the most that it can be
        return counts, np.full(len(seats), 0.5)
    return counts, np.sqrt(spread * families / (families - 1)) / trials


def _moments(outcomes: Array, counts: Array, families: Array | None) -> Array:
    """Sums over families of: total share squared, total share times size, size squared, and one."""
    if families is None:
        return np.array([counts @ SHARE**2, counts @ SHARE, counts.sum(axis=1), counts.sum(axis=1)])
    _, starts, sizes = np.unique(families[: outcomes.shape[1]], return_index=True, return_counts=True)
    totals = np.add.reduceat(SHARE.take(outcomes), starts, axis=1)
    ones = np.ones_like(totals)
    return np.asarray(np.sum([totals**2, totals * sizes, (ones * sizes) ** 2, ones], axis=2))

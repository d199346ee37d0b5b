"""One term of the sum, and what it adds to the outcomes.

A term does not count wins, ties and losses. It counts the deals in which the opponent
is within each of three *limits*: below our level, up to it, and at any level. Wins are
then the first count, ties the second less the first, and losses the third less the
second. With a low there are nine limits: for each of the low's, the high's three.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.outcomes import KINDS, LOSE, NO_LOW, SHARE, TIE, WIN, outcome
from omaha.odds.engine.tables import Array

# From the deals within each limit, those that are won, level and lost.
BETWEEN = np.array([[1, 0, 0], [-1, 1, 0], [0, -1, 1]], np.float64)


def _outcomes(lows: list[int]) -> Array:
    """What a deal within each limit adds to each outcome, with these for the low."""
    found = np.zeros((KINDS, 3 * len(lows)), np.float64)
    kinds = [outcome(high, low) for low in lows for high in (WIN, TIE, LOSE)]
    found[kinds] = np.kron(BETWEEN, BETWEEN) if len(lows) == 3 else BETWEEN
    return found


HIGH_ONLY = _outcomes([NO_LOW])
WITH_A_LOW = _outcomes([WIN, TIE, LOSE])
WITH_NO_LOW = _outcomes([WIN, NO_LOW, LOSE])  # to be level with us is to have none too


class Term(NamedTuple):
    """Our hands, in groups that fare alike against the opponents of one term."""

    sign: Array | int  # 1 to add and -1 to take away, for each group or for all
    sizes: Array  # how many hands each group has
    within: Array  # the deals of one such hand, by limit and group
    has_low: Array | None  # by group, unless the whole pot goes to high
    members: Callable[[], tuple[Array, Array]]  # hands, and a group that each is in

    def counts(self) -> Array:
        """What it adds to each outcome, for all of our hands."""
        floats = np.result_type(self.within, np.float32)  # small for small integers
        within = self.within.astype(floats)
        sizes = self.sizes.astype(floats) * self.sign
        if self.has_low is None:
            return np.asarray(HIGH_ONLY @ (within @ sizes))
        with_a_low = sizes * self.has_low
        counts = WITH_A_LOW @ (within @ with_a_low)
        counts += WITH_NO_LOW @ (within @ (sizes - with_a_low))
        return np.asarray(counts)

    def pots(self) -> Array:
        """The pots that it adds for one hand of each group."""
        within = self.within.astype(np.float64)
        if self.has_low is None:
            return np.asarray(self.sign * (SHARE @ HIGH_ONLY @ within))
        with_a_low = SHARE @ WITH_A_LOW @ within
        with_no_low = SHARE @ WITH_NO_LOW @ within
        return np.asarray(self.sign * np.where(self.has_low, with_a_low, with_no_low))

    def deals(self) -> Array:
        """The deals that it adds for one hand of each group."""
        at_any_level = self.within[-1].astype(np.float64)
        return np.asarray(self.sign * at_any_level)


def has_low(levels: Array) -> Array | None:
    """Which of these levels, by half of the pot, have a low, if the board has one."""
    if len(levels) == 1:
        return None
    return np.asarray(levels[1] > 0)

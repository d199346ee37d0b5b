"""How a hand stands in a crowd of opponents, each of whom was dealt at random."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.masks import stub_of
from omaha.odds.engine.tables import Array
from omaha.odds.nuts import Rung
from omaha.rules.deck import Cards

TABLES = 10_000  # so a sampled chance has a standard error of half a point at most


class Standing(NamedTuple):
    beaten: float  # the chance that somebody holds better
    tied: float  # the chance that nobody does, but somebody holds the same


@cache
def shuffles(count: int) -> Array:
    """A column for each table, with the numbers below `count` in a random order."""
    in_order = np.tile(np.arange(count, dtype=np.uint8), (TABLES, 1))
    shuffled = np.random.default_rng(seed=18).permuted(in_order, axis=1)
    return np.ascontiguousarray(shuffled.T)


def deal_tables(seen: Cards, opponents: int, size: int) -> Array:
    """Hands from the unseen cards, by card, opponent and table. The seed is fixed."""
    stub = stub_of(seen)
    dealt = stub.take(shuffles(len(stub))[: opponents * size])
    return dealt.reshape(opponents, size, TABLES).swapaxes(0, 1)


def rungs_of(hands: Array | Cards, ladder: Sequence[Rung]) -> Array:
    """Each hand's rung: the best that any two of its cards reach. The top is 1."""
    off_the_ladder = len(ladder) + 1
    rung_of_pair = np.full((52, 52), off_the_ladder, np.int16)
    for number, rung in enumerate(ladder, start=1):
        for one, other in rung.holdings:
            rung_of_pair[one, other] = number
            rung_of_pair[other, one] = number
    reached = [rung_of_pair[one, other] for one, other in combinations(hands, 2)]
    return np.asarray(np.min(reached, axis=0))


def standings(
    hole: Cards, board: Cards, ladder: Sequence[Rung], opponents: int
) -> list[Standing]:
    """How the hand stands now against one opponent, against two, and so on."""
    mine = rungs_of(hole, ladder)
    theirs = rungs_of(deal_tables(hole + board, opponents, len(hole)), ladder)
    found = []
    for count in range(1, opponents + 1):
        best = theirs[:count].min(axis=0)  # the best of them, at each table
        beaten = float(np.mean(best < mine))
        tied = float(np.mean(best == mine))
        found.append(Standing(beaten, tied))
    return found

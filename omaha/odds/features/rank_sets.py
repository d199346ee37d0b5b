"""Sets of ranks, as 13 bits each. Draws to straights and to lows need no suits."""

from collections.abc import Iterable

import numpy as np
from numpy import bitwise_count as count

from omaha.odds.engine.masks import RANK_MASKS, cards_of
from omaha.odds.engine.tables import Array
from omaha.odds.features.scores import scores_starting
from omaha.rules.category import Category
from omaha.rules.high import STRENGTHS
from omaha.rules.low import LOW_RANKS


def rank_set(ranks: Iterable[int]) -> int:
    """Ranks as 13 bits, with the deuce lowest. An ace may be given as 1 or as 14."""
    return sum({1 << (rank - 2) % 13 for rank in ranks})


_WHEEL, _BROADWAY = scores_starting(Category.STRAIGHT)
STRAIGHTS = [rank_set(each.ranks) for each in STRENGTHS[_WHEEL - 1 : _BROADWAY]]
LOWS = rank_set(LOW_RANKS)

# By a set of ranks: the mask of all the cards of those ranks.
CARDS_OF_SET = np.zeros(1, np.uint64)
for rank_mask in RANK_MASKS:
    CARDS_OF_SET = np.append(CARDS_OF_SET, CARDS_OF_SET | np.uint64(rank_mask))


def ranks_in(masks: Array) -> Array:
    """The set of ranks in each mask of cards."""
    size = int(count(masks).max(initial=0))
    ranks = cards_of(masks, size) >> 2
    return np.asarray(np.bitwise_or.reduce(np.uint16(1) << ranks, axis=0))


def completing(hole: Array, board: Array, wanted: int) -> Array:
    """The ranks that would bring five different `wanted` ones: two held, three shared.

    This is for hands that do not have five already. All three are sets of ranks.
    """
    held = hole & wanted
    shared = board & wanted
    together = count(held | shared)
    is_near = (count(held) >= 2) & (count(shared) >= 2) & (together >= 4)
    # With only four different ranks, a card that pairs the hand is no use.
    useless = np.where(together == 4, held | shared, shared)
    return np.where(is_near, wanted & ~useless, np.uint16(0))


def lowest_two(ranks: Array) -> Array:
    """The two lowest of each set of ranks, with the ace counted low."""
    found = np.zeros_like(ranks)
    for rank in sorted(LOW_RANKS):
        with_this = found | ranks & rank_set([rank])
        found = np.where(count(found) < 2, with_this, found)
    return found

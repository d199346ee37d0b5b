"""A tidy hand stands for all the hands with its ranks, or for all with its suits.

Tidy hands are few. So where only ranks matter, or only suits, each is tested once.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from omaha.odds.engine.masks import ONE, SUIT_MASKS
from omaha.odds.engine.tables import Array
from omaha.rules.deck import DECK

type Tidying = Callable[[Array], Array]

_RANK_TIDIED = [(1 << held.bit_count()) - 1 for held in range(16)]
_TWO_RANKS_TIDIED = np.array(
    [upper << 4 | lower for upper in _RANK_TIDIED for lower in _RANK_TIDIED], np.uint8
)


def ranks_kept(hands: Array) -> Array:
    """The same ranks, each in the lowest suits."""
    two_ranks = np.ascontiguousarray(hands).view(np.uint8)
    return _TWO_RANKS_TIDIED.take(two_ranks).view(np.uint64)


def suits_kept(hands: Array) -> Array:
    """The same suits, each in the lowest ranks."""
    tidy = np.zeros(len(hands), np.uint64)
    for suit in map(np.uint64, SUIT_MASKS):
        held = np.bitwise_count(hands & suit)
        tidy |= suit & ((ONE << 4 * held) - ONE)
    return tidy


@cache
def tidy_hands(tidy: Tidying, size: int) -> Array:
    """Every tidy hand of this size, sorted."""
    if size == 0:
        return np.zeros(1, np.uint64)
    cards = ONE << np.arange(len(DECK), dtype=np.uint64)
    hands = (tidy_hands(tidy, size - 1)[:, None] | cards).ravel()
    hands = hands[tidy(hands) == hands]
    return np.unique(hands[np.bitwise_count(hands) == size])

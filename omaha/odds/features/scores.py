"""The scores of hands on boards, where both are arrays of masks."""

from bisect import bisect_left
from typing import Literal

import numpy as np

from omaha.odds.engine.masks import PAIRS, cards_of, masks_of
from omaha.odds.engine.scoring import score
from omaha.odds.engine.tables import Array
from omaha.rules.category import Category
from omaha.rules.deck import ACE
from omaha.rules.high import STRENGTHS
from omaha.rules.ranking import Strength

type Half = Literal["high", "low"]

PAIR_MASKS = masks_of(PAIRS)
HANDS_AT_ONCE = 1 << 14  # so that the work stays in the processor's cache


def scores_starting(category: Category, *ranks: int) -> tuple[int, int]:
    """The first and last score of a category whose ranks start in this way."""
    before = bisect_left(STRENGTHS, Strength(category, ranks))
    beyond_any_rank = ACE + 1
    last = bisect_left(STRENGTHS, Strength(category, (*ranks, beyond_any_rank)))
    return before + 1, last


def score_grid(hands: Array, boards: Array, half: Half) -> Array:
    """The score of every hand on every board, with a row for each hand."""
    holes = cards_of(hands, int(hands[0]).bit_count())
    shared = cards_of(boards, int(boards[0]).bit_count())
    is_low = half == "low"
    return score(holes[..., None], shared, high=not is_low, low=is_low)[0]


def scores_of(hands: Array, boards: Array, half: Half) -> Array:
    """The score of each hand on the board, or of the hand on each board."""
    scores = [np.zeros(0, np.int16)]
    for start in range(0, len(hands), HANDS_AT_ONCE):
        some = hands[start : start + HANDS_AT_ONCE]
        scores.append(score_grid(some, boards, half).ravel())
    return np.concatenate(scores)


def pairs_without(seen: Array) -> Array:
    """Every two cards that are not in this one mask."""
    return PAIR_MASKS[PAIR_MASKS & seen == 0]


def scored_pairs(board: Array, half: Half) -> tuple[Array, Array]:
    """Every two cards that one board leaves, and their scores on it."""
    pairs = pairs_without(board)
    return pairs, scores_of(pairs, board, half)

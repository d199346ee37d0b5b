"""Whether any two cards can beat a hand, for many hands or many boards at once.

Hands and boards are arrays of masks. One of the two arrays has a single entry.
"""

import numpy as np

from omaha.odds.engine.masks import cards_of
from omaha.odds.engine.scoring import NO_SUIT, flush_suit, of_suit
from omaha.odds.engine.tables import BOARD_COUNT, Array, board_number, digits
from omaha.odds.features.scores import (
    Half,
    pairs_without,
    score_grid,
    scored_pairs,
    scores_starting,
)
from omaha.rules.category import Category

BOARDS_AT_ONCE = 1 << 7
_, BEST_TWO_PAIR = scores_starting(Category.TWO_PAIR)


def contenders(highs: Array) -> Array:
    """The high scores, with 0 for those too weak to be the nuts on any board.

    Unless some cards are dead, somebody can always have three of a kind.
    """
    return np.where(highs > BEST_TWO_PAIR, highs, np.int16(0))


def unbeaten(scores: Array, seen: Array, boards: Array, half: Half) -> Array:
    """Which scores no two cards can beat, if they may not be among those `seen`.

    A score of 0 is no hand at all, so it is never unbeaten.
    """
    if len(boards) == 1:
        return _unbeaten_hands(scores, seen, boards, half)
    return _unbeaten_boards(scores, seen, boards, half)


def _unbeaten_hands(scores: Array, hands: Array, board: Array, half: Half) -> Array:
    """Go down the board's pairs from the best. Few hands are in doubt for long."""
    pairs, rivals = scored_pairs(board, half)
    found = scores > 0
    in_doubt = np.flatnonzero(found)
    for best in np.argsort(-rivals):
        in_doubt = in_doubt[scores[in_doubt] < rivals[best]]
        if len(in_doubt) == 0:
            break
        is_blocked = hands[in_doubt] & pairs[best] != 0
        found[in_doubt[~is_blocked]] = False
        in_doubt = in_doubt[is_blocked]
    return found


def _kinds(boards: Array) -> Array:
    """A number that boards share if their ranks are alike, and any flush cards too."""
    cards = cards_of(boards, int(boards[0]).bit_count())
    suits = flush_suit(cards)
    parts = [suits, board_number(digits(cards)), board_number(of_suit(cards, suits))]
    return np.ravel_multi_index(parts, (NO_SUIT + 1, BOARD_COUNT, BOARD_COUNT))


def _best_scores(pairs: Array, boards: Array, half: Half) -> Array:
    """On each board, the best score of the pairs that it leaves."""
    best = []
    for start in range(0, len(boards), BOARDS_AT_ONCE):
        some = boards[start : start + BOARDS_AT_ONCE]
        is_possible = pairs[:, None] & some == 0
        best.append((score_grid(pairs, some, half) * is_possible).max(axis=0))
    return np.concatenate(best)


def _unbeaten_boards(scores: Array, hand: Array, boards: Array, half: Half) -> Array:
    """Try every pair that the hand leaves, on each kind of board where it scores."""
    found = scores > 0
    if not found.any():
        return found
    pairs = pairs_without(hand | np.bitwise_and.reduce(boards))
    in_doubt = boards[found]
    _, firsts, kinds = np.unique(
        _kinds(in_doubt), return_index=True, return_inverse=True
    )
    best = _best_scores(pairs, in_doubt[firsts], half)
    found[found] = scores[found] >= best[kinds]
    return found

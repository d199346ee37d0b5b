"""Sort the run-outs into sets of rivers that score alike, and score hands on them.

On one board, all the pairs of cards make few different scores. A *level* is a score's
place among those, so it fits in a byte. For the low, level 0 is no low.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import batched
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.duel.distinct import renumbered
from omaha.odds.engine.duel.hands import Hands
from omaha.odds.engine.masks import PAIRS, mask_of
from omaha.odds.engine.scoring import flush_suit, score
from omaha.odds.engine.tables import Array, best_of
from omaha.rules.deck import Cards

SETS_AT_ONCE = 8  # of rivers


class Turn(NamedTuple):
    """Four board cards, and the rivers that may follow them."""

    cards: list[int]
    rivers: list[int]


def turns(board: Cards, stub: list[int]) -> list[Turn]:
    """Every run-out, once. From a flop, the lower of two cards counts as the turn."""
    if len(board) == 5:
        return [Turn(list(board[:4]), [board[4]])]
    if len(board) == 4:
        return [Turn(list(board), stub)]
    return [Turn([*board, card], stub[at + 1 :]) for at, card in enumerate(stub[:-1])]


def alike(turn: Turn) -> list[list[int]]:
    """Rivers of one rank score alike, except one that can be part of a flush."""
    suits = [card & 3 for card in turn.cards]
    sets = defaultdict(list)
    for card in turn.rivers:
        for_a_flush = suits.count(card & 3) >= 2
        sets[card >> 2, card if for_a_flush else None].append(card)
    return list(sets.values())


class Rivers(NamedTuple):
    """River cards that score alike."""

    cards: list[int]
    flush_suit: int
    pair_levels: Array  # by half of the pot and pair. A board with no low has one half.


def rivers_after(turn: Turn, hi_lo: bool) -> list[Rivers]:
    """Score every pair on one river of each set."""
    sets = alike(turn)
    boards = np.array([[*turn.cards, cards[0]] for cards in sets], np.uint8).T
    by_half = np.array(score(PAIRS[..., None], boards, low=hi_lo))
    by_board = by_half.transpose(2, 0, 1)
    found = []
    for cards, suit, halves in zip(sets, flush_suit(boards), by_board):
        levels = [renumbered(scores)[1] for scores in halves if scores.any()]
        found.append(Rivers(cards, int(suit), np.array(levels, np.uint8)))
    return found


class Scored(NamedTuple):
    """The hands on one set of rivers."""

    hands: Hands
    rivers: Rivers
    levels: Array  # by half of the pot and hand
    held: Array  # how many of the river cards each hand holds


def scored_after(turn: Turn, hands: Hands, hi_lo: bool) -> Iterator[Scored]:
    """A hand has the best level of its six pairs. Look up several sets' at once."""
    for some in batched(rivers_after(turn, hi_lo), SETS_AT_ONCE, strict=False):
        by_pair = np.vstack([rivers.pair_levels for rivers in some]).T.copy()
        best = best_of(by_pair, hands.pairs)
        columns = iter(best.T)  # one for each half of each set
        for rivers in some:
            levels = np.array([next(columns) for _ in rivers.pair_levels])
            held = np.bitwise_count(hands.masks & mask_of(rivers.cards))
            yield Scored(hands, rivers, levels, held)

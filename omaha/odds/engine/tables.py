"""The best score of two hole ranks on every board of ranks, generated from the rules.

A rank is a digit here, from 1 for a deuce to 13 for an ace. The digit 0 is a blank:
a board card that has not come yet, or a card that is not of the flush suit.
In an array of cards or digits, the first axis runs over the cards of a hand or board.
"""

from collections.abc import Mapping
from itertools import chain, combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from omaha.rules.choices import TALLY
from omaha.rules.high import PLAIN_SCORES, SUITED_SCORES
from omaha.rules.low import LOW_SCORES

type Array = NDArray[Any]

BASE = 14
POWERS = BASE ** np.arange(5, dtype=np.int32)

# For a hand of each size, the places of the first and second card of each pair.
TWO_OF = {
    size: np.array(list(combinations(range(size), 2)), np.intp).T
    for size in range(2, 7)
}

# The 8,568 boards, one a column, when neither suits nor order count.
_EVERY_DIGIT = bytes(chain.from_iterable(combinations_with_replacement(range(BASE), 5)))
BOARDS = np.frombuffer(_EVERY_DIGIT, np.uint8).reshape(-1, 5).T.copy()
BOARD_COUNT = BOARDS.shape[1]
BLANKS = (BOARDS == 0).sum(axis=0, dtype=np.uint8)


def _shorter_boards() -> Array:
    """By card and board, the column of the board that has a blank for that card."""
    place_values = POWERS[::-1]
    in_base_14 = place_values @ BOARDS  # these ascend
    fours = [np.delete(BOARDS, card, axis=0) for card in range(5)]
    return np.searchsorted(in_base_14, place_values[1:] @ fours)


SHORTER = _shorter_boards()


def _board_numbers() -> Array:
    """For five digits in any order, read in base 14, their column in `BOARDS`."""
    longer = np.zeros((BOARD_COUNT, BASE), np.uint16)  # by board and one more digit
    longer[SHORTER, BOARDS] = np.arange(BOARD_COUNT, dtype=np.uint16)
    numbers: Array = np.zeros(1, np.uint16)  # the board of five blanks
    for _ in range(5):
        numbers = longer.take(numbers, axis=0).ravel()
    return numbers


BOARD_NUMBERS = _board_numbers()


def digits(cards: Array) -> Array:
    return (cards >> 2) + 1


def as_numbers(places: Array, powers: Array) -> Array:
    """Read each column as one number. `einsum` is quicker, but slow to start."""
    if places.ndim == 2 and places.size < 2048:
        return np.asarray(powers[: len(places)].dot(places))
    return np.asarray(np.einsum("i,i...", powers[: len(places)], places))


def board_number(board: Array) -> Array:
    """The column in `BOARDS` for each board of up to five digits."""
    return np.asarray(BOARD_NUMBERS.take(as_numbers(board, POWERS)))


def pair_numbers(hole: Array) -> Array:
    """A row of the tables, from 0 to 104, for every two of a hand's digits."""
    first, second = hole.take(TWO_OF[len(hole)], axis=0)
    higher = np.maximum(first, second)
    rows_before = higher * (higher + 1) >> 1
    return np.asarray(rows_before + np.minimum(first, second))


def best_of(table: Array, rows: Array) -> Array:
    """In each column, the best of these rows. Taking one at a time spares memory."""
    first, *others = rows
    best: Array = table.take(first, axis=0)
    for row in others:
        np.maximum(best, table.take(row, axis=0), out=best)
    return best


def _flops_with_pairs() -> Array:
    """By board of three cards and by pair, the column of their five digits."""
    flops = POWERS[:3] @ BOARDS[2:, BLANKS == 2]
    pairs = POWERS[3:] @ np.array(np.tril_indices(BASE), np.int32)
    return np.asarray(BOARD_NUMBERS.take(np.add.outer(flops, pairs)))


_FIVES = _flops_with_pairs()
_TALLIES = np.array([0, *TALLY.values()], np.int64).take(BOARDS).sum(axis=0).tolist()


def _on_every_board(on_flops: Array) -> Array:
    """Scores by board and pair. A board has the best of those that lack one card."""
    scores = np.zeros((BOARD_COUNT, on_flops.shape[1]), on_flops.dtype)
    scores[BLANKS == 2] = on_flops
    for blanks in 1, 0:
        # Any three cards leave out one of the last four.
        shorter = SHORTER[-4:, blanks == BLANKS]
        scores[blanks == BLANKS] = best_of(scores, shorter)
    return scores


def _table(scores: Mapping[int, int], dtype: type[np.integer]) -> Array:
    """Scores by pair and board. A pair that never scores is left at 0."""
    of_five = np.array([scores.get(tally, 0) for tally in _TALLIES], dtype)
    on_flops = of_five.take(_FIVES)
    can_score = on_flops.any(axis=0)
    table = np.zeros((len(can_score), BOARD_COUNT), dtype)
    table[can_score] = _on_every_board(on_flops[:, can_score]).T
    return table


PLAIN = _table(PLAIN_SCORES, np.int16)
SUITED = _table(SUITED_SCORES, np.int16)
LOW = _table(LOW_SCORES, np.int8)


def profile(table: Array, hole: Array) -> Array:
    """The best score of a hand's digits on each of the `BOARDS`, on a new last axis."""
    return best_of(table, pair_numbers(hole))

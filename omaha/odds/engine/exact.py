"""Count the outcomes of known hands on every run-out, from the flop on.

These jobs are so small that a call of NumPy costs more than the work it does. So the
hands are read in plain Python, and what is the same for every spot is made once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from omaha.odds.engine.masks import mask_of, masks_of
from omaha.odds.engine.outcomes import NO_LOW, count, outcome, settle
from omaha.odds.engine.scoring import ANY_SUIT, CARDS, DIGITS, ROWS
from omaha.odds.engine.tables import (
    BASE,
    BOARD_NUMBERS,
    LOW,
    PLAIN,
    POWERS,
    SUITED,
    Array,
)
from omaha.rules.deck import Cards

DIGIT_LISTS: list[list[int]] = DIGITS.tolist()
ROW_LISTS: list[list[list[int]]] = ROWS.tolist()


@cache
def place_choices(cards: int, size: int) -> Array:
    """Every choice of `size` places among so many cards, one a column."""
    return np.array(list(combinations(range(cards), size)), np.intp).T.copy()


def completions(board: Cards, stub: Array, size: int = 5) -> Array:
    """Every way to bring a board up to `size` from the stub, by card and run-out."""
    choices = place_choices(len(stub), size - len(board))
    boards = np.empty((size, choices.shape[1]), np.uint8)
    boards.T[:, : len(board)] = board  # the same in every run-out
    boards[len(board) :] = stub.take(choices)
    return boards


def _rows(hole: Cards, suit: int) -> list[int]:
    rows = ROW_LISTS[suit]
    return [rows[first][second] for first, second in combinations(hole, 2)]


def _in_base_14(board: Cards, suit: int) -> int:
    number = 0
    for card in board:
        number = number * BASE + DIGIT_LISTS[suit][card]
    return number


def _flush_suits(holes: Sequence[Cards], board: Cards) -> list[int]:
    """The suits in which some hand has a flush, or can still make one."""
    on_board = [card & 3 for card in board]
    found = []
    for suit in set(on_board):
        if on_board.count(suit) + 5 - len(board) < 3:
            continue
        for hole in holes:
            if [card & 3 for card in hole].count(suit) >= 2:
                found.append(suit)
                break
    return found


def _on_river(
    table: Array, holes: Sequence[Cards], board: Cards, suit: int = ANY_SUIT
) -> list[int]:
    """Each seat's score in one table."""
    column = BOARD_NUMBERS.item(_in_base_14(board, suit))
    scores = table.ravel().data[column:]
    return [max([scores[row] for row in _rows(hole, suit)]) for hole in holes]


def _sharers(scores: list[int]) -> list[int]:
    best = max(scores)
    return [scores.count(best) if score == best else 0 for score in scores]


def river_outcomes(holes: Sequence[Cards], board: Cards, hi_lo: bool) -> list[int]:
    """Each seat's outcome, when there is only one."""
    highs = _on_river(PLAIN, holes, board)
    for suit in _flush_suits(holes, board):
        highs = list(map(max, highs, _on_river(SUITED, holes, board, suit)))
    if hi_lo and any(lows := _on_river(LOW, holes, board)):
        return list(map(outcome, _sharers(highs), _sharers(lows)))
    return [outcome(high, NO_LOW) for high in _sharers(highs)]


@cache
def _run_outs(size: int) -> tuple[Array, Array]:
    """Every run-out from a whole deck: as a mask, and in base 14 for each suit."""
    cards = completions((), CARDS, size)
    return masks_of(cards), (POWERS[:size] @ DIGITS[:, cards]).astype(np.intp)


def _on_run_outs(
    table: Array, holes: Sequence[Cards], board: Cards, suit: int = ANY_SUIT
) -> Array:
    """Scores in one table, by seat and run-out. Equal digits are looked up once."""
    to_come = 5 - len(board)
    endings = BASE**to_come
    first = _in_base_14(board, suit) * endings
    columns = BOARD_NUMBERS[first : first + endings].astype(np.intp)
    rows = np.array([_rows(hole, suit) for hole in holes], np.intp)
    by_ending = table.take(rows[..., None] + columns).max(axis=1)
    _, ending_of = _run_outs(to_come)
    return np.asarray(by_ending.take(ending_of[suit], axis=1))


def count_after_flop(
    holes: Sequence[Cards], board: Cards, seen: Cards, hi_lo: bool
) -> Array:
    """How often each seat has each outcome, from a flop or a turn."""
    highs = _on_run_outs(PLAIN, holes, board)
    for suit in _flush_suits(holes, board):
        highs = np.maximum(highs, _on_run_outs(SUITED, holes, board, suit))
    lows = _on_run_outs(LOW, holes, board) if hi_lo else None
    masks, _ = _run_outs(5 - len(board))
    possible = (masks & mask_of(seen)) == 0
    return count(settle(highs, lows), possible)

"""The tables and the array functions agree with the scalar rules."""

from collections.abc import Mapping
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from omaha import DECK, CardError, best_high, best_low, cards
from omaha.odds.engine.scoring import FEW, score
from omaha.odds.engine.tables import (
    BOARDS,
    LOW,
    PLAIN,
    SUITED,
    Array,
    board_number,
    pair_numbers,
)
from omaha.odds.strengths import CHUNK, high_strengths, low_strengths
from omaha.rules.choices import TALLY
from omaha.rules.high import PLAIN_SCORES, SUITED_SCORES
from omaha.rules.low import LOW_SCORES


@pytest.mark.parametrize(
    ("table", "scores"),
    [(PLAIN, PLAIN_SCORES), (SUITED, SUITED_SCORES), (LOW, LOW_SCORES)],
)
def test_every_entry_is_the_best_of_two_hole_and_three_board_ranks(
    table: Array, scores: Mapping[int, int]
) -> None:
    pairs = list(combinations_with_replacement(range(14), 2))
    rows = table[pair_numbers(np.array(pairs, np.uint8).T)[0]]
    twos = [
        TALLY[a + 1] + TALLY[b + 1] if a else None for a, b in pairs
    ]  # a blank never plays
    on_three = {
        three: [
            scores.get(two + sum(TALLY[d + 1] for d in three), 0) if two else 0
            for two in twos
        ]
        for three in combinations_with_replacement(range(1, 14), 3)
    }
    for column, board in zip(rows.T.tolist(), BOARDS.T.tolist(), strict=True):
        threes = [on_three[three] for three in combinations(filter(None, board), 3)]
        assert column == [max(each) for each in zip([0] * len(pairs), *threes)], board


def test_a_board_has_one_number_in_any_order() -> None:
    every = np.indices((14,) * 5, np.uint8).reshape(5, -1)
    assert (BOARDS[:, board_number(every)] == np.sort(every, axis=0)).all()


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize(
    "deck", [DECK, DECK[::2], DECK[:20] + DECK[-4:]], ids=["full", "two suits", "low"]
)
def test_arrays_score_as_single_hands_do(size: int, deck: tuple[int, ...]) -> None:
    deals = np.random.default_rng(size).permuted(
        np.tile(deck, (CHUNK + 300, 1)), axis=1
    )
    highs, lows = (
        half(deals[:, 5 : 5 + size], deals[:, :5])
        for half in (high_strengths, low_strengths)
    )
    for row in range(0, len(deals), 7):
        dealt = [DECK[card] for card in deals[row, : 5 + size]]
        low = best_low(dealt[5:], dealt[:5])
        assert (highs[row], lows[row]) == (
            best_high(dealt[5:], dealt[:5]).strength,
            low.strength if low else 0,
        )


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("shown", [3, 4, 5])
@pytest.mark.parametrize("deck", [DECK, DECK[::2]], ids=["full", "two suits"])
def test_a_few_hands_score_as_many_do(size, shown, deck) -> None:
    decks = np.tile(np.array(deck, np.uint8), (2 * FEW, 1))
    deals = np.random.default_rng(size).permuted(decks, axis=1).T
    boards = deals[:shown]
    holes = deals[shown : shown + 2 * size].reshape(size, 2, -1)
    many = np.array(score(holes, boards, low=True))
    for start in range(0, 2 * FEW, 128):
        some = slice(start, start + 128)
        few = score(holes[..., some], boards[:, some], low=True)
        assert np.array_equal(few, many[..., some])


def test_no_rows_give_no_strengths() -> None:
    assert high_strengths(
        np.empty((0, 4), np.int8), np.empty((0, 5), np.int8)
    ).shape == (0,)


@pytest.mark.parametrize(
    ("holes", "message"),
    [
        ([0, 1, 2, 3], r"shape .* not \(4,\)"),
        ([[0, 1, 2]], r"not \(1, 3\)"),
        ([[0, 1, 2, 3], [4]], "differ in length"),
        ([[0, 1, 2, 3.0]], "not float64"),
        ([[0, 1, 2, 52]], "Row 0 of `holes` has 52"),
        ([[0, 1, 2, -1]], "has -1"),
        ([[0, 1, 2, 259]], "has 259"),
        ([[0, 1, 2, 51]], "Row 0: As is given twice"),
        ([[0, 1, 2, 3]] * 2, "2 and 1 rows"),
    ],
)
def test_a_bad_array_is_refused(holes: Array, message: str) -> None:
    with pytest.raises(CardError, match=message):
        high_strengths(holes, [cards("AsKsQsJsTs")])


def test_a_repeat_is_found_in_a_late_row() -> None:
    deals = np.tile(np.arange(9), (CHUNK + 2, 1))
    deals[-1, 8] = 0
    with pytest.raises(CardError, match=f"Row {CHUNK + 1}: 2c"):
        low_strengths(deals[:, :4], deals[:, 4:])

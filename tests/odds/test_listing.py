"""The short cuts in listing a range lose no hand, and leave no long step."""

import numpy as np
import pytest

from omaha import DECK, InputError, cards, equity, hand_range
from omaha.odds.engine.masks import hands_without, mask_of
from omaha.odds.lab import findings as lab
from omaha.odds.notation import listing
from omaha.odds.notation.board_words import MADE, TOPS, OnBoard


@pytest.fixture(autouse=True)
def nothing_kept_yet():
    listing.kept_for.cache_clear()


@pytest.fixture
def tested(monkeypatch):
    """How many hands were put to words about the board, each time that some were."""
    counts = []
    matches = OnBoard.matches

    def counting(part, hands):
        counts.append(len(hands))
        return matches(part, hands)

    monkeypatch.setattr(OnBoard, "matches", counting)
    return counts


def all_of(blocks):
    return np.concatenate([listing.NO_HANDS, *blocks])


@pytest.mark.parametrize("board", ["Th9h8h", "KdKh2c5s", "As7s4d3s2c"])
@pytest.mark.parametrize("reach", ["", "+", "-"])
def test_a_made_hand_is_found_wherever_it_is(board, reach):
    seen = mask_of({*cards(board), *DECK[::3], *DECK[1::5]})
    every_hand = all_of(hands_without(seen, 5))
    for word in MADE:
        if word in TOPS and board.startswith("KdKh"):
            continue
        hands = hand_range(word + reach, 5, board=board)
        expected = every_hand[hands.matches(every_hand)]
        assert np.array_equal(np.sort(all_of(hands.blocks(seen))), np.sort(expected))


@pytest.mark.parametrize(("text", "size"), [("AA, KQJ", 5), ("AK", 6), ("RROO", 5)])
def test_a_kept_list_changes_neither_the_hands_nor_their_order(text, size):
    hands = hand_range(text, size)
    few = mask_of(DECK[:20])
    more = few | mask_of(cards("As Kd Jc"))
    fresh_with_more = all_of(hands.blocks(more))
    fresh_with_few = all_of(hands.blocks(few))
    assert len(fresh_with_few) > len(fresh_with_more) > 0
    assert np.array_equal(all_of(hands.blocks(more)), fresh_with_more)
    assert np.array_equal(all_of(hands.blocks(few)), fresh_with_few)


def test_a_list_that_is_unfinished_or_too_long_is_not_kept(monkeypatch):
    aces = hand_range("AA", 5)
    next(aces.blocks())
    assert aces.size() == 108_336
    listing.kept_for.cache_clear()
    monkeypatch.setattr(listing, "MOST_KEPT", 100_000)
    assert aces.size() == aces.size() == 108_336
    assert listing.kept_for(aces.part, 5).hands is None


def test_a_small_sample_of_a_made_hand_tries_few_hands(tested):
    equity(["AsKc9d8d2h", "quads"], "Qh7d7c", trials=1000)
    assert 0 < sum(tested) < 50_000  # of 1,086,008


@pytest.mark.parametrize("words", ["nut flush draw", "flush draw : wrap"])
def test_the_lab_lists_a_range_once_and_in_short_steps(words, tested, monkeypatch):
    monkeypatch.setattr(lab, "SILENT_SECONDS", 0)
    board = cards("Th7h4c2s")
    seats = cards("JcTc9d8d2h"), hand_range(words, 5, board=board)
    total = 0
    for _ in lab.findings(lab.Question(seats, board)):
        assert sum(tested) < 150_000  # of 962,598
        total += sum(tested)
        tested.clear()
    assert total < 2 * 962_598


def test_the_lab_says_that_it_is_searching_until_it_finds_nothing(monkeypatch):
    monkeypatch.setattr(lab, "SILENT_SECONDS", 0)
    board = cards("Kh7d2c")
    wraps = hand_range("wrap", 5, board=board)
    steps = lab.findings(lab.Question((cards("JcTc9d8d2h"), wraps), board))
    assert next(steps) == lab.Searching(wraps)
    with pytest.raises(InputError, match="No hand fits 'wrap'"):
        list(steps)

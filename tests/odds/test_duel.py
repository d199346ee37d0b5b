"""Range against range, checked by meeting every hand with every other."""

from itertools import product
from random import Random

import numpy as np
import pytest

from omaha import DECK, CardError, cards, equity, hand_range
from omaha.odds.engine.masks import cards_of, mask_of
from omaha.odds.engine.steps import finished
from omaha.odds.equity import equity_steps, exact_seconds
from omaha.odds.lab.hand_equities import hand_equities
from omaha.odds.lab.next_cards import next_cards, next_cards_steps
from omaha.odds.spot import read_spot

BOARDS = [
    "Th7d4c2s9h",
    "Ah5h4h2cKh",
    "Th7d4c2h",
    "As5s4d3d",
    "8h7h2h",
    "Kd5c2c",
]


def figures(odds):
    return np.array(
        [odds.wins, odds.ties, odds.scoops, odds.scooped, odds.shares, odds.low_shares]
    )


def short_deck(board, live):
    """Dead cards that leave an ace and a few others, which ranges must then share."""
    stub = [card for card in DECK if card not in cards(board)]
    Random(board).shuffle(stub)
    stub.sort(key=lambda card: card not in cards("Ac Ad 3c 3h"))
    return stub[live:]


@pytest.mark.parametrize("hi_lo", [False, True])
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    "texts", [["random", "random"], ["A", "[A,3][T+]"], ["3, A", "AA"]]
)
def test_two_ranges_are_the_mean_of_each_hand_against_the_other(texts, board, hi_lo):
    dead = short_deck(board, 10)
    rows = {}
    for hand in hand_range(texts[0], hi_lo=hi_lo).blocks(
        mask_of([*cards(board), *dead])
    ):
        for mask, hole in zip(hand.tolist(), cards_of(hand, 4).T.tolist()):
            try:
                rows[mask] = equity(
                    [[DECK[c] for c in hole], texts[1]], board, dead, hi_lo
                )
            except ValueError as error:
                assert "already dealt" in str(error)
    deals = [row.deals for row in rows.values()]
    odds = equity(texts, board, dead, hi_lo)
    assert odds.exact
    assert odds.deals == sum(deals)
    expected = np.average(list(map(figures, rows.values())), axis=0, weights=deals)
    assert figures(odds) == pytest.approx(expected, abs=1e-12)

    graph = hand_equities(texts, board, dead, hi_lo)
    found = dict(zip(graph.masks.tolist(), graph.shares))
    assert found == pytest.approx({mask: row.shares[0] for mask, row in rows.items()})
    assert graph.shares @ graph.weights == pytest.approx(odds.shares[0])
    assert list(graph.shares) == sorted(graph.shares, reverse=True)


@pytest.mark.parametrize(
    ("hands", "board", "share"),
    [
        (["AA", "JT98"], "Th7d4c2s9h", "0.00587"),
        (["AA", "JT98"], "Th7d4c2h", "0.64435"),
        (["top 15%", "top 30%"], "Th7d4c2s9h", "0.52509"),
        (["top 15%", "top 30%"], "Th7d4c2h", "0.55913"),
        (["Ks9s5c4c", "top 15%"], "Kd9h2c", "0.6983"),
        (["Ks9s5c4c", "top 15% with two pair+"], "Kd9h2c", "0.237502"),
        (["KhJhTd9s", "AA"], "AhQc4h", "0.4516"),
        (["KdQc3h2h", "AsKsQdJc"], "JsTs9d", "0.246951"),
    ],
)
def test_known_values(hands, board, share):
    odds = equity(hands, board)
    assert odds.exact
    assert round(odds.shares[0], len(share) - 2) == float(share)


@pytest.mark.parametrize("hi_lo", [False, True])
def test_no_count_overflows_with_every_hand_on_both_sides(hi_lo):
    odds = equity(["random", "random"], "Th7d4c2s", hi_lo=hi_lo)
    assert odds.deals == 48 * 178_365 * 123_410  # rivers, and then each seat's hands
    assert odds.shares == pytest.approx((0.5, 0.5), abs=1e-12)


def test_the_flop_is_counted_only_where_that_is_quick():
    assert exact_seconds(["AA", "JT98"], "Th7d4c") < 2
    assert exact_seconds(["15%", "30%"], "Th7d4c") is None
    assert equity(["AAKK", "JT98"], "Th7d4c").exact


def test_ranges_that_never_meet_are_refused():
    with pytest.raises(CardError, match="no deal fits"):
        equity(["AAA", "AA"], "Th7d4c2s")


@pytest.mark.parametrize("hi_lo", [False, True])
@pytest.mark.parametrize("board", ["Th7d4c2s9h", "Th7d4c2h"])
def test_three_narrow_ranges_are_counted_deal_by_deal(board, hi_lo):
    texts = ["AsAhKs[K,Q]", "AdKdQd[Q,K]", "JcTc9d[8,Q]"]
    deals = [
        hands
        for hands in product(*map(hand_range, texts))
        if len(set(sum(hands, cards(board)))) == 12 + len(cards(board))
    ]
    each = [figures(equity(hands, board, hi_lo=hi_lo)) for hands in deals]
    odds = equity(texts, board, hi_lo=hi_lo)
    assert odds.exact
    assert figures(odds) == pytest.approx(np.mean(each, axis=0))


def test_the_next_cards_have_their_known_values_and_average_to_the_equity():
    after = next_cards(["KhJhTd9s", "AA"], "AhQc4h")
    shares = [after.shares[card][0] for card in cards("9h 2s 4d")]
    assert shares == pytest.approx([0.7850, 0.3557, 0], abs=5e-5)
    mean = sum(after.chances[card] * after.shares[card][0] for card in after.shares)
    assert mean == pytest.approx(equity(["KhJhTd9s", "AA"], "AhQc4h").shares[0])


def test_a_known_hand_keeps_a_board_and_dead_cards_that_can_be_read_only_once():
    hands = ["KhJhTd9s", "AsAc7d2s"]
    graph = hand_equities(hands, iter(cards("AhQc4h")), iter(cards("2h3h")))
    odds = equity(hands, "AhQc4h", "2h3h")
    assert (graph.deals, graph.shares[0]) == (741, odds.shares[0])


def test_quick_answers_are_near_the_exact_ones():
    spot = ["AA", "JT98"], "Th7d4c2h"
    exact = next_cards(*spot)
    quick = next_cards(*spot, quick=True)
    assert exact.exact and not quick.exact
    for card, shares in exact.shares.items():
        assert quick.shares[card] == pytest.approx(shares, abs=4 * quick.error)
    graph = hand_equities(*spot, quick=True)
    assert not graph.exact
    assert graph.shares @ graph.weights == pytest.approx(0.64435, abs=0.03)


def next_card_steps(hands, board):
    return next_cards_steps(read_spot(hands, board, "", hi_lo=False))


@pytest.mark.parametrize(
    ("job", "hands", "board"),
    [
        (equity_steps, ["AA", "JT98"], "Th7d4c2h"),
        (equity_steps, ["AsAh2s3h", "30%"], "Th7d4c"),
        (equity_steps, ["AA", "KK", "QQ"], ""),
        (next_card_steps, ["AA", "JT98"], "Th7d4c2h"),
    ],
)
def test_a_long_job_comes_in_many_steps_that_rise(job, hands, board):
    done = list(job(hands, board))
    assert len(set(done)) > 10
    assert done == sorted(done)
    assert done[0] >= 0 and 0.9 < done[-1] <= 1


def test_two_paused_jobs_do_not_disturb_each_other():
    first = equity_steps(["AA", "JT98"], "Th7d4c2h")
    second = equity_steps(["AA", "JT98"], "Th7d4c2s9h")
    next(first)
    assert finished(second) == equity(["AA", "JT98"], "Th7d4c2s9h")
    assert finished(first) == equity(["AA", "JT98"], "Th7d4c2h")

"""Samples are fair, their errors are honest, and a seed repeats them."""

import os
from collections import Counter
from itertools import product

import numpy as np
import pytest

from omaha import DECK, cards
from omaha.odds.engine import range_dealer as dealing
from omaha.odds.engine import sampling
from omaha.odds.engine.masks import masks_of
from omaha.odds.engine.random_cards import draw, draw_around
from omaha.odds.engine.range_dealer import Dealer
from omaha.odds.engine.showdowns import Showdowns
from omaha.odds.equity import equity
from omaha.odds.ranges import hand_range
from omaha.odds.spot import read_spot

# The other seats want cards from all but one of the first seat's hands.
RIVALS = [
    "AsAhKsKh, AsAdKsQs, AhAdQhQd, 7c7d6c6d",
    "AsKd9c9d, AhKc9h9s, AdQcJcJd",
    "KsQh2c2d, KhQd3c3d, Ts9c8s8h",
]


@pytest.fixture(params=[dealing.SURVIVAL, 1], ids=["one try", "several tries"])
def tries(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(dealing, "SURVIVAL", request.param)


def assert_even(counts: Counter[tuple[int, ...]], kinds: int) -> None:
    """Pearson's test, at about five standard deviations."""
    mean = counts.total() / kinds
    assert len(counts) == kinds
    assert (
        sum((count - mean) ** 2 / mean for count in counts.values())
        < kinds + 5 * (2 * kinds) ** 0.5
    )


def test_every_order_of_the_cards_left_is_equally_likely() -> None:
    rng = np.random.default_rng(1)
    left, taken = np.split(rng.permutation(52).astype(np.uint8), [7])
    drawn = draw(rng, 3, rng.permuted(np.tile(taken, (50_000, 1)), axis=1).T)
    assert set(drawn.ravel()) == set(left)
    assert_even(Counter(map(tuple, drawn.T.tolist())), 7 * 6 * 5)


def test_small_draws_are_even_and_never_come_again() -> None:
    rng = np.random.default_rng(1)
    left, seen = np.split(rng.permutation(52), [7])
    lots = [draw_around(rng, 3, seen.tolist(), 100) for _ in range(500)]
    assert len({lot.tobytes() for lot in lots}) == len(lots)
    drawn = np.hstack(lots)
    assert set(drawn.ravel()) == set(left)
    assert_even(Counter(map(tuple, drawn.T.tolist())), 7 * 6 * 5)


@pytest.mark.usefixtures("tries")
@pytest.mark.parametrize(
    "most_listed", [0, dealing.MOST_LISTED], ids=["drawn", "listed"]
)
def test_every_deal_to_overlapping_ranges_is_equally_likely(
    most_listed: int, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(dealing, "MOST_LISTED", most_listed)
    live = cards("AsAhAdKsKhQsQh2s2h")
    board = cards("3c4c5c6c7c")
    dead = [card for card in DECK if card not in live + board]
    spot = read_spot(["AA, KK", "AK"], board, dead, hi_lo=False)
    pairs = product(spot.masks(0).tolist(), spot.masks(1).tolist())
    possible = {(first, second) for first, second in pairs if not first & second}
    dealer = Dealer(spot, np.random.default_rng(1), 100_000)
    rows = Showdowns(spot, dealer.order).hole_rows
    counts = Counter[tuple[int, ...]]()
    for batch in dealer.batches(100_000):
        counts.update(zip(*masks_of(batch.cards[rows]).tolist()))
    assert set(counts) == possible
    assert_even(counts, len(possible))


@pytest.mark.usefixtures("tries")
def test_overlapping_ranges_favour_no_seat() -> None:
    deals = [
        hands
        for hands in product(*map(hand_range, RIVALS))
        if len(set(sum(hands, ()))) == 12
    ]
    exact = np.mean([equity(hands, hi_lo=True).shares for hands in deals], axis=0)
    odds = equity(RIVALS, hi_lo=True, seed=1)
    assert (abs(odds.shares - exact) < 4 * np.array(odds.errors)).all() and max(
        odds.errors
    ) < 0.002


@pytest.mark.parametrize(
    ("hands", "board", "dead", "hi_lo"),
    [
        (["AsAhKsKh", "JcTc9d8d", "2c3c4d5d"], "", "7s7h", True),
        (["random", "AsAh2s3h"], "Th7d4c", "5c5d", True),
        (["top 15%", "JcTc9d8d"], "Th7d4c", "", False),
        (["JcTc9d8d7s", "ds"], "Th7d4c2c", "As", False),
        (["JcTc9d8d7s2s", "AA"], "Th7d4c2c3h", "", True),
    ],
)
def test_a_sample_closes_on_the_exact_figures(
    hands: list[str], board: str, dead: str, hi_lo: bool
) -> None:
    exact, sample = (
        equity(hands, board, dead, hi_lo),
        equity(hands, board, dead, hi_lo, trials=300_000, seed=1),
    )
    assert exact.exact and not sample.exact and sample.deals == 300_000
    assert sample.shares == pytest.approx(exact.shares, abs=4 * max(sample.errors))
    assert sample.scoops + sample.low_shares == pytest.approx(
        exact.scoops + exact.low_shares, abs=0.004
    )


@pytest.mark.parametrize(
    ("hands", "board"),
    [(["random"] * 3, ""), (["A, K"] * 6, "Th7d4c2s9s")],
    ids=["single deals", "families"],
)
def test_the_error_is_the_real_spread(hands: list[str], board: str) -> None:
    """Equal ranges have equal shares, so the truth is known."""
    runs = [
        equity(hands, board, hi_lo=True, trials=2000, seed=seed) for seed in range(100)
    ]
    misses = np.array(
        [(np.array(run.shares) - 1 / len(hands)) / run.errors for run in runs]
    )
    assert misses.std() == pytest.approx(1, abs=0.12)
    assert abs(misses.mean(axis=0)).max() < 0.4


def test_one_trial_claims_no_precision() -> None:
    assert equity(["AA", "KK"], trials=1).errors == (0.5, 0.5)


def test_a_seed_repeats_a_sample() -> None:
    first, again, other = (
        equity(["AA", "AK ds", "random"], trials=5000, seed=seed) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_hard_deal_gets_fewer_trials_by_default() -> None:
    assert equity(["AA", "KK"]).deals == 200_000
    assert 10_000 < equity(["top 30%"] * 10, seed=1).deals < 200_000


def test_progress_rises_to_the_end() -> None:
    calls: list[tuple[int, int]] = []
    equity(
        ["AsAhKsKh", "random"],
        trials=2_000_000,
        progress=lambda *call: calls.append(call),
    )
    assert calls == sorted(set(calls))
    assert 50 < len(calls) <= 100
    assert calls[-1] == (2_000_000, 2_000_000)


def test_only_a_long_run_prints(
    capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(sampling, "LONG_RUN", 50_000)
    equity(["AsAhKsKh", "random"], trials=49_999)
    assert capsys.readouterr().err == ""
    equity(["AsAhKsKh", "random"], trials=50_000)
    assert capsys.readouterr().err.endswith("50,000 of 50,000 trials\n")


@pytest.mark.parametrize("trials", [1, 2, 100])
def test_a_sample_that_always_ends_alike_still_claims_an_error(trials):
    odds = equity(["AsAhAdKs", "2c2d2h3c"], "AcKhKd", trials=trials, seed=1)
    assert odds.shares == (1, 0)
    assert not odds.exact
    assert odds.errors[0] > 0.5 / trials - 1e-12
    assert "± 0.00" not in str(odds)


@pytest.mark.parametrize("trials", [1, 100, 5000])
@pytest.mark.parametrize("narrow", ["AAK", "AAKK", "AKQJT9", "AAKKQQ"])
def test_a_narrow_range_of_six_cards_is_dealt_however_few_the_trials(narrow, trials):
    odds = equity([narrow, "99", "88"], trials=trials, hole_cards=6, seed=1)
    assert odds.deals == trials


def test_samples_with_no_seed_differ_even_in_a_forked_process(monkeypatch):
    def sample():
        return equity(["AsAhKsKh"] + ["random"] * 5, trials=1000).shares

    assert sample() != sample()
    before = sampling.unseeded(os.getpid()).bit_generator.state
    parent = os.getpid()
    monkeypatch.setattr(os, "getpid", lambda: parent + 1)
    sample()
    assert sampling.unseeded(parent).bit_generator.state == before

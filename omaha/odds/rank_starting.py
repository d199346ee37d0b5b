"""Regenerate the rankings of starting hands: `python -m omaha.odds.rank_starting`.

Every hand meets the same opponents on the same boards, and skips the deals that need
one of its cards. So neighbours compare fairly, and the work can be shared: a hand
wins a deal if any of its pairs does, and there are only 1,326 pairs. Each pair gets
a row of bits, one for each deal, and a hand's row is its pairs' rows joined by "or".
"""

import sys
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from omaha.odds.engine.masks import PAIRS, cards_of, masks_of, place_of
from omaha.odds.engine.random_cards import draw
from omaha.odds.engine.scoring import of_suit, score
from omaha.odds.engine.tables import (
    LOW,
    PLAIN,
    SUITED,
    Array,
    board_number,
    digits,
    profile,
)
from omaha.odds.starting import (
    CURVES,
    POOL,
    RANKINGS,
    SCALE,
    classes,
    top_percents,
)

DEALS = 2_500_000  # 46% suit any one hand: a standard error under 0.047 points
SIX_HANDED_DEALS = 3_000_000  # about 30% suit any one hand: under 0.06 points
CURVE_HANDS = 20_000
CURVE_DEALS = 400_000
DEALS_AT_ONCE = 1 << 15
HANDS_AT_ONCE = 32


def shuffled(rng: np.random.Generator, cards: int, deals: int) -> Array:
    """The first cards of so many shuffled decks, by card and deal."""
    return draw(rng, cards, np.empty((0, deals), np.uint8))


def bits(answers: Array) -> Array:
    """A yes or no for each deal, packed 64 to a number."""
    spare = -len(answers) % 64
    return np.packbits(np.append(answers, np.zeros(spare, np.bool_))).view(np.uint64)


def how_many(rows: Array) -> Array:
    return np.asarray(np.bitwise_count(rows).sum(axis=1, dtype=np.int32))


@dataclass
class Half:
    """How every pair fares for high, or for low, against the best opponent."""

    beats: Array  # by pair
    equals: Array  # by pair
    twice: Array  # both opponents hold that best hand
    held: Array  # some opponent has a hand, as in low they may not

    def shares(self, pairs: Array, among: Array) -> Array:
        """Each hand's total share of this half, over the deals in `among`."""
        wins = self.wins(pairs)
        ties = np.bitwise_or.reduce(self.equals[pairs]) & ~wins & among
        thirds = how_many(ties & self.twice)
        halves = how_many(ties) - thirds
        return np.asarray(how_many(wins & among) + halves / 2 + thirds / 3)

    def wins(self, pairs: Array) -> Array:
        return np.asarray(np.bitwise_or.reduce(self.beats[pairs]))


def half_against(theirs: Array, boards: Array, *, low: bool) -> Half:
    """Score every pair on the boards, against the opponents' scores."""
    best = theirs.max(axis=0)
    ranks = board_number(digits(boards)).astype(np.intp)
    flushes = [board_number(of_suit(boards, suit)) for suit in range(4)]
    beats = []
    equals = []
    for pair in PAIRS.T:
        scores = profile(LOW if low else PLAIN, digits(pair)).take(ranks)
        first_suit, second_suit = pair % 4
        if first_suit == second_suit and not low:
            flush = profile(SUITED, digits(pair)).take(flushes[first_suit])
            scores = np.maximum(scores, flush)
        beats.append(bits(scores > best))
        equals.append(bits(scores == best))
    twice = bits((theirs == best).sum(axis=0) == 2)
    held = bits(best > 0)
    return Half(np.array(beats), np.array(equals) & held, twice, held)


def totals(holes: Array, dealt: Array, hi_lo: bool) -> Array:
    """For each hand, the pots that it takes and the deals that it can play."""
    size = len(holes)
    boards = dealt[-5:]
    opponents = dealt[:-5].reshape(-1, size, dealt.shape[1]).swapaxes(0, 1)
    high_scores, low_scores = score(opponents, boards, low=True)
    high = half_against(high_scores, boards, low=False)
    low = half_against(low_scores, boards, low=True) if hi_lo else None
    free = np.array([bits((dealt != card).all(axis=0)) for card in range(52)])

    found = []
    for start in range(0, holes.shape[1], HANDS_AT_ONCE):
        some = holes[:, start : start + HANDS_AT_ONCE]
        pairs = np.array([place_of(np.array(two)) for two in combinations(some, 2)])
        playable = np.bitwise_and.reduce(free[some])
        pots = high.shares(pairs, playable)
        if low:
            split = playable & (low.held | low.wins(pairs))
            pots += (low.shares(pairs, split) - high.shares(pairs, split)) / 2
        found.append([pots, how_many(playable)])
    return np.hstack(found)


def equities(holes: Array, dealt: Array, hi_lo: bool) -> Array:
    """Each hand's equity over deals that are the opponents' cards, then the board."""
    found = np.zeros((2, holes.shape[1]), np.float64)
    for start in range(0, dealt.shape[1], DEALS_AT_ONCE):
        found += totals(holes, dealt[:, start : start + DEALS_AT_ONCE], hi_lo)
    pots, deals = found
    return np.asarray(pots / deals)


def against_one(holes: Array, hi_lo: bool, deals: int = DEALS) -> Array:
    """Each hand's equity against one random hand."""
    dealt = shuffled(np.random.default_rng(1), len(holes) + 5, deals)
    return equities(holes, dealt, hi_lo)


def against_two(holes: Array, hi_lo: bool, deals: int = SIX_HANDED_DEALS) -> Array:
    """Each hand's equity against two hands from the top `POOL` percent."""
    rng = np.random.default_rng(1)
    kept: list[Array] = []
    while sum(some.shape[1] for some in kept) < deals:
        dealt = shuffled(rng, 13, DEALS_AT_ONCE)
        first = top_percents(masks_of(dealt[0:4]), hi_lo) <= POOL
        second = top_percents(masks_of(dealt[4:8]), hi_lo) <= POOL
        kept.append(dealt[:, first & second])
    return equities(holes, np.hstack(kept)[:, :deals], hi_lo)


def curve(size: int, hi_lo: bool) -> Array:
    """The equities that cut the hands of this size into a thousand equal parts."""
    holes = np.sort(shuffled(np.random.default_rng(size), size, CURVE_HANDS), axis=0)
    shares = against_one(holes, hi_lo, CURVE_DEALS)
    return np.quantile(shares, np.arange(1, 1000) / 1000)


def stored(shares: list[Array] | list[list[Array]]) -> Array:
    return np.asarray(np.rint(np.array(shares) * SCALE), "<u2")


def main() -> None:
    holes = cards_of(classes().masks, 4)
    games = [False, True]
    print("1 of 3: against one hand", file=sys.stderr)
    heads_up = [against_one(holes, hi_lo) for hi_lo in games]
    np.save(RANKINGS, stored([heads_up]))  # the next step draws its opponents from it
    print("2 of 3: against two hands", file=sys.stderr)
    six_handed = [against_two(holes, hi_lo) for hi_lo in games]
    np.save(RANKINGS, stored([heads_up, six_handed]))
    print("3 of 3: five and six cards", file=sys.stderr)
    curves = [[curve(size, hi_lo) for hi_lo in games] for size in (5, 6)]
    np.save(CURVES, stored(curves))


if __name__ == "__main__":
    main()

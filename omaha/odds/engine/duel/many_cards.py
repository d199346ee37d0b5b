"""The terms for opponents that hold three given cards of ours, or all four.

Triples are too many for a table by level. But beside a triple there is only one more
card, and cards come in few kinds. So compare each kind of ours with each of theirs.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from omaha.odds.engine.duel.hands import TRIPLE_COUNT, Hands
from omaha.odds.engine.duel.rivers import Rivers, Scored
from omaha.odds.engine.duel.terms import Term, has_low
from omaha.odds.engine.masks import PAIRS, every_hand, mask_of, masks_of, place_of
from omaha.odds.engine.tables import TWO_OF, Array

# So few stay in the processor's cache, and a float of 32 bits can count their deals.
TRIPLES_AT_ONCE = 1024

# The limits that a hand's equal is within, with one half of the pot and with two.
LEVEL_WITH_ITSELF = {
    1: np.array([0, 1, 1], np.int32),
    2: np.array([0, 0, 0, 0, 1, 1, 0, 1, 1], np.int32),
}


class Kinds:
    """The unseen cards, in kinds whose cards play alike on these rivers."""

    def __init__(self, rivers: Rivers, stub: list[int]) -> None:
        by_traits = defaultdict(list)
        for card in stub:
            is_of_suit = card & 3 == rivers.flush_suit
            by_traits[card >> 2, is_of_suit, card in rivers.cards].append(card)
        kinds = list(by_traits.values())
        self.masks = np.array([mask_of(kind) for kind in kinds], np.uint64)
        self.is_river = np.array([kind[0] in rivers.cards for kind in kinds], np.bool_)

        lower, higher = PAIRS
        by_two_cards = np.zeros((len(rivers.pair_levels), 52, 52), np.uint8)
        by_two_cards[:, lower, higher] = rivers.pair_levels
        by_two_cards[:, higher, lower] = rivers.pair_levels
        # A card cannot pair with itself, so try it with two cards of each kind.
        with_first = by_two_cards.take([kind[0] for kind in kinds], axis=2)
        with_last = by_two_cards.take([kind[-1] for kind in kinds], axis=2)
        self.levels = np.maximum(with_first, with_last)  # by half, card and kind

    def among(self, fourths: Array) -> tuple[Array, Array]:
        """The kinds that are in any of these masks, and the cards by kind and mask."""
        (used,) = (self.masks & np.bitwise_or.reduce(fourths)).nonzero()
        return used, np.bitwise_count(self.masks[used, None] & fourths)


@cache
def _every_triple() -> Array:
    return every_hand(3)


class Triples:
    """Some of the triples that both ranges use."""

    def __init__(self, numbers: Array, hands: Hands) -> None:
        self.numbers = numbers
        self.hands = hands
        cards = _every_triple().take(numbers, axis=1)
        self.masks = masks_of(cards)
        self.cards = cards.astype(np.intp)
        self.pairs = place_of(self.cards[TWO_OF[3]])
        our_fourths, their_fourths = hands.fourths
        self.our_fourths = our_fourths.take(numbers)
        self.their_fourths = their_fourths.take(numbers)

    @cached_property
    def members(self) -> tuple[Array, Array, Array]:
        """Our hands that hold one of these, its place here, and their fourth card."""
        places: Array = np.full(TRIPLE_COUNT, -1, np.int16)
        places[self.numbers] = np.arange(len(self.numbers), dtype=np.int16)
        found = np.asarray(places.take(self.hands.triples))
        lacking, hands = np.nonzero((found >= 0) & self.hands.is_ours)
        fourths = masks_of(self.hands.cards[lacking, hands][None])
        return hands, found[lacking, hands], fourths

    def levels(self, rivers: Rivers, kinds: Kinds) -> Array:
        """The levels that they make with a fourth card, by half, kind and triple."""
        alone = rivers.pair_levels.take(self.pairs, axis=1).max(axis=1)
        with_fourth = kinds.levels.take(self.cards, axis=1).max(axis=1)
        by_kind = np.ascontiguousarray(with_fourth.swapaxes(1, 2))
        return np.asarray(np.maximum(by_kind, alone[:, None]))


def shared_triples(hands: Hands) -> list[Triples]:
    """They are sorted by use, so that those with few kinds of fourth are together."""
    ours, theirs = map(np.bitwise_count, hands.fourths)
    use = np.minimum(ours, theirs)
    (shared,) = use.nonzero()
    shared = shared.take(use.take(shared).argsort(stable=True))
    starts = range(0, len(shared), TRIPLES_AT_ONCE)
    return [Triples(shared[at : at + TRIPLES_AT_ONCE], hands) for at in starts]


def many_card_terms(
    scored: Scored, shared: list[Triples], stub: list[int]
) -> Iterator[Term]:
    """The term for three cards, some triples at a time. Then the term for four."""
    if not shared:
        return
    kinds = Kinds(scored.rivers, stub)
    for triples in shared:
        yield _three_card_term(scored.rivers, kinds, triples)
    yield _four_card_term(scored)


def _three_card_term(rivers: Rivers, kinds: Kinds, triples: Triples) -> Term:
    """A group is the hands that hold one triple, and one kind of fourth card."""
    our_kinds, sizes = kinds.among(triples.our_fourths)
    their_kinds, opponents = kinds.among(triples.their_fourths)
    levels = triples.levels(rivers, kinds)
    our_levels = levels.take(our_kinds, axis=1)
    their_levels = levels.take(their_kinds, axis=1)

    # Both hands hold the triple's river cards, and either's fourth may be one too.
    held = np.bitwise_count(triples.masks & mask_of(rivers.cards)).astype(np.int16)
    rivers_left = len(rivers.cards) - 2 * held - kinds.is_river[our_kinds, None]
    their_rivers = np.flatnonzero(kinds.is_river[their_kinds])
    within = np.empty((3 ** len(levels), *sizes.shape), np.int16)
    for deals, met in zip(within, _within_limits(opponents, our_levels, their_levels)):
        np.multiply(met.sum(axis=0, dtype=np.uint8), rivers_left, out=deals)
        for kind in their_rivers:
            deals -= met[kind]

    def members() -> tuple[Array, Array]:
        hands, places, fourths = triples.members
        rows = ((kinds.masks[our_kinds, None] & fourths) != 0).argmax(axis=0)
        return hands, rows * sizes.shape[1] + places

    return Term(
        sign=-1,
        sizes=sizes.ravel(),
        within=within.reshape(-1, sizes.size),
        has_low=has_low(our_levels.reshape(-1, sizes.size)),
        members=members,
    )


def _within_limits(opponents: Array, ours: Array, theirs: Array) -> Iterator[Array]:
    """For each limit, the opponents within it: by their kind, our kind and triple."""
    theirs = theirs[:, :, None]
    opponents = opponents[:, None]
    by_high = [
        opponents * (theirs[0] < ours[0]).view(np.uint8),
        opponents * (theirs[0] <= ours[0]).view(np.uint8),
        opponents,
    ]
    if len(ours) == 2:
        for by_low in theirs[1] < ours[1], theirs[1] <= ours[1]:
            for within_high in by_high:
                yield within_high * by_low.view(np.uint8)
    yield from by_high


def _four_card_term(scored: Scored) -> Term:
    """Such a hand is level with itself. Only its river cards and its low can matter.

    So there are ten groups: a hand holds 0 to 4 of the rivers, and has a low or not.
    """
    hands = scored.hands.in_both
    halves = len(scored.levels)
    lows = (scored.levels[-1] > 0).view(np.uint8)
    groups = (2 * scored.held + lows).take(hands)
    held, with_a_low = np.divmod(np.arange(10, dtype=np.int32), 2)
    rivers_left = len(scored.rivers.cards) - 2 * held
    return Term(
        sign=1,
        sizes=np.bincount(groups, minlength=10),
        within=np.outer(LEVEL_WITH_ITSELF[halves], rivers_left),
        has_low=with_a_low if halves == 2 else None,
        members=lambda: (hands, groups),
    )

"""The hands of two ranges, and the pairs and triples of cards that they hold.

A pair or a triple goes by its number, which is its `place_of`. Here that is worked out
in 16 bits, since there may be over a million of them.
"""

from functools import cached_property
from itertools import combinations
from math import comb

import numpy as np

from omaha.odds.engine.duel.distinct import run_edges
from omaha.odds.engine.masks import ONE, SETS_BELOW, cards_of
from omaha.odds.engine.tables import TWO_OF, Array

TRIPLE_COUNT = comb(52, 3)
TRIPLES_BELOW = SETS_BELOW[2].astype(np.uint16)  # by card


class Hands:
    """The hands that are in either range, as sorted masks. Each is here only once."""

    def __init__(self, masks: Array, is_ours: Array, is_theirs: Array) -> None:
        self.masks = masks
        self.is_ours = is_ours
        self.is_theirs = is_theirs

    def at(self, places: Array) -> Hands:
        """Only these of the hands."""
        is_ours = self.is_ours.take(places)
        is_theirs = self.is_theirs.take(places)
        return Hands(self.masks.take(places), is_ours, is_theirs)

    @cached_property
    def in_both(self) -> Array:
        """The places of the hands that are in both ranges."""
        return np.flatnonzero(self.is_ours & self.is_theirs)

    @cached_property
    def cards(self) -> Array:
        return cards_of(self.masks, 4)

    @cached_property
    def _pairs_below(self) -> Array:
        """For each of the `cards`, how many pairs lie wholly below it."""
        return np.asarray(self.cards * (self.cards - np.uint16(1)) >> 1)

    @cached_property
    def pairs(self) -> Array:
        """Each hand's six pairs, by pair and hand."""
        lower, higher = TWO_OF[4]
        return np.asarray(self.cards[lower] + self._pairs_below[higher])

    @cached_property
    def triples(self) -> Array:
        """Each hand's four triples. The first lacks its first card, and so on."""
        cards = self.cards
        triples_below = {top: TRIPLES_BELOW.take(cards[top]) for top in (2, 3)}
        triples = np.empty(cards.shape, np.uint16)
        for row, (low, middle, top) in zip(triples[::-1], combinations(range(4), 3)):
            row[:] = cards[low] + self._pairs_below[middle] + triples_below[top]
        return triples

    @cached_property
    def fourths(self) -> tuple[Array, Array]:
        """By triple, a mask of the cards that make it a hand of ours, and of theirs."""
        owners = self.is_ours.view(np.uint8) + 2 * self.is_theirs.view(np.uint8)
        by_owner = np.zeros((4, TRIPLE_COUNT), np.uint64)
        row_starts = owners * np.intp(TRIPLE_COUNT)
        for triples, lacking in zip(self.triples, self.cards):
            np.add.at(by_owner.ravel(), row_starts + triples, ONE << lacking)
        _, only_ours, only_theirs, in_both = by_owner
        return only_ours | in_both, only_theirs | in_both


def merged(ours: Array, theirs: Array) -> Hands:
    """Two ranges' masks as one list, so that a hand of both is worked on once."""
    masks = np.concatenate([ours, theirs])
    order = masks.argsort(stable=True)  # of two equal hands, ours comes first
    masks = masks.take(order)
    came_from_theirs = order >= len(ours)

    edges = run_edges(masks)
    firsts = edges[:-1]
    lasts = edges[1:] - 1
    is_ours = ~came_from_theirs.take(firsts)
    is_theirs = came_from_theirs.take(lasts)
    return Hands(masks.take(firsts), is_ours, is_theirs)

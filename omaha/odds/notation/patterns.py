"""Patterns, and which hands fit them.

A pattern is a row of slots. A hand fits if it has a different card for each slot.
Hands are arrays of masks, so every step here tests many hands at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.masks import ONE, RANK_MASKS, SUIT_MASKS, mask_of
from omaha.odds.engine.tables import Array
from omaha.odds.notation.tidying import Tidying, ranks_kept, suits_kept, tidy_hands
from omaha.rules.deck import DECK

ALL_CARDS = mask_of(DECK)
RANK_VARIABLES = "RONP"
SUIT_VARIABLES = "wxyz"
FEW_PATTERNS = 4  # so few are quicker to count than to look up

# For each card, the mask of the cards that share its rank, and its suit.
SAME_RANK = np.repeat(np.array(RANK_MASKS, np.uint64), 4)
SAME_SUIT = np.tile(np.array(SUIT_MASKS, np.uint64), 13)


class Slot(NamedTuple):
    """A place for one card: a mask of the cards that may fill it, and its variables."""

    cards: int
    variables: str = ""


class Need(NamedTuple):
    """A hand must hold at `least` so many of these `cards`."""

    cards: int
    least: int

    def is_met(self, hands: Array) -> Array:
        return np.asarray(np.bitwise_count(hands & np.uint64(self.cards)) >= self.least)


type Pattern = tuple[Slot, ...]
type Bindings = dict[str, Array]  # for a variable, the cards of its rank or suit


def fits_any(hands: Array, patterns: Sequence[Pattern]) -> Array:
    """Which hands fit at least one of the patterns."""
    is_quick = len(patterns) <= FEW_PATTERNS and all(map(counts_decide, patterns))
    tidy = None if is_quick else tidying_for(tuple(patterns))
    if tidy is None or not len(hands):
        return tried_in_turn(hands, patterns)
    # Only ranks matter, or only suits, so there are few hands that really differ.
    size = int(hands[0]).bit_count()
    answers = tidy_answers(tuple(patterns), tidy, size)
    places = np.searchsorted(tidy_hands(tidy, size), tidy(hands))
    return answers.take(places)


def tried_in_turn(hands: Array, patterns: Sequence[Pattern]) -> Array:
    found = np.zeros(len(hands), np.bool_)
    for pattern in patterns:
        likely = ~found
        for need in needs_of(pattern):
            likely &= need.is_met(hands)
        if not counts_decide(pattern):
            likely[likely] = can_fill(hands[likely], pattern, {})
        found |= likely
    return found


@lru_cache(maxsize=4096)
def needs_of(pattern: Pattern) -> tuple[Need, ...]:
    """For each slot's cards, how many slots can only be filled from among them."""
    needs = []
    named = 0  # the cards that a hand must hold all of, which make one need
    for cards in dict.fromkeys(slot.cards for slot in pattern):
        within = [slot for slot in pattern if slot.cards & ~cards == 0]
        if len(within) == cards.bit_count():
            named |= cards
        else:
            needs.append(Need(cards, len(within)))
    if named:
        needs.append(Need(named, named.bit_count()))
    return tuple(needs)


@lru_cache(maxsize=4096)
def counts_decide(pattern: Pattern) -> bool:
    """Whether every hand that meets the needs fits, as it does for AA or AsK.

    With `A*s` it may not: the ace of spades meets both needs, but fills one slot.
    """
    if any(slot.variables for slot in pattern):
        return False
    pairs = combinations([slot.cards for slot in pattern], 2)
    return all(one & other in (0, one, other) for one, other in pairs)


def can_fill(hands: Array, slots: Pattern, bound: Bindings) -> Array:
    """Try each choice for the first slot, and see whether the rest can be filled."""
    choices = choices_for(slots[0], hands, bound)
    if len(slots) == 1:
        return np.asarray(choices != 0)
    found = np.zeros(len(hands), np.bool_)
    trying = np.flatnonzero(choices)
    while len(trying):
        left = choices.take(trying)
        card = left & ~(left - ONE)  # the lowest
        choices[trying] = left ^ card
        now = {name: cards.take(trying) for name, cards in bound.items()}
        now |= bindings(slots[0], card)
        filled = can_fill(hands.take(trying) ^ card, slots[1:], now)
        found[trying] = filled
        trying = trying[~filled & (left != card)]
    return found


def choices_for(slot: Slot, hands: Array, bound: Bindings) -> Array:
    """The cards of each hand that may fill the slot, given the variables so far."""
    choices = hands & np.uint64(slot.cards)
    for variable in slot.variables:
        for name, cards in bound.items():
            if name == variable:
                choices &= cards
            elif (name in RANK_VARIABLES) == (variable in RANK_VARIABLES):
                choices &= ~cards
    return choices


def bindings(slot: Slot, card: Array) -> Bindings:
    """What the slot's variables stand for, once this card fills it."""
    number = np.bitwise_count(card - ONE)
    return {
        name: (SAME_RANK if name in RANK_VARIABLES else SAME_SUIT).take(number)
        for name in slot.variables
    }


@lru_cache(maxsize=256)
def tidying_for(patterns: tuple[Pattern, ...]) -> Tidying | None:
    """A way to tidy hands that these patterns would not notice, if there is one."""
    slots = {slot for pattern in patterns for slot in pattern}
    if all(speaks_only_of(slot, RANK_MASKS, RANK_VARIABLES) for slot in slots):
        return ranks_kept
    if all(speaks_only_of(slot, SUIT_MASKS, SUIT_VARIABLES) for slot in slots):
        return suits_kept
    return None


def speaks_only_of(slot: Slot, groups: Sequence[int], variables: str) -> bool:
    has_whole_groups = all(slot.cards & group in (0, group) for group in groups)
    return has_whole_groups and set(slot.variables) <= set(variables)


@lru_cache(maxsize=256)
def tidy_answers(patterns: tuple[Pattern, ...], tidy: Tidying, size: int) -> Array:
    return tried_in_turn(tidy_hands(tidy, size), patterns)

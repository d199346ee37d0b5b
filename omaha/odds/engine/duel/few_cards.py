"""The terms for opponents that hold none, one or two given cards of ours.

Those cards are a *subset*. The hands are sorted into groups, by subset and then by
level. The opponents that hold a subset and are below a level then lie together, so a
running total counts them.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.duel.distinct import renumbered, run_edges
from omaha.odds.engine.duel.hands import Hands
from omaha.odds.engine.duel.rivers import Scored
from omaha.odds.engine.duel.terms import Term, has_low
from omaha.odds.engine.masks import PAIRS
from omaha.odds.engine.tables import Array

# Subsets are numbered: first the pairs, then the single cards, and last the empty one.
FIRST_CARD = PAIRS.shape[1]
EMPTY = FIRST_CARD + 52
SIGNS = np.ones(EMPTY + 1, np.int8)
SIGNS[FIRST_CARD:EMPTY] = -1


class Classes:
    """The hands, sorted by all that matters: their levels, then their river cards."""

    def __init__(self, scored: Scored) -> None:
        traits = [*scored.levels, scored.held]
        shape = [int(trait.max()) + 1 for trait in traits]
        codes = np.zeros(len(scored.held), np.uint16)  # a digit for each trait
        for trait, kinds in zip(traits, shape):
            codes = codes * kinds + trait
        distinct, self.of_hand = renumbered(codes)
        decoded = np.array(np.unravel_index(distinct, shape), np.uint8)
        self.count = len(distinct)
        self.levels = decoded[:-1]  # by half of the pot and class
        self.held = decoded[-1]


class Groups(NamedTuple):
    """Each is the hands of one class that hold one subset. They sort by subset."""

    subsets: Array
    classes: Array
    ours: Array  # how many of them are in our range
    theirs: Array

    @property
    def are_of_no_cards(self) -> bool:
        return bool(self.subsets.item(0) == EMPTY)


class Ours(NamedTuple):
    """The groups that have a hand of ours. They are a term's groups."""

    places: Array  # among all the groups
    subsets: Array
    classes: Array
    levels: Array  # by half of the pot and group


def few_card_terms(scored: Scored) -> Iterator[Term]:
    """The terms for one and for two cards, as one. Then the term for none."""
    rivers = len(scored.rivers.cards)
    classes = Classes(scored)
    for groups in _groups(scored.hands, classes):
        ours = _ours(groups, classes)
        yield Term(
            sign=SIGNS.take(ours.subsets),
            sizes=groups.ours.take(ours.places),
            within=_deals_within(rivers, classes, groups, ours),
            has_low=has_low(ours.levels),
            members=partial(_members, scored.hands, classes, groups, ours),
        )


# Sorting the hands into groups


def _groups(hands: Hands, classes: Classes) -> tuple[Groups, Groups]:
    """The groups for pairs and single cards, and those for the empty subset.

    Only the pairs need a pass over the hands. The others follow from them.
    """
    width = np.intp(classes.count)
    owners = _two_in_one(hands.is_ours, hands.is_theirs, np.uint32)
    by_pair = np.zeros((FIRST_CARD, width), np.uint32)  # and by class
    for pairs in hands.pairs:
        np.add.at(by_pair.ravel(), pairs * width + classes.of_hand, owners)
    pairs, columns, sizes = _filled(by_pair)
    of_pairs = Groups(pairs, columns, *_both_of(sizes))

    by_card = np.zeros((52, width), np.uint32)
    for row_starts in PAIRS * width:
        np.add.at(by_card.ravel(), row_starts.take(pairs) + columns, sizes)
    by_card //= 3  # a card is in three of its hand's pairs
    cards, columns, sizes = _filled(by_card)
    of_cards = Groups(FIRST_CARD + cards, columns, *_both_of(sizes))

    ours, theirs = np.sum(_both_of(by_card), axis=1, dtype=np.int32) // 4
    columns = np.arange(width, dtype=np.intp)
    of_none = Groups(np.full_like(columns, EMPTY), columns, ours, theirs)
    return Groups(*map(np.concatenate, zip(of_pairs, of_cards))), of_none


def _filled(table: Array) -> tuple[Array, Array, Array]:
    """The row, the column and the value of each cell that is not 0."""
    (cells,) = (table.ravel() > 0).nonzero()
    rows = cells // table.shape[1]
    columns = cells - rows * table.shape[1]
    return rows, columns, table.take(cells)


def _ours(groups: Groups, classes: Classes) -> Ours:
    (places,) = (groups.ours > 0).nonzero()
    our_classes = groups.classes.take(places)
    levels = classes.levels.take(our_classes, axis=1)
    return Ours(places, groups.subsets.take(places), our_classes, levels)


def _members(
    hands: Hands, classes: Classes, groups: Groups, ours: Ours
) -> tuple[Array, Array]:
    """Each hand of ours once for each of its subsets, and that group among `ours`."""
    (places,) = hands.is_ours.nonzero()
    if groups.are_of_no_cards:
        subsets: Array = np.full((1, len(places)), EMPTY, np.uint16)
    else:
        cards = hands.cards.take(places, axis=1) + np.uint16(FIRST_CARD)
        subsets = np.concatenate([hands.pairs.take(places, axis=1), cards])

    group_at = np.zeros((EMPTY + 1, classes.count), np.int32)
    group_at[ours.subsets, ours.classes] = np.arange(len(ours.places), dtype=np.int32)
    row_starts = subsets * np.intp(classes.count)
    found = group_at.take(row_starts + classes.of_hand.take(places))
    return np.tile(places, len(found)), found.ravel()


# Counting the opponents of each group


def _deals_within(rivers: int, classes: Classes, groups: Groups, ours: Ours) -> Array:
    """By limit, the deals of one hand from each of `ours`.

    A limit of the low picks a row of the totals, and one of the high a place in it.
    """
    totals = _running_totals(classes, groups)
    any_low = len(totals) - 1
    rows: list[Array | int] = [any_low]
    if len(ours.levels) == 2:
        lows = ours.levels[1]
        rows = [lows, lows + 1, any_low]
    places = _places_of_limits(classes, groups, ours)

    held = classes.held.take(ours.classes)
    rivers_left = rivers - held.astype(np.int32)
    within = np.empty((len(rows), 3, len(ours.places)), np.int32)
    for deals, row in zip(within, rows):
        found = totals.take(places + row * np.intp(totals.shape[1]))
        opponents, their_rivers = _both_of(found[1:] - found[0])
        np.subtract(opponents * rivers_left, their_rivers, out=deals)
    return within.reshape(-1, len(ours.places))


def _running_totals(classes: Classes, groups: Groups) -> Array:
    """The opponents in so many groups, and their river cards, as two in one.

    Row `n` has those whose low is below level `n`, and the last row has them all.
    A total may wrap round. The difference of two is right all the same.
    """
    # Under 65,536 hands hold any one card, so half of 32 bits can count those.
    dtype = np.uint64 if groups.are_of_no_cards else np.uint32
    their_rivers = groups.theirs * classes.held.take(groups.classes)
    counts = _two_in_one(groups.theirs, their_rivers, dtype)
    lows = np.zeros(len(counts), np.uint8)
    if len(classes.levels) == 2:
        lows = classes.levels[1].take(groups.classes)
    totals = np.zeros((int(lows.max()) + 2, len(counts) + 1), dtype)
    for level in range(1, len(totals)):
        np.cumsum(counts * (lows < level), dtype=dtype, out=totals[level, 1:])
    return totals


def _places_of_limits(classes: Classes, groups: Groups, ours: Ours) -> Array:
    """Where the groups with the same subset begin, and reach each limit of the high."""
    highs = classes.levels[0].take(groups.classes)
    begins, ends = _runs(groups.subsets)
    below, up_to = _runs(groups.subsets * 256 + highs)  # a level is a byte
    return np.array([each.take(ours.places) for each in (begins, below, up_to, ends)])


def _runs(keys: Array) -> tuple[Array, Array]:
    """For each of these sorted keys, where its run of equal keys begins and ends."""
    edges = run_edges(keys)
    begins = edges[:-1]
    ends = edges[1:]
    lengths = ends - begins
    return begins.repeat(lengths), ends.repeat(lengths)


# Two counts in one number, so that one pass adds up both


def _two_in_one(lower: Array, upper: Array, dtype: type[np.integer]) -> Array:
    bits_each = 4 * np.dtype(dtype).itemsize
    return np.asarray(lower.astype(dtype) + (upper.astype(dtype) << bits_each))


def _both_of(numbers: Array) -> tuple[Array, Array]:
    bits_each = 4 * numbers.itemsize
    lower = numbers & ((1 << bits_each) - 1)
    upper = numbers >> bits_each
    return lower.astype(np.int32), upper.astype(np.int32)

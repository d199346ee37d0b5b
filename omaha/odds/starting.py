"""Starting hands, ranked by their equity before the flop."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.masks import (
    SUIT_MASKS,
    cards_of,
    hands_of,
    one_mask,
    place_of,
    subsets,
)
from omaha.odds.engine.tables import Array
from omaha.rules.checks import wrong_count
from omaha.rules.deck import DECK, Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.hand_names import spaced
from omaha.rules.reading import cards

# `python -m omaha.odds.rank_starting` writes both files.
RANKINGS = Path(__file__).with_name("starting.npy")  # by ranking, game and class
CURVES = Path(__file__).with_name("starting_curves.npy")  # by size, game and part
SCALE = 50_000  # the files hold each equity as a whole number out of this
POOL = 75  # in the six-handed ranking, opponents play this percentage of hands


@dataclass(frozen=True, repr=False)
class StartingHand(Drawn):
    """A class of hands that differ only by a swap of suits.

    `cards` is one of its `combinations` hands. `place` runs from 1 to 16,432, and
    `top_percent` is the percentage of all hands that are in this class or a better
    one. `equity` is its share of the pot against one random hand or, in the
    `six_handed` ranking, against two hands that are worth playing. It is sampled, to
    a standard error of under 0.06 points.
    """

    cards: Cards
    combinations: int
    equity: float
    place: int
    top_percent: float
    six_handed: bool = False

    @property
    def standing(self) -> str:
        """Its place and its equity, in words."""
        against = "two good hands" if self.six_handed else "a random hand"
        return (
            f"number {self.place:,}, in the top {percent_text(self.top_percent)}, "
            f"with {self.equity:.1%} against {against}"
        )

    def __str__(self) -> str:
        return f"{spaced(self.cards)}: {self.standing}"


def percent_text(percent: float) -> str:
    """A percentage with enough digits that a small one never reads as nothing."""
    if percent >= 1:
        return f"{percent:.1f}%"
    return f"{np.format_float_positional(percent, 2, fractional=False, trim='-')}%"


class Classes(NamedTuple):
    masks: Array  # the usual hand of each class
    of_hands: Array  # the class of each of the 270,725 hands
    sizes: Array


class Ranking(NamedTuple):
    """An entry for each class."""

    equities: Array
    places: Array
    top_percents: Array


def usual_suits(hands: Array) -> Array:
    """The same hands with their suits swapped: the best suit is spades, and so on."""
    clubs = np.uint64(SUIT_MASKS[0])
    as_clubs = [hands >> np.uint64(suit) & clubs for suit in range(4)]
    usual = np.zeros_like(hands)
    for suit, ranks in enumerate(np.sort(as_clubs, axis=0)):
        usual |= ranks << np.uint64(suit)
    return usual


@cache
def classes() -> Classes:
    """Four-card hands, in classes that differ only by a swap of suits."""
    (hands,) = subsets(DECK, 4)
    usual = usual_suits(hands)
    masks = hands[usual == hands]
    of_hands = np.searchsorted(masks, usual)
    return Classes(masks, of_hands, sizes=np.bincount(of_hands))


def ranked(equities: Array, sizes: Array) -> Ranking:
    """Line the classes up by equity, and count the hands from the top down."""
    best_first = np.argsort(-equities, kind="stable")
    places = np.argsort(best_first)
    hands_so_far = sizes[best_first].cumsum()
    percents = 100.0 * hands_so_far[places] / sizes.sum()
    return Ranking(equities, places + 1, percents)


@cache
def ranking(hi_lo: bool, six_handed: bool) -> Ranking:
    equities = np.load(RANKINGS)[int(six_handed), int(hi_lo)] / SCALE
    return ranked(equities, classes().sizes)


def class_of(hands: Array) -> Array:
    return classes().of_hands.take(place_of(cards_of(hands, 4)))


def top_percents(hands: Array, hi_lo: bool, six_handed: bool = False) -> Array:
    """For four-card hands as masks, the smallest top percentage that holds each."""
    return ranking(bool(hi_lo), bool(six_handed)).top_percents.take(class_of(hands))


def starting_hands(
    hi_lo: bool = False, *, six_handed: bool = False
) -> tuple[StartingHand, ...]:
    """All 16,432 classes of four-card hands, best first.

    They are ranked by their equity against one random hand, or with `six_handed`
    against two hands from the top 75% of that ranking. The equities are sampled, so
    close neighbours may be in either order.

    >>> starting_hands()[-1].cards
    (2s, 2h, 2d, 2c)
    """
    masks, _, sizes = classes()
    equities, places, percents = ranking(bool(hi_lo), bool(six_handed))
    columns = [column.tolist() for column in (sizes, equities, places, percents)]
    found = [
        StartingHand(hand, size, equity, place, percent, bool(six_handed))
        for hand, size, equity, place, percent in zip(hands_of(masks, 4), *columns)
    ]
    return tuple(sorted(found, key=lambda hand: hand.place))


def starting_rank(
    hole: CardsLike, hi_lo: bool = False, *, six_handed: bool = False
) -> StartingHand:
    """Where a four-card hand stands among `starting_hands`.

    >>> starting_rank("AsAhTsTh").place
    1
    """
    hand = cards(hole)
    if len(hand) != 4:
        raise wrong_count("Only hands of 4 cards are ranked", hand)
    (at,) = class_of(one_mask(hand))
    table = ranking(bool(hi_lo), bool(six_handed))
    return StartingHand(
        cards=hand,
        combinations=int(classes().sizes[at]),
        equity=float(table.equities[at]),
        place=int(table.places[at]),
        top_percent=float(table.top_percents[at]),
        six_handed=bool(six_handed),
    )


def estimated_top_percent(equity: float, hole_cards: int, hi_lo: bool) -> float:
    """About where an equity against a random hand stands among five or six cards.

    There are too many such hands to list, so this compares it with a sample of them.
    """
    curve = np.load(CURVES)[hole_cards - 5, int(hi_lo)] / SCALE
    better = int(np.count_nonzero(curve > equity))
    return 100 * (better + 1) / (len(curve) + 1)

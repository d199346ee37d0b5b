"""Deal random cards for many deals at once.

A card is drawn as its place among the cards that are then left. Putting the earlier
cards back, the last one first, moves that place up until it is a place in the deck.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import perm

import numpy as np

from omaha.odds.engine.masks import stub_of
from omaha.odds.engine.tables import Array

CARDS_A_NUMBER = 5  # one random number of 32 bits can choose so many
FEW_DEALS = 256
LOTS = 16  # of a few deals each, which cost little more to draw than one


@cache
def _radices(left: int, cards: int) -> tuple[Array, Array]:
    """The place value and the base of each digit of a number that chooses cards."""
    values = [perm(left - place, cards - place) for place in range(cards + 1)]
    bases = range(left, left - cards, -1)
    return np.array(values, np.uint32)[:, None], np.array(bases, np.uint8)[:, None]


def _put_back(places: Array, earlier: Array | int) -> None:
    places += (places >= earlier).view(np.uint8)


def _places(rng: np.random.Generator, cards: int, left: int, deals: int) -> Array:
    """Different places among so many cards, by card and deal."""
    places = np.empty((cards, deals), np.uint8)
    for start in range(0, cards, CARDS_A_NUMBER):
        some = places[start : start + CARDS_A_NUMBER]
        values, bases = _radices(left - start, len(some))
        numbers = rng.integers(values.item(0), size=deals, dtype=np.uint32)
        quotients = (numbers // values).astype(np.uint8)  # a digit needs only a byte
        np.subtract(quotients[1:], quotients[:-1] * bases, out=some)
    for card in reversed(range(cards - 1)):
        _put_back(places[card + 1 :], places[card])
    return places


@lru_cache(maxsize=32)
def _unused_lots(
    rng: np.random.Generator, cards: int, left: int, deals: int
) -> list[Array]:
    return []


def _few_places(rng: np.random.Generator, cards: int, left: int, deals: int) -> Array:
    """The same, drawn along with those for the next calls. Each lot is used once."""
    lots = _unused_lots(rng, cards, left, deals)
    while True:
        try:
            return lots.pop()
        except IndexError:
            places = _places(rng, cards, left, LOTS * deals)
            lots.extend(places.reshape(cards, LOTS, deals).swapaxes(0, 1))


def draw_around(
    rng: np.random.Generator, cards: int, seen: Sequence[int], deals: int
) -> Array:
    """So many cards for each deal, by card and deal, none of them `seen`."""
    left = 52 - len(seen)
    if deals <= FEW_DEALS:
        return stub_of(seen).take(_few_places(rng, cards, left, deals))
    drawn = _places(rng, cards, left, deals)
    for card in sorted(seen):
        _put_back(drawn, int(card))
    return drawn


def draw(rng: np.random.Generator, cards: int, taken: Array, tries: int = 1) -> Array:
    """The same where each deal has its own `taken` cards, and gets so many tries."""
    drawn = _places(rng, cards, 52 - len(taken), taken.shape[1] * tries)
    for card in reversed(range(len(taken))):
        is_lower = (taken[:card] < taken[card]).view(np.uint8)
        place = taken[card] - is_lower.sum(axis=0, dtype=np.uint8)
        _put_back(drawn, place.repeat(tries) if tries > 1 else place)
    return drawn

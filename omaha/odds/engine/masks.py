"""Sets of cards as 52-bit masks, in which bit n stands for card n.

`every_hand` lists the hands of one size in the order of their masks, and `place_of`
finds a hand in that list without a search.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb

import numpy as np

from omaha.odds.engine.tables import Array
from omaha.rules.deck import DECK, Cards

WHOLE_DECK = bytes(DECK)
ONE = np.uint64(1)
RANK_MASKS = [0b1111 << 4 * rank for rank in range(13)]
SUIT_MASKS = [0x1111111111111 << suit for suit in range(4)]

# How many sets of 1 to 6 cards lie wholly below each card.
SETS_BELOW = np.array(
    [[comb(card, size) for card in DECK] for size in range(1, 7)], np.int32
)


def mask_of(cards: Iterable[int]) -> int:
    return sum([1 << card for card in cards])


def one_mask(cards: Iterable[int]) -> Array:
    """The same as an array of one, to stand where many hands or boards may."""
    return np.array([mask_of(cards)], np.uint64)


def masks_of(hands: Array) -> Array:
    return np.asarray((ONE << hands).sum(axis=0, dtype=np.uint64))


def cards_of(masks: Array, size: int) -> Array:
    """The `size` cards in each mask, lowest first, as bytes by card and hand."""
    cards = np.empty((size, *masks.shape), np.uint8)
    for row in cards:
        less = masks - ONE  # the lowest card's bit goes, and all below it are set
        np.bitwise_count(less & ~masks, out=row)
        masks = masks & less
    return cards


def hands_of(masks: Array, size: int) -> list[Cards]:
    """The same as tuples of `Card`s, highest first."""
    rows = cards_of(masks, size)[::-1].tolist()
    return list(zip(*[map(DECK.__getitem__, row) for row in rows]))


def stub_of(seen: Iterable[int]) -> Array:
    """The cards that are not `seen`, as ascending bytes."""
    return np.frombuffer(WHOLE_DECK.translate(None, bytes(seen)), np.uint8)


def _sorted_subsets(cards: Sequence[int], size: int) -> Array:
    """Every hand of `size` from ascending cards, as sorted masks."""
    hands = np.zeros(1, np.uint64)
    for held in range(size):
        # Being sorted, the hands that lie wholly below a card are at the front.
        longer = [
            hands[: comb(place, held)] | np.uint64(1 << card)
            for place, card in enumerate(cards)
        ]
        hands = np.concatenate(longer)
    return hands


def subsets(cards: Sequence[int], size: int) -> Iterator[Array]:
    """Every hand of `size` from ascending cards: one block, or many above size 4."""
    if size > len(cards):
        return
    if size <= 4:
        yield _sorted_subsets(cards, size)
        return
    fours = _sorted_subsets(cards, 4)
    for top in combinations(range(4, len(cards)), size - 4):
        top_cards = mask_of(cards[place] for place in top)
        yield fours[: comb(top[0], 4)] | np.uint64(top_cards)


def hands_without(seen: int, size: int) -> Iterator[Array]:
    """The same from all the cards that are not in a mask."""
    unseen = [card for card in DECK if not seen >> card & 1]
    return subsets(unseen, size)


def every_hand(size: int, cards: int = 52) -> Array:
    """Every hand of `size` from the lowest so many cards, by card and hand."""
    return cards_of(_sorted_subsets(range(cards), size), size)


def place_of(hands: Array) -> Array:
    """Each hand's place in `every_hand` of its size. Its cards must ascend."""
    return np.asarray(sum(below.take(cards) for below, cards in zip(SETS_BELOW, hands)))


PAIRS = every_hand(2)

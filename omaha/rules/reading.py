"""Read cards as people type them."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from omaha.rules.deck import DECK, RANKS, Card, Cards, CardsLike
from omaha.rules.errors import CardError

# Spaces, punctuation, and the unseen marks that turn a suit into an emoji.
BETWEEN = re.compile(r"""[\s,;/|.+'"`‘’“”()\[\]{}\-–—、。\ufe0e\ufe0f\u200b\ufeff]+""")
TWO_LETTERS = re.compile("..?")
SUIT_SIGNS = {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}


def spellings(card: Card) -> list[str]:
    """A card's two letters, in either case. A suit's sign may also come first."""
    letter = RANKS[card.rank - 2]
    found = []
    for rank in letter, letter.lower():
        found += [rank + card.suit, rank + card.suit.upper()]
        for sign in SUIT_SIGNS[card.suit]:
            found += [rank + sign, sign + rank]
    return found


BY_SPELLING = {spelling: card for card in DECK for spelling in spellings(card)}


def cards(given: CardsLike) -> Cards:
    """Read cards as people type them.

    >>> cards("A♥ 10d"), cards("[ah, KD]"), cards(["2c", "3c"])
    ((Ah, Td), (Ah, Kd), (2c, 3c))
    """
    found = read(given)
    no_repeats(found)
    return found


def read(given: CardsLike) -> Cards:
    """The cards in a text or a list, with no check for repeats."""
    if isinstance(given, str):
        return read_text(given) if given else ()
    if isinstance(given, Card):
        return (given,)
    if type(given) is tuple and set(map(type, given)) <= {Card}:
        return given
    if isinstance(given, bytes) or not isinstance(given, Iterable):
        raise CardError(
            f"{given!r:.40} is not a card. Write cards as text, such as 'Ah Kd'."
        )
    found: list[Card] = []
    for item in given:
        if isinstance(item, Card):
            found.append(item)
        else:
            found += read(item)
    return tuple(found)


def read_text(text: str) -> Cards:
    letters = BETWEEN.sub("", normalize("NFKC", text).replace("10", "T"))
    try:
        return tuple([BY_SPELLING[two] for two in TWO_LETTERS.findall(letters)])
    except KeyError as unknown:
        raise CardError(
            f"{unknown} is not a card. Write a rank (2-9, T, J, Q, K, A), "
            "then a suit (c, d, h, s): Ah."
        ) from None


def no_repeats(dealt: Sequence[Card]) -> None:
    if len(set(dealt)) == len(dealt):
        return
    for place, card in enumerate(dealt):
        if card in dealt[:place]:
            raise CardError(f"{card} is given twice, but the deck has only one.")

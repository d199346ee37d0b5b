"""Tell a hand from a range, where a seat may hold either."""

import re

from omaha.odds.notation import RangeError
from omaha.odds.notation.board_words import PHRASE
from omaha.odds.notation.grammar import read_range, tidied
from omaha.odds.notation.items import SHAPE, Game
from omaha.odds.notation.spans import SIGNS, read_span
from omaha.rules.errors import CardError
from omaha.rules.reading import cards, read

WHOLE_CARD = re.compile(rf"(?:10|[2-9tjqka]) ?[cdhs{SIGNS}]", re.IGNORECASE)
# The x in "Kx" may be a slip for a suit, so it takes more than that to make a range.
RANGE_SIGN = re.compile(
    rf"[*%:!$]|(?<![\dtjqka])x|xx|with|(?:[ (]|[cdhs])(?:{SHAPE})\)?$|\w\[|\]\w|[-+]\]",
    re.IGNORECASE,
)
SOME_BOARD = cards("Kd9h2c5s7d")  # any board will do to count a range's cards


def is_hand(text: str) -> bool:
    """Three whole cards or more, with no sign of a range.

    That is a hand, or a slip in one, which must be refused and not pass as a range.
    """
    if RANGE_SIGN.search(text) or PHRASE.search(text):
        return False
    counts = [cards_in(item) for item in re.split("[,，]", text) if item.strip()]
    if sum(counts) < 3 or (len(counts) > 1 and max(counts) > 1):
        return False
    return not is_span(text.strip())


def cards_in(text: str) -> int:
    try:
        return len(read(text))
    except CardError:
        return len(WHOLE_CARD.findall(text))


def is_span(text: str) -> bool:
    try:
        span = read_span(text.strip("[]()"))
    except RangeError:
        return False
    if len(span) == 1:
        return False
    if is_hand_with_a_dash(text):
        raise RangeError(
            f"{text!r} could be one hand or a span of hands. Write "
            f"'{text.replace('-', '')}' for the hand, or '[{text}]' for the span."
        )
    return True


def is_hand_with_a_dash(text: str) -> bool:
    """Whether it is up to six different cards, with only a dash among them."""
    first, _, last = text.partition("-")
    if not last or WHOLE_CARD.sub("", text) != "-":
        return False
    both = read(first + last)
    return len(set(both)) == len(both) <= 6


def written_cards(text: str) -> int:
    """How many cards a range's hands have, if nothing else says: at least four."""
    part = read_range(tidied(text), Game(hi_lo=False, board=SOME_BOARD))
    return max(4, part.longest_term())

"""What a range must keep to, once it has been read."""

from omaha.odds.notation import RangeError
from omaha.odds.notation.board_words import OnBoard
from omaha.odds.notation.parts import Part, Term, Top
from omaha.odds.notation.terms import MOST_PATTERNS

MOST_ITEMS = {4: 100, 5: 40, 6: 15}  # by hole cards: each item is a pass over the hands


def must_hold_a_hand(text: str, part: Part) -> bool:
    """Whether it only names hands. If it also rules some out, none may be left."""
    is_about_board = any(isinstance(item, OnBoard) for item in part.items())
    rules_some_out = any(
        sign in text.lower() for sign in (":", "!", "$", "with", "not")
    )
    return not (is_about_board or rules_some_out)


def check(text: str, part: Part, size: int) -> None:
    items = part.items()
    if (longest := part.longest_term()) > size:
        raise RangeError(
            f"{text!r:.60} describes {longest} cards, but a hand here has {size}."
        )
    if len(items) > MOST_ITEMS[size]:
        raise RangeError(
            f"With {size} cards a range can list {MOST_ITEMS[size]} items, "
            f"not {len(items)}."
        )
    patterns = sum(len(item.patterns) for item in items if isinstance(item, Term))
    if patterns > MOST_PATTERNS:
        raise RangeError(
            f"The lists and spans of this range make {patterns:,} patterns, "
            f"and {MOST_PATTERNS} is the most."
        )
    if size != 4 and any(isinstance(item, Top) for item in items):
        raise RangeError(
            f"Only four-card hands are ranked, so {text!r:.60} cannot be used "
            f"with {size} cards."
        )

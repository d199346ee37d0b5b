"""The marks on the table for the cards that play."""

from collections.abc import Sequence

from omaha.rules.deck import Card
from omaha.rules.made import Made


def playing_marks(hands: Sequence[Made | None]) -> dict[Card, str]:
    """Whether each card of these hands plays for high, low, both or neither."""
    made = [hand for hand in hands if hand]
    marks = {card: "idle" for hand in made for card in hand.held + hand.shared}
    for hand in made:
        for card in hand.hole + hand.board:
            alone = marks[card] in ("idle", hand.half)
            marks[card] = hand.half if alone else "both"
    return marks

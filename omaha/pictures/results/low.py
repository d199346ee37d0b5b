"""A best low hand, with the five cards that play marked."""

from omaha.pictures.cards import made_hand
from omaha.pictures.markup import Html
from omaha.rules.low import Low


def picture(low: Low) -> Html:
    return made_hand(low, low.name)

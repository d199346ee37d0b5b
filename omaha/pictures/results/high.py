"""A best high hand, with the five cards that play marked."""

from omaha.pictures.cards import made_hand
from omaha.pictures.markup import Html, html, note
from omaha.pictures.reasons import why_no_better
from omaha.rules.high import High


def picture(high: High) -> Html:
    hand = made_hand(high, high.name.capitalize())
    if reason := why_no_better(high):
        return html(t"{hand}{note(reason)}")
    return hand

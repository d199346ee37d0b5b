"""A picture of a table: seats around a board."""

from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from omaha.pictures.cards import small, spread
from omaha.pictures.markup import Html, html
from omaha.rules.chips import Amount, money

BUTTON = Html(
    '<span class="o-button" role="img" aria-label="has the button" '
    'title="The button">BTN</span>'
)


class Place(NamedTuple):
    name: str
    stack: Amount  # infinite, if a history does not give it
    bet: Amount
    cards: Sequence[object]
    folded: bool
    wins: bool = False


def felt(
    places: Sequence[Place],
    boards: Sequence[Sequence[object]],
    pot: Amount,
    to_act: int | None,
    first: int = 0,
) -> Html:
    """Seats run clockwise from `first`, at the top left. The last has the button."""
    seats = [
        _seat(place, to_act=seat == to_act, button=seat == len(places) - 1)
        for seat, place in enumerate(places)
    ]
    rows = _rows(seats[first:] + seats[:first])
    laid = [spread(board) for board in boards]
    bets = sum(place.bet for place in places)
    total = f"Pot {money(pot + bets)}"
    if bets:
        total += ", with the bets"
    middle = html(t'<div class="o-middle">{laid}<b>{total}</b></div>')
    rows.insert(max(1, len(rows) // 2), middle)
    return html(t'<div class="o-felt">{rows}</div>')


def _rows(ring: list[Html]) -> list[Html]:
    """Seats in twos. Clockwise is down the right side, and back up the left."""
    left = [ring[0], *reversed(ring[len(ring) // 2 + 1 :])]
    right = ring[1 : len(ring) // 2 + 1]
    rows = []
    for at, seat in enumerate(left):
        rows.append(html(t'<div class="o-side">{seat}{right[at : at + 1]}</div>'))
    return rows


def _standing(place: Place, to_act: bool) -> str:
    if to_act:
        return "to act"
    if place.folded:
        return "folded"
    if place.wins:
        return "wins"
    if not place.stack:
        return "all-in"
    return ""


def _seat(place: Place, to_act: bool, button: bool) -> Html:
    standing = _standing(place, to_act)
    stack = money(place.stack) if isfinite(place.stack) else "?"
    chips = Html()
    if place.bet:
        chips = html(t'<span class="o-bet">bet {money(place.bet)}</span>')
    return html(
        t'<div class="o-seat" data-state="{standing}"><p><b>{place.name}</b>'
        t"{BUTTON if button else ''}<span>{stack}</span></p>"
        t"{small(place.cards)}<p><em>{standing}</em>{chips}</p></div>"
    )

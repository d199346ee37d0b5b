"""A picture of a table: seats around a board."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import small, spread
from .markup import Html, html


class Place(NamedTuple):
    name: str
    stack: str
    bet: str
    cards: Sequence[object]
    folded: bool


def felt(places: Sequence[Place], boards: Sequence[Sequence[object]], pot: str, to_act: int | None) -> Html:
    """Seats run clockwise from the top left. The last has the button."""
    seats = []
    for seat, (name, stack, bet, cards, folded) in enumerate(places):
        state = "to act" if seat == to_act else "folded" if folded else "all-in" if stack == "0" else ""
        button = Html('<span class="o-button" role="img" aria-label="has the button">D</span>')
        chips = html(t'<span class="o-bet">bet {bet}</span>') if bet else ""
        seats.append(
            html(
                t'<div class="o-seat" data-state="{state}"><p><b>{name}</b>'
                t"{button if seat == len(places) - 1 else ''}<span>{stack}</span></p>"
                t"{small(cards)}<p><em>{state}</em>{chips}</p></div>"
            )
        )
    top = (len(seats) + 1) // 2
    middle = html(t"{[spread(board) for board in boards]}<b>Pot {pot}</b>")
    return html(
        t'<div class="o-felt"><div class="o-side">{seats[:top]}</div><div class="o-middle">{middle}</div>'
        t'<div class="o-side o-near">{seats[top:]}</div></div>'
    )

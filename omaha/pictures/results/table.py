"""A hand in progress, as seats around a board."""

from omaha.pictures.felt import Place, felt
from omaha.pictures.markup import Html
from omaha.pictures.results.showdown import winning_seats
from omaha.rules.table import Table


def picture(table: Table, first: int = 0) -> Html:
    winners = winning_seats(table.result) if table.result else set()
    places = [
        Place(
            name,
            stack=table.stacks[seat],
            bet=table.bets[seat],
            cards=table.hands[seat],
            folded=seat not in table.live,
            wins=seat in winners,
        )
        for seat, name in enumerate(table.names)
    ]
    return felt(places, table.boards, table.pot, table.to_act, first)

"""Stakes as columns, cut into the pots that they go to."""

from collections.abc import Sequence

from omaha.pictures.markup import Html, html
from omaha.rules.chips import Amount, money
from omaha.rules.settlement import Showdown

FULL_HEIGHT = 9  # of the tallest column, in ems
LEAST_HEIGHT = 1.7  # of a layer, so that its figures fit


def stake_columns(result: Showdown, folded: Sequence[bool]) -> Html:
    """A column for each seat, with a layer for each pot from the bottom up."""
    layers = {result.pot_name(at): pot.parts for at, pot in enumerate(result.pots)}
    if any(result.returned):
        layers["Returned"] = result.returned
    tallest = sum(max(parts) for parts in layers.values()) or 1
    rows: list[Html] = []
    for number, (name, parts) in enumerate(layers.items()):
        cells = [_part(chips, number) for chips in parts]
        height = max(LEAST_HEIGHT, FULL_HEIGHT * float(max(parts) / tallest))
        row = html(t'<tr style="height:{height:.1f}em"><th>{name}</th>{cells}</tr>')
        rows.insert(0, row)
    seats = [_seat(name, out) for name, out in zip(result.names, folded)]
    return html(t'<table class="o-columns">{rows}<tr><th>Seat</th>{seats}</tr></table>')


def _part(chips: Amount, layer: int) -> Html:
    if not chips:
        return Html("<td></td>")
    return html(t'<td class="o-layer{layer % 2}">{money(chips)}</td>')


def _seat(name: str, folded: bool) -> Html:
    letter = name.removeprefix("Player ")
    standing = "folded" if folded else ""
    return html(t"<th>{letter}<small>{standing}</small></th>")

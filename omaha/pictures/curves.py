"""Equity from best to worst, whether of one hand's flops or of a range's hands."""

from collections.abc import Iterable, Sequence

from omaha.odds.engine.masks import hands_of
from omaha.odds.engine.tables import Array
from omaha.pictures.cards import small
from omaha.pictures.markup import Html, html
from omaha.pictures.plots import Point, label, path, plot

LEFT = 38
WIDTH = 284
TOP = 20
HEIGHT = 120

# Places along a curve, from its best end at 0 to its worst at 1.
PARTS = [across / WIDTH for across in range(0, WIDTH + 1, 2)]
QUARTERS = (0, 0.25, 0.5, 0.75, 1)
LANDMARKS = {"Best": 0, "Middle": 0.5, "Worst": 1}


def point(part: float, share: float) -> Point:
    return LEFT + WIDTH * part, TOP + HEIGHT * (1 - share)


def outline(shares: Iterable[float]) -> list[Point]:
    """A curve's points, from its equity at each of the `PARTS`."""
    return [point(part, share) for part, share in zip(PARTS, shares)]


def on_axes(drawn: Sequence[Html], things: str, alt: str) -> Html:
    """Curves on axes in percent. The `things` are what runs from best to worst."""
    axes = [
        label("Equity", 18, 9, "middle"),
        label(f"{things}, best to worst", LEFT + WIDTH / 2, 171, "middle"),
    ]
    for part in QUARTERS:
        across, down = point(part, part)
        axes += [
            path([point(0, part), point(1, part)], "rule"),
            label(f"{part:.0%}", 18, down + 4, "middle"),
            label(f"{part:.0%}", across, 155, "middle"),
        ]
    return plot([*axes, *drawn], 176, alt)


def landmark(name: str, masks: Array, shares: Array, place: int) -> Html:
    """The cards at this place on a curve, under their equity."""
    size = int(masks[place]).bit_count()
    (held,) = hands_of(masks[place : place + 1], size)
    caption = f"{name}: {shares[place]:.0%}"
    return html(t'<div><span class="o-label">{caption}</span>{small(held)}</div>')

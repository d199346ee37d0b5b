"""A hand's equity on every flop, from its best flop to its worst."""

from omaha.odds.flop_curve import FlopCurve
from omaha.pictures.curves import LANDMARKS, PARTS, landmark, on_axes, outline, point
from omaha.pictures.markup import Html, html
from omaha.pictures.plots import path


def place_at(curve: FlopCurve, part: float) -> int:
    return round(part * (len(curve) - 1))


def picture(curve: FlopCurve) -> Html:
    top = outline(curve.shares[place_at(curve, part)] for part in PARTS)
    drawn = [path([*top, point(1, 0), point(0, 0)], "area"), path(top, "solid")]
    flops = [
        landmark(name, curve.masks, curve.shares, place_at(curve, part))
        for name, part in LANDMARKS.items()
    ]
    graph = on_axes(drawn, "Flops", alt=str(curve))
    return html(t'<div class="o-curve">{graph}<div>{flops}</div></div>')

"""Plots of running totals: real ones as lines, and likely ones as a funnel."""

from collections.abc import Mapping, Sequence

from omaha.pictures.markup import Html
from omaha.pictures.numbers import with_sign
from omaha.pictures.plots import PENS, Point, label, path, plot

MOST_POINTS = 400
LINE_HEIGHT = 12  # of a plot's text

# The edges of the frame.
LEFT = 45
RIGHT = 330
TOP = 20
BOTTOM = 150
FUNNEL_END = 270  # which leaves room for the figures beside it


def height_of(total: float, low: float, high: float) -> float:
    return TOP + (BOTTOM - TOP) * (high - total) / (high - low)


def points_of(heights: Sequence[float], left: float, right: float) -> list[Point]:
    """Points at even steps from left to right. Of very many, only some are taken."""
    last = len(heights) - 1
    stride = last // MOST_POINTS + 1
    shown = [*range(0, last, stride), last]
    return [(left + (right - left) * at / last, heights[at]) for at in shown]


def lines(series: Mapping[str, Sequence[float]], x: str, y: str) -> Html:
    """Running totals that start at zero: the first solid, and the second dashed."""
    low = min(0, *map(min, series.values()))
    high = max(low + 1, 0, *map(max, series.values()))
    zero = height_of(0, low, high)
    parts = [
        path([(LEFT, TOP), (LEFT, BOTTOM)], "axis"),
        path([(LEFT, zero), (RIGHT, zero)], "axis"),
        label(y, 0, 10),
        label(x, RIGHT, 168, "end"),
    ]
    ticks = [low, high]
    if TOP + LINE_HEIGHT < zero < BOTTOM - LINE_HEIGHT:
        ticks.append(0)
    for tick in ticks:
        figure = with_sign(tick, 0).removeprefix("+")
        parts.append(label(figure, LEFT - 5, height_of(tick, low, high) + 4, "end"))

    alt = f"{y} by {x}."
    for place, (name, totals) in enumerate(series.items()):
        heights = [height_of(total, low, high) for total in (0, *totals)]
        key = LEFT + 120 * place
        parts += [
            path(points_of(heights, LEFT, RIGHT), PENS[place]),
            path([(key, 186), (key + 22, 186)], PENS[place]),
            label(name, key + 27, 190),
        ]
        alt += f" {name} ends at {totals[-1]:,.1f}."
    return plot(parts, 196, alt)


def funnel(lows: Sequence[float], highs: Sequence[float], hands: int) -> Html:
    """The band between two running totals, at even steps from none to `hands`."""
    low = min(0, *lows)
    high = max(0, *highs)

    def height(total: float) -> float:
        return height_of(total, low, high)

    upper = points_of([height(total) for total in highs], 0, FUNNEL_END)
    lower = points_of([height(total) for total in lows], 0, FUNNEL_END)
    middle = (lows[-1] + highs[-1]) / 2
    parts = [
        label("Big blinds won: 19 futures in 20", 0, 10),
        path([*upper, *reversed(lower)], "area"),
        path([(0, height(0)), (FUNNEL_END, height(0))], "zero"),
        path([(0, height(0)), (FUNNEL_END, height(middle))], "solid"),
        label("Dashes mark zero", 0, 168),
        label(f"{hands:,} hands", FUNNEL_END, 168, "end"),
    ]
    ends = [middle]
    if height(middle) - height(highs[-1]) > LINE_HEIGHT:
        ends += [highs[-1], lows[-1]]
    for total in ends:
        parts.append(label(with_sign(total, 0), FUNNEL_END + 5, height(total) + 4))
    between = f"{lows[-1]:,.0f} and {highs[-1]:,.0f}"
    return plot(parts, 172, f"19 totals in 20 end between {between} big blinds.")

"""The equity graph: each hand of a range, from its best to its worst."""

from collections.abc import Mapping

import numpy as np

from omaha.odds.lab.hand_equities import HandEquities
from omaha.pictures.curves import LANDMARKS, PARTS, landmark, on_axes, outline
from omaha.pictures.markup import Html, html, note
from omaha.pictures.plots import PENS, path


def place_at(graph: HandEquities, parts: list[float] | float) -> np.ndarray:
    """The hand that stands so far along the range, where likelier hands are wider."""
    places = np.searchsorted(graph.weights.cumsum(), parts)
    return np.asarray(np.minimum(places, len(graph.shares) - 1))


def in_words(name: str, graph: HandEquities) -> str:
    ahead = graph.weights[graph.shares > 0.5].sum()
    return f"{name}: {ahead:.0%} of the range has more than half the pot."


def key(name: str, graph: HandEquities, pen: str) -> Html:
    """The key to one line, and the hands at its ends and its middle."""
    hands = []
    for label, part in LANDMARKS.items():
        place = len(graph.masks) - 1 if part == 1 else int(place_at(graph, part))
        hands.append(landmark(label, graph.masks, graph.shares, place))
    sample = path([(0, 4), (24, 4)], pen)
    return html(
        t'<p><svg viewBox="0 0 24 8" aria-hidden="true">{sample}</svg> '
        t"{in_words(name, graph)}</p><div>{hands}</div>"
    )


def plot(graphs: Mapping[str, HandEquities]) -> Html:
    """One or two ranges, each under its name."""
    lines = []
    keys = []
    alt = "Equity graph."
    for (name, graph), pen in zip(graphs.items(), PENS):
        shares = graph.shares[place_at(graph, PARTS)]
        lines.append(path(outline(shares), pen))
        keys.append(key(name, graph, pen))
        alt += f" {in_words(name, graph)}"
    method = "Exact."
    if not all(graph.exact for graph in graphs.values()):
        method = "Sampled: these are some of the hands, each to within a few points."
    drawn = on_axes(lines, "Hands", alt)
    return html(t'<div class="o-curve">{drawn}{keys}</div>{note(method)}')


def picture(graph: HandEquities) -> Html:
    return plot({"This seat": graph})

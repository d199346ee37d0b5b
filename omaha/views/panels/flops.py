"""The flop explorer: what a starting hand flops, and its equity on every flop."""

from collections.abc import Iterator

from omaha.odds.engine.steps import meanwhile
from omaha.odds.equity import equity
from omaha.odds.flop_curve import flop_curve_steps
from omaha.odds.flops import Flops, flops
from omaha.odds.wording import percent
from omaha.pictures.markup import note
from omaha.pictures.results import drawing
from omaha.pictures.results.flops import tables
from omaha.rules.category import Category
from omaha.views.background import so_far
from omaha.views.fields import State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import AGAINST, GAME, HOLE, is_hi_lo


def headline(found: Flops) -> str:
    strong = percent(found.at_least(Category.TWO_PAIR), found.total)
    best = percent(found.features["nuts"], found.total)
    return (
        f"Two pair or better on {strong} of {found.total:,} flops, "
        f"and the nuts on {best}."
    )


def views_of_curve(spot: tuple[str, str, bool]) -> Iterator[View]:
    """The equity before the flop is quick, so it stands in while we count."""
    hole, against, hi_lo = spot
    odds = equity([hole, against], hi_lo=hi_lo)
    words = f"Equity is {odds.shares[0]:.1%} before the flop."
    waiting = View(words, note("Counting it on every flop…"), then="more")
    yield waiting
    found = flops(hole, against, hi_lo)
    steps = flop_curve_steps([found.hole, *found.against], hi_lo)
    curve = yield from meanwhile(steps, lambda _done: waiting)
    yield View(str(curve), drawing(curve), below=tables(found))


def show_flops(state: State) -> View:
    hi_lo = is_hi_lo(state)
    if state["against"]:
        return so_far(views_of_curve, (state["hole"], state["against"], hi_lo), state)
    found = flops(state["hole"], hi_lo=hi_lo)
    return View(headline(found), tables(found))


FLOPS = Panel(
    "What a hand flops",
    lambda _: [HOLE, AGAINST, GAME],
    show_flops,
    {
        "Four in a row, double-suited": {"hole": "JcTc9d8d"},
        "Aces and kings, double-suited": {"hole": "AsAhKsKh"},
        "Kings, and nothing with them": {"hole": "KsKh7d2c"},
        "A hand for both halves": {"hole": "As2s3hKh", "game": "hi-lo"},
        "Aces against four in a row": {"hole": "AsAhKsKh", "against": "JcTc9d8d"},
        "Kings against aces": {"hole": "KsKh7d2c", "against": "AcAd8s3h"},
    },
)

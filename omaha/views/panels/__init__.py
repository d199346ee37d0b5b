"""Every panel, in a module of its name. Each loads on demand, since some need NumPy.

`common`, `marks`, `paying` and `range_seats` hold parts that panels share.
"""

from importlib import import_module

from omaha.rules.errors import InputError
from omaha.views.panel import Panel

MODULES = (
    "pairs",
    "five",
    "high",
    "low",
    "more",
    "showdown",
    "sidepots",
    "pot",
    "table",
    "boards",
    "outs",
    "flops",
    "equity",
    "classes",
    "ranges",
    "starting",
    "history",
    "crowd",
    "calling",
    "position",
    "blockers",
    "river",
    "swings",
    "dealer",
    "drill",
    "exercise",
)


def find(name: str) -> Panel:
    if name not in MODULES:
        raise InputError(
            f"There is no picker {name!r}. Choose from: {', '.join(MODULES)}."
        )
    panel: Panel = getattr(import_module(f".{name}", __name__), name.upper())
    return panel

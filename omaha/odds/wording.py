"""The words in which the nuts, outs, run-outs and flops are printed."""

from collections.abc import Mapping, Sequence

from omaha.rules.deck import Cards
from omaha.rules.hand_names import spaced


def rung_line(name: str, holdings: Sequence[Cards]) -> str:
    line = f"{name}: {spaced(holdings[0])}"
    if len(holdings) > 1:
        line += f" and {len(holdings) - 1} more"
    return line


def ladder_lines(half: str, board: Cards, rungs: Sequence[object]) -> list[str]:
    title = f"Best {half}s on {spaced(board)}:"
    if not rungs:
        return [f"{title} none"]
    return [title] + [f"{place}. {rung}" for place, rung in enumerate(rungs, start=1)]


def group_line(title: str, cards: Cards, nuts: Cards) -> str:
    return f"{title}: {len(cards)} ({len(nuts)} to the nuts)"


def record(shares: Sequence[float]) -> str:
    """How a hand fares, from its share of the pot on every run-out."""
    won = shares.count(1)
    lost = shares.count(0)
    return f"wins {won}, splits {len(shares) - won - lost} and loses {lost}"


def percent(count: float, total: float = 1) -> str:
    """A part of a total, which is never rounded to none or to all."""
    if 0 < count < total / 1000:
        return "under 0.1%"
    if total * 0.999 < count < total:
        return "over 99.9%"
    return f"{count / total:.1%}"


def count_lines(counts: Mapping[str, int], total: int) -> list[str]:
    return [
        f"{name}: {count:,} ({percent(count, total)})" for name, count in counts.items()
    ]

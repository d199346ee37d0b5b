"""Bars that show a share or a chance."""

from omaha.pictures.markup import Html, html
from omaha.pictures.numbers import whole_percent


def bar(*parts: tuple[str, float]) -> Html:
    """A bar filled by parts, each a kind ("high", "low" or "plain") and a fraction."""
    fills = [
        html(t'<i class="o-{kind}" style="width:{size:.1%}"></i>')
        for kind, size in parts
        if size
    ]
    return html(t'<span class="o-bar" aria-hidden="true">{fills}</span>')


def chance_bar(chance: float) -> Html:
    return html(
        t'<span class="o-chance">{bar(("plain", chance))}{whole_percent(chance)}</span>'
    )


def against_price(has: float, needs: float) -> Html:
    """A bar for what you have, with a mark at what you need."""
    return html(
        t'<div class="o-chance o-priced" aria-hidden="true">{bar(("plain", has))}'
        t'<small style="left:{needs:.1%}">needed</small></div>'
    )

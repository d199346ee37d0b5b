"""The deck, marked by what each next card does, and the ladder of the nuts."""

from collections.abc import Callable
from typing import NamedTuple

from omaha.odds.nuts import Nuts, nuts
from omaha.odds.outs import Out, Outs, outs
from omaha.pictures.cards import face
from omaha.pictures.markup import Html, folded, html, note
from omaha.pictures.results.nuts import ladders
from omaha.pictures.results.outs import groups
from omaha.rules.deck import Card, Cards
from omaha.rules.hand_names import a_hand
from omaha.rules.high import best_high
from omaha.rules.reading import cards
from omaha.views.fields import State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import AGAINST, BOARD, GAME, HOLE, example, is_hi_lo


class Mark(NamedTuple):
    """A kind of mark on the deck, what it means, and the test for a card to get it."""

    kind: str
    meaning: str
    fits: Callable[[Out], bool]


# A card gets at most one mark for high, and in hi-lo one more for low.
ALONE = [
    Mark("nuts", "you have the nuts", lambda out: out.nuts),
    Mark(
        "hits",
        "a straight or better, but not the nuts",
        lambda out: out.hits and not out.nuts,
    ),
]
OPPOSED = [
    Mark("nuts", "you lead, with the nuts", lambda out: out.share == 1 and out.nuts),
    Mark(
        "wins",
        "you lead, without the nuts",
        lambda out: out.share == 1 and not out.nuts,
    ),
    Mark("part", "you share the pot", lambda out: out.splits),
    Mark(
        "hits",
        "a straight or better, and still behind",
        lambda out: out.hits and out.share == 0,
    ),
]
LOWS = [
    Mark("nut-low", "you have the nut low", lambda out: out.nut_low),
    Mark(
        "low",
        "a low, but not the nut low",
        lambda out: out.low is not None and not out.nut_low,
    ),
]


def deck_marks(found: Outs, marks: list[Mark]) -> dict[Card, tuple[str, str]]:
    by_card = {}
    for out in found:
        fitting = [mark for mark in marks if mark.fits(out)]
        if fitting:
            kinds = " ".join(mark.kind for mark in fitting)
            meanings = "; ".join(mark.meaning for mark in fitting)
            by_card[out.card] = (kinds, meanings)
    return by_card


def key_entry(mark: Mark, marked: list[Card]) -> Html:
    """A mark, its meaning, and the cards that have it."""
    sample = html(t'<span data-mark="{mark.kind}"><span class="o-card"></span></span>')
    faces = [face(card) for card in marked]
    return html(
        t'<p class="o-key">{sample}<b>{len(marked)}</b> {mark.meaning}</p>'
        t'<div data-outs="{mark.kind}" aria-hidden="true">{faces}</div>'
    )


def key(found: Outs, marks: list[Mark]) -> Html:
    """The outs themselves, since a phone shows only four cards of the deck."""
    entries = []
    for mark in marks:
        marked = [out.card for out in found if mark.fits(out)]
        if marked:
            entries.append(key_entry(mark, marked))
    return html(t'<div class="o-outs">{entries}</div>')


def standing(hole: Cards, ladder: Nuts, who_has: str = "You have") -> str:
    """What a hand has now, and where that is on each ladder."""
    place = ladder.place(hole)
    words = f"{who_has} {a_hand(best_high(hole, ladder.board).name)}: "
    if place.high == 1:
        words += "the nuts."
    else:
        words += f"number {place.high} on the ladder."
    if not ladder.hi_lo:
        return words
    if place.low is None:
        return f"{words} {who_has} no low."
    if place.low == 1:
        return f"{words} {who_has} the nut low."
    return f"{words} {who_has} low number {place.low}."


def headline(found: Outs, is_opposed: bool, hi_lo: bool) -> str:
    if is_opposed:
        words = f"You lead after {sum(out.share == 1 for out in found)}"
    else:
        words = f"You have the nuts after {sum(out.nuts for out in found)}"
    words += f" of the {len(found)} unseen cards."
    if hi_lo:
        words += f" The nut low comes with {sum(out.nut_low for out in found)}."
    return words


def show_outs(state: State) -> View:
    hole = cards(state["hole"])
    opponent = cards(state["against"])
    hi_lo = is_hi_lo(state)
    ladder = nuts(state["board"], hi_lo=hi_lo)
    if len(ladder.board) == 5:
        return on_the_river(hole, opponent, ladder)

    found = outs(hole, ladder.board, opponent, hi_lo=hi_lo)
    marks = OPPOSED if opponent else ALONE
    if hi_lo:
        marks = marks + LOWS
    return View(
        headline(found, bool(opponent), hi_lo),
        [key(found, marks), note(standing(hole, ladder))],
        below=[
            folded("What each card makes", groups(found)),
            folded("The ladder of the nuts now", ladders(ladder)),
        ],
        deck_marks=deck_marks(found, marks),
    )


def on_the_river(hole: Cards, opponent: Cards, ladder: Nuts) -> View:
    """No card is to come, so only the ladder is left."""
    parts = [ladders(ladder)]
    if opponent:
        parts.insert(0, note(standing(opponent, ladder, "Your opponent has")))
    return View(standing(hole, ladder), parts)


OUTS = Panel(
    "What each next card does",
    lambda _: [HOLE, BOARD, AGAINST, GAME],
    show_outs,
    {
        "Twenty outs, fourteen to the nuts": example("JsTh7d6c", "9c8d2h"),
        "Seventeen outs, eleven to the nuts": example("QsJh8d2c", "Tc9d3h"),
        "Thirteen outs, all to the nuts": example("KsQhJd2c", "Tc9d3h"),
        "Thirteen outs, three to the nuts": example("8s7h6d2s", "Tc9d3h"),
        "Hitting is not winning": example("KhJhTd9s", "AhQc4h", against="AsAc7d2s"),
        "A draw to the low": example("Ah2c3dKs", "Qs7h6d", game="hi-lo"),
        "Drawing both ways": example("Ah2h4d5c", "3h6hKs", game="hi-lo"),
        "On the river, only the ladder is left": example("QhJh8c7c", "Kh9h4h3c2d"),
    },
)

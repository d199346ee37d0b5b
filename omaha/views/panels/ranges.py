"""The range lab: any seat holds a hand or a range."""

from omaha.odds.equity import Equity
from omaha.odds.lab.contents import Contents
from omaha.odds.lab.findings import (
    Findings,
    Question,
    Searching,
    findings,
    has_graphs,
    has_next_card,
)
from omaha.odds.ranges import HandRange
from omaha.odds.wording import percent
from omaha.pictures.markup import Html, html, note, progress
from omaha.pictures.results import contents, hand_equities, hand_range, next_cards
from omaha.pictures.results.equity import share
from omaha.rules.reading import cards
from omaha.views.background import so_far
from omaha.views.controls import button
from omaha.views.fields import Choice, Field, State, whole_number
from omaha.views.panel import Badge, Panel, View
from omaha.views.panels.common import GAME, OPTIONAL_BOARD, example, is_hi_lo
from omaha.views.panels.range_seats import RangeSeat, hand_size, seat_in, size_field
from omaha.views.seats import LAB_SEATS, seat_count, seat_keys

NAMES = list(LAB_SEATS.values())


def keys_in(state: State) -> list[str]:
    return list(LAB_SEATS)[: len(seat_keys(state))]


def fields(state: State) -> list[Field]:
    keys = keys_in(state)
    seats = [RangeSeat(key, LAB_SEATS[key], hint="AA, 15%6h") for key in keys]
    return [
        seat_count(len(LAB_SEATS)),
        GAME,
        *seats,
        OPTIONAL_BOARD,
        Choice("trials", "Samples", options=("auto", "100", "10,000", "1,000,000")),
        Field("seed", default="1", check=whole_number),
        size_field(state),
    ]


def question_in(state: State) -> Question:
    keys = keys_in(state)
    size = hand_size(state, keys)
    trials = state["trials"].replace(",", "")
    return Question(
        seats=tuple(seat_in(state, key, size) for key in keys),
        board=cards(state["board"]),
        hi_lo=is_hi_lo(state),
        trials=None if trials == "auto" else int(trials),
        seed=int(state["seed"]),
    )


def show_ranges(state: State) -> View:
    """The findings so far. While there are more to come, the picker asks again."""
    found = so_far(findings, question_in(state), state)
    if isinstance(found, Searching):
        reading = note(found.hands.reading)
        return View("Such hands are rare. Looking for them…", reading, then="more")
    shares = zip(keys_in(state), found.odds.shares)
    return View(
        headline(found.odds),
        [share_bars(found.odds), note(found.odds.method_text())],
        below=[status_line(found), readings(found), sections(found)],
        badges={key: Badge(f"{part:.1%}") for key, part in shares},
        then="more" if found.doing else "",
    )


def headline(odds: Equity) -> str:
    if odds.exact:
        return f"You have {odds.shares[0]:.2%}, exactly."
    points = max(100 * odds.errors[0], 0.01)
    return f"You have {odds.shares[0]:.2%}, give or take {points:.2f} points."


def share_bars(odds: Equity) -> Html:
    rows = []
    for seat, name in enumerate(NAMES[: len(odds.hands)]):
        rows.append(share(odds, seat, html(t'<b class="o-who">{name}</b>')))
    return html(t'<div class="o-lab">{rows}</div>')


def readings(found: Findings) -> list[Html]:
    """How each range was read. With five or six cards, its size takes a moment."""
    parts = []
    for seat, hands in enumerate(found.odds.hands):
        if not isinstance(hands, HandRange):
            continue
        if found.surveys:
            survey = found.surveys[seat]
            summary = survey.summary("those that can still be dealt")
            parts.append(hand_range.surveyed(hands, survey, summary))
        else:
            words = html(t"<small>{hands.reading}</small>")
            parts.append(html(t"<p><b>{hands.text}</b><br>{words}</p>"))
    return parts


def status_line(found: Findings) -> Html:
    """A way to take a fresh sample, and what is still being worked out."""
    again = button("Sample again", "sample", "random", off=found.odds.exact)
    doing = Html()
    if found.doing:
        doing = html(t"<small>{found.doing}…{progress(found.done, 1)}</small>")
    return html(t'<div class="o-actions o-doing">{again}{doing}</div>')


def sections(found: Findings) -> list[Html]:
    """A section keeps its place while it is empty, so that the page stays still."""
    parts = []
    if found.odds.board:
        parts.append(section("made", "On this board", contents_part(found.contents)))
    if has_graphs(found.odds):
        parts.append(section("each", "Each hand's equity", graph_part(found)))
    if has_next_card(found.odds):
        title = "The turn card" if len(found.odds.board) == 3 else "The river card"
        parts.append(section("card", title, next_card_part(found)))
    return parts


def section(name: str, title: str, body: Html) -> Html:
    return html(
        t'<div class="o-section" data-section="{name}"><p><b>{title}</b></p>'
        t"<div>{body}</div></div>"
    )


def contents_part(found: Contents | None) -> Html:
    if found is None:
        return Html()
    table = contents.table(found, NAMES[: len(found.holdings)])
    return html(t"<p>{nuts_sentence(found)}</p>{table}")


def graph_part(found: Findings) -> Html:
    if found.graphs is None:
        return Html()
    named = {NAMES[seat]: graph for seat, graph in found.graphs.items()}
    return hand_equities.plot(named)


def next_card_part(found: Findings) -> Html:
    if found.next_cards is None:
        return Html()
    return next_cards.picture(found.next_cards, whose="Your")


def who_holds(seat: int) -> str:
    if seat == 0:
        return "You hold"
    if seat == 1:
        return "Your opponent holds"
    return f"The {NAMES[seat].lower()} player holds"


def nuts_sentence(found: Contents) -> str:
    """Who holds the nuts most often."""
    parts = [holding.features["nuts"] for holding in found.holdings]
    most, next_most, *_ = sorted(parts, reverse=True)
    how_often = f"{percent(most)} of the time"
    if not most:
        return "Nobody can hold the nuts now."
    if most == next_most:
        return f"{parts.count(most)} players hold the nuts equally often: {how_often}."
    who = who_holds(parts.index(most))
    if not next_most:
        return f"{who} the nuts {how_often}, and nobody else can."
    often = "more often" if len(parts) == 2 else "most often"
    runner_up = percent(next_most)
    return f"{who} the nuts {often}: {how_often}, against {runner_up}."


RANGES = Panel(
    "The range lab",
    fields,
    show_ranges,
    {
        "A wrap against any aces": example("JcTc9d8d", "Th7d4c", range="AA"),
        "The same, from 100 samples": example(
            "JcTc9d8d", "Th7d4c", range="AA", trials="100"
        ),
        "Top two pair against a raiser": example("Ks9s5c4c", "Kd9h2c", range="15%6h"),
        "The same, once they like the flop": example(
            "Ks9s5c4c", "Kd9h2c", range="15%6h with two pair+"
        ),
        "Raiser and caller, on a high flop": example(
            "15%6h", "AhKd8c", range="15%-50%6h"
        ),
        "Raiser and caller, on a low flop": example(
            "15%6h", "7h6d4c", range="15%-50%6h"
        ),
        "Aces against a rundown, on the turn": example("AA", "Th7d4c2h", range="JT98"),
        "Bare aces on the turn, against anything": example(
            "AsAhKsKh", "Th7d4c2s", range="random"
        ),
        "Kings against the hands that raise": example("KsKh7d2c", "", range="15%6h"),
        "Against two hearts with the ace": example("QsQd8c7c", "Qh9h2s", range="Ahxh"),
        "Hi-lo: A-2 against good hands": example(
            "A2", "Kh6d7s", range="15%6h", game="hi-lo"
        ),
        "Three players": example(
            "JcTc9d8d", "Th7d4c", range="AA", seats="3", c="30%6h"
        ),
    },
    actions={"sample": lambda state, seed: state | {"seed": seed}},
)

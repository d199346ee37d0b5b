"""What the reader's cards take out of an opponent's range, and what a bluff gains."""

from omaha.odds.nuts import Rung, nuts
from omaha.odds.playing.blockers import hands_by_rung
from omaha.odds.playing.crowd import rungs_of
from omaha.odds.playing.river import bluff_gain, needed_folds
from omaha.odds.ranges import hand_range
from omaha.pictures.bars import against_price
from omaha.pictures.cards import small
from omaha.pictures.markup import Html, grid, html, note
from omaha.pictures.numbers import gains_or_loses
from omaha.rules.errors import InputError
from omaha.rules.reading import cards
from omaha.views.fields import Choice, State, Text
from omaha.views.panel import Panel, View
from omaha.views.panels.common import BOARD, FOUR_CARDS, example

POT = 100
MOST_RUNGS = 10


def rung_table(top: tuple[Rung, ...], outside: list[int], inside: list[int]) -> Html:
    """Each calling rung's part of the range, without the reader's cards and with."""
    rows = []
    for rung, before, after in zip(top, outside, inside):
        name = html(t"{small(rung.holdings[0])}<br><small>{rung.name}</small>")
        rows.append(
            (name, f"{before / sum(outside):.1%}", f"{after / sum(inside):.1%}")
        )
    return grid(["They call with", "A spectator expects", "You expect"], rows)


def show_blockers(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    bet = int(state["bet"])
    calling = int(state["calls"])
    ladder = nuts(board).high
    hands = hand_range(state["range"] or "random", len(hole), board=board)
    outside = hands_by_rung(hands, ladder, seen=board)
    inside = hands_by_rung(hands, ladder, seen=board + hole)
    if not sum(inside):
        raise InputError(f"With these cards out, no hand fits {hands.text!r}.")

    folds = sum(inside[calling:]) / sum(inside)
    seeming = sum(outside[calling:]) / sum(outside)
    needed = needed_folds(POT, bet)
    result = gains_or_loses(bluff_gain(folds, POT, bet))
    picture = [
        html(t"<p>A bet of {bet} into {POT} needs {needed:.1%} folds. "),
        html(t"Without seeing your cards, it would seem to get {seeming:.1%}.</p>"),
        against_price(folds, needed),
    ]
    caveat = "This supposes that you can win only if they fold."
    if any(inside[int(rungs_of(hole, ladder)) - 1 :]):
        caveat += (
            " You tie or beat some of their hands, so a check is worth something too."
        )
    if len(board) < 5:
        caveat += " It ignores the cards to come, and calls by draws."
    below = [
        rung_table(ladder[:calling], outside, inside),
        note(f"Exact, over their {sum(inside):,} possible hands. {caveat}"),
    ]
    return View(f"They fold {folds:.1%}, so a bluff {result}.", picture, below)


BLOCKERS = Panel(
    "Count the blockers",
    lambda _: [
        FOUR_CARDS,
        BOARD,
        Text("range", "Their range", hint="random"),
        Choice(
            "calls",
            "Rungs that call",
            options=[str(count) for count in range(1, MOST_RUNGS + 1)],
        ),
        Choice("bet", "Your bet", options=("100", "50", "25")),
    ],
    show_blockers,
    {
        "The bare ace": example("AhQcJsTd", "Kh9h4h7c2s", range="hh", calls="3"),
        "A small heart blocks the folds": example(
            "3hQcJsTd", "Kh9h4h7c2s", range="hh", calls="3"
        ),
        "They never fold a flush": example(
            "AhQcJsTd", "Kh9h4h7c2s", range="hh", calls="9"
        ),
        "Two queens block the straights": example(
            "QsQh5d3d", "JcTd9s4h2c", range="KQ, Q8, 87, JJ, TT, 99", calls="2"
        ),
        "A nine blocks very little": example(
            "9sQh8d7d", "KsKd9h6c2s", range="K", calls="4"
        ),
    },
)

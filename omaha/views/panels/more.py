"""What a fifth and a sixth hole card do to a hand."""

from math import comb

from omaha.pictures.cards import small, tag
from omaha.pictures.markup import Html, html, note
from omaha.rules.deck import Cards
from omaha.rules.high import best_high
from omaha.rules.low import best_low
from omaha.rules.reading import cards
from omaha.views.fields import State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import BOARD, HOLE, example
from omaha.views.panels.marks import playing_marks


def _with_this_many(hole: Cards, board: Cards) -> Html:
    choices = comb(len(hole), 2) * comb(len(board), 3)
    lines = []
    for made in best_high(hole, board), best_low(hole, board):
        if made:
            held = small(made.held, made.hole, made.half)
            lines.append(html(t"<div>{tag(made.half)}{held}{made.name}</div>"))
    return html(
        t'<div class="o-paid"><p><b>{len(hole)} cards</b>{choices} choices</p>'
        t"{lines}</div>"
    )


def show_more(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    high = best_high(hole, board)
    rows = [_with_this_many(hole[:size], board) for size in range(4, len(hole) + 1)]
    hint = note("Tap the + to add a card.") if len(hole) < HOLE.most else ""
    marks = playing_marks([high, best_low(hole, board)])
    return View(f"With {len(hole)} cards: {high.name}.", rows, hint, card_marks=marks)


MORE = Panel(
    "Add a card, and watch the hand change",
    lambda _: [HOLE, BOARD],
    show_more,
    {
        "Tap the +, and add the A♥ and the K♥": example("2c3d7h8s", "QhJhTh4c5d"),
        "From nothing to a royal flush": example("2c3d7h8sAhKh", "QhJhTh4c5d"),
        "Big O: the fifth card brings a low": example("AsKsKdQh3c", "Kh8s5d2s9c"),
        "Three pairs, and only one plays": example("9s9dJcJhKsKd", "Ah7c5d4s2h"),
    },
)

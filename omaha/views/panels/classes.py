"""A hand's score in its two parts, which lets boards be counted in classes."""

from collections import Counter
from math import comb, prod

from omaha.pictures.cards import SUIT_WORDS, labelled, small
from omaha.pictures.markup import Html, grid, html, note
from omaha.rules.choices import best_score, tallies
from omaha.rules.deck import DECK, Cards
from omaha.rules.high import PLAIN_SCORES, STRENGTHS, best_high, flush_score
from omaha.rules.reading import cards
from omaha.views.fields import State
from omaha.views.panel import Panel, View, sentence
from omaha.views.panels.common import FULL_BOARD, HOLE, example


def two_parts(hole: Cards, board: Cards) -> Html:
    scores = {
        "Ranks alone": best_score(PLAIN_SCORES, tallies(hole), tallies(board)),
        "One suit": flush_score(hole, board),
    }
    rows = []
    for label, score in scores.items():
        name = STRENGTHS[score - 1].name if score else "no flush"
        rows.append((label, name, html(t"<b>{score:,}</b>")))
    return grid(["Part", "Best hand", "Score"], rows)


def of_one_suit(hole: Cards, board: Cards) -> Html:
    """All that the second part looks at: the cards of the board's commonest suit."""
    ((suit, count),) = Counter(card.suit for card in board).most_common(1)
    if count < 3:
        return note("The board has no three cards of one suit.")
    groups = []
    for name, some in ("Hole", hole), ("Board", board):
        if suited := [card for card in some if card.suit == suit]:
            groups.append((f"{name}, in {SUIT_WORDS[suit]}", small(suited)))
    return labelled(*groups)


def boards_alike(hole: Cards, board: Cards) -> Html:
    left = Counter(card.rank for card in DECK if card not in hole)
    wanted = Counter(card.rank for card in board)
    ways = [comb(left[rank], count) for rank, count in wanted.items()]
    product = f"{' × '.join(map(str, ways))} = {prod(ways):,}"
    return note(f"Boards with these ranks, and so this first score: {product}.")


def show_classes(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    high = best_high(hole, board)
    parts = [two_parts(hole, board), of_one_suit(hole, board)]
    headline = sentence(f"{high.name}, which scores {high.score:,}")
    return View(headline, [*parts, boards_alike(hole, board)])


CLASSES = Panel(
    "The two parts of a hand's strength",
    lambda _: [HOLE, FULL_BOARD],
    show_classes,
    {
        "No flush: only the ranks matter": example("AsAhKsKh", "Qs9h7d4c2c"),
        "The same ranks, with three spades": example("AsAhKsKh", "Qs9s7s4c2c"),
        "The ranks beat the flush": example("AsAhKsKh", "Kd9s7s7c2s"),
    },
)

"""A hand's best low beside its best high, or why it has no low."""

from itertools import combinations

from omaha.pictures.cards import five_that_play
from omaha.pictures.markup import note
from omaha.pictures.reasons import why_no_low
from omaha.rules.choices import best_score
from omaha.rules.deck import ACE, DECK, Cards
from omaha.rules.hand_names import rank_word
from omaha.rules.high import best_high
from omaha.rules.low import LOW_RANKS, LOW_SCORES, Low, best_low, low_tallies
from omaha.rules.reading import cards
from omaha.views.examples import worked_hands
from omaha.views.fields import State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import (
    BOARD,
    HOLE,
    example,
)
from omaha.views.panels.marks import playing_marks


def show_low(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    high = best_high(hole, board)
    low = best_low(hole, board)
    if low is None:
        headline = f"No low: {why_no_low(hole, board)}."
        return View(headline, five_that_play(high), card_marks=playing_marks([high]))
    picture = [five_that_play(low), five_that_play(high)]
    if copied := counterfeited(hole, board):
        picture.append(note(f"The board pairs your {copied}: a rank counts once."))
    return View(
        f"{low.name}, {standing(low, board)} that this board allows.",
        picture,
        card_marks=playing_marks([high, low]),
    )


def standing(low: Low, board: Cards) -> str:
    """Its place among the lows that any two cards would make."""
    shared = low_tallies(board)
    every_two = combinations(low_tallies(DECK), 2)
    scores = {best_score(LOW_SCORES, list(two), shared) for two in every_two} - {0}
    better = sum(score > low.score for score in scores)
    if better == 0:
        return "the best"
    return f"number {better + 1} of the {len(scores)}"


def counterfeited(hole: Cards, board: Cards) -> str:
    """The low ranks that are both in the hand and on the board, in words."""
    both = {card.rank for card in hole} & {card.rank for card in board}
    low = sorted(1 if rank == ACE else rank for rank in both)
    return " and ".join(rank_word(rank) for rank in low if rank in LOW_RANKS)


LOW = Panel(
    "Your high and your low",
    lambda _: [HOLE, BOARD],
    show_low,
    {
        "The best low, on the turn": example("Ah2cKdKs", "4s6d7cQh"),
        "Counterfeited on the river": example("Ah2cKdKs", "4s6d7cQh2d"),
        "A third low card protects it": example("Ah2c3dKs", "4s6d7cQh2d"),
        "A paired card does not kill the wheel": example("2s3dKcKh", "Ah3c4d5sJh"),
        **worked_hands(hi_lo=True),
    },
)

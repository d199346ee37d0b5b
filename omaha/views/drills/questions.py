"""What a drill asks, and how its deals are chosen.

A link names its question by a seed. So a drill must go on drawing the same random
numbers in the same order, or old links would open other questions.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import NamedTuple

from omaha.pictures.cards import spread
from omaha.pictures.markup import Html, html
from omaha.rules.deck import DECK, Cards

MISLEADING = 0.85  # the part of the deals that are picked to mislead
PLAYERS = [f"Player {letter}" for letter in "ABCDE"]


class Verdict(NamedTuple):
    right: bool
    why: str


class Deal(NamedTuple):
    hands: list[Cards]
    board: Cards

    @property
    def hole(self) -> Cards:
        """The first hand, which is the one that a question is about."""
        return self.hands[0]


@dataclass(frozen=True)
class Question:
    """`judge` takes the reader's answer, and `solution` is one that it accepts."""

    text: str
    _: KW_ONLY
    judge: Callable[[str], Verdict]
    solution: str
    picture: object = ""
    reason: object = ""  # shown once it is answered
    options: Sequence[str] = ()  # answers to choose from
    typed: str = ""  # the label of a box to type the answer in
    taps: int = 0  # how many cards to tap
    table: Deal | None = None  # the cards to tap from. With no hand, it is the deck


def deals(random: Random, players: int, size: int, board: int) -> Iterator[Deal]:
    """Endless deals: `size` cards to each player, and `board` cards to share."""
    while True:
        deck = random.sample(DECK, players * size + board)
        deck.reverse()
        hands = [tuple(deck[at * size : (at + 1) * size]) for at in range(players)]
        yield Deal(hands, tuple(deck[-board:]))


def usually(
    random: Random, spots: Iterator[Deal], misleads: Callable[[Deal], bool]
) -> Deal:
    """Usually a deal that misleads. Not always, so no answer is safe to assume."""
    if random.random() < MISLEADING:
        return next(filter(misleads, spots))
    return next(spots)


def by_slips[T](
    answer: T, right: T, slips: Sequence[tuple[T, str]], why: str
) -> Verdict:
    """Judge an answer. A wrong one is put down to the first slip that leads to it."""
    if answer == right:
        return Verdict(True, why)
    for wrong, slip in slips:
        if answer == wrong:
            return Verdict(False, f"{slip} {why}")
    return Verdict(False, why)


def card_rows(rows: Sequence[tuple[str, object]]) -> Html:
    """Rows of cards, each beside its label."""
    lines = [html(t"<span>{label}</span><div>{row}</div>") for label, row in rows]
    return html(t'<div class="o-drill-rows">{lines}</div>')


def layout(deal: Deal, names: Sequence[str] = PLAYERS) -> Html:
    hands = [(name, spread(hand)) for name, hand in zip(names, deal.hands)]
    return card_rows([*hands, ("Board", spread(deal.board))])

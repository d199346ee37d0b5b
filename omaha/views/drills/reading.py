"""Drills in reading high hands."""

from fractions import Fraction
from itertools import combinations
from random import Random

from omaha.pictures.cards import spread
from omaha.pictures.results import drawing
from omaha.rules.choices import tallies
from omaha.rules.deck import SUITS, Cards
from omaha.rules.errors import InputError
from omaha.rules.hand_names import a_hand
from omaha.rules.high import PLAIN_SCORES, STRENGTHS, SUITED_SCORES, best_high
from omaha.rules.ranking import strength
from omaha.rules.reading import cards
from omaha.rules.showdown import showdown
from omaha.views.drills.questions import (
    PLAYERS,
    Deal,
    Question,
    Verdict,
    by_slips,
    card_rows,
    deals,
    layout,
    usually,
)
from omaha.views.fields import as_text

ANY_FIVE = "That would be so if any five cards could play."
HOLE_CARDS = {
    0: "no hole cards",
    1: "one hole card",
    3: "three hole cards",
    4: "four hole cards",
    5: "five hole cards",
}
WINNERS = {Fraction(1): "Player A", Fraction(0): "Player B", Fraction(1, 2): "Split"}
SHARE_WORDS = {
    Fraction(0): "None",
    Fraction(1, 4): "¼",
    Fraction(1, 2): "Half",
    Fraction(3, 4): "¾",
    Fraction(1): "All",
}


def holdem_score(hole: Cards, board: Cards) -> int:
    """What a hand would score if any five cards could play."""
    every = hole + board
    scores = [PLAIN_SCORES[sum(five)] for five in combinations(tallies(every), 5)]
    for suit in SUITS:
        suited = tallies(card for card in every if card.suit == suit)
        scores += [SUITED_SCORES[sum(five)] for five in combinations(suited, 5)]
    return max(scores)


def first_share(first: int, second: int) -> Fraction:
    """The part of a pot that goes to the first of two scores."""
    if first == second:
        return Fraction(1, 2)
    return Fraction(1) if first > second else Fraction(0)


def true_share(hands: list[Cards], board: Cards) -> Fraction:
    return first_share(*[best_high(hand, board).score for hand in hands])


def holdem_share(hands: list[Cards], board: Cards) -> Fraction:
    return first_share(*[holdem_score(hand, board) for hand in hands])


def judge_five(picked: Cards, deal: Deal) -> Verdict:
    if len(set(picked) & set(deal.hole + deal.board)) != 5 or len(picked) != 5:
        raise InputError("Tap five of these cards.")
    own = len(set(picked) & set(deal.hole))
    if own != 2:
        return Verdict(False, f"That uses {HOLE_CARDS[own]}. Exactly two must play.")

    best = best_high(deal.hole, deal.board)
    made = strength(picked)
    name = a_hand(made.name)
    if made == strength(best.hole + best.board):
        return Verdict(True, f"That is {name}.")
    if made.name == best.name:
        return Verdict(False, f"That is {name}, but higher side cards could play.")
    return Verdict(False, f"That is legal, but it makes only {name}.")


def five_that_play(random: Random, size: int) -> Question:
    def misleads(deal: Deal) -> bool:
        tempting = STRENGTHS[holdem_score(deal.hole, deal.board) - 1]
        return tempting.category > best_high(deal.hole, deal.board).category

    deal = usually(random, deals(random, 1, size, board=5), misleads)
    best = best_high(deal.hole, deal.board)
    return Question(
        "Tap the five cards that play.",
        taps=5,
        table=deal,
        judge=lambda answer: judge_five(cards(answer), deal),
        solution=as_text(best.hole + best.board),
        reason=drawing(best),
    )


def winner(random: Random, size: int) -> Question:
    def misleads(deal: Deal) -> bool:
        return true_share(*deal) != holdem_share(*deal)

    deal = usually(random, deals(random, 2, size, board=5), misleads)
    result = showdown(deal.hands, deal.board, names=PLAYERS[:2])
    right = WINNERS[result.shares[0]]
    slips = [(WINNERS[holdem_share(*deal)], ANY_FIVE)]
    return Question(
        "Who wins?",
        picture=layout(deal),
        options=list(WINNERS.values()),
        judge=lambda answer: by_slips(answer, right, slips, result.account()[0]),
        solution=right,
        reason=drawing(result),
    )


def two_boards(random: Random, size: int) -> Question:
    def both_ways(deal: Deal) -> tuple[Fraction, Fraction]:
        boards = deal.board[:5], deal.board[5:]
        true = [true_share(deal.hands, board) for board in boards]
        tempting = [holdem_share(deal.hands, board) for board in boards]
        return Fraction(sum(true), 2), Fraction(sum(tempting), 2)

    def misleads(deal: Deal) -> bool:
        true, tempting = both_ways(deal)
        return true != tempting

    deal = usually(random, deals(random, 2, size, board=10), misleads)
    first, second = deal.board[:5], deal.board[5:]
    result = showdown(deal.hands, first, second_board=second, names=PLAYERS[:2])
    right = SHARE_WORDS[result.shares[0]]
    _, tempting = both_ways(deal)
    slips = [(SHARE_WORDS[tempting], ANY_FIVE)]
    why = board_by_board(deal.hands, first, second)
    labels = ["Player A", "Player B", "Board 1", "Board 2"]
    rows = [spread(row) for row in [*deal.hands, first, second]]
    return Question(
        "Two boards. How much of the pot does A get?",
        picture=card_rows(list(zip(labels, rows))),
        options=list(SHARE_WORDS.values()),
        judge=lambda answer: by_slips(answer, right, slips, why),
        solution=right,
        reason=drawing(result),
    )


def board_by_board(hands: list[Cards], first: Cards, second: Cards) -> str:
    verbs = {Fraction(1): "wins", Fraction(1, 2): "ties", Fraction(0): "loses"}
    on_first = verbs[true_share(hands, first)]
    on_second = verbs[true_share(hands, second)]
    if on_first == on_second:
        return f"A {on_first} both boards."
    return f"A {on_first} the first board, and {on_second} the second."

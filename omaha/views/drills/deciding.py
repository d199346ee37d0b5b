"""Drills in paying the right price. Each is judged by what the call gains."""

from random import Random
from typing import NamedTuple

from omaha.odds.equity import equity
from omaha.odds.nuts import unseen_cards
from omaha.odds.playing.price import call_gain, needed_equity
from omaha.pictures.cards import labelled, small
from omaha.pictures.markup import Html, grid, html
from omaha.pictures.numbers import with_sign
from omaha.views.drills.questions import Deal, Question, Verdict, deals, layout
from omaha.views.drills.reading import true_share

NAMES = ["You", "Player B"]

# How far the equity lies from the price: not a toss-up, and not obvious.
NEAREST = 0.03
FURTHEST = 0.15


# The ways of not folding, as a key says them and as a verdict does.
GOING_ON = {"Call": "Calling", "Get it in": "Getting it in", "Go on": "Going on"}


class Price(NamedTuple):
    """A `bet` into a `pot`, and your `share`. A sampled share has an `error`."""

    pot: int
    bet: int
    share: float
    error: float = 0

    @property
    def gain(self) -> float:
        return call_gain(self.share, self.pot, self.bet)


def judge_decision(answer: str, going_on: str, price: Price) -> Verdict:
    """Folding gains nothing, so a slip costs just what going on gains or loses."""
    needed = needed_equity(price.pot, price.bet)
    if abs(price.share - needed) <= 2 * price.error:
        return Verdict(True, f"Either will do: {price.share:.0%} is about the price.")
    chips = f"{abs(price.gain):.1f} chips on average"
    why = f"You have {price.share:.1%}, and need {needed:.1%}."
    if answer == "Fold" and price.gain > 0:
        return Verdict(False, f"Folding costs {chips}. {why}")
    if answer == "Fold":
        return Verdict(True, f"Folding saves {chips}. {why}")
    if price.gain > 0:
        return Verdict(True, f"{GOING_ON[going_on]} gains {chips}. {why}")
    return Verdict(False, f"{GOING_ON[going_on]} costs {chips}. {why}")


def price_sum(price: Price) -> Html:
    """What going on gains, one step after another."""
    pot, bet, share, _ = price
    final_pot = pot + bet + bet
    lines = [
        (f"The pot at the end: {pot} + {bet} + {bet}", f"{final_pot:,}"),
        (f"Your share of it: {share:.1%}", f"{share * final_pot:,.1f}"),
        ("What you put in", f"− {bet}"),
        ("Compared with folding", html(t"<b>= {with_sign(price.gain)}</b>")),
    ]
    return grid(["Step", "Chips"], lines)


def decision(
    text: str, deal: Deal, going_on: str, price: Price, lesson: object = ""
) -> Question:
    """A choice between going on at this price and folding."""
    return Question(
        text,
        picture=layout(deal, NAMES),
        options=[going_on, "Fold"],
        judge=lambda answer: judge_decision(answer, going_on, price),
        solution=going_on if price.gain > 0 else "Fold",
        reason=html(t"{lesson}{price_sum(price)}"),
    )


def a_close_spot(
    random: Random, size: int, board: int, pot: int, bet: int
) -> tuple[Deal, Price]:
    """A deal whose equity is as often above the price as below it."""
    needed = needed_equity(pot, bet)
    side = random.choice([1, -1])
    spots = deals(random, 2, size, board)
    while True:
        deal = next(spots)
        share = equity(deal.hands, deal.board).shares[0]
        if NEAREST <= side * (share - needed) <= FURTHEST:
            return deal, Price(pot, bet, share)


def good_rivers(deal: Deal) -> Html:
    rivers = unseen_cards(sum(deal.hands, deal.board))
    shares = {card: true_share(deal.hands, (*deal.board, card)) for card in rivers}
    wins = [card for card in rivers if shares[card] == 1]
    ties = [card for card in rivers if 0 < shares[card] < 1]
    groups = []
    for verb, some in ("win", wins), ("tie", ties):
        if some:
            label = f"You {verb} on {len(some)} of the {len(rivers)} rivers"
            groups.append((label, small(some)))
    return html(t'<div class="o-drill-rivers">{labelled(*groups)}</div>')


def call_or_fold(random: Random, size: int) -> Question:
    pot = 20 * random.randint(2, 15)
    bet = random.choice([pot // 2, 3 * pot // 4, pot])
    deal, price = a_close_spot(random, size, board=4, pot=pot, bet=bet)
    text = f"The pot is {pot}. On the turn B bets {bet}, all-in, and shows."
    return decision(f"{text} Do you call?", deal, "Call", price, good_rivers(deal))


def get_it_in(random: Random, size: int) -> Question:
    pot = 10 * random.randint(2, 10)
    ratio = random.choice([1, 2, 4, 8, 13])
    stack = ratio * pot
    deal, price = a_close_spot(random, size, board=3, pot=pot, bet=stack)
    text = (
        f"The pot is {pot}, and you each have {stack:,} left: a stack-to-pot ratio "
        f"of {ratio}. B shows, and will not fold. Do you get it all in?"
    )
    return decision(text, deal, "Get it in", price)

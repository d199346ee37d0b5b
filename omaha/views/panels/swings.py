"""Swings and the risk of ruin, for a supposed player or from the reader's history."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf
from operator import add

from omaha.histories.hand import Hand
from omaha.histories.history import hands_counted
from omaha.histories.session import big_blinds, rake_paid
from omaha.odds.playing.swings import (
    buy_ins_needed,
    chance_behind,
    hands_to_know,
    margin,
    measured,
    risk_of_ruin,
    total_after,
)
from omaha.pictures.markup import Html, grid, html, note, steps
from omaha.pictures.numbers import uncertain, with_sign
from omaha.pictures.totals import funnel, lines
from omaha.rules.chips import amount
from omaha.rules.errors import AmountError
from omaha.views.amounts import Money
from omaha.views.controls import button, in_a_row, menu
from omaha.views.fields import Choice, Field, State, hidden
from omaha.views.history import own_history
from omaha.views.history.own_history import OpenFile
from omaha.views.panel import Panel, View, without

FEW_HANDS = 1000  # with fewer, one or two big pots decide the deviation
STEPS = 40  # along the funnel's edge


def number_box(key: str, label: str, default: str, least: int, most: int) -> Money:
    def check(text: str) -> None:
        if not least <= amount(text or 0) <= most:
            raise AmountError(f"{label} must be from {least} to {most:,}.")

    return Money(key, label, default=default, check=check)


BANKROLL = number_box("bankroll", "Bankroll, in buy-ins", "20", 1, 100_000)
SUPPOSED: list[Field] = [
    Choice("side", "In truth, you", options=("win", "lose")),
    number_box("rate", "Big blinds a hundred", "5", 0, 100),
    number_box("deviation", "Standard deviation", "150", 10, 10_000),
    number_box("hands", "Hands", "10000", 100, 100_000_000),
]


def ruin_text(rate: float, deviation: float, buy_ins: float) -> str:
    if rate <= 0:
        return "certain"
    return uncertain(risk_of_ruin(rate, deviation, buy_ins))


def long_run(rate: float, deviation: float, buy_ins: float) -> list[str]:
    """The hands that it takes to know, and what a bankroll can do."""
    facts = []
    hands = hands_to_know(rate, deviation)
    if hands < inf:
        facts.append(f"To tell this rate from zero takes {hands:,.0f} hands.")
    if rate <= 0:
        return [*facts, "If you never stop, you will lose any bankroll."]
    risk = ruin_text(rate, deviation, buy_ins)
    needed = buy_ins_needed(rate, deviation, risk=0.05)
    return [
        *facts,
        f"With {buy_ins:,g} buy-ins, your risk of ruin is {risk}.",
        f"For a risk of 5%, you need {needed:,.1f} buy-ins.",
    ]


def futures(rate: float, deviation: float, hands: int) -> Html:
    lows = [0.0]
    highs = [0.0]
    for step in range(1, STEPS + 1):
        total = total_after(rate, deviation, hands * step / STEPS)
        lows.append(total.inv_cdf(0.025))
        highs.append(total.inv_cdf(0.975))
    return funnel(lows, highs, hands)


def show_supposed(state: State) -> View:
    rate = float(state["rate"] or 0)
    if state["side"] == "lose":
        rate = -rate
    deviation = float(state["deviation"])
    hands = round(float(state["hands"]))
    behind = uncertain(chance_behind(rate, deviation, hands))
    facts = long_run(rate, deviation, float(state["bankroll"]))
    model = note("This supposes a player who never changes, and the normal curve.")
    return View(
        f"After {hands:,} hands, you are behind {behind} of the time.",
        [futures(rate, deviation, hands), steps(facts)],
        [model, own_history.CONTROL],
    )


def verdict(rate: float, error: float, hands: int) -> str:
    if hands < FEW_HANDS:
        return "That is too few hands to judge."
    if abs(rate) <= error:
        return "It could be luck."
    return "That is hard to put down to luck."


def ruin_table(rate: float, error: float, deviation: float, buy_ins: float) -> Html:
    """The risk at the measured rate, and at each end of its margin."""
    rows = [
        (with_sign(each), ruin_text(each, deviation, buy_ins))
        for each in (rate - error, rate, rate + error)
    ]
    return grid(["If your true rate is", "Your risk of ruin is"], rows)


def cash_record(hands: Sequence[Hand], player: str) -> tuple[list[float], list[float]]:
    """The player's result in each hand of a cash game, and their rake."""
    cash = [hand for hand in hands if not hand.tournament]
    return big_blinds(cash, player), rake_paid(cash, player)


def tournament_note(file: OpenFile) -> Html:
    count = sum(hand.tournament for hand in file.history.hands)
    if not count:
        return Html()
    hands = hands_counted(count)
    return note(f"This leaves out {hands} of tournaments, whose chips are not money.")


def show_history(file: OpenFile, state: State) -> View:
    player = file.chosen_player(state)
    results, rakes = file.once(cash_record, player)
    chooser = menu("player", "Player", file.players, player)
    leave = [own_history.CONTROL, in_a_row(button("Close the history", "cancel"))]
    tournaments = tournament_note(file)
    count = hands_counted(len(results))
    if len(set(results)) < 2:
        headline = f"{player} has {count}, with no swing to measure."
        return View(headline, tournaments, below=leave, above=chooser)

    rate, deviation = measured(results)
    error = margin(deviation, len(results))
    rake = 100 * sum(rakes) / len(rakes)
    totals = {
        "Result": list(accumulate(results)),
        "Before the rake": list(accumulate(map(add, results, rakes))),
    }
    words = html(
        t"<p>That is in big blinds, over {count}. The standard deviation is "
        t"{deviation:,.0f}, and {player}'s part of the rake was {rake:,.1f} a hundred. "
        t"{file.left_out}</p>"
    )
    if len(results) < FEW_HANDS:
        outlook = note(f"Under {FEW_HANDS:,} hands, even the margin is unreliable.")
    else:
        outlook = ruin_table(rate, error, deviation, float(state["bankroll"]))
    return View(
        f"{with_sign(rate)} a hundred, give or take {error:,.1f}. "
        + verdict(rate, error, len(results)),
        [words, tournaments, lines(totals, count, "Big blinds")],
        below=[outlook, *leave],
        above=chooser,
    )


def show_swings(state: State) -> View:
    if waiting := own_history.waiting(state):
        return waiting
    if file := own_history.opened(state):
        return show_history(file, state)
    return show_supposed(state)


def fields(state: State) -> list[Field]:
    """While a history is open, the supposed player's fields have no controls."""
    supposed = SUPPOSED
    if own_history.opened(state):
        supposed = [hidden(each) for each in SUPPOSED]
    return [*supposed, BANKROLL, Field("player")]


def close_history(state: State, _: str) -> State:
    return without(state, "_file", "player")


SWINGS = Panel(
    "Swings",
    fields,
    show_swings,
    {
        "A good player's year of evenings": {},
        "The same player, after 500,000 hands": {"hands": "500000"},
        "A losing player": {"side": "lose"},
        "A big winner": {"rate": "15"},
        "A calmer game": {"deviation": "90"},
    },
    actions={"upload": own_history.upload, "cancel": close_history},
    close=own_history.close,
)

"""The part of the history panel that is about one moment: the price and the odds."""

from omaha.histories.expectation import (
    dead_cards,
    expected_net,
    known_shares,
    valued_pots,
)
from omaha.histories.hand import Hand
from omaha.histories.steps import Step
from omaha.pictures.markup import Html, grid, html, note, steps
from omaha.pictures.numbers import signed, with_sign
from omaha.rules.chips import money
from omaha.rules.deck import STREETS, Cards
from omaha.rules.high import best_high
from omaha.rules.low import best_low
from omaha.rules.wording import raise_range
from omaha.views.fields import as_text
from omaha.views.links import spot_link
from omaha.views.seats import LAB_SEATS, spot

MOST_DEAD = 8  # cards that the equity picker takes


def price(hand: Hand, step: Step) -> str:
    """What the next player may do, and the price of a call."""
    if step.to_act is None or step.options is None:
        return ""
    name = hand.players[step.to_act]
    call = step.options.call
    text = f"{name} may check."
    if call:
        matched = step.bets[step.to_act] + call
        pot = step.pot + sum(min(bet, matched) for bet in step.bets)
        text = f"{name} must pay {money(call)} to win {money(pot)}"
        text += f", which needs {call / (pot + call):.0%} of the pot."
    return f"{text} {raise_range(step.options, step.bets)}".strip()


def standing(hand: Hand, step: Step) -> list[Html]:
    """The best hands and the equities so far, of those whose cards are known."""
    board = step.boards[-1]
    known = [seat for seat in step.live if hand.knows(seat)]
    if STREETS.get(len(board), "preflop") != step.street or not known:
        return []  # some of the board is not known
    parts = []
    if len(board) >= 3:
        parts.append(steps([best_hands(hand, seat, board) for seat in known]))
    if len(known) > 1:
        parts.append(equities(hand, known, board))
        if len(known) < len(step.live):
            parts.append(note("This leaves out the players whose cards are unknown."))
    if len(step.live) > 1 and len(board) in STREETS:
        parts.append(html(t"<p>{equity_link(hand, step, known)}</p>"))
    return parts


def expectations(hand: Hand) -> list[Html]:
    """What the hand was worth to each player who had a share of an all-in."""
    rows = [
        [name, signed(hand.net_of(name)), with_sign(expected_net(hand, name), 2)]
        for name in hand.players
        if valued_pots(hand, name)
    ]
    return [grid(["All-in", "Result", "Expectation"], rows)] if rows else []


def best_hands(hand: Hand, seat: int, board: Cards) -> str:
    hole = hand.holes[seat]
    line = f"{hand.players[seat]}: {best_high(hole, board).name}"
    if not hand.hi_lo:
        return line
    low = best_low(hole, board)
    return f"{line}; {low.name if low else 'no low'}"


def equities(hand: Hand, seats: list[int], board: Cards) -> Html:
    """A column for each street so far. Courchevel starts with one card."""
    sizes = [size for size in STREETS if size <= len(board)]
    columns = [
        known_shares(hand, seats, board[: size or int(hand.courchevel)])
        for size in sizes
    ]
    rows = [
        [hand.players[seat], *[f"{shares[place]:.1%}" for shares in columns]]
        for place, seat in enumerate(seats)
    ]
    return grid(["Equity", *[STREETS[size] for size in sizes]], rows)


def equity_link(hand: Hand, step: Step, known: list[int]) -> Html:
    """The known hands against each other. One alone plays against any cards.

    It opens in a new tab, since leaving the page would close the reader's file.
    """
    hands = [as_text(hand.holes[seat]) for seat in known]
    values = {
        "board": as_text(step.boards[-1]),
        "game": "hi-lo" if hand.hi_lo else "high",
    }
    if len(known) == 1:
        keys = list(LAB_SEATS)[: len(step.live)]
        values |= dict.fromkeys(keys, "random")
        values |= {"hole": hands[0], "seats": str(len(keys))}
        label = "Open this spot in the range lab, against any cards"
        return spot_link(label, "13-ranges", "ranges", values, new_tab=True)
    label = "Open this spot in the equity picker"
    dead = dead_cards(hand, known)
    if len(dead) > MOST_DEAD:
        label += ", without the folded cards"
        dead = ()
    values |= spot(*hands, dead=as_text(dead))
    return spot_link(label, "11-equity", "equity", values, new_tab=True)

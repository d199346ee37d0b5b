"""What the dealer sees at each stage of a hand. Every stage has the same shape."""

from collections.abc import Sequence
from typing import NamedTuple

from omaha.pictures.markup import Html, grid, html
from omaha.rules.chips import Amount, money
from omaha.rules.options import why_closed
from omaha.rules.prizes import Seats
from omaha.rules.settlement import Award, Pot
from omaha.rules.wording import listed
from omaha.views.controls import button
from omaha.views.dealer.hand import LiveHand
from omaha.views.dealer.parts import figure, figures, key_row, keypad, seat_grid
from omaha.views.dealer.payout import MOST_BOARDS, Contest, Payout, totals


class Screen(NamedTuple):
    headline: str
    figures: object
    keys: object


def seat_words(hand: LiveHand, seat: int) -> list[str]:
    """What a seat has out, and whatever limits it."""
    game = hand.game
    bet = game.round.bets[seat]
    words = [money(bet)] if bet else []
    if seat not in game.live:
        return [*words, "folded"]
    if not game.stacks[seat]:
        return [*words, "all-in"]
    to_act = seat == game.to_act or hand.has_turn_coming(seat)
    if to_act and why_closed(game.round, seat):
        return [*words, "no raise"]
    return words


def seat_key(hand: LiveHand, seat: int, do: str, lit: bool, usable: bool) -> Html:
    lines = [html(t" <small>{word}</small>") for word in seat_words(hand, seat)]
    label = html(t"<b>{hand.names[seat]}</b>{lines}")
    is_out = seat not in hand.game.live
    return button(label, do, seat, chosen=lit, off=not usable, data_out=is_out)


def turn_headline(hand: LiveHand) -> str:
    name = hand.names[hand.turn()]
    if hand.options.closed:
        return f"{name} may not raise: {hand.options.closed}."
    verb = "raise" if hand.game.round.bet else "bet"
    turn = f"{hand.street.capitalize()}: {name} is to act, and may {verb}."
    return " ".join(said for said in (hand.latest, hand.taken_back, turn) if said)


def turn_figures(hand: LiveHand) -> Html:
    betting = hand.game.round
    options = hand.options
    verb = "raise to" if betting.bet else "bet"
    return figures(
        figure("Pot, with the bets", betting.pot + sum(betting.bets)),
        figure("To call", options.call),
        figure(f"Smallest {verb}", options.min_raise_to),
        figure(f"“Pot”: {verb}", options.max_raise_to, lit=True),
    )


def betting_screen(hand: LiveHand) -> Screen:
    seats = []
    for seat in range(len(hand.names)):
        usable = hand.has_turn_coming(seat)
        seats.append(seat_key(hand, seat, "skip", seat == hand.turn(), usable))
    closed = bool(hand.options.closed)
    keys = [
        seat_grid(seats, "Tap a seat, and those before it fold or check"),
        key_row(
            button("Amount", "ask", "raise", off=closed),
            button("All-in", "ask", "all-in"),
        ),
        key_row(
            button("Fold", "move", "fold"),
            button("Call" if hand.options.call else "Check", "move", "call"),
            button("Pot", "move", "pot", main=True, off=closed),
        ),
    ]
    return Screen(turn_headline(hand), turn_figures(hand), keys)


def amount_screen(hand: LiveHand, verb: str, entry: str) -> Screen:
    name = hand.names[hand.turn()]
    own = hand.game.round.bets[hand.turn()]
    if verb == "all-in":
        label = "All-in for"
        headline = f"{name} is all-in for how much in this round?"
    elif hand.game.round.bet:
        label = "Raise to"
        headline = f"{name} raises to how much?"
    else:
        label = "Bet"
        headline = f"{name} bets how much?"
    if own:
        headline += f" Count the {money(own)} that is already out."
    return Screen(headline, turn_figures(hand), keypad(label, entry))


def pot_name(number: int, pots: Sequence[Pot]) -> str:
    if len(pots) == 1:
        return "The pot"
    if number == 0:
        return "Main pot"
    return "Side pot" if len(pots) == 2 else f"Side pot {number}"


def pot_figures(pots: Sequence[Pot], lit: int) -> Html:
    drawn = []
    for number, pot in enumerate(pots):
        drawn.append(figure(pot_name(number, pots), pot.amount, lit=number == lit))
    return figures(*drawn)


def contest_name(payout: Payout, contest: Contest) -> str:
    name = pot_name(contest.pot, payout.pots)
    if payout.boards > 1:
        return f"{name}, board {contest.board + 1}"
    return name


def winners_screen(
    hand: LiveHand, payout: Payout, contest: Contest, marked: Seats
) -> Screen:
    seats = []
    for seat in range(len(hand.names)):
        usable = seat in payout.pots[contest.pot].seats
        seats.append(seat_key(hand, seat, "mark", seat in marked, usable))
    if marked:
        label = "Wins" if len(marked) == 1 else "They tie"
        award = button(label, "award", main=True)
    elif contest.half == "low":
        award = button("No low", "award")
    else:
        award = button("Wins", "award", main=True, off=True)
    more_boards = f"boards:{payout.boards % MOST_BOARDS + 1}"
    keys = [
        seat_grid(seats, "The winners"),
        key_row(
            button(f"Boards or runs: {payout.boards}", "move", more_boards),
            button("Read their cards" if marked else "Read all the cards", "read"),
        ),
        key_row(award),
    ]
    prize = f"the best {contest.half}" if len(payout.halves) > 1 else "the best hand"
    ask = f"{contest_name(payout, contest)}: tap who has {prize}."
    headline = f"{hand.taken_back} {ask}".strip()
    return Screen(headline, pot_figures(payout.pots, contest.pot), keys)


def award_name(award: Award, payout: Payout) -> str:
    """Which chips these are, such as "Main pot, board 2, low"."""
    name = pot_name(award.pot, payout.pots)
    if len(payout.pots[award.pot].seats) == 1:
        return name
    if payout.boards > 1:
        name += f", board {award.run + 1}"
    if award.prize.half == "both":
        return f"{name}, both halves"
    if award.prize.fraction < 1:
        return f"{name}, {award.prize.half}"
    return f"{name}, no low" if "low" in payout.halves else name


def who_gets(names: Sequence[str], paid: dict[int, Amount]) -> str:
    return listed([f"{money(chips)} to {names[seat]}" for seat, chips in paid.items()])


def paid_screen(hand: LiveHand, payout: Payout) -> Screen:
    awards = payout.awards(hand.chip)
    rows = [
        (award_name(award, payout), who_gets(hand.names, totals([award])))
        for award in awards
    ]
    account = html(
        t'<div class="o-dealer-account" tabindex="0" role="group" '
        t'aria-label="Where the chips go">{grid(["From", "Pay"], rows)}</div>'
    )
    paid = totals(awards)
    headline = f"{hand.taken_back} Pay {who_gets(hand.names, paid)}."
    takings = [figure(hand.names[seat], chips) for seat, chips in paid.items()]
    return Screen(headline.strip(), figures(*takings), account)


def pot_list(hand: LiveHand) -> Html:
    """Each pot and who can win it, once there is more than one."""
    pots = hand.pots
    if len(pots) < 2:
        return Html()
    rows = []
    for number, pot in enumerate(pots):
        players = listed([hand.names[seat] for seat in pot.seats])
        rows.append((pot_name(number, pots), money(pot.amount), players))
    table = grid(["Pot", "Chips", "Who can win it"], rows)
    return html(t'<div class="o-dealer-pots">{table}</div>')

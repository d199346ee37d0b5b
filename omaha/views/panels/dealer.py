"""The dealer's tool: tap what each player does, and it calls the pot and pays it."""

from omaha.pictures.markup import Html, folded, html, note, steps
from omaha.views.controls import button
from omaha.views.dealer import disputes, screens
from omaha.views.dealer.actions import ACTIONS, open_contest
from omaha.views.dealer.moves import Replay, replay, seats_in
from omaha.views.dealer.seating import check_players, dealt_in
from omaha.views.dealer.stakes import SETTINGS, STARTS, chip_in, summary
from omaha.views.fields import Choice, Field, State, hidden
from omaha.views.panel import Panel, View

START = Choice("start", "This hand", options=STARTS)
HELP = [
    "SB and BB are the blinds, UTG (under the gun) is next, and BTN is the button. "
    "Or give names as the players, and New hand moves the button for you.",
    "Tap a seat to jump to it. Those before it fold, or check if there is no bet.",
    "No stacks are kept, so a rebuy needs nothing. If a player runs out of chips, "
    "tap All-in, and give their whole bet in this round.",
    "If a player comes or goes, change the players. It counts from the next hand.",
    "At the showdown, tap the winner or all who tie. In a dispute, tap the hands "
    "in question, and then Read their cards.",
]


def screen_for(state: State, so_far: Replay) -> screens.Screen:
    hand = so_far.hand
    if so_far.payout is None and state.get("_asking"):
        return screens.amount_screen(hand, state["_asking"], state["entry"])
    if so_far.payout is None:
        return screens.betting_screen(hand)
    contest = so_far.payout.next_contest()
    if contest is None:
        return screens.paid_screen(hand, so_far.payout)
    marked = seats_in(state.get("_marked", ""))
    return screens.winners_screen(hand, so_far.payout, contest, marked)


def foot(state: State, so_far: Replay) -> Html:
    starts = START.draw(state)
    if so_far.payout:  # a choice now would be meant for the next hand
        starts = html(t'<span class="o-field">{state["start"]}</span>')
    undoable = any(state.get(key) for key in ("moves", "_asking", "_earlier"))
    back = button("Undo", "undo", off=not undoable)
    paid = so_far.payout is not None and so_far.payout.next_contest() is None
    onward = button("New hand", "new", main=paid)
    return html(t'<div class="o-dealer-foot">{back}{starts}{onward}</div>')


def show_dispute(state: State, so_far: Replay) -> View:
    payout, contest = open_contest(so_far)
    names = so_far.hand.names
    made = disputes.made_for(state, contest.half)
    best = disputes.winners_by_cards(state, payout, contest)
    ruling = disputes.ruling(names, made, best)
    return View(
        f"{screens.contest_name(payout, contest)}, {contest.half}. {ruling}",
        disputes.hands_read(names, made),
    )


def show_dealer(state: State) -> View:
    so_far = replay(state)
    if state.get("_dispute"):
        return show_dispute(state, so_far)
    hand = so_far.hand
    headline, figures, keys = screen_for(state, so_far)
    if so_far.refusal:
        headline = f"With these stakes the hand stops here. {so_far.refusal}"
    stakes = summary(hand.game.round.terms, state["game"])
    if dealt_in(state) != state["players"]:
        stakes += ". The change of players counts from the next hand."
    below = [
        html(t'<div class="o-dealer-stage">{keys}</div>'),
        foot(state, so_far),
        screens.pot_list(hand),
        note(stakes),
        folded("The betting so far", steps(hand.log)),
        folded("How to use it", steps(HELP)),
    ]
    return View(headline, figures, below)


def fields(state: State) -> list[Field]:
    if rows := disputes.card_rows(state):
        # The stakes cannot change under the cards, so they get no controls.
        return [*map(hidden, SETTINGS), *HAND, *rows]
    return [*SETTINGS, *HAND]


def check_dealt(players: str) -> None:
    if players:
        check_players(players)


HAND = [
    hidden(START),
    Field("dealt", check=check_dealt),  # the players, as they were at the last move
    Field("moves"),
    Field("entry"),
]

DEALER = Panel(
    "Dealer's tool",
    fields,
    show_dealer,
    {"A new hand": {}},
    actions=ACTIONS,
    check=chip_in,
    fold="Stakes and house rules",
    remember=True,
    keeps=tuple(setting.key for setting in SETTINGS),
)

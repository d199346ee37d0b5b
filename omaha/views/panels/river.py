"""Play the river game against its solution, in either seat.

The state keeps the score, and a seed for the hand that is waiting.
"""

from functools import partial
from random import Random

from omaha.odds.playing.river import Plan, bettor_takes, solve_river
from omaha.pictures.cards import labelled, spread
from omaha.pictures.markup import Html, folded, html, note, steps
from omaha.pictures.numbers import with_sign
from omaha.rules.reading import cards
from omaha.views.controls import button, in_a_row
from omaha.views.fields import Choice, Field, State
from omaha.views.panel import Panel, View

POT = 100
BOARD = cards("Kh9h4h7c2s")
THE_NUTS = cards("Ah8hQcTd")
NOTHING = cards("AhQcJsTd")
BLUFF_CATCHER = cards("QhJh6c5d")
MOVES = {"bettor": ("bet", "check"), "caller": ("call", "fold")}
SCORE = ("_hands", "_won", "_last")  # a change to the game starts the score again


def game(state: State) -> tuple[float, int, Plan]:
    """The bettor's chance of the nuts, the bet, and the solution."""
    nuts = int(state["nuts"].removesuffix("%")) / 100
    bet = int(state["bet"])
    return nuts, bet, solve_river(nuts, POT, bet)


def dealt_the_nuts(state: State) -> bool:
    """Whether the bettor has them. A caller is shown only the hands with a bet."""
    nuts, _, plan = game(state)
    if state["seat"] == "caller":
        nuts /= nuts + (1 - nuts) * plan.bluff
    return Random(state.get("_seed", "")).random() < nuts


def outcome(move: str, has_nuts: bool, called: bool, bet: int) -> tuple[int, str]:
    """The chips that the reader takes from the river, and what happened."""
    match move:
        case "check" if has_nuts:
            return POT, "You checked the nuts, and gave them no chance to pay."
        case "check":
            return 0, "You checked, and the flush won."
        case "bet" if not called:
            return POT, "You bet, and they folded."
        case "bet" if has_nuts:
            return POT + bet, "They called, and paid your nuts."
        case "bet":
            return -bet, "They called your bluff."
        case "call" if has_nuts:
            return -bet, "You called, and were shown the nuts."
        case "call":
            return POT + bet, "You called, and caught a bluff."
        case _ if has_nuts:
            return 0, "You folded, and it was the nuts."
        case _:
            return 0, "You folded, and it was a bluff."


def play(move: str, state: State, seed: str) -> State:
    """Settle the hand that is waiting, and deal the next."""
    if move not in MOVES[state["seat"]]:
        return state  # a tap that was already on its way when the seat changed
    _, bet, plan = game(state)
    called = Random(f"call {seed}").random() < plan.call
    chips, story = outcome(move, dealt_the_nuts(state), called, bet)
    result = f"You take {chips}." if chips >= 0 else f"You lose {bet}."
    return state | {
        "_hands": str(int(state.get("_hands", 0)) + 1),
        "_won": str(int(state.get("_won", 0)) + chips),
        "_last": f"{story} {result}",
        "_seed": seed,
    }


def solution_in_words(state: State) -> tuple[float, Html]:
    """What the solution takes in the reader's seat, and how it plays."""
    nuts, bet, plan = game(state)
    takes = 0.0  # facing a bet, the solution's calls break even
    if state["seat"] == "bettor":
        takes = bettor_takes(plan, nuts, POT, bet)
    lines = [
        f"The bettor bets all the nuts, and {plan.bluff:.0%} of the bare aces.",
        f"The caller calls {plan.call:.0%} of the bets.",
    ]
    return takes, folded("The solution", steps(lines))


def show_river(state: State) -> View:
    _, bet, _ = game(state)
    if state["seat"] == "caller":
        hole = BLUFF_CATCHER
        prompt = f"They bet {bet}, and you hold the second-best flush."
    elif dealt_the_nuts(state):
        hole = THE_NUTS
        prompt = "You hold the nuts."
    else:
        hole = NOTHING
        prompt = "You hold the bare ace."
    table = labelled(("You", spread(hole)), (f"Board, pot {POT}", spread(BOARD)))
    moves = [button(move.capitalize(), move, "random") for move in MOVES[state["seat"]]]
    above = [table, in_a_row(*moves)]

    takes, solution = solution_in_words(state)
    hands = int(state.get("_hands", 0))
    score = f"In your seat, the solution averages {takes:.0f} a hand."
    if hands:
        average = with_sign(int(state["_won"]) / hands, places=0)
        score = f"You average {average} a hand so far. {score}"
    last = html(t"<p>Hand {hands}: {state['_last']}</p>") if hands else ""
    return View(f"Hand {hands + 1}. {prompt}", [last, note(score)], solution, above)


FIELDS: list[Field] = [
    Choice("seat", "You are the", options=list(MOVES), clears=SCORE),
    Choice("bet", "The bet", options=("100", "50", "25"), clears=SCORE),
    Choice(
        "nuts",
        "Bettor has the nuts",
        options=("20%", "40%", "70%"),
        default="40%",
        clears=SCORE,
    ),
]
RIVER = Panel(
    "Play the river game",
    lambda _: FIELDS,
    show_river,
    {"The nuts or nothing": {}},
    actions={move: partial(play, move) for move in ("bet", "check", "call", "fold")},
)

"""Step through the hands of a history."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from omaha.histories import files
from omaha.histories.hand import Hand
from omaha.pictures.markup import Html, html, note
from omaha.pictures.numbers import signed
from omaha.pictures.results import drawing
from omaha.pictures.results.step import table
from omaha.rules.chips import money
from omaha.rules.errors import InputError
from omaha.views.controls import button, in_a_row, menu
from omaha.views.fields import Choice, Field, State, hidden, whole_number
from omaha.views.history import own_history
from omaha.views.history.moment import expectations, price, standing
from omaha.views.history.own_history import LISTED, OpenFile
from omaha.views.history.session import luck_of, session, value_more
from omaha.views.panel import Panel, View, asked_again, without

AS_PLAYED = "In order"
BIGGEST = "Biggest pots"
UNLUCKIEST = "Unluckiest all-ins"
ORDER = Choice(
    "order", "Hands", options=[AS_PLAYED, BIGGEST, UNLUCKIEST], clears=("hand", "step")
)
GO_TO = Html(
    '<form data-do="find" class="o-actions"><input name="entry" required '
    'aria-label="A hand\'s place in the file, or its number" placeholder="Number" '
    'autocomplete="off" size="15"><button>Go to hand</button></form>'
)


@cache
def sample() -> OpenFile:
    text = Path(files.__file__).with_name("sample.txt").read_text("utf-8")
    file = OpenFile([files.pasted(text)])
    while not file.is_read:
        file.read_on()
    return file


def current(state: State) -> OpenFile:
    return own_history.opened(state) or sample()


def biggest_first(hands: Sequence[Hand]) -> list[int]:
    sizes = [hand.pot / hand.big_blind for hand in hands]
    places = range(1, len(hands) + 1)
    return sorted(places, key=lambda place: -sizes[place - 1])


def in_order(state: State) -> list[int]:
    """The hands' places in the file, from 1, in the order that was chosen."""
    file = current(state)
    hands = file.history.hands
    if state["order"] == UNLUCKIEST:
        places = {id(hand): place for place, hand in enumerate(hands, start=1)}
        return [places[id(hand)] for hand, _ in luck_of(file, state).unluckiest()]
    if state["order"] == BIGGEST:
        return file.once(biggest_first)
    return list(range(1, len(hands) + 1))


def chosen_place(state: State) -> int:
    """With no hand chosen, it is the first in the order."""
    if not state["hand"]:
        return next(iter(in_order(state)), 1)
    count = len(current(state).history.hands)
    if not 1 <= int(state["hand"]) <= count:
        raise InputError(f"Choose a hand from 1 to {count:,}.")
    return int(state["hand"])


def chosen_step(state: State) -> tuple[Hand, int]:
    hand = current(state).history.hands[chosen_place(state) - 1]
    return hand, min(int(state["step"]), len(hand.steps) - 1)


def label(place: int, hand: Hand, player: str) -> str:
    """The site's number comes last, since a narrow menu cuts the end off."""
    text = f"pot {money(hand.pot)}, #{hand.id}"
    if player in hand.players and hand.finished:
        text = f"{player} {signed(hand.net_of(player))}, {text}"
    return f"{place}. {text}"


def hand_chooser(state: State) -> list[Html]:
    """A menu of the hundred hands around the chosen one, and ways to the others."""
    file = current(state)
    hands = file.history.hands
    if len(hands) == 1:
        return []
    player = file.chosen_player(state)
    order = in_order(state)
    parts = [GO_TO] if len(hands) > LISTED else []
    if not order:
        parts.append(note(f"No all-in of {player}'s has been valued."))
    place = chosen_place(state)
    if place not in order:
        order = [place, *order]
    at = order.index(place)
    first = max(0, at - LISTED // 2)
    labels = {
        str(each): label(each, hands[each - 1], player)
        for each in order[first : first + LISTED]
    }
    title = f"Hand {at + 1:,} of {len(order):,}"
    earlier = order[max(at - 1, 0)]
    later = order[min(at + 1, len(order) - 1)]
    controls = [
        ORDER.draw(state),
        button("‹", "turn", earlier, off=earlier == place, aria_label="Previous hand"),
        menu("hand", title, labels, str(place), words=labels),
        button("›", "turn", later, off=later == place, aria_label="Next hand"),
    ]
    return [*parts, html(t'<div class="o-hands">{controls}</div>')]


def show_history(state: State) -> View:
    if waiting := own_history.waiting(state):
        return waiting
    file = current(state)
    has_odds = asked_again(state) or "numpy" in sys.modules  # that is slow to load
    then = value_more(luck_of(file, state), state) if has_odds else "more"
    hand, at = chosen_step(state)
    step = hand.steps[at]
    last = len(hand.steps) - 1
    moves = in_a_row(
        button("Start", "go", 0, off=at == 0),
        button("Back", "move", -1, off=at == 0),
        button("Next", "move", 1, main=True, off=at == last),
        button("Payout", "go", last, off=at == last),
    )
    answer = [note(price(hand, step)), table(step)]
    if at == last:
        answer.append(drawing(hand))
    below = [note("Working out the odds…")]
    if has_odds:
        odds = expectations(hand) if at == last else standing(hand, step)
        below = [*odds, *session(file, state)]
    return View(
        step.text,
        html(t'<div class="o-replayed">{answer}</div>'),
        below=below,
        above=[own_history.CONTROL, *hand_chooser(state), moves],
        then=then,
    )


def upload(_: State, value: str) -> State:
    """A new file starts from its first hand, whatever was chosen in the last."""
    return own_history.upload({}, value)


def go(state: State, step: str) -> State:
    return state | {"hand": str(chosen_place(state)), "step": step}


def move(state: State, by: str) -> State:
    _, at = chosen_step(state)
    return go(state, str(max(0, at + int(by))))


def turn(state: State, place: str) -> State:
    return state | {"hand": place, "step": "0"}


def find(state: State, typed: str) -> State:
    """Go to the hand at this place, or else with this number of the site's."""
    hands = current(state).history.hands
    text = typed.strip().replace(",", "")
    if text.isdecimal() and len(text) < 8 and 1 <= int(text) <= len(hands):
        return turn(state, str(int(text)))
    wanted = text.removeprefix("#")
    for place, hand in enumerate(hands, start=1):
        if hand.id.upper() == wanted.upper():
            return turn(state, str(place))
    raise InputError(
        f"There is no hand {typed!r:.40}. Give its place, from 1 to {len(hands):,}, "
        f"or the site's number for it, such as #{hands[0].id}."
    )


def check(state: State) -> None:
    if state["hand"]:
        chosen_place(state)


HISTORY = Panel(
    "Replay a hand",
    lambda _: [
        Field("hand", check=lambda text: whole_number(text or "1"), clears=("step",)),
        Field("step", default="0", check=whole_number),
        Field("player"),
        hidden(ORDER),
    ],
    show_history,
    {"The sample session": {}},
    actions={
        "upload": upload,
        "cancel": lambda state, _: without(state, "_file"),
        "go": go,
        "move": move,
        "turn": turn,
        "find": find,
        "pause": lambda state, on: state | {"_paused": on},
        "exact": lambda state, on: state | {"_exact": on},
    },
    check=check,
    close=own_history.close,
)

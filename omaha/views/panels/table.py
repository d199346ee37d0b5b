"""The table at which the reader acts for every seat.

Its state is a set-up and a list of actions, which are played again for each picture.
"""

from random import Random

from omaha.pictures.markup import Html, attributes, folded, html, note, steps
from omaha.pictures.results.showdown import seats_picture
from omaha.pictures.results.table import picture
from omaha.rules.chips import money
from omaha.rules.table import Table
from omaha.rules.wording import raise_range
from omaha.views.amounts import Amounts, Money, amount_list, typed_amount
from omaha.views.controls import button, in_a_row
from omaha.views.fields import HAND_SIZES, Choice, Field, State, whole_number
from omaha.views.panel import Panel, View
from omaha.views.panels.common import is_hi_lo
from omaha.views.seats import LETTERS, player

ANEW = ("actions", "hands", "board")  # what a change of set-up forgets


def dealt(state: State) -> Table:
    stacks = amount_list(state["stacks"])
    straddles = [state[key] for key in ("straddle", "second") if state[key]]
    return Table(
        stacks,
        amount_list(state["blinds"]),
        hole_cards=int(state["cards"]),
        hi_lo=is_hi_lo(state),
        seed=int(state["seed"]),
        ante=state["ante"] or 0,
        straddle=[chips for chips in straddles if float(chips)],
        no_limit=state["limit"] == "no-limit",
        hands=state["hands"].split(),
        board=state["board"],
        names=list(map(player, LETTERS[: len(stacks)])),
        whole_blinds=state["small"] == "a big blind",
        round_to=state["unit"] or 0,
        button_straddle=state["button"] or 0,
        bomb=state["bomb"] or 0,
        boards=int(state["boards"]),
        runs=int(state["runs"]),
    )


def replay(state: State) -> Table:
    table = dealt(state)
    for action in state["actions"].split():
        match action:
            case "fold":
                table.fold()
            case "call":
                table.call()
            case "next":
                table = table.next_hand()
            case total:
                table.raise_to(total)
    return table


def act(state: State, action: str) -> State:
    return state | {"actions": f"{state['actions']} {action}"}


def raise_to(state: State, typed: str) -> State:
    return act(state, typed_amount(typed, "The raise"))


def undo(state: State, _: str) -> State:
    return state | {"actions": state["actions"].rpartition(" ")[0]}


def new_deal(_: State, random: Random) -> State:
    return dict.fromkeys(ANEW, "") | {"seed": str(random.randrange(10**6))}


def action_buttons(table: Table) -> list[Html]:
    """Fold, call and the largest raise. Each keeps its place when it is not allowed."""
    call, _, most, _ = table.options
    largest = "Pot"
    if table.to_act is not None and most is not None:
        if most == table.bets[table.to_act] + table.stacks[table.to_act]:
            largest = "All-in"
        largest += f" {money(most)}"
    over = table.to_act is None
    staying_in = f"Call {money(call)}" if call else "Check"
    return [
        button("Fold", "act", "fold", off=over),
        button(staying_in, "act", "call", main=not over, off=over),
        button(largest, "act", most or "", off=most is None),
    ]


def raise_form(table: Table) -> Html:
    call, least, most, _ = table.options
    verb = "Raise to" if call or not table.board or any(table.bets) else "Bet"
    off = attributes(disabled=least is None)
    start = least or ""
    return html(
        t'<form class="o-actions" data-do="raise"><button{off}>{verb}</button>'
        t'<input name="entry" inputmode="decimal" autocomplete="off" required '
        t'value="{start}" aria-label="{verb}"{off}><input type="range" '
        t'min="{least or 0}" max="{most or 0}" step="{table.chip}" '
        t'value="{least or 0}" aria-label="{verb}, by slider"{off}></form>'
    )


def controls(table: Table, can_undo: bool) -> Html:
    players_left = [stack for stack in table.stacks if stack]
    can_deal = table.result is not None and len(players_left) > 1
    back = button("Undo", "undo", off=not can_undo)
    onward = button("Next hand", "act", "next", main=can_deal, off=not can_deal)
    return html(
        t'<div class="o-turn">{in_a_row(*action_buttons(table))}'
        t"{raise_form(table)}{in_a_row(back, onward)}</div>"
    )


def show_table(state: State) -> View:
    table = replay(state)
    first = table.names.index(min(table.names))  # players stay put as the button moves
    above = [controls(table, can_undo=bool(state["actions"]))]
    felt = picture(table, first)
    log = folded("The hand so far", steps(table.log))
    if table.result:
        account = steps(table.result.account())
        return View(
            table.why, [felt, account], [seats_picture(table.result), log], above
        )
    legal = raise_range(table.options, table.bets)
    if not legal:
        legal = f"Raising is closed: {table.options.closed}."
    return View(table.why, [note(" ".join([*table.log[-1:], legal])), felt], log, above)


def fields(_: State) -> list[Field]:
    def chips(key: str, label: str, hint: str = "0") -> Money:
        return Money(key, label, hint, clears=ANEW)

    def choice(key: str, label: str, *options: str) -> Choice:
        return Choice(key, label, options=options, clears=ANEW)

    return [
        Amounts(
            "stacks",
            "Stacks, from left of the button",
            names=LETTERS,
            least=2,
            clears=ANEW,
        ),
        Amounts(
            "blinds", "Blinds", names=("Small", "Big"), least=2, most=2, clears=ANEW
        ),
        chips("ante", "Ante"),
        chips("straddle", "Straddle"),
        chips("second", "Second straddle"),
        chips("button", "Button's straddle"),
        chips("bomb", "Bomb pot, each"),
        chips("unit", "Round the pot up to", hint="exact"),
        choice("small", "Small blind counts as", "itself", "a big blind"),
        choice("cards", "Hole cards", *HAND_SIZES),
        choice("game", "Game", "high", "hi-lo"),
        choice("limit", "Limit", "pot-limit", "no-limit"),
        choice("boards", "Boards", "1", "2"),
        choice("runs", "Runs, when all-in", "1", "2", "3"),
        Field("seed", default="1", check=whole_number),
        *map(Field, ANEW),
    ]


def preset(stacks: str, blinds: str = "1 2", **others: str) -> State:
    return {"stacks": stacks, "blinds": blinds, **others}


FOUR_DEEP = "1000 1000 1000 1000"

TABLE = Panel(
    "Play a hand",
    fields,
    show_table,
    {
        "Six cards, from the deal": preset(
            "200 200 200 200",
            cards="6",
            hands="AsAdKs9h5c2d QsJh9c8c4d3s KdQdJcTc7s6h 8d8s7d5h3h2c",
            board="Th9d4s2h8h",
        ),
        "The big blind's option": preset("500 500 500", "5 10", actions="fold call"),
        "Heads-up, the button starts": preset("500 500", "5 10"),
        "A straddle acts last": preset("500 500 500 500", "5 10", straddle="20"),
        "Antes count in the pot": preset("9000 9000", "200 400", ante="80"),
        "A short big blind counts as full": preset("5000 100 5000 5000", "100 200"),
        "A short all-in does not reopen the betting": preset(
            "9 200 7 200", actions="7 call 9 call"
        ),
        "Two short all-ins add up to a full raise": preset(
            "1020 145 1020 220 1020",
            "10 20",
            actions="call call call call call 100 125 call 200 call",
        ),
        "The small blind counts as a big one": preset(
            FOUR_DEEP, "5 10", small="a big blind"
        ),
        "The pot is rounded up": preset(
            FOUR_DEEP, "5 10", unit="25", actions="40 fold fold call"
        ),
        "A second straddle": preset(
            f"{FOUR_DEEP} 1000", "5 10", straddle="20", second="40"
        ),
        "A straddle on the button": preset(FOUR_DEEP, "5 10", button="20"),
        "A bomb pot": preset("200 200 200 200 200 200", bomb="10"),
        "A bomb pot with two boards": preset("200 200 200 200", bomb="10", boards="2"),
    },
    deal=new_deal,
    actions={"act": act, "raise": raise_to, "undo": undo},
    check=replay,
    fold="Table set-up",
)

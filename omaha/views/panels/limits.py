"""The pot calculator."""

from random import Random

from ...pictures.markup import Html, grid, html
from ...rules.chips import Amount, amount, money
from ...rules.pot_limit import max_raise_to, min_raise_to
from ..fields import State, Text
from ..panel import Panel, View, note
from .common import amount_box, amount_list, amount_or_none


def pot_sum(pot: Amount, bets: list[Amount], own: Amount) -> Html:
    """The pot-sized raise, one step after another."""
    bet, most = max(bets, default=0), max_raise_to(pot, bets, own)
    lines: list[tuple[str, object]] = [("In the middle", money(pot))]
    if bet:
        lines += [
            (f"On the table: {' + '.join(money(each) for each in bets if each)}", f"+ {money(sum(bets))}"),
            (
                f"The call: {money(bet)} − {money(own)} already in" if own else "The call",
                f"+ {money(bet - own)}",
            ),
            ("The pot after the call: raise by", f"= {money(most - bet)}"),
            ("On top of the bet", f"+ {money(bet)}"),
        ]
    return grid(["Step", "Chips"], [*lines, ("Raise to" if bet else "Bet", html(t"<b>= {money(most)}</b>"))])


def show_pot(state: State) -> View:
    pot, own, blind = (amount(state[key] or 0) for key in ("pot", "own", "blind"))
    bets, stack = [*amount_list(state["bets"]), own], amount_or_none(state["stack"])
    bet, below = [*sorted({0, *bets}, reverse=True), 0][:2]
    last_raise = amount(state["last"] or bet - below)
    if not pot and not bet:
        return View("Fill in the pot, the bets, or both.")
    if stack is not None and own + stack <= bet:
        return View(
            f"No raise is possible: {money(stack)} behind is no more than the call of {money(bet - own)}."
        )
    limit = max_raise_to(pot, bets, own)
    most, verb = max_raise_to(pot, bets, own, stack), "Raise to" if bet else "Bet"
    picture = [pot_sum(pot, bets, own)] + [note(f"The stack allows only {money(most)}.")] * (most < limit)
    notes = [f"Whoever bet {money(bet)}" if bet else "An opponent"]
    notes[0] += f" then pays {money(most - bet)} to win {money(pot + sum(bets) + most - own)}."
    if not blind and not bet:
        return View(f"Bet {money(most)} at most.", picture, list(map(note, notes)))
    least = min_raise_to(blind or last_raise, bet, last_raise, own, stack)
    if bet and not state["last"] and last_raise >= blind and below:
        notes.append(
            f"The smallest raise repeats the last one, read from the bets as {money(last_raise)}. "
            "If that was a short all-in, fill in the last full raise."
        )
    headline = f"{verb} {money(max(most, least))} at most, and {money(least)} at least."
    return View(headline, picture, list(map(note, notes)))


def _spot(pot: int, bets: str = "", own: int = 0, blind: int = 1, stack: str = "") -> State:
    return {"pot": str(pot), "bets": bets, "own": str(own), "stack": stack, "blind": str(blind), "last": ""}


def random_spot(_: State, random: Random) -> State:
    pot = 5 * random.randint(2, 20)
    first = 5 * random.randint(1, pot // 5)
    second = random.randrange(2 * first, int(max_raise_to(pot, [first])) + 1, 5)
    return random.choice([_spot(pot, f"{first} {first}", blind=5), _spot(pot, str(second), first, blind=5)])


POT = Panel(
    "Pot calculator",
    lambda _: [
        amount_box("pot", "Pot from earlier rounds"),
        Text("bets", "Other players' bets", "2 16", check=amount_list),
        amount_box("own", "Raiser's own bet"),
        amount_box("stack", "Raiser's chips behind", hint="plenty"),
        amount_box("blind", "Big blind or straddle", hint=""),
        amount_box("last", "Last full raise, by", hint="from the bets"),
    ],
    show_pot,
    {
        "P3: Pay 1 to win 2": _spot(10, "4"),
        "P1: The first bet runs from the blind to the pot": _spot(20),
        "P2: A pot bet is raised to four times its size": _spot(1, "1"),
        "P4: A raise…": _spot(10, "2"),
        "P4: …and a re-raise with chips already in": _spot(10, "16", own=2),
        "P5: A bet of the pot…": _spot(100),
        "P5: …and the raises that may follow it": _spot(100, "100"),
        "P6: The smallest raise doubles a bet": _spot(10, "5"),
        "P7: The blinds are bets": _spot(0, "1 2", blind=2),
        "A short stack cannot reach the pot": _spot(100, "50", stack="180"),
    },
    deal=random_spot,
)

"""The pot calculator. It rebuilds the round, and asks the rules what they allow."""

from random import Random

from omaha.pictures.markup import note
from omaha.pictures.pot_sum import pot_sum
from omaha.rules.chips import Amount, money
from omaha.rules.mid_round import RAISER, round_so_far
from omaha.rules.options import Options, options_for
from omaha.rules.pot_limit import max_raise_to
from omaha.rules.terms import Terms
from omaha.views.amounts import Amounts, Money, amount_in, amount_list
from omaha.views.fields import State
from omaha.views.panel import Panel, View


class Spot:
    """What the reader has filled in."""

    def __init__(self, state: State) -> None:
        self.pot = amount_in(state, "pot")
        self.others = amount_list(state["bets"])
        self.own = amount_in(state, "own")
        self.stack = amount_in(state, "stack") if state["stack"] else None
        self.blind = amount_in(state, "blind")
        self.last_raise = amount_in(state, "last")
        self.unit = amount_in(state, "unit")
        self.bets = [*self.others, self.own]
        self.bet = max(self.bets)
        self.has_acted = self.own > self.blind and bool(self.pot or self.blind)

    def options(self, last_raise: Amount, acted: bool) -> Options:
        terms = Terms(0, self.blind, round_to=self.unit)
        betting = round_so_far(
            self.pot, self.others, self.own, self.stack, terms, last_raise, acted
        )
        return options_for(betting, RAISER)

    def knows_least(self) -> bool:
        """Without the big blind, only a bet after the flop shows the least raise."""
        return bool(self.blind or (self.bet and (self.pot or self.last_raise)))


def show_pot(state: State) -> View:
    spot = Spot(state)
    if not spot.pot and not spot.bet:
        return View("Fill in the pot, the bets, or both.")
    if not spot.pot and spot.bet < spot.blind:
        return View(
            "Before the flop a short big blind counts as full, "
            f"so list it as {money(spot.blind)}."
        )
    if spot.last_raise > spot.bet:
        return View(f"The last raise cannot be more than the bet of {money(spot.bet)}.")
    options = spot.options(spot.last_raise, spot.has_acted)
    least = options.min_raise_to
    most = options.max_raise_to
    if least is None or most is None:
        return View(f"No raise: {options.closed}.")

    verb = "Raise to" if spot.bet else "Bet"
    if not spot.knows_least():
        lines = [f"{verb} {money(most)} at most. For the least, fill in the big blind."]
    elif least == most:
        lines = [f"{verb} exactly {money(most)}.", *doubts(spot, options)]
    else:
        limits = f"{verb} {money(most)} at most, and {money(least)} at least."
        lines = [limits, *doubts(spot, options)]
    working = pot_sum(spot.pot, spot.bets, spot.own, spot.unit)
    return View(" ".join(lines), [working, *map(note, remarks(spot, most))])


def doubts(spot: Spot, options: Options) -> list[str]:
    """What would change the answer, and cannot be seen from the chips."""
    if not spot.pot and spot.own < spot.blind:  # before the flop, and yet to call
        return []
    if not spot.has_acted:
        if spot.own < spot.bet and spot.options(spot.last_raise, acted=True).closed:
            call = money(options.call)
            return [f"But if the raiser has already acted, they may only call {call}."]
        return []
    if spot.last_raise:
        return []
    other = spot.options(last_raise=spot.own, acted=True)  # as if they had opened
    if other.min_raise_to is None:
        instead = f"they may only call {money(other.call)}"
    elif other.min_raise_to > (options.min_raise_to or 0):
        instead = f"the least is {money(other.min_raise_to)}"
    else:
        return []
    return [
        f"But if {money(spot.bet)} is a short all-in over a bet of {money(spot.own)}, "
        f"{instead}. To be sure, fill in the last full raise."
    ]


def remarks(spot: Spot, most: Amount) -> list[str]:
    limit = max_raise_to(spot.pot, spot.bets, spot.own, round_to=spot.unit)
    lines = []
    if most < limit:
        lines.append(f"The stack allows only {money(most)}.")
    if most > limit:
        lines.append("The smallest bet or raise is allowed, though it is over the pot.")
    if 0 < spot.bet < spot.blind:
        lines.append("Before the flop, list a short big blind at its full size.")
    payer = f"Whoever bet {money(spot.bet)}" if spot.bet else "An opponent"
    prize = spot.pot + sum(spot.others) + most
    lines.append(f"{payer} then pays {money(most - spot.bet)} to win {money(prize)}.")
    return lines


def preset(pot: int, bets: str = "", **others: str) -> State:
    empty = {"own": "", "stack": "", "blind": "", "last": "", "unit": ""}
    return {"pot": str(pot), "bets": bets, **empty, **others}


def random_spot(_: State, random: Random) -> State:
    pot = 5 * random.randint(2, 20)
    first = 5 * random.randint(1, pot // 5)
    second = random.randrange(2 * first, int(max_raise_to(pot, [first])) + 1, 5)
    called = preset(pot, f"{first} {first}")
    raised = preset(pot, str(second), own=str(first))
    return random.choice([called, raised])


POT = Panel(
    "Pot calculator",
    lambda _: [
        Money("pot", "Pot from earlier rounds"),
        Money("own", "Raiser's own bet"),
        Amounts("bets", "The others' bets, from the raiser's left", each="Bet", most=9),
        Money("stack", "Raiser's chips behind", hint="plenty"),
        Money("blind", "Big blind or straddle", hint=""),
        Money("last", "Last full raise, by", hint="from the bets"),
        Money("unit", "Round the pot up to", hint="exact"),
    ],
    show_pot,
    {
        "Pay 1 to win 2": preset(10, "4"),
        "The first bet runs from the blind to the pot": preset(20, blind="1"),
        "A pot bet is raised to four times its size": preset(1, "1"),
        "A raise of a small bet": preset(10, "2"),
        "A re-raise with chips already in": preset(10, "16", own="2"),
        "A bet of the pot, and the raises that may follow it": preset(100, "100"),
        "The smallest raise doubles a bet": preset(10, "5"),
        "The blinds are bets": preset(0, "1 2", blind="2"),
        "A short all-in does not change the step": preset(100, "100 140"),
        "A short stack cannot reach the pot": preset(100, "50", stack="180"),
        "A room that rounds the pot up": preset(63, "25", unit="5"),
    },
    deal=random_spot,
    fold="Big blind, stack and rounding",
    in_sight=("pot", "own", "bets"),
)

"""A drill in calling the pot before the flop, with straddles and house rules."""

from random import Random

from omaha.pictures.markup import steps
from omaha.pictures.pot_sum import pot_sum
from omaha.rules.chips import Amount
from omaha.rules.pot_limit import max_raise_to
from omaha.rules.table import Table
from omaha.rules.terms import Terms
from omaha.views.drills.betting import pot_question, pot_slips
from omaha.views.drills.questions import Question

NAMES = [
    "The small blind",
    "The big blind",
    "Player C",
    "Player D",
    "Player E",
    "The button",
]

# The blinds, and the chip that a room with those blinds might round the pot to.
STAKES = {(1, 2): 5, (1, 3): 5, (2, 5): 5, (5, 10): 25}


def a_live_table(random: Random) -> Table:
    small, big = random.choice(list(STAKES))
    straddler = random.choice(["nobody", "first", "first", "first two", "button"])
    straddles = {"first": [2 * big], "first two": [2 * big, 4 * big]}
    return Table(
        [10_000 for _ in NAMES],
        (small, big),
        names=NAMES,
        straddle=straddles.get(straddler, []),
        button_straddle=2 * big if straddler == "button" else 0,
        whole_blinds=random.choice([True, False]),
        round_to=random.choice([0, STAKES[small, big]]),
    )


def play_a_little(table: Table, random: Random) -> None:
    """Up to four turns, with one raise at most, so that the round is still open."""
    moves = ["call", "call", "fold", "fold", "raise"]
    for move in random.sample(moves, random.randint(0, 4)):
        if move == "fold":
            table.fold()
        elif move == "raise" and table.options.max_raise_to:
            table.raise_to(table.options.max_raise_to)
        else:
            table.call()


def house_rules(terms: Terms) -> str:
    rules = []
    if terms.whole_blinds:
        rules.append("The small blind counts as a big one.")
    if terms.round_to:
        rules.append(f"The pot is rounded up to a multiple of {terms.round_to}.")
    return " ".join(rules) or "Nothing is rounded."


def straddle_lines(terms: Terms) -> list[str]:
    if terms.button_straddle:
        return [f"The button straddles {terms.button_straddle}."]
    straddlers = zip(NAMES[2:], terms.straddles)
    return [f"{name} straddles {straddle}." for name, straddle in straddlers]


def counted_bets(table: Table) -> list[Amount]:
    """The bets as the dealer counts them. The small blind's is the first."""
    bets = list(table.bets)
    if table.terms.whole_blinds:
        bets[0] = max(bets[0], table.terms.big_blind)
    return bets


def pot_before_the_flop(random: Random, size: int) -> Question:
    table = a_live_table(random)
    play_a_little(table, random)
    seat = table.to_act
    most = table.options.max_raise_to
    assert seat is not None and most is not None

    bets = counted_bets(table)
    own = bets[seat]
    unit = table.terms.round_to
    unrounded = max_raise_to(0, bets, own)
    as_posted = max_raise_to(0, table.bets, table.bets[seat], round_to=unit)
    slips = [
        (unrounded, "You left the pot unrounded."),
        (as_posted, "You counted the small blind at its true size."),
        *pot_slips(most, max(bets), own),
    ]
    story = [*straddle_lines(table.terms), *table.log, f'{NAMES[seat]} says "pot".']
    small, big = table.blinds
    text = (
        f"The blinds are {small}/{big}. {house_rules(table.terms)} "
        "How much is the raise to?"
    )
    return pot_question(text, most, slips, pot_sum(0, bets, own, unit), steps(story))

"""Drills in a dealer's work."""

from collections.abc import Iterator
from random import Random

from omaha.pictures.cards import small
from omaha.pictures.markup import Html, html, steps
from omaha.pictures.pot_sum import pot_sum
from omaha.pictures.results import drawing
from omaha.rules.chips import Amount, amount, money
from omaha.rules.pot_limit import max_raise_to
from omaha.rules.settlement import Showdown
from omaha.rules.showdown import showdown
from omaha.rules.table import Table
from omaha.views.amounts import typed_amount
from omaha.views.drills.questions import (
    PLAYERS,
    Deal,
    Question,
    Verdict,
    by_slips,
    card_rows,
    deals,
    layout,
    usually,
)

type Slips = list[tuple[Amount, str]]  # wrong answers, each with its cause

DEEP = 980  # a stack on the flop that no raise here can use up


def typed_chips(answer: str) -> Amount:
    return amount(typed_amount(answer, "Your answer"))


def pot_slips(most: Amount, bet: Amount, own: Amount) -> Slips:
    """The usual wrong answers, for a pot-sized raise to `most`."""
    call = bet - own
    return [
        (most - call, "You left out the call."),
        (most - bet, 'That is the raise "by". Add the bet to get the raise "to".'),
        (most + own, f"The call is only {call}, since {own} is already in."),
        (most - own, f"That is how much more goes in. The {own} there counts too."),
    ]


def pot_question(
    text: str, most: Amount, slips: Slips, working: Html, picture: object = ""
) -> Question:
    why = f"A pot-sized raise is to {money(most)}."
    return Question(
        text,
        picture=picture,
        typed="Raise to",
        judge=lambda answer: by_slips(typed_chips(answer), most, slips, why),
        solution=str(most),
        reason=working,
    )


def pot(random: Random, size: int) -> Question:
    middle = 5 * random.randint(2, 30)
    bet = 5 * random.randint(1, middle // 5)
    raised = random.randrange(2 * bet, int(max_raise_to(middle, [bet])) + 1, 5)
    a_raise = f"A bets {bet} and B raises to {raised}"
    a_called_raise = f"A bets {bet}, B raises to {raised} and C calls"
    stories = [
        (f"A bets {bet}", [bet], "B"),
        (f"A bets {bet} and B calls", [bet, bet], "C"),
        (a_raise, [bet, raised], "C"),
        (a_raise, [bet, raised], "A"),
        (a_called_raise, [bet, raised, raised], "A"),
    ]
    story, bets, raiser = random.choice(stories)
    own = bet if raiser == "A" else 0
    most = max_raise_to(middle, bets, own)
    slips = pot_slips(most, max(bets), own)
    text = (
        f'The pot is {middle}. {story}. {raiser} says "pot". '
        "That is a raise to how much?"
    )
    return pot_question(text, most, slips, pot_sum(middle, bets, own))


def a_flop_with_short_stacks(random: Random, size: int) -> Table:
    """Five players have limped in, and the first has bet on the flop."""
    bet = random.choice([40, 60, 100])
    shorter, short = sorted(random.sample(range(bet + 5, 5 * bet // 2, 5), 2))
    middle_seats = random.choice(
        [[shorter, DEEP, short], [DEEP, short, DEEP], [shorter, short, DEEP]]
    )
    stacks = [stack + 20 for stack in (DEEP, *middle_seats, DEEP)]
    seed = random.getrandbits(32)
    table = Table(stacks, (10, 20), hole_cards=size, seed=seed, names=PLAYERS)
    while not table.board:
        table.call()
    table.raise_to(bet)
    return table


def facing_all_ins(random: Random, size: int) -> Iterator[tuple[Table, int]]:
    """Tables on which a deep stack faces an all-in raise, each with that seat."""
    while True:
        table = a_flop_with_short_stacks(random, size)
        first_bet = max(table.bets)
        while table.street == "flop" and table.to_act is not None:
            is_deep = table.stacks[table.to_act] > DEEP / 2
            if is_deep and max(table.bets) > first_bet:
                yield table, table.to_act
            if not is_deep and table.options.max_raise_to:
                table.raise_to(table.options.max_raise_to)
            else:
                table.call()


def why_open_or_closed(table: Table, seat: int) -> str:
    if table.options.min_raise_to is None:
        return f"Raising is closed: {table.options.closed}."
    least = f"{money(table.options.min_raise_to)} or more"
    if not table.bets[seat]:
        return f"They have not acted in this round, so they may raise, to {least}."
    grown = money(max(table.bets) - table.bets[seat])
    return (
        f"The bet has grown by {grown} since they acted, which is a full raise. "
        f"They may go to {least}."
    )


def flop_actions(table: Table) -> list[str]:
    starts = [line.startswith("The flop") for line in table.log]
    return list(table.log[starts.index(True) + 1 :])


def seats_and_actions(table: Table) -> Html:
    rows = []
    for name, hand in zip(table.names, table.hands):
        lines = [line for line in flop_actions(table) if line.startswith(name)]
        did = ", then ".join(line.removeprefix(name).strip(" .") for line in lines)
        rows.append((name[-1], html(t"{small(hand)}<small>{did}</small>")))
    return card_rows([*rows, ("Flop", small(table.board))])


def may_raise(random: Random, size: int) -> Question:
    closed = random.random() < 0.5
    table, seat = next(
        (table, seat)
        for table, seat in facing_all_ins(random, size)
        if bool(table.options.closed) == closed and random.random() < 0.4
    )
    right = "No" if closed else "Yes"
    why = why_open_or_closed(table, seat)
    return Question(
        f"The blinds are 10/20. May {PLAYERS[seat]} raise?",
        picture=seats_and_actions(table),
        options=["Yes", "No"],
        judge=lambda answer: Verdict(answer == right, why),
        solution=right,
        reason=steps(flop_actions(table)),
    )


def paying_slips(deal: Deal, result: Showdown, total: int) -> Slips:
    right = result.payouts[0]
    high_only = showdown(deal.hands, deal.board, total).payouts[0]
    slips = [
        (high_only, "That leaves out the low."),
        (right + 1, "Look at where the odd chips go."),
        (right - 1, "Look at where the odd chips go."),
    ]
    halves = [total // 2, total - total // 2]
    if result.shares[0].denominator > 2:
        slips += [(part, "One half of this pot is tied.") for part in [*halves, total]]
    elif not result.low_winners:
        slips += [(half, "Nobody has a low.") for half in halves]
    return slips


def pay(random: Random, size: int) -> Question:
    total = random.randrange(41, 200)
    players = random.choice([2, 3])

    def paid(deal: Deal) -> Showdown:
        names = PLAYERS[:players]
        return showdown(deal.hands, deal.board, total, hi_lo=True, names=names)

    def misleads(deal: Deal) -> bool:
        """A quarter or a sixth, and now and then a plain half."""
        share = paid(deal).shares[0]
        if share in (0, 1):
            return False
        return share.denominator > 2 or random.random() < 0.03

    deal = usually(random, deals(random, players, size, board=5), misleads)
    result = paid(deal)
    right = result.payouts[0]
    slips = paying_slips(deal, result, total)
    why = f"Player A gets {right}."
    return Question(
        f"Hi-lo, with a pot of {total}. A sits left of the button. "
        "How much does A get?",
        picture=layout(deal),
        typed="Chips",
        judge=lambda answer: by_slips(typed_chips(answer), right, slips, why),
        solution=str(right),
        reason=drawing(result),
    )

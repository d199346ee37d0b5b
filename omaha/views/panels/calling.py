"""Price a call, and a whole stack, on the reader's own cards."""

from functools import partial

from omaha.odds.equity import Equity, equity, exact_seconds
from omaha.odds.playing.price import call_gain, needed_equity, needed_later, pot_bets
from omaha.pictures.bars import against_price
from omaha.pictures.markup import Html, html, note
from omaha.pictures.numbers import gains_or_loses
from omaha.pictures.results import drawing
from omaha.rules.chips import Amount, money
from omaha.rules.errors import AmountError
from omaha.rules.pot_limit import max_raise_to
from omaha.rules.wording import listed
from omaha.views.amounts import Money, amount_in
from omaha.views.fields import Seat, State
from omaha.views.panel import Panel, View, asked_again
from omaha.views.panels.common import GAME, HOLE, OPTIONAL_BOARD, example, is_hi_lo

AT_ONCE = 0.02  # seconds: a count that would take longer is sampled
QUICK_TRIALS = 5000
FULL_TRIALS = 100_000


def read_amounts(state: State) -> tuple[Amount, Amount, Amount]:
    """The pot, the bet and the stack, if pot-limit allows them together."""
    pot = amount_in(state, "pot")
    bet = amount_in(state, "bet")
    stack = amount_in(state, "stack")
    if not (pot and bet and stack):
        raise AmountError("The pot, the bet and the stack must each be more than 0.")
    if bet > max_raise_to(pot):
        raise AmountError(f"The bet can be {money(pot)} at most, the size of the pot.")
    if bet > stack:
        raise AmountError(
            f"A stack of {money(stack)} cannot cover {money(bet)}. For an all-in, "
            f"make the bet {money(stack)}: the rest goes back."
        )
    return pot, bet, stack


def odds_so_far(state: State) -> tuple[Equity, str]:
    """The equity, and the step that will make it more precise, if there is one."""
    hands = [state["hole"], state["against"]]
    hi_lo = is_hi_lo(state)
    seconds = exact_seconds(hands, state["board"], hi_lo=hi_lo)
    odds = partial(equity, hands, state["board"], hi_lo=hi_lo, seed=19)
    if seconds is not None and seconds < AT_ONCE:
        return odds(), ""
    if asked_again(state):
        return odds(trials=FULL_TRIALS), ""
    return odds(trials=QUICK_TRIALS), "in full"


def outcome(share: float, pot: Amount, bet: Amount) -> str:
    """What it gains or loses to put in this bet, in words."""
    return gains_or_loses(call_gain(share, float(pot), float(bet)))


def priced(title: str, share: float, pot: Amount, bet: Amount) -> Html:
    needed = needed_equity(float(pot), float(bet))
    final_pot = money(pot + bet + bet)
    return html(
        t"<p><b>{title}</b> needs {needed:.1%}, and {outcome(share, pot, bet)}.</p>"
        t"{against_price(share, needed)}"
        t"{note(f'You pay {money(bet)} for {share:.1%} of a pot of {final_pot}.')}"
    )


def later_betting(odds: Equity, pot: Amount, bet: Amount, stack: Amount) -> str:
    """What the chips that are left after the call can change."""
    share = odds.shares[0]
    if len(odds.board) == 5:
        return "A call ends the hand. All-in supposes that a raise is always called."
    if len(odds.board) < 4:
        return (
            "The call's price supposes that you see the river for nothing more. "
            "With chips left to bet, you may not."
        )
    if call_gain(share, float(pot), float(bet)) >= 0:
        return "Chips are left for the river, where you may win more or lose more."
    if share == 0:
        return "No river helps you, so there are no implied odds."
    needed = needed_later(share, float(pot), float(bet))
    most = max_raise_to(pot + bet + bet, stack=stack - bet)
    return (
        f"Implied odds: to break even, each win must bring in {needed:,.2f} more. "
        f"One river bet can be {money(most)} at most."
    )


def show_calling(state: State) -> View:
    pot, bet, stack = read_amounts(state)
    odds, then = odds_so_far(state)
    share = odds.shares[0]
    call = outcome(share, pot, bet)
    headline = f"You have {share:.1%}. Calling {call}."
    prices = [priced("The call", share, pot, bet)]
    if stack > bet:
        all_in = outcome(share, pot, stack)
        headline = f"You have {share:.1%}. Calling {call}, and all-in {all_in}."
        bets = listed([money(each) for each in pot_bets(pot, stack)])
        prices += [
            priced(f"All-in, at a ratio of {stack / pot:,.1f},", share, pot, stack),
            note(f"Betting the pot, the stack goes in as {bets}."),
            note(later_betting(odds, pot, bet, stack)),
        ]
    method = note(f"Gains are averages, compared with folding. {odds.method_text()}")
    if not odds.exact:
        method = note(f"Your equity is {odds.share_text(0)}. {odds.method_text()}")
    below = [method, *map(drawing, odds.ranges)]
    return View(headline, prices, below, then=then)


CALLING = Panel(
    "The price of a call",
    lambda _: [
        HOLE,
        Seat("against", "Opponent", hint="AA, two pair+"),
        OPTIONAL_BOARD,
        Money("pot", "Pot before the bet"),
        Money("bet", "Bet to call"),
        Money("stack", "Shorter stack"),
        GAME,
    ],
    show_calling,
    {
        "Aces, with deep stacks": example(
            "AsAhKsKh", "Th7d4c", against="JcTc9d8d", pot="100", bet="100", stack="400"
        ),
        "Aces, with one bet left": example(
            "AsAhKsKh", "Th7d4c", against="JcTc9d8d", pot="100", bet="100", stack="100"
        ),
        "A draw that needs implied odds": example(
            "AhJh6c5c",
            "Kh9h2c7d",
            against="KsKd4s3d",
            pot="100",
            bet="100",
            stack="400",
        ),
        "A wrap against any aces": example(
            "JcTc9d8d", "Th7d4c", against="AA", pot="45", bet="30", stack="178"
        ),
        "Bottom set against the better sets": example(
            "4s4d8c7h", "Kd9h4c", against="KK, 99", pot="15", bet="15", stack="193"
        ),
    },
    check=read_amounts,
)

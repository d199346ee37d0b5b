"""The sum behind a pot-sized raise, as a table."""

from collections.abc import Sequence

from omaha.pictures.markup import Html, grid, html
from omaha.rules.chips import Amount, money
from omaha.rules.pot_limit import max_raise_to


def pot_sum(pot: Amount, bets: Sequence[Amount], own: Amount, unit: Amount = 0) -> Html:
    """The pot-sized raise, one step after another."""
    bet = max(bets, default=0)
    exact = max_raise_to(pot, bets, own)
    most = max_raise_to(pot, bets, own, round_to=unit)
    total = html(t"<b>= {money(most)}</b>")
    middle = ("In the middle", money(pot))
    rounding = []
    if most != exact:
        rounding.append(
            (f"Rounded up to a unit of {money(unit)}", f"+ {money(most - exact)}")
        )
    if not bet:
        return grid(["Step", "Chips"], [middle, *rounding, ("Bet", total)])

    placed = " + ".join(money(each) for each in bets if each)
    call = f"The call: {money(bet)} − {money(own)} already in" if own else "The call"
    lines = [
        middle,
        (f"On the table: {placed}", f"+ {money(sum(bets))}"),
        (call, f"+ {money(bet - own)}"),
        ("The pot after the call: raise by", f"= {money(exact - bet)}"),
        ("On top of the bet", f"+ {money(bet)}"),
        *rounding,
        ("Raise to", total),
    ]
    return grid(["Step", "Chips"], lines)

"""What a dealer says: each action, why a seat is to act, and why a raise is refused."""

from collections.abc import Sequence

from omaha.rules.betting import Round
from omaha.rules.blinds import blind_seats
from omaha.rules.chips import Amount, money
from omaha.rules.deck import STREETS, Cards
from omaha.rules.hand_names import spaced
from omaha.rules.options import Options, options_for


def listed(words: Sequence[str], joint: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def announce(name: str, verb: str, chips: Amount = 0, all_in: bool = False) -> str:
    """One action, as a sentence.

    >>> announce("Seat 2", "raises to", 7, all_in=True)
    'Seat 2 raises to 7, all-in.'
    """
    sentence = f"{name} {verb}"
    if chips:
        sentence += f" {money(chips)}"
    if all_in:
        sentence += ", all-in"
    return f"{sentence}."


def taken_back(name: str, chips: Amount) -> str:
    return f"{name} takes back {money(chips)}, which nobody matched."


def new_street(*boards: Cards) -> str:
    street = STREETS[len(boards[0])]
    shown = [spaced(board) for board in boards]
    if len(boards) > 1:
        return f"The {street}s: {listed(shown)}."
    return f"The {street}: {shown[0]}."


def blind_name(betting: Round, seat: int) -> str:
    small, big = blind_seats(len(betting.stacks), betting.terms.dead_small_blind)
    if seat == small:
        return "small blind"
    if seat == big:
        return "big blind"
    return "straddle"


def why_to_act(betting: Round, seat: int, names: Sequence[str]) -> str:
    if betting.raiser is not None:
        return f"they have not matched {names[betting.raiser]}'s {money(betting.bet)}"
    if not betting.blinds and betting.acted_at:
        return "nobody has bet, and they have not had a turn"
    if not betting.blinds:
        return "after the flop, the first active player left of the button starts"
    if betting.bets[seat] == betting.bet:
        blind = blind_name(betting, seat)
        return f"the bets are level, but posting the {blind} was not a turn"
    if len(names) == 2:
        return "heads-up, the button posts the small blind and starts"
    last_poster = list(betting.blinds)[-1]
    if seat == (last_poster + 1) % len(names):
        blind = blind_name(betting, last_poster)
        return f"before the flop, the player left of the {blind} starts"
    return f"they are next clockwise, and have not matched {money(betting.bet)}"


def why_first_to_show(name: str, raised: bool) -> str:
    if raised:
        return f"{name} shows first, as the last to bet or raise on the river."
    return (
        f"Nobody bet on the river, so {name} shows first, "
        "as the first player left of the button."
    )


def between(least: Amount, most: Amount) -> str:
    if least == most:
        return f"exactly {money(least)}"
    return f"between {money(least)} and {money(most)}"


def raise_range(options: Options, bets: Sequence[Amount]) -> str:
    """How far the player to act may bet or raise. Empty if they may not."""
    if options.min_raise_to is None or options.max_raise_to is None:
        return ""
    sizes = between(options.min_raise_to, options.max_raise_to)
    if options.call or any(bets):
        return f"A raise may go to {sizes}."
    return f"A bet may be {sizes}."


def why_refused(betting: Round, seat: int, total: Amount, chip: Amount) -> str:
    """What the seat may do in place of this bet or raise. Empty if it is legal."""
    call, least, most, closed = options_for(betting, seat)
    if least is None or most is None:
        staying_in = f"call {money(call)}" if call else "check"
        return f"may only {staying_in} or fold: {closed}"
    if total > betting.bets[seat] + betting.stacks[seat]:
        fault = "is more than their chips"
    elif total > most:
        fault = "is over the pot limit"
    elif total < least:
        fault = "is too small"
    elif total % chip:
        fault = f"cannot be made from chips of {money(chip)}"
    else:
        return ""
    verb = "raise to" if betting.bet else "bet"
    return f"may {verb} {between(least, most)}: {money(total)} {fault}"

"""The stakes and the house rules, which the dealer sets once."""

from omaha.rules.chips import Amount, money, smallest_chip
from omaha.rules.terms import Terms, check_terms, read_blinds
from omaha.views.amounts import Money, amount_in
from omaha.views.dealer.seating import check_players, dealt_in, player_count
from omaha.views.fields import Choice, State, Text

COUNTS_AS = ["its own size", "a big blind"]

# How a hand can start. The usual ways stay chosen from one hand to the next.
USUAL_STARTS = ["Blinds only", "Straddle", "Two straddles", "Button straddle"]
BOMB_POTS = ["Bomb pot", "Two-board bomb"]
STARTS = [*USUAL_STARTS, *BOMB_POTS, "No small blind"]
BOMB_BLINDS = 5  # the ante of a bomb pot, in big blinds, unless one is given

SETTINGS = [
    Money("small", "Small blind", default="1"),
    Money("big", "Big blind", default="2"),
    Text(
        "players",
        "Players: how many, or names from the button's left",
        default="6",
        hint="6, or Ann Bob Cy",
        check=check_players,
    ),
    Choice("game", "Game", options=["high", "hi-lo"]),
    Choice("counts", "The small blind counts as", options=COUNTS_AS),
    Money("round", "Round the pot up to", hint="no rounding"),
    Money("chip", "Smallest chip", hint="1, or a cent"),
    Money("ante", "Ante", hint="none"),
    Money("straddle", "Straddle", hint="2 big blinds"),
    Money("bomb", "Bomb pot's ante", hint=f"{BOMB_BLINDS} big blinds"),
]


def terms_for(state: State, start: str) -> Terms:
    """The terms of a hand that starts this way, with the straddles that have a seat."""
    small, big = read_blinds([state["small"] or 0, state["big"] or 0])
    terms = Terms(
        small,
        big,
        whole_blinds=state["counts"] == "a big blind",
        round_to=amount_in(state, "round"),
    )
    if start in BOMB_POTS:
        return terms._replace(bomb=amount_in(state, "bomb") or BOMB_BLINDS * big)

    terms = terms._replace(ante=amount_in(state, "ante"))
    straddle = amount_in(state, "straddle") or 2 * big
    room = player_count(dealt_in(state)) - 2  # seats beyond the blinds
    if start == "No small blind" and room:
        return terms._replace(dead_small_blind=True)
    if start == "Button straddle" and room:
        return terms._replace(button_straddle=straddle)
    straddles = {"Straddle": (straddle,), "Two straddles": (straddle, 2 * straddle)}
    return terms._replace(straddles=straddles.get(start, ())[:room])


def chip_in(state: State) -> Amount:
    """The smallest chip, once the stakes are known to be sound for every start."""
    every_amount = []
    for start in STARTS:
        terms = terms_for(state, start)
        check_terms(terms, player_count(dealt_in(state)))
        every_amount += terms.amounts
    return smallest_chip(every_amount, state["chip"] or None)


def summary(terms: Terms, game: str) -> str:
    """The terms in a line, such as "5/10 high, straddle 20, rounded to 25"."""
    parts = [f"{money(terms.small_blind)}/{money(terms.big_blind)} {game}"]
    extras = [
        ("bomb", terms.bomb),
        ("ante", terms.ante),
        *[("straddle", straddle) for straddle in terms.straddles],
        ("straddle", terms.button_straddle),
        ("rounded to", terms.round_to),
    ]
    parts += [f"{words} {money(chips)}" for words, chips in extras if chips]
    if terms.whole_blinds and not terms.bomb:
        parts.append("SB as BB")
    return ", ".join(parts)

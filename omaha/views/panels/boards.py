"""Two boards, or one that is run again: the equity, and at the end the payout."""

from omaha.odds.equity import Equity, equity
from omaha.pictures.markup import Html, note, steps
from omaha.pictures.results.equity import shares
from omaha.pictures.results.showdown import seats_picture
from omaha.rules.showdown import showdown
from omaha.views.amounts import Money
from omaha.views.fields import Choice, Field, Row, State
from omaha.views.panel import Panel, View, asked_again
from omaha.views.panels.common import GAME, is_hi_lo
from omaha.views.panels.paying import paid_badges, who_gets_what
from omaha.views.seats import (
    hand_rows,
    hands_in,
    player_names,
    seat_count,
    share_badges,
    spot,
)

TWO_BOARDS = "two boards"
RUNS = {"run twice": 2, "run 3 times": 3}
QUICK_TRIALS = 4000
FIRST = Row("board", "Top board", least=3, most=5)
SECOND = Row("second-board", "Bottom board", least=3, most=5)
SO_FAR = Row("board", "Board, at the all-in", least=0, most=5)


def fields(state: State) -> list[Field]:
    way = Choice("way", "Boards", options=(TWO_BOARDS, *RUNS))
    shared = [way, seat_count(6), GAME]
    if state.get("way") in RUNS:
        return [*shared, *hand_rows(state), SO_FAR]
    pot = Money("pot", "Pot", hint="shares")
    return [*shared, pot, *hand_rows(state), FIRST, SECOND]


def show_boards(state: State) -> View:
    has_two = state["way"] == TWO_BOARDS
    if has_two and len(FIRST.held(state)) == len(SECOND.held(state)) == 5:
        return show_payout(state)
    return show_equity(state)


def show_payout(state: State) -> View:
    result = showdown(
        hands_in(state),
        state[FIRST.key],
        pot=state["pot"] or None,
        hi_lo=is_hi_lo(state),
        second_board=state[SECOND.key],
        names=player_names(state),
    )
    working = [steps(result.account()), seats_picture(result)]
    return View(who_gets_what(result), working, badges=paid_badges(result))


def odds_of(state: State, trials: int | None) -> Equity:
    return equity(
        hands_in(state),
        state[FIRST.key],
        hi_lo=is_hi_lo(state),
        second_board=state.get(SECOND.key, ""),
        runs=RUNS.get(state["way"], 1),
        trials=trials,
        seed=1,
    )


def run_once(odds: Equity) -> Html:
    once = equity(odds.hands, odds.board, hi_lo=odds.hi_lo)
    return note(
        f"Run once, A has {once.shares[0]:.1%}, "
        f"and gets nothing {once.scooped[0]:.1%} of the time."
    )


def show_equity(state: State) -> View:
    """With many deals to come, a quick sample stands in while they are counted."""
    is_first_look = len(FIRST.held(state)) <= 3 and not asked_again(state)
    odds = odds_of(state, QUICK_TRIALS if is_first_look else None)
    about = "" if odds.exact else "about "
    headline = f"A has {about}{odds.shares[0]:.1%}: {odds.details_text(0)}."
    picture = [shares(odds)]
    if state["way"] in RUNS:
        picture.append(run_once(odds))
    by_seat = share_badges(odds.shares)
    return View(headline, picture, badges=by_seat, then="all" if is_first_look else "")


def two_boards(hands: str, first: str, second: str, **others: str) -> State:
    boards = {FIRST.key: first, SECOND.key: second}
    return spot(*hands.split(), way=TWO_BOARDS, **boards, **others)


BOARDS = Panel(
    "Two boards, or two runs",
    fields,
    show_boards,
    {
        "The nuts on one board": two_boards("QsJd3c2c QdJs7h7c", "Tc9d8s", "7s4h2d"),
        "Ahead on one, behind on the other": two_boards(
            "AsAc7d2s KhJhTd9s", "AhQc4h", "9c8d2h"
        ),
        "One board each, and an odd chip": two_boards(
            "AsAc7d2s KhJhTd9s", "AhQc4h3c8s", "9c8d2h7c5d", pot="101"
        ),
        "Hi-lo: four prizes": two_boards(
            "Ah2cKdKs 9s9hQcJc", "Kh8d5c4sTs", "9d7c6h3dTd", pot="100", game="hi-lo"
        ),
        "A big draw runs it twice": spot(
            "KhJhTd9s", "AsAc7d2s", way="run twice", board="AhQc4h"
        ),
    },
    fold="Boards, players and pot",
)

"""Unequal stakes, cut into a main pot and side pots, and paid."""

from omaha.pictures.columns import stake_columns
from omaha.pictures.markup import steps
from omaha.pictures.results.showdown import seats_picture
from omaha.rules.showdown import showdown
from omaha.views.amounts import Money
from omaha.views.fields import Choice, Field, Row, State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import FULL_BOARD, GAME, is_hi_lo
from omaha.views.panels.paying import (
    CHIP,
    chip_refusal,
    paid_badges,
    who_gets_what,
    winning_cards,
)
from omaha.views.seats import player, player_names, seat_count, seat_keys, spot


def show_side_pots(state: State) -> View:
    keys = seat_keys(state)
    folded = [state[f"{key}-is"] == "folded" for key in keys]
    stakes = [f"{key}-stake" for key in keys]
    if refusal := chip_refusal(state, stakes):
        return refusal
    result = showdown(
        [None if out else state[key] for key, out in zip(keys, folded)],
        state["board"],
        hi_lo=is_hi_lo(state),
        stakes=[state[key] or 0 for key in stakes],
        chip=state["chip"] or None,
        names=player_names(state),
    )
    return View(
        who_gets_what(result),
        [stake_columns(result, folded), steps(result.account())],
        seats_picture(result),
        card_marks=winning_cards(result),
        badges=paid_badges(result),
    )


def side_pot_fields(state: State) -> list[Field]:
    keys = seat_keys(state)
    rows = []
    for key in keys:
        stake = Money(f"{key}-stake", f"{key.upper()} put in", default="20")
        standing = Choice(f"{key}-is", f"{key.upper()} is", options=("in", "folded"))
        least = 0 if state.get(standing.key) == "folded" else 4
        beside = (stake, standing)
        rows.append(Row(key, player(key), least, beside=beside, button=key == keys[-1]))
    return [seat_count(10), GAME, CHIP, *rows, FULL_BOARD]


def _staked(board: str, game: str, *seats: tuple[str, int]) -> State:
    """A spot from each seat's hand and stake. A seat with no hand has folded."""
    state = spot(*[hand for hand, _ in seats], board=board, game=game)
    for key, (hand, stake) in zip(seat_keys(state), seats):
        state[f"{key}-stake"] = str(stake)
        state[f"{key}-is"] = "in" if hand else "folded"
    return state


SIDEPOTS = Panel(
    "Who can win which chips",
    side_pot_fields,
    show_side_pots,
    {
        "A side pot with no low": _staked(
            "3h4d8sKcTc",
            "hi-lo",
            ("KsKdQsJd", 40),
            ("QhQdJsTs", 60),
            ("Ac2c9h9d", 20),
            ("JhJc9s7d", 60),
        ),
        "The shortest stack has the best hand": _staked(
            "Kc9d5h5s2c", "high", ("KsKhQd3c", 10), ("9s9hJdTc", 50), ("AsAh7d6c", 50)
        ),
        "A fold, and a bet that goes back": _staked(
            "QcJdTh8s8d", "high", ("", 1), ("4c4d5c5d", 5), ("AsKs6c6d", 10)
        ),
        "Each pot has its own odd chip": _staked(
            "QcJdTh3s2d",
            "high",
            ("AsKs6c6d", 10),
            ("AhKh7c7d", 10),
            ("4c4d5c5d", 5),
            ("", 6),
            ("", 1),
        ),
    },
)

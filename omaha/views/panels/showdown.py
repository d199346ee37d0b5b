"""One pot at a showdown, and who gets which half of it."""

from omaha.pictures.markup import steps
from omaha.pictures.results.showdown import seats_picture
from omaha.rules.showdown import showdown
from omaha.views.amounts import Money
from omaha.views.examples import EXAMPLES, Example
from omaha.views.fields import Field, Row, State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import FULL_BOARD, GAME, is_hi_lo
from omaha.views.panels.paying import (
    CHIP,
    chip_refusal,
    paid_badges,
    who_gets_what,
    winning_cards,
)
from omaha.views.seats import (
    hands_in,
    player,
    player_names,
    seat_count,
    seat_keys,
    spot,
)

POT = Money("pot", "Pot", hint="shares")


def show_showdown(state: State) -> View:
    if refusal := chip_refusal(state, ["pot"]):
        return refusal
    result = showdown(
        hands_in(state),
        state["board"],
        pot=state["pot"] or None,
        hi_lo=is_hi_lo(state),
        chip=state["chip"] or None,
        names=player_names(state),
    )
    return View(
        who_gets_what(result),
        [steps(result.account()), seats_picture(result)],
        card_marks=winning_cards(result),
        badges=paid_badges(result),
    )


def showdown_fields(state: State) -> list[Field]:
    keys = seat_keys(state)
    rows = [Row(key, player(key), button=key == keys[-1]) for key in keys]
    return [seat_count(10), GAME, POT, CHIP, *rows, FULL_BOARD]


def _worked(example: Example) -> State:
    game = "hi-lo" if example.hi_lo else "high"
    return spot(example.a, example.b, board=example.board, pot="100", game=game)


WORKED = [EXAMPLES[key] for key in ("L4", "L1", "L2", "L3", "H1", "H2", "H3", "H4")]


SHOWDOWN = Panel(
    "Who gets which half",
    showdown_fields,
    show_showdown,
    {
        **{example.lesson: _worked(example) for example in WORKED},
        "Three lows tie for a sixth each": spot(
            "Ah2cJdJs",
            "Ad2hQcTs",
            "As2d9c9h",
            "KsKdQh8c",
            board="3c6d7sKh9d",
            pot="120",
            game="hi-lo",
        ),
        "The odd chip goes to high": spot(
            "Ah2c4dKs", "7c8dQhJs", board="3s5h6c9dKc", pot="75", game="hi-lo"
        ),
    },
)

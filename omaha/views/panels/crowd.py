"""How the reader's hand decays as opponents are added, and against hands that stay."""

from omaha.odds.equity import equity
from omaha.odds.nuts import nuts
from omaha.odds.playing.crowd import TABLES, Standing, standings
from omaha.pictures.bars import chance_bar
from omaha.pictures.markup import Html, grid, html, note
from omaha.pictures.numbers import whole_percent
from omaha.rules.checks import check_seats
from omaha.rules.errors import InputError
from omaha.rules.high import best_high
from omaha.rules.low import best_low
from omaha.rules.reading import cards
from omaha.views.fields import Choice, State, Text
from omaha.views.panel import Panel, View, asked_again
from omaha.views.panels.common import BOARD, GAME, HOLE, example, is_hi_lo

MOST_OPPONENTS = 8
EQUITIES = ["Against", "Your equity"]


def decay_table(title: str, found: list[Standing]) -> Html:
    rows = [
        (count, chance_bar(standing.beaten), whole_percent(standing.tied))
        for count, standing in enumerate(found, start=1)
    ]
    table = grid(["Opponents", "Beaten now", "Tied"], rows)
    return html(t"<p><b>{title}</b></p>{table}")


def share_against(state: State, others: list[str]) -> float:
    hands = [state["hole"], *others]
    hi_lo = is_hi_lo(state)
    return equity(hands, state["board"], hi_lo=hi_lo, trials=TABLES, seed=18).shares[0]


def equity_table(state: State, opponents: int) -> Html:
    """Equity in the crowd, and against the hands that stay for a stack."""
    crowd = share_against(state, ["random"] * opponents)
    rows = [(f"{opponents} dealt at random", chance_bar(crowd))]
    fault = ""
    if stays := state["range"]:
        try:
            share = share_against(state, [stays])
            rows.append((f"One with {stays}", chance_bar(share)))
        except InputError as error:  # the rest of the answer needs no range
            fault = note(str(error))
    return html(t"{grid(EQUITIES, rows)}{fault}")


def verdict(half: str, standing: Standing) -> str:
    said = f"{half} is beaten {whole_percent(standing.beaten)}"
    if standing.tied > standing.beaten:
        said += f" and tied {whole_percent(standing.tied)}"
    return said


def show_crowd(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    opponents = int(state["opponents"])
    check_seats(opponents + 1, len(hole))
    ladders = nuts(board)
    highs = standings(hole, board, ladders.high, opponents)
    said = verdict("your hand", highs[-1])
    tables = [decay_table(best_high(hole, board).name.capitalize(), highs)]
    if is_hi_lo(state):
        if low := best_low(hole, board):
            lows = standings(hole, board, ladders.low, opponents)
            said = verdict("your low", lows[-1])
            tables.insert(0, decay_table(low.name, lows))
        else:
            tables.append(note("You have no low."))
    method = note(f"Sampled from {TABLES:,} deals, so good to about a point.")
    headline = f"Against {opponents} at random, {said} of the time."
    if not asked_again(state):
        rows = [(f"{opponents} dealt at random", "…"), ("One who stays", "…")]
        return View(headline, tables, [grid(EQUITIES, rows), method], then="equity")
    return View(headline, tables, [equity_table(state, opponents), method])


CROWD = Panel(
    "A hand in a crowd",
    lambda _: [
        HOLE,
        BOARD,
        Choice(
            "opponents",
            "Opponents",
            default="5",
            options=[str(count) for count in range(1, MOST_OPPONENTS + 1)],
        ),
        GAME,
        Text("range", "A stack goes in with", hint="two pair+"),
    ],
    show_crowd,
    {
        "The small flush": example("9h8hKcQd", "Jh6h2h", range="flush+"),
        "The low end of a straight": example("8s7d3c2h", "JcTd9h", range="straight+"),
        "Bottom set": example("4s4d8c7h", "Kd9h4c", range="set+"),
        "The underfull": example("4s4dQcJh", "KdKh4c9s2d", range="full house+"),
        "The bare nut straight": example("KdQc3h2h", "JsTs9d", range="KQ"),
        "The bare nut low": example(
            "As2dKc9h", "8c7d4hQsJd", range="nut low", game="hi-lo"
        ),
    },
    deal=lambda state, _: {"range": "two pair+"},
)

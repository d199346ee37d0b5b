"""A hand's best high, and all the choices that it was picked from."""

from itertools import combinations

from omaha.pictures.cards import five_that_play, symbols
from omaha.pictures.markup import Html, folded, grid, html, note
from omaha.pictures.reasons import any_five, why_no_better
from omaha.rules.category import Category
from omaha.rules.deck import Cards
from omaha.rules.high import High, best_high
from omaha.rules.ranking import strength
from omaha.rules.reading import cards
from omaha.views.examples import worked_hands
from omaha.views.fields import Choice, State
from omaha.views.panel import Panel, View, sentence
from omaha.views.panels.common import BOARD, HOLE, example
from omaha.views.panels.marks import playing_marks

SHORT_NAMES = {
    Category.HIGH_CARD: "no pair",
    Category.ONE_PAIR: "pair",
    Category.TWO_PAIR: "2 pair",
    Category.THREE_OF_A_KIND: "trips",
    Category.STRAIGHT: "straight",
    Category.FLUSH: "flush",
    Category.FULL_HOUSE: "full",
    Category.FOUR_OF_A_KIND: "quads",
    Category.STRAIGHT_FLUSH: "str. fl.",
}


def show_high(state: State) -> View:
    hole = cards(state["hole"])
    board = cards(state["board"])
    high = best_high(hole, board)
    if state["rule"] == "Hold'em":
        return show_any_five(high)
    return View(
        sentence(high.name),
        [five_that_play(high, named=False), note(why_no_better(high))],
        choice_grid(high),
        card_marks=playing_marks([high]),
    )


def show_any_five(high: High) -> View:
    five = any_five(high.held, high.shared)
    own = len(set(five).intersection(high.held))
    marks = dict.fromkeys(high.held + high.shared, "idle") | dict.fromkeys(five, "high")
    return View(
        f"By Hold'em's rule: {strength(five).name}.",
        [
            note(f"Any five cards: {own} from the hand, {5 - own} from the board."),
            note(f"In Omaha it is {high.name}."),
        ],
        card_marks=marks,
    )


def choice_grid(high: High) -> Html:
    """What each two hole cards make with each three board cards, the best marked."""
    twos = list(combinations(high.held, 2))
    rows = []
    for three in combinations(high.shared, 3):
        cells = [_choice(two + three, high) for two in twos]
        rows.append([html(t"<b>{_close_up(three)}</b>"), *cells])
    table = grid(["Board", *map(_close_up, twos)], rows)
    scroller = html(
        t'<div class="o-choices o-scroll" tabindex="0" role="group" '
        t'aria-label="Every choice">{table}</div>'
    )
    return folded(f"All {len(twos) * len(rows)} choices", scroller)


def _choice(five: Cards, best: High) -> str:
    made = High(High.score_of(five), five[:2], five[2:])
    word = SHORT_NAMES[made.category]
    return html(t"<mark>{word}</mark>") if made == best else word


def _close_up(some: Cards) -> str:
    return symbols(some).replace(" ", "")


HIGH = Panel(
    "Your best high hand",
    lambda _: [HOLE, BOARD, Choice("rule", "Rule", options=("Omaha", "Hold'em"))],
    show_high,
    {
        "Six hearts and no flush": example("AhKcQcJc", "3h4h5h6h7h"),
        **worked_hands(hi_lo=False),
        "Four aces in the hand": example("AsAhAdAc", "KsKhKd7c2d"),
    },
)

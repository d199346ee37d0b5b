"""The exact equity of known hands, and the cards that it comes from."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from omaha.odds.equity import Equity, equity
from omaha.odds.lab.next_cards import next_cards
from omaha.odds.runouts import Runouts, runouts
from omaha.pictures.cards import small
from omaha.pictures.markup import Html, folded, grid, html, note
from omaha.pictures.mosaic import COLORS, GREY, legend, mosaic
from omaha.pictures.results.equity import shares
from omaha.rules.deck import RANKS, Card
from omaha.rules.high import best_high
from omaha.rules.wording import listed
from omaha.views.fields import Field, Row, State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import GAME, OPTIONAL_BOARD, is_hi_lo
from omaha.views.seats import (
    LETTERS,
    hand_rows,
    hands_in,
    seat_count,
    share_badges,
    spot,
)

DEAD = Row("dead", "Dead", least=0, most=8)
SPLIT = "Split"
MOST_IN_A_HEADLINE = 4  # seats


def taker(won: Sequence[float]) -> str:
    """The letter of the seat that takes the whole pot, if any does."""
    return LETTERS[won.index(1)] if 1 in won else SPLIT


def winners_map(found: Runouts) -> Html:
    """Who takes the pot, for each turn down the side and each river along the top."""
    colors = dict(zip(LETTERS, COLORS)) | {SPLIT: GREY}
    stub = sorted({card for two in found for card in two}, reverse=True)
    place = {card: index for index, card in enumerate(stub)}
    cells = [[""] * len(stub) for _ in stub]
    counts = Counter[str]()
    for (turn, river), won in found.items():
        name = taker(won)
        counts[name] += 1
        cells[place[turn]][place[river]] = colors[name]
        cells[place[river]][place[turn]] = colors[name]
    key = {f"{name}: {counts[name]}": colors[name] for name in sorted(counts)}
    alt = f"Winners by turn and river. {'. '.join(key)}."
    ranks = [RANKS[card.rank - 2] for card in stub]
    return html(t"{mosaic(ranks, cells, alt)}{legend(key)}")


def winning_rivers(hands: list[str], state: State) -> Html:
    after = next_cards(hands, state["board"], state["dead"], is_hi_lo(state))
    rivers: dict[str, list[Card]] = defaultdict(list)
    for card in sorted(after.shares, reverse=True):
        rivers[taker(after.shares[card])].append(card)
    rows = [(name, len(rivers[name]), small(rivers[name])) for name in sorted(rivers)]
    return grid(["Pot", "Rivers", "Cards"], rows)


def endings(hands: list[str], state: State) -> Html:
    """Where the equity comes from, on the flop and the turn."""
    board = OPTIONAL_BOARD.held(state)
    if len(board) == 3:
        found = runouts(hands, board, state["dead"], is_hi_lo(state))
        return folded("Who wins, by turn and river", winners_map(found))
    if len(board) == 4:
        return folded("Who wins, by river", winning_rivers(hands, state))
    return Html()


def leaders(hands: list[str], state: State) -> Html:
    """Who has the best high as the cards lie, which need not be the favourite."""
    board = OPTIONAL_BOARD.held(state)
    if not board:
        return Html()
    highs = [best_high(hand, board) for hand in hands]
    best = max(highs)
    names = [name for name, high in zip(LETTERS, highs) if high == best]
    return note(f"Best high now: {listed(names)}, with {best.name}.")


def headline(odds: Equity) -> str:
    """Every seat's share, or at a fuller table the largest."""
    named = list(zip(LETTERS, odds.shares))
    if len(named) <= MOST_IN_A_HEADLINE:
        return listed([f"{name} has {share:.1%}" for name, share in named]) + "."
    most = f"{max(odds.shares):.1%}"
    names = [name for name, share in named if f"{share:.1%}" == most]
    return f"The largest share is {most}, for {listed(names)}."


def show_equity(state: State) -> View:
    hands = hands_in(state)
    odds = equity(hands, state["board"], state["dead"], is_hi_lo(state))
    badges = share_badges(odds.shares)
    picture = [shares(odds), leaders(hands, state)]
    return View(headline(odds), picture, endings(hands, state), badges=badges)


def fields(state: State) -> list[Field]:
    return [seat_count(10), GAME, *hand_rows(state), OPTIONAL_BOARD, DEAD]


EQUITY = Panel(
    "Exact equity",
    fields,
    show_equity,
    {
        "Top set against a big draw": spot("AsAc7d2s", "KhJhTd9s", board="AhQc4h"),
        "Aces against a rundown": spot("AsAhKsKh", "JcTc9d8d"),
        "Aces against a wrap": spot("AsAhKsKh", "JcTc9d8d", board="Th7d4c"),
        "The same, after a blank turn": spot("AsAhKsKh", "JcTc9d8d", board="Th7d4c2s"),
        "The same straight, and a freeroll": spot(
            "KdQc3h2h", "AsKsQdJc", board="JsTs9d"
        ),
        "Three ways, aces twice": spot("AsAhKsKh", "AdAcQd4c", "9h8h7s6s"),
        "Big O: high and low": spot(
            "As2d3h4c5s", "6s7d8h9cTs", board="Kd7c2h", game="hi-lo"
        ),
        "Two nut lows and a high hand": spot(
            "Ah2c9d9s", "Ad2hQcJs", "KsKdQh8c", board="Kh6d7s3c", game="hi-lo"
        ),
    },
)

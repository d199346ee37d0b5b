"""The reader's starting hand from each seat: who is behind, and what it flops."""

from omaha.odds.flops import flops
from omaha.odds.playing.crowd import TABLES
from omaha.odds.playing.position import better_behind
from omaha.odds.starting import starting_rank
from omaha.pictures.bars import chance_bar
from omaha.pictures.markup import Html, grid, note
from omaha.pictures.numbers import whole_percent
from omaha.rules.category import Category
from omaha.rules.deck import Cards
from omaha.rules.reading import cards
from omaha.views.fields import Choice, State
from omaha.views.panel import Panel, View, asked_again
from omaha.views.panels.common import FOUR_CARDS

# The seats in order of play, for each size of table. Nobody is behind the big blind.
LATE_SEATS = ["Hijack", "Cutoff", "Button", "Small blind"]
SEATS = {
    "6": ["Under the gun", *LATE_SEATS],
    "9": ["Under the gun", "Second", "Third", "Fourth", *LATE_SEATS],
}
FEATURES = {
    "The nuts": "nuts",
    "A wrap": "wrap",
    "A flush draw": "flush draw",
    "The nut flush draw": "nut flush draw",
}
FLOPPED = ["Two pair or better", *FEATURES]


def flop_bars(hole: Cards) -> list[Html]:
    found = flops(hole)
    counts = [found.at_least(Category.TWO_PAIR)]
    counts += [found.features[name] for name in FEATURES.values()]
    return [chance_bar(count / found.total) for count in counts]


def show_position(state: State) -> View:
    hole = cards(state["hole"])
    seats = SEATS[state["players"]]
    chances = dict(zip(seats, reversed(better_behind(hole, len(seats)))))
    rows = [
        (seat, len(seats) - place, chance_bar(chances[seat]))
        for place, seat in enumerate(seats)
    ]
    first = whole_percent(chances["Under the gun"])
    late = whole_percent(chances["Button"])
    top = starting_rank(hole, six_handed=True).top_percent
    method = (
        f"Yours is in the top {max(top, 0.1):.1f}% of the six-handed ranking, and "
        f"better means higher on it. Sampled from {TABLES:,} deals."
    )
    if asked_again(state):
        bars = flop_bars(hole)
        then = ""
    else:
        bars = [Html("…")] * len(FLOPPED)
        then = "flops"
    flopped = grid(["It flops", "Exactly, of all flops"], zip(FLOPPED, bars))
    return View(
        f"A better hand is behind you: {first} under the gun, {late} on the button.",
        grid(["Your seat", "Behind", "Somebody has better"], rows),
        [note(method), flopped],
        then=then,
    )


POSITION = Panel(
    "A hand from each seat",
    lambda _: [
        FOUR_CARDS,
        Choice("players", "Players", options=list(SEATS)),
    ],
    show_position,
    {
        "Three good cards and a dangler": {"hole": "KsQsJh4d"},
        "Four good cards": {"hole": "KsQsJhTd"},
        "A rundown": {"hole": "JcTc9d8d"},
        "A gap at the top": {"hole": "Jc9c8d7d"},
        "Aces alone": {"hole": "AsAh7d2c"},
        "Aces with help": {"hole": "AsAhJsTh"},
    },
)

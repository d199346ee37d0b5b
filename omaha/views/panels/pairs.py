"""The two-card hands that hole cards hold, and which of them work together."""

from itertools import combinations

from omaha.pictures.cards import labelled, spread
from omaha.pictures.markup import html, note
from omaha.rules.deck import ACE, Card
from omaha.rules.hand_names import rank_word
from omaha.rules.reading import cards
from omaha.views.fields import State
from omaha.views.panel import Panel, View
from omaha.views.panels.common import HOLE


def ties_between(one: Card, other: Card) -> list[str]:
    """The ways in which two cards can help each other."""
    low, high = sorted([one.rank, other.rank])
    if low == high:
        return ["paired"]
    ties = []
    if one.suit == other.suit:
        ties.append("suited")
    if high - low <= 4 or (high == ACE and low <= 5):  # they can share a straight
        ties.append("connected")
    return ties


def show_pairs(state: State) -> View:
    hole = cards(state["hole"])
    paired: list[int] = []  # the rank of each pair so far
    groups = []
    working = 0
    for one, other in combinations(hole, 2):
        ties = ties_between(one, other)
        label = ", ".join(ties) or "unrelated"
        if one.rank == other.rank and one.rank in paired:
            label = "same pair"
        elif ties:
            working += 1
        if one.rank == other.rank:
            paired.append(one.rank)
        groups.append((label, spread([one, other])))
    twos = html(t'<div class="o-twos">{labelled(*groups)}</div>')
    headline = f"{len(hole)} hole cards hold {len(groups)} two-card hands."
    if len(paired) == len(groups):
        rank = rank_word(hole[0].rank, plural=True)
        return View(f"{headline} All are the same pair of {rank}.", twos)
    verb = "works" if working == 1 else "work"
    headline += f" Here {working or 'none'} of them {verb} together."
    if len(set(paired)) == len(paired):
        return View(headline, twos)
    why = note("Only two cards can play, so a third of one rank makes no new pair.")
    return View(headline, [twos, why])


PAIRS = Panel(
    "The two-card hands in your hole cards",
    lambda _: [HOLE],
    show_pairs,
    {
        "Every pair works": {"hole": "JcTc9d8d"},
        "Two good Hold'em hands, far apart": {"hole": "KsKh7d6d"},
        "Four aces are one pair of aces": {"hole": "AsAhAdAc"},
        "Almost nothing goes together": {"hole": "Kc8d3h3s"},
        "Six cards, fifteen pairs": {"hole": "AsKsQhJhTd9d"},
    },
)

"""Where to look for a range's hands, so as not to try all 20 million of six cards.

Every hand of `AA` holds two of the four aces. That need is a lead: it is quick to list
the hands that meet it, and only those have to be tested.
"""

from collections.abc import Iterator
from math import comb

import numpy as np

from omaha.odds.engine.masks import hands_without
from omaha.odds.engine.tables import Array
from omaha.odds.notation.patterns import ALL_CARDS, Need, Pattern
from omaha.rules.deck import DECK

ANYWHERE = Need(ALL_CARDS, 0)
BLOCK = 1 << 17  # about so many hands at a time
START_UP = 50_000  # to start on a lead takes as long as to test so many hands


def cost(leads: list[Need], size: int = 6) -> int:
    """The work of following the leads, in hands tested."""
    total = START_UP * len(leads)
    for lead in leads:
        inside = lead.cards.bit_count()
        for held in range(lead.least, size + 1):
            total += comb(inside, held) * comb(len(DECK) - inside, size - held)
    return total


def fewest(*choices: list[Need]) -> list[Need]:
    return min(choices, key=cost)


def lead_of(pattern: Pattern) -> Need:
    """The best lead that the pattern's narrowest slots give."""
    leads = [ANYWHERE]
    cards = 0
    for least, slot in enumerate(pattern, start=1):
        cards |= slot.cards
        leads.append(Need(cards, least))
    return min(leads, key=lambda lead: cost([lead]))


def are_worth_following(leads: list[Need], size: int) -> bool:
    return cost(leads, size) < cost([ANYWHERE], size)


def candidates(leads: list[Need], size: int, seen: int) -> Iterator[Array]:
    """In blocks, and once each, the hands that meet a lead and hold no `seen` card."""
    if not are_worth_following(leads, size):
        yield from hands_without(seen, size)
        return
    for at, lead in enumerate(leads):
        for hands in meeting(lead, size, seen):
            for earlier in leads[:at]:
                hands = hands[~earlier.is_met(hands)]
            yield hands


def meeting(need: Need, size: int, seen: int) -> Iterator[Array]:
    """Enough of the needed cards, joined in every way to other cards."""
    for held in range(need.least, size + 1):
        for cores in hands_without(seen | ~need.cards, held):
            for rests in hands_without(seen | need.cards, size - held):
                for some in np.array_split(cores, 1 + len(cores) * len(rests) // BLOCK):
                    yield (some[:, None] | rests).ravel()

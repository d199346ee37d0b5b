"""What settles it between two hands, in words."""

from collections.abc import Sequence

from omaha.rules.category import Category
from omaha.rules.hand_names import a_hand, rank_word
from omaha.rules.high import High
from omaha.rules.low import Low
from omaha.rules.made import Made
from omaha.rules.prizes import winners
from omaha.rules.ranking import Strength
from omaha.rules.settlement import Showdown
from omaha.rules.wording import listed

PLACES = ("top", "second", "third", "fourth", "fifth")

# What each of the five cards is called, in order of importance, where ranks repeat.
CARD_ROLES = {
    Category.ONE_PAIR: ("pair", "pair", "kicker", "second kicker", "third kicker"),
    Category.TWO_PAIR: ("top pair", "top pair", "second pair", "second pair", "kicker"),
    Category.THREE_OF_A_KIND: ("three", "three", "three", "kicker", "second kicker"),
    Category.FULL_HOUSE: ("three", "three", "three", "pair", "pair"),
    Category.FOUR_OF_A_KIND: ("four", "four", "four", "four", "kicker"),
}


def first_difference(one: Sequence[int], other: Sequence[int]) -> int:
    """The first place at which two unequal lists of ranks differ."""
    return next(place for place in range(len(one)) if one[place] != other[place])


def what_decides(winner: Strength | High, loser: Strength | High) -> str:
    """The one thing that puts the first hand above the second."""
    if winner.category != loser.category:
        better = a_hand(str(winner.category))
        return f"{better} beats {a_hand(str(loser.category))}"
    place = first_difference(winner.ranks, loser.ranks)
    part = f"{PLACES[place]} card"
    if winner.category in CARD_ROLES:
        part = CARD_ROLES[winner.category][place]
    several = winner.ranks.count(winner.ranks[place]) > 1
    better = rank_word(winner.ranks[place], plural=several)
    worse = rank_word(loser.ranks[place], plural=several)
    if part in ("three", "four"):
        part += " of a kind"
    return f"the {part} decides: {better} {'beat' if several else 'beats'} {worse}"


def _what_decides_low(winner: Low, loser: Low) -> str:
    place = first_difference(winner.ranks, loser.ranks)
    better = rank_word(winner.ranks[place])
    worse = rank_word(loser.ranks[place])
    return f"the {PLACES[place]} card decides: {better} is lower than {worse}"


def why_beaten(result: Showdown, made: Sequence[Made | None], seat: int) -> str:
    """What beats this seat's hand among these highs or lows, if anything does.

    Side pots come first, since they have the seat's closest rivals.
    """
    open_to_it = [number for number, pot in enumerate(result.pots) if seat in pot.seats]
    for number in reversed(open_to_it):
        best = winners(made, result.pots[number].seats)
        if made[seat] is None or seat in best:
            continue
        where = f" {result.pot_name(number).lower()}"
        if number == open_to_it[-1]:
            where = ""
        elif number == 0:
            where = " the main pot"
        why = _reason(made[best[0]], made[seat])
        rivals = listed([result.names[other] for other in best])
        return f"Loses{where} to {rivals}, since {why}."
    return ""


def _reason(winner: Made | None, loser: Made | None) -> str:
    if isinstance(winner, High) and isinstance(loser, High):
        return what_decides(winner, loser)
    if isinstance(winner, Low) and isinstance(loser, Low):
        return _what_decides_low(winner, loser)
    raise TypeError("A high can only be compared with a high, and a low with a low.")

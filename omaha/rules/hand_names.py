"""Cards and hands as a dealer would announce them."""

from omaha.rules.category import Category
from omaha.rules.deck import Cards

RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king", "ace"),
)


def spaced(cards: Cards) -> str:
    """Cards as text, such as "Ah Kd"."""
    return " ".join(map(str, cards))


def rank_word(rank: int, *, plural: bool = False) -> str:
    """A rank in words. An ace may be 1 or 14."""
    word = RANK_WORDS[rank - 1]
    if not plural:
        return word
    if word == "six":
        return "sixes"
    return word + "s"


def high_name(category: Category, ranks: tuple[int, ...]) -> str:
    top = rank_word(ranks[0])
    first_group = rank_word(ranks[0], plural=True)
    second_group = rank_word(ranks[3], plural=True)
    match category:
        case Category.HIGH_CARD:
            return f"high card, {top}"
        case Category.TWO_PAIR:
            return f"two pair, {first_group} and {second_group}"
        case Category.FULL_HOUSE:
            return f"full house, {first_group} full of {second_group}"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{category}, {top} high"
        case _:
            return f"{category}, {first_group}"


def low_name(ranks: tuple[int, ...]) -> str:
    return "-".join("A" if rank == 1 else str(rank) for rank in ranks)


def a_hand(name: str) -> str:
    """A hand's name with its article, if it takes one."""
    if name.startswith(("straight", "flush", "full house")):
        return f"a {name}"
    return name

"""Say in words what a term asks of a hand."""

from collections import Counter

from omaha.odds.notation.patterns import RANK_VARIABLES, SUIT_VARIABLES
from omaha.odds.notation.spans import (
    ANY,
    WILD,
    Place,
    Span,
    Written,
    spelt,
    written_in,
)
from omaha.rules.deck import RANKS, SUITS
from omaha.rules.hand_names import rank_word
from omaha.rules.wording import listed

RANK_WORDS = {letter: rank_word(rank) for rank, letter in enumerate(RANKS, start=2)}
SUIT_WORDS = dict(zip(SUITS, ["club", "diamond", "heart", "spade"]))
NUMBERS = ["no", "one", "two", "three", "four", "five", "six"]
ORDINALS = ["first", "second", "third", "fourth"]
ANYTHING = "any cards"


def term_reading(places: list[Place]) -> str:
    """Such as "two aces and a card (T, 9, 8 or 7)"."""
    names = VariableNames(written_in(places))
    pieces: list[Place | Written] = []
    for place in places:
        if len(place.runs) == 1:
            pieces += place.runs[0]
        else:
            pieces.append(place)
    phrases = []
    for piece, count in Counter(pieces).items():
        if isinstance(piece, Place):
            phrases.append(choice_phrase(piece, count, names))
        elif piece != WILD:
            phrases.append(card_phrase(piece, count, names))
    return listed(phrases or [ANYTHING])


class VariableNames:
    """Calls a term's variables "one suit", "a second suit", "the first suit"."""

    def __init__(self, written: list[Written]) -> None:
        self.met: dict[str, list[str]] = {"rank": [], "suit": []}
        self.some_are_named = {
            "rank": any(card.rank in RANKS for card in written),
            "suit": any(card.suit in SUITS for card in written),
        }
        self.letters = {letter for card in written for letter in card}
        self.written = written

    def name(self, variable: str) -> str:
        kind = "rank" if variable in RANK_VARIABLES else "suit"
        met = self.met[kind]
        if variable in met:
            family = RANK_VARIABLES if kind == "rank" else SUIT_VARIABLES
            if len(self.letters.intersection(family)) == 1:
                return f"that same {kind}"
            return f"the {ORDINALS[met.index(variable)]} {kind}"
        met.append(variable)
        if len(met) > 1:
            return f"a {ORDINALS[len(met) - 1]} {kind}"
        return f"one other {kind}" if self.some_are_named[kind] else f"one {kind}"


def counted(count: int, noun: str) -> str:
    """Such as "an ace" or "two sixes"."""
    if count == 1:
        return f"an {noun}" if noun[0] in "aeo" else f"a {noun}"
    plural = f"{noun}es" if noun.endswith("x") else f"{noun}s"
    return f"{NUMBERS[count]} {plural}"


def card_phrase(card: Written, count: int, names: VariableNames) -> str:
    if card.rank in RANKS and card.suit in SUITS:
        return f"the {RANK_WORDS[card.rank]} of {SUIT_WORDS[card.suit]}s"
    noun = RANK_WORDS.get(card.rank) or SUIT_WORDS.get(card.suit) or "card"
    if not card.variables:
        (letter,) = set(card) - {ANY}
        if any(letter in other and ANY not in other for other in names.written):
            noun = f"other {noun}"
        return counted(count, noun).replace("an other", "another")
    kinds = listed([names.name(variable) for variable in card.variables])
    return f"{counted(count, noun)} of {kinds}"


def choice_phrase(place: Place, count: int, names: VariableNames) -> str:
    """A list or a span, with its cards spelt as in a range."""
    choices = listed([words for span in place.spans for words in steps(span)], "or")
    variables = "".join(card.variables for card in written_in([place]))
    meanings = [f"{each} is {names.name(each)}" for each in dict.fromkeys(variables)]
    if meanings:
        choices += f", where {listed(meanings)}"
    if all(len(run) == 1 for run in place.runs):
        return f"{counted(count, 'card')} ({choices})"
    if count == 1:
        return choices
    return f"{NUMBERS[count]} lots of ({choices})"


def steps(span: Span) -> list[str]:
    """Every step of a short span, and how a long one goes."""
    texts = [spelt(run) for run in span]
    if len(texts) <= 4:
        return texts
    rises = any(
        RANKS.find(start.rank) < RANKS.find(end.rank)
        for start, end in zip(span[0], span[-1])
    )
    way = "up" if rises else "down"
    if len(span[0]) == 1:
        return [f"{texts[0]} {way} to {texts[-1]}"]
    return [f"{texts[0]}, {texts[1]} and so on {way} to {texts[-1]}"]

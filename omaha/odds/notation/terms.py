"""Read a term: cards, lists and suited groups side by side, with no operator."""

import re
from collections import Counter
from itertools import product
from math import prod

from omaha.odds.engine.masks import RANK_MASKS, SUIT_MASKS
from omaha.odds.notation import RangeError
from omaha.odds.notation.parts import Term
from omaha.odds.notation.patterns import (
    ALL_CARDS,
    RANK_VARIABLES,
    Pattern,
    Slot,
)
from omaha.odds.notation.spans import (
    ANY,
    RANK,
    SUIT,
    WILD,
    Place,
    Run,
    Written,
    read_list,
    read_run,
    read_span,
    spelt,
    suit_letter,
    written_in,
)
from omaha.odds.notation.wording import term_reading
from omaha.rules.deck import RANKS, SUITS
from omaha.rules.reading import no_repeats, read

MOST_CARDS = 6
MOST_PATTERNS = 500  # TT+ is five patterns, and [TT+][22-44] is fifteen

CARDS_OF = dict(zip(RANKS + SUITS, RANK_MASKS + SUIT_MASKS))
LIST = r"\[([^\[\]]*)\]"
MACRO = r"(\$(?:\d[gG]|.?))"
PLAIN = r"([^\[$]+|\[)"
PIECE = re.compile(f"{LIST}|{MACRO}|{PLAIN}")
RANK_THEN_X = re.compile(rf"(?:{RANK}|\]|\$\w)x", re.IGNORECASE)


def read_term(text: str) -> Term:
    """The term for text that has no spaces."""
    if re.fullmatch(r"(?:(?:10|[^-\[\]]){1,2}-){2,}[^-\[\]]+", text):
        text = text.replace("-", "")  # A-A-K-K is no span
    if "(" in text:
        text = without_groups(text)
    elif not x_is_a_suit(text):
        text = re.sub("[xX]", ANY, text)
    places = read_places(text)
    length = sum(max(map(len, place.runs)) for place in places)
    if length > MOST_CARDS:
        raise RangeError(
            f"it describes {length} cards, but a hand has {MOST_CARDS} at most, "
            "so a comma may be missing"
        )
    return Term(patterns_of(places), length, term_reading(places))


def x_is_a_suit(text: str) -> bool:
    """Whether x is a suit variable, as in AxKx, and not a wild card, as in AAxx."""
    if re.search("[wyz]", re.sub(r"\$.", "", text), re.IGNORECASE):
        return True
    first_items = re.sub(r"[-,][^\]]*", "", text).lower()
    if len(RANK_THEN_X.findall(first_items)) >= 2:
        return True
    outside_lists = re.sub(r"\[.*?\]", "", first_items)
    return "x]" in first_items and "x" in outside_lists


def without_groups(text: str) -> str:
    """Spell `(AK)(QJ)` as `AxKxQyJy`. A rank outside the groups has its own suit."""
    variables = iter("xyzw")
    spelling = ""
    for group, loose in re.findall(r"\(([^()]*)\)|([^()]+)", text):
        run = read_run(re.sub("[xX]", ANY, group or loose))
        groups = [run] if group else [(card,) for card in run]
        for suited in groups:
            suits = {card.suit for card in suited}
            if ANY not in suits or suited == (WILD,):
                spelling += spelt(suited)
                continue
            if len(suits) > 1:
                raise RangeError("in round brackets, give all the suits or none")
            if not (suit := next(variables, "")):
                raise RangeError("it needs more than four suits")
            spelling += "".join(card.rank + suit for card in suited)
    return spelling


def read_places(text: str) -> list[Place]:
    """Each list or macro is a place, and so is each plain card, or a whole span."""
    if not re.search(r"[\[$]", text) and len(span := read_span(text)) > 1:
        return [Place((span,), is_list=False)]
    places: list[Place] = []
    for piece in PIECE.finditer(text):
        items, macro, plain = piece.groups()
        if plain is None:
            places.append(Place(read_list(macro or items), is_list=True))
            continue
        if places and re.match(SUIT, plain, re.IGNORECASE) and lacks_suit(places[-1]):
            places[-1] = with_suit(places[-1], suit_letter(plain[0]))
            plain = plain[1:]
        if plain:
            places += plain_places(plain, is_alone=plain == text)
    whole_cards = [str(place.runs[0][0]) for place in places if is_whole_card(place)]
    no_repeats(read(whole_cards))
    return places


def plain_places(text: str, is_alone: bool) -> list[Place]:
    if text == "[":
        raise RangeError("a list has no closing ], or has another list inside it")
    if re.search("[-+]", text) and not is_alone:
        raise RangeError("beside a list, a span needs brackets of its own: [TT+][2-5]")
    (run,) = read_span(text)
    return [place_for(card) for card in run]


def place_for(card: Written) -> Place:
    run = (card,)
    span = (run,)
    return Place((span,), is_list=False)


def is_whole_card(place: Place) -> bool:
    card = place.runs[0][0]
    return not place.is_list and card.rank in RANKS and card.suit in SUITS


def lacks_suit(place: Place) -> bool:
    return all(run[-1].suit == ANY for run in place.runs)


def with_suit(place: Place, suit: str) -> Place:
    """`[K,Q]s` is `[Ks,Qs]`."""
    spans = [
        tuple((*run[:-1], run[-1]._replace(suit=suit)) for run in span)
        for span in place.spans
    ]
    return place._replace(spans=tuple(spans))


def patterns_of(places: list[Place]) -> tuple[Pattern, ...]:
    """A pattern for each way to choose a run at every place."""
    named_suits = cards_named({card.suit for card in written_in(places)})
    options = [options_at(place) for place in places]
    if (ways := prod(map(len, options))) > MOST_PATTERNS:
        raise RangeError(
            f"its lists and spans make {ways:,} patterns, "
            f"and {MOST_PATTERNS} is the most"
        )
    patterns = []
    for chosen in product(*options):
        named_ranks = 0
        for place, slots in zip(places, chosen):
            if not place.is_list:
                named_ranks |= ranks_named(slots)
        slots = tuple(slot for slots in chosen for slot in slots)
        patterns.append(pattern_of(slots, named_ranks, named_suits))
    return tuple(dict.fromkeys(patterns))


def cards_named(letters: set[str]) -> int:
    """The mask of all the cards of these ranks, or of these suits."""
    return sum(CARDS_OF.get(letter, 0) for letter in letters)


def ranks_named(slots: Pattern) -> int:
    """All the cards of each rank to which one of the slots is confined."""
    named = 0
    for rank in RANK_MASKS:
        if any(slot.cards & ~rank == 0 for slot in slots):
            named |= rank
    return named


def slots_of(run: Run) -> Pattern:
    slots = []
    for card in run:
        mask = CARDS_OF.get(card.rank, ALL_CARDS) & CARDS_OF.get(card.suit, ALL_CARDS)
        slots.append(Slot(mask, card.variables))
    return tuple(slots)


def options_at(place: Place) -> list[Pattern]:
    """The slots of each run. A list of single cards needs only one, wider, slot."""
    options = list(dict.fromkeys(map(slots_of, place.runs)))
    if not place.is_list:
        return options
    wide: dict[str, int] = {}
    for slot, *others in options:
        if not others:
            wide[slot.variables] = wide.get(slot.variables, 0) | slot.cards
    singles = [(Slot(mask, variables),) for variables, mask in wide.items()]
    return singles + [slots for slots in options if len(slots) > 1]


def pattern_of(slots: Pattern, named_ranks: int, named_suits: int) -> Pattern:
    """The slots that ask for something, with those that are hardest to fill first.

    A variable never stands for a rank or a suit that the term names.
    """
    pattern = []
    for mask, variables in slots:
        for variable in variables:
            mask &= ~(named_ranks if variable in RANK_VARIABLES else named_suits)
        if mask != ALL_CARDS or variables:
            pattern.append(Slot(mask, variables))
    uses = Counter(variable for slot in pattern for variable in slot.variables)

    def ease(slot: Slot) -> tuple[int, int, Slot]:
        ties = sum(uses[variable] for variable in slot.variables)
        return slot.cards.bit_count(), -ties, slot

    return tuple(sorted(pattern, key=ease))

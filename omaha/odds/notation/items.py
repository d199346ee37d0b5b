"""Read one item of a range: what stands between its operators."""

import re
from typing import NamedTuple

from omaha.odds.notation import RangeError
from omaha.odds.notation.board_words import read_board_words
from omaha.odds.notation.parts import Narrowed, Part, Shape, Top
from omaha.odds.notation.refusals import refuse_spaced, refuse_words
from omaha.odds.notation.spans import CARD, RANK, SIGNS
from omaha.odds.notation.terms import read_term
from omaha.rules.deck import Cards

SHAPES = {"ds": 2, "doublesuited": 2, "ss": 1, "singlesuited": 1, "rainbow": 0, "r": 0}
SHAPE = r"double[ -]?suited|single[ -]?suited|rainbow|ds|ss|r"
CLOSING_SHAPE = re.compile(rf"(.*?)(\( ?(?:{SHAPE}) ?\)|{SHAPE})", re.IGNORECASE)
NUMBER = r"\d+\.?\d*|\.\d+"
PERCENTAGES = re.compile(
    rf"(?:top)?(?:(?P<start>{NUMBER})(?:%(?P<start_ranking>6h)?)?-(?:top)?)?"
    rf"(?P<end>{NUMBER})%(?P<ranking>6h)?",
    re.IGNORECASE | re.ASCII,
)
HELP = "Write cards (AsAhKsKh), or a range such as 'AAxx', 'JT98 ds', 'KK+' or '15%6h'."


class Game(NamedTuple):
    """What a range is read for."""

    hi_lo: bool
    board: Cards


def read_item(text: str, game: Game) -> Part:
    if text.lower() in ("random", "any"):
        return read_term("*")
    if about_board := read_board_words(text, game.board):
        return about_board
    if top := read_percentages(text, game.hi_lo):
        return top
    if closing := closing_shape(text):
        rest, shape = closing
        if not rest:
            return shape
        return Narrowed(read_item(rest, game), shape, passes=True)
    if re.fullmatch(r"\([^()]*\)", text):  # alone, a group is only in brackets
        return read_item(text[1:-1].strip(), game)
    refuse_words(text)
    spelling = suits_after_ranks(text)
    for stretch in re.split(r"[\[\](),]", spelling):
        refuse_spaced(stretch.strip())
    try:
        return read_term(spelling.replace(" ", ""))
    except RangeError as error:
        raise RangeError(
            f"{text!r:.60} is neither a hand nor a range: {error}. {HELP}"
        ) from None


def read_percentages(text: str, hi_lo: bool) -> Top | None:
    """Part of a ranking: `top 15%`, `15%6h` or `5%-15%`."""
    found = PERCENTAGES.fullmatch(text.replace(" ", ""))
    if not found:
        return None
    if re.search(r"[\d.] [\d.]", text):
        raise RangeError(f"{text!r} has a space in a number. Is a comma missing?")
    start, end = sorted([float(found["start"] or 0), float(found["end"])])
    if not 0 < end <= 100:
        raise RangeError(f"{text!r} needs a percentage above 0 and up to 100.")
    if start == end:
        raise RangeError(f"{text!r} needs two different percentages, as in 5%-15%.")
    six_handed = bool(found["ranking"] or found["start_ranking"])
    return Top(start, end, hi_lo, six_handed)


def read_shape(text: str) -> Shape | None:
    name = re.sub(r"[ ()-]", "", text.lower())
    return Shape(SHAPES[name]) if name in SHAPES else None


def closing_shape(text: str) -> tuple[str, Shape] | None:
    """What comes before a closing `ds`, `ss` or `rainbow`, and that shape."""
    found = CLOSING_SHAPE.fullmatch(text)
    if not (found and (shape := read_shape(found[2]))):
        return None
    rest, word = found.groups()
    is_apart = rest.endswith(" ")
    if not rest and word.strip("( )") == "R":
        return None
    if word.lower() == "r":  # R is a rank variable too
        if not rest or re.search("[ronp]", re.sub(r"\$.|top", "", rest), re.IGNORECASE):
            return None
        if word == "R" and not is_apart:
            return None
    elif len(word) == 2 and not is_apart and has_bare_suit(rest):
        return None  # hhss is two hearts and two spades
    return rest.strip(), shape


def has_bare_suit(text: str) -> bool:
    """Whether some card is written as a suit alone. A wild x does not count."""
    plain = re.sub(r"\[.*?\]|\$\d?.|%6h", "*", text.replace(" ", "")).lower()
    suits = [suit for _, _, suit in CARD.findall(plain.replace("x", "*"))]
    return any(suits)


def suits_after_ranks(text: str) -> str:
    """Turn `♥A ♥K` round. A symbol that starts the text shows that order."""
    card = rf" ?([{SIGNS}]) ?({RANK})"
    if re.fullmatch(f"(?:{card})+[ x*]*", text, re.IGNORECASE):
        return re.sub(card, r"\2\1", text, flags=re.IGNORECASE)
    return text

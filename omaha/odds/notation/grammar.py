"""The grammar of a range. Each rule is one method of `Reader`.

    either  = chain { "," chain }
    chain   = operand { (":" | "!") operand | macro }
    operand = "!" operand | "(" either ")" [ shape ] | macro | item

An item is a term, a percentage, a shape or some words about the board.
"""

import re
import unicodedata
from collections import deque
from dataclasses import dataclass

from omaha.odds.notation import RangeError
from omaha.odds.notation.items import SHAPE, Game, read_item, read_shape
from omaha.odds.notation.parts import Either, Narrowed, Part
from omaha.odds.notation.refusals import refuse_ambiguous
from omaha.odds.notation.spans import SIGNS
from omaha.odds.notation.terms import read_term

# Dashes become hyphens, and marks with no width go.
PLAIN_FORMS = str.maketrans("‐–—−", "----", "\ufe0e\ufe0f\u200b\ufeff")
MOST_LETTERS = 1000
MOST_DEPTH = 20  # brackets within brackets

ANY_HAND = read_term("*")
OPERATORS = {
    ",": ",",
    ":": ":",
    "!": "!",
    "with": ":",
    "with no": "!",
    "without": "!",
    "but not": "!",
    "not": "!",
}
# Each macro keeps the hands that fit a term, or those that do not.
MACROS = {
    "$ds": ("xxyy", True),
    "$ss": ("xxyz", True),
    "$np": ("RR", False),
    "$op": ("RRON", True),
    "$tp": ("RROO", True),
    "$nt": ("RRR", False),
}

WORD = (
    r"(?<![a-z])(?:with\s+no(?=\s(?!pair))|without|with|but\s+not|not(?=\s))(?![a-z])"
)
MACRO = "|".join(map(re.escape, MACROS))
LIST = r"\[[^\]]*\]"
GROUP = rf"\((?:[\dtjqkacdhsx*{SIGNS}\s]+|\s*(?:{SHAPE})\s*)\)"  # (AK) or (ds)
ITEM = rf"(?:(?!{WORD}|{MACRO})(?:{LIST}|{GROUP}|[^,:!()]))+"
TOKEN = re.compile(f"{WORD}|{MACRO}|{ITEM}|.", re.IGNORECASE)


def tidied(text: object) -> str:
    """The text with single spaces, and the plain forms of what a phone may type."""
    if not isinstance(text, str):
        raise RangeError(f"A range is text, such as 'AAxx', not {text!r:.40}.")
    if len(text) > MOST_LETTERS:
        raise RangeError(
            f"A range can be {MOST_LETTERS:,} characters long, "
            f"but this is {len(text):,}."
        )
    plain = unicodedata.normalize("NFKC", text).translate(PLAIN_FORMS)
    return " ".join(plain.split())


def read_range(text: str, game: Game) -> Part:
    """The meaning of a whole range, from `tidied` text."""
    if not text.strip(" ,"):
        raise RangeError(
            "The range is empty. Write 'random' for any hand, or cards such as 'AAxx'."
        )
    refuse_ambiguous(text)
    tokens = [token.strip() for token in TOKEN.findall(text.removesuffix(","))]
    reader = Reader(deque(filter(None, tokens)), game)
    part = reader.either()
    if reader.tokens:
        raise reader.unexpected()
    return part


@dataclass
class Reader:
    """Takes tokens from the front, and builds the parts that they stand for."""

    tokens: deque[str]
    game: Game
    depth: int = 0
    last: str = ""

    def peek(self) -> str:
        """The next token in lower case, with an operator as its sign."""
        token = self.tokens[0].lower() if self.tokens else ""
        return OPERATORS.get(token, token)

    def take(self) -> str:
        self.last = self.tokens.popleft()
        return self.last

    def either(self) -> Part:
        parts = [self.chain()]
        while self.peek() == ",":
            self.take()
            parts.append(self.chain())
        different = tuple(dict.fromkeys(parts))
        return Either(different) if len(different) > 1 else parts[0]

    def chain(self) -> Part:
        part = self.operand()
        while (sign := self.peek()) in (":", "!", *MACROS):
            self.take()
            if sign in MACROS:
                part = with_macro(part, sign)
            else:
                part = Narrowed(part, self.operand(), passes=sign == ":")
        return part

    def operand(self) -> Part:
        sign = self.peek()
        if sign in ("", ",", ":", ")"):
            raise self.missing()
        token = self.take()
        if sign in MACROS:
            return with_macro(ANY_HAND, sign)
        if sign not in ("!", "("):
            return read_item(token, self.game)
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise RangeError(f"Brackets can be nested {MOST_DEPTH} deep at most.")
        if sign == "!":
            part: Part = Narrowed(ANY_HAND, self.operand(), passes=False)
        else:
            part = self.bracketed()
        self.depth -= 1
        return part

    def bracketed(self) -> Part:
        part = self.either()
        if self.peek() != ")":
            raise self.unexpected()
        self.take()
        if shape := read_shape(self.peek()):
            self.take()
            return Narrowed(part, shape, passes=True)
        return part

    def missing(self) -> RangeError:
        if self.last:
            return RangeError(f"Some cards are missing after {self.last!r}.")
        return RangeError(f"A range cannot start with {self.tokens[0]!r}.")

    def unexpected(self) -> RangeError:
        if not self.tokens:
            return RangeError("A bracket is opened and never closed. Add a ')'.")
        if self.peek() == ")":
            return RangeError("A ')' closes no bracket. Take it out, or add a '('.")
        return RangeError(
            f"Something must join {self.last!r:.40} and {self.tokens[0]!r:.40}: "
            "',' for either, ':' for both, or '!' for the first but not the second."
        )


def with_macro(part: Part, macro: str) -> Part:
    term, passes = MACROS[macro]
    if part == ANY_HAND and passes:
        return read_term(term)
    return Narrowed(part, read_term(term), passes)

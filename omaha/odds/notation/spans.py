"""Cards as a range writes them, alone, in spans and in lists."""

import re
from typing import NamedTuple

from omaha.odds.notation import RangeError
from omaha.odds.notation.patterns import RANK_VARIABLES, SUIT_VARIABLES
from omaha.rules.deck import RANKS, SUITS
from omaha.rules.reading import SUIT_SIGNS

ANY = "*"  # any rank, or any suit
SYMBOLS = {sign: suit for suit, signs in SUIT_SIGNS.items() for sign in signs}
SIGNS = "".join(SYMBOLS)
RANK = f"10|[{RANKS}{RANK_VARIABLES}*]"
SUIT = f"[{SUITS}{SUIT_VARIABLES}{SIGNS}]"
CARD = re.compile(f"({RANK})({SUIT})?|({SUIT})", re.IGNORECASE | re.ASCII)

# Each of these macros is a list.
LISTS = {
    "$b": "A-J",
    "$m": "T-7",
    "$z": "6-2",
    "$l": "A,8-2",
    "$n": "K-9",
    "$f": "K-J",
    "$r": "A-T",
    "$w": "A,5-2",
    "$0g": "AKQJ-",
    "$1g": "AKQT-,AKJT-,AQJT-",
    "$2g": "AKQ9-,AKT9-,AJT9-",
}


class Written(NamedTuple):
    """One card as written. Its rank and its suit may each be a variable, or `ANY`."""

    rank: str
    suit: str

    @property
    def variables(self) -> str:
        return "".join(part for part in self if part in RANK_VARIABLES + SUIT_VARIABLES)

    def __str__(self) -> str:
        return self.rank + self.suit.strip(ANY)


WILD = Written(ANY, ANY)

type Run = tuple[Written, ...]  # cards side by side
type Span = tuple[Run, ...]  # a run at each of its steps; a plain run has one


class Place(NamedTuple):
    """A place in a term, which any one run of any one of its spans may take."""

    spans: tuple[Span, ...]
    is_list: bool

    @property
    def runs(self) -> list[Run]:
        return [run for span in self.spans for run in span]


def written_in(places: list[Place]) -> list[Written]:
    """Every card of every run."""
    return [card for place in places for run in place.runs for card in run]


def spelt(run: Run) -> str:
    return "".join(map(str, run))


def suit_letter(text: str) -> str:
    return SYMBOLS.get(text, text.lower())


def read_run(text: str) -> Run:
    """Plain cards: each is a rank, a suit, or a rank and then a suit."""
    if unread := CARD.sub("", text):
        raise RangeError(f"{unread[0]!r} does not belong there")
    if not text:
        raise RangeError("some cards are missing")
    run = []
    for rank, suit, bare_suit in CARD.findall(text):
        rank = rank.upper().replace("10", "T")
        run.append(Written(rank or ANY, suit_letter(suit or bare_suit) or ANY))
    return tuple(run)


def read_span(text: str) -> Span:
    """Plain cards, or a span of them: `TT+`, `9876-` or `AAJT-AA87`."""
    if text.endswith("+"):
        return open_span(read_run(text[:-1]), step=1)
    if text.endswith("-"):
        return open_span(read_run(text[:-1]), step=-1)
    first, dash, last = text.partition("-")
    if dash:
        return closed_span(read_run(first), read_run(last))
    return (read_run(text),)


def moved(run: Run, steps: list[int]) -> Run | None:
    """The run with each rank moved by its step. None if one would leave the deck."""
    cards = []
    for card, step in zip(run, steps):
        if step:
            place = RANKS.index(card.rank) + step
            if place not in range(len(RANKS)):
                return None
            card = card._replace(rank=RANKS[place])
        cards.append(card)
    return tuple(cards)


def open_span(run: Run, step: int) -> Span:
    """All the ranks move together, until one is an ace or a deuce."""
    steps = [step if card.rank in RANKS else 0 for card in run]
    if not any(steps):
        raise RangeError("a span needs a rank to start from, as in TT+")
    span = [run]
    while following := moved(span[-1], steps):
        span.append(following)
    return tuple(span)


def closed_span(first: Run, last: Run) -> Span:
    """The ranks that differ between the two ends move together."""
    if len(first) != len(last):
        raise RangeError("both ends of a span need as many cards, as in AA-TT")
    gaps = [gap(start, end) for start, end in zip(first, last)]
    if len(set(gaps) - {0}) > 1:
        raise RangeError("the ranks that change in a span must all move equally far")
    distance = max(map(abs, gaps))
    if not distance:
        return (first,)
    steps = [each // distance for each in gaps]
    span = [first]
    while span[-1] != last and (following := moved(span[-1], steps)):
        span.append(following)
    return tuple(span)


def gap(start: Written, end: Written) -> int:
    if start.suit != end.suit:
        raise RangeError("both ends of a span need the same suits, as in KhQh-Kh5h")
    if start.rank == end.rank:
        return 0
    if start.rank not in RANKS or end.rank not in RANKS:
        raise RangeError(f"a span cannot run from {start} to {end}")
    return RANKS.index(end.rank) - RANKS.index(start.rank)


def read_list(text: str) -> tuple[Span, ...]:
    """What stands between square brackets, or a macro."""
    spans: list[Span] = []
    for item in text.split(","):
        if item.lower() in LISTS:
            spans += read_list(LISTS[item.lower()])
        elif item.startswith("$"):
            raise RangeError(f"{item} is not a macro that can stand there")
        else:
            spans.append(read_span(item))
    return tuple(spans)

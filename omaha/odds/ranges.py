"""Ranges: sets of starting hands, written as players write them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb, inf

import numpy as np

from omaha.odds.engine.masks import (
    hands_of,
    hands_without,
    mask_of,
    one_mask,
)
from omaha.odds.engine.steps import Steps, finished
from omaha.odds.engine.tables import Array
from omaha.odds.notation import RangeError
from omaha.odds.notation.board_words import OnBoard
from omaha.odds.notation.grammar import read_range, tidied
from omaha.odds.notation.items import Game
from omaha.odds.notation.listing import listed
from omaha.odds.notation.parts import Either, Part, Term, Top
from omaha.odds.notation.survey import Survey, count_and_keep
from omaha.odds.notation.terms import MOST_PATTERNS
from omaha.rules.checks import check_seats, wrong_count
from omaha.rules.deck import DECK, STREETS, Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.reading import cards

MOST_ITEMS = {4: 100, 5: 40, 6: 15}  # by hole cards: each item is a pass over the hands
SPECIMENS = 2048  # at most so many hands are kept, to take examples from


@dataclass(frozen=True, repr=False)
class HandRange(Drawn):
    """A set of hands of `hole_cards` cards. It has a `len`, answers `in`, and yields
    its hands. Its `reading` says in words how its `text` was understood.
    """

    text: str
    hole_cards: int
    board: Cards
    part: Part

    @property
    def reading(self) -> str:
        return f"Hands with {self.part.reading()}."

    @property
    def fraction(self) -> float:
        """The part of all the hands that can be dealt which are in the range."""
        return self.survey.fraction

    @cached_property
    def is_random(self) -> bool:
        """Whether it is written to hold every hand."""
        parts = self.part.parts if isinstance(self.part, Either) else [self.part]
        return any(isinstance(part, Term) and () in part.patterns for part in parts)

    @property
    def effort(self) -> int:
        """About how many passes over some hands it takes to test them."""
        return len(self.part.items())

    def matches(self, hands: Array) -> Array:
        """Which of these masks of cards are in the range."""
        found = self.part.matches(hands)
        if self.board:
            found &= hands & np.uint64(mask_of(self.board)) == 0
        return found

    def blocks(self, seen: int = 0) -> Iterator[Array]:
        """As masks, the hands that hold no `seen` card. Blocks spare the memory."""
        seen |= mask_of(self.board)
        if self.is_random:
            return hands_without(seen, self.hole_cards)
        return listed(self.part, self.hole_cards, seen)

    def size(self, seen: int = 0, enough: float = inf) -> int:
        """How many hands hold no `seen` card. Counting may stop once over `enough`."""
        if self.is_random:
            gone = seen | mask_of(self.board)
            return comb(len(DECK) - gone.bit_count(), self.hole_cards)
        size = 0
        for block in self.blocks(seen):
            size += len(block)
            if size > enough:
                break
        return size

    def survey_steps(self, seen: int = 0, most: int = SPECIMENS) -> Steps[Survey]:
        """Count the hands that hold no `seen` card, and keep up to `most` of them."""
        gone = seen | mask_of(self.board)
        size, kept = yield from count_and_keep(self.blocks(gone), most)
        return Survey(size, self.hole_cards, len(DECK) - gone.bit_count(), kept)

    @cached_property
    def survey(self) -> Survey:
        return finished(self.survey_steps())

    def examples(self, most: int = 4) -> list[Cards]:
        """A few hands from all over the range, the same each time."""
        return self.survey.examples(most)

    def __len__(self) -> int:
        return self.size() if self.is_random else self.survey.size

    def __contains__(self, hole: CardsLike) -> bool:
        hand = cards(hole)
        if len(hand) != self.hole_cards:
            return False
        return bool(self.matches(one_mask(hand))[0])

    def __iter__(self) -> Iterator[Cards]:
        for block in self.blocks():
            for start in range(0, len(block), 1024):
                yield from hands_of(block[start : start + 1024], self.hole_cards)

    @property
    def summary(self) -> str:
        """Its size in words."""
        whole = "those that the board leaves" if self.board else "all"
        return self.survey.summary(whole)

    def __str__(self) -> str:
        lines = [f"{self.text}: {self.summary}", self.reading]
        if examples := ["".join(map(str, hand)) for hand in self.examples()]:
            lines.append(f"Such as {', '.join(examples)}.")
        return "\n".join(lines)


def hand_range(
    text: str | HandRange,
    hole_cards: int | None = None,
    hi_lo: bool = False,
    *,
    board: CardsLike = "",
) -> HandRange:
    """The hands that fit a description, written in ProPokerTools' notation.

    [Writing a range](notation.ipynb) has all of it. In short:

    - `random` is any hand. `AA`, `AAxx` and `AA**` are two aces or more.
    - A suit follows its rank: `AsKs**`, `A♥ 10♥`. `Asxs` is the ace of spades with
      another spade, and `AxKx` is an ace and a king of one suit.
    - `,` is or, `:` is and, `!` is but not, and brackets group: `(AA, KK):ds`.
    - `TT+`, `9876-` and `AA-TT` are spans, and `[K,Q]` is any one of a list.
    - A closing `ds` means that two suits or more have two cards or more each, `ss`
      that exactly one has, and `rainbow` that none has.
    - `top 15%`, or `15%`, is the four-card hands that do best against a random hand,
      and `15%6h` the best for a six-handed table. With `hi_lo` they are for that game.
    - Words such as `two pair+`, `nut flush draw` and `wrap` need a `board`. Given a
      board, a range leaves out the hands that hold any of its cards.

    The text may have 1,000 characters, brackets 20 deep, and 100, 40 or 15 items for
    4, 5 or 6 cards. Hands have `hole_cards` cards: by default as many as are written,
    and at least four. A range that is given in place of text is read again from its
    text, which is what `equity` does with it.

    >>> hand_range("AA!AAA")
    AA!AAA: 6,768 hands, 2.5% of all
    Hands with two aces, but not three aces.
    Such as AsAhQs9d, AsAhTs7d, AsAd6d5c, AdAcKs6s.
    >>> "AsAhKsKh" in hand_range("AAKK ds"), len(hand_range("AAKK ds"))
    (True, 6)
    >>> len(hand_range("KK with trips+", board="Kd9h2c"))
    3151
    """
    if isinstance(text, HandRange):
        hole_cards = text.hole_cards if hole_cards is None else hole_cards
        text = text.text
    shared = cards(board)
    if len(shared) not in STREETS:
        raise wrong_count("The board needs 0, 3, 4 or 5 cards", shared)
    if hole_cards is not None:
        check_seats(2, hole_cards)
    return range_of(tidied(text), hole_cards, Game(bool(hi_lo), shared))


@lru_cache(maxsize=256)
def range_of(text: str, hole_cards: int | None, game: Game) -> HandRange:
    part = read_range(text, game)
    size = max(4, part.longest_term()) if hole_cards is None else int(hole_cards)
    check_limits(text, part, size)
    before_the_flop = HandRange(text, size, (), part)
    if is_plain(text, part) and not before_the_flop.size(enough=0):
        raise RangeError(f"No hand of {size} cards fits {text!r:.60}. Widen the range.")
    return HandRange(text, size, game.board, part)


def is_plain(text: str, part: Part) -> bool:
    """Whether it only names hands. If it also rules some out, none may be left."""
    is_about_board = any(isinstance(item, OnBoard) for item in part.items())
    rules_some_out = any(
        sign in text.lower() for sign in (":", "!", "$", "with", "not")
    )
    return not (is_about_board or rules_some_out)


def check_limits(text: str, part: Part, size: int) -> None:
    items = part.items()
    if (longest := part.longest_term()) > size:
        raise RangeError(
            f"{text!r:.60} describes {longest} cards, but a hand here has {size}."
        )
    if len(items) > MOST_ITEMS[size]:
        raise RangeError(
            f"With {size} cards a range can list {MOST_ITEMS[size]} items, "
            f"not {len(items)}."
        )
    patterns = sum(len(item.patterns) for item in items if isinstance(item, Term))
    if patterns > MOST_PATTERNS:
        raise RangeError(
            f"The lists and spans of this range make {patterns:,} patterns, "
            f"and {MOST_PATTERNS} is the most."
        )
    if size != 4 and any(isinstance(item, Top) for item in items):
        raise RangeError(
            f"Only four-card hands are ranked, so {text!r:.60} cannot be used "
            f"with {size} cards."
        )

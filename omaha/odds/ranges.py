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
from omaha.odds.notation import RangeError, grammar, items, limits
from omaha.odds.notation.listing import listed
from omaha.odds.notation.parts import Either, Part, Term
from omaha.odds.notation.survey import Survey, count_and_keep
from omaha.rules.checks import check_seats, wrong_count
from omaha.rules.deck import DECK, STREETS, Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.reading import cards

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
    return range_of(grammar.tidied(text), hole_cards, items.Game(bool(hi_lo), shared))


@lru_cache(maxsize=256)
def range_of(text: str, hole_cards: int | None, game: items.Game) -> HandRange:
    part = grammar.read_range(text, game)
    size = max(4, part.longest_term()) if hole_cards is None else int(hole_cards)
    limits.check(text, part, size)
    before_the_flop = HandRange(text, size, (), part)
    if limits.must_hold_a_hand(text, part) and not before_the_flop.size(enough=0):
        raise RangeError(f"No hand of {size} cards fits {text!r:.60}. Widen the range.")
    return HandRange(text, size, game.board, part)

"""What a high and a low have in common: a score, and five cards that play."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from omaha.rules.choices import choices
from omaha.rules.deck import Cards
from omaha.rules.drawn import Drawn
from omaha.rules.hand_names import spaced


@dataclass(frozen=True, order=True, repr=False)
class Made(Drawn, ABC):
    """The best that a hand makes for one half of the pot. The greater wins."""

    score: int
    held: Cards = field(compare=False)
    shared: Cards = field(compare=False)
    half: ClassVar[str]

    @staticmethod
    @abstractmethod
    def score_of(five: Cards) -> int: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def strength(self) -> int:
        """The `score`, as `high_strengths` and `low_strengths` give it in bulk."""
        return self.score

    @cached_property
    def _choice(self) -> tuple[Cards, Cards]:
        """Of equal choices, the one with the highest cards, however they were typed."""
        hole = tuple(sorted(self.held, reverse=True))
        board = tuple(sorted(self.shared, reverse=True))
        for two, three in choices(hole, board):
            if self.score_of(two + three) == self.score:
                return two, three
        return (), ()

    @property
    def hole(self) -> Cards:
        """The two hole cards that play."""
        return self._choice[0]

    @property
    def board(self) -> Cards:
        """The three board cards that play."""
        return self._choice[1]

    def __str__(self) -> str:
        return f"{self.name}: {spaced(self.hole)} with {spaced(self.board)}"

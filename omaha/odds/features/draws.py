"""What hands have made and what they are drawing to, for many hands or boards at once.

A draw needs one more card, so there are none on the river. It must also be to
something better than the hand has: a made flush has no straight draw.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy import bitwise_count as count

from omaha.odds.engine.masks import RANK_MASKS, SUIT_MASKS, one_mask
from omaha.odds.engine.tables import Array
from omaha.odds.features.rank_sets import (
    CARDS_OF_SET,
    LOWS,
    STRAIGHTS,
    completing,
    lowest_two,
    ranks_in,
)
from omaha.odds.features.scores import scores_of
from omaha.odds.features.unbeaten import contenders, unbeaten
from omaha.rules.category import Category
from omaha.rules.deck import Cards
from omaha.rules.high import STRENGTHS

# Each thing that a hand may have, as players say it, and its property in `Draws`.
HIGH_FEATURES = {
    "nuts": "nuts",
    "set": "set",
    "trips": "trips",
    "flush draw": "flush_draw",
    "nut flush draw": "nut_flush_draw",
    "straight draw": "straight_draw",
    "gutshot": "gutshot",
    "open-ended draw": "open_ended",
    "wrap": "wrap",
}
LOW_FEATURES = {
    "low": "low",
    "nut low": "nut_low",
    "low draw": "low_draw",
    "nut low draw": "nut_low_draw",
}
FEATURES = HIGH_FEATURES | LOW_FEATURES

GUTSHOT_OUTS = 4  # at most
OPEN_ENDED_OUTS = 8  # at most, and any more make a wrap


# By score, which starts at 1: the category, and the rank that matters most in it.
CATEGORIES = np.fromiter([0] + [each.category for each in STRENGTHS], np.uint8)
MAIN_RANKS = np.fromiter([0] + [each.ranks[0] for each in STRENGTHS], np.uint8)

# By rank: the mask of its four cards.
CARDS_OF_RANK = np.array([0, 0, *RANK_MASKS], np.uint64)


@dataclass(frozen=True, eq=False)
class Draws:
    """Many `hands` on one board, or one hand on many `boards`, as arrays of masks.

    Each property has an entry for each, and is worked out when it is first read.
    """

    hands: Array
    boards: Array

    def having(self, feature: str) -> Array:
        """The property for one of the `FEATURES`, such as "nut flush draw"."""
        return np.asarray(getattr(self, FEATURES[feature]))

    def count_categories(self) -> dict[Category, int]:
        """How many have each category as their best high."""
        counts = np.bincount(self.category, minlength=len(Category))
        return dict(zip(Category, counts.tolist()))

    def count_features(self, hi_lo: bool) -> dict[str, int]:
        """How many have each feature that matters in the game."""
        wanted = FEATURES if hi_lo else HIGH_FEATURES
        return {name: int(np.count_nonzero(self.having(name))) for name in wanted}

    # What is made

    @cached_property
    def scores(self) -> Array:
        return scores_of(self.hands, self.boards, "high")

    @cached_property
    def category(self) -> Array:
        """The `Category` of the best high, as its number."""
        return CATEGORIES.take(self.scores)

    @cached_property
    def nuts(self) -> Array:
        """No two cards beat it now, leaving aside those that it holds."""
        return unbeaten(contenders(self.scores), self.hands, self.boards, "high")

    @cached_property
    def set(self) -> Array:
        """Three of a kind, two of them in the hand."""
        return self._held_of_three >= 2

    @cached_property
    def trips(self) -> Array:
        """Three of a kind, one of them in the hand."""
        return np.asarray(self._held_of_three == 1)

    @cached_property
    def _held_of_three(self) -> Array:
        """How many hole cards have the rank of its three of a kind, if it has one."""
        of_that_rank = CARDS_OF_RANK.take(MAIN_RANKS.take(self.scores))
        is_three = self.category == Category.THREE_OF_A_KIND
        return np.where(is_three, count(self.hands & of_that_rank), np.uint8(0))

    # Flush draws

    @cached_property
    def flush_draw(self) -> Array:
        """Two cards or more of a suit of which the board has two."""
        draws = [self._draws_to(suit) for suit in SUIT_MASKS]
        return np.asarray(np.any(draws, axis=0))

    @cached_property
    def nut_flush_draw(self) -> Array:
        """A flush draw with the highest card of that suit that is not on the board."""
        draws = []
        for suit in SUIT_MASKS:
            held = self.hands & suit
            unseen = suit & ~(self.hands | self.boards)
            # Of two masks, the greater is the one with the highest card.
            draws.append(self._draws_to(suit) & (held > unseen))
        return np.asarray(np.any(draws, axis=0))

    def _draws_to(self, suit: int) -> Array:
        is_near = (count(self.hands & suit) >= 2) & (count(self.boards & suit) == 2)
        return np.asarray(is_near & self._may_improve_to(Category.FLUSH))

    # Straight draws

    @cached_property
    def straight_outs(self) -> Array:
        """How many unseen cards would give it a straight."""
        ranks = np.zeros(len(self.scores), np.uint16)
        for straight in STRAIGHTS:
            ranks |= completing(self._hole_ranks, self._board_ranks, straight)
        outs = self._unseen_of(ranks)
        return np.where(self._may_improve_to(Category.STRAIGHT), outs, np.uint8(0))

    @cached_property
    def straight_draw(self) -> Array:
        """A gutshot, an open-ended draw or a wrap."""
        return self.straight_outs > 0

    @cached_property
    def gutshot(self) -> Array:
        """One to four straight outs."""
        return np.asarray(self.straight_draw & (self.straight_outs <= GUTSHOT_OUTS))

    @cached_property
    def open_ended(self) -> Array:
        """Five to eight straight outs, so a double gutshot counts."""
        return np.asarray((self.straight_outs > GUTSHOT_OUTS) & ~self.wrap)

    @cached_property
    def wrap(self) -> Array:
        """Nine straight outs or more."""
        return self.straight_outs > OPEN_ENDED_OUTS

    # Lows

    @cached_property
    def low_scores(self) -> Array:
        return scores_of(self.hands, self.boards, "low")

    @cached_property
    def low(self) -> Array:
        return self.low_scores > 0

    @cached_property
    def nut_low(self) -> Array:
        """A low that no two cards beat now, leaving aside those that it holds."""
        return unbeaten(self.low_scores, self.hands, self.boards, "low")

    @cached_property
    def low_draw(self) -> Array:
        """No low yet, but the next card can bring one."""
        ranks = completing(self._hole_ranks, self._board_ranks, LOWS)
        has_outs = self._unseen_of(ranks) > 0
        return np.asarray(has_outs & ~self.low & self._card_to_come)

    @cached_property
    def nut_low_draw(self) -> Array:
        """A low draw with the two lowest ranks that are not on the board."""
        best = lowest_two(LOWS & ~self._board_ranks)
        return np.asarray(self.low_draw & (self._hole_ranks & best == best))

    # What the draws share

    @cached_property
    def _hole_ranks(self) -> Array:
        return ranks_in(self.hands)

    @cached_property
    def _board_ranks(self) -> Array:
        return ranks_in(self.boards)

    @cached_property
    def _card_to_come(self) -> Array:
        return np.asarray(count(self.boards) < 5)

    def _may_improve_to(self, category: Category) -> Array:
        return np.asarray((self.category < int(category)) & self._card_to_come)

    def _unseen_of(self, ranks: Array) -> Array:
        """How many cards of these ranks are in neither the hand nor the board."""
        seen = self.hands | self.boards
        return np.asarray(count(CARDS_OF_SET.take(ranks) & ~seen))


def draws(hands: Array, board: Cards) -> Draws:
    """What these masks, of hands of one size, have on a board of 3 to 5 cards.

    The entry of a hand that shares a card with the board means nothing.

    >>> from omaha import cards
    >>> from omaha.odds.engine.masks import mask_of
    >>> hands = [mask_of(cards("JsTh7d6c")), mask_of(cards("9s9hAcAd"))]
    >>> found = draws(np.array(hands, np.uint64), cards("9c8d2h"))
    >>> found.straight_outs.tolist(), found.nuts.tolist()
    ([20, 0], [False, True])
    """
    return Draws(hands, one_mask(board))

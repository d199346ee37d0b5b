"""Why a hand makes no low, no flush or nothing better, in words."""

from collections import Counter
from itertools import combinations

from omaha.pictures.cards import SUIT_WORDS
from omaha.pictures.verdicts import CARD_ROLES
from omaha.rules.category import Category
from omaha.rules.deck import Cards
from omaha.rules.hand_names import a_hand
from omaha.rules.high import High
from omaha.rules.low import low_tallies
from omaha.rules.ranking import Strength, strength

COUNTS = ("none", "only one", "only two")


def any_five(hole: Cards, board: Cards) -> Cards:
    """The best five cards by Hold'em's rule, which takes them from anywhere."""
    return max(combinations(board + hole, 5), key=strength)


def why_no_low(hole: Cards, board: Cards) -> str:
    on_board = len(low_tallies(board))
    in_hand = len(low_tallies(hole))
    if on_board < 3:
        has = COUNTS[on_board]
        return f"a low needs three low ranks on the board, and it has {has}"
    if in_hand < 2:
        has = COUNTS[in_hand]
        return f"a low needs two low ranks in the hand, and it has {has}"
    return "the hand's low cards pair the board's, so no five of them differ"


def why_no_flush(high: High) -> str:
    """Why the commonest suit makes no flush, if it looks as if it might."""
    in_hand = Counter(card.suit for card in high.held)
    on_board = Counter(card.suit for card in high.shared)
    if high.category >= Category.FLUSH:
        return ""
    for suit, count in (in_hand + on_board).most_common():
        word = SUIT_WORDS[suit]
        if on_board[suit] >= 3:
            has = COUNTS[in_hand[suit]]
            return f"No flush: it takes two {word} from the hand, which has {has}."
        if count >= 4:
            has = COUNTS[on_board[suit]]
            return f"No flush: it takes three {word} from the board, which has {has}."
    return ""


def why_no_better(high: High) -> str:
    """What the rule of two and three costs this hand, or nothing if it costs none."""
    tempting = any_five(high.held, high.shared)
    better = strength(tempting)
    no_flush = why_no_flush(high)
    if better == Strength(high.category, high.ranks):
        return no_flush
    if no_flush and better.category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        return no_flush
    own = len(set(tempting).intersection(high.held))
    takes = ("none", "one", "two", "three", "four", "five")[own]
    what = a_hand(better.name)
    if better.name == high.name:
        what = "a better kicker" if high.category in CARD_ROLES else "a higher one"
    reason = f"Not {what}: that uses {takes} of the hole cards, and you must use two."
    return f"{reason} {no_flush}".strip()

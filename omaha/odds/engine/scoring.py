"""Score many hands at once. A hand has the better of its ranks alone and its flush."""

import numpy as np

from omaha.odds.engine.tables import (
    BOARD_COUNT,
    LOW,
    PLAIN,
    SUITED,
    TWO_OF,
    Array,
    as_numbers,
    board_number,
    digits,
    pair_numbers,
    profile,
)

MANY = 4096  # boards: for so many, a hand's whole profile is worth making
FEW = 1024  # hands: for so few, picking out those with a flush saves nothing
NO_SUIT = 4
POWERS_OF_4 = 4 ** np.arange(5, dtype=np.uint16)


def _flush_suits() -> Array:
    """For any five suits, read as a number in base 4."""
    suits = np.indices([4] * 5, np.uint8).reshape(5, -1)
    found = np.full(suits.shape[1], NO_SUIT, np.uint8)
    for suit in range(4):
        found[np.count_nonzero(suits == suit, axis=0) >= 3] = suit
    return found


FLUSH_SUITS = _flush_suits()


def flush_suit(boards: Array) -> Array:
    """The suit of which each board has three cards or more, or `NO_SUIT`."""
    in_base_4 = as_numbers(boards & 3, POWERS_OF_4)
    return np.asarray(FLUSH_SUITS.take(in_base_4))


def of_suit(cards: Array, suit: Array | int) -> Array:
    """The cards' digits, with a blank for each card of another suit."""
    is_of_suit = (cards & 3) == suit
    return np.asarray(digits(cards) * is_of_suit.view(np.uint8))


# The digit of each card when only one suit counts, and then when every suit does.
ANY_SUIT = 4
CARDS = np.arange(52, dtype=np.uint8)
DIGITS = np.array([*[of_suit(CARDS, suit) for suit in range(4)], digits(CARDS)])

# Where the row of any two cards starts in a table, in the same five ways.
_TWO_DIGITS = np.broadcast_arrays(DIGITS[:, :, None], DIGITS[:, None, :])
ROWS = pair_numbers(np.array(_TWO_DIGITS))[0] * np.intp(BOARD_COUNT)

# By a board's flush suit, where `DIGITS` starts for its ranks and for its flush.
# On a board with no flush suit, clubs will do: they score 0.
WAYS = 52 * np.array([[ANY_SUIT] * 5, [0, 1, 2, 3, 0]], np.intp)


def _entries(hole: Array, numbers: Array) -> Array:
    """Where the tables keep the score of each two hole digits on these boards."""
    rows = pair_numbers(hole) * np.int32(BOARD_COUNT)
    return np.asarray(rows + numbers.astype(np.int32))


class Boards:
    """Boards, as bytes by card and deal, read once for all the hands to come."""

    def __init__(self, cards: Array, *, high: bool = True, low: bool = False) -> None:
        self.cards = cards
        self.numbers = board_number(digits(cards))
        self.suits = flush_suit(cards) if high else None
        self.tables = [PLAIN] if high else []
        if low:
            self.tables.append(LOW)

    def scores(self, holes: Array) -> list[Array]:
        """For each half of the pot that was asked for, the scores by seat and deal."""
        halves = self._by_ranks(digits(holes))
        if self.suits is not None:
            self._add_flushes(halves[0], holes, self.suits)
        return halves

    def _by_ranks(self, holes: Array) -> list[Array]:
        if holes.shape[-1] == 1 and len(self.numbers) >= MANY:
            profiles = [profile(table, holes[..., 0]) for table in self.tables]
            return [each.take(self.numbers, axis=-1) for each in profiles]
        entries = _entries(holes, self.numbers)
        return [table.take(entries).max(axis=0) for table in self.tables]

    def _add_flushes(self, scores: Array, holes: Array, suits: Array) -> None:
        """Score again the few hands that hold two cards of their board's flush suit."""
        suited = of_suit(holes, suits).reshape(len(holes), -1)
        held = (suited > 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
        (hands,) = (held >= 2).nonzero()
        if not len(hands):
            return
        deals = hands % len(suits)
        boards = of_suit(self.cards.take(deals, axis=1), suits.take(deals))
        entries = _entries(suited.take(hands, axis=1), board_number(boards))
        flushes = SUITED.take(entries).max(axis=0)
        scores.put(hands, np.maximum(scores.take(hands), flushes))


def _few_scores(holes: Array, boards: Array, high: bool, low: bool) -> list[Array]:
    """Look up every hand's flush along with its ranks, in half the calls of NumPy."""
    ways = WAYS.take(flush_suit(boards), axis=1)
    both_ways = DIGITS.take(boards[:, None] + ways).reshape(len(boards), -1)
    columns = board_number(both_ways).reshape(2, 1, 1, -1)
    first, second = holes.astype(np.intp).take(TWO_OF[len(holes)], axis=0)
    pairs = 52 * first + second
    entries = ROWS.take(52 * ways[:, None, None] + pairs) + columns
    by_ranks = entries[0]
    by_suit = entries[1]
    halves = []
    if high:
        halves.append(np.maximum(PLAIN.take(by_ranks), SUITED.take(by_suit)))
    if low:
        halves.append(LOW.take(by_ranks))
    return [half.max(axis=0) for half in halves]


def score(
    holes: Array, boards: Array, *, high: bool = True, low: bool = False
) -> list[Array]:
    """The scores, by seat and deal, for each half of the pot that is asked for.

    `holes` is bytes by card, seat and deal, and `boards` by card and deal.
    Hands that are the same in every deal may be given once.
    """
    if holes.shape[1] * boards.shape[1] <= FEW:
        return _few_scores(holes, boards, high, low)
    return Boards(boards, high=high, low=low).scores(holes)

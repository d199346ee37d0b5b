"""What players say about a hand on a board: "two pair+", "nut flush draw", "wrap"."""

import re
from dataclasses import dataclass

import numpy as np

from omaha.odds.engine.masks import SUIT_MASKS, mask_of, one_mask
from omaha.odds.engine.tables import Array
from omaha.odds.features.draws import FEATURES, Draws, draws
from omaha.odds.features.scores import scored_pairs, scores_starting
from omaha.odds.notation import RangeError
from omaha.odds.notation.candidates import ANYWHERE
from omaha.odds.notation.parts import Part
from omaha.odds.notation.patterns import Need
from omaha.rules.category import Category
from omaha.rules.deck import Cards
from omaha.rules.hand_names import spaced

CATEGORIES = {str(category): category for category in Category}
CATEGORIES |= {
    "set": Category.THREE_OF_A_KIND,
    "nut straight": Category.STRAIGHT,
    "nut flush": Category.FLUSH,
}
TOPS = ["top pair", "overpair", "top two pair", "top set"]  # for an unpaired board
MADE = [*CATEGORIES, *TOPS]  # these may have a + or a - after them
SPELLINGS = {word: word for word in [*MADE, *FEATURES]} | {
    "no pair": "high card",
    "pair": "one pair",
    "2 pair": "two pair",
    "over pair": "overpair",
    "top two": "top two pair",
    "trips": "three of a kind",
    "boat": "full house",
    "quads": "four of a kind",
    "open ended": "open-ended draw",
    "open ender": "open-ended draw",
    "open ended straight draw": "open-ended draw",
    "oesd": "open-ended draw",
    "gutshot draw": "gutshot",
    "wrap draw": "wrap",
}
STREET_CARDS = {"flop": 3, "turn": 4, "river": 5}
REACHES = {"+": "better", "or better": "better", "-": "worse", "or worse": "worse"}
NO_ARTICLE = ["high card", "one pair", "two pair", "three", "four", "top"]


def squeezed(words: str) -> str:
    return re.sub(r"[\s-]", "", words.lower())


BY_SPELLING = {squeezed(spelling): word for spelling, word in SPELLINGS.items()}
ANY_SPELLING = "|".join(re.sub("[ -]", r"[\\s-]*", each) for each in SPELLINGS)
PHRASE = re.compile(
    rf"(?:(?:an?|the)\s+)?(?P<word>{ANY_SPELLING})s?"
    r"\s*(?P<reach>\+|-|or better|or worse)?"
    r"(?:\s*on\s+the\s+(?P<street>flop|turn|river))?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class OnBoard(Part):
    """Hands that have something on a board. `reach` is "better", "worse" or ""."""

    word: str
    reach: str
    board: Cards

    def matches(self, hands: Array) -> Array:
        found = np.asarray(hands & np.uint64(mask_of(self.board)) == 0)
        found[found] = self.has_it(draws(hands[found], self.board))
        return found

    def has_it(self, found: Draws) -> Array:
        if self.word not in MADE:
            return found.having(self.word)
        weakest, strongest = scores_named(self.word, self.board)
        has_it = (weakest <= found.scores) & (found.scores <= strongest)
        if self.word == "set":
            has_it &= found.set
        if self.word == "nut straight":
            has_it &= found.scores == best_straight(found.boards)
        if self.word == "nut flush":
            has_it &= holds_top_flush_card(found.hands, mask_of(self.board))
        if self.reach == "better":
            has_it |= found.scores > strongest
        if self.reach == "worse":
            has_it |= found.scores < weakest
        return np.asarray(has_it)

    def leads(self) -> list[Need]:
        """A made hand holds two cards that make it."""
        if self.word not in MADE or self.reach == "worse":
            return [ANYWHERE]
        weakest, strongest = scores_named(self.word, self.board)
        board = one_mask(self.board)
        pairs, scores = scored_pairs(board, "high")
        makes_it = scores >= weakest
        if self.reach != "better":
            makes_it &= scores <= strongest
        return [Need(int(np.bitwise_or.reduce(pairs[makes_it])), 2)]

    def reading(self) -> str:
        words = with_article(self.word)
        if self.reach:
            words += f" or {self.reach}"
        return f"{words} on {spaced(self.board)}"


def with_article(word: str) -> str:
    if word.startswith(tuple(NO_ARTICLE)):
        return word
    if word.startswith("nut"):
        return f"the {word}"
    return f"an {word}" if word.startswith("o") else f"a {word}"


def scores_named(word: str, board: Cards) -> tuple[int, int]:
    """The weakest and the strongest score that go by this name."""
    top, second, *_ = sorted([card.rank for card in board], reverse=True)
    match word:
        case "top pair":
            return scores_starting(Category.ONE_PAIR, top)
        case "overpair":
            _, top_pair = scores_starting(Category.ONE_PAIR, top)
            _, any_pair = scores_starting(Category.ONE_PAIR)
            return top_pair + 1, any_pair
        case "top two pair":
            return scores_starting(Category.TWO_PAIR, top, top, second)
        case "top set":
            return scores_starting(Category.THREE_OF_A_KIND, top)
    return scores_starting(CATEGORIES[word])


def best_straight(board: Array) -> int:
    """The score of the highest straight that any two cards make, or 0."""
    weakest, strongest = scores_starting(Category.STRAIGHT)
    _, scores = scored_pairs(board, "high")
    return int(scores[(weakest <= scores) & (scores <= strongest)].max(initial=0))


def holds_top_flush_card(hands: Array, board: int) -> Array:
    """Whether each hand has the highest card of the board's suit that is not on it."""
    suit = max(SUIT_MASKS, key=lambda suit: (suit & board).bit_count())
    top_card = 1 << ((suit & ~board).bit_length() - 1)
    return np.asarray(hands & np.uint64(top_card) != 0)


def read_board_words(text: str, board: Cards) -> OnBoard | None:
    """The part that these words mean, or None if they are not about a board."""
    phrase = PHRASE.fullmatch(text)
    if not phrase:
        return None
    word = BY_SPELLING[squeezed(phrase["word"])]
    reach = REACHES[phrase["reach"].lower()] if phrase["reach"] else ""
    street = (phrase["street"] or "").lower()
    if not board:
        raise RangeError(
            f"{text!r} is about the board, so it needs one. "
            "Before the flop, write cards: RR is any pair, and RROO is two pairs."
        )
    if street and len(board) < STREET_CARDS[street]:
        raise RangeError(f"{text!r} needs the {street}, which has not been dealt.")
    board = board[: STREET_CARDS.get(street)]
    if reach and word not in MADE:
        raise RangeError(
            f"{text!r}: only a made high hand takes + or -, as in 'two pair+'. "
            "List draws with commas: '(wrap, flush draw)'."
        )
    if word in TOPS and len({card.rank for card in board}) < len(board):
        raise RangeError(
            f"{text!r} has no clear meaning on a paired board. "
            "Name the hand, as in 'two pair' or 'trips+', or its cards."
        )
    return OnBoard(word, reach, board)

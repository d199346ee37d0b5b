"""Seats that take cards or a range, for the range lab and the starting hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from omaha.odds.notation.hand_or_range import is_hand, written_cards
from omaha.odds.ranges import HandRange, hand_range
from omaha.rules.deck import Cards
from omaha.rules.errors import InputError
from omaha.rules.reading import cards
from omaha.views.fields import HAND_SIZES, Field, Seat, State, as_text, seat_cards
from omaha.views.panels.common import is_hi_lo


@dataclass(frozen=True)
class RangeSeat(Seat):
    """A typed range that cannot be read is refused in its box.

    One in a link is kept, so that the rest of the spot opens and the answer says why.
    """

    def read(self, typed: str) -> str:
        text = self.trimmed(typed)
        if is_hand(text) and not seat_cards(text):
            return self.clean(as_text(cards(text)))  # or it names the slip
        if text and not seat_cards(text):
            written_cards(text)
        return self.clean(text)


@dataclass(frozen=True)
class Size(Field):
    """The hand size that was `chosen` in the deck's menu, kept for links."""

    chosen: str = ""

    def clean(self, value: str) -> str:
        if self.chosen not in ("", *HAND_SIZES):
            raise InputError(f"A hand has 4, 5 or 6 cards, not {self.chosen!r:.40}.")
        return self.chosen


def size_field(state: State) -> Size:
    return Size("size", chosen=state.get("_size", state.get("size", "")))


def hand_size(state: State, keys: Sequence[str]) -> int:
    """The size that was chosen or that a hand has, or else the longest range's."""
    chosen = int(state["size"] or 4)
    most_held = max(len(seat_cards(state[key])) for key in keys)
    if most_held >= 4:
        return max(chosen, most_held)
    ranges = [state[key] for key in keys if not seat_cards(state[key])]
    return max([chosen, *map(written_cards, ranges)])


def seat_in(state: State, key: str, size: int) -> Cards | HandRange:
    """A whole hand, or a range. A few cards are the range of hands that hold them."""
    held = seat_cards(state[key])
    if len(held) == size:
        return held
    text = state[key]
    if held:
        text = as_text(held) + "*" * (size - len(held))
    return hand_range(text, size, is_hi_lo(state), board=state.get("board", ""))

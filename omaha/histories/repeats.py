"""Notice a hand that has been read before, in any of the files."""

from omaha.histories.hand import Hand
from omaha.histories.history import place
from omaha.histories.record import HistoryError

type Play = tuple[object, ...]


def play_of(hand: Hand) -> Play:
    """What two copies of a hand share. A site deals each player's copy other cards."""
    holes = hand.holes if hand.may_stop_early else None
    amounts = hand.amounts
    return hand.id, hand.players, amounts.stacks, amounts.actions, hand.boards, holes


class Repeats:
    """A number alone does not tell a repeat: converters often count from 1."""

    def __init__(self) -> None:
        self._by_number: dict[str, Hand] = {}
        self._by_play: dict[Play, Hand] = {}  # only where a number has come twice

    def check_is_new(self, hand: Hand) -> None:
        namesake = self._by_number.setdefault(hand.id, hand)
        if namesake is hand:
            return
        self._by_play.setdefault(play_of(namesake), namesake)
        first = self._by_play.setdefault(play_of(hand), hand)
        if first is not hand:
            where = place(first.line, first.file)
            raise HistoryError(
                f"It is a repeat of hand {hand.id} at {where}, counted once."
            )

"""The showdown of a live hand, where the dealer names the winners."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from omaha.rules.chips import Amount
from omaha.rules.errors import ActionError
from omaha.rules.prizes import Seats, divide, split_pot
from omaha.rules.settlement import Award, Pot

MOST_BOARDS = 6  # two boards, run three times


class Contest(NamedTuple):
    """One thing to decide: who has the best high or low, in one pot, on one board."""

    board: int
    pot: int
    half: str


class Payout:
    """The pots, and the winners that are known so far.

    The main pot comes first, since its winners also win each side pot that they are in.
    """

    def __init__(self, pots: Sequence[Pot], hi_lo: bool, boards: int) -> None:
        self.pots = pots
        self.halves = ["high", "low"] if hi_lo else ["high"]
        self.boards = boards
        self.winners: dict[Contest, Seats] = {}

    def next_contest(self) -> Contest | None:
        for board in range(self.boards):
            for number, pot in enumerate(self.pots):
                for half in self.halves:
                    contest = Contest(board, number, half)
                    if len(pot.seats) > 1 and contest not in self.winners:
                        return contest
        return None

    def decide(self, winners: Seats) -> None:
        """Name the next contest's winners. A low may have none."""
        contest = self.next_contest()
        if contest is None:
            raise ActionError("Every pot has its winners.")
        if not winners and contest.half == "high":
            raise ActionError("Tap the winner first.")
        if not set(winners) <= set(self.pots[contest.pot].seats):
            raise ActionError("Only a player who is in a pot can win it.")
        for number in range(contest.pot, len(self.pots)):
            in_it = tuple(seat for seat in self.pots[number].seats if seat in winners)
            if in_it or not winners:
                self.winners[Contest(contest.board, number, contest.half)] = in_it

    def awards(self, chip: Amount) -> list[Award]:
        """Where the chips go, once every contest is decided."""
        awards = []
        for number, pot in enumerate(self.pots):
            boards = self.boards if len(pot.seats) > 1 else 1
            for board, part in enumerate(divide(pot.amount, boards, chip)):
                high = self.winners.get(Contest(board, number, "high"), pot.seats)
                low = self.winners.get(Contest(board, number, "low"), ())
                prizes = split_pot(part, high, low, chip)
                awards += [Award(number, board, prize) for prize in prizes]
        return awards


def totals(awards: Sequence[Award]) -> dict[int, Amount]:
    """The chips that each winning seat takes, in the order of the seats."""
    paid: dict[int, Amount] = defaultdict(int)
    for award in awards:
        for seat, chips in zip(award.prize.winners, award.prize.chips):
            paid[seat] += chips
    return dict(sorted(paid.items()))

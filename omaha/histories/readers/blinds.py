"""What the "posts" lines of a hand mean: which chips are live, and who acts last."""

from collections.abc import Sequence

from omaha.histories.amounts import Action, action
from omaha.histories.record import HistoryError
from omaha.rules.chips import Amount
from omaha.rules.game import BUTTON


class Blinds:
    """The forced bets of one hand, by seat."""

    def __init__(
        self, names: Sequence[str], stacks: Sequence[Amount], small: Amount, big: Amount
    ) -> None:
        self.names = names
        self.stacks = tuple(stacks)
        self.left = list(stacks)
        self.sizes = {"small blind": small, "big blind": big, "straddle": 2 * big}
        self.dead: list[Action] = []  # antes and missed blinds
        self.live: dict[int, Amount] = {}
        self.kinds: dict[int, str] = {}  # of each live blind
        self.late: dict[int, Amount] = {}  # small blinds that are posted out of place
        self.big: int | None = None  # the seat of the big blind
        self.last = BUTTON  # the seat of the last blind or straddle
        self.unposted = small  # until somebody posts the small blind

    def take(self, posts: Sequence[tuple[str, int, Amount]]) -> None:
        """Sort all of a hand's posts."""
        antes = [kind for kind, _, _ in posts].count("ante")
        for kind, seat, paid in posts:
            if kind == "straddle":  # it gives the seat's whole bet, like "raises to"
                self.left[seat] += self.live.pop(seat, 0)
            self.left[seat] -= paid
            if self.left[seat] < 0:
                raise HistoryError(f"{self.names[seat]} posts more than their chips.")
            if kind == "ante" and antes > 1:
                self.dead.append(action("ante", seat, paid))
            elif kind in ("ante", "missed blind"):  # a lone ante is for the whole table
                self.dead.append(action("dead", seat, paid))
            else:
                self._blind(kind, seat, paid)
        bomb_pot = antes > 1 and not self.live
        if bomb_pot:
            self.unposted = 0
        elif self.big is None:
            self._no_big_blind()
        for seat, kind in self.kinds.items():
            if not self.left[seat]:  # a short blind counts as full
                self.live[seat] = max(self.live[seat], self.sizes[kind])

    def _blind(self, kind: str, seat: int, paid: Amount) -> None:
        if kind == "small blind" and self.live:
            self.late[seat] = paid
            return
        if seat in self.live:
            raise HistoryError(f"{self.names[seat]} posts two live blinds.")
        if kind == "both blinds":
            self.kinds[seat] = "big blind"
            self.live[seat] = min(paid, self.sizes["big blind"])
            self.dead.append(action("dead", seat, paid - self.live[seat]))
            return
        self.kinds[seat] = kind
        self.live[seat] = paid
        if kind == "small blind":
            self.unposted = 0
        elif kind == "straddle":
            self.last = seat
        elif self.big is None:
            self.big = seat
            if self.last == BUTTON:
                self.last = seat

    def _no_big_blind(self) -> None:
        """That is right only if the ante took the player's last chip."""
        seat = 1 if len(self.names) > 2 else 0
        if len(self.names) < 2 or self.left[seat]:
            raise HistoryError("Nobody posts the big blind.")
        self._blind("big blind", seat, 0)

    def posts(self, late_are_live: bool = False) -> tuple[Action, ...]:
        live = [action("blind", seat, paid) for seat, paid in self.live.items()]
        verb = "blind" if late_are_live else "dead"
        late = [action(verb, seat, paid) for seat, paid in self.late.items()]
        if late_are_live:
            return (*self.dead, *live, *late)
        return (*self.dead, *late, *live)

"""A live hand, in which the dealer sees the bets but not the stacks or the cards."""

from omaha.rules import wording
from omaha.rules.betting import must_act
from omaha.rules.blinds import start_game
from omaha.rules.chips import MAX_AMOUNT, Amount, amount, money, smallest_chip
from omaha.rules.deck import STREETS
from omaha.rules.errors import ActionError
from omaha.rules.game import hand_is_over
from omaha.rules.options import Options, options_for
from omaha.rules.pots import cut_pots
from omaha.rules.settlement import Pot
from omaha.rules.terms import Terms
from omaha.views.fields import whole_number

PLENTY = MAX_AMOUNT  # everyone's stack, until they say that they are all-in


class LiveHand:
    """The engine, told what each player does. A refused move raises `ActionError`."""

    def __init__(self, names: list[str], terms: Terms, chip: Amount) -> None:
        self.names = names
        self.chip = chip
        self.game = start_game([PLENTY for _ in self.names], terms)
        self.log: list[str] = []
        self.latest = ""  # the latest move, in words
        self.taken_back = ""  # any bet that it has left unmatched

    @property
    def options(self) -> Options:
        return options_for(self.game.round, self.turn())

    @property
    def street(self) -> str:
        return STREETS[self.game.board_size]

    @property
    def pots(self) -> list[Pot]:
        """The pots of the rounds that are over, with the main pot first."""
        if not any(self.game.stakes):
            return []
        return cut_pots(self.game.stakes, self.game.live)

    def turn(self) -> int:
        if self.game.to_act is None:
            raise ActionError("The betting is over.")
        return self.game.to_act

    def has_turn_coming(self, seat: int) -> bool:
        """Must this seat still act in this round, after the one whose turn it is?"""
        if self.game.to_act in (None, seat) or seat not in self.game.live:
            return False
        return must_act(self.game.round, seat)

    def fold(self) -> None:
        seat = self.turn()
        self.game.fold(seat)
        self._announce(seat, "folds")

    def call(self) -> None:
        seat = self.turn()
        call = self.options.call
        self.game.bet(seat, self.game.round.bets[seat] + call)
        self._announce(seat, "calls" if call else "checks", call)

    def raise_to(self, total: Amount) -> None:
        seat = self.turn()
        if refusal := wording.why_refused(self.game.round, seat, total, self.chip):
            raise ActionError(f"{self.names[seat]} {refusal}.")
        verb = "raises to" if self.game.round.bet else "bets"
        self.game.bet(seat, total)
        self._announce(seat, verb, total)

    def all_in(self, total: Amount) -> None:
        """The player's last chips bring their bet in this round to `total`."""
        seat = self.turn()
        self._check_all_in(seat, total)
        own = self.game.round.bets[seat]
        self.game.stacks[seat] = total - own  # only now is their stack known
        if total > self.game.round.bet:
            self.raise_to(total)
        else:
            self.game.bet(seat, total)
            self._announce(seat, "stays in for", total)

    def _check_all_in(self, seat: int, total: Amount) -> None:
        betting = self.game.round
        own = betting.bets[seat]
        smallest_chip([total], self.chip)
        # A blind that the player could not cover only comes to light now.
        if total < own and seat in betting.acted_at:
            raise ActionError(
                f"{self.names[seat]} has {money(own)} out already. "
                "Give their whole bet in this round."
            )
        if not total and not self.game.stakes[seat]:
            raise ActionError(f"{self.names[seat]} cannot be all-in for nothing.")

    def skip_to(self, seat: int) -> None:
        """Those before this seat check if they can, and fold if they cannot."""
        if not self.has_turn_coming(seat):
            raise ActionError("That seat has no turn to come in this round.")
        while self.has_turn_coming(seat):
            if self.options.call:
                self.fold()
            else:
                self.call()

    def _announce(self, seat: int, verb: str, chips: Amount = 0) -> None:
        all_in = not self.game.stacks[seat]
        if all_in and not chips:
            verb = "has no chips left"
        self.latest = wording.announce(self.names[seat], verb, chips, all_in)
        self.log.append(self.latest)
        self.taken_back = ""
        while self.game.to_act is None:
            for name, back in zip(self.names, self.game.close_round()):
                if back:
                    self.taken_back = f"{name} takes back {money(back)}."
                    self.log.append(self.taken_back)
            if hand_is_over(self.game):
                break
            self.game.next_street()
            self.log.append(f"The {self.street}.")

    def play(self, verb: str, detail: str) -> None:
        match verb:
            case "fold":
                self.fold()
            case "call":
                self.call()
            case "pot":
                self.raise_to(self.options.max_raise_to or 0)
            case "raise":
                self.raise_to(amount(detail, "A raise"))
            case "all-in":
                self.all_in(amount(detail, "An all-in"))
            case "skip":
                self.skip_to(whole_number(detail))
            case _:
                raise ActionError(f"{verb!r:.40} is not a move in the betting.")

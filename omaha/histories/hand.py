"""One hand from a history, with its results computed by the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from omaha.histories.amounts import BySeat
from omaha.histories.outcome import AllIn, Outcome, outcome_of, recorded, result_of
from omaha.histories.record import HistoryError, Record
from omaha.histories.steps import Step, steps_of
from omaha.rules.chips import Amount, money
from omaha.rules.deck import Cards
from omaha.rules.drawn import Drawn
from omaha.rules.errors import InputError
from omaha.rules.settlement import Showdown
from omaha.rules.wording import announce


@dataclass(frozen=True, repr=False, slots=True)
class Hand(Record, Drawn):
    """A real hand: its `players`, `stacks`, `holes` and `boards`, its `steps`, and its
    `payouts`.

    >>> from omaha.histories.reading import parse_history
    >>> hand = parse_history('''
    ... variant = "PO"
    ... antes = [0, 0]
    ... blinds_or_straddles = [1, 2]
    ... starting_stacks = [200, 200]
    ... players = ["Rock", "Hero"]
    ... actions = ["p2 cbr 6", "p1 f"]''').hands[0]
    >>> hand.steps[1], hand.steps[1].options.max_raise_to
    (Hero raises to 6., 18)
    >>> hand.payouts, hand.net
    ({'Rock': 0, 'Hero': 4}, {'Rock': -2, 'Hero': 2})
    """

    _outcome: Outcome = field(init=False, compare=False)

    def settle(self) -> None:
        """Play the hand out by the rules. The readers do this to every hand, once."""
        object.__setattr__(self, "_outcome", outcome_of(self))

    def _by_name(self, cents: BySeat) -> dict[str, Amount]:
        return dict(zip(self.players, map(self.amounts.in_money, cents)))

    @property
    def stacks(self) -> BySeat:
        return tuple(map(self.amounts.in_money, self.amounts.stacks))

    @property
    def big_blind(self) -> Amount:
        return self.amounts.in_money(self.amounts.big_blind)

    @property
    def chip(self) -> Amount:
        return self.amounts.in_money(self.amounts.chip)

    @property
    def added(self) -> Amount:
        """What the house gave to the pot."""
        return self.amounts.in_money(self.amounts.added)

    @property
    def finished(self) -> bool:
        """False for a PHH hand that stops early. Its chips are still on the table."""
        return self._outcome.finished

    @cached_property
    def result(self) -> Showdown:
        """The pots after the rake, and the account of where each chip went."""
        if not self.finished:
            raise HistoryError(f"Hand {self.id} stops early, so it has no result.")
        return result_of(self, self.rake)

    @property
    def game(self) -> str:
        """The game in words, such as "5-card pot-limit hi-lo"."""
        split = "hi-lo" if self.hi_lo else "high"
        words = f"{self.hole_cards}-card {self.limit} {split}"
        return f"{words} Courchevel" if self.courchevel else words

    @property
    def rake(self) -> Amount:
        """All that the house took from the pots, with any jackpot or other fee."""
        return self.amounts.in_money(self._outcome.rake)

    @property
    def pot(self) -> Amount:
        """All the pots together, before the rake."""
        return self.amounts.in_money(sum(self._outcome.staked) + self.amounts.added)

    @property
    def payouts(self) -> dict[str, Amount]:
        """What each player's cards won, after the rake and without a returned bet."""
        return self._by_name(self._outcome.won)

    @property
    def staked(self) -> dict[str, Amount]:
        """What each player put in, without a returned bet."""
        return self._by_name(self._outcome.staked)

    @property
    def cash_outs(self) -> dict[str, Amount]:
        """What those who cashed out or insured were paid, in place of their payouts."""
        paid = {}
        for name, cents in self.amounts.cashed:
            paid[name] = self.amounts.in_money(cents)
        for name, extra in self.amounts.insured:
            paid[name] = self.payouts[name] + self.amounts.in_money(extra)
        return paid

    @property
    def paid(self) -> dict[str, Amount]:
        """What each player really took: the payout, or the cash-out."""
        return self.payouts | self.cash_outs

    @property
    def net(self) -> dict[str, Amount]:
        """Each player's result: what they were paid, less what they put in."""
        return {name: self.net_of(name) for name in self.players}

    def net_of(self, player: str) -> Amount:
        seat = self.players.index(player)
        won = self.amounts.in_money(self._outcome.won[seat])
        staked = self.amounts.in_money(self._outcome.staked[seat])
        return self.cash_outs.get(player, won) - staked

    @property
    def all_ins(self) -> tuple[AllIn, ...]:
        """The pots that an all-in closed with cards to come."""
        return self._outcome.all_ins

    @property
    def all_in_board(self) -> Cards | None:
        """The board when an all-in ended all betting with cards to come, if one did."""
        size = self._outcome.over_at
        return None if size is None else self.board_at(0, size)

    @property
    def recorded(self) -> dict[str, Amount] | None:
        """The payouts according to the file, or None if it has none."""
        if not self.finished:
            return None
        said = recorded(self.amounts, self._outcome.staked)
        if not said:
            return None
        return {self.players[seat]: self.amounts.in_money(said[seat]) for seat in said}

    @property
    def differences(self) -> tuple[str, ...]:
        """Where the file and the rules disagree, on a bet's size or on a payout."""
        return self._outcome.differences

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Each moment from after the blinds to after the payout."""
        steps = steps_of(self)
        last = replace(steps[-1], text=self.ending(), to_act=None, options=None)
        if self.finished:
            stacks = [stack + net for stack, net in zip(self.stacks, self.net.values())]
            bets = (0,) * len(stacks)
            last = replace(last, pot=0, bets=bets, stacks=tuple(stacks))
        return (*steps, last)

    def ending(self) -> str:
        """Who was paid what."""
        if not self.finished:
            return "The history stops here, before anyone is paid."
        cash_outs = self.cash_outs
        lines = []
        for name, paid in self.paid.items():
            if name in cash_outs:
                lines.append(f"{name} cashed out for {money(paid)}.")
            elif paid:
                lines.append(announce(name, "wins", paid))
        return " ".join(lines)

    def summary(self) -> str:
        return f"Hand {self.id}, {self.game}. {self.ending()}"

    def __str__(self) -> str:
        return "\n".join([self.summary(), *self.differences])


def best_reading(readings: Iterable[Hand]) -> Hand:
    """Where sites differ on what a line means: the first reading that fits the rest."""
    settled = []
    errors = []
    for hand in readings:
        try:
            hand.settle()
            if not hand.differences:
                return hand
            settled.append(hand)
        except InputError as error:
            errors.append(error)
    if not settled:
        raise errors[0]
    return settled[0]

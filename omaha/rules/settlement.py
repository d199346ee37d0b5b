"""The result of a showdown, and its account of where each chip went."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..pictures.cards import labelled, small, spread, tag
from ..pictures.chips import bar
from ..pictures.markup import Drawn, Html, html, steps
from .chips import Amount, money
from .deck import Cards
from .evaluator import High
from .low import Low
from .pots import Pot, Prize, Seats


class Run(NamedTuple):
    """A board, and what each seat makes with it."""

    board: Cards
    highs: tuple[High | None, ...]
    lows: tuple[Low | None, ...]


class Award(NamedTuple):
    pot: int
    run: int
    prize: Prize


def listed(words: Sequence[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


@dataclass(frozen=True, repr=False)
class Showdown(Drawn):
    """Who won: `payouts`, `shares`, `high_winners`, `low_winners`, the `pots`, and an `account` of it all."""

    pots: tuple[Pot, ...]
    awards: tuple[Award, ...]
    returned: tuple[Amount, ...]
    runs: tuple[Run, ...]
    hi_lo: bool
    names: tuple[str, ...]

    @property
    def high_winners(self) -> Seats:
        """Who wins high in the main pot, on the first board."""
        return self.awards[0].prize.winners

    @property
    def low_winners(self) -> Seats:
        """Who wins low there. Nobody, if there is no low."""
        prizes = [prize for pot, run, prize in self.awards if pot == run == 0 and prize.half != "high"]
        return prizes[0].winners if prizes else ()

    @property
    def payouts(self) -> tuple[Amount, ...]:
        """The chips that each seat takes, with any bet that nobody called."""
        paid = list(self.returned)
        for award in self.awards:
            for seat, chips in zip(award.prize.winners, award.prize.chips):
                paid[seat] += chips
        return tuple(paid)

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """Each seat's exact part of all the chips, before any rounding."""
        sizes = [Fraction(pot.amount if self._staked else 1) for pot in self.pots]
        due = [Fraction(back) for back in self.returned]
        for pot, _, prize in self.awards:
            for seat in prize.winners:
                due[seat] += sizes[pot] * prize.fraction / len(prize.winners) / self._boards(pot)
        return tuple([part / sum(due) for part in due])

    @property
    def _staked(self) -> bool:
        return any(pot.amount for pot in self.pots) or any(self.returned)

    def _boards(self, pot: int) -> int:
        return len(self.runs) if len(self.pots[pot].seats) > 1 else 1

    def pot_name(self, number: int) -> str:
        return "Pot" if len(self.pots) == 1 else f"Side pot {number}" if number else "Main pot"

    def account(self) -> list[str]:
        """Why each chip went where it did, one sentence after another."""
        lines = [
            f"{name} takes back {money(back)}, which nobody matched."
            for name, back in zip(self.names, self.returned)
            if back
        ]
        for number, pot in enumerate(self.pots):
            if len(self.pots) > 1:
                players = listed([self.names[seat] for seat in pot.seats])
                lines.append(f"{self.pot_name(number)}: {money(pot.amount)}, open to {players}.")
            if self._boards(number) > 1:
                lines.append("Each board is worth half of it, and an odd chip goes to the first.")
            awards = [award for award in self.awards if award.pot == number]
            for award, following in zip(awards, [*awards[1:], None]):
                odd = following and following.prize.half == "low" and following.prize
                lines.append(self._explain(award, bool(odd and sum(odd.chips) < sum(award.prize.chips))))
        return lines

    def _explain(self, award: Award, odd_half: bool) -> str:
        (half, winners, chips, fraction), run = award.prize, self.runs[award.run]
        who, tied = listed([self.names[seat] for seat in winners]), len(winners) > 1
        worth = f" of {money(sum(chips))}" if self._staked else ""
        if len(self.pots[award.pot].seats) == 1:
            return f"{who} takes the pot{worth} unopposed."
        made = {"high": [run.highs], "low": [run.lows], "both": [run.highs, run.lows]}[half]
        hands = " and ".join(hand.name for each in made if (hand := each[winners[0]]))
        what = f"the {half} half" if fraction < 1 else "both halves, a pot" if half == "both" else "the pot"
        line = f"{who} {'split' if tied else 'wins'} {what}{worth} with {hands}"
        line += f": {listed([money(each) for each in chips])}." if tied and self._staked else "."
        if self.hi_lo and half == "high" and fraction == 1:
            line += " Nobody in this pot has a low."
        if odd_half:
            line += " The odd chip between the halves goes to high."
        if len(set(chips)) > 1:
            line += " Odd chips among ties go clockwise from the button."
        return f"Board {award.run + 1}: {line}" if len(self.runs) > 1 else line

    def takings(self) -> list[str]:
        """What each seat gets: its chips, or its share if no chips were given."""
        return [money(paid) for paid in self.payouts] if self._staked else list(map(str, self.shares))

    def __str__(self) -> str:
        totals = ", ".join(f"{name} gets {gets}" for name, gets in zip(self.names, self.takings()))
        return "\n".join([*self.account(), totals + "."])

    def picture(self) -> Html:
        boards = labelled(*[("Board", spread(run.board)) for run in self.runs if run.board])
        return html(t"{boards}{self.seats_picture()}{steps(self.account())}")

    def seats_picture(self) -> Html:
        """For each seat that shows cards or is paid: the cards that play, and its takings."""
        rows = []
        for seat, (name, gets, share) in enumerate(zip(self.names, self.takings(), self.shares)):
            hands = [
                html(
                    t"<div>{tag(made.half)}{small(made.held, made.hole, made.half)}"
                    t"{small(made.board, made.board, made.half)}<span>{made.name}</span></div>"
                )
                for run in self.runs
                for made in (run.highs[seat], run.lows[seat])
                if made
            ]
            if hands or share:
                head = html(t"<p><b>{name}</b>{bar(('plain', float(share)))}<b>gets {gets}</b></p>")
                rows.append(html(t'<div class="o-paid">{head}{hands}</div>'))
        return html(t"{rows}")

"""Each seat's share of the pot, if all the cards were dealt with no more betting."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

import numpy as np

from ..pictures.cards import labelled, small
from ..pictures.chips import bar
from ..pictures.markup import Drawn, Html, grid, html
from ..rules.deck import Cards, CardsLike
from ..rules.errors import InputError
from .exact import count_after_flop, count_preflop
from .masks import mask_of
from .notation import RangeError
from .outcomes import MEASURES
from .ranges import HandRange
from .sampling import Progress, print_progress, sample
from .spot import Seat, Spot, read_spot
from .tables import Array
from .versus import count_versus, work

DEFAULT_TRIALS = 200_000
LONG_RUN = 10_000_000  # from so many trials on, progress is printed
MOST_TRIALS = 1_000_000_000
MOST_WORK = 1_500_000_000  # about a second of counting against a range


@dataclass(frozen=True, repr=False)
class Equity(Drawn):
    """How the seats fare. Each of these is a tuple with a fraction for each seat:

    - `shares`: its average part of the pot. They add up to 1.
    - `errors`: the standard error of that share, which is 0 if the result is `exact`.
    - `wins`, `ties`: how often it has the best high hand alone, and how often along with others.
    - `scoops`: how often it takes the whole pot. Without hi-lo that is the same as `wins`.
    - `high_shares`, `low_shares`: the parts of its share that it earns with its high hand and with
      its low. Where nobody has a low, the whole pot counts as high.

    `deals` is the number of trials, or of run-outs. Against a range, each of its hands has its own run-outs.
    """

    shares: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    scoops: tuple[float, ...]
    high_shares: tuple[float, ...]
    low_shares: tuple[float, ...]
    errors: tuple[float, ...]
    exact: bool
    deals: int
    hands: tuple[Cards | HandRange, ...]
    board: Cards
    hi_lo: bool

    def _share(self, seat: int) -> str:
        return f"{self.shares[seat]:.2%}" + ("" if self.exact else f" ± {100 * self.errors[seat]:.2f}")

    def _details(self, seat: int) -> str:
        if not self.hi_lo:
            return f"wins {self.wins[seat]:.1%}, ties {self.ties[seat]:.1%}"
        halves = f"high {self.high_shares[seat]:.1%}, low {self.low_shares[seat]:.1%}"
        return f"{halves}, scoops {self.scoops[seat]:.1%}"

    def _method(self) -> str:
        deals = f"{self.deals:,} deal{'s' * (self.deals > 1)}"
        return f"Exact, over {deals}." if self.exact else f"Sampled from {deals}; ± is one standard error."

    def __str__(self) -> str:
        names = [
            hand.text if isinstance(hand, HandRange) else " ".join(map(str, hand)) for hand in self.hands
        ]
        width, digits = max(map(len, names)), max(len(self._share(at)) for at in range(len(names)))
        lines = [
            f"{name:{width}}  {self._share(at):>{digits}}  {self._details(at)}"
            for at, name in enumerate(names)
        ]
        return "\n".join([*lines, self._method()])

    def picture(self) -> Html:
        rows = []
        for at, hand in enumerate(self.hands):
            parts = ("high", self.high_shares[at]), ("low", self.low_shares[at])
            share = html(t"<b>{self._share(at)}</b>{bar(*parts)}<small>{self._details(at)}</small>")
            rows.append((hand.text if isinstance(hand, HandRange) else small(hand), share))
        board = [labelled(("Board", small(self.board)))] if self.board else []
        return html(
            t"{board}{grid(['Hand', 'Share of the pot'], rows)}<p><small>{self._method()}</small></p>"
        )


def equity(
    hands: Iterable[Seat],
    board: CardsLike = "",
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    trials: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    hole_cards: int | None = None,
) -> Equity:
    """Each seat's share of the pot. A seat is a hand, or a range as `hand_range` reads it.

    Known hands are counted exactly. So is one hand against one range from the flop on, unless five
    or six cards make that much more than a second's work. Anything else is sampled 200,000 times.
    Giving `trials`, up to a billion, always samples, and a `seed` makes the sample repeatable.
    A sample calls `progress(done, trials)` as it goes; by default, from ten million trials on, it prints.

    Text that names three cards or more is taken for a hand unless it has a wild card, so that a slip
    is an error: the range is "AsAhKs*". Ranges have as many cards as the known hands, or else as
    `hole_cards`, or else as the longest of them.

    >>> equity(["AsAhKsKh", "JcTc9d8d"])
    As Ah Ks Kh  61.48%  wins 61.5%, ties 0.0%
    Jc Tc 9d 8d  38.52%  wins 38.5%, ties 0.0%
    Exact, over 1,086,008 deals.
    """
    if trials is not None and not (_is_whole(trials) and 1 <= trials <= MOST_TRIALS):
        raise InputError(f"`trials` must be a whole number from 1 to {MOST_TRIALS:,}, not {trials!r}.")
    if seed is not None and not (_is_whole(seed) and seed >= 0):
        raise InputError(f"`seed` must be a whole number, 0 or more, not {seed!r}.")
    hi_lo = bool(hi_lo)
    spot = read_spot(hands, board, dead, hi_lo, hole_cards)
    sizes = {seat: seat.size(mask_of(spot.seen)) for seat in dict.fromkeys(spot.ranges.values())}
    for seat, size in sizes.items():
        if not size:
            raise RangeError(f"Every hand in {seat.text!r} needs a card that is already dealt or dead.")

    counts = None if trials else _count_exactly(spot, sizes, hi_lo)
    exact, errors = counts is not None, np.zeros(len(spot.seats))
    if counts is None:
        trials = int(trials or DEFAULT_TRIALS)
        progress = progress or (print_progress if trials >= LONG_RUN else None)
        counts, errors = sample(spot, sizes, hi_lo, trials, seed, progress)
    deals = int(counts[0].sum())
    wins, ties, scoops, highs, lows = map(tuple, (MEASURES @ counts.T / deals).tolist())
    shares = tuple([high + low for high, low in zip(highs, lows)])
    return Equity(
        shares,
        wins,
        ties,
        scoops,
        highs,
        lows,
        tuple(errors.tolist()),
        exact,
        deals,
        spot.seats,
        spot.board,
        hi_lo,
    )


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


def _count_exactly(spot: Spot, sizes: dict[HandRange, int], hi_lo: bool) -> Array | None:
    """How often each seat has each outcome, or None if there are too many deals to count."""
    if not spot.ranges:
        if spot.board:
            return count_after_flop(spot.holes, spot.board, spot.stub, hi_lo)
        return count_preflop(spot.holes, spot.stub, hi_lo)
    if not (spot.board and len(spot.known) == len(spot.ranges) == 1):
        return None
    ((at, hands),) = spot.ranges.items()
    if work(sizes[hands], spot.hole_cards, spot.board, len(spot.stub), hi_lo) > MOST_WORK:
        return None
    counts = count_versus(spot.holes[:, 0], hands.blocks(mask_of(spot.seen)), spot.board, spot.stub, hi_lo)
    return counts if at == 1 else counts[::-1]

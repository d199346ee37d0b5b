"""Each seat's share of the pot, if all the cards were dealt with no more betting."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from operator import add

from omaha.odds.engine.methods import method_for
from omaha.odds.engine.outcomes import DEALS
from omaha.odds.engine.sampling import Progress, sample
from omaha.odds.engine.seating import Spot, no_deal
from omaha.odds.engine.steps import Steps, finished
from omaha.odds.engine.tables import Array
from omaha.odds.ranges import HandRange
from omaha.odds.spot import Seat, read_spot
from omaha.rules.checks import wrong_count
from omaha.rules.deck import Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.errors import CardError, InputError
from omaha.rules.hand_names import spaced
from omaha.rules.reading import read

MOST_TRIALS = 1_000_000_000
MOST_SEED = 2**64


@dataclass(frozen=True, repr=False)
class Equity(Drawn):
    """How the seats fare. Each of these is a tuple with a fraction for each seat:

    - `shares`: its average part of the whole pot. They add up to 1.
    - `errors`: the standard error of that share, which is 0 only if it is `exact`.
    - `wins`, `ties`: how often it has the best high alone, and along with others.
      With several `boards`, this is the average over them.
    - `scoops`, `splits`, `scooped`: how often it takes all of the pot, part of it,
      and none of it.
    - `high_shares`, `low_shares`: the parts of its share that it earns with its high
      and with its low. Where nobody has a low, the whole pot counts as high.

    `deals` is the number of trials, or of run-outs. Each hand of a range has its own.
    """

    wins: tuple[float, ...]
    ties: tuple[float, ...]
    scoops: tuple[float, ...]
    scooped: tuple[float, ...]
    high_shares: tuple[float, ...]
    low_shares: tuple[float, ...]
    errors: tuple[float, ...]
    deals: int
    hands: tuple[Cards | HandRange, ...]
    boards: tuple[Cards, ...]
    hi_lo: bool

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(map(add, self.high_shares, self.low_shares))

    @property
    def splits(self) -> tuple[float, ...]:
        all_or_nothing = map(add, self.scoops, self.scooped)
        return tuple([max(0.0, 1 - chance) for chance in all_or_nothing])

    @property
    def exact(self) -> bool:
        return not any(self.errors)

    @property
    def board(self) -> Cards:
        return self.boards[0]

    @property
    def ranges(self) -> list[HandRange]:
        """The different ranges among the `hands`."""
        found = [hand for hand in self.hands if isinstance(hand, HandRange)]
        return list(dict.fromkeys(found))

    def share_text(self, seat: int) -> str:
        """A seat's share, with any error in points, which is never rounded to none."""
        share = f"{self.shares[seat]:.2%}"
        if self.exact:
            return share
        return f"{share} ± {max(100 * self.errors[seat], 0.01):.2f}"

    def details_text(self, seat: int) -> str:
        halves = f"high {self.high_shares[seat]:.1%}, low {self.low_shares[seat]:.1%}"
        scoops = f"scoops {self.scoops[seat]:.1%}"
        if len(self.boards) > 1:
            splits = f"splits {self.splits[seat]:.1%}"
            return f"{scoops}, {splits}, is scooped {self.scooped[seat]:.1%}"
        if self.hi_lo:
            return f"{halves}, {scoops}"
        return f"wins {self.wins[seat]:.1%}, ties {self.ties[seat]:.1%}"

    def method_text(self) -> str:
        only_the_board = self.exact and not self.ranges
        deals = f"{self.deals:,} {'run-out' if only_the_board else 'deal'}"
        if self.deals != 1:
            deals += "s"
        if len(self.boards) > 1:
            deals += f" of {len(self.boards)} boards"
        if self.exact:
            return f"Exact, over {deals}."
        return f"Sampled from {deals}; ± is one standard error."

    def __str__(self) -> str:
        names = [_name(hand) for hand in self.hands]
        shares = [self.share_text(seat) for seat in range(len(names))]
        lines = []
        for seat, (name, share) in enumerate(zip(names, shares)):
            name = name.ljust(max(map(len, names)))
            share = share.rjust(max(map(len, shares)))
            lines.append(f"{name}  {share}  {self.details_text(seat)}")
        return "\n".join([*lines, self.method_text(), *map(str, self.ranges)])


def _name(hand: Cards | HandRange) -> str:
    return hand.text if isinstance(hand, HandRange) else spaced(hand)


def equity(
    hands: Iterable[Seat],
    board: CardsLike = "",
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    second_board: CardsLike = "",
    third_board: CardsLike = "",
    runs: int = 1,
    trials: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    hole_cards: int | None = None,
) -> Equity:
    """Each seat's share of the pot. A seat is a hand, or a range (see `hand_range`).

    These are counted exactly:

    - known hands, and from the flop on known hands on two boards;
    - two ranges of four cards on the turn and the river;
    - one range or two, heads-up from the flop on, where that takes under two seconds;
    - any other spot with under a million deals.

    The rest are sampled: 200,000 times, or fewer where many ranges want the same
    cards. Giving `trials`, up to a billion, always samples, and a `seed` makes the
    sample repeatable. A sample calls `progress(done, trials)` up to a hundred times.
    Without that function, a long run prints how far it has got.

    The pot is cut evenly between the `board` and any `second_board` and
    `third_board`, which are finished from one deck. Boards that start alike share
    those cards. With `runs`, the rest of one board is dealt two or three times.

    Text that names three cards or more is taken for a hand unless it has a wild card,
    so that a slip is an error: the range is "AsAhKs*". Ranges have as many cards as
    the known hands, or else as `hole_cards`, or else as the longest of them.

    >>> equity(["AsAhKsKh", "JcTc9d8d"])
    As Ah Ks Kh  61.48%  wins 61.5%, ties 0.0%
    Jc Tc 9d 8d  38.52%  wins 38.5%, ties 0.0%
    Exact, over 1,086,008 run-outs.
    >>> round(equity(["AA", "JT98"], "Th7d4c2h").shares[0], 5)
    0.64435
    >>> equity(["AsAc7d2s", "KhJhTd9s"], "AhQc4h", second_board="9c8d2h")
    As Ac 7d 2s  45.95%  scoops 20.3%, splits 51.3%, is scooped 28.4%
    Kh Jh Td 9s  54.05%  scoops 28.4%, splits 51.3%, is scooped 20.3%
    Exact, over 442,890 run-outs of 2 boards.
    """
    if trials is not None:
        trials = whole_number("trials", trials, 1, MOST_TRIALS)
    if seed is not None:
        seed = whole_number("seed", seed, 0, MOST_SEED)
    if progress is not None and not callable(progress):
        raise InputError(
            f"`progress` must be a function of (done, trials), not {progress!r}."
        )
    more_boards = []
    if second_board or third_board or runs != 1:
        board, *more_boards = all_boards(board, [second_board, third_board], runs)
    spot = read_spot(hands, board, dead, hi_lo, hole_cards, more_boards)
    return finished(_steps(spot, trials, seed, progress))


def equity_steps(
    hands: Iterable[Seat],
    board: CardsLike = "",
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    hole_cards: int | None = None,
    trials: int | None = None,
    seed: int | None = None,
) -> Steps[Equity]:
    """`equity` in short steps. Bad input is refused before the first."""
    spot = read_spot(hands, board, dead, hi_lo, hole_cards)
    return _steps(spot, trials, seed, progress=lambda done, trials: None)


def _steps(
    spot: Spot[HandRange],
    trials: int | None,
    seed: int | None,
    progress: Progress | None,
) -> Steps[Equity]:
    method = None if trials else method_for(spot)
    if method is None:
        totals, errors = yield from sample(spot, trials, seed, progress)
    else:
        totals = yield from method.steps(spot)
        errors = [0.0] * len(spot.seats)
    return _result(spot, totals, errors)


def exact_seconds(
    hands: Iterable[Seat],
    board: CardsLike = "",
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    hole_cards: int | None = None,
) -> float | None:
    """Roughly how long `equity` will count on one core, or None if it will sample."""
    method = method_for(read_spot(hands, board, dead, hi_lo, hole_cards))
    return None if method is None else method.seconds


def whole_number(name: str, number: float, least: int, most: int) -> int:
    is_number = isinstance(number, (int, Real)) and not isinstance(number, bool)
    if not (is_number and least <= number <= most and number % 1 == 0):
        raise InputError(
            f"`{name}` must be a whole number from {least} to {most:,}, not {number!r}."
        )
    return int(number)


def all_boards(first: CardsLike, others: list[CardsLike], runs: int) -> list[Cards]:
    """The cards that are given for each board that will be finished."""
    boards = [read(first), *filter(None, map(read, others))]
    if whole_number("runs", runs, 1, 3) == 1:
        return boards
    if len(boards) > 1:
        raise CardError("Give `runs` for one board, or give each board, but not both.")
    if len(boards[0]) == 5:
        raise wrong_count("To run it again, a board needs cards to come", boards[0])
    return boards * int(runs)


def _result(spot: Spot[HandRange], totals: Array, errors: list[float]) -> Equity:
    deals = totals.item(DEALS, 0)
    if not deals:
        raise no_deal(spot)
    _, wins, ties, scoops, scooped, highs, lows, _ = (totals / deals).tolist()
    return Equity(
        wins=tuple(wins),
        ties=tuple(ties),
        scoops=tuple(scoops),
        scooped=tuple(scooped),
        high_shares=tuple(highs),
        low_shares=tuple(lows),
        errors=tuple(errors),
        deals=int(deals),
        hands=spot.seats,
        boards=spot.boards,
        hi_lo=spot.hi_lo,
    )

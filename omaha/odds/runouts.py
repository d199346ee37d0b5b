"""Who wins on each turn and river."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from omaha.odds.engine.exact import completions
from omaha.odds.engine.showdowns import shares_on
from omaha.odds.known_hands import known_hands
from omaha.odds.nuts import unseen_cards
from omaha.odds.wording import record
from omaha.rules.checks import wrong_count
from omaha.rules.deck import Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.hand_names import spaced
from omaha.rules.reading import read


@dataclass(frozen=True, eq=False, repr=False)
class Runouts(Drawn, Mapping[Cards, tuple[float, ...]]):
    """A read-only dict from a turn and river to each seat's share of the pot.

    The keys have the higher card first, but either order may be looked up.
    """

    hands: tuple[Cards, ...]
    _shares: dict[Cards, tuple[float, ...]]

    def __getitem__(self, two: CardsLike) -> tuple[float, ...]:
        return self._shares[tuple(sorted(read(two), reverse=True))]

    def __iter__(self) -> Iterator[Cards]:
        return iter(self._shares)

    def __len__(self) -> int:
        return len(self._shares)

    def shares_of(self, seat: int) -> list[float]:
        """One seat's share on every run-out."""
        return [shares[seat] for shares in self._shares.values()]

    def __str__(self) -> str:
        lines = [f"Of {len(self)} run-outs:"]
        for seat, hand in enumerate(self.hands):
            lines.append(f"{spaced(hand)} {record(self.shares_of(seat))}")
        return "\n".join(lines)


def runouts(
    hands: Iterable[CardsLike],
    flop: CardsLike,
    dead: CardsLike = "",
    hi_lo: bool = False,
) -> Runouts:
    """Each seat's share of the pot for every turn and river.

    >>> shares = runouts(["KhJhTd9s", "AsAc7d2s"], "AhQc4h")
    >>> shares
    Of 820 run-outs:
    Kh Jh Td 9s wins 388, splits 0 and loses 432
    As Ac 7d 2s wins 432, splits 0 and loses 388
    >>> shares["2h 3c"], shares["2h 2c"]
    ((1.0, 0.0), (0.0, 1.0))
    """
    flop = read(flop)
    dead = read(dead)
    if len(flop) != 3:
        raise wrong_count("A flop needs 3 cards", flop)
    known = known_hands(hands, flop, dead)
    unseen = unseen_cards(sum(known, flop + dead))

    boards = completions(flop, np.array(unseen, np.uint8))
    by_seat = shares_on(known, boards, hi_lo).tolist()
    endings = combinations(unseen, 2)  # in the order of the boards
    return Runouts(tuple(known), dict(zip(endings, zip(*by_seat))))

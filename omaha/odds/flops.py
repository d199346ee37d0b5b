"""What a starting hand makes and draws to, over every flop."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from omaha.odds.engine.masks import hands_without, mask_of, one_mask
from omaha.odds.engine.steps import finished
from omaha.odds.features.draws import Draws
from omaha.odds.flop_curve import FlopCurve, flop_curve_steps
from omaha.odds.known_hands import Opponents, opponents_of
from omaha.odds.wording import count_lines
from omaha.rules.category import Category
from omaha.rules.checks import wrong_count
from omaha.rules.deck import MAX_SEATS, Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.hand_names import spaced
from omaha.rules.reading import cards


@dataclass(frozen=True, repr=False)
class Flops(Drawn):
    """What a `hole` flops, counted over all the `total` flops that can come.

    `counts`: for each `Category`, the flops on which it is the best high.
    `features`: the flops that bring "nuts", "set", "trips", "flush draw",
    "nut flush draw", "straight draw", "gutshot" (1 to 4 outs), "open-ended draw"
    (5 to 8) and "wrap" (9 or more). Hi-lo adds "low", "nut low", "low draw" and
    "nut low draw". One flop may bring several.
    """

    hole: Cards
    against: tuple[Cards, ...]
    hi_lo: bool
    total: int
    counts: Mapping[Category, int]
    features: Mapping[str, int]

    @cached_property
    def curve(self) -> FlopCurve | None:
        """The exact equity on each flop against the known hands, if there are any."""
        if not self.against:
            return None
        return finished(flop_curve_steps([self.hole, *self.against], self.hi_lo))

    def at_least(self, category: Category) -> int:
        """The flops on which the hand makes this category or a better one."""
        return sum(count for made, count in self.counts.items() if made >= category)

    def made(self) -> dict[str, int]:
        """The `counts` by name, best first, without those that never come."""
        best_first = reversed(list(self.counts.items()))
        return {str(category): count for category, count in best_first if count}

    def __str__(self) -> str:
        features = {name: count for name, count in self.features.items() if count}
        lines = [f"{spaced(self.hole)}, on all {self.total:,} flops:"]
        lines += count_lines(self.made(), self.total)
        lines.append("Among those flops:")
        lines += count_lines(features, self.total)
        if self.curve is not None:
            lines.append(str(self.curve))
        return "\n".join(lines)


def flops(hole: CardsLike, against: Opponents = (), hi_lo: bool = False) -> Flops:
    """How often a hand of 4 to 6 cards flops each kind of hand and draw.

    With known hands `against` it, their cards cannot come, and there is a `curve`.

    >>> found = flops("JcTc9d8d")
    >>> found.total, found.counts[Category.STRAIGHT]
    (17296, 834)
    >>> flops("AsAhKsKh", against=["JcTc9d8d"]).curve
    Equity is 61.5% before the flop, and more than half on 69.0% of the 13,244 flops.
    """
    hole = cards(hole)
    if len(hole) not in MAX_SEATS:
        raise wrong_count("A hand needs 4, 5 or 6 hole cards", hole)
    opponents = opponents_of(hole, against)
    seen = sum(opponents, hole)
    (boards,) = hands_without(mask_of(seen), 3)
    found = Draws(one_mask(hole), boards)
    return Flops(
        hole,
        against=tuple(opponents),
        hi_lo=bool(hi_lo),
        total=len(boards),
        counts=found.count_categories(),
        features=found.count_features(hi_lo),
    )

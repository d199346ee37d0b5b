"""What each seat's range has made on a board, and what it is drawing to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from omaha.odds.engine.masks import mask_of, one_mask
from omaha.odds.engine.seating import Spot
from omaha.odds.engine.steps import Steps, finished
from omaha.odds.features.draws import draws
from omaha.odds.ranges import HandRange
from omaha.odds.spot import Seat, read_spot
from omaha.rules.category import Category
from omaha.rules.checks import wrong_count
from omaha.rules.deck import Cards, CardsLike
from omaha.rules.drawn import Drawn

MOST_HANDS = 250_000  # enough for any range of four cards. A larger one is sampled.
HANDS_AT_ONCE = 1 << 15


@dataclass(frozen=True)
class Holding:
    """One seat's `size` possible hands, and the fraction that has each thing.

    `made` is by the category of the best high, so it adds up to 1. `features` is by
    words such as "nuts" and "wrap", of which a hand may have several.
    """

    seat: Cards | HandRange
    size: int
    made: dict[Category, float]
    features: dict[str, float]
    exact: bool

    @property
    def name(self) -> str:
        if isinstance(self.seat, HandRange):
            return self.seat.text
        return "".join(map(str, self.seat))

    def at_least(self, category: Category) -> float:
        return sum(part for made, part in self.made.items() if made >= category)


@dataclass(frozen=True, repr=False)
class Contents(Drawn):
    """A `Holding` for each seat, over all its hands that hold no card that is seen."""

    holdings: tuple[Holding, ...]
    board: Cards

    @property
    def exact(self) -> bool:
        return all(holding.exact for holding in self.holdings)

    def rows(self) -> dict[str, list[float]]:
        """For each thing that some seat may have, its part of every seat's hands."""
        rows = {}
        for category in reversed(Category):
            rows[str(category)] = [each.made[category] for each in self.holdings]
        for feature in self.holdings[0].features:
            rows[feature] = [each.features[feature] for each in self.holdings]
        return {name: parts for name, parts in rows.items() if any(parts)}

    def __str__(self) -> str:
        names = [holding.name for holding in self.holdings]
        width = max(8, *map(len, names)) + 2
        lines = [" " * 16 + "".join(f"{name:>{width}}" for name in names)]
        for name, parts in self.rows().items():
            lines.append(f"{name:16}" + "".join(f"{part:{width}.1%}" for part in parts))
        lines.append("Exact." if self.exact else "Sampled.")
        return "\n".join(lines)


def holding_steps(seat: Cards | HandRange, spot: Spot[HandRange]) -> Steps[Holding]:
    """What one seat has. A range's hands hold none of the cards that are seen."""
    if isinstance(seat, HandRange):
        survey = yield from seat.survey_steps(mask_of(spot.seen), MOST_HANDS)
        size = survey.size
        hands = survey.specimens
    else:
        size = 1
        hands = one_mask(seat)
    made: Counter[Category] = Counter()
    features: Counter[str] = Counter()
    for start in range(0, len(hands), HANDS_AT_ONCE):
        found = draws(hands[start : start + HANDS_AT_ONCE], spot.board)
        made.update(found.count_categories())
        features.update(found.count_features(spot.hi_lo))
        yield start / len(hands)
    return Holding(
        seat,
        size,
        made={category: count / len(hands) for category, count in made.items()},
        features={word: count / len(hands) for word, count in features.items()},
        exact=len(hands) == size,
    )


def contents_steps(spot: Spot[HandRange]) -> Steps[Contents]:
    if not spot.board:
        raise wrong_count("The board needs 3, 4 or 5 cards", spot.board)
    holdings = []
    for seat in spot.seats:
        holdings.append((yield from holding_steps(seat, spot)))
    return Contents(tuple(holdings), spot.board)


def range_contents(
    hands: Iterable[Seat],
    board: CardsLike,
    dead: CardsLike = "",
    hi_lo: bool = False,
    *,
    hole_cards: int | None = None,
) -> Contents:
    """What each seat has on a board of 3 to 5 cards. The seats are as for `equity`.

    Ranges of over 250,000 hands, which need five or six cards, are sampled.

    >>> aces, rundown = range_contents(["AA", "JT98"], "Th7d4c").holdings
    >>> round(aces.features["wrap"], 3), round(rundown.features["wrap"], 3)
    (0.0, 1.0)
    """
    return finished(contents_steps(read_spot(hands, board, dead, hi_lo, hole_cards)))

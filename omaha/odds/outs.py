"""A hand's outs: what each card that may come next does for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from omaha.odds.engine.exact import completions
from omaha.odds.engine.masks import mask_of, masks_of, one_mask
from omaha.odds.engine.showdowns import shares_on
from omaha.odds.engine.tables import Array
from omaha.odds.features.scores import Half, scores_of
from omaha.odds.features.unbeaten import contenders, unbeaten
from omaha.odds.known_hands import Opponents, opponents_of
from omaha.odds.nuts import unseen_cards
from omaha.odds.wording import group_line
from omaha.rules.category import Category
from omaha.rules.checks import hole_and_board, wrong_count
from omaha.rules.deck import Card, Cards, CardsLike
from omaha.rules.drawn import Drawn
from omaha.rules.errors import CardError
from omaha.rules.high import High, best_high
from omaha.rules.low import Low, best_low
from omaha.rules.reading import no_repeats, read


def improvements(hole: Cards, board: Cards, unseen: Cards) -> dict[Card, High]:
    """The next cards that lift a hand to a higher category, and what each makes."""
    now = best_high(hole, board)
    found = {}
    for card in unseen:
        then = best_high(hole, (*board, card))
        if then.category > now.category:
            found[card] = then
    return found


@dataclass(frozen=True)
class Out:
    """One next `card`, and the `high` and `low` that the hand then has.

    `low` is None outside hi-lo.
    `improves`: the high hand moves up a category, if only because the board pairs.
    `nuts`, `nut_low`: no two cards beat it then, its own and the dead cards aside.
    `share`: its part of the pot against the given hands, if no more cards came.
    It is None if no hands were given.
    """

    card: Card
    high: High
    low: Low | None
    improves: bool
    nuts: bool
    nut_low: bool
    share: float | None

    @property
    def hits(self) -> bool:
        """The hand improves to a straight or better."""
        return self.improves and self.high.category >= Category.STRAIGHT

    @property
    def splits(self) -> bool:
        """The hand would get some of the pot, but not all."""
        return self.share is not None and 0 < self.share < 1


class Group(NamedTuple):
    """Outs that do the same thing, and those of them that make the nuts."""

    title: str
    cards: Cards
    nuts: Cards


def group_of(title: str, some: Sequence[Out], half: Half = "high") -> Group:
    if half == "low":
        best = [out.card for out in some if out.nut_low]
    else:
        best = [out.card for out in some if out.nuts]
    return Group(title, tuple(out.card for out in some), tuple(best))


@dataclass(frozen=True, repr=False)
class Outs(Drawn):
    """An `Out` for every unseen card, highest first.

    `high` and `low` are what the hand has now.
    """

    high: High
    low: Low | None
    cards: tuple[Out, ...]

    def __iter__(self) -> Iterator[Out]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def making(self, category: Category | str) -> tuple[Out, ...]:
        """The cards that improve the hand to this category, such as "straight"."""
        by_name = {str(each): each for each in Category}
        if str(category) not in by_name:
            raise CardError(f"{category!r} is not one of: {', '.join(by_name)}.")
        wanted = by_name[str(category)]
        improving = [out for out in self if out.improves]
        return tuple(out for out in improving if out.high.category == wanted)

    def groups(self) -> list[Group]:
        """The cards that help, by what they do. A card may be in several groups."""
        groups = [group_of(str(kind), self.making(kind)) for kind in reversed(Category)]
        if self.low is None:
            groups.append(group_of("low", [out for out in self if out.low], "low"))
        else:
            better = [out for out in self if out.low and out.low > self.low]
            groups.append(group_of("better low", better, "low"))
        groups.append(group_of("ahead", [out for out in self if out.share == 1]))
        groups.append(group_of("splitting", [out for out in self if out.splits]))
        return [group for group in groups if group.cards]

    def __str__(self) -> str:
        title = f"Now {self.high.name}. Of {len(self)} unseen cards:"
        lines = [group_line(*group) for group in self.groups()] or ["none helps"]
        return "\n".join([title, *lines])


def outs(
    hole: CardsLike,
    board: CardsLike,
    against: Opponents = (),
    dead: CardsLike = "",
    hi_lo: bool = False,
) -> Outs:
    """What each next card does on the flop or the turn, `against` any known hands.

    >>> straights = outs("JsTh7d6c", "9c8d2h").making("straight")
    >>> len(straights), sum(out.nuts for out in straights)
    (20, 14)
    """
    hole, board = hole_and_board(hole, board)
    dead = read(dead)
    if len(board) == 5:
        raise wrong_count("Outs need a card to come, so a board of 3 or 4 cards", board)
    opponents = opponents_of(hole, against, board, dead)
    no_repeats(hole + board + dead)
    unseen = unseen_cards(sum(opponents, hole + board + dead))
    if len(unseen) < 2:
        raise wrong_count("The dead cards must leave two cards to come", dead)

    boards = completions(board, np.array(unseen, np.uint8), len(board) + 1)
    better = improvements(hole, board, unseen)
    highs = standings(hole, dead, boards, "high")
    lows = [NOTHING] * len(unseen)
    if hi_lo:
        lows = standings(hole, dead, boards, "low")
    shares: Sequence[float | None] = [None] * len(unseen)
    if opponents:
        shares = shares_on([hole, *opponents], boards, hi_lo)[0].tolist()

    found = []
    for card, high, low, share in zip(unseen, highs, lows, shares):
        longer = (*board, card)
        out = Out(
            card,
            high=better.get(card) or High(high.score, hole, longer),
            low=Low(low.score, hole, longer) if low.score else None,
            improves=card in better,
            nuts=high.is_nuts,
            nut_low=low.is_nuts,
            share=share,
        )
        found.append(out)
    low_now = best_low(hole, board) if hi_lo else None
    return Outs(best_high(hole, board), low_now, tuple(found))


class Standing(NamedTuple):
    score: int
    is_nuts: bool


NOTHING = Standing(score=0, is_nuts=False)


def standings(hole: Cards, dead: Cards, boards: Array, half: Half) -> list[Standing]:
    """How the hand stands on each board, for one half of the pot."""
    hand = one_mask(hole)
    masks = masks_of(boards)
    scores = scores_of(hand, masks, half)
    in_doubt = contenders(scores) if half == "high" and not dead else scores
    is_nuts = unbeaten(in_doubt, hand | mask_of(dead), masks, half)
    return list(map(Standing, scores.tolist(), is_nuts.tolist()))

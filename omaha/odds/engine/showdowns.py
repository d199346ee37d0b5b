"""Settle whole deals, which are given as rows of cards."""

from collections.abc import Sequence
from itertools import count, islice

import numpy as np

from omaha.odds.engine.outcomes import SHARE, settle
from omaha.odds.engine.scoring import MANY, Boards, score
from omaha.odds.engine.seating import Spot
from omaha.odds.engine.tables import Array
from omaha.rules.deck import Cards


def shares_on(hands: Sequence[Cards], boards: Array, hi_lo: bool) -> Array:
    """Each hand's share of the pot on each board, by seat and board."""
    holes = np.array(hands, np.uint8).T
    scores = score(holes[..., None], boards, low=hi_lo)  # the same hands on every board
    outcomes = settle(*scores)
    return np.asarray(SHARE.take(outcomes))


class Showdowns:
    """A deal's rows are the seen cards, each hand in `order`, and each run-out."""

    def __init__(self, spot: Spot, order: Sequence[int]) -> None:
        self.hi_lo = spot.hi_lo
        self.ranges = spot.ranges

        row_of = spot.seen.index
        later_rows = count(len(spot.seen))
        holes = [
            list(map(row_of, held)) if isinstance(held, tuple) else []
            for held in spot.seats
        ]
        for seat in order:
            holes[seat] += islice(later_rows, spot.hole_cards)
        self.hole_rows = np.array(holes, np.intp).T
        self.board_rows = [
            [*map(row_of, board), *islice(later_rows, 5 - len(board))]
            for board in spot.boards
        ]

    def _scores(self, holes: Array, cards: Array) -> list[Array]:
        """A few deals go best all at once, and many go best seat by seat."""
        if cards.shape[1] < MANY:
            return score(holes, cards, low=self.hi_lo)
        boards = Boards(cards, low=self.hi_lo)
        by_seat = []
        for seat in range(holes.shape[1]):
            hole = holes[:, seat : seat + 1]
            by_seat.append(
                boards.scores(hole if seat in self.ranges else hole[..., :1])
            )
        return [np.concatenate(half) for half in zip(*by_seat)]

    def outcomes(self, deals: Array) -> list[Array]:
        """For each board, the outcomes by seat and deal."""
        holes = deals.take(self.hole_rows, axis=0)
        boards = [deals.take(rows, axis=0) for rows in self.board_rows]
        return [settle(*self._scores(holes, cards)) for cards in boards]

"""What a hand was worth when the chips went in, whatever cards came after."""

from collections.abc import Sequence
from functools import lru_cache

from omaha.histories.hand import Hand
from omaha.histories.outcome import AllIn
from omaha.rules.deck import DECK, Cards


def valued_pots(hand: Hand, player: str) -> list[AllIn]:
    """The player's all-in pots in which every hand is known."""
    if player in hand.cash_outs:  # the house took over their luck
        return []
    seat = hand.players.index(player)
    own = [pot for pot in hand.all_ins if seat in pot.seats]
    return [pot for pot in own if all(map(hand.knows, pot.seats))]


def expected_net(hand: Hand, player: str, trials: int | None = None) -> float:
    """The player's result, with each pot that an all-in closed paid by equity."""
    seat = hand.players.index(player)
    worth = float(hand.net_of(player))
    for pot in valued_pots(hand, player):
        place = pot.seats.index(seat)
        share = known_shares(hand, pot.seats, pot.board, trials)[place]
        worth += share * pot.amount - pot.won[place]
    return worth


def known_shares(
    hand: Hand, seats: Sequence[int], board: Cards, trials: int | None = None
) -> tuple[float, ...]:
    """These seats' equity on a board, with every other known card dead.

    It is exact, unless there is no board yet and `trials` asks for a sample.
    """
    holes = tuple([hand.holes[seat] for seat in seats])
    dead = dead_cards(hand, seats)
    return shares_of(holes, board, dead, hand.hi_lo, None if board else trials)


def dead_cards(hand: Hand, seats: Sequence[int]) -> Cards:
    others = [hole for seat, hole in enumerate(hand.holes) if seat not in seats]
    return sum(others, ())


@lru_cache(maxsize=20_000)  # so that each player in a pot, and each chart, shares one
def shares_of(
    holes: tuple[Cards, ...], board: Cards, dead: Cards, hi_lo: bool, trials: int | None
) -> tuple[float, ...]:
    from omaha.odds.equity import equity  # a replay does not wait for NumPy

    if trials:
        seed = int.from_bytes(bytes(holes[0]))  # repeatable, and unlike the next spot's
        return equity(holes, board, dead, hi_lo, trials=trials, seed=seed).shares
    if len(board) != 1:
        return equity(holes, board, dead, hi_lo).shares
    # Courchevel: the boards with this card are all boards, less those without it.
    every = equity(holes, (), dead, hi_lo).shares
    without = equity(holes, (), dead + board, hi_lo).shares
    chance = 5 / (len(DECK) - len(sum(holes, dead)))
    return tuple([(a - (1 - chance) * b) / chance for a, b in zip(every, without)])

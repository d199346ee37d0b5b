"""How a replayed hand ends: its pots, the house's fees, and what the cards win."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from omaha.histories.amounts import WHOLE_CHIP, Amounts, BySeat, shared
from omaha.histories.fees import paid_after_fees, unstated_fees, winnings
from omaha.histories.record import HistoryError, Record
from omaha.histories.replay import Replay
from omaha.rules.betting import uncalled
from omaha.rules.chips import Amount, money
from omaha.rules.deck import Cards
from omaha.rules.paying import settle
from omaha.rules.pots import cut_pots
from omaha.rules.prizes import Seats
from omaha.rules.settlement import Pot, Showdown


class AllIn(NamedTuple):
    """A pot that an all-in closed with cards to come, and what its `seats` won."""

    seats: Seats
    board: Cards  # at that moment
    won: tuple[float, ...]  # floats are small, and equity is not exact to the chip

    @property
    def amount(self) -> float:
        return sum(self.won)


class Outcome(NamedTuple):
    """The little that is kept of a replay. It is in cents, but for the all-ins."""

    won: BySeat
    staked: BySeat
    rake: Amount = 0
    all_ins: tuple[AllIn, ...] = ()
    over_at: int | None = None  # the size of the board when an all-in ended the betting
    differences: tuple[str, ...] = ()
    finished: bool = True


def played(record: Record) -> Replay:
    replay = Replay(record)
    for _ in replay.play():
        pass
    return replay


def outcome_of(record: Record) -> Outcome:
    """Settle it in cents. If anything is wrong, do so again in money, for the words."""
    try:
        outcome = settled(record)
    except HistoryError:
        return settled(record.in_money())  # this raises the same error
    if outcome.differences:
        return outcome._replace(differences=settled(record.in_money()).differences)
    return outcome


def settled(record: Record) -> Outcome:
    replay = played(record)
    amounts = record.amounts
    game = replay.game
    if record.may_stop_early and stops_early(replay):
        return unfinished(replay)

    staked, returned = stakes_and_returns(replay)
    said = all_recorded(amounts, staked)
    total = sum(staked) + amounts.added
    rake = checked_fees(amounts, total, returned, said)
    all_ins: tuple[AllIn, ...] = ()
    if len(game.live) == 1:
        won: list[Amount] = [0] * len(staked)
        won[game.live[0]] = total - rake
    else:
        pots = pots_of(replay)
        result = showdown_of(replay, pots, rake, said)
        won = winnings(result)
        all_ins = all_ins_of(replay, pots, result)
    over_at = replay.over_at
    if tuple(won) == said:  # keep the file's tuple, so that there is only one
        return Outcome(said, staked, rake, all_ins, over_at, tuple(replay.faults))
    if record.short_summary and said and sum(won) != sum(said):
        raise HistoryError("It is cut off in its summary, or its payouts fall short.")
    wrong = wrong_payouts(record, won, recorded(amounts, staked), returned)
    differences = (*replay.faults, *wrong)
    return Outcome(tuple(won), staked, rake, all_ins, over_at, differences)


def unfinished(replay: Replay) -> Outcome:
    """Nobody wins anything, and all that was put in stays on the table."""
    game = replay.game
    staked = tuple(map(sum, zip(game.stakes, game.round.bets, replay.dead)))
    nothing = (0,) * len(staked)
    return Outcome(nothing, staked, differences=tuple(replay.faults), finished=False)


def result_of(record: Record, rake: Amount) -> Showdown:
    """The whole account of a hand that is known to be finished."""
    replay = played(record.in_money())
    staked, returned = stakes_and_returns(replay)
    said = all_recorded(replay.amounts, staked)
    result = showdown_of(replay, pots_of(replay), rake, said)
    return replace(result, returned=returned, rake=rake)


def stops_early(replay: Replay) -> bool:
    """Is a bet, a card or the showing of a hand still to come?"""
    live = replay.game.live
    if len(live) == 1:
        return False
    if replay.game.to_act is not None or replay.sizes[0] < 5:
        return True
    left = [seat for seat in live if seat not in replay.mucked]
    unknown = [seat for seat in left if not replay.record.knows(seat)]
    return len(left) > 1 and any(seat not in replay.shown for seat in unknown)


def stakes_and_returns(replay: Replay) -> tuple[BySeat, BySeat]:
    """What each seat has in the pots, and what it took back."""
    staked = list(replay.game.stakes)
    returned = list(replay.returned)
    if replay.amounts.posts and replay.amounts.posts[0].verb != "blind":
        for seat, back in enumerate(uncalled(staked)):  # an ante that nobody matched
            staked[seat] += replay.dead[seat] - back
            returned[seat] += back
    return shared(tuple(staked), replay.amounts.chip), tuple(returned)


def recorded(amounts: Amounts, staked: BySeat) -> dict[int, Amount]:
    """The payouts according to the file, for each seat that it gives one for."""
    said = dict(enumerate(amounts.collected or ()))
    for seat, end in enumerate(amounts.finishing_stacks or ()):
        if inf not in (amounts.stacks[seat], end):
            said[seat] = end - amounts.stacks[seat] + staked[seat]
    return said


def all_recorded(amounts: Amounts, staked: BySeat) -> BySeat | None:
    """The same, if it gives one for every seat."""
    if amounts.finishing_stacks is None:
        return amounts.collected
    said = recorded(amounts, staked)
    return tuple(said.values()) if len(said) == len(staked) else None


def checked_fees(
    amounts: Amounts, total: Amount, returned: BySeat, said: BySeat | None
) -> Amount:
    stated = amounts.total_pot
    if stated is not None and stated != total and stated != total + sum(returned):
        raise HistoryError(
            f"The bets add up to {money(total)}, "
            f"but the file has a total pot of {money(stated)}."
        )
    if amounts.fees is None:
        return unstated_fees(total, said)
    if amounts.fees > total:
        raise HistoryError(f"The rake of {money(amounts.fees)} is more than the pot.")
    return amounts.fees


def pots_of(replay: Replay) -> list[Pot]:
    """The pots before any fee. Dead money and the house's gift go to the main one."""
    main, *sides = cut_pots(replay.game.stakes, replay.game.live)
    if any(replay.dead) or replay.amounts.added:
        parts = tuple([part + dead for part, dead in zip(main.parts, replay.dead)])
        main = Pot(sum(parts) + replay.amounts.added, main.seats, parts)
    if sides and not main.amount:
        return sides
    return [main, *sides]


def showdown_of(
    replay: Replay, pots: list[Pot], rake: Amount, said: BySeat | None
) -> Showdown:
    record = replay.record
    amounts = replay.amounts
    holes = shown_holes(replay)
    boards = replay.boards

    def pay(raked: list[Pot]) -> Showdown:
        return settle(
            holes, boards, raked, record.hi_lo, amounts.chip, names=record.players
        )

    pots = [claimed(replay, pot, holes) for pot in pots]
    return paid_after_fees(pay, pots, rake, amounts, said)


def shown_holes(replay: Replay) -> list[Cards | None]:
    """The hands that can be compared at a showdown, and None for every other seat."""
    record = replay.record
    live = replay.game.live
    holes: list[Cards | None] = [None] * len(record.players)
    if len(live) == 1:
        return holes
    if replay.sizes != [5] * len(record.boards):
        raise HistoryError(
            "It stops before the river, with more than one player still in."
        )
    if len(replay.mucked) == len(live):
        raise HistoryError("Nobody shows a whole hand at the showdown.")
    for seat in live:
        if seat not in replay.mucked and record.knows(seat) and not record.unseen:
            holes[seat] = record.holes[seat]
    return holes


def claimed(replay: Replay, pot: Pot, holes: list[Cards | None]) -> Pot:
    """A mucked hand cannot win, but the last player left in a pot takes it unseen."""
    seats = [seat for seat in pot.seats if seat not in replay.mucked]
    if not seats:
        seats = [max(pot.seats, key=replay.mucked.index)]
    unknown = [seat for seat in seats if not holes[seat]]
    if not unknown:
        return pot
    if len(seats) == 1:
        return pot._replace(seats=tuple(seats))
    if replay.record.unseen:
        raise HistoryError("The board's cards are not all known at the showdown.")
    name = replay.record.players[unknown[0]]
    raise HistoryError(f"{name}'s cards are not known at the showdown.")


def all_ins_of(replay: Replay, pots: list[Pot], result: Showdown) -> tuple[AllIn, ...]:
    """A pot closes when its smallest stake is all-in: no more can go into it."""
    found = []
    for number, pot in enumerate(pots):
        smallest = min(pot.seats, key=lambda seat: closing_order(replay, seat))
        if len(pot.seats) > 1 and smallest in replay.all_in_at:
            board = replay.record.board_at(0, replay.all_in_at[smallest])
            won = winnings(result, number)
            each = tuple([float(won[seat] / WHOLE_CHIP) for seat in pot.seats])
            found.append(AllIn(shared(pot.seats), board, each))
    return tuple(found)


def closing_order(replay: Replay, seat: int) -> tuple[Amount, Amount]:
    return replay.game.stakes[seat], replay.game.stacks[seat]


def wrong_payouts(
    record: Record, won: Sequence[Amount], said: dict[int, Amount], returned: BySeat
) -> list[str]:
    lines = []
    chip = record.amounts.chip
    same_total = sum(won) == sum(said.values())
    for seat, theirs in said.items():
        name = record.players[seat]
        ours = won[seat]
        if ours == theirs:
            continue
        line = f"The rules pay {name} {money(ours)}, but the file says {money(theirs)}"
        if theirs == ours + returned[seat]:
            line += ", which counts the bet that nobody matched"
        elif same_total and ours - theirs in (chip, -chip):
            line += ", which gives an odd chip to another player"
        lines.append(f"{line}.")
    return lines

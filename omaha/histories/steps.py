"""A hand, one moment after another."""

from dataclasses import dataclass

from omaha.histories.amounts import Action
from omaha.histories.record import Record
from omaha.histories.replay import Replay
from omaha.rules.chips import Amount, money
from omaha.rules.deck import STREETS, Cards
from omaha.rules.drawn import Drawn
from omaha.rules.hand_names import spaced
from omaha.rules.options import Options, options_for
from omaha.rules.wording import announce, new_street, taken_back

BOARD_NAMES = "", "Second board. ", "Third board. "


@dataclass(frozen=True, repr=False)
class Step(Drawn):
    """The table just after `text` happened. `pot` is without this round's `bets`."""

    record: Record
    text: str
    street: str
    boards: tuple[Cards, ...]
    pot: Amount
    bets: tuple[Amount, ...]
    stacks: tuple[Amount, ...]
    live: tuple[int, ...]
    to_act: int | None
    options: Options | None  # of the seat to act

    def __str__(self) -> str:
        return self.text


def steps_of(record: Record) -> list[Step]:
    """Each moment from after the blinds to just before the payout."""
    replay = Replay(record.in_money())
    steps = [moment(replay, opening(replay))]
    for action in replay.play():
        words = in_words(replay, as_played(action, replay, steps[-1]))
        steps.append(moment(replay, words))
    return steps


def moment(replay: Replay, text: str) -> Step:
    game = replay.game
    return Step(
        record=replay.record,
        text=text,
        street=STREETS.get(replay.sizes[-1], "preflop"),
        boards=replay.boards,
        pot=game.round.pot,
        bets=tuple(game.round.bets),
        stacks=real_stacks(replay),
        live=tuple(game.live),
        to_act=game.to_act,
        options=options_now(replay),
    )


def real_stacks(replay: Replay) -> tuple[Amount, ...]:
    """The game's stacks, and the chips that a cap keeps out of it."""
    cap = replay.amounts.cap
    if not cap:
        return tuple(replay.game.stacks)
    stacks = zip(replay.game.stacks, replay.amounts.stacks)
    return tuple([now + max(start - cap, 0) for now, start in stacks])


def options_now(replay: Replay) -> Options | None:
    if replay.game.to_act is None:
        return None
    options = options_for(replay.game.round, replay.game.to_act)
    if replay.record.limit == "fixed-limit":
        closed = "the sizes of fixed-limit bets are not checked"
        return Options(options.call, closed=closed)
    return options


def as_played(action: Action, replay: Replay, before: Step) -> Action:
    """A record says only "calls" and "raises to", and may not give a call's size."""
    verb, seat, chips = action
    if verb == "calls":
        paid = replay.game.round.bets[seat] - before.bets[seat]
        return Action("calls" if paid else "checks", seat, paid)
    if verb == "raises to" and not any(before.bets):
        return Action("bets", seat, chips)
    return action


def in_words(replay: Replay, action: Action) -> str:
    verb, seat, chips = action
    if verb == "deal":
        board = replay.boards[seat]
        if len(board) != chips:
            street = STREETS[int(chips or 0)]
            return f"The {street} is dealt. Not all of the board is known."
        return BOARD_NAMES[seat] + new_street(board)
    name = replay.record.players[seat]
    if verb == "takes back":
        return taken_back(name, chips or 0)
    if verb == "shows":
        cards = spaced(replay.record.holes[seat])
        return announce(name, f"shows {cards or 'unknown cards'}")
    if not chips:
        return announce(name, verb)
    return announce(name, verb, chips, all_in=not real_stacks(replay)[seat])


def opening(replay: Replay) -> str:
    """The forced bets, in words."""
    record = replay.record
    betting = replay.game.round
    lines = []
    added = replay.amounts.added
    if antes := betting.pot - added:
        lines.append(f"Antes and dead blinds put {money(antes)} in the pot.")
    if added:
        lines.append(f"The house adds {money(added)} to the pot.")
    for seat in betting.blinds:
        if posted := betting.bets[seat]:
            all_in = not betting.stacks[seat]
            lines.append(announce(record.players[seat], "posts", posted, all_in))
    for card in replay.boards[0]:
        lines.append(f"The first board card is {card}.")
    return " ".join(lines)

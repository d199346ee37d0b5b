"""The Poker Hand History format: TOML, with one hand in a file or one in each table."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from math import inf
from sys import intern
from typing import Any

from omaha.histories.amounts import Action, Amounts, action, in_cents
from omaha.histories.hand import Hand
from omaha.histories.record import HistoryError, also_seen
from omaha.rules.chips import Amount, amount, smallest_chip
from omaha.rules.deck import Card, Cards
from omaha.rules.game import BUTTON
from omaha.rules.prizes import divide
from omaha.rules.reading import read

type Fields = dict[str, Any]

GAMES = {"PO": ("pot-limit", False), "FO/8": ("fixed-limit", True)}
TABLE = re.compile(
    r"""\[\[?+[ \t"']*+([^]["'\n]{1,100}+)[ \t"']*+\]\]?[ \t]*(?:#.*)?"""
)
CARD = re.compile(r"10.|..?")

raise_size = lru_cache(maxsize=5_000)(amount)  # the same sizes come again and again


def read_hand(text: str, line: int, file: str) -> Iterator[Hand]:
    """The ways to read the hand in this text, which starts at that `line`."""
    table = TABLE.match(text)
    fields = read_fields(text[table.end() :] if table else text, line)
    limit, hi_lo = GAMES[fields["variant"]]
    stacks = numbers(fields, "starting_stacks")
    seats = len(stacks)
    antes = numbers(fields, "antes", seats)
    blinds = numbers(fields, "blinds_or_straddles", seats)
    finishing = any_numbers(fields, "finishing_stacks", seats)
    collected = any_numbers(fields, "winnings", seats)
    play = Play(seats)
    for words in listing(fields, "actions"):
        play.take(str(words))
    hole_cards = play.finish()

    big_blind = smallest_bet(fields, blinds)
    bets = [each.chips for each in play.actions if each.chips]
    chip = chip_for(stacks, antes, blinds, finishing, collected, [big_blind], bets)
    trimmed = fields.get("ante_trimming_status") is True
    amounts = Amounts(
        chip=chip,
        big_blind=big_blind,
        stacks=stacks,
        posts=forced_bets("ante" if trimmed else "dead", antes, blinds),
        actions=tuple(play.actions),
        dead_blind=dead_blind(blinds, chip),
        collected=collected,
        finishing_stacks=finishing,
    ).converted(in_cents)
    shared = tuple([action(*each) for each in amounts.actions])
    hand = Hand(
        id=str(fields.get("hand", table[1].strip() if table else 1)),
        line=line,
        file=file,
        limit=limit,
        hi_lo=hi_lo,
        hole_cards=hole_cards,
        currency=str(fields.get("currency", "")),
        players=player_names(fields, seats),
        holes=tuple(play.holes),
        boards=(known(play.board),),
        unseen=tuple([at for at, card in enumerate(play.board) if card is None]),
        amounts=amounts._replace(actions=shared),
        last_blind=last_blind(blinds),
        may_stop_early=True,
    )
    return readings(hand)


def read_fields(text: str, line: int) -> Fields:
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise HistoryError(
            f"Line {line + error.lineno - 1} is not valid TOML: {error.msg}."
        ) from None
    except ValueError, ArithmeticError, RecursionError:
        raise HistoryError("It has a value that is too large to read.") from None
    variant = str(fields.get("variant"))
    if variant not in GAMES:
        found = f"is {variant!r:.40}" if "variant" in fields else "is missing"
        raise HistoryError(
            f"It is not Omaha: the variant {found}, where 'PO' or 'FO/8' is needed."
        )
    return fields


def listing(fields: Fields, key: str, seats: int | None = None) -> list[Any]:
    values = fields.get(key)
    if isinstance(values, list) and seats in (None, len(values)):
        return values
    if seats:
        raise HistoryError(
            f"It needs a list of {key}, one for each of {seats} players."
        )
    raise HistoryError(f"It needs a list of {key}.")


def numbers(fields: Fields, key: str, seats: int | None = None) -> tuple[Amount, ...]:
    """A list of amounts. A stack may be `inf`, and a blind out of place is negative."""
    what = f"Each of the {key}"
    found = []
    for value in listing(fields, key, seats):
        if value == inf and key.endswith("stacks"):
            found.append(value)
        elif key == "blinds_or_straddles" and str(value).startswith("-"):
            found.append(-amount(str(value)[1:], what))
        else:
            found.append(amount(value, what))
    return tuple(found)


def any_numbers(fields: Fields, key: str, seats: int) -> tuple[Amount, ...] | None:
    """The same for a list that may be left out."""
    return numbers(fields, key, seats) if key in fields else None


def player_names(fields: Fields, seats: int) -> tuple[str, ...]:
    """A player with no name is called as the actions call them: p1, p2 and so on."""
    given = listing(fields, "players", seats) if "players" in fields else [""] * seats
    names = []
    for seat, name in enumerate(given, start=1):
        if not str(name).strip():
            name = f"p{seat}" if f"p{seat}" not in given else f"p{seat} (no name)"
        names.append(intern(str(name)))
    return tuple(names)


def smallest_bet(fields: Fields, blinds: tuple[Amount, ...]) -> Amount:
    for key in "min_bet", "small_bet":
        if key in fields:
            return amount(fields[key], "The smallest bet")
    return max([0, *blinds])


def chip_for(*lists: Sequence[Amount] | None) -> Amount:
    """The smallest chip, judged by every amount that is written."""
    written = chain.from_iterable(filter(None, lists))
    return smallest_chip([each for each in written if each != inf])


def posting_order(seats: int) -> list[int]:
    """Heads-up, the forced bets are listed in reverse."""
    return [1, 0] if seats == 2 else list(range(seats))


def forced_bets(
    ante: str, antes: tuple[Amount, ...], blinds: tuple[Amount, ...]
) -> tuple[Action, ...]:
    order = posting_order(len(antes))
    posts = [Action(ante, seat, paid) for seat, paid in zip(order, antes) if paid]
    for seat, paid in zip(order, blinds):
        if paid:
            posts.append(Action("blind", seat, max(paid, -paid)))
    return tuple(posts)


def last_blind(blinds: tuple[Amount, ...]) -> int:
    """The seat of the largest blind, or of the later of two. With none, the button."""
    order = posting_order(len(blinds))
    posted = [(paid, place) for place, paid in enumerate(blinds) if paid > 0]
    if not posted:
        return BUTTON
    _, place = max(posted)
    return order[place]


def dead_blind(blinds: tuple[Amount, ...], chip: Amount) -> Amount:
    """PHH gives no size for a small blind that is dead, so it is half the big one."""
    posted = [paid for paid in blinds if paid > 0]
    if len(posted) == 1 and posted[0] in blinds[:2]:
        return divide(posted[0], 2, chip)[0]
    return 0


def readings(hand: Hand) -> Iterator[Hand]:
    """By the rules a short blind counts as full. Some writers count only its chips."""
    yield hand
    left = list(hand.amounts.stacks)
    posts = []
    for verb, seat, chips in hand.amounts.posts:
        paid = min(chips or 0, left[seat])
        left[seat] -= paid
        posts.append(Action(verb, seat, paid))
    yield replace(hand, amounts=hand.amounts._replace(posts=tuple(posts)))


class Play:
    """The actions and the cards of a hand, taken one action at a time."""

    def __init__(self, seats: int) -> None:
        self.seats = {f"p{seat + 1}": seat for seat in range(seats)}
        self.actions: list[Action] = []
        self.board: list[Card | None] = []
        self.holes: list[Cards] = [()] * seats
        self.dealt = [0] * seats
        self.hidden: set[int] = set()  # those who "showed" unknown cards

    def take(self, words: str) -> None:
        seats = self.seats
        match words.partition("#")[0].split():
            case [who, "f"] if who in seats:
                self.actions.append(Action("folds", seats[who]))
            case [who, "cc"] if who in seats:
                self.actions.append(Action("calls", seats[who]))
            case [who, "cbr", total] if who in seats:
                paid = raise_size(total, "A raise")
                self.actions.append(Action("raises to", seats[who], paid))
            case ["d", "dh", who, *cards] if who in seats:
                hole = read_cards(cards)
                self.holes[seats[who]] += known(hole)
                self.dealt[seats[who]] += len(hole)
            case ["d", "db", *cards]:
                self.board += read_cards(cards)
                if 3 <= len(self.board) <= 5:
                    self.actions.append(Action("deal", 0, len(self.board)))
            case [who, "sm"] if who in seats:
                self.actions.append(Action("mucks", seats[who]))
            case [who, "sm", *cards] if who in seats:
                self._show(seats[who], read_cards(cards))
            case []:
                pass
            case _:
                raise HistoryError(f"The action {words!r:.60} is not understood.")

    def _show(self, seat: int, cards: list[Card | None]) -> None:
        self.holes[seat] = also_seen(self.holes[seat], known(cards))
        if None in cards:
            self.hidden.add(seat)  # for now: they may show after the river
        else:
            self.actions.append(Action("shows", seat))

    def finish(self) -> int:
        """Muck the hands that stayed hidden, and give the number of cards in a hand."""
        sizes = set(self.dealt) - {0}
        if len(sizes) > 1:
            raise HistoryError("The players are dealt different numbers of cards.")
        if len(self.board) > 5:
            raise HistoryError("It deals more than five cards to the board.")
        size = max(sizes, default=4)
        for seat in sorted(self.hidden):
            if len(self.holes[seat]) < size:
                self.actions.append(Action("mucks", seat))
        return size


def read_cards(words: list[str]) -> list[Card | None]:
    """Cards, with None for each whose rank or suit is unknown."""
    text = "".join(words)
    if "?" not in text:
        return list(read(text))
    cards: list[Card | None] = []
    for card in CARD.findall(text):
        cards += [None] if "?" in card else read(card)
    return cards


def known(cards: list[Card | None]) -> Cards:
    return tuple([card for card in cards if card is not None])

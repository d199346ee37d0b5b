"""PokerStars text, which GGPoker, other sites and converters write too."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from omaha.histories.amounts import WHOLE_CHIP, Amounts, action, shared
from omaha.histories.hand import Hand
from omaha.histories.readers import dialects
from omaha.histories.readers.blinds import Blinds
from omaha.histories.readers.story import Story, cents
from omaha.histories.record import HistoryError
from omaha.rules.chips import Amount

HAND_NUMBER = re.compile(r" #(\w+):")
TIME = re.compile(r" - (\d{4}/\d\d/\d\d) (\d\d?)(:[\d:]{2,5})")
SUMMARY = re.compile(r"\*\*\* SUMMARY \*\*\*[ \t]*$", re.MULTILINE)
CANCELLED = re.compile(r"\n[ \t]*Hand cancelled[ \t]*$", re.MULTILINE)


class Heading(NamedTuple):
    """The game, as the first line gives it."""

    limit: str
    hi_lo: bool
    hole_cards: int | None
    courchevel: bool
    tournament: bool
    currency: str
    small_blind: Amount
    big_blind: Amount
    cap: Amount | None


def read_hand(text: str, line: int, file: str) -> Iterator[Hand]:
    """The ways to read the hand in this text, which starts at that `line`."""
    first = text.partition("\n")[0]
    number = HAND_NUMBER.search(first)
    if not number:
        raise HistoryError("Its first line is missing or damaged.")
    time = TIME.search(first)
    heading = read_heading(first[number.end() : time.start() if time else None])
    body, *summary = SUMMARY.split(text[len(first) :], maxsplit=1)
    total = dialects.TOTAL.search(summary[0]) if summary else None
    if not total:
        if CANCELLED.search(text):
            raise HistoryError("It was cancelled.")
        raise HistoryError("It is cut off before its summary gives the total pot.")

    story = read_story(body, line)
    complete = story.take_summary(summary[0])
    if story.button is None:
        raise HistoryError("Its second line, which names the button, is missing.")
    names = story.dealt_in(story.button)
    stacks = [story.stacks[name] for name in names]
    blinds = Blinds(names, stacks, heading.small_blind, heading.big_blind)
    blinds.take([(kind, names.index(name), paid) for kind, name, paid in story.posts])
    hand = Hand(
        id=number[1],
        line=line,
        file=file,
        time=f"{time[1]} {time[2]:0>2}{time[3]}" if time else "",
        limit=heading.limit,
        hi_lo=heading.hi_lo,
        hole_cards=heading.hole_cards or story.most_cards,
        courchevel=heading.courchevel,
        tournament=heading.tournament,
        currency=heading.currency,
        players=shared(names),
        hero=story.dealt_to[0] if len(story.dealt_to) == 1 else None,
        holes=tuple([story.holes.get(name, ()) for name in names]),
        boards=tuple(story.boards.values()),
        amounts=amounts_of(heading, story, blinds, total),
        last_blind=blinds.last,
        short_summary=not complete,
    )
    return readings(hand, blinds)


def amounts_of(
    heading: Heading, story: Story, blinds: Blinds, total: re.Match[str]
) -> Amounts:
    """All that the hand says about chips, by seat. `total` is its summary's line."""
    names = blinds.names
    seats: dict[str | int, int] = {name: seat for seat, name in enumerate(names)}
    seats |= {0: 0, 1: 1, 2: 2}  # a deal has a board in place of a name
    actions = [action(verb, seats[who], chips) for verb, who, chips in story.moves]
    collected = [story.collected.get(name, 0) for name in names]
    pots, fees = read_fees(total[2])
    return Amounts(
        chip=1 if heading.currency or has_cents(story) else WHOLE_CHIP,
        big_blind=heading.big_blind,
        stacks=blinds.stacks,
        posts=shared(blinds.posts()),
        actions=tuple(actions),
        dead_blind=blinds.unposted,
        cap=heading.cap or story.cap,
        added=story.added,
        fees=fees,
        raked_pots=pots,
        cashed=tuple(story.cashed.items()),
        insured=tuple(story.insured.items()),
        total_pot=cents(total[1]),
        collected=shared(tuple(collected)),
    )


@lru_cache(maxsize=1000)
def read_heading(words: str) -> Heading:
    """The game in words such as "Omaha Pot Limit ($1/$2 USD)"."""
    games = list(dialects.GAME.finditer(words, words.rfind("}") + 1))  # after any club
    if not games or dialects.OTHER_GAME.search(words, games[-1].end()):
        raise HistoryError(
            f"It is not Omaha, or its first line is damaged: {words.strip()!r:.120}."
        )
    game = games[-1]
    stakes = dialects.STAKES.search(words, game.end())
    if not stakes:
        raise HistoryError("Its stakes are missing from its first line.")
    limit = dialects.LIMITS.get(game["limit"], "pot-then-no-limit")
    small = cents(stakes[2])
    big = cents(stakes[3])
    if limit == "fixed-limit":  # its stakes are the two sizes of bet
        big = small
        small = 0
    courchevel = game["name"] == "Courchevel"
    size = "5" if courchevel else game["cards"] or game["size"]
    cap = dialects.CAP.search(words, stakes.end())
    return Heading(
        limit=limit,
        hi_lo=bool(game["hi_lo"]),
        hole_cards=int(size) if size else None,
        courchevel=courchevel,
        tournament="Tournament #" in words,
        currency=stakes[1],
        small_blind=small,
        big_blind=big,
        cap=cents(cap[1]) if cap else None,
    )


def read_story(body: str, first_line: int) -> Story:
    story = Story()
    if unknown := story.take(body):
        lines = enumerate(body.split("\n"), first_line)
        number = max(place for place, line in lines if line.strip() == unknown)
        raise HistoryError(
            f"Line {number} is not understood, and might move chips: {unknown!r:.100}."
        )
    return story


@lru_cache(maxsize=1000)
def read_fees(words: str) -> tuple[tuple[Amount, ...], Amount | None]:
    """The pots that are listed after the total, and the sum of the fees, if any are."""
    pots = tuple(map(cents, dialects.POT.findall(words)))
    fees = dialects.FEE.findall(dialects.POT.sub("", words))
    return pots, sum(map(cents, fees)) if fees else None


def has_cents(story: Story) -> bool:
    amounts = [*story.stacks.values(), *story.collected.values()]
    for verb, _, paid in [*story.posts, *story.moves]:
        if paid and verb != "deal":
            amounts.append(paid)
    return any(paid % WHOLE_CHIP for paid in amounts)


def readings(hand: Hand, blinds: Blinds) -> Iterator[Hand]:
    """What the forced bets may mean, the most likely first."""
    yield hand
    if blinds.late:  # dead on PokerStars, but converters use the same words for live
        posts = blinds.posts(late_are_live=True)
        yield replace(hand, amounts=hand.amounts._replace(posts=posts))
    if blinds.big is not None and blinds.last != blinds.big:
        yield replace(hand, last_blind=blinds.big)  # some rooms start under the gun

"""Read and check a spot: who holds what, the boards, and the dead cards."""

import re
from collections.abc import Iterable, Sequence

from omaha.odds.engine.masks import mask_of
from omaha.odds.engine.seating import Spot, found_by_chance
from omaha.odds.notation import RangeError, hand_or_range
from omaha.odds.ranges import HandRange, hand_range
from omaha.rules.checks import by_seat, check_deal, check_seats, on_boards, wrong_count
from omaha.rules.deck import DECK, STREETS, Cards, CardsLike
from omaha.rules.errors import CardError
from omaha.rules.reading import read

type Seat = CardsLike | HandRange

# The commonest seats need no closer look.
PLAIN_HAND = re.compile("(?:[2-9TJQKA][cdhs]){4,6}")
ANY_HAND = "random"


def cards_or_range(given: Seat) -> Cards | HandRange | str:
    """A hand is read now. A range's text must wait until the game is known."""
    if isinstance(given, HandRange):
        return given
    if not isinstance(given, str) or PLAIN_HAND.fullmatch(given):
        return read(given)
    if given != ANY_HAND and hand_or_range.is_hand(given):
        return read(given)
    return given


def read_boards(*given: CardsLike) -> tuple[Cards, ...]:
    boards = tuple(map(read, given))
    for board in boards:
        if len(board) not in STREETS:
            raise wrong_count("The board needs 0, 3, 4 or 5 cards", board)
    return boards


def hand_size(
    seats: Sequence[Cards | HandRange | str], known: list[Cards], asked: int | None
) -> int:
    """As many cards as are asked for, or in a known hand, or in the longest range."""
    if asked is None and known:
        return len(known[0])
    if asked is None:
        made = [seat.hole_cards for seat in seats if isinstance(seat, HandRange)]
        texts = [seat for seat in seats if isinstance(seat, str)]
        written = [hand_or_range.written_cards(text) for text in texts]
        asked = max(made + written)
    check_seats(len(seats), asked)
    if known and len(known[0]) != asked:
        raise wrong_count(f"Every hand needs {asked} hole cards", known[0])
    return int(asked)


def check_room(hole_cards: int, boards: Sequence[Cards], dead: Cards) -> None:
    """Check that the deck has these hole cards, whole boards and dead cards."""
    to_come = sum(5 - len(board) for board in boards)
    needed = hole_cards + len(on_boards(boards)) + to_come
    spare = len(DECK) - needed
    if spare < 0:
        raise CardError(
            f"The hands and {len(boards)} boards need {needed} cards, "
            f"but the deck has {len(DECK)}."
        )
    if len(dead) > spare:
        raise CardError(
            f"The hands and board need {needed} cards, "
            f"so at most {spare} can be dead, not {len(dead)}."
        )


def is_dealable(spot: Spot[HandRange], seat: int) -> bool:
    hands = spot.ranges[seat]
    if hands.hole_cards == 4 or hands.is_random:
        return spot.size(seat) > 0
    # In order, millions of large hands may come before the first that fits.
    if found_by_chance(hands, hands.hole_cards, spot.seen):
        return True
    return hands.size(mask_of(spot.seen), enough=0) > 0


def no_hand(hands: HandRange) -> RangeError:
    if not hands:
        return RangeError(f"No hand fits {hands.text!r} here. Widen the range.")
    return RangeError(
        f"Every hand in {hands.text!r} needs a card that is already dealt or dead."
    )


def read_spot(
    hands: Iterable[Seat],
    board: CardsLike,
    dead: CardsLike,
    hi_lo: bool,
    hole_cards: int | None = None,
    more_boards: Sequence[CardsLike] = (),
) -> Spot[HandRange]:
    """What a range says about the board, such as "flush draw", is about the first."""
    if not isinstance(hands, list):
        hands = by_seat(hands.text if isinstance(hands, HandRange) else hands)
    given = [cards_or_range(hand) for hand in hands]
    known = [seat for seat in given if isinstance(seat, tuple)]
    boards = read_boards(board, *more_boards)
    dead = read(dead)
    on_table = on_boards(boards) if more_boards else boards[0]
    check_deal(known, len(given), dead + on_table)
    size = hand_size(given, known, hole_cards)
    if dead or more_boards:
        check_room(len(given) * size, boards, dead)

    seen = sum(known, dead + on_table)
    seats: list[Cards | HandRange] = []
    ranges = {}
    for number, seat in enumerate(given):
        if not isinstance(seat, tuple):
            seat = ranges[number] = hand_range(seat, size, hi_lo, board=boards[0])
        seats.append(seat)
    spot = Spot(tuple(seats), known, ranges, size, boards, seen, bool(hi_lo))
    for number, held in ranges.items():
        if not is_dealable(spot, number):
            raise no_hand(held)
    return spot

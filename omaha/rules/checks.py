"""Check that cards can really lie on one table."""

from collections.abc import Iterable, Sequence
from numbers import Integral

from omaha.rules.chips import Amount
from omaha.rules.deck import MAX_SEATS, Cards, CardsLike
from omaha.rules.errors import AmountError, CardError, InputError
from omaha.rules.hand_names import spaced
from omaha.rules.reading import cards, no_repeats, read


def wrong_count(need: str, found: Cards) -> CardError:
    if not found:
        return CardError(f"{need}, but this has none.")
    return CardError(f"{need}, but this has {len(found)}: {spaced(found[:12])}.")


def five_cards(given: CardsLike) -> Cards:
    five = cards(given)
    if len(five) != 5:
        raise wrong_count("A poker hand needs exactly 5 cards", five)
    return five


def hole_and_board(hole: CardsLike, board: CardsLike) -> tuple[Cards, Cards]:
    """Read one hand and a board from the flop on."""
    hole = read(hole)
    board = read(board)
    if len(hole) not in MAX_SEATS:
        raise wrong_count("A hand needs 4, 5 or 6 hole cards", hole)
    if not 3 <= len(board) <= 5:
        raise wrong_count("The board needs 3, 4 or 5 cards", board)
    no_repeats(hole + board)
    return hole, board


def by_seat[T](hands: Iterable[T]) -> list[T]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise CardError(
            "Give the hands as a list, one for each seat: ['AsAhKsKh', 'JcTc9d8d']."
        )
    return list(hands)


def on_boards(boards: Sequence[Cards]) -> Cards:
    """The cards dealt to boards that may share the streets before an all-in."""
    first, *others = boards
    for shared in 4, 3, 1, 0:  # in Courchevel, one card comes before the flop
        if all(set(other[:shared]) == set(first[:shared]) for other in others):
            break
    return sum([other[shared:] for other in others], first)


def check_seats(seats: int, hole_cards: int) -> None:
    if not isinstance(hole_cards, (int, Integral)) or hole_cards not in MAX_SEATS:
        raise CardError(
            f"Omaha is dealt with 4, 5 or 6 hole cards, not {hole_cards!r}."
        )
    most = MAX_SEATS[hole_cards]
    if not 2 <= seats <= most:
        raise CardError(
            f"With {hole_cards} hole cards a table has 2 to {most} seats, not {seats}."
        )


def check_deal(holes: Sequence[Cards], seats: int, others: Cards = ()) -> None:
    """Check that these hands can be at one table, along with the other cards."""
    size = len(holes[0]) if holes else 4
    for hole in holes:
        if len(hole) not in MAX_SEATS:
            raise wrong_count("A hand needs 4, 5 or 6 hole cards", hole)
        if len(hole) != size:
            need = f"Every hand needs {size} hole cards, like the first"
            raise wrong_count(need, hole)
    check_seats(seats, size)
    no_repeats(sum(holes, others))


def shown_cards(
    hands: Iterable[CardsLike | None], board: CardsLike, *more_boards: CardsLike
) -> tuple[list[Cards | None], list[Cards]]:
    """Read the hands and the boards of a showdown. A hand of None has folded."""
    holes = [None if hand is None else read(hand) for hand in by_seat(hands)]
    shown = [hole for hole in holes if hole is not None]
    boards = [read(board)]
    boards += [other for other in map(read, more_boards) if other]
    check_deal(shown, len(holes), on_boards(boards))
    for each in boards:
        if len(each) > 5 or (len(each) < 5 and len(shown) > 1):
            raise wrong_count("The board needs all 5 cards at a showdown", each)
    if not shown:
        raise CardError("Every seat has folded. At least one must hold cards.")
    return holes, boards


def set_cards(
    seats: int,
    hole_cards: int | None,
    hands: Sequence[CardsLike],
    boards: Sequence[CardsLike],
) -> tuple[int, list[Cards], list[Cards]]:
    """Read the cards that are chosen before a deal, and the size of a hand."""
    holes = [read(hand) for hand in by_seat(hands)]
    started = [read(board) for board in boards]
    if hole_cards is None:
        hole_cards = len(holes[0]) if holes else 4
    check_seats(seats, hole_cards)
    check_deal(holes, seats, sum(started, ()))
    if holes and len(holes[0]) != hole_cards:
        raise wrong_count(f"Each hand needs {hole_cards} hole cards", holes[0])
    if len(holes) > seats:
        raise CardError(f"There are {seats} seats but {len(holes)} hands.")
    for board in started:
        if len(board) > 5:
            raise wrong_count("The board has 5 cards at most", board)
    return hole_cards, holes, started


def read_seed(seed: object) -> float | str | bytes | None:
    """What fixes a shuffle. With None, each one is different."""
    if isinstance(seed, Integral):
        return int(seed)
    if seed is None or isinstance(seed, float | str | bytes):
        return seed
    raise InputError(f"A seed must be a number or some text, not {seed!r:.40}.")


def seat_names(names: Sequence[str], seats: int) -> tuple[str, ...]:
    if not names:
        return tuple([f"Seat {seat}" for seat in range(seats)])
    if len(names) != seats:
        raise CardError(
            f"There are {seats} seats but {len(names)} names. Give one for each."
        )
    return tuple(names)


def check_players(stacks: list[Amount], names: Sequence[str]) -> tuple[str, ...]:
    """A name for each stack, none of which may be empty."""
    if names and len(names) != len(stacks):
        raise AmountError(f"There are {len(stacks)} stacks but {len(names)} names.")
    names = seat_names(names, len(stacks))
    for name, stack in zip(names, stacks):
        if not stack:
            raise AmountError(f"{name} has a stack of 0. Every seat needs chips.")
    return names


def boards_asked(
    first: CardsLike, second: CardsLike, boards: int, runs: int
) -> list[CardsLike]:
    """The cards that are given for each board."""
    if not isinstance(runs, Integral) or runs not in (1, 2, 3):
        raise CardError(f"A hand is run 1, 2 or 3 times, not {runs!r:.40}.")
    if boards not in (1, 2):
        raise CardError(f"A hand has 1 or 2 boards, not {boards!r:.40}.")
    if boards == 2:
        return [first, second]
    if second:
        raise CardError("A second_board needs boards=2.")
    return [first]

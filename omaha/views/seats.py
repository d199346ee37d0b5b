"""Seats that are known by letters: the key "a" holds Player A's cards."""

from collections.abc import Sequence

from omaha.views.fields import Choice, Field, Row, State
from omaha.views.panel import Badge

LETTERS = "ABCDEFGHIJ"

# The range lab has its own keys and names.
LAB_SEATS = {
    "hole": "You",
    "range": "Opponent",
    "c": "Third",
    "d": "Fourth",
    "e": "Fifth",
    "f": "Sixth",
}


def seat_keys(state: State) -> str:
    """One letter for each seat: it is the key of that seat's cards."""
    count = state.get("seats", "")
    if count not in map(str, range(2, len(LETTERS) + 1)):
        count = "2"
    return LETTERS.lower()[: int(count)]


def seat_count(most: int) -> Field:
    counts = [str(count) for count in range(2, most + 1)]
    return Choice("seats", "Players", options=counts)


def player(key: str) -> str:
    return f"Player {key.upper()}"


def player_names(state: State) -> list[str]:
    return [player(key) for key in seat_keys(state)]


def hands_in(state: State) -> list[str]:
    return [state[key] for key in seat_keys(state)]


def hand_rows(state: State) -> list[Row]:
    return [Row(key, player(key)) for key in seat_keys(state)]


def share_badges(shares: Sequence[float]) -> dict[str, Badge]:
    """Each seat's equity, with the largest marked."""
    return {
        key: Badge(f"{share:.1%}", wins=share == max(shares))
        for key, share in zip(LETTERS.lower(), shares)
    }


def spot(*hands: str, **others: str) -> State:
    return {"seats": str(len(hands)), **dict(zip(LETTERS.lower(), hands)), **others}

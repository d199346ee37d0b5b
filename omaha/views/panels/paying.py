"""What panels that pay a showdown share: the least chip, headline and marks."""

from collections.abc import Sequence

from omaha.pictures.results.showdown import winning_seats
from omaha.rules.chips import smallest_chip
from omaha.rules.deck import Card
from omaha.rules.errors import AmountError
from omaha.rules.made import Made
from omaha.rules.prizes import winners
from omaha.rules.settlement import Showdown
from omaha.rules.wording import listed
from omaha.views.amounts import Money, amount_in
from omaha.views.fields import State
from omaha.views.panel import Badge, View
from omaha.views.panels.marks import playing_marks
from omaha.views.seats import LETTERS

CHIP = Money("chip", "Least chip", hint="auto")


def who_gets_what(result: Showdown) -> str:
    paid = []
    for name, gets, share in zip(result.names, result.takings(), result.shares):
        if share:
            paid.append(f"{name} gets {gets}")
    return f"{listed(paid)}."


def paid_badges(result: Showdown) -> dict[str, Badge]:
    """What each seat takes, with the winners marked."""
    paid = winning_seats(result)
    badges = {}
    for seat, takings in enumerate(result.takings()):
        badges[LETTERS[seat].lower()] = Badge(takings, wins=seat in paid)
    return badges


def winning_cards(result: Showdown) -> dict[Card, str]:
    """Marks for the cards that win. The board's are those that win the main pot."""
    run = result.runs[0]
    marks: dict[Card, str] = {}
    for pot in reversed(result.pots):
        hands: list[Made | None] = []
        for half in run.highs, run.lows:
            hands += [half[seat] for seat in winners(half, pot.seats)]
        marks |= playing_marks(hands)
    return marks


def chip_refusal(state: State, keys: Sequence[str]) -> View | None:
    """A refusal, if the least chip does not go into each of these amounts."""
    for key in keys:
        try:
            smallest_chip([amount_in(state, key)], state["chip"] or None)
        except AmountError as error:
            return View(str(error), at_fault=[key, "chip"])
    return None

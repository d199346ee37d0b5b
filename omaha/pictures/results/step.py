"""One moment of a real hand: what just happened, and the table."""

from omaha.histories.steps import Step
from omaha.pictures.felt import Place, felt
from omaha.pictures.markup import Html, html


def picture(step: Step) -> Html:
    return html(t"<p>{step.text}</p>{table(step)}")


def table(step: Step) -> Html:
    places = [place(step, seat) for seat in range(len(step.stacks))]
    return felt(places, step.boards, step.pot, step.to_act)


def place(step: Step, seat: int) -> Place:
    """A seat, with the backs of the cards that are not known."""
    hole = step.record.holes[seat]
    backs = ["??"] * (step.record.hole_cards - len(hole))
    return Place(
        name=step.record.players[seat],
        stack=step.stacks[seat],
        bet=step.bets[seat],
        cards=[*hole, *backs],
        folded=seat not in step.live,
    )

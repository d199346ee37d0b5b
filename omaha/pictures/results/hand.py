"""A real hand: who won each pot, and what each player made or lost."""

from omaha.histories.hand import Hand
from omaha.pictures.markup import Html, grid, html, steps
from omaha.pictures.numbers import signed
from omaha.pictures.results import drawing
from omaha.rules.chips import money


def picture(hand: Hand) -> Html:
    title = html(t"<p><b>Hand {hand.id}</b>, {hand.game}</p>")
    if not hand.finished:
        return html(t"{title}{steps([hand.ending(), *hand.differences])}")
    notes = [*cash_out_notes(hand), *hand.differences]
    return html(t"{title}{pots(hand)}{ledger(hand)}{steps(notes) if notes else ''}")


def pots(hand: Hand) -> Html:
    """After a cash-out, a row of "gets" would show chips that nobody got."""
    if hand.cash_outs:
        return steps(hand.result.account())
    return drawing(hand.result)


def ledger(hand: Hand) -> Html:
    rows = [
        (name, money(staked), money(hand.paid[name]), signed(hand.net[name]))
        for name, staked in hand.staked.items()
        if staked or hand.paid[name]
    ]
    return grid(["Player", "Put in", "Paid", "Result"], rows)


def cash_out_notes(hand: Hand) -> list[str]:
    return [
        f"{name} cashed out, and was paid {money(paid)} whatever the cards did."
        for name, paid in hand.cash_outs.items()
    ]

"""The deck, as 52 buttons."""

from collections.abc import Collection, Mapping
from functools import cache

from omaha.pictures.cards import face, rank_sign
from omaha.pictures.markup import Html, attributes, html
from omaha.rules.deck import DECK, RANKS, Card
from omaha.views.controls import pressed

DECK_ORDER = sorted(DECK, key=lambda card: (-card.rank, "shdc".index(card.suit)))


def deck(
    purpose: str,
    taken: Collection[Card],
    marks: Mapping[Card, tuple[str, str]],
    keys: object = "",
) -> Html:
    """All 52 cards as buttons. `marks` gives a card a mark and its meaning.

    Under a thumb only four show at once, and a key for each rank brings up its suits.
    Any other `keys` fill the corners of that keypad.
    """
    first = next((card for card in DECK_ORDER if card not in taken), None)
    buttons = []
    for card in DECK_ORDER:
        mark, meaning = marks.get(card, ("", ""))
        buttons.append(_card_key(card, card in taken, card == first, mark, meaning))
    return html(
        t'<div class="o-deck" role="group" '
        t'aria-label="Deck. Use the arrow keys. {purpose}">{_rank_keys()}'
        t'<div class="o-cards">{buttons}</div>{keys}</div>'
    )


@cache
def _card_key(card: Card, taken: bool, first: bool, mark: str, meaning: str) -> Html:
    extras = attributes(disabled=taken, tabindex="0" if first else "-1", data_mark=mark)
    said = html(t'<span class="o-unseen">{meaning}</span>') if meaning else ""
    return html(
        t'<button type="button" data-card="{card}"{extras}>{face(card)}{said}</button>'
    )


@cache
def _rank_keys() -> list[Html]:
    return [
        html(
            t'<button type="button" data-rank="{rank}" tabindex="-1"'
            t"{pressed(rank == 'A')}>{rank_sign(rank)}</button>"
        )
        for rank in reversed(RANKS)
    ]

"""The first seat's equity after each next card: the deck as a grid of numbers."""

from omaha.odds.lab.next_cards import NextCards
from omaha.pictures.cards import SUIT_SYMBOLS, rank_sign, symbols
from omaha.pictures.markup import Html, html, note
from omaha.rules.deck import DECK, RANKS, Card

FULL_COLOUR = 0.4  # a change of so much of the pot, or more


def out_of_100(share: float) -> int:
    """Rounded, but to 0 or 100 only where the hand is decided."""
    if 1e-9 < share < 1 - 1e-9:
        return min(max(round(100 * share), 1), 99)
    return round(100 * share)


def cell(share: float | None, now: float) -> Html:
    if share is None:
        return Html("<td>·</td>")
    way = "up" if share > now else "down"
    depth = min(abs(share - now) / FULL_COLOUR, 1)
    return html(
        t'<td data-way="{way}" style="--o-depth:{0.6 * depth:.0%}">'
        t"{out_of_100(share)}</td>"
    )


def in_words(shares: dict[Card, float], now: float) -> str:
    best = max(reversed(shares), key=lambda card: shares[card])
    worst = min(reversed(shares), key=lambda card: shares[card])
    if shares[best] - shares[worst] < 1e-9:
        return "No card changes it."
    helping = sum(share > now for share in shares.values())
    return (
        f"It rises with {helping} of the {len(shares)} cards. "
        f"{symbols([best])} is best, at {out_of_100(shares[best])}%, "
        f"and {symbols([worst])} is worst, at {out_of_100(shares[worst])}%."
    )


def picture(after: NextCards, whose: str = "The first seat's") -> Html:
    shares = {card: after.shares[card][0] for card in sorted(after.shares)}
    now = sum(chance * shares[card] for card, chance in after.chances.items())
    ranks = [html(t'<th scope="col">{rank_sign(rank)}</th>') for rank in RANKS[::-1]]
    rows = []
    for suit in "shdc":
        cells = [
            cell(shares.get(card), now) for card in DECK[::-1] if card.suit == suit
        ]
        rows.append(html(t'<tr><th scope="row">{SUIT_SYMBOLS[suit]}</th>{cells}</tr>'))
    method = "Exact."
    if not after.exact:
        method = f"Sampled, to within about {max(200 * after.error, 0.1):.1f} points."
    return html(
        t"<p>{whose} equity in percent, after each card. {in_words(shares, now)}</p>"
        t'<table class="o-next"><thead><tr><td></td>{ranks}</tr></thead>'
        t"<tbody>{rows}</tbody></table>{note(method)}"
    )

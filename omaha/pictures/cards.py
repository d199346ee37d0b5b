"""Pictures of cards. A card here is anything whose `str` is a name such as "Ah"."""

from collections.abc import Collection, Iterable
from functools import cache

from omaha.pictures.markup import Html, html
from omaha.rules.made import Made

SUIT_SYMBOLS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
SUIT_WORDS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
FACE_WORDS = {"T": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
MARK_WORDS = {
    "high": ", plays",
    "low": ", plays for low",
    "both": ", plays for high and low",
    "decides": ", decides",
}

BACK = Html('<span class="o-card o-back" role="img" aria-label="unseen card"></span>')
EMPTY = Html('<span class="o-card o-empty" role="img" aria-label="add a card"></span>')


def rank_sign(rank: str) -> str:
    """A rank as it is printed on a card, where a ten is "10"."""
    return "10" if rank == "T" else rank


def spoken(card: object) -> str:
    rank, suit = list(str(card))
    return f"{FACE_WORDS.get(rank, rank)} of {SUIT_WORDS[suit]}"


def symbols(cards: Iterable[object]) -> str:
    """Cards for use in a sentence: "A♥ 10♦"."""
    names = map(str, cards)
    return " ".join(rank_sign(name[0]) + SUIT_SYMBOLS[name[1]] for name in names)


def face(card: object, mark: str = "") -> Html:
    """One card, or its back for "??". The mark is "idle", or one of `MARK_WORDS`."""
    return _face(str(card), mark)


@cache
def _face(name: str, mark: str) -> Html:
    if name == "??":
        return BACK
    rank, suit = list(name)
    label = spoken(name) + MARK_WORDS.get(mark, "")
    classes = f"o-card o-{suit}"
    if mark:
        classes += f" o-{mark}"
    return html(
        t'<span class="{classes}" role="img" aria-label="{label}">'
        t"{rank_sign(rank)}<i>{SUIT_SYMBOLS[suit]}</i></span>"
    )


def spread(
    cards: Iterable[object], marked: Collection[object] = (), mark: str = "high"
) -> Html:
    """Cards side by side. If some are marked they stand out, and the others fade."""
    others = "idle" if marked else ""
    faces = [face(card, mark if card in marked else others) for card in cards]
    return html(t'<span class="o-spread">{faces}</span>')


def small(
    cards: Iterable[object], marked: Collection[object] = (), mark: str = "high"
) -> Html:
    return html(t'<span class="o-small">{spread(cards, marked, mark)}</span>')


def labelled(*groups: tuple[object, Html]) -> Html:
    """Spreads in a row that wraps, each under its label."""
    items = [
        html(t'<div><span class="o-label">{label}</span>{picture}</div>')
        for label, picture in groups
    ]
    return html(t'<div class="o-groups">{items}</div>')


def made_hand(made: Made, title: str) -> Html:
    """A hand and a board, with the cards that play marked."""
    playing = made.hole + made.board
    hole = spread(made.held, playing, made.half)
    board = spread(made.shared, playing, made.half)
    groups = labelled(("Hole", hole), ("Board", board))
    return html(
        t'<div class="o-made"><p>{tag(made.half)} <b>{title}</b></p>{groups}</div>'
    )


def tag(half: str) -> Html:
    return html(t'<span class="o-tag o-{half}">{half.capitalize()}</span>')


def five_that_play(made: Made, named: bool = True) -> Html:
    """The two hole cards and the three board cards of a high or a low."""
    name = html(t"<b>{made.name}</b>") if named else ""
    return html(
        t'<div class="o-plays">{tag(made.half)}{small(made.hole)}<span>with</span>'
        t"{small(made.board)}{name}</div>"
    )

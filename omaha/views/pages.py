"""Cards and results, laid out for a chapter's page."""

from omaha.pictures.cards import labelled, spread
from omaha.pictures.markup import Html
from omaha.pictures.results import drawing
from omaha.rules.deck import CardsLike
from omaha.rules.reading import cards


def laid_out(**groups: CardsLike) -> Html:
    """Cards on the table, each group under its name."""
    spreads = []
    for name, held in groups.items():
        spreads.append((name.replace("_", " "), spread(cards(held))))
    return labelled(*spreads)


def side_by_side(first: object, second: object) -> Html:
    """Two players' results."""
    return labelled(("Player A", drawing(first)), ("Player B", drawing(second)))

"""A Sphinx extension for the book's look: its chapter openings and suits."""

import re
from collections.abc import Callable
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

SUITS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}

CARD = re.compile("((?:10|[2-9TJQKA])[♠♥♦♣])")
BETWEEN_CARDS = re.compile(f"(?<=[♠♥♦♣]) (?={CARD.pattern})")
CHAPTER_FILE = re.compile(r"(\d+)-")
NUMBERED_LINK = re.compile(r"(<a [^>]*>)(\d+\.) ")
TITLE = re.compile("<h1>.*?</h1>", re.DOTALL)
TITLE_AND_HERO = re.compile(r'(<h1>.*?</h1>)\s*(<div class="hero">)', re.DOTALL)

type Context = dict[str, Any]


def colour_cards(_app: Sphinx, tree: nodes.document, _page: str) -> None:
    """In the prose, a card takes the colour of its suit, and a hand stays together."""
    for text in list(tree.findall(nodes.Text)):
        is_prose = isinstance(text.parent, nodes.paragraph | nodes.strong)
        if is_prose and CARD.search(text):
            joined = BETWEEN_CARDS.sub("\N{NO-BREAK SPACE}", text)
            pieces = [piece_of_prose(piece) for piece in CARD.split(joined) if piece]
            text.parent.replace(text, pieces)


def piece_of_prose(text: str) -> nodes.Node:
    if CARD.fullmatch(text):
        return nodes.inline(text, text, classes=[f"suit-{SUITS[text[-1]]}"])
    return nodes.Text(text)


def part_of(app: Sphinx, page: str) -> tuple[int, str]:
    """The place and name of the part of the book that holds a page."""
    parts = app.config.external_site_map.root.subtrees
    for place, part in enumerate(parts):
        if page in part.files():
            return place, part.caption or ""
    return 0, ""


def opening(title: str, number: int, part: int, part_name: str) -> str:
    """A chapter's title, beside a playing card. Each part of the book has a suit."""
    suit = list(SUITS)[part % len(SUITS)]
    label = f"Chapter {number}"
    if part_name:
        label += f" · {escape(part_name)}"
    return (
        f'<header class="opening"><span class="opening-card {SUITS[suit]}" '
        f'aria-hidden="true">{number}<i>{suit}</i></span>'
        f'<p class="opening-label">{label}</p>{title}</header>'
    )


def with_hanging_numbers(contents: Callable[..., object]) -> Callable[..., str]:
    """The theme's sidebar, with each chapter's number in a column of its own."""

    def numbered(*arguments: object, **options: object) -> str:
        markup = str(contents(*arguments, **options))
        return NUMBERED_LINK.sub(r'\1<span class="chapter-number">\2</span> ', markup)

    return numbered


def dress_page(
    app: Sphinx, page: str, _template: str, context: Context, _tree: object
) -> None:
    sidebar = context["generate_toctree_html"]
    context["generate_toctree_html"] = with_hanging_numbers(sidebar)
    if "body" not in context:
        return
    name = page.rpartition("/")[2]
    body = context["body"].replace("<section ", f'<section data-page="{name}" ', 1)
    body = TITLE_AND_HERO.sub(r"\2\1", body)
    chapter = CHAPTER_FILE.match(name)
    title = TITLE.search(body)
    if chapter and title:
        header = opening(title[0], int(chapter[1]), *part_of(app, page))
        body = body.replace(title[0], header, 1)
    context["body"] = body


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", colour_cards)
    app.connect("html-page-context", dress_page, priority=800)
    return {"parallel_read_safe": True}

"""The ways to answer a question: cards to tap, keys to press, or a box to type in."""

from omaha.pictures.cards import face, spread
from omaha.pictures.markup import Html, attributes, html
from omaha.rules.deck import Cards
from omaha.views.controls import button, pressed
from omaha.views.deck import deck
from omaha.views.drills.questions import Question, card_rows


def card_buttons(held: Cards, picked: Cards, done: bool) -> Html:
    keys = []
    for card in held:
        extras = [pressed(card in picked), attributes(disabled=done)]
        shown = face(card, "high" if card in picked else "")
        keys.append(
            html(t'<button type="button" data-card="{card}"{extras}>{shown}</button>')
        )
    return html(t'<span class="o-drill-taps">{keys}</span>')


def cards_shown(asked: Question, picked: Cards, done: bool) -> object:
    """The question's picture, or its cards to tap."""
    if asked.table is None:
        return asked.picture
    hands, board = asked.table
    if hands:
        hole = card_buttons(hands[0], picked, done)
        shared = card_buttons(board, picked, done)
        return card_rows([("Hole", hole), ("Board", shared)])
    marks = dict.fromkeys(picked, ("wins", "picked"))
    unseen = ["??"] * (asked.taps - len(picked))
    rows = card_rows([("Board", spread(board)), ("Yours", spread([*picked, *unseen]))])
    return [rows, "" if done else deck("", board, marks)]


def controls(asked: Question, picked: Cards, given: str) -> Html:
    """The ways to answer. Once there is an answer they show it, and do nothing."""
    keys = [
        button(option, "answer", option, chosen=option == given, off=bool(given))
        for option in asked.options
    ]
    if asked.typed:
        off = attributes(disabled=bool(given))
        return html(
            t'<form class="o-drill-keys" data-do="answer"><input name="entry" '
            t'value="{given}" aria-label="{asked.typed}" placeholder="{asked.typed}" '
            t'inputmode="decimal" autocomplete="off" required{off}>'
            t'<button class="o-main"{off}>Check</button>{keys}</form>'
        )
    if asked.taps:
        label = f"Check ({len(picked)} of {asked.taps} picked)"
        ready = len(picked) == asked.taps and not given
        keys = [button(label, "answer", main=True, off=not ready)]
    return html(t'<div class="o-drill-keys">{keys}</div>')

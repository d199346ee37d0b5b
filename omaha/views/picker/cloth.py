"""The cards on the table, and the sheet that holds the deck."""

from collections.abc import Sequence

from omaha.pictures.cards import BACK, EMPTY, face
from omaha.pictures.felt import BUTTON
from omaha.pictures.markup import Html, attributes, html
from omaha.rules.hand_names import spaced
from omaha.views.controls import button, menu, text_box
from omaha.views.deck import deck
from omaha.views.fields import HAND_SIZES, TYPED, Row, Seat, State
from omaha.views.panel import View
from omaha.views.picker import slots

BACKSPACE = Html('<span role="img" aria-label="Remove">⌫</span>')


def cloth(rows: Sequence[Row], state: State, view: View) -> Html:
    """Every row of cards, with the answer marked on them."""
    drawn = [_row(row, rows, state, view) for row in rows]
    return html(t'<div class="o-cloth">{drawn}</div>')


def _row(row: Row, rows: Sequence[Row], state: State, view: View) -> Html:
    active = slots.active(rows, state)
    badge = view.badges.get(row.key)
    extras = attributes(
        data_board=row.is_board,
        data_wins=bool(badge and badge.wins),
        data_afresh=active.afresh and active.row == row,
        data_fault=row.fault(state),
    )
    beside = [field.draw(state) for field in row.beside]
    if isinstance(row, Seat):
        beside.insert(0, _typing_box(row, f"{row.label}: cards or a range", state))
    return html(
        t'<div class="o-row" role="group" aria-label="{row.label}"{extras}>'
        t'<p class="o-name"><span>{row.label}</span>{BUTTON if row.button else ""}'
        t"<b>{badge.text if badge else ''}</b></p>"
        t'<span class="o-slots">{_slots(row, rows, state, view)}</span>'
        t'<div class="o-beside">{beside}</div></div>'
    )


def _slots(row: Row, rows: Sequence[Row], state: State, view: View) -> list[Html]:
    """A button for each card, for each that is missing, and for one more."""
    faces = [face(card, view.card_marks.get(card, "")) for card in row.held(state)]
    size = slots.full_size(row, rows, state)
    if isinstance(row, Seat) and state[row.key]:
        faces += [BACK] * (size - len(faces))
    elif row.least or row.is_board or (faces and row.is_hand):
        faces += [EMPTY] * (size - len(faces))
    spare = len(faces)
    if spare < row.most:
        faces.append(EMPTY)
    active = slots.active(rows, state)
    buttons = []
    for place, shown in enumerate(faces):
        slot = f"{row.key} {place}"
        chosen = row == active.row and place == active.place
        buttons.append(
            button(shown, "slot", slot, chosen=chosen, data_spare=place == spare)
        )
    return buttons


def _typing_box(row: Row, label: str, state: State) -> Html:
    text = row.shown(state)
    if TYPED + row.key not in state and row.held(state):
        text = spaced(row.held(state))
    hint = row.hint if isinstance(row, Seat) else "Ah Kd 10c 9c"
    return text_box(row.key, label, text, hint, fault=row.fault(state))


def sheet(rows: Sequence[Row], state: State, view: View, echo: str) -> Html:
    """The deck and its keys, under an `echo` of the answer that stays in sight."""
    row = slots.active(rows, state).row
    keys = [
        button(BACKSPACE, "remove"),
        button("Undo", "_undo", off="_undo" not in state),
        button("Clear", "clear"),
    ]
    if any(each.is_hand for each in rows):
        size = slots.hand_size(rows, state)
        keys.append(menu("_size", "Cards", HAND_SIZES, str(size)))
    taken = slots.own_cards(rows, state)
    lying = dict.fromkeys(slots.on_table(rows, state), ("lying", ""))
    marks = lying | dict(view.deck_marks)
    tall = len(rows) > 3 or any(each.beside or isinstance(each, Seat) for each in rows)
    return html(
        t'<div class="o-track"{attributes(data_tall=tall)}><div class="o-sheet">'
        t'<p class="o-echo" aria-hidden="true"><b class="o-echoed">{echo}</b>'
        t'<span class="o-target">Next card: <b>{row.label}</b>'
        t"<em>. Tap its rank, then its suit.</em></span></p>"
        t"{deck(f'The card goes to: {row.label}', taken, marks, keys)}</div></div>"
    )


def typing_box(rows: Sequence[Row], state: State) -> Html:
    """A box for the cards of one row, unless that has a box of its own."""
    row = slots.typing_row(rows, state)
    if isinstance(row, Seat):
        return Html('<div class="o-typing"></div>')
    box = _typing_box(row, f"Or type: {row.label}", state)
    return html(t'<div class="o-typing">{box}</div>')

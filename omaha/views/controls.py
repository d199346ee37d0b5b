"""Buttons, boxes and menus, as HTML that picker.js understands."""

from collections.abc import Iterable, Mapping
from functools import cache

from omaha.pictures.markup import Html, attributes, html


@cache
def pressed(on: bool) -> Html:
    return attributes(aria_pressed="true" if on else "false")


def button(
    label: object,
    do: str,
    value: object = "",
    *,
    main: bool = False,
    off: bool = False,
    chosen: bool | None = None,
    **others: str | bool,
) -> Html:
    """A button that sends the event `do`. The value "random" becomes a new number.

    One that can stay pressed says whether it is `chosen`. The `others` are attributes.
    """
    extras = [attributes(class_="o-main" if main else "", disabled=off, **others)]
    if chosen is not None:
        extras.insert(0, pressed(chosen))
    return html(
        t'<button type="button" data-do="{do}" value="{value}"{extras}>{label}</button>'
    )


def in_a_row(*buttons: Html) -> Html:
    return html(t'<div class="o-actions">{list(buttons)}</div>')


def _marked(fault: str) -> Html:
    return attributes(aria_invalid="true" if fault else "", aria_description=fault)


def text_box(
    key: str,
    label: str,
    value: str,
    hint: str = "",
    keypad: str = "text",
    fault: str = "",
) -> Html:
    return html(
        t'<label class="o-field o-{keypad}"><span class="o-label">{label}</span>'
        t'<input name="{key}" value="{value}" placeholder="{hint}" '
        t'inputmode="{keypad}" autocomplete="off" autocapitalize="off" '
        t'autocorrect="off" spellcheck="false"{_marked(fault)}></label>'
    )


def menu(
    key: str,
    label: str,
    options: Iterable[str],
    chosen: str,
    fault: str = "",
    words: Mapping[str, str] | None = None,
) -> Html:
    """A menu of options. Each is shown as it is, unless it has other `words`."""
    items = []
    for value in options:
        selected = attributes(selected=value == chosen)
        shown = words.get(value, value) if words else value
        items.append(html(t'<option value="{value}"{selected}>{shown}</option>'))
    return html(
        t'<label class="o-field o-menu"><span class="o-label">{label}</span>'
        t'<select name="{key}" autocomplete="off"{_marked(fault)}>{items}</select>'
        t"</label>"
    )

"""The whole picker as HTML: the examples, the fields, the answer and the deck."""

from collections.abc import Mapping, Sequence

from omaha.pictures.markup import Html, attributes, html
from omaha.rules.errors import InputError
from omaha.views import links
from omaha.views.amounts import UnclearAmount
from omaha.views.controls import button, menu
from omaha.views.fields import FAULT, Field, Row, State
from omaha.views.panel import Panel, View
from omaha.views.picker import cloth, entering, slots

NO_EXAMPLE = "Choose an example"

type Faults = Mapping[str, InputError]


def needs(panel: Panel, state: State, faults: Faults) -> str:
    """What stands between this state and an answer, if anything does."""
    fields = panel.all_fields(state)
    labels = [f"“{field.label}”" for field in fields if field.key in faults]
    if labels:
        return f"No answer yet: check {' and '.join(labels)}."
    return slots.needs(panel.rows(state), state)


def answer(panel: Panel, state: State, faults: Faults) -> View:
    """The answer to what is on the screen, or what is still needed for one."""
    if needed := needs(panel, state, faults):
        return View(needed)
    try:
        return panel.show(state)
    except InputError as error:
        return View(str(error))


def draw(name: str, panel: Panel, state: State, notices: Sequence[str] = ()) -> Html:
    faults = entering.faults(panel, state)
    view = answer(panel, state, faults)
    state = state | {FAULT + key: str(error) for key, error in faults.items()}
    state |= {FAULT + key: view.headline for key in view.at_fault}
    rows = panel.rows(state)
    messages = list(dict.fromkeys([*notices, *map(str, faults.values())]))
    top = Html()
    foot = Html()
    deck = Html()
    if panel.kind == "picker":
        top = _toolbar(panel, state, faults)
        foot = _footer(name, state, faults)
    if rows:
        sheet = cloth.sheet(rows, state, view, " ".join(messages) or view.headline)
        deck = html(t"{sheet}{cloth.typing_box(rows, state)}")
    extras = attributes(
        data_cards=bool(rows), data_then=view.then, data_remember=panel.remember
    )
    return html(
        t'<div class="omaha omaha-{panel.kind}" role="group" '
        t'aria-label="{panel.title}"{extras}>{top}<div class="o-body">'
        t"{_inputs(panel, state, view, faults)}"
        t"{_outputs(view, messages, faults)}{deck}</div>{foot}</div>"
    )


def _inputs(panel: Panel, state: State, view: View, faults: Faults) -> Html:
    others = [field for field in panel.fields(state) if not isinstance(field, Row)]
    if panel.fold:
        fields = _with_fold(panel, others, state, faults)
    else:
        fields = _boxes(others, state)
    rows = panel.rows(state)
    table = cloth.cloth(rows, state, view) if rows else ""
    return html(t'<div class="o-inputs">{fields}{table}</div>')


def _boxes(fields: Sequence[Field], state: State) -> Html:
    drawn = [field.draw(state) for field in fields]
    return html(t'<div class="o-fields">{drawn}</div>')


def _with_fold(
    panel: Panel, fields: Sequence[Field], state: State, faults: Faults
) -> Html:
    in_sight = [field for field in fields if field.key in panel.in_sight]
    folded = [field for field in fields if field.key not in panel.in_sight]
    is_open = any(field.key in faults for field in folded)
    above = Html()
    if in_sight:
        above = _boxes(in_sight, state)
        # The boxes in sight would seem to be the whole question.
        is_open = is_open or any(state[field.key] for field in folded)
    return html(
        t'{above}<details class="o-setup"{attributes(open=is_open)}>'
        t"<summary>{panel.fold}</summary>{_boxes(folded, state)}</details>"
    )


def _outputs(view: View, messages: Sequence[str], faults: Faults) -> Html:
    """A screen reader announces the headline alone, since a picture can be long."""
    return html(
        t'<div class="o-outputs"><div>{view.above}</div>'
        t'<p class="o-notice" role="alert">{" ".join(messages)}</p>'
        t'<div class="o-readings">{_readings(faults)}</div>'
        t'<div aria-live="off" role="status"><p aria-live="polite" aria-atomic="true" '
        t'class="o-headline">{view.headline}</p>{view.picture}'
        t'</div><div class="o-below">{view.below}</div></div>'
    )


def _readings(faults: Faults) -> list[Html]:
    """A button for each thing that an unclear amount may mean."""
    buttons = []
    for key, error in faults.items():
        if isinstance(error, UnclearAmount):
            buttons += [
                html(
                    t'<button type="button" name="{error.box or key}" '
                    t'value="{reading}">I mean {reading}</button>'
                )
                for reading in error.readings
            ]
    return buttons


def _toolbar(panel: Panel, state: State, faults: Faults) -> Html:
    tools = []
    if len(panel.presets) > 1:
        chosen = "" if faults else _example_shown(panel, state)
        options = list(panel.presets)
        if not chosen:
            options.insert(0, "")
        # A closed menu cuts a long name short, so the name is also drawn, and wraps.
        caption = html(t'<span aria-hidden="true">{chosen or NO_EXAMPLE}</span>')
        examples = menu("_preset", "Examples", options, chosen, words={"": NO_EXAMPLE})
        tools.append(html(t'<div class="o-examples">{examples}{caption}</div>'))
    if panel.rows(state) or panel.deal:
        tools.append(button("Deal", "deal", "random"))
    return html(t'<div class="o-toolbar">{tools}</div>')


def _example_shown(panel: Panel, state: State) -> str:
    for label, preset in panel.presets.items():
        if _shows(panel, state, preset):
            return label
    return ""


def _shows(panel: Panel, state: State, preset: State) -> bool:
    for field in panel.all_fields(state):
        value = preset.get(field.key, field.default)
        if field.key in panel.keeps or value == state[field.key]:
            continue
        try:
            if field.clean(value) != state[field.key]:
                return False
        except InputError:
            return False
    return True


def _footer(name: str, state: State, faults: Faults) -> Html:
    refusal = ""
    if "_file" in state:
        refusal = "This spot cannot be linked: your file stays on your device."
    elif faults:
        refusal = "This spot cannot be linked until the marked box is put right."
    link = "" if refusal else links.write(name, state)
    copy = button("Copy link", "copy", link, data_refusal=refusal)
    return html(t'<div class="o-footer">{button("Reset", "reset")}{copy}</div>')

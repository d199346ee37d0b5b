"""The one widget. It runs a panel in the kernel, and leaves a finished picture."""

import json
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from omaha.pictures.markup import (
    Html,
    all_styles,
    attributes,
    html,
    style_files,
    style_tag,
)
from omaha.rules.errors import InputError
from omaha.views.fields import TYPED, State
from omaha.views.panel import Panel
from omaha.views.panels import find
from omaha.views.picker import entering, frame
from omaha.views.picker.entering import AWAY
from omaha.views.picker.events import Event, respond

PICKER_STYLE = Path(__file__).with_name("picker.css")
MECHANISM = ("_slot", "_own", "_size", "_undo", "_then", "_typing", TYPED, AWAY)


class Picker(anywidget.AnyWidget):
    """A picker, as an ipywidget.

    Give the name of one of the book's panels, or a `Panel` of your own. It opens on the
    `preset` of that name, or on its first, with any other `values` laid over it.

    Its `state` is a dict of texts, which you can read, set, link and observe. While a
    hand is half picked or a box is refused, `needs` says so. Otherwise that is empty.

    >>> Picker("high", board="9h 10h 2h").state["board"]
    '9hTh2h'
    >>> Picker("high", hole="Ah Kd").needs
    'Hole: pick 2 more cards.'
    """

    _esm = Path(__file__).with_name("picker.js").read_text(encoding="utf-8")
    _css = all_styles() + PICKER_STYLE.read_text(encoding="utf-8")

    state = traitlets.Dict()
    needs = traitlets.Unicode()
    _request = traitlets.Dict().tag(sync=True)
    _answer = traitlets.Dict().tag(sync=True)
    _place = traitlets.Unicode().tag(sync=True)  # see `_settle_in`

    def __init__(
        self, panel: str | Panel, preset: str | None = None, **values: object
    ) -> None:
        self._whole: State = {}  # the state, and what the mechanism adds to it
        self._name = panel if isinstance(panel, str) else ""
        self._panel = find(panel) if isinstance(panel, str) else panel
        self._start = _first_state(self._panel, preset, values)
        self._whole = self._start
        self._parts: list[str] = []
        self._display: Any = None
        super().__init__(state=_plain(self._start))
        while then := frame.answer(self._panel, self._whole, {}).then:
            self._whole = self._whole | {"_then": then}
        self._respond(None, [])

    @traitlets.validate("state")
    def _checked(self, proposal: Any) -> State:
        return self._panel.clean(_texts(proposal["value"]))

    @traitlets.observe("state")
    def _state_set(self, _: object) -> None:
        if self.state != _plain(self._whole):
            self._whole = self.state
            self._respond(None, [])

    @traitlets.observe("_request")
    def _tapped(self, _: object) -> None:
        """A request is events in JSON. A long one, such as a file, comes in parts."""
        self._parts.append(self._request["part"])
        if self._request["more"]:
            self._answer = self._answer | {"id": self._request["id"]}
            return
        events = json.loads("".join(self._parts))
        self._parts.clear()
        self._respond(self._request["id"], events)

    def _respond(self, request: str | None, events: list[Event]) -> None:
        answer = {"html": self._answer.get("html", ""), "id": request, "failed": True}
        try:
            self._whole, picture = respond(
                self._name, self._panel, self._start, self._whole, events
            )
            answer = {"html": picture, "id": request}
        finally:  # even after an interrupt, the page must hear back
            self._answer = answer
        faults = entering.faults(self._panel, self._whole)
        with self.hold_trait_notifications():
            self.needs = frame.needs(self._panel, self._whole, faults)
            self.state = _plain(self._whole)

    def close(self) -> None:
        if "_file" in self._whole:
            self._panel.close(self._whole.pop("_file"))
        super().close()

    def __repr__(self) -> str:
        return f"Picker({self._name or self._panel.title!r})"

    def _repr_html_(self) -> str:
        """The picker as it stands, for a page or a notebook that has no kernel."""
        picture = Html(self._answer["html"])
        styles = [style_tag(path) for path in [*style_files(picture), PICKER_STYLE]]
        return html(
            t'{styles}<div class="omaha-host" data-panel="{self._name}" '
            t'data-state="{json.dumps(self._whole)}"{attributes(id=self._place)}>'
            t'{picture}<p class="o-runtime" aria-live="polite"></p></div>'
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | self._picture(), metadata

    def _picture(self) -> dict[str, str]:
        return {"text/html": self._repr_html_(), "text/plain": repr(self)}

    def _ipython_display_(self) -> None:
        from IPython.display import display  # the site runs this class without IPython

        data, metadata = self._repr_mimebundle_()
        show: Any = display
        self._display = show(data, metadata=metadata, raw=True, display_id=True)

    @traitlets.observe("_place")
    def _settle_in(self, _: object) -> None:
        """Swap the widget's output for its picture, which picker.js then keeps live.

        JupyterLab saves a widget as a reference to a kernel, and shows an error when
        the notebook is opened without that kernel. A picture it saves whole.
        """
        if self._display:
            self._display.update(self._picture(), raw=True)


def _texts(values: dict[str, Any]) -> State:
    return {key: str(value) for key, value in values.items()}


def _plain(state: State) -> State:
    return {key: text for key, text in state.items() if not key.startswith(MECHANISM)}


def _first_state(panel: Panel, preset: str | None, values: dict[str, Any]) -> State:
    if preset is None:
        preset = next(iter(panel.presets))
    if preset not in panel.presets:
        known = "; ".join(panel.presets)
        raise InputError(f"There is no preset {preset!r}. Choose from: {known}.")
    state = panel.clean(panel.presets[preset] | _texts(values))
    if unknown := values.keys() - state.keys():
        known = ", ".join(state)
        raise InputError(f"This picker has no {min(unknown)!r}. It has: {known}.")
    return state

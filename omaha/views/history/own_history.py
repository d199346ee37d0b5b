"""A reader's own history, for any panel. It stays in memory; the state has its key."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from secrets import token_hex
from typing import Any

from omaha.histories import files
from omaha.histories.history import History, hands_counted
from omaha.histories.reading import Reading
from omaha.histories.session import regulars
from omaha.pictures.markup import note, progress
from omaha.rules.errors import InputError
from omaha.views.background import SLICE_SECONDS
from omaha.views.controls import button, in_a_row
from omaha.views.fields import State
from omaha.views.history.uploads import upload_box, uploaded
from omaha.views.panel import View, asked_again

PATIENCE = 15  # slices of work, for a new file to show that it holds hands
LISTED = 100  # players in a menu, and notes of each kind
CONTROL = upload_box(
    "Open your own history",
    "PokerStars, GGPoker or PHH: files, a folder or a zip. It stays on this device.",
)


class OpenFile:
    """A history and all that is worked out from it, which are dropped together."""

    def __init__(self, given: Iterable[files.File]) -> None:
        self.reading = Reading(given)
        self.is_read = False
        self.fault = ""
        self._worked_out: dict[Hashable, Any] = {}

    def read_on(self) -> None:
        try:
            self.is_read = self.reading.advance(SLICE_SECONDS)
            if self.is_read and not self.history.hands:
                reasons = " ".join(self.history.notes(most=3))
                self.fault = f"No hand could be read. {reasons}"
        except InputError as error:
            self.fault = str(error)

    def once[Result](self, work: Callable[..., Result], *details: Hashable) -> Result:
        """The result of `work(hands, *details)`, kept while the file is open."""
        key = work, details
        if key not in self._worked_out:
            self._worked_out[key] = work(self.history.hands, *details)
        result: Result = self._worked_out[key]
        return result

    def chosen_player(self, state: State) -> str:
        return state["player"] if state["player"] in self.players else self.players[0]

    @cached_property
    def history(self) -> History:
        return self.reading.history()

    @cached_property
    def players(self) -> list[str]:
        return regulars(self.history.hands)[:LISTED]

    @cached_property
    def notes(self) -> list[str]:
        return self.history.notes(most=LISTED)

    @cached_property
    def left_out(self) -> str:
        """What no total includes."""
        history = self.history
        parts = []
        if history.skipped:
            parts.append(f"{hands_counted(len(history.skipped))} skipped")
        if unfinished := [hand for hand in history.hands if not hand.finished]:
            parts.append(f"{hands_counted(len(unfinished))} unfinished")
        return f"Not counted: {' and '.join(parts)}." if parts else ""


_open: dict[str, OpenFile] = {}


def upload(state: State, value: str) -> State:
    """Start to read. A fault that shows at once leaves the open file as it is."""
    file = OpenFile([as_file(name, data) for name, data in uploaded(value)])
    for _ in range(PATIENCE):
        file.read_on()
        if file.is_read or file.fault or file.reading.hands:
            break
    if file.fault:
        raise InputError(file.fault)
    key = token_hex(8)
    _open[key] = file
    return state | {"_file": key}


def as_file(name: str, data: bytes) -> files.File:
    if name:
        return files.in_memory(name, data)
    return files.pasted(data.decode(errors="replace"))


def close(key: str) -> None:
    _open.pop(key, None)


def opened(state: State) -> OpenFile | None:
    file = _open.get(state.get("_file", ""))
    return file if file and file.is_read and not file.fault else None


def waiting(state: State) -> View | None:
    """Read some more. The result is what to show, unless the file is ready."""
    file = _open.get(state.get("_file", ""))
    if file and asked_again(state) and not file.is_read and not file.fault:
        file.read_on()
    if not file or opened(state):
        return None
    if file.fault:
        return View(file.fault, above=CONTROL)
    reading = file.reading
    cancel = in_a_row(button("Cancel", "cancel"))
    return View(
        "Reading your history.",
        below=[
            progress(reading.done, reading.total),
            note(f"{hands_counted(len(reading.hands))} so far."),
            cancel,
        ],
        then="more",
    )

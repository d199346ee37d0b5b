"""The inputs of a picker. Each owns one key of the state, and checks its value."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from omaha.pictures.markup import Html, attributes, html
from omaha.rules.checks import wrong_count
from omaha.rules.deck import Card, Cards
from omaha.rules.errors import InputError
from omaha.rules.reading import cards, read
from omaha.views.controls import menu, pressed, text_box

MAX_TEXT = 10_000
HAND_SIZES = ("4", "5", "6")
RANGE_SIGNS = frozenset(",:!()[]+-$%*")

# Every value is text, so a state is also a link. Keys that start with "_" stay out.
type State = dict[str, str]

TYPED = "_typed:"  # before a field's key: what its box holds, accepted or not
FAULT = "_fault:"  # before a field's key, while it is drawn: why that was refused


def accept(_: object) -> None:
    """The check that refuses nothing."""


@dataclass(frozen=True)
class Field:
    """A value with no control of its own.

    `check` refuses a bad one, and a change empties the keys in `clears`.
    """

    key: str
    label: str = ""
    _: KW_ONLY
    default: str = ""
    check: Callable[[str], object] = accept
    clears: tuple[str, ...] = ()

    def clean(self, value: str) -> str:
        """The value as the state keeps it."""
        self.check(self.trimmed(value))
        return value.strip()

    def trimmed(self, value: str) -> str:
        if len(value) > MAX_TEXT:
            name = self.label or self.key
            raise InputError(f"{name} can hold {MAX_TEXT:,} characters at most.")
        return value.strip()

    def read(self, typed: str) -> str:
        """The value that a reader means by this text."""
        return self.clean(typed)

    def edited(self, state: State, box: str, text: str) -> str:
        """All that is typed in the field, once the box of this name holds `text`."""
        return text

    def shown(self, state: State) -> str:
        return state.get(TYPED + self.key, state[self.key])

    def fault(self, state: State) -> str:
        return state.get(FAULT + self.key, "")

    def draw(self, state: State) -> Html:
        return Html()


@dataclass(frozen=True)
class Text(Field):
    hint: str = ""
    keypad: str = "text"

    def draw(self, state: State) -> Html:
        typed = self.shown(state)
        fault = self.fault(state)
        return text_box(self.key, self.label, typed, self.hint, self.keypad, fault)


@dataclass(frozen=True)
class Choice(Field):
    """One of a few options: a switch for up to three, and a menu for more."""

    options: Sequence[str] = ()
    narrow: bool = False  # whether even a few options are a menu, which takes less room

    def clean(self, value: str) -> str:
        if value and value not in self.options:
            known = ", ".join(self.options)
            raise InputError(f"{self.label} must be one of {known}, not {value!r:.40}.")
        return value or self.default or self.options[0]

    def draw(self, state: State) -> Html:
        chosen = self.shown(state)
        fault = self.fault(state)
        if self.narrow or len(self.options) > 3:
            return menu(self.key, self.label, self.options, chosen, fault)
        switches = [
            html(
                t'<button type="button" name="{self.key}" value="{each}"'
                t"{pressed(each == chosen)}>{each}</button>"
            )
            for each in self.options
        ]
        return html(
            t'<div class="o-field o-choice" role="group" aria-label="{self.label}"'
            t'{attributes(data_fault=fault)}><span class="o-label">{self.label}</span>'
            t'<span class="o-switch">{switches}</span></div>'
        )


@dataclass(frozen=True)
class Row(Field):
    """From `least` to `most` cards on the table. Other fields may stand `beside` it."""

    least: int = 4
    most: int = 6
    beside: tuple[Field, ...] = ()
    button: bool = False  # whether this seat has the dealer's button

    @property
    def is_board(self) -> bool:
        return "board" in self.key

    @property
    def is_hand(self) -> bool:
        """Whether it takes four, five or six hole cards."""
        return self.most == 6 and not self.is_board

    def clean(self, value: str) -> str:
        held = cards(super().clean(value))
        if len(held) > self.most:
            raise wrong_count(f"{self.label} holds {self.most} cards at most", held)
        return as_text(held)

    def held(self, state: State) -> Cards:
        return read(state[self.key])


@dataclass(frozen=True)
class Seat(Row):
    """A row that takes cards, or the text of a range. `check` refuses a bad range."""

    hint: str = ""

    def clean(self, value: str) -> str:
        text = self.trimmed(value)
        if seat_cards(text):
            return Row(self.key, self.label, most=self.most).clean(text)
        if text:
            self.check(text)
        return text

    def held(self, state: State) -> Cards:
        return seat_cards(state[self.key])


def hidden(field: Field) -> Field:
    """The same value with no control, for a panel that draws its own or wants none."""
    default = field.clean(field.default)
    return Field(field.key, default=default, check=field.clean, clears=field.clears)


def as_text(held: Iterable[Card]) -> str:
    """Cards as a state keeps them: "AhKd"."""
    return "".join(map(str, held))


def seat_cards(text: str) -> Cards:
    """The cards that a seat holds, or none if its text is a range."""
    if RANGE_SIGNS.intersection(text):
        return ()
    try:
        return read(text)
    except InputError:
        return ()


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 12):
        raise InputError(f"{text!r:.40} is not a whole number.")
    return int(text)

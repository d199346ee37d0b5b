"""Boxes for amounts, which read a comma as people mean it, and ask if they cannot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from omaha.pictures.markup import Html, html
from omaha.rules.chips import Amount, amount
from omaha.rules.errors import AmountError, InputError
from omaha.views.controls import text_box
from omaha.views.fields import TYPED, Field, State, Text

BETWEEN_BOXES = "\n"  # no box can hold this

POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 1.500
COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")  # 1,500 and 1,500.50
OTHER_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.'’]\d{3})+(,\d*)?")  # 1.500,50 and 1'500
SPACE_OR_TWO = re.compile(r"[1-9]\d{0,2}(\s\d{3})+([.,]\d*)?")  # 1 500
DECIMAL_COMMA = re.compile(r"\d*,\d{0,2}|0?,\d+")  # 2,50 and 0,125
COMMA_OR_THOUSANDS = re.compile(r"\d+,\d+")  # 1500,000 and 1,5000
SEVERAL = re.compile(r"\d[\s,$€£]*[\s/;+][\s$€£]*\d")  # 2 16 and 1/2


class UnclearAmount(AmountError):
    """An amount that needs a question. `readings` are the things it may mean."""

    def __init__(self, message: str, readings: list[str]) -> None:
        super().__init__(message)
        self.readings = readings
        self.box = ""  # the name of the box that an answer goes into


def typed_amount(text: str, what: str = "An amount") -> str:
    """An amount as it was typed, in the plain form that `amount` reads.

    >>> typed_amount("2,50"), typed_amount("1,500"), typed_amount("€1.500,50")
    ('2.50', '1500', '1500.50')
    """
    plain = _plain(text.strip().strip("$€£").strip(), what)
    amount(plain or text, what)
    return plain.removesuffix(".")


def _plain(text: str, what: str) -> str:
    if POINT_OR_THOUSANDS.fullmatch(text):
        whole = text.replace(".", "")
        decimal = text.rstrip("0").removesuffix(".")
        if decimal == text:
            decimal += "0"  # a fourth place cannot be taken for thousands
        question = f"{what}: does {text} mean {whole} or {decimal}?"
        raise UnclearAmount(question, [whole, decimal])
    if COMMA_THOUSANDS.fullmatch(text):
        return text.replace(",", "")
    if OTHER_THOUSANDS.fullmatch(text):
        return re.sub("[.'’]", "", text).replace(",", ".")
    if DECIMAL_COMMA.fullmatch(text):
        return text.replace(",", ".")
    if SPACE_OR_TWO.fullmatch(text):
        joined = "".join(text.split())
        question = f"{what}: does {text} mean {joined}? A box takes one amount."
        raise UnclearAmount(question, [joined])
    if COMMA_OR_THOUSANDS.fullmatch(text):
        whole = text.replace(",", "")
        decimal = text.replace(",", ".")
        question = f"{what}: does {text:.40} mean {whole:.40} or {decimal:.40}?"
        raise UnclearAmount(question, [whole, decimal])
    if SEVERAL.search(text):
        raise AmountError(f"{what} takes one amount, and {text!r:.40} is several.")
    return text


def _stored(text: str, what: str) -> str:
    """An amount from a link or from code, where a point is always a decimal point."""
    try:
        amount(text, what)
    except InputError:
        return typed_amount(text, what)
    return re.sub(r"[\s,$€£]", "", text)


def _unmistakable(stored: str) -> str:
    """A stored amount, written so that a box reads it back without a question."""
    return stored + "0" if POINT_OR_THOUSANDS.fullmatch(stored) else stored


def listed_amounts(text: str) -> list[str]:
    """Amounts in a row, as a link has them: "2 16", "2,16", "1/2" or "1,000 2,000"."""
    found = []
    for word in re.split(r",?\s+|[/;+]|,$", text.strip()):
        if re.search(r"\d,[1-9]\d\d(?!\d)|^0,\d", word):
            raise AmountError(
                f"{word:.40} could be one amount or two. "
                "Leave out the comma, or put a space after it."
            )
        parts = [word] if re.search(r",0\d", word) else word.split(",")
        found += [_stored(part, "Each amount") for part in parts if part]
    return found


@dataclass(frozen=True)
class Money(Text):
    """One amount, or nothing."""

    hint: str = "0"
    keypad: str = "decimal"

    def clean(self, value: str) -> str:
        text = self.trimmed(value)
        return super().clean(_stored(text, self.label) if text else "")

    def read(self, typed: str) -> str:
        text = self.trimmed(typed)
        return self.clean(typed_amount(text, self.label) if text else "")


@dataclass(frozen=True)
class Amounts(Field):
    """A list of amounts, with a box for each and one to spare.

    The boxes are labelled by `names`, or else numbered after the word `each`.
    There are always from `least` to `most` of them.
    """

    each: str = "Amount"
    least: int = 1
    most: int = 10
    names: Sequence[str] = ()

    def clean(self, value: str) -> str:
        return super().clean(" ".join(listed_amounts(self.trimmed(value))))

    def read(self, typed: str) -> str:
        if BETWEEN_BOXES not in typed:
            return self.clean(typed)
        self.trimmed(typed)
        boxes = typed.split(BETWEEN_BOXES)
        found = [self._read_box(boxes, place) for place in range(len(boxes))]
        return self.clean(" ".join(found))

    def edited(self, state: State, box: str, text: str) -> str:
        place = box.removeprefix(f"{self.key}.")
        boxes = self._boxes(state)
        if not place.isdecimal():
            return text
        if int(place) >= max(self.most, len(boxes)):
            raise InputError(f"{self.label}: there is room for {self.most} at most.")
        boxes += [""] * (int(place) + 1 - len(boxes))
        boxes[int(place)] = text.replace(BETWEEN_BOXES, " ")
        return BETWEEN_BOXES.join(boxes).rstrip(BETWEEN_BOXES) + BETWEEN_BOXES

    def draw(self, state: State) -> Html:
        boxes = self._boxes(state)
        faults = [self._box_fault(boxes, place) for place in range(len(boxes))]
        if not any(faults):  # each is fine alone, so any fault belongs to them all
            faults = [self.fault(state)] * len(boxes)
        drawn = []
        for place, (text, fault) in enumerate(zip(boxes, faults)):
            key = f"{self.key}.{place}"
            drawn.append(text_box(key, self._name(place), text, "", "decimal", fault))
        return html(
            t'<div class="o-amounts" role="group" aria-label="{self.label}">'
            t'<span class="o-label">{self.label}</span>{drawn}</div>'
        )

    def _boxes(self, state: State) -> list[str]:
        """The text in each box."""
        typed = state.get(TYPED + self.key, "")
        if BETWEEN_BOXES in typed:
            boxes = typed.removesuffix(BETWEEN_BOXES).split(BETWEEN_BOXES)
        else:
            boxes = [_unmistakable(each) for each in state[self.key].split()]
        if all(boxes) and len(boxes) < self.most:
            boxes.append("")
        return boxes + [""] * (self.least - len(boxes))

    def _name(self, place: int) -> str:
        if place < len(self.names):
            return self.names[place]
        return f"{self.each} {place + 1}"

    def _read_box(self, boxes: Sequence[str], place: int) -> str:
        name = self._name(place)
        if boxes[place].strip():
            try:
                return typed_amount(boxes[place], name)
            except UnclearAmount as question:
                question.box = f"{self.key}.{place}"
                raise
        if self.names and "".join(boxes[place:]).strip():
            raise AmountError(f"{name} is empty. Fill it in, or empty those after it.")
        return ""

    def _box_fault(self, boxes: Sequence[str], place: int) -> str:
        try:
            self._read_box(boxes, place)
        except InputError as error:
            return str(error)
        return ""


def amount_in(state: State, key: str) -> Amount:
    """The value of a `Money` field. An empty box holds 0."""
    return amount(state[key] or 0)


def amount_list(text: str) -> list[Amount]:
    """The amounts in the value of an `Amounts` field."""
    return [amount(each) for each in listed_amounts(text)]

"""From files or pasted text to settled hands."""

import sys
from collections.abc import Buffer, Callable, Iterable, Iterator
from itertools import batched
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import TextIO

from omaha.histories import files
from omaha.histories.files import File
from omaha.histories.hand import Hand, best_reading
from omaha.histories.history import History, Skipped
from omaha.histories.readers import phh, stars
from omaha.histories.readers.dialects import OTHER_SITES
from omaha.histories.record import HistoryError
from omaha.histories.repeats import Repeats
from omaha.histories.splitting import Piece, pieces
from omaha.rules.errors import InputError

type Progress = Callable[[int, int], object]

BATCH = 200  # hands that are read between two pauses
MAX_LINE = 10_000  # characters
FORMATS = "Only PokerStars, GGPoker and PHH hands are read."
NOT_A_HISTORY = (
    "This is not a hand history. A PokerStars or GGPoker hand starts with a line such "
    "as \"PokerStars Hand #123\", and a PHH hand has a line such as variant = 'PO'."
)


def read_history(
    path: str | PathLike[str], *, progress: Progress | None = None
) -> History:
    """Read a file, a folder or a zip of hands, and settle each by the rules.

    It reads PokerStars and GGPoker text and PHH, up to 256 MB when unpacked. About ten
    times a second it calls `progress(done, total)`, in bytes. Without one, a long read
    prints how far it has got. An interrupt stops it.

    >>> from importlib.resources import files
    >>> history = read_history(files("omaha.histories") / "sample.txt")
    >>> len(history.hands), history.hands[0].payouts["Hero"]
    (30, Decimal('54.75'))
    """
    if not isinstance(path, str | PathLike) or "\n" in str(path):
        raise HistoryError(
            "read_history takes the path of a file. For pasted text, use parse_history."
        )
    try:
        reading = Reading(files.files_at(Path(path).expanduser()))
    except OSError as error:
        name = str(error.filename or path)
        raise HistoryError(f"Cannot read {name!r:.200}: {error.strerror}.") from error
    return reading.to_the_end(progress)


def parse_history(text: str | bytes, *, progress: Progress | None = None) -> History:
    """The same for pasted text, or for the bytes of a file or a zip.

    >>> parse_history('''
    ... variant = "PO"
    ... antes = [0, 0, 0]
    ... blinds_or_straddles = [1, 2, 0]
    ... starting_stacks = [200, 200, 200]
    ... actions = ["p3 cbr 7", "p1 f", "p2 f"]''')
    1 hand read, 0 skipped.
    Hand 1, 4-card pot-limit high. p3 wins 5.
    """
    if isinstance(text, str):
        return Reading([files.pasted(text)]).to_the_end(progress)
    if isinstance(text, Buffer):
        return Reading([files.in_memory("", bytes(text))]).to_the_end(progress)
    raise HistoryError(
        f"parse_history takes text, not {text!r:.60}. For a file, use read_history."
    )


class Reading:
    """Files that are being read. It can pause every few hands."""

    def __init__(self, given: Iterable[File]) -> None:
        found = files.unpacked(given)
        self.total = sum(file.size for file in found)
        self.done = 0  # of those bytes, roughly
        self.hands: list[Hand] = []
        self._skipped: list[Skipped] = []
        self._passed_over: list[str] = []
        self._kinds: set[str] = set()
        self._repeats = Repeats()
        self._steps = self._read(found)

    def advance(self, seconds: float) -> bool:
        """Read for about this long. True once everything has been read."""
        deadline = monotonic() + seconds
        return all(monotonic() < deadline for _ in self._steps)

    def to_the_end(self, progress: Progress | None) -> History:
        report = progress or Printer()
        while not self.advance(0.1):
            report(min(self.done, self.total - 1), self.total)
        report(self.total, self.total)
        return self.history()

    def history(self) -> History:
        """What was found. It is an error if nothing was in a format that is read."""
        if not self._kinds:
            raise HistoryError(" ".join([NOT_A_HISTORY, *self._passed_over[:3]]))
        if self._kinds <= set(OTHER_SITES.values()):
            sites = " and ".join(sorted(self._kinds))
            raise HistoryError(f"These hands are from {sites}. {FORMATS}")
        skipped = tuple(self._skipped)
        return History(tuple(self.hands), skipped, tuple(self._passed_over))

    def _read(self, found: list[File]) -> Iterator[None]:
        before = 0
        for file in found:
            name = file.name if len(found) > 1 else ""
            try:
                with files.as_text(file) as text:
                    yield from self._read_file(text, name)
            except files.UNREADABLE as error:
                fault = f"Cannot read {file.name or 'the file'!r}: {files.why(error)}."
                if len(found) == 1:
                    raise HistoryError(fault) from error
                self._passed_over.append(fault)
            before += file.size
            self.done = before
            yield
        self._repeats = Repeats()  # to free its memory

    def _read_file(self, text: TextIO, name: str) -> Iterator[None]:
        has_hands = False
        for batch in batched(pieces(text), BATCH, strict=False):
            has_hands = True
            self._read_batch(batch, name)
            yield
        if name and not has_hands:
            self._passed_over.append(f"There are no hands in {name!r}.")

    def _read_batch(self, batch: Iterable[Piece], file: str) -> None:
        """Read them all and then settle them all: it is quicker than taking turns."""
        read = []
        skipped = []
        for piece in batch:
            self._kinds.add(piece.kind)
            self.done += len(piece.text)
            try:
                read.append((piece.line, read_piece(piece, file)))
            except InputError as error:
                skipped.append(Skipped(piece.line, str(error), file))
        for line, readings in read:
            try:
                hand = best_reading(readings)
                self._repeats.check_is_new(hand)
                self.hands.append(hand)
            except InputError as error:
                skipped.append(Skipped(line, str(error), file))
        self._skipped += sorted(skipped)


def read_piece(piece: Piece, file: str) -> Iterator[Hand]:
    kind, line, text = piece
    if kind in OTHER_SITES.values():
        raise HistoryError(f"It is from {kind}. {FORMATS}")
    if len(text) > MAX_LINE and max(map(len, text.split("\n"))) > MAX_LINE:
        raise HistoryError(f"It has a line of over {MAX_LINE:,} characters.")
    if kind == "stray":
        raise HistoryError(
            f"Its first line is missing or damaged, or it is another site's. {FORMATS}"
        )
    if kind == "PHH":
        return phh.read_hand(text, line, file)
    return stars.read_hand(text, line, file)


class Printer:
    """Shows the progress of a read, once it has taken a second."""

    def __init__(self) -> None:
        self.from_time = monotonic() + 1
        self.shown = False

    def __call__(self, done: int, total: int) -> None:
        if done < total and monotonic() > self.from_time:
            words = f"\rReading: {done / total:.0%}. Interrupt to stop."
            print(words, end="", file=sys.stderr, flush=True)
            self.shown = True
        elif self.shown:
            print("\rReading: 100%.".ljust(40), file=sys.stderr)

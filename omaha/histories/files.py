"""Where histories come from: a file, a folder, a zip, or bytes. Each becomes text."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from omaha.histories.record import HistoryError

MAX_BYTES = 256_000_000  # of all the files together, once unpacked
MAX_FILES = 100_000
SNIFFED = 32_000_000  # bytes from which the encoding of a file is judged
ZIP_START = b"PK\x03\x04", b"PK\x05\x06"
UNREADABLE = OSError, EOFError, BadZipFile, RuntimeError, zlib.error
NOT_A_FILE = "it is no plain file, and a link to a folder is not followed"


class File(NamedTuple):
    """A file that is not open yet, so that a large folder takes little memory."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    encoding: str = ""  # if it is known


def files_at(path: Path) -> Iterator[File]:
    """The file at this path, or all those in this folder and the folders in it."""
    if path.is_dir():
        yield from in_folder(path)
    elif path.is_file():
        yield on_disk(path, path.name)
    else:  # a pipe can be read only once
        with path.open("rb") as pipe:
            yield in_memory(path.name, pipe.read(MAX_BYTES + 1))


def in_folder(top: Path) -> Iterator[File]:
    """What cannot be read is given too, so that nothing is left out in silence."""
    refusals: list[OSError] = []
    for folder, folders, names in top.walk(on_error=refusals.append):
        folders.sort()
        for entry in sorted(names):
            path = folder / entry
            name = str(path.relative_to(top))
            if path.is_file():
                yield on_disk(path, name)
            else:
                yield unreadable(name, OSError(NOT_A_FILE))
    for error in refusals:
        folder = Path(error.filename)
        if folder == top:
            raise error
        yield unreadable(str(folder.relative_to(top)), error)


def unreadable(name: str, error: Exception, size: int = 0) -> File:
    """It fails in its turn, so that it spoils no other file."""

    def fail() -> IO[bytes]:
        raise error

    return File(name, size, fail)


def on_disk(path: Path, name: str) -> File:
    return File(name, path.stat().st_size, lambda: path.open("rb"))


def in_memory(name: str, data: bytes) -> File:
    return File(name, len(data), partial(BytesIO, data))


def pasted(text: str) -> File:
    check_size(len(text))
    return in_memory("", text.encode(errors="replace"))._replace(encoding="utf-8")


def unpacked(files: Iterable[File]) -> list[File]:
    """The files, with each zip's own in its place. Too much is refused unread."""
    found = []
    size = 0
    for file in files:
        for each in in_zip(file) if is_zip(file) else [file]:
            found.append(each)
            size += each.size
            check_size(size)
            if len(found) > MAX_FILES:
                raise HistoryError(
                    f"This has over {MAX_FILES:,} files, the most that are read."
                )
    return found


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise HistoryError(
            f"This is over {MAX_BYTES // 10**6} MB when unpacked, the most that is "
            "read. Choose a part of it."
        )


def is_zip(file: File) -> bool:
    check_size(file.size)
    try:
        with file.open() as data:
            return data.read(4) in ZIP_START
    except OSError:
        return False  # it fails again in its turn


def in_zip(file: File) -> list[File]:
    """A member is never unpacked past the size that the zip states for it."""
    with file.open() as data:
        try:
            archive = ZipFile(BytesIO(data.read()))
        except BadZipFile, NotImplementedError, ValueError:
            return [unreadable(file.name, BadZipFile(), file.size)]
    folder = f"{file.name}/" if file.name else ""
    return [
        File(folder + each.filename, each.file_size, partial(member, archive, each))
        for each in sorted(archive.infolist(), key=lambda each: each.filename)
        if not each.is_dir() and not each.filename.startswith("__MACOSX/")
    ]


def member(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile  # the other methods unpack without a bound
    return archive.open(entry)


def as_text(file: File) -> TextIOWrapper:
    """The file as text, whatever its encoding and its line ends.

    A byte that does not fit is spelled out, so that two names never become one.
    """
    encoding = file.encoding or encoding_of(file) or "utf-8"  # None is for binary files
    return TextIOWrapper(file.open(), encoding, errors="backslashreplace")


def encoding_of(file: File) -> str | None:
    import chardet  # here, because a browser has to download it

    with file.open() as data:
        guess = chardet.detect(
            data.read(SNIFFED),
            max_bytes=SNIFFED,
            encoding_era=chardet.EncodingEra.MODERN_WEB,
        )
    return guess["encoding"]


def why(error: Exception) -> str:
    """What one of the UNREADABLE errors means."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return "it is damaged, has a password, or is packed in an unusual way"

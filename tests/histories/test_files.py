"""Folders and zips."""

import os
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from omaha import parse_history, read_history
from omaha.histories.files import MAX_BYTES
from omaha.histories.record import HistoryError

from .writing import HANDS

FILES = {
    "a.txt": HANDS[0].encode("utf-16"),
    "b/c.txt": (HANDS[1] + HANDS[0]).encode(),
    "notes.md": b"Shopping list",
}


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def saved(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def test_a_folder_and_its_zip_give_the_same(tmp_path):
    history = read_history(saved(tmp_path, FILES))
    assert history == parse_history(zipped(FILES | {"__MACOSX/._a.txt": b"\0"}))
    assert [hand.id for hand in history.hands] == ["1001", "1002"]
    [skip] = history.skipped
    assert "of b/c.txt. It is a repeat of hand 1001 at line 1 of a.txt" in str(skip)
    assert "There are no hands in 'notes.md'." in str(history)


def test_a_folder_may_hold_zips(tmp_path):
    files = {f"{at}.zip": zipped({"a.txt": HANDS[at]}) for at in range(2)}
    assert len(read_history(saved(tmp_path, files)).hands) == 2
    assert len(read_history(tmp_path / "0.zip").hands) == 1


def test_a_damaged_file_spoils_no_other(tmp_path):
    whole = zipped({"a.txt": HANDS[0], "b.txt": HANDS[1]})
    files = {
        "bad.zip": whole[:60] + b"\xff" * 20 + whole[80:],
        "cut.zip": whole[:100],
        "odd.zip": zipped({"c.txt": HANDS[2]}, ZIP_BZIP2),
        "outer.zip": zipped({"inner.zip": whole}),
    }
    history = read_history(saved(tmp_path, files))
    assert [hand.id for hand in history.hands] == ["1002"]
    named = [line.split("'")[1] for line in history.passed_over]
    assert named == ["bad.zip/a.txt", "cut.zip", "odd.zip/c.txt", "outer.zip/inner.zip"]
    with pytest.raises(HistoryError, match=r"cut\.zip.*damaged"):
        read_history(tmp_path / "cut.zip")


def locked(opener):
    """Refuse what is called "locked". Its mode would not stop a test that is root."""

    def refusing(path, *others, **options):
        if Path(path).stem == "locked":
            raise PermissionError(13, "Permission denied", str(path))
        return opener(path, *others, **options)

    return refusing


def test_what_is_locked_is_named_and_spoils_no_other_file(tmp_path, monkeypatch):
    files = {"a.txt": HANDS[0], "locked.txt": HANDS[1], "locked/b.txt": HANDS[2]}
    saved(tmp_path, {name: text.encode() for name, text in files.items()})
    monkeypatch.setattr(os, "scandir", locked(os.scandir))
    monkeypatch.setattr(Path, "open", locked(Path.open))
    history = read_history(tmp_path)
    assert [hand.id for hand in history.hands] == ["1001"]
    assert history.passed_over == (
        "Cannot read 'locked.txt': Permission denied.",
        "Cannot read 'locked': Permission denied.",
    )
    for name in "locked", "locked.txt":
        with pytest.raises(HistoryError, match=r"Cannot read .*Permission denied"):
            read_history(tmp_path / name)


def test_a_link_that_is_not_followed_is_named(tmp_path):
    saved(tmp_path, {"own/a.txt": HANDS[0].encode(), "far/b.txt": HANDS[1].encode()})
    (tmp_path / "own/broken").symlink_to(tmp_path / "gone")
    (tmp_path / "own/more").symlink_to(tmp_path / "far")
    history = read_history(tmp_path / "own")
    assert [hand.id for hand in history.hands] == ["1001"]
    assert [line.split("'")[1] for line in history.passed_over] == ["broken", "more"]


def test_too_much_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr("omaha.histories.files.as_text", pytest.fail)
    for name in "a.txt", "b.txt":
        with (tmp_path / name).open("wb") as file:
            file.truncate(MAX_BYTES // 2 + 1)
    with pytest.raises(HistoryError, match="over 256 MB when unpacked"):
        read_history(tmp_path)
    monkeypatch.setattr("omaha.histories.files.MAX_BYTES", 10**6)
    with pytest.raises(HistoryError, match="over 1 MB when unpacked"):
        parse_history(zipped({"a.txt": "\n" * (10**6 + 1)}))

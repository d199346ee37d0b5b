"""Import from the packs that the worker has fetched, and tell it when one is missing.

Python runs `start` before Pyodide imports anything. A pack's bytecode comes as one
file, since finding and reading hundreds would take longer than running them.
"""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader

FOLDER = "/lib/book"
ARCHIVE = ".modules"  # the suffix of that file: a marshalled dict of .pyc files

# These are imported early, and used late or never. Each is run on its first use, when
# it must find all that it imports: a module cannot begin again after `Missing`.
POSTPONED = {
    "_colorize", "bz2", "compression.zstd", "ipaddress", "lzma", "platform",
    "selectors", "subprocess", "omaha.odds.engine.duel.counting",
    "omaha.odds.notation.grammar", "omaha.odds.notation.hand_or_range",
    "omaha.odds.notation.items", "omaha.odds.notation.limits",
}  # fmt: skip

held_back: set[str] = set()  # the modules of the packs that are still to be fetched
bytecode: dict[str, bytes] = {}  # by path


class Missing(BaseException):
    """Not an `Exception`, so that it passes every `except` on its way out."""


class Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return bytecode.get(path) or super().get_data(path)


class Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in held_back:
            raise Missing(name)
        stem = f"{FOLDER}/{name.replace('.', '/')}"
        is_package = f"{stem}/__init__.pyc" in bytecode
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in bytecode:
            return None
        spec = ModuleSpec(name, Loader(name, path), origin=path)
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [stem]
        if name in POSTPONED:
            from importlib.util import LazyLoader  # only this finder can import it

            spec.loader = LazyLoader(Loader(name, path))
        return spec


def take_in_packs() -> None:
    """Move each archive that the worker has laid out into memory.

    The first time, `pathlib` is still in one of them.
    """
    for entry in os.scandir(FOLDER):
        if entry.name.endswith(ARCHIVE):
            with open(entry, "rb") as archive:  # noqa: PTH123
                for path, code in marshal.loads(archive.read()).items():
                    bytecode[f"{FOLDER}/{path}"] = code
            os.remove(entry)  # noqa: PTH107
    sys.path_importer_cache.clear()  # its listings are stale


def start() -> None:
    gc.set_threshold(200_000)  # starting makes many objects, and hardly any garbage
    take_in_packs()
    sys.meta_path.insert(0, Finder())

"""Python's `sitecustomize`: put off the work that a first answer does not need."""

import gc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader

# These are imported early, and used late or never.
POSTPONED = {
    "_colorize", "bz2", "compression.zstd", "ipaddress", "lzma", "platform",
    "selectors", "subprocess",
}  # fmt: skip


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in POSTPONED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


sys.meta_path.insert(0, _Finder())
gc.set_threshold(200_000)  # starting makes many objects, and hardly any garbage

"""Bundle the scripts in book/_scripts, each with the packages that it imports."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from staging import Staged
from tools import run_node


def bundle(
    scripts: list[str], folder: Path, constants: dict[str, Any], **options: object
) -> dict[str, str]:
    """The file in `folder` that each script became. The `options` are esbuild's."""
    given = {"scripts": scripts, "constants": constants, "outdir": str(folder)}
    return dict(json.loads(run_node("bundle.mjs", given | options)))


def inline_script(name: str) -> str:
    """A script's text, to be written into a page."""
    with TemporaryDirectory() as folder:
        files = bundle([name], Path(folder), {}, format="iife")
        return Path(folder, files[name]).read_text(encoding="utf-8")


def bundle_page_scripts(folder: Path, runtime: Staged) -> dict[str, str]:
    """Each is named by its digest, so a page runs one release throughout."""
    shutil.rmtree(folder, ignore_errors=True)
    constants: dict[str, Any] = {"MANIFEST": runtime.manifest, "EXTRAS": runtime.extras}
    files = bundle(["worker", "site", "page"], folder, constants)
    files |= bundle(["cells"], folder, constants, splitting=True)
    return files

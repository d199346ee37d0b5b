"""Gather what a browser needs to run the package: Pyodide, and packs of modules.

The first pack holds only what the pickers import. A worker fetches each of the others
when Python first asks for a module in it. Every name holds a version or a digest.
"""

import json
import marshal
import shutil
from pathlib import Path
from typing import Any, NamedTuple

import packs
from baking import baked
from browser.importing import ARCHIVE, FOLDER
from tools import ROOT, digest, pinned_release

HERE = Path(__file__).parent
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
PACKAGES = {"numpy": "NumPy", "chardet": "the file reader", "traitlets": "traitlets"}
EXTRAS = ["numpy", "chardet"]  # a reader's device saves these only on request or use
OPTIONAL = {"ssl", "_ssl"}  # Pyodide imports these as it starts, but only if it can

# Python imports these before it can read an archive.
FIRST_OF_ALL = {
    "encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize", "browser",
    "browser.importing", "importlib", "warnings", "_py_warnings",
}  # fmt: skip


class Staged(NamedTuple):
    manifest: dict[str, Any]  # for the worker
    extras: dict[str, int]  # the size of each, by its file
    numpy_panels: list[str]


def stage_runtime(target: Path) -> Staged:
    shutil.rmtree(target, ignore_errors=True)
    pyodide = target / f"pyodide-{pinned_release('pyodide')}"
    pyodide.mkdir(parents=True)
    for name in PYODIDE_FILES:
        shutil.copy(packs.PYODIDE / name, pyodide)

    def saved(name: str, files: packs.Files) -> str:
        pack = packs.packed(with_archive(name, files))
        path = target / f"{name}-{digest(pack)}.pack"
        path.write_bytes(pack)
        return path.name

    library = packs.standard_library()
    own = own_files()
    packages = {name: packs.package(name) for name in PACKAGES}
    survey = survey_of_panels(own | packages["numpy"])
    first, rest = packs.divided(library, set(survey["modules"]) - OPTIONAL)
    later = {
        "library": {
            "title": "the rest of Python",
            "file": saved("library", rest),
            "modules": sorted(map(packs.module_name, rest)),
        }
    }
    extras = {}
    for name, title in PACKAGES.items():
        file = saved(name, packages[name])
        if name in EXTRAS:
            extras[file] = (target / file).stat().st_size
        later[name] = {"title": title, "file": file, "modules": [name]}
    # A long read cannot start again, so it must lack no module once it is under way.
    later["chardet"]["needs"] = ["library"]
    manifest = {
        "pyodide": f"{pyodide.name}/",
        "lock": {"info": packs.pyodide_facts(), "packages": {}},
        "folder": FOLDER,
        "first": [saved("stdlib", first), saved("omaha", own)],
        "later": later,
    }
    return Staged(manifest, extras, survey["numpy_panels"])


def with_archive(name: str, files: packs.Files) -> packs.Files:
    """The files, with their bytecode gathered into one for browser/importing.py."""
    plain, rest = packs.divided(files, FIRST_OF_ALL)
    archived = {path: rest[path] for path in rest if path.endswith(".pyc")}
    data = {path: rest[path] for path in rest if path not in archived}
    return plain | data | {name + ARCHIVE: marshal.dumps(archived)}


def own_files() -> packs.Files:
    """The package, and the modules that run it in a browser."""
    files = {}
    for folder in ROOT / "omaha", HERE / "browser":
        for name, data in packs.files_in(folder).items():
            if "__pycache__" not in name:
                files[f"{folder.name}/{name}"] = data
    files["omaha/rules/high.py"] = baked("omaha.rules.high")
    files["sitecustomize.py"] = b"from browser.importing import start; start()"
    return packs.compiled(files)


def survey_of_panels(files: packs.Files) -> dict[str, list[str]]:
    code = (HERE / "survey.py").read_text(encoding="utf-8")
    with packs.laid_out(files) as folder:
        return dict(json.loads(packs.run_in_pyodide(code, folder)))

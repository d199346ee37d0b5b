"""Python for a browser, compiled and packed. Compiling there would take seconds."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools import NODE_MODULES, ROOT, digest, pinned_release, run_node

CACHE = ROOT / "_build" / "wheels"
RECIPE = f"{pinned_release('pyodide')}-{digest(Path(__file__).read_bytes())}"
LIBRARY = CACHE / f"stdlib-{RECIPE}.zip"
PYODIDE = NODE_MODULES / "pyodide"
UNUSED = re.compile(r"(^|/)(tests|f2py|include)/|\.(pyi|a)$|_tests\.|\.dist-info/")
ONLY_DOCSTRINGS = re.compile(r"/_add_newdocs\w*\.py$")  # NumPy's
COMPILE = """
import compileall, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir(
    "/folder", quiet=1, stripdir="/folder", invalidation_mode=unchecked,
    legacy=True, optimize={optimize},
)
"""

type Files = dict[str, bytes]  # by path


def pyodide_facts() -> dict[str, str]:
    """Pyodide's release of Python, and the version of its binary interface."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return dict(lock["info"])


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def laid_out(files: Files) -> Iterator[Path]:
    """A temporary folder that holds these files."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        yield folder


def run_in_pyodide(code: str, folder: Path) -> str:
    """What some code prints. It finds the folder at /folder."""
    given = {"code": code, "folder": str(folder)}
    if LIBRARY.exists():
        given["library"] = str(LIBRARY)  # for a quicker start
    return run_node("pyodide.mjs", given)


def compiled(files: Files, *, optimize: int = 0) -> Files:
    """The files, with each module as bytecode. Pyodide writes it, so it can read it."""
    with laid_out(files) as folder:
        run_in_pyodide(COMPILE.format(optimize=optimize), folder)
        for source in folder.rglob("*.py"):
            source.unlink()
        return files_in(folder)


def unzipped(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        names = [name for name in opened.namelist() if not name.endswith("/")]
        return {name: opened.read(name) for name in names if not UNUSED.search(name)}


def zipped(files: Files) -> bytes:
    """A zip that Python can import from. It holds no dates."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A gzipped tar, which a browser unpacks natively. It holds no dates."""
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)


def module_name(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def divided(files: Files, names: Iterable[str]) -> tuple[Files, Files]:
    """The files of these modules, and all the others."""
    wanted = set(names)
    chosen = {path: files[path] for path in files if module_name(path) in wanted}
    others = {path: files[path] for path in files if path not in chosen}
    return chosen, others


def standard_library() -> Files:
    """Pyodide's standard library, compiled and without docstrings."""
    if not LIBRARY.exists():
        sources = unzipped(PYODIDE / "python_stdlib.zip")
        keep(LIBRARY, zipped(compiled(sources, optimize=2)))
    return unzipped(LIBRARY)


def package(name: str) -> Files:
    """A browser's build of a package that is installed here, without docstrings."""
    path = CACHE / f"{name}-{version(name)}-{RECIPE}.zip"
    if not path.exists():
        with TemporaryDirectory() as folder:
            sources = unzipped(download_wheel(name, Path(folder)))
        blanked = dict.fromkeys(filter(ONLY_DOCSTRINGS.search, sources), b"")
        keep(path, zipped(compiled(sources | blanked, optimize=2)))
    return unzipped(path)


def download_wheel(name: str, folder: Path) -> Path:
    platform = f"pyemscripten_{pyodide_facts()['abi_version']}_wasm32"
    command = [sys.executable, "-m", "pip", "download", f"{name}=={version(name)}"]
    command += ["--quiet", "--no-deps", "--only-binary", ":all:"]
    command += ["--platform", platform, "--python-version", pyodide_facts()["python"]]
    command += ["--dest", str(folder)]
    subprocess.run(command, check=True)
    return next(folder.glob("*.whl"))


def keep(path: Path, data: bytes) -> None:
    """Write to the cache, so that an interrupted build leaves no half of a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        shutil.move(draft, path)

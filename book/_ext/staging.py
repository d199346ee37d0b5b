"""Gather what a browser needs to run the package: Pyodide, NumPy, and the package as a zip."""

import json
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
PLATFORM = "pyemscripten_2026_0_wasm32"


def stage_runtime(root: Path, target: Path) -> None:
    """Every name holds a version or a digest, so that a browser may cache the file for good."""
    shutil.rmtree(target, ignore_errors=True)
    release = json.loads((root / "package.json").read_bytes())["dependencies"]["pyodide"]
    folder, installed = target / f"pyodide-{release}", _pyodide(root, release)
    folder.mkdir(parents=True)
    for name in PYODIDE_FILES:
        shutil.copy(installed / name, folder)
    numpy = Path(shutil.copy(_numpy_wheel(root / "_build" / "wheels"), target))
    manifest = {"pyodide": f"{folder.name}/", "numpy": numpy.name, "omaha": _package_zip(target).name}
    (target / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _pyodide(root: Path, release: str) -> Path:
    folder = root / "node_modules" / "pyodide"
    if not folder.exists() or json.loads((folder / "package.json").read_bytes())["version"] != release:
        if not (npm := shutil.which("npm")):
            sys.exit("The site needs Node.js to fetch Pyodide. Install it from nodejs.org, and try again.")
        subprocess.run([npm, "ci"], cwd=root, check=True)
    return folder


def _numpy_wheel(cache: Path) -> Path:
    """The release of NumPy that is installed here, built for the browser."""
    pattern = f"numpy-{version('numpy')}-*{PLATFORM}.whl"
    if not any(cache.glob(pattern)):
        wanted = ["--platform", PLATFORM, "--python-version", "3.14", f"numpy=={version('numpy')}"]
        download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
        subprocess.run([*download, *wanted, "--dest", cache], check=True)
    return next(cache.glob(pattern))


def _package_zip(target: Path) -> Path:
    package, archive = Path(str(files("omaha"))), target / "omaha.zip"
    with ZipFile(archive, "w") as zipped:
        for path in sorted(package.rglob("*")):
            if path.suffix in (".py", ".npy", ".txt", ".css"):
                name = path.relative_to(package.parent).as_posix()
                zipped.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return archive.rename(target / f"omaha-{sha256(archive.read_bytes()).hexdigest()[:12]}.zip")

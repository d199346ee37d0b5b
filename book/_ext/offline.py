"""Write the service worker, which keeps the built book on a reader's device."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from bundling import bundle
from tools import digest

# All that the pages ask for. The theme brings many more files.
NEEDED = re.compile(
    r"(book/)?[\w-]+\.html|searchindex\.js|_static/(app|runtime)/.+"
    r"|_static/(book\.\w+|(theme|searchtools|language_data)\.js)"
    r"|_static/(fonts/.+\.woff2|favicon\.svg|icon-\d+\.png)"
)
NAMED_BY_DIGEST = ("_static/app/", "_static/runtime/")


def integrity(data: bytes) -> str:
    """With this, a browser refuses the same file from another release."""
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def write_service_worker(site: Path, extras: list[str]) -> None:
    """Every file is saved on the first visit, except the `extras`."""
    core = []
    for path in sorted(site.rglob("*")):
        url = path.relative_to(site).as_posix()
        if path.is_file() and path.name not in extras and NEEDED.fullmatch(url):
            data = path.read_bytes()
            revision = None if url.startswith(NAMED_BY_DIGEST) else digest(data)
            core.append(
                {"url": url, "revision": revision, "integrity": integrity(data)}
            )
    bundle(["service-worker"], site, {}, entryNames="[name]", format="iife")
    script = site / "service-worker.js"
    lists = f"const CORE = {json.dumps(core)};\nconst EXTRAS = {json.dumps(extras)};\n"
    script.write_bytes(lists.encode() + script.read_bytes())

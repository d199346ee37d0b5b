"""A reader's own files, which stay on their device."""

import gzip
import json
from base64 import b64decode
from typing import NamedTuple

from omaha.pictures.markup import Html, folded, html, note


class File(NamedTuple):
    name: str  # empty for pasted text
    data: bytes


def upload_box(summary: str, explanation: str) -> Html:
    """Ways to give files, a folder or pasted text to a panel's action "upload"."""
    controls = html(
        t'{note(explanation)}<div class="o-actions">'
        t'<label class="o-upload"><input type="file" multiple>Choose files</label>'
        t'<label class="o-upload"><input type="file" webkitdirectory>Choose a folder'
        t'</label></div><form data-do="upload"><textarea name="entry" rows="3" '
        t'required aria-label="Paste the text" placeholder="Or paste it here">'
        t'</textarea><div class="o-actions"><button>Read it</button></div></form>'
    )
    return folded(summary, controls)


def uploaded(value: str) -> list[File]:
    """The files that an "upload" event carries."""
    return [
        File(name, gzip.decompress(b64decode(packed)))
        for name, packed in json.loads(value)
    ]

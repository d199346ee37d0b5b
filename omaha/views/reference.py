"""Docstrings as Markdown, for the book's reference page."""

import doctest
import inspect
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from IPython.display import Markdown


def reference(*definitions: Callable[..., object]) -> Markdown:
    """For each function or class: how to call it, its docstring, and its examples."""
    entries = "\n\n".join(map(entry, definitions))
    return Markdown(entries)  # type: ignore[no-untyped-call]


def entry(definition: Any) -> str:
    prose = ""
    examples = ""
    for part in doctest.DocTestParser().parse(inspect.getdoc(definition) or ""):
        if isinstance(part, str):
            prose += part
        else:
            typed = part.source.strip().replace("\n", "\n... ")
            examples += f">>> {typed}\n{part.want}"
    prose = re.sub(r"(?m)^- ", "\n- ", prose.strip())
    if not examples:
        return f"**`{definition.__name__}`**\n\n{prose}"
    return f"**`{call_of(definition)}`**\n\n{prose}\n\n```pycon\n{examples}```"


def call_of(definition: Any) -> str:
    """A name with its parameters. A result has none, as nobody builds one by hand."""
    name: str = definition.__name__
    if is_dataclass(definition):
        return name
    parameters = inspect.signature(definition).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters]
    return f"{name}{inspect.Signature(bare)}"

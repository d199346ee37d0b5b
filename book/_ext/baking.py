"""Work out a module's tables when the site is built, so that no reader waits for them.

The module stays the one place where they are defined. Only its copy for the browser
changes: there the tables are read from a pickle.
"""

import ast
import pickle
from importlib import import_module
from inspect import getsource
from io import BytesIO
from typing import Any


class TablePickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A named tuple is read back quicker without its own `__new__`."""
        if isinstance(value, tuple):
            return tuple.__new__, (type(value), tuple(value))
        return NotImplemented


def assigned_name(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def baked(name: str) -> bytes:
    """A module's source, with the values of its assignments in place of the work."""
    module = import_module(name)
    statements = ast.parse(getsource(module)).body
    tables = filter(None, map(assigned_name, statements))
    stored = BytesIO()
    TablePickler(stored).dump({table: getattr(module, table) for table in tables})
    lines = [ast.unparse(each) for each in statements if not assigned_name(each)]
    lines.append("from pickle import loads")
    lines.append(f"globals().update(loads({stored.getvalue()!r}))")
    return "\n".join(lines).encode()

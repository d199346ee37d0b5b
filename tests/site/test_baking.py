"""The browser's copy of a module has the same tables as the module."""

import runpy
from pathlib import Path

from omaha.rules import high

MODULE = Path(__file__).parents[2] / "book/_ext/baking.py"
baked = runpy.run_path(str(MODULE))["baked"]


def test_the_baked_tables_are_the_modules_own():
    source = baked("omaha.rules.high")
    assert b"in combinations_with_replacement(" not in source
    names = {}
    exec(source, names)
    for table in "PLAIN_STRENGTHS", "STRENGTHS", "SCORES", "SUITED_SCORES":
        assert names[table] == getattr(high, table)
    assert names["best_high"]("AhKh2c3d", "QhJhTh").name == "straight flush, ace high"

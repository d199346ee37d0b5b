"""Print the panels that need NumPy, and every module that Pyodide and they import.

It runs in Pyodide, with the package and NumPy in /folder.
"""

import json
import sys
from importlib import import_module

sys.path.append("/folder")

from browser.importing import Finder, Missing, held_back
from omaha.views.panels import MODULES, find
from omaha.views.picker.events import respond


def answer(name: str) -> None:
    panel = find(name)
    start = panel.clean(next(iter(panel.presets.values())))
    respond(name, panel, start, start, [{"do": "_then", "value": "more"}])


numpy_panels = []
sys.meta_path.insert(0, Finder())
held_back.add("numpy")
for name in MODULES:
    try:
        answer(name)
    except Missing:
        numpy_panels.append(name)

held_back.clear()
for name in numpy_panels:
    answer(name)
import_module("numpy.random")

print(json.dumps({"numpy_panels": numpy_panels, "modules": list(sys.modules)}))

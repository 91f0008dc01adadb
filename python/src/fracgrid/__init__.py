"""Exact answers about self-similar grids too large to build, which act as lazy numpy arrays.

>>> import fracgrid
>>> grid = fracgrid.Fractal("carpet").at(1000)
>>> grid[0:3, 0:6]
array([[1, 1, 1, 1, 1, 1],
       [1, 0, 1, 1, 0, 1],
       [1, 1, 1, 1, 1, 1]])
>>> grid.count("X") == 8**1000
True
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import EngineError, FracgridError, FracgridWarning, InputError, LimitError, NoRuleError

# `list` is left out, so that a star import keeps the built-in one.
__all__ = [
    "Answer",
    "EngineError",
    "Formula",
    "FracgridError",
    "FracgridWarning",
    "Fractal",
    "Grid",
    "InputError",
    "LimitError",
    "NoRuleError",
    "Window",
    "infer",
    "judge",
]

if TYPE_CHECKING:
    from ._answers import Answer
    from ._commands import infer, judge
    from ._commands import list as list
    from ._formula import Formula
    from ._fractal import Fractal
    from ._grid import Grid, Window

    __version__: str
else:
    # The `fracgrid` command starts in this package, and must not wait for numpy.
    _MODULES = {
        "Answer": "._answers",
        "Window": "._grid",
        "infer": "._commands",
        "judge": "._commands",
        "list": "._commands",
        "Formula": "._formula",
        "Fractal": "._fractal",
        "Grid": "._grid",
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            metadata = import_module("importlib.metadata")
            try:
                return metadata.version(__name__)
            except metadata.PackageNotFoundError:
                raise AttributeError("fracgrid is not installed, so it has no __version__") from None
        if name not in _MODULES:
            raise AttributeError(f"module 'fracgrid' has no attribute {name!r}")
        globals()[name] = getattr(import_module(_MODULES[name], __name__), name)
        return globals()[name]

    def __dir__() -> object:
        return [*__all__, "list", "__version__"]

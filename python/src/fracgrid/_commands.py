"""The commands that start from no rule."""

from __future__ import annotations

import os
import re
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from ._answers import Answer, text_of, values_of
from ._blocks import rows_as_text
from ._engine import Request
from ._errors import InputError, NoRuleError
from ._fields import add_array, add_file, add_options, as_array
from ._fractal import Fractal
from ._subject import File

_LARGEST_RESIDUE = 61


def infer(data: File | ArrayLike, *, picture: bool | None = None, **options: object) -> Fractal:
    """Return a guess at the rule behind an array, a list of terms, a drawing, or a file such as a picture.

    An array holds exact cells, unless it has red, green and blue in its last axis or `picture` is true. Further options
    are `factor` and `crop`. The result's `inference` says how well the rule fits.

    >>> infer([bin(n).count("1") % 2 for n in range(300)]).limit[1000:1008]
    array([0, 1, 1, 0, 1, 0, 0, 1])

    Raises:
        NoRuleError: if no rule is much smaller than the data.
    """
    request = add_options(Request("infer", []), options)
    drawn = rows_as_text(data)
    if isinstance(data, os.PathLike) or (isinstance(data, str) and _names_file(data)):
        add_options(request, {"file": data})
    elif isinstance(drawn, str):
        add_file(request, "file", drawn.encode(), "<data>")
    else:
        array = as_array(data, "data")
        if _has_colours(array) if picture is None else picture:
            add_file(request, "file", _ppm(array), "<picture>")
        else:
            add_array(request, "file", array, "data")
    answer = values_of(request)
    if answer.get("ruleFile") is None:
        raise NoRuleError(answer["reason"])
    fractal = Fractal(answer["ruleFile"])
    # As with a dict of blocks, numbers that are not digits count in a correlation too.
    if any(re.fullmatch(r"-?[0-9]+", meaning) for meaning in answer["meanings"].values()):
        fractal = Fractal(fractal, values=fractal.values)
    fractal.inference = answer
    return fractal


def _names_file(text: str) -> bool:
    extension = os.path.splitext(text)[1][1:]
    return os.path.exists(text) or (extension.isalpha() and extension.islower() and len(set(extension)) > 1)


def _has_colours(array: NDArray[Any]) -> bool:
    """A thin slab of a grid has such a shape too, but it holds small integers."""
    if array.ndim != 3 or array.shape[2] not in (3, 4) or min(array.shape[:2]) <= 4:
        return False
    return array.dtype.kind == "f" or (array.dtype.kind in "iu" and bool(array.max() > _LARGEST_RESIDUE))


def _ppm(array: NDArray[Any]) -> bytes:
    """Return grey, RGB or RGBA pixels as a PPM file. Full intensity is the first of 1, 255 and 65535 that is enough."""
    pixels = numpy.atleast_3d(array)
    if array.dtype.kind not in "biuf" or array.ndim not in (2, 3) or pixels.shape[2] not in (1, 3, 4):
        raise InputError(
            f"a picture has rows of grey, RGB or RGBA numbers, not {array.dtype} in the shape {array.shape}"
        )
    full = next((full for full in (1, 255, 65535) if array.min() >= 0 and array.max() <= full), None)
    if full is None:
        raise InputError("a picture's numbers must be from 0 to 1, to 255 or to 65535")
    pixels = pixels.astype(numpy.float32) / full
    if pixels.shape[2] == 4:
        pixels = 1 - (1 - pixels[..., :3]) * pixels[..., 3:]
    rows, columns, channels = pixels.shape
    header = f"{'P5' if channels == 1 else 'P6'} {columns} {rows} 255\n".encode()
    return header + bytes(numpy.rint(255 * pixels).astype(numpy.uint8, order="C").data)


def judge(problem: str, text: str) -> str:
    """Return the output of a contest problem for an input.

    >>> judge("cantor-dust", 'pattern = {"X...X"} time = 2')
    '4'
    """
    request = Request("judge", [("problem", problem)])
    request.files["-"] = text.encode()
    return text_of(request)


def list() -> dict[str, str]:
    """Return the catalogue's names with their descriptions.

    >>> list()["menger"]
    'Menger sponge'
    """
    rules: tuple[Answer, ...] = values_of(Request("list", []))["rules"]
    return {rule["name"]: rule["description"] for rule in rules}

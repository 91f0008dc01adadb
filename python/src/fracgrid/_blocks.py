"""Rules and blocks that are given as Python values, written as the text that the engine reads."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy

from ._answers import values_of
from ._engine import Request
from ._errors import InputError
from ._fields import add_array, add_options, as_array, exact_text, spell


def on_disk(question: str, **options: object) -> Request:
    """Return a request whose rule may name files."""
    request = add_options(Request(question, []), options)
    request.uses_disk = True
    return request


def rule_text(rule: object) -> str:
    """Return a RULE for text, a path or a generator."""
    if isinstance(rule, os.PathLike):
        if not os.path.exists(rule) or os.path.isdir(rule):
            raise InputError(f"there is no file {os.fspath(rule)!r}")
        return spell(rule, "rule")
    text = block_text(rule, "generator")
    if not isinstance(rows_as_text(rule), str) and len(set(text) - set("/0.")) > 1:
        raise InputError("a generator's array holds 0 and one other value; give a dict of blocks, or see Fractal.kron")
    return text


def matrix_text(matrix: Any) -> str:
    """Return nested numbers in brackets, each exactly."""
    if isinstance(matrix, Iterable) and not isinstance(matrix, str) and getattr(matrix, "ndim", 1) > 0:
        rows = numpy.asarray(matrix) if hasattr(matrix, "__array__") else matrix
        return f"[{','.join(map(matrix_text, rows))}]"
    text = matrix if isinstance(matrix, str) else exact_text(int(matrix) if isinstance(matrix, numpy.bool_) else matrix)
    if text is None:
        raise InputError(f"a matrix holds real numbers, not a {type(matrix).__name__}")
    return text


def block_text(block: object, name: str, **options: object) -> str:
    """Return the text of a block. The engine picks the symbols for an array's numbers, as it does for an NPY file."""
    block = rows_as_text(block)
    if isinstance(block, str):
        return block
    request = on_disk("block", **options)
    add_array(request, "file", block, name)
    text: str = values_of(request)["block"]
    return text


def mapping_text(blocks: Mapping[Any, object], quoted: bool = False) -> tuple[str, dict[str, int]]:
    """Return `{0: [0, 1], 1: [1, 0]}` as `0->01,1->10`, with the number that each symbol was written as.

    In a coding, cells need quotes so as not to be read as one number.
    """
    if not blocks:
        raise InputError("the dict of blocks is empty")
    parts = [_text_or_array(part) for pair in blocks.items() for part in pair]
    numeric = [part.ravel() for part in parts if not isinstance(part, str)]
    # The 1 keeps 0 and 255 from being read as a mask, so that a number has one symbol in a rule and in its coding.
    numbers = numpy.unique(numpy.concatenate([*numeric, [1]]))
    if (numbers % 1 != 0).any():
        raise InputError("a cell in a dict is a symbol or a whole number; give other numbers as `values`")
    symbols = numpy.array([*block_text(numbers, "dict of blocks")])

    def cells(part: Any) -> str:
        text = block_text(symbols[numbers.searchsorted(part)], "block")
        return f'"{text}"' if quoted and part.ndim == 1 and part.size > 1 else text

    texts = [part if isinstance(part, str) else cells(part) for part in parts]
    text = ",".join(f"{symbol}->{block}" for symbol, block in zip(texts[::2], texts[1::2]))
    return text, dict(zip(symbols.tolist(), map(int, numbers))) if numeric else {}


def _text_or_array(part: object) -> Any:
    part = rows_as_text(part)
    if isinstance(part, str):
        return part
    array = as_array(part, "block")
    return array if array.dtype.kind in "biuf" else block_text(array, "block")


def rows_as_text(value: object) -> object:
    """Return a list of rows such as ["XX", "X."] as "XX/X.", and anything else as it is."""
    if isinstance(value, (list, tuple)) and all(isinstance(row, str) for row in value):
        return "/".join(value) if any(len(row) > 1 for row in value) else value
    return value

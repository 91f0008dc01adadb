"""A rule from a function. The states are numbered here, where the function runs, and the engine makes the rule."""

from __future__ import annotations

import json
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

import numpy

from ._answers import values_of
from ._engine import Request
from ._errors import InputError, LimitError
from ._fields import add_file, exact_text

_MOST_STATES = 32_000
_MOST_AXES = 3
_STATES_SHOWN = 5


def function_text(function: Callable[[Any], object], seed: object, coding: object) -> str:
    """Return the rule file for the states that a seed reaches."""
    if not (coding is None or callable(coding) or isinstance(coding, Mapping)):
        raise InputError("beside a function, `coding` is a function of a state, or a dict")
    states = _States()
    start = states.numbered(seed, lambda: "`seed`")
    # The list grows while it is read.
    blocks = [states.block_of(state, function) for state in states.found]
    look = coding.__getitem__ if isinstance(coding, Mapping) else coding
    looks = [_look(state if look is None else _call(look, state, "coding"), state) for state in states.found]
    request = Request("function", [])
    add_file(request, "states", json.dumps([start, blocks, looks]).encode(), "<states>")
    text: str = values_of(request)["ruleFile"]
    return text


class _States:
    def __init__(self) -> None:
        self.found: list[object] = []
        self._numbers: dict[object, int] = {}

    def block_of(self, state: object, function: Callable[[Any], object]) -> object:
        return self.numbered(_call(function, state, "function"), lambda: f"the block of {reprlib.repr(state)}")

    def numbered(self, block: object, name: Callable[[], str]) -> object:
        """Return a block with numbers in place of its states."""
        if not isinstance(block, list):
            raise InputError(f"{name()} must be a list of states, not {reprlib.repr(block)}")
        shape: list[int] = []
        first: object = block
        while isinstance(first, list):
            if not first:
                raise InputError(f"{name()} is empty, but a block has at least one cell")
            if len(shape) == _MOST_AXES:
                raise InputError(f"{name()} has more than three axes")
            shape.append(len(first))
            first = first[0]
        return self._part(block, shape, name)

    def _part(self, part: object, shape: list[int], name: Callable[[], str]) -> object:
        if shape and isinstance(part, list) and len(part) == shape[0]:
            return [self._part(inner, shape[1:], name) for inner in part]
        if shape or isinstance(part, list):
            raise InputError(f"{name()} is ragged: its rows or layers differ in length")
        try:
            number = self._numbers.setdefault(part, len(self.found))
        except TypeError as error:
            raise InputError(f"{name()} holds a {type(part).__name__}, but a state must be hashable") from error
        if number == _MOST_STATES:
            last = ", ".join(map(reprlib.repr, self.found[-_STATES_SHOWN:]))
            raise LimitError(f"the function's states do not close within the limit of 32,000; the last were {last}")
        if number == len(self.found):
            self.found.append(part)
        return number


def _call(function: Callable[[Any], object], state: object, name: str) -> object:
    try:
        return function(state)
    except Exception as error:
        raise InputError(f"the {name} raised {error!r} for the state {reprlib.repr(state)}") from error


def _look(look: object, state: object) -> object:
    if isinstance(look, str) and len(look) == 1:
        return look
    number = exact_text(int(look) if isinstance(look, (bool, numpy.bool_)) else look)
    if number is None:
        raise InputError(
            f"the state {reprlib.repr(state)} shows as {reprlib.repr(look)}, which is neither a number nor one "
            "character; give a `coding` that returns one"
        )
    return [number]

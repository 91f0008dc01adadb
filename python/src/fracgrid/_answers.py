"""Turns the engine's answers into Python's own types."""

from __future__ import annotations

import json
import re
from fractions import Fraction
from typing import Any

from ._engine import ENGINE, Request
from ._fields import brief

_MOST_SHOWN_BITS = 2000


class Answer(dict[str, Any]):
    """Several values, under the keys of the command's JSON. `answer.first_terms` is `answer["firstTerms"]`."""

    __module__ = "fracgrid"

    def __getattr__(self, name: str) -> Any:
        key = re.sub(r"(?<=[a-z])_([a-z])", lambda letter: letter[1].upper(), name)
        if key not in self:
            raise AttributeError(f"this answer has no {name!r}, only {', '.join(self)}")
        return self[key]

    def __repr__(self) -> str:
        return _shown(self)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(re.sub(r"(?<=[a-z])([A-Z])", r"_\1", key).lower() for key in self)]


class BoxCheck(Answer):
    """What `boxes(check=...)` found. It is true if some convention gives the table's counts."""

    def __bool__(self) -> bool:
        return bool(self["matches"])


def _shown(value: object) -> str:
    """As `repr`, which refuses a long integer."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_shown(key)}: {_shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_shown, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, Fraction):
        return f"Fraction{_shown(value.as_integer_ratio())}"
    return f"<{brief(value)}>" if isinstance(value, int) and value.bit_length() > _MOST_SHOWN_BITS else repr(value)


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if type(value) is list else value


def _object(pairs: list[tuple[str, Any]]) -> Any:
    if pairs and pairs[0][0] == "$int":
        return int.from_bytes(bytes.fromhex(pairs[0][1]), "big", signed=True)
    if pairs and pairs[0][0] == "$fraction":
        return Fraction(*pairs[0][1])
    return Answer([(key, _tuples(value)) for key, value in pairs])


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def values_of(request: Request, *, with_text: bool = False) -> Answer:
    answer: Answer = _DECODER.decode(ENGINE.ask(request, "both" if with_text else "values").decode())
    return answer


def text_of(request: Request) -> str:
    return ENGINE.ask(request, "text").decode().removesuffix("\n")


def number_or_table(answer: Answer) -> Any:
    """Return the one number of an answer, or for a range a dict from each depth or size to its number."""
    if "results" in answer:
        return dict(row.values() for row in answer["results"])
    return next(iter(answer.values()))

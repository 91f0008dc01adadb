"""Turns Python's values into the fields of a question, spelled as on the command line."""

from __future__ import annotations

import io
import operator
import os
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from numbers import Rational
from typing import Any

import numpy
from numpy.typing import NDArray

from ._engine import Request
from ._errors import InputError, LimitError

_MOST_FILE_BYTES = 64 << 20
_SMALL_BITS = 2000
# A float stands for no exact position or size, so only these options may hold one.
_FRACTIONAL = ("cell", "keep", "q", "values")


def digits(number: int) -> str:
    """Return an integer in decimal. `str` refuses a long one, and `Decimal` does not."""
    return str(number if number.bit_length() < _SMALL_BITS else Decimal(number))


def brief(number: int) -> str:
    """Return an integer for a message."""
    return str(number) if abs(number) < 10**40 else f"about {Decimal(number):.7e}"


def integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"`{name}` must be an integer, not a {type(value).__name__}") from None


def add_options(request: Request, options: Mapping[str, object]) -> Request:
    """Add keyword arguments. `up_to` is `--up-to`, True is a flag, and None and False are left out."""
    for keyword, given in options.items():
        value = bool(given) if isinstance(given, numpy.bool_) else given
        if value is not None and value is not False:
            name = keyword.rstrip("_").replace("_", "-")
            request.uses_disk |= name in ("file", "check", "output")
            request.fields.append((name, "" if value is True else spell(value, keyword)))
    return request


def spell(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.path.abspath(os.fsdecode(value))
    if isinstance(value, range) and value.step == 1:
        if not value:
            raise InputError(f"`{name}` is an empty range")
        return f"{digits(value.start)}..{digits(value.stop - 1)}"
    if isinstance(value, range) and name not in ("sizes", "q"):
        raise InputError(f"`{name}` takes a range only with the step 1")
    if isinstance(value, Mapping):
        return ",".join(f"{spell(key, name)}->{spell(item, name)}" for key, item in value.items())
    if isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0:
        return ",".join(spell(item, name) for item in value)
    return (exact_text(value) if name in _FRACTIONAL else None) or digits(integer(value, name))


def exact_text(value: Any) -> str | None:
    """Return a number as the engine reads it, or None for anything else. A float means its shortest decimal."""
    if isinstance(value, (float, numpy.floating, Decimal)):
        decimal = Decimal(str(value))
        if not decimal.is_finite():
            raise InputError(f"{value} is no exact number")
        return f"{decimal:f}"
    if isinstance(value, Rational):
        numerator, denominator = int(value.numerator), int(value.denominator)
        return digits(numerator) + ("" if denominator == 1 else f"/{digits(denominator)}")
    return None


def add_file(request: Request, field: str, content: bytes, name: str) -> None:
    """Give a field a file that is on no disk. Messages call it by the name."""
    request.fields.append((field, name))
    request.files[name] = content


def as_array(value: object, name: str) -> NDArray[Any]:
    if isinstance(value, numpy.ndarray) and numpy.any(getattr(value, "mask", False)):
        raise InputError(f"the {name} has masked cells; in a pattern, write '?' for a cell that may be anything")
    try:
        array = numpy.asarray(list(value) if isinstance(value, Iterator) else value)
    except ValueError as error:
        raise InputError(f"the {name} is no array: {error}") from None
    if array.dtype.kind not in "biufUS" or array.ndim > 3 or array.size == 0:
        found = f"of {array.dtype} in the shape {array.shape}" if array.ndim else f"of the type {type(value).__name__}"
        raise InputError(f"the {name} must be text, or numbers or characters in up to three axes, but it is {found}")
    return array.reshape(array.shape or 1)


def add_array(request: Request, field: str, value: object, name: str) -> None:
    """Give a field an array, or nested lists, as an NPY file."""
    array = as_array(value, name)
    if array.dtype.kind in "iuf" and array.itemsize > 1:
        with numpy.errstate(invalid="ignore"):
            narrow = array.astype(numpy.int8 if array.min() < 0 else numpy.uint8)
        array = narrow if numpy.array_equal(narrow, array) else array
    if array.nbytes > _MOST_FILE_BYTES:
        raise LimitError(f"the {name} is past the limit on the size of an input, which is 64 MiB")
    file = io.BytesIO()
    numpy.save(file, array)
    add_file(request, field, file.getvalue(), f"<{name}>")

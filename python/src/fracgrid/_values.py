"""The numbers that stand for symbols in arrays. The engine decides them, and here they get a type."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Union

import numpy
from numpy.typing import DTypeLike, NDArray

from ._errors import InputError

Exact = Union[int, Fraction]


class Values:
    """A Kronecker power has numbers of its own in its cells, and its symbols only tell which of them are 0."""

    def __init__(self, by_symbol: dict[str, Exact], is_kron: bool, dtype: DTypeLike) -> None:
        self.by_symbol = by_symbol
        self.is_kron = is_kron
        self.chosen_dtype: numpy.dtype[Any] | None = None if dtype is None else _number_type(dtype)
        whole = not is_kron and all(isinstance(value, int) for value in by_symbol.values())
        self.dtype: numpy.dtype[Any] = numpy.dtype(("int64" if whole else "float64") if dtype is None else dtype)
        if dtype is not None:
            self.table()

    def table(self) -> NDArray[Any]:
        """Return each symbol's number, in the order of the bytes that the engine sends."""
        return self.cast(numpy.array([*self.by_symbol.values()], object))

    def cast(self, numbers: NDArray[Any]) -> NDArray[Any]:
        """Return numbers in this type. A float may round one, but nothing wraps, overflows or vanishes."""
        kind = self.dtype.kind
        typed: NDArray[Any]
        try:
            with numpy.errstate(all="ignore"):
                typed = numbers != 0 if kind == "b" else numbers.astype(self.dtype if kind in "fcO" else numpy.int64)
                typed = typed.astype(self.dtype, copy=False)
        except OverflowError:
            raise self._unfit() from None
        if kind in "fc" and not (numpy.isfinite(typed).all() and numpy.array_equal(typed != 0, numbers != 0)):
            raise self._unfit()
        if self.is_kron and kind in "iuO" and (kind == "O" or abs(numbers).max(initial=0) >= 2**53):
            raise self._unfit()
        if kind in "iu" and not numpy.array_equal(typed, numbers):
            raise self._unfit()
        return typed

    def _unfit(self) -> InputError:
        exact = "`show` gives them exactly" if self.is_kron else "`object` holds any exactly"
        return InputError(f"the type {self.dtype} cannot hold these values; choose another `dtype` ({exact})")

    def symbols(self, chosen: object) -> str:
        """Return symbols that are given as text, or by their values."""
        if isinstance(chosen, str):
            return chosen
        items = chosen if isinstance(chosen, Iterable) else [chosen]
        return ",".join(item if isinstance(item, str) else ",".join(self.having(item)) for item in items)

    def as_characters(self, pattern: NDArray[Any]) -> NDArray[Any]:
        """Return a pattern with symbols in place of numbers. A mask of 0 and 255 is one of 0 and 1."""
        if pattern.dtype.kind not in "biuf":
            return pattern
        numbers = numpy.unique(pattern)
        is_mask = numbers.tolist() == [0, 255] and 255 not in self.by_symbol.values()
        symbols = [self.having(number) for number in ([0, 1] if is_mask else numbers)]
        shared = max(symbols, key=len, default="")
        if len(shared) > 1:
            raise InputError(f"several symbols have one value; write the pattern as text, with [{shared}]")
        characters: NDArray[Any] = numpy.array(symbols)[numbers.searchsorted(pattern)]
        return characters

    def having(self, number: object) -> str:
        """Return the symbols with a value."""
        if self.is_kron:
            raise InputError("a Kronecker power's cells are told apart only as 'X' and, for 0, '.'; write those")
        symbols = "".join(symbol for symbol, value in self.by_symbol.items() if _is(value, number))
        if not symbols:
            known = ", ".join(f"{symbol}->{value}" for symbol, value in self.by_symbol.items())
            raise InputError(f"no symbol has the value {number}; the values are {known}")
        return symbols


def _is(value: Exact, number: object) -> bool:
    """A float stands for the fraction that rounds to it."""
    if isinstance(value, Fraction) and isinstance(number, (float, numpy.floating)) and math.isfinite(number):
        return bool(type(number)(value) == number)
    return bool(value == (number.item() if isinstance(number, numpy.generic) else number))


def _number_type(dtype: DTypeLike) -> numpy.dtype[Any]:
    try:
        chosen: numpy.dtype[Any] = numpy.dtype(dtype)
    except TypeError as error:
        raise InputError(f"`dtype`: {error}") from None
    if chosen.kind not in "biufcO":
        raise InputError(f"`dtype` must be a type of numbers, not {chosen}")
    return chosen

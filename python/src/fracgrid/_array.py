"""A grid as a read-only numpy array."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy
from numpy.typing import DTypeLike, NDArray

from ._blocks import rows_as_text
from ._cells import Picks, Reader
from ._errors import InputError
from ._fields import as_array
from ._indexes import Lengths, count_of, expand, indexes_of, scattered
from ._values import Values


class LazyArray(ABC):
    """A read-only array of the cells' values, which are worked out when they are indexed."""

    @property
    @abstractmethod
    def shape(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def ndim(self) -> int: ...

    @property
    @abstractmethod
    def _values(self) -> Values: ...

    @abstractmethod
    def _reader(self, table: NDArray[Any] | None) -> Reader: ...

    @abstractmethod
    def _lengths(self) -> Lengths: ...

    def _origin(self) -> Sequence[int]:
        return (0,) * self.ndim

    @property
    def dtype(self) -> numpy.dtype[Any]:
        """int64, or float64 for fractions, unless another type was chosen."""
        return self._values.dtype

    @property
    def size(self) -> int:
        """The number of cells."""
        return math.prod(self.shape)

    def __len__(self) -> int:
        return self.shape[0]

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> Any:
        """Compare cell by cell: values with numbers, and symbols with text."""
        text = rows_as_text(other)
        if isinstance(text, str) and len(text) == 1:
            return self._read(..., self._symbols([text]) == text)
        if isinstance(text, str):
            layers = [layer.split("/") for layer in text.replace("\n", "/").split("//")]
            other = as_array([[[*row] for row in layer] for layer in layers], "text")
            other = (
                other.reshape(other.shape[-self.ndim :])
                if other.size == math.prod(other.shape[-self.ndim :])
                else other
            )
        cells = numpy.asarray(other)
        if cells.dtype.kind == "U":
            own = self._read(..., self._symbols(numpy.unique(cells).tolist()))
            return numpy.char.equal(own, cells)
        if cells.dtype.kind == "O" and not all(
            isinstance(cell, (int, float, Fraction, Decimal)) for cell in cells.flat
        ):
            return NotImplemented
        # A fraction must be rounded as the cells are.
        rounds = cells.dtype.kind == "O" and self.dtype.kind == "f"
        return numpy.equal(self[...], cells.astype(self.dtype) if rounds else cells)

    def _symbols(self, named: list[str]) -> NDArray[Any]:
        known = self._values.by_symbol
        for symbol in named:
            if symbol not in known:
                raise InputError(f"unknown symbol {symbol!r}; the symbols are {' '.join(known)}")
        return numpy.array([*known])

    def __ne__(self, other: object) -> Any:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else ~equal

    __hash__ = object.__hash__

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid is not in memory, so there is no array without a copy")
        return numpy.asarray(self[...], dtype)

    def __getitem__(self, key: Any) -> Any:
        """Return cells as a new array, or one cell. Indexes work as in numpy, and may have any size."""
        if self._values.is_kron:
            floats = self._read(key, None)
            if self.dtype == floats.dtype:
                return floats
            cells = self._values.cast(numpy.atleast_1d(floats))
            return cells.reshape(floats.shape) if isinstance(floats, numpy.ndarray) else cells[0]
        return self._read(key, self._values.table())

    def _read(self, key: Any, table: NDArray[Any] | None) -> Any:
        """Return each cell's entry in a table by symbol or, with none, its own number."""
        lengths, reader = self._lengths(), self._reader(table)
        items = expand(key, lengths)
        if any(isinstance(item, numpy.ndarray) for item in items):
            return reader.scattered(self._origin(), scattered(items, lengths))
        picks: list[Picks] = []
        # What numpy then does to the fetched box: drop, reverse or add an axis.
        finish: list[Any] = []
        for item in items:
            if item is None or item is ...:
                finish.append(item)
                continue
            axis = len(picks)
            indexes = indexes_of(item, lengths[axis], axis)
            finish.append(slice(None, None, 1 if indexes.step > 0 else -1) if isinstance(item, slice) else 0)
            count = count_of(indexes)
            first = min(indexes[0], indexes[-1]) if count else 0
            picks.append(Picks(self._origin()[axis] + first, abs(indexes.step) if count > 1 else 1, count))
        return reader.box(picks)[tuple(finish)]

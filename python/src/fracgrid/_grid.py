"""Grids and their windows."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

import numpy
from numpy.typing import DTypeLike, NDArray

from ._answers import values_of
from ._array import LazyArray
from ._cells import Reader
from ._errors import FracgridError, InputError, LimitError
from ._fields import brief, integer
from ._indexes import Lengths
from ._subject import Pattern, Ranges, Subject
from ._values import Values

if TYPE_CHECKING:
    from ._fractal import Fractal

Element = TypeVar("Element")

_PICTURE_SIDE = 729
_DEEPEST_PICTURE = 100


class Region(Subject, LazyArray):
    """What a grid and a window share. Every answer is about the cells that their slices hold."""

    @property
    def _values(self) -> Values:
        return self._fractal._values

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return self._fractal.axes

    def _placed(self, at: int | Sequence[int], size: int | Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        start, shape = self._per_axis(at, "at"), self._per_axis(size, "size")
        for axis, (first, cells, length) in enumerate(zip(start, shape, self._lengths())):
            if min(first, cells) < 0 or (length is not None and first + cells > length):
                raise InputError(f"{brief(cells)} cells from {brief(first)} do not lie inside axis {axis} of the grid")
        return tuple(origin + first for origin, first in zip(self._origin(), start)), shape

    def _per_axis(self, value: int | Sequence[int], name: str) -> tuple[int, ...]:
        numbers = tuple(value) if isinstance(value, Iterable) else (value,) * self.ndim
        if len(numbers) != self.ndim:
            raise InputError(f"`{name}` needs one number, or one for each of the {self.ndim} axes")
        return tuple(integer(number, name) for number in numbers)

    def __contains__(self, pattern: Pattern) -> bool:
        return bool(self.find(pattern, limit=1))

    def sum(self, axis: Any = None, dtype: DTypeLike = None, out: Any = None, **numpy_options: Any) -> Any:
        """Return the sum of the cells as an int or a Fraction, at any depth. With numpy's options it builds the array.

        >>> Fractal("hadamard").at(100).sum() == 2**100
        True
        """
        if axis is not None or dtype is not None or out is not None or numpy_options:
            return self._built_for(numpy_options).sum(axis, dtype, out, **numpy_options)
        if 0 in self._lengths():
            return 0
        values = self._values
        if values.dtype == bool:
            counts = self.count()
            return sum(counts[symbol] for symbol, value in values.by_symbol.items() if value)
        return self.measure("sum", values=None if values.is_kron else values.by_symbol)

    def mean(self, axis: Any = None, dtype: DTypeLike = None, out: Any = None, **numpy_options: Any) -> Any:
        """Return the mean of the cells as a Fraction, at any depth. With numpy's options it builds the array."""
        if axis is not None or dtype is not None or out is not None or numpy_options:
            return self._built_for(numpy_options).mean(axis, dtype, out, **numpy_options)
        if self.size == 0:
            raise InputError("an empty window has no mean")
        return Fraction(self.sum(), self.size)

    def _built_for(self, numpy_options: Mapping[str, Any]) -> Any:
        if numpy_options.keys() & {"at", "size"}:
            raise InputError("`sum` and `mean` take numpy's options; for a part, write grid.window(at, size).sum()")
        return self[...]

    def fold(self, leaves: Mapping[Any, Element], combine: Callable[[Element, Element], Element]) -> Element:
        """Multiply out a line of cells. `leaves` gives each symbol or value an element, and `combine` is associative.

        >>> Fractal("fibonacci").at(4).fold({"a": "0", "b": "1"}, str.__add__)
        '01001010'
        """
        self._symbols([key for key in leaves if isinstance(key, str)])
        by_symbol = {
            symbol: element
            for key, element in leaves.items()
            for symbol in (key if isinstance(key, str) else self._values.having(key))
        }
        plan = values_of(self._request("fold"))
        missing = [symbol for symbol in plan["leaves"] if symbol not in by_symbol]
        if missing:
            raise InputError(f"`leaves` has no element for {', '.join(map(repr, missing))}")
        elements = [by_symbol[symbol] for symbol in plan["leaves"]]
        for left, right in plan["products"]:
            elements.append(combine(elements[left], elements[right]))
        return elements[-1]

    def graph(self, touch: str = "face", periodic: bool = False, **options: object) -> tuple[Any, NDArray[Any]]:
        """Return the solid cells' adjacency matrix, in scipy's CSR form, and their coordinates, a row for each.

        >>> bonds, sites = Fractal("carpet").at(1).graph()
        >>> bonds.nnz // 2, sites[3].tolist()
        (8, [1, 0])
        """
        import scipy.io

        matrix = self.export(None, format="mtx", touch=touch, periodic=periodic, **options)
        rows = self.export(None, format="csv", **options).decode().splitlines()[1:]
        sites = numpy.empty((0, self.ndim), numpy.int64)
        if rows:
            sites = numpy.loadtxt(rows, numpy.int64, comments=None, delimiter=",", usecols=range(self.ndim), ndmin=2)
        return scipy.io.mmread(io.BytesIO(matrix)).tocsr(), sites


class Grid(Region):
    """A fractal at one depth, or its limit, as a read-only array of any size. `Fractal.at` makes one.

    Of a random rule it is one sample: number 0, unless the fractal names another.

    >>> grid = Fractal("cantor").at(100)
    >>> grid[-9:]
    array([1, 0, 1, 0, 0, 0, 1, 0, 1])
    >>> grid[[0, 3**99, 2 * 3**99]]
    array([1, 0, 1])
    """

    __module__ = "fracgrid"

    def __init__(self, fractal: Fractal, depth: int | None) -> None:
        if depth is not None and depth < 0:
            raise InputError(f"a depth cannot be negative, but this one is {brief(depth)}")
        self._owner = fractal
        self._depth = depth
        self._known_shape: tuple[int, ...] | FracgridError | None = None

    @property
    def fractal(self) -> Fractal:
        """The fractal that this grid belongs to."""
        return self._owner

    @property
    def _fractal(self) -> Fractal:
        return self._owner

    @property
    def depth(self) -> int | None:
        """None for the limit grid."""
        return self._depth

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of the axes."""
        shape = self._shape_or_error()
        if isinstance(shape, FracgridError):
            raise type(shape)(*shape.args)
        return shape

    def _shape_or_error(self) -> tuple[int, ...] | FracgridError:
        if self._depth is None:
            return InputError("the limit grid has no far edge, and so no shape; take a slice or a window of it")
        # Before Python 3.12 cached_property holds a lock, which a fork could inherit.
        known = self._known_shape
        if known is None:
            try:
                known = tuple(values_of(self._request("describe"))["shape"])
            except LimitError as error:
                known = error
            self._known_shape = known
        return known

    def _lengths(self) -> Lengths:
        shape = self._shape_or_error()
        return (None,) * self.ndim if isinstance(shape, FracgridError) else shape

    def _options(self) -> dict[str, object]:
        sample = 0 if self._owner._lacks_sample else None
        return {**self._owner._options(), "kept_sample": sample, "depth": self._depth}

    def _reader(self, table: NDArray[Any] | None) -> Reader:
        return Reader(lambda question: self._request(question, solid=None), table)

    def patches(self, size: Ranges, **options: object) -> Any:
        """Return the number of distinct patches at this depth, a dict for a range, or with `list=True` the patches."""
        if self._depth is None:
            raise InputError("patches are counted at one depth, or by Fractal.patches at all of them")
        return super().patches(size, **options)

    def window(self, at: int | Sequence[int] = 0, size: int | Sequence[int] = ()) -> Window:
        """Return a part of this grid as a lazy array of its own. One number stands for every axis.

        >>> Fractal("carpet").at(1000).window(at=3**999, size=(10**6, 10**6)).shape
        (1000000, 1000000)
        """
        return Window(self, *self._placed(at, size))

    def astype(self, dtype: DTypeLike) -> Grid:
        """Return this grid with another type of array, which must hold its values."""
        return Grid(self._owner._typed(dtype), self._depth)

    def __reduce__(self) -> tuple[type[Grid], tuple[Fractal, int | None]]:
        return Grid, (self._owner, self._depth)

    def __repr__(self) -> str:
        return f"{self._owner!r}.{'limit' if self._depth is None else f'at({brief(self._depth)})'}"

    def _repr_png_(self) -> bytes | None:
        """Draw the grid for Jupyter: the limit's corner, or the greatest depth that fits. Of three axes, layer 0."""
        try:
            drawn = self if self._depth is None else self._owner.at(0)
            for depth in range(1, min(self._depth or 0, _DEEPEST_PICTURE) + 1):
                deeper = self._owner.at(depth)
                if max(deeper.shape) > _PICTURE_SIDE:
                    break
                drawn = deeper
            size = [min(length or _PICTURE_SIDE // 3, _PICTURE_SIDE) for length in drawn._lengths()]
            size = [1, *size[1:]] if self.ndim == 3 else size
            picture: bytes = drawn.export(format="png", size=size, scale=max(1, _PICTURE_SIDE // 2 // max(size)))
        except (InputError, LimitError):
            return None
        return picture


class Window(Region):
    """A part of a grid as a grid of its own, in which positions count from its first cell. `Grid.window` makes one."""

    __module__ = "fracgrid"

    def __init__(self, grid: Grid, at: tuple[int, ...], shape: tuple[int, ...]) -> None:
        self._grid = grid
        self._at = at
        self._shape = shape

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of the axes."""
        return self._shape

    @property
    def _fractal(self) -> Fractal:
        return self._grid.fractal

    def _options(self) -> dict[str, object]:
        return {**self._grid._options(), "at": self._at, "size": self._shape}

    def _reader(self, table: NDArray[Any] | None) -> Reader:
        return self._grid._reader(table)

    def _lengths(self) -> Lengths:
        return self._shape

    def _origin(self) -> Sequence[int]:
        return self._at

    def _position(self, in_grid: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(index - origin for index, origin in zip(in_grid, self._at))

    def window(self, at: int | Sequence[int] = 0, size: int | Sequence[int] = ()) -> Window:
        """Return a part of this window."""
        return Window(self._grid, *self._placed(at, size))

    def astype(self, dtype: DTypeLike) -> Window:
        """Return this window with another type of array, which must hold its values."""
        return Window(self._grid.astype(dtype), self._at, self._shape)

    def __repr__(self) -> str:
        at, shape = (", ".join(map(brief, numbers)) for numbers in (self._at, self._shape))
        return f"{self._grid!r}.window(at=[{at}], size=[{shape}])"

"""What numpy's notation for indexes means along axes of any length."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, Optional

import numpy
from numpy.typing import NDArray

from ._errors import InputError
from ._fields import brief

# None where an axis has no end, or one too far to write down.
Lengths = Sequence[Optional[int]]


def expand(key: Any, lengths: Lengths) -> list[Any]:
    """Return an item for each axis: an integer, a slice or an array of integers. Any None stays, and so does `...`."""
    given = [_as_item(item) for item in (key if isinstance(key, tuple) else (key,))]
    ellipses = sum(item is ... for item in given)
    used = sum(item.ndim if _is_mask(item) else item is not None and item is not ... for item in given)
    if ellipses > 1:
        raise IndexError("an index can only have a single ellipsis ('...')")
    if used > len(lengths):
        raise IndexError(f"too many indices: the grid has {len(lengths)} axes, but {used} were indexed")
    items: list[Any] = []
    for item in given:
        axis = sum(earlier is not None and earlier is not ... for earlier in items)
        if _is_mask(item) and item.shape != tuple(lengths[axis : axis + item.ndim]):
            raise IndexError(f"a mask of the shape {item.shape} does not match the grid from axis {axis}")
        rest = [slice(None)] * (len(lengths) - used)
        items += [*rest, ...] if item is ... else item.nonzero() if _is_mask(item) else [item]
    return items if ellipses else [*items, *[slice(None)] * (len(lengths) - used)]


def _is_mask(item: Any) -> bool:
    return isinstance(item, numpy.ndarray) and item.dtype == bool


def _as_item(item: Any) -> Any:
    if item is None or item is ... or isinstance(item, slice):
        return item
    if isinstance(item, (list, tuple, range)) or numpy.ndim(item) > 0:
        array = numpy.asarray(item)
        # numpy makes floats of a list with integers on both sides of 2^63.
        array = numpy.array(item, object) if array.dtype.kind == "f" and isinstance(item, (list, tuple)) else array
        if array.dtype.kind in "biu" or all(hasattr(index, "__index__") for index in array.flat):
            return array
    elif hasattr(item, "__index__") and not isinstance(item, (bool, numpy.bool_)):
        return operator.index(item)
    raise IndexError("a grid's indexes are integers, arrays of integers or truth values, slices, `...` and None")


def indexes_of(item: int | slice, length: int | None, axis: int) -> range:
    if isinstance(item, int):
        _check(item, length, axis)
        start = item % length if length else item
        return range(start, start + 1)
    if length is None:
        far = item.stop if item.step is None or item.step >= 0 else item.start
        ends = [operator.index(end) for end in (item.start, item.stop) if end is not None]
        if far is None or min(ends) < 0:
            raise _no_end(axis)
        length = max(ends) + 1
    return range(length)[item]


def count_of(indexes: range) -> int:
    """As `len`, which stops at 2^63."""
    return max(0, -((indexes.start - indexes.stop) // indexes.step))


def scattered(items: list[Any], lengths: Lengths) -> list[NDArray[Any]]:
    """Return, for each axis, the index of every cell of the result. numpy itself lays them out."""
    places = [place for place, item in enumerate(items) if item is not None and item is not ...]
    along = [_along(items[place], length, axis) for axis, (place, length) in enumerate(zip(places, lengths))]
    result = []
    for axis, indexes in enumerate(along):
        # An axis that an array picks from is one cell long here, unless it is the one whose indexes are wanted.
        key, shape = [*items], []
        for other, place in enumerate(places):
            is_slice = isinstance(items[place], slice)
            picks = numpy.arange(along[other].size).reshape(along[other].shape)
            key[place] = slice(None) if is_slice else picks * (other == axis)
            shape.append(picks.size if is_slice or other == axis else 1)
        column = indexes.reshape([indexes.size if other == axis else 1 for other in range(len(along))])
        result.append(numpy.broadcast_to(column, shape)[tuple(key)])
    return result


def _along(item: Any, length: int | None, axis: int) -> NDArray[Any]:
    if not isinstance(item, numpy.ndarray):
        indexes = indexes_of(item, length, axis)
        return numpy.array(indexes[0] if isinstance(item, int) else indexes, _holding(indexes.start, indexes.stop))
    least, most = (int(item.min()), int(item.max())) if item.size else (0, 0)
    if item.size:
        _check(least, length, axis)
        _check(most, length, axis)
    wraps = length if length is not None and least < 0 else 0
    array: NDArray[Any] = item.astype(_holding(most, wraps))
    return array % wraps if wraps else array


def _holding(*numbers: int) -> type:
    return numpy.int64 if max(numbers) < 2**62 else object


def _check(index: int, length: int | None, axis: int) -> None:
    if length is None and index < 0:
        raise _no_end(axis)
    if length is not None and not -length <= index < length:
        raise IndexError(f"index {brief(index)} is out of bounds for axis {axis} with size {brief(length)}")


def _no_end(axis: int) -> InputError:
    return InputError(f"axis {axis} has no end within reach, so it needs bounds that are counted from 0")

"""Brings cells from the engine into a new array."""

from __future__ import annotations

import contextlib
import itertools
import math
import operator
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray

from ._engine import ENGINE, Request
from ._errors import LimitError
from ._fields import add_file, add_options, brief

Cells = NDArray[Any]
Requests = Callable[[str], Request]

# Finding a window costs about as much as sending this many cells.
_CELLS_PER_WINDOW = 20_000
# The most cells that are fetched at once where only some of them are wanted.
_MOST_SPARE_CELLS = 1 << 24
_FEWEST_TILED_CELLS = 1 << 21
_LOOKED_UP_AT_ONCE = 1 << 16
_ALWAYS_FITS = 1 << 26


class Picks(NamedTuple):
    """Rising indexes along one axis."""

    start: int
    step: int
    length: int

    @property
    def span(self) -> int:
        return (self.length - 1) * self.step + 1


class Reader:
    """Reads the grid that `request` starts a question about.

    The engine sends a byte for each cell, which is looked up in `table`. With no table it sends the cell's own float.
    """

    def __init__(self, request: Requests, table: NDArray[Any] | None) -> None:
        self._request = request if table is not None else lambda name: add_options(request(name), {"floats": True})
        self._table = table
        self._sent: numpy.dtype[Any] = numpy.dtype("<f8" if table is None else "u1")

    def box(self, picks: list[Picks]) -> Cells:
        shape = [pick.length for pick in picks]
        if self._table is not None:
            cells = _allocate(shape, self._table.dtype)
            if not cells.size or _fill_from_tiles(self._request, picks, self._table, cells):
                return cells
        sent = _allocate(shape, self._sent)
        if sent.size:
            _fill(self._request, picks, sent)
        return sent if self._table is None else _look_up(self._table, sent, cells)

    def scattered(self, origin: Sequence[int], indexes: list[Cells]) -> Cells:
        """Return the cells at arrays of indexes, one for each axis. See org.fracgrid.query.python.PicksQuestion."""
        sent = _allocate([*indexes[0].shape], self._sent)
        if sent.size:
            least = [int(along.min()) for along in indexes]
            size = [int(along.max()) - first + 1 for along, first in zip(indexes, least)]
            offsets = numpy.stack([along - first for along, first in zip(indexes, least)], axis=-1)
            width = max(8, max(size).bit_length() // 8 + 1)
            if width == 8:
                packed = offsets.astype(">i8").tobytes()
            else:
                packed = b"".join(int(offset).to_bytes(width, "big") for offset in offsets.flat)
            window = {"at": list(map(operator.add, origin, least)), "size": size, "width": width}
            request = add_options(self._request("picks"), window)
            add_file(request, "offsets", packed, "<indexes>")
            ENGINE.ask(request, "text", sent.reshape(-1).view(numpy.uint8).data)
        return sent if self._table is None else self._table[sent]


def _look_up(table: Cells, codes: Cells, cells: Cells) -> Cells:
    """Work in pieces, since numpy first widens every code to eight bytes."""
    source, target = codes.reshape(-1), cells.reshape(-1)
    for start in range(0, source.size, _LOOKED_UP_AT_ONCE):
        piece = slice(start, start + _LOOKED_UP_AT_ONCE)
        table.take(source[piece], out=target[piece], mode="clip")
    return cells


def _fill_from_tiles(request: Requests, picks: list[Picks], table: Cells, cells: Cells) -> bool:
    """Fill a large array by rows of tiles, if the engine offers tiles. See org.fracgrid.query.python.TilesQuestion."""
    if cells.ndim == 1 or cells.size < _FEWEST_TILED_CELLS or any(pick.step > 1 for pick in picks):
        return False
    reply = ENGINE.ask(
        add_options(request("tiles"), {"at": [pick.start for pick in picks], "size": cells.shape}), "text"
    )
    if not reply:
        return False
    header = numpy.frombuffer(reply, ">i4", 3 * cells.ndim)
    tile, along, skipped = header.reshape(-1, 3).T.tolist()
    cover, tiles = numpy.split(numpy.frombuffer(reply, numpy.uint8, offset=header.nbytes), [math.prod(along)])
    lines = numpy.moveaxis(table[tiles].reshape(-1, *tile), 0, -2).copy()
    rows = cover.reshape(along)
    places_of_row = defaultdict(list)
    for place in numpy.ndindex(*along[:-1]):
        places_of_row[rows[place].tobytes()].append(place)
    for places in places_of_row.values():
        band = lines.take(rows[places[0]], axis=-2).reshape(*tile[:-1], -1)
        for place in places:
            _paste(band, [index * length - skip for index, length, skip in zip((*place, 0), tile, skipped)], cells)
    return True


def _paste(band: Cells, starts: list[int], cells: Cells) -> None:
    """Copy as much of a band as lies inside the array."""
    part = cells[tuple(slice(max(0, start), start + length) for start, length in zip(starts, band.shape))]
    part[...] = band[tuple(slice(max(0, -start), max(0, -start) + length) for start, length in zip(starts, part.shape))]


def _fill(request: Requests, picks: list[Picks], cells: Cells) -> None:
    """Fill an array. Along each axis the engine either jumps from pick to pick, or sends the cells between too."""

    def sent(jumps: Sequence[bool]) -> tuple[list[int], list[int]]:
        repeats = [pick.length if jump else 1 for pick, jump in zip(picks, jumps)]
        return repeats, [1 if jump else pick.span for pick, jump in zip(picks, jumps)]

    def cost(jumps: Sequence[bool]) -> int:
        repeats, size = sent(jumps)
        return math.prod(repeats) * (_CELLS_PER_WINDOW + math.prod(size))

    jumps = min(itertools.product(*[(False, True) if pick.step > 1 else (False,) for pick in picks]), key=cost)
    repeats, size = sent(jumps)
    direct = cells.flags.c_contiguous and all(pick.step == 1 for pick in picks)
    if not direct and math.prod(repeats + size) > _MOST_SPARE_CELLS:
        _fill_halves(request, picks, cells)
        return
    buffer = cells if direct else numpy.empty(repeats + size, cells.dtype)
    steps = [pick.step for pick in picks]
    window = {"at": [pick.start for pick in picks], "size": [pick.span for pick in picks]}
    window.update(part=size, repeats=repeats, step=steps)
    ENGINE.ask(add_options(request("cells"), window), "text", buffer.reshape(-1).view(numpy.uint8).data)
    if not direct:
        paired = [place for axis in range(cells.ndim) for place in (axis, cells.ndim + axis)]
        box = buffer.transpose(paired).reshape(list(map(operator.mul, repeats, size)))
        cells[...] = box[tuple(slice(None, None, 1 if jump else step) for jump, step in zip(jumps, steps))]


def _fill_halves(request: Requests, picks: list[Picks], cells: Cells) -> None:
    axis = next(axis for axis, pick in enumerate(picks) if pick.length > 1)
    start, step, length = picks[axis]
    half = length // 2
    halves = (Picks(start, step, half), Picks(start + half * step, step, length - half))
    for pick, part in zip(halves, numpy.split(cells, [half], axis)):
        _fill(request, [*picks[:axis], pick, *picks[axis + 1 :]], part)


def _allocate(shape: list[int], dtype: numpy.dtype[Any]) -> Cells:
    # numpy refuses a side past 2^63 even in an empty array.
    needed = math.prod(shape) * (dtype.itemsize + 1)
    if (needed <= _ALWAYS_FITS or needed <= _free_bytes()) and max(shape) < 2**62:
        with contextlib.suppress(MemoryError, ValueError):
            return numpy.empty(shape, dtype)
    raise LimitError(
        f"an array of {' by '.join(map(brief, shape))} cells does not fit in memory; "
        "take a smaller slice, choose a smaller `dtype`, or work in parts with dask"
    )


def _free_bytes() -> float:
    """Return the memory that can be filled. Linux grants more than that, and then kills the process."""
    bounds = [math.inf]
    with contextlib.suppress(AttributeError, OSError, ValueError):
        bounds.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with contextlib.suppress(OSError, IndexError):
        bounds.append(1024 * int(Path("/proc/meminfo").read_text().split("MemAvailable:")[1].split()[0]))
    for container_limit in ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"):
        with contextlib.suppress(OSError, ValueError):
            bounds.append(int(Path(container_limit).read_text()))
    return min(bounds)

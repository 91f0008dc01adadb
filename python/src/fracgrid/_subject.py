"""The questions that a fractal, a grid and a window all answer."""

from __future__ import annotations

import io
import itertools
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Union

import numpy
from numpy.typing import ArrayLike, NDArray

from ._answers import Answer, BoxCheck, number_or_table, text_of, values_of
from ._blocks import block_text, rows_as_text
from ._engine import ENGINE, Request
from ._errors import InputError
from ._fields import add_file, add_options, as_array, integer, spell
from ._formula import with_exact_values

if TYPE_CHECKING:
    from ._fractal import Fractal

File = Union[str, "os.PathLike[str]"]
Pattern = Union[File, ArrayLike]
Ranges = Union[int, range, Sequence[Union[int, range]]]

_FIRST_PAGE = 16
_LARGEST_PAGE = 4096


class Occurrences(Iterator[tuple[int, ...]]):
    """Positions that are found as they are read. It is true if there is an occurrence."""

    def __init__(self, exist: bool, positions: Iterator[tuple[int, ...]]) -> None:
        self._exist = exist
        self._positions = positions

    def __next__(self) -> tuple[int, ...]:
        return next(self._positions)

    def __bool__(self) -> bool:
        return self._exist


class Subject(ABC):
    """The commands that need no more than a rule. Each takes the command's further options as keyword arguments."""

    @property
    @abstractmethod
    def _fractal(self) -> Fractal: ...

    @abstractmethod
    def _options(self) -> dict[str, object]: ...

    def _position(self, in_grid: tuple[int, ...]) -> tuple[int, ...]:
        return in_grid

    def _request(self, question: str, pattern: Pattern | None = None, /, **options: object) -> Request:
        request = Request(question, [])
        if pattern is not None:
            options["file" if isinstance(pattern, os.PathLike) else "pattern"] = self._pattern(pattern)
        parts: Any = options.pop("and_", None) or {}
        for offset, part in parts.items() if isinstance(parts, Mapping) else parts:
            request.fields.append(("and", f"{spell(offset, 'and_')}={self._pattern(part)}"))
        if options.get("solid") is not None:
            options["solid"] = self._fractal._values.symbols(options["solid"])
        for name in ("at", "to"):
            if isinstance(options.get(name), (int, numpy.integer)):
                options[name] = (options[name],) * self._fractal.axes
        own = self._options()
        if "at" in own and options.keys() & {"at", "size", "to", "along"}:
            raise InputError("a window has its place and size already; take a `window` of it, or ask its grid")
        if "depth" in own and "depth" in options:
            raise InputError("a grid has its depth already; ask its `fractal` for another")
        for name in options:
            own.pop(f"kept_{name}", None)
        return add_options(request, {**own, **options})

    def _pattern(self, pattern: Pattern) -> File:
        given = rows_as_text(pattern)
        if isinstance(given, (str, os.PathLike)):
            return given
        array = self._fractal._values.as_characters(as_array(given, "pattern"))
        text = block_text(array, "pattern")
        # The brackets keep the cells from being read as one number.
        return f"[{text[0]}]{text[1:]}" if array.size > 1 and text[0] in "+-.0123456789" else text

    def ask(self, command: str, /, **options: object) -> Answer:
        """Return the whole answer of any command, with the keys of its JSON."""
        pattern: Any = options.pop("pattern", None)
        return with_exact_values(values_of(self._request(command, pattern, **options)))

    def show(self, **options: object) -> str:
        """Return the grid, or the window of `at` and `size`, as lines of symbols.

        >>> print(Fractal("triangle").at(1).show())
        X.
        XX
        """
        return text_of(self._request("show", **options))

    def count(self, pattern: Pattern | None = None, **options: object) -> Any:
        """Return a pattern's occurrences, a dict if an option is a range, or with no pattern a dict by symbol.

        A random fractal gives the expected value, and a grid the count in its sample.

        >>> Fractal("carpet").at(3).count([[1, 1]])
        388
        >>> Fractal("carpet").count("XX", depth=range(3))
        {0: 0, 1: 4, 2: 44}
        """
        return number_or_table(values_of(self._request("count", pattern, **options)))

    def find(self, pattern: Pattern, *, skip: int = 0, limit: int | None = None, **options: object) -> Occurrences:
        """Return the positions of a pattern in reading order, which are found as they are read.

        >>> next(Fractal("carpet").at(30).find("X", skip=10**25))
        (938226274394, 76569214660981)
        """
        fields = self._request("find", pattern, **options)
        first = integer(skip, "skip")
        if limit is not None and integer(limit, "limit") < 0:
            raise InputError("`limit` cannot be negative")
        end = None if limit is None else first + max(1, limit)

        def page(start: int, most: int) -> tuple[tuple[int, ...], ...]:
            request = Request("find", [*fields.fields])
            request.uses_disk = fields.uses_disk
            add_options(request, {"skip": start, "limit": most if end is None else min(most, end - start)})
            found: tuple[tuple[int, ...], ...] = values_of(request)["positions"]
            return found

        def pages(found: tuple[tuple[int, ...], ...]) -> Iterator[tuple[int, ...]]:
            start, most = first, _FIRST_PAGE
            yield from found
            while len(found) == most:
                start, most = start + most, min(4 * most, _LARGEST_PAGE)
                found = page(start, most)
                yield from found

        # The first page is fetched now, so that bad input is reported where it is written.
        found = page(first, _FIRST_PAGE)
        return Occurrences(bool(found), map(self._position, itertools.islice(pages(found), 0 if limit == 0 else None)))

    def measure(self, quantity: str | None = None, **options: object) -> Any:
        """Return a quantity such as "boundary" or "dimension", a dict for a range of depths, or an Answer with all.

        >>> Fractal("carpet").at(4).measure("holes")
        585
        """
        options = {"solid": None, **options} if quantity == "sum" else options
        answer = values_of(self._request("measure", quantity=quantity, **options))
        return answer if quantity is None else number_or_table(answer)

    def patches(self, size: Ranges, **options: object) -> Any:
        """Return the number of distinct patches of a size, a dict for a range, or with `list=True` the patches.

        >>> Fractal("carpet").patches((2, 3))
        22
        """
        answer = self.ask("patches", size=size, **options)
        return answer["patches"] if options.get("list") else number_or_table(answer)

    def boxes(
        self,
        sizes: int | Iterable[int] | None = None,
        *,
        check: File | Mapping[int, int] | Iterable[Sequence[int]] | None = None,
        **options: object,
    ) -> Answer:
        """Return exact box counts or, with `check`, the conventions that reproduce a table of sizes and counts.

        >>> Fractal("carpet").at(6).boxes([2]).boxes[0]
        {'size': 2, 'occupied': 82680, 'full': 29668, 'mixed': 53012}
        """
        if check is None:
            return values_of(self._request("boxes", sizes=sizes, **options))
        if isinstance(check, (str, os.PathLike)):
            return BoxCheck(values_of(self._request("boxes", sizes=sizes, check=check, **options)))
        request = self._request("boxes", sizes=sizes, **options)
        rows = check.items() if isinstance(check, Mapping) else check
        add_file(request, "check", "".join(",".join(map(str, row)) + "\n" for row in rows).encode(), "<check>")
        return BoxCheck(values_of(request))

    def correlate(self, lags: Ranges, **options: object) -> tuple[Answer, ...]:
        """Return a row for each lag: `sum` and `pairs` at a depth, and else the limit `mean` and its `decimal`.

        >>> [row.mean for row in Fractal("thue-morse").correlate(range(2), values={0: 1, 1: -1})]
        [Fraction(1, 1), Fraction(-1, 3)]
        """
        if options.get("solid") is None:
            options.pop("solid", None)
            options = {"solid": None, **options} if self._fractal._has_own_values else options
        rows: tuple[Answer, ...] = self.ask("correlate", lags=lags, **options)["lags"]
        return rows

    def runs(self, axis: str = "col", **options: object) -> dict[int, int]:
        """Return how many maximal runs of solid cells have each length, along "col", "row" or "layer".

        >>> Fractal("carpet").at(1).runs()
        {1: 2, 3: 2}
        """
        return {run["length"]: run["count"] for run in values_of(self._request("runs", axis=axis, **options))["runs"]}

    def fourier(self, k: Ranges, **options: object) -> NDArray[numpy.complex128]:
        """Return a part of numpy's `fftn`, divided by the sum of the absolute values. `k` has a range for each axis.

        >>> abs(Fractal("thue-morse").at(2).fourier(range(3))).round(6).tolist()
        [1.0, 0.707107, 0.0]
        """
        options.setdefault("solid", None)
        table = ENGINE.ask(self._request("waves", k=k, **options), "text")
        waves: NDArray[numpy.complex128] = numpy.load(io.BytesIO(table))
        return waves

    def export(self, file: File | None = None, **options: object) -> Any:
        """Write a file and return an Answer about it. With no file, return the bytes of the given `format`."""
        extension = str(options.get("format") or file).lower().rpartition(".")[2]
        # A fractal's own solid symbols do not make its arrays masks.
        if extension in ("npy", "tif", "tiff", "walnut") and not (options.get("grey") or options.get("gray")):
            options = {"solid": None, **options}
        if file is None or file == "-":
            return ENGINE.ask(self._request("export", output="-", **options), "text")
        return values_of(self._request("export", output=file, **options))

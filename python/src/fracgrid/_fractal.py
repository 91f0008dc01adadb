"""Fractals."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Union

from numpy.typing import ArrayLike, DTypeLike

from ._answers import Answer, values_of
from ._blocks import block_text, mapping_text, matrix_text, on_disk, rows_as_text, rule_text
from ._errors import InputError
from ._fields import as_array, integer, spell
from ._formula import Formula, with_exact_values
from ._functions import function_text
from ._grid import Grid
from ._subject import File, Pattern, Subject
from ._values import Exact, Values

Block = Union[str, ArrayLike]
Blocks = Mapping[Any, Block]
Number = Union[int, float, Fraction, Decimal, str]

_SHOWN_RULE_LENGTH = 60


class Fractal(Subject):
    """A rule with its seed and coding. Files are read once, here, so a fractal can be pickled and sent anywhere.

    Args:
        rule: what the command line takes as a RULE, a Path, a dict of blocks, an array as the generator, or a function
            that gives a state's block as a list of states.
        seed: the grid at depth 0, as text or an array. Beside a function, a list of states.
        coding: text, a Path or a dict. Beside a function, one that gives a state's number or character.
        order: the order of steps, such as "1,1,(2,3)".
        solid: the solid symbols, or their values.
        values: numbers for the coded symbols. A float means its shortest decimal.
        where: a condition on positions, such as "x + y < N". Other cells show as ".".
        keep: the chance that a solid cell of a new block stays.
        sample: the number of one sample of a random rule.
        dtype: the type of arrays, in place of int64 or float64.
        space: the symbol that a space stands for in a drawn generator.
        pixels: how many pixels make a cell's side in a picture as the generator.
        ink: "dark" or "light", for the solid cells of such a picture.
        budget: allows this many times the usual work.

    >>> Fractal({0: [0, 1], 1: [1, 0]}).at(3)[:]
    array([0, 1, 1, 0, 1, 0, 0, 1])
    """

    __module__ = "fracgrid"

    inference: Answer | None = None
    """What `infer` reported, if it made this fractal: `depth`, `size`, `differing`, `meanings` and more."""

    def __init__(
        self,
        rule: File | Blocks | ArrayLike | Fractal | Callable[[Any], object],
        *,
        seed: Block | list[Any] | None = None,
        coding: File | Blocks | Callable[[Any], object] | None = None,
        order: str | Sequence[int] | None = None,
        solid: str | int | Iterable[str | int] | None = None,
        values: Mapping[Any, Number] | str | None = None,
        where: str | None = None,
        keep: Number | None = None,
        sample: int | None = None,
        dtype: DTypeLike = None,
        space: str | None = None,
        pixels: int | None = None,
        ink: str | None = None,
        budget: int | None = None,
    ) -> None:
        self._has_own_values: bool = values is not None
        numbers: dict[str, int] = {}
        if isinstance(rule, Fractal):
            text = str(rule)
            solid = rule._solid if solid is None and coding is None else solid
            budget = rule._budget if budget is None else budget
            dtype = rule._values.chosen_dtype if dtype is None else dtype
            self._has_own_values |= rule._has_own_values and coding is None
        elif callable(rule):
            text, seed, coding = function_text(rule, seed, coding), None, None
        else:
            text, numbers = mapping_text(rule) if isinstance(rule, Mapping) else (rule_text(rule), {})
        self._budget: int | None = None if budget is None else integer(budget, "budget")
        reading: dict[str, object] = {"order": order, "space": space, "pixels": pixels, "ink": ink}
        first = rows_as_text(seed)
        if first is not None and not isinstance(first, str):
            cells = as_array(first, "seed")
            if values is not None and not isinstance(rule, Mapping) and cells.dtype.kind in "biuf":
                raise InputError("with `values`, a seed of numbers is ambiguous; write it as text")
            cells = Values({**numbers}, False, None).as_characters(cells) if numbers else cells
            # The last row's end keeps the cells from being read as one number.
            first = block_text(cells, "seed", rule=text, **reading) + "/" * (cells.ndim == 1 and cells.size > 1)
        reading.update(seed=first, coding=coding)
        if isinstance(coding, Mapping):
            reading["coding"], coded = mapping_text(coding, quoted=True)
            numbers = {**numbers, **coded}
        shaping = {"values": values, "keep": keep, "sample": sample, "where": where}
        facts = self._describe(text, reading)
        # A number that is not a digit gets a symbol that says nothing of it, so it must be stated.
        if any(not symbol.isdigit() and symbol in numbers for symbol in facts["symbols"]):
            written = {symbol: numbers[symbol] for symbol in facts["symbols"] if symbol in numbers}
            facts = self._describe(facts["ruleFile"], {"values": written})
        if any(option is not None for option in shaping.values()):
            facts = self._describe(facts["ruleFile"], shaping)
        self._rule: str = facts["ruleFile"]
        self._axes: int = facts["axes"]
        self._lacks_sample: bool = facts["random"] and facts["sample"] is None
        self._values: Values = Values(dict(zip(facts["symbols"], facts["values"])), facts["kron"] is not None, dtype)
        self._solid: str | None = None if solid is None else self._values.symbols(solid)
        if solid is not None:
            values_of(self._request("describe"))
        changed = numbers or any(option is not None for option in (*reading.values(), *shaping.values()))
        self._label = text if len(text) <= _SHOWN_RULE_LENGTH and not changed else self._rule

    def _describe(self, rule: str, options: Mapping[str, object]) -> Answer:
        return values_of(on_disk("describe", rule=rule, kept_budget=self._budget, **options))

    @classmethod
    def kron(cls, matrix: ArrayLike | Sequence[Any], **options: Any) -> Fractal:
        """Return the Kronecker powers of a matrix of up to three axes. A float means its shortest decimal.

        >>> Fractal.kron([0.25, 0.75]).at(2)[:]
        array([0.0625, 0.1875, 0.1875, 0.5625])
        """
        return cls(f"kron:{matrix_text(matrix)}", **options)

    def _typed(self, dtype: DTypeLike) -> Fractal:
        typed = copy.copy(self)
        typed._values = Values(self._values.by_symbol, self._values.is_kron, dtype)
        return typed

    @property
    def _fractal(self) -> Fractal:
        return self

    def _options(self) -> dict[str, object]:
        return {"rule": self._rule, "kept_solid": self._solid, "kept_budget": self._budget}

    def _identity(self) -> tuple[object, ...]:
        return self._rule, self._solid, self._values.dtype

    @property
    def axes(self) -> int:
        """1, 2 or 3."""
        return self._axes

    @property
    def values(self) -> dict[str, Exact]:
        """The number that stands for each coded symbol in an array."""
        return dict(self._values.by_symbol)

    def at(self, depth: int) -> Grid:
        """Return the grid at a depth."""
        return Grid(self, integer(depth, "depth"))

    @property
    def limit(self) -> Grid:
        """The limit grid, whose cells are those of every large enough depth. It has no far edge."""
        return Grid(self, None)

    def formula(self, pattern: Pattern | None = None, **options: object) -> Formula:
        """Return the proven formula of a pattern's count, or with `of` that of a quantity or of "patches".

        >>> Fractal("carpet").formula("XX").recurrence
        (11, -24)
        """
        return Formula(with_exact_values(values_of(self._request("formula", pattern, **options), with_text=True)))

    def info(self, **options: object) -> Answer:
        """Return the facts that a paper states first, such as `matrix`, `growth_rate` and `frequencies`.

        >>> Fractal("fibonacci").info().matrix
        ((1, 1), (1, 0))
        """
        return self.ask("info", **options)

    def multifractal(self, q: Number | range | Iterable[Number | range], **options: object) -> tuple[Answer, ...]:
        """Return a row for each q, with `tau`, `dimension`, `alpha`, `f` and, for one axis, `hurst`.

        >>> Fractal.kron([0.25, 0.75]).multifractal(2)[0].hurst
        0.839035952556
        """
        rows: tuple[Answer, ...] = values_of(self._request("multifractal", q=q, solid=None, **options))["spectrum"]
        return rows

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fractal) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        """Return the rule as a rule file."""
        return self._rule

    def __repr__(self) -> str:
        dtype = self._values.chosen_dtype
        # Beside solid symbols, a correlation takes values from an argument and not from the rule's text.
        stated = spell(self.values, "values") if self._has_own_values and self._solid is not None else None
        options = {"solid": self._solid, "values": stated, "dtype": None if dtype is None else str(dtype)}
        given = "".join(f", {name}={value!r}" for name, value in options.items() if value is not None)
        return f"Fractal({self._label!r}{given})"

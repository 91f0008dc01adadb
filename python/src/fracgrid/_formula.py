"""Formulas, for Python, sympy and Jupyter."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction
from importlib.util import find_spec
from typing import Any

from ._answers import Answer
from ._errors import LimitError
from ._fields import exact_text

_EXACT_KEYS = ("frequencyExact", "mean")
_DECIMAL_KEYS = ("frequencyDecimal", "growthRate", "decimal")


class Formula(Answer):
    """A proven formula for a(n), with the keys of the command's JSON. It prints as the command does."""

    __module__ = "fracgrid"

    def sympy(self) -> Any:
        """Return a(n) as a sympy expression in `sympy.Symbol("n")`, which is right for every n from 0.

        It is a Piecewise if the first terms do not follow the closed form, and a RootSum past square roots.

        Raises:
            LimitError: if there is no such expression.
        """
        import sympy

        n = sympy.Symbol("n")
        form = self._form()
        expression, start = (_sympify(form[0]), form[1]) if form else self._sum_over_roots()
        early = [(term, sympy.Eq(n, index)) for index, term in enumerate(self["firstTerms"][:start])]
        return sympy.Piecewise(*early, (expression, len(early) == start or n >= start))

    def generating_function(self) -> Any:
        """Return the sum of a(n) x^n as a sympy expression in `sympy.Symbol("x")`."""
        numerator, denominator = self._polynomials()
        return numerator.as_expr() / denominator.as_expr()

    def _form(self) -> tuple[str, int] | None:
        """Return a closed form and where it starts to hold."""
        if self.get("closedForm") is not None:
            return self["closedForm"], self["closedFrom" if "closedFrom" in self else "validFrom"]
        return None if self.get("radicalForm") is None else (self["radicalForm"], self["radicalFrom"])

    def _polynomials(self) -> tuple[Any, Any]:
        import sympy

        if "denominator" not in self:
            raise LimitError("this law is no polynomial and has no generating function here; see its `recurrences`")
        x = sympy.Symbol("x")
        return sympy.Poly(self["numerator"][::-1], x), sympy.Poly(self["denominator"][::-1], x)

    def _sum_over_roots(self) -> tuple[Any, int]:
        """Add up the residues of P/(Q x^(n+1)) at the roots of Q, taking each irreducible factor by itself."""
        import sympy

        numerator, denominator = self._polynomials()
        x, n = sympy.symbols("x n")
        total = sympy.Integer(0)
        for factor, multiplicity in denominator.factor_list()[1]:
            if multiplicity > 1:
                raise LimitError("no closed form is known for repeated roots like these; see generating_function()")
            weight = (-numerator * denominator.diff().to_field().invert(factor.to_field())).rem(factor)
            # In the reciprocals of the roots the powers are positive, which sympy sums much faster.
            reciprocal = sympy.Poly(factor.all_coeffs()[::-1], x)
            weight = sympy.Poly(x, x).to_field() * weight.compose(sympy.Poly(x, x).to_field().invert(reciprocal))
            total += sympy.RootSum(reciprocal, sympy.Lambda(x, weight.rem(reciprocal).as_expr() * x**n))
        return total, max(0, numerator.degree() - denominator.degree() + 1)

    def __str__(self) -> str:
        text: str = self["text"]
        return text.rstrip("\n")

    __repr__ = __str__

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_latex_(self) -> str:
        form = self._form()
        if form:
            lines, start = [f"a(n) = {form[0]}"], form[1]
        elif "recurrences" in self:
            lines, start = self["recurrences"], self["validFrom"]
        else:
            terms = [f"{exact_text(factor)}*a(n-{back})" for back, factor in enumerate(self["recurrence"], 1) if factor]
            right = re.sub(r"(?<![\d/])1\*", "", " + ".join(terms)).replace("+ -", "- ")
            lines, start = [f"a(n) = {right}"], len(self["firstTerms"])
        body = r" \\ ".join(_latex(line).replace("=", "&=", 1) for line in lines)
        return rf"$\displaystyle \begin{{aligned}} {body} \end{{aligned}} \qquad (n \ge {start})$"


def _latex(text: str) -> str:
    text = re.sub(r"sqrt\((\d+)\)", r"\\sqrt{\1}", text)
    text = re.sub(r"\^(?:\(([^()]*)\)|(\w+))", lambda power: f"^{{{power[1] or power[2]}}}", text)
    return re.sub(r"\*(?=\d)", r" \\cdot ", text).replace("*", r"\,")


def _sympify(text: str) -> Any:
    """Read the engine's notation. The integers go in by name, since Python's parser refuses a long one."""
    import sympy

    names = {"n": sympy.Symbol("n")}

    def name(number: re.Match[str]) -> str:
        key = f"integer{len(names)}"
        names[key] = sympy.Integer(int(Decimal(number[0])))
        return key

    return sympy.parse_expr(re.sub(r"\d+", name, text).replace("^", "**"), names)


def _exact(text: str) -> Any:
    if "sqrt" not in text:
        numerator, _, denominator = text.partition("/")
        return Fraction(int(Decimal(numerator)), int(Decimal(denominator or 1)))
    return _sympify(text) if find_spec("sympy") else text


def with_exact_values(answer: Answer) -> Answer:
    """Replace the numbers that JSON keeps as text, here and in any rows."""
    for key, value in answer.items():
        if isinstance(value, str) and key in _EXACT_KEYS:
            answer[key] = _exact(value)
        elif isinstance(value, str) and key in _DECIMAL_KEYS:
            answer[key] = Decimal(value)
        elif key == "frequencies":
            answer[key] = {symbol: text and Decimal(text) for symbol, text in value.items()}
        elif isinstance(value, tuple) and value and isinstance(value[0], Answer):
            answer[key] = tuple(map(with_exact_values, value))
    return answer

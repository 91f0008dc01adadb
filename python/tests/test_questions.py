"""Each command as a method: what goes in, and the types that come out."""

import doctest
import io
import itertools
import math
import pickle
import struct
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy
import pytest

import fracgrid
from fracgrid import Fractal, InputError, LimitError

CARPET = Fractal("carpet")


@pytest.mark.parametrize("name", ["Fractal", "Grid", "judge", "list", "infer"])
def test_docstrings_run(name):
    subject = getattr(fracgrid, name)
    runner = doctest.DocTestRunner()
    names = {"Fractal": Fractal, name: subject}
    for owner in [fracgrid, *getattr(subject, "__mro__", [subject])[:3]]:
        for member in [owner, *vars(owner).values()] if isinstance(owner, type) else [owner]:
            text = member.__doc__ if callable(member) or member is fracgrid else None
            runner.run(doctest.DocTestParser().get_doctest(text or "", names, name, None, 0))
    assert runner.tries > 0
    assert runner.failures == 0


def test_integers_pass_4300_digits_both_ways():
    setting = getattr(sys, "get_int_max_str_digits", lambda: None)
    before = setting()
    grid = CARPET.at(10_000)
    assert grid.count("X") == 8**10_000
    assert grid.measure("euler") == 1 - (8**10_000 - 1) // 7
    assert next(grid.find("X", skip=8**10_000 - 1)) == (3**10_000 - 1,) * 2
    assert grid[-2, -2] == 0
    assert repr(grid.ask("count", pattern="X")) == "{'count': <about 7.9409035e+9030>}"
    assert setting() == before


@pytest.mark.parametrize("depth", range(19, 24))
def test_integers_around_64_bits(depth):
    assert CARPET.at(depth).count("X") == 8**depth
    assert CARPET.at(depth + 1).measure("euler") == 1 - (8 ** (depth + 1) - 1) // 7


@pytest.mark.parametrize(
    "rule",
    [
        "XX/X.",
        ["XX", "X."],
        [["X", "X"], ["X", "."]],
        [[1, 1], [1, 0]],
        numpy.array([[True, True], [True, False]]),
        numpy.array([[1.0, 1.0], [1.0, 0.0]]),
        numpy.array([[255, 255], [255, 0]]),
        {"X": "XX/X.", ".": "../.."},
        {"X": ["XX", "X."], ".": ["..", ".."]},
        {1: numpy.array([[1, 1], [1, 0]]), 0: numpy.zeros((2, 2))},
        Fractal("XX/X."),
    ],
    ids=repr,
)
def test_forms_of_a_rule(rule):
    block = numpy.array([[1, 1], [1, 0]])
    assert Fractal(rule).at(2)[...].tolist() == numpy.kron(block, block).tolist()


@pytest.mark.parametrize("pattern", ["XX/X.", ["XX", "X."], [[1, 1], [1, 0]], numpy.array([["X", "X"], ["X", "."]])])
def test_forms_of_a_pattern(pattern):
    assert CARPET.at(1).count(pattern) == 1
    assert list(CARPET.at(1).find(pattern)) == [(0, 0)]


def test_files_follow_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("carpet").write_text("X.\nXX\n")
    Path("é.txt").write_text("X.\n")
    assert Fractal(Path("carpet")).at(1).shape == (2, 2)
    assert Fractal("builtin:carpet") == CARPET
    with pytest.raises(InputError, match="builtin:carpet"):
        Fractal("carpet")
    assert Fractal("é.txt").at(2).show() == "X..."
    assert CARPET.at(1).count(Path("é.txt")) == 1
    assert CARPET.at(2).export("é.npy").bytes == Path("é.npy").stat().st_size
    assert numpy.load("é.npy").sum() == 64


def test_seed_coding_and_solid():
    assert Fractal("cantor", seed=[1, 0, 1]).at(1).show() == "X.X...X.X"
    assert Fractal("thue-morse", coding={0: "a", 1: "b"}, seed=numpy.array([1])).at(2).show() == "baab"
    pascal = Fractal("pascal:3", solid=[2])
    assert pascal.at(3).measure("cells") == (numpy.asarray(pascal.at(3)) == 2).sum() > 0
    assert pascal.at(1).show() == "100\n110\n121"
    assert pascal.at(1).measure("cells", solid="12") == 6
    assert pascal.values == {"0": 0, "1": 1, "2": 2}


@pytest.mark.parametrize("numbers", [(1, -1), (12, 0), (0, 255), (200, -1)])
def test_numbers_come_back_as_they_were_written(numbers):
    first, second = numbers
    expected = numpy.array([numbers[bin(n).count("1") % 2] for n in range(256)])
    for fractal in (
        Fractal({first: [first, second], second: [second, first]}),
        Fractal({second: [second, first], first: [first, second]}, seed=[first]),
        Fractal("a->ab,b->ba", coding={"a": first, "b": second}),
        Fractal("thue-morse", values=dict(enumerate(numbers))),
        fracgrid.infer(iter(expected)),
    ):
        grid = pickle.loads(pickle.dumps(eval(repr(Fractal(fractal))))).at(8)
        exported = numpy.load(io.BytesIO(grid.export(format="npy")))
        assert grid[:].tolist() == grid.window(0, 256)[:].tolist() == exported.tolist() == expected.tolist()
        assert grid.dtype == grid[:].dtype == numpy.int64
        assert Fractal(str(fractal)).values == fractal.values
        assert next(grid.find([second, second])) == (1,)
        assert grid.correlate(1)[0].sum == expected[1:] @ expected[:-1]


def test_a_false_flag_is_off():
    grid = CARPET.at(1)
    plain, negative = (grid.export(format="pbm", invert=flag) for flag in (False, True))
    assert plain != negative
    for flag in (0, 1, numpy.False_, numpy.True_, None):
        assert grid.export(format="pbm", invert=flag) == (negative if flag else plain)


def test_what_a_fractal_keeps_reaches_the_questions_that_use_it():
    signs = Fractal("thue-morse", values={0: 1, 1: -1}, solid="0", budget=3)
    assert signs.correlate(1)[0].mean == signs.correlate(1, solid=None)[0].mean == Fraction(-1, 3)
    assert Fractal("pascal:3", solid="2").at(1).correlate((0, 0))[0].sum == 1
    assert b" -1\n" in signs.export(format="walnut")
    assert signs.formula(of="patches").base == signs.patches(1) == 2
    assert Fractal(signs, seed=signs.at(0)[:]).at(2)[:].tolist() == [1, -1, -1, 1]
    assert Fractal(signs)._budget == 3
    mask = Fractal({0: [0, 255], 255: [255, 0]}, seed=[255], coding={0: 1, 255: 0})
    assert mask.at(2)[:].tolist() == [0, 1, 1, 0]


def test_symbols_without_a_value_keep_the_fractals_solid():
    grid = Fractal("pascal:3", solid="2").at(1)
    cells = numpy.array([5, 0, 1])[grid[:, :]]
    assert grid.correlate((0, 0), values={0: 5})[0].sum == (cells * cells).sum() == 76


def test_a_series_gives_its_residues():
    assert Fractal("1/(1+x) mod 13").limit[:4].tolist() == [1, 12, 1, 12]
    assert Fractal("pascal:61").limit[40, :41].tolist() == [math.comb(40, k) % 61 for k in range(41)]
    assert Fractal("1/(1+x) mod 13").at(1).count([12, 1]) == 6


def test_a_coding_may_have_blocks_or_be_a_file(tmp_path):
    (tmp_path / "coding").write_text("0->1\n1->10\n")
    by_dict = Fractal("thue-morse", coding={0: [1], 1: [1, 0]})
    assert by_dict.at(2)[:].tolist() == [1, 1, 0, 1, 0, 1]
    assert by_dict == Fractal("thue-morse", coding=tmp_path / "coding")


def test_infer_takes_arrays_drawings_and_pictures(tmp_path):
    cells = numpy.asarray(CARPET.at(4))
    enlarged = numpy.kron(cells, numpy.ones((3, 3), int))
    orange_on_blue = numpy.array([[200, 220, 255], [255, 140, 0]], numpy.uint8)[enlarged]
    CARPET.at(4).export(tmp_path / "carpet.png")
    for data, options in [
        (cells, {}),
        (CARPET.at(4), {"factor": 3}),
        (CARPET.at(4).show(), {}),
        (tmp_path / "carpet.png", {}),
        (str(tmp_path / "carpet.png"), {}),
        (orange_on_blue, {}),
        (numpy.dstack([orange_on_blue / 255, numpy.ones(enlarged.shape)]), {}),
        (0.8 - 0.6 * enlarged, {"picture": True}),
    ]:
        guess = fracgrid.infer(data, **options)
        assert (guess.inference.size, guess.inference.differing) == ((81, 81), 0)
        assert guess.at(5).measure("cells") == 8**5
    with pytest.raises(fracgrid.NoRuleError):
        fracgrid.infer(numpy.random.default_rng(1).integers(0, 2, (27, 27)))
    with pytest.raises(InputError, match="no file"):
        fracgrid.infer("absent.png")


def test_far_pairs_lines_and_images_match_numpy():
    grid = Fractal("pascal:3").at(3)
    cells = numpy.asarray(grid)
    assert grid.count([1], and_={(5, -2): [2]}) == ((cells[:-5, 2:] == 1) & (cells[5:, :-2] == 2)).sum()
    assert grid.count("2", at=(4, 0), along=(1, 1), length=23) == (cells.diagonal(-4) == 2).sum()
    assert grid.count("12", up_to="rotation") == sum(grid.count(numpy.rot90([[1, 2]], turn)) for turn in range(4))
    solid = cells > 0
    assert {row.lag: row.sum for row in grid.correlate((1, range(2)))} == {
        (1, 0): (solid[:-1] & solid[1:]).sum(),
        (1, 1): (solid[:-1, :-1] & solid[1:, 1:]).sum(),
    }


def test_laws(need):
    need("sympy")
    triangle = Fractal("triangle")
    law = triangle.formula(of="patches").sympy()
    assert {side: law.subs("n", side) for side in range(6)} == triangle.patches(range(6))
    assert law.subs("n", 10**30) == triangle.patches(10**30)
    by_size = triangle.formula("X", by="size")
    assert r"a(2\,n) &= 3\,a(n)" in by_size._repr_latex_()
    with pytest.raises(LimitError, match="no polynomial"):
        by_size.sympy()


def test_irrational_answers(need):
    sympy = need("sympy")
    formula = Fractal("fibonacci").formula("b")
    assert formula.frequency is None
    assert sympy.expand(formula.frequency_exact) == (3 - sympy.sqrt(5)) / 2
    assert Fractal("fibonacci").correlate(1, solid="a")[0].mean == sympy.sqrt(5) - 2
    assert Fractal("fibonacci").info().frequencies["b"] == formula.frequency_decimal
    assert formula.frequency_decimal == Decimal("0.381966011250105151795413165634")


def test_find_is_lazy_and_takes_a_limit():
    grid = CARPET.at(1000)
    assert list(itertools.islice(grid.find("X"), 100)) == [(0, column) for column in range(100)]
    for limit in (0, 5, 16, 17, 80):
        assert list(grid.find("X", skip=3, limit=limit)) == [(0, 3 + column) for column in range(limit)]
    assert list(CARPET.at(1).find("..")) == []


def test_answers_have_pythons_types():
    grid = CARPET.at(3)
    assert CARPET.measure("dimension") == pytest.approx(numpy.log(8) / numpy.log(3))
    assert grid.measure().boundary == grid.measure()["boundary"] == 496
    assert CARPET.measure("cells", depth=range(1, 3), mod=7) == {1: 1, 2: 1}
    assert Fractal("thue-morse").patches(range(1, 4)) == {1: 2, 2: 4, 3: 6}
    assert Fractal("thue-morse").at(2).patches(2, list=True)[0] == {"patch": "01", "count": 1, "first": (0,)}
    assert CARPET.at(1).boxes([1], gliding=True).boxes[0].lacunarity == Fraction(9, 8)
    assert CARPET.at(6).boxes(check={2: 82680, 4: 23340, 8: 6520}).matches[0].kind == "occupied"
    assert CARPET.count("X", size=(1, range(2, 4)), at=(1, 0)) == {2: 1, 3: 2}
    assert grid.ask("count", pattern="XX") == {"count": 388}


def test_a_formula_prints_and_pickles():
    formula = pickle.loads(pickle.dumps(Fractal("thue-morse").formula("011")))
    assert (formula.frequency, formula.first_terms, formula.growth_rate) == (Fraction(1, 6), (0, 0, 1), Decimal(2))
    assert str(formula).startswith("a(n) = (2^n + 2*(-1)^n)/6 for n >= 1.\n")
    assert r"a(n) &= (2^{n} + 2\,(-1)^{n})/6" in formula._repr_latex_()


@pytest.mark.parametrize(
    ("rule", "pattern"),
    [
        ("carpet", "XX"),
        ("thue-morse", "011"),
        ("a->abc,b->acc,c->ccc", "a"),
        ("a->ab,b->ac,c->ad,d->dd", "ab"),
        ("tribonacci", "aba"),
    ],
)
def test_sympy_gives_every_term(need, rule, pattern):
    sympy = need("sympy")
    formula = Fractal(rule).formula(pattern)
    counts = Fractal(rule).count(pattern, depth=range(7))
    assert {depth: sympy.expand(formula.sympy().subs("n", depth)) for depth in counts} == counts
    series = sympy.series(formula.generating_function(), n=7).removeO()
    assert {depth: series.coeff(sympy.Symbol("x"), depth) for depth in counts} == counts


@pytest.mark.parametrize(("rule", "depth"), [("carpet", 2), ("carpet", 1000), ("menger", 3), ("cantor", 4)])
def test_jupyter_gets_a_picture(rule, depth):
    picture = Fractal(rule).at(depth)._repr_png_()
    assert picture.startswith(b"\x89PNG")
    assert 128 <= max(struct.unpack(">ii", picture[16:24])) <= 729


def test_a_repr_makes_the_same_object():
    signs = Fractal("thue-morse", values={0: 1, 1: -1}, solid="0", dtype="int8")
    for value in (CARPET, signs, Fractal("cantor", seed="X.", solid="."), Fractal.kron([0.5, 2])):
        assert eval(repr(value)) == value
    assert eval(repr(signs)).correlate(1) == signs.correlate(1)
    assert eval(repr(CARPET.limit)).depth is None
    assert eval(repr(CARPET.at(3).window(1, 2)))[...].tolist() == [[0, 1], [1, 1]]


def test_a_warning_points_at_the_caller():
    with pytest.warns(fracgrid.FracgridWarning) as caught:
        Fractal("a->ba,b->ab").export(format="walnut")
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda: Fractal("carpit"), "did you mean 'carpet'"),
        (lambda: Fractal(Path("absent")), "there is no file"),
        (lambda: Fractal(None), "of the type NoneType"),
        (lambda: Fractal([[1, 0.5]]), "0.5"),
        (lambda: Fractal("carpet", solid="Q"), "Q"),
        (lambda: Fractal("carpet", solid=7), "no symbol has the value 7"),
        (lambda: Fractal("carpet", values={"X": 0}), "left out"),
        (lambda: Fractal("carpet", values={"X": 1, ".": 1}).at(1).count([1]), "several symbols"),
        (lambda: CARPET.at(2).count("X", depth=3), "has its depth"),
        (lambda: CARPET.at(1).boxes([2], gliding="no"), "True or False"),
        (lambda: CARPET.patches(2, solid="X"), "no keyword argument"),
        (lambda: Fractal("thue-morse", values={0: 1, 1: 0}, seed=[1]), "ambiguous"),
        (lambda: CARPET.at(-1), "negative"),
        (lambda: CARPET.at(2.5), "must be an integer"),
        (lambda: CARPET.at(2).count([[1, 2]]), "no symbol has the value 2"),
        (lambda: Fractal([[1, 1], [1, -1]]), "0 and one other value"),
        (lambda: CARPET.at(2).count(numpy.ma.masked_equal([1, 0], 0)), "masked"),
        (lambda: CARPET.at(2).count("X", at=(0, 3.0**40)), "must be an integer"),
        (lambda: CARPET.at(2).count("X", colour=3), "no keyword argument 'colour'"),
        (lambda: CARPET.at(2).find("Q"), "Q"),
        (lambda: CARPET.count("X", depth=range(0, 9, 2)), "step 1"),
    ],
)
def test_bad_input_is_a_value_error(question, cause):
    with pytest.raises(InputError, match=cause) as caught:
        question()
    assert isinstance(caught.value, ValueError)


def test_a_limit_is_a_limit_error():
    with pytest.raises(LimitError, match="`mod`"):
        CARPET.at(10**9).count("X")

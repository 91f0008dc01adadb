"""A grid's numbers agree with numpy's work on its slices."""

import functools
import itertools
import pickle
from fractions import Fraction

import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fracgrid import Fractal, InputError

WORD = Fractal("thue-morse")
CARPET = Fractal("carpet")
FRACTALS = [
    CARPET,
    Fractal("hadamard"),
    Fractal("fibonacci"),
    Fractal("pascal:11", solid="1"),
    Fractal("fibonacci-2d", values={"a": 0.1, "b": Fraction(-1, 3), "c": 2, "d": "10^3"}),
    Fractal("menger", where="x + y + z < N", dtype="int8"),
    Fractal("pascal:3", dtype=bool),
    Fractal("XX/XX", keep=0.8),
    Fractal("a->ab or ba,b->a", sample=5),
    Fractal.kron([[1, 0.5], [0, Fraction(-2, 3)]]),
]


@pytest.mark.parametrize("fractal", FRACTALS, ids=range(len(FRACTALS)))
def test_sums_and_spectra_are_those_of_the_slices(fractal):
    grid = pickle.loads(pickle.dumps(fractal)).at(2 if "10" in str(fractal.values) else 3)
    for part in (grid, grid.window(1, 2)):
        cells = part[...]
        assert cells.dtype == part.dtype
        assert isinstance(part.sum(), (int, Fraction))
        assert float(numpy.sum(part)) == pytest.approx(cells.sum())
        assert float(numpy.mean(part)) == pytest.approx(cells.mean())
        assert_array_equal(numpy.sum(part, axis=0), cells.sum(axis=0))
        assert part.count() == {symbol: numpy.sum(part == symbol) for symbol in fractal.values}
        if cells.any() and cells.dtype != bool and "a" not in fractal.values:
            waves = part.fourier([range(2)] * part.ndim)
            assert_allclose(waves, numpy.fft.fftn(cells)[(slice(2),) * part.ndim] / abs(cells).sum(), atol=1e-12)


def test_sums_are_exact_at_any_depth():
    assert numpy.sum(CARPET.at(1000)) == 8**1000
    assert numpy.mean(CARPET.at(1000)) == Fraction(8, 9) ** 1000
    assert Fractal("rudin-shapiro", values={0: 1, 1: -1}).limit.window(size=10**18).sum() == 1100562944
    assert Fractal.kron(numpy.array([0.25, 0.75], numpy.float32)).at(100).window(size=2**99).sum() == Fraction(1, 4)
    assert CARPET.at(2).window(size=0).sum() == 0
    for reduce in (CARPET.at(1000).sum, CARPET.at(2).mean):
        with pytest.raises(InputError, match=r"grid\.window"):
            reduce(at=1, size=3)


def test_arithmetic_does_not_wrap():
    assert numpy.dot(WORD.at(10), WORD.at(10)) == 512
    assert (WORD.at(2)[:] - 1).tolist() == [-1, 0, 0, -1]
    assert WORD.at(2).astype("float32").window(1, 2).astype("uint8")[:].dtype == numpy.uint8
    assert Fractal("cantor", values={"X": 10**30}, dtype=object).at(1)[:].tolist() == [10**30, 0, 10**30]
    assert Fractal.kron([1, -3], dtype=int).at(2)[:].tolist() == [1, -3, -3, 9]


@pytest.mark.parametrize(
    "question",
    [
        lambda: Fractal("hadamard", dtype="uint8"),
        lambda: Fractal("cantor", values={"X": 0.5}).at(1).astype(int),
        lambda: Fractal("cantor", values={"X": 10**30}).at(1)[:],
        lambda: Fractal("cantor", values={"X": Fraction(1, 10**400)}).at(1)[:],
        lambda: Fractal.kron([1, 3], dtype="int64").at(40)[-1],
        lambda: Fractal.kron([1, 1e-10], dtype="float32").at(5)[-1],
    ],
)
def test_a_type_that_loses_a_value_is_refused(question):
    with pytest.raises(InputError, match="cannot hold"):
        question()


def test_equality_is_cell_by_cell():
    grid = WORD.at(2)
    for same in (WORD.at(3).window(size=4), (0, 1, 1, 0), [0, 1, 1, 0], "0110", ["0", "1", "1", "0"]):
        assert (grid == same).tolist() == [True] * 4
        assert (grid != same).tolist() == [False] * 4
    assert (grid == range(4)).tolist() == [True, True, False, False]
    assert numpy.sum(CARPET.at(3) == "X") == 512
    assert (CARPET.at(1) == "XXX/XXX/XXX").sum() == (CARPET.at(1) == ["XXX"] * 3).sum() == 8
    assert (Fractal("cantor", values={"X": Fraction(1, 3)}).at(1) == Fraction(1, 3)).sum() == 2
    assert (grid == object()) is False
    with pytest.raises(InputError, match="unknown symbol"):
        _ = grid == "X"
    with pytest.raises(ValueError, match="broadcast"):
        _ = grid == WORD.at(3)


def test_a_search_and_a_check_are_true_only_if_they_find_something():
    assert "0110" in WORD.at(100)
    assert [1, 1, 1] not in WORD.at(100)
    assert "00" not in WORD.at(100).window(size=6)
    assert WORD.find("00", limit=0)
    assert not WORD.find("000")
    assert CARPET.at(6).boxes(check={2: 82680, 4: 23340})
    assert not CARPET.at(6).boxes(check={2: 82681, 4: 23340})


def test_stated_values_count_in_a_correlation():
    assert Fractal("pascal:3", values={0: 0, 1: 1, 2: 2}).at(2).correlate((0, 0))[0].sum == 66
    assert Fractal("pascal:3").at(2).correlate((0, 0))[0].sum == 36


def test_cells_are_never_read_as_one_number():
    grid = Fractal("pascal:11").at(1)
    cells = grid[...]
    assert grid.count([1, 0]) == ((cells[:, :-1] == 1) & (cells[:, 1:] == 0)).sum() == 10
    assert grid.count([10]) == (cells == 10).sum() == 9
    assert grid.measure("cells", solid=[1, 0]) == (cells < 2).sum()
    assert Fractal("pascal:11", seed=[1, 0]).at(0)[...].tolist() == [[1, 0]]
    assert Fractal("thue-morse", coding={0: [-1, 1], 1: [1, 0]}).at(1)[:].tolist() == [-1, 1, 1, 0]
    with pytest.raises(InputError, match="`values`"):
        Fractal("thue-morse", coding={0: 0.5, 1: 1})
    with pytest.raises(InputError, match="Kronecker"):
        Fractal.kron([1, 2]).at(2).count([1])


def test_a_window_is_the_whole_grid_to_its_questions(tmp_path):
    window = CARPET.at(5).window((7, 20), (30, 41))
    cells = window[...]
    assert window.count("X") == window.measure("cells") == window.boxes([1]).boxes[0].occupied == cells.sum()
    assert list(window.find(".")) == list(map(tuple, numpy.argwhere(cells == 0).tolist()))
    assert window.show().split() == ["".join(".X"[cell] for cell in row) for row in cells]
    assert window.correlate((0, 1))[0].sum == (cells[:, 1:] * cells[:, :-1]).sum()
    lengths = [len(list(run)) for column in cells.T for cell, run in itertools.groupby(column) if cell]
    assert window.runs("row") == {length: lengths.count(length) for length in lengths}
    window.export(tmp_path / "window.npy")
    assert_array_equal(numpy.load(tmp_path / "window.npy"), cells)
    assert CARPET.at(6).count("X", at=0, size=500) == CARPET.at(6)[:500, :500].sum()
    with pytest.raises(InputError, match="has its place"):
        window.count("X", size=2)


def test_a_fold_multiplies_in_order():
    matrices = {"a": numpy.array([[1, 1], [0, 1]], object), "b": numpy.array([[1, 0], [2, 1]], object)}
    window = Fractal("fibonacci").at(30).window(1000, 77)
    expected = functools.reduce(numpy.dot, [matrices[letter] for letter in window.show()])
    assert_array_equal(window.fold(matrices, numpy.dot), expected)
    assert WORD.at(1000).fold({0: 1, 1: 2}, int.__add__) == 3 * 2**999
    with pytest.raises(InputError, match="no element for 'b'"):
        window.fold({"a": 1}, max)


@pytest.mark.parametrize(("touch", "periodic"), [("face", False), ("corner", False), ("face", True)])
def test_the_graph_joins_neighbours(need, touch, periodic):
    need("scipy")
    window = Fractal("pascal:3").at(40).window((3**39, 1), (7, 5))
    bonds, sites = window.graph(touch=touch, periodic=periodic)
    assert_array_equal(sites, numpy.argwhere(window))
    apart = abs(sites[:, None] - sites[None])
    apart = numpy.minimum(apart, window.shape - apart) if periodic else apart
    assert_array_equal(bonds.toarray(), (apart.max(-1) if touch == "corner" else apart.sum(-1)) == 1)


def test_a_random_fractal_gives_means_and_its_grids_give_a_sample(need):
    need("sympy")
    fractal = Fractal("XX/XX", keep=Fraction(3, 4))
    assert fractal.count("XX", depth=range(3)) == {0: 0, 1: Fraction(9, 8), 2: Fraction(297, 64)}
    assert fractal.formula("XX").sympy().subs("n", 2) == Fraction(297, 64)
    assert fractal.formula("XX").generating_function().series(n=2).coeff("x") == Fraction(9, 8)
    assert fractal.at(6).count("X") == fractal.at(6)[...].sum() == Fractal(fractal, sample=0).at(6).sum()
    assert (fractal.at(6) != Fractal(fractal, sample=1).at(6)).any()


def test_a_length_may_be_any_float():
    sizes = [CARPET.at(1).export(format="stl", cell=cell) for cell in (0.5, numpy.float32(0.5), Fraction(1, 1))]
    assert sizes[0] == sizes[1] != sizes[2]

"""A grid against the same grid built by numpy."""

import io
import pickle
import random

import numpy
import pytest
from numpy.testing import assert_array_equal

import fracgrid
from fracgrid import Fractal, _cells

CARPET = numpy.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], numpy.uint8)


def grow(blocks, depth):
    """Replace each value by its block, starting from a 1."""
    axes = blocks.ndim - 1
    grid = numpy.ones((1,) * axes, numpy.uint8)
    for _ in range(depth):
        paired = blocks[grid].transpose([place for axis in range(axes) for place in (axis, axes + axis)])
        grid = paired.reshape(numpy.multiply(grid.shape, blocks.shape[1:]))
    return grid


def random_grid(seed):
    rng = numpy.random.default_rng(seed)
    axes = 1 + seed % 3
    blocks = rng.integers(0, 4, (4, *rng.integers(2, 4, axes)), numpy.uint8)
    depth = (8, 5, 3)[axes - 1]
    return Fractal(dict(enumerate(blocks)), seed=[1]).at(depth), grow(blocks, depth).astype(numpy.int64)


def random_key(rng, shape):
    def item(length):
        ends = [rng.choice([None, rng.randint(-length - 3, length + 3)]) for _ in range(2)]
        step = rng.choice([None, 1, -1, 2, -3, 7, length // 2, -length, 10**30])
        return rng.randrange(-length, length) if rng.random() < 0.3 else slice(*ends, step)

    key = [item(length) for length in shape]
    if rng.random() < 0.4:
        first = rng.randint(0, len(key))
        key[first : rng.randint(first, len(key))] = [...]
    elif rng.random() < 0.3:
        key.pop()
    if rng.random() < 0.2:
        key.insert(rng.randint(0, len(key)), None)
    return tuple(key)


@pytest.mark.parametrize("seed", range(12))
def test_indexing_matches_numpy(seed, monkeypatch):
    # Small costs make small grids take the ways of large ones.
    if seed >= 3:
        monkeypatch.setattr(_cells, "_CELLS_PER_WINDOW", (0, 10, 20_000)[seed // 3 - 1])
        monkeypatch.setattr(_cells, "_MOST_SPARE_CELLS", 500)
    grid, built = random_grid(seed)
    assert (grid.shape, grid.ndim, grid.size, grid.dtype, len(grid)) == (
        built.shape,
        built.ndim,
        built.size,
        built.dtype,
        len(built),
    )
    rng = random.Random(seed)
    for _ in range(40):
        key = random_key(rng, built.shape)
        assert type(grid[key]) is type(built[key]), key
        assert grid[key].shape == built[key].shape, key
        assert_array_equal(grid[key], built[key], str(key))


@pytest.mark.parametrize("seed", range(6))
def test_arrays_of_indexes_match_numpy(seed):
    grid, built = random_grid(seed)
    rng, numbers = random.Random(seed), numpy.random.default_rng(seed)
    for _ in range(60):
        key = list(random_key(rng, [min(built.shape)] * built.ndim))
        for place, item in enumerate(key):
            if item is not None and item is not ... and rng.random() < 0.6:
                shape = rng.choice([(4,), (3, 1), (1,), (3, 4), (0, 1, 1)])
                key[place] = rng.choice([numpy.asarray, numpy.int8])(numbers.integers(-8, 8, shape))
        assert grid[tuple(key)].shape == built[tuple(key)].shape, key
        assert_array_equal(grid[tuple(key)], built[tuple(key)], str(key))
    assert_array_equal(grid[built > 1], built[built > 1])
    assert_array_equal(grid.window(2, 5)[[0, -1]], built[(slice(2, 7),) * built.ndim][[0, -1]])


def test_scattered_indexes_may_have_any_size():
    places = [0, 2**63 - 1, 2**63 + 5, 2**64, 7**300]
    word = Fractal("thue-morse")
    for count in range(1, 6):
        expected = [bin(place).count("1") % 2 for place in places[:count]]
        assert word.at(1000)[places[:count]].tolist() == word.limit[places[:count]].tolist() == expected
    assert word.at(1001)[numpy.array([-1, -2, 3])].tolist() == [1, 0, 0]
    assert Fractal("carpet").at(1000)[[1, 3**999, -1], [1, 3**999, -1]].tolist() == [0, 0, 1]


@pytest.mark.parametrize(("axes", "depth"), [(2, 7), (3, 5)])
@pytest.mark.parametrize("seed", range(3))
def test_cells_sent_as_tiles_match_numpy(axes, depth, seed, monkeypatch):
    monkeypatch.setattr(_cells, "_FEWEST_TILED_CELLS", 0)
    monkeypatch.delattr(_cells, "_fill")
    rng = numpy.random.default_rng(seed)
    blocks = rng.integers(0, 4, (4, *rng.integers(axes, 4, axes - 1), 3), numpy.uint8)
    coding = numpy.array([7, 0, 7, 2], numpy.uint8)
    grid = Fractal(dict(enumerate(blocks)), seed=[1], coding=dict(enumerate(coding))).at(depth)
    built = coding[grow(blocks, depth)]
    for _ in range(4):
        key = tuple(slice(rng.integers(length // 9), length - rng.integers(length // 9)) for length in built.shape)
        assert numpy.array_equal(grid[key], built[key]), key


@pytest.mark.parametrize("seed", range(6))
def test_a_slice_is_found_where_numpy_finds_it(seed):
    grid, built = random_grid(seed)
    pattern = built[(slice(3, 5),) * built.ndim]
    windows = numpy.lib.stride_tricks.sliding_window_view(built, pattern.shape)
    places = numpy.argwhere((windows == pattern).all(tuple(range(built.ndim, 2 * built.ndim))))
    assert grid.count(pattern) == len(places)
    assert list(grid.find(pattern)) == list(map(tuple, places.tolist()))


def test_a_deep_grid_takes_big_indexes_and_steps():
    grid = Fractal("carpet").at(1000)
    small = numpy.kron(CARPET, numpy.kron(CARPET, CARPET))
    assert grid.shape == (3**1000, 3**1000)
    assert_array_equal(grid[-27:, :27], small)
    assert_array_equal(grid[:: 3**997, :: -(3**997)], small)
    assert_array_equal(grid[:27, 2 * 3**999 :: 3**996][:, 0], small[:, 0])
    assert grid[3**999, 3**999] == 0
    assert grid[numpy.int64(-1), -1] == 1


def test_the_limit_grid_has_cells_but_no_end():
    word = "a"
    while len(word) < 3000:
        word = word.translate({ord("a"): "ab", ord("b"): "a"})
    limit = Fractal("fibonacci").limit
    built = numpy.array([{"a": 1, "b": 2}[letter] for letter in word])
    for key in (slice(3000), slice(7, 2900, 13), slice(2999, None, -401), 1234):
        assert_array_equal(limit[key], built[key])
    assert_array_equal(Fractal("carpet").limit[3**50 - 1500 : 3**50, :1500], Fractal("carpet").at(50)[-1500:, :1500])
    assert list(limit.find("bab", limit=40)) == [(at,) for at in range(400) if word.startswith("bab", at)][:40]
    assert list(limit.find("bb")) == []
    for question in (lambda: limit.shape, lambda: limit[5:], lambda: numpy.asarray(limit), lambda: limit.patches(2)):
        with pytest.raises(fracgrid.InputError):
            question()


@pytest.mark.parametrize("order", [None, "2,2,(1,2,2)", (2, 1, 1, 2, 2, 1, 2)])
def test_steps_are_products_in_their_order(order):
    blocks = {1: CARPET, 2: numpy.array([[1, 1, 0], [1, 0, 1], [0, 0, 1]], numpy.uint8)}
    steps = order if isinstance(order, tuple) else (2, 2, 1, 2, 2, 1, 2) if order else (1, 2, 1, 2, 1, 2, 1)
    built = numpy.ones((1, 1), numpy.uint8)
    for step in reversed(steps):
        built = numpy.kron(blocks[step], built)
    assert numpy.array_equal(Fractal("carpet then XX./X.X/..X", order=order).at(7), built)


def test_a_grid_too_deep_for_a_shape_still_has_cells():
    grid = Fractal("thue-morse").at(10**18)
    assert grid[10**30 : 10**30 + 40].tolist() == [bin(10**30 + i).count("1") % 2 for i in range(40)]
    assert grid[5::-1].tolist() == [0, 1, 0, 1, 1, 0]
    with pytest.raises(fracgrid.LimitError):
        _ = grid.shape
    with pytest.raises(fracgrid.InputError, match="no end"):
        grid[-1]


@pytest.mark.parametrize(
    "name",
    [name for name in fracgrid.list() if ":" not in name]
    + ["pascal:13", "pascal:8", "1/(1-x-y-xy) mod 3", "carpet then vicsek", "plane:5,3"],
)
def test_values_are_those_of_an_npy_export_and_of_the_named_rule(name):
    fractal = Fractal(name)
    request = fracgrid._engine.Request("export", [("rule", name), ("depth", "2"), ("output", "-"), ("format", "npy")])
    exported = numpy.load(io.BytesIO(fracgrid._engine.ENGINE.ask(request, "text")))
    assert_array_equal(numpy.asarray(fractal.at(2)), exported)


@pytest.mark.parametrize(
    "key", [9, -10, (0, 0, 0), (..., ...), 1.0, "a", True, [0, 9], numpy.array([0.0]), [True], 10**5000], ids=type
)
def test_a_bad_index_is_an_index_error(key):
    with pytest.raises(IndexError):
        Fractal("carpet").at(2)[key]


@pytest.mark.parametrize("depth", [15, 1000, 20_000])
def test_more_than_memory_is_refused(depth):
    with pytest.raises(fracgrid.LimitError, match="does not fit in memory"):
        numpy.asarray(Fractal("carpet").at(depth))


def test_a_grid_is_read_only_and_iterates_over_rows():
    grid = Fractal(CARPET).at(1)
    with pytest.raises(TypeError):
        grid[0, 0] = 0
    assert_array_equal(list(grid), CARPET)
    assert (grid == CARPET).all()
    assert ((grid == 1).sum(), (grid != 1).sum(), (grid.window(0, 2) != 0).sum()) == (8, 1, 3)
    assert grid in {grid}
    assert numpy.asarray(grid, float).dtype == float


def test_a_window_is_an_array_of_its_own():
    grid, built = random_grid(1)
    window = pickle.loads(pickle.dumps(grid.window(at=(3, 5), size=(20, 11))))
    assert (window == grid.window([1, 2], 29).window([2, 3], [20, 11])).all()
    assert_array_equal(window, built[3:23, 5:16])
    assert_array_equal(window[::-3, -1], built[3:23, 5:16][::-3, -1])
    with pytest.raises(fracgrid.InputError, match="inside axis 0"):
        grid.window(at=(len(built), 0), size=1)


def test_a_pickle_needs_no_file(tmp_path):
    file = tmp_path / "mine.rule"
    file.write_text("XXX\nX.X\nXXX\n")
    pickled = pickle.dumps(Fractal(file).at(1))
    file.unlink()
    assert_array_equal(pickle.loads(pickled), CARPET)


def test_a_dask_cluster_adds_up_a_window(need):
    array, distributed = need("dask.array"), need("distributed")
    deep = Fractal("carpet").at(1000)
    window = array.from_array(deep.window(at=(3**999 - 500, 7), size=2000), chunks=700)
    whole = array.from_array(Fractal("menger").at(4), chunks=50)
    cluster = distributed.LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None)
    with cluster, distributed.Client(cluster, set_as_default=False) as client:
        sums = client.compute([window.sum(), whole.sum()], sync=True)
    assert sums == [deep.count("X", at=(3**999 - 500, 7), size=2000), 20**4]

"""Rules from functions."""

import pickle
import random
from fractions import Fraction

import pytest

from fracgrid import Fractal, InputError, LimitError


@pytest.mark.parametrize("states", [3, 40, 3000])
def test_the_rule_draws_what_the_function_does(states):
    rng = random.Random(states)
    blocks = {(n, "s"): [(rng.randrange(states), "s") for _ in range(rng.randint(1, 3))] for n in range(states)}
    blocks[0, "s"] += [(1, "s")]
    word = [(0, "s"), (2, "s")]
    fractal = Fractal(blocks.get, seed=word, coding=lambda state: Fraction(state[0] % 7 - 3, 2))
    fractal = Fractal(str(pickle.loads(pickle.dumps(fractal))))
    for depth in range(12):
        assert fractal.at(depth)[:].tolist() == [(n % 7 - 3) / 2 for n, _ in word]
        word = [child for state in word for child in blocks[state]]


def test_nested_lists_are_rows_and_a_state_shows_as_itself():
    assert Fractal(lambda n: [[n, n], [n, -n]], seed=[1]).at(1)[...].tolist() == [[1, 1], [1, -1]]
    assert Fractal(lambda s: [s, "b"], seed=["a"]).at(2).show() == "abbb"
    assert Fractal(lambda s: [s, not s], seed=[False], coding={False: ".", True: "X"}).at(2).show() == ".XX."


def test_the_users_exception_is_the_cause():
    with pytest.raises(InputError, match="for the state 0") as caught:
        Fractal(lambda n: [1 // n, 0], seed=[1])
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("function", "seed", "cause"),
    [
        (lambda n: [], [1], "the block of 1 is empty"),
        (lambda n: [[n, n], [n]], [1], "ragged"),
        (lambda n: [n, [n]], [1], "ragged"),
        (lambda n: (n, n), [1], "must be a list"),
        (lambda n: [n, n], None, "`seed` must be a list"),
        (lambda n: [n, {n}], [1], "hashable"),
        (lambda n: [n, n], ["ab"], "give a `coding`"),
    ],
)
def test_a_bad_function_is_refused_with_the_cause(function, seed, cause):
    with pytest.raises(InputError, match=cause):
        Fractal(function, seed=seed)


def test_states_that_never_close_are_shown():
    with pytest.raises(LimitError, match="31998, 31999"):
        Fractal(lambda n: [n, n + 1], seed=[0])

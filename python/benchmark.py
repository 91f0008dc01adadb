"""Times the package for the benchmark's `python` suite. Prints two times in seconds: ours, then the baseline's."""

from __future__ import annotations

import itertools
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable

import numpy

import fracgrid

ENOUGH_SECONDS = 4
COUNTS = 10_000
# These reach about 3,800 different stones.
STONES = [4189, 413, 82070, 61, 655813, 7478611, 0, 8]
LINE = json.dumps(["count", "carpet", "XX", "-d", "10"]).encode() + b"\n"
BATCH = [sys.executable, "-m", "fracgrid", "batch"]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(ours: Callable[[], object], baseline: Callable[[], object]) -> list[float]:
    """Alternate the two. The first half of the rounds warms them up."""
    rounds: list[tuple[float, float]] = []
    end = time.perf_counter() + ENOUGH_SECONDS
    while len(rounds) < 6 or time.perf_counter() < end:
        rounds.append((seconds(ours), seconds(baseline)))
    return [statistics.median(times) for times in zip(*rounds[len(rounds) // 2 :])]


def slices(dtype: str) -> list[float]:
    grid = fracgrid.Fractal("carpet", dtype=dtype).at(1000)
    block = numpy.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype)

    def kron() -> object:
        built = numpy.ones((1, 1), dtype)
        for _ in range(8):
            built = numpy.kron(block, built)
        return built

    return medians(lambda: grid[3**999 - 6561 : 3**999, 5 : 5 + 6561], kron)


def scattered(hello_world: list[str]) -> list[float]:
    """The word is that of AtCoder ABC242 D."""
    word = fracgrid.Fractal("A->BC,B->CA,C->AB", seed="CBBAACCCCC").at(57530144230160008)
    places = numpy.random.default_rng(1).integers(0, 10**18, 100_000)
    return medians(lambda: word[places], lambda: subprocess.run(hello_world, stdout=subprocess.DEVNULL, check=True))


def blink(n: int) -> list[int]:
    half, odd = divmod(len(str(n)), 2)
    return [1] if n == 0 else [2024 * n] if odd else list(divmod(n, 10**half))


def stones() -> list[float]:
    """Each round has another seed, so that the engine has not met the rule."""
    rounds = itertools.count(1000)

    def loop() -> int:
        counts = Counter([*STONES, 1000])
        for _ in range(75):
            after: Counter[int] = Counter()
            for stone, count in counts.items():
                for child in blink(stone):
                    after[child] += count
            counts = after
        return sum(counts.values())

    return medians(
        lambda: fracgrid.Fractal(blink, seed=[*STONES, next(rounds)], coding=lambda n: "X").at(75).size, loop
    )


def counts(ahead: int) -> list[float]:
    """The baseline writes this many lines before it reads their answers."""
    grid = fracgrid.Fractal("carpet").at(10)
    with subprocess.Popen(BATCH, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as batch:

        def through_batch() -> None:
            assert batch.stdin is not None
            assert batch.stdout is not None
            for _ in range(COUNTS // ahead):
                batch.stdin.write(LINE * ahead)
                batch.stdin.flush()
                for _ in range(ahead):
                    batch.stdout.readline()

        times = medians(lambda: [grid.count("XX") for _ in range(COUNTS)], through_batch)
    return [total / COUNTS for total in times]


if __name__ == "__main__":
    job, *rest = sys.argv[1:]
    jobs: dict[str, Callable[[], list[float]]] = {
        "slice": lambda: slices(rest[0]),
        "scattered": lambda: scattered(rest),
        "stones": stones,
        "count": lambda: counts(int(rest[0])),
    }
    print(*jobs[job]())

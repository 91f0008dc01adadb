"""The resident process: starting, Ctrl-C, threads, fork, and ending."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import fracgrid
from fracgrid import Fractal
from fracgrid._engine import ENGINE

SLOW = 'fracgrid.Fractal("carpet").at(1000)[:: 3**992, :: 3**993]'
START = 'import fracgrid; fracgrid.Fractal("carpet"); print(fracgrid._engine.ENGINE._process.popen.pid, flush=True)\n'


def cells(depth):
    return Fractal("carpet").at(depth).count("X")


def engine_pid():
    cells(0)
    return ENGINE._process.popen.pid


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def ask_slowly_and(action, ask=lambda grid: grid[:: 3**992, :: 3**993]):
    """Asks a slow question. Another thread acts once the engine has shown that it is at work."""
    grid = Fractal("carpet").at(1000)
    assert grid.shape
    process, frames = ENGINE._process, ENGINE._process.frames

    def wait_and_act():
        wait_until(lambda: process.frames > frames)
        action()

    thread = threading.Thread(target=wait_and_act)
    thread.start()
    try:
        return ask(grid)
    finally:
        thread.join()


def test_importing_needs_neither_java_nor_numpy(python):
    program = (
        "import sys, fracgrid; print('numpy' in sys.modules, fracgrid.Fractal and fracgrid._engine.ENGINE._process)"
    )
    assert python(program, PATH="", JAVA_HOME="") == "False None\n"


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"PATH": "", "JAVA_HOME": ""}, "Java is not installed"),
        ({"JAVA_HOME": "nowhere"}, "JAVA_HOME is nowhere"),
        ({"JAVA_OPTS": "-Xnonsense"}, "-Xnonsense"),
    ],
)
def test_a_java_that_does_not_start_is_explained(python, environment, cause):
    printed = python(f"try:\n {START}except fracgrid.EngineError as error: print(error)", **environment)
    assert cause in printed
    assert "install Java 17" in printed


def test_one_process_answers_and_survives_errors():
    pid = engine_pid()
    with pytest.raises(fracgrid.InputError):
        Fractal("carpet").at(2).count("Q")
    assert engine_pid() == pid


def test_ctrl_c_stops_a_question():
    # A background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pid = engine_pid()
    with pytest.raises(KeyboardInterrupt):
        ask_slowly_and(lambda: signal.pthread_kill(threading.main_thread().ident, signal.SIGINT))
    assert not is_running(pid)
    assert cells(3) == 512


def test_an_engine_killed_while_idle_is_replaced():
    os.kill(engine_pid(), signal.SIGKILL)
    assert cells(3) == 512


def test_an_engine_killed_at_work_is_reported_and_replaced():
    pid = engine_pid()
    with pytest.raises(fracgrid.EngineError, match="ended during this question"):
        ask_slowly_and(lambda: os.kill(pid, signal.SIGKILL))
    assert cells(3) == 512


def test_a_killed_engine_does_not_take_python_with_it(python):
    program = """
import os, signal, fracgrid
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
grid = fracgrid.Fractal("carpet").at(2)
fracgrid._engine.ENGINE._process.popen.kill()
fracgrid._engine.ENGINE._process.popen.wait()
print(grid.count("X"), signal.pthread_sigmask(signal.SIG_BLOCK, []))
"""
    assert python(program) == "64 set()\n"


def test_an_engine_killed_in_an_export_leaves_no_file(tmp_path):
    pid = engine_pid()

    def kill_while_writing():
        wait_until(lambda: any(tmp_path.iterdir()))
        os.kill(pid, signal.SIGKILL)

    with pytest.raises(fracgrid.EngineError):
        ask_slowly_and(kill_while_writing, lambda grid: grid.export(tmp_path / "large.png", size=3**11))
    assert list(tmp_path.iterdir()) == []


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(cells, range(200))) == [8**depth for depth in range(200)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_in_the_middle_of_a_question_gets_its_own_engine():
    pid = engine_pid()
    with ENGINE._turn, multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(cells, range(20)).get(60) == [8**depth for depth in range(20)]
    assert engine_pid() == pid


def test_the_engine_ends_with_python(python):
    assert not is_running(int(python(START)))


@pytest.mark.parametrize("then", ["input()", SLOW])
def test_the_engine_ends_after_python_is_killed(then):
    with subprocess.Popen(
        [sys.executable, "-c", START + then], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        pid = int(parent.stdout.readline())
        time.sleep(0.5)
        assert is_running(pid)
        parent.kill()
    wait_until(lambda: not is_running(pid))

"""The ways to install, each into an environment of its own, and the manual's recipe."""

import re
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

import fracgrid
from fracgrid import _java

USE = "import fracgrid; print(fracgrid.__file__, fracgrid.__version__, fracgrid.Fractal('carpet').at(2)[:].sum())"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["folder", "source archive", "git"])
def test_an_installation_works_by_itself(way, checkout, tmp_path, monkeypatch):
    project = checkout / "python"
    monkeypatch.chdir(tmp_path)
    if way == "git":
        if not (checkout / ".git").exists():
            pytest.skip("this is no git checkout")
        source = f"git+{checkout.as_uri()}#subdirectory=python"
    else:
        # Only the clone builds its jar with Maven.
        monkeypatch.setenv("FRACGRID_JAR", _java.command("")[-2])
        source = project
    if way == "source archive":
        build = f"import fracgrid_backend; print(fracgrid_backend.build_sdist({str(tmp_path)!r}))"
        source = tmp_path / run(sys.executable, "-B", "-c", build, cwd=project / "backend").strip()
        monkeypatch.delenv("FRACGRID_JAR")
    python = installed(source, tmp_path)

    monkeypatch.delenv("FRACGRID_JAR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    monkeypatch.setenv("PYTHONPATH", f"{site}:{Path(numpy.__file__).parents[1]}")
    file, version, cells = run(python, "-c", USE).split()
    assert (Path(file).parent, cells) == (site / "fracgrid", "64")
    assert (site / "fracgrid/py.typed").exists()
    assert run(tmp_path / "env/bin/fracgrid", "--version").split() == [
        "fracgrid",
        version.replace(".dev0", "-SNAPSHOT"),
    ]


def installed(source, folder, *options):
    run(sys.executable, "-m", "venv", "--without-pip", folder / "env")
    python = folder / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-deps", *options, source)
    return python


def test_an_editable_installation_uses_the_checkout(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("FRACGRID_JAR", _java.command("")[-2])
    python = installed(checkout / "python", tmp_path, "-e")
    monkeypatch.setenv("PYTHONPATH", str(Path(numpy.__file__).parents[1]))
    file, _, cells = run(python, "-B", "-c", USE, cwd=tmp_path).split()
    assert (Path(file).parent, cells) == (checkout / "python/src/fracgrid", "64")


def test_pydoc_reads_the_package_where_it_is_not_installed(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{checkout / 'python/src'}:{Path(numpy.__file__).parents[1]}")
    assert "class Fractal" in run(sys.executable, "-B", "-S", "-m", "pydoc", "fracgrid", cwd=tmp_path)


def test_the_wheel_with_java_needs_no_other(checkout, tmp_path, monkeypatch):
    command = _java.command("")
    monkeypatch.setenv("FRACGRID_JAR", command[-2])
    jdk = Path(command[0]).resolve().parents[1]
    wheel = run(sys.executable, checkout / "python/build-with-java", "--jdk", jdk, tmp_path).strip()
    assert not wheel.endswith("-any.whl")
    python = installed(wheel, tmp_path)
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    # A Java that fails comes first on the PATH, before the tools that the launcher needs.
    (tmp_path / "java").write_text("#!/bin/sh\nexit 9\n")
    (tmp_path / "java").chmod(0o755)
    environment = {
        "PATH": f"{tmp_path}:{python.parent}:/usr/bin",
        "PYTHONPATH": f"{site}:{Path(numpy.__file__).parents[1]}",
        "XDG_CACHE_HOME": str(tmp_path),
    }
    script = """
        fracgrid export carpet -d 2 -o a.tif && fracgrid count carpet -f a.tif -d 4
        JAVA_OPTS='-Xshare:on -Xlog:class+load:file=classes' fracgrid count carpet X -d 1
        grep -c ' org.fracgrid.Fractal source: shared objects' classes
    """
    assert run("sh", "-ec", script, env=environment, cwd=tmp_path).split()[-3:] == ["64", "8", "1"]
    assert run(python, "-c", USE, env={**environment, "PATH": ""}).split()[-1] == "64"
    for program in ([python, "-c", USE], [python.with_name("fracgrid"), "list"]):
        done = subprocess.run(program, env={**environment, "JAVA_HOME": "nowhere"}, capture_output=True, text=True)
        assert "JAVA_HOME is nowhere" in done.stderr


@pytest.mark.parametrize(
    ("environment", "status", "printed"),
    [
        ({}, 1, ""),
        ({"PATH": "", "JAVA_HOME": ""}, 2, "install Java 17"),
        ({"JAVA_HOME": "nowhere"}, 2, "install Java 17"),
    ],
)
def test_the_command_passes_on_its_status(environment, status, printed, monkeypatch, tmp_path):
    for name, value in {"XDG_CACHE_HOME": str(tmp_path), **environment}.items():
        monkeypatch.setenv(name, value)
    command = [sys.executable, "-m", fracgrid.__name__, "find", "carpet", "..", "-d", "1"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == status
    assert printed in done.stderr


def test_stopping_the_command_stops_java_without_the_launcher():
    jdk = Path(_java.command("")[0]).resolve().parents[1]
    command = [sys.executable, "-m", fracgrid.__name__, "explore", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={"PATH": "", "JAVA_HOME": str(jdk)}) as explorer:
        assert explorer.stdout.readline().startswith(b"http")
        explorer.terminate()
        # A Java that lived on would hold the pipe open.
        explorer.communicate(timeout=30)


def test_the_box_counter_recipe_passes_and_catches_a_bug(checkout, tmp_path):
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```$", (checkout / "docs/python.md").read_text())
    (recipe,) = [block for block in blocks if "def test_" in block]
    (tmp_path / "test_right.py").write_text(recipe)
    (tmp_path / "test_wrong.py").write_text(recipe.replace("arange(0, length, size)", "arange(0, length - size, size)"))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=no", "-rA"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "PASSED test_right" in report
    assert "FAILED test_right" not in report
    assert "FAILED test_wrong" in report

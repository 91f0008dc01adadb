"""Builds the wheel and the source archive (PEP 517) with the standard library alone.

In a checkout the launcher builds the jar with Maven, unless FRACGRID_JAR names one. A source archive holds the jar.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import subprocess
import tarfile
import zipfile
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parent.parent
CHECKOUT = PROJECT.parent
ARCHIVED_METADATA = PROJECT / "PKG-INFO"
NEEDS_JAVA = "Requires-External: Java (>=17)\n"
METADATA = """\
Metadata-Version: 2.2
Name: fracgrid
Version: {version}
Summary: Exact answers about self-similar grids too large to build, which act as lazy numpy arrays
Requires-Python: >=3.9
Requires-Dist: numpy>=1.21
Requires-External: Java (>=17)
Provides-Extra: sympy
Requires-Dist: sympy; extra == "sympy"
Provides-Extra: graph
Requires-Dist: scipy; extra == "graph"
Classifier: Typing :: Typed
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: fracgrid_backend\nRoot-Is-Purelib: {pure}\nTag: py3-none-{platform}\n"
ENTRY_POINTS = "[console_scripts]\nfracgrid = fracgrid._java:main\n"
RUNTIME = "fracgrid/dist/runtime"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _write_wheel(wheel_directory, _package(), "any")


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    _jar()
    return _write_wheel(wheel_directory, {"fracgrid.pth": os.fsencode(PROJECT / "src") + b"\n"}, "any")


def build_wheel_with_java(wheel_directory: str, runtime: Path, platform: str) -> str:
    return _write_wheel(wheel_directory, {**_package(), **_tree(runtime, RUNTIME)}, platform)


def _write_wheel(folder: str, files: dict[str, bytes], platform: str) -> str:
    stem = f"fracgrid-{_version()}"
    pure = platform == "any"
    metadata = METADATA if pure else METADATA.replace(NEEDS_JAVA, "")
    files[f"{stem}.dist-info/METADATA"] = metadata.format(version=_version()).encode()
    files[f"{stem}.dist-info/WHEEL"] = WHEEL.format(pure=str(pure).lower(), platform=platform).encode()
    files[f"{stem}.dist-info/entry_points.txt"] = ENTRY_POINTS.encode()
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    wheel = Path(folder, f"{stem}-py3-none-{platform}.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            runs = name.startswith((f"{RUNTIME}/bin/", f"{RUNTIME}/lib/jspawnhelper"))
            entry.external_attr = (0o100755 if runs else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    stem = f"fracgrid-{_version()}"
    files = {f"src/{name}": content for name, content in _package().items()}
    files["PKG-INFO"] = METADATA.format(version=_version()).encode()
    for name in ("pyproject.toml", "backend/fracgrid_backend.py"):
        files[name] = (PROJECT / name).read_bytes()
    sdist = Path(sdist_directory, f"{stem}.tar.gz")
    with tarfile.open(sdist, "w:gz", format=tarfile.PAX_FORMAT) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return sdist.name


def _version() -> str:
    if ARCHIVED_METADATA.exists():
        return ARCHIVED_METADATA.read_text().split("\nVersion: ")[1].split()[0]
    version = ElementTree.parse(CHECKOUT / "pom.xml").findtext("{*}version", "")
    return version.replace("-SNAPSHOT", ".dev0")


def _package() -> dict[str, bytes]:
    """Return the installed files by name. Under dist lie the jar and launchers, as in the distribution archive."""
    files = _tree(PROJECT / "src" / "fracgrid", "fracgrid")
    if not ARCHIVED_METADATA.exists():
        files.update(_tree(CHECKOUT / "cli" / "src" / "dist", "fracgrid/dist"))
        files["fracgrid/dist/lib/fracgrid.jar"] = _jar().read_bytes()
    return files


def _tree(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _jar() -> Path:
    if os.environ.get("FRACGRID_JAR"):
        return Path(os.environ["FRACGRID_JAR"])
    if os.name == "nt":
        raise SystemExit("fracgrid: on Windows, run 'mvn package' and set FRACGRID_JAR to cli\\target\\fracgrid.jar")
    if subprocess.run(["/bin/sh", str(CHECKOUT / "fracgrid"), "--version"], check=False).returncode != 0:
        raise SystemExit("fracgrid: the jar could not be built; the lines above say why")
    return CHECKOUT / ".build" / "fracgrid.jar"


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()

"""The resident Java process. org.fracgrid.query.python.Conversation describes what travels through its pipes."""

from __future__ import annotations

import atexit
import contextlib
import io
import os
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import warnings
from pathlib import Path
from typing import cast

from . import _java
from ._errors import EngineError, FracgridWarning, InputError, LimitError

_NUMBER = struct.Struct(">i")
_HEADER = struct.Struct(">ci")
_PART, _ANSWERED, _WARNING = b"P", b"A", b"W"
_ERRORS = {"input": InputError, "limit": LimitError, "budget": LimitError}
_MOST_ANSWER_BYTES = 1 << 30
_PIPE_BYTES = 1 << 20
_SECONDS_TO_STOP = 1
_PIPE_SIGNALS = {signal.SIGPIPE} if hasattr(signal, "SIGPIPE") else set()


class Request:
    """A question with its fields and the files that they name."""

    def __init__(self, question: str, fields: list[tuple[str, str]]) -> None:
        self.question = question
        self.fields = fields
        self.files: dict[str, bytes] = {}
        self.uses_disk = False

    def encode(self, wanted: str) -> bytes:
        parts: list[bytes] = []

        def add(content: bytes) -> None:
            parts.extend((_NUMBER.pack(len(content)), content))

        for text in (self.question, wanted, os.getcwd() if self.uses_disk else ""):
            add(text.encode(errors="replace"))
        parts.append(_NUMBER.pack(len(self.fields)))
        for name, text in self.fields:
            add(name.encode())
            add(text.encode())
        parts.append(_NUMBER.pack(len(self.files)))
        for name, content in self.files.items():
            add(name.encode())
            add(content)
        return b"".join(parts)


class _Process:
    def __init__(self) -> None:
        command = _java.command("org.fracgrid.cli.Resident")
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - it lives as long as the process
        try:
            # A session of its own keeps a terminal's Ctrl-C from an idle engine. Java decodes file names by the locale.
            self.popen = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
                env={**os.environ, "LC_ALL": "C.UTF-8"},
            )
        except OSError as error:
            self._log.close()
            raise EngineError(f"{command[0]} does not run ({error.strerror}); {_java.INSTALL}") from None
        self._input = cast(io.FileIO, self.popen.stdin)
        self._output = cast(io.FileIO, self.popen.stdout)
        self.frames = 0
        self.in_reply = False
        if sys.platform == "linux" and sys.version_info >= (3, 10):
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.fcntl(self._output, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def exchange(self, request: bytes, cells: memoryview | None, notes: list[str]) -> bytes:
        """Return the answer, or put it in `cells`. `in_reply` stays set if the reply was not read to its end."""
        self.in_reply = True
        self._send(request)
        parts = []
        received = 0
        while True:
            kind, length = _HEADER.unpack(self._read(_HEADER.size))
            self.frames += 1
            if kind == _WARNING:
                notes.append(self._read(length).decode())
                continue
            if kind not in (_PART, _ANSWERED):
                raise self._failure(kind, length)
            if cells is not None:
                self._fill(cells[received : received + length])
            elif received + length > _MOST_ANSWER_BYTES:
                raise LimitError("the answer is past the limit on text, which is 1 GiB; take a slice, or export it")
            else:
                parts.append(self._read(length))
            received += length
            if kind == _ANSWERED:
                if cells is not None and received != len(cells):
                    raise EngineError(f"the engine sent {received} cells in place of {len(cells)}")
                self.in_reply = False
                return b"".join(parts)

    def _send(self, request: bytes) -> None:
        """A program may have let SIGPIPE end it, and a write to a dead engine must not."""
        held = signal.pthread_sigmask(signal.SIG_BLOCK, _PIPE_SIGNALS) if _PIPE_SIGNALS else None
        try:
            unsent = memoryview(request)
            while unsent:
                unsent = unsent[self._input.write(unsent) :]
        except BrokenPipeError:
            if _PIPE_SIGNALS and signal.sigpending() & _PIPE_SIGNALS:
                signal.sigwait(_PIPE_SIGNALS)
            raise
        finally:
            if held is not None:
                signal.pthread_sigmask(signal.SIG_SETMASK, held)

    def _failure(self, kind: bytes, length: int) -> Exception:
        if kind != b"F":
            return EngineError("something besides the engine writes to Java's standard output; see JAVA_OPTS")
        cause, _, message = self._read(length).decode().partition(" ")
        self.in_reply = False
        return _ERRORS.get(cause, EngineError)(message)

    def _read(self, length: int) -> bytearray:
        buffer = bytearray(length)
        self._fill(memoryview(buffer))
        return buffer

    def _fill(self, buffer: memoryview) -> None:
        while buffer:
            read = self._output.readinto(buffer)
            if not read:
                raise BrokenPipeError
            buffer = buffer[read:]

    def explain_end(self) -> EngineError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.popen.wait(_SECONDS_TO_STOP)
        self._log.seek(0)
        log = self._log.read().decode(errors="replace").strip()[-2000:]
        what = "the engine ended during this question" if self.frames else "Java did not start the engine"
        advice = "" if self.frames else f"; check JAVA_OPTS, or {_java.INSTALL}"
        return EngineError(f"{what} (status {self.popen.returncode}){advice}\n{log}".strip())

    def stop(self) -> None:
        """End the process. It gets a moment to remove an unfinished export."""
        try:
            self.popen.terminate()
            self.popen.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            pass
        finally:
            self.popen.kill()
            self.popen.wait()
            self.close()

    def remove_unfinished(self, request: Request) -> None:
        """Remove the hidden file that an export was being written to when this process was killed."""
        for name, target in request.fields:
            if name == "output":
                for leftover in Path(target).resolve().parent.glob(f".fracgrid-{self.popen.pid}-*.tmp"):
                    leftover.unlink(missing_ok=True)

    def close(self) -> None:
        for file in (self._input, self._output, self._log):
            file.close()


class _Engine:
    """Starts the process on first use, and again after it has ended. Threads take turns."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        # Held across a fork, so that a child knows every pipe that it inherits.
        self._starting = threading.Lock()
        self._process: _Process | None = None

    def ask(self, request: Request, wanted: str, cells: memoryview | None = None) -> bytes:
        notes: list[str] = []
        with self._turn:
            answer = self._exchange(request, wanted, cells, notes)
        for note in notes:
            warnings.warn(note, FracgridWarning, stacklevel=_levels_to_caller())
        return answer

    def _exchange(self, request: Request, wanted: str, cells: memoryview | None, notes: list[str]) -> bytes:
        encoded = request.encode(wanted)
        if self._process is None or self._process.in_reply:
            self._start()
        process = cast(_Process, self._process)
        frames = process.frames
        try:
            return process.exchange(encoded, cells, notes)
        except BrokenPipeError:
            ended_while_idle = 0 < frames == process.frames
            if not ended_while_idle:
                raise process.explain_end() from None
        finally:
            # After Ctrl-C this is what stops the work.
            if process.in_reply:
                self._process = None
                process.stop()
                process.remove_unfinished(request)
        return self._exchange(request, wanted, cells, notes)

    def _start(self) -> None:
        if self._process is not None:
            self._process.stop()
        with self._starting:
            self._process = _Process()

    def stop(self) -> None:
        """End an idle process. One that a daemon thread keeps busy ends when its next heartbeat finds no reader."""
        if self._turn.acquire(blocking=False):
            process, self._process = self._process, None
            self._turn.release()
            if process is not None:
                process.stop()

    def register(self) -> None:
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=self._starting.acquire, after_in_parent=self._starting.release, after_in_child=self._disown
            )

    def _disown(self) -> None:
        self._starting.release()
        self._turn = threading.Lock()
        process, self._process = self._process, None
        if process is not None:
            process.close()
            # It is the parent's to wait for.
            process.popen.returncode = 0


def _levels_to_caller() -> int:
    frame, levels = sys._getframe(1), 1
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        frame, levels = frame.f_back, levels + 1
    return levels


ENGINE = _Engine()
ENGINE.register()

"""Reading and writing files for the programs, and ending with one line when that fails."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable

from spvbackend.api import read_within_limit
from spvbackend.cli.flags import UsageError
from spvbackend.diagnostics import CompileError, InternalError
from spvbackend.light_typing import Final

REFUSED: Final = 1
INTERNAL_ERROR: Final = 70
INTERRUPTED: Final = 130
_STREAMS: Final = {"-": 1, "/dev/stdout": 1, "/dev/stderr": 2}


def read_input(path: str) -> bytes:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return read_within_limit(file, "<stdin>" if path == "-" else path)
    except OSError as error:
        raise UsageError(f"cannot read '{path}': {error.strerror}") from None


def write_output(path: str, content: bytes | str) -> None:
    """Write to standard output for "-". A regular file is replaced whole, or not at all."""
    data = content if isinstance(content, bytes) else content.encode("utf-8", "surrogateescape")
    try:
        if path in _STREAMS:
            with open(_STREAMS[path], "wb", closefd=False) as stream:
                stream.write(data)
        elif not is_replaced(path):
            with open(path, "wb") as stream:
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        place = "to standard output" if path == "-" else f"'{path}'"
        raise UsageError(f"cannot write {place}: {error.strerror}") from None


def is_replaced(path: str) -> bool:
    """Whether the path names a regular file, present or not, and no stream, device or folder."""
    if path in _STREAMS or path.startswith("/dev/fd/") or not os.path.basename(path):
        return False
    return os.path.isfile(path) or not os.path.exists(path)


def _replace(path: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(path), f".spv-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        os.replace(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.unlink(temporary)


def attempt(program: str, job: Callable[[], int]) -> tuple[int, str]:
    """The exit status of a job, and the message of the error that ended it, if one did."""
    try:
        return job(), ""
    except UsageError as error:
        return REFUSED, f"{program}: error: {error}\n"
    except CompileError as error:
        return REFUSED, f"{error}\n"
    except InternalError as error:
        return INTERNAL_ERROR, f"{error}\n"
    except MemoryError:
        return REFUSED, f"{program}: error: out of memory\n"


def run_program(program: str, job: Callable[[], int]) -> int:
    """The body of a `main`: no failure leaves it as a traceback."""
    if sys.stderr is None:  # the caller closed it
        sys.stderr = open(os.devnull, "w")
    try:
        status, message = attempt(program, job)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        status = INTERNAL_ERROR
        message = f"{program}: internal compiler error: {type(error).__name__}: {error}\n"
    sys.stderr.write(message)
    return status

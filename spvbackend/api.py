"""The library's entry points, and the kinds of input that they take."""

from __future__ import annotations

import os
import re
from collections.abc import Collection

from spvbackend import driver
from spvbackend.diagnostics import CompileError, Diagnostic, InternalError
from spvbackend.frontend import limits
from spvbackend.light_typing import Any, BinaryIO
from spvbackend.options import Options, check_types, words
from spvbackend.result import Result

__all__ = ["CompileError", "Diagnostic", "InternalError", "Options", "Result", "compile", "lift"]

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_OTHER_FORMATS = (
    ((b"\x03\x02\x23\x07", b"\x07\x23\x02\x03"), "SPIR-V already; spv-lift turns it into IR"),
    ((b"\xff\xfe", b"\xfe\xff"), "UTF-16 text; save it as UTF-8"),
)


def compile(
    source: object,
    triple: str | None = None,
    extensions: Collection[str] = (),
    *,
    options: Options | None = None,
    **settings: Any,
) -> Result:
    """Compile a module of LLVM IR to SPIR-V.

    `source` is IR as a `str`, IR or bitcode as `bytes` or at a `pathlib.Path`, an llvmlite module,
    or a `spvbackend.builder.Module`. `triple`, `extensions` and `settings` replace the fields of
    `options` that have their names. Raises `CompileError` if the input is refused.
    """
    unknown = [name for name in settings if name not in Options._fields]
    if unknown:
        raise TypeError(f"compile() got an unexpected keyword argument '{unknown[0]}'")
    if options is not None and not isinstance(options, Options):
        raise TypeError(f"options must be an Options, not a {type(options).__name__}")
    if triple is not None:
        settings["triple"] = triple
    if extensions:
        settings["extensions"] = extensions
    chosen = Options(**{**(options or Options())._asdict(), **settings})
    check_types(chosen)
    name = chosen.filename or "<input>"
    for verb, step in (("start", chosen.start_after), ("stop", chosen.stop_after)):
        if step and words(step) != [step]:
            message = f"there is one pass to {verb} after, and '{step}' is not a name"
            raise CompileError([Diagnostic(0, 0, message, file=name)])
    if isinstance(source, os.PathLike):
        name = chosen.filename or os.fsdecode(source)
        with open(source, "rb") as file:
            source = read_within_limit(file, name)
    return driver.compile_text(_text_of(source, name, chosen), name, chosen)


def lift(binary: bytes, filename: str = "<input>") -> str:
    """Turn a SPIR-V module into LLVM IR. Raises `CompileError` if it is refused."""
    from spvbackend.lifter.lift import lift as lift_binary

    return lift_binary(bytes(memoryview(binary)), filename)


def read_within_limit(file: BinaryIO, name: str) -> bytes:
    """Read in pieces, so that an endless file is refused and a small one reserves little."""
    data = bytearray()
    while piece := file.read(1 << 20):
        data += piece
        if len(data) > limits.INPUT_SIZE:
            message = limits.exceeded("the size of the input in bytes", limits.INPUT_SIZE)
            raise CompileError([Diagnostic(0, 0, message, file=name)])
    return bytes(data)


def _text_of(source: Any, name: str, options: Options) -> str:
    if isinstance(source, str):
        if source.endswith((".ll", ".bc")) and re.fullmatch(r"[\w./\\:~-]+", source):
            message = f"a str is read as IR; to read a file, pass pathlib.Path({source!r})"
            raise CompileError([Diagnostic(0, 0, message, file=name)])
        return source.removeprefix("\ufeff")
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
        if data.startswith(_BITCODE_MAGIC):
            return _disassemble_bitcode(data, name)
        for start, what in _OTHER_FORMATS:
            if data.startswith(start):
                message = f"the input is {what}"
                raise CompileError([Diagnostic(0, 0, message, file=name)])
        return data.decode("utf-8", "surrogateescape").removeprefix("\ufeff")
    homes = [cls.__module__ for cls in type(source).__mro__]
    if "spvbackend.builder.module" in homes:
        return str(source.ir(debug_info=options.debug_info))
    if any(home.startswith("llvmlite.") for home in homes):
        return str(source)
    raise TypeError(
        f"cannot compile a {type(source).__name__}; give text, bytes, a path or a module"
    )


def _disassemble_bitcode(data: bytes, name: str) -> str:
    try:
        from llvmlite import binding

        with binding.create_context() as context, binding.parse_bitcode(data, context) as module:
            return str(module)
    except ImportError:
        message = "reading bitcode needs llvmlite: pip install 'spvbackend[bitcode]'"
    except RuntimeError as error:
        message = "cannot read the bitcode: " + " ".join(str(error).split())
    raise CompileError([Diagnostic(0, 0, message, file=name)])

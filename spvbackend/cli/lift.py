"""`spv-lift`: SPIR-V back to LLVM IR, or to assembly."""

from __future__ import annotations

import os
import sys

import spvbackend
from spvbackend.cli.flags import Flag, UsageError, help_text, parse_arguments
from spvbackend.cli.output import read_input, run_program, write_output
from spvbackend.diagnostics import CompileError, Diagnostic, Reject
from spvbackend.light_typing import Final

PROGRAM: Final = "spv-lift"
USAGE: Final = "usage: spv-lift [options] [FILE]\n\nTurn a SPIR-V binary back into LLVM IR."
FLAGS: Final = (
    Flag("o", "FILE", "the output; the default, -, is standard output"),
    Flag("S", "", "write SPIR-V assembly instead"),
    Flag("version", "", "print the version"),
    Flag("help", "", "print this"),
)


def main() -> int:
    return run_program(PROGRAM, _main)


def _main() -> int:
    arguments = parse_arguments(sys.argv[1:], FLAGS)
    if arguments.on("help"):
        write_output("-", help_text(USAGE, FLAGS))
        return 0
    if arguments.on("version"):
        write_output("-", f"{PROGRAM} (spvbackend) {spvbackend.__version__}\n")
        return 0
    if len(arguments.inputs) > 1:
        raise UsageError(f"it takes one file, and was given {len(arguments.inputs)}")
    path, output = (arguments.inputs or ["-"])[0], arguments.last("o") or "-"
    if "-" not in (path, output) and os.path.realpath(path) == os.path.realpath(output):
        raise UsageError(f"the output '{output}' is the input")
    translate = _disassemble if arguments.on("S") else _lift
    write_output(output, translate(read_input(path), "<stdin>" if path == "-" else path))
    return 0


def _lift(binary: bytes, file: str) -> str:
    from spvbackend.lifter.lift import lift

    return lift(binary, file)


def _disassemble(binary: bytes, file: str) -> str:
    from spvbackend.spirv.assembly import disassemble

    try:
        return disassemble(binary)
    except Reject as error:
        raise CompileError([Diagnostic(0, 0, error.message, file=file)]) from None

"""`spv-llc`: llc's command line."""

from __future__ import annotations

import os
import sys

import spvbackend
from spvbackend.cli.flags import Arguments, Flag, UsageError, help_text, parse_arguments
from spvbackend.cli.job import PROGRAM, Job, run_job
from spvbackend.cli.output import run_program, write_output
from spvbackend.diagnostics import Reject
from spvbackend.light_typing import Final
from spvbackend.options import Options, enabled_extensions, maths_mode, three_extents

USAGE: Final = "usage: spv-llc [options] [FILE...]\n\nCompile LLVM IR or bitcode to SPIR-V."
FLAGS: Final = (
    Flag("o", "FILE", "the output; - is standard output"),
    Flag("mtriple", "TRIPLE", "the target, in place of the module's"),
    Flag("march", "ARCH", "spirv, spirv32 or spirv64, in place of the triple's first part"),
    Flag("filetype", "asm|obj|null", "assembly (the default), a binary, or nothing"),
    Flag("O", "0|1|2|3", "0 does only what legality needs; the default is 2", joined=True),
    Flag("spirv-ext", "+A,-B,all", "the optional extensions that may be used"),
    Flag("strict", "", "keep LLVM's float semantics, and refuse undefined functions in shaders"),
    Flag("maths", "native|accurate", "on Vulkan, the device's maths instructions, or our routines"),
    Flag("device", "NAME|FILE", "wgpu, webgpu, metal, baseline, or Vulkan Profiles JSON"),
    Flag("capabilities", "A,B", "the device's capabilities; no others are used"),
    Flag("doubles-as-floats", "", "compute doubles as floats on a Vulkan device that has none"),
    Flag("vulkan-memory-model", "", "use the Vulkan memory model"),
    Flag("warp-size", "N", "the lanes of a CUDA or HIP warp, in place of 32 or 64"),
    Flag("workgroup-size", "X,Y,Z", "the size for Vulkan entry points that name none"),
    Flag("global-offset", "", "let the pipeline give a kernel's global offset"),
    Flag("device-addresses", "", "pass a kernel's buffers as device addresses"),
    Flag("in-member-indices", "", "promise that no index leaves the array that its GEP names"),
    Flag("expansion-budget", "N", "the instructions that expansion may make in one module"),
    Flag("g", "", "write the input's debug information: source, scopes, types and variables"),
    Flag("spv-allow-unknown-intrinsics", "PREFIX,...", "import these intrinsics", bare="llvm."),
    Flag("j", "N", "compile the files in N processes", joined=True),
    Flag("reflect", "FILE", "write entry points, bindings and required features as JSON"),
    Flag("validate", "", "run spirv-val, from PATH, on the result"),
    Flag("html", "FILE", "write a page with the IR after each pass, side by side"),
    Flag("dot", "FILE", "write the final control flow and its constructs, for Graphviz"),
    Flag("pass-remarks", "REGEX", "say where these passes used a slower general form"),
    Flag("print-after-all", "", "print the IR after each pass"),
    Flag("start-after", "PASS", "take IR that this pass has left, and run the rest"),
    Flag("stop-after", "PASS", "write the IR as it is after this pass"),
    Flag("run-pass", "PASS,...", "run only these passes, and write the IR"),
    Flag("verify-machineinstrs", "", "verify the IR after each pass"),
    Flag("time-passes", "", "print the time of each pass"),
    Flag("version", "", "print the version"),
    Flag("help", "", "print this"),
)
SUFFIXES: Final = {"asm": ".s", "obj": ".o", "null": ""}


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
    jobs = _jobs(arguments)
    processes = arguments.last("j") or "1"
    if not processes.isdecimal() or int(processes) < 1:
        raise UsageError(f"-j needs a positive number, not '{processes}'")
    if len(jobs) > 1:
        from spvbackend.cli.batch import run_batch

        return run_batch(jobs, int(processes))
    status, messages = run_job(jobs[0])
    sys.stderr.write(messages)
    return status


def _options(arguments: Arguments) -> Options:
    level = arguments.last("O") or "2"
    if level not in ("0", "1", "2", "3"):
        raise UsageError(f"the optimization level is '{level}', and must be 0 to 3")
    try:
        enabled_extensions(arguments.all("spirv-ext"))
        maths_mode(arguments.last("maths"))
    except Reject as error:
        raise UsageError(error.message) from None
    return Options(
        triple=arguments.last("mtriple"),
        arch=arguments.last("march"),
        extensions=arguments.all("spirv-ext"),
        opt_level=int(level),
        strict=arguments.on("strict"),
        maths=arguments.last("maths"),
        device=arguments.last("device"),
        capabilities=arguments.all("capabilities") or None,
        doubles_as_floats=arguments.on("doubles-as-floats"),
        vulkan_memory_model=arguments.on("vulkan-memory-model"),
        workgroup_size=_workgroup_size(arguments.last("workgroup-size")),
        global_offset=arguments.on("global-offset"),
        device_addresses=arguments.on("device-addresses"),
        debug_info=arguments.on("g"),
        allow_unknown_intrinsics=arguments.all("spv-allow-unknown-intrinsics"),
        validate=arguments.on("validate"),
        verify_each=arguments.on("verify-machineinstrs"),
        remarks=arguments.last("pass-remarks"),
        start_after=arguments.last("start-after"),
        stop_after=arguments.last("stop-after"),
        run_passes=arguments.all("run-pass"),
        in_member_indices=arguments.on("in-member-indices"),
        expansion_budget=_number(arguments, "expansion-budget", "instructions"),
        warp_size=_number(arguments, "warp-size", "lanes"),
        trace=arguments.on("print-after-all") or bool(arguments.all("html") + arguments.all("dot")),
    )


def _number(arguments: Arguments, flag: str, unit: str) -> int | None:
    given = arguments.last(flag)
    if given is not None and not (given.isdecimal() and len(given) < 19):
        raise UsageError(f"--{flag} needs a number of {unit}, not '{given}'")
    return None if given is None else int(given)


def _workgroup_size(given: str | None) -> tuple[int, ...] | None:
    if given is None:
        return None
    extents = given.split(",")
    try:
        return three_extents([int(it) if it.isdecimal() and len(it) < 11 else 0 for it in extents])
    except Reject:
        message = f"--workgroup-size needs one to three positive integers, not '{given}'"
        raise UsageError(message) from None


def _jobs(arguments: Arguments) -> list[Job]:
    options = _options(arguments)
    filetype = arguments.last("filetype") or "asm"
    if filetype not in SUFFIXES:
        raise UsageError(f"the file type is '{filetype}', and must be asm, obj or null")
    inputs = arguments.inputs or ["-"]
    reports = {
        name: arguments.all(name)[-1] for name in ("reflect", "html", "dot") if arguments.all(name)
    }
    stops_early = bool(options.stop_after or options.run_passes)
    if stops_early and "reflect" in reports:
        raise UsageError("--reflect needs a finished module, which -stop-after and -run-pass omit")
    output = arguments.last("o")
    if len(inputs) > 1 and (reports or "-" in inputs or (output and not os.path.isdir(output))):
        raise UsageError(
            "with several files, -o names a directory, and standard input, --reflect, --html and "
            "--dot cannot be used"
        )
    jobs: dict[str, Job] = {}
    for path in inputs:
        written = _output_path(path, output, ".s" if stops_early else SUFFIXES[filetype])
        key = os.path.realpath(path if filetype == "null" else written)
        if key in jobs:
            raise UsageError(f"'{jobs[key].input}' and '{path}' would both go to '{written}'")
        prints_ir, prints_times = arguments.on("print-after-all"), arguments.on("time-passes")
        jobs[key] = Job(path, written, filetype, options, reports, prints_ir, prints_times)
    return list(jobs.values())


def _output_path(path: str, output: str | None, suffix: str) -> str:
    """As llc does, name the output after the input unless told otherwise."""
    stem = path[:-3] if path.endswith((".ll", ".bc")) else path
    if output is None:
        return "-" if path == "-" else stem + suffix
    if path != "-" and os.path.isdir(output):
        return os.path.join(output, os.path.basename(stem) + suffix)
    return output

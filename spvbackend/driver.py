"""One compilation, from text to binary. Timing, checking and tracing are here, and in no pass."""

from __future__ import annotations

import re
from importlib import import_module
from time import perf_counter

from spvbackend import pipeline
from spvbackend.context import Context
from spvbackend.diagnostics import CompileError, InternalError, ParseErrors, Reject, suggestion
from spvbackend.ir import budget
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.lifetime import dismantle, work_on_ir
from spvbackend.ir.values import Module
from spvbackend.locating import Note, locate
from spvbackend.options import (
    NON_SEMANTIC,
    Options,
    device_capabilities,
    enabled_extensions,
    three_extents,
    words,
)
from spvbackend.pipeline import Pass
from spvbackend.result import Result, Snapshot
from spvbackend.target import ANY_DEVICE, Device, parse_triple


class _Run:
    """How far a compilation has come, and what it has gathered."""

    __slots__ = (
        "annex", "function", "module", "notes", "options", "stage", "started", "timings", "trace",
    )  # fmt: skip

    def __init__(self, options: Options) -> None:
        self.options = options
        self.module = Module()
        self.notes: list[Note] = []
        self.timings: list[tuple[str, float]] = []
        self.trace: list[Snapshot] = []
        self.annex = b""
        self.stage = "options"
        self.function = ""
        self.started = 0.0

    def begin(self, stage: str) -> None:
        self.stage = stage
        self.function = ""
        self.started = perf_counter()

    def refuse(self, errors: list[Reject]) -> None:
        self.notes += [("error", error.line, error.column, error.message) for error in errors]

    def end(self) -> None:
        self.timings.append((self.stage, perf_counter() - self.started))
        if any(note[0] == "error" for note in self.notes):
            raise _Stop


class _Stop(Exception):
    """The notes hold errors."""


def compile_text(text: str, name: str, options: Options) -> Result:
    total = options.expansion_budget
    allowed = budget.Budget(budget.BASE + len(text) if total is None else total)
    return work_on_ir(lambda: _compile_or_refuse(text, name, options), allowed)


def _compile_or_refuse(text: str, name: str, options: Options) -> Result:
    run = _Run(options)
    try:
        binary, ir, ctx = _compile(text, run)
        warnings = locate(run.notes, text, name, run.module)
        timings, trace = tuple(run.timings), tuple(run.trace)
        return Result(
            binary, warnings, timings, trace, ir, ctx.target.triple, ctx.device, run.annex
        )
    except (Reject, _Stop) as error:
        run.refuse([error] if isinstance(error, Reject) else [])
        diagnostics = locate(run.notes, text, name, run.module)
    except MemoryError:
        raise
    except Exception as error:
        raise InternalError(_describe_fault(error, name, run)) from error
    finally:
        dismantle(run.module)
    raise CompileError(diagnostics)  # with no context, which would keep the IR and may not pickle


def _compile(text: str, run: _Run) -> tuple[bytes, str, Context]:
    from spvbackend.frontend.parser import parse
    from spvbackend.ir.verifier import verify

    options = run.options
    keeps_records = options.debug_info or (
        "!llvm.dbg.cu" in text and NON_SEMANTIC in enabled_extensions(options.extensions)
    )
    run.begin("parse")
    try:
        module = run.module = parse(text, keeps_records)
    except ParseErrors as refused:
        run.refuse(refused.errors)
        raise _Stop from None
    ctx = _context(module, text, options)
    ctx.notes = run.notes
    if keeps_records:
        _choose_debug_info(ctx, options.debug_info)
    run.end()
    run.begin("verify")
    run.refuse(verify(module))
    run.end()
    _snapshot(run, "parse")

    for step in _passes(ctx, options):
        if step.wanted(ctx):
            _run_pass(step, ctx, run)
    if options.stop_after or options.run_passes:
        from spvbackend.ir.printer import print_module

        return b"", print_module(module), ctx

    from spvbackend.select.selector import select
    from spvbackend.spirv.encoder import encode, encode_annex

    _begin_pass("select", ctx, run)
    spirv = select(module, ctx)
    run.end()
    run.begin("encode")
    binary, run.annex = encode(spirv), encode_annex(spirv)
    run.end()
    if options.validate:
        from spvbackend.validator import validate

        run.begin("validate")
        validate(binary, ctx.target)
        run.end()
    return binary, "", ctx


def _context(module: Module, text: str, options: Options) -> Context:
    if options.opt_level not in (0, 1, 2, 3):
        raise Reject(f"the optimization level is {options.opt_level!r}, and must be 0 to 3")
    own = module.triple
    module.triple = options.triple or module.triple
    if options.arch:
        module.triple = f"{options.arch}-{module.triple.partition('-')[2] or 'unknown-unknown'}"
    device = _device(options)
    if not module.triple and device.vulkan_version is None:
        raise Reject("the module has no target triple; give one, as in -mtriple=spirv1.6-vulkan1.3")
    key = "" if options.triple or options.arch else "triple"
    try:
        if device.vulkan_version is not None:
            from spvbackend.devices.option import fit_triple

            module.triple = fit_triple(module.triple, device, is_own=bool(key))
        ctx = Context(module, parse_triple(module.triple))
        key = "datalayout"
        if ctx.target.vulkan and any([is_kernel(fn) for fn in module.functions]):
            ctx.target = ctx.target._replace(pointer_bits=_kernel_pointer_bits(module, ctx, own))
        layout = module.layout_text or ctx.target.default_layout
        module.layout = DataLayout(layout, ctx.target.pointer_bits)
    except Reject as error:
        found = re.search(rf"target\s+{key}\s*=", text) if key else None
        error.line = text.count("\n", 0, found.start()) + 1 if found else 0
        raise
    ctx.device = device
    ctx.extensions = enabled_extensions(options.extensions, ctx.target.vulkan)
    if device.spirv_extensions is not None:
        every = enabled_extensions(["all", *words(options.extensions)], True)
        ctx.extensions = every & device.spirv_extensions
    ctx.strict = options.strict
    ctx.imported_intrinsics = tuple(words(options.allow_unknown_intrinsics))
    ctx.in_member_indices = options.in_member_indices
    ctx.opt_level = options.opt_level
    ctx.vulkan_memory_model = options.vulkan_memory_model
    ctx.global_offset = options.global_offset
    ctx.device_addresses = options.device_addresses
    if options.workgroup_size is not None:
        ctx.workgroup_size = three_extents(options.workgroup_size)
    return ctx


def _device(options: Options) -> Device:
    """With both options, the module keeps to the capabilities that both allow."""
    device = ANY_DEVICE
    if options.device is not None:
        from spvbackend.devices.option import find_device

        device = find_device(options.device)
    if options.capabilities is not None:
        listed = device_capabilities(options.capabilities)
        device = device._replace(capabilities=frozenset(filter(device.has, listed)))
    return device


def _kernel_pointer_bits(module: Module, ctx: Context, own_triple: str) -> int:
    """The host lays a kernel's data out as the frontend did, whatever Vulkan triple is given."""
    if module.layout_text:
        return 32 if re.search(r"(^|-)p0?:32(:|$)", module.layout_text) else 64
    return 32 if re.match(r"(spir|spirv32[v.\d]*)(-|$)", own_triple) else ctx.target.pointer_bits


def _choose_debug_info(ctx: Context, is_asked: bool) -> None:
    """As in LLVM, the extension asks for it in a shader. Asking for it allows the extension."""
    from spvbackend.ir.debug_records import drop_records

    has_any = bool(ctx.module.metadata.get("llvm.dbg.cu"))
    ctx.debug_info = has_any and (
        is_asked or (ctx.target.vulkan and NON_SEMANTIC in ctx.extensions)
    )
    if is_asked and not has_any:
        ctx.warn("the input has no debug information to write; give its frontend -g too", 0)
    if not ctx.debug_info:
        drop_records(ctx.module)
    elif ctx.target.vulkan:
        ctx.extensions |= {NON_SEMANTIC}


def _passes(ctx: Context, options: Options) -> list[Pass]:
    steps = list(pipeline.VULKAN if ctx.target.vulkan else pipeline.OPENCL)
    names = ["parse", *[step.name for step in steps]]
    chosen = words(options.run_passes)
    for name in [*chosen, *words(options.stop_after or ())]:
        if name not in names:
            hint = suggestion(name, names) or "; its passes are " + ", ".join(names)
            raise Reject(f"the {ctx.target.environment} pipeline has no pass '{name}'{hint}")
    if chosen:
        ctx.opt_level = max(ctx.opt_level, 1)
        return [step for name in chosen for step in steps if step.name == name]
    return steps[: names.index(options.stop_after)] if options.stop_after else steps


def _begin_pass(name: str, ctx: Context, run: _Run) -> None:
    ctx.pass_name = name
    ctx.remarks = _wants_remarks(run.options.remarks, name)
    run.begin(name)


def _run_pass(step: Pass, ctx: Context, run: _Run) -> None:
    name = step.name.replace("-", "_")
    apply = getattr(import_module(f"spvbackend.passes.{step.folder}.{name}"), name)
    _begin_pass(step.name, ctx, run)
    if step.per_function:
        for fn in ctx.module.definitions():
            run.function = fn.name
            try:
                apply(fn, ctx)
            except Reject as error:
                ctx.error(error.message, error.line or fn.line, error.column)
    else:
        apply(ctx.module, ctx)
    run.end()
    if run.options.verify_each:
        from spvbackend.ir.verifier import verify

        for fault in verify(ctx.module):
            raise AssertionError(f"it left invalid IR: line {fault.line}: {fault.message}")
    _snapshot(run, step.name)


def _wants_remarks(pattern: str | None, name: str) -> bool:
    try:
        return pattern is not None and re.search(pattern, name) is not None
    except re.error as error:
        raise Reject(f"'{pattern}' is not a regular expression: {error}") from None


def _snapshot(run: _Run, after: str) -> None:
    if run.options.trace:
        from spvbackend.ir.printer import print_module
        from spvbackend.views.dot import control_flow_dot

        run.trace.append(Snapshot(after, print_module(run.module), control_flow_dot(run.module)))


def _describe_fault(error: Exception, name: str, run: _Run) -> str:
    """Name the pass, and the function that the innermost frame with one was working on."""
    from traceback import walk_tb

    function = run.function
    for frame, _ in walk_tb(error.__traceback__):
        function = getattr(frame.f_locals.get("fn"), "name", function)
    place = f"function '@{function}'" if function else "the module"
    return (
        f"{name}: internal compiler error: pass '{run.stage}' failed on {place}: "
        f"{type(error).__name__}: {error}"
    )

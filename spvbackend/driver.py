"""One compilation, from text to binary. Timing, checking and tracing are here, and in no pass."""

from __future__ import annotations

import re
from time import perf_counter

from spvbackend import pipeline
from spvbackend.configure import configure, may_write_debug_info
from spvbackend.context import Context
from spvbackend.diagnostics import CompileError, InternalError, ParseErrors, Reject, suggestion
from spvbackend.ir import budget
from spvbackend.ir.lifetime import dismantle, work_on_ir
from spvbackend.ir.values import Module
from spvbackend.locating import Note, locate
from spvbackend.options import (
    Options,
    words,
)
from spvbackend.pipeline import Pass
from spvbackend.result import Result, Snapshot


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
    from spvbackend.verifier import verify

    options = run.options
    run.begin("parse")
    try:
        module = run.module = parse(text, may_write_debug_info(text, options))
    except ParseErrors as refused:
        run.refuse(refused.errors)
        raise _Stop from None
    ctx = configure(module, text, options)
    run.notes = ctx.notes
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


def _passes(ctx: Context, options: Options) -> list[Pass]:
    steps = list(pipeline.VULKAN if ctx.target.vulkan else pipeline.OPENCL)
    names = ["parse", *[step.name for step in steps]]
    chosen = words(options.run_passes)
    for name in [*chosen, *words(options.start_after or ()), *words(options.stop_after or ())]:
        if name not in names:
            hint = suggestion(name, names) or "; its passes are " + ", ".join(names)
            raise Reject(f"the {ctx.target.environment} pipeline has no pass '{name}'{hint}")
    if chosen:
        if options.start_after:
            raise Reject("the passes to run cannot be given with a pass to start after")
        return [step for name in chosen for step in steps if step.name == name]
    first = names.index(options.start_after or "parse")
    end = names.index(options.stop_after) if options.stop_after else len(steps)
    if end < first:
        raise Reject(f"the pass '{options.stop_after}' comes before '{options.start_after}'")
    return steps[first:end]


def _begin_pass(name: str, ctx: Context, run: _Run) -> None:
    ctx.pass_name = name
    ctx.remarks = _wants_remarks(run.options.remarks, name)
    run.begin(name)


def _run_pass(step: Pass, ctx: Context, run: _Run) -> None:
    name = step.name.replace("-", "_")
    apply = getattr(__import__(f"spvbackend.passes.{step.folder}.{name}", fromlist=[name]), name)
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
    ctx.module.is_ordinary = False
    run.end()
    if run.options.verify_each:
        from spvbackend.verifier import verify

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

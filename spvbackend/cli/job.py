"""Compiling one file for `spv-llc`, and writing all that was asked for."""

import os

from spvbackend.api import compile
from spvbackend.cli.flags import UsageError
from spvbackend.cli.output import attempt, is_replaced, read_input, write_output
from spvbackend.light_typing import Final, NamedTuple
from spvbackend.options import Options
from spvbackend.result import Result

PROGRAM: Final = "spv-llc"


class Job(NamedTuple):
    """`reports` gives the paths for "reflect", "html" and "dot"."""

    input: str
    output: str
    filetype: str
    options: Options
    reports: dict[str, str]
    prints_ir: bool
    prints_times: bool


def run_job(job: Job) -> tuple[int, str]:
    """The exit status, and the text for standard error."""
    messages: list[str] = []
    status, failure = attempt(PROGRAM, lambda: _compile(job, messages))
    return status, "".join(messages) + failure


def _compile(job: Job, messages: list[str]) -> int:
    name = "<stdin>" if job.input == "-" else job.input
    taken = {} if job.input == "-" else {os.path.realpath(job.input): "is the input"}
    outputs = [*job.reports.values(), *([] if job.filetype == "null" else [job.output])]
    for path in filter(is_replaced, outputs):
        real = os.path.realpath(path)
        if real in taken:
            raise UsageError(f"the output '{path}' {taken[real]}")
        taken[real] = "is given twice"
    result = compile(read_input(job.input), options=job.options, filename=name)
    messages += [f"{warning}\n" for warning in result.warnings]
    if job.prints_ir:
        messages += [f"; *** IR Dump After {step.after} ***\n{step.ir}" for step in result.trace]
    if job.prints_times:
        messages.append(_timing_table(result))
    for kind, path in job.reports.items():
        write_output(path, _report(kind, name, result))
    if job.filetype != "null":
        binary = job.filetype == "obj"
        write_output(job.output, result.ir or (result.binary if binary else result.assembly))
    return 0


def _report(kind: str, name: str, result: Result) -> str:
    if kind == "reflect":
        return result.reflection.to_json()
    if kind == "dot":
        return result.trace[-1].dot
    from spvbackend.views.page import trace_page

    return trace_page(name, result)


def _timing_table(result: Result) -> str:
    total = sum(seconds for _, seconds in result.timings)
    rows = [
        f"{1000 * seconds:10.3f} ms {seconds / total:7.1%}  {name}\n"
        for name, seconds in (*result.timings, ("total", total))
    ]
    return "Pass execution timing report\n" + "".join(rows)

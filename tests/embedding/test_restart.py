"""Stopping after any pass, and starting again from the printed IR, gives the same module."""

import re
import shlex
from pathlib import Path

import pytest
from support.spirv import instructions_of

import spvbackend
from spvbackend import pipeline
from spvbackend.cli import flags, llc
from spvbackend.spirv import grammar

LIT = Path(__file__).parents[1] / "lit"
DEBUG = {grammar.opcode(name) for name in ("OpName", "OpMemberName")}


def commands(path):
    """The distinct options with which the file's RUN lines compile the file itself."""
    found = []
    for line in re.findall(r"RUN: spv-llc ([^|>\n]*%s[^|>\n]*)", path.read_text("utf-8")):
        options = llc._options(flags.parse_arguments(shlex.split(line.rstrip("2 ")), llc.FLAGS))
        whole = options._replace(stop_after=None, remarks=None, trace=False)
        if not options.run_passes and not options.start_after and whole not in found:
            found.append(whole)
    return found


def without_names(binary):
    return [words for words in instructions_of(binary) if words[0] & 0xFFFF not in DEBUG]


CASES = [
    pytest.param(path, options, id=f"{path.relative_to(LIT)}-{index}")
    for path in sorted(LIT.rglob("*.ll"))
    for index, options in enumerate(commands(path))
]


def test_most_files_are_covered():
    assert len({case.values[0] for case in CASES}) > 50


@pytest.mark.parametrize(("path", "options"), CASES)
def test_each_pass(path, options):
    try:
        whole = spvbackend.compile(path, options=options)
    except spvbackend.CompileError:  # its test stops before the pass that refuses it
        whole = None
    for name in dict.fromkeys(step.name for step in pipeline.VULKAN + pipeline.OPENCL):
        try:
            ir = spvbackend.compile(path, options=options, stop_after=name).ir
        except spvbackend.CompileError as error:
            assert whole is None or "has no pass" in str(error)
            continue
        if whole is None:
            with pytest.raises(spvbackend.CompileError):
                spvbackend.compile(ir, options=options, start_after=name)
        else:
            again = spvbackend.compile(ir, options=options, start_after=name)
            assert without_names(again.binary) == without_names(whole.binary), name


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"start_after": "prepar"}, "did you mean 'prepare'"),
        ({"start_after": "prepare", "stop_after": "normalize"}, "comes before 'prepare'"),
        ({"start_after": "prepare", "run_passes": ["clean-up"]}, "cannot be given with"),
    ],
)
def test_misuse(settings, message):
    with pytest.raises(spvbackend.CompileError, match=message):
        spvbackend.compile("", "spirv1.6-vulkan1.3", **settings)

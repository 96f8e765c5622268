"""Compiling mutants of valid modules, and shrinking those that break the compiler's promise."""

import contextlib
import re
import signal
import time
import traceback
from pathlib import Path
from typing import NamedTuple

from support.oracles import OPENCL, VULKAN, environment_flags, refusal

import spvbackend
from fuzzing.mutations import mutate
from fuzzing.text import rename
from spvbackend.diagnostics import Reject
from spvbackend.frontend.parser import parse
from spvbackend.ir.printer import print_module
from spvbackend.verifier import verify

CPU_SECONDS = 5
SHRINKING_SECONDS = 10
DEVICES = [None, None, None, "wgpu", "baseline", "metal"]
REMOVABLE = [
    r"^define .*\n(?:.*\n)*?}\n",
    r"(?:^  .*\n){8}",
    r"^  .*\n",
    r",? ![\w.]+ !\d+",
    r"^(?!  |target triple).+\n+",
    r"^  br .*\n\n[\w.]+:\n",
]


class Case(NamedTuple):
    text: str
    opt_level: int
    extensions: str
    strict: bool
    device: str | None = None

    def __str__(self):
        flags = [f"-O{self.opt_level}", "-verify-machineinstrs", "--strict" * self.strict]
        flags.append(self.extensions and f"--spirv-ext={self.extensions}")
        flags.append(self.device and f"--device={self.device}")
        return f"; spv-llc {' '.join(filter(None, flags))}\n{self.text}"


class Outcome(NamedTuple):
    """`kind` is "valid", "refused", or a fault: "crash", "invalid" or "slow"."""

    kind: str
    cause: str = ""  # the same for two cases of one fault
    detail: str = ""

    @property
    def is_fault(self):
        return self.kind not in ("valid", "refused")


class TooSlow(BaseException):
    pass


@contextlib.contextmanager
def time_limit():
    def expire(number, frame):
        raise TooSlow

    before = signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def general(message):
    return re.sub(r"'[^']*'|\"[^\"]*\"|%\S+|\d+", "_", message.partition("\n")[0])[:160]


def judge(case):
    try:
        with time_limit():
            result = spvbackend.compile(
                case.text,
                extensions=case.extensions,
                opt_level=case.opt_level,
                strict=case.strict,
                device=case.device,
                verify_each=True,
            )
    except spvbackend.CompileError as error:
        return Outcome("refused", general(error.diagnostics[0].message))
    except spvbackend.InternalError as error:
        frame = traceback.extract_tb(error.__cause__.__traceback__)[-1]
        stage = str(error).split("'")[1]
        place = f"{Path(frame.filename).name}:{frame.name}"
        return Outcome("crash", f"{stage} {place} {general(str(error.__cause__))}", str(error))
    except (TooSlow, MemoryError) as error:
        files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        stage = next((name for name in files if re.search("passes/|select/", name)), files[-1])
        return Outcome("slow", stage.rpartition("spvbackend/")[2], type(error).__name__)
    said = refusal(result.binary, *environment_flags(result))
    return Outcome("invalid", general(said), said) if said else Outcome("valid")


def well_formed(text):
    """The module of a text, or None."""
    try:
        module = parse(text)
    except Reject:
        return None
    return None if verify(module) else module


def seed(text):
    """A text without comments and with a triple, or None if it is not well formed."""
    module = well_formed(text)
    if module is None:
        return None
    if not module.triple.startswith("spir"):
        module.triple = VULKAN if "hlsl." in text else OPENCL
    return print_module(module)


def mutant(text, random):
    """A few changes, each of which leaves the module well formed."""
    for _ in range(random.choice([1, 1, 2, 3, 6])):
        if random.random() < 0.3:
            changed = rename(text, random)
        else:
            module = parse(text)
            mutate(module, random)
            changed = print_module(module)
        text = changed if well_formed(changed) else text
    extensions = random.choice(["", "all", "all,-SPV_KHR_untyped_pointers"])
    device = random.choice(DEVICES) if re.search(r"target triple.*vulkan", text) else None
    return Case(text, random.choice([0, 2]), extensions, random.random() < 0.5, device)


def with_distinct_names(text):
    module = parse(text)
    insts = [inst for fn in module.functions for block in fn.blocks for inst in block.insts]
    for number, inst in enumerate(insts):
        inst.name = f"t{number}"
    return print_module(module)


def shrink(case, outcome):
    """Take pieces away, from the last to the first, for as long as the same fault stays."""
    deadline = time.monotonic() + SHRINKING_SECONDS
    renamed = case._replace(text=with_distinct_names(case.text))
    if judge(renamed)[:2] == outcome[:2]:
        case = renamed
    for pattern in REMOVABLE * 2:
        lines = re.split(f"({pattern})", case.text, flags=re.MULTILINE)
        for index in range(len(lines) - 2, 0, -2):
            fewer = [*lines[:index], "", *lines[index + 1 :]]
            for name in re.findall(r"^  (%[\w.]+) = ", lines[index], re.MULTILINE):
                use = re.compile(re.escape(name) + r"(?![\w.])")
                fewer = [
                    use.sub("zeroinitializer", line) if name in line else line for line in fewer
                ]
            trial = case._replace(text="".join(fewer))
            if time.monotonic() > deadline:
                return case
            if well_formed(trial.text) and judge(trial)[:2] == outcome[:2]:
                case, lines = trial, fewer
    return case


def save_finding(path, case, outcome):
    """Write the case as it is, since shrinking may end the process, and then a shrunk one too."""

    def write(path, case, outcome):
        said = "".join(f"; {line}\n" for line in outcome.detail.strip().splitlines())
        path.write_text(f"{said}{case}")
        print(f"{path}: {outcome.cause}", flush=True)

    write(path, case, outcome)
    if outcome.kind != "slow":
        small = shrink(case, outcome)
        write(path.with_suffix(".shrunk.ll"), small, judge(small))

"""Mutants of SPIR-V binaries, and what the decoder and the lifter owe each of them.

Most mutations keep the binary well formed, so that they reach the lifter and not only the decoder.
"""

import contextlib
import functools
import re
import subprocess
import sys
import time
import traceback
from collections import Counter
from random import Random

from support.oracles import tool
from support.spirv import binary_of, instructions_of, words_of

import spvbackend
from spvbackend.diagnostics import Reject
from spvbackend.spirv import grammar
from spvbackend.spirv.assembly import disassemble

EDGES = [0, 1, 2, 3, 4, 5, 7, 8, 16, 31, 32, 64, 1000, 65535, 1 << 31, (1 << 32) - 1]
SECONDS = 2


def _operand(insts, random):
    inst = random.choice([each for each in insts if len(each) > 1])
    return inst, random.randrange(1, len(inst))


def _borrow_operand(insts, random):
    """A word that stands in the same place of another instruction is likely to be of its kind."""
    inst, index = _operand(insts, random)
    inst[index] = random.choice([each[index] for each in insts if len(each) > index])


def _any_id(insts, random):
    inst, index = _operand(insts, random)
    inst[index] = random.randrange(1, len(insts))


def _edge(insts, random):
    inst, index = _operand(insts, random)
    inst[index] = random.choice([random.choice(EDGES), inst[index] ^ 1 << random.randrange(32)])


def _form(opcode):
    found = grammar.find_opcode(opcode)
    return found.has_type, found.has_result, tuple(each.kind[:2] for each in found.operands)


@functools.cache
def _opcodes_by_form():
    found = {}
    for opcode in sorted({grammar.opcode(n) for n in grammar.instruction_names() if "/" not in n}):
        found.setdefault(_form(opcode), []).append(opcode)
    return found


def _other_opcode(insts, random):
    inst = random.choice(insts)
    inst[0] = random.choice(_opcodes_by_form()[_form(inst[0] & 0xFFFF)])


def _resize(insts, random):
    inst, index = _operand(insts, random)
    inst[:] = inst[:-1] if random.random() < 0.5 else [*inst, inst[index]]


def _move(insts, random):
    inst = insts.pop(random.randrange(len(insts)))
    for _ in range(random.choice([0, 1, 1, 2])):
        insts.insert(random.randrange(len(insts)), list(inst))


def _decorate(insts, random):
    found = grammar.enumerant(
        "Decoration", random.choice(grammar.enumerant_names("Decoration")[:50])
    )
    operands = [random.choice(EDGES) for _ in found.parameters]
    target = random.randrange(1, len(insts))
    insts.insert(4, [grammar.opcode("OpDecorate"), target, found.value, *operands])


MUTATIONS = [_borrow_operand, _any_id, _any_id, _edge, _other_opcode, _resize, _move, _decorate]


def mutant(binary, random):
    if random.random() < 0.05:
        at = random.randrange(len(binary))
        return binary[:at] + random.choice([b"", random.randbytes(1) + binary[at + 1 :]])
    insts = instructions_of(binary)
    for _ in range(random.choice([1, 1, 2, 3])):
        random.choice(MUTATIONS)(insts, random)
    words = [word for inst in insts for word in [len(inst) << 16 | inst[0] & 0xFFFF, *inst[1:]]]
    return binary_of(words_of(binary)[:5] + words)


def judge(binary):
    """The outcome, which is "lifted", "refused" or a fault, and what was said of a fault."""
    started = time.process_time()
    outcome, text = _lift(binary)
    if time.process_time() - started > SECONDS:
        return "slow", ""
    if outcome != "lifted":
        return outcome, text
    data = text.encode(errors="surrogateescape")
    done = subprocess.run([tool("llvm-as"), "--disable-output"], input=data, capture_output=True)
    return ("invalid", done.stderr.decode(errors="replace")) if done.returncode else ("lifted", "")


def _lift(binary):
    try:
        with contextlib.suppress(Reject):
            disassemble(binary)
        return "lifted", spvbackend.lift(binary)
    except spvbackend.CompileError as error:
        located = re.match(r"word \d+: ", error.diagnostics[0].message)
        return "refused" if located else "unlocated", str(error)
    except Exception as error:
        return "crash", "".join(traceback.format_exception(error.__cause__ or error)[-2:])


def campaign(texts, options):
    """`tools/fuzz lifter`: mutate the binaries of those texts that compile."""
    seeds = []
    for text in texts:
        with contextlib.suppress(spvbackend.CompileError):
            seeds.append(spvbackend.compile(text, extensions=["all"], opt_level=0).binary)
    random, counts, causes = Random(options.seed), Counter(), set()
    deadline = time.monotonic() + options.seconds
    while time.monotonic() < deadline:
        binary = mutant(random.choice(seeds), random)
        outcome, said = judge(binary)
        counts[outcome] += 1
        cause = re.sub(r"\d+|'.*'|%\S+", "", said.partition("\n")[0])
        if outcome not in ("lifted", "refused") and cause not in causes:
            causes.add(cause)
            path = options.output / f"{outcome}-{options.seed}-{counts.total()}.spv"
            path.write_bytes(binary)
            print(f"{path}: {said}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    sys.exit(bool(causes))

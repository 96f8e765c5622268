"""Compile, lift and compile again: both modules give the same results. And mutants of them."""

import random
import subprocess
import tempfile

import numpy as np
import pytest
from fuzzing.binaries import judge, mutant
from support import graphs, opencl, vulkan
from support.operations import operations_on
from support.oracles import OPENCL, VULKAN, build, tool, validate
from support.programs import Program, parse_type

import spvbackend

TYPES = ["i32", "i64", "i7", "3xi16", "float", "2xdouble"]
LANES = 8
SOURCE = """
typedef struct { char tag; float4 value; } Item;
constant int primes[] = {2, 3, 5, 7, 11};
Item scaled(Item item, int by) { item.value *= by; return item; }
kernel void test(global int *out) {
  local int total;
  int id = get_global_id(0);
  if (id == 0) total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  Item item = scaled((Item){id, (float4)(0.5f, 1.5f, 2.5f, 300)}, primes[id % 5]);
  uchar4 bytes = convert_uchar4_sat_rte(item.value.wzyx);
  switch (item.tag) { case 1: case 4: bytes.x = clz(id); break; default: bytes.y += id; }
  atomic_add(&total, rotate(id, 3));
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = as_int(bytes) ^ total;
}
"""


def again(binary, **options):
    text = spvbackend.lift(binary)
    subprocess.run([tool("llvm-as"), "--disable-output"], input=text.encode(), check=True)
    return build(text, **options).binary


def arithmetic(seed):
    rng, program = random.Random(seed), Program(LANES)
    ty = parse_type(TYPES[seed % len(TYPES)])
    x, y, z = [program.input(ty) for _ in range(3)]
    for operation in rng.sample(operations_on(ty), 12):
        results = operation(program, x, y, z)
        for result in results if isinstance(results, list) else [results]:
            program.output(result)
    return program


def run(where, binary, buffers):
    if where == "opencl":
        return opencl.run(binary, "test", buffers, (LANES,), (LANES,))
    return vulkan.run(binary, dict(enumerate(buffers)))


@pytest.mark.parametrize("seed", range(len(TYPES)))
@pytest.mark.parametrize("where, triple", [("vulkan", VULKAN), ("opencl", OPENCL)])
def test_arithmetic(where, triple, seed):
    program = arithmetic(seed)
    first = build(program.text(where), triple, opt_level=seed % 2 * 2).binary
    floats = np.random.default_rng(seed).uniform(-9, 9, 64 * LANES)
    given = floats.view(np.uint32) if "double" in TYPES[seed] else floats.astype("f4").view("u4")
    buffers = [given, np.zeros(LANES * program.row_length, np.uint32), np.zeros(1, np.uint32)]
    expected = run(where, first, buffers)[1]
    assert expected.any()
    assert run(where, again(first), buffers)[1].tolist() == expected.tolist()


@pytest.mark.parametrize("seed", range(12))
def test_control_flow_keeps_lanes_together(seed):
    rng = random.Random(seed)
    program = graphs.make_program(rng, graphs.reducible_graph(rng, rng.randint(6, 24)), True)
    first = build(graphs.shader_text(graphs.function_text(program)), VULKAN).binary
    seeds = [rng.getrandbits(32) for _ in range(LANES)]
    found = vulkan.run(again(first, opt_level=seed % 2 * 2), {0: np.array(seeds, np.uint32)})[0]
    assert found.tolist() == graphs.expected(program, seeds)


def through(command, data):
    """llvm-spirv cannot read a pipe."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        return subprocess.check_output([*command, file.name, "-o", "-"])


def by_us(ir):
    return build(ir, OPENCL).binary


def by_llc(ir):
    return through([tool("llc"), "-O0", f"-mtriple={OPENCL}", "-filetype=obj"], ir.encode())


def by_translator(ir):
    """llvm-spirv reads only its own LLVM's bitcode, so it makes that first."""
    bitcode = through([tool("llvm-spirv"), "-r"], by_us(ir))
    return through([tool("llvm-spirv"), "--spirv-max-version=1.4"], bitcode)


@pytest.mark.parametrize("producer", [by_us, by_llc, by_translator])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_each_producers_kernel(producer, level):
    first = producer(opencl.to_ir(SOURCE, level))
    validate(first, "spv1.4")
    (expected,) = run("opencl", SOURCE, [np.zeros(LANES, np.int32)])
    (found,) = run("opencl", again(first), [np.zeros(LANES, np.int32)])
    assert found.tolist() == expected.tolist()


def test_mutant_is_refused_or_gives_valid_ir():
    rng = random.Random(0)
    program = graphs.make_program(rng, graphs.reducible_graph(rng, 6), True)
    seeds = [
        build(opencl.to_ir(SOURCE, "-O2"), OPENCL).binary,
        build(graphs.shader_text(graphs.function_text(program)), VULKAN).binary,
    ]
    outcomes = [judge(mutant(rng.choice(seeds), rng)) for _ in range(400)]
    assert [each for each in outcomes if each[0] not in ("lifted", "refused")] == []
    assert ("lifted", "") in outcomes

"""What is long in the input, or would be long unrolled, is small in the output and still right."""

from random import Random

import numpy as np
import pytest
from support import graphs, vulkan
from support.oracles import VULKAN, build
from support.programs import I32, Program, Type, constant, parse_type

import spvbackend
from spvbackend.frontend.parser import parse
from spvbackend.ir.constants import member

SEEDS = [3, 8, 21, 6, 100, 7, 12, 1]


def each(count, template, separator="\n"):
    return separator.join(template.format(i=i, j=i + 1) for i in range(count))


def walked(functions, level=0):
    """The module in which `@walk` is applied to each seed, and its results."""
    result = build(graphs.shader_text(functions), VULKAN, opt_level=level)
    return result, vulkan.run(result.binary, {0: np.array(SEEDS, np.uint32)})[0].tolist()


@pytest.mark.parametrize("level", [0, 1])
def test_calls_through_one_table_share_a_switch(level):
    callee = "define internal i32 @f{i}(i32 %a) {{\n%b = add i32 %a, {j}\nret i32 %b\n}}"
    call = """%i{i} = urem i32 %x{i}, 40
        %p{i} = getelementptr ptr, ptr addrspace(10) @table, i32 %i{i}
        %f{i} = load ptr, ptr addrspace(10) %p{i}
        %x{j} = call i32 %f{i}(i32 %x{i})"""
    result, found = walked(
        f"""@table = internal addrspace(10) constant [40 x ptr] [{each(40, "ptr @f{i}", ", ")}]
        {each(40, callee)}
        define i32 @walk(i32 %x0, i32 %bit) {{
          {each(30, call)}
          ret i32 %x30
        }}""",
        level,
    )
    expected = SEEDS
    for _ in range(30):
        expected = [x + x % 40 + 1 for x in expected]
    assert found == expected and result.assembly.count("OpFunctionCall") < 80


def string_reader(data):
    spelt = "".join(f"\\{byte:02X}" for byte in data)
    return f"""@s = internal addrspace(10) constant [{len(data)} x i8] c"{spelt}"
        define i32 @walk(i32 %x, i32 %bit) {{
          %at = mul i32 %x, 3
          %p = getelementptr i8, ptr addrspace(10) @s, i32 %at
          %r = load i32, ptr addrspace(10) %p, align 1
          ret i32 %r
        }}"""


def test_a_long_string_keeps_its_bytes():
    """A driver takes too long over one of this size, so the initializer is read from the IR."""

    def spelt(constant):
        if constant.type.length:
            return b"".join(spelt(member(constant, at)) for at in range(constant.type.length))
        return constant.value.to_bytes(constant.type.bits // 8, "little")

    data = Random(1).randbytes(9000) + bytes(60_001) + b"end"
    text = graphs.shader_text(string_reader(data))
    module = parse(spvbackend.compile(text, VULKAN, stop_after="legalize-memory").ir)
    (table,) = [item.initializer for item in module.variables if item.name == "s"]
    assert table.type.elem.length == 1024 and spelt(table).rstrip(b"\0") == data


@pytest.mark.parametrize("where", ["vulkan", "opencl"])
def test_earlier_values_of_a_chain_of_insertions_keep_their_lanes(where):
    p, random = Program(4), Random(1)
    ty = parse_type("19xi32")
    versions = [p.input(ty)]
    for _ in range(40):
        base = random.choice([versions[-1]] * 5 + [random.choice(versions)])
        source = random.choice([base] * 5 + [random.choice(versions)])
        lane = p.op("add", p.value(I32, f"extractelement {source}, i32 {random.randrange(19)}"), 1)
        versions.append(p.value(ty, f"insertelement {base}, {lane}, i32 {random.randrange(19)}"))
    for version in [versions[-1], *random.sample(versions, 6)]:
        p.output(version)
    p.check(where, opt_level=0)


@pytest.mark.parametrize("where", ["vulkan", "opencl"])
def test_long_products_call_one_function(where):
    p = Program(4)
    ty = parse_type("2xi600")
    p.output(p.op("mul", p.input(ty), p.input(ty)))
    p.check(where, opt_level=0)
    result = spvbackend.compile(p.text("vulkan"), VULKAN)
    assert result.assembly.count("OpFunctionCall") == result.assembly.count("OpFunctionEnd") == 2


@pytest.mark.parametrize("name", ["i300", "i320", "3xi200"])
def test_long_integers_in_a_buffer(name):
    p, ty = Program(1), parse_type(name)
    p.do(f"store {p.input(ty)}, $buffer %counters, align 4")
    p.output(p.value(ty, f"load volatile {ty}, $buffer %counters, align 4"))
    mask = (1 << ty.size) - 1
    given = Random(1).getrandbits(ty.size)
    results, counters = p.run("vulkan", [[given]], opt_level=0)
    stored = sum(word << 32 * at for at, word in enumerate(counters))
    assert results == [[given]] and stored & mask == given


def words_of(bits, count):
    return np.frombuffer(bits.to_bytes(4 * count, "little"), np.uint32)


@pytest.mark.parametrize(("where", "level"), [("vulkan", 0), ("vulkan", 1), ("opencl", 1)])
def test_a_long_matrix_product(where, level):
    p, (rows, inner, columns) = Program(2), (7, 9, 10)
    x, y = p.input(Type("i32", rows * inner)), p.input(Type("i32", inner * columns))
    sizes = [constant(I32, size) for size in (rows, inner, columns)]
    p.output(p.call("matrix.multiply", Type("i32", rows * columns), x, y, *sizes))
    given = p.samples()
    for (x, y), (found,) in zip(given, p.run(where, given, opt_level=level)[0], strict=True):
        left = words_of(x, rows * inner).reshape(inner, rows).T
        right = words_of(y, inner * columns).reshape(columns, inner).T
        assert words_of(found, rows * columns).tolist() == (left @ right).T.ravel().tolist()


@pytest.mark.parametrize(("where", "level"), [("vulkan", 0), ("vulkan", 1), ("opencl", 1)])
def test_a_long_compression(where, level):
    p, ty = Program(4), Type("i32", 24)
    vector, mask, rest = p.input(ty), p.input(ty.of(1)), p.input(ty)
    p.output(p.call("experimental.vector.compress", ty, vector, mask, rest))
    given = p.samples()
    given[0][1], given[1][1] = 0, (1 << 24) - 1
    results, _ = p.run(where, given, opt_level=level)
    for (vector, mask, rest), (found,) in zip(given, results, strict=True):
        active = [lane for at, lane in enumerate(words_of(vector, 24)) if mask >> at & 1]
        assert words_of(found, 24).tolist() == [*active, *words_of(rest, 24)[len(active) :]]

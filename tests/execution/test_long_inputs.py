"""What is long in the input, or would be long unrolled, is small in the output and still right."""

from random import Random

import numpy as np
import pytest
from support import graphs, vulkan
from support.oracles import VULKAN, build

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

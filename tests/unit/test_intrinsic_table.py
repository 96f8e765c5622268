"""Each row of the table of intrinsics gives a valid module, and misuse gives a located error."""

import re

import pytest
from support.oracles import OPENCL, VULKAN, build
from support.programs import Program, Type
from support.shaders import refused

from spvbackend.dialects import llvm
from spvbackend.operations.rows import operation

# The rows whose types follow from one integer and one float type. For the others, see
# tests/execution/test_intrinsics.py and tests/lit/operations/hints.ll.
PLAIN = re.compile(r"(([IF]|i1)(<[nv]>)?~?|int(<n>~)?(?=[,)])|i16|i32|imm\??|metadata|[(){}, ])+")
SHAPES = [("i32", "float", 0), ("i16", "half", 3), ("i64", "double", 0), ("i48", "bfloat", 5)]


def add_call(p, name, signature, integer, real, lanes):
    result, _, rest = signature[:-1].partition("(")
    lanes = lanes or 2 * ("<v>" in signature)
    scalars = {"I": integer, "int": integer, "F": real, "i1": "i1", "i16": "i16", "i32": "i32"}
    kinds = {"imm": Type("i32"), "imm?": Type("i32"), "metadata": "metadata"}
    for word, scalar in scalars.items():
        kinds[word] = Type(scalar)
        kinds |= {word + shape: Type(scalar, lanes) for shape in ("<n>", "<n>~", "<v>")}
    text = "ugt" if "cmp" in name else "round.tonearest"
    fixed = {"imm": "i32 1", "imm?": "i32 1", "metadata": f'metadata !"{text}"'}
    words = rest.split(", ") if rest else []
    operands = ", ".join(fixed.get(word) or str(p.input(kinds[word])) for word in words)
    members = [kinds[word] for word in result.strip("{}").split(", ")]
    ty = members[0] if len(members) == 1 else f"{{{members[0]}, {members[1]}}}"
    p.globals[name] = f"declare {ty} @{name}({', '.join(str(kinds[word]) for word in words)})"
    value = p.value(ty, f"call {ty} @{name}({operands})")
    for at, member in enumerate(members):
        p.output(value if member is ty else p.value(member, f"extractvalue {value}, {at}"))


@pytest.mark.parametrize("integer, real, lanes", SHAPES)
@pytest.mark.parametrize("where, triple", [("vulkan", VULKAN), ("opencl", OPENCL)])
def test_every_plain_row_is_valid(where, triple, integer, real, lanes):
    p = Program()
    for name in llvm.names():
        signatures = operation(name).signatures
        plain = PLAIN.fullmatch(signatures[0]) and re.search("[IF]", signatures[0])
        if plain and not name.endswith(".fp16"):
            add_call(p, name, signatures[0], integer, real, lanes)
    assert len(p.globals) > 200
    assert build(p.text(where), triple, opt_level=0, verify_each=False).binary


@pytest.mark.parametrize(
    "result, name, operands, message",
    [
        ("i32", "llvm.ctpopp.i32", "i32 %x", "llvm.ctpop"),
        ("ptr", "llvm.frameaddress.p0", "i32 0", "has no meaning in SPIR-V"),
        ("i32", "llvm.sqrt.i32", "i32 %x", "it is F<n>(F<n>)"),
        ("i32", "llvm.smul.fix.i32", "i32 %x, i32 %x, i32 %x", "argument 3"),
        ("i32", "llvm.smul.fix.i32", "i32 %x, i32 %x, i32 40", "scale"),
        ("i24", "llvm.bswap.i24", "i24 1", "even number of bytes"),
        ("<3 x i32>", "llvm.vector.extract.v3i32", "<2 x i32> undef, i64 0", "shapes"),
    ],
)
def test_misuse(result, name, operands, message):
    kinds = ", ".join(operand.rpartition(" ")[0] for operand in operands.split(", "))
    source = f"""
        define spir_func {result} @f(i32 %x) {{
          %r = call {result} @{name}({operands})
          ret {result} %r
        }}
        declare {result} @{name}({kinds})"""
    said, line = refused(source, OPENCL)
    assert message in said and "%r = call" in line


@pytest.mark.parametrize(
    "instruction, message",
    [("mul i4096 %x, %x", "limit of 2048 bits"), ("load [99999 x i1], ptr %p", "memcpy")],
)
def test_limits(instruction, message):
    source = f"define spir_func void @f(i4096 %x, ptr %p) {{\n%r = {instruction}\nret void\n}}"
    said, line = refused(source, OPENCL)
    assert message in said and instruction in line

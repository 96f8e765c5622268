"""Debug information says what the source does, and the code computes what it did without it."""

import functools
import re

import numpy as np
import pytest
from support import opencl, vulkan
from support.debug_info import Listing, annotated
from support.oracles import OPENCL, VULKAN, build
from support.shaders import from_hlsl

import spvbackend

EMBEDDED = ("-g", "-gdwarf-5", "-gembed-source")
HLSL_EMBEDDED = ("-Zi", "-Xclang", "-gembed-source")
SHADER = """struct Pair { int first; float3 second; };
RWStructuredBuffer<int> io;
static int calls;
void bump(inout int x, int by) {
  int sum = x + by;
  x = sum;
  calls++;
}
[numthreads(1, 1, 1)]
void main() {
  Pair pair;
  pair.first = io[0];
  pair.second = 2;
  int table[4] = {1, 2, 3, 4};
  for (int i = 0; i < io[1]; i++) {
    bump(pair.first, table[i]);
  }
  io[0] = pair.first + calls * (int)pair.second.y;
}
"""
KERNEL = """typedef struct Node { int value; struct Node *next; } Node;
enum Sign { PLUS = 1, MINUS = -1 };
constant int scale = 3;
static int weigh(const Node *node, enum Sign sign) {
  int8 lanes = node->value;
  return lanes.s5 * sign * scale;
}
kernel void test(global int *io) {
  Node last = {io[1], 0}, first = {io[0], &last};
  int total = 0;
  for (Node *at = &first; at; at = at->next) {
    total += weigh(at, at->next ? PLUS : MINUS);
  }
  io[0] = total;
}
"""


@functools.cache
def shader(level, flag="raw"):
    """Raw IR has been through none of LLVM's passes, so the inlining is ours."""
    more = ("-Xclang", "-disable-llvm-passes") if flag == "raw" else ()
    source = from_hlsl(SHADER, "-O0" if more else flag, "cs_6_6", *HLSL_EMBEDDED, *more)
    return build(source, VULKAN, opt_level=level, debug_info=True)


def run_shader(binary):
    io = np.array([100, 3], np.int32)
    return vulkan.run(binary, {(0, 0): io})[0, 0].view(np.int32)[0]


def variables(listing, kind):
    """The records of one kind, by the variable's name."""
    found = {}
    for variable, *rest in listing.all(kind):
        found.setdefault(listing[variable][0], []).append(rest)
    return found


@pytest.mark.parametrize(("level", "flag"), [(0, "-O0"), (2, "raw"), (2, "-O3")])
def test_a_shader_runs_and_holds_its_source(level, flag):
    result = shader(level, flag)
    assert run_shader(result.binary) == 100 + 1 + 2 + 3 + 3 * 2
    listing = Listing(result.binary)
    assert SHADER in [source[-1] for source in listing.all("DebugSource")]
    assert {5, 18} <= {line[1] for line in listing.all("DebugLine")}
    ((entry, *_),), ((defined, _),) = map(
        listing.all, ("DebugEntryPoint", "DebugFunctionDefinition")
    )
    assert entry == defined and listing[entry][0] == "main"
    assert {"main", "bump"} <= {fn[0] for fn in listing.all("DebugFunction")}
    assert "OpIAdd" in build(spvbackend.lift(result.binary), VULKAN).assembly


def test_code_that_we_inline_names_its_call_and_the_block_of_the_call():
    listing = Listing(shader(2).binary)
    scopes = [scope for scope in listing.all("DebugScope") if listing[scope[0]][0] == "bump"]
    assert scopes
    for _, site in scopes:
        line, block, *_ = listing[site]
        assert (line, listing.kind(block), listing[block][1]) == (16, "DebugLexicalBlock", 15)


def test_promoted_variables_have_their_values_and_arrays_their_memory():
    listing = Listing(shader(2).binary)
    values = variables(listing, "DebugValue")
    assert [listing.kind(value) for value, _ in values["sum"]] == ["OpIAdd"]
    assert values["i"][0][0] == 0
    assert [listing.kind(value) for value, _ in values["i"][1:]] == ["OpPhi", "OpIAdd"]
    first, *_ = [value for value, _, *indexes in values["pair"] if indexes == [0]]
    assert listing.kind(first) == "OpLoad"
    assert [1] in [indexes for _, _, *indexes in values["pair"]]
    ((memory, _),) = variables(listing, "DebugDeclare")["table"]
    assert listing.kind(memory) == "OpVariable"


def test_types_and_globals():
    listing = Listing(shader(2).binary)
    (pair,) = [found for found in listing.all("DebugTypeComposite") if found[0] == "Pair"]
    first, second = [listing[member] for member in pair[9:]]
    assert (first[0], listing[first[1]][:2], first[5]) == ("first", ["int", 32], 0)
    assert (second[0], listing.kind(second[1]), listing[second[1]][1]) == (
        "second", "DebugTypeVector", 3,
    )  # fmt: skip
    (calls,) = [found for found in listing.all("DebugGlobalVariable") if found[0] == "calls"]
    assert listing.kind(calls[7]) == "OpVariable"


@pytest.mark.parametrize(("level", "flag"), [(0, "-O0"), (2, "-O0"), (2, "-O2")])
def test_a_kernel_runs_and_a_driver_reads_its_variables(level, flag):
    source = opencl.to_ir(KERNEL, flag, *EMBEDDED)
    binary = build(source, OPENCL, opt_level=level, debug_info=True).binary
    assert opencl.run(binary, "test", [np.array([7, 2], np.int32)])[0][0] == 7 * 3 - 2 * 3
    assert Listing(binary).all("DebugSource")[0][1] == KERNEL
    read = opencl.read_back(binary)
    assert re.search(r'DILocalVariable\(name: "total", .*line: 10,', read)
    assert re.search(r'DILocalVariable\(name: "sign", arg: 2,', read)
    assert re.search(r'DW_TAG_member, name: "next", .*offset: 64', read)
    assert ("inlinedAt:" in read) == (flag == "-O2")
    assert "OpIMul" in build(spvbackend.lift(binary), OPENCL).assembly


def test_a_driver_reads_functions_that_older_ir_describes():
    source = re.sub(r"spFlags: [\w |]+", "isDefinition: true", opencl.to_ir(KERNEL, "-O0", "-g"))
    read = opencl.read_back(build(source, OPENCL, debug_info=True).binary)
    assert re.search(r'distinct !DISubprogram\(name: "weigh"', read)


def test_the_extension_asks_for_it_only_in_a_shader():
    asked = {"extensions": ["SPV_KHR_non_semantic_info"]}
    source = from_hlsl(SHADER, "-O0", "cs_6_6", *HLSL_EMBEDDED)
    assert "DebugCompilationUnit" in build(source, VULKAN, **asked).assembly
    assert "DebugInfo" not in build(source, VULKAN).assembly
    source = opencl.to_ir(KERNEL, "-g")
    assert build(source, OPENCL, **asked).binary == build(source, OPENCL).binary


def test_input_without_any_has_a_warning():
    result = build(from_hlsl(SHADER), VULKAN, debug_info=True)
    assert ["no debug information" in note.message for note in result.warnings] == [True]


def test_an_older_spirv_declares_the_extension():
    result = build(annotated(from_hlsl(SHADER, "-O0")), "spirv1.3-vulkan1.1", debug_info=True)
    assert 'OpExtension "SPV_KHR_non_semantic_info"' in result.assembly
    assert run_shader(result.binary) == 112


def test_the_pipeline_starts_again_from_printed_records():
    source = from_hlsl(SHADER, "-O0", "cs_6_6", *HLSL_EMBEDDED)
    printed = spvbackend.compile(source, VULKAN, debug_info=True, stop_after="prepare").ir
    listing = Listing(build(printed, VULKAN, debug_info=True).binary)
    assert [listing.kind(it) for it, _ in variables(listing, "DebugValue")["sum"]] == ["OpIAdd"]
    assert 16 in [site[0] for site in listing.all("DebugInlinedAt")]


def test_an_error_in_inlined_code_has_its_line_of_the_input():
    source = annotated("""define internal void @clear(ptr addrspace(13) %p) {
      store i32 0, ptr addrspace(13) %p
      ret void
    }
    @pushed = external addrspace(13) global { i32 }
    define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
      call void @clear(ptr addrspace(13) @pushed)
      ret void
    }""")
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(source, VULKAN, debug_info=True)
    assert "store i32 0" in caught.value.diagnostics[0].text


@pytest.mark.parametrize(
    ("triple", "entry"),
    [
        (VULKAN, 'void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1"'),
        (OPENCL, "spir_kernel void @main()"),
    ],
)
def test_long_text_old_calls_and_metadata_that_makes_no_sense(triple, entry):
    text = "".join(f"line {n}\n" for n in range(9000))
    source = f"""define {entry} !dbg !2 {{
      call void @llvm.dbg.value(metadata i32 41, metadata !3, metadata !DIExpression()), !dbg !6
        #dbg_value(i32 1, !7, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed), !6)
        #dbg_value(!DIArgList(i32 1, i32 2), !3, !DIExpression(DW_OP_LLVM_arg, 0), !6)
        #dbg_value(i32 1, !1, !1, !8)
      ret void, !dbg !6
    }}
    !llvm.dbg.cu = !{{!0}}
    !0 = distinct !DICompileUnit(file: !1)
    !1 = !DIFile(filename: "long.c", source: "{text.replace(chr(10), chr(92) + "0A")}")
    !2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !4)
    !3 = !DILocalVariable(name: "x", scope: !2, file: !1, type: !4)
    !4 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !5)
    !5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4)
    !6 = !DILocation(line: 99999, column: 99, scope: !2)
    !7 = !DILocalVariable(name: "y", scope: !9)
    !8 = !DILocation(line: 1, scope: !9, inlinedAt: !8)
    !9 = !DILexicalBlock(scope: !9)"""
    listing = Listing(build(source, triple, debug_info=True).binary)
    (known, _), (unknown, _) = variables(listing, "DebugValue")["x"]
    assert (known, listing.kind(unknown)) == (41, "OpUndef")
    if triple == VULKAN:
        pieces = [listing.all("DebugSource")[0][1:], *listing.all("DebugSourceContinued")]
        assert "".join(piece for (piece,) in pieces) == text
    else:
        pieces = [listing.all("OpSource")[-1][3:], *listing.all("OpSourceContinued")]
        assert "".join(piece[1:-1] for (piece,) in pieces) == text

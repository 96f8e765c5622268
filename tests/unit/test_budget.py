"""Small input cannot ask for unbounded work: a module has one budget for expansion."""

import pytest
from support.oracles import OPENCL, VULKAN
from support.shaders import Shader, buffer

import spvbackend


def each(count, template):
    return "".join(template.format(i=i, j=i + 1) + "\n" for i in range(count))


def shader(body, name="main"):
    head = f'define void @{name}() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1"'
    return f"{head} {{\n{body}\nret void\n}}\n"


def refusal(text, triple, **options):
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(text, triple, **options)
    (error,) = caught.value.diagnostics
    assert "over its budget for expansion" in error.message
    return error


PRODUCT = """define spir_kernel void @k{i}(ptr addrspace(1) %p) {{
  %x = load i512, ptr addrspace(1) %p
  %y = mul i512 %x, %x
  store i512 %y, ptr addrspace(1) %p
  ret void
}}"""


def test_all_functions_share_the_budget_and_the_next_call_has_its_own():
    error = refusal(each(20, PRODUCT), OPENCL, expansion_budget=2000)
    assert error.line > 6 and "i512" in error.text and "2,000 instructions" in error.message
    spvbackend.compile(each(1, PRODUCT), OPENCL, expansion_budget=2000)


def test_inlining_is_summed_over_the_entry_points_before_it_starts():
    call = "call void @f{j}(ptr %p)\n"
    callees = each(16, f"define internal void @f{{i}}(ptr %p) {{{{\n{call * 2}ret void\n}}}}")
    leaf = "define internal void @f16(ptr %p) {\nstore volatile i32 1, ptr %p\nret void\n}\n"
    entries = [shader("%a = alloca i32\ncall void @f0(ptr %a)", f"e{i}") for i in range(8)]
    error = refusal(callees + leaf + "".join(entries), VULKAN)
    assert error.message.startswith("inlining into '@e") and error.text.startswith("define void @e")


def test_the_parser_pays_for_splats():
    text = each(10, "@g{i} = global <65536 x i32> splat (i32 {j})")
    with pytest.raises(spvbackend.CompileError, match=":3:28: error: this takes the module over"):
        spvbackend.compile(text, OPENCL, expansion_budget=10_000)


def test_the_budget_must_be_a_number():
    with pytest.raises(TypeError, match="expansion_budget"):
        spvbackend.compile("", OPENCL, expansion_budget="large")


def test_entry_points_get_what_their_shared_callees_need():
    """Only the kernels that enter the chain above `@f5` reach its variable."""
    link = "define internal spir_func void @f{i}() {{\ncall spir_func void @f{j}()\nret void\n}}"
    kernel = "define spir_kernel void @k{i}() {{\ncall spir_func void @f{i}()\nret void\n}}"
    store = "store volatile i32 1, ptr addrspace(1) @g\n"
    chain = each(2000, link).replace("@f5() {\n", "@f5() {\n" + store)
    last = (
        "define internal spir_func void @f2000() {\nret void\n}\n@g = addrspace(1) global i32 0\n"
    )
    text = chain + last + each(2000, kernel)
    result = spvbackend.compile(text, "spirv64v1.4-unknown-unknown", opt_level=0)
    entries = [line.split() for line in result.assembly.splitlines() if "OpEntryPoint" in line]
    assert [len(words) - 4 for words in entries] == [1] * 6 + [0] * 1994


def of_vector(ty, operation):
    return f"""define spir_kernel void @k(ptr addrspace(1) %p, i32 %x) {{
      %v0 = load {ty}, ptr addrspace(1) %p
      {operation}
      store {ty} %w, ptr addrspace(1) %p
      ret void
    }}"""


LONG = "<1024 x i32>"
LINEAR = {
    "insertions": each(1024, f"%v{{j}} = insertelement {LONG} %v{{i}}, i32 %x, i32 {{i}}")
    + f"%w = add {LONG} %v1024, %v0",
    "product": f"%w = call {LONG} @llvm.matrix.multiply({LONG} %v0, {LONG} %v0, "
    "i32 32, i32 32, i32 32)",
    "compression": f"%m = icmp eq {LONG} %v0, zeroinitializer\n%w = call {LONG} "
    f"@llvm.experimental.vector.compress({LONG} %v0, <1024 x i1> %m, {LONG} %v0)",
}


@pytest.mark.parametrize("name", LINEAR)
def test_a_long_vector_costs_a_few_instructions_for_each_lane(name):
    spvbackend.compile(of_vector(LONG, LINEAR[name]), OPENCL, expansion_budget=20 * 1024)


def test_an_expansion_of_known_size_is_refused_before_it_starts():
    mask = "<2048 x i1>"
    operands = f"<2048 x i32> %v0, <2048 x i32> %v0, {mask} splat (i1 true)"
    call = f"%m = call {mask} @llvm.experimental.vector.match({operands})"
    text = of_vector("<2048 x i32>", f"{call}\n%w = zext {mask} %m to <2048 x i32>")
    assert refusal(text, OPENCL).message.startswith("this call of llvm.experimental.vector.match")


def test_each_of_many_shaders_is_checked_for_what_it_reaches():
    callee = "define internal void @f() {\ncall void @llvm.spv.discard()\nret void\n}\n"
    shaders = [shader("call void @f()" * (i == 17), f"e{i}") for i in range(20)]
    with pytest.raises(spvbackend.CompileError, match="2:1: error: the compute shader 'e17' disc"):
        spvbackend.compile(callee + "".join(shaders), VULKAN)


def test_a_move_among_many_buffers_is_refused_before_it_starts():
    s = Shader()
    x = s.thread()
    chosen = s.pointer(s.bind(buffer("i32"), 0), x)
    for binding in range(1, 320):
        other = s.pointer(s.bind(buffer("i32"), binding), 0)
        condition = s.value("i1", f"icmp eq {x}, {binding}")
        chosen = s.value("ptr addrspace(11)", f"select {condition}, {other}, {chosen}")
    target = s.value("ptr addrspace(11)", f"getelementptr i32, {chosen}, i32 1")
    s.do(f"call void @llvm.memmove({target}, {chosen}, {x}, i1 false)")
    error = refusal(str(s), VULKAN)
    assert "102,400 choices of objects" in error.message and "memmove" in error.text

"""What the selector and type deduction refuse, warn of, and must keep valid."""

import pytest
from support.oracles import OPENCL, VULKAN, build

import spvbackend


def kernel(body="", params="", after=""):
    return f"define spir_kernel void @k({params}) {after} {{\n{body}\nret void\n}}\n"


def with_modes(*modes):
    nodes = ", ".join(f"!{index}" for index in range(len(modes)))
    lines = [f"!{index} = !{{ptr @k, {mode}}}" for index, mode in enumerate(modes)]
    return kernel() + "\n".join([f"!spirv.ExecutionMode = !{{{nodes}}}", *lines])


def decorated(operands):
    return f"@g = addrspace(1) global i32 0, !spirv.Decorations !{{!{{{operands}}}}}"


REFUSED = [
    (kernel(after="!reqd_work_group_size !{}"), 1, "one to three operands, and has 0"),
    (kernel(after="!work_group_size_hint !{i32 1, i32 1, i32 1, i32 1}"), 1, "and has 4"),
    (kernel(after="!reqd_work_group_size !{i32 0}"), 1, "a size of 0"),
    (kernel(after='!intel_reqd_sub_group_size !{!"x"}'), 1, "must be integers"),
    (kernel(after="!vec_type_hint !{ptr null}"), 1, "OpenCL number type"),
    ("define spir_kernel i32 @k() {\nret i32 0\n}", 1, "must return void"),
    (with_modes("i32 9999"), 6, "9999 is not a valid ExecutionMode"),
    (with_modes("i32 17, i32 1"), 6, "too few operands"),
    (with_modes("i32 35, i32 8", "i32 35, i32 16"), 7, "twice, with different operands"),
    (with_modes("i32 5157"), 1, "--spirv-ext=+SPV_KHR_poison_freeze"),
    (with_modes("i32 4461, i32 7"), 6, "must be the width 16, 32 or 64"),
    (with_modes("i32 38, i32 1, i32 undef, i32 1"), 6, "cannot be undefined"),
    (with_modes('i32 38, !"a", i32 1, i32 1'), 6, "LocalSizeId must be integers"),
    (decorated("i32 27, i32 5"), 1, "needs the Vulkan memory model"),
    (decorated("i32 27, i32 1000"), 1, "1000 is not a valid Scope"),
    (
        kernel("call <5 x i32> @__spirv_ocl_vloadn(i64 0, ptr %p, i32 5)", "ptr %p")
        + "declare <5 x i32> @__spirv_ocl_vloadn(i64, ptr, i32)",
        2,
        "vectors of 2, 3, 4, 8 or 16 lanes",
    ),
    (decorated("i32 44"), 1, "too few operands"),
    (decorated("i32 22, i32 1"), 1, "takes 0 operands"),
    (decorated("i32 6442, i32 0, i32 1"), 1, "--spirv-ext=+SPV_INTEL_cache_controls"),
    (decorated("i32 1, i32 7"), 1, "SpecId can only stand on a scalar specialization constant"),
    (kernel(after="!spirv.Decorations !{!{i32 27, i32 2}}"), 1, "UniformId can only stand on"),
    (decorated("i32 10"), 1, "CPacked can only stand on a type"),
    (decorated('i32 41, !"g", i32 1'), 1, "'g' is defined, so it cannot have the linkage Import"),
    (kernel("xor i32 %x, 1, !spirv.Decorations !{!{i32 39, i32 1}}", "i32 %x"), 2, "a conversion"),
    (kernel(params="i8", after="!spirv.ParameterDecorations !{!{!{i32 21}}}"), 1, "pointer param"),
    (with_modes("i32 4446"), 1, "SampleMaskPostDepthCoverage"),
    (with_modes("i32 5088"), 6, "QuadDerivativesKHR is only for shaders"),
    (with_modes("i32 6028, i32 1, i32 1"), 6, "a value of a float type"),
    (kernel(params='target("spirv.Void")'), 1, 'no type for target("spirv.Void")'),
    (kernel(params='target("spirv.Pipe", float)'), 1, "must be an integer"),
    (kernel(params='target("spirv.Vector", 1, 2)'), 1, "must be a type"),
    (kernel(params='target("spirv.SampledImage", float)'), 1, "needs an image type"),
    (kernel(params='target("spirv.Matrix", float, 2)'), 1, "vectors of floats"),
    (kernel(params='target("spirv.Float", 2)'), 1, "must be 16, 32 or 64"),
    ("@a = addrspace(7) global i32 1", 1, "cannot be initialized"),
    ("@a = addrspace(1) global ptr addrspace(1) @a", 1, "depends on its own address"),
    (kernel(params='target("spirv.Nothing")'), 1, "no type for"),
    (kernel(params='target("spirv.Pipe", 7)'), 1, "7 is not a valid AccessQualifier"),
    (kernel(params='target("spirv.Image", void, 1)'), 1, "needs a sampled type"),
    (kernel(params='target("spirv.Image", void, 1, 0, 0, 5, 0, 0, 0)'), 1, "5 is not a valid MS"),
    (kernel(params='target("spirv.CooperativeMatrixKHR", i8, 17, 8, 8, 0)'), 1, "needs the scope"),
    (kernel(params='target("spirv.CooperativeMatrixKHR", i8, 3, 0, 8, 0)'), 1, "valid Rows"),
    (kernel(params="ptr addrspace(42)"), 1, "address space 42"),
    (kernel("call void %f()", "ptr %f"), 2, "--spirv-ext=+SPV_INTEL_function_pointers"),
    (kernel("store ptr @k, ptr %p", "ptr %p"), 2, "--spirv-ext=+SPV_INTEL_function_pointers"),
    (kernel('call void asm "", ""()'), 2, "--spirv-ext=+SPV_INTEL_inline_assembly"),
    (kernel("alloca i8, i32 %n", "i32 %n"), 2, "--spirv-ext=+SPV_INTEL_variable_length_array"),
    (kernel("store i8 0, ptr addrspace(2) %p", "ptr addrspace(2) %p"), 2, "cannot be written"),
    (kernel("call void @f(i64 0)") + "declare void @f(i32)", 2, "make them agree"),
    (kernel("call void (...) @f()") + "declare void @f(...)", 2, "no variadic functions"),
    (
        kernel(
            "%g = addrspacecast ptr addrspace(2) %c to ptr addrspace(4)\n"
            "store ptr addrspace(4) %g, ptr %p",
            "ptr addrspace(2) %c, ptr %p",
        ),
        3,
        "no such cast",
    ),
]


@pytest.mark.parametrize(("source", "line", "words"), REFUSED, ids=[row[2] for row in REFUSED])
def test_refusal_names_the_cause_and_the_line(source, line, words):
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(source, OPENCL, opt_level=0)
    (diagnostic,) = [item for item in caught.value.diagnostics if item.severity == "error"]
    assert words in diagnostic.message
    assert diagnostic.line == line


def test_misplaced_promise_is_left_out_with_a_warning():
    body = (
        "%y = xor i32 %x, 1, !spirv.Decorations !{!{i32 4469}}\nstore i32 %y, ptr addrspace(1) %p"
    )
    result = build(kernel(body, "i32 %x, ptr addrspace(1) %p"), OPENCL)
    assert "NoSignedWrap" not in result.assembly
    assert [(each.line, "left out" in each.message) for each in result.warnings] == [(2, True)]


def test_a_repeated_decoration_is_emitted_once():
    levels = "!{i32 6442, i32 0, i32 1}, !{i32 6442, i32 0, i32 1}, !{i32 6442, i32 1, i32 1}"
    body = f"""%at = getelementptr i32, ptr addrspace(1) %p, i32 1, !spirv.Decorations !{{{levels}}}
    %x = load float, ptr addrspace(1) %at
    %y = fadd nnan float %x, %x, !spirv.Decorations !{{!{{i32 40, i32 2}}, !{{i32 40, i32 2}}}}
    store float %y, ptr addrspace(1) %p"""
    source = kernel(body, "ptr addrspace(1) %p")
    result = build(source, OPENCL, extensions=["SPV_INTEL_cache_controls"])
    counts = [result.assembly.count(name) for name in ("CacheControlLoad", "FPFastMathMode")]
    assert counts == [1, 1]
    assert [(note.line, "only the first" in note.message) for note in result.warnings] == [
        (2, True)
    ]


def test_conversion_between_integers_has_nothing_to_round():
    name = "@_Z31__spirv_SConvert_Rchar4_sat_rteDv4_i"
    body = f"%y = call <4 x i8> {name}(<4 x i32> %x)\nstore <4 x i8> %y, ptr %p"
    source = kernel(body, "<4 x i32> %x, ptr %p") + f"declare <4 x i8> {name}(<4 x i32>)"
    assembly = build(source, OPENCL).assembly
    assert "SaturatedConversion" in assembly
    assert "FPRoundingMode" not in assembly


def test_scope_is_checked_after_it_is_folded_and_is_always_an_i32():
    body = "%scope = add i32 4, 4\ncall void @__spirv_MemoryBarrier(i32 %scope, i32 0)"
    with pytest.raises(spvbackend.CompileError, match=r"3:.*8 is not a valid Scope"):
        build(kernel(body) + "declare void @__spirv_MemoryBarrier(i32, i32)", OPENCL)
    assembly = build(decorated("i32 27, i64 2"), "spirv64v1.6").assembly
    assert "OpTypeInt 64" not in assembly


def test_push_constants_have_no_initializer():
    assert "OpConstant" not in build("@g = addrspace(13) global i32 undef", VULKAN).assembly
    with pytest.raises(spvbackend.CompileError, match="1:1: error: .*cannot be initialized"):
        spvbackend.compile("@g = addrspace(13) global i32 7", VULKAN)


def test_location_outside_a_shader_s_interface_is_refused():
    source = "@g = addrspace(10) global i32 0, !spirv.Decorations !{!{i32 30, i32 0}}"
    with pytest.raises(spvbackend.CompileError, match="cannot have Location"):
        spvbackend.compile(source, VULKAN, opt_level=0)


AWKWARD = {
    "builtins on vectors of odd lengths": """
        define <1 x i32> @f(<5 x float> %x, <1 x float> %y, ptr %p) {
          %sine = call <5 x float> @__spirv_ocl_sin(<5 x float> %x)
          store <5 x float> %sine, ptr %p
          %less = call <1 x i32> @_Z6islessDv1_fS_(<1 x float> %y, <1 x float> %y)
          ret <1 x i32> %less
        }
        declare <5 x float> @__spirv_ocl_sin(<5 x float>)
        declare <1 x i32> @_Z6islessDv1_fS_(<1 x float>, <1 x float>)""",
    "an atomic builtin on device memory": """
        define i32 @f(ptr addrspace(5) %p) {
          %old = call i32 @__spirv_AtomicExchange(ptr addrspace(5) %p, i32 1, i32 0, i32 3)
          ret i32 %old
        }
        declare i32 @__spirv_AtomicExchange(ptr addrspace(5), i32, i32, i32)""",
    "lengths of copies": """
        define void @f(ptr %p, ptr %q, i1 %one) {
          %none = bitcast i32 0 to i32
          call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %q, i32 %none, i1 false)
          call void @llvm.memcpy.p0.p0.i1(ptr %p, ptr %q, i1 %one, i1 false)
          ret void
        }""",
    "device and host memory": """
        @x = addrspace(1) global i32 0
        @y = addrspace(1) global ptr addrspace(5)
          addrspacecast (ptr addrspace(1) @x to ptr addrspace(5))
        define ptr addrspace(6) @f(ptr addrspace(5) %d) {
          %g = addrspacecast ptr addrspace(5) %d to ptr addrspace(4)
          %h = addrspacecast ptr addrspace(4) %g to ptr addrspace(6)
          ret ptr addrspace(6) %h
        }""",
    "types without a size": """
        %opaque = type opaque
        @x = external addrspace(1) global %opaque
        @y = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) @x]
        @z = addrspace(1) global { i32, [0 x i64] } { i32 1, [0 x i64] undef }
        @shared = external addrspace(3) global [0 x float]
        define {} @f(i32 %i, ptr %p) {
          %at = getelementptr [0 x float], ptr addrspace(3) @shared, i32 0, i32 %i
          store float 1.0, ptr addrspace(3) %at
          %z = load { i32, [0 x i64] }, ptr addrspace(1) @z
          store { i32, [0 x i64] } %z, ptr addrspace(1) @x
          %q = getelementptr {}, ptr %p, i32 %i
          %r = load {}, ptr %q
          ret {} %r
        }""",
    "a pointer to itself": """
        %node = type { ptr, [2 x ptr] }
        define %node @f(ptr %p) {
          %first = load %node, ptr %p
          %next = extractvalue %node %first, 0
          %second = load %node, ptr %next
          %third = insertvalue %node %second, ptr %p, 1, 0
          %self = getelementptr ptr, ptr undef, i64 1
          store ptr %self, ptr %self
          ret %node %third
        }""",
    "comparisons": """
        define void @f(ptr %a, ptr %b, ptr addrspace(2) %c) {
          store i32 1, ptr %a
          store float 1.0, ptr %b
          icmp eq ptr %a, %b
          icmp ult ptr %a, null
          icmp eq ptr null, null
          %g = addrspacecast ptr addrspace(2) %c to ptr addrspace(4)
          icmp eq ptr addrspace(4) %g, null
          ret void
        }""",
    "handles in globals": """
        @e = addrspace(1) global target("spirv.Event") zeroinitializer
        @s = addrspace(1) constant { target("spirv.Sampler"), i32 } poison""",
    "an atomic on a constant": """
        @c = constant i32 1
        define i32 @f() {
          %x = load atomic i32, ptr @c seq_cst, align 4
          ret i32 %x
        }""",
    "an input of zeros": "@i = addrspace(7) constant i32 0",
    "an unused table of functions": """
        @table = linkonce_odr addrspace(1) constant [1 x ptr] [ptr @method]
        define linkonce_odr void @method() {
          ret void
        }""",
    "a kernel with linkage": kernel(after='!spirv.Decorations !{!{i32 41, !"k", i32 0}}'),
    "older float decorations": kernel(
        "fadd float %x, %x, !spirv.Decorations !{!{i32 42}}\n"
        "fmul float %x, %x, !spirv.Decorations !{!{i32 40, i32 16}}",
        "float %x",
    ),
}


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize(
    ("triple", "extensions"),
    [("spirv32v1.0", ""), ("spirv64", "all"), ("spirv64", "all,-SPV_KHR_untyped_pointers")],
)
def test_awkward_module_is_valid(name, triple, extensions):
    result = build(AWKWARD[name], triple, extensions=extensions, opt_level=0)
    assert extensions or "OpExtension" not in result.assembly


@pytest.mark.parametrize(
    ("definition", "use", "storage", "warns"),
    [
        ("constant", "load i32, ptr @g", "UniformConstant", False),
        ("global", "load i32, ptr @g", "CrossWorkgroup", False),
        ("constant", "call void @generic(ptr addrspace(4) %generic)", "CrossWorkgroup", False),
        ("constant", "call void @private(ptr @g)", "CrossWorkgroup", True),
    ],
)
def test_global_in_address_space_zero_moves(definition, use, storage, warns):
    source = kernel(f"%generic = addrspacecast ptr @g to ptr addrspace(4)\n{use}")
    source += f"@g = {definition} i32 1\ndeclare void @generic(ptr addrspace(4))\n"
    result = build(source + "declare void @private(ptr)", OPENCL, opt_level=0)
    (variable,) = [line for line in result.assembly.splitlines() if "OpVariable" in line]
    assert storage in variable
    assert bool(result.warnings) == warns


def test_decoration_for_shaders_is_left_out_of_a_kernel_with_a_warning():
    result = build(decorated("i32 33, i32 1"), OPENCL)
    assert "Binding" not in result.assembly
    assert "Binding means nothing in a kernel" in result.warnings[0].message


@pytest.mark.parametrize(
    ("flags", "metadata", "strict", "unfused"),
    [
        ("", "", False, True),
        ("", "!opencl.enable.FP_CONTRACT = !{}", False, False),
        ("", "!opencl.enable.FP_CONTRACT = !{}", True, True),
        ("contract", "!opencl.enable.FP_CONTRACT = !{}", True, False),
    ],
)
def test_contraction_is_off_for_a_kernel_that_reaches_exact_arithmetic(
    flags, metadata, strict, unfused
):
    source = kernel("call float @f(float 1.0)") + metadata
    source += f"\ndefine float @f(float %x) {{\n%y = fmul {flags} float %x, %x\nret float %y\n}}"
    assembly = build(source, OPENCL, strict=strict, opt_level=0).assembly
    assert ("ContractionOff" in assembly) == unfused


@pytest.mark.parametrize(("level", "named"), [(0, True), (1, False)])
def test_values_keep_their_names_only_without_optimization(level, named):
    source = "define i32 @f(i32 %x) {\n%sum = add i32 %x, 1\nret i32 %sum\n}"
    assembly = build(source, OPENCL, opt_level=level).assembly
    assert '"x"' in assembly
    assert ('"sum"' in assembly) == named


def test_long_constant_is_continued_if_the_extension_allows():
    source = f'@g = addrspace(1) constant [70000 x i8] c"{"x" * 70000}"'
    result = spvbackend.compile(source, OPENCL, ["SPV_INTEL_long_composites"])
    assert result.assembly.count("OpConstantCompositeContinuedINTEL") == 1

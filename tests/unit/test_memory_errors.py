"""What Vulkan cannot express of memory is refused at its line, with what to do instead."""

import pytest
from support.shaders import refused

READ_ONLY = 'target("spirv.VulkanBuffer", [0 x i64], 12, 0)'
MATRIX = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)'


def shader(body, before=""):
    return f"""{before}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %odd = trunc i32 %id to i1
  %handle = call {READ_ONLY} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %given = call ptr addrspace(11) @llvm.spv.resource.getpointer({READ_ONLY} %handle, i32 %id)
  {body}
  ret void
}}"""  # noqa: E501


CASES = {
    "integer": (
        shader("%p = inttoptr i32 %id to ptr\nstore i32 1, ptr %p"),
        "made from an integer",
        "store i32 1",
    ),
    "constant integer": (
        shader("store i32 1, ptr addrspace(11) inttoptr (i64 4096 to ptr addrspace(11))"),
        "made from an integer",
        "store i32 1",
    ),
    "pointer from the host": (
        shader("%p = load ptr, ptr addrspace(11) %given\nstore i32 1, ptr %p"),
        "address space 5349",
        "store i32 1",
    ),
    "read-only buffer": (shader("store i32 1, ptr addrspace(11) %given"), "read-only", "store i32"),
    "atomic across words": (
        shader(
            "atomicrmw add ptr addrspace(3) @s, i32 1 monotonic, align 2",
            "@s = internal addrspace(3) global [2 x i32] undef",
        ),
        "boundary of a word",
        "atomicrmw",
    ),
    "global memory": (
        shader("store i32 1, ptr addrspace(1) @g", "@g = addrspace(1) global i32 0"),
        "use a buffer",
        "@g = ",
    ),
    "workgroup array without a length": (
        shader("store i32 1, ptr addrspace(3) @s", "@s = external addrspace(3) global [0 x i32]"),
        "give its array a length",
        "@s = ",
    ),
    "bytes of a matrix": (
        shader(f"%m = alloca {MATRIX}\nstore volatile i8 1, ptr %m"),
        "cannot reinterpret",
        "store volatile",
    ),
    "variable as a device address": (
        shader(
            """%far = load ptr addrspace(5349), ptr addrspace(11) %given
            %near = addrspacecast ptr @g to ptr addrspace(5349)
            %p = select i1 %odd, ptr addrspace(5349) %far, ptr addrspace(5349) %near
            store i32 1, ptr addrspace(5349) %p""",
            "@g = global i32 0",
        ),
        "is used as a device address",
        "select",
    ),
    "indexed parameter": (
        """define void @f(ptr %p, i32 %i) {
          store i32 0, ptr %p
          %q = getelementptr i32, ptr %p, i32 %i
          store i32 1, ptr %q
          ret void
        }""",
        "cannot index a parameter",
        "store i32 1",
    ),
    "matrix in a buffer": (
        shader(f"load volatile {MATRIX}, ptr addrspace(11) %given"),
        "has no bytes",
        "load volatile",
    ),
    "import with two pointees": (
        """declare void @fill(ptr)
        define void @f() {
          %one = alloca i32
          %two = alloca [2 x i32]
          call void @fill(ptr %one)
          call void @fill(ptr %two)
          ret void
        }""",
        "takes a whole Function variable of type i32",
        "ptr %two",
    ),
    "exported pointer result": (
        "define ptr @f(ptr %p) {\nret ptr %p\n}",
        "internal linkage",
        "define ptr @f",
    ),
}


@pytest.mark.parametrize(("source", "cause", "place"), CASES.values(), ids=CASES)
def test_refused(source, cause, place):
    message, text = refused(source)
    assert cause in message
    assert place in text

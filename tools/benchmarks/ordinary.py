"""Ordinary code of any size: arithmetic, loads and stores, branches, loops and calls."""

import random

BUFFER = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'
HANDLE = "@llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t"
POINTER = "@llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t"
TRIPLES = {"vulkan": "spirv1.6-unknown-vulkan1.3-compute", "opencl": "spirv64-unknown-unknown"}
PROLOGUES = {
    "vulkan": f"""define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {{
entry:
  %data = call {BUFFER} {HANDLE}(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)""",
    "opencl": """define spir_kernel void @run(ptr addrspace(1) %data) {
entry:
  %wide = call spir_func i64 @_Z13get_global_idj(i32 0)
  %id = trunc i64 %wide to i32""",
}
DECLARATIONS = {
    "vulkan": f"""@name = private constant [5 x i8] c"data\\00"
declare {BUFFER} {HANDLE}(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) {POINTER}({BUFFER}, i32)
declare i32 @llvm.spv.thread.id.i32(i32)""",
    "opencl": "declare spir_func i64 @_Z13get_global_idj(i32)",
}
FUNCTION_SIZE = 100


def shader(body, top="", target="vulkan"):
    """A module around `body`, which computes %result from %id. The result is stored at %id."""
    address, space = _address(target, "%id")
    return f"""target triple = "{TRIPLES[target]}"
{DECLARATIONS[target]}
{top}
{PROLOGUES[target]}
{body}
  %result.at = {address}
  store i32 %result, ptr addrspace({space}) %result.at, align 4
  ret void
}}
"""


def _address(target, index):
    if target == "vulkan":
        return f"call ptr addrspace(11) {POINTER}({BUFFER} %data, i32 {index})", 11
    return f"getelementptr inbounds i32, ptr addrspace(1) %data, i32 {index}", 1


class Writer:
    """Writes random statements, each of which uses the one before, so that none is dead."""

    def __init__(self, target, seed, has_memory):
        self.target, self.random, self.has_memory = target, random.Random(seed), has_memory
        self.lines, self.block, self.values = [], "entry", ["%id"]

    def emit(self, text):
        self.lines.append(f"  %v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def start(self, label):
        self.lines.append(f"{label}:")
        self.block = label

    def integers(self, x):
        other = self.random.choice([*self.values[-6:], self.random.randrange(3, 99)])
        return self.emit(f"{self.random.choice(['add', 'mul', 'xor', 'sub'])} i32 {x}, {other}")

    def floats(self, x):
        real = self.emit(f"sitofp i32 {x} to float")
        scaled = self.emit(f"fmul float {real}, 0.5")
        root = self.emit(f"call float @llvm.sqrt.f32(float {scaled})")
        return self.emit(f"bitcast float {self.emit(f'fadd float {root}, {real}')} to i32")

    def memory(self, x):
        if not self.has_memory:
            return self.integers(x)
        address, space = _address(self.target, self.emit(f"and i32 {x}, 1023"))
        pointer = f"ptr addrspace({space}) {self.emit(address)}, align 4"
        old = self.emit(f"load i32, {pointer}")
        self.lines.append(f"  store i32 {x}, {pointer}")
        return self.emit(f"add i32 {old}, {x}")

    def choice(self, x):
        n, before = len(self.lines), self.block
        test = self.emit(f"icmp ult i32 {x}, {self.random.randrange(1 << 20)}")
        self.lines.append(f"  br i1 {test}, label %then{n}, label %join{n}")
        self.start(f"then{n}")
        changed = self.integers(self.floats(x))
        self.lines.append(f"  br label %join{n}")
        self.start(f"join{n}")
        return self.emit(f"phi i32 [ {x}, %{before} ], [ {changed}, %then{n} ]")

    def loop(self, x):
        n, before = len(self.lines), self.block
        self.lines.append(f"  br label %loop{n}")
        self.start(f"loop{n}")
        counter = self.emit(f"phi i32 [ 0, %{before} ], [ %count{n}, %loop{n} ]")
        state = self.emit(f"phi i32 [ {x}, %{before} ], [ %state{n}, %loop{n} ]")
        self.lines.append(f"  %state{n} = xor i32 {self.integers(self.memory(state))}, {counter}")
        self.lines.append(f"  %count{n} = add nuw i32 {counter}, 1")
        test = self.emit(f"icmp ult i32 %count{n}, 8")
        self.lines.append(f"  br i1 {test}, label %loop{n}, label %done{n}")
        self.start(f"done{n}")
        return f"%state{n}"

    def write(self, size):
        kinds = [self.integers, self.floats, self.memory, self.choice, self.loop]
        while len(self.lines) < size:
            (kind,) = self.random.choices(kinds, [12, 3, 3, 1, 1])
            self.values.append(kind(self.values[-1]))
        return self.values[-1]


def ordinary(target, size, many_functions=False):
    """About `size` instructions, in one function or in functions of a hundred."""
    functions = ["declare float @llvm.sqrt.f32(float)"]
    main = Writer(target, 0, has_memory=True)
    for n in range(size // FUNCTION_SIZE - 1 if many_functions else 0):
        writer = Writer(target, n + 1, has_memory=False)
        result = writer.write(FUNCTION_SIZE)
        header = f"define internal spir_func i32 @f{n}(i32 %id) noinline {{"
        functions += [header, "entry:", *writer.lines, f"  ret i32 {result}", "}"]
        main.values.append(main.emit(f"call spir_func i32 @f{n}(i32 {main.values[-1]})"))
    result = main.write(len(main.lines) + (FUNCTION_SIZE if many_functions else size))
    body = "\n".join([*main.lines, f"  %result = add i32 {result}, 1"])
    return shader(body, "\n".join(functions), target)

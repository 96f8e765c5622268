"""Names, decorations and types of a decoded module, by id."""

from __future__ import annotations

from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction, decode
from spvbackend.spirv.operands import text


class Index:
    def __init__(self, binary: bytes) -> None:
        decoded = decode(binary)
        self.version = decoded.version
        self.instructions = decoded.instructions
        self.defined = decoded.defined
        self._bodies: dict[int, list[Instruction]] = {}
        self._by_name: dict[str, list[Instruction]] = {}
        for inst in self.instructions:
            self._by_name.setdefault(inst.name, []).append(inst)
        self.names = {inst.args[0]: text(inst.args[1]) for inst in self.all("OpName")}
        self._decorations = {
            (inst.args[0], grammar.spell("Decoration", inst.args[1])): inst.args[2:]
            for inst in self.all("OpDecorate")
        }
        self._offsets = {
            (inst.args[0], inst.args[1]): inst.args[3]
            for inst in self.all("OpMemberDecorate")
            if grammar.spell("Decoration", inst.args[2]) == "Offset"
        }
        self._read_only = {
            (inst.args[0], inst.args[1])
            for inst in self.all("OpMemberDecorate")
            if grammar.spell("Decoration", inst.args[2]) == "NonWritable"
        }

    def is_read_only(self, variable: Instruction) -> bool:
        """Whether NonWritable is on the variable, or on every member of its block."""
        ty = self.pointee(variable)
        if ty.name in ("OpTypeArray", "OpTypeRuntimeArray"):
            ty = self.defined[ty.args[0]]
        return self.decoration(variable.result, "NonWritable") is not None or (
            ty.name == "OpTypeStruct"
            and all((ty.result, member) in self._read_only for member in range(len(ty.args)))
        )

    def all(self, name: str) -> list[Instruction]:
        return self._by_name.get(name, [])

    def names_in_use(self) -> list[str]:
        return list(self._by_name)

    def type_of(self, value: int) -> Instruction:
        return self.defined[self.defined[value].type]

    def scalar(self, ty: Instruction) -> Instruction:
        return self.defined[ty.args[0]] if ty.name == "OpTypeVector" else ty

    def is_constant(self, value: int) -> bool:
        return self.defined[value].name.startswith(("OpConstant", "OpSpecConstant"))

    def image_operands(self, inst: Instruction) -> dict[str, int]:
        """The first id of each image operand of an instruction, or 0 if it takes none."""
        if "ImageOperands" not in inst.kinds:
            return {}
        at, found = inst.kinds.index("ImageOperands"), {}
        for operand in grammar.find_values("ImageOperands", inst.args[at]) or ():
            found[operand.name] = inst.args[at + 1] if operand.parameters else 0
            at += len(operand.parameters)
        return found

    def workgroup_size(self, function: int) -> tuple[int, ...] | None:
        """A specialization constant counts at its default."""
        for inst in self.all("OpSpecConstantComposite") + self.all("OpConstantComposite"):
            if self.decoration(inst.result, "BuiltIn") == grammar.value("BuiltIn", "WorkgroupSize"):
                return tuple(map(self.number, inst.args))
        for inst in self.all("OpExecutionMode") + self.all("OpExecutionModeId"):
            mode = grammar.spell("ExecutionMode", inst.args[1])
            if inst.args[0] == function and mode in ("LocalSize", "LocalSizeId"):
                return tuple(
                    inst.args[2:] if mode == "LocalSize" else map(self.number, inst.args[2:])
                )
        return None

    def code_of(self, entry: Instruction) -> list[Instruction]:
        """The instructions of an entry point's function, and of those that it calls."""
        if not self._bodies:
            body: list[Instruction] = []
            for inst in self.instructions:
                if inst.name == "OpFunction":
                    body = self._bodies[inst.result] = []
                body.append(inst)
        code, seen = list(self._bodies[entry.args[1]]), {entry.args[1]}
        for inst in code:  # a worklist
            if inst.name == "OpFunctionCall" and inst.args[0] not in seen:
                seen.add(inst.args[0])
                code += self._bodies[inst.args[0]]
        return code

    def variables_of(self, entry: Instruction) -> list[Instruction]:
        """The variables that an entry point uses. It lists them all only from SPIR-V 1.4 on."""
        used = set(entry.args[3:])
        if self.version < (1, 4):
            for inst in self.code_of(entry):
                used.update(
                    a for a, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"
                )
        return [variable for variable in self.all("OpVariable") if variable.result in used]

    def descriptors(self, variable: Instruction) -> tuple[str, int]:
        """The kind of descriptor, and how many there are."""
        ty, count = self.pointee(variable), 1
        if ty.name in ("OpTypeArray", "OpTypeRuntimeArray"):
            count = self.number(ty.args[1]) if ty.name == "OpTypeArray" else 0
            ty = self.defined[ty.args[0]]
        if ty.name == "OpTypeImage":
            stored, dimension = ty.args[5] == 2, grammar.spell("Dim", ty.args[1])
            if dimension == "Buffer":
                return "storage_texel_buffer" if stored else "uniform_texel_buffer", count
            if dimension == "SubpassData":
                return "input_attachment", count
            return "storage_image" if stored else "sampled_image", count
        by_type = {
            "OpTypeSampler": "sampler",
            "OpTypeSampledImage": "combined_image_sampler",
            "OpTypeAccelerationStructureKHR": "acceleration_structure",
        }
        stored = self.storage_class(variable) == "StorageBuffer"
        return by_type.get(ty.name, "storage_buffer" if stored else "uniform_buffer"), count

    def decoration(self, target: int, name: str) -> int | None:
        """A decoration's first operand, 0 if it has none, and None if the target lacks it."""
        operands = self._decorations.get((target, name))
        return None if operands is None else (operands or [0])[0]

    def offset(self, struct: Instruction, member: int) -> int:
        return self._offsets.get((struct.result, member), 0)

    def storage_class(self, pointer: Instruction) -> str:
        """That of a pointer type or a variable."""
        return grammar.spell("StorageClass", pointer.args[0])

    def pointee(self, variable: Instruction) -> Instruction:
        return self.defined[self.defined[variable.type].args[1]]

    def number(self, constant: int) -> int:
        return (self.defined[constant].args or [0])[0]

    def spell(self, ty: Instruction) -> str:
        """A type, much as LLVM would write it. A pointer does not show a struct's members."""
        if ty.name == "OpTypeFloat" and len(ty.args) > 1:
            encoding = grammar.spell("FPEncoding", ty.args[1])
            return "bf16" if encoding == "BFloat16KHR" else encoding
        if ty.name in ("OpTypeInt", "OpTypeFloat"):
            return f"{'i' if ty.name == 'OpTypeInt' else 'f'}{ty.args[0]}"
        if ty.name == "OpTypeVector":
            return f"<{ty.args[1]} x {self.spell(self.defined[ty.args[0]])}>"
        if ty.name in ("OpTypeArray", "OpTypeRuntimeArray"):
            length = self.number(ty.args[1]) if ty.name == "OpTypeArray" else 0
            return f"[{length} x {self.spell(self.defined[ty.args[0]])}]"
        if ty.name == "OpTypeStruct":
            named = self.names.get(ty.result)
            return named or "{" + ", ".join(self._spell_member(each) for each in ty.args) + "}"
        if ty.name == "OpTypePointer":
            return self.spell(self.defined[ty.args[1]]) + "*"
        return ty.name.removeprefix("OpType").lower()

    def _spell_member(self, member: int) -> str:
        ty = self.defined[member]
        return "ptr" if ty.name == "OpTypePointer" else self.spell(ty)

    def extent(self, ty: Instruction) -> int:
        """The bytes from the start of an explicitly laid-out type to the end of its last scalar."""
        if ty.name in ("OpTypeInt", "OpTypeFloat"):
            return ty.args[0] // 8
        if ty.name == "OpTypeVector":
            return ty.args[1] * self.extent(self.defined[ty.args[0]])
        if ty.name == "OpTypeArray":
            stride = self.decoration(ty.result, "ArrayStride") or 0
            return (self.number(ty.args[1]) - 1) * stride + self.extent(self.defined[ty.args[0]])
        if ty.name == "OpTypeStruct":
            ends = [
                self.offset(ty, i) + self.extent(self.defined[m]) for i, m in enumerate(ty.args)
            ]
            return max(ends, default=0)
        return 8 if ty.name == "OpTypePointer" else 4  # a device address, or a Boolean

    def kernel_layout(self, ty: Instruction, pointer_bytes: int) -> tuple[int, int]:
        """The size and alignment of a type by OpenCL's rules."""
        if ty.name == "OpTypeArray":
            size, alignment = self.kernel_layout(self.defined[ty.args[0]], pointer_bytes)
            return size * self.number(ty.args[1]), alignment
        if ty.name == "OpTypeStruct":
            end, largest = 0, 1
            for member in ty.args:
                size, alignment = self.kernel_layout(self.defined[member], pointer_bytes)
                alignment = alignment if self.decoration(ty.result, "CPacked") is None else 1
                end, largest = end + -end % alignment + size, max(largest, alignment)
            return end + -end % largest, largest
        if ty.name in ("OpTypeInt", "OpTypeFloat", "OpTypeVector"):
            size = 1 << max(self.extent(ty) - 1, 0).bit_length()
        else:
            size = 1 if ty.name == "OpTypeBool" else pointer_bytes
        return size, size

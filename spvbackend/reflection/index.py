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

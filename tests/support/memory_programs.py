"""Random shaders that use memory in every way, each with the bytes that it must output.

The shader is run here as it is written: every run-time number is read from an input buffer whose
contents are known, so each pointer is an object and an offset, and each object is a list of bytes
(None where undefined). Every byte has bit 6 clear and bit 5 set, so any float is a normal one.
"""

from typing import NamedTuple

import numpy as np

from support import vulkan
from support.oracles import VULKAN, build

FUNCTION, WORKGROUP, PRIVATE, STORAGE, UNIFORM, PUSHED, DEVICE = 0, 3, 10, 11, 12, 13, 5349
READ_ONLY = (UNIFORM, PUSHED)
LAYOUT = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"


class Type(NamedTuple):
    """`size` is the stride in an array, and `used` what a store writes."""

    text: str
    size: int
    align: int
    used: int
    members: tuple = ()  # (offset, type)
    kind: str = "scalar"

    def __str__(self):
        return self.text

    def leaves(self, start=0):
        if self.kind in ("scalar", "vector"):
            return [(start, self)]
        return [leaf for at, member in self.members for leaf in member.leaves(start + at)]


def up(number, unit):
    return -(-number // unit) * unit


def scalar(text, used):
    align = min(1 << (used - 1).bit_length(), 8)
    return Type(text, up(used, align), align, used)


def vector(element, count):
    size = 1 << (element.size * count - 1).bit_length()
    members = tuple((element.size * n, element) for n in range(count))
    return Type(f"<{count} x {element}>", size, size, element.size * count, members, "vector")


def array(element, count):
    members = tuple((element.size * n, element) for n in range(count))
    size = element.size * count
    return Type(f"[{count} x {element}]", size, element.align, size, members, "array")


def struct(fields, packed):
    members, end = [], 0
    for field in fields:
        members.append((end if packed else up(end, field.align), field))
        end = members[-1][0] + field.size
    align = 1 if packed else max(field.align for field in fields)
    text = "{ " + ", ".join(map(str, fields)) + " }"
    size = up(end, align)
    return Type(f"<{text}>" if packed else text, size, align, size, tuple(members), "struct")


I8, I16, I32, I64 = (scalar(f"i{8 * size}", size) for size in (1, 2, 4, 8))
FLOATS = [scalar("half", 2), scalar("float", 4), scalar("double", 8)]
ODD = [scalar(f"i{8 * size}", size) for size in (3, 5, 7, 9, 16)]


class Object(NamedTuple):
    name: str
    space: int
    type: Type
    data: list


class Pointer(NamedTuple):
    text: str
    space: int
    object: Object
    offset: int

    def __str__(self):
        return f"ptr addrspace({self.space}) {self.text}"


class Generator:
    def __init__(self, rng, steps):
        self.rng = rng
        self.lines, self.globals, self.block = [], [], "entry"
        self.numbers, self.expected, self.bindings = [], [], {}
        self.push = None  # the bytes of the push constants, or the binding whose address they are
        self.scalars = [
            I32,
            FLOATS[1],
            *rng.sample([I8, I16, I64, *FLOATS, *ODD], rng.randrange(5)),
        ]
        self.input = self.bind(array(I32, 0), 0, STORAGE)
        self.output = self.bind(array(I32, 0), 1, STORAGE)
        spaces = rng.sample([FUNCTION, WORKGROUP, PRIVATE, STORAGE, UNIFORM], rng.randint(1, 3))
        many = rng.random() < 0.2
        self.objects = [
            self.new_object(rng.choice(spaces), 1 if many else rng.randint(1, 3))
            for _ in range(12 if many else rng.randint(1, 4))
        ]
        if rng.random() < 0.4:
            self.objects.append(rng.choice([self.pushed_object, self.device_object])())
        self.detours = rng.sample(DETOURS, rng.randrange(4)) + [Generator.any_object] * many
        actions = [Generator.follow, *rng.sample(ACTIONS, rng.randrange(4))]
        for _ in range(steps):
            rng.choice(actions)(self)
        for item in self.objects:
            for at, leaf in rng.sample(item.type.leaves(), min(len(item.type.leaves()), 6)):
                self.observe(self.typed_path(item, at, leaf), leaf)

    # Text

    def value(self, instruction):
        self.lines.append(f"%v{len(self.lines)} = {instruction}")
        return f"%v{len(self.lines) - 1}"

    def bind(self, ty, binding, space):
        kind = "2, 0" if space == UNIFORM else "12, 1"
        handle = f'target("spirv.VulkanBuffer", {ty}, {kind})'
        operands = f"(i32 0, i32 {binding}, i32 1, i32 0, ptr null)"
        name = f"@llvm.spv.resource.%s.b{binding}"
        bound = self.value(f"call {handle} {name % 'handlefrombinding'}{operands}")
        return self.value(
            f"call ptr addrspace({space}) {name % 'getbasepointer'}({handle} {bound})"
        )

    def number(self, value, ty="i32"):
        """A number that the compiler does not know, or knows only a bound or a factor of."""
        how = self.rng.choice(["plain", "plain", "bounded", "scaled"])
        factor = next(f for f in (12, 8, 4, 2, 1) if value % f == 0) if how == "scaled" else 1
        at = self.value(
            f"getelementptr i32, ptr addrspace(11) {self.input}, i32 {len(self.numbers)}"
        )
        self.numbers.append(value // factor)
        found = self.value(f"load i32, ptr addrspace(11) {at}")
        if how == "bounded" and value >= 0:
            found = self.value(f"urem i32 {found}, {value + self.rng.randint(1, 3)}")
        if factor > 1:
            found = self.value(f"mul {self.rng.choice(['', 'nsw'])} i32 {found}, {factor}")
        return found if ty == "i32" else self.value(f"sext i32 {found} to {ty}")

    def condition(self, holds):
        return self.value(f"icmp ne i32 {self.number(int(holds))}, 0")

    def data(self, size):
        return [byte & 0xBF | 0x20 for byte in self.rng.randbytes(size)]

    def literal(self, ty, data):
        if ty.members:
            parts = ", ".join(f"{m} {self.literal(m, data[at:])}" for at, m in ty.members)
            ends = {"array": "[%s]", "vector": "<%s>", "struct": "{%s}"}[ty.kind]
            return ("<{%s}>" if ty.text.startswith("<{") else ends) % parts
        bits = int.from_bytes(bytes(data[: ty.used]), "little", signed=True)
        if ty not in FLOATS:
            return str(bits)
        return hex(np.frombuffer(bytes(data[: ty.used]), f"f{ty.used}").astype("f8").view("u8")[0])

    # Objects

    def new_type(self, depth):
        rng = self.rng
        if depth == 0:
            element = rng.choice(self.scalars)
            lanes = rng.choice([0, 0, 0, 0, 1, 2, 3, 4, 6]) * (element not in ODD)
            return vector(element, lanes) if lanes else element
        if rng.random() < 0.5:
            return array(
                self.new_type(depth - 1), rng.choice([1, 2, 3, 4, 20 if depth == 1 else 2])
            )
        fields = [self.new_type(rng.randrange(depth)) for _ in range(rng.randint(1, 3))]
        return struct(fields, rng.random() < 0.2)

    def new_object(self, space, depth):
        ty = self.new_type(depth)
        if space in (STORAGE, UNIFORM):
            ty = struct([ty], False)
            binding = 2 + len(self.bindings)
            item = Object(self.bind(ty, binding, space), space, ty, self.data(up(ty.size, 16)))
            self.bindings[binding] = item, bytes(item.data)
            return item
        data, name = self.data(ty.size), f"@g{len(self.globals)}"
        if space == FUNCTION:
            name = self.value(f"alloca {ty}, align 64")
        else:
            first = self.literal(ty, data) if space == PRIVATE else "undef"
            self.globals.append(
                f"{name} = internal addrspace({space}) global {ty} {first}, align 64"
            )
        item = Object(name, space, ty, [None] * ty.size)
        if space == PRIVATE:
            self.note(Pointer(name, space, item, 0), ty, data)
        else:
            self.store(Pointer(name, space, item, 0), ty)
        return item

    def pushed_object(self):
        while (ty := struct([self.new_type(self.rng.randint(1, 2))], False)).size > 128:
            pass
        self.globals.append(f"@pushed = external addrspace({PUSHED}) global {ty}, align 64")
        self.push = bytes(self.data(up(ty.size, 4)))
        return Object("@pushed", PUSHED, ty, list(self.push))

    def device_object(self):
        """Device memory behind a flat pointer, which the detours mix with the others."""
        ty, binding = self.new_type(self.rng.randint(1, 2)), 2 + len(self.bindings)
        self.globals.append(f"@pushed = external addrspace({PUSHED}) global {{ i64 }}")
        address = self.value(f"load ptr addrspace({DEVICE}), ptr addrspace({PUSHED}) @pushed")
        flat = self.value(f"addrspacecast ptr addrspace({DEVICE}) {address} to ptr")
        # Lavapipe loads from a uniform address even on a path that is not taken, so this varies.
        zero = self.value("call i32 @llvm.spv.subgroup.local.invocation.id()")
        flat = self.value(f"getelementptr i8, ptr {flat}, i32 {zero}")
        item = Object(flat, FUNCTION, ty, self.data(up(ty.size, 16)))
        self.bindings[binding], self.push = (item, bytes(item.data)), [binding]
        return item

    def note(self, pointer, ty, data):
        """Model a store, which leaves the padding of an aggregate undefined."""
        start, memory = pointer.offset, pointer.object.data
        memory[start : start + ty.used] = [None] * ty.used
        for at, leaf in ty.leaves():
            memory[start + at : start + at + leaf.used] = data[at : at + leaf.used]

    # Pointers

    def typed_path(self, item, offset, goal):
        ty, rest, indices = item.type, offset, ["i32 0"]
        while ty != goal or rest:
            index = max(n for n, (at, _) in enumerate(ty.members) if at <= rest)
            unknown = ty.kind != "struct" and self.rng.random() < 0.5
            indices.append(f"i32 {self.number(index) if unknown else index}")
            rest, ty = rest - ty.members[index][0], ty.members[index][1]
        base = f"ptr addrspace({item.space}) {item.name}"
        text = self.value(f"getelementptr {item.type}, {base}, {', '.join(indices)}")
        return Pointer(text, item.space, item, offset)

    def step(self, pointer, distance):
        rng = self.rng
        unit = rng.choice([n for n in (1, 2, 4, 8, 12) if distance % n == 0])
        index = rng.choice(["i32", "i64"])
        count = self.number(distance // unit, index) if rng.random() < 0.5 else distance // unit
        text = self.value(f"getelementptr [{unit} x i8], {pointer}, {index} {count}")
        return pointer._replace(text=text, offset=pointer.offset + distance)

    def address(self, item, offset):
        pointer = Pointer(item.name, item.space, item, 0)
        if self.rng.random() < 0.3:
            pointer = self.step(pointer, self.rng.randint(0, item.type.size))
        return self.diverted(self.step(pointer, offset - pointer.offset))

    def diverted(self, pointer):
        while self.detours and self.rng.random() < 0.4:
            pointer = pointer._replace(text=self.rng.choice(self.detours)(self, pointer))
        return pointer

    def decoy(self, pointer, item=None):
        """Another pointer of the same type."""
        item = item or self.rng.choice(self.objects)
        other = Pointer(item.name, item.space, item, 0)
        if self.rng.random() < 0.1:
            return "null"
        other = self.step(other, self.rng.choice(item.type.leaves())[0])
        if other.space == pointer.space:
            return other.text
        return self.value(f"addrspacecast {other} to ptr addrspace({pointer.space})")

    def select(self, pointer, item=None):
        holds = self.rng.random() < 0.5
        arms = [pointer, pointer._replace(text=self.decoy(pointer, item))][:: 1 if holds else -1]
        return self.value(f"select i1 {self.condition(holds)}, {arms[0]}, {arms[1]}")

    def any_object(self, pointer):
        for item in self.objects:
            pointer = pointer._replace(text=self.select(pointer, item))
        return pointer.text

    def walk(self, pointer):
        """Go back, and return in a loop."""
        stride, trips = self.rng.choice([1, 4, 12]), self.rng.randint(1, 3)
        first, count = self.step(pointer, -stride * trips), self.number(trips)
        ty, before, loop = f"ptr addrspace({pointer.space})", self.block, f"loop{len(self.lines)}"
        self.block = f"{loop}.done"
        self.lines += [
            f"br label %{loop}\n{loop}:",
            f"%{loop}.p = phi {ty} [ {first.text}, %{before} ], [ %{loop}.q, %{loop} ]",
            f"%{loop}.i = phi i32 [ 1, %{before} ], [ %{loop}.j, %{loop} ]",
            f"%{loop}.q = getelementptr i8, {ty} %{loop}.p, i32 {stride}",
            f"%{loop}.j = add i32 %{loop}.i, 1",
            f"%{loop}.c = icmp ult i32 %{loop}.i, {count}",
            f"br i1 %{loop}.c, label %{loop}, label %{self.block}\n{self.block}:",
        ]
        return f"%{loop}.q"

    def through_integer(self, pointer):
        address = self.value(f"ptrtoint {self.step(pointer, -5)} to i64")
        address = self.value(f"add i64 {address}, {self.number(5, 'i64')}")
        return self.value(f"inttoptr i64 {address} to ptr addrspace({pointer.space})")

    def through_memory(self, pointer):
        ty = f"ptr addrspace({pointer.space})"
        first, second = [self.value(f"alloca [2 x {ty}]") for _ in range(2)]
        self.lines.append(f"store {ty} {self.decoy(pointer)}, ptr {first}")
        slot = self.value(f"getelementptr {ty}, ptr {first}, i32 {self.number(1)}")
        self.lines.append(f"store {pointer}, ptr {slot}")
        moved = self.rng.choice([None, "i128", "<2 x i64>", f"<2 x {ty}>", f"{{ {ty}, {ty} }}"])
        if moved:
            both = self.value(f"load {moved}, ptr {first}, align 8")
            self.lines.append(f"store {moved} {both}, ptr {second}, align 8")
        else:
            self.lines.append(f"call void @llvm.memcpy(ptr {second}, ptr {first}, i32 16, i1 0)")
        slot = self.value(f"getelementptr {ty}, ptr {second}, i32 {self.number(1)}")
        return self.value(f"load {ty}, ptr {slot}")

    def through_vector(self, pointer):
        ty = f"<2 x ptr addrspace({pointer.space})>"
        both = self.value(f"getelementptr i8, {pointer}, <2 x i32> <i32 7, i32 -3>")
        other = pointer._replace(text=self.decoy(pointer))
        both = self.value(f"insertelement {ty} {both}, {other}, i32 0")
        both = self.value(f"getelementptr i8, {ty} {both}, i32 {self.number(3)}")
        return self.value(f"extractelement {ty} {both}, i32 {self.number(1)}")

    def through_struct(self, pointer):
        ty = f"{{ i32, ptr addrspace({pointer.space}) }}"
        pair = self.value(f"insertvalue {ty} zeroinitializer, {pointer}, 1")
        pair = self.value(f"select i1 {self.condition(True)}, {ty} {pair}, {ty} zeroinitializer")
        return self.value(f"extractvalue {ty} {pair}, 1")

    # Accesses

    def alignment(self, pointer, most=8):
        return self.rng.choice(
            [n for n in (1, 2, 4, 4, 4, 8, 8) if pointer.offset % n == 0 < n <= most]
        )

    def observe(self, pointer, ty):
        data = pointer.object.data[pointer.offset : pointer.offset + ty.used]
        if not any(None in data[at : at + leaf.used] for at, leaf in ty.leaves()):
            value = self.value(f"load {ty}, {pointer}, align {self.alignment(pointer)}")
            self.emit(ty, value, data)

    def emit(self, ty, value, data):
        start = len(self.expected)
        self.expected += [None] * up(ty.size, 8)
        self.note(Pointer("", STORAGE, Object("", STORAGE, ty, self.expected), start), ty, data)
        at = self.value(f"getelementptr i8, ptr addrspace(11) {self.output}, i32 {start}")
        self.lines.append(f"store {ty} {value}, ptr addrspace(11) {at}, align 8")

    def store(self, pointer, ty):
        data = self.data(ty.used)
        value = self.literal(ty, data)
        if self.rng.random() < 0.5 and ty.kind in ("scalar", "vector"):
            value = self.value(
                f"select i1 {self.condition(True)}, {ty} {value}, {ty} zeroinitializer"
            )
        self.lines.append(f"store {ty} {value}, {pointer}, align {self.alignment(pointer)}")
        self.note(pointer, ty, data)

    def touch(self, pointer, ty):
        if pointer.object.space not in READ_ONLY and self.rng.random() < 0.5:
            self.store(pointer, ty)
        else:
            self.observe(pointer, ty)

    def member(self):
        item = self.rng.choice(self.objects)
        ty, offset = item.type, 0
        while ty.members and self.rng.random() < 0.8:
            at, ty = self.rng.choice(ty.members)
            offset += at
        return item, offset, ty

    def follow(self):
        item, offset, ty = self.member()
        self.touch(self.diverted(self.typed_path(item, offset, ty)), ty)

    def by_bytes(self):
        item, offset, ty = self.member()
        self.touch(self.address(item, offset), ty)

    def overrun(self):
        """An index that leaves the array which its GEP names, for good or until a second GEP."""
        rng, (item, start, ty) = self.rng, self.member()
        if ty.kind not in ("array", "vector") or item.space == UNIFORM:
            return
        element = ty.members[0][1]
        offset, leaf = rng.choice(item.type.leaves())
        index, rest = divmod(offset - start, element.size)
        if rng.random() < 0.5:
            moved = rng.randint(-4, 4)
            index, rest = index - moved, rest + moved * element.size
        inside = 0 <= start + index * element.size <= item.type.size
        bits = "inbounds" * inside + " nuw" * (inside and index >= 0 and rng.random() < 0.5)
        base = self.typed_path(item, start, ty)
        text = self.value(f"getelementptr {bits} {ty}, {base}, i32 0, i32 {self.number(index)}")
        if rest:
            text = self.value(f"getelementptr i8, {base._replace(text=text)}, i32 {rest}")
        self.touch(base._replace(text=text, offset=offset), leaf)

    def window(self, item, size):
        unit = self.rng.choice([1, 4, 4, 8])
        return self.address(item, self.rng.randrange(0, item.type.size - size + 1, unit))

    def pun(self):
        item, ty = self.rng.choice(self.objects), self.new_type(self.rng.randrange(2))
        if ty.used <= min(item.type.size, 48):
            self.touch(self.window(item, ty.used), ty)

    def block_operation(self):
        rng = self.rng
        target, source = rng.choice(self.objects), rng.choice(self.objects)
        if target.space in READ_ONLY:
            return
        most = min(target.type.size, source.type.size)
        size = rng.choice([most, rng.randint(0, most), rng.randint(0, most) & -4])
        to, length = self.window(target, size), self.number(size) if rng.random() < 0.4 else size
        start = f"ptr addrspace({to.space}) align {self.alignment(to)} {to.text}"
        if rng.random() < 0.3:
            data = self.data(1) * size or self.data(1)
            self.lines.append(f"call void @llvm.memset({start}, i8 {data[0]}, i32 {length}, i1 0)")
        else:
            origin = self.window(source, size)
            data = source.data[origin.offset : origin.offset + size]
            name = "memmove" if target is source or rng.random() < 0.2 else "memcpy"
            end = f"ptr addrspace({origin.space}) align {self.alignment(origin)} {origin.text}"
            self.lines.append(f"call void @llvm.{name}({start}, {end}, i32 {length}, i1 0)")
        target.data[to.offset : to.offset + size] = data[:size]

    def exchange(self):
        item, ty = self.rng.choice(self.objects), self.rng.choice([I8, I16, I32, I64, FLOATS[1]])
        if item.space in READ_ONLY or ty.size > item.type.size:
            return
        pointer = self.address(item, self.rng.randrange(0, item.type.size - ty.size + 1, ty.size))
        old, new = item.data[pointer.offset : pointer.offset + ty.size], self.data(ty.size)
        value = self.value(f"atomicrmw xchg {pointer}, {ty} {self.literal(ty, new)} monotonic")
        self.emit(ty, value, [None] * ty.size if None in old else old)
        self.note(pointer, ty, new)

    def compare(self):
        item = self.rng.choice(self.objects)
        x, y = [self.window(item, 1) for _ in range(2)]
        for name, holds in (("ult", x.offset < y.offset), ("eq", x.offset == y.offset)):
            answer = self.value(f"zext i1 {self.value(f'icmp {name} {x}, {y.text}')} to i32")
            self.emit(I32, answer, [int(holds), 0, 0, 0])
        first, second = [self.value(f"ptrtoint {pointer} to i64") for pointer in (x, y)]
        distance = (x.offset - y.offset).to_bytes(8, "little", signed=True)
        self.emit(I64, self.value(f"sub i64 {first}, {second}"), list(distance))

    # Running

    def __str__(self):
        head = 'define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {\nentry:'
        parts = [f'target datalayout = "{LAYOUT}"', *self.globals, head, *self.lines, "ret void\n}"]
        return "\n".join(parts) + "\n"

    def check(self, **options):
        binary = build(str(self), VULKAN, **options).binary
        given = {0: np.array([*self.numbers, 0], np.int32)}
        given[1] = np.zeros(len(self.expected) + 4, np.uint8)
        wanted = {1: self.expected}
        for binding, (item, first) in self.bindings.items():
            given[binding] = np.frombuffer(first, np.uint8).copy()
            if item.space == UNIFORM:
                given[binding] = vulkan.Descriptor("uniform_buffer", given[binding])
            else:
                wanted[binding] = item.data
        found = vulkan.run(binary, given, push=self.push or b"")
        for binding, data in wanted.items():
            got = found[binding].tolist()
            wrong = [at for at, byte in enumerate(data) if byte not in (None, got[at])]
            assert not wrong, f"binding {binding} differs at {wrong}\n{self}"


DETOURS = [
    Generator.select, Generator.walk, Generator.through_integer, Generator.through_memory,
    Generator.through_vector, Generator.through_struct,
]  # fmt: skip
ACTIONS = [
    Generator.by_bytes, Generator.pun, Generator.block_operation, Generator.exchange,
    Generator.compare, Generator.overrun, Generator.overrun,
]  # fmt: skip

"""A hypothesis strategy for random well-defined programs.

Each value that a program computes is an output. Any bits are a safe input: divisors, shift amounts,
indices and trip counts are brought into range first.
"""

from hypothesis import strategies as st

from support.operations import operations_on
from support.programs import COUNTERS, I32, WAVE_OPERATIONS, Program, Type, Value

INVOCATIONS = 16
WIDTHS = st.sampled_from([32, 1, 8, 16, 64, 128]) | st.integers(2, 256)
INTEGERS = WIDTHS.map(lambda bits: Type(f"i{bits}"))
VECTORS = st.builds(
    Type, st.sampled_from(["i32", "i1", "i8", "i13", "i64", "float"]), st.integers(1, 9)
) | st.builds(Type, st.sampled_from(["i1", "i8"]), st.sampled_from([16, 21]))
TYPES = INTEGERS | VECTORS | st.sampled_from([Type("float"), Type("double")])
# These give the same total in any order.
COMMUTATIVE_ATOMICS = ["add", "and", "or", "xor", "umax", "umin", "max", "min"]
OTHER_ATOMICS = ["xchg", "sub", "nand", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat"]
ID = Value(I32, "%id")


class Writer:
    """Draws statements. `known` are the values that dominate the end of the program.

    `token` is the innermost loop's convergence token. `iteration` counts the iterations of all the
    loops around, in base 4, and so tells the dynamic instances of a wave operation apart. Without
    `exchanges` there are only the atomics that need no compare-exchange.
    """

    def __init__(self, draw, waves, types=TYPES, exchanges=True):
        self.draw, self.p, self.exchanges = draw, Program(INVOCATIONS), exchanges
        self.types = draw(st.lists(types, min_size=1, max_size=3))
        self.known = [self.p.input(ty) for ty in [I32, *self.types, *self.types]]
        self.waves, self.depth = waves, 0
        self.token = self.new_token("entry")
        self.iteration = Value(I32, "0")
        self.sites = 0

    def pick(self, choices):
        return self.draw(st.sampled_from(choices))

    def operand(self, ty):
        """A recent value of a type, or an input."""
        recent = [value for value in self.known if value.type == ty][::-1]
        return self.pick(recent) if recent else self.p.input(ty)

    def word(self):
        """32 bits of some integer."""
        scalars = [v for v in self.known if not v.type.lanes and not v.type.is_float][::-1]
        return self.p.resize(self.pick(scalars), I32)

    def below(self, limit):
        return self.p.op("urem", self.p.op("add", self.word(), ID), limit)

    def condition(self):
        return self.p.op("icmp eq", self.below(self.pick([2, 3])), 0)

    def note(self, value):
        """Devices may flush subnormal floats and have their own NaNs, so floats go no further."""
        self.p.output(value)
        if not value.type.is_float:
            self.known.append(value)

    def new_token(self, kind, bundle=""):
        name, callee = self.p.fresh("token"), f"@llvm.experimental.convergence.{kind}"
        if self.waves:
            self.p.globals[callee] = f"declare token {callee}()"
            self.p.do(f"device: {name} = call token {callee}(){bundle}")
        return f' [ "convergencectrl"(token {name}) ]' if self.waves else ""

    def statements(self, most):
        kinds = [self.compute] * 3 + [self.in_memory, self.shared_atomic, self.own_atomic]
        kinds += [self.speculate]
        kinds += [self.wave] * 3 if self.waves and self.depth else []
        kinds += [self.branch, self.switch, self.loop] if self.depth < 3 else []
        kinds += [self.exchange, self.rounds, self.loop] if self.depth == 0 else []
        for _ in range(self.draw(st.integers(1, most))):
            self.pick(kinds)()

    def compute(self):
        ty = self.pick(self.types)
        for result in self.pick(operations_on(ty))(self.p, *[self.operand(ty) for _ in range(3)]):
            self.note(result)

    def speculate(self):
        """Operations that may give poison, which a select then discards."""
        p, x, index = self.p, self.word(), self.below(6)
        lanes = Type("i32", self.pick([2, 3, 4]))
        inside = p.op("icmp ult", index, lanes.lanes)
        changed = p.value(lanes, f"insertelement {p.input(lanes)}, {x}, {self.below(lanes.lanes)}")
        lane = p.value(I32, f"extractelement {changed}, {index}")
        self.note(p.value(I32, f"select {inside}, {lane}, {x}"))
        scaled = p.value(Type("float"), f"uitofp {p.op('and', x, 0xFFFFFF00)} to float")
        whole = p.value(I32, f"fptosi {scaled} to i32")
        total = p.value(I32, f"add nsw {p.op('lshr', whole, 1)}, {p.op('lshr', x, 1).name}")
        self.note(p.value(I32, f"select {p.op('icmp sge', x, 0)}, {total}, {index}"))

    def arm(self, label, ty, join):
        """Statements in a scope of their own, and then a jump. Gives an entry for a phi."""
        outer = list(self.known)
        self.p.begin(label)
        self.depth += 1
        self.statements(2)
        result = self.operand(ty)
        self.p.do(f"br label {join}")
        self.known, self.depth = outer, self.depth - 1
        return f"[ {result.name}, {self.p.block} ]"

    def arms(self, labels):
        ty, join = self.pick(self.types), self.p.fresh("join")
        entries = [self.arm(label, ty, join) for label in labels]
        self.p.begin(join)
        self.note(self.p.value(ty, f"phi {ty} {', '.join(entries)}"))

    def branch(self):
        labels = [self.p.fresh("then"), self.p.fresh("else")]
        self.p.do(f"br {self.condition()}, label {labels[0]}, label {labels[1]}")
        self.arms(labels)

    def switch(self):
        """On an integer of any width, whose cases are at its top or at its bottom."""
        ty = Type(f"i{max(self.draw(WIDTHS), 2)}")
        place = self.pick([0, ty.bits - 2])
        selector = self.p.op("shl", self.p.resize(self.below(4), ty), place)
        labels = [self.p.fresh("case") for _ in range(3)]
        cases = " ".join(f"{ty} {n << place}, label {labels[n - 1]}" for n in (2, 3))
        self.p.do(f"switch {selector}, label {labels[0]} [ {cases} ]")
        self.arms(labels)

    def loop(self):
        """Up to four iterations, with a break that has statements of its own."""
        p, ty = self.p, self.pick(self.types)
        last, start, before = self.below(4), self.operand(ty), p.block
        header, leave, stay, latch, after = [p.fresh("loop") for _ in range(5)]
        count, state = Value(I32, p.fresh()), Value(ty, p.fresh())
        outer = list(self.known), self.token, self.iteration
        p.do(f"br label {header}")
        p.begin(header)
        p.do(f"{count.name} = phi i32 [ 0, {before} ], [ {count.name}.next, {latch} ]")
        p.do(f"{state.name} = phi {ty} [ {start.name}, {before} ], [ {state.name}.next, {latch} ]")
        self.token = self.new_token("loop", self.token)
        self.iteration = p.op("add", p.op("mul", self.iteration, 4), count)
        self.known += [count] if ty.is_float else [count, state]
        p.do(f"br {self.condition()}, label {leave}, label {stay}")
        left, stayed = self.arm(leave, ty, after), self.arm(stay, ty, latch)
        p.begin(latch)
        p.do(f"{state.name}.next = phi {ty} {stayed}")
        p.do(f"{count.name}.next = add {count}, 1")
        p.do(f"br {p.op('icmp ult', count, last)}, label {header}, label {after}")
        p.begin(after)
        self.known, self.token, self.iteration = outer
        self.note(p.value(ty, f"phi {ty} {left}, [ {state.name}.next, {latch} ]"))

    def in_memory(self):
        """Fill an array, change an element, and read one: as itself, and its bytes as a word."""
        p, ty = self.p, self.pick(self.types)
        array = p.fresh("array")
        p.lines.insert(1, f"{array} = alloca [3 x {ty}]")
        slots = [
            p.value("ptr", f"getelementptr {ty}, ptr {array}, {index}")
            for index in ["i32 0", "i32 1", "i32 2", self.below(3), self.below(3)]
        ]
        for slot in slots[:4]:
            p.do(f"store {self.operand(ty)}, {slot}")
        self.note(p.value(ty, f"load {ty}, {slots[4]}"))
        if ty.size >= 16 and ty.size % 8 == 0:
            inside = p.value("ptr", f"getelementptr i8, {slots[4]}, {self.below(ty.size // 8 - 1)}")
            self.note(p.value(Type("i16"), f"load i16, {inside}, align 1"))

    def shared_atomic(self):
        """All invocations update a counter, which this statement has to itself."""
        self.sites += 1
        ty = Type(self.pick(["i32", "i8", "i16"] if self.exchanges else ["i32"]))
        names = COMMUTATIVE_ATOMICS if self.exchanges else COMMUTATIVE_ATOMICS[:-2]  # of one sign
        if self.sites < COUNTERS:
            at = f"getelementptr i8, $buffer %counters, i32 {4 * self.sites + 4 - ty.bits // 8}"
            operands = f"{self.p.value('$buffer', at)}, {self.p.resize(self.word(), ty)}"
            self.p.value(ty, f"atomicrmw {self.pick(names)} {operands} monotonic")

    def own_atomic(self):
        """An invocation updates a cell of its own, whose neighbours belong to others."""
        p, ty = self.p, Type(self.pick(["i32", "i8", "i16"] if self.exchanges else ["i32"]))
        cell = self.shared_cell(self.shared_array(ty), ty, ID)
        first, second, third = [p.resize(self.word(), ty) for _ in range(3)]
        p.do(f"store atomic {first}, {cell} monotonic, align {ty.bits // 8}")
        name = self.pick(COMMUTATIVE_ATOMICS + OTHER_ATOMICS[: None if self.exchanges else 2])
        self.note(p.value(ty, f"atomicrmw {name} {cell}, {second} acq_rel"))
        if self.exchanges:
            pair = p.value(f"{{{ty}, i1}}", f"cmpxchg {cell}, {second}, {third} seq_cst monotonic")
            self.note(p.value(ty, f"extractvalue {pair}, 0"))
        self.note(p.value(ty, f"load atomic {ty}, {cell} acquire, align {ty.bits // 8}"))

    def shared_array(self, ty):
        name = "@" + self.p.fresh("shared")[1:]
        definition = f"internal addrspace($space) global [{INVOCATIONS} x {ty}] undef, align 16"
        self.p.globals[name] = f"{name} = {definition}"
        return name

    def shared_cell(self, array, ty, index):
        return self.p.value("$shared", f"getelementptr {ty}, $shared {array}, {index}")

    def exchange(self):
        """Each invocation writes its element, and after a barrier reads another's."""
        p, ty = self.p, self.pick(self.types)
        array = self.shared_array(ty)
        p.do(f"store {self.operand(ty)}, {self.shared_cell(array, ty, ID)}")
        self.barrier()
        p.barriers += 1
        other = self.shared_cell(array, ty, self.below(INVOCATIONS))
        self.note(p.value(ty, f"load {ty}, {other}"))

    def barrier(self):
        callee = "@llvm.spv.group.memory.barrier.with.group.sync"
        self.p.globals[callee] = f"device: declare void {callee}()"
        self.p.do(f"device: call void {callee}(){self.token}")

    def rounds(self):
        """Three iterations that start with a barrier, and that some invocations cut short."""
        p, start, before = self.p, self.word(), self.p.block
        header, body, first, second, after = [p.fresh("round") for _ in range(5)]
        count, state = Value(I32, p.fresh()), Value(I32, p.fresh())
        p.do(f"br label {header}")
        p.begin(header)
        back = [body, first, second]
        counts = ", ".join(f"[ {count.name}.next, {block} ]" for block in back)
        states = ", ".join(f"[ {state.name}.{n}, {block} ]" for n, block in enumerate(back))
        p.do(f"{count.name} = phi i32 [ 0, {before} ], {counts}")
        p.do(f"{state.name} = phi i32 [ {start.name}, {before} ], {states}")
        outer, self.token = self.token, self.new_token("loop", self.token)
        p.do(f"{count.name}.next = add {count}, 1")
        p.do(f"br {p.op('icmp ult', count, 3)}, label {body}, label {after}")
        for n, (block, following) in enumerate(zip(back, [first, second, None], strict=True)):
            p.begin(block)
            if block == body:
                self.barrier()
            mixed = p.op("xor", p.op("mul", state, 2 * n + 3), ID)
            p.do(f"{state.name}.{n} = add {mixed}, {count.name}")
            goes_on = p.op("icmp ne", p.op("urem", mixed, 3), 0)
            onward = f"{goes_on}, label {following}, " if following else ""
            p.do(f"br {onward}label {header}")
        p.begin(after)
        self.token = outer
        self.note(state)

    def wave(self):
        p, x, name = self.p, self.word(), self.pick(list(WAVE_OPERATIONS))
        self.sites += 1
        instance, result = p.op("add", self.iteration, self.sites << 8), Value(I32, p.fresh("wave"))
        callee, number = f"@llvm.spv.wave.{name}.i32", list(WAVE_OPERATIONS).index(name)
        p.globals[callee] = f"device: declare i32 {callee}(i32)"
        p.do(f"device: {result.name} = call i32 {callee}({x}){self.token}")
        p.do(f"host: {result.name} = call i32 %wave(i32 {number}, {instance}, {ID}, {x})")
        self.note(result)


@st.composite
def programs(draw, waves, **more):
    writer = Writer(draw, waves, **more)
    writer.statements(6)
    return writer.p

"""Changing a module at random, so that it mostly stays valid. The verifier sorts out the rest."""

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr
from spvbackend.ir.rewrite import phis, update_operands
from spvbackend.ir.values import Block, Function, Variable

INTEGERS = [types.int_type(bits) for bits in (1, 3, 8, 8, 16, 24, 32, 32, 32, 48, 64, 64, 96, 128)]
FLOATS = [types.HALF, types.F32, types.F32, types.F64]
OPERATIONS = {
    types.INT: [ops.OPS[name] for name in "add sub mul udiv sdiv urem srem shl lshr ashr".split()]
    + [ops.AND, ops.OR, ops.XOR],
    types.FLOAT: [ops.FADD, ops.FSUB, ops.FMUL, ops.FDIV, ops.FREM],
}
# By the kind of the operands, and then by their number.
INTRINSICS = {
    types.INT: [
        "ctpop bitreverse",
        "smin smax umin umax uadd.sat ssub.sat sadd.sat usub.sat ushl.sat sshl.sat",
        "fshl fshr",
    ],
    types.FLOAT: [
        "fabs sqrt floor round roundeven trunc sin exp2 log canonicalize",
        "minnum maximum copysign pow minimumnum",
        "fma fmuladd",
    ],
}
NO_VALUES = (types.VOID_KIND, types.OTHER)
ORDERINGS = ["monotonic", "acquire", "release", "acq_rel", "seq_cst"]


def any_type(random, depth=2):
    choice = random.random()
    if choice < 0.8 or not depth:
        scalar = random.choice(INTEGERS + FLOATS * 2)
        if random.random() < 0.3:
            return types.vector_type(scalar, random.choice([1, 2, 2, 3, 4, 4, 5, 8, 16]))
        return scalar
    if choice < 0.9:
        return types.array_type(any_type(random, depth - 1), random.randint(0, 4))
    fields = [any_type(random, depth - 1) for _ in range(random.randint(0, 3))]
    return types.struct_type(tuple(fields), random.random() < 0.3)


def any_constant(random, ty):
    if random.random() < 0.15:
        return constants.undef(ty, random.random() < 0.5)
    if ty.kind == types.INT:
        edges = [0, 1, 2, 3, 4, 8, -1, ty.bits, 1 << (ty.bits - 1), random.getrandbits(ty.bits)]
        return constants.const_int(ty, random.choice(edges))
    if ty in FLOATS:
        return constants.const(ty, random.choice([0, -0.0, 1, -2.5, float("inf"), float("nan")]))
    if 0 < ty.length <= 16 and random.random() < 0.8:
        return ConstAggregate(ty, [any_constant(random, ty.member(i)) for i in range(ty.length)])
    return constants.zero(ty)


class Site:
    """A random instruction, the values known to reach it, and a builder for what precedes it."""

    def __init__(self, module, random):
        self.module, self.random = module, random
        places = [(fn, block) for fn in module.definitions() for block in fn.blocks]
        self.fn, self.block = random.choices(places, [len(b.insts) for _, b in places])[0]
        self.index = random.randrange(len(phis(self.block)), len(self.block.insts))
        self.inst = self.block.insts[self.index]
        entry = [] if self.block is self.fn.blocks[0] else self.fn.blocks[0].insts
        earlier = [*entry, *self.block.insts[: self.index]]
        self.values = [v for v in module.variables if not v.constant or random.random() < 0.1]
        self.values += self.fn.params
        self.values += [inst for inst in earlier if inst.type.kind not in NO_VALUES]
        self.b = Builder(self.fn, Block())
        others = [fn for fn in module.functions if fn is not self.fn or random.random() < 0.1]
        self.callees = [fn for fn in others if not fn.name.startswith("llvm.")]

    def pick(self, wanted):
        """A value whose type is wanted, or None. Later ones are likelier."""
        found = [value for value in self.values if wanted(value.type)]
        return self.random.choice(found[self.random.choice([0, -4]) :]) if found else None

    def of_type(self, ty):
        known = self.pick(lambda other: other is ty)
        return known if known and self.random.random() < 0.8 else any_constant(self.random, ty)

    def pointer(self):
        return self.pick(lambda ty: ty.kind == types.POINTER) or self.b.alloca(types.I64)

    def number(self):
        found = self.pick(lambda ty: ty.scalar in FLOATS or ty.scalar.kind == types.INT)
        return found or any_constant(self.random, types.I32)

    def condition(self):
        x = convert(self, self.number(), types.I32)
        return self.b.icmp("ult", x, self.of_type(types.I32))

    def insert(self):
        """Put what was built before the instruction."""
        at = self.block.insts.index(self.inst)
        self.block.insts[at:at] = self.b.block.insts


def convert(site, x, ty):
    """A value of type `ty` that depends on `x`."""
    b, source = site.b, x.type
    kinds = (source.scalar.kind, ty.scalar.kind)
    if source is ty:
        return x
    if source.kind == types.VECTOR and ty.kind != types.VECTOR and site.random.random() < 0.8:
        lane = b.emit(ops.EXTRACTELEMENT, source.elem, [x, site.of_type(types.I32)])
        return convert(site, lane, ty)
    if ty.kind == types.VECTOR and source.kind != types.VECTOR and site.random.random() < 0.8:
        lane = convert(site, x, ty.elem)
        return b.emit(ops.INSERTELEMENT, ty, [site.of_type(ty), lane, site.of_type(types.I32)])
    if (source.kind == types.VECTOR, source.lanes) == (ty.kind == types.VECTOR, ty.lanes):
        if kinds == (types.INT, types.INT):
            return b.resize(x, ty, site.random.random() < 0.5)
        if kinds == (types.INT, types.FLOAT):
            return b.cast(site.random.choice([ops.SITOFP, ops.UITOFP]), x, ty)
        if kinds == (types.FLOAT, types.INT):
            return b.cast(site.random.choice([ops.FPTOSI, ops.FPTOUI]), x, ty)
        if kinds == (types.FLOAT, types.FLOAT) and source.scalar.bits != ty.scalar.bits:
            return b.cast(ops.FPEXT if ty.scalar.bits > source.scalar.bits else ops.FPTRUNC, x, ty)
    if ty.kind == types.POINTER and source.kind == types.INT:
        return b.gep(any_type(site.random), site.of_type(ty), x)
    if 0 < source.scalar.bits * source.lanes == ty.scalar.bits * ty.lanes:
        return b.bitcast(x, ty)
    memory = b.alloca(types.struct_type((source, ty)))
    b.store(x, memory)
    return b.load(ty, memory)


# Each of these makes a new value.


def arithmetic(site):
    x = site.number()
    return site.b.binary(
        site.random.choice(OPERATIONS[x.type.scalar.kind]), x, site.of_type(x.type)
    )


def comparison(site):
    x = site.pointer() if site.random.random() < 0.2 else site.number()
    if x.type.scalar.kind == types.FLOAT:
        return site.b.fcmp(site.random.choice(list(ops.FCMPS)), x, site.of_type(x.type))
    return site.b.icmp(site.random.choice(list(ops.ICMPS)), x, site.of_type(x.type))


def conversion(site):
    return convert(site, site.number(), any_type(site.random))


def intrinsic(site):
    x, others = site.number(), site.random.randrange(3)
    name = site.random.choice(INTRINSICS[x.type.scalar.kind][others].split())
    callee = Function(f"llvm.{name}", types.function_type(x.type, (x.type,) * (others + 1)))
    return site.b.call(callee, x, *[site.of_type(x.type) for _ in range(others)])


def selection(site):
    x = site.pick(lambda ty: True) or site.number()
    return site.b.select(site.condition(), x, site.of_type(x.type))


def offset(site):
    index = convert(site, site.number(), site.random.choice(INTEGERS))
    return site.b.gep(any_type(site.random), site.pointer(), site.random.choice([index, 1, 2, -1]))


def load(site):
    ty = site.pointer().type if site.random.random() < 0.1 else any_type(site.random)
    return site.b.load(ty, site.pointer(), site.random.choice([0, 1, 4]))


def store(site):
    x = site.pick(lambda ty: True) or site.number()
    site.b.store(x, site.pointer(), site.random.choice([0, 1, 4]))
    return x


def copy(site):
    length = site.of_type(site.random.choice([types.I32, types.I64]))
    name = site.random.choice(["memcpy", "memmove", "memset"])
    source = site.of_type(types.I8) if name == "memset" else site.pointer()
    args = [site.pointer(), source, length, constants.FALSE]
    signature = types.function_type(types.VOID, tuple(arg.type for arg in args))
    site.b.call(Function(f"llvm.{name}", signature), *args)
    return length


def atomic(site):
    ty = site.random.choice([types.I8, types.I16, types.I32, types.I32, types.I64, *FLOATS])
    names = [name for name in ops.ATOMICRMWS if (name[0] == "f") == (ty in FLOATS)]
    op = ops.ATOMICRMWS[site.random.choice(names)]
    inst = site.b.make(op, ty, [site.pointer(), site.of_type(ty)], flags.ATOMIC)
    inst.edit().ordering = site.random.choice(ORDERINGS)
    return site.b.insert(inst)


def member(site):
    x = site.pick(lambda ty: ty.length > 0)
    if x is None:
        return conversion(site)
    index = site.random.randrange(x.type.length)
    if x.type.kind == types.VECTOR and site.random.random() < 0.4:
        count = site.random.randint(1, 6)
        lanes = [site.random.randrange(-1, 2 * x.type.count) for _ in range(count)]
        return site.b.shuffle(x, site.of_type(x.type), lanes)
    if site.random.random() < 0.5:
        return site.b.extract(x, index)
    return site.b.replace_member(x, index, site.of_type(x.type.member(index)))


def pass_through(site):
    """A call of a new function, which returns one of its arguments."""
    args = [site.pick(lambda ty: True) or site.number(), site.pointer()]
    signature = types.function_type(args[0].type, tuple(arg.type for arg in args))
    callee = Function("passing", signature, linkage="internal")
    callee.attrs = site.random.choice([{}, {"noinline": ""}])
    callee.blocks.append(Block())
    Builder(callee, callee.blocks[0]).ret(callee.params[0])
    site.module.functions.append(callee)
    return site.b.call(callee, *args)


def constant_expression(site):
    variables = [value for value in site.values if isinstance(value, Variable)]
    if not variables:
        return offset(site)
    base, index = site.random.choice(variables), any_constant(site.random, types.I32)
    return ConstExpr(ops.GEP, base.type, [base, index], any_type(site.random))


def variable(site):
    ty, space = any_type(site.random), site.random.choice([0, 1, 3, 10])
    made = Variable("added", ty, space, "internal")
    made.initializer = constants.undef(ty) if space == 3 else any_constant(site.random, ty)
    site.module.variables.append(made)
    return made


def allocation(site):
    return site.b.alloca(any_type(site.random, 3))


def address(site):
    return site.b.cast(ops.PTRTOINT, site.pointer(), site.random.choice(INTEGERS))


def freeze(site):
    x = site.pick(lambda ty: True) or site.number()
    return site.b.emit(ops.FREEZE, x.type, [x])


def call(site):
    if not site.callees:
        return offset(site)
    callee = site.random.choice(site.callees)
    result = site.b.call(callee, *[site.of_type(param.type) for param in callee.params])
    return site.number() if result.type is types.VOID else result


MAKERS = [
    arithmetic, arithmetic, comparison, conversion, conversion, intrinsic, selection, offset, load,
    store, copy, atomic, member, freeze, call, pass_through, constant_expression, variable,
    allocation, address,
]  # fmt: skip


# Each of these changes the function.


def operand_index(site):
    first = 1 if site.inst.op is ops.CALL else 0
    args = site.inst.args[: 1 if site.inst.op is ops.SWITCH else None]
    found = [i for i in range(first, len(args)) if args[i].type.kind != types.OTHER]
    return site.random.choice(found) if found else None


def replace_operand(site):
    index = operand_index(site)
    if index is not None:
        site.inst.args[index] = site.of_type(site.inst.args[index].type)


def compute_operand(site):
    """New instructions, whose last result is used so that they are not dead."""
    for _ in range(site.random.randint(1, 4)):
        site.values.append(site.random.choice(MAKERS)(site))
    index, made = operand_index(site), site.values[-1]
    if index is None or site.inst.args[index].type.has_pointer:
        site.b.store(made, site.pointer(), 0, flags.VOLATILE)
    else:
        site.inst.args[index] = convert(site, made, site.inst.args[index].type)
    site.insert()


def delete(site):
    if site.inst.op.family != ops.TERMINATOR and site.inst.type is not types.TOKEN:
        site.inst.forward = site.of_type(site.inst.type)
        update_operands(site.fn)


def add_edge(site):
    """Cut the block in two, and let the first half also go elsewhere: to any block, or out."""
    condition, rest, blocks = site.condition(), Block(), site.fn.blocks
    site.insert()
    at = site.block.insts.index(site.inst)
    rest.insts, site.block.insts = site.block.insts[at:], site.block.insts[:at]
    for block in dict.fromkeys(rest.successors):
        for phi in phis(block):
            phi.blocks = [rest if source is site.block else source for source in phi.blocks]
    target = site.random.choice([*blocks[1:], Block()])
    blocks.insert(blocks.index(site.block) + 1, rest)
    if not target.insts and target is not site.block:
        blocks.append(target)
        results = [] if site.fn.result_type is types.VOID else [site.of_type(site.fn.result_type)]
        end = Builder(site.fn, target)
        end.ret(*results) if site.random.random() < 0.7 else end.unreachable()
    for phi in phis(target):
        phi.args.append(site.of_type(phi.type))
        phi.blocks.append(site.block)
    Builder(site.fn, site.block).branch(condition, target, rest)


CHANGES = [replace_operand, compute_operand, compute_operand, compute_operand, delete, add_edge]


def mutate(module, random):
    if module.definitions():
        random.choice(CHANGES)(Site(module, random))

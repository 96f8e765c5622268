"""Running legalized IR on arrays, as the least helpful device that Vulkan allows.

Division and the roots are as far off as the specification permits, on doubles too. Fma fuses or not
at random, and what is undefined is a number that no test expects. Lavapipe shows none of this.
"""

import operator

import numpy as np

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, ConstInt
from spvbackend.ir.values import Constant

UNDEFINED = 12345.0
_INTEGER = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul, "and": operator.and_,
    "or": operator.or_, "xor": operator.xor, "udiv": operator.floordiv, "urem": operator.mod,
    "shl": operator.lshift, "lshr": operator.rshift, "GLSL.std.450/UMin": np.minimum,
    "GLSL.std.450/UMax": np.maximum,
}  # fmt: skip
_SIGNED = {
    "ashr": operator.rshift, "GLSL.std.450/SMin": np.minimum, "GLSL.std.450/SMax": np.maximum,
    "GLSL.std.450/SAbs": np.abs,
}  # fmt: skip
_ROUNDED = {
    "fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "Floor": np.floor,
    "Ceil": np.ceil, "Trunc": np.trunc, "RoundEven": np.rint, "NMin": np.fmin, "NMax": np.fmax,
}  # fmt: skip
_ORDER = {name: getattr(operator, name) for name in "eq ne gt ge lt le".split()}


def dtype(ty):
    return np.dtype("?" if ty is types.I1 else f"{'uf'[ty.kind == types.FLOAT]}{ty.bits // 8}")


def signed(x):
    return x.view(f"i{x.itemsize}")


class HarshDevice:
    """With `flushes`, each subnormal float or double that arithmetic takes or gives is zero."""

    def __init__(self, flushes, seed=0):
        self.flushes = flushes
        self.random = np.random.default_rng(seed)

    def run(self, fn, arguments):
        """A function's result. A vector or a struct is a list of arrays."""
        with np.errstate(all="ignore"):
            return self._call(fn, arguments, len(arguments[0]))

    def _call(self, fn, arguments, count):
        """Each block runs on every lane, and its results are kept for the lanes that are in it."""
        values = dict(zip(fn.params, arguments, strict=True))
        numbers = {block: at for at, block in enumerate(fn.blocks)}
        place, source, result = np.zeros(count, int), np.zeros(count, int), None

        def read(value):
            return self._constant(value, count) if isinstance(value, Constant) else values[value]

        while (at := place.min()) < len(fn.blocks):
            here, block, merged = place == at, fn.blocks[at], {}
            for phi in [inst for inst in block.insts if inst.op is ops.PHI]:
                merged[phi] = values.get(phi)
                for value, before in zip(phi.args, phi.blocks, strict=True):
                    if (came := here & (source == numbers[before])).any():
                        merged[phi] = _where(came, read(value), merged[phi])
            values |= merged
            for inst in block.insts[len(merged) : -1]:
                if inst.op is ops.CALL:
                    value = self._call(inst.args[0], [read(arg) for arg in inst.args[1:]], count)
                else:
                    value = self._evaluate(inst.op.name, inst.type, *map(read, inst.args))
                values[inst] = _where(here, value, values.get(inst))
            last = block.insts[-1]
            targets = [numbers[to] for to in last.blocks] or [len(fn.blocks)]
            if last.op is ops.RET:
                result = _where(here, read(last.args[0]), result)
            goal = np.where(read(last.args[0]), *targets) if len(targets) > 1 else targets[0]
            source, place = np.where(here, at, source), np.where(here, goal, place)
        return result

    def _constant(self, value, count):
        if isinstance(value, ConstAggregate):
            return [self._constant(member, count) for member in value.members]
        if isinstance(value, ConstFloat):
            return np.full(count, value.bits, f"u{value.type.bits // 8}").view(dtype(value.type))
        if value.type.kind == types.VECTOR:
            return [np.zeros(count, dtype(value.type.elem))] * value.type.count
        return np.full(count, value.value if isinstance(value, ConstInt) else 0, dtype(value.type))

    def _flushed(self, x):
        if not self.flushes or x.dtype.kind != "f" or x.itemsize == 2:
            return x
        return np.where(abs(x) < np.finfo(x.dtype).tiny, np.copysign(x.dtype.type(0), x), x)

    def _off(self, exact, units, to):
        """A number of the type `to` within so many units of a float's last place, mostly far."""
        step = np.ldexp(np.longdouble(1), np.frexp(exact)[1] - 24)
        shift = self.random.choice([-1, -1, -0.5, 0, 0.5, 1, 1], len(exact)) * units * step
        found = (exact + shift).astype(to)
        found = np.where(
            abs(found - exact) > units * step, np.nextafter(found, exact.astype(to)), found
        )
        is_ordinary = np.isfinite(exact) & (abs(exact) >= np.finfo(to).tiny)
        return self._flushed(np.where(is_ordinary, found, exact.astype(to)))

    def _evaluate(self, name, ty, *args):
        if name == "construct":
            return list(args)
        if name in ("extractelement", "extractvalue"):
            return args[0][args[1][0]]
        if name in ("insertelement", "insertvalue"):
            return [args[1] if at == args[2][0] else old for at, old in enumerate(args[0])]
        if name == "select":
            return _where(*args)
        if name == "bitcast":
            whole = np.stack(args[0], 1) if isinstance(args[0], list) else args[0][:, None].copy()
            lanes = [lane.copy() for lane in whole.view(dtype(ty.scalar)).T]
            return lanes if ty.kind == types.VECTOR else lanes[0]
        if args[0].dtype.kind == "f":
            return self._on_floats(name.removeprefix("GLSL.std.450/"), dtype(ty), *args)
        return _on_integers(name, ty, *args)

    def _on_floats(self, name, to, *args):
        if name in ("fneg", "FAbs"):
            return -args[0] if name == "fneg" else abs(args[0])
        if name == "OpIsNan":
            return np.isnan(args[0])
        x, y, z = [*map(self._flushed, args), None, None][:3]
        wide = x.astype(np.longdouble)
        if name.startswith("fcmp."):
            return np.where(np.isnan(x) | np.isnan(y), name[5] == "u", _ORDER[name[6:]](x, y))
        if name in _ROUNDED:
            return self._flushed(_ROUNDED[name](*map(self._flushed, args)))
        if name in ("fpext", "fptrunc"):
            return self._flushed(x.astype(to))
        if name == "fptosi":
            return np.where(abs(x) < 2.0**31, x, UNDEFINED).astype(np.int32).view(to)
        if name == "Fma":
            fuses = self.random.random(len(x)) < 0.5
            return self._flushed(
                np.where(fuses, (wide * y + z).astype(to), self._flushed(x * y) + z)
            )
        if name == "fdiv":  # x (1 / y), where 1 / y may be flushed
            vanishes = self._flushed(1 / y) == 0
            return np.where(vanishes, x * np.copysign(to.type(0), y), self._off(wide / y, 2.5, to))
        if name == "InverseSqrt":
            return np.where(x <= 0, to.type(UNDEFINED), self._off(1 / np.sqrt(wide), 2, to))
        if name == "Log2":
            slack = self.random.uniform(-1, 1, len(x)) * 2.0**-21 * ((0.5 <= x) & (x <= 2))
            return self._off(np.log2(wide) + slack, 3 * (slack == 0), to)
        assert name == "Exp2", name
        return self._off(np.exp2(wide), 3 + 2 * abs(x), to)


def _on_integers(name, ty, *args):
    if name.startswith("icmp."):
        return _ORDER[name[-2:]](*(map(signed, args) if name[5] == "s" else args))
    if name in _INTEGER:
        return _INTEGER[name](*args)
    if name in _SIGNED:
        return _SIGNED[name](*map(signed, args)).view(args[0].dtype)
    if name in ("trunc", "zext", "uitofp", "sext", "sitofp"):
        return (signed(args[0]) if name[0] == "s" else args[0]).astype(dtype(ty))
    if name == "GLSL.std.450/FindUMsb":
        return (np.frexp(args[0].astype(float))[1] - 1).astype(np.uint32)
    pair = {
        "OpUMulExtended": operator.mul,
        "OpIAddCarry": operator.add,
        "OpISubBorrow": operator.sub,
    }
    wide = pair[name](*[arg.astype(np.uint64) for arg in args])
    high = wide >> np.uint64(63 if name == "OpISubBorrow" else 32)
    return [wide.astype(np.uint32), high.astype(np.uint32)]


def _where(condition, x, y):
    if y is None:
        return x
    if isinstance(x, list):
        return [_where(condition, a, b) for a, b in zip(x, y, strict=True)]
    return np.where(condition, x, y)

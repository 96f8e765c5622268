"""A vendor's address spaces become SPIR-V's.

Every object is given a named space, and where the input has a flat pointer to it, a cast:

    define ptx_kernel void @k(ptr %x) {        define spir_kernel void @k(ptr addrspace(1) %x) {
      %t = alloca i32                            %x.flat = addrspacecast %x to ptr addrspace(4)
      %v = load i32, ptr %x               =>     %t = alloca i32
                                                 %v = load i32, ptr addrspace(1) %x

An access whose pointer plainly comes from such a cast goes to the named space, as here. Pointers to
a vendor's constant memory are flat too, since the input may cast them and the host may write there.
"""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.dialects.vendors.detect import AMDGCN, AMDGCN_SPIRV, NVVM
from spvbackend.dialects.vendors.named_spaces import use_named_spaces
from spvbackend.dialects.vendors.parameters import place_parameters
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstNull, ConstOpaque, Undef
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.expressions import expand_expressions, holds_expression
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import (
    Attributes,
    Constant,
    Function,
    Global,
    Inst,
    Module,
    Value,
    Variable,
)
from spvbackend.light_typing import Final

_FLAT: Final = spaces.GENERIC
_SPACES: Final = {
    NVVM: {0: _FLAT, 1: 1, 3: 3, 4: _FLAT, 5: spaces.FUNCTION, 101: _FLAT},
    AMDGCN: {0: _FLAT, 1: 1, 3: 3, 4: _FLAT, 5: spaces.FUNCTION, 6: _FLAT},
    AMDGCN_SPIRV: {0: spaces.FUNCTION, 1: 1, 2: _FLAT, 3: 3, 4: _FLAT},
}
# The vendors' names of scopes that SPIR-V's target spells otherwise. A cluster is within a device.
_SCOPES: Final = {"block": "workgroup", "cluster": "device"}


class _Renumbering:
    """`symbols` has each symbol as the input's pointer to it. `narrow` are the input's spaces whose
    pointers have fewer bits than a flat one."""

    __slots__ = ("known", "line", "narrow", "spaces", "symbols")

    def __init__(self, module: Module, vendor: str) -> None:
        self.spaces = _SPACES[vendor]
        self.known: dict[Type, Type] = {}
        self.symbols: dict[Value, Constant] = {}
        self.line = 0
        widths = dict(re.findall(r"(?:^|-)p(\d*):(\d+)", module.layout_text))
        flat = widths.get("", widths.get("0", "64"))
        self.narrow = {int(space or 0) for space in widths if widths[space] != flat}

    def type(self, ty: Type) -> Type:
        if not ty.has_pointer and ty.kind != types.FUNCTION:
            return ty
        found = self.known.get(ty)
        if found is None:
            found = self.known[ty] = self._new_type(ty)
        return found

    def _new_type(self, ty: Type) -> Type:
        if ty.kind == types.POINTER:
            if ty.space not in self.spaces:
                raise Reject(f"SPIR-V has nothing like the address space {ty.space}", self.line)
            return types.pointer_type(self.spaces[ty.space])
        fields = tuple([self.type(field) for field in ty.fields])
        if ty.kind == types.FUNCTION:
            return types.function_type(self.type(ty.elem), fields, ty.flag)
        if ty.kind == types.STRUCT:
            return types.struct_type(fields, ty.flag, ty.name)
        if ty.kind == types.VECTOR:
            return types.vector_type(self.type(ty.elem), ty.count, ty.flag)
        return types.array_type(self.type(ty.elem), ty.count) if ty.kind == types.ARRAY else ty

    def stored(self, ty: Type) -> Type:
        """A type whose layout matters. All of SPIR-V's pointers have one width."""
        if ty.is_aggregate and ty.has_pointer:
            for part in types.held_types(ty):
                self.refuse_narrow(part.scalar, "be a member of an aggregate in memory")
        return self.type(ty)

    def refuse_narrow(self, ty: Type, what: str) -> None:
        if ty.kind == types.POINTER and ty.space in self.narrow:
            message = f"{ty} is narrower than a flat pointer, so it cannot {what}; cast it to one"
            raise Reject(message, self.line)

    def attributes(self, attrs: Attributes) -> Attributes:
        if not attrs:
            return attrs
        return {key: self.stored(it) if isinstance(it, Type) else it for key, it in attrs.items()}

    def constant(self, value: Constant) -> Constant:
        if isinstance(value, Global):
            return self.symbols[value]
        if isinstance(value, ConstOpaque):
            raise Reject(f"SPIR-V cannot express '{value.construct}'", self.line)
        if isinstance(value, ConstExpr):
            args, ty = [self.constant(arg) for arg in value.args], self.type(value.type)
            if value.op is ops.ADDRSPACECAST:
                return _constant_cast(args[0], ty)
            return ConstExpr(value.op, ty, args, self.stored(value.elem), value.flags)
        ty = self.type(value.type)
        if isinstance(value, ConstAggregate):
            if not value.type.has_pointer and not holds_expression(value):
                return value
            return ConstAggregate(ty, [self.constant(member) for member in value.members])
        if isinstance(value, Undef):
            return constants.undef(ty, value.poison)
        return constants.zero(ty) if isinstance(value, ConstNull) else value


def _constant_cast(value: Constant, ty: Type) -> Constant:
    while isinstance(value, ConstExpr) and value.op is ops.ADDRSPACECAST:
        value = value.args[0]
    if isinstance(value, ConstNull):
        return constants.zero(ty)
    return value if value.type is ty else ConstExpr(ops.ADDRSPACECAST, ty, [value])


def renumber_spaces(module: Module, vendor: str) -> None:
    """Requires: kernels are marked, and blocks follow their dominators."""
    r = _Renumbering(module, vendor)
    for symbol in [*module.variables, *module.functions, *module.aliases]:
        r.line = symbol.line
        pointer = r.type(symbol.type)
        symbol.value_type = r.stored(symbol.value_type)
        symbol.type = types.pointer_type(_home(symbol, pointer.space))
        r.symbols[symbol] = _constant_cast(symbol, pointer)
    for variable in module.variables:
        r.line = variable.line
        if variable.initializer is not None:
            variable.initializer = r.constant(variable.initializer)
    for alias in module.aliases:
        if alias.target is not None:
            alias.target = _constant_cast(r.constant(alias.target), alias.type)
    for fn in module.functions:
        r.line = fn.line
        _renumber_function(r, fn, module.layout)
    items = module.layout_text.split("-")
    module.layout_text = "-".join([it for it in items if not re.match(r"[AGP]|p[1-9]|ni:", it)])


def _home(symbol: Global, space: int) -> int:
    """The space that a symbol is put in, given the space of the input's pointers to it."""
    if not isinstance(symbol, Variable):
        return spaces.FUNCTION if symbol.value_type.kind == types.FUNCTION else space
    if space == spaces.WORKGROUP and symbol.initializer is not None:
        symbol.linkage = "internal"
    if "externally_initialized" in symbol.words:
        symbol.constant = False
    if space != _FLAT:
        return space
    is_known = symbol.constant and symbol.initializer is not None
    return spaces.UNIFORM_CONSTANT if is_known else spaces.CROSS_WORKGROUP


def _renumber_function(r: _Renumbering, fn: Function, layout: DataLayout) -> None:
    has_expressions = False
    if r.narrow:
        for inst in [inst for block in fn.blocks for inst in block.insts]:
            r.line = inst.line
            _check_narrow(r, inst)
    for param in fn.params:
        param.type, param.attrs = r.type(param.type), r.attributes(param.attrs)
    for block in fn.blocks:
        for inst in block.insts:
            r.line = inst.line
            inst.type = r.type(inst.type)
            inst.elem = r.type(inst.elem) if inst.op is ops.CALL else r.stored(inst.elem)
            for index, arg in enumerate(inst.args):
                if isinstance(arg, Constant) and not isinstance(arg, ConstOpaque):
                    if index or inst.op is not ops.CALL or not isinstance(arg, Function):
                        inst.args[index] = r.constant(arg)
                        has_expressions = has_expressions or holds_expression(inst.args[index])
                    elif is_kernel(arg):
                        message = f"'{arg.name}' is a kernel, which only the host can launch"
                        raise Reject(f"{message}; move its body to a device function", inst.line)
            extra = inst.extra
            if extra is not None and (extra.scope or extra.arg_attrs):
                extra = inst.edit()
                scope = extra.scope.removesuffix("one-as").removesuffix("-")
                extra.scope = _SCOPES.get(scope, scope)
                extra.arg_attrs = [r.attributes(attrs) for attrs in extra.arg_attrs]
    if has_expressions:
        expand_expressions(fn)
    if fn.blocks:
        if is_kernel(fn):
            place_parameters(fn, layout)
        use_named_spaces(fn)


def _check_narrow(r: _Renumbering, inst: Inst) -> None:
    """A narrow pointer may be in a register or in a variable of its own, where no size matters."""
    if inst.op is ops.INTTOPTR:
        r.refuse_narrow(inst.type.scalar, "be made from an integer")
    if inst.op is ops.LOAD or inst.op is ops.STORE:
        ty, home = (inst.type if inst.op is ops.LOAD else inst.args[0].type), inst.args[-1]
        while isinstance(home, Inst) and home.op is ops.ADDRSPACECAST:
            home = home.args[0]
        if not (isinstance(home, Inst) and home.op is ops.ALLOCA and home.elem is ty):
            r.refuse_narrow(ty.scalar, "be stored outside a variable of its own")

"""Images, samplers, events, queues and pipes that the IR passes as pointers, as before clang 17.

    define spir_kernel void @k(ptr addrspace(1) %image) {
      %w = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %image)

That %image is a `target("spirv.Image", void, 1, ...)` is said by the kernel's metadata, the mangled
name or the builtin's signature. The type is spread over everything that the value flows from or to:
phis, selects, allocas, parameters and results. SPIR 1.2's samplers, which are i32, go the same way.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.dialects import source_types
from spvbackend.dialects.demangle import demangle
from spvbackend.dialects.opencl.images import SAMPLER, constant_sampler
from spvbackend.dialects.rows import Callee
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, ConstNull, Undef, undef, zero
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Inst, MDString, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.operations import signatures
from spvbackend.operations.rows import operation

# A node of the flow graph: a value itself, what an alloca holds, or what a function returns.
_VALUE: Final = 0
_CONTENT: Final = 1
_RESULT: Final = 2
Node = tuple[int, Value]

_ACCESS: Final = {"write_only": "_wo", "read_write": "_rw"}
_PLAIN_HANDLES: Final = ("Sampler", "Event", "DeviceEvent", "Queue", "ReserveId")
_COPIES: Final = (ops.PHI, ops.FREEZE, ops.BITCAST, ops.ADDRSPACECAST)


def retype_handles(module: Module, builtins: dict[Value, Callee]) -> None:
    insts = [inst for fn in module.functions for block in fn.blocks for inst in block.insts]
    seeds: list[tuple[Node, Type, int]] = []
    for inst in insts:
        if inst.op is ops.CALL and inst.args[0] in builtins:
            seeds += _seeds(inst, builtins[inst.args[0]])
    stated = [seed for fn in module.definitions() for seed in _stated_parameters(fn)]
    if not seeds and not stated:
        return
    edges = _flows(module, builtins)
    handles = _spread(stated, edges)  # which know an image's access where an old name does not
    handles.update(_spread([seed for seed in seeds if seed[0] not in handles], edges))
    for fn in module.functions:
        if fn not in builtins:
            _retype_signature(fn, handles)
    for inst in insts:
        inst.type = handles.get((_VALUE, inst), inst.type)
    for fn in module.definitions():
        fn.forget_non_numeric()  # a sampler may have been an i32
        _retype_body(fn, handles, builtins)


def _stated_parameters(fn: Function) -> list[tuple[Node, Type, int]]:
    """The pointers that a kernel's metadata calls `image2d_t`, `sampler_t`, `pipe` and so on."""
    found: list[tuple[Node, Type, int]] = []
    for index, param in enumerate(fn.params):
        name = _stated(fn, "base_type", index) or _stated(fn, "type", index)
        access = _ACCESS.get(_stated(fn, "access_qual", index), "_ro")
        handle = None
        if "pipe" in _stated(fn, "type_qual", index):
            handle = _pipe(access == "_wo")
        elif name.endswith("_t") and name.startswith(("image", "sampler", "queue")):
            handle = source_types.handle_type("ocl_" + name[:-2] + access * (name[0] == "i"))
        if handle is not None and param.type.kind == types.POINTER and "byval" not in param.attrs:
            found.append(((_VALUE, param), handle, fn.line))
    return found


def _stated(fn: Function, what: str, index: int) -> str:
    node = fn.metadata.get("kernel_arg_" + what)
    item = node.operands[index] if node is not None and index < len(node.operands) else None
    return item.text if isinstance(item, MDString) else ""


def _pipe(is_written: bool) -> Type:
    return types.target_type("spirv.Pipe", (), (int(is_written),))


def _signature_handle(builtin: Callee, index: int, in_memory: bool) -> Type | None:
    """The handle that a signature wants as an argument, or behind it. It cannot say which image."""
    for row in builtin.rows:
        texts = row.signatures or operation(row.operation).signatures
        position = index
        if row.operands is not None and not row.signatures:
            position = row.operands.index(f"a{index}") if f"a{index}" in row.operands else -1
        patterns = signatures.parse(texts[0]).operands if texts else ()
        if 0 <= position < len(patterns) and (patterns[position].space is not None) == in_memory:
            name = patterns[position].element
            if name == "Pipe":
                return _pipe("Write" in row.operation or builtin.name.endswith("_wo"))
            if name in _PLAIN_HANDLES:
                return types.target_type("spirv." + name)
    return None


def _declared_handle(builtin: Callee, index: int) -> Type | None:
    params = demangle(builtin.symbol).params
    ty = source_types.value_type(params[index]) if index < len(params) else None
    if ty is not None and ty.kind == types.TARGET:
        return ty
    return _signature_handle(builtin, index, False)


def _stands_for(ty: Type, handle: Type) -> bool:
    return ty.kind == types.POINTER or (ty is types.I32 and handle is SAMPLER)


def _seeds(call: Inst, builtin: Callee) -> list[tuple[Node, Type, int]]:
    found = []
    for index, arg in enumerate(call.args[1:]):
        handle = _declared_handle(builtin, index)
        if handle is not None and _stands_for(arg.type, handle):
            found.append(((_VALUE, arg), handle, call.line))
        node = source_types.parameter(builtin.symbol, index)
        pointee = None if node is None else source_types.pointee_type(node)
        pointee = pointee or _signature_handle(builtin, index, True)
        content = _content(arg)
        if pointee is not None and pointee.kind == types.TARGET and content is not None:
            found.append((content, pointee, call.line))
    result = _result_handle(builtin) if call.type.kind == types.POINTER else None
    if result is not None:
        found.append(((_VALUE, call), result, call.line))
    return found


def _result_handle(builtin: Callee) -> Type | None:
    for row in builtin.rows:
        texts = row.signatures or operation(row.operation).signatures
        name = signatures.parse(texts[0]).results[0].element if texts else ""
        image = _declared_handle(builtin, 0)
        if name == "SampledImage" and image is not None:
            return types.target_type("spirv.SampledImage", image.fields, image.ints)
        if name in signatures.HANDLES and "Image" not in name:
            return types.target_type("spirv." + name)
    return None


def _leaf(ty: Type) -> Type:
    while ty.kind == types.ARRAY:
        ty = ty.elem
    return ty


def _with_leaf(ty: Type, leaf: Type) -> Type:
    return types.array_type(_with_leaf(ty.elem, leaf), ty.count) if ty.kind == types.ARRAY else leaf


def _may_be_handle(ty: Type) -> bool:
    return ty.kind == types.POINTER or ty is types.I32


def _content(pointer: Value) -> Node | None:
    """The node of the alloca that a pointer points into, if that may hold only handles."""
    while isinstance(pointer, Inst) and pointer.op in (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST):
        pointer = pointer.args[0]
    if isinstance(pointer, Inst) and pointer.op is ops.ALLOCA:
        return (_CONTENT, pointer) if _may_be_handle(_leaf(pointer.elem)) else None
    return None


def _partner(fn: Function, inst: Inst, index: int) -> Node | None:
    """The node that an operand of an instruction is copied to."""
    if inst.op in _COPIES or (inst.op is ops.SELECT and index > 0):
        return (_VALUE, inst)
    if inst.op is ops.STORE and index == 0:
        return _content(inst.args[1])
    if inst.op is ops.RET:
        return (_RESULT, fn)
    callee = inst.args[0]
    if inst.op is ops.CALL and isinstance(callee, Function) and 0 < index <= len(callee.params):
        return (_VALUE, callee.params[index - 1])
    return None


def _flows(module: Module, builtins: dict[Value, Callee]) -> dict[Node, list[Node]]:
    edges: dict[Node, list[Node]] = {}

    def join(value: Value, other: Node | None) -> None:
        if other is not None and _may_be_handle(value.type) and not isinstance(value, Constant):
            edges.setdefault((_VALUE, value), []).append(other)
            edges.setdefault(other, []).append((_VALUE, value))

    for fn in module.functions:
        for inst in [inst for block in fn.blocks for inst in block.insts]:
            if inst.op is ops.CALL and inst.args[0] in builtins:
                continue
            for index, arg in enumerate(inst.args):
                join(arg, _partner(fn, inst, index))
            if inst.op is ops.LOAD:
                join(inst, _content(inst.args[0]))
            elif inst.op is ops.CALL and isinstance(inst.args[0], Function):
                join(inst, (_RESULT, inst.args[0]))
    return edges


def _spread(seeds: list[tuple[Node, Type, int]], edges: dict[Node, list[Node]]) -> dict[Node, Type]:
    handles: dict[Node, Type] = {}
    for start, ty, line in seeds:
        pending = [] if isinstance(start[1], Constant) else [start]
        while pending:
            node = pending.pop()
            if node not in handles:
                handles[node] = ty
                pending += edges.get(node, [])
            elif handles[node] is not ty:
                raise Reject(f"one value is used both as {handles[node]} and as {ty}", line)
    return handles


def _retype_signature(fn: Function, handles: dict[Node, Type]) -> None:
    for param in fn.params:
        if (_VALUE, param) in handles:
            param.type, param.attrs = handles[_VALUE, param], {}
    result = handles.get((_RESULT, fn), fn.result_type)
    params = tuple([param.type for param in fn.params])
    fn.value_type = types.function_type(result, params, fn.value_type.flag)


def _retype_body(fn: Function, handles: dict[Node, Type], builtins: dict[Value, Callee]) -> None:
    def wanted(inst: Inst, index: int) -> Type | None:
        if inst.op is ops.CALL and inst.args[0] in builtins:
            return _declared_handle(builtins[inst.args[0]], index - 1) if index else None
        partner = _partner(fn, inst, index)
        return None if partner is None else handles.get(partner)

    def rule(b: Builder, inst: Inst) -> Value | None:
        for index, arg in enumerate(inst.args):
            handle = wanted(inst, index) if isinstance(arg, Constant) else None
            if handle is not None and _stands_for(arg.type, handle):
                inst.args[index] = _constant_handle(b, arg, handle)
            elif (_VALUE, arg) in handles and not _only_passes_on(inst, index):
                raise Reject(f"'{inst.op.name}' cannot be applied to {arg.type}")
        if inst.op is ops.CALL and isinstance(inst.args[0], Function):
            inst.elem = inst.args[0].value_type if inst.args[0] not in builtins else inst.elem
        elif inst.op in (ops.ALLOCA, ops.GEP) and _may_be_handle(_leaf(inst.elem)):
            content = _content(inst)
            if content is not None and content in handles:
                inst.elem = _with_leaf(inst.elem, handles[content])
        return _retyped_result(b, inst) if (_VALUE, inst) in handles else None

    rewrite(fn, rule)


def _only_passes_on(inst: Inst, index: int) -> bool:
    if inst.op is ops.STORE:
        return index == 0
    return inst.op in _COPIES or inst.op in (ops.SELECT, ops.RET, ops.CALL)


def _retyped_result(b: Builder, inst: Inst) -> Value | None:
    if inst.op is ops.BITCAST or inst.op is ops.ADDRSPACECAST:
        return inst.args[0]
    source = inst.args[0] if inst.op is ops.LOAD else None
    if isinstance(source, Variable) and source.constant and source.initializer is not None:
        return _constant_handle(b, source.initializer, inst.type)
    if inst.op not in _COPIES and inst.op not in (ops.SELECT, ops.LOAD, ops.CALL):
        raise Reject(f"'{inst.op.name}' cannot make {inst.type}")
    return None


def _constant_handle(b: Builder, constant: Value, handle: Type) -> Value:
    if isinstance(constant, Undef):
        return undef(handle)
    if isinstance(constant, ConstNull):
        return zero(handle)
    if not isinstance(constant, ConstInt) or handle is not SAMPLER:
        raise Reject(f"a constant other than null cannot be {handle}")
    start = Builder(b.fn, Block(), b.line)  # the entry block, since the user may be a phi
    sampler = constant_sampler(start, constant.value)
    b.fn.blocks[0].insts[:0] = start.block.insts
    return sampler

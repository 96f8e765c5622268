"""An instruction that reaches memory or a resource, once for each root that it may be given."""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.handles import is_reference
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Constant, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.numbers import Numbers
from spvbackend.passes.logical.legalize_memory.roots import (
    DEVICE,
    NOTHING,
    RESOURCE,
    Deferred,
    Pointer,
    Root,
)

_WRITES: Final = (ops.CMPXCHG, ops.MEMCPY, ops.MEMMOVE, ops.MEMSET)


class Uses:
    """Emits the uses of one function's pointers. `accesses` are those so far, each of one root."""

    __slots__ = ("accesses", "fn", "numbers", "roots")

    def __init__(self, fn: Function, numbers: Numbers) -> None:
        self.fn = fn
        self.numbers = numbers
        self.roots = numbers.roots
        self.accesses: list[Inst] = []

    def is_reachable(self, inst: Inst, position: int, root: Root) -> bool:
        """Whether the instruction's operand can be in the root, if the program is well defined."""
        if root.kind == NOTHING or (not root.writable and _writes(inst, position)):
            return False
        if root.owner is not None and root.owner is not self.fn:
            self.roots.share(root)
        return root.kind != RESOURCE or inst.op.family == ops.SPIRV or inst.op is ops.CALL

    def emit(self, b: Builder, inst: Inst, positions: list[int]) -> Value:
        """Emit `inst` once for each choice of roots for the operands at `positions`."""
        steps = [inst]
        slots = [(0, position) for position in positions]
        links: list[tuple[int, int, int]] = []
        choices: list[tuple[int, int, Pointer, list[Root]]] = []
        for step, position in slots:  # a worklist
            arg = steps[step].args[position]
            if isinstance(arg, Deferred):
                links.append((step, position, len(steps)))
                slots += [(len(steps), n) for n, item in enumerate(arg.inst.args) if refers(item)]
                steps.append(arg.inst)
                continue
            pointer = self.numbers.pointer(arg)
            roots = self.candidates(steps[step], position, pointer)
            if not roots:
                return constants.undef(inst.type)
            choices.append((step, position, pointer, roots))
        _expect_copies(inst, prod([len(roots) for _, _, _, roots in choices]))
        dispatch = self.branch
        if inst.op.convergent and any([len(roots) > 1 for _, _, _, roots in choices]):
            from spvbackend.transforms.gradients import has_implicit_level, with_gradients

            if has_implicit_level(inst):
                steps[0] = with_gradients(b, inst)
            elif inst.op.name == "OpImageQueryLod":
                dispatch = self.select_among

        def emit(chosen: list[Pointer]) -> Value:
            copies = [step.copy() for step in steps]
            for (step, position, _, _), pointer in zip(choices, chosen, strict=True):
                copies[step].args[position] = pointer
                copies[step].flags |= pointer.flags if step else 0
            for step, position, source in links[::-1]:
                copies[step].args[position] = copies[source]
                copies[step].flags |= copies[source].flags & flags.NONUNIFORM if step else 0
            b.block.insts += copies[::-1]
            self.accesses += copies
            return copies[0]

        def choose(chosen: list[Pointer]) -> Value:
            if len(chosen) == len(choices):
                return emit(chosen)
            _, _, pointer, roots = choices[len(chosen)]
            return dispatch(b, pointer, roots, lambda one: choose([*chosen, one]))

        return choose([])

    def candidates(self, inst: Inst, position: int, pointer: Pointer) -> list[Root]:
        roots = [root for root in pointer.roots if self.is_reachable(inst, position, root)]
        if len(roots) > 1:
            roots.sort(key=lambda root: -1 if root.kind == DEVICE else self.roots.tag(root))
            names = ", ".join([str(root) for root in roots])
            self.roots.ctx.remark(f"this branches on which of {names} is meant", inst.line)
        for root in () if roots else pointer.roots:
            if root is self.roots.forged:
                raise Reject(
                    "this pointer is made from an integer that is no object's address, and Vulkan "
                    "cannot dereference one; index a buffer, or for a device address use address "
                    "space 5349 or --device-addresses"
                )
            if root.kind == RESOURCE:
                raise Reject(f"the descriptor {root} holds a handle, and no bytes to access")
            if root.kind != NOTHING:
                raise Reject(f"this writes to {root}, which is read-only")
        return roots

    def branch(
        self, b: Builder, pointer: Pointer, roots: list[Root], body: Callable[[Pointer], Value]
    ) -> Value:
        """`body` for whichever of `roots` the tag names, by binary search."""
        if len(roots) == 1:
            return body(self.numbers.narrowed(pointer, roots[0]))

        def arm(some: list[Root]) -> list[Value]:
            known = pointer if some[0].kind == DEVICE else self.numbers.as_variable(pointer)
            value = self.branch(b, known, some, body)
            return [] if value.type is types.VOID else [value]

        if pointer.is_address:
            half, above = 1, self.numbers.is_variable(pointer)
        else:
            half = len(roots) // 2
            above = b.icmp("uge", pointer.selector, self.roots.tag(roots[half]))
        joined = b.if_else(above, lambda: arm(roots[half:]), lambda: arm(roots[:half]))
        return joined[0] if joined else GONE

    def select_among(
        self, b: Builder, pointer: Pointer, roots: list[Root], body: Callable[[Pointer], Value]
    ) -> Value:
        """As `branch`, but every invocation runs `body` for each of the sorted `roots`.

        Of an array of descriptors that it does not mean, it takes the first.
        """
        if len(roots) == 1:
            return body(self.numbers.narrowed(pointer, roots[0]))
        result: Value | None = None
        tags = [self.roots.tag(root) for root in roots]
        for root, tag, end in zip(roots, tags, [*tags[1:], 1 << 31], strict=True):
            one = self.numbers.narrowed(pointer, root)
            meant = b.icmp("ult", b.sub(pointer.selector, tag), end - tag)
            if root.count != 1:
                one.selector = b.select(meant, one.selector, 0)
            value = body(one)
            result = value if result is None else b.select(meant, value, result)
        assert result is not None
        return result


def _expect_copies(inst: Inst, count: int) -> None:
    """Each copy takes a branch, and a block operation of unknown length takes a loop too."""
    if count > 1:
        loops = inst.op in _WRITES and inst.op is not ops.CMPXCHG
        size = 13 if loops and not isinstance(inst.args[2], Constant) else 4
        what = f"a copy of this access for each of {count:,} choices of objects"
        budget.expect(count * size, what, inst.line, "index one array in place of many objects")


def refers(value: Value) -> bool:
    return is_reference(value.type)


def _writes(inst: Inst, position: int) -> bool:
    op = inst.op
    return op is ops.STORE or (position == 0 and (op in _WRITES or op.family == ops.ATOMICRMW))

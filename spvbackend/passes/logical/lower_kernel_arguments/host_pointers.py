"""What a kernel does with the host's pointers that only device addresses can give a meaning."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.constants import ConstNull
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Argument, Inst, Value
from spvbackend.passes.logical.lower_kernel_arguments.usage import Usage


def check_host_pointers(
    param: Argument, name: str, users: dict[Value, list[Inst]], ctx: Context
) -> None:
    """Refuse to follow a pointer that the host passed, or warn if the kernel may have stored it.

    The memory pass would take it for one of the pointers that the kernel itself makes.
    """
    layout = ctx.module.layout
    usage = Usage(layout).add(param, users) if param.type.kind == types.POINTER else None
    holder = first_followed([param] if usage is None else [*usage.fetches], users, layout)
    if holder is not None and (usage is None or not usage.written):
        raise Reject(
            f"this pointer comes from the host, in the argument '{name}', and a descriptor has no "
            "address; compile with --device-addresses",
            holder.line,
        )
    if holder is not None:
        ctx.warn(
            f"this pointer from '{name}' is only valid if this launch stored it; to follow any "
            "other, compile with --device-addresses",
            holder.line,
        )


def first_followed(
    holders: list[Value], users: dict[Value, list[Inst]], layout: DataLayout
) -> Inst | None:
    """A pointer, in or among `holders`, through which memory is accessed."""
    for holder in holders:  # a worklist
        if holder.type.kind != types.POINTER:
            parts = [it for it in users.get(holder, []) if it.op is ops.EXTRACTVALUE]
            holders += [part for part in parts if part.type.has_pointer]
        elif isinstance(holder, Inst) and holder.type.space != spaces.PHYSICAL_STORAGE_BUFFER:
            followed = Usage(layout).add(holder, users)
            if followed.accessed or followed.copied:
                return holder
    return None


def check_comparisons(usages: dict[Argument, Usage], ctx: Context) -> None:
    """Warn where the kernel asks whether a buffer is null, or compares it with another."""
    owners: dict[Inst, Usage] = {}
    for param, usage in usages.items():
        for comparison in usage.compared:
            x, y = comparison.args
            first = owners.setdefault(comparison, usage)
            if first is not usage and not (x in first.derived and y in first.derived):
                doubt = "two buffer arguments for different buffers"
            elif _tests_for_null(param, x, y) or _tests_for_null(param, y, x):
                doubt = "a buffer argument for never null"
            else:
                continue
            ctx.warn(
                f"a descriptor has no address, so this comparison takes {doubt}; if the host may "
                "pass others, compile with --device-addresses",
                comparison.line,
            )


def _tests_for_null(param: Argument, pointer: Value, other: Value) -> bool:
    is_null = isinstance(_uncast(other), ConstNull)
    return _uncast(pointer) is param and is_null and "nonnull" not in param.attrs


def _uncast(pointer: Value) -> Value:
    while isinstance(pointer, Inst) and pointer.op is ops.ADDRSPACECAST:
        pointer = pointer.args[0]
    return pointer

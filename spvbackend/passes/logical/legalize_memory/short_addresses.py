"""`ptrtoint` of a 32-bit pointer, which has no room for a tag beside its offset.

The offset alone serves where the tag would not show: in C's `p - q` within one object, and in a
test of alignment such as `(size_t)p & 15`.
"""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.constants import int_value
from spvbackend.ir.rewrite import users
from spvbackend.ir.values import Function, Inst
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.roots import NOTHING, Pointer

_CASTS: Final = (ops.PTRTOINT, ops.PTRTOADDR)
_LOW_BITS: Final = 16  # an object's address counts as a multiple of 2^16


class ShortAddresses:
    """`subtracted` holds, for each difference, the pointer of the operand that came first."""

    __slots__ = ("subtracted", "users")

    def __init__(self, fn: Function) -> None:
        self.users = users(fn)
        self.subtracted: dict[Inst, Pointer] = {}

    def needs_only_offset(self, cast: Inst, pointer: Pointer) -> bool:
        """Whether no use of the cast can tell the pointer's offset from its address."""
        return all([self._ignores_tag(user, pointer) for user in self.users.get(cast, [])])

    def _ignores_tag(self, user: Inst, pointer: Pointer) -> bool:
        if user.op is ops.SUB:
            if not all([isinstance(arg, Inst) and arg.op in _CASTS for arg in user.args]):
                return False
            first = self.subtracted.setdefault(user, pointer)
            is_one_object = len(pointer.roots) == 1 and pointer.root.kind != NOTHING
            is_same = first.roots == pointer.roots and first.selector is pointer.selector
            return is_one_object and is_same
        if user.op is ops.TRUNC:
            return user.type.bits <= _LOW_BITS
        number = int_value(user.args[1]) if user.op is ops.AND or user.op is ops.UREM else None
        if number is None or number > 1 << _LOW_BITS:
            return False
        return number < 1 << _LOW_BITS if user.op is ops.AND else number.bit_count() == 1

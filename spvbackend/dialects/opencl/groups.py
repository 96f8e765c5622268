"""Group functions whose instruction or operands depend on the arguments."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer, size_type
from spvbackend.ir import types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar


@importer("work_group_broadcast")
def work_group_broadcast(b: RuleBuilder, call: CallSite) -> Value:
    """work_group_broadcast(x, i, j) = OpGroupBroadcast Workgroup, x, <i, j>"""
    value, *ids = call.args
    local_id = ids[0]
    if len(ids) > 1:
        local_id = b.construct(types.vector_type(size_type(b), len(ids)), ids)
    scope = grammar.value("Scope", "Workgroup")
    return emit(b, call, "OpGroupBroadcast", call.type, scope, value, local_id)


@importer("clustered")
def clustered(b: RuleBuilder, call: CallSite) -> Value:
    """clustered_reduce(x, size) = OpGroupNonUniform* Subgroup, ClusteredReduce, x, size"""
    size = call.args[-1]
    if not isinstance(size, ConstInt) or size.value.bit_count() != 1:
        raise call.mismatch("the cluster size must be a constant power of two")
    leading = [grammar.value("Scope", "Subgroup")]
    leading += [grammar.value("GroupOperation", word) for word in call.field("over").split()]
    return emit(b, call, call.operation(), call.type, *leading, *call.args)


@importer("block_prefetch")
def block_prefetch(b: RuleBuilder, call: CallSite) -> Value:
    """intel_sub_group_block_prefetch_us4(p) = OpSubgroupBlockPrefetchINTEL p, 2 * 4"""
    size, lanes = call.field("size"), call.field("lanes")
    return emit(
        b, call, "OpSubgroupBlockPrefetchINTEL", call.type, call.args[0], int(size) * int(lanes)
    )

"""Group functions whose instruction or operands depend on the arguments."""

from __future__ import annotations

from spvbackend.dialects.opencl.call import Call
from spvbackend.ir import types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Value
from spvbackend.spirv import grammar


def work_group_broadcast(call: Call) -> Value:
    """work_group_broadcast(x, i, j) = OpGroupBroadcast Workgroup, x, <i, j>"""
    value, *ids = call.args
    local_id = ids[0]
    if len(ids) > 1:
        local_id = call.b.construct(types.vector_type(call.size_type, len(ids)), ids)
    scope = grammar.value("Scope", "Workgroup")
    return call.spv("OpGroupBroadcast", call.type, scope, value, local_id)


def non_uniform_broadcast(call: Call) -> Value:
    """broadcast(x, lane) = shuffle(x, lane), where SPIR-V before 1.5 wants a constant lane."""
    allowed = isinstance(call.args[1], ConstInt) or call.ctx.target.min_version >= (1, 5)
    name = "OpGroupNonUniformBroadcast" if allowed else "OpGroupNonUniformShuffle"
    return call.spv(name, call.type, grammar.value("Scope", "Subgroup"), *call.args)


def clustered(call: Call) -> Value:
    """clustered_reduce(x, size) = OpGroupNonUniform* Subgroup, ClusteredReduce, x, size"""
    size = call.args[-1]
    if not isinstance(size, ConstInt) or size.value.bit_count() != 1:
        raise call.misfit("the cluster size must be a constant power of two")
    leading = [grammar.value("Scope", "Subgroup")]
    leading += [grammar.value("GroupOperation", word) for word in call.row.words]
    return call.spv(call.instruction(), call.type, *leading, *call.args)


def block_prefetch(call: Call) -> Value:
    """intel_sub_group_block_prefetch_us4(p) = OpSubgroupBlockPrefetchINTEL p, 2 * 4"""
    size, lanes = call.row.words
    return call.spv("OpSubgroupBlockPrefetchINTEL", call.type, call.args[0], int(size) * int(lanes))

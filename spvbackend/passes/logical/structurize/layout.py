"""Laying a reducible graph out as a tree of selections and loops.

Control moves forwards as a `Flow`. A block is placed as soon as all the edges to it have run into
one flow, so every invocation that reaches it does so together. A flow whose targets are not ready
falls out to the enclosing merge block, or breaks or continues the innermost loop. Flows to
different targets that meet get a flag, and a block placed in such a flow gets one guard:

    A: br %a, B, F            if (%a) {
    B: br %b, T, X                if (%b) { T; next = F } else { next = X }
    T: br F             =>    } else { next = F }
    F: br X                   if (next == F) { F }
    X: ...                    X

Structured code needs none. A flow that would cause one first tries to continue its loop or to break
its switch, and the condition of a branch whose arms are both empty serves as it is.

Past `MAX_SELECTION_DEPTH`, arms stay empty and their blocks fall out to be guarded one after
another, so no input nests too deeply.
"""

from __future__ import annotations

from spvbackend.analysis.dominators import immediate_dominators
from spvbackend.context import Context
from spvbackend.ir import flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import update_operands
from spvbackend.ir.values import Block, Function, Inst
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.flows import NOTHING, OPEN, Flow, either, join
from spvbackend.passes.logical.structurize.nodes import Node

# SPIR-V allows more, but drivers that keep a stack of execution masks do not: lavapipe's holds 80.
MAX_SELECTION_DEPTH: Final = 60
# A flow with more targets than this is not searched for a chance to break early.
_FEW_TARGETS: Final = 8


class _Construct:
    """An open selection or loop.

    `arms` are the flows still to be laid out in it, last first, and `exits` those to its merge
    block. A loop has its header as `node`, the flows that continue it, and the loop `outer` to it.
    To continue is to go to `goal`: the header, or the latch once a flow has skipped ahead to that.
    A switch has the block that it ends as `chooser`, and `switch` is the one that can be broken.
    """

    __slots__ = (
        "arms", "chooser", "continues", "direct", "exits", "goal", "guarded", "header", "hint",
        "latch", "merge", "node", "outer", "switch",
    )  # fmt: skip

    def __init__(self, header: Block, node: Node | None) -> None:
        self.header = header
        self.node = node
        self.goal = node
        self.chooser: Node | None = None
        self.switch: _Construct | None = None
        self.merge = Block()
        self.arms: list[Flow] = []
        self.exits: list[Flow] = []
        self.direct = False  # whether an edge of the header goes straight to the merge block
        self.guarded = False  # whether the current arm is the body of a guard
        self.continues: list[Flow] = []
        self.latch: Block | None = None  # the block that could serve as the continue target
        self.hint: Inst | None = None  # the branch that has the loop's metadata
        self.outer: _Construct | None = None


class _Layout:
    """The function so far. `stack` holds the open constructs, of which `loop` is the innermost."""

    __slots__ = (
        "blocks", "ctx", "fn", "has_flags", "has_forwarded", "idom", "just_joined", "last_merge",
        "line", "loop", "loop_depth", "nodes", "stack",
    )  # fmt: skip

    def __init__(self, fn: Function, nodes: list[Node], ctx: Context) -> None:
        self.fn = fn
        self.nodes = nodes
        self.ctx = ctx
        self.blocks: list[Block] = []
        self.stack: list[_Construct] = []
        self.loop: _Construct | None = None
        self.loop_depth = 0
        self.last_merge: Block | None = None
        self.just_joined: Block | None = None  # the last merge block, until a node is placed
        self.line = 0
        self.has_flags = False
        self.has_forwarded = False
        self.idom: list[int] = []  # by index, once it is needed


def lay_out(fn: Function, nodes: list[Node], ctx: Context) -> bool:
    """Rebuild the function's blocks, and say whether any flag was needed.

    Ensures: no operand is forwarded. With flags, a value may no longer dominate its uses.
    """
    state = _Layout(fn, nodes, ctx)
    entry = nodes[0].block
    entry.insts = []
    state.blocks.append(entry)
    flow = _append(state, entry, nodes[0])
    while flow is not None or state.stack:
        node = None if flow is None else _next_node(state, flow)
        if flow is not None and node is not None:
            if len(flow.targets) > 1:
                flow = _guard(state, flow, node)
            elif node.is_header:
                flow = _open_loop(state, flow, node)
            else:
                flow = _place(state, flow, node)
        elif flow is not None and state.stack[-1] is state.loop:
            flow = _leave(state, state.stack[-1], flow)
        elif flow is not None and state.loop is not None and _leaves(state, state.loop, flow):
            flow = _leave(state, state.loop, flow)
        elif state.stack[-1].node is None:
            flow = _end_arm(state, state.stack[-1], flow)
        else:
            flow = _close_loop(state, state.stack[-1], state.stack[-1].node)
    fn.blocks = state.blocks
    for node in nodes:  # they form cycles, and the collector is paused
        node.successors.clear()
        node.latch = node.rival = None
    if state.has_forwarded:
        update_operands(fn)
    return state.has_flags


def _next_node(state: _Layout, flow: Flow) -> Node | None:
    """The target that can be placed here, if there is one."""
    if not flow.ready:
        return None
    node = state.nodes[flow.ready[0][1]]
    if node.depth < state.loop_depth:
        return None
    if not state.stack or state.stack[-1] is state.loop:
        return node
    if node.rival is not None and 0 < flow.targets.get(node.rival, 0) < node.rival.needed:
        return None
    if _depth(state) < MAX_SELECTION_DEPTH:
        return node
    is_plain = len(flow.targets) == 1 and (state.stack[-1].guarded or not node.successors)
    return node if is_plain else None


def _depth(state: _Layout) -> int:
    """The number of open selections."""
    return len(state.stack) - state.loop_depth


def _open_block(state: _Layout, flow: Flow, block: Block | None = None) -> Block:
    """Lead the flow into an empty block."""
    block = Block() if block is None else block
    flow.connect(block, state.line)
    state.blocks.append(block)
    flow.block = block
    flow.edges = OPEN
    return block


def _comes_from_switch(flow: Flow) -> bool:
    return bool(flow.edges) and flow.block.insts[-1].op is ops.SWITCH


def _place(state: _Layout, flow: Flow, node: Node) -> Flow | None:
    if flow.edges:
        node.block.insts = []
        _open_block(state, flow, node.block)
    flow.block.name = flow.block.name or node.block.name
    if node.phis:
        _replace_phis(state, flow, node)
    state.just_joined = None
    return _append(state, flow.block, node)


def _replace_phis(state: _Layout, flow: Flow, node: Node) -> None:
    """Where a join has just made a phi for each of the node's, the old ones take their entries."""
    values = [flow.carried[slot] for slot in node.slots]
    is_kept = flow.block is state.just_joined and values == flow.block.insts
    for index, phi in enumerate(node.phis):
        if is_kept:
            made, flow.block.insts[index] = flow.block.insts[index], phi
            phi.args, phi.blocks = made.args, made.blocks
            continue
        value = phi.forward = values[index]
        state.has_forwarded = True
        if isinstance(value, Inst) and value.op is ops.PHI and not value.name:
            value.name = phi.name
            value.flags |= phi.flags & flags.NONUNIFORM


def _append(state: _Layout, block: Block, node: Node) -> Flow | None:
    """Put a node's instructions at the end of `block`, and return the flow to go on with."""
    block.insts += node.insts
    targets = node.successors
    if not targets:
        return None
    last = block.insts.pop()
    state.line = last.line
    if last.extra is not None and state.loop is not None and state.loop.node in targets:
        state.loop.hint = last
    if len(targets) == 1:
        return _edge(block, OPEN, node, targets[0])
    if last.op is ops.SWITCH:
        return _switch(state, block, last, node)
    if_true, if_false = _edge(block, (0,), node, targets[0]), _edge(block, (1,), node, targets[1])
    if _must_wait(state, if_true, targets[0]) and _must_wait(state, if_false, targets[1]):
        both = either(last.args[0], if_true, if_false, last.line)
        if both is not None:
            state.has_flags = True
            return both
    if targets[1].needed == 1 and targets[1].size < targets[0].size:
        return _branch(state, last, if_false, if_true, False)
    return _branch(state, last, if_true, if_false, False)


def _must_wait(state: _Layout, edge: Flow, target: Node) -> bool:
    """Whether the edge would go straight to the merge block of a new selection."""
    if state.loop is not None and _leaves(state, state.loop, edge):
        return False
    if target.needed > 1 or target.rival is not None:
        return True
    return bool(target.successors) and _depth(state) >= MAX_SELECTION_DEPTH


def _edge(block: Block, edges: tuple[int, ...], source: Node, target: Node) -> Flow:
    return Flow(block, edges, target, target.inputs[source.block] if target.phis else NOTHING)


# Selections


def _guard(state: _Layout, flow: Flow, node: Node) -> Flow:
    """Branch on the flag, between `node` and the flow's other targets."""
    if not (flow.natural and flow.when):
        message = "a flag selects this block, which no nesting reaches"
        state.ctx.remark(message, node.insts[0].line)
    b = Builder(state.fn, _open_block(state, flow) if flow.edges else flow.block, state.line)
    edge = 0 if flow.when in (None, node) else 1
    b.branch(flow.means(flow.when or node, state.line), b.block, b.block)
    taken = flow.split_off(node)
    taken.edges, flow.edges = (edge,), (1 - edge,)
    return _branch(state, b.block.insts.pop(), taken, flow, True)


def _branch(state: _Layout, branch: Inst, first: Flow, second: Flow, guarded: bool) -> Flow:
    """End the flows' block with `branch`. It needs no construct if one of them leaves the loop."""
    loop = state.loop
    if loop is not None:
        for leaving, staying in ((first, second), (second, first)):
            if _leaves(state, loop, leaving) and _goes_one_way(loop, leaving):
                leaving.block.insts.append(branch)
                _leave(state, loop, leaving)
                return staying
    _open_selection(state, branch, [second, first]).guarded = guarded
    return state.stack[-1].arms.pop()


def _switch(state: _Layout, block: Block, switch: Inst, node: Node) -> Flow | None:
    edges: dict[Node, list[int]] = {}
    for position in range(len(node.successors)):
        index = (position + 1) % len(node.successors)  # the default comes last
        edges.setdefault(node.successors[index], []).append(index)
    arms = [_edge(block, tuple(own), node, target) for target, own in edges.items()]
    selection = _open_selection(state, switch, arms[::-1])
    selection.chooser, selection.switch, selection.arms = node, selection, []
    for arm, target in zip(arms, edges, strict=True):
        is_shared = len(arm.edges) > 1 or arm.edges == (0,)
        if is_shared and target.gathers and target.depth == state.loop_depth:
            _fall_out(state, selection, arm)
        else:
            selection.arms.append(arm)
    selection.arms.reverse()
    return None


def _open_selection(state: _Layout, branch: Inst, arms: list[Flow]) -> _Construct:
    block = arms[0].block
    if state.loop is not None and block is state.loop.header:  # a block heads one construct
        b = Builder(state.fn, block, state.line)
        block = Block()
        b.jump(block)
        state.blocks.append(block)
        for arm in arms:
            arm.block = block
    selection = _Construct(block, None)
    selection.arms = arms
    selection.switch = state.stack[-1].switch if state.stack else None
    block.insts += (_merge(ops.SELECTION_MERGE, [selection.merge], branch), branch)
    state.stack.append(selection)
    return selection


def _merge(op: Op, blocks: list[Block], branch: Inst) -> Inst:
    """A merge instruction, with the hints of the branch that it stands for."""
    inst = Inst(op, types.VOID, [], branch.line)
    inst.extra = branch.extra
    inst.blocks = blocks
    return inst


def _fall_out(state: _Layout, selection: _Construct, flow: Flow) -> None:
    if flow.block is selection.header:
        if selection.direct:  # a phi tells its entries apart by their blocks
            _open_block(state, flow)
        selection.direct = True
    selection.exits.append(flow)


def _end_arm(state: _Layout, selection: _Construct, flow: Flow | None) -> Flow | None:
    """Go on to the next arm, or close the selection.

    If no other arm reaches the merge block, the last arm is laid out after it and not inside.
    """
    selection.guarded = False
    if flow is not None:
        _fall_out(state, selection, flow)
    if len(selection.arms) == 1 and not selection.exits:
        selection.exits.append(selection.arms.pop())
    if selection.arms:
        return selection.arms.pop()
    exits = selection.exits
    if any(flow.targets.keys() != exits[0].targets.keys() for flow in exits[1:]):
        selection.exits = [flow for flow in exits if not _skips_ahead(state, selection, flow)]
    return _close(state, selection)


def _skips_ahead(state: _Layout, selection: _Construct, flow: Flow) -> bool:
    """Continue the loop at its latch, or break the switch, if that is where the flow must go."""
    if len(flow.targets) > 1:
        return False
    (target,) = flow.targets
    loop, switch = state.loop, selection.switch
    if loop is not None and loop.node is not None and target is loop.node.latch:
        loop.goal = target
        _leave(state, loop, flow)
        return True
    if switch is None or switch.chooser is None or switch is selection:
        return False
    if not state.idom:
        edges = [[successor.index for successor in node.successors] for node in state.nodes]
        state.idom = immediate_dominators(edges)
    if state.idom[target.index] > switch.chooser.index:  # it belongs to this arm
        return False
    _fall_out(state, switch, flow)
    return True


def _close(state: _Layout, construct: _Construct) -> Flow | None:
    state.stack.pop()
    state.blocks.append(construct.merge)
    state.last_merge = state.just_joined = construct.merge
    if not construct.exits:
        Builder(state.fn, construct.merge, state.line).unreachable()
        return None
    flow = join(construct.exits, construct.merge, state.line)
    state.has_flags = state.has_flags or len(flow.targets) > 1
    return flow


# Loops


def _open_loop(state: _Layout, flow: Flow, node: Node) -> Flow | None:
    if _comes_from_switch(flow):
        _open_block(state, flow)
    for index, phi in enumerate(node.phis):
        phi.args = [flow.carried[node.slots[index]]]
        phi.blocks = [flow.block]
    node.block.insts = list(node.phis)
    node.needed = 0  # from now on, a flow to it continues the loop, and is never ready
    loop = _Construct(_open_block(state, flow, node.block), node)
    loop.outer = state.loop
    state.loop = loop
    state.loop_depth += 1
    state.stack.append(loop)
    return _append(state, node.block, node)


def _leaves(state: _Layout, loop: _Construct, flow: Flow) -> bool:
    """Whether each target is known to be the innermost loop's goal or to lie outside it."""
    if len(flow.targets) > _FEW_TARGETS:
        return False
    for node in flow.targets:
        if node.depth >= state.loop_depth and node is not loop.goal:
            return False
    return True


def _goes_one_way(loop: _Construct, flow: Flow) -> bool:
    return len(flow.targets) == 1 or loop.goal not in flow.targets


def _leave(state: _Layout, loop: _Construct, flow: Flow) -> Flow | None:
    """Break or continue. If the flow may mean either, return the part that breaks."""
    if loop.goal is not None and not _goes_one_way(loop, flow):
        return _guard(state, flow, loop.goal)
    if _comes_from_switch(flow):
        _open_block(state, flow)
    if loop.goal in flow.targets:
        is_plain = state.stack[-1] is loop and flow.block is not state.last_merge
        loop.latch = flow.block if is_plain and not loop.continues else None
        loop.continues.append(flow)
        return None
    if loop.exits and loop.exits[-1].block is flow.block:  # a branch's targets must differ
        _open_block(state, flow)
    loop.exits.append(flow)
    return None


def _close_loop(state: _Layout, loop: _Construct, node: Node) -> Flow | None:
    if loop.goal is not node:  # the latch is yet to be placed, in the continue block
        continues, loop.continues, loop.goal = loop.continues, [], node
        state.blocks.append(Block())
        return join(continues, state.blocks[-1], state.line)
    if loop.latch is state.blocks[-1]:
        back = loop.continues[0]
    else:
        state.blocks.append(Block())
        back = join(loop.continues, state.blocks[-1], state.line)
    back.connect(loop.header, state.line)
    for index, phi in enumerate(node.phis):
        phi.args.append(back.carried[node.slots[index]])
        phi.blocks.append(back.block)
    state.loop = loop.outer
    state.loop_depth -= 1
    flow = _close(state, loop)
    merge = _merge(ops.LOOP_MERGE, [loop.merge, back.block], loop.hint or back.block.insts[-1])
    loop.header.insts.insert(-1, merge)
    return flow

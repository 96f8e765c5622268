"""Random control flow graphs, as LLVM IR and as a walk that says what each invocation does.

A graph is a list of each block's successors. Every block stirs a hash with that of one of its
dominators, and the hash picks the edge to take. Once its fuel is spent, a walk heads for a return.
"""

from dataclasses import dataclass, field

import networkx as nx
from hypothesis import strategies as st

FUEL = 40
MASK = 0xFFFFFFFF
_WAVE_SUM = "@llvm.spv.wave.reduce.sum.i32"
STATE = ("hash", "fuel", "seen")


def digraph(successors):
    graph = nx.DiGraph([(a, b) for a, targets in enumerate(successors) for b in targets])
    graph.add_node(0)
    return graph.subgraph({0, *nx.descendants(graph, 0)})


def immediate_dominators(graph):
    return {node: idom for node, idom in nx.immediate_dominators(graph, 0).items() if node}


def dominators_of(idom, node):
    return [node] if node == 0 else [node, *dominators_of(idom, idom[node])]


def any_graph(random, size):
    """Each block with successors has a later one, so every walk can end."""
    successors = []
    for block in range(size - 1):
        degree = random.choice([1, 1, 2, 2, 2, 2, 2, 3, 5, 0 if block else 2])
        reach = random.choice([2, 4, size])
        targets = [random.randint(block + 1, min(block + reach, size - 1))] if degree else []
        while len(targets) < degree:
            low = max(block - reach, 1) if random.random() < 0.5 else block + 1
            targets.append(random.randint(low, min(block + reach, size - 1)))
        random.shuffle(targets)
        successors.append(targets)
    return [*successors, []]


def reducible_graph(random, size):
    """Any graph, less the backward edges that do not go to a dominator."""
    successors = any_graph(random, size)
    forward = [[b for b in targets if b > a] for a, targets in enumerate(successors)]
    idom = immediate_dominators(digraph(forward))
    return [
        [b for b in targets if b > a or (a in idom and b in dominators_of(idom, a))]
        for a, targets in enumerate(successors)
    ]


def structured_graph(random, size):
    """What C's `if`, `&&`, `||`, `switch`, loops, `break`, `continue` and `return` give."""
    successors = [[]]

    def block(*sources):
        successors.append([])
        for source in sources:
            successors[source].append(len(successors) - 1)
        return len(successors) - 1

    def statements(at, loop):
        for _ in range(random.randint(0, 3)):
            if at is not None and len(successors) < size:
                at = statement(at, loop)
        if at is not None and loop and random.random() < 0.3:
            random.choice(loop).append(at)
            return None
        return None if at and random.random() < 0.05 else at

    def condition(at):
        """The blocks that branch where it holds, and where it does not."""
        if random.random() < 0.75:
            return [at], [at]
        true, false = condition(at)
        if random.random() < 0.5:
            true, more = condition(block(*true))
            return true, false + more
        more, false = condition(block(*false))
        return true + more, false

    def statement(at, loop):
        kind = random.choice(["if", "if", "else", "switch", "while", "do"])
        if kind in ("while", "do"):
            header = block(at)
            breaks, continues = [header] if kind == "while" else [], []
            body = block(header)
            end = statements(block(body), (breaks, continues))
            continues += [] if end is None else [end]
            latch = block(*(continues or [body]))  # a loop that never turns is a goto
            successors[latch].append(header)
            ends = [*breaks, latch] if kind == "do" else breaks
        elif kind == "switch":
            ends = [*(statements(block(at), loop) for _ in range(3)), at]
        else:
            true, false = condition(at)
            ends = [statements(block(*true), loop)]
            ends += [statements(block(*false), loop)] if kind == "else" else false
        ends = [end for end in ends if end is not None]
        return block(*ends) if ends else None

    statements(statement(0, None), None)
    return successors


@dataclass
class Program:
    """`donor` is the dominator whose hash a block reads. `token` is the block that defines the
    convergence token of a block's wave operation, and `parent` that of a loop header's own."""

    successors: list
    donor: dict = field(default_factory=dict)
    escape: dict = field(default_factory=dict)
    token: dict = field(default_factory=dict)
    parent: dict = field(default_factory=dict)


def make_program(random, successors, waves):
    """Requires: with `waves`, the graph is reducible."""
    graph = digraph(successors)
    idom = immediate_dominators(graph)
    program = Program(successors)
    exits = [node for node in graph if not successors[node]]
    distance = nx.multi_source_dijkstra_path_length(graph.reverse(), exits)
    for node in graph:
        program.donor[node] = random.choice(dominators_of(idom, node)[1:] or [None])
        if successors[node]:
            nearest = min(successors[node], key=distance.get)
            program.escape[node] = successors[node].index(nearest)
    if waves:
        _choose_tokens(random, program, graph, idom)
    return program


def _choose_tokens(random, program, graph, idom):
    """Any token that LLVM's rules allow: one of the innermost loop, or of a loop just left."""
    back = [(a, b) for a, b in graph.edges if b in dominators_of(idom, a)]
    forward = nx.restricted_view(graph, [], back)
    bodies = {}
    for latch, header in back:
        body = (
            {latch, *nx.ancestors(nx.restricted_view(graph, [header], []), latch)}
            if latch != header
            else set()
        )
        bodies[header] = bodies.get(header, {header}) | body
    live = {}
    for node in nx.lexicographical_topological_sort(forward):
        stacks = [live[source] for source in forward.predecessors(node)] or [[0]]
        stack = [token for token in stacks[0] if all(token in other for other in stacks)]

        def use(stack, node=node):
            inside = [i for i, token in enumerate(stack) if node in bodies.get(token, [node])]
            return stack[: random.randint(inside[-1], len(stack) - 1) + 1]

        if node in bodies:
            stack = use(stack)
            program.parent[node] = stack[-1]
            stack = [*stack, node]
        if random.random() < 0.5:
            stack = use(stack)
            program.token[node] = stack[-1]
        live[node] = stack


@st.composite
def programs(draw, shape, waves=False, largest=30):
    random = draw(st.randoms(use_true_random=True))
    return make_program(random, shape(random, draw(st.integers(2, largest))), waves)


def walk(program, seed):
    """The hash that an invocation returns, and the dynamic instance of each wave operation."""
    node, value, fuel = 0, seed, FUEL
    hashes, tokens, instances, previous = {None: seed}, {0: ()}, [], {}
    while True:
        if node in program.parent:
            outer = tokens[program.parent[node]]
            previous[node, outer] = previous.get((node, outer), -1) + 1
            tokens[node] = (*outer, node, previous[node, outer])
        if node in program.token:
            instances.append((node, tokens[program.token[node]]))
        value = hashes[node] = ((value * 1664525 + node) ^ hashes[program.donor[node]] >> 3) & MASK
        fuel -= 1
        targets = program.successors[node]
        if not targets:
            return value, instances
        node = targets[(value >> 16) % len(targets) if fuel > 0 else program.escape[node]]


def expected(program, seeds):
    """What each lane of one wave returns: its hash, plus a hash of whom it has met."""
    walks = [walk(program, seed) for seed in seeds]
    company = {}
    for lane, (_, instances) in enumerate(walks):
        for instance in instances:
            company[instance] = company.get(instance, 0) | 1 << lane
    results = []
    for value, instances in walks:
        seen = 0
        for instance in instances:
            seen = seen * 31 + company[instance]
        results.append((value + seen) & MASK)
    return results


def function_text(program):
    """`i32 @walk(i32 %seed, i32 %bit)`, where `bit` is 1 shifted by the lane's number."""
    graph = digraph(program.successors)
    lines = ["define i32 @walk(i32 %seed, i32 %bit) convergent {"]
    for n in sorted(graph):
        lines.append(f"b{n}:")
        if n:
            for name in STATE:
                entries = [
                    f"[ %{name}{source}, %b{source} ]"
                    for source in graph.predecessors(n)
                    for _ in range(program.successors[source].count(n))
                ]
                lines.append(f"%{name}.in{n} = phi i32 {', '.join(entries)}")
        lines += _block_text(program, n)
    return "\n".join([*lines, "}", f"declare i32 {_WAVE_SUM}(i32)\n"])


def _block_text(program, n):
    def under(token):
        return f'[ "convergencectrl"(token %token{token}) ]'

    value, fuel, seen = [f"%{name}.in{n}" for name in STATE] if n else ["%seed", FUEL, 0]
    donor = "%seed" if program.donor[n] is None else f"%hash{program.donor[n]}"
    define = f"%token{n} = call token @llvm.experimental.convergence"
    if n == 0 and program.token:
        yield f"{define}.entry()"
    if n in program.parent and program.token:
        yield f"{define}.loop() {under(program.parent[n])}"
    if n in program.token:
        yield f"%met{n} = call i32 {_WAVE_SUM}(i32 %bit) {under(program.token[n])}"
        yield f"%before{n} = mul i32 {seen}, 31"
        yield f"%seen{n} = add i32 %before{n}, %met{n}"
    else:
        yield f"%seen{n} = add i32 {seen}, 0"
    yield f"%a{n} = mul i32 {value}, 1664525"
    yield f"%c{n} = add i32 %a{n}, {n}"
    yield f"%d{n} = lshr i32 {donor}, 3"
    yield f"%hash{n} = xor i32 %c{n}, %d{n}"
    yield f"%fuel{n} = add i32 {fuel}, -1"
    targets = [f"label %b{target}" for target in program.successors[n]]
    if not targets:
        yield f"%result{n} = add i32 %hash{n}, %seen{n}"
        yield f"ret i32 %result{n}"
    elif len(targets) == 1:
        yield f"br {targets[0]}"
    else:
        yield f"%high{n} = lshr i32 %hash{n}, 16"
        yield f"%free{n} = urem i32 %high{n}, {len(targets)}"
        yield f"%more{n} = icmp sgt i32 %fuel{n}, 0"
        yield f"%way{n} = select i1 %more{n}, i32 %free{n}, i32 {program.escape[n]}"
        if len(targets) == 2:
            yield f"%first{n} = icmp eq i32 %way{n}, 0"
            yield f"br i1 %first{n}, {targets[0]}, {targets[1]}"
        else:
            cases = " ".join(f"i32 {way}, {target}" for way, target in enumerate(targets[:-1]))
            yield f"switch i32 %way{n}, {targets[-1]} [ {cases} ]"


_BIND = "@llvm.spv.resource.handlefrombinding"
_BUFFER = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'


def shader_text(functions):
    """A shader of one wave of 8, in which each lane replaces its seed by what `@walk` returns."""
    return f"""{functions}
define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {{
  %lane = call i32 @llvm.spv.thread.id.i32(i32 0)
  %buffer = call {_BUFFER} {_BIND}(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer({_BUFFER} %buffer, i32 %lane)
  %seed = load i32, ptr addrspace(11) %at
  %bit = shl i32 1, %lane
  %result = call i32 @walk(i32 %seed, i32 %bit)
  store i32 %result, ptr addrspace(11) %at
  ret void
}}
"""

"""Wave operations, ids and barriers on lavapipe, whose subgroups have eight lanes."""

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import DTYPES, Shader, from_hlsl, name_of, vector
from support.tables import hlsl_names
from support.vulkan import run

LANES = np.arange(8)


def as_unsigned(function):
    def apply(x):
        return (
            function(x) if x.dtype.kind == "f" else function(x.view(f"u{x.itemsize}")).view(x.dtype)
        )

    return apply


def before(accumulate, identity):
    return lambda x: np.vstack([np.full_like(x[:1], identity), accumulate(x, axis=0)[:-1]])


# From the value of each lane, as a row, to the result.
ARITHMETIC = {
    "wave.reduce.sum": lambda x: x.sum(axis=0),
    "wave.product": lambda x: x.prod(axis=0),
    "wave.reduce.min": lambda x: x.min(axis=0),
    "wave.reduce.max": lambda x: x.max(axis=0),
    "wave.reduce.umin": as_unsigned(lambda x: x.min(axis=0)),
    "wave.reduce.umax": as_unsigned(lambda x: x.max(axis=0)),
    "wave.prefix.sum": before(np.cumsum, 0),
    "wave.prefix.product": before(np.cumprod, 1),
    "quad.read.across.x": lambda x: x[LANES ^ 1],
    "quad.read.across.y": lambda x: x[LANES ^ 2],
    "quad.read.across.diagonal": lambda x: x[LANES ^ 3],
    "wave.readlane": lambda x: x[7 - LANES],
}
BITWISE = {
    "wave.reduce.and": np.bitwise_and.reduce,
    "wave.reduce.or": np.bitwise_or.reduce,
    "wave.reduce.xor": np.bitwise_xor.reduce,
}
# Given whether each lane is 1, 4 or 7.
VOTES = {
    "wave.all": ("i1", 0),
    "wave.any": ("i1", 1),
    "wave.all.equal": ("i1", 0),
    "wave.is.first.lane": ("i1", LANES == 0),
    "wave.active.countbits": ("i32", 3),
    "subgroup.prefix.bit.count": ("i32", (LANES + 1) // 3),
    "wave.ballot": ("<4 x i32>", 0b10010010),
    "subgroup.ballot": ("<4 x i32>", 0b10010010),
}


def test_every_row_is_tested():
    rows = hlsl_names("Waves")
    assert rows == {*ARITHMETIC, *BITWISE, *VOTES}


@pytest.mark.parametrize(
    ("scalar", "lanes"),
    [("i32", 0), ("i16", 3), ("i64", 2), ("half", 4), ("float", 6), ("double", 1)],
)
def test_arithmetic(scalar, lanes):
    chosen = ARITHMETIC | (BITWISE if scalar[0] == "i" else {})
    s, ty, count = Shader(size="8,1,1"), vector(scalar, lanes), max(lanes, 1)
    lane = s.thread()
    start = s.value("i32", f"mul {lane}, {count}")
    x = s.load(ty, 0, start, scalar)
    opposite = s.value("i32", f"xor {lane}, 7")
    for at, name in enumerate(chosen):
        result = s.call(ty, name, x, *[opposite] * (name == "wave.readlane"))
        s.store(result, 1, s.value("i32", f"add {start}, {8 * count * at}"), scalar)
    given = np.random.default_rng(1).choice([-2, -1, 1, 2, 3], (8, count)).astype(DTYPES[scalar])
    room = np.zeros((len(chosen), 8, count), given.dtype)
    found = run(build(str(s), VULKAN).binary, {0: given, 1: room})[1]
    for (name, function), rows in zip(chosen.items(), found, strict=True):
        np.testing.assert_array_equal(rows, np.broadcast_to(function(given), rows.shape), name)


def test_votes():
    s = Shader(size="8,1,1")
    lane = s.thread()
    chosen = s.value("i1", f"icmp eq {s.value('i32', f'urem {lane}, 3')}, 1")
    for at, (name, (ty, _)) in enumerate(VOTES.items()):
        result = s.call(ty, name, *[chosen] * (name != "wave.is.first.lane"))
        if ty != "i32":
            widen = f"zext {result} to i32" if ty == "i1" else f"extractelement {result}, i32 0"
            result = s.value("i32", widen)
        s.store(result, 0, s.value("i32", f"add {lane}, {8 * at}"))
    found = run(build(str(s), VULKAN).binary, {0: np.zeros((len(VOTES), 8), np.int32)})[0]
    for (name, (_, expected)), row in zip(VOTES.items(), found, strict=True):
        np.testing.assert_array_equal(row, expected, name)


def test_aggregates_go_member_by_member():
    s, ty = Shader(size="8,1,1"), "{ i32, [2 x float], i1, i24 }"
    lane = s.thread()
    members = {
        "0": lane,
        "1, 1": s.value("float", f"uitofp {lane} to float"),
        "2": s.value("i1", f"trunc {lane} to i1"),
        "3": s.value("i24", f"sub {s.value('i24', f'trunc {lane} to i24')}, 3"),
    }
    x = f"{ty} zeroinitializer"
    for place, member in members.items():
        x = s.value(ty, f"insertvalue {x}, {member}, {place}")
    fifth, least = s.call(ty, "wave.readlane", x, "i32 5"), s.call(ty, "wave.reduce.min", x)
    results = [
        s.value("i32", f"extractvalue {fifth}, 0"),
        s.value("i32", f"fptoui {s.value('float', f'extractvalue {fifth}, 1, 1')} to i32"),
        s.value("i32", f"zext {s.value('i1', f'extractvalue {fifth}, 2')} to i32"),
        s.value("i32", f"sext {s.value('i24', f'extractvalue {least}, 3')} to i32"),
        *[s.value("i32", f"zext {s.call('i1', 'wave.all.equal', y)} to i32") for y in (x, fifth)],
    ]
    for at, result in enumerate(results):
        s.store(result, 0, at)
    found = run(build(str(s), VULKAN).binary, {0: np.zeros(6, np.int32)})[0]
    assert list(found) == [5, 5, 1, -3, 0, 1]


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_a_sum_before_a_break_is_over_the_lanes_that_leave_together(level):
    source = """
        RWStructuredBuffer<uint> io : register(u0);
        [numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
          for (uint turn = 0; turn < 4; turn++)
            if (turn == io[i]) { io[i] = WaveActiveSum(1u << i); break; }
        }"""
    turns = np.array([0, 1, 2, 0, 1, 3, 3, 0], np.uint32)
    found = run(build(from_hlsl(source, level)).binary, {0: turns})[0]
    assert list(found) == [(1 << LANES)[turns == turn].sum() for turn in turns]


def test_ids_and_sizes():
    # At the last invocation of 2x3x1 groups of 8x2x1, for components 0 to 3.
    triples = {
        "thread.id": [15, 5, 0, 0],
        "thread.id.in.group": [7, 1, 0, 0],
        "group.id": [1, 2, 0, 0],
        "num.workgroups": [2, 3, 1, 1],
        "workgroup.size": [8, 2, 1, 1],
        "global.size": [16, 6, 1, 1],
        "global.offset": [0, 0, 0, 0],
    }
    scalars = {
        "flattened.thread.id.in.group": 15, "subgroup.size": 8, "subgroup.max.size": 8,
        "wave.get.lane.count": 8, "subgroup.id": 1, "num.subgroups": 2,
        "subgroup.local.invocation.id": 7,
    }  # fmt: skip
    assert {*triples, *scalars} == hlsl_names("Ids")
    s = Shader(size="8,2,1")
    place = s.value("i32", f"add {s.thread()}, {name_of(s.call('i32', 'thread.id', 'i32 1'))}")
    s.do(f"br {s.value('i1', f'icmp eq {place}, 20')}, label %last, label %end", "last:")
    axes = ["i32 0", s.load("i32", 0, 0), "i32 2", s.load("i32", 0, 1), "i32 3"]
    results = [s.call("i64", name, axis) for name in triples for axis in axes]
    results += [s.value("i64", f"zext {s.call('i32', name)} to i64") for name in scalars]
    for at, result in enumerate(results):
        s.store(result, 1, at)
    s.do("br label %end", "end:")
    bindings = {0: np.array([1, 9], np.int32), 1: np.full(len(results), -1, np.int64)}
    found = run(build(str(s), VULKAN).binary, bindings, (2, 3, 1))[1]
    expected = [n for row in triples.values() for n in (*row, row[3])] + list(scalars.values())
    assert list(found) == expected


@pytest.mark.parametrize("memory_model", [False, True])
@pytest.mark.parametrize("version", ["1.1", "1.2", "1.3", "1.4"])
def test_barriers_in_each_environment(version, memory_model):
    """Each of 32 invocations passes its number on, through each kind of memory in turn."""
    s = Shader(size="32,1,1")
    s.globals.append("@shared = external hidden addrspace(3) global [32 x i32]")
    lane = s.thread()
    other = s.value("i32", f"urem {s.value('i32', f'add {lane}, 11')}, 32")
    mine, theirs = (
        s.value("ptr addrspace(3)", f"getelementptr i32, ptr addrspace(3) @shared, {at}")
        for at in (lane, other)
    )
    s.do(f"store {lane}, {mine}")
    s.call("void", "group.memory.barrier.with.group.sync")
    s.store(s.value("i32", f"load i32, {theirs}"), 0, lane)
    s.call("void", "device.memory.barrier.with.group.sync")
    s.call("i32", "interlocked.add", mine, s.load("i32", 0, other))
    s.call("i32", "interlocked.or", mine, "i32 256")
    for scope in ("group", "device", "all"):
        s.call("void", f"{scope}.memory.barrier")
    s.call("void", "all.memory.barrier.with.group.sync")
    s.store(s.value("i32", f"load i32, {theirs}"), 1, lane)
    extensions = ["SPV_KHR_vulkan_memory_model"]
    triple = f"spirv-vulkan{version}"
    result = build(str(s), triple, extensions=extensions, vulkan_memory_model=memory_model)
    found = run(result.binary, {0: np.zeros(32, np.int32), 1: np.zeros(32, np.int32)})[1]
    numbers = np.arange(32)
    assert list(found) == list((numbers + 11) % 32 + (numbers + 33) % 32 + 256)
    assert ("OpMemoryModel Logical Vulkan" in result.assembly) == memory_model


def test_each_entry_point_has_its_own_workgroup_size():
    s = Shader()
    s.store(s.call("i32", "workgroup.size", "i32 0"), 0, 0)
    text = str(s).replace(f"@main() {s.attributes}", "@report() noinline")
    for name, size in (("small", 2), ("large", 16)):
        text += f"""define void @{name}() "hlsl.shader"="compute" "hlsl.numthreads"="{size},1,1" {{
            call void @report()
            ret void
        }}
        """
    binary = build(text, VULKAN).binary
    sizes = [run(binary, {0: np.zeros(1, np.int32)}, entry=e)[0][0] for e in ("small", "large")]
    assert sizes == [2, 16]


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_the_workgroup_size_as_a_built_in_input(level):
    source = """
        [[vk::ext_builtin_input(25)]] static const uint3 size;
        RWStructuredBuffer<uint> io : register(u0);
        [numthreads(3, 2, 4)] void main(uint3 id : SV_GroupThreadID) {
          io[id.x] = 10 * size[id.x] + size.z;
        }"""
    found = run(build(from_hlsl(source, level)).binary, {0: np.zeros(3, np.int32)})
    assert list(found[0]) == [34, 24, 44]

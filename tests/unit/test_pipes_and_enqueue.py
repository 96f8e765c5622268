"""What clang makes of pipes, blocks and generic pointers, which PoCL cannot run."""

import re

import pytest
from support.opencl import to_ir
from support.oracles import build

PIPES = """
typedef struct { int a; float4 b; } Packet;
kernel void test(read_only pipe Packet in, write_only pipe Packet out, global uint *counts) {
  Packet packet;
  if (read_pipe(in, &packet) == 0) write_pipe(out, &packet);
  reserve_id_t id = work_group_reserve_read_pipe(in, 4);
  if (is_valid_reserve_id(id)) {
    read_pipe(in, id, 1, &packet);
    work_group_commit_read_pipe(in, id);
  }
  id = reserve_write_pipe(out, 2);
  write_pipe(out, id, 0, &packet);
  commit_write_pipe(out, id);
  *to_global(counts) = get_pipe_num_packets(in) + get_pipe_max_packets(out);
}"""
PIPE_INSTRUCTIONS = """ReadPipe WritePipe GroupReserveReadPipePackets IsValidReserveId
    ReservedReadPipe GroupCommitReadPipe ReserveWritePipePackets ReservedWritePipe CommitWritePipe
    GetNumPipePackets GetMaxPipePackets GenericCastToPtrExplicit"""
ENQUEUE = """
kernel void test(global int *out, uint n) {
  queue_t queue = get_default_queue();
  size_t sizes[2] = {4, n};
  ndrange_t range = ndrange_2D(sizes);
  clk_event_t first, second = create_user_event();
  void (^block)(void) = ^{ out[n] = 1; };
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(n), block);
  enqueue_kernel(queue, 0, range, 1, &second, &first, ^(local void *a, local void *b) {
    *out = *(local int *)a + *(local int *)b; }, 4u, n);
  enqueue_marker(queue, 1, &first, 0);
  set_user_event_status(second, CL_COMPLETE);
  release_event(first);
  block();
  out[0] = get_kernel_work_group_size(block) + get_kernel_sub_group_count_for_ndrange(range, ^{});
}"""
ENQUEUE_INSTRUCTIONS = """GetDefaultQueue BuildNDRange CreateUserEvent EnqueueKernel EnqueueMarker
    SetUserEventStatus ReleaseEvent GetKernelWorkGroupSize GetKernelNDrangeSubGroupCount"""


@pytest.mark.parametrize("target", ["spirv32", "spirv64", "spir64"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(
    ("source", "wanted"),
    [(PIPES, PIPE_INSTRUCTIONS), (ENQUEUE, ENQUEUE_INSTRUCTIONS)],
    ids=["pipes", "enqueue"],
)
def test_instructions(source, wanted, level, target):
    assembly = build(to_ir(source, "-cl-std=CL2.0", level, target=target)).assembly
    assert set(wanted.split()) <= set(re.findall(r"\bOp(\w+)", assembly))
    assert not re.findall(r".*\bImport\b", assembly)

// A bitonic sort of each 256 keys, in which a work-item orders one pair at each step.
__attribute__((reqd_work_group_size(128, 1, 1)))
kernel void sort(global const uint *restrict keys, global uint *restrict sorted) {
  local uint held[256];
  uint i = get_local_id(0), first = get_group_id(0) * 256;
  held[i] = keys[first + i];
  held[i + 128] = keys[first + i + 128];
  for (uint run = 2; run <= 256; run *= 2) {
    for (uint gap = run / 2; gap > 0; gap /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      uint low = 2 * i - (i & (gap - 1)), a = held[low], b = held[low + gap];
      if ((a > b) == ((low & run) == 0)) {
        held[low] = b;
        held[low + gap] = a;
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  sorted[first + i] = held[i];
  sorted[first + i + 128] = held[i + 128];
}

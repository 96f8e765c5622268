// The inclusive prefix sums of each work-group's numbers, by doubling. The launch gives the sizes.
kernel void scan(global const uint *restrict numbers, global uint *restrict sums,
                 local uint *partial) {
  uint i = get_local_id(0);
  partial[i] = numbers[get_global_id(0)];
  for (uint distance = 1; distance < get_local_size(0); distance *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint before = i >= distance ? partial[i - distance] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    partial[i] += before;
  }
  sums[get_global_id(0)] = partial[i];
}

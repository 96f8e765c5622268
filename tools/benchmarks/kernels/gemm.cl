// c = a * b for square matrices, in tiles of 16 by 16 that pass through local memory.
__attribute__((reqd_work_group_size(16, 16, 1)))
kernel void gemm(global const float *restrict a, global const float *restrict b,
                 global float *restrict c, int n) {
  local float rows[16][16], columns[16][16];
  int x = get_local_id(0), y = get_local_id(1);
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    rows[y][x] = a[row * n + start + x];
    columns[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; k++)
      sum += rows[y][k] * columns[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}

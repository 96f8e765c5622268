// A square filter over a square image, whose edge pixels repeat.
__attribute__((reqd_work_group_size(16, 16, 1)))
kernel void convolution(global const float *restrict image, constant float *restrict weights,
                        global float *restrict result, int n, int radius) {
  int x = get_global_id(0), y = get_global_id(1), width = 2 * radius + 1;
  float sum = 0;
  for (int dy = 0; dy < width; dy++) {
    int row = clamp(y + dy - radius, 0, n - 1);
    for (int dx = 0; dx < width; dx++)
      sum += weights[dy * width + dx] * image[row * n + clamp(x + dx - radius, 0, n - 1)];
  }
  result[y * n + x] = sum;
}

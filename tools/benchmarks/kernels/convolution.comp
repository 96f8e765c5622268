#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) restrict readonly buffer Image { float image[]; };
layout(binding = 1) restrict readonly buffer Weights { float weights[]; };
layout(binding = 2) restrict buffer Result { float result[]; };
layout(push_constant) uniform Values { int n; int radius; };

void main() {
  int x = int(gl_GlobalInvocationID.x), y = int(gl_GlobalInvocationID.y), width = 2 * radius + 1;
  float sum = 0;
  for (int dy = 0; dy < width; dy++) {
    int row = clamp(y + dy - radius, 0, n - 1);
    for (int dx = 0; dx < width; dx++)
      sum += weights[dy * width + dx] * image[row * n + clamp(x + dx - radius, 0, n - 1)];
  }
  result[y * n + x] = sum;
}

#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) restrict readonly buffer A { float a[]; };
layout(binding = 1) restrict readonly buffer B { float b[]; };
layout(binding = 2) restrict buffer C { float c[]; };
layout(push_constant) uniform Values { int n; };
shared float rows[16][16], columns[16][16];

void main() {
  int x = int(gl_LocalInvocationID.x), y = int(gl_LocalInvocationID.y);
  int column = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    rows[y][x] = a[row * n + start + x];
    columns[y][x] = b[(start + y) * n + column];
    barrier();
    for (int k = 0; k < 16; k++)
      sum += rows[y][k] * columns[k][x];
    barrier();
  }
  c[row * n + column] = sum;
}

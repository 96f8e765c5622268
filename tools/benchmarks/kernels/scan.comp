#version 450
layout(local_size_x_id = 0) in;
layout(binding = 0) restrict readonly buffer Numbers { uint numbers[]; };
layout(binding = 1) restrict buffer Sums { uint sums[]; };
layout(constant_id = 3) const uint count = 1;
shared uint partial[count];

void main() {
  uint i = gl_LocalInvocationID.x;
  partial[i] = numbers[gl_GlobalInvocationID.x];
  for (uint distance = 1; distance < gl_WorkGroupSize.x; distance *= 2) {
    barrier();
    uint before = i >= distance ? partial[i - distance] : 0;
    barrier();
    partial[i] += before;
  }
  sums[gl_GlobalInvocationID.x] = partial[i];
}

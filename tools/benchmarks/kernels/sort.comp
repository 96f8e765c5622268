#version 450
layout(local_size_x = 128) in;
layout(binding = 0) restrict readonly buffer Keys { uint keys[]; };
layout(binding = 1) restrict buffer Sorted { uint sorted[]; };
shared uint held[256];

void main() {
  uint i = gl_LocalInvocationID.x, first = gl_WorkGroupID.x * 256;
  held[i] = keys[first + i];
  held[i + 128] = keys[first + i + 128];
  for (uint run = 2; run <= 256; run *= 2) {
    for (uint gap = run / 2; gap > 0; gap /= 2) {
      barrier();
      uint low = 2 * i - (i & (gap - 1)), a = held[low], b = held[low + gap];
      if ((a > b) == ((low & run) == 0)) {
        held[low] = b;
        held[low + gap] = a;
      }
    }
  }
  barrier();
  sorted[first + i] = held[i];
  sorted[first + i + 128] = held[i + 128];
}

#version 450
layout(local_size_x = 128) in;
layout(binding = 0) restrict readonly buffer Signal { vec2 signal[]; };
layout(binding = 1) restrict readonly buffer Twiddles { vec2 twiddles[]; };
layout(binding = 2) restrict buffer Spectrum { vec2 spectrum[]; };
shared vec2 held[256];

void main() {
  uint i = gl_LocalInvocationID.x, first = gl_WorkGroupID.x * 256;
  vec2 a = signal[first + i], b = signal[first + i + 128];
  for (uint span = 1; span < 256; span *= 2) {
    uint k = i & (span - 1), low = 2 * i - k;
    vec2 w = twiddles[k * (128 / span)];
    vec2 turned = vec2(b.x * w.x - b.y * w.y, b.x * w.y + b.y * w.x);
    barrier();
    held[low] = a + turned;
    held[low + span] = a - turned;
    barrier();
    a = held[i];
    b = held[i + 128];
  }
  spectrum[first + i] = a;
  spectrum[first + i + 128] = b;
}

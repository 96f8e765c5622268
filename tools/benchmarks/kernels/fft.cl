// Stockham's radix-2 transform of each 256 complex numbers. twiddles[k] is exp(-2 pi i k / 256).
__attribute__((reqd_work_group_size(128, 1, 1)))
kernel void fft(global const float2 *restrict signal, constant float2 *restrict twiddles,
                global float2 *restrict spectrum) {
  local float2 held[256];
  uint i = get_local_id(0), first = get_group_id(0) * 256;
  float2 a = signal[first + i], b = signal[first + i + 128];
  for (uint span = 1; span < 256; span *= 2) {
    uint k = i & (span - 1), low = 2 * i - k;
    float2 w = twiddles[k * (128 / span)];
    float2 turned = (float2)(b.x * w.x - b.y * w.y, b.x * w.y + b.y * w.x);
    barrier(CLK_LOCAL_MEM_FENCE);
    held[low] = a + turned;
    held[low + span] = a - turned;
    barrier(CLK_LOCAL_MEM_FENCE);
    a = held[i];
    b = held[i + 128];
  }
  spectrum[first + i] = a;
  spectrum[first + i + 128] = b;
}

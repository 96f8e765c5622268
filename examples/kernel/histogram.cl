// Counts the bytes of a text. Each work-group counts its part in local memory, and then adds that.
kernel void histogram(global const uchar *text, uint length, global uint *counts, local uint *own) {
  for (size_t i = get_local_id(0); i < 256; i += get_local_size(0))
    own[i] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t i = get_global_id(0); i < length; i += get_global_size(0))
    atomic_inc(&own[text[i]]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t i = get_local_id(0); i < 256; i += get_local_size(0))
    atomic_add(&counts[i], own[i]);
}

// Ten functions whose accuracy OpenCL promises and Vulkan does not, so each needs a routine.
kernel void maths(global const float *xs, global const float *ys, global float *results) {
  size_t i = get_global_id(0);
  float x = xs[i], y = ys[i];
  global float *out = results + 10 * i;
  out[0] = sin(x);
  out[1] = cos(y);
  out[2] = tan(x + y);
  out[3] = exp(x);
  out[4] = log(y);
  out[5] = pow(x, y);
  out[6] = atan2(y, x);
  out[7] = asin(x);
  out[8] = tanh(y);
  out[9] = erf(x);
}

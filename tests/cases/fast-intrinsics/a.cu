__global__ void decay(float* v) {
  v[0] = __expf(v[0]);
  v[1] = expf(v[1]);
}

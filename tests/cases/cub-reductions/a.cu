#include <cub/device/device_reduce.cuh>
#include <cuda_bf16.h>
template <class T> void largest(void* storage, size_t& bytes, const T* in, T* out) {
  cub::DeviceReduce::Max(storage, bytes, in, out, 9);
}
void run(void* storage, size_t& bytes, __nv_bfloat16* scores, float* sums) {
  largest(storage, bytes, scores, scores);
  cub::DeviceReduce::Max(storage, bytes, sums, sums, 9);
}

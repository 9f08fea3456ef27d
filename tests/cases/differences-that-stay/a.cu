#include <cuda_runtime.h>
struct Body { int id; double4 position; };
struct Alone { double4 position; };
double4 centre(double4 a, double4 b);

__global__ void sum(float* total, unsigned* count, float x) {
  asm volatile("red.global.add.f32 [%0], %1;" :: "l"(total), "f"(x));
  asm volatile("red.global.add.u32 [%0], 1;" :: "l"(count));
}

void run(float* total, unsigned* count, int bytes) {
  cudaFuncSetAttribute(sum, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  sum<<<1, 64, bytes>>>(total, count, 1);
}

__device__ int deposit(float* bins, float weight) {
  *bins += weight;
}
__device__ float2 early(float* bins, int n) { if (n < 0) return {}; bins[n] = 1; }
template <typename T> __device__ T add(T* to) { *to += 1; }
__device__ float& pick(float* bins, int n) { if (n > 0) return bins[n]; }
__device__ int spin(volatile int* flag) { while (true) if (*flag) return 1; }
#define GETTER(name) __device__ int name(int* p) { *p = 1; }
GETTER(get)
__global__ void fill(float* bins) {
  auto store = [&]() -> int { *bins = 2; };
  store();
  add(bins);
}
int main() {}

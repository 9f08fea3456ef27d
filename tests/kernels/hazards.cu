// Kernels at the edge of what the simulator may claim. Each is named after what it must notice.
__device__ int lock;

__global__ void spinLockHangs(int* out) {
  while (atomicCAS(&lock, 0, 1) != 0) {}
  out[0] += 1;
  atomicExch(&lock, 0);
}

__global__ void overrunTraps(int* out) {
  __shared__ int perLane[32];
  perLane[threadIdx.x % warpSize] = 1;
  __syncthreads();
  out[threadIdx.x] = perLane[0];
}

__global__ void shiftDiffers(unsigned* out) { out[threadIdx.x] = 0xffffffffu >> (32 - threadIdx.x % 32); }

__global__ void shiftByData(const unsigned* in, unsigned* out) { out[threadIdx.x] = 0xffffffffu >> in[threadIdx.x]; }

__global__ void races(int* out) { out[0] = threadIdx.x; }

__global__ void readsUninitialised(int* out) {
  __shared__ int values[1024];
  out[threadIdx.x] = values[threadIdx.x];
}

__global__ void writesNothing(const int* in, int* out) {
  if (in[0] * in[0] == 77) *out = 1;
}

__global__ void givesNaN(const float* in, float* out) { out[threadIdx.x] = sqrtf(-1 - fabsf(in[threadIdx.x])); }

__global__ void wildPointer(int*) { *reinterpret_cast<int*>(0x7123456789000ull) = 1; }

__global__ void shuffleNeverRuns(const int* in, int* out) {
  int value = in[threadIdx.x];
  if (value * value == 77) value = __shfl_xor_sync(__activemask(), value, 1);
  out[threadIdx.x] = value;
}

__global__ void unsupportedNeverRuns(const int* in, int** out) {
  out[threadIdx.x] = in[0] * in[0] == 77 ? static_cast<int*>(malloc(4)) : nullptr;
}

__global__ void needsTooMuchLds(int* out) {
  extern __shared__ int large[];
  out[threadIdx.x] = large[threadIdx.x] = 1;
}

__global__ void voteDiffers(int* out) { out[threadIdx.x] = __any_sync(__activemask(), out[threadIdx.x]); }

__global__ void losesUpdates(int* out) { out[0] += 1; }

void launch(int* out) {
  losesUpdates<<<1, 128>>>(out);
  voteDiffers<<<1, 64>>>(out);
  needsTooMuchLds<<<1, 64, 80000>>>(out);
  spinLockHangs<<<1, 2>>>(out);
  overrunTraps<<<1, 64>>>(out);
}

// This ties the unit to the wavefront's real size, so that the translation leaves its warps alone.
#define LANE __lane_id()

__global__ void tailMaskDiffers(unsigned* out, int n) {
    const int active = min(32, max(1, n - int(threadIdx.x & ~31)));
    out[threadIdx.x] = (1u << active) - 1;
}

__global__ void negativeByteDiffers(unsigned char* out) { out[threadIdx.x] = int(threadIdx.x - 100) * 1.0f; }

__global__ void negativeLongDiffers(unsigned long* out) { out[threadIdx.x] = int(threadIdx.x - 100) * 1.0; }

__global__ void byteFromData(const float* in, unsigned char* out) { out[threadIdx.x] = in[threadIdx.x] * 255.0f; }

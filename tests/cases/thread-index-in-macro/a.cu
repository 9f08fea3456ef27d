#define COLUMN threadIdx.x
#define ROW threadIdx.y
#define INDEX(axis) threadIdx.axis

__global__ void columns(float* out) { out[COLUMN * 64] = 0; }

__global__ void rows(float* out) { out[ROW * 64] = 0; }

__global__ void byAxis(float* out) { out[INDEX(x) * 64] = 0; }

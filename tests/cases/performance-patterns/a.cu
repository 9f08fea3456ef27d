#include <cuda_runtime.h>

#define EDGE 32

__global__ void flip(const float* in, float* out, int n)
{
    __shared__ float tile[32][32];
    __shared__ float padded[EDGE][EDGE + 1];
    __shared__ float perThread[1024];
    const int x = threadIdx.x, y = threadIdx.y;
    tile[y][x] = padded[y][x] = perThread[y * EDGE + x] = in[y * n + x];
    __syncthreads();
    out[y * n + x] = tile[x][y];
    out[y * n + x] += padded[x][y] + perThread[x];
}

__global__ void pick(const float* in, float* out, const float4* wide, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = in[i * 16];
    out[i] += in[2 * i] + in[2 * i + 1];
    out[i] += in[i * n] + wide[i].x;
    const float* row = in + i * 256;
    for (int k = 0; k < 256; ++k)
        out[i] += row[k];
    if (threadIdx.x == 0)
        out[i * 64] = 0;
}

__global__ void product(const float* a, const float* b, float* c, int n)
{
    const int row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}

__global__ void notProducts(const float* a, const float* v, float* c, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    for (int k = 0; k < n; ++k)
        c[i] += a[i * n + k] * v[k];
    for (int k = i; k < n; k += blockDim.x)
        c[i] += a[k] * v[k];
}

template <int Rows>
__global__ void staged(const short* in, float* out, int n)
{
    __shared__ short left[2][Rows][EDGE];
    __shared__ short right[2][EDGE][Rows];
    for (int stage = 0; stage < n; ++stage) {
        left[stage % 2][threadIdx.y][threadIdx.x] = right[stage % 2][threadIdx.y][threadIdx.x] = in[threadIdx.x];
        __syncthreads();
        for (int k = 0; k < EDGE; ++k)
            out[threadIdx.x] += left[stage % 2][threadIdx.y][k] * right[stage % 2][k][threadIdx.x];
    }
}

__global__ void roomy(float* out)
{
    __shared__ float buffer[8192];
    buffer[threadIdx.x] = out[threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = buffer[0];
}

void run(float* p, short* s, int n)
{
    flip<<<n, dim3(EDGE, EDGE)>>>(p, p, n);
    staged<128><<<n, dim3(32, 8)>>>(s, p, n);
    roomy<<<n, 1024>>>(p);
}

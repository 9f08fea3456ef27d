#include <cub/cub.cuh>
#include <cufft.h>
#include <vector>

extern __device__ int counter;
extern __device__ int defined;
__device__ int defined;

__global__ void stack(int* out, int n) {
    int* fixed = (int*)alloca(64 * sizeof(int));
    int* sized = (int*)alloca(n);
    *out = fixed[n] + sized[0];
}
__global__ void least(int* out) {
    __shared__ int local;
    atomicMin(&local, 1);
    atomicMin(out, counter);
}
__global__ void sums(float* out, bool both) {
    using Sum = cub::BlockReduce<float, 64>;
    __shared__ Sum::TempStorage storage;
    if (both) out[0] = Sum(storage).Sum(out[0]); else out[1] = Sum(storage).Sum(out[1]);
    __syncthreads();
    out[2] = Sum(storage).Sum(out[2]);
    out[3] = Sum(storage).Sum(out[3]);
}
__global__ void ray(float* out) {
    const float x = __fdividef(out[0], out[1]), y = __fdividef(out[2], out[3]);
    out[4] = fmaxf(x, y) == x;
    out[5] = x < y;
}
void done(void* buffer) { cudaFree(buffer); }
void quiet(void*) {}

void host(int* keys, int* sorted, size_t count, cufftHandle plan, float* in, cufftComplex* out) {
    cudaMallocManaged(&keys, 4);
    size_t bytes = 0;
    cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, sorted, 9, 8, 32);
    cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, sorted, 9, 0, 16);
    cudaLaunchHostFunc(0, done, keys);
    cudaLaunchHostFunc(0, quiet, keys);
    least<<<(size_t(1) << 32) / 256, 256>>>(keys);
    least<<<count < 65535 ? count : 65535, 256>>>(keys);
    cufftExecR2C(plan, in, out);
    cufftExecR2C(plan, (cufftReal*)in, out);
    cufftExecC2R(plan, out, in);
    cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4096);
}
void registers(std::vector<float>& values) {
    cudaHostRegister(values.data(), 4, 0);
    ray<<<1, 64>>>(values.data());
}
void copies(int* to, const int* from, int value) {
    cudaMemcpyAsync(to, &value, 4, cudaMemcpyHostToDevice);
    cudaMemcpyAsync(to, from, 4, cudaMemcpyHostToDevice);
}
void waits(int* to, int value) {
    cudaMemcpyAsync(to, &value, 4, cudaMemcpyHostToDevice);
    cudaStreamSynchronize(0);
}
void shares(cudaGraphicsResource** resource) { cudaGraphicsGLRegisterBuffer(resource, 1, 0); }

struct Listed {
    unsigned lanes;
    __device__ Listed() : lanes(__activemask()) {}
};
struct Defaulted {
    int lane = threadIdx.x % 32;
    __device__ bool leads() const { return lane == 0; }
};
struct Derived : Defaulted {
    __device__ Derived() : Defaulted() {}
};
struct Plain {
    int count;
    unsigned lanes;
};
struct Offset {
    int value;
    __device__ explicit Offset(int first) : value(first) {}
    __device__ float add(float x) const { return x + __shfl_down(x, value); }
};
struct Device {
    int width;
    void ask() { cudaDeviceGetAttribute(&width, cudaDevAttrWarpSize, 0); }
    void run(int* out);
};

__global__ void listed(int* out) { *out = Listed().lanes; }
__global__ void defaulted(int* out) {
    const int first = __shfl(out[threadIdx.x], 0);
    if (Derived().leads()) *out = first;
}
__global__ void aggregate(Plain* out) { *out = Plain{1, __ballot(1)}; }
__global__ void twoObjects(float* out) {
    const Offset far(16), near(1);
    *out = far.add(*out);
}
__global__ void otherwise(int* out, int n) {
    if (n += 1; n > 3)
        *out = 0;
    else
        *out = __popc(__ballot(1));
}
__global__ void broken(int* out, int n) {
    unsigned long long lanes = 0;
    for (;;) {
        if (n > 0) { lanes = __ballot(1); break; }
        lanes = 0;
    }
    *out = __popc(lanes);
}
__global__ void overwritten(int* out, int n) {
    unsigned long long lanes = 0;
    switch (n) {
    case 0: lanes = __ballot(1); [[fallthrough]];
    default: lanes = 0;
    }
    *out = __popc(lanes);
}
__global__ void skipped(int* out, int n) {
    unsigned long long lanes = __ballot(1);
    if (n) goto end;
    lanes = 0;
end:
    *out = __popc(lanes);
}
__global__ void aliased(float* out) {
    __shared__ float sums[64];
    volatile float* mine = sums + threadIdx.x;
    volatile float& own = sums[threadIdx.x];
    own = out[threadIdx.x];
    out[threadIdx.x] = mine[16];
}
__global__ void wide(int* out) { *out = 0; }
void Device::run(int* out) { wide<<<1, width * 32>>>(out); }

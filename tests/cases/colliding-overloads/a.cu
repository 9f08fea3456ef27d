#include <cuda.h>
#include <cuda_runtime.h>

static const char* describe(cudaError_t) { return "runtime"; }
static const char* describe(CUresult status) { return "driver"; }
static const char* describe(int code) { return "number"; }
#ifdef WITH_DRIVER
static void release(CUresult status) {}
#else
static void release(cudaError_t status) {}
#endif
namespace driver {
static const char* describe(CUresult status) { return "apart"; }
}

typedef float2 Complex;
inline __device__ float4 operator*(float4 a, float4 b) { return make_float4(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w); }
inline __device__ Complex operator*(const Complex& a, const Complex& b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
inline __device__ float2 operator+(float2 a, float2 b) { return {a.x + b.x, a.y + b.y}; }
inline __device__ void operator*=(float2& a, float b) { a.x *= b; a.y *= b; }
struct Pair { float x, y; };
inline __device__ Pair operator*(Pair a, Pair b) { return {a.x * b.x, a.y * b.y}; }

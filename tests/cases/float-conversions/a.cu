#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void convert(unsigned char* bytes, size_t* bins, const float* in, double low, __half h, __nv_bfloat16 b)
{
    const float sharp = 2 * in[0] - in[1];
    bytes[0] = fminf(sharp, 255.0f);
    bins[0] = (size_t)((in[0] - low) / (in[1] - low));
    bytes[1] = static_cast<signed char>(h);
    bytes[2] = (unsigned char)b;

    float clamped = in[0] - in[1];
    clamped = fmaxf(clamped, 0.0f);
    bytes[3] = clamped;
    bytes[4] = (1.0f - in[0]) * 255;
    bytes[5] = in[0] * 255;
    bytes[6] = unsigned(sharp);
    bytes[7] = int(h);
    constexpr float top = 8;
    constexpr size_t count = (top - 2) / 2;
}

unsigned char onHost(float a, float b) { return a - b; }

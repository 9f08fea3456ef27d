#define GAIN 0.5
#define SHIFTED(z) ((z) + 1)

__device__ float2 operator+(float2 z, float real) { return make_float2(z.x + real, z.y); }
__device__ float2 operator*(float2 z, float scale) { return make_float2(z.x * scale, z.y * scale); }
__device__ uchar2 operator*(float gain, uchar2 p) { return make_uchar2(p.x * gain, p.y * gain); }

__global__ void mix(float2* z, uchar2* pixels, int n)
{
    z[0] = z[0] + n;
    pixels[0] = GAIN * pixels[0];
    z[1] = SHIFTED(z[1]);
    z[2] = z[2] + 1.0f;
    z[3] = z[3] * 2;
}

template <typename V>
__device__ V operator-(V a, V b) { return V{a.x - b.y, a.y - b.x}; }
struct Complex { __device__ Complex(double2); };
__device__ double2 operator/(Complex a, Complex b);

__global__ void pairs(int2* i, double2* d, Complex c)
{
    i[0] = i[1] - i[2];
    d[0] = d[1] / d[2];
    d[1] = c / d[2];
    d[2] = Complex(d[1]) / d[2];
}

__global__ void afterFlag(double* out)
{
    __shared__ bool done;
    extern __shared__ char bytes[];
    out[0] = done ? *reinterpret_cast<double*>(bytes) : 0;
}

__global__ void sameVariable(char* out)
{
    extern __shared__ char bytes[];
    out[0] = bytes[0];
}

__global__ void alone(double* out)
{
    extern __shared__ int words[];
    out[0] = *(double*)words;
}

__global__ void neverCast(float* out)
{
    __shared__ bool done;
    extern __shared__ float values[];
    out[0] = done ? values[0] : 0;
}

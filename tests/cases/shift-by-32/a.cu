#define UP_TO(lane) ((1u << ((lane) + 1)) - 1)

__device__ unsigned below(unsigned pixels, int lane) { return pixels << (32 - lane); }

__global__ void masks(unsigned* out)
{
    const int lane = threadIdx.x % 32;
    const int next = lane + 1;
    out[0] = below(out[1], lane);
    out[2] = __ballot_sync(~0u, out[3]) >> next;
    out[4] = UP_TO(lane);
    out[5] >>= next;
    out[6] = out[7] >> lane;
    for (unsigned rest = out[8]; rest != 0; rest >>= __ffs(rest))
        ++out[9];
}

#include "check.h"
#include "sweep.h"

void selectDevice()
{
    cudaDeviceProp properties;
    CUDA_CHECK(cudaSetDevice(0));
    CUDA_CHECK(cudaGetDeviceProperties(&properties, 0));
    if (properties.major < 8) {
        std::fprintf(stderr, "%s is too old: sweep needs compute capability 8.0\n", properties.name);
        std::exit(2);
    }
    std::printf("Running on %s\n", properties.name);
}

// In the field a capture card writes frames straight into device memory, and those writes must land before a kernel reads.
void awaitCapture()
{
    if (std::getenv("SWEEP_CAPTURE_CARD")) {
        CUDA_CHECK(cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
                                                      cudaFlushGPUDirectRDMAWritesToOwner));
    }
}

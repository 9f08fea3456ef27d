#include "check.h"
#include "sweep.h"

#include <cublas_v2.h>

#define BLAS_CHECK(call)                               \
    do {                                               \
        if ((call) != CUBLAS_STATUS_SUCCESS) {         \
            std::fprintf(stderr, "%s failed\n", #call); \
            std::exit(2);                              \
        }                                              \
    } while (0)

// bands[frame][band] is the sum over bins of weights[band][bin] * data[frame][bin].
void sumBands(const float* data, const float* weights, float* bands, int frames, cudaStream_t stream)
{
    const float one = 1.0f;
    const float zero = 0.0f;
    cublasHandle_t blas;
    BLAS_CHECK(cublasCreate(&blas));
    BLAS_CHECK(cublasSetStream(blas, stream));
#ifdef SWEEP_SHARED_GPU
    // Leaves most of the GPU to the programs that run beside it.
    BLAS_CHECK(cublasSetSmCountTarget(blas, 8));
#endif
    BLAS_CHECK(cublasSetMathMode(blas, CUBLAS_TF32_TENSOR_OP_MATH));
    BLAS_CHECK(cublasSgemm(blas, CUBLAS_OP_T, CUBLAS_OP_N, kBands, frames, kBins, &one, weights, kBins, data, kBins,
                           &zero, bands, kBands));
    CUDA_CHECK(cudaStreamSynchronize(stream));
    BLAS_CHECK(cublasDestroy(blas));
}

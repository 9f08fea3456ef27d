#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda_runtime.h>

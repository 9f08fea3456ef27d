#include <cublas_v2.h>
#include <vector>
extern const char* names[3];
void use(cublasOperation_t);
int run(bool transposed, int stored, cublasOperation_t op, std::vector<int>& counts, cudaError_t status) {
  use((cublasOperation_t)transposed);
  use(static_cast<cublasOperation_t>(stored > 1 ? 1 : 0));
  use(cublasOperation_t(stored));
  use((cublasOperation_t)2);
  if (op == 1 || !op) return *names[op];
  switch (op) { case 0: return counts[op]; case CUBLAS_OP_T: return 1 - (int)op; default: break; }
  use(transposed ? CUBLAS_OP_T : CUBLAS_OP_N);
  if (op != CUBLAS_OP_C && status != 0 && status > 0 && status) return op;
  return sizeof(cublasOperation_t) * (cudaMemcpyKind)stored;
}
#include <cuda.h>
bool isOnDevice(unsigned type) { return type == CU_MEMORYTYPE_DEVICE; }
bool isArray(unsigned type) { return type == CU_MEMORYTYPE_ARRAY; }
bool flushes(int options) { return options & (CUdevice_attribute)CU_MEMORYTYPE_HOST; }

#define SYNC() cudaDeviceSynchronize()
#define RELEASE(p) do { cudaFree(p); p = nullptr; } while (0)
struct Pool { cudaError_t drain(); };
static inline cudaError_t release(void* p) { return cudaFree(p); }
void run(Pool* pool, void* p, int n) {
  if (n) cudaFree(p); else release(p);
  switch (n) { case 1: SYNC(); }
  pool[n].drain();
  (void)cudaFree(p);
  for (; cudaFree(p);) RELEASE(p);
  cudaError_t status = n ? release(p) : cudaFree(p);
  status =
#ifdef EAGER
      cudaFree(p);
#else
      release(p);
#endif
  if (status) cudaFree(p);
}

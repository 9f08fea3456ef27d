// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

/// Small kernels that each have one `wave.sync-mask` finding, and otherwise little in common.
namespace portside::testing {

inline const char* const maskRule = "wave.sync-mask";

inline QByteArray summing(const QByteArray& name, const QByteArray& scale = "2.0f")
{
    return "__global__ void " + name +
           "(float* out, const float* in, int n) {\n"
           "  float sum = 0;\n"
           "  for (int i = threadIdx.x; i < n; i += blockDim.x)\n"
           "    sum += in[i] * in[n - 1 - i];\n"
           "  sum += __shfl_xor_sync(0xffffffff, sum, 1);\n"
           "  if (threadIdx.x == 0 && blockIdx.y < gridDim.y - 1)\n"
           "    out[blockIdx.x] = sqrtf(sum) * " +
           scale +
           " + out[blockIdx.x + 1];\n"
           "}\n";
}

inline QByteArray voting(const QByteArray& name)
{
    return "__global__ void " + name +
           "(int* flags, long limit) {\n"
           "  const bool over = flags[blockIdx.z] > limit;\n"
           "  while (__any_sync(0xffffffff, over)) { atomicSub(flags, 3); }\n"
           "}\n";
}

/// Has a finding of `api.unsupported` with a fix, which guards the label.
inline QByteArray switching(const QByteArray& name)
{
    return "int " + name +
           "(int e) {\n  switch (e) {\n  case cudaErrorLossyQuery:\n    return 1;\n  }\n  return 0;\n}\n";
}

/// With this line in it, a unit counts as written for AMD, so the translation leaves its warps alone.
inline const QByteArray usesWavefront = "#define LANE __lane_id()\n";

inline QByteArray broadcasting(const QByteArray& name)
{
    return "__device__ double " + name +
           "(double first, unsigned lane) {\n"
           "  switch (lane) { case 7: return -first; default: break; }\n"
           "  return __shfl_sync(0xffffffff, first, 0) / 9.5;\n"
           "}\n";
}

} // namespace portside::testing

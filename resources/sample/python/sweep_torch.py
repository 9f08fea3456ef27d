"""Finds the loudest reading of each frame, for notebooks that hold their frames in PyTorch."""

import pynvml
import torch
from torch.utils.cpp_extension import load_inline

SOURCE = r"""
__global__ void loudestOfFrames(const float* data, int bins, float* loudest)
{
    float most = 0.0f;
    for (int bin = threadIdx.x; bin < bins; bin += warpSize)
        most = fmaxf(most, data[blockIdx.x * bins + bin]);
    for (int gap = 16; gap > 0; gap /= 2)
        most = fmaxf(most, __shfl_down_sync(0xffffffff, most, gap));
    if (threadIdx.x == 0)
        loudest[blockIdx.x] = most;
}

torch::Tensor loudest(torch::Tensor frames)
{
    auto out = torch::empty({frames.size(0)}, frames.options());
    loudestOfFrames<<<frames.size(0), 32>>>(frames.data_ptr<float>(), frames.size(1), out.data_ptr<float>());
    return out;
}
"""

_extension = load_inline(
    name="sweep_torch",
    cpp_sources="torch::Tensor loudest(torch::Tensor frames);",
    cuda_sources=SOURCE,
    functions=["loudest"],
    extra_cuda_cflags=["-lineinfo"],
)


def loudest(frames: torch.Tensor) -> torch.Tensor:
    return _extension.loudest(frames.to("cuda", torch.float32).contiguous())


def power_draw_watts() -> float:
    pynvml.nvmlInit()
    return pynvml.nvmlDeviceGetPowerUsage(pynvml.nvmlDeviceGetHandleByIndex(0)) / 1000

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints what 32-lane warps cost, as the instructions and VGPRs in Clang's assembly.

Each kernel is compiled once with hip_compat/warp.h, and once with HIP's built-ins on the whole wavefront.
"""
import argparse
import re
import subprocess
from pathlib import Path

HEADER = Path(__file__).resolve().parents[2] / "resources/hip_compat/warp.h"

# For each kernel, its statement with the support header and with HIP's built-ins.
KERNELS = {
    "broadcast": ("v = hip_compat::shfl_sync(~0u, v, 0)", "v = __shfl(v, 0)"),
    "sum": ("for (int d = hip_compat::warpSize / 2; d; d /= 2) v += hip_compat::shfl_xor_sync(~0u, v, d)",
            "for (int d = warpSize / 2; d; d /= 2) v += __shfl_xor(v, d)"),
    "ballot": ("v = __popc(hip_compat::ballot_sync(~0u, v))", "v = __popcll(__ballot(v))"),
    "any": ("v = hip_compat::any_sync(~0u, v)", "v = __any(v)"),
    "match": ("v = __popc(hip_compat::match_any_sync(~0u, v))", "v = __popcll(__match_any(v))"),
    "reduce_add": ("v = hip_compat::reduce_add_sync(~0u, v)", "v = __reduce_add_sync(__activemask(), v)"),
}


def assembly(clang: str, rocm: Path, target: str) -> str:
    source = f'#include "{HEADER}"\n' + "".join(
        f'extern "C" __global__ void {name}_{side}(int* p) {{ int v = p[threadIdx.x]; {code}; p[threadIdx.x] = v; }}\n'
        for name, sides in KERNELS.items() for side, code in enumerate(sides))
    libraries = next(rocm.rglob("ocml.bc")).parent
    command = [clang, "-x", "hip", f"--offload-arch={target}", "--cuda-device-only", "-O3", "-DNDEBUG", "-S",
               "-D__HIP_PLATFORM_AMD__", f"--rocm-path={rocm}", "-isystem", str(rocm / "include"),
               f"--rocm-device-lib-path={libraries}", "-o", "-", "-"]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def cost(text: str, kernel: str) -> str:
    body, rest = text.split(f"\n{kernel}:", 1)[1].split(".amdhsa_kernel", 1)
    instructions = len(re.findall(r"^\t[a-z]\w+", body, re.MULTILINE))
    return f"{instructions} / {re.findall(r'; NumVgprs: ([0-9]+)', rest)[0]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rocm", type=Path, help="the folder that holds ROCm's include folder")
    parser.add_argument("--clang", default="clang++-22")
    arguments = parser.parse_args()
    for target in ("gfx942", "gfx1100"):
        text = assembly(arguments.clang, arguments.rocm, target)
        print(f"{target}: instructions / VGPRs with 32-lane warps, and on the whole wavefront")
        for name in KERNELS:
            print(f"  {name:12}{cost(text, name + '_0'):>10}{cost(text, name + '_1'):>10}")


if __name__ == "__main__":
    main()

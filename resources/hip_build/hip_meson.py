# SPDX-License-Identifier: MIT-0
"""usage: hip_meson.py setup ARGUMENT...

Runs `meson setup` with compilers that build the CUDA code for AMD GPUs. Meson chooses its compilers before it reads a
project's options, so this is a native file and not an option.
"""
import os
import re
import subprocess
import sys
from typing import List

from hip_options import HERE
from hip_toolkit import CUDA_VERSION, TOOLKIT, enable, write_file

LIBRARIES = "cudart cuda cublas cublasLt cufft curand cusparse cusolver nvrtc nccl".split()


def meson_list(words: List[str]) -> str:
    return "[" + ", ".join(f"'{word}'" for word in words) + "]"


def set_up(arguments: List[str]) -> None:
    if re.search(r"['\\\n]", TOOLKIT):
        sys.exit(f"hip_compat: error: Meson's native file cannot name the folder {HERE}.")
    enable()
    # dependency('cuda') reads the version here, and looks for these files. The link replaces them by their names.
    major, minor = map(int, CUDA_VERSION.split("."))
    write_file("version/cuda_runtime_api.h", f"#define CUDART_VERSION {major * 1000 + minor * 10}\n")
    for name in [f"lib{name}.so" for name in LIBRARIES] + [f"lib{name}_static.a" for name in LIBRARIES]:
        write_file("lib64/" + name, "")

    nvcc = [sys.executable, "-B", HERE + "/hip_meson.py", "nvcc"]
    lines = ["[binaries]", "cuda = " + meson_list(nvcc), "nvcc = " + meson_list([TOOLKIT + "/bin/nvcc"])]
    for language, variable, default in ("c", "CC", "cc"), ("cpp", "CXX", "c++"):
        words = os.environ.get(variable, default).split()
        # Ninja runs without this process's PATH, so each stand-in needs its full path.
        words = [f"{TOOLKIT}/bin/{word}" if os.path.isfile(f"{TOOLKIT}/bin/{word}") else word for word in words]
        lines.append(f"{language} = {meson_list(words)}")
    write_file("meson.ini", "\n".join(lines) + "\n")
    os.execvp("meson", ["meson", "setup", "--native-file", TOOLKIT + "/meson.ini"] + arguments)


def nvcc(arguments: List[str]) -> None:
    """Meson tests nvcc with a program that lists NVIDIA's GPUs. It gets one that finds none."""
    if not any(re.search(r'(^|/)sanity_?check(_for_)?cuda(\.cu|\.exe"?)$', argument) for argument in arguments):
        os.execv(TOOLKIT + "/bin/nvcc", ["nvcc"] + arguments)
    if "-o" in arguments:
        command = ["cc", "-x", "c", "-", "-o", arguments[arguments.index("-o") + 1]]
        subprocess.run(command, input=b"int main(void) { return 0; }", check=True)


if __name__ == "__main__":
    commands = {"setup": set_up, "nvcc": nvcc}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    try:
        commands[sys.argv[1]](sys.argv[2:])
    except OSError as error:
        sys.exit(f"hip_compat: error: {error}")

# SPDX-License-Identifier: MIT-0
"""Writes hip_compat/toolkit, a folder that a build can use as if it were the CUDA toolkit, and prints its path.

Its bin folder has nvcc and the host compilers, all of which lead to hip_nvcc.py. Git ignores the folder.
"""
import glob
import os
import re
import shlex
import sys
import sysconfig
from typing import Iterable

from hip_options import HERE, architectures

TOOLKIT = HERE + "/toolkit"
# The version that builds are told, so that they choose the options of a recent nvcc.
CUDA_VERSION = "12.9"
HOST_COMPILER = re.compile(r"(\w+-\w+-[\w-]+-)?(cc|c\+\+|gcc|g\+\+|gfortran|clang|clang\+\+|icp?[cx])(-[\d.]+)?")


def rocm_path() -> str:
    given = os.environ.get("ROCM_PATH")
    usual = ["/opt/rocm", *sorted(glob.glob("/opt/rocm-*"))[-1:], "/usr"]
    for folder in [os.path.expanduser(given)] if given else usual:
        if os.path.exists(folder + "/include/hip/hip_runtime.h"):
            return os.path.abspath(folder)
    sys.exit(f"hip_compat: error: HIP's headers are not in {given or '/opt/rocm'}. Set ROCM_PATH to ROCm's folder.")


def path_without_toolkit() -> str:
    return ":".join(folder for folder in os.get_exec_path() if not os.path.exists(folder + "/with-hip-path"))


def write_file(name: str, text: str) -> None:
    path = f"{TOOLKIT}/{name}"
    if os.path.exists(path):
        with open(path) as file:
            if file.read() == text:
                return
    # Another level of a parallel make may be running the file.
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.getpid()}"
    with open(draft, "w") as file:
        file.write(text)
    os.chmod(draft, 0o755 if text.startswith("#!") else 0o644)
    os.replace(draft, path)


def write_compiler(name: str, compiler: str) -> None:
    # The settings are part of the script, so that ccache notices when they change.
    settings = f"ROCM_PATH={shlex.quote(rocm_path())} HIP_ARCHITECTURES={shlex.quote(','.join(architectures()))}"
    command = " ".join(map(shlex.quote, [sys.executable, "-BE", HERE + "/hip_nvcc.py", compiler]))
    write_file(name, f'#!/bin/sh\n{settings} exec {command} "$@"\n')


def write_toolkit(compilers: Iterable[str] = ()) -> None:
    """Each of `compilers` is an absolute path, and gets a stand-in at the same path under toolkit/host."""
    os.makedirs(TOOLKIT + "/lib64", exist_ok=True)
    write_file(".gitignore", "*\n")
    write_file("bin/with-hip-path", f'#!/bin/sh\nPATH={shlex.quote(TOOLKIT)}/bin:$PATH exec "$@"\n')
    folders = filter(os.path.isdir, path_without_toolkit().split(":"))
    programs = [name for folder in folders if os.access(folder, os.R_OK) for name in os.listdir(folder)]
    for name in {"nvcc", *filter(HOST_COMPILER.fullmatch, programs)}:
        write_compiler("bin/" + name, name)
    for path in compilers:
        write_compiler("host" + path, path)
    for name, target in ("include", "../include"), ("lib", "lib64"):
        try:
            os.symlink(target, f"{TOOLKIT}/{name}")
        except FileExistsError:
            pass


def enable() -> None:
    """Makes this process, and the programs that it starts, take the folder for CUDA."""
    compilers = []
    for variable in "CC", "CXX", "LDSHARED", "LDCXXSHARED":
        words = shlex.split(os.environ.get(variable) or sysconfig.get_config_var(variable) or "")
        if words and words[0].startswith("/") and not words[0].startswith(TOOLKIT):
            compilers.append(words[0])
            os.environ[variable] = " ".join(map(shlex.quote, [f"{TOOLKIT}/host{words[0]}"] + words[1:]))
    write_toolkit(compilers)
    os.environ["PATH"] = f"{TOOLKIT}/bin:{os.environ['PATH']}"
    os.environ.update(dict.fromkeys(["HIP_TOOLKIT", "CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDAHOME"], TOOLKIT))
    os.environ.update(dict.fromkeys(["HIP_NVCC", "NVCC", "CUDACXX"], TOOLKIT + "/bin/nvcc"))


if __name__ == "__main__":
    write_toolkit(sys.argv[1:])
    # Make cannot use a path with spaces or the shell's special characters.
    print(TOOLKIT if shlex.quote(TOOLKIT) == TOOLKIT else os.path.relpath(TOOLKIT))

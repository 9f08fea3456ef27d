# SPDX-License-Identifier: MIT-0
"""Builds a PyTorch extension that was written for CUDA with a PyTorch for ROCm.

PyTorch renames the sources and runs hipcc. This adds what it leaves out: nvcc's options, CUDA's libraries and the
headers in this folder.
"""
import functools
import os
import re
import shlex
from typing import Any, Callable, List

import torch
from torch.utils import cpp_extension

import hip_toolkit
from hip_options import HERE, NvccOptions, architectures, hip_library, hip_macro, is_in_cuda_toolkit


def with_hip_macros(options: List[str]) -> List[str]:
    result = []
    for option in options:
        option = hip_macro(option) if option[:2] in ("-D", "-U") else option
        # PyTorch would turn -DWITH_CUDA into -DWITH_HIP, which the sources do not test. It leaves this form alone.
        result += [option[:2], option[2:]] if re.match("-[DU][^=]*CUDA", option) else [option]
    return result


def device_options(nvcc_options: List[str]) -> List[str]:
    options = NvccOptions(nvcc_options)
    if options.unknown_for_ptxas:
        raise ValueError(f"Clang has no known equivalent of -Xptxas {options.unknown_for_ptxas[0]}")
    # The rest may be meant for hipcc, which refuses what it does not know.
    kept = options.unknown + [word for word in options.inputs if not re.match("-[lL]|-Wl,", word)]
    return with_hip_macros(options.clang_options()) + kept


def host_options(options: List[str]) -> List[str]:
    return ["-include", HERE + "/cuda_to_hip.h"] + with_hip_macros(options)


def link_options(options: List[str]) -> List[str]:
    """A library that ROCm lacks is left out. Code that needs it stops at its header or when it is imported."""
    names = [hip_library(option[2:]) if option.startswith("-l") else None for option in options]
    return [option if name is None else "-l" + name for option, name in zip(options, names) if name != ""]


def adapt(extension: Any) -> None:
    given = extension.extra_compile_args
    options = dict(given) if isinstance(given, dict) else {"cxx": given, "nvcc": given}
    options["cxx"] = host_options(list(options.get("cxx") or []))
    # A macro may select the default stream, which takes an option too.
    macros = [f"-D{name}" if value is None else f"-D{name}={value}" for name, value in extension.define_macros]
    macros = [macro for macro in macros if hip_macro(macro) != macro]
    options["cxx"] += map(hip_macro, macros)
    options["nvcc"] = device_options(macros + list(options.get("nvcc") or []))
    # Clang links device code together with the library, which the stand-in for the host compiler sees to.
    options.pop("nvcc_dlink", None)
    if "-fgpu-rdc" in options["nvcc"]:
        os.environ.setdefault("HIP_ARCHITECTURES", os.environ["PYTORCH_ROCM_ARCH"])
        os.environ.setdefault("ROCM_PATH", cpp_extension.ROCM_HOME)
        hip_toolkit.enable()
    extension.extra_compile_args = options

    # PyTorch has renamed the sources by now, so it does not touch these headers.
    extension.include_dirs = [HERE + "/include"] + [f for f in extension.include_dirs if not is_in_cuda_toolkit(f)]
    extension.library_dirs = [folder for folder in extension.library_dirs if not is_in_cuda_toolkit(folder)]
    extension.libraries = [option[2:] for option in link_options(["-l" + name for name in extension.libraries])]
    extension.extra_link_args = link_options(extension.extra_link_args)
    extension.is_adapted_to_hip = True


def enable() -> None:
    """Makes BuildExtension, and every class that derives from it, adapt the extensions that use the GPU."""
    build_extensions = cpp_extension.BuildExtension.build_extensions

    def adapt_and_build(command: Any) -> None:
        # PyTorch would give hipcc some of nvcc's options if it saw a version of CUDA.
        torch.version.cuda = None
        for extension in command.extensions:
            uses_gpu = "amdhip64" in extension.libraries or any(s.endswith((".cu", ".hip")) for s in extension.sources)
            if uses_gpu and not hasattr(extension, "is_adapted_to_hip"):
                adapt(extension)
        build_extensions(command)

    cpp_extension.BuildExtension.build_extensions = adapt_and_build
    os.environ.setdefault("PYTORCH_ROCM_ARCH", ";".join(architectures()))


def stand_in_for_cuda() -> str:
    """For a script that checks for CUDA: gives it a version to compare, and returns a folder for CUDA_HOME."""
    if cpp_extension.ROCM_HOME:
        os.environ.setdefault("ROCM_PATH", cpp_extension.ROCM_HOME)
    hip_toolkit.write_toolkit()
    torch.version.cuda = hip_toolkit.CUDA_VERSION
    cpp_extension.CUDA_HOME = hip_toolkit.TOOLKIT
    return hip_toolkit.TOOLKIT


def adapt_load(load: Callable[..., Any]) -> Callable[..., Any]:
    """Does the same for cpp_extension.load, which compiles at run time for the GPUs that are present."""

    @functools.wraps(load)
    def adapted(name: str, sources: Any, extra_cflags: Any = None, extra_cuda_cflags: Any = None, *more: Any,
                **keywords: Any) -> Any:
        def prepared(options: List[str]) -> List[str]:
            # PyTorch renames what it finds through extra_include_paths, and passes options to a shell as they are.
            return [shlex.quote(option) if HERE in option else option for option in [f"-I{HERE}/include"] + options]

        if keywords.get("extra_ldflags"):
            keywords["extra_ldflags"] = link_options(keywords["extra_ldflags"])
        return load(name, sources, prepared(host_options(extra_cflags or [])),
                    prepared(device_options(extra_cuda_cflags or [])), *more, **keywords)

    return adapted

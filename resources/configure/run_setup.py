# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the setup.py of the working folder as it would run on a machine with CUDA and a GPU.

The compilers on the PATH only record their commands. Packages that setup scripts import just to compile are replaced
where they are missing.
"""
import copy
import importlib.abc
import importlib.machinery
import importlib.util
import os
import runpy
import sys
import types
from typing import Any, Dict, List
from unittest import mock

import setuptools
from setuptools.command.build_ext import build_ext

CUDA_HOME = os.environ["CUDA_HOME"]
CUDA_VERSION = os.environ["PORTSIDE_CUDA_VERSION"]
GPU = types.SimpleNamespace(name="NVIDIA A100", major=8, minor=0, multi_processor_count=108, total_memory=40 << 30)

TORCH_VERSION = "2.9.0"
TORCH_NVCC_FLAGS = [
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
    "--expt-relaxed-constexpr",
]


class BuildExtension(build_ext):
    """Gives each source the options that PyTorch's class of this name gives it."""

    @classmethod
    def with_options(cls, **options: Any) -> Any:
        return cls

    def __init__(self, distribution: Any, **options: Any) -> None:
        super().__init__(distribution)

    def build_extension(self, extension: Any) -> None:
        for source in map(str, extension.sources):
            is_cuda = source.endswith((".cu", ".cuh"))
            flags = extension.extra_compile_args
            flags = list(flags.get("nvcc" if is_cuda else "cxx", []) if isinstance(flags, dict) else flags)
            command = ["nvcc", *TORCH_NVCC_FLAGS] if is_cuda else ["c++"]
            command += [f"-D{key}" if value is None else f"-D{key}={value}" for key, value in extension.define_macros]
            command += [f"-U{name}" for name in extension.undef_macros]
            command += [f"-I{folder}" for folder in [*extension.include_dirs, *self.include_dirs]]
            command += [*flags, "-DTORCH_API_INCLUDE_EXTENSION_H"]
            command += ["-DTORCH_EXTENSION_NAME=" + extension.name.split(".")[-1]]
            if not any(flag.startswith("-std=") for flag in flags):
                command.append("-std=c++17")
            self.spawn([*command, "-c", source, "-o", os.devnull])


def make_extension(name: str, sources: List[str], *arguments: Any, **options: Any) -> Any:
    for own in ("dlink", "dlink_libraries", "cxx_std", "include_pybind11"):
        options.pop(own, None)
    return setuptools.Extension(name, list(map(str, sources)), *arguments, **options)


def pretend_gpu(torch: Any) -> None:
    torch.version.cuda = CUDA_VERSION
    torch.version.hip = None
    torch.cuda._is_compiled = torch.cuda.is_available = lambda: True
    torch.cuda.device_count = lambda: 1
    torch.cuda.current_device = lambda: 0
    torch.cuda.get_arch_list = lambda: ["sm_80"]
    torch.cuda.get_device_capability = lambda *_, **__: (GPU.major, GPU.minor)
    torch.cuda.get_device_name = lambda *_, **__: GPU.name
    torch.cuda.get_device_properties = lambda *_, **__: GPU


def skip_version_check(cpp_extension: Any) -> None:
    cpp_extension._check_cuda_version = lambda *_: None


# What the replaced modules hold. Any other name in them is a mock.
MEMBERS: Dict[str, Dict[str, Any]] = {
    "torch": {"__version__": TORCH_VERSION, "__file__": os.path.join(CUDA_HOME, "torch", "__init__.py")},
    "torch._C": {"_GLIBCXX_USE_CXX11_ABI": True},
    "torch.__config__": {"parallel_info": lambda: "ATen parallel backend: OpenMP"},
    "torch.utils.cpp_extension": {
        "BuildExtension": BuildExtension,
        "CppExtension": make_extension,
        "CUDAExtension": make_extension,
        "CUDA_HOME": CUDA_HOME,
        "ROCM_HOME": None,
        "HIP_HOME": None,
        "IS_HIP_EXTENSION": False,
        "COMMON_NVCC_FLAGS": TORCH_NVCC_FLAGS,
        "include_paths": lambda *_, **__: [],
        "library_paths": lambda *_, **__: [],
    },
    "Cython.Build": {"cythonize": lambda modules, **_: [each for each in modules if hasattr(each, "sources")]},
    "Cython.Distutils": {"build_ext": build_ext, "Extension": make_extension},
    "numpy": {"get_include": lambda: os.path.join(CUDA_HOME, "include")},
    "pybind11": {"get_include": lambda *_: os.path.join(CUDA_HOME, "include")},
    "pybind11.setup_helpers": {"Pybind11Extension": make_extension, "build_ext": build_ext},
    "wheel.bdist_wheel": {"bdist_wheel": setuptools.Command},
}
AFTER_IMPORT = {"torch": pretend_gpu, "torch.utils.cpp_extension": skip_version_check}


class Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Makes the replaced modules, and adjusts PyTorch as soon as it is imported."""

    def __init__(self) -> None:
        # Cython is always replaced, as it is a compiler.
        self.replaced = {"Cython"} | {
            name for name in ("torch", "numpy", "pybind11", "wheel") if importlib.util.find_spec(name) is None
        }

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name.split(".")[0] in self.replaced:
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        spec: Any = importlib.machinery.PathFinder.find_spec(name, path) if name in AFTER_IMPORT else None
        if spec:
            execute = spec.loader.exec_module
            spec.loader = copy.copy(spec.loader)
            spec.loader.exec_module = lambda module: (execute(module), AFTER_IMPORT[name](module))
        return spec

    def exec_module(self, module: Any) -> None:
        name = module.__name__

        def member(key: str) -> Any:
            if any(f"{known}.".startswith(f"{name}.{key}.") for known in MEMBERS):
                return importlib.import_module(f"{name}.{key}")
            if key.startswith("__"):
                raise AttributeError(key)
            return vars(module).setdefault(key, mock.MagicMock())

        vars(module).update(MEMBERS.get(name, {}), __getattr__=member)
        if name == "torch":
            pretend_gpu(module)


def run_command(distribution: Any, command: str, run: Any = setuptools.Distribution.run_command) -> None:
    for extension in distribution.ext_modules or []:
        extension.sources = [source for source in extension.sources if not str(source).endswith(".pyx")]
    run(distribution, command)


def main() -> None:
    mock.patch.object(setuptools.Distribution, "run_command", run_command).start()
    # Without this, setup_requires would start pip.
    mock.patch.object(setuptools.Distribution, "fetch_build_eggs", lambda *_: []).start()
    # An older setuptools has the packaging library only under a name of its own.
    if importlib.util.find_spec("packaging") is None:
        sys.path.append(os.path.join(os.path.dirname(setuptools.__file__), "_vendor"))
    sys.meta_path.insert(0, Importer())
    sys.argv[0] = "setup.py"
    sys.path[0] = os.getcwd()
    runpy.run_path(os.path.abspath("setup.py"), run_name="__main__")


if __name__ == "__main__":
    main()

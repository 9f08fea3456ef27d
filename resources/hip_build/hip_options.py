# SPDX-License-Identifier: MIT-0
"""Turns nvcc's options, CUDA's macros and CUDA's libraries into Clang's and ROCm's."""
import os
import re
import shlex
import sys
from typing import Dict, Iterable, List, Optional, Set

HERE = os.path.dirname(os.path.realpath(__file__))
DEFAULT_ARCHITECTURES = "@ARCHITECTURES@"

MACROS = {
    r"CUDA_(API_PER_THREAD_DEFAULT_STREAM|NO_HALF)": r"HIP_\1",
    r"__CUDA_NO_(HALF_(OPERATORS|CONVERSIONS)|FP[46]_CONVERSION(S|_OPERATORS))__": r"__HIP_NO_\1__",
    r"CUB_(STDERR|DEBUG_SYNC|IGNORE_DEPRECATED_API)": r"HIPCUB_\1",
    r"THRUST_DEVICE_SYSTEM_CUDA": r"THRUST_DEVICE_SYSTEM_HIP",
    r"THRUST_DEBUG_SYNC": r"THRUST_HIP_DEBUG_SYNC",
}

# An empty name means that ROCm has no library with the same interface.
LIBRARIES = {
    r"cudart|cudadevrt|culibos|cuda": "amdhip64",
    r"cublasLt": "hipblaslt",
    r"cublas|nvblas": "hipblas",
    r"cufftw?": "hipfft",
    r"curand": "hiprand",
    r"cusparse": "hipsparse",
    r"cusolver(Mg)?": "hipsolver",
    r"nvrtc(-builtins)?": "hiprtc",
    r"nccl": "rccl",
    r"nvToolsExt": "rocprofiler-sdk-roctx",
    r"cudnn\w*|cutensor(Mg)?|cusparseLt|cufile\w*|cupti|cudla|npp(c|s|i[a-z]{0,4})|nvidia-(ml|encode)": "",
    r"cudss|mathdx|nvtiff|nvcomp(_(cpu|device|gdeflate|bitcomp)\w*)?": "",
    r"cu(statevec|tensornet|densitymat|pauliprop|stabilizer|vs(_c)?|graph(_c)?)": "",
    r"cvcuda|nvcv_types|nvbench|doca_gpunetio\w*|gdrapi|nvidia-opticalflow|nvmedia\w*": "",
    r"nv(ml|vm|JitLink|jpeg(2k)?|cuvid|optix|onnxparser|(shmem|perf|infer|sci)\w*)": "",
}

# nvcc's long names, and the short ones that the rest of this file uses.
SHORT_NAMES = dict(pair.split(":") for pair in """
    compile:c device-c:dc device-w:dw device-link:dlink preprocess:E generate-dependencies:M
    generate-nonsystem-dependencies:MM generate-dependencies-with-compile:MD dependency-output:MF
    generate-nonsystem-dependencies-with-compile:MMD generate-dependency-targets:MP dependency-target-name:MT
    output-file:o output-directory:odir define-macro:D undefine-macro:U include-path:I system-include:isystem
    pre-include:include library:l library-path:L compiler-bindir:ccbin compiler-options:Xcompiler
    linker-options:Xlinker ptxas-options:Xptxas nvlink-options:Xnvlink options-file:optf debug:g device-debug:G
    generate-line-info:lineinfo optimize:O no-exceptions:noeh disable-warnings:w relocatable-device-code:rdc
    gpu-architecture:arch gpu-code:code generate-code:gencode threads:t machine:m profile:pg verbose:v version:V
    list-gpu-arch:arch-ls list-gpu-code:code-ls resource-usage:res-usage source-in-ptx:src-in-ptx
    dlink-time-opt:dlto display-error-number:err-no no-device-link:nodlink objdir-as-tempdir:objtemp
    """.split())
MODES = "c dc dlink lib cubin fatbin E M MM V arch-ls code-ls".split()
LISTS = "D U I L l isystem include Xcompiler Xlinker Xptxas optf".split()
SETTINGS = "o odir ccbin x std O MF MT rdc dopt default-stream ftz fmad prec-div prec-sqrt".split()
SWITCHES = "g G lineinfo use_fast_math MD MMD MP v".split()

# These choose NVIDIA's hardware, tune its compiler or its messages, or allow what Clang always allows.
IGNORED_SETTINGS = """arch code gencode maxrregcount t m split-compile cudart cudadevrt keep-dir compress-mode Xcudafe
    Xfatbin Xnvlink diag-error diag-suppress diag-warn static-global-template-stub""".split()
IGNORED_SWITCHES = """expt-relaxed-constexpr expt-extended-lambda extended-lambda allow-unsupported-compiler restrict
    forward-unknown-to-host-compiler forward-unknown-to-host-linker forward-unknown-opts extra-device-vectorization
    res-usage src-in-ptx keep save-temps objtemp err-no no-compress use-local-env m64 dlto nodlink link""".split()


def architectures() -> List[str]:
    return re.findall(r"[^\s,;]+", os.environ.get("HIP_ARCHITECTURES") or DEFAULT_ARCHITECTURES)


def hip_macro(option: str) -> str:
    """Renames the macros that configure CUDA's headers in a -D or -U option."""
    parts = option[2:].split("=")
    for cuda, hip in MACROS.items():
        parts = [re.sub(f"^(?:{cuda})$", hip, part) for part in parts]
    return option[:2] + "=".join(parts)


def hip_library(name: str) -> Optional[str]:
    """ROCm's name for a library. It is empty if there is none, and None if the library is not CUDA's."""
    for cuda, hip in LIBRARIES.items():
        if re.fullmatch(f"(?:{cuda})(_static\\w*)?", name):
            return hip
    return None


def is_in_cuda_toolkit(folder: str) -> bool:
    path = os.path.realpath(folder)
    roots = [path[:match.start()] for match in re.finditer(r"/(include|lib|lib64|targets)(?=/|$)", path)]
    # A conda environment has other packages' files in the same folders.
    return any(os.path.isdir(root + "/nvvm") and not os.path.isdir(root + "/conda-meta") for root in roots)


class NvccOptions:
    """A command line of nvcc, sorted by what each part is for."""

    def __init__(self, arguments: Iterable[str]) -> None:
        self.mode = "link"
        self.settings: Dict[str, str] = {}
        self.math: Set[str] = set()
        self.preprocessor: List[str] = []
        self.host: List[str] = []
        # Sources, objects, libraries and the linker's options, in their order.
        self.inputs: List[str] = []
        self.unknown: List[str] = []
        self.unknown_for_ptxas: List[str] = []
        self._read(list(arguments))

    def _read(self, rest: List[str]) -> None:
        while rest:
            argument = rest.pop(0)
            name, equals, value = argument.lstrip("-").partition("=")
            name = SHORT_NAMES.get(name, name)
            if not argument.startswith("-") or argument.startswith("-Wl,"):
                self.inputs += [argument] if argument else []
            elif name in MODES + ["dw"]:
                self.settings.update({"rdc": "true"} if name == "dc" else {})
                if self.mode not in ("E", "M", "MM"):
                    self.mode = "c" if name in ("dc", "dw") else name
            elif name in SWITCHES:
                self.settings[name] = "true"
            elif name in LISTS + SETTINGS + IGNORED_SETTINGS:
                # `-I$(UNSET)` must not take the next option for its folder.
                is_bare = name in ("I", "L") and rest[:1] != [] and rest[0].startswith("-")
                self._set(name, value if equals or is_bare or not rest else rest.pop(0), rest)
            elif name == "Werror" and rest and not equals and re.fullmatch(r"[a-z]+(-[a-z,-]+)|reorder", rest[0]):
                rest.pop(0)
            elif name in IGNORED_SWITCHES or re.fullmatch(r"t\d+|W(?![pa],).*", name):
                pass
            elif re.match(r"-[DUILOl]|-isystem", argument) and name not in ("lto", "ltoir", "ldir"):
                prefix = "isystem" if name.startswith("isystem") else argument[1]
                self._set(prefix, argument[len(prefix) + 1:], rest)
            elif name in ("shared", "w", "pg", "noeh"):
                self.host.append("-fno-exceptions" if name == "noeh" else "-" + name)
            elif name in ("ftemplate-depth", "ftemplate-backtrace-limit"):
                self.host.append(f"-{name}={value or rest.pop(0)}")
            else:
                self.unknown.append(argument)

    def _set(self, name: str, value: str, rest: List[str]) -> None:
        if name in SETTINGS:
            self.settings[name] = value
            self.math.add(f"{name}={value}")
        # A comma separates values, unless it is in double quotes or follows a backslash.
        for item in re.findall(r'(?:\\.|"[^"]*"|[^,])+', value) if name in LISTS else []:
            item = item.replace("\\,", ",")
            if name == "optf":
                with open(item) as file:
                    rest[:0] = shlex.split(file.read())
            elif name == "Xcompiler":
                self.host += shlex.split(item[1:-1] if re.fullmatch(r'"[^"]*"', item) else item)
            elif name == "Xlinker":
                self.inputs += ["-Wl," + word for word in shlex.split(item)]
            elif name == "Xptxas":
                self._read_for_ptxas(shlex.split(item.strip('"')))
            elif name in ("l", "L"):
                self.inputs.append(f"-{name}{item}")
            else:
                self.preprocessor += [f"-{name}{item}"] if len(name) == 1 else ["-" + name, item]

    def _read_for_ptxas(self, options: List[str]) -> None:
        for option in options:
            if re.match(r"--?(d[ls]cm|def-(load|store)-cache)", option):
                print(f"hip_compat: warning: {option} was left out. Code that relies on it to see other blocks' writes "
                      "needs volatile or atomics.", file=sys.stderr)
            elif not re.match(r"[^-]|--?(v$|verbose|O\d?$|w|Werror|maxrreg|opt-level|allow-exp|suppress)", option):
                self.unknown_for_ptxas.append(option)

    def common_options(self) -> List[str]:
        """The options that mean the same to Clang and to the host compiler."""
        options = list(self.preprocessor)
        if self.settings.get("default-stream") == "per-thread":
            options.append("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1")
        for name in ("MD", "MMD", "MP", "MF", "MT"):
            if name in self.settings:
                options += ["-" + name] + ([self.settings[name]] if name in SETTINGS else [])
        return options

    def code_options(self) -> List[str]:
        """Floating point and streams as under nvcc. Clang's -ffast-math would also assume that there is no NaN."""
        is_fast = "use_fast_math" in self.settings

        def is_set(name: str, fast: str, exact: str) -> bool:
            return f"{name}={fast}" in self.math or (is_fast and f"{name}={exact}" not in self.math)

        options = ["-Xarch_device", "-ffp-contract=off" if "fmad=false" in self.math else "-ffp-contract=on"]
        # A lane may pass a variable that it has not set to a function that shuffles it.
        options.append("-Xclang=-no-enable-noundef-analysis")
        if is_set("ftz", "true", "false"):
            options.append("-fgpu-flush-denormals-to-zero")
        # Clang has one option for both, so each stays exact unless both may be approximate.
        if is_set("prec-div", "false", "true") and is_set("prec-sqrt", "false", "true"):
            options.append("-fno-hip-fp32-correctly-rounded-divide-sqrt")
        if is_fast:
            options.append("-fgpu-approx-transcendentals")
        if any(re.match("-D(CUDA|HIP)_API_PER_THREAD_DEFAULT_STREAM", o) for o in self.common_options() + self.host):
            options.append("-fgpu-default-stream=per-thread")
        return options

    def clang_options(self) -> List[str]:
        """The options for a source with device code. Its macros and folders are still CUDA's."""
        # nvcc optimises device code fully, and its -O and -g are for the host alone.
        is_debug = "G" in self.settings and "dopt" not in self.settings
        options = ["-O0" if is_debug else "-O3", "-Xarch_host", "-O" + self.settings.get("O", "0")]
        for name, side, option in ("g", "host", "-g"), ("lineinfo", "device", "-g1"), ("G", "device", "-g"):
            options += ["-Xarch_" + side, option] if name in self.settings else []
        options += ["-fgpu-rdc"] if self.settings.get("rdc") == "true" else []
        options += ["-std=" + self.settings["std"]] if "std" in self.settings else []
        for option in self.host:
            if re.match(r"-(O|g|m|f.*(math|fp-|lto|protect|sanitize|signed-zeros))", option):
                options += ["-Xarch_host", option]
            # Clang's warnings are not those that the project has chosen to treat as errors.
            elif not re.match(r"-(W(?![pa],)|pedantic|shared|static|rdynamic|[lL])", option):
                options.append(option)
        # rocThrust and hipCUB need C++17.
        if any(os.path.isdir(f"{HERE}/include/{library}") for library in ("thrust", "cub")):
            options = [re.sub(r"^(-std=\w+\+\+)(98|0.|1[14y])$", r"\g<1>17", option) for option in options]
        return ["-include", HERE + "/cuda_to_hip.h"] + self.code_options() + options + self.common_options()

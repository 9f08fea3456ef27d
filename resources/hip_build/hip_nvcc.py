# SPDX-License-Identifier: MIT-0
"""usage: hip_nvcc.py COMPILER ARGUMENT...

Runs a command that was written for CUDA, for ROCm. COMPILER is nvcc, whose device code goes to ROCm's Clang, or a host
compiler, which gets ROCm's headers and libraries in the place of CUDA's. nvcc's -v prints the commands.
"""
import glob
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from typing import List, NoReturn, Set

from hip_options import HERE, NvccOptions, architectures, hip_library, hip_macro, is_in_cuda_toolkit
from hip_toolkit import CUDA_VERSION, path_without_toolkit, rocm_path

SOURCE = re.compile(r"(?!-).*\.(cu|c|cc|cp|cxx|cpp|c\+\+|C)$")
# What a build may ask nvcc about itself.
ANSWERS = {
    "V": f"nvcc: a stand-in for AMD GPUs\nCuda compilation tools, release {CUDA_VERSION}, V{CUDA_VERSION}.0",
    "arch-ls": "compute_80",
    "code-ls": "sm_80",
}
# Symbols of an object file that show how it must be linked.
TELLING_SYMBOL = re.compile(rb"\0(__cudaRegister(?:Fat|Linked)Binary|__kmpc_|__trunc[sd]fbf2"
                            rb"|__hip_(?:fatbin|gpubin_handle)_[0-9a-f]+)")
RELOCATABLE_CODE = re.compile(rb"__CLANG_OFFLOAD_BUNDLE__hip-|\.llvm\.offloading\0")

is_verbose = False


def fail(message: str) -> NoReturn:
    sys.exit("hip_compat: error: " + message)


def run(command: List[str], hint: str = "") -> None:
    if is_verbose:
        print(" ".join(map(shlex.quote, command)), file=sys.stderr)
    # Make's job server uses inherited descriptors.
    if subprocess.call(command, close_fds=False) != 0:
        sys.exit(hint or 1)


def clang() -> List[str]:
    """ROCm's Clang, or the distribution's that belongs to ROCm's device libraries."""
    rocm = rocm_path()
    bitcode = sorted(glob.glob(glob.escape(rocm) + "/lib/llvm-*/lib/clang/*/amdgcn/bitcode"))[-1:]
    names = [rocm + "/llvm/bin/clang++", rocm + "/lib/llvm/bin/clang++"]
    names += ["clang++-" + folder.split("/")[-3] for folder in bitcode] + ["clang++"]
    compiler = os.environ.get("HIPCXX") or next(filter(shutil.which, names), None)
    if not compiler:
        fail(f"there is no Clang in {rocm} or on the PATH. Set HIPCXX to one.")
    options = ["--rocm-path=" + rocm] + ["--rocm-device-lib-path=" + folder for folder in bitcode]
    return [compiler] + options + ["--offload-arch=" + name for name in architectures()]


def for_compiling(arguments: List[str]) -> List[str]:
    """Puts HIP's macros and headers in the place of CUDA's."""
    options = ["-D__HIP_PLATFORM_AMD__", f"-I{HERE}/include"]
    # Naming /usr/include would break the C++ library's #include_next.
    options += ["-isystem", rocm_path() + "/include"] if rocm_path() != "/usr" else []
    return options + [hip_macro(argument) if argument[:2] in ("-D", "-U") else argument for argument in arguments]


def without_cuda_folders(arguments: List[str]) -> List[str]:
    kept, rest = [], list(arguments)
    while rest:
        words = [rest.pop(0)]
        match = re.fullmatch(r"(-I|-L|-isystem|-Wl,-rpath[,=])(.*)", words[0])
        if match and not match.group(2) and rest and not rest[0].startswith("-"):
            words.append(rest.pop(0))
        folder = match and (match.group(2) or "".join(words[1:]))
        if not match or (folder and not is_in_cuda_toolkit(folder)):
            kept += words
    return kept


def objects_in(arguments: List[str]) -> List[str]:
    """The objects and static libraries that a link reads."""
    pairs = list(zip([""] + arguments, arguments))
    folders = [b if a == "-L" else b[2:] for a, b in pairs if a == "-L" or b.startswith("-L")]
    paths = [b for a, b in pairs if a != "-o" and b.endswith((".o", ".obj", ".a"))]
    stems = [f"{folder}/lib{name[2:]}" for name in arguments if name.startswith("-l") for folder in folders]
    return list(filter(os.path.isfile, paths + [stem + ".a" for stem in stems if not os.path.exists(stem + ".so")]))


def linker_for(compiler: str, objects: List[str], scratch: str) -> List[str]:
    """The host compiler, unless the objects have relocatable device code or call LLVM's run-time libraries."""
    symbols: Set[str] = set()
    is_relocatable = False
    for path in objects:
        with open(path, "rb") as file:
            contents = file.read()
        symbols.update(name.decode() for name in TELLING_SYMBOL.findall(contents))
        is_relocatable |= bool(RELOCATABLE_CODE.search(contents))
        if any(name.startswith("__cuda") for name in symbols):
            fail(f"{path} was built for NVIDIA GPUs. Clean the build before you change the vendor.")
    runtimes = ["-fopenmp"] if "__kmpc_" in symbols else []
    # GCC's library converts bfloat16 only from version 13 on.
    if any(name.startswith("__trunc") for name in symbols):
        runtimes += ["--rtlib=compiler-rt", "--unwindlib=libgcc"]
    if not is_relocatable:
        return (clang()[:1] if runtimes and not re.search("clang|icp?x", compiler) else [compiler]) + runtimes

    # Clang defines these symbols only if an object asks for them, and does not look into static libraries.
    with open(scratch + "/wanted.c", "w") as source:
        for name in sorted(name for name in symbols if name.startswith("__hip")):
            source.write(f"extern char {name}; __attribute__((used)) static char* want{name} = &{name};\n")
    run(clang()[:1] + ["-x", "c", "-fPIC", "-c", source.name, "-o", scratch + "/wanted.o"])
    return clang() + runtimes + ["-fgpu-rdc", "--hip-link", "-O3", scratch + "/wanted.o"]


def link(compiler: str, arguments: List[str]) -> None:
    options, missing, needs_rocm = [], [], False
    for argument in arguments:
        match = re.fullmatch(r"-l([^:]+)|(?:-l:|(?!-).*/)lib([\w-]+)\.(?:a|so[.\d]*)", argument)
        name = hip_library(match.group(1) or match.group(2)) if match else None
        needs_rocm |= bool(name)
        missing += [argument] if name == "" else []
        options += [argument] if name is None else ["-l" + name] if name else []
    for folder in (rocm_path() + "/lib", rocm_path() + "/lib/x86_64-linux-gnu") if needs_rocm else ():
        if glob.glob(glob.escape(folder) + "/libamdhip64.so") and rocm_path() != "/usr":
            options += ["-L" + folder, "-Wl,-rpath," + folder]
        # NVTX needs no library, but ROCTx does.
        if os.path.exists(folder + "/librocprofiler-sdk-roctx.so"):
            options += ["-Wl,--push-state,--as-needed", "-lrocprofiler-sdk-roctx", "-Wl,--pop-state"]

    hint = f"hip_compat: ROCm has no equivalent of {' '.join(missing)}, so it was left out." if missing else ""
    with tempfile.TemporaryDirectory() as scratch:
        linker = linker_for(compiler, objects_in(options), scratch)
        # LLVM's OpenMP library also serves GCC's objects, and a program must not have both.
        run(linker + [option for option in options if option != "-lgomp" or "-fopenmp" not in linker], hint)

    # A shared library links even if it calls what was left out.
    if missing and "-shared" in options and "-o" in options:
        output = options[options.index("-o") + 1]
        symbols = subprocess.check_output(["nm", "-D", "--undefined-only", output], universal_newlines=True)
        needed = re.search(r" U ((cu(dnn|tensor|sparseLt|File|pti|dla|vid)|npp|[nN]v|optix|createInfer)\w*)", symbols)
        if needed:
            os.remove(output)
            fail(f"{output} calls {needed.group(1)}, and ROCm has no equivalent of {' '.join(missing)}.")


def host_compiler(compiler: str, arguments: List[str]) -> None:
    if "-D__NVCC__" in arguments:
        fail("the build has started NVIDIA's nvcc by its path. Make it use $HIP_NVCC or the nvcc on the PATH.")
    arguments = without_cuda_folders(arguments)
    if any(SOURCE.match(argument) or argument.startswith("-x") for argument in arguments) or "-c" in arguments:
        arguments = for_compiling(arguments)
    if {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"} & set(arguments):
        run([compiler] + arguments)
    else:
        link(compiler, arguments)


def host_compiler_of(options: NvccOptions) -> str:
    compiler = options.settings.get("ccbin") or "g++"
    return compiler + "/g++" if os.path.isdir(compiler) else compiler


def compile_source(options: NvccOptions, source: str, action: List[str]) -> None:
    settings = options.settings
    language = settings.get("x", {".cu": "cu", ".c": "c"}.get(os.path.splitext(source)[1], "c++"))
    if language == "cu":
        side = ["--cuda-host-only"] if action[0] != "-c" else []
        arguments = for_compiling(without_cuda_folders(options.clang_options()))
        run(clang() + side + arguments + shlex.split(os.environ.get("HIPFLAGS", "")) + action + ["-x", "hip", source])
        return
    arguments = ["-O" + settings["O"]] if "O" in settings else []
    arguments += ["-g"] if "g" in settings else []
    arguments += ["-std=" + settings["std"]] if "std" in settings and language != "c" else []
    arguments += options.host + options.common_options() + action
    host_compiler(host_compiler_of(options), arguments + ["-x", language, source])


def nvcc(options: NvccOptions, scratch: str) -> None:
    # nvcc can be told to hand options such as -fPIC to the host compiler.
    options.host += [option for option in options.unknown if re.match(r"-(f|m|g|pthread|rdynamic|W[pa],)", option)]
    for option in options.unknown + options.unknown_for_ptxas:
        if option not in options.host:
            fail(f"Clang has no known equivalent of nvcc's {option}. Leave it out when BUILD_WITH_HIP is 1.")

    mode, settings, inputs = options.mode, options.settings, list(options.inputs)

    def output_for(name: str) -> str:
        return os.path.join(settings.get("odir", ""), settings.get("o", name))

    def is_source(name: str) -> bool:
        return bool(SOURCE.match(name) or ("x" in settings and not re.match(r"-|.*\.(o|a|so[.\d]*)$", name)))

    if not any(is_source(name) or (mode in ("link", "dlink", "lib") and name[0] != "-") for name in inputs):
        fail("nvcc was given no input file.")
    for index, source in enumerate(inputs):
        if not is_source(source):
            continue
        stem = os.path.splitext(os.path.basename(source))[0]
        if mode in ("E", "M", "MM"):
            action = ["-" + mode] + (["-o", settings["o"]] if "o" in settings else [])
            if mode != "E" and "odir" in settings and "MT" not in settings:
                action += ["-MT", f"{settings['odir']}/{stem}.o"]
            compile_source(options, source, action)
        elif mode in ("cubin", "fatbin"):
            compile_source(options, source, ["-c", "--cuda-device-only", "-o", output_for(f"{stem}.{mode}")])
        else:
            inputs[index] = output_for(stem + ".o") if mode == "c" else f"{scratch}/{stem}.{index}.o"
            compile_source(options, source, ["-c", "-o", inputs[index]])

    if mode == "lib":
        run(["ar", "rcs", output_for("a.a")] + [name for name in inputs if name.endswith(".o")])
    elif mode == "dlink":
        # Clang links device code together with the program, so this object stays empty.
        if any(name.startswith(scratch) for name in inputs):
            fail("-dlink takes only objects here. Compile the sources with -dc first.")
        run([host_compiler_of(options), "-c", "-x", "c", os.devnull, "-o", output_for("a_dlink.o")])
    elif mode == "link":
        # nvcc links as C++ even with `-ccbin gcc`, and with the runtime.
        arguments = options.host + inputs + ["-lcudart", "-lstdc++", "-lm", "-ldl", "-pthread"]
        link(host_compiler_of(options), without_cuda_folders(arguments) + ["-o", output_for("a.out")])


def main(compiler: str, arguments: List[str]) -> None:
    global is_verbose
    os.environ["PATH"] = path_without_toolkit()
    if compiler != "nvcc":
        host_compiler(compiler, arguments)
        return
    options = NvccOptions(shlex.split(os.environ.get("NVCC_PREPEND_FLAGS", "")) + arguments +
                          shlex.split(os.environ.get("NVCC_APPEND_FLAGS", "")))
    is_verbose = "v" in options.settings
    if options.mode in ANSWERS:
        print(ANSWERS[options.mode])
        return
    with tempfile.TemporaryDirectory() as scratch:
        nvcc(options, scratch)


if __name__ == "__main__":
    try:
        main(sys.argv[1], sys.argv[2:]) if sys.argv[1:] else sys.exit(__doc__)
    except (OSError, ValueError) as error:
        fail(str(error))

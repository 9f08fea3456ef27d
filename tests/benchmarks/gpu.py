#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares the simulator's CUDA side with an NVIDIA GPU, on device functions and PTX instructions.

`record FOLDER` needs nvcc and a GPU, and writes gpu.bin. `compare FOLDER PORTSIDE` needs neither, and reads that file.
"""
import argparse
import collections
import itertools
import json
import math
import random
import shutil
import struct
import subprocess
from pathlib import Path

INPUTS = 2048
ROUNDINGS = ["rn", "rz", "ru", "rd"]
# Each letter of a signature is a member of `Bits`, and has a constraint in an asm statement.
CONSTRAINTS = {"f": "f", "d": "d", "i": "r", "u": "r", "l": "l", "w": "l"}

# The result's type, then the arguments' types. A name with a dot is a PTX instruction.
OPERATIONS = {
    "ff": "sqrtf rsqrtf cbrtf expf exp2f exp10f expm1f logf log2f log10f log1pf sinf cosf tanf asinf acosf atanf sinhf "
          "coshf tanhf erff erfcf floorf ceilf truncf roundf rintf fabsf __saturatef __expf __logf __sinf __cosf "
          "__frcp_{r} __fsqrt_{r} abs.f32 neg.f32 sqrt.rn.f32 rcp.rn.f32 cvt.rni.f32.f32 cvt.rzi.f32.f32 "
          "cvt.sat.f32.f32 ex2.approx.f32 lg2.approx.f32 rcp.approx.f32 rsqrt.approx.f32",
    "fff": "fminf fmaxf fmodf remainderf copysignf fdimf hypotf powf atan2f nextafterf __fdividef __fadd_{r} "
           "__fsub_{r} __fmul_{r} __fdiv_{r} add.rn.f32 add.rz.f32 add.rn.ftz.f32 add.rn.sat.f32 mul.rn.f32 "
           "mul.rz.f32 div.rn.f32 min.f32 max.f32 copysign.f32",
    "ffff": "fmaf __fmaf_{r} fma.rn.f32 fma.rz.f32",
    "dd": "sqrt cbrt exp exp2 log log2 sin cos tanh erf floor ceil trunc round rint __drcp_{r} __dsqrt_{r}",
    "ddd": "fmin fmax fmod pow atan2 hypot __dadd_{r} __dsub_{r} __dmul_{r} __ddiv_{r}",
    "dddd": "fma __fma_{r}",
    "if": "__float2int_{r} __float_as_int cvt.rni.s32.f32 cvt.rzi.s32.f32 cvt.rmi.s32.f32 cvt.rpi.s32.f32",
    "uf": "__float2uint_{r} cvt.rni.u32.f32",
    "lf": "__float2ll_{r}", "wf": "__float2ull_{r}", "id": "__double2int_{r} __double2hiint __double2loint",
    "ud": "__double2uint_{r}", "ld": "__double2ll_{r}", "wd": "__double2ull_{r}", "fd": "__double2float_{r}",
    "fi": "__int2float_{r} cvt.rn.f32.s32", "fu": "__uint2float_{r}", "fl": "__ll2float_{r}",
    "fw": "__ull2float_{r}", "dl": "__ll2double_{r}", "dw": "__ull2double_{r}",
    "uu": "__popc __clz __ffs __brev __vabs2 __vabs4 __vneg2 __vneg4 __vabsss2 __vabsss4 __vnegss2 __vnegss4 "
          "popc.b32 clz.b32 brev.b32 not.b32 bfind.u32 bfind.s32 bfind.shiftamt.u32",
    "ww": "__popcll __clzll __ffsll __brevll brev.b64",
    "iii": "__mulhi __mul24 __hadd __rhadd mul.hi.s32 mul24.lo.s32 min.s32 max.s32 add.sat.s32 sub.sat.s32 shr.s32",
    "uuu": "__umulhi __umul24 __uhadd __urhadd __vadd{n} __vsub{n} __vaddss{n} __vaddus{n} __vsubss{n} __vsubus{n} "
           "__vavgs{n} __vavgu{n} __vhaddu{n} __vmaxs{n} __vmaxu{n} __vmins{n} __vminu{n} __vabsdiffs{n} "
           "__vabsdiffu{n} __vsads{n} __vsadu{n} __vcmpeq{n} __vcmpgts{n} __vcmpltu{n} __vsetne{n} mul.hi.u32 "
           "shl.b32 shr.u32 add.rn.f16x2 mul.rn.f16x2 min.f16x2",
    "lll": "__mul64hi mul.hi.s64", "www": "__umul64hi mul.hi.u64",
    "uuuu": "__byte_perm __usad __funnelshift_l __funnelshift_lc __funnelshift_r __funnelshift_rc __dp4a prmt.b32 "
            "mad.lo.u32 mad.hi.u32 sad.u32 shf.l.wrap.b32 shf.r.clamp.b32 dp4a.u32.u32 fma.rn.f16x2",
    "iiii": "__sad __dp4a __dp2a_lo __dp2a_hi mad.hi.s32 dp4a.s32.s32",
}

KERNEL = """union Bits { unsigned long long w; long long l; double d; unsigned u; int i; float f; };
__global__ void k(const Bits* floats, const Bits* doubles, const Bits* integers, Bits* out, int first) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    Bits result;
    result.w = 0;
    switch (first + blockIdx.y) {
%s    }
    out[blockIdx.y * gridDim.x * blockDim.x + at].w = result.w;
}
"""

DRIVER = """#include "k.cu"
#include <cstdio>
int main() {
    Bits *in, *out;
    cudaMallocManaged(&in, 9 * INPUTS * sizeof(Bits));
    cudaMallocManaged(&out, CASES * INPUTS * sizeof(Bits));
    if (fread(in, sizeof(Bits), 9 * INPUTS, stdin) != 9 * INPUTS) return 1;
    k<<<dim3(INPUTS / 64, CASES), 64>>>(in, in + 3 * INPUTS, in + 6 * INPUTS, out, 0);
    return cudaDeviceSynchronize() || fwrite(out, sizeof(Bits), CASES * INPUTS, stdout) != CASES * INPUTS;
}
"""


def cases() -> list[tuple[str, str]]:
    return list(dict.fromkeys((signature, name.format(r=rounding, n=lanes))
                              for signature, names in OPERATIONS.items() for name in names.split()
                              for rounding, lanes in itertools.product(ROUNDINGS, "24")))


def statement(signature: str, name: str) -> str:
    buffers = {"f": "floats", "d": "doubles"}
    arguments = [f"{buffers.get(kind, 'integers')}[3 * at + {index}].{kind}"
                 for index, kind in enumerate(signature[1:])]
    if "." not in name:
        return f"result.{signature[0]} = {name}({', '.join(arguments)});"
    operands = ", ".join(f"%{index}" for index in range(len(signature)))
    inputs = ", ".join(f'"{CONSTRAINTS[kind]}"({argument})' for kind, argument in zip(signature[1:], arguments))
    return f'asm("{name} {operands};" : "={CONSTRAINTS[signature[0]]}"(result.{signature[0]}) : {inputs});'


def inputs() -> list[bytes]:
    """Three arguments for each thread, as floats, doubles and integers: special, ordinary and arbitrary values."""
    seeded = random.Random(1)

    def real(code: str) -> bytes:
        size = struct.calcsize(code)
        special = [0.0, -0.0, 0.5, 1.0, -1.0, 2.5, 1e-40, 2.0**31, 2.0**63, math.inf, -math.inf, math.nan]
        choices = [struct.pack(code, seeded.choice(special)), struct.pack(code, seeded.uniform(-8, 8)),
                   seeded.randbytes(size)]
        return seeded.choice(choices).ljust(8, b"\0")

    def integer() -> bytes:
        special = [0, 1, 31, 32, 2**31 - 1, 2**31, 2**32 - 1, 2**63, 2**64 - 1]
        return struct.pack("<Q", seeded.choice([seeded.choice(special), seeded.randrange(64), seeded.getrandbits(64)]))

    count = range(3 * INPUTS)
    return [b"".join(real("<f") for _ in count), b"".join(real("<d") for _ in count),
            b"".join(integer() for _ in count)]


def write_kernel(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "k.cu").write_text(KERNEL % "".join(f"    case {index}: {statement(*case)} break;\n"
                                                  for index, case in enumerate(cases())))


def record(folder: Path) -> None:
    write_kernel(folder)
    (folder / "driver.cu").write_text(DRIVER)
    subprocess.run(["nvcc", "-arch=native", f"-DINPUTS={INPUTS}", f"-DCASES={len(cases())}", "driver.cu", "-o",
                    "driver"], cwd=folder, check=True)
    run = subprocess.run([folder / "driver"], input=b"".join(inputs()), stdout=subprocess.PIPE, check=True)
    (folder / "gpu.bin").write_bytes(run.stdout)


def simulate(portside: str, folder: Path, first: int, count: int) -> list[bytes]:
    """The output of each case, which is empty if the simulator does not support it."""
    size = 8 * INPUTS
    arguments: list[object] = [{"file": f"{index}.bin"} for index in range(3)]
    (folder / "launch.json").write_text(json.dumps({"kernel": "k", "grid": [INPUTS // 64, count], "block": [64],
                                                    "arguments": arguments + [{"zeros": count * size}, first]}))
    shutil.rmtree(folder / "saved", ignore_errors=True)
    subprocess.run([portside, "simulate", "--project", folder / "k.portside", "--launch", folder / "launch.json",
                    "--save", folder / "saved"], stdout=subprocess.DEVNULL, check=True)
    saved = folder / "saved/cuda/3.bin"
    if saved.exists():
        output = saved.read_bytes()
        return [output[index * size:(index + 1) * size] for index in range(count)]
    half = count // 2
    if half == 0:
        return [b""]
    return simulate(portside, folder, first, half) + simulate(portside, folder, first + half, count - half)


def agreement(result_type: str, gpu: bytes, simulated: bytes) -> str:
    if not simulated:
        return "unsupported"
    pairs = [(one, other) for one, other in zip(memoryview(gpu).cast("Q"), memoryview(simulated).cast("Q"))
             if one != other]
    if not pairs:
        return "bit for bit"
    if result_type not in "fd":
        return "differs"
    magnitude, infinity = (2**31 - 1, 0xff << 23) if result_type == "f" else (2**63 - 1, 0x7ff << 52)
    numbers = [pair for pair in pairs if any(bits & magnitude <= infinity for bits in pair)]
    if not numbers:
        return "only in a NaN's bits"
    return "within 4 ulp" if all(abs(one - other) <= 4 for one, other in numbers) else "differs"


def compare(folder: Path, portside: str) -> None:
    sources = folder / "sources"
    write_kernel(sources)
    (sources / "compile_commands.json").write_text(json.dumps(
        [{"directory": str(sources), "file": "k.cu", "command": "nvcc -arch=sm_90 -c k.cu"}]))
    for index, values in enumerate(inputs()):
        (folder / f"{index}.bin").write_bytes(values)
    subprocess.run([portside, "scan", sources, "--project", folder / "k.portside"], stdout=subprocess.DEVNULL,
                   check=True)
    gpu = (folder / "gpu.bin").read_bytes()
    size = 8 * INPUTS
    names = collections.defaultdict(list)
    for index, ((signature, name), output) in enumerate(zip(cases(), simulate(portside, folder, 0, len(cases())))):
        names[agreement(signature[0], gpu[index * size:(index + 1) * size], output)].append(name)
    for verdict, alike in names.items():
        print(f"{verdict}: {len(alike)}", *([] if verdict == "bit for bit" else alike))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["record", "compare"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("portside", nargs="?", default="portside")
    options = parser.parse_args()
    if options.step == "record":
        record(options.folder.resolve())
    else:
        compare(options.folder.resolve(), options.portside)


if __name__ == "__main__":
    main()

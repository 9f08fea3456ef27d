// SPDX-License-Identifier: GPL-3.0-or-later
#include "seeds.h"

#include "tests/support/fixtures.h"

#include <QDirIterator>

namespace portside::testing::seeds {

QByteArrayList filesNamed(const QStringList& patterns)
{
    constexpr int longest = 4096;
    QByteArrayList files;
    for (const char* folder : {"tests/cases", "resources/sample", "resources/results"}) {
        for (QDirIterator walk(sourcePath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QByteArray bytes = readBytes(walk.next());
            files.append(bytes.size() > longest ? bytes.left(bytes.lastIndexOf('\n', longest) + 1) : bytes);
        }
    }
    return sortedUnique(files);
}

QByteArrayList commandLines()
{
    return {R"(ccache nvcc -DA=1,B="x y" -gencode arch=compute_80,code=[sm_80] -Xcompiler -include,a.h -rdc=true a.cu)",
            R"(clang++ -x cuda -std=c++17 -Xclang -load -Xclang p.so -Wp,-DX -isystem 'a b' @more.rsp -o a.o a.cu)"};
}

QByteArrayList conditions()
{
    return {"defined(USE_ROCM) && !(A + 0x10u >= 3 * -B) || C % 2 << 1\n#elif __has_include(<a.h>)\n#else\n#endif\n",
            "0\n#ifndef __HIP_PLATFORM_AMD__\n#elifdef __CUDACC__\n#endif\n#elif 1'000 / 7 and not true\n#endif\n"};
}

QByteArrayList python()
{
    return filesNamed({"*.py"})
           << R"(k = f"__global__ void {name}() {{ }}\n" r'''__device__ int f();''' "%(a)s".format(1))"
           << R"({"cells": [{"cell_type": "code", "source": ["%%cuda\n", "__global__ void k() { \u00e9 }"]}]})";
}

QByteArrayList cmake()
{
    return {R"cmake(project(p CUDA)
set(L a.cu;b.cu)
list(GET L -1 X)
list(SUBLIST L 0 1 Y)
list(TRANSFORM L PREPEND ${PROJECT_SOURCE_DIR}/)
string(SUBSTRING "${X}" 1 2 S)
string(REGEX REPLACE "(.)[.]cu" "\\1" S ${X})
math(EXPR N "(1 << 3) / 2 % 3")
add_library(l ${L})
target_compile_options(l PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:-DN=${N}>))cmake",
            R"cmake(project(p)
find_package(CUDA)
function(f a)
  cmake_parse_arguments(A "B" "C" "D" ${ARGN})
  foreach(i RANGE 1 5 2)
    if(NOT (i LESS 3 OR a MATCHES "x") AND DEFINED A_C)
      cuda_add_executable(e${i} a.cu OPTIONS -DI=${i})
    endif()
  endforeach()
endfunction()
f(y C [[1]])
file(GLOB G *.txt)
configure_file(CMakeLists.txt c.h @ONLY))cmake"};
}

QByteArrayList make()
{
    return {"S := $(patsubst %.cu,%.o,a.cu $(wildcard *))\nF ?= $(foreach x,1 2,-D$x$(word 2,$(S:.o=.d)))\n"
            "define R\n$(1): ; nvcc $$(F) -c $(1).cu\nendef\n$(eval $(call R,b))\nifneq ($(shell which nvcc),)\n"
            "all: $(S) b\nendif\n%.o: %.cu\n\tcd . && nvcc $(F) $(wordlist 1,2,$^) -c $< -o $@\n"};
}

QByteArrayList meson()
{
    return {"project('p', 'cuda')\ns = ['a.cu']\nforeach k, v : {'A': 1 + 2 * 3 / 4}\n  if v > 0 and k not in s\n"
            "    s += '@0@.cu'.format(k).split('.')[-1].substring(0, 2)\n  endif\nendforeach\n"
            "executable('e', s, cuda_args: get_option('x') ? ['-DX'] : [])\n"};
}

QByteArrayList setupScripts()
{
    return {"import os\nfrom setuptools import setup\nfrom torch.utils.cpp_extension import CUDAExtension\n"
            "def f(a, *b, c=2):\n    return [f'-D{x}={a % c}' for x in b[::-1] if x] + ['%s' % a] * 2\n"
            "setup(ext_modules=[CUDAExtension('e', [os.path.join('a', 'b.cu')[2:]],\n"
            "    extra_compile_args={'nvcc': f(int('7'), *map(str, range(3)))})])\n"};
}

QByteArrayList launchFiles()
{
    return {R"({"kernel": "k", "grid": [2, 1], "block": [128], "shared": 16,)"
            R"( "arguments": [{"file": "input"}, {"zeros": 4096}, 7, -0.5, "0x10"]})"};
}

QByteArrayList ptx()
{
    return {
        R"(asm volatile("{ .reg .pred p; L: @!p shfl.sync.down.b32 %0, %1, 1, 31, -1; }" : "=r"(a) : "r"(b));)",
        R"(__asm__("mov.u32 %0, %%laneid; /* c */ cp.async.cg.shared::cta." T " [%1], 16;" : "=r"(a));)",
        R"(asm("{ .reg .b32 t<2>; mov.b64 {t0, t1}, %1; ld.v2.u32 {%0, _}, [%2+4]; add.cc.u32 %0, t0, (1 << 3); }" : "+r"(f(a)) : "l"(b[i++]), "l"(g(p)) : "memory");)"};
}

QByteArrayList resultFiles()
{
    return filesNamed({"h?00-*.csv", "mlperf*.csv"})
           << R"({"results": [{"command": "a", "mean": 0.5, "stddev": 0.1, "times": [0.4, 0.6]}]})"
           << "Kernel_Name,Start_Timestamp,End_Timestamp\nk,100,200\nk,300,450\n";
}

QByteArrayList otherImports()
{
    return filesNamed({"*.xml"})
           << "file_module,cuda_dependency,call_library,hipify_outcome,proposed_equivalent,manual_review,criticality,"
              "owner,evidence,status,remediation_class\na.so,binary,f,not "
              "scannable,none,required,low,a,,open,redesign\n"
           << "Agent 1\n  Name: gfx942\n  Device Type: GPU\n  Wavefront Size: 64(0x40)\n  Compute Unit: 304\n"
           << "[HIPIFY] info: file 'a.cu' statistics:\n  CONVERTED refs count: 3\n  UNCONVERTED refs count: 1\n"
           << QByteArray("\x93NUMPY\x01\x00\x3a\x00", 10) +
                  "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 1)}\n12345678";
}

QByteArrayList syncFiles()
{
    const auto event = [](const char* id, const char* finding, const char* field, const char* value) {
        return QString(R"({"id":"%1","author":"a","time":"2026-01-01T00:00:00.000Z","finding":"%2","field":"%3",)"
                       R"("value":"%4","supersedes":["a"],"basis":{"code":"c","pins":{"os":"1"}}})"
                       "\n")
            .arg(id, finding, field, value)
            .toUtf8();
    };
    return {"{\"portside_sync\":1}\n" + event("b", "1", "status", "closed") + event("c", "1", "status", "open") +
            event("d", "1", "same_as/1/2", "yes") + event("e", "2", "evidence/1", R"({\"kind\":\"test\"})") +
            event("f", "3", "definition", R"({\"title\":\"t\",\"places\":[\"a.cu:1\"]})") +
            event("g", "4", "split_from", "1") + event("h", "4", "anchor", R"({\"file\":\"a.cu\"})")};
}

QByteArrayList shortTexts()
{
    return {R"(ballot owner:me -status:closed class:redesign,"currently blocked" path:src/**/[a-c]*.cu)",
            "[Kernels] @a\n/src/**/*.cu @b c@d.org # e\n", "_Z6reduceIfLi32EEvPT_6__half",
            "In file included from a.cu:1:\n./a.h:2:3: error: x\na.h:4:5: note: in y\n"
            "a.cu:1:1: remark: Function Name: _Z1kv\na.cu:1:1: remark: LDS Size [bytes/block]: 8\n"};
}

} // namespace portside::testing::seeds

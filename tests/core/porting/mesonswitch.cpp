// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/buildfiles/mesonswitch.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

class MesonSwitchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsForAmdWithoutAnEdit()
    {
        REQUIRE_ROCM();
        const TestRepository repository(
            {{"src/meson.build", "project('p', 'cpp', 'cuda', default_options: ['cuda_std=c++14'])\n"
                                 "cuda = dependency('cuda', version: '>=11', modules: ['cublas'])\n"
                                 "static_library('k', 'a.cu', 'b.cpp', dependencies: cuda,\n"
                                 "               cuda_args: ['-arch=sm_80', '-DN=3', '--expt-relaxed-constexpr'])\n"},
             {"src/a.cu", "static_assert(N == 3 && __cplusplus == 201402L && FORCED, \"\");\n__global__ void k() {}\n"},
             {"src/b.cpp", "#include <cuda.h>\nhipStream_t stream;\n"}});
        const BuildChanges changes = mesonChangesFor(repository.scan(), repository.root());
        for (const TranslatedFile& file : changes.files) {
            QVERIFY(file.isNew);
            repository.write(file.path, file.bytes);
        }
        VERIFY_CONTAINS(changes.instructions.value(0), "hip_meson.py setup build-hip src\n");
        QCOMPARE(mesonChangesFor(repository.scan(), repository.root()).files.size(), 0);

        repository.write("hip_compat/cuda_to_hip.h", "#include <hip/hip_runtime.h>\n#define FORCED 1\n");
        repository.write("hip_compat/include/cuda.h", "#include <hip/hip_runtime_api.h>\n");
        QVERIFY(repository.run("env", {"ROCM_PATH=" + rocmPath(), "HIP_ARCHITECTURES=gfx90a", "python3", "-B",
                                       "hip_compat/hip_meson.py", "setup", "../build", "src"}));
        QVERIFY(repository.run("ninja", {"-C", "../build"}));
        QVERIFY(readBytes(repository.beside("build/libk.a.p/a.cu.o")).contains("amdhsa--gfx90a"));
    }

    void leavesAProjectWithoutCudaAlone()
    {
        const TestRepository repository({{"meson.build", "# Not 'cuda'.\nproject('p', 'cpp')\n"}, {"a.cu", usesCuda}});
        QCOMPARE(mesonChangesFor(repository.scan(), repository.root()).files.size(), 0);
    }
};

PORTSIDE_SUITE(MesonSwitchTest)

} // namespace portside::testing

#include "mesonswitch.moc"

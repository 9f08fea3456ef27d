// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

/// Code that looks like a part of CUDA, or like a hazard, and is none.
class LookalikesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectsOwnCudaNamespaceIsNotLibcudacxx()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository(Files{{"a.cu", "#include <thrust/device_vector.h>\n"
                                                       "namespace cuda {\ninline void check() {}\n}\n"
                                                       "void run() { cuda::check(); }\n"}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        QCOMPARE(keysOf(*scanRepository(options), "library.substitute"), QStringList{"Thrust"});
    }

    void anotherAcceleratorsAssemblyIsNotPtx()
    {
        const TestRepository repository(Files{{"a.cu", "__device__ void f(float x) {\n"
                                                       "    asm(\"vfix2float.rn vr0, %0\" :: \"v\"(x));\n"
                                                       "    asm(\"newinstruction.f32 %0;\" :: \"f\"(x));\n}\n"}});
        QCOMPARE(linesOf(repository.scan(), "ptx.inline"), QList{3});
    }

    void aStructsOnlyMemberKeepsItsPlace()
    {
        const TestRepository repository(
            Files{{"a.cu", usesCuda + "struct Wide { double4 v; void clear() { v.x = 0; } };\n"},
                  {"b.cu", usesCuda + "struct Tagged { double4 v; void f() {} int tag; };\n"}});
        QCOMPARE(findingOf(repository.scan(), "api.changed", "vector alignment")->files(), QStringList{"b.cu"});
    }
};

PORTSIDE_SUITE(LookalikesTest)

} // namespace portside::testing

#include "lookalikes.moc"

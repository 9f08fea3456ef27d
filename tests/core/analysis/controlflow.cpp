// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/lexer/controlflow.h"
#include "tests/support/checked.h"

namespace portside::testing {

/// Hazards that need one statement to run after another, or a loop to run again.
class ControlFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsWhetherOneCallMayFollowAnother_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("follows");
        const QList<std::pair<const char*, bool>> bodies{
            {"A(); B();", true},
            {"if (x) { A(); } B();", true},
            {"if (x) A(); else B();", false},
            {"if (x) { if (y) { CHECK(A()); } else { f(); } } else if (z) { B(); }", false},
            {"if (x) A(); else if (y) f(); else g(); B();", true},
            {"if (A()) return; B();", true},
            {"if (x) { A(); if (y) { f(); } return; } B();", false},
            {"A(); if (y) return; B();", true},
            {"A(); if (y) f(); else B();", true},
            {"A(); return B();", true},
            {"A();\n#ifdef X\nreturn;\n#else\nB();\n#endif\n", true},
            {"switch (x) { case 1: A(); break; case 2: B(); }", false},
            {"switch (x) { case 1: A(); case 2: B(); }", true},
            {"for (;;) { if (x) A(); else B(); }", true},
            {"A(); if (x) goto done; return; done: B();", true},
            {"auto f = [&] { int r = A(); return r; }; f(); B();", true},
            {"for (;;) { if (x) { A(); break; } } B();", true}};
        for (const auto& [body, follows] : bodies)
            QTest::newRow(body) << QString(body) << follows;
    }

    void tellsWhetherOneCallMayFollowAnother()
    {
        QFETCH(QString, body);
        QFETCH(bool, follows);
        const SourceText text("void run() { " + body.toUtf8() + " }\n");
        const auto tokenOf = [&](const char* call) { return text.tokenAt(int(text.bytes().indexOf(call))); };
        QCOMPARE(mayRunAfter(text, tokenOf("A("), tokenOf("B(")), follows);
    }

    void aTransformInAnotherBranchDoesNotReuseTheInput()
    {
        const auto reports = [](const QByteArray& between) {
            const QByteArray code = "#include <cufft.h>\nvoid f(cufftHandle p, cufftComplex* a, cufftComplex* b) {\n"
                                    "if (p) cufftExecC2C(p, a, b, 1); " +
                                    between + " cufftExecC2C(p, a, b, -1);\n}\n";
            return findingOf(TestRepository(Files{{"a.cu", code}}).scan(), "library.fft-input") != nullptr;
        };
        QVERIFY(reports(""));
        QVERIFY(!reports("else"));
    }

    void aReductionBeforeAReturnLeavesTheStorageFree()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const auto kernel = [](const QByteArray& name, const QByteArray& end) {
            return "__global__ void " + name + "(int* p) { __shared__ Sum::TempStorage s; if (p[0]) { " +
                   "p[1] = Sum(s).Sum(1); " + end + " } p[2] = Sum(s).Sum(2); }\n";
        };
        const TestRepository repository(
            Files{{"a.cu", "#include <cub/block/block_reduce.cuh>\nusing Sum = cub::BlockReduce<int, 128>;\n" +
                               kernel("leaves", "return;") + kernel("stays", "")}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        QCOMPARE(linesOf(*scanRepository(options), "library.cub-storage"), QList{4});
    }

    void aSpinLockRetriesOneAddress_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("spins");
        const QList<std::pair<const char*, bool>> bodies{
            {"while (atomicCAS(&t[at], 0, 1)) {}", true},
            {"while (atomicCAS(&t[at], 0, n)) at = (at + 1) % n;", false},
            {"for (int i = 0; i < n; ++i) { int2 q{0, 0}; while (atomicCAS(t.data + i + q.x, 0, 1)) ++q.x; }", false},
            {"while (atomicCAS(slot(at), 0, n)) ++at;", false},
            {"for (int i = 0; i < n; ++i) { while (atomicCAS(&t.data[i], 0, 1)) {} }", true},
            {"while (atomicCAS(t.data, 0, 1) == 0) break;", false},
            {"do { if (atomicCAS(t.data, 0, 1) == 0) t[1] = 1; } while (0);", false}};
        for (const auto& [body, spins] : bodies)
            QTest::newRow(body) << QString(body) << spins;
    }

    void aSpinLockRetriesOneAddress()
    {
        QFETCH(QString, body);
        QFETCH(bool, spins);
        const TestRepository repository(
            Files{{"a.cu", "struct Table { int* data; __device__ int& operator[](int i) { return data[i]; } };\n"
                           "__device__ int* slot(int);\n__global__ void k(Table t, int at, int n) { " +
                               body.toUtf8() + " }\n"}});
        QCOMPARE(findingOf(repository.scan(), "wave.implicit-sync") != nullptr, spins);
    }

    void threadsMeetAtABarrierInAKernelsOutermostBlock()
    {
        const auto reports = [](const QByteArray& body) {
            const QByteArray code = "#include <cuda/barrier>\n#include \"missing.h\"\n"
                                    "__global__ void k(Missing<cuda::barrier> b) { " +
                                    body + " }\n";
            return findingOf(TestRepository(Files{{"a.cu", code}}).scan(), "wave.implicit-sync") != nullptr;
        };
        QVERIFY(!reports("b.arrive_and_wait();"));
        QVERIFY(reports("if (threadIdx.x) b.arrive_and_wait();"));
        QVERIFY(reports("if (threadIdx.x) { b.arrive_and_wait(); }"));
    }
};

PORTSIDE_SUITE(ControlFlowTest)

} // namespace portside::testing

#include "controlflow.moc"

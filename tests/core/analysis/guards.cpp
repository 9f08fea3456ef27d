// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/simulate/referencearchitecture.h"
#include "tests/support/checked.h"

#include <QProcess>

namespace portside::testing {
namespace {

const QByteArray ampereAndHopper = "-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90";

/// The source, with MMA standing for an instruction that has no translation.
QByteArray withMma(QByteArray source)
{
    return source.replace("MMA", R"(asm volatile("wgmma.fence.sync.aligned;"))");
}

/// The words that start with `took` in what one pass of HIP compiles.
QString branchesTaken(QByteArray hip, bool isDevicePass)
{
    QProcess preprocessor;
    preprocessor.start("cpp", QStringList{"-P", "-xc++", "-D__HIPCC__", "-D__HIP_PLATFORM_AMD__"} +
                                  (isDevicePass ? QStringList{"-D__HIP_DEVICE_COMPILE__=1"} : QStringList()));
    preprocessor.write(hip.replace("#include", "//"));
    preprocessor.closeWriteChannel();
    if (!preprocessor.waitForFinished() || preprocessor.exitCode() != 0)
        return "failed: " + preprocessor.readAllStandardError();
    QStringList words;
    const QString output = preprocessor.readAllStandardOutput();
    for (const QRegularExpressionMatch& word : QRegularExpression(R"(\btook\((\w+)\))").globalMatch(output))
        words << word.captured(1);
    return words.join(' ');
}

QList<int> unhandledGuardLines(const ScanResult& scan, const QString& file)
{
    QList<int> lines;
    for (const Finding& finding : scan.findings) {
        for (const Occurrence& occurrence : finding.occurrences) {
            if (finding.rule == "guard.cuda-macro" && occurrence.file == file && !occurrence.isHandled)
                lines << occurrence.line;
        }
    }
    return sortedUnique(lines);
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheNewestBranchThatCanBeTranslated_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("device");
        QTest::addColumn<QString>("host");
        QTest::addColumn<QList<int>>("unhandled");
        QStringList commands;
        const auto row = [&](const char* name, const QByteArray& source, const QString& device, const QString& host,
                             const QList<int>& unhandled = {}) {
            const QString file = QString("%1.cu").arg(commands.size());
            m_repository.write(file, withMma(source));
            commands << "nvcc " + ampereAndHopper + " -include took.h -c " + file;
            QTest::newRow(name) << file << device << host << unhandled;
        };
        const auto kernel = [](const QByteArray& body) { return "__global__ void k(int* p) {\n" + body + "\n}\n"; };
        row("newest", kernel("#if __CUDA_ARCH__ >= 900\ntook(90);\n#elif(__CUDA_ARCH__ >= 800)\ntook(80);\n#endif"),
            "90", "");
        row("definition", kernel("#ifndef __CUDA_ARCH__\ntook(host);\n#elif defined __CUDA_ARCH__\ntook(gpu);\n#endif"),
            "gpu", "host");
        row("below", kernel("#if(__CUDA_ARCH__ < 700)\ntook(old);\n#else\ntook(new);\n#endif"), "new", "old");
        row("with an unknown macro", kernel("#if !defined(SLOW) && 800 <= __CUDA_ARCH__\ntook(80);\n#endif"), "80", "");
        row("with a version",
            kernel("#if __CUDA_ARCH__ >= 800 && defined(CUDART_VERSION) && CUDART_VERSION >= 11000\ntook(80);\n#endif"),
            "80", "");
        row("fallback",
            kernel("#if __CUDA_ARCH__ >= 800\nMMA;\n#elif __CUDA_ARCH__ >= 700\ntook(70);\n#else\ntook(old);\n#endif"),
            "70", "old");
        row("the host's branch", kernel("#ifdef __CUDA_ARCH__\nMMA;\n#else\ntook(host);\n#endif"), "host", "host");
        const auto withHost = [&](const QByteArray& device, const QByteArray& host) {
            return kernel("#ifdef __CUDA_ARCH__\n" + device + " took(gpu);\n#else\n" + host + " took(host);\n#endif");
        };
        row("the same data on the host", withHost("MMA; p[0] = 1;", "int a[1] = {p[1] * 2}; *p = a[0];"), "host",
            "host");
        row("the host's copy of the data", withHost("MMA; p[0] = onDevice[0];", "p[0] = onHost[0];"), "gpu", "host");
        row("the host's member", withHost("MMA; *p = *(t.d + 1);", "*p = *(t.h + 1);"), "gpu", "host");
        row("the host's pointer", "int* onHost;\n" + withHost("MMA; p = 0;", "p = onHost;"), "gpu", "host");
        row("a constant table",
            "constexpr int table[2]{};\n" + withHost("MMA; *p = 1;", "*p = table[*reinterpret_cast<char*>(p)];"),
            "host", "host");
        row("the host's copy of a texture", withHost("*p = tex2D<int>(*p, 0, 0);", "*p = fetchOnHost(0, 0);"), "gpu",
            "host");
        row("fallback in a chain of its own",
            kernel("#if __CUDA_ARCH__ >= 800\nMMA;\n#endif\n#if __CUDA_ARCH__ < 800\ntook(old);\n#endif"), "old",
            "old");
        row("no fallback", kernel("#if __CUDA_ARCH__ >= 800\nMMA; took(80);\n#endif"), "", "", {2});
        row("work that every GPU does", kernel("#ifdef __CUDA_ARCH__\nMMA; took(gpu);\n#endif"), "gpu", "");
        row("a stub for the host", kernel("#ifdef __CUDA_ARCH__\nMMA; took(gpu);\n#else\nassert(0);\n#endif"), "gpu",
            "");
        row("a stub", kernel("#if __CUDA_ARCH__ >= 800\nMMA;\n#else\n(void)p; assert(0 && \"old\"); return;\n#endif"),
            "", "", {2});
        const auto withFallback = [](const QByteArray& fallback) {
            return "__device__ float2 f(float2* p) {\n#if __CUDA_ARCH__ >= 800\nMMA; return *p;\n#else\n" + fallback +
                   "\n#endif\n}\n";
        };
        row("a dummy result", withFallback("return make_float2(0.f, (float)0);"), "", "", {2});
        row("a dummy variable", withFallback("float2 none{};\nreturn none;"), "", "", {2});
        row("a dummy output", withFallback("p[0].x = 0; *p = {}; return float2();"), "", "", {2});
        row("an empty kernel beside a launcher",
            "#if __CUDA_ARCH__ < 800\n__global__ void k(int* p) {}\nint launch(int n) { refuse(n); return n; "
            "}\n#else\n" +
                kernel("MMA;") + "#endif\n",
            "", "", {1});
        row("a value for other code to test",
            kernel("if (isSupported(__CUDA_ARCH__)) *p = 1;\nif (__CUDA_ARCH__ >= 800) *p = 2;"), "", "", {2});
        row("a computed result", withFallback("return make_float2(p->x, 0);"), "", "");
        row("a loud failure stays",
            kernel("#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800\nMMA; took(80);\n#endif"), "80", "80");
        row("not into an #error",
            kernel("#if __CUDA_ARCH__ >= 800\nMMA; took(80);\n#elif defined(__CUDA_ARCH__)\n#error "
                   "old\n#else\nMMA;\n#endif"),
            "80", "");
        row("each function for itself",
            "__device__ void f() {\n#if __CUDA_ARCH__ >= 800\nMMA;\n#else\ntook(old);\n#endif\n}\n" +
                kernel("#if __CUDA_ARCH__ >= 800\nf(); took(80);\n#endif"),
            "old 80", "old");
        row("a callee that loses its work",
            "__device__ void f() {\n#if __CUDA_ARCH__ >= 800\nMMA;\n#endif\n}\n" +
                kernel("#if __CUDA_ARCH__ >= 800\nf();\n#else\ntook(old);\n#endif"),
            "old", "old", {2});
        row("a callee's namesake in another namespace",
            "namespace a { __device__ void f() { MMA; } }\nnamespace b { __device__ void f() {} }\n" +
                kernel("#if __CUDA_ARCH__ >= 800\nb::f(); took(80);\n#else\ntook(old);\n#endif"),
            "80", "old");
        const QByteArray callOfF = kernel("#if __CUDA_ARCH__ >= 800\nf(); took(80);\n#else\ntook(old);\n#endif");
        row("a callee's namesake with other parameters",
            "__device__ void f(int n) { MMA; }\n__device__ void f() {}\n" + callOfF, "80", "old");
        row("a callee's namesake in a class",
            "struct A { __device__ void f() { MMA; } };\n__device__ void f() {}\n" + callOfF, "80", "old");
        row("a callee with a default argument",
            "__device__ void f(int n = 0) { MMA; }\nnamespace b { __device__ void f() {} }\n" + callOfF, "old", "old");
        row("a helper for new GPUs",
            "#if __CUDA_ARCH__ >= 900\n__device__ void f() { MMA; }\n#endif\n" +
                kernel("#if __CUDA_ARCH__ >= 900\nf();\n#elif __CUDA_ARCH__ >= 800\ntook(80);\n#endif"),
            "80", "");
        row("a macro that holds PTX",
            "#define FENCE() MMA\n" + kernel("#if __CUDA_ARCH__ >= 900\nFENCE();\n#else\ntook(old);\n#endif"), "old",
            "old");
        row("a feature macro",
            "#if __CUDA_ARCH__ >= 900\n#define HOPPER\n#endif\n" +
                kernel("#ifdef HOPPER\nMMA;\n#else\ntook(old);\n#endif"),
            "old", "old");
        row("a feature macro with no fallback",
            "#if __CUDA_ARCH__ >= 900\n#define HOPPER\n#endif\n" + kernel("#ifdef HOPPER\nMMA;\n#endif"), "", "", {1});
        row("macros built on it",
            "#define ARCH __CUDA_ARCH__\n#define AMPERE 800\n#define AT_LEAST(n) (ARCH >= (n))\n" +
                kernel("#if AT_LEAST(900)\nMMA;\n#elif AT_LEAST(AMPERE)\ntook(80);\n#endif"),
            "80", "");
        row("a value", kernel("#ifdef __CUDA_ARCH__\ntook(__CUDA_ARCH__);\n#endif"), "900", "", {3});
        row("ported", kernel("#if __CUDA_ARCH__ >= 800\ntook(80);\n#elif defined(USE_ROCM)\n#endif"), "", "");
        row("nvcc", kernel("#ifdef __NVCC__\ntook(nvcc);\n#endif"), "nvcc", "nvcc");
        row("not nvcc's PTX", kernel("#ifdef __NVCC__\nMMA;\n#else\ntook(other);\n#endif"), "other", "other", {2});
        row("every toolkit",
            kernel("#if __CUDACC_VER_MAJOR__ >= 9\ntook(9);\n#endif\n#if CUDART_VERSION < 9000\ntook(8);\n#endif"), "9",
            "9");
        row("only an old nvcc",
            kernel("#if defined(__CUDACC__) && CUDART_VERSION < 12000\ntook(11);\n#else\ntook(12);\n#endif"), "12",
            "12");
        row("not a call of what a toolkit's branch leaves out",
            "#if CUDART_VERSION >= 10000\n__device__ void f() { MMA; }\n#endif\n" +
                kernel("#if CUDART_VERSION >= 10000\nf(); took(10);\n#endif"),
            "", "", {1, 5});
        row("a branch that is not for Clang",
            kernel("#if defined(__CUDACC__) && !defined(__clang__)\n*p = 1;\n#else\n*p = 2;\n#endif"), "", "", {2});
        row("a branch after Clang's own",
            kernel("#if defined(__clang__)\n*p = 1;\n#elif defined(__CUDACC__)\n*p = 2;\n#endif"), "", "");
        row("a later branch for host compilers",
            kernel("#if defined(__CUDA_ARCH__) && !defined(__clang__)\n*p = 1;\n#elif defined(__clang__) || "
                   "defined(__GNUC__)\n*p = 2;\n#endif"),
            "", "", {2});
        row("a pragma that is not for Clang",
            kernel("#if defined(__CUDACC__) && !defined(__clang__)\n#pragma nv_diag_suppress 177\n#endif"), "", "");
        row("any version of nvcc", kernel("#ifdef __CUDACC_VER_MAJOR__\ntook(nvcc);\n#endif"), "nvcc", "nvcc");
        row("the number of nvcc's version",
            kernel("#ifdef __CUDACC_VER_MAJOR__\n#define V __CUDACC_VER_MAJOR__\ntook(nvcc);\n#endif"), "", "", {2});
        row("not some toolkits", kernel("#if CUDART_VERSION >= 12000\ntook(12);\n#endif"), "", "", {2});
        m_repository.write("took.h", "#define took(branch) ++*(int*)0\n");
        m_repository.writeDatabase(commands);
        m_scan = m_repository.scan();
    }

    void takesTheNewestBranchThatCanBeTranslated()
    {
        QFETCH(QString, file);
        const QByteArray hip = m_repository.translated(m_scan, file);
        QTEST(branchesTaken(hip, true), "device");
        QTEST(branchesTaken(hip, false), "host");
        QTEST(unhandledGuardLines(m_scan, file), "unhandled");
    }

    void judgesGuardsAtTheArchitecturesOfTheBuild()
    {
        const QByteArray source = "__global__ void k(int* p) {\n#if __CUDA_ARCH__ >= 1000\n*p = 1;\n#endif\n"
                                  "#if __CUDA_ARCH__ == 860\n*p = 2;\n#endif\n}\n";
        const TestRepository repository(Files{{"a.cu", source}});
        const auto linesWith = [&](const QString& options) {
            repository.writeDatabase({"nvcc " + options + " -c a.cu"});
            return linesOf(repository.scan(), "guard.cuda-macro");
        };
        QCOMPARE(linesWith("-arch=sm_90"), QList<int>());
        QCOMPARE(linesWith("-gencode arch=compute_86,code=sm_86 -gencode arch=compute_100,code=sm_100"), QList({2, 5}));
        repository.write("build.sh", "export TORCH_CUDA_ARCH_LIST=\"8.0;8.6+PTX\"\n");
        QCOMPARE(linesWith(""), QList{5});
    }

    void theSimulatorsCudaSideTakesTheSameBranches()
    {
        const auto referenceFor = [](const QByteArray& body) {
            const TestRepository repository(Files{{"a.cu", withMma("__global__ void k(int* p) {\n" + body + "\n}")}});
            repository.writeDatabase({"nvcc -gencode arch=compute_70,code=sm_70 " + ampereAndHopper + " -c a.cu"});
            const ScanResult scan = repository.scan();
            const FileRecord file = scan.files["a.cu"];
            return architectureToSimulate({.architectures = {"70", "80", "90"}}, scan, {&file}).join(' ');
        };
        QCOMPARE(referenceFor("*p = 1;"), "80");
        QCOMPARE(referenceFor("#if __CUDA_ARCH__ >= 900\n*p = 1;\n#endif"), "90");
        QCOMPARE(referenceFor("#if __CUDA_ARCH__ >= 800\nMMA;\n#else\n*p = 1;\n#endif"), "70");
    }

    void usesAsAValueCompileInBothPasses()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", R"(#include <hip_probe.h>
template <int N> __device__ int twice() { static_assert(N == 860, ""); return 2 * N; }
#define NEW_GPU (__CUDA_ARCH__ >= 700)
__global__ void k(int* p) {
#ifdef __CUDA_ARCH__
  if (NEW_GPU) *p = twice<__CUDA_ARCH__>();
#endif
})"}},
                        "-arch=sm_86");
        // A library's header is outside the repository, and so is not translated.
        writeAtomically(checked.repository.beside("lib/hip_probe.h"),
                        "#if defined(__HIP__) && defined(__CUDA_ARCH__)\n#error defined\n#endif\n");
        checked.repository.writeDatabase({"nvcc -arch=sm_86 -I" + checked.repository.beside("lib") + " -c a.cu"});
        checked.rescan();
        checked.check();
        QCOMPARE(mapped(checked.of("a.cu").errors, &CompileError::text), QStringList());
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }

private:
    TestRepository m_repository;
    ScanResult m_scan;
};

PORTSIDE_SUITE(GuardsTest)

} // namespace portside::testing

#include "guards.moc"

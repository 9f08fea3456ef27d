// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/simulatedproject.h"

#include "core/porting/compare/portscan.h"
#include <random>

namespace portside::testing {
namespace {

struct GeneratedHazard {
    const char* type;
    const char* source;
    /// It uses the value `v`, in thread `t`.
    const char* use;
};

const QList<GeneratedHazard> generatedHazards{
    {"unsigned long long", "__ballot_sync(__activemask(), in[t] & 1)", "out[t] = __popc(v);"},
    {"int", "t % 32", "out[t] = __shfl_sync(__activemask(), in[t], v ^ 1);"},
    {"int", "t & 31", "const int first = __shfl_sync(__activemask(), in[t], 0); out[t] = v == 0 ? first : 0;"},
    {"int", "7", "out[t] = in[t] ^ v;"},
};

const char* const carrierHelpers = R"(
struct Listed { T value; __device__ explicit Listed(T given) : value(given) {} };
struct Heir : Listed { __device__ explicit Heir(T given) : Listed(given) {} };
struct Pair { int other; T value; };
struct Box { T value = 0; __device__ void set(T given) { value = given; } __device__ T get() const { return value; } };
__device__ void copy(T from, T& to) { to = from; }
__device__ T early(T given, int n) { if (n == 12345) return 0; return given; }
)";

/// Each takes the value from `v` and puts it back, by another kind of C++.
const QList<const char*> generatedCarriers{
    "v = Listed(v).value;",
    "{ const Heir heir(v); v = heir.value; }",
    "{ const Pair pair{1, v}; v = pair.value; }",
    "{ Box box, other; box.set(v); other.set(0); v = box.get(); }",
    "{ Box box; if (n == 12345) box.value = 0; else box.value = v; v = box.value; }",
    "{ T w = 0; copy(v, w); v = w; }",
    "v = early(v, n);",
    "{ T w = 0; int m = 0; if (m = n; m == 12345) w = 0; else w = v; v = w; }",
    "{ T w = 0; switch (n) { default: w = v; break; case 12345: w = 0; } v = w; }",
    "{ T w = 0; for (;;) { if (n != 12345) { w = v; break; } w = 0; break; } v = w; }",
    "{ T w = v; do { if (n != 12345) continue; w = 0; } while (false); v = w; }",
    "v = [](T given) { return given; }(v);",
    "v = ({ const T w = v; w; });",
    "{ T w = 0; T* to = &w; *to = v; v = w; }",
    "{ const auto [one, two] = Pair{1, v}; v = two; }",
    "{ T all[2] = {v, v}; v = all[n & 1]; }",
    "{ T w = 0; T& same = w; same = v; v = w; }",
    "v = [&] { return v; }();",
};

QByteArray generatedKernels(unsigned seed, int count)
{
    std::mt19937 random(seed);
    QString code;
    for (int index = 0; index < count; ++index) {
        const GeneratedHazard& hazard = generatedHazards[random() % generatedHazards.size()];
        const QString steps = QString(generatedCarriers[index % generatedCarriers.size()]) + '\n' +
                              generatedCarriers[random() % generatedCarriers.size()];
        code += QString("namespace n%1 {\nusing T = %2;%3__global__ void k(const int* in, int* out, int n) {\n"
                        "const int t = threadIdx.x;\nT v = %4;\n%5\n%6\n}\n"
                        "void run(int* in, int* out, int n) { k<<<1, 128>>>(in, out, n); }\n}\n")
                    .arg(QString::number(index), hazard.type, carrierHelpers, hazard.source, steps, hazard.use);
    }
    return code.toUtf8();
}

} // namespace

class GeneratedKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasAFindingWherePlainRenamingDiffers()
    {
        REQUIRE_ROCM();
        const int count = 3 * int(generatedCarriers.size());
        const QByteArray code = generatedKernels(qEnvironmentVariableIntValue("PORTSIDE_SEED"), count);
        const TestRepository port(Files{{"a.hip", "#include <hip/hip_runtime.h>\n" + code}});
        SimulatedProject project(code, "-std=c++17");
        project.options.portFolder = port.root();
        project.scan = project.project.storeScan(project.options, *scanWithPort(project.options));
        project.simulation.isOfPort = true;
        project.simulate();

        int differing = 0;
        QStringList faults;
        for (const Kernel& kernel : std::as_const(project.scan.kernels)) {
            const bool isFound = std::ranges::any_of(kernel.findings, [&](const QString& id) {
                const QString& rule = project.scan.finding(id)->rule;
                return rule.startsWith("wave.") && rule != "wave.sync-mask";
            });
            const QString state = project.stateOf(kernel.name);
            differing += int(state == "differs");
            if (state != (isFound ? "differs" : "same"))
                faults << kernel.name + ' ' + state + ": " +
                              QString::fromUtf8(code).section('\n', kernel.line + 1, kernel.line + 4);
        }
        QCOMPARE(project.scan.kernels.size(), count);
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(differing > count / 2);
    }
};

PORTSIDE_SUITE(GeneratedKernelsTest)

} // namespace portside::testing

#include "generatedkernels.moc"

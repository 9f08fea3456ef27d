// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/simulatedproject.h"

#include <random>

namespace portside::testing {
namespace {

const char* const runawayHelpers = R"(
__device__ __noinline__ int descend(int* out, int depth) { out[0] = depth; return descend(out, depth + 1) ^ out[1]; }
__device__ __noinline__ int odd(int* out, int depth);
__device__ __noinline__ int even(int* out, int depth) { volatile int big[4096]; big[depth & 4095] = 1; return odd(out, depth + 1) ^ big[7]; }
__device__ __noinline__ int odd(int* out, int depth) { return even(out, depth + 1) ^ out[0]; }
)";

/// No trial can get past one of these. `%1` stands for a large number.
const QList<const char*> runawayFaults{
    "for (;;) *(volatile int*)out = %1;",
    "for (;;) { __syncthreads(); *(volatile int*)out = %1; }",
    "for (;;) *(volatile int*)out = __shfl_sync(__activemask(), %1, 0);",
    "out[t] = descend(out, %1);",
    "out[t] = even(out, %1);",
    "*(volatile int*)(%1ull << 2) = 1;",
    "out[t] = *(volatile int*)(~0ull - %1 * 4ull - 3);",
    "out[(long long)%1 << 24] = 1;",
    "{ __shared__ int near[8]; near[t & 7] = t; out[t] = ((volatile int*)near)[%1 + t]; }",
    "{ volatile int own[4] = {}; own[%1 + t] = 1; out[t] = own[0]; }",
    "out[t] = ((int (*)(int))(%1ull << 4))(t);",
    "memset(out, 0, (size_t)%1 << 12);",
    "atomicAdd((int*)(%1ull << 8), 1);",
};

/// `%1` stands for the fault.
const QList<const char*> runawayPlaces{"%1", "if (t == 0) { %1 }", "if (t % 2 == 0) { %1 } __syncthreads();",
                                       "for (int i = 0; i <= t % 3; ++i) { %1 }", "[&] { %1 }();"};

} // namespace

class RunawayKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachGetsAReasonAndItsNeighbourAVerdict()
    {
        REQUIRE_ROCM();
        std::mt19937 random(qEnvironmentVariableIntValue("PORTSIDE_SEED"));
        QString code = runawayHelpers;
        for (qsizetype index = 0; index < runawayFaults.size(); ++index) {
            const QString fault = QString(runawayFaults[index]).arg((1 << 26) + random() % (1 << 26));
            code +=
                QString("__global__ void k%1(int* out) { const int t = threadIdx.x; out[t] = t; %2 }\n"
                        "void run%1(int* out) { k%1<<<1, 64>>>(out); }\n")
                    .arg(QString::number(index), QString(runawayPlaces[random() % runawayPlaces.size()]).arg(fault));
        }
        SimulatedProject project((code + "__global__ void sound(int* out) { out[threadIdx.x] = 1; }\n").toUtf8());
        project.simulate();

        QCOMPARE(project.stateOf("sound"), "same");
        static const QRegularExpression breakdown("crash|second|memory\\.|MiB");
        for (qsizetype index = 0; index < runawayFaults.size(); ++index) {
            const QString name = QString("k%1").arg(index);
            const QString outcome = name + ' ' + project.stateOf(name) + ": " + project.reasonOf(name);
            QVERIFY2(project.stateOf(name) == "not run" || project.stateOf(name) == "unsupported", qPrintable(outcome));
            QVERIFY2(!project.reasonOf(name).isEmpty() && !outcome.contains(breakdown), qPrintable(outcome));
        }
    }
};

PORTSIDE_SUITE(RunawayKernelsTest)

} // namespace portside::testing

#include "runawaykernels.moc"

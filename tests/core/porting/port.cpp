// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/porting/compare/filepairs.h"
#include "core/porting/compare/portscan.h"
#include "core/porting/translate/patch.h"
#include "core/project/store/project.h"
#include "core/source/lexer/edits.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

QByteArray reductionKernel(const QByteArray& name, const QByteArray& start, const QByteArray& mask)
{
    return "__global__ void " + name + "(float* v) {\n  float sum = v[threadIdx.x];\n  for (int gap = " + start +
           "; gap > 0; gap /= 2)\n    sum += __shfl_down_sync(" + mask +
           ", sum, gap);\n  if (threadIdx.x % warpSize == 0) v[threadIdx.x / warpSize] = sum;\n}\n";
}

const QByteArray runtime = "#include <hip/hip_runtime.h>\n";

QString stateOf(const ScanResult& scan, const QString& rule, const QString& key)
{
    const QString id = findingId(rule, key);
    return scan.port.verdicts.contains(id) ? nameOf(scan.port.verdicts[id].state) : "no verdict";
}

} // namespace

class PortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pairsFilesAcrossNames()
    {
        const QStringList originals{"a.cu",  "a.cpp",    "b.cuh",   "cuda/c_cuda.cu", "d.cu",
                                    "e.cpp", "old/f.cu", "gone.cu", "ship.h"};
        const QStringList ported{"a.hip",    "a.cpp", "b.hip.h",   "hip/c_hip.cpp", "d.cu",
                                 "d.cu.hip", "e.cpp", "e.cpp.hip", "new/f.hip",     "scuda.h"};
        const QMap<QString, QString> expected{
            {"a.cu", "a.hip"},    {"a.cpp", "a.cpp"},     {"b.cuh", "b.hip.h"},     {"cuda/c_cuda.cu", "hip/c_hip.cpp"},
            {"d.cu", "d.cu.hip"}, {"e.cpp", "e.cpp.hip"}, {"old/f.cu", "new/f.hip"}};
        QCOMPARE(pairFiles(originals, ported), expected);
    }

    void theEditsBetweenTwoTextsGiveTheSecond()
    {
        const QByteArrayList texts{"", "a\n", "a", "a b\nc\n", "x\na d\nc", "c\n\n\nd(1, 2)\n", "a b\nc\nd(1)\ne\n"};
        for (const QByteArray& before : texts) {
            for (const QByteArray& after : texts)
                QCOMPARE(applyEdits(before, editsBetween(before, after)).bytes.trimmed(), after.trimmed());
        }
        const Edit rename{{0, 8}, "hipFree", true};
        QCOMPARE(editsBetween("cudaFree(p);\nf();\n", "hipFree(q);\r\nf();\r\n", {rename}),
                 QList({rename, Edit{{9, 10}, "q"}}));
    }

    void saysWhatBecameOfEachFinding()
    {
        const QByteArray full = "0xffffffff";
        const QByteArray active = "__activemask()";
        const TestRepository repository({{"half.cu", reductionKernel("half", "16", full)},
                                         {"whole.cu", reductionKernel("whole", "16", full)},
                                         {"renamed.cu", reductionKernel("before", "16", full)},
                                         {"broken.cu", reductionKernel("broken", "16", full)},
                                         {"C#/k.cu", reductionKernel("bound", "16", full)},
                                         {"left.cu", reductionKernel("left", "16", full)}});
        const TestRepository port({{"half.hip", runtime + reductionKernel("half", "16", active)},
                                   {"whole.cu", runtime + reductionKernel("whole", "warpSize / 2", active) +
                                                    reductionKernel("fresh", "16", active)},
                                   {"C#/k.hip", runtime + reductionKernel("bound", "16", active)},
                                   {"renamed.hip", runtime + "\n\n" + reductionKernel("after", "16", active)},
                                   {"broken.hip", runtime + "__global__ void broken(Unknown* v) { v +; }"}});
        ScanOptions options = repository.options();
        options.portFolder = port.root();
        Project project(repository.beside("p.portside"), Project::IfMissing::Create);
        project.storeScan(options, *scanWithPort(options));
        const ScanResult scan = project.lastScan();
        QCOMPARE(stateOf(scan, "wave.sync-mask", "half.cu:half"), "fixed in the port");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "half.cu:half"), "still present");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "whole.cu:whole"), "fixed in the port");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "renamed.cu:before"), "still present");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "broken.cu:broken"), "not examined");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "left.cu:left"), "not examined");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "C#/k.cu:bound"), "still present");
        QCOMPARE(scan.port.newFindings.value(0).key, "whole.cu:fresh");
        QVERIFY(scan.texts.value(scan.port.files["half.cu"].hash).startsWith(runtime));
    }

    void reportsATemporaryFolderThatCannotBeMade()
    {
        const TestRepository repository(Files{{"file", ""}});
        VERIFY_CONTAINS(errorOf([&] { pathOf(QTemporaryDir(repository.path("file/port"))); }),
                        "Cannot create a folder");
    }

    void takesARevisionOfAFolderBelowTheCheckoutsRoot()
    {
        const TestRepository repository({{"gpu/a.hip", runtime + reductionKernel("total", "16", "__activemask()")}});
        QVERIFY(repository.git({"init"}) && repository.git({"add", "."}) && repository.git({"commit", "-m", "Port"}) &&
                repository.git({"tag", "amd"}) && repository.git({"rm", "gpu/a.hip"}));
        repository.write("gpu/a.cu", reductionKernel("total", "16", "0xffffffff"));
        ScanOptions options = repository.options();
        options.repository += "/gpu";
        options.portRevision = "amd";
        const ScanResult scan = *scanWithPort(options);
        QVERIFY(scan.port.origin.startsWith("amd ("));
        QCOMPARE(stateOf(scan, "wave.sync-mask", "a.cu:total"), "fixed in the port");
        QCOMPARE(stateOf(scan, "wave.shuffle-range", "a.cu:total"), "still present");
        options.portRevision = "nvidia";
        VERIFY_CONTAINS(errorOf([&] { scanWithPort(options); }), "no git revision \"nvidia\"");
    }
};

PORTSIDE_SUITE(PortTest)

} // namespace portside::testing

#include "port.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/compile/toolchain.h"
#include "core/source/catalog/catalog.h"
#include "core/source/compiledb/toolkit.h"
#include "tests/support/checked.h"

#include <QDir>
#include <QProcess>

namespace portside::testing {
namespace {

struct Enumerator {
    qint64 value = 0;
    /// The enumeration's tag, then its typedefs.
    QStringList types;
};

/// All enumerators of some headers, from Clang's debug information. `macros` are evaluated too, where they are defined.
QMap<QString, Enumerator> enumeratorsIn(const Toolkit& toolkit, const QStringList& headers,
                                        const QStringList& macros = {})
{
    QString source;
    for (const QString& header : headers)
        source += QString("#if __has_include(<%1>)\n#include <%1>\n#endif\n").arg(header);
    for (const QString& name : macros)
        source += QString("#ifdef %1\nenum : long long { value_of_%1 = (long long)(%1) };\n#endif\n").arg(name);
    QStringList arguments{
        "-xc++", "-w", "-D__HIP_PLATFORM_AMD__", "-g", "-fno-eliminate-unused-debug-types", "-S", "-emit-llvm",
        "-o-",   "-"};
    for (const QString& folder : toolkit.includeFolders)
        arguments << "-I" + folder;
    QProcess clang;
    clang.start(Toolchain::withOwnClang(toolkit).compiler, arguments);
    clang.write(source.toUtf8());
    clang.closeWriteChannel();
    if (!clang.waitForFinished(-1) || clang.exitCode() != 0)
        throw Error(Message::verbatim(clang.readAllStandardError()));

    QHash<QString, QString> nodes;
    for (const QString& line : QString(clang.readAllStandardOutput()).split('\n'))
        nodes.insert(line.section(' ', 0, 0), line.section(' ', 2));
    const auto field = [](const QString& node, const QString& name) {
        return node.section(name + ": ", 1, 1).section(',', 0, 0).remove('"').remove(')');
    };
    QHash<QString, QStringList> typedefs;
    for (const QString& node : std::as_const(nodes)) {
        QString base = field(node, "baseType");
        while (nodes.value(base).contains("DW_TAG_typedef"))
            base = field(nodes.value(base), "baseType");
        if (node.contains("DW_TAG_typedef"))
            typedefs[base] << field(node, "name");
    }
    QMap<QString, Enumerator> enumerators;
    for (const auto& [id, node] : std::as_const(nodes).asKeyValueRange()) {
        if (!node.contains("DW_TAG_enumeration_type"))
            continue;
        QStringList types = QStringList{field(node, "name")} + sortedUnique(typedefs.value(id));
        types.removeAll(QString());
        types.removeDuplicates();
        for (const QString& element :
             nodes.value(field(node, "elements")).mid(2).remove('}').split(", ", Qt::SkipEmptyParts))
            enumerators.insert(field(nodes.value(element), "name").remove("value_of_"),
                               {field(nodes.value(element), "value").toLongLong(), types});
    }
    return enumerators;
}

} // namespace

class EnumeratorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTableListsEveryRenamedEnumeratorWhoseValueDiffers()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const auto cuda = enumeratorsIn(
            findCudaToolkit({}), {"cuda.h", "cuda_runtime.h", "cublas_v2.h", "cublasLt.h", "cufft.h", "cufftXt.h",
                                  "curand.h", "cusparse.h", "cusolverDn.h", "cusolverRf.h", "cusolverSp.h", "nvrtc.h"});
        QMap<QString, QString> hipNames;
        for (const QString& name : cuda.keys()) {
            if (const CatalogEntry* entry = Catalog::bundled().find(name); entry && !entry->hip.name.isEmpty())
                hipNames.insert(name, entry->hip.name);
        }
        const auto hip = enumeratorsIn(findRocm(rocmPath()),
                                       {"hip/hip_runtime.h", "hip/hiprtc.h", "hipblas/hipblas.h",
                                        "hipblaslt/hipblaslt.h", "hipfft/hipfft.h", "hipfft/hipfftXt.h",
                                        "hiprand/hiprand.h", "hipsparse/hipsparse.h", "hipsolver/hipsolver.h"},
                                       sortedUnique(hipNames.values()));
        hipNames.removeIf([&](const auto& pair) { return !hip.contains(pair.value()); });
        QVERIFY(hipNames.size() > 500);

        // Rows about headers that are not installed are kept as they are.
        QStringList listed;
        QStringList current;
        for (const CsvRecord& row : readCatalogTable("enumerators.csv")) {
            listed << QStringList{row["types"], row["cuda"], row["cuda_value"], row["hip_value"]}.join(',');
            if (!hipNames.contains(row["cuda"]))
                current << listed.last();
        }
        for (const auto& [name, hipName] : hipNames.asKeyValueRange()) {
            if (cuda[name].value != hip[hipName].value)
                current << QString("%1,%2,%3,%4")
                               .arg(cuda[name].types.join(' '), name)
                               .arg(cuda[name].value)
                               .arg(hip[hipName].value);
        }
        current.sort();
        const QString fresh = QDir::current().filePath("enumerators.csv");
        if (current != listed)
            writeAtomically(fresh, "types,cuda,cuda_value,hip_value\n" + current.join('\n').toUtf8() + '\n');
        QVERIFY2(current == listed,
                 qPrintable("The headers have other values. Replace the catalog's table with " + fresh));
    }

    void numbersBecomeEnumeratorsWhereThatIsExact()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        Checked checked({{"a.cu", R"(#include <cublas_v2.h>
#define IS(op, n) ((op) == (n) && (n) > 0)
constexpr cublasOperation_t of(bool flag) { return (cublasOperation_t)!flag; }
static_assert(of(false) == CUBLAS_OP_T && of(true) == CUBLAS_OP_N, "");
static_assert(static_cast<cublasFillMode_t>(sizeof(int) > 1 ? 1 : 0) == CUBLAS_FILL_MODE_UPPER, "");
static_assert(1 == CUBLAS_SIDE_RIGHT && CUBLAS_DIAG_UNIT != 0, "");
bool f(cublasOperation_t op) { return IS(op, 1); }
)"}});
        checked.options.cudaPath.clear();
        checked.rescan();
        checked.check();
        QCOMPARE(mapped(checked.of("a.cu").errors, &CompileError::text), QStringList());
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
        QCOMPARE(
            mapped(findingOf(checked.scan, "api.enumerator", "cublasOperation_t")->occurrences, &Occurrence::isHandled),
            QList({false, true}));
    }
};

PORTSIDE_SUITE(EnumeratorsTest)

} // namespace portside::testing

#include "enumerators.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/catalog/catalog.h"
#include "core/source/compiledb/toolkit.h"
#include "core/source/lexer/sourcetext.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

namespace portside::testing {
namespace {

/// The identifiers of all headers in some folders, without those in comments and strings.
QSet<QString> namesInHeaders(const QStringList& folders, QDirIterator::IteratorFlag depth)
{
    QSet<QString> names;
    for (const QString& folder : folders) {
        for (QDirIterator files(folder, {"*.h", "*.hpp"}, QDir::Files, depth); files.hasNext();) {
            const QString path = files.next();
            if (path.contains("nvidia_detail") || path.contains("backend/cub/"))
                continue;
            const SourceText text(readBytes(path));
            for (int index = 0; index < text.tokenCount(); ++index) {
                if (text.isIdentifier(index))
                    names << text.text(index);
            }
        }
    }
    return names;
}

/// How HIP would spell a name by its conventions.
QStringList hipSpellingsOf(const QString& name)
{
    static const QList<std::pair<QRegularExpression, QString>> conventions{
        {QRegularExpression("^cudaDevAttr"), "hipDeviceAttribute"},
        {QRegularExpression("^cu(da)?(?=[A-Z])|^cu(?=blas|fft|rand|sparse|solver)"), "hip"},
        {QRegularExpression("^CU(DA)?_"), "HIP_"},
        {QRegularExpression("^CU(?=BLAS|FFT|RAND|SPARSE|SOLVER)"), "HIP"},
        {QRegularExpression("^nvrtc"), "hiprtc"}};
    QStringList spellings;
    for (const auto& [start, replacement] : conventions) {
        if (name.contains(start))
            spellings << QString(name).replace(start, replacement);
    }
    // The driver's enumerators are in capitals, and HIP's in the runtime's style.
    if (name.startsWith("CU_"))
        spellings << "hip" + mapped(name.mid(3).split('_'), [](const QString& word) {
                                 return QString(word.left(1) + word.mid(1).toLower());
                             }).join("");
    return spellings;
}

} // namespace

/// Holds the catalog against the installed headers, so that a new ROCm or CUDA shows what has changed.
class RocmNamesTest : public QObject {
    Q_OBJECT

    QSet<QString> m_rocm;
    QStringList m_catalog;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_ROCM();
        const QStringList libraries{"hip",     "hipblas",   "hipblas-common", "hipblaslt", "hipfft",
                                    "hiprand", "hipsparse", "hipsolver",      "hipcub",    "rccl"};
        m_rocm = namesInHeaders(
            mapped(libraries, [](const QString& name) { return QString(rocmPath() + "/include/" + name); }),
            QDirIterator::Subdirectories);
        m_catalog = mapped(Catalog::tableOf({}).pairs, &NamePair::cuda);
        for (const CsvRecord& row : readCatalogTable("additions.csv"))
            m_catalog << row["cuda"];
    }

    // Device functions come with the compiler, and the `devicefunctions` test runs those.
    void everyEquivalentIsInTheHeaders()
    {
        static const QStringList notChecked{"CUDA device", "cuDNN", "cuTENSOR", "Thrust"};
        QStringList missing;
        for (const QString& name : std::as_const(m_catalog)) {
            const CatalogEntry& entry = *Catalog::bundled().find(name);
            if (!entry.hip.name.isEmpty() && entry.hip.removed.isEmpty() && !notChecked.contains(entry.library) &&
                !m_rocm.contains(QString(entry.hip.name).remove('*')))
                missing << name + " as " + entry.hip.name;
        }
        QCOMPARE(missing.join('\n'), "");
    }

    void everyNameInBothHeadersIsInTheCatalog()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        // Macros that configure or number the headers have rules of their own.
        static const QRegularExpression notRenamed("^[A-Z_]+(_VERSION|_H_|API|_DEPRECATED|_DEFAULT_STREAM|_NO_HALF)$");
        // HIP spells these alike, but they are of another kind, or take other handles.
        static const QRegularExpression lookAlike(
            "^(CUDA_POINTER_ATTRIBUTE_(ACCESS_FLAGS|P2P_TOKENS)|cudaDeviceCount|cudaVersion|cudaXtState|"
            "cuFuncSet(Attribute|CacheConfig|SharedMemConfig)|cuMemcpy(3D)?(BatchAsync|Peer|PeerAsync))$");
        QSet<QString> cuda =
            namesInHeaders(findCudaToolkit({}, {}).includeFolders.first(1), QDirIterator::NoIteratorFlags);
        cuda += QSet(m_catalog.begin(), m_catalog.end());
        QStringList missing;
        for (const QString& name : std::as_const(cuda)) {
            const CatalogEntry* entry = Catalog::bundled().find(name);
            const auto exists = [this](const QString& spelling) { return m_rocm.contains(spelling); };
            if ((!entry || entry->hip.name.isEmpty()) && std::ranges::any_of(hipSpellingsOf(name), exists) &&
                !name.contains(notRenamed) && !name.contains(lookAlike))
                missing << name;
        }
        QCOMPARE(sortedUnique(missing).join('\n'), "");
    }

    // A toolkit drops these again, while code that was written for an earlier one keeps them.
    void everyNumberedVersionOfAFunctionIsInTheCatalog()
    {
        static const QRegularExpression numbered(R"(^hip([A-Z]\w+_v\d)$)");
        QStringList missing;
        for (const QString& name : std::as_const(m_rocm)) {
            const QString rest = numbered.match(name).captured(1);
            const CatalogEntry* plain = Catalog::bundled().find("cuda" + rest.section("_v", 0, 0));
            if (!rest.isEmpty() && plain && !Catalog::bundled().find("cuda" + rest))
                missing << name;
        }
        QCOMPARE(missing.join('\n'), "");
    }
};

PORTSIDE_SUITE(RocmNamesTest)

} // namespace portside::testing

#include "rocmnames.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakebuild.h"

#include "core/base/model/lineindex.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/catalog/catalog.h"
#include "core/source/lexer/edits.h"
#include "core/source/scripts/script.h"
#include "hipoptions.h"

#include <QDir>

namespace portside {
namespace {

const QString moduleName = "hip-build.cmake";

QByteArray quoted(QString text)
{
    static const QRegularExpression special(R"(([\\"$;]))");
    return '"' + text.replace(special, R"(\\1)").toUtf8() + '"';
}

class CMakeEditor {
public:
    CMakeEditor(const QString& path, const QByteArray& bytes)
        : m_path(path), m_script(FileKind::CMake, bytes), m_lines(bytes)
    {
    }

    QList<Edit> run()
    {
        static const QRegularExpression command(
            R"(\b(project|enable_language|find_package|target_compile_features)\s*\(([^()]*)\))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression toolkit(R"(^\s*CUDAToolkit\b)");
        for (const QRegularExpressionMatch& match : command.globalMatch(m_script.code())) {
            const QString name = match.captured(1).toLower();
            const Range whole{int(match.capturedStart()), int(match.capturedEnd())};
            const auto isAround = [&](const StringLiteral& string) { return string.range.contains(whole.begin); };
            if (std::ranges::any_of(m_script.strings(), isAround))
                continue;
            if (name != "find_package")
                replaceWords(name, whole, int(match.capturedStart(2)));
            else if (toolkit.match(match.captured(2)).hasMatch())
                chooseLibraries(whole);
        }
        std::ranges::stable_sort(m_edits, std::less(), &Edit::range);
        return m_edits;
    }

private:
    QByteArray newLineAt(Range command) const
    {
        const QString before = m_script.text({m_lines.rangeOf(m_lines.lineOf(command.begin)).begin, command.begin});
        return m_lines.lineEnd() + (before.trimmed().isEmpty() ? before.toLatin1() : QByteArray());
    }

    // The module is included before each command that needs it, as any of them may be the first to run.
    void includeModule(Range command)
    {
        const QString up = QString("../").repeated(m_path.count('/'));
        m_edits.append(
            {{command.begin, command.begin},
             "include(\"${CMAKE_CURRENT_LIST_DIR}/" + (up + moduleName).toUtf8() + "\")" + newLineAt(command)});
    }

    void replaceWords(const QString& name, Range command, int arguments)
    {
        static const QRegularExpression language(R"((?<![^\s"])CUDA(?![^\s")]))");
        static const QRegularExpression standard(R"(\bcuda(?=_std_\d))");
        const bool isFeature = name == "target_compile_features";
        const QString text = m_script.text({arguments, command.end});
        const qsizetype before = m_edits.size();
        for (const QRegularExpressionMatch& word : (isFeature ? standard : language).globalMatch(text)) {
            const int begin = arguments + int(word.capturedStart());
            const bool namesProject =
                name == "project" && text.left(word.capturedStart()).remove('"').trimmed().isEmpty();
            const auto describes = [&](const StringLiteral& string) {
                return string.range.contains(begin) && string.contents.size() > word.capturedLength();
            };
            if (!namesProject &&
                std::ranges::none_of(isFeature ? QList<StringLiteral>() : m_script.strings(), describes))
                m_edits.append({{begin, begin + int(word.capturedLength())},
                                isFeature ? "${GPU_FEATURE_PREFIX}" : "${GPU_LANGUAGE}"});
        }
        if (m_edits.size() > before && (!isFeature || before == 0))
            includeModule(command);
    }

    void chooseLibraries(Range command)
    {
        const QByteArray line = newLineAt(command);
        if (m_edits.isEmpty())
            includeModule(command);
        m_edits.append(
            {{command.begin, command.begin},
             "if(BUILD_WITH_HIP)" + line + "    hip_build_find_libraries()" + line + "else()" + line + "    "});
        m_edits.append({{command.end, command.end}, line + "endif()"});
    }

    QString m_path;
    Script m_script;
    LineIndex m_lines;
    QList<Edit> m_edits;
};

QByteArrayList sourceLines(const Siblings& siblings, const ScanResult& scan, const QString& repository)
{
    QMap<QString, QByteArray> lines;
    for (const Unit& unit : scan.units) {
        if (!unit.isRequired || !siblings.contains(unit.file))
            continue;
        const QStringList options = unit.hasDeviceCode() ? hipCodeOptionsOf(hipFlagsOf(unit, repository))
                                                         : QStringList{unit.dialect == Dialect::C ? "-xc" : "-xc++"};
        static const QRegularExpression plain(R"(^-[DU]\w+(=\w*)?$)");
        const QStringList plainMacros = renamedMacrosOf(unit).filter(plain);
        const QString language = unit.hasDeviceCode() ? "HIP" : (unit.dialect == Dialect::C ? "C" : "CXX");
        lines.insert(unit.file, "hip_build_source(" + quoted(unit.file) + ' ' + quoted(siblings[unit.file]) + ' ' +
                                    (QStringList{language} + options + plainMacros).join(' ').toUtf8() + ')');
    }
    return lines.values();
}

QByteArrayList libraryLines(const QByteArray& scripts)
{
    static const QRegularExpression target(R"(\bCUDA::(\w+))");
    const QList<CsvRecord> equivalents = readCatalogTable("cmake.csv");
    QByteArrayList lines;
    for (const QRegularExpressionMatch& used : target.globalMatch(QString::fromLatin1(scripts))) {
        for (const CsvRecord& equivalent : equivalents) {
            if (used.captured(1).remove("_static") == equivalent["cuda"])
                lines << QString("    hip_build_library(%1 %2 %3)")
                             .arg(used.captured(), equivalent["package"], equivalent["target"])
                             .toUtf8();
        }
    }
    return sortedUnique(lines);
}

} // namespace

QList<TranslatedFile> cmakeChangesFor(const Siblings& siblings, const ScanResult& scan, const QString& repository)
{
    QList<TranslatedFile> files;
    QByteArray scripts;
    for (const FileRecord& file : scan.files) {
        if (file.kind != FileKind::CMake || !file.reason.isEmpty())
            continue;
        const QByteArray bytes = scannedBytes(scan, file, repository);
        scripts += bytes + '\n';
        if (const QList<Edit> edits = CMakeEditor(file.path, bytes).run(); !edits.isEmpty())
            files.append({file.path, bytes, applyEdits(bytes, edits).bytes, edits});
    }
    if (files.isEmpty())
        return {};
    if (QDir(repository).exists(moduleName))
        throw Error(Message::tr("Cannot make a dual-build patch: %1 exists already.").with(moduleName));
    const QStringList architectures =
        sortedUnique(mapped(mapped(scan.info.targets, Target::parse), &Target::architecture));
    const QByteArray module = readBytes(resourcePath("fixes/" + moduleName))
                                  .replace("@ARCHITECTURES@", architectures.join(';').toUtf8())
                                  .replace("@LIBRARIES@", libraryLines(scripts).join('\n'))
                                  .replace("@SOURCES@", sourceLines(siblings, scan, repository).join('\n'));
    return files << TranslatedFile{.path = moduleName, .bytes = module, .isNew = true};
}

} // namespace portside

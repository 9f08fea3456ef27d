// SPDX-License-Identifier: GPL-3.0-or-later
#include "survey.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/unitplanner.h"
#include "filekind.h"
#include "scriptguards.h"

#include <QFile>
#include <QRegularExpression>

namespace portside {
namespace {

// Build scripts in Rust and Lua are matched like shell scripts. Their offsets stay.
QByteArray withoutForeignComments(const QString& path, QByteArray script)
{
    static const QRegularExpression ofRust(R"((?<!\S)(//[^\r\n]*|/\*[\s\S]*?\*/))");
    static const QRegularExpression ofLua(R"(("[^"\n]*"|'[^'\n]*')(*SKIP)(*F)|--\[\[[\s\S]*?\]\]|--[^\r\n]*)");
    if (!path.endsWith(".rs") && !path.endsWith(".lua"))
        return script;
    const QRegularExpression& comment = path.endsWith(".rs") ? ofRust : ofLua;
    for (const QRegularExpressionMatch& match : comment.globalMatch(QString::fromLatin1(script)))
        std::fill_n(script.begin() + match.capturedStart(), match.capturedLength(), ' ');
    return script;
}

void readScript(SurveyedFile& file, const QString& path, const Catalog& catalog)
{
    // pip also accepts requirements files in UTF-16. Other files are not decoded, as edits refer to their byte offsets.
    const QByteArray bytes = file.kind == FileKind::Packages ? readText(path, SourceTree::largestFile).toUtf8()
                                                             : readBytes(path, SourceTree::largestFile);
    if (bytes.contains('\0'))
        throw Error(SourceTree::notText());
    if (file.kind == FileKind::Notebook) {
        file.notebook = readNotebook(bytes);
        file.script.emplace(file.kind, file.notebook.code, file.notebook.offsets);
    } else {
        file.script.emplace(file.kind, withoutForeignComments(path, bytes));
    }
    file.source.hash = hashOfBytes(bytes);
    file.source.text = SourceText::withoutTokens(bytes);
    file.matches = findMarkers(*file.script, catalog);
    file.nvidiaOnly = mapped(nvidiaOnlyRanges(*file.script), [&](Range range) { return file.script->inFile(range); });
}

} // namespace

Survey surveyRepository(const SourceTree& tree, const Catalog& catalog, const ScanOptions& options,
                        const std::stop_token& stopToken)
{
    Survey survey;
    for (const QString& path : tree.paths()) {
        if (stopToken.stop_requested() || isSourceOrHeader(path) || tree.isInBuildFolder(path) ||
            !exclusionOf(path, options).isEmpty())
            continue;
        QFile opened(tree.absolutePath(path));
        const std::optional<FileKind> kind =
            kindOfFile(path, opened.open(QIODevice::ReadOnly) ? opened.read(headSize) : QByteArray());
        if (!kind)
            continue;
        SurveyedFile& file = survey.emplace_back(SurveyedFile{*kind, {.path = path}});
        try {
            if (kind == FileKind::Binary) {
                file.binary = readBinary(opened.fileName(), catalog);
                file.source.hash = file.binary->hash;
            } else {
                readScript(file, opened.fileName(), catalog);
            }
        } catch (const Error& error) {
            file.source.problem = error.reasonWith(opened.fileName(), path);
        }
    }
    return survey;
}

} // namespace portside

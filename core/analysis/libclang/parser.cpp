// SPDX-License-Identifier: GPL-3.0-or-later
#include "parser.h"
#include "dialectfinders.h"
#include "missingreturns.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/packed.h"
#include "factcollector.h"
#include "lowering.h"

#include "core/base/util/programs.h"
#include <memory>

namespace portside {
namespace {

constexpr int keptDiagnostics = 20;

using Index = std::unique_ptr<void, decltype(&clang_disposeIndex)>;
using TranslationUnit = std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)>;

/// The texts that Clang reads in place of files on disk. `hashes` receives, by absolute path, the hash of each file
/// before its `#include` lines were rewritten.
QMap<QString, QByteArray> textsFor(const ParseRequest& request, QHash<QString, QString>& hashes)
{
    QMap<QString, QByteArray> texts = request.overlays;
    for (const auto& [path, names] : request.respelledIncludes.asKeyValueRange()) {
        QByteArray text = texts.contains(path) ? texts[path] : bytesOrNothing(path);
        hashes.insert(path, hashOfBytes(text));
        for (const auto& [offset, name] : names.asKeyValueRange()) {
            if (offset + name.size() <= text.size())
                text.replace(offset, name.size(), name);
        }
        texts.insert(path, text);
    }
    return texts;
}

TranslationUnit parse(CXIndex index, const ParseRequest& request, const QMap<QString, QByteArray>& texts)
{
    QByteArrayList arguments = mapped(request.arguments, [](const QString& argument) { return argument.toUtf8(); });
    const QString configuration = bundledPath("llvm/clang.cfg");
    arguments << (configuration.isEmpty() ? "-resource-dir=" CLANG_RESOURCE_DIR : "--config=" + configuration.toUtf8());
    const QList<const char*> argv = mapped(arguments, [](const QByteArray& argument) { return argument.constData(); });

    unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
    // Nothing reads the bodies of system functions, and they are most of the cost of a parse.
    if (!request.precompileTo.isEmpty())
        options |=
            CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete | CXTranslationUnit_SkipFunctionBodies;
    const QByteArrayList paths = mapped(texts.keys(), [](const QString& path) { return path.toUtf8(); });
    QList<CXUnsavedFile> overlays;
    for (const QByteArray& text : texts)
        overlays.append({paths[overlays.size()].constData(), text.constData(), size_t(text.size())});
    CXTranslationUnit unit = nullptr;
    clang_parseTranslationUnit2(index, request.file.toUtf8(), argv.constData(), int(argv.size()), overlays.data(),
                                unsigned(overlays.size()), options, &unit);
    return {unit, clang_disposeTranslationUnit};
}

// Diagnostics quote source text, and an `#include` can name any of the user's files, including private ones.
bool mayBeQuoted(const FileIdentity& file)
{
    static const QRegularExpression header(R"(/include/|\.(h|hh|hpp|hxx|cuh|inl|inc|ipp|tcc)$)");
    return file.provenance != Provenance::Other || header.match(file.path).hasMatch();
}

void readErrors(const QList<ClangDiagnostic>& diagnostics, FileTable& files, UnitFacts& facts)
{
    for (const ClangDiagnostic& diagnostic : diagnostics) {
        if (!diagnostic.isError)
            continue;
        CXFile file = nullptr;
        unsigned line = 0;
        unsigned column = 0;
        clang_getFileLocation(diagnostic.location, &file, &line, &column, nullptr);
        const QString text = mayBeQuoted(files.identify(file))
                                 ? diagnostic.text
                                 : "error in a file outside the repository that is not a header";
        if (const QString header = missingHeaderIn(text); !header.isEmpty())
            facts.missingHeaders.append(header);
        if (++facts.errorCount <= keptDiagnostics)
            facts.diagnostics.append({files.identify(file).path, int(line), int(column), text});
    }
}

/// Returns whether the unit must be parsed again.
bool repairDialect(CXTranslationUnit unit, FileTable& files)
{
    const QList<ClangDiagnostic> diagnostics = diagnosticsOf(unit);
    const DeclaredFunctions functions(unit, files);
    bool hasRepaired = repairExecutionSpaces(diagnostics, functions, files);
    const bool hasErrors = std::ranges::any_of(diagnostics, &ClangDiagnostic::isError);
    const bool lacksHeaders = std::ranges::any_of(
        diagnostics, [](const ClangDiagnostic& each) { return !missingHeaderIn(each.text).isEmpty(); });
    for (const ClangDiagnostic& diagnostic : diagnostics) {
        hasRepaired |=
            repairSyntax(diagnostic, lacksHeaders, functions, files) || repairSharedVariable(diagnostic, files);
        repairNarrowing(diagnostic, hasErrors, functions, files);
    }
    return hasRepaired;
}

// One error can hide the next, so a unit is parsed again until nothing is left to repair.
TranslationUnit parseWithRepairs(CXIndex index, const ParseRequest& request, DialectRepairs& repairs)
{
    constexpr int maxParses = 8;
    for (int count = 1;; ++count) {
        TranslationUnit unit = parse(index, request, repairs.apply());
        FileTable files(request, repairs);
        if (!unit || request.dialect != Dialect::Cuda || !request.precompileTo.isEmpty() ||
            !repairDialect(unit.get(), files) || count == maxParses)
            return unit;
    }
}

QStringList inputsOf(CXTranslationUnit unit)
{
    QStringList paths;
    const auto add = [](CXFile file, CXSourceLocation*, unsigned, CXClientData data) {
        static_cast<QStringList*>(data)->append(toString(clang_getFileName(file)));
    };
    clang_getInclusions(unit, add, &paths);
    return sortedUnique(paths);
}

} // namespace

QString clangVersion()
{
    return toString(clang_getClangVersion());
}

UnitFacts parseUnit(const ParseRequest& request)
{
    const Index index(clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0),
                      clang_disposeIndex);
    // A crash must end the worker. After a recovery its heap could not be trusted with the next unit.
    clang_toggleCrashRecovery(0);
    QHash<QString, QString> hashes;
    DialectRepairs repairs(request.repository, textsFor(request, hashes));
    const TranslationUnit unit = parseWithRepairs(index.get(), request, repairs);
    UnitFacts facts{.tool = clangVersion()};
    if (!unit) {
        facts.failure = Message::tr("Clang could not parse the unit. Check its compiler options.");
        return facts;
    }
    FileTable files(request, repairs);
    const QList<ClangDiagnostic> diagnostics = diagnosticsOf(unit.get());
    readErrors(diagnostics, files, facts);
    facts.inputs = inputsOf(unit.get());
    facts.inputs.removeAll(request.precompileTo.isEmpty() ? QString() : request.file);
    if (!request.precompileTo.isEmpty()) {
        if (facts.errorCount > 0 || clang_saveTranslationUnit(unit.get(), request.precompileTo.toUtf8(), 0) != 0)
            facts.failure = Message::tr("The headers could not be precompiled.");
        return facts;
    }
    QList<CXCursor> functions;
    facts.files = collectFileFacts(unit.get(), files, functions);
    addMissingReturns(diagnostics, functions, files, facts.files);
    QList<CXCursor> instantiations;
    if (request.wantsBodies)
        facts.bodies = mapped(lowerFunctions(functions, files, instantiations), pack<Body>);
    if (request.dialect != Dialect::Hip)
        repairVectorsIn(instantiations, files);
    repairs.addTo(facts.files);
    for (FileFacts& file : facts.files)
        file.hash = hashes.value(request.repository + '/' + file.path, file.hash);
    const auto isTorch = [&](const QString& path) { return files.identifyPath(path).provenance == Provenance::Torch; };
    const auto includesTorch = [](const FileFacts& file) {
        return std::ranges::count(file.includes, Provenance::Torch, &IncludeFact::provenance) > 0;
    };
    facts.readsTorch = !request.packageFolders.isEmpty() &&
                       (std::ranges::any_of(facts.files, includesTorch) || std::ranges::any_of(facts.inputs, isTorch));

    return facts;
}

} // namespace portside

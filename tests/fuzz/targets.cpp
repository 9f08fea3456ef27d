// SPDX-License-Identifier: GPL-3.0-or-later
#include "targets.h"

#include "core/analysis/ptx/statementedits.h"
#include "core/base/model/kernelname.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/compile/compileroutput.h"
#include "core/porting/simulate/userlaunch.h"
#include "core/project/import/importers.h"
#include "core/results/readers/results.h"
#include "core/results/validation/arrayfile.h"
#include "core/review/decisions/reviewedscan.h"
#include "core/review/owners/codeowners.h"
#include "core/review/query/query.h"
#include "core/review/sync/syncfile.h"
#include "core/source/buildsystems/cmake/cmakebuilds.h"
#include "core/source/buildsystems/make/makebuilds.h"
#include "core/source/buildsystems/meson/mesonbuilds.h"
#include "core/source/buildsystems/python/pythonbuilds.h"
#include "core/source/lexer/codeprint.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/scripts/pythonstrings.h"
#include "core/source/scripts/scriptguards.h"
#include "seeds.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

namespace {

void require(bool holds, const char* property)
{
    if (!holds)
        throw std::logic_error(property);
}

void requireInside(Range range, qsizetype size)
{
    require(0 <= range.begin && range.begin <= range.end && range.end <= size, "A range lies inside its text");
}

QString asFile(const QByteArray& input)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    require(file.open(QIODevice::WriteOnly) && file.write(input) == input.size(), "The input can be written");
    return file.fileName();
}

template <typename Read>
void readBuildFile(const QString& name, const QByteArray& input, const Read& read)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(input) == input.size() && file.flush(),
            "The input can be written");
    SourceTree tree(folder.path());
    // A file that was looked for counts as read, even if it is missing.
    const auto isInside = [&](const QString& path) {
        return pathInside(tree.root(), QDir::cleanPath(joinPath(tree.root(), path))).has_value();
    };
    for (const BuildDescription& build : read(tree))
        require(std::ranges::all_of(build.filesRead, isInside), "Only the repository's files are read");
}

void cmakeFiles(const QByteArray& input)
{
    readBuildFile("CMakeLists.txt", input, [](SourceTree& tree) { return readCMakeBuilds(tree); });
}

void makefiles(const QByteArray& input)
{
    readBuildFile("Makefile", input, [](SourceTree& tree) { return readMakeBuilds(tree); });
}

void mesonFiles(const QByteArray& input)
{
    readBuildFile("meson.build", input, [](SourceTree& tree) { return readMesonBuilds(tree); });
}

void setupScripts(const QByteArray& input)
{
    readBuildFile("setup.py", input, [](SourceTree& tree) { return readPythonBuilds(tree); });
}

void launchFiles(const QByteArray& input)
{
    // Without slashes, no file outside the input's folder can be named.
    const UserLaunch launch = UserLaunch::read(asFile(QByteArray(input).replace('/', "")));
    DecisionLog log;
    log.record(launch.record(), "author");
    const std::optional<UserLaunch> kept = UserLaunch::of(launch.kernel, log);
    require(kept && kept->grid == launch.grid && kept->block == launch.block &&
                kept->arguments.size() == launch.arguments.size(),
            "A launch is kept as it was read");
}

void commandLines(const QByteArray& input)
{
    // Without slashes, no response file outside the empty folder can be named.
    static const QTemporaryDir folder;
    const QString text = QString::fromUtf8(input).remove('/');
    for (const Quoting quoting : {Quoting::Posix, Quoting::Windows}) {
        const QStringList arguments = splitCommand(text, quoting);
        require(splitCommand(joinCommand(arguments)) == arguments, "A joined command splits as it was");
        const QStringList passed = readCompilerFlags({folder.path(), "a.cu", arguments, quoting}).toArguments();
        static const QRegularExpression allowed("^-(D|U|I|iquote|isystem|idirafter|std=|m|f(?!plugin|pass))");
        for (qsizetype index = 0; index < passed.size(); index += passed[index] == "-Xclang" ? 4 : 1)
            require(passed[index].contains(allowed) || passed.mid(index, 3).join(' ') == "-Xclang -include -Xclang",
                    "Only allowed options reach Clang");
    }
}

void tokens(const QByteArray& input)
{
    const SourceFile file{"a.cu", SourceText(input)};
    const SourceText& text = file.text;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const Token token = text.token(index);
        requireInside(token.range, input.size());
        require(token.range.size() > 0 && token.range.begin >= text.token(index - 1).range.end, "Tokens are in order");
        if (token.kind == TokenKind::String)
            requireInside(stringContents(input, token), token.range.end);
        text.isMacroParameter(index);
    }
    for (const int index : declaringTokens(text).mid(0, 4))
        normalisedScope(text, text.token(index).range, text.text(index));
    for (const SourceString& string : findSourceStrings(file))
        requireInside(string.range, input.size());
}

void conditions(const QByteArray& input)
{
    const SourceText text("#if " + input);
    const PlatformRanges ranges = platformRanges(text);
    for (const Range range : ranges.nvidiaOnly + ranges.amdOnly)
        requireInside(range, text.bytes().size());
    for (const Branch& branch : text.branches()) {
        const auto vague = evaluateCondition(text, branch.directive, [](const QString&) { return MacroState(); });
        const auto exact = evaluateCondition(text, branch.directive,
                                             [](const QString& name) { return MacroState::definedAs(-name.size()); });
        require(!vague || vague == exact, "Knowing more macros changes no known answer");
    }
}

void pythonStrings(const QByteArray& input)
{
    const bool isNotebook = input.startsWith('{');
    SurveyedFile file{isNotebook ? FileKind::Notebook : FileKind::Python};
    if (isNotebook)
        file.notebook = readNotebook(input);
    file.script.emplace(file.kind, isNotebook ? file.notebook.code : input, file.notebook.offsets);
    for (const SourceString& string : findPythonSourceStrings(file)) {
        requireInside(string.range, input.size());
        require(string.code.size() <= input.size(), "Code lies where its string does");
    }
}

void scripts(const QByteArray& input)
{
    const QList<FileKind> kinds = valuesOf<FileKind>();
    const Script script(kinds[1 + quint8(*input.constData()) % (kinds.size() - 2)], input.mid(1));
    for (const Range range : nvidiaOnlyRanges(script) + script.statements())
        requireInside(script.inFile(range), input.size());
    for (const MarkerMatch& match : findMarkers(script, Catalog::bundled())) {
        requireInside(script.statementAround(match.range.begin), input.size());
        script.functionAround(match.range.begin);
    }
}

void ptx(const QByteArray& input)
{
    for (const PtxItem& instruction : instructionsAmong(parsePtxItems(QString::fromUtf8(input))))
        require(!instruction.opcode.isEmpty(), "An instruction has an opcode");
    const SourceFile source{"a.cu", SourceText(input)};
    const ProgramFile file{&source};
    for (const PtxStatement& statement : findInlinePtx(file)) {
        requireInside(statement.range, input.size());
        for (const Edit& edit : statementEdits(file, statement, writeStatement(source.text, statement, false)))
            requireInside(edit.range, input.size());
    }
}

void importAs(const QString& kind, const QByteArray& input)
{
    static const ScanResult scan;
    const Import import = importerOf(kind).read({.paths = {asFile(input)}}, {{}, scan, DecisionLog()});
    DecisionLog log;
    log.record(import.allChanges(true), "author");
    reviewedScan(scan, log);
}

void resultFiles(const QByteArray& input)
{
    importAs("benchmark", input);
}

void otherImports(const QByteArray& input)
{
    for (const char* kind : {"inventory", "tests", "rocminfo", "hipify-stats"})
        errorOf([&] { importAs(kind, input); });
    const NumberArray array = NumberArray::read(asFile(input));
    for (qsizetype index = 0; index < array.size(); ++index)
        array.at(index);
}

void syncFiles(const QByteArray& input)
{
    const DecisionLog log(syncFile::read(asFile(input)));
    const ScanResult scan = reviewedScan({.findings = {{.id = "1", .occurrences = {{"a.cu"}}}}}, log);
    for (const Finding& finding : scan.findings)
        ListedFinding::of(finding, scan, log);
    for (const QList<Event>& conflicting : log.conflicts())
        require(conflicting.size() > 1, "A conflict has several events");
}

void shortTexts(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const Finding finding{.occurrences = {{"src/a.cu"}}};
    Query(Query::with(text, "path", {"src"}), Team(DecisionLog()), "reader").matches({&finding});
    CodeOwners(text).ownersOf("src/a.cu");
    kernelNameOf(text);
    parseCompilerOutput(text);
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets()
{
    static const QMap<QString, FuzzTarget> targets{
        {"command-lines", {commandLines, seeds::commandLines()}},
        {"tokens", {tokens, seeds::filesNamed({"*.cu", "*.cuh"})}},
        {"conditions", {conditions, seeds::conditions()}},
        {"python-strings", {pythonStrings, seeds::python()}},
        {"scripts", {scripts, seeds::filesNamed({"CMakeLists.txt", "Dockerfile", "Makefile", "*.py", "*.yaml"})}},
        {"cmake-files", {cmakeFiles, seeds::cmake()}},
        {"makefiles", {makefiles, seeds::make()}},
        {"meson-files", {mesonFiles, seeds::meson()}},
        {"setup-scripts", {setupScripts, seeds::setupScripts()}},
        {"launch-files", {launchFiles, seeds::launchFiles()}},
        {"ptx", {ptx, seeds::ptx()}},
        {"result-files", {resultFiles, seeds::resultFiles()}},
        {"other-imports", {otherImports, seeds::otherImports()}},
        {"sync-files", {syncFiles, seeds::syncFiles()}},
        {"short-texts", {shortTexts, seeds::shortTexts()}}};
    return targets;
}

void feed(const FuzzTarget& target, const QByteArray& input)
{
    errorOf([&] { target.run(input); });
}

} // namespace portside::testing

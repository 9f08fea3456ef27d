// SPDX-License-Identifier: GPL-3.0-or-later
#include "scriptuses.h"

#include "core/base/util/files.h"

namespace portside {

ScriptUses::ScriptUses(const Program& program)
{
    for (const auto& [path, file] : program.surveyedFiles())
        addScript(file);
    addDatabase(program);
    for (const auto& [path, file] : program.files())
        addStringLiterals(file, program.catalog());
}

void ScriptUses::add(const ScriptUse& use)
{
    m_seen.insert({use.marker->rule, use.marker->name});
    if (use.place.isCompiledForAmd())
        m_byRule[use.marker->rule].append(use);
}

void ScriptUses::addScript(const ProgramFile& file)
{
    for (const MarkerMatch& match : file.surveyed->matches) {
        const Script& script = *file.surveyed->script;
        const QString function = script.functionAround(match.range.begin);
        add({.marker = match.marker,
             .place = {&file, script.inFile(match.range)},
             .text = QString::fromUtf8(script.text(match.range).toLatin1()).simplified(),
             .library = match.library,
             .function = function.isEmpty() ? fileNameOf(file.path()) : function,
             .statement = script.inFile(script.statementAround(match.range.begin))});
    }
}

// Finds the strings that name a library to load, or an option for a run-time compiler.
void ScriptUses::addStringLiterals(const ProgramFile& file, const Catalog& catalog)
{
    const SourceText& text = file.text();
    const bool compiles = text.bytes().contains("nvrtc") || text.bytes().contains("jitify");
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (text.token(index).kind != TokenKind::String)
            continue;
        const Range contents = stringContents(text.bytes(), text.token(index));
        const QByteArray literal = text.bytes().mid(contents.begin, contents.size());
        const bool isOption = compiles && literal.startsWith('-');
        if (!isOption && (literal.contains(' ') || (!literal.contains(".so") && !literal.contains(".dll"))))
            continue;
        for (const MarkerMatch& match : findMarkers(Script(FileKind::Source, literal), catalog)) {
            const Range range{contents.begin + match.range.begin, contents.begin + match.range.end};
            add({match.marker, {&file, range}, text.text(range), match.library});
        }
    }
}

// Adds the options that appear only in the compilation database. A script is the better location, because that is where
// an option is changed.
void ScriptUses::addDatabase(const Program& program)
{
    // CMake stops adding these once the language is HIP, and that change has its own finding.
    static const QStringList addedByCMake{"-forward-unknown-to-host-compiler", "--options-file", "-x cu"};
    QMap<std::pair<QString, QString>, ScriptUse> uses;
    for (const PlannedUnit* planned : program.units()) {
        const ProgramFile* file = program.file(planned->unit.file);
        if (!file || planned->unit.dialect != Dialect::Cuda || planned->unit.optionsFrom != OptionsSource::Database)
            continue;
        const Script command(FileKind::Source, planned->unit.command.join(' ').toUtf8());
        const bool isFromCMake = !planned->unit.command.filter("CMakeFiles/").isEmpty();
        QSet<std::pair<QString, QString>> counted;
        for (const MarkerMatch& match : findMarkers(command, program.catalog())) {
            const std::pair key(match.marker->rule, match.marker->name);
            if (!key.first.startsWith("build.") || m_seen.contains(key) || counted.contains(key))
                continue;
            if (isFromCMake && addedByCMake.contains(match.marker->name))
                continue;
            counted.insert(key);
            if (!uses.contains(key))
                uses.insert(key, {match.marker, {file, {}}, command.text(match.range)});
            ++uses[key].unitCount;
        }
    }
    for (const ScriptUse& use : std::as_const(uses))
        add(use);
}

} // namespace portside

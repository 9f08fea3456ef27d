// SPDX-License-Identifier: GPL-3.0-or-later
#include "coderemover.h"

#include "core/base/util/files.h"
#include "core/source/lexer/edits.h"
#include "enclosingcode.h"
#include "simulatorjob.h"

#include <QDir>

namespace portside {
namespace {

bool belongsToStatement(const SourceText& text, const Directive& directive)
{
    static const QStringList ofStatements{"unroll", "nounroll", "clang", "omp"};
    return text.spelling(directive.first + 1) == "pragma" && ofStatements.contains(text.text(directive.operand()));
}

/// Blanks the tokens from `first` to `last`, and puts `replacement` where the token `at` was. A directive stays, unless
/// `at` is in it or it needs the statement after it.
Edit blanked(const SourceText& text, int first, int last, int at, const QByteArray& replacement = {})
{
    const Range range = text.rangeOf(first, last);
    QByteArray bytes = text.bytes().mid(range.begin, range.size());
    for (int index = first; index <= last; ++index) {
        const Token token = text.token(index);
        const Directive* directive = token.inDirective ? text.directiveOf(index) : nullptr;
        if (directive && directive != text.directiveOf(at) && !belongsToStatement(text, *directive))
            continue;
        std::replace_if(
            bytes.begin() + token.range.begin - range.begin, bytes.begin() + token.range.end - range.begin,
            [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
    }
    return {range, bytes.insert(text.token(std::clamp(at, first, last)).range.begin - range.begin, replacement)};
}

QByteArray replacementFor(EnclosingStatement::Kind kind)
{
    const QByteArray call = QByteArray(leftOutFunction) + "()";
    switch (kind) {
    case EnclosingStatement::Kind::Condition: return call + ", 1";
    case EnclosingStatement::Kind::ForHeader: return ';' + call + ", 1;";
    case EnclosingStatement::Kind::Statement: break;
    }
    return call + ';';
}

} // namespace

CodeRemover::CodeRemover(QString root, QMap<QString, QByteArray> files, bool keepsLaunches)
    : m_root(std::move(root)), m_files(std::move(files)), m_keepsLaunches(keepsLaunches)
{
}

// An error in a library is blamed on the code that instantiated it, or else on the line that included it.
std::optional<Diagnostic> CodeRemover::locationToBlame(const ReportedError& reported) const
{
    QList<Diagnostic> includes = reported.related;
    includes.removeIf([](const Diagnostic& note) { return !note.text.isEmpty(); });
    for (const Diagnostic& location : QList{reported.error} + reported.context + includes) {
        const std::optional<QString> path = location.file.isEmpty() || location.file.startsWith('/')
                                                ? std::nullopt
                                                : pathInside(m_root, realPath(m_root + '/' + location.file));
        if (path && !path->startsWith("hip_compat/") && QFileInfo(m_root + '/' + *path).isFile())
            return Diagnostic{*path, location.line, location.column, reported.error.text};
    }
    return std::nullopt;
}

std::optional<CodeRemover::Removal> CodeRemover::removalAt(const Diagnostic& location, const SourceText& text) const
{
    constexpr int maxRoundsOfStatements = 3;
    if (location.line < 1 || location.line > text.lines().lineCount())
        return std::nullopt;
    const Range line = text.lines().rangeOf(location.line);
    const int token = text.tokenAt(std::min(line.begin + location.column - 1, line.end - 1));
    const auto lineOf = [&](int index) { return text.lines().lineOf(text.token(index).range.begin); };
    const Directive* directive = text.directiveOf(token);
    if (directive && directive->kind != DirectiveKind::Include && directive->kind != DirectiveKind::Other)
        return std::nullopt;

    Removal removal{.code = {.location = {location.file, location.line}, .error = location.text}};
    const std::optional<EnclosingDeclaration> around = declarationAround(text, token);
    const bool isInBody = around && around->body >= 0 && token > around->body && around->body + 1 < around->last;
    if (directive && !isInBody) {
        removal.edit = blanked(text, directive->first, directive->end - 1, token);
        removal.code.what = Message::verbatim(text.text(removal.edit.range).simplified());
        return removal;
    }
    if (!around)
        return std::nullopt;
    removal.code.firstLine = lineOf(around->first);
    removal.code.lastLine = lineOf(around->last);
    removal.function = isInBody ? locationText(location.file, lineOf(around->body)) : QString();

    const int failures = m_failures.value(removal.function);
    const int roundsOfStatements = m_keepsLaunches && !around->isDeviceCode ? maxRoundsOfStatements : 0;
    const std::optional<EnclosingStatement> statement = isInBody && !directive && failures < roundsOfStatements
                                                            ? statementAround(text, around->body, token)
                                                            : std::nullopt;
    if (statement) {
        removal.edit = blanked(text, statement->first, statement->last, token, replacementFor(statement->kind));
        removal.code.what = Message::tr("A statement of %1").with(around->name);
    } else if (isInBody && failures <= roundsOfStatements) {
        removal.edit = blanked(text, around->body + 1, around->last - 1, token,
                               replacementFor(EnclosingStatement::Kind::Statement));
        removal.code.what = Message::tr("The body of %1").with(around->name);
    } else {
        removal.edit = blanked(text, around->first, around->last, token);
        removal.code.what = around->name.isEmpty() ? Message::tr("A declaration") : Message::verbatim(around->name);
    }
    return removal;
}

bool CodeRemover::leaveOut(const QList<ReportedError>& errors)
{
    std::map<QString, SourceText> texts;
    QMap<QString, QList<Removal>> removals;
    for (const ReportedError& reported : errors) {
        const std::optional<Diagnostic> location = locationToBlame(reported);
        if (!location)
            continue;
        const QString& file = location->file;
        if (!texts.contains(file))
            texts.emplace(file, m_files.contains(file) ? m_files[file] : bytesOrNothing(m_root + '/' + file));
        if (const std::optional<Removal> removal = removalAt(*location, texts.at(file)))
            removals[file].append(*removal);
    }
    QSet<QString> failed;
    for (auto [file, ofFile] : removals.asKeyValueRange()) {
        // Of two removals that overlap, the outer one is made. Of two equal ones, that for the first error is.
        std::ranges::stable_sort(
            ofFile, {}, [](const Removal& each) { return std::pair(each.edit.range.begin, -each.edit.range.end); });
        QList<Edit> edits;
        for (const Removal& removal : std::as_const(ofFile)) {
            if (!edits.isEmpty() && removal.edit.range.begin < edits.last().range.end)
                continue;
            edits.append(removal.edit);
            m_leftOut.append(removal.code);
            failed.insert(removal.function);
        }
        m_files[file] = applyEdits(texts.at(file).bytes(), edits).bytes;
    }
    for (const QString& function : std::as_const(failed))
        ++m_failures[function];
    return !removals.isEmpty();
}

} // namespace portside

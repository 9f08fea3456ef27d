// SPDX-License-Identifier: GPL-3.0-or-later
#include "supportincludes.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "runtimeinclude.h"

#include <QDir>

namespace portside {
namespace {

/// Whether a declaration at global scope could start at the offset.
bool isBetweenDeclarations(const SourceText& text, int offset)
{
    int depth = 0;
    std::string_view last = ";";
    for (int index = 0; index < text.tokenCount() && text.token(index).range.begin < offset; ++index) {
        if (text.token(index).inDirective)
            continue;
        last = text.spelling(index);
        depth += int(last == "{") - int(last == "}");
    }
    // A macro that stands for whole declarations may end with its parenthesis.
    return depth <= 0 && (last == ";" || last == "}" || last == ")");
}

int startOfLineAfter(const SourceText& text, const Directive& directive)
{
    const qsizetype lineEnd = text.bytes().indexOf('\n', text.token(directive.end - 1).range.end);
    const int lineStart = lineEnd < 0 ? text.token(directive.first).range.begin : int(lineEnd) + 1;
    // A comment that starts on the directive's line may go on.
    const int end = text.token(directive.end - 1).range.end;
    const QByteArray rest = text.bytes().mid(end, std::max(0, lineStart - end));
    const bool isInComment = rest.lastIndexOf("/*") > rest.lastIndexOf("*/");
    return isInComment ? text.token(directive.first).range.begin : lineStart;
}

// The include goes into the innermost `#if` branch that holds all uses, as the other branches may be for C or for a
// build without a GPU. There it follows the includes that come before any code.
int supportIncludeOffset(const SourceText& text, Range uses)
{
    int offset = topOfFile(text);
    for (const Branch& branch : text.branches()) {
        const int start = startOfLineAfter(text, branch.directive);
        if (branch.body.contains(uses.begin) && branch.body.contains(uses.end) && start > offset &&
            branch.body.contains(start) && isBetweenDeclarations(text, start))
            offset = start;
    }
    int depth = 0;
    const int first = text.tokenAt(offset);
    for (int index = first; const Directive* directive = text.directiveOf(index); index = directive->end) {
        const int next = startOfLineAfter(text, *directive);
        if (next > uses.begin || text.token(directive->end - 1).range.end > uses.begin)
            break;
        depth += int(directive->kind == DirectiveKind::If) - int(directive->kind == DirectiveKind::Endif);
        const bool isGuard = index == first && (text.spelling(directive->operand()) == "once" ||
                                                (directive->kind == DirectiveKind::Define &&
                                                 text.spelling(directive->operand()) == text.spelling(index - 1)));
        if (depth == 0 && (isGuard || directive->kind == DirectiveKind::Include))
            offset = next;
    }
    return offset;
}

class SupportIncludes {
public:
    explicit SupportIncludes(const Program& program) : m_program(program)
    {
        for (const auto& [path, file] : program.files()) {
            for (const IncludeLine& include : file.text().includes()) {
                const QString target = file.includeTargets.value(include.range.begin);
                if (target.isEmpty())
                    continue;
                m_includers.insert(target, {path, include.start});
                if (!isBetweenDeclarations(file.text(), include.start))
                    markNested(target);
            }
        }
    }

    void need(const QString& path, int offset, const QStringList& headers)
    {
        for (const auto& [includer, at] : placesThatInclude(path, offset)) {
            addUse(includer, at);
            m_headers[includer] += headers;
        }
    }

    // A file that is included inside a namespace or a function cannot include a header, so its includers do.
    QList<std::pair<QString, int>> placesThatInclude(const QString& path, int offset) const
    {
        if (!m_nested.contains(path))
            return {{path, offset}};
        QList<std::pair<QString, int>> outer;
        QStringList nested{path};
        for (qsizetype index = 0; index < nested.size(); ++index) {
            for (const auto& [includer, at] : m_includers.values(nested[index])) {
                if (!m_nested.contains(includer))
                    outer.append({includer, at});
                else if (!nested.contains(includer))
                    nested << includer;
            }
        }
        return sortedUnique(outer);
    }

    void addUse(const QString& path, int offset)
    {
        const Range known = m_uses.value(path, {offset, offset});
        m_uses.insert(path, {std::min(known.begin, offset), std::max(known.end, offset)});
    }

    /// `name` has its quotes.
    void noteReplacedInclude(const QString& path, const QString& name) { m_replacedIncludes.insert({path, name}); }

    QList<Edit> defaultEditsOf(const QString& path) const { return editsIncluding(path, m_headers.value(path)); }

    QList<Edit> editsForFix(const QString& path, QStringList headers) const
    {
        headers.removeIf([&](const QString& header) { return m_headers.value(path).contains(header); });
        return editsIncluding(path, headers);
    }

private:
    void markNested(const QString& path)
    {
        const ProgramFile* file = m_program.file(path);
        if (!file || m_nested.contains(path))
            return;
        m_nested << path;
        for (const QString& target : file->includeTargets)
            markNested(target);
    }

    QList<Edit> editsIncluding(const QString& path, const QStringList& headers) const
    {
        const ProgramFile* file = m_program.file(path);
        if (headers.isEmpty() || !file)
            return {};
        const SourceText& text = file->text();
        const int offset = supportIncludeOffset(text, m_uses.value(path));

        const auto isForHost = [](const PlannedUnit* each) { return !each->unit.hasDeviceCode(); };
        QList<Edit> edits;
        for (const QString& header : sortedUnique(headers)) {
            const QString name = supportHeaderPath(path, header);
            if (!mapped(text.includes(), &IncludeLine::header).contains(name) &&
                !m_replacedIncludes.contains({path, '"' + name + '"'})) {
                QByteArrayList lines{"#include \"" + name.toUtf8() + '"'};
                // A header for both kinds of unit may have macros that only device code uses.
                if (needsHipCompiler(header) && std::ranges::any_of(file->units, isForHost))
                    lines = {"#ifdef __HIPCC__", lines.first(), "#endif"};
                edits.append({{offset, offset}, lines.join(text.lines().lineEnd()) + text.lines().lineEnd()});
            }
        }
        return edits;
    }

    const Program& m_program;
    QMultiHash<QString, std::pair<QString, int>> m_includers;
    QSet<QString> m_nested;
    QSet<std::pair<QString, QString>> m_replacedIncludes;
    /// From the first to the last place in each file that needs a support header.
    QHash<QString, Range> m_uses;
    QHash<QString, QStringList> m_headers;
};

QStringList headersNeededBy(const Edit& edit)
{
    return edit.isRename ? QStringList() : supportHeadersDeclaring(supportNamesIn(edit.replacement));
}

void insertEdits(QList<Edit>& edits, const QList<Edit>& more)
{
    edits += more;
    std::ranges::stable_sort(edits, std::less(), &Edit::range);
}

// The part of a fix that is in a file. One without edits is added if there is none.
qsizetype partOfFix(QList<Fix>& fixes, qsizetype index, const QString& path)
{
    const Fix part{.id = fixes[index].id, .title = fixes[index].title, .file = path, .kernels = fixes[index].kernels};
    for (qsizetype other = 0; other < fixes.size(); ++other) {
        if (fixes[other].id == part.id && fixes[other].file == path)
            return other;
    }
    fixes.append(part);
    return fixes.size() - 1;
}

// The headers that each fix must include, by its index.
QHash<qsizetype, QStringList> headersOfFixes(QList<Fix>& fixes, SupportIncludes& includes)
{
    QHash<qsizetype, QStringList> needed;
    for (qsizetype index = 0; index < fixes.size(); ++index) {
        const Fix fix = fixes[index];
        for (const Edit& edit : fix.edits) {
            const QStringList headers = headersNeededBy(edit);
            if (headers.isEmpty())
                continue;
            for (const auto& [path, offset] : includes.placesThatInclude(fix.file, edit.range.begin)) {
                includes.addUse(path, offset);
                needed[partOfFix(fixes, index, path)] += headers;
            }
        }
    }
    return needed;
}

} // namespace

bool canUseSupportHeaders(const ProgramFile& file)
{
    return !file.source->host && !file.surveyed && !file.path().endsWith(".c");
}

void addSupportIncludes(ScanResult& scan, const Program& program)
{
    SupportIncludes includes(program);
    for (const FileRecord& file : std::as_const(scan.files)) {
        for (const Edit& edit : file.edits) {
            if (const QStringList headers = headersNeededBy(edit); !headers.isEmpty())
                includes.need(file.path, edit.range.begin, headers);
            if (edit.replacement.startsWith('"'))
                includes.noteReplacedInclude(file.path, edit.replacement);
        }
    }
    QHash<Fix*, QStringList> headersOfFix;
    const auto addFixes = [&](QList<Fix>& fixes) {
        const QHash<qsizetype, QStringList> needed = headersOfFixes(fixes, includes);
        for (const auto& [index, headers] : needed.asKeyValueRange())
            headersOfFix.insert(&fixes[index], headers);
    };
    for (Finding& finding : scan.findings)
        addFixes(finding.fixes);
    addFixes(scan.sharedFixes);
    for (FileRecord& file : scan.files)
        insertEdits(file.edits, includes.defaultEditsOf(file.path));
    for (const auto& [fix, headers] : headersOfFix.asKeyValueRange())
        insertEdits(fix->edits, includes.editsForFix(fix->file, headers));
}

} // namespace portside

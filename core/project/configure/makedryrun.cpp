// SPDX-License-Identifier: GPL-3.0-or-later
#include "makedryrun.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/builddescription.h"
#include "core/source/compiledb/buildsteps.h"
#include "core/source/compiledb/shellwords.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace portside {
namespace {

// The text of each simple command of a shell line, without redirections. A subshell's brackets are items of their own.
QStringList simpleCommandsOf(const QString& line)
{
    // Quoted text and command substitutions belong to their word, whatever they hold.
    static const QRegularExpression token(
        R"re((?<word>(?:\\.|'[^']*+'|"(?:\\.|[^"])*+"|`[^`]*+`|\$(?<group>\((?:[^()]++|(?&group))*+\))|[^\s;&|()<>])++))re"
        R"re(|(?<redirection>[<>]+&?\s*[^\s;&|()]*)|[;&|()])re");
    QStringList commands{QString()};
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        const QString text = match.captured();
        if (text.startsWith('#'))
            break;
        if (match.capturedLength("word") > 0) {
            const bool namesStream = text.size() == 1 && text[0].isDigit() && line.mid(match.capturedEnd(), 1) == ">";
            commands.last() += namesStream ? QString() : QString(text + ' ');
        } else if (text == "(" || text == ")") {
            commands << text << QString();
        } else if (match.capturedLength("redirection") == 0) {
            commands << QString();
        }
    }
    static const QRegularExpression keywords(R"(^((if|then|else|elif|do|exec|time|\{|!) )+)");
    commands.replaceInStrings(keywords, QString()).removeAll(QString());
    return commands;
}

class DryRunReader {
public:
    explicit DryRunReader(ScratchBuild& scratch) : m_scratch(scratch) {}

    ProgramRun run(const QStringList& command, const QString& folder)
    {
        constexpr int deepest = 16;
        if (m_depth == deepest)
            return {};
        ++m_depth;
        const QString path = m_scratch.tool("dry-run") + ':' + m_scratch.sandbox().environment.value("PATH");
        const ProgramRun result = m_scratch.sandbox().run(QStringList{"PATH=" + path} + command, folder);
        read(QString(result.output).remove("\\\n").split('\n'), folder);
        --m_depth;
        return result;
    }

    /// Prepares a second run if the first has linked a source into place, as a wildcard finds that only now.
    bool restart()
    {
        if (std::ranges::none_of(m_linked, [](const QString& path) { return dialectOfPath(path).has_value(); }))
            return false;
        commands.clear();
        m_followed.clear();
        m_absent = m_linked;
        return true;
    }

    QList<CompileCommand> commands;

private:
    struct Level {
        QString folder;
        /// The header whose recipe is being printed, if it has to be made.
        QString header;
    };

    void read(const QStringList& lines, const QString& folder)
    {
        static const QRegularExpression target(R"(^\S.*: (?:update )?target '(.+?)' (?:due to|does not exist))");
        static const QString folderMark = "portside: folder ";
        QList<Level> levels{{folder}};
        for (qsizetype index = 0; index < lines.size() && !m_scratch.sandbox().mustStop(); ++index) {
            const QString& line = lines[index];
            if (line == "portside: begin") {
                levels.append({levels.last().folder});
            } else if (line == "portside: end" && levels.size() > 1) {
                levels.removeLast();
            } else if (line.startsWith(folderMark)) {
                levels.last().folder = line.mid(folderMark.size());
            } else if (const QRegularExpressionMatch match = target.match(line); match.hasMatch()) {
                const QString path = resolvePath(levels.last().folder, match.captured(1), Quoting::Posix);
                levels.last().header = isHeaderName(path) && !QFileInfo::exists(path) ? path : QString();
            } else if (lines.value(index + 1) != "portside: begin") {
                readRecipeLine(line, levels.last());
            }
        }
    }

    void readRecipeLine(const QString& line, const Level& level)
    {
        QStringList folders{level.folder};
        bool compiles = false;
        bool callsMake = false;
        for (const QString& text : simpleCommandsOf(line)) {
            QStringList words = splitCommand(text);
            if (text == "(") {
                folders.append(folders.last());
            } else if (text == ")" && folders.size() > 1) {
                folders.removeLast();
            } else if (words.value(0) == "cd") {
                folders.last() = resolvePath(folders.last(), expanded(text, folders.last()).last(), Quoting::Posix);
            } else if (words.value(0) == "make") {
                callsMake = true;
            } else if (words.value(0) == "ln" || words.value(0) == "cp") {
                linkVariant(words, folders.last());
            } else if (words.value(0) == "rm") {
                for (const QString& word : std::as_const(words))
                    m_absent += m_linked & QSet{resolvePath(folders.last(), word, Quoting::Posix)};
            } else if (words.value(0) != "echo" && words.value(0) != "printf") {
                if (compilerIndex(words)) {
                    compiles = true;
                    words = expanded(text, folders.last());
                    words.removeIf([&](const QString& word) {
                        return m_absent.contains(resolvePath(folders.last(), word, Quoting::Posix));
                    });
                }
                commands.append({.directory = folders.last(), .arguments = words});
            }
        }
        if (compiles)
            return;
        // A dry run follows $(MAKE) by itself, but not a plain `make`.
        if (callsMake && !m_followed.contains(level.folder + line)) {
            m_followed.insert(level.folder + line);
            run({"sh", "-c", line}, level.folder);
        } else if (!level.header.isEmpty() && !line.isEmpty()) {
            // Half a header would hide that it is missing.
            const QString script = R"(mkdir -p "${0%/*}" && sh -c "$1" || rm -f "$0")";
            m_scratch.sandbox().run({"sh", "-c", script, level.header, line}, level.folder);
        }
    }

    // A build may choose one of several variants of a file by copying or linking it.
    void linkVariant(const QStringList& words, const QString& folder)
    {
        const QString copy = resolvePath(folder, words.last(), Quoting::Posix);
        const QString original = folderOf(copy) + '/' + fileNameOf(words.value(words.size() - 2));
        if (isSourceOrHeader(copy) && !QFileInfo::exists(copy) && !QFileInfo(copy).isSymLink() &&
            QFileInfo(original).isFile() && m_scratch.holds(folderOf(copy))) {
            writeAtomically(copy, forwardingTo(original));
            m_linked << copy;
        }
        m_absent.remove(copy);
    }

    // The shell expands `pkg-config --cflags x`, $VARIABLES and *.cu.
    QStringList expanded(const QString& text, const QString& folder)
    {
        static const QRegularExpression expands("[`$*]");
        if (!text.contains(expands))
            return splitCommand(text);
        const ProgramRun result = m_scratch.sandbox().run({"sh", "-c", R"(printf '%s\0' )" + text}, folder);
        const QStringList words = result.output.split(QChar(0), Qt::SkipEmptyParts);
        return result.succeeded && !words.isEmpty() ? words : splitCommand(text);
    }

    ScratchBuild& m_scratch;
    QSet<QString> m_followed;
    /// The files that recipes link into place, and those of them that a real run would not have at this point.
    QSet<QString> m_linked;
    QSet<QString> m_absent;
    int m_depth = 0;
};

} // namespace

DryRun dryRunMake(ScratchBuild& scratch, const QStringList& command, const QString& folder)
{
    DryRunReader reader(scratch);
    ProgramRun run = reader.run(command, folder);
    if (reader.restart())
        run = reader.run(command, folder);
    return {run, reader.commands};
}

} // namespace portside

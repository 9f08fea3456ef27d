// SPDX-License-Identifier: GPL-3.0-or-later
#include "specialpaths.h"

#include "core/base/util/files.h"
#include "core/base/util/glob.h"

#include <QFileInfo>

namespace portside {
namespace {

using enum SpecialPathKind;

bool hasGeneratedNotice(const ProgramFile& file)
{
    static const QRegularExpression notice(
        R"(^\W*(/[/*]|\*|#).*(@generated|\b(auto-?|automatically )generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(file|code) (is|was) generated))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return notice.match(QString::fromLatin1(file.text().bytes().left(600))).hasMatch();
}

// Such as what `nvcc -cuda` writes, with the toolkit's headers in it.
bool isPreprocessed(const ProgramFile& file)
{
    static const QRegularExpression firstMarkers(R"re(^# [01] "[^"]+"\s+# [01] "<built-in>")re");
    return QString::fromLatin1(file.text().bytes().left(600)).contains(firstMarkers);
}

class SpecialPathList {
public:
    explicit SpecialPathList(const RuleInputs& inputs) : m_program(inputs.program), m_tree(m_program.tree())
    {
        addMarks();
        addFolders();
        addUnits();
        for (const auto* files : {&m_program.files(), &m_program.surveyedFiles()}) {
            for (const auto& [path, file] : *files)
                addFile(file);
        }
        for (const ScriptUse& use : inputs.scriptUses.of("python.jit-source") + inputs.scriptUses.of("material"))
            add(RunTimeCompiled, use.place.file->path(), Message::tr("It uses %1.").with(use.text));
    }

    QList<SpecialPath> paths() const { return m_paths.values(); }

private:
    /// If a path is added twice, the first reason is kept.
    void add(SpecialPathKind kind, const QString& path, const Message& reason, bool isMarked = false)
    {
        if (!m_paths.contains({kind, path}))
            m_paths.insert({kind, path}, {path, kind, reason, isMarked});
    }

    qsizetype filesMatching(const QString& pattern) const
    {
        const Glob glob(pattern);
        return std::ranges::count_if(m_tree.paths(), [&](const QString& path) { return glob.matches(path); });
    }

    void addMarks()
    {
        for (const PathMark& mark : m_program.options().marks)
            add(mark.kind, mark.glob,
                Message::tr("%1 (%n file(s))", nullptr, filesMatching(mark.glob)).with(mark.reason), true);
        for (const QString& pattern : m_program.options().excludes)
            add(Excluded, pattern,
                Message::tr("Excluded in the project's options (%n file(s))", nullptr, filesMatching(pattern)));
    }

    void addFolders()
    {
        for (const QString& folder : m_tree.buildFolders())
            add(Generated, folder + '/', Message::tr("A build folder. Its scripts and binaries were not examined."));
        for (const QString& folder : m_tree.environments())
            add(Excluded, folder + '/', Message::tr("A Python environment. Nothing in it was examined."));
        for (const QString& folder : m_tree.unreadableFolders())
            add(Unreadable, folder + '/', Message::tr("The folder could not be read."));
        for (auto entry = m_tree.skippedEntries().begin(); entry != m_tree.skippedEntries().end(); ++entry)
            add(Unreadable, entry.key(), entry.value());
        for (const QString& folder : m_tree.outputFolders())
            add(Generated, folder + '/',
                Message::tr("A translation that Portside wrote. Only the files that were edited since are examined."));
        for (const QString& path : m_tree.leftovers())
            add(Generated, path,
                Message::tr("It looks like a build's output and git does not track it, so it was not examined. If the "
                            "project depends on it, add it to git."));
        for (const HiddenPath& hidden : m_tree.outOfView()) {
            if (hidden.mayHoldCode && !m_paths.contains({Unreadable, hidden.path}))
                add(Missing, hidden.path, hidden.reason);
        }
        for (const QString& folder : m_tree.submodules()) {
            if (!m_paths.contains({Missing, folder + '/'}) && !m_paths.contains({Unreadable, folder + '/'}))
                add(Vendored, folder + '/', Message::tr("A submodule. It was examined like the rest."));
        }
    }

    void addUnits()
    {
        for (const PlannedUnit* planned : m_program.units()) {
            const Unit& unit = planned->unit;
            if (!unit.isRequired || unit.state == UnitState::Excluded)
                continue;
            if (unit.optionsFrom == OptionsSource::Guessed)
                add(Unbuilt, unit.file, Message::tr("No compile command was found for it."));
            else if (!m_tree.has(unit.file))
                add(Missing, unit.file, Message::tr("It is in the compilation database, but the file does not exist."));
        }
    }

    void addFile(const ProgramFile& file)
    {
        const SourceFile& source = file.source->onDisk();
        const QString& path = source.path;
        if (file.source->host)
            add(RunTimeCompiled, path,
                Message::tr("It contains CUDA source in a string, which was examined with guessed compiler options."));
        else if (m_paths.contains({Missing, path}))
            return;
        else if (!source.problem.isEmpty())
            add(Unreadable, path, source.problem);
        else if (file.surveyed && file.surveyed->binary)
            add(BinaryOnly, path, file.surveyed->binary->description);
        else if (m_tree.generatedFiles().contains(m_tree.absolutePath(path)))
            add(Generated, path,
                Message::tr("The build generates it. It was made from the build files for this scan, and is not in the "
                            "checkout."));
        else if (!std::ranges::binary_search(m_tree.paths(), path) || m_tree.isInBuildFolder(path))
            add(Generated, path,
                Message::tr("It is ignored by git or is in a build folder, so edits to it would be lost."));
        else if (hasGeneratedNotice(file))
            add(Generated, path,
                Message::tr("A comment at the top says that it is generated. Port its generator too."));
        else if (isPreprocessed(file))
            add(Generated, path, Message::tr("It is a preprocessor's output. Port the source that it names."));
        if (const QString folder = vendorFolderOf(path); !folder.isEmpty())
            add(Vendored, folder,
                Message::tr("The folder's name suggests third-party code. It was examined like the rest."));
    }

    const Program& m_program;
    const SourceTree& m_tree;
    QMap<std::pair<SpecialPathKind, QString>, SpecialPath> m_paths;
};

} // namespace

QList<SpecialPath> listSpecialPaths(const RuleInputs& inputs)
{
    return SpecialPathList(inputs).paths();
}

} // namespace portside

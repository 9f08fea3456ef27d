// SPDX-License-Identifier: GPL-3.0-or-later
#include "configure.h"

#include "buildfailure.h"
#include "buildtools.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/recordedbuild.h"
#include "core/source/compiledb/databaseunits.h"
#include "core/source/scripts/filekind.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside {
namespace {

class Configurer {
public:
    Configurer(const ConfigurePlan& plan, const QString& repository, const std::stop_token& stopToken)
        : m_plan(plan), m_tree(repository), m_scratch(plan, m_tree, stopToken),
          m_record{.cudaFiles = cudaFilesIn(m_tree)}
    {
    }

    ConfigureOutcome run(const QString& database)
    {
        for (const ConfigurableBuild& build : m_plan.buildsToRun()) {
            const bool addsNothing = !m_cudaFiles.isEmpty() && m_cudaFiles.contains(build.cudaFiles);
            if (!addsNothing && !m_isOutOfTime)
                configure(build);
        }
        if (m_scratch.sandbox().stopToken.stop_requested())
            return {};

        constexpr int mostNoted = 3;
        const QString log = folderOf(database) + "/configure.log";
        writeAtomically(log, m_scratch.toCheckout(m_scratch.sandbox().log).toUtf8());
        m_record.notes = m_failures.mid(0, mostNoted);
        if (m_failures.size() > mostNoted)
            m_record.notes << Message::tr("%n more build(s) failed.", nullptr, m_failures.size() - mostNoted);
        const Message whereLog = Message::tr("The log is in %1.").with(log);
        if (m_entries.isEmpty()) {
            const Message next = QFileInfo::exists(database)
                                     ? Message::tr("The database that was kept earlier is unchanged.")
                                     : Message::tr("The scan went on without a new database.");
            return {.notes = m_record.notes << Message::tr("%1 %2").with(next, whereLog)};
        }
        writeRecordedBuild(database, m_record);
        writeAtomically(database, QJsonDocument(m_entries).toJson());
        return {true, m_failures.isEmpty() ? QList<Message>() : QList{whereLog}};
    }

private:
    void configure(const ConfigurableBuild& build)
    {
        const BuildRun result = runBuild(m_plan, build, m_scratch);
        if (m_scratch.sandbox().mustStop()) {
            m_isOutOfTime = true;
            m_failures << Message::tr("Configuring %1 was stopped after %n second(s). --configure-time-limit gives it "
                                      "longer.",
                                      nullptr, m_plan.timeLimit.count())
                              .with(build.title());
            return;
        }
        m_record.generatedFiles = m_scratch.generatedHeaders();
        const bool hasCuda = add(result.commands);
        if (hasCuda)
            hashBuildFiles(build);
        if (!result.run.succeeded) {
            const QString cause = causeOfFailure({.output = m_scratch.toCheckout(result.run.output),
                                                  .errors = m_scratch.toCheckout(result.run.errors)})
                                      .remove(m_tree.root() + '/');
            const Message text = hasCuda ? Message::tr("Configuring %1 failed in part: “%2” %3")
                                         : Message::tr("Configuring %1 failed: “%2” %3");
            m_failures << text.with(build.title(), cause, adviceForFailure(cause, m_plan));
        } else if (!hasCuda) {
            m_failures << Message::tr("As configured, %1 compiles no CUDA code. Pass the option or the target that "
                                      "switches CUDA on with --configure-arg.")
                              .with(build.title());
        }
    }

    // A build without CUDA code is not the one that is being ported, and its database would hide that one's options.
    bool add(QList<CompileCommand> commands)
    {
        // Sources that the build generates are gone with the scratch copy, unless they only link to others.
        commands.removeIf([this](const CompileCommand& command) {
            const std::optional<QString> path = m_tree.relativePath(command.file);
            return !path || !(QFileInfo::exists(command.file) || m_record.generatedFiles.contains(*path));
        });
        const QList<CompilerFlags> flags =
            mapped(commands, [](const CompileCommand& command) { return readCompilerFlags(command); });
        const auto isCuda = [](const CompilerFlags& each) { return each.dialect == Dialect::Cuda; };
        if (!m_record.cudaFiles.isEmpty() && std::ranges::none_of(flags, isCuda))
            return false;
        for (qsizetype index = 0; index < commands.size(); ++index) {
            const CompileCommand& command = commands[index];
            if (isCuda(flags[index]))
                m_cudaFiles.insert(*m_tree.relativePath(command.file));
            // Several targets often compile a file in the same way.
            const QStringList identity = QStringList{command.file} + portableArguments(flags[index], m_tree.root());
            if (m_seen.contains(identity))
                continue;
            m_seen.insert(identity);
            m_entries.append(QJsonObject{{"directory", command.directory},
                                         {"file", command.file},
                                         {"arguments", QJsonArray::fromStringList(command.arguments)}});
        }
        return !commands.isEmpty();
    }

    // Reading the build files may have missed one that a run includes, so all of their kind count.
    void hashBuildFiles(const ConfigurableBuild& build)
    {
        const QString folder = folderOf(build.topFile);
        QStringList paths = m_tree.paths() + m_tree.dualBuildFiles();
        paths.removeIf([&, kind = kindOfFile(build.topFile, {})](const QString& path) {
            return build.system == BuildSystem::SetupPy || (!folder.isEmpty() && !pathInside(folder, path)) ||
                   m_tree.isInBuildFolder(path) || (kindOfFile(path, {}) != kind && !isTemplateOfHeader(path));
        });
        for (const QString& path : paths + build.filesRead + QStringList{build.topFile})
            m_record.buildFiles.insert(path, m_tree.file(path).hash);
    }

    static bool isTemplateOfHeader(const QString& path)
    {
        return path.endsWith(".in") && isHeaderName(path.chopped(3));
    }

    const ConfigurePlan& m_plan;
    SourceTree m_tree;
    ScratchBuild m_scratch;
    RecordedBuild m_record;
    QJsonArray m_entries;
    QSet<QStringList> m_seen;
    QSet<QString> m_cudaFiles;
    QList<Message> m_failures;
    bool m_isOutOfTime = false;
};

} // namespace

ConfigureOutcome configureRepository(const ConfigurePlan& plan, const QString& repository, const QString& database,
                                     const std::stop_token& stopToken)
{
    if (plan.builds.isEmpty())
        return {.notes = {Message::tr("Nothing was configured, as no CMakeLists.txt, meson.build, setup.py or Makefile "
                                      "was found that starts a build. Name one with --configure-file.")}};
    ConfigureOutcome outcome;
    try {
        outcome = Configurer(plan, repository, stopToken).run(database);
    } catch (const Error& error) {
        outcome.notes = {Message::tr("Configuring failed. %1").with(error.reason())};
    }
    if (plan.bubblewrap.program.isEmpty())
        outcome.notes << Message::tr("The build files ran without a sandbox, as %1.").with(plan.bubblewrap.whyNot);
    return outcome;
}

} // namespace portside

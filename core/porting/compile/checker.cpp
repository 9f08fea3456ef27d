// SPDX-License-Identifier: GPL-3.0-or-later
#include "checker.h"
#include "inorder.h"
#include "torchgaps.h"

#include "checkfindings.h"
#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/porting/translate/hipoptions.h"
#include "currentchecks.h"

namespace portside {
namespace {

/// The result of the host and device passes over one unit, for one target.
struct Outcome {
    UnitCheck check;
    QString output;
    TorchCompilation torch;
};

class Checker {
public:
    Checker(const ScanResult& scan, const Translation& translation, const ScanOptions& options,
            const CheckControl& control, const Toolchain& toolchain)
        : m_scan(scan), m_control(control), m_toolchain(toolchain),
          m_isDualBuild(control.isDualBuild || scan.info.hasDualBuild),
          m_tree(scan, translation, options.repository, m_isDualBuild), m_root(m_tree.root()),
          m_compiler(toolchain, m_root, m_tree.folder(), control.cacheFolder, control.limits, control.stopToken),
          m_torch(scan, options, m_tree.folder(), control.cacheFolder), m_findings(scan, translation, m_tree),
          m_filesByUnit(scan.filesByUnit()), m_sourcesHashes(scan.sourcesHashes()),
          m_fixesHashes(fixesHashes(scan, translation))
    {
    }

    CheckResult run()
    {
        QList<Unit> units = m_scan.units;
        units.removeIf(std::not_fn(isCheckable));
        units = m_control.shard.value_or(Shard()).shareOf(units);
        CheckResult result{.scan = m_scan.info.number};
        const auto collect = [&](int index, const QList<Outcome>& outcomes) {
            const QList<UnitCheck> checks =
                mapped(outcomes, [&](const Outcome& each) { return explained(units.at(index), each); });
            result.checks += checks;
            if (m_control.onUnit && !checks.isEmpty())
                m_control.onUnit(index + 1, int(units.size()), units.at(index), checks);
        };
        runInOrder(units, m_control.workers, [this](const Unit& unit) { return compile(unit); }, collect);
        m_compiler.shrinkCache();
        result.findings = m_findings.findings();
        result.texts = m_findings.texts();
        return result;
    }

private:
    /// Runs on any thread. Empty when the check was stopped.
    QList<Outcome> compile(const Unit& unit)
    {
        if (m_control.stopToken.stop_requested())
            return {};
        CompilerFlags flags = hipFlagsOf(unit, m_root);
        m_tree.addOptions(unit, flags);
        const TorchCompilation torch =
            m_torch.prepare(unit, mapped(m_filesByUnit.value(unit.id), &FileRecord::path), m_root, flags);
        const UnitCheck blank{.unit = unit.id,
                              .state = CheckState::Passed,
                              .fixes = m_control.fixes,
                              .time = QDateTime::currentDateTimeUtc(),
                              .compiler = m_toolchain.compilerVersion,
                              .rocm = m_toolchain.rocm.version,
                              .sourcesHash = m_sourcesHashes.value(unit.id),
                              .fixesHash = m_fixesHashes.value(unit.id),
                              .notes = torch.notes,
                              .isDualBuild = m_isDualBuild};
        const auto addPass = [&](Outcome& outcome, const QStringList& arguments) {
            UnitCheck& check = outcome.check;
            check.commands.append(m_compiler.commandFor(arguments, unit.file));
            const Compilation pass = m_compiler.compile(
                check.commands.last(), check.sourcesHash + check.fixesHash,
                mapped(flags.includeFolders, &IncludeFolder::path) + flags.packageFolders, {torch.renamedFiles});
            check.commands.last().replaceInStrings(m_tree.folder(), "<built-in>");
            outcome.output += pass.output;
            check.state = pass.succeeded ? check.state : CheckState::Failed;
            check.reason = check.reason.isEmpty() ? pass.failure : check.reason;
        };
        Outcome host{.check = blank, .torch = torch};
        addPass(host, m_toolchain.hostArguments(flags));
        // The port does not change a host file's compiler, so what only Clang refuses does not matter.
        if (host.check.state == CheckState::Failed && !unit.hasDeviceCode() && torch.renamedFiles.isEmpty() &&
            !host.output.contains("file not found")) {
            if (const QStringList gcc = m_compiler.passesWithGcc(m_toolchain.hostArguments(flags), unit.file);
                !gcc.isEmpty()) {
                host = {.check = blank, .torch = torch};
                host.check.commands = {gcc};
                host.check.notes.append(Message::tr("Clang refuses this host file, and GCC accepts it."));
            }
        }
        QList<Outcome> outcomes;
        for (const QString& name : m_scan.info.targets) {
            const Target target = Target::parse(name);
            Outcome& outcome = outcomes.emplace_back(host);
            outcome.check.target = name;
            if (const Message mismatch = m_toolchain.mismatchWith(target); !mismatch.isEmpty())
                outcome = {outcome.check.lapsed(mismatch)};
            else if (unit.hasDeviceCode())
                addPass(outcome, m_toolchain.deviceArguments(flags, target));
        }
        return m_control.stopToken.stop_requested() ? QList<Outcome>() : outcomes;
    }

    UnitCheck explained(const Unit& unit, const Outcome& outcome)
    {
        UnitCheck check = outcome.check;
        CompilerOutput output = parseCompilerOutput(outcome.output);
        if (check.state == CheckState::Failed && output.errors.isEmpty()) {
            // A compiler crash or an exceeded limit does not show that the code is wrong.
            if (!check.reason.isEmpty()) {
                check.state = CheckState::NotRun;
                return check;
            }
            output.errors.append({{.text = outcome.output.trimmed().section('\n', -1)}});
        }
        outcome.torch.restoreColumns(output);
        const QList<ReportedError> gaps = takeTorchGaps(output.errors, outcome.torch, [&](const ReportedError& error) {
            return m_findings.isExplained(error, unit, check.target);
        });
        if (!gaps.isEmpty() && output.errors.isEmpty()) {
            check.state = CheckState::NotRun;
            check.reason = describeTorchGaps(gaps, outcome.torch);
            return check;
        }
        if (!gaps.isEmpty())
            check.notes.append(describeTorchGaps(gaps, outcome.torch));
        m_findings.add(unit, check, output);
        return check;
    }

    const ScanResult& m_scan;
    const CheckControl& m_control;
    const Toolchain& m_toolchain;
    const bool m_isDualBuild;
    ScratchTree m_tree;
    const QString m_root;
    Compiler m_compiler;
    TorchBuild m_torch;
    CheckFindings m_findings;
    const QHash<QString, QList<const FileRecord*>> m_filesByUnit;
    const QHash<QString, QString> m_sourcesHashes;
    const QHash<QString, QString> m_fixesHashes;
};

} // namespace

std::optional<CheckResult> checkTranslation(const ScanResult& scan, const DecisionLog& log, const ScanOptions& options,
                                            const CheckControl& control)
{
    const Toolkit rocm = findRocm(options.rocmPath);
    if (!rocm.isFound()) {
        return CheckResult{
            .scan = scan.info.number,
            .notice = Message::tr("The check was not run, as no ROCm headers were found. Name their folder in the "
                                  "project's settings, with --rocm-path or in ROCM_PATH. On Debian, "
                                  "portside-fetch-rocm fetches them. No GPU is needed.")};
    }
    if (!QFileInfo(options.repository).isDir())
        throw Error(Message::tr("Cannot check: the repository is not at %1.").with(options.repository));
    const Translation translation(scan, log, control.fixes);
    const Toolchain toolchain = Toolchain::at(rocm, {options.repository, control.projectFolder});
    const CheckResult result = Checker(scan, translation, options, control, toolchain).run();
    return control.stopToken.stop_requested() ? std::nullopt : std::optional(result);
}

} // namespace portside

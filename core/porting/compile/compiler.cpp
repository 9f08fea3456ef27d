// SPDX-License-Identifier: GPL-3.0-or-later
#include "compiler.h"

#include "compileroutput.h"
#include "core/base/util/confinement.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/packed.h"
#include "leadingincludes.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>
#include <unistd.h>

namespace portside {
namespace {

QString missingHeaderOf(const Compilation& compilation)
{
    const QList<ReportedError> errors = parseCompilerOutput(compilation.output).errors;
    return errors.isEmpty() ? QString() : missingHeaderIn(errors.last().error.text);
}

// The driver starts the compiler and the linker as child processes, so a process group lets them be killed together.
void confine(QProcess& process, const CompilerLimits& limits)
{
    process.setChildProcessModifier([megabytes = rlim_t(limits.memoryMegabytes)] {
        setpgid(0, 0);
        confineThisProcess(megabytes);
    });
}

} // namespace

Compiler::Compiler(const Toolchain& toolchain, QString root, QString scratch, const QString& cacheFolder,
                   CompilerLimits limits, std::stop_token stopToken)
    : m_toolchain(toolchain), m_root(std::move(root)), m_scratch(std::move(scratch)),
      m_cache(cacheFolder, ".check", {{m_root, "<tree>"}, {m_scratch, "<scratch>"}}), m_limits(limits),
      m_stopToken(std::move(stopToken)), m_precompiled(m_scratch + "/precompiled", [this](const QStringList& command) {
          const Compilation result = run(command);
          return result.succeeded && result.output.isEmpty();
      })
{
}

QStringList Compiler::commandFor(QStringList arguments, const QString& file) const
{
    // Without spell checking, a name that is missing is never taken for a similar one.
    static const QStringList reporting{"-ferror-limit=0",
                                       "-fno-spell-checking",
                                       "-fno-caret-diagnostics",

                                       "-fmacro-backtrace-limit=0",
                                       "-fno-crash-diagnostics",
                                       "-Xclang",
                                       "-fno-diagnostics-use-presumed-location"};
    const QRegularExpression root(QRegularExpression::escape(m_root) + "(?=/|$)");
    return QStringList{m_toolchain.compiler} << arguments.replaceInStrings(root, ".") << reporting << "./" + file;
}

QStringList Compiler::passesWithGcc(QStringList arguments, const QString& file) const
{
    const QString gcc = QStandardPaths::findExecutable("gcc", {"/usr/bin"});
    arguments.removeIf([](const QString& argument) { return argument.startsWith("-Wno-"); });
    const QRegularExpression root(QRegularExpression::escape(m_root) + "(?=/|$)");
    const QStringList command = QStringList{gcc} << arguments.replaceInStrings(root, ".") << "./" + file;
    return !gcc.isEmpty() && run(command).succeeded ? command : QStringList();
}

Compilation Compiler::run(const QStringList& command) const
{
    constexpr int pollMilliseconds = 50;
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", m_scratch);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_root);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    confine(process, m_limits);
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        return {.failure = Message::tr("%1 did not start: %2").with(command.first(), process.errorString())};
    const QDeadlineTimer deadline(m_limits.time);
    while (!process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning) {
        if (deadline.hasExpired() || m_stopToken.stop_requested()) {
            kill(-pid_t(process.processId()), SIGKILL);
            process.waitForFinished();
            return {.failure =
                        Message::tr("Clang did not finish within %n second(s).", nullptr, m_limits.time.count())};
        }
    }
    const QString output = QString::fromUtf8(process.readAllStandardError());
    if (output.contains("LLVM ERROR: out of memory"))
        return {.failure = Message::tr("Clang needed more than %1 MiB of memory.").with(m_limits.memoryMegabytes)};
    if (process.exitStatus() == QProcess::CrashExit || output.contains("command failed due to signal"))
        return {false, output, Message::tr("Clang crashed.")};
    return {process.exitCode() == 0, output};
}

PrecompiledHeaders::Header Compiler::precompiledFor(const QStringList& command, const QStringList& folders,
                                                    const CompileOptions& options)
{
    const auto pathInTree = [this](const QString& path) {
        return pathInside(m_root, QDir::cleanPath(joinPath(m_root, path)));
    };
    const auto read = [&](const QString& path) -> std::optional<QByteArray> {
        const std::optional<QString> inside = pathInTree(path);
        if (!inside || !QFileInfo(path).isFile())
            return std::nullopt;
        return options.replacedFiles.contains(*inside) ? options.replacedFiles[*inside] : bytesOrNothing(path);
    };
    const PrecompiledHeaders::Header header = m_precompiled.forUnit(
        command, leadingIncludesOf(QDir::cleanPath(m_root + '/' + command.last()), folders, read));
    const auto isReplaced = [&](const QString& input) {
        return options.replacedFiles.contains(pathInTree(input).value_or(QString()));
    };
    return !options.replacedFiles.isEmpty() && std::ranges::any_of(header.inputs, isReplaced)
               ? PrecompiledHeaders::Header()
               : header;
}

Compilation Compiler::compile(const QStringList& command, const QString& contents, const QStringList& folders,
                              const CompileOptions& options)
{
    constexpr int maxMissingHeaders = 32;
    QStringList key = QStringList{m_toolchain.compilerVersion, contents} + command + options.missingHeaders;
    for (const auto& [path, bytes] : options.replacedFiles.asKeyValueRange())
        key << path << hashOfBytes(bytes);
    if (const std::optional<QByteArray> cached = m_cache.find(key))
        return unpack<Compilation>(*cached);

    const QTemporaryDir own(m_scratch + "/run");
    // The folder is nested deeply, so that a header name that starts with `../` still resolves inside the temporary
    // folder.
    const QString standIns = pathOf(own) + "/1/2/3/4/5/6";
    const QString inputList = own.filePath("inputs");
    QDir().mkpath(standIns);
    QStringList whole = command + QStringList{"-idirafter", standIns,  "-Xclang", "-header-include-file",
                                              "-Xclang",    inputList, "-Xclang", "-sys-header-deps"};
    for (const auto& [path, bytes] : options.replacedFiles.asKeyValueRange()) {
        const QString replacement = own.filePath(hashOfBytes(bytes));
        writeAtomically(replacement, bytes);
        whole << "-Xclang" << "-remap-file" << "-Xclang" << "./" + path + ';' + replacement;
    }
    if (options.keepsProduct)
        whole << "-o" << own.filePath("product");
    QStringList missing = options.missingHeaders;
    for (const QString& header : std::as_const(missing))
        writeAtomically(QDir::cleanPath(joinPath(standIns, header)), {});
    const PrecompiledHeaders::Header precompiled = precompiledFor(command, folders, options);
    const auto runWhole = [&] {
        if (precompiled.path.isEmpty())
            return run(whole);
        const Compilation result = run(whole + QStringList{"-Xclang", "-include-pch", "-Xclang", precompiled.path});
        // Their folder has this name too. An error inside them needs the unit's own line that includes them.
        const bool isInDoubt = result.output.contains("precompiled") || result.output.contains("Stack dump");
        return isInDoubt ? run(whole) : result;
    };
    Compilation result = runWhole();
    QString earlierOutput;
    for (Compilation attempt = result; missing.size() < maxMissingHeaders; attempt = run(whole + QStringList{"-E"})) {
        const QString header = missingHeaderOf(attempt);
        const QString standIn = QDir::cleanPath(joinPath(standIns, header));
        if (header.isEmpty() || missing.contains(header) || !pathInside(own.path(), standIn))
            break;
        missing.append(header);
        earlierOutput += attempt.output;
        writeAtomically(standIn, {});
    }
    if (!earlierOutput.isEmpty())
        result = runWhole();
    result = {result.succeeded && missing.isEmpty(), earlierOutput + result.output, result.failure, missing,
              result.succeeded ? bytesOrNothing(own.filePath("product")) : QByteArray()};
    if (!result.failure.isEmpty())
        return result;

    QStringList inputs = QString::fromUtf8(bytesOrNothing(inputList)).split('\n', Qt::SkipEmptyParts)
                         << command.last() << precompiled.inputs;
    inputs.removeIf([&](const QString& path) { return path.startsWith(own.path()); });
    for (const QString& header : std::as_const(missing))
        inputs += mapped(folders + m_toolchain.rocm.includeFolders + systemIncludeFolders(),
                         [&](const QString& folder) { return folder + '/' + header; });
    m_cache.store(key, mapped(inputs, [this](const QString& path) { return joinPath(m_root, path); }), pack(result));
    return result;
}

} // namespace portside

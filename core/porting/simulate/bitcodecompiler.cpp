// SPDX-License-Identifier: GPL-3.0-or-later
#include "bitcodecompiler.h"

#include "core/base/util/files.h"
#include "simulatorjob.h"

namespace portside {

BitcodeCompiler::BitcodeCompiler(const Toolchain& toolchain, const QString& root, const QString& scratch,
                                 const QString& cacheFolder, CompilerLimits limits, const std::stop_token& stopToken)
    : m_compiler(toolchain, root, scratch, cacheFolder, limits, stopToken), m_leftOutHeader(scratch + "/left_out.h")
{
    writeAtomically(m_leftOutHeader,
                    "extern \"C\" __attribute__((host, device)) void " + QByteArray(leftOutFunction) + "();\n");
}

QStringList BitcodeCompiler::commandFor(const BitcodeRequest& request) const
{
    // Without passes, the branches stay those of the source, and library calls keep their names.
    QStringList arguments = request.arguments;
    arguments << "-w" << "-c" << "-emit-llvm" << "-O1" << "-Xclang" << "-disable-llvm-passes" << "-Xclang"
              << "-disable-lifetime-markers";
    arguments << "-ffp-contract=off" << "-fno-strict-return" << asLenientAsGcc(Dialect::Cuda);
    arguments << "-g" << "-Xclang" << "-debug-info-kind=standalone" << "-fdebug-compilation-dir=.";
    arguments << "-Xclang" << "-include" << "-Xclang" << m_leftOutHeader;
    QStringList command = m_compiler.commandFor(arguments, request.file);
    // A toolkit may lie in the tree, as in a Python environment, and only the repository's files may have relative
    // paths.
    for (const QString& folder : request.toolkitFolders) {
        if (const std::optional<QString> inside = pathInside(root(), folder))
            command.insert(1, "-fdebug-prefix-map=./" + *inside + '=' + folder);
    }
    return command;
}

DeviceCode BitcodeCompiler::compile(const BitcodeRequest& request)
{
    constexpr int maxRounds = 8;
    const QStringList command = commandFor(request);
    CodeRemover remover(root(), request.replacedFiles, request.hasTemplateKernels);
    DeviceCode code;
    for (int round = 1;; ++round) {
        const Compilation result =
            m_compiler.compile(command, request.contents, request.includeFolders + request.toolkitFolders,
                               {remover.files(), code.missingHeaders, true});
        code = {result.product, {}, remover.leftOut(), result.missingHeaders};
        if (!code.bitcode.isEmpty())
            return code;
        QList<ReportedError> errors = parseCompilerOutput(result.output).errors;
        errors.removeIf(
            [&](const ReportedError& each) { return code.missingHeaders.contains(missingHeaderIn(each.error.text)); });
        if (round < maxRounds && remover.leaveOut(errors))
            continue;
        code.failure = !result.failure.isEmpty()
                           ? result.failure
                           : Message::tr("Clang says: %1")
                                 .with(errors.isEmpty() ? result.output.trimmed().section('\n', -1)
                                                        : errors.first().error.toString());
        return code;
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "setupswitch.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/python/pythonbuilds.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "editedscript.h"
#include "pythontools.h"

namespace portside {
namespace {

/// A Python file that takes part in a build.
class SetupFile : public EditedScript {
public:
    SetupFile(const ScanResult& scan, const QString& repository, const QString& path)
        : EditedScript(scan, repository, path, FileKind::Python)
    {
    }

    bool has(const QString& pattern) const { return code().contains(QRegularExpression(pattern)); }
    bool hasSwitch() const { return has(R"(\bhip_(torch|toolkit)\b)"); }
    QString statement(qsizetype index) const { return script().text(script().statements().value(index)); }
    qsizetype statementCount() const { return script().statements().size(); }

    /// The index of the first statement that matches, or -1.
    qsizetype find(const QString& pattern, qsizetype from = 0) const
    {
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        for (qsizetype index = from; index < statementCount(); ++index) {
            if (statement(index).contains(expression))
                return index;
        }
        return -1;
    }

    QString indentOf(qsizetype index) const
    {
        const int begin = script().statements().value(index).begin;
        return script().text({startOfLine(begin), begin});
    }

    /// The last of the imports that follow one another from `index` on, and that `isWanted`.
    qsizetype endOfImports(qsizetype index, const std::function<bool(const QString&)>& isWanted = {}) const
    {
        static const QRegularExpression import(R"(^(?:import|from)\s+([\w.]+))");
        const QString indent = indentOf(index);
        for (; index < statementCount() && indentOf(index) == indent; ++index) {
            const QRegularExpressionMatch match = import.match(statement(index));
            if (!match.hasMatch() || (isWanted && !isWanted(match.captured(1))))
                break;
        }
        return index - 1;
    }

    /// The name that a `from ... import` of PyTorch's extension builder gives to one of its members, or nothing.
    QString importedName(const QString& member) const
    {
        const QString pattern =
            R"(^from\s+torch\.utils\.cpp_extension\s+import\b.*?(?:\*|\b)" + member + R"(\b(?:\s+as\s+(\w+))?))";
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch match = expression.match(statement(find(pattern)));
        return !match.hasMatch() ? QString() : match.hasCaptured(1) ? match.captured(1) : member;
    }

    /// Adds a branch after the statement at `index`, which imports `module` from hip_compat and runs `body`. With an
    /// index of -1, it comes before the first statement.
    void addBranch(qsizetype index, const QString& comment, const QString& condition, const QString& module,
                   const QStringList& body)
    {
        const QString indent = index < 0 ? QString() : indentOf(index);
        const QString inner = indent + (has(R"(:\s*\n\t)") ? "\t" : has(R"(\n\S.*:\s*\n  \S)") ? "  " : "    ");
        const QString conditionModule = condition.section('.', 0, 0);
        QStringList lines;
        if (!isImported(conditionModule, index))
            lines << indent + "import " + conditionModule;
        lines << QString() << indent + "# " + comment << indent + "if " + condition + ':';
        for (const char* name : {"os", "sys"}) {
            if (name != conditionModule && !isImported(name, index))
                lines << inner + "import " + name;
        }
        lines << inner + "sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), \"" + pathToTools() +
                     "\"))"
              << inner + "import " + module;
        for (const QString& line : body)
            lines << inner + line;
        lines << QString();
        if (!has("\"") || code().count('\'') > code().count('"'))
            lines.replaceInStrings("\"", "'");
        insertLines(index < 0 ? endOfHeading() : startOfNextLine(script().statements()[index].end), lines);
    }

private:
    // Importing a name again inside a function would hide the global one from that function's earlier lines.
    bool isImported(const QString& module, qsizetype at) const
    {
        const QString pattern = R"(^import\s+(.*,\s*)?)" + module + R"((\.[\w.]+)?\s*(,|$))";
        for (qsizetype index = find(pattern); index >= 0 && at >= 0; index = find(pattern, index + 1)) {
            const bool isGlobal = indentOf(index).isEmpty();
            const QString function = script().functionAround(script().statements()[at].begin);
            if (isGlobal ? index <= at || !function.isEmpty() : index <= at && index > startOfBlock(at))
                return true;
        }
        return false;
    }

    qsizetype startOfBlock(qsizetype index) const
    {
        const qsizetype depth = indentOf(index).size();
        while (index >= 0 && indentOf(index).size() >= depth)
            --index;
        return depth == 0 ? statementCount() : index;
    }
};

const QString importsTorchBuilder = R"(^(from|import)\s+torch\b.*\bcpp_extension\b)";

/// Makes a `bdist_wheel` that would download a wheel for CUDA build one instead. Returns false if there is none.
bool skipWheelDownload(SetupFile& file)
{
    static const QRegularExpression buildsItself(R"(^(return\s+)?(super\(.*\)|\w*bdist_wheel)\.run\(\w*\)$)");
    const qsizetype type = file.find(R"(^class\s+\w+\(.*bdist_wheel)");
    const qsizetype method = type < 0 ? -1 : file.find(R"(^def\s+run\(\w+\).*:$)", type);
    if (method < 0 || method + 1 >= file.script().endOfBlock(type))
        return false;
    const Range first = file.script().statements()[method + 1];
    const QString condition = file.statement(method + 1);
    if (condition.startsWith("if ") && condition.endsWith(':') && file.statement(method + 2).startsWith("return") &&
        file.statement(method + 2).contains(buildsItself)) {
        file.insert(first.end - 1, " or torch.version.hip");
        return true;
    }
    const QString indent = file.indentOf(method + 1);
    file.insertLines(
        file.startOfNextLine(file.script().statements()[method].end),
        {indent + "if torch.version.hip:", indent + indent.mid(file.indentOf(method).size()) + "return super().run()"});
    return true;
}

struct SetupSwitches {
    void addTorchBranch(SetupFile& file, bool knowsRocm);
    void addNvccBranch(SetupFile& file, const SourceTree& tree);

    BuildChanges changes;
    QStringList tools;
    bool hasTorchExtension = false;
    QStringList nvccScripts;
};

void SetupSwitches::addTorchBranch(SetupFile& file, bool knowsRocm)
{
    const QString load = file.importedName("load");
    const bool loads = !load.isEmpty() && file.has(R"((?<![\w.]))" + load + R"(\()");
    if (file.has(R"(cpp_extension\.load\(|\bload_inline\()")) {
        changes.notes.append(Message::tr("%1 compiles an extension at run time in a way that the patch does not adapt. "
                                         "Wrap that call as hip_torch.adapt_load does.")
                                 .with(file.path()));
    }
    QStringList body;
    if (file.has(R"(\b(BuildExtension|CUDAExtension)\b)"))
        body << "hip_torch.enable()";
    // Outside a setup.py, a pretended version of CUDA would mislead the rest of the user's program.
    if (!knowsRocm && !loads && file.has(R"(\bCUDA_HOME\b|\btorch\.version\.cuda\b)")) {
        const QString home = file.importedName("CUDA_HOME");
        const bool downloads = file.has(R"(\b(urlretrieve|urlopen|requests\.get)\b)") && file.has(R"(\.whl\b)");
        if (!downloads || (file.indentOf(file.find(importsTorchBuilder)).isEmpty() && skipWheelDownload(file))) {
            body << (home.isEmpty() ? QString() : home + " = ") + "hip_torch.stand_in_for_cuda()";
            tools << "hip_nvcc.py";
        } else {
            changes.notes.append(
                Message::tr("%1 downloads a wheel and asks for CUDA's version. Make it skip both where "
                            "torch.version.hip is set.")
                    .with(file.path()));
        }
    }
    if (loads)
        body << load + " = hip_torch.adapt_load(" + load + ')';
    if (body.isEmpty())
        return;
    if (file.has(R"(rdc\b|\bdlink|["']-dc["']|device-c\b)"))
        tools << "hip_nvcc.py";

    // The branch rebinds names, so it must follow the import that binds them.
    qsizetype import = file.find(importsTorchBuilder);
    for (qsizetype next = import; next >= 0; next = file.find(importsTorchBuilder, next + 1))
        import = file.indentOf(next).size() <= file.indentOf(import).size() ? next : import;
    file.addBranch(file.endOfImports(import), "With a PyTorch for ROCm, build for AMD GPUs. See hip_compat/README.md.",
                   "torch.version.hip", "hip_torch", body);
    file.addTo(changes);
    tools << "hip_torch.py";
    hasTorchExtension = true;
}

void SetupSwitches::addNvccBranch(SetupFile& file, const SourceTree& tree)
{
    // The project's own modules may look for CUDA as soon as they are imported.
    const auto isForeign = [&](const QString& module) {
        const QString path = QDir::cleanPath(file.path() + "/../" + module.section('.', 0, 0));
        return !tree.has(path + ".py") && !tree.has(path + "/__init__.py");
    };
    file.addBranch(file.endOfImports(0, isForeign), "BUILD_WITH_HIP=1 builds for AMD GPUs. See hip_compat/README.md.",
                   R"(os.environ.get("BUILD_WITH_HIP") == "1")", "hip_toolkit", {"hip_toolkit.enable()"});

    static const QRegularExpression fixedFolder(R"(^/(usr/local|opt)/cuda[-\d.]*(/bin/nvcc|/?)$)");
    const bool searches =
        file.has(R"((environ|getenv).{0,8}["'](CUDA_?HOME|CUDA_PATH|CUDA_ROOT|NVCC|PATH)["']|\bwhich\b)");
    for (const StringLiteral& literal : searches ? QList<StringLiteral>() : file.script().strings()) {
        const QString text = file.script().text(literal.contents);
        if (!text.contains(fixedFolder))
            continue;
        const QChar quote = file.code()[literal.range.end - 1];
        file.insert(literal.range.begin,
                    QString("os.environ.get(%1%2%1, ")
                        .arg(quote, text.endsWith("nvcc") ? QLatin1String("HIP_NVCC") : QLatin1String("HIP_TOOLKIT")));
        file.insert(literal.range.end, ")");
    }
    file.addTo(changes);
    tools << "hip_nvcc.py";
    nvccScripts << file.path();
}

} // namespace

BuildChanges setupChangesFor(const ScanResult& scan, const QString& repository)
{
    SetupSwitches switches;
    const SourceTree tree(repository);
    for (const BuildDescription& build : readPythonBuilds(tree)) {
        if (!scan.files.contains(build.topFile))
            continue;
        std::vector<SetupFile> files{{scan, repository, build.topFile}};
        for (const QString& path : build.filesRead) {
            if (path != build.topFile && path.endsWith(".py") && scan.files.contains(path))
                files.emplace_back(scan, repository, path);
        }
        const auto any = [&](const QString& pattern) {
            return std::ranges::any_of(files, [&](const SetupFile& file) { return file.has(pattern); });
        };
        const auto usesTorchBuilder = [](const SetupFile& file) { return file.find(importsTorchBuilder) >= 0; };
        const bool isTorch =
            std::ranges::any_of(files, usesTorchBuilder) && any(R"(\b(BuildExtension|CUDAExtension|load)\b)");
        if (cudaFileCount(build.commands) == 0 &&
            (any("(?i)cmake") || !any(isTorch ? R"(\bCUDAExtension\b)" : R"(\bnvcc\b|["']cudart["'])")))
            continue;
        const bool knowsRocm = any(R"(\btorch\.version\.hip\b|\b(ROCM_HOME|HIP_HOME|IS_HIP_EXTENSION)\b)");
        for (SetupFile& file : files) {
            if (isTorch && usesTorchBuilder(file) && !file.hasSwitch())
                switches.addTorchBranch(file, knowsRocm);
        }
        if (!isTorch && !files.front().has("BUILD_WITH_HIP"))
            switches.addNvccBranch(files.front(), tree);
    }

    BuildChanges& changes = switches.changes;
    if (changes.files.isEmpty())
        return changes;
    changes.files +=
        pythonToolFiles(scan, repository, sortedUnique(switches.tools << "hip_options.py" << "hip_toolkit.py"));
    if (switches.hasTorchExtension) {
        changes.instructions.append(
            QString("## PyTorch extension\n\nInstall a PyTorch for ROCm, and build as usual:\n\n"
                    "```sh\npip install --no-build-isolation .\n```\n\n"
                    "`PYTORCH_ROCM_ARCH` lists the GPUs to build for, and is `%1` by default. PyTorch writes renamed "
                    "copies of the sources beside them, such as `NAME.hip`; do not commit those. `hip_torch.py` "
                    "translates nvcc's options and adds this folder's headers. Delete `build/` when you change the "
                    "vendor or a header.\n")
                .arg(architectureListOf(scan).replace(',', ';')));
    }
    if (!switches.nvccScripts.isEmpty()) {
        changes.instructions.append(
            "## setup.py\n\n```sh\nBUILD_WITH_HIP=1 pip install .\n```\n\n"
            "The script then finds a stand-in for the CUDA toolkit, whose nvcc runs ROCm's Clang. Both vendors' builds "
            "write the same files, so delete `build/` when you change the vendor or the GPUs.\n\n" +
            standInVariablesTable(scan));
    }
    return changes;
}

} // namespace portside

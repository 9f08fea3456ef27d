// SPDX-License-Identifier: GPL-3.0-or-later
#include "compilerflags.h"
#include "warningoptions.h"

#include "buildsteps.h"
#include "core/base/model/target.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "diskcase.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace portside {
namespace {

enum class Meaning {
    Define,
    Undefine,
    UserFolder,
    SystemFolder,
    QuoteFolder,
    AfterFolder,
    ForcedInclude,
    Standard,
    Language,
    Architecture,
    DeviceLinking,
    HostOptions,
    OptionsFile,
    Output,
    Ignored
};

struct ValueOption {
    QLatin1String name;
    Meaning meaning;
    /// Whether the value may follow the name directly, as in -DNAME.
    bool joins = false;
};

// An ignored option is listed when its value comes as the next argument, which could look like an option itself.
const QList<ValueOption>& valueOptions()
{
    using enum Meaning;
    using S = QLatin1String;
    // clang-format off
    static const QList<ValueOption> options{
        {S("-D"), Define, true}, {S("--define-macro"), Define},
        {S("-U"), Undefine, true}, {S("--undefine-macro"), Undefine},
        {S("-I"), UserFolder, true}, {S("--include-path"), UserFolder}, {S("--include-directory"), UserFolder},
        {S("-isystem"), SystemFolder, true}, {S("--system-include"), SystemFolder}, {S("-imsvc"), SystemFolder, true},
        {S("-external:I"), SystemFolder, true}, {S("-iquote"), QuoteFolder, true}, {S("-idirafter"), AfterFolder, true},
        {S("-include-pch"), Ignored}, {S("-include"), ForcedInclude, true}, {S("--include"), ForcedInclude},
        {S("--pre-include"), ForcedInclude}, {S("-imacros"), ForcedInclude}, {S("-FI"), ForcedInclude, true},
        {S("-std:"), Standard, true}, {S("-std"), Standard}, {S("--std"), Standard},
        {S("-x"), Language, true}, {S("--x"), Language},
        {S("-arch"), Architecture}, {S("--gpu-architecture"), Architecture}, {S("-gencode"), Architecture},
        {S("--generate-code"), Architecture}, {S("--cuda-gpu-arch"), Architecture}, {S("--offload-arch"), Architecture},
        {S("-rdc"), DeviceLinking}, {S("--relocatable-device-code"), DeviceLinking},
        {S("-Xcompiler"), HostOptions}, {S("--compiler-options"), HostOptions}, {S("-Wp,"), HostOptions, true},
        {S("-optf"), OptionsFile}, {S("--options-file"), OptionsFile}, {S("@"), OptionsFile, true},
        {S("-o"), Output}, {S("--output-file"), Output}, {S("-Fo"), Output, true},
        {S("-Xptxas"), Ignored}, {S("--ptxas-options"), Ignored}, {S("-Xcudafe"), Ignored}, {S("-Xcicc"), Ignored},
        {S("-Xlinker"), Ignored}, {S("--linker-options"), Ignored}, {S("-Xnvlink"), Ignored}, {S("-Xfatbin"), Ignored},
        {S("-Xarchive"), Ignored}, {S("-Xassembler"), Ignored}, {S("-Xcuda-ptxas"), Ignored}, {S("-mllvm"), Ignored},
        {S("-MF"), Ignored}, {S("-MT"), Ignored}, {S("-MQ"), Ignored}};
    // clang-format on
    return options;
}

bool isLanguageSwitch(const QString& argument)
{
    static const QRegularExpression allowed(
        "^-(f(no-)?(exceptions|rtti|char8_t|ms-extensions|declspec|signed-char|unsigned-char|short-wchar|short-enums)"
        "|m(avx\\w*|sse[\\d.]*|ssse3|fma|f16c|bmi2?|popcnt|aes|pclmul)|march=(native|x86-64(-v\\d)?))$");
    return allowed.match(argument).hasMatch();
}

std::optional<Dialect> dialectUnder(const QString& program, const QString& file)
{
    std::optional<Dialect> dialect = dialectOfPath(file);
    if (dialect == Dialect::C && program.contains("++"))
        dialect = Dialect::Cxx;
    if (program == "hipcc" && (dialect == Dialect::Cxx || dialect == Dialect::Cuda))
        return Dialect::Hip;
    return program == "nvcc_wrapper" && dialect == Dialect::Cxx ? Dialect::Cuda : dialect;
}

class FlagReader {
public:
    FlagReader(CompilerFlags& flags, const CompileCommand& command, const Relocation& relocation,
               QString confinedTo = {})
        : m_flags(flags), m_command(command), m_relocation(relocation), m_confinedTo(std::move(confinedTo))
    {
    }

    /// `commaLists` is nvcc's way of giving an option several values.
    void read(const QStringList& arguments, bool commaLists)
    {
        static const QRegularExpression switchWithValue("^--?(ftz|fmad|prec-div|prec-sqrt|default-stream|dopt)$");
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            QString argument = arguments[index];
            if (m_command.quoting == Quoting::Windows && argument.startsWith('/'))
                argument[0] = '-';
            const bool isWerror = argument == "-Werror" || argument == "--Werror";
            if (switchWithValue.match(argument).hasMatch() ||
                (isWerror && namesNvccWarnings(arguments.value(index + 1))))
                argument += '=' + arguments.value(++index);
            const ValueOption* option = optionFor(argument);
            if (!option) {
                readSwitch(argument);
                continue;
            }
            QString value = argument.mid(option->name.size());
            // `-I$(UNSET)` must not take the next option for its folder.
            if (argument == "-I" && arguments.value(index + 1).startsWith('-'))
                continue;
            if (value.isEmpty()) {
                // CMake hands its precompiled header over as -Xclang -include -Xclang FILE.
                index += arguments.value(index + 1) == "-Xclang" ? 2 : 1;
                value = arguments.value(index);
            } else if (value.startsWith('=')) {
                value.remove(0, 1);
            }
            const bool isList = commaLists || option->meaning == Meaning::HostOptions;
            for (const QString& item : isList ? splitCommaList(value) : QStringList{value})
                apply(option->meaning, item, commaLists);
        }
    }

    const QStringList& dropped() const { return m_dropped; }

private:
    static const ValueOption* optionFor(const QString& argument)
    {
        const auto found = std::ranges::find_if(valueOptions(), [&](const ValueOption& option) {
            const qsizetype size = option.name.size();
            return argument.startsWith(option.name) &&
                   (option.joins || argument.size() == size || argument[size] == '=');
        });
        return found == valueOptions().end() ? nullptr : &*found;
    }

    void readSwitch(const QString& argument)
    {
        static const QRegularExpression fastMath("^--?(use_fast_math|ftz=true|prec-(div|sqrt)=false|fmad=false)$");
        static const QRegularExpression preciseMath("^--?(ftz=false|prec-(div|sqrt)=true)$");
        if (fastMath.match(argument).hasMatch())
            m_flags.fastMathOptions.append(argument);
        else if (preciseMath.match(argument).hasMatch())
            m_flags.preciseMathOptions.append(argument);
        else if (const std::optional<QStringList> warnings = clangWarningOptionsOf(argument))
            m_flags.warningOptions += *warnings;
        else if (argument == "-fgpu-default-stream=per-thread")
            m_flags.macros.append("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
        else if (argument == "-dc" || argument == "--device-c" || argument == "-fgpu-rdc")
            m_flags.relocatableDeviceCode = true;
        else if (argument.section('=', 0, 0) == "-fopenmp" || argument == "-openmp")
            m_flags.macros.append("-D_OPENMP=201511"); // Without the option, Clang shows the loops under the pragmas.
        else if (argument == "-pthread")
            m_flags.macros.append("-D_REENTRANT");
        else if (argument == cuModeOption || argument == "-mno-cumode")
            m_flags.cuMode = argument == cuModeOption;
        else if (isLanguageSwitch(argument))
            m_flags.switches.append(argument);
        else if (!m_flags.nvcc.readSwitch(argument))
            m_dropped.append(argument);
    }

    QString pathOf(QString value) const
    {
        return m_relocation.map(resolvePath(m_command.directory, value.remove('"'), m_command.quoting));
    }

    QString pathOnDisk(const QString& value)
    {
        return m_flags.ignoresCase ? m_disk.spellingOf(pathOf(value)) : pathOf(value);
    }

    void apply(Meaning meaning, const QString& value, bool commaLists)
    {
        using Kind = IncludeFolder::Kind;
        static const QRegularExpression standard(R"(^(c|gnu)(\+\+)?\d\w$)");
        static const QRegularExpression architecture(R"((?:compute|sm)_(\d+a?))");
        static const QHash<QString, Dialect> languages{{"cu", Dialect::Cuda},
                                                       {"cuda", Dialect::Cuda},
                                                       {"hip", Dialect::Hip},
                                                       {"c++", Dialect::Cxx},
                                                       {"c", Dialect::C}};
        if (value.isEmpty())
            return;
        switch (meaning) {
        case Meaning::Define: m_flags.macros.append("-D" + value); break;
        case Meaning::Undefine: m_flags.macros.append("-U" + value); break;
        case Meaning::UserFolder: m_flags.includeFolders.append({Kind::User, pathOf(value)}); break;
        case Meaning::SystemFolder: m_flags.includeFolders.append({Kind::System, pathOf(value)}); break;
        case Meaning::QuoteFolder: m_flags.includeFolders.append({Kind::Quote, pathOf(value)}); break;
        case Meaning::AfterFolder: m_flags.includeFolders.append({Kind::After, pathOf(value)}); break;
        case Meaning::ForcedInclude:
            // A name that is not in the working folder is looked up on the include path.
            m_flags.forcedIncludes.append(QFileInfo::exists(pathOnDisk(value)) || value.startsWith('/') ? pathOf(value)
                                                                                                        : value);
            break;
        case Meaning::Standard:
            if (standard.match(value).hasMatch())
                m_flags.standard = value;
            break;
        case Meaning::Language:
            if (languages.contains(value))
                m_flags.dialect = languages[value];
            break;
        case Meaning::Architecture:
            for (const QRegularExpressionMatch& match : architecture.globalMatch(value))
                m_flags.architectures.append(match.captured(1));
            m_flags.nvcc.readArchitectures(value);
            break;
        case Meaning::DeviceLinking: m_flags.relocatableDeviceCode = value == "true"; break;
        case Meaning::HostOptions: readHostOptions(value); break;
        case Meaning::OptionsFile: readOptionsFile(pathOnDisk(value), commaLists); break;
        case Meaning::Output: m_flags.output = value; break;
        case Meaning::Ignored:
            if (value == "--promote_warnings")
                readSwitch(value);
            else
                m_dropped.append(value);
            break;
        }
    }

    // nvcc hands the value to a shell. An option's value may come in the next item: -Xcompiler -include,FILE.
    void readHostOptions(QString value)
    {
        if (value.size() > 1 && value.startsWith('"') && value.endsWith('"'))
            value = value.mid(1, value.size() - 2);
        m_hostOptions += splitCommand(value, m_command.quoting);
        const ValueOption* last = m_hostOptions.isEmpty() ? nullptr : optionFor(m_hostOptions.last());
        if (!last || m_hostOptions.last() != last->name)
            nested([&] { read(std::exchange(m_hostOptions, {}), false); });
    }

    void readOptionsFile(const QString& path, bool commaLists)
    {
        const QString real = realPath(path);
        if (m_flags.optionsFiles.contains(real))
            return;
        if (!m_confinedTo.isEmpty() && !pathInside(m_confinedTo, real)) {
            m_flags.problems.append(
                Message::tr("The response file %1 is outside the repository, so it was not read.").with(path));
            return;
        }
        m_flags.optionsFiles.append(real);
        try {
            const QStringList arguments = splitCommand(readText(path), m_command.quoting);
            nested([&] { read(arguments, commaLists); });
        } catch (const Error& error) {
            m_flags.problems.append(Message::tr("Part of the command is missing. %1").with(error.reason()));
        }
    }

    void nested(const std::function<void()>& step)
    {
        constexpr int deepest = 32;
        if (++m_depth <= deepest)
            step();
        else
            m_flags.problems.append(
                Message::tr("The command nests options more than %n level(s) deep.", nullptr, deepest));
        --m_depth;
    }

    CompilerFlags& m_flags;
    const CompileCommand& m_command;
    const Relocation& m_relocation;
    QString m_confinedTo;
    DiskCase m_disk;
    QStringList m_dropped;
    QStringList m_hostOptions;

    int m_depth = 0;
};

} // namespace

QStringList CompilerFlags::toArguments() const
{
    static const QStringList folderOptions{"-iquote", "-I", "-isystem", "-idirafter"};
    QStringList arguments = switches + macros;
    if (!standard.isEmpty())
        arguments.prepend("-std=" + standard);
    for (const IncludeFolder& folder : includeFolders)
        arguments.append(folderOptions[int(folder.kind)] + folder.path);
    // -Xclang bypasses the driver, which would load a precompiled header that lies next to the file.
    for (const QString& header : forcedIncludes)
        arguments << "-Xclang" << "-include" << "-Xclang" << header;
    return arguments;
}

QStringList CompilerFlags::approximatingOptions() const
{
    static const QRegularExpression allButFmad("^(?!.*fmad)");
    return fastMathOptions.filter(allButFmad);
}

QStringList CompilerFlags::codeOptions() const
{
    QStringList options = fastMathOptions + (fastMathOptions.isEmpty() ? QStringList() : preciseMathOptions);
    if (nvcc.hasPerThreadDefaultStream())
        options << "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1";
    return makesWarningsErrors(warningOptions) ? options + warningOptions : options;
}

void CompilerFlags::dropWhatDoesNotFit()
{
    if (standard.contains("++") == (dialect == Dialect::C))
        standard.clear();
    if (dialect == Dialect::Cuda || dialect == Dialect::Hip)
        switches.removeIf([](const QString& option) { return option.startsWith("-m"); });
}

QStringList asLenientAsGcc(Dialect dialect)
{
    if (dialect == Dialect::C)
        return {"-Wno-error=implicit-function-declaration", "-Wno-error=incompatible-pointer-types",
                "-Wno-error=int-conversion"};
    return {"-Wno-c++11-narrowing", "-Wno-register", "-Wno-missing-template-arg-list-after-template-kw"};
}

CompilerFlags readCompilerFlags(const CompileCommand& command, const Relocation& relocation, const QString& confinedTo)
{
    const CompileCommand call = compilerCallOf(command);
    const qsizetype index = compilerIndex(call.arguments).value_or(0);
    CompilerFlags flags{.ignoresCase = call.quoting == Quoting::Windows, .compiler = call.arguments.value(index)};
    const QString program = programName(flags.compiler);
    FlagReader(flags, call, relocation, confinedTo).read(call.arguments.mid(index + 1), program.contains("nvcc"));
    if (!flags.dialect)
        flags.dialect = dialectUnder(program, call.file);
    // Any other compiler of CUDA code is assumed to be a wrapper around nvcc.
    flags.nvcc.isCompiler = program.contains("nvcc") ||
                            (flags.dialect == Dialect::Cuda && !program.contains("clang") && program != "nvc++");
    return flags;
}

QStringList addUserArguments(CompilerFlags& flags, const QStringList& arguments, const QString& folder)
{
    const CompileCommand command{.directory = folder};
    const Relocation inPlace;
    FlagReader reader(flags, command, inPlace);
    reader.read(arguments, false);
    return reader.dropped();
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakegenerator.h"

#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "generatorexpressions.h"

namespace portside {
namespace {

/// The compile commands of one target.
class TargetCommands {
public:
    TargetCommands(CMakeState& state, const CMakeTarget& target)
        : m_state(state), m_target(target), m_directory(*target.directory)
    {
    }

    void add()
    {
        for (const QString& source :
             GeneratorExpressions(m_state, &m_target, {}).withUsageRequirements(m_target, "SOURCES")) {
            constexpr int costOfLookUp = 500;
            m_state.charge(costOfLookUp);
            const QString inSource = pathFrom(m_directory.source, source);
            const QString path = m_state.isFile(inSource) ? inSource : pathFrom(m_directory.binary, source);
            CMakeProperties properties = m_state.sourceProperties.value(inSource);
            properties.insert(m_state.sourceProperties.value(path));
            const QString language = languageOf(path, properties);
            if (language.isEmpty() || !isCMakeFalse(properties.value("HEADER_FILE_ONLY")))
                continue;
            if (m_state.isFile(path))
                addCommand(m_state.originals.value(path, path), language, properties);
            else if (language == "CUDA")
                m_state.description.listsAllSources = false;
        }
    }

private:
    bool isOfFindCuda(const QString& language) const { return language == "CUDA" && m_target.findCudaOptions; }

    QString languageOf(const QString& path, const CMakeProperties& properties) const
    {
        static const QStringList known{"C", "CXX", "CUDA", "HIP"};
        if (m_target.findCudaOptions && (path.endsWith(".cu") || properties.contains("CUDA_SOURCE_PROPERTY_FORMAT")))
            return "CUDA";
        if (const QString language = properties.value("LANGUAGE"); !language.isEmpty())
            return known.contains(language) ? language : QString();
        const std::optional<Dialect> dialect = dialectOfPath(path);
        if (dialect == Dialect::C || dialect == Dialect::Cxx)
            return dialect == Dialect::C ? "C" : "CXX";
        const QString language = dialect == Dialect::Cuda ? "CUDA" : "HIP";
        return dialect && m_state.languages.contains(language) ? language : QString();
    }

    static QStringList defines(QStringList definitions)
    {
        static const QRegularExpression prefix("^(-D)?");
        return definitions.replaceInStrings(prefix, "-D");
    }

    QStringList includeOptions(const QStringList& folders, const QStringList& system = {}) const
    {
        // CMake leaves out the folders that the compiler searches anyway.
        static const QRegularExpression implicit("^/usr(/local)?/include$|^/usr/local/cuda/|-NOTFOUND$");
        QStringList options;
        for (const QString& folder : folders) {
            if (const QString path = pathFrom(m_directory.source, folder); !path.contains(implicit))
                options.append((system.contains(folder) ? "-isystem" : "-I") + path);
        }
        options.removeDuplicates();
        return options;
    }

    static QStringList withShellGroupsSplit(const QStringList& options)
    {
        QStringList split;
        for (const QString& option : options)
            split += option.startsWith("SHELL:") ? splitCommand(option.mid(6)) : QStringList{option};
        return split;
    }

    QStringList standardOption(const QString& language, const QStringList& features) const
    {
        constexpr int compilersDefault = 17;
        const auto yearOf = [](const QString& level) { return level.toInt() - (level.toInt() >= 89 ? 100 : 0); };
        QString level = m_target.properties.value(language + "_STANDARD");
        const bool followsCxx = (language == "CUDA" || language == "HIP") && level.isEmpty();
        if (followsCxx)
            level = m_target.properties.value("CXX_STANDARD");
        for (const QString& feature : features) {
            const bool applies =
                feature.startsWith(language.toLower() + "_std_") || (followsCxx && feature.startsWith("cxx_std_"));
            if (applies && yearOf(feature.right(2)) > (level.isEmpty() ? compilersDefault : yearOf(level)))
                level = feature.right(2);
        }
        const bool isStrict =
            language == "CUDA" || isCMakeFalse(m_target.properties.value(language + "_EXTENSIONS", "ON"));
        if (level.isEmpty())
            return {};
        return {QString(isStrict ? "-std=c" : "-std=gnu") + (language == "C" ? "" : "++") + level};
    }

    QStringList cudaOptions() const
    {
        QStringList options;
        for (const QString& architecture : splitCMakeList(m_target.properties.value("CUDA_ARCHITECTURES"))) {
            const QString number = architecture.section('-', 0, 0);
            if (architecture[0].isDigit())
                options.append(QString("--generate-code=arch=compute_%1,code=%2_%1")
                                   .arg(number, architecture.endsWith("-virtual") ? "compute" : "sm"));
            else if (!isCMakeFalse(architecture))
                options.append("-arch=" + architecture);
        }
        if (!isCMakeFalse(m_target.properties.value("CUDA_SEPARABLE_COMPILATION")))
            options.append("-rdc=true");
        return options;
    }

    QStringList forcedIncludes(const QStringList& headers) const
    {
        QStringList options;
        for (const QString& header : headers) {
            const bool isName = header.size() > 2 && (header[0] == '<' || header[0] == '"');
            options << "-include" << (isName ? header.mid(1, header.size() - 2) : pathFrom(m_directory.source, header));
        }
        return options;
    }

    QStringList optionsFor(const QString& language)
    {
        GeneratorExpressions expressions(m_state, &m_target, language);
        const auto itemsOf = [&](const QString& property) {
            return expressions.withUsageRequirements(m_target, property);
        };
        QStringList definitions =
            expressions.items(m_directory.properties.value("COMPILE_DEFINITIONS")) + itemsOf("COMPILE_DEFINITIONS");
        if (const QString type = m_target.properties.value("TYPE");
            type == "SHARED_LIBRARY" || type == "MODULE_LIBRARY")
            definitions +=
                splitCMakeList(m_target.properties.value("DEFINE_SYMBOL", cIdentifierOf(m_target.name + "_EXPORTS")));
        definitions = sortedUnique(defines(definitions));
        QStringList folders = itemsOf("INCLUDE_DIRECTORIES");
        if (!isCMakeFalse(m_directory.variables.value("CMAKE_INCLUDE_CURRENT_DIR")))
            folders = QStringList{m_directory.binary, m_directory.source} + folders;
        QStringList options = definitions + includeOptions(folders, itemsOf("SYSTEM_INCLUDE_DIRECTORIES"));
        if (isOfFindCuda(language))
            return options + expressions.items(m_target.findCudaOptions.value_or(QStringList()).join(';'));

        options += splitCommand(m_directory.variables.value("CMAKE_" + language + "_FLAGS"));
        options += language == "CUDA" ? cudaOptions() : QStringList();
        options += splitCommand(m_directory.properties.value("DEFINITION_FLAGS").replace(';', ' ') + ' ' +
                                m_target.properties.value("COMPILE_FLAGS"));
        options += withShellGroupsSplit(itemsOf("COMPILE_OPTIONS"));
        options += standardOption(language, itemsOf("COMPILE_FEATURES"));
        return language == "CUDA" ? options : options + forcedIncludes(itemsOf("PRECOMPILE_HEADERS"));
    }

    void addCommand(const QString& file, const QString& language, const CMakeProperties& properties)
    {
        static const QHash<QString, QStringList> compilers{{"C", {"cc", "-x", "c"}},
                                                           {"CXX", {"c++", "-x", "c++"}},
                                                           {"CUDA", {"nvcc", "-x", "cu"}},
                                                           {"HIP", {"clang++", "-x", "hip"}}};
        if (!m_options.contains(language))
            m_options.insert(language, optionsFor(language));
        GeneratorExpressions expressions(m_state, &m_target, language);
        QStringList arguments = compilers[language];
        arguments += includeOptions(expressions.items(properties.value("INCLUDE_DIRECTORIES")));
        arguments += m_options[language];
        arguments += defines(expressions.items(properties.value("COMPILE_DEFINITIONS")));
        arguments += splitCommand(expressions.evaluate(properties.value("COMPILE_FLAGS")));
        arguments += expressions.items(properties.value("COMPILE_OPTIONS"));
        arguments << "-c" << file;
        m_state.charge(arguments.join(' ').size());
        m_state.description.commands.append({.command = {m_directory.binary, file, arguments},
                                             .target = m_target.name,
                                             .isCustom = isOfFindCuda(language)});
    }

    CMakeState& m_state;
    const CMakeTarget& m_target;
    const CMakeDirectory& m_directory;
    /// By language.
    QHash<QString, QStringList> m_options;
};

} // namespace

void generateCMakeCommands(CMakeState& state)
{
    GeneratorExpressions expressions(state, nullptr, "CXX");
    for (const CMakeLateFile& file : std::as_const(state.lateFiles)) {
        if (expressions.evaluate(file.condition) != "0")
            state.write(pathFrom(file.directory->binary, expressions.evaluate(file.output)),
                        expressions.evaluate(file.content));
    }
    for (BuildCommand& custom : state.description.commands)
        custom.command.arguments = expressions.items(custom.command.arguments.join(';'));
    for (const CMakeTarget& target : state.targets) {
        if (target.compiles)
            TargetCommands(state, target).add();
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "apiuses.h"

#include "core/source/catalog/configurationmacros.h"
#include "core/source/lexer/callsyntax.h"
#include "core/source/lexer/chevrons.h"
#include "ownnames.h"
#include "replacements.h"
#include "rewrites.h"
#include "runtimeinclude.h"

namespace portside {
namespace {

// These headers redeclare the C library for the device, so an ordinary name from them is not a use of CUDA.
bool redeclaresStandardLibrary(const QString& header)
{
    return header.startsWith("__clang_") || header.startsWith("crt/") || header == "nvcc_dialect.h" ||
           header == "portside_language.h";
}

bool isHipHeader(const QString& header)
{
    return header.startsWith("hip") || header.startsWith("roc") || header.startsWith("__clang_hip");
}

// Then a name of libcu++ without a qualifier came through a using-declaration for Thrust, or an argument from it.
bool includesThrustButNotLibcudacxx(const Program& program)
{
    bool includesThrust = false;
    for (const auto& [path, file] : program.files()) {
        for (const IncludeLine& include : file.text().includes()) {
            if (include.header.startsWith("cuda/") && !file.includeTargets.contains(include.range.begin))
                return false;
            includesThrust |= include.header.startsWith("thrust/");
        }
    }
    return includesThrust;
}

class FileUseFinder {
public:
    FileUseFinder(const Program& program, const OwnNames& ownNames, const ProgramFile& file, bool usesOnlyThrust,
                  QList<ApiUse>& uses)
        : m_program(program), m_catalog(program.catalog()), m_ownNames(ownNames), m_scope(ownNames.scopeOf(file)),
          m_file(file), m_text(file.text()), m_usesOnlyThrust(usesOnlyThrust), m_uses(uses)
    {
    }

    void run()
    {
        for (const IncludeLine& include : m_text.includes())
            examineInclude(include);
        for (int index = 0; index < m_text.tokenCount(); ++index) {
            if (m_text.isIdentifier(index) && isCode(index) && m_file.isCompiledForAmd(offsetOf(index)))
                examineName(index);
        }
        for (const Edit& edit : chevronEdits(m_text)) {
            if (m_file.isCompiledForAmd(edit.range.begin))
                m_uses.append({.file = &m_file,
                               .range = edit.range,
                               .kind = ApiKind::Chevrons,
                               .verdict = ApiMapping::Mapped,
                               .name = m_text.text(edit.range).simplified(),
                               .library = "CUDA runtime",
                               .replacement = QString::fromUtf8(edit.replacement)});
        }
    }

private:
    int offsetOf(int index) const { return m_text.token(index).range.begin; }

    // The words after #error and #warning are a message.
    bool isCode(int index) const
    {
        const Directive* directive = m_text.directiveOf(index);
        const std::string_view name = directive ? m_text.spelling(directive->first + 1) : "";
        return name != "error" && name != "warning";
    }

    void examineInclude(const IncludeLine& include)
    {
        const CatalogEntry* teamMapping = teamEntry(include.header);
        if (!m_file.isCompiledForAmd(include.range.begin) ||
            (m_file.includeTargets.contains(include.range.begin) && !teamMapping))
            return;
        ApiUse use{&m_file,
                   {include.range.begin + 1, include.range.end - 1},
                   ApiKind::Header,
                   ApiMapping::Unknown,
                   include.header};
        if (teamMapping) {
            use.entry = teamMapping;
            use.library = teamMapping->library;
            decide(use, teamMapping->hip.name);
        } else if (const std::optional<HeaderPair> pair = m_catalog.findHeader(include.header)) {
            use.library = pair->library;
            decide(use, pair->hip);
            use.adjustments = runtimeBefore(include, m_catalog, m_text) + halfTypesBefore(include, m_file, m_program);
        } else if (isHipHeader(include.header) || !clangFoundInToolkit(include)) {
            return;
        }
        m_uses.append(use);
    }

    const CatalogEntry* teamEntry(const QString& name) const
    {
        const CatalogEntry* entry = m_catalog.find(name);
        return entry && entry->isTeamMapping ? entry : nullptr;
    }

    bool clangFoundInToolkit(const IncludeLine& include) const
    {
        return m_file.facts && m_file.facts->includes.contains(include.start, {include.start, Provenance::Toolkit});
    }

    void decide(ApiUse& use, const QString& hipName) const
    {
        const Library* library = m_catalog.library(use.library);
        const bool renamed = !hipName.isEmpty() && hipName != m_text.text(use.range);
        const bool isSubstituted = library && !library->translated && !(use.entry && use.entry->isTeamMapping);
        use.replacement = renamed && (!isSubstituted || use.kind == ApiKind::Header) ? hipName : QString();
        if (isSubstituted)
            use.verdict = ApiMapping::Substitute;
        else if (!hipName.isEmpty())
            use.verdict = renamed ? ApiMapping::Mapped : ApiMapping::Same;
        else
            use.verdict = use.entry || use.kind == ApiKind::Header ? ApiMapping::Unsupported : ApiMapping::Unknown;
    }

    void examineName(int index)
    {
        const QString name = m_text.text(index);
        if (m_scope.shimmed.contains(name) || m_file.selectsNvccWorkaround(name))
            return;
        if (m_text.spelling(index - 1) == "##" || m_text.spelling(index + 1) == "##") {
            examinePaste(index);
            return;
        }
        const QList<ToolkitUse> resolved =
            m_file.facts ? m_file.facts->toolkitUses.values(offsetOf(index)) : QList<ToolkitUse>();
        const auto spelled = std::ranges::find(resolved, name, &ToolkitUse::name);
        const bool isTeamMapping = teamEntry(name) != nullptr;
        if (spelled == resolved.end() && !isTeamMapping && isOpenCvNamespace(index))
            addOpenCvUse(index);
        else if (name.startsWith("cuda") && qualifiedNameAt(index).startsWith("thrust::") &&
                 m_catalog.find(qualifiedNameAt(index)))
            m_uses.append(useOf(index, qualifiedNameAt(index)));
        else if (spelled != resolved.end() && !isTeamMapping)
            addResolved(index, *spelled);
        else if (isTeamMapping || isUnresolvedToolkitName(index, name))
            m_uses.append(useOf(index, name));
        else
            addPastedResults(index, resolved);
    }

    // The names of OpenCV's CUDA modules, such as `resize`, are known only by their namespace.
    bool isOpenCvNamespace(int index) const
    {
        const std::string_view name = m_text.spelling(index);
        if ((name != "cuda" && name != "gpu" && name != "cudacodec" && name != "cudev") ||
            m_ownNames.isDeclaredAnywhere("GpuMat") || !m_program.tree().pathsEndingIn("opencv2/cudev.hpp").isEmpty())
            return false;
        if (m_text.spelling(index - 1) == "::")
            return qualifiedNameAt(index - 2) == "cv";
        return m_text.spelling(index + 1) == "::" && m_text.spelling(index + 2) != "std" &&
               !m_scope.declared.contains(m_text.text(index)) && m_text.bytes().contains("using namespace cv;");
    }

    void addOpenCvUse(int index)
    {
        const int last = m_text.spelling(index + 1) == "::" && m_text.isIdentifier(index + 2) ? index + 2 : index;
        m_uses.append({.file = &m_file,
                       .range = m_text.rangeOf(index, last),
                       .verdict = ApiMapping::Substitute,
                       .name = "cv::" + m_text.text(index) + (last > index ? "::" + m_text.text(last) : QString()),
                       .library = "OpenCV CUDA",
                       .isCall = m_text.spelling(last + 1) == "("});
    }

    ApiUse useOf(int index, const QString& name) const
    {
        ApiUse use{.file = &m_file,
                   .range = m_text.token(index).range,
                   .name = name,
                   .isCall = m_text.spelling(index + 1) == "("};
        use.entry = m_catalog.find(name, formOf(index));
        if (use.entry)
            use.library = use.entry->library;
        else if (const Library* library = m_catalog.libraryByNamingConvention(name))
            use.library = library->name;
        decide(use, use.entry ? use.entry->hip.name : QString());
        if (use.isCall && use.verdict == ApiMapping::Mapped && !use.entry->isTeamMapping)
            use.adjustments = argumentEditsFor(m_text, index);
        return use;
    }

    // The form of a use, by which corrections.csv distinguishes the uses of one name.
    QString formOf(int index) const
    {
        const std::string_view before = m_text.spelling(index - 1);
        if (before == "struct" || before == "enum")
            return "tag";
        if (m_catalog.hasForm(m_text.text(index), "tested") && isTestedFor(m_text, index))
            return "tested";
        const QList<int> arguments = m_text.argumentsAt(index + 1);
        const bool takesLocation = m_catalog.hasForm(m_text.text(index), "location") &&
                                   std::ranges::any_of(arguments, [this](int first) { return isLocation(first); });
        return takesLocation ? "location" : QString::number(arguments.size());
    }

    bool isLocation(int argument) const
    {
        for (int index = argument - 1; index > 0 && m_text.spelling(argument) != "{"; --index) {
            if (m_text.spelling(index) == m_text.spelling(argument) && m_text.isIdentifier(index - 1) &&
                m_text.spelling(index - 1) != "return")
                return m_text.spelling(index - 1) == "cudaMemLocation" || m_text.spelling(index - 1) == "CUmemLocation";
        }
        return m_text.spelling(argument) == "{";
    }

    /// The name as it is written, with its qualifiers.
    QString qualifiedNameAt(int index) const
    {
        QString name = m_text.text(index);
        for (; m_text.spelling(index - 1) == "::" && m_text.isIdentifier(index - 2); index -= 2)
            name.prepend(m_text.text(index - 2) + "::");
        return name;
    }

    // Thrust takes many of its names from libcu++, and rocThrust has its own.
    bool isNamedThroughThrust(int index) const
    {
        const QString name = qualifiedNameAt(index);
        if (name.contains("::"))
            return name.startsWith("thrust::");
        return m_text.spelling(index + 1) != "::" && m_text.spelling(index - 1) != "namespace" &&
               (m_usesOnlyThrust || m_text.bytes().contains("using namespace thrust;"));
    }

    // Whether a namespace is named for one of the toolkit's members, or may be.
    bool leadsToToolkit(int index) const
    {
        if (m_text.spelling(index + 1) == "{")
            return m_text.spelling(index + 3) == "std" || m_text.spelling(index + 2) == "template";
        return m_text.spelling(index + 1) != "::" || m_file.facts->toolkitUses.contains(offsetOf(index + 2));
    }

    void addResolved(int index, const ToolkitUse& resolved)
    {
        ApiUse use = useOf(index, resolved.scope.isEmpty() ? resolved.name : resolved.scope + "::" + resolved.name);
        if (!use.entry && use.library.isEmpty()) {
            use.library = m_catalog.findHeader(resolved.header).value_or(HeaderPair()).library;
            if (use.library == "libcu++" && isNamedThroughThrust(index)) {
                use.library = "Thrust";
                use.name = "thrust::" + resolved.name;
            }
            decide(use, {});
        }
        // A project can put CUB and Thrust into a namespace of its own, which their headers then open first.
        const bool isNamespace = m_text.spelling(index + 1) == "::" || m_text.spelling(index - 1) == "namespace";
        // Projects open these for code of their own, and Clang points to the toolkit's earlier declaration.
        if (isNamespace && (resolved.name == "nv" || (resolved.name == "cuda" && !leadsToToolkit(index))))
            return;
        const bool wrapsLibrary =
            isNamespace && (resolved.header.contains("cub/") || resolved.header.contains("thrust/") ||
                            m_text.spelling(index + 2) == "cub" || m_text.spelling(index + 2) == "thrust");
        // Clang declares its built-ins where they are first used, which may be in the toolkit.
        const bool isCompilers =
            resolved.name == "__func__" || (resolved.name.startsWith("__builtin_") && !resolved.name.endsWith("__"));
        // A project's `#define cudaStream_t hipStream_t` makes the toolkit declare HIP's name.
        const bool isHips = resolved.name.startsWith("hip");
        // The catalog lists no members. A member is as portable as its namespace or class.
        const bool unremarkable =
            wrapsLibrary || isCompilers || isHips || !resolved.scope.isEmpty() || isHipHeader(resolved.header) ||
            resolved.name == "std" || (isNamespace && resolved.name == "cuda") ||
            (redeclaresStandardLibrary(resolved.header) && !looksLikeToolkitName(resolved.name)) ||
            use.library == "Thrust";
        if (use.verdict == ApiMapping::Unknown && unremarkable)
            use.verdict = ApiMapping::Same;
        m_uses.append(use);
    }

    bool isUnresolvedToolkitName(int index, const QString& name) const
    {
        const std::string_view before = m_text.spelling(index - 1);
        if (!looksLikeToolkitName(name) || before == "." || before == "->" || m_text.isMacroParameter(index))
            return false;
        if (before == "::" && m_text.isIdentifier(index - 2) &&
            m_text.token(index - 2).range.end == offsetOf(index - 1) && !m_catalog.find(m_text.text(index - 2)))
            return false;
        // In code that Clang examined, it would have resolved a toolkit name. It cannot do so in a macro, an inactive
        // `#if` branch or code with errors.
        const bool examined = m_file.state == UnitState::Parsed && m_file.methodAt(offsetOf(index)) == Method::Ast &&
                              !m_text.token(index).inDirective;
        if (m_scope.declared.contains(name) && (examined || !m_scope.alsoToolkit.contains(name)))
            return false;
        // The project supplies an overload of a built-in, as older toolkits need.
        if (name.startsWith("__") && replacementOfBuiltin(name) && roleOfName(m_text, index) == NameRole::Function)
            return false;
        if (const CatalogEntry* entry = m_catalog.find(name))
            return entry->section != "Namespace" || m_text.spelling(index + 1) == "::" || before == "namespace";
        // Without a catalog entry, the spelling is the only evidence. Upper-case names are ignored, as projects give
        // their own macros and options names such as CUDA_THIS and CUDNN_THAT.
        // A word in lower case that is neither called nor a type is likewise the project's, such as a test's name.
        const bool isPlainWord = (name == name.toLower() || isNameOfTest(index)) && !name.startsWith("__") &&
                                 !name.endsWith("_t") && m_text.spelling(index + 1) != "(" &&
                                 m_text.spelling(index + 1) != "<" && m_text.spelling(index + 1) != "::" &&
                                 !m_text.isIdentifier(index + 1);
        return !examined && !isPlainWord && name != name.toUpper() && !m_ownNames.isDeclaredAnywhere(name) &&
               !isHelperOrParameter(index) && !onlyStartsLikeDriverName(name) && !mayBeFromSubmodule(name) &&
               m_catalog.libraryByNamingConvention(name);
    }

    // Libraries of helpers put `cuda` before their names too, as in `cudaResize`.
    bool mayBeFromSubmodule(const QString& name) const
    {
        static const QRegularExpression family("^cuda[A-Z][a-z]*");
        return name.contains(family) && !m_program.tree().outOfView().isEmpty() &&
               !m_catalog.hasNameStartingWith(family.match(name).captured());
    }

    // Projects put `cu` before names of their own. The driver's go on with one of a few words, such as `Mem`.
    bool onlyStartsLikeDriverName(const QString& name) const
    {
        static const QRegularExpression family("^cu[A-Z][a-z]+");
        const Library* library = m_catalog.libraryByNamingConvention(name);
        return library && library->name == "CUDA driver" && !m_text.bytes().contains("cuda.h") &&
               !m_catalog.hasNameStartingWith(family.match(name).captured());
    }

    bool isNameOfTest(int index) const
    {
        const int open = index - (m_text.spelling(index - 1) == "(" ? 1 : 3);
        return m_text.spelling(open) == "(" && m_text.spelling(open - 1).find("TEST") != std::string_view::npos;
    }

    // Libraries name their checks of a status and their wrappers like the toolkit's functions, and parameters like its
    // constants.
    bool isHelperOrParameter(int index) const
    {
        static const QRegularExpression check("^cu[a-z]*(SafeCall|Check(?!point)|Err(or)?Ch|Assert|Verify)|"
                                              "^cu(da)?[A-Z][a-z]\\w+_(impl|real|orig|wrapper|hook|fn|ptr)$");
        const bool isParameter = (m_text.spelling(index - 1) == "*" || m_text.spelling(index - 1) == "&") &&
                                 m_text.isIdentifier(index - 2) &&
                                 (m_text.spelling(index + 1) == ")" || m_text.spelling(index + 1) == ",");
        return isParameter || m_text.text(index).contains(check);
    }

    void examinePaste(int index)
    {
        const Directive* definition = m_text.directiveOf(index);
        const QString stem = m_text.text(index);
        if (!definition || m_text.spelling(index - 1) == "##" || m_text.isMacroParameter(index) ||
            !startsToolkitName(stem))
            return;
        int last = index;
        while (m_text.spelling(last + 1) == "##" && last + 2 < definition->end)
            last += 2;
        const Range range = m_text.rangeOf(index, last);
        m_uses.append({.file = &m_file,
                       .range = range,
                       .verdict = ApiMapping::Pasted,
                       .name = m_text.text(range).remove(' '),
                       .macro = m_text.text(definition->operand())});
    }

    // True for `cuda` and `cublasS`, and false for look-alikes such as `cuda_`, `cur` and `__`.
    bool startsToolkitName(const QString& stem) const
    {
        const bool followsConvention = m_catalog.libraryByNamingConvention(stem + "Xyz") != nullptr;
        return followsConvention && (m_catalog.find(stem) || m_catalog.hasNameStartingWith(stem));
    }

    bool isFromOption(const QString& name) const
    {
        return std::ranges::any_of(m_file.units, [&](const PlannedUnit* planned) {
            return std::ranges::any_of(planned->flags.macros,
                                       [&](const QString& option) { return renamesInValueOf(option).contains(name); });
        });
    }

    void addPastedResults(int index, const QList<ToolkitUse>& resolved)
    {
        QStringList names;
        for (const ToolkitUse& use : resolved) {
            const CatalogEntry* entry = m_catalog.find(use.name);
            if (use.isPasted && use.scope.isEmpty() && entry && entry->hip.name != use.name && !isFromOption(use.name))
                names.append(use.name);
        }
        names.sort();
        if (!names.isEmpty()) {
            m_uses.append({.file = &m_file,
                           .range = m_text.token(index).range,
                           .verdict = ApiMapping::Pasted,
                           .name = names.join(", "),
                           .macro = m_text.text(index)});
        }
    }

    const Program& m_program;
    const Catalog& m_catalog;
    const OwnNames& m_ownNames;
    OwnNames::Scope m_scope;
    const ProgramFile& m_file;
    const SourceText& m_text;
    bool m_usesOnlyThrust;
    QList<ApiUse>& m_uses;
};

} // namespace

QList<ApiUse> findApiUses(const Program& program, const OwnNames& ownNames)
{
    QList<ApiUse> uses;
    ImplicitIncludes implicitIncludes(program);
    const bool usesOnlyThrust = includesThrustButNotLibcudacxx(program);
    for (const auto& [path, file] : program.files()) {
        const qsizetype first = uses.size();
        FileUseFinder(program, ownNames, file, usesOnlyThrust, uses).run();
        if (const std::optional<ApiUse> include = implicitIncludes.of(file))
            uses.append(*include);
        std::stable_sort(uses.begin() + first, uses.end(),
                         [](const ApiUse& a, const ApiUse& b) { return a.range < b.range; });
    }
    return uses;
}

} // namespace portside

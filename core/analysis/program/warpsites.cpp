// SPDX-License-Identifier: GPL-3.0-or-later
#include "warpsites.h"

#include "core/analysis/ptx/inlineptx.h"
#include "core/source/lexer/condition.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/tokenspans.h"

#include <bit>

namespace portside {
namespace {

bool isWarpBuiltinAt(const SourceText& text, int index)
{
    static const QRegularExpression builtin(
        R"(^__((shfl(_up|_down|_xor)?|ballot|any|all)(_sync)?|(uni|match_(any|all)|reduce_(add|min|max|and|or|xor))_sync|activemask|syncwarp)$)");
    return text.spelling(index).starts_with("__") && builtin.match(text.text(index)).hasMatch();
}

bool isWarpSizeAttribute(std::string_view name)
{
    return name == "cudaDevAttrWarpSize" || name == "CU_DEVICE_ATTRIBUTE_WARP_SIZE";
}

class WarpSiteFinder {
public:
    WarpSiteFinder(const ProgramFile& file, const QSet<QString>& overloaded, bool queriesWarpSize)
        : m_file(file), m_text(file.text()), m_overloaded(overloaded), m_queriesWarpSize(queriesWarpSize)
    {
    }

    QList<WarpSite> run()
    {
        for (int index = 0; index < m_text.tokenCount(); ++index) {
            if (m_text.isIdentifier(index))
                examine(index);
        }
        for (const PtxStatement& statement : findInlinePtx(m_file)) {
            for (const PtxOperation& operation : statement.operations) {
                if (operation.dependsOnWarpSize)
                    add({WarpSite::Kind::Ptx, statement.range, operation.name});
            }
        }
        return m_sites;
    }

private:
    using Kind = WarpSite::Kind;

    void add(const WarpSite& site)
    {
        if (m_file.isCompiledForAmd(site.range.begin) && !anyContains(m_file.platform.amdOnly, site.range.begin))
            m_sites.append(site);
    }

    void replace(Kind kind, int first, int name, const QString& replacement, int last = -1)
    {
        const Range range = m_text.rangeOf(first, std::max(name, last));
        add({kind, m_text.token(name).range, m_text.text(name), {{range, replacement.toUtf8()}}});
    }

    void cannotTranslate(Kind kind, int name) { add({kind, m_text.token(name).range, m_text.text(name)}); }

    bool isMember(int index) const { return m_text.spelling(index - 1) == "." || m_text.spelling(index - 1) == "->"; }

    /// The scope in which Clang found the name in the toolkit, if it did.
    std::optional<QString> toolkitScopeOf(int index) const
    {
        const QList<ToolkitUse> uses =
            m_file.facts ? m_file.facts->toolkitUses.values(m_text.token(index).range.begin) : QList<ToolkitUse>();
        const auto use = std::ranges::find(uses, m_text.text(index), &ToolkitUse::name);
        return use == uses.end() ? std::nullopt : std::optional(use->scope);
    }

    bool isIn(int index, const QStringList& namespaces) const
    {
        const bool isQualified = m_text.spelling(index - 1) == "::";
        return namespaces.contains(toolkitScopeOf(index).value_or(QString()).section("::", 0, 0)) ||
               (isQualified && namespaces.contains(m_text.text(index - 2)));
    }

    void examine(int index)
    {
        const std::string_view name = m_text.spelling(index);
        if (isWarpBuiltinAt(m_text, index))
            examineBuiltin(index);
        else if (name.starts_with("__shfl") && m_text.spelling(index + 1) == "##")
            cannotTranslate(Kind::Builtin, index);
        else if (name == "warpSize")
            isMember(index) ? examineProperty(index) : examineWarpSize(index);
        else if (m_queriesWarpSize && (name == "cudaDeviceGetAttribute" || name == "cuDeviceGetAttribute"))
            examineAttributeQuery(index);
        else if (name.starts_with("CUB_") || name.ends_with("warp_threads"))
            examineCubConstant(index);
        else if (name.find("Warp") != std::string_view::npos || name.starts_with("WARP_") || name.starts_with("Lane"))
            examineCub(index);
        else if (name == "coalesced_threads" || name == "ballot" || name == "match_any" || name == "match_all")
            examineGroup(index);
    }

    // A project's overloads and macros are renamed with the calls, so each call finds the same function as before.
    void examineBuiltin(int index)
    {
        const QString name = m_text.text(index);
        const bool hasNoArguments = m_text.spelling(index + 1) == "(" && m_text.spelling(index + 2) == ")";
        const bool isCallOrAlias = m_text.spelling(index + 1) == "(" || m_text.token(index).inDirective;
        if (m_overloaded.contains(name))
            replace(Kind::Builtin, index, index, "hip_compat_" + name.mid(2));
        else if (isCallOrAlias && !isMember(index) && !isTestedMacro(index) &&
                 !(name == "__syncwarp" && hasNoArguments))
            replace(Kind::Builtin, index, index, "hip_compat::" + name.mid(2));
    }

    bool isTestedMacro(int index) const
    {
        const Directive* directive = m_text.directiveOf(index);
        return directive && (directive->kind != DirectiveKind::Define || directive->operand() == index);
    }

    // Without Clang's word, `warpSize` is the project's own if it was declared before, in the same function or outside
    // all functions.
    bool isOwnWarpSize(int index)
    {
        if (!m_ownWarpSizes) {
            m_ownWarpSizes = declaringTokens(m_text);
            m_ownWarpSizes->removeIf([this](int token) { return m_text.spelling(token) != "warpSize"; });
            for (int token = 1; token < m_text.tokenCount(); ++token) {
                const std::string_view before = m_text.spelling(token - 1);
                if (m_text.spelling(token) == "warpSize" && (before == "int" || before == "unsigned"))
                    m_ownWarpSizes->append(token);
            }
        }
        return std::ranges::any_of(*m_ownWarpSizes, [&](int declared) {
            const int function = m_text.guessFunctionAround(declared);
            return declared <= index && (function < 0 || function == m_text.guessFunctionAround(index));
        });
    }

    // Clang resolves every name in such code, except the members of a type that is a template's parameter.
    bool isFullyParsed(int index) const
    {
        return m_file.state == UnitState::Parsed && m_file.methodAt(m_text.token(index).range.begin) == Method::Ast &&
               !m_text.token(index).inDirective;
    }

    void examineWarpSize(int index)
    {
        const int first = startOfQualifiedName(m_text, index);
        const bool isQualified = first < index - 1 || (first == index && m_text.spelling(index - 1) == "::");
        const bool isPasted = m_text.spelling(index - 1) == "##" || m_text.spelling(index + 1) == "##";
        if (isQualified || isPasted || isTestedMacro(index) || m_text.isMacroParameter(index))
            return;
        // A macro makes a member of its argument, as in `SHOW(warpSize)`.
        if (toolkitScopeOf(index) == "cudaDeviceProp")
            cannotTranslate(Kind::HostWarpSize, index);
        else if (toolkitScopeOf(index) || !isOwnWarpSize(index))
            replace(Kind::WarpSize, index, index, "hip_compat::warpSize");
    }

    void examineProperty(int index)
    {
        const int object = objectOfMemberAt(m_text, index);
        const QString written = m_text.text(m_text.rangeOf(object < 0 ? index - 2 : object, index - 2));
        const bool isProperty = toolkitScopeOf(index) || (!isFullyParsed(index) && !isOwnWarpSize(index) &&
                                                          written.contains("prop", Qt::CaseInsensitive));
        if (!isProperty || m_text.spelling(index + 1) == "=")
            return;
        const bool isC = m_file.hasUnitIn(Dialect::C) || m_file.path().endsWith(".c");
        const bool isAddressed = m_text.spelling(object - 1) == "&" &&
                                 (m_text.spelling(object - 2) == "(" || m_text.spelling(object - 2) == ",");
        if (object < 0 || isAddressed)
            cannotTranslate(Kind::HostWarpSize, index);
        else
            replace(Kind::HostWarpSize, object, index, isC ? "32" : "hip_compat::warpSize");
    }

    // A wrapper takes the attribute as a parameter, so any call that does not name another attribute may ask for it.
    void examineAttributeQuery(int index)
    {
        const std::string_view attribute = m_text.spelling(m_text.argumentsAt(index + 1).value(1, -1));
        const bool isAnother = attribute.starts_with("cudaDevAttr") || attribute.starts_with("CU_DEVICE_ATTRIBUTE_");
        const bool isDeclaration =
            m_text.spelling(index - 1) == "cudaError_t" || m_text.spelling(index - 1) == "CUresult";
        if (m_text.spelling(index + 1) == "(" && !isDeclaration && (isWarpSizeAttribute(attribute) || !isAnother))
            replace(Kind::HostWarpSize, index, index, "hip_compat::deviceGetAttribute");
    }

    // These become literals, as the macros may be used in an `#if`.
    void examineCubConstant(int index)
    {
        static const QRegularExpression constant("^(CUB_(PTX_)?(LOG_)?WARP_THREADS|(log2_)?warp_threads)$");
        const QString name = m_text.text(index);
        if (!constant.match(name).hasMatch() || m_text.spelling(index - 1) == "define" ||
            (name.at(0).isLower() && m_text.spelling(index - 4) != "cub"))
            return;
        const int last = m_text.spelling(index + 1) == "(" ? m_text.closerOf(index + 1) : index;
        replace(Kind::WarpSize, startOfQualifiedName(m_text, index), index,
                name.contains("log", Qt::CaseInsensitive) ? "5" : "32", last);
    }

    void examineCub(int index)
    {
        // The defaults of the template parameters up to the width, with an empty one for each that is required.
        static const QHash<QString, QByteArrayList> parameters{
            {"WarpReduce", {{}, "32"}},
            {"WarpScan", {{}, "32"}},
            {"WarpExchange", {{}, {}, "32"}},
            {"WarpMergeSort", {{}, {}, "32"}},
            {"WarpLoad", {{}, {}, "hipcub::WARP_LOAD_DIRECT", "32"}},
            {"WarpStore", {{}, {}, "hipcub::WARP_STORE_DIRECT", "32"}}};
        static const QRegularExpression laneFunction("^Lane(Id|Mask(Lt|Le|Gt|Ge))$");
        static const QRegularExpression wavefrontWide("WarpStriped|^(WarpId|WarpMask|WARP_(ANY|ALL|BALLOT))$");
        const QString name = m_text.text(index);
        const bool isOfCub = isIn(index, {"cub"});
        if (isOfCub && parameters.contains(name) && m_text.spelling(index + 1) == "<") {
            const TemplateArguments given = templateArgumentsAt(m_text, index + 1);
            const QByteArrayList missing = parameters[name].mid(given.count);
            // CUB then has one logical warp in each warp, and hipCUB one in each wavefront.
            const bool hasOddWidth =
                given.count == parameters[name].size() && given.end >= 0 &&
                !std::has_single_bit(integerLiteral(m_text.spelling(m_text.tokenAt(given.end) - 1)).value_or(1)) &&
                m_text.spelling(m_text.tokenAt(given.end) - 2) == ",";
            if (hasOddWidth || (!missing.isEmpty() && (given.end < 0 || missing.first().isEmpty())))
                cannotTranslate(Kind::Collective, index);
            else if (!missing.isEmpty())
                add({Kind::Collective,
                     m_text.token(index).range,
                     name,
                     {{.range = {given.end, given.end},
                       .replacement = ", " + missing.join(", "),
                       .suitsNvcc = missing.size() == 1}}});
        } else if (isOfCub && laneFunction.match(name).hasMatch()) {
            replace(Kind::Collective, startOfQualifiedName(m_text, index), index, "hip_compat::l" + name.mid(1));
        } else if ((isOfCub || (isMember(index) && name.contains("WarpStriped"))) &&
                   wavefrontWide.match(name).hasMatch()) {
            cannotTranslate(Kind::Collective, index);
        }
    }

    void examineGroup(int index)
    {
        if (m_text.spelling(index + 1) == "(" && isIn(index, {"cooperative_groups", "cg"}))
            add({Kind::Group, m_text.token(index).range, m_text.text(index)});
    }

    const ProgramFile& m_file;
    const SourceText& m_text;
    const QSet<QString>& m_overloaded;
    bool m_queriesWarpSize;
    std::optional<QList<int>> m_ownWarpSizes;
    QList<WarpSite> m_sites;
};

} // namespace

QSet<QString> warpBuiltinsDeclaredIn(const ProgramFile& file)
{
    const SourceText& text = file.text();
    QSet<QString> names;
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (!isWarpBuiltinAt(text, index) || !file.isCompiledForAmd(text.token(index).range.begin))
            continue;
        // A call is never followed by a body, unless it is a condition, and then its parenthesis is not the last.
        const bool hasBody = text.spelling(index + 1) == "(" && text.spelling(text.closerOf(index + 1) + 1) == "{";
        if (hasBody || text.spelling(index - 1) == "define")
            names << text.text(index);
    }
    return names;
}

QList<WarpSite> warpSitesIn(const ProgramFile& file, const QSet<QString>& overloaded, bool queriesWarpSize)
{
    return WarpSiteFinder(file, overloaded, queriesWarpSize).run();
}

bool namesWarpSizeAttribute(const ProgramFile& file)
{
    for (int index = 0; index < file.text().tokenCount(); ++index) {
        if (isWarpSizeAttribute(file.text().spelling(index)))
            return true;
    }
    return false;
}

} // namespace portside

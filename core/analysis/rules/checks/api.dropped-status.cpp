// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/compiledb/warningoptions.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool rejectsDroppedStatus(const PlannedUnit* planned)
{
    static const QRegularExpression beforeNodiscard(R"(\+\+(98|03|0x|11|1y|14)$)");
    return planned->unit.dialect != Dialect::C && rejectsDroppedResults(planned->flags.warningOptions) &&
           !beforeNodiscard.match(planned->flags.standard).hasMatch();
}

int openerOf(const SourceText& text, int closer)
{
    int opener = closer;
    while (opener >= 0 && text.closerOf(opener) != closer)
        --opener;
    return opener;
}

/// The first token of a call such as `cub::DeviceScan::Sum(…)` or `pool[i]->release(…)`.
int startOfCall(const SourceText& text, int name)
{
    int first = name;
    for (std::string_view link = text.spelling(first - 1); link == "::" || link == "." || link == "->";
         link = text.spelling(first - 1)) {
        int object = first - 2;
        while (link != "::" && (text.spelling(object) == "]" || text.spelling(object) == ")"))
            object = openerOf(text, object) - 1;
        if (!text.isIdentifier(object) || text.spelling(object) == "else" || text.spelling(object) == "return")
            return link == "::" ? first - 1 : first;
        first = object;
    }
    return first;
}

/// The token of code that the compiler reads before this one. An `#else` branch follows what precedes its `#if`.
int codeBefore(const SourceText& text, int token)
{
    const QList<Branch>& branches = text.branches();
    int before = token - 1;
    while (const Directive* directive = text.token(token).inDirective ? nullptr : text.directiveOf(before)) {
        const auto branch =
            std::ranges::find(branches, directive->first, [](const Branch& each) { return each.directive.first; });
        before = branch == branches.end() || branch->previous < 0 ? directive->first - 1
                                                                  : branches[branch->previous].directive.first;
    }
    return before;
}

bool startsStatement(const SourceText& text, int first)
{
    const int before = codeBefore(text, first);
    const std::string_view last = text.spelling(before);
    if (last == ")") {
        const std::string_view keyword = text.spelling(openerOf(text, before) - 1);
        return keyword == "if" || keyword == "constexpr" || keyword == "for" || keyword == "while";
    }
    if (last != ";" && last != ":")
        return last == "{" || last == "}" || last == "else" || last == "do";
    // A colon may be that of a conditional, and a semicolon that of a `for`.
    for (int index = before - 1;
         index >= 0 && text.spelling(index) != "{" && text.spelling(index) != "}" && text.spelling(index) != ";";
         --index) {
        if (last == ":" ? text.spelling(index) == "?"
                        : text.spelling(index) == "for" && text.closerOf(index + 1) > first)
            return false;
    }
    return true;
}

bool endsStatement(const SourceText& text, int last)
{
    // The last statement of `({ … })` gives its value.
    const bool isValue = text.spelling(last + 2) == "}" && text.spelling(last + 3) == ")" &&
                         text.spelling(openerOf(text, last + 2) - 1) == "(";
    return text.spelling(last + 1) == ";" && !isValue;
}

/// The functions and macros whose result becomes a `hipError_t`.
class StatusFunctions {
public:
    explicit StatusFunctions(const RuleInputs& inputs)
    {
        static const QRegularExpression otherResult("^(make_|cudaGetError(String|Name)$|cudaCreateChannelDesc)");
        for (const ApiUse& use : inputs.apiUses) {
            const SourceText& text = use.file->text();
            const int token = text.tokenAt(use.range.begin);
            if (use.isCall && (use.library == "CUDA runtime" || use.library == "CUDA driver") &&
                use.replacement.startsWith("hip") && !use.name.contains(otherResult) && use.entry &&
                !use.entry->section.contains("types", Qt::CaseInsensitive) && !use.entry->section.contains("Complex"))
                m_names << use.name;
            else if (use.replacement == "hipError_t")
                addFunctionAfter(text, token);
        }
        for (const auto& [path, file] : inputs.program.files()) {
            for (const Directive& directive : file.text().directives())
                addIfOneCall(file.text(), directive);
        }
    }

    /// The last token of such a call whose name is at `name`, or -1.
    int endOfCall(const SourceText& text, int name) const
    {
        const bool isCub = text.spelling(name - 1) == "::" && text.spelling(name - 2).starts_with("Device") &&
                           text.spelling(name - 4) == "cub";
        if (!text.isIdentifier(name) || !(isCub || m_names.contains(text.text(name))))
            return -1;
        int open = name + 1;
        while (text.spelling(name + 1) == "<" && open < text.tokenCount() && text.spelling(open) != "(" &&
               text.spelling(open) != ";")
            ++open;
        if (text.spelling(open) == "(")
            return text.closerOf(open);
        return m_plainMacros.contains(text.text(name)) ? name : -1;
    }

private:
    void addFunctionAfter(const SourceText& text, int type)
    {
        int name = type + 1;
        while (text.isIdentifier(name) && (text.isIdentifier(name + 1) || text.spelling(name + 1) == "::"))
            name += text.isIdentifier(name + 1) ? 1 : 2;
        if (text.isIdentifier(name) && text.spelling(name + 1) == "(" && text.spelling(name) != "__attribute__")
            m_names << text.text(name);
    }

    void addIfOneCall(const SourceText& text, const Directive& macro)
    {
        if (macro.kind != DirectiveKind::Define)
            return;
        const int name = macro.operand();
        const int body = (text.takesParameters(macro) ? text.closerOf(name + 1) : name) + 1;
        if (body >= macro.end || endOfCall(text, body) != macro.end - 1)
            return;
        m_names << text.text(name);
        if (body == name + 1)
            m_plainMacros << text.text(name);
    }

    QSet<QString> m_names;
    /// Those macros that take no arguments.
    QSet<QString> m_plainMacros;
};

// A macro that is nothing but the call is dealt with where it is used.
bool startsBodyOfStatements(const SourceText& text, int first)
{
    const Directive* macro = text.directiveOf(first);
    return macro && macro->kind == DirectiveKind::Define &&
           first == (text.takesParameters(*macro) ? text.closerOf(macro->operand() + 1) : macro->operand()) + 1;
}

} // namespace

void checkApiDroppedStatus(const RuleInputs& inputs, Reporter& reporter)
{
    if (std::ranges::none_of(inputs.program.units(), rejectsDroppedStatus))
        return;
    const StatusFunctions functions(inputs);
    for (const auto& [path, file] : inputs.program.files()) {
        const SourceText& text = file.text();
        const int count = std::ranges::any_of(file.units, rejectsDroppedStatus) ? text.tokenCount() : 0;
        for (int name = 0; name < count; ++name) {
            const int last = functions.endOfCall(text, name);
            const int first = last < 0 ? -1 : startOfCall(text, name);
            if (last < 0 || !endsStatement(text, last) ||
                !(startsBodyOfStatements(text, first) || startsStatement(text, first)))
                continue;
            const int start = text.token(first).range.begin;
            reporter.report({.key = "project",
                             .title = Message::tr("Calls drop their status, and the build treats warnings as errors"),
                             .failsAs = Failure::DoesNotBuild,
                             .dependency = "CUDA runtime",
                             .proposal = Message::tr(
                                 "The translation casts each dropped status to void. Consider checking it instead."),
                             .isHandled = reporter.translate({&file, {start, start}}, "(void)")},
                            {{&file, text.token(name).range},
                             text.text(name),
                             {{Message::tr("The result of %1 becomes a hipError_t, which is [[nodiscard]].")
                                   .with(text.text(name))}}});
        }
    }
}

} // namespace portside

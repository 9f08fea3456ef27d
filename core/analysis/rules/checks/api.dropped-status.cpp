// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/unitfiles.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/compiledb/warningoptions.h"
#include "core/source/lexer/statementbounds.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool rejectsDroppedStatus(const PlannedUnit* planned)
{
    static const QRegularExpression beforeNodiscard(R"(\+\+(98|03|0x|11|1y|14)$)");
    return planned->unit.dialect != Dialect::C && rejectsDroppedResults(planned->flags.warningOptions) &&
           !beforeNodiscard.match(planned->flags.standard).hasMatch();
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
                addFunctionAfter(*use.file, token);
        }
        for (const auto& [path, file] : inputs.program.files()) {
            for (const Directive& directive : file.text().directives())
                addIfOneCall(file, directive);
        }
    }

    /// The last token of such a call whose name is at `name`, or -1.
    int endOfCall(const ProgramFile& file, int name) const
    {
        const SourceText& text = file.text();
        const bool isCub = text.spelling(name - 1) == "::" && text.spelling(name - 2).starts_with("Device") &&
                           text.spelling(name - 4) == "cub";
        if (!text.isIdentifier(name) || !(isCub || isKnownIn(file, text.text(name))))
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
    // Elsewhere, another of the project's functions may have the same name.
    bool isKnownIn(const ProgramFile& file, const QString& name) const
    {
        const auto [first, last] = m_declarers.equal_range(name);
        return m_names.contains(name) ||
               std::any_of(first, last, [&](const ProgramFile* declarer) { return mayShareAUnit(file, *declarer); });
    }

    void addFunctionAfter(const ProgramFile& file, int type)
    {
        const SourceText& text = file.text();
        int name = type + 1;
        while (text.isIdentifier(name) && (text.isIdentifier(name + 1) || text.spelling(name + 1) == "::"))
            name += text.isIdentifier(name + 1) ? 1 : 2;
        if (text.isIdentifier(name) && text.spelling(name + 1) == "(" && text.spelling(name) != "__attribute__")
            m_declarers.insert(text.text(name), &file);
    }

    void addIfOneCall(const ProgramFile& file, const Directive& macro)
    {
        const SourceText& text = file.text();
        if (macro.kind != DirectiveKind::Define)
            return;
        const int name = macro.operand();
        const int body = bodyOfMacro(text, macro);
        if (body >= macro.end || endOfCall(file, body) != macro.end - 1)
            return;
        m_names << text.text(name);
        if (body == name + 1)
            m_plainMacros << text.text(name);
    }

    QSet<QString> m_names;
    /// The project's own functions, with the files that declare them.
    QMultiHash<QString, const ProgramFile*> m_declarers;
    /// Those macros that take no arguments.
    QSet<QString> m_plainMacros;
};

void castToVoid(const Place& statement, const Place& name, Reporter& reporter)
{
    // A macro's parameter may stand for more than a call.
    const bool isParameter = statement.file->text().isMacroParameter(name.token());
    const auto insert = [&](int offset, const QString& code) {
        return reporter.translateForBoth({statement.file, {offset, offset}}, code);
    };
    reporter.report(
        {.key = "project",
         .title = Message::tr("Calls drop their status, and the build treats warnings as errors"),
         .failsAs = Failure::DoesNotBuild,
         .dependency = "CUDA runtime",
         .proposal = Message::tr("The translation casts each dropped status to void. Consider checking it instead."),
         .isHandled = insert(statement.range.begin, isParameter ? "(void)(" : "(void)") &&
                      (!isParameter || insert(statement.range.end, ")"))},
        {name,
         name.text(),
         {{Message::tr("The result of %1 becomes a hipError_t, which is [[nodiscard]].").with(name.text())}}});
}

/// What all uses of a macro have in common.
struct MacroUses {
    bool takeOneStatusCall = true;
    bool areStatements = true;
};

std::optional<MacroUses> usesOfMacro(std::string_view name, const Program& program, const StatusFunctions& functions)
{
    std::optional<MacroUses> uses;
    for (const Place& call : callsOfMacro(name, program)) {
        const SourceText& text = call.file->text();
        const int index = call.token();
        const int closer = text.closerOf(index + 1);
        int callee = index + 2;
        while (callee < closer && functions.endOfCall(*call.file, callee) != closer - 1)
            ++callee;
        uses = uses.value_or(MacroUses());
        uses->takeOneStatusCall &= callee < closer && startOfCall(text, callee) == index + 2;
        uses->areStatements &= isWholeStatement(text, index, closer);
    }
    return uses;
}

// A release build often defines its checking macro as `#define CHECK(call) call`.
void checkUncheckingMacro(const ProgramFile& file, const Directive& macro, const Program& program,
                          const StatusFunctions& functions, Reporter& reporter)
{
    const SourceText& text = file.text();
    if (macro.kind != DirectiveKind::Define || !text.takesParameters(macro) ||
        text.argumentsAt(macro.operand() + 1).size() != 1)
        return;
    const int body = bodyOfMacro(text, macro);
    for (int index = body; index < macro.end; ++index) {
        const int parentheses = int(index > body && text.spelling(index - 1) == "(" && text.spelling(index + 1) == ")");
        const int first = index - parentheses;
        const int last = index + parentheses;
        const bool isBody = first == body && last + 1 == macro.end;
        if (!text.isMacroParameter(index) || !(isBody || isWholeStatement(text, first, last)))
            continue;
        const std::optional<MacroUses> uses = usesOfMacro(text.spelling(macro.operand()), program, functions);
        if (uses && uses->takeOneStatusCall && (uses->areStatements || !isBody))
            castToVoid({&file, text.rangeOf(first, last)}, {&file, text.token(index).range}, reporter);
    }
}

} // namespace

void checkApiDroppedStatus(const RuleInputs& inputs, Reporter& reporter)
{
    if (std::ranges::none_of(inputs.program.units(), rejectsDroppedStatus))
        return;
    const StatusFunctions functions(inputs);
    for (const auto& [path, file] : inputs.program.files()) {
        if (std::ranges::none_of(file.units, rejectsDroppedStatus))
            continue;
        const SourceText& text = file.text();
        for (int name = 0; name < text.tokenCount(); ++name) {
            const int last = functions.endOfCall(file, name);
            if (const int first = last < 0 ? -1 : startOfCall(text, name);
                last >= 0 && isWholeStatement(text, first, last))
                castToVoid({&file, text.rangeOf(first, last)}, {&file, text.token(name).range}, reporter);
        }
        for (const Directive& macro : text.directives())
            checkUncheckingMacro(file, macro, inputs.program, functions, reporter);
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "builtincalls.h"

#include "core/base/util/lists.h"
#include "core/source/lexer/statementbounds.h"
#include "signedness.h"

#include <QSet>

namespace portside {
namespace {

bool isArithmetic(const CodeType& type)
{
    return type.kind == CodeType::Kind::Bool || type.kind == CodeType::Kind::Integer ||
           type.kind == CodeType::Kind::Float;
}

bool promotesToInt(const CodeType& type)
{
    return type.kind == CodeType::Kind::Bool ||
           (type.kind == CodeType::Kind::Integer && (type.bits < 32 || (type.bits == 32 && !type.isUnsigned)));
}

// In device code, HIP keeps two operands of one type, and makes a double of any others. So does CUDA for a float and a
// double.
bool convertsDifferently(const QList<CodeType>& operands, bool mayRunOnHost)
{
    const CodeType a = operands.value(0);
    const CodeType b = operands.value(1);
    const bool areAlike = a.kind == b.kind && a.bits == b.bits && a.isUnsigned == b.isUnsigned && isArithmetic(a);
    return !areAlike || (mayRunOnHost && !promotesToInt(a));
}

// The other conversions of `min` and `max` keep a value that is neither negative nor above `INT_MAX`.
bool changesOrdinaryValues(const Body& body, const Node& call, bool isOnHost)
{
    const QList<Node> operands = mapped(call.children.mid(2), [&](int index) { return body.nodes[index]; });
    const auto isCutByInt = [](const Node& operand) {
        return operand.type.kind == CodeType::Kind::Float || (operand.type.bits > 32 && !operand.hasValue);
    };
    // Most signed variables hold counts and indexes.
    const auto mayBeNegative = [](const Node& operand) {
        return operand.type.kind == CodeType::Kind::Integer && !operand.type.isUnsigned &&
               (operand.hasValue ? operand.value < 0 : operand.symbol == "-");
    };
    const auto isUnsigned = [](const Node& operand) { return operand.type.isUnsigned && operand.type.bits >= 32; };
    return (isOnHost && std::ranges::any_of(operands, isCutByInt)) ||
           (std::ranges::any_of(operands, mayBeNegative) && std::ranges::any_of(operands, isUnsigned));
}

/// How builtins.csv names a type. It has no name for the other arithmetic types.
QString tableNameOf(const CodeType& type)
{
    if (type.kind == CodeType::Kind::Float && type.bytes == 4)
        return "float";
    return type.bits == 32 && !type.isUnsigned ? "int" : type.name;
}

bool isInScope(const BuiltinReplacement& replacement, const CodeType& result, const QList<CodeType>& arguments,
               bool mayRunOnHost)
{
    using Scope = BuiltinReplacement::Scope;
    const QStringList names = mapped(arguments, tableNameOf);
    switch (replacement.scope) {
    case Scope::Host: return mayRunOnHost;
    case Scope::HostOrFloat: return mayRunOnHost || names.value(0) == "float";
    case Scope::Operands: return convertsDifferently(arguments, mayRunOnHost);
    case Scope::SignedLong: return result.bits == 64 && !result.isUnsigned;
    case Scope::Types:
        return replacement.types.match(names.value(0)).hasMatch() ||
               replacement.types.match(names.join(' ')).hasMatch();
    default: return true;
    }
}

/// One call in a body.
class CallInBody {
public:
    CallInBody(const Program& program, const Body& body, const Node& call)
        : m_body(body), m_call(call), m_file(program.file(body.files.value(call.place.file)))
    {
    }

    /// Where the call is written, or the macro that holds it is used. Null outside the repository.
    const ProgramFile* file() const { return m_file; }

    QList<CodeType> argumentTypes() const
    {
        return mapped(m_call.children.mid(2), [this](int argument) { return m_body.nodes[argument].type; });
    }

    // Clang takes a typedef of an undeclared type for `int`.
    bool hasKnownTypes() const
    {
        const bool hasErrors = std::ranges::any_of(
            m_file->units, [](const PlannedUnit* each) { return !each->unit.diagnostics.isEmpty(); });
        return std::ranges::none_of(argumentTypes(), [&](const CodeType& type) {
            return (type.kind == CodeType::Kind::Other && type.name.isEmpty()) ||
                   (m_file->state != UnitState::Parsed && hasErrors && type.alias.file >= 0 && type.bits == 32 &&
                    !type.isUnsigned);
        });
    }

    bool callsOwnFunction() const { return callee().op == Op::Function && !callee().symbol.isEmpty(); }
    bool hasCandidates() const { return callee().op == Op::Function; }
    bool callsVariable() const { return callee().op == Op::Variable || callee().op == Op::Global; }

    bool mayRunOnHost() const
    {
        const FunctionExtent* function = m_file->functionAt(m_call.place.range.begin);
        const SourceText& text = m_file->text();
        return !(function && function->runsOnDevice) &&
               !specifiersOfLambdasAround(text, text.tokenAt(m_call.place.range.begin)).contains("__device__");
    }

private:
    const Node& callee() const { return m_body.nodes[m_call.children[0]]; }

    const Body& m_body;
    const Node& m_call;
    const ProgramFile* m_file;
};

} // namespace

BuiltinCalls::BuiltinCalls(const Program& program) : m_program(program)
{
    // Bodies are large and stay packed, unless they call a name of the table. In a template, every comparison may.
    const auto isWanted = [this](const StoredBody& body) {
        return std::ranges::any_of(body.mentions, [&](const QString& name) {
            return name.startsWith("operator") ? body.kind != Body::Kind::Template && replacementOf(name)
                                               : replacementOf(name.mid(name.lastIndexOf(':') + 1)) != nullptr;
        });
    };
    QSet<std::pair<const StoredBody*, int>> seen;
    for (const PlannedUnit* planned : program.units()) {
        const bool isCuda = planned->unit.dialect == Dialect::Cuda;
        for (const ParsedCode& code :
             planned->unit.dialect == Dialect::Hip ? QList<ParsedCode>() : program.codeOf(*planned)) {
            for (const StoredBody* body : code.bodies) {
                const std::pair visit(body, 2 * int(isCuda) + int(code.isForcedBranchParse));
                if (seen.contains(visit))
                    continue;
                seen.insert(visit);
                if (isWanted(*body))
                    addCalls(body->whole(), isCuda, code.isForcedBranchParse);
            }
        }
    }
}

const BuiltinReplacement* BuiltinCalls::replacementOf(const QString& name)
{
    const auto [known, isNew] = m_replacements.try_emplace(name);
    if (isNew)
        known->second = replacementOfBuiltin(name);
    return known->second ? &*known->second : nullptr;
}

const CallSummary* BuiltinCalls::at(const ProgramFile& file, int offset) const
{
    const auto found = m_calls.find({&file, offset});
    return found == m_calls.end() ? nullptr : &found->second;
}

void BuiltinCalls::addCalls(const Body& body, bool isCuda, bool isForcedBranchParse)
{
    using Scope = BuiltinReplacement::Scope;
    const Signedness signedness(body);
    for (int index = 0; index < body.nodes.size(); ++index) {
        const Node& call = body.nodes[index];
        const BuiltinReplacement* replacement =
            call.op == Op::Call ? replacementOf(call.symbol.mid(call.symbol.lastIndexOf(':') + 1)) : nullptr;
        const ProgramFile* spelledIn = replacement ? m_program.file(body.files.value(call.spelled.file)) : nullptr;
        if (!spelledIn)
            continue;
        const CallInBody site(m_program, body, call);
        if (!site.file() || (isForcedBranchParse && site.file()->methodAt(call.place.range.begin) != Method::Lexical))
            continue;

        CallSummary& summary = m_calls[{spelledIn, call.spelled.range.begin}];
        const QList<CodeType> types = site.argumentTypes();
        const bool isOnHost = site.mayRunOnHost();
        summary.mayRunOnHost |= isOnHost;
        if (!site.hasKnownTypes() && !site.callsVariable() && replacement->scope != Scope::Sign) {
            summary.hasOpenTypes |= isOnHost || body.kind != Body::Kind::Template;
            summary.mayCallOwn |= site.callsOwnFunction() || !site.hasCandidates();
        } else if (site.callsOwnFunction() || site.callsVariable() || call.symbol.contains("::")) {
            summary.callsOther = true;
            // The replacements of `min` and `max` find the overloads for a class by themselves.
            summary.callsOwnOverload |=
                isCuda && site.callsOwnFunction() && !call.symbol.startsWith("operator") &&
                (replacement->scope != Scope::Operands || std::ranges::all_of(types, isArithmetic));
        } else if (isCuda || replacement->scope != Scope::Operands) {
            summary.callsBuiltin = true;
            summary.expression = call.place.range;
            summary.needsReplacement |= replacement->scope == Scope::Sign
                                            ? signedness.canMatter(index)
                                            : isInScope(*replacement, call.type, types, isOnHost);
            const auto differs = [&](bool onHost) {
                if (replacement->scope == Scope::Sign)
                    return signedness.mattersForSmallValues(index);
                // For operands of one type, HIP's `max` for `int` loses to that of `std`.
                if (replacement->scope == Scope::Operands && !convertsDifferently(types, false) &&
                    site.file()->text().bytes().contains("using namespace std;"))
                    return false;
                if (replacement->scope == Scope::FastMath)
                    return std::ranges::any_of(site.file()->units, [](const PlannedUnit* each) {
                        return !each->flags.approximatingOptions().isEmpty();
                    });
                return isInScope(*replacement, call.type, types, onHost) &&
                       (replacement->scope != Scope::Operands || changesOrdinaryValues(body, call, onHost));
            };
            summary.differsOnDevice |= differs(false);
            summary.differsOnHost |= isOnHost && differs(true);
        }
    }
}

} // namespace portside

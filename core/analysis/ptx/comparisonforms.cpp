// SPDX-License-Identifier: GPL-3.0-or-later
// setp and set.
#include "instructionwriter.h"

namespace portside {
namespace {

/// The C++ for a comparison of %1 with %2. Empty if the type has no such comparison.
QString comparisonPattern(const QString& relation, bool isInteger)
{
    static const QHash<QString, QString> ofIntegers{
        {"eq", "%1 == %2"}, {"ne", "%1 != %2"}, {"lt", "%1 < %2"},  {"le", "%1 <= %2"}, {"gt", "%1 > %2"},
        {"ge", "%1 >= %2"}, {"lo", "%1 < %2"},  {"ls", "%1 <= %2"}, {"hi", "%1 > %2"},  {"hs", "%1 >= %2"}};
    static const QHash<QString, QString> withNan{{"ne", "__builtin_islessgreater(%1, %2)"},
                                                 {"equ", "!__builtin_islessgreater(%1, %2)"},
                                                 {"neu", "%1 != %2"},
                                                 {"ltu", "!(%1 >= %2)"},
                                                 {"leu", "!(%1 > %2)"},
                                                 {"gtu", "!(%1 <= %2)"},
                                                 {"geu", "!(%1 < %2)"},
                                                 {"num", "!__builtin_isunordered(%1, %2)"},
                                                 {"nan", "__builtin_isunordered(%1, %2)"}};
    return isInteger ? ofIntegers.value(relation) : withNan.value(relation, ofIntegers.value(relation));
}

class ComparisonForm {
public:
    explicit ComparisonForm(InstructionWriter& writer)
        : m_writer(writer), m_type(writer.types.last()), m_flush(writer.takeMatching("ftz")),
          m_logic(writer.takeMatching("and|or|xor")),
          m_pattern(comparisonPattern(writer.takeMatching(".+"), m_type.isInteger()))
    {
        writer.require(!m_pattern.isEmpty() && writer.operands.size() == (m_logic.isEmpty() ? 3 : 4));
    }

    /// For one half of a pair, or for the whole value.
    QString test(bool isUpper = false) const
    {
        const auto operand = [&](int index) {
            const QString value = withModifier(m_flush, m_type, m_writer.read(m_writer.operands[index], m_type));
            return m_type.isHalf()
                       ? supportCall("ptx_from_" + m_type.element().name, {isUpper ? value + " >> 16" : value})
                       : value;
        };
        return m_pattern.arg(operand(1), operand(2));
    }

    QString combined(const QString& condition) const
    {
        if (m_logic.isEmpty())
            return condition;
        const char* operation = m_logic == "and" ? ") && " : m_logic == "or" ? ") || " : ") != ";
        return '(' + condition + operation + m_writer.read(m_writer.operands[3], PtxDataType::predicate());
    }

private:
    InstructionWriter& m_writer;
    PtxDataType m_type;
    QString m_flush;
    QString m_logic;
    QString m_pattern;
};

void writeSetPredicate(InstructionWriter& writer, const ComparisonForm& comparison)
{
    const PtxDataType predicate = PtxDataType::predicate();
    const QStringList destinations = writer.operands[0].split('|');
    writer.require(destinations.size() <= 2);
    if (destinations.size() == 1)
        return writer.assign(destinations[0], predicate, comparison.combined(comparison.test()));
    const QString second = writer.hold(
        comparison.combined(writer.types[0].isPair() ? comparison.test(true) : "!(" + comparison.test() + ')'));
    writer.assign(destinations[0], predicate, comparison.combined(comparison.test()));
    writer.assign(destinations[1], predicate, second);
}

void writeSet(InstructionWriter& writer, const ComparisonForm& comparison)
{
    static const QHash<QString, QString> ones{{"f32", "1.0f"}, {"f16", "0x3c00"}, {"bf16", "0x3f80"}};
    const PtxDataType result = writer.types[0];
    const bool isPair = writer.types[1].isPair();
    writer.require(result.bits <= 32 && (isPair ? result.bits == 32 && !result.isReal() : !result.isPair()));
    const QString one = ones.value(result.element().name, isPair || result.bits == 16 ? "0xffff" : "0xffffffff");
    const auto element = [&](bool isUpper) {
        return comparison.combined(comparison.test(isUpper)) + " ? " + one + " : 0";
    };
    writer.assign(writer.operands[0], result,
                  isPair ? supportCall("ptx_pair", {element(false), element(true)}) : element(false));
}

} // namespace

bool writeComparison(InstructionWriter& writer)
{
    if (writer.name != "setp" && writer.name != "set")
        return false;
    writer.require(writer.types.size() == (writer.name == "set" ? 2 : 1));
    (writer.name == "set" ? writeSet : writeSetPredicate)(writer, ComparisonForm(writer));
    return true;
}

} // namespace portside

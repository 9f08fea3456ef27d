// SPDX-License-Identifier: GPL-3.0-or-later
#include "integerhandles.h"

namespace portside {
namespace {

enum class Held { Other, Handle, Integer };

bool namesIntegerType(const SourceText& text, int index)
{
    static const QRegularExpression type(R"(^(long|size_t|u?int(64|ptr)_t|u(long)?long|u(int)?64)$)");
    return text.isIdentifier(index) && type.match(text.text(index)).hasMatch();
}

/// Reads one file from top to bottom. A name has the type of its latest declaration.
class HandleReader {
public:
    HandleReader(const ProgramFile& file, const QList<TextureUse>& uses) : m_text(file.text())
    {
        for (const TextureUse& use : uses) {
            if (use.place.file == &file)
                m_uses.insert(use.place.token(), use);
        }
    }

    QList<int> integerUses()
    {
        QList<int> found;
        for (int index = 0; index < m_text.tokenCount(); ++index) {
            if (!m_text.isIdentifier(index))
                continue;
            declare(index);
            if (isHandleType(index) ? castsInteger(index) : takesInteger(index) || computesWithHandle(index))
                found << index;
        }
        return found;
    }

private:
    bool isHandleType(int index) const
    {
        return m_uses.contains(index) && m_uses[index].kind == TextureUse::Kind::Handle;
    }

    // Skips what stands between a type and its variable, or before an argument.
    int nameFrom(int index) const
    {
        while (m_text.spelling(index) == "*" || m_text.spelling(index) == "&" || m_text.spelling(index) == "const")
            ++index;
        return index;
    }

    void declare(int type)
    {
        static const QRegularExpression other("^(int|unsigned|float|double|auto|char|short|bool)$");
        const int name = nameFrom(type + 1);
        if (!m_text.isIdentifier(name) || (name > type + 1 && m_text.spelling(name + 1) == "("))
            return;
        const bool isInteger =
            namesIntegerType(m_text, type) || (m_text.spelling(type) == "int" && m_text.spelling(type - 1) == "long");
        if (!isHandleType(type) && !isInteger && !other.match(m_text.text(type)).hasMatch())
            return;
        m_declared.insert(m_text.text(name), isHandleType(type) ? Held::Handle
                                             : isInteger        ? Held::Integer
                                                                : Held::Other);
        m_isPointer.insert(m_text.text(name), m_text.spelling(name - 1) == "*" || m_text.spelling(name + 1) == "[");
    }

    // The last token of an operand such as `a.b[i]`, with what it holds.
    std::pair<int, Held> operandAt(int index) const
    {
        Held held = Held::Other;
        while (m_text.isIdentifier(index)) {
            const QString name = m_text.text(index);
            const bool isIndexed = m_text.spelling(index + 1) == "[";
            held = m_declared.value(name);
            if (held == Held::Handle && m_isPointer.value(name) && !isIndexed)
                held = Held::Other;
            index = isIndexed ? std::max(index, m_text.closerOf(index + 1)) : index;
            if (m_text.spelling(index + 1) != "." && m_text.spelling(index + 1) != "->")
                break;
            index += 2;
        }
        return {index, held};
    }

    bool isBitOperator(int index) const
    {
        static const QRegularExpression sign(R"(^(<<|>>|[|^%&])=?$)");
        return sign.match(m_text.text(index)).hasMatch();
    }

    // `static_cast<T>(x)`, or `(T)x` in a statement that goes on to shift or combine bits.
    bool castsInteger(int type) const
    {
        if (m_text.spelling(type - 2) == "static_cast" && m_text.spelling(type + 1) == ">")
            return m_text.spelling(type + 3) != "0";
        if (m_text.spelling(type - 1) != "(" || m_text.spelling(type + 1) != ")" ||
            m_text.spelling(type - 2) == "sizeof")
            return false;
        int after = operandAt(type + 2).first + 1;
        while (m_text.spelling(after) == ")")
            ++after;
        return isBitOperator(after);
    }

    bool takesInteger(int function) const
    {
        if (!m_uses.value(function).hasIntegerForm)
            return false;
        int open = function + 1;
        if (m_text.spelling(open) == "<") {
            while (open < m_text.tokenCount() && m_text.spelling(open) != "(")
                ++open;
        }
        const std::string_view name = m_text.spelling(function);
        const bool isSecond = name.starts_with("cudaGet") ||
                              (name.starts_with("surf") && (name.ends_with("write") || open == function + 1));
        const int argument = m_text.argumentsAt(open).value(isSecond ? 1 : 0, -1);
        return argument >= 0 && operandAt(nameFrom(argument)).second == Held::Integer;
    }

    bool computesWithHandle(int index) const
    {
        static const QRegularExpression assignsOrEquals("^[=!]?=$");
        static const QRegularExpression zero("^0[uUlL]*$");
        const auto [last, held] = operandAt(index);
        const std::string_view sign = m_text.spelling(last + 1);
        const int right = last + 2;
        if (held == Held::Other)
            return false;
        const bool isNumber = m_text.token(right).kind == TokenKind::Number;
        if (assignsOrEquals.match(m_text.text(last + 1)).hasMatch()) {
            const Held other = operandAt(right).second;
            const bool isOtherNumber = m_text.spelling(right) == "-" || m_text.spelling(right) == "~" ||
                                       (isNumber && !zero.match(m_text.text(right)).hasMatch());
            return held == Held::Integer ? other == Held::Handle : other == Held::Integer || isOtherNumber;
        }
        const bool isCastToInteger = m_text.spelling(index - 1) == "(" && m_text.spelling(index - 2) == ">" &&
                                     namesIntegerType(m_text, index - 3) && sign == ")";
        const bool isOrdered = isNumber && (sign.starts_with('<') || sign.starts_with('>'));
        return held == Held::Handle && (isCastToInteger || isOrdered || (isBitOperator(last + 1) && sign != "<<"));
    }

    const SourceText& m_text;

    QHash<int, TextureUse> m_uses;
    QHash<QString, Held> m_declared;
    QHash<QString, bool> m_isPointer;
};

} // namespace

QList<Place> integerUsesOfHandles(const Program& program, const QList<TextureUse>& uses)
{
    QSet<const ProgramFile*> files;
    for (const TextureUse& use : uses)
        files << use.place.file;
    QList<Place> places;
    for (const auto& [path, file] : program.files()) {
        for (const int index : files.contains(&file) ? HandleReader(file, uses).integerUses() : QList<int>())
            places.append({&file, file.text().token(index).range});
    }
    places.removeIf([](const Place& place) { return !place.isCompiledForAmd(); });
    return places;
}

} // namespace portside

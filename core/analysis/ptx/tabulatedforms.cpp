// SPDX-License-Identifier: GPL-3.0-or-later
// The instructions and special registers of resources/catalog/ptxforms.csv.
#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"
#include "instructionwriter.h"

namespace portside {
namespace {

struct TabulatedForm {
    struct Part {
        QRegularExpression pattern;
        bool isOptional = false;
    };

    /// The name, and then the modifiers.
    QList<Part> parts;
    QRegularExpression types;
    QStringList operands;
    QString code;
    QString difference;

    /// The code with the patterns' captures filled in. Modifiers match in any order, as they do for nvcc.
    std::optional<QString> codeFor(const QString& name, QStringList modifiers) const
    {
        QStringList captures = parts.first().pattern.match(name).capturedTexts().mid(1);
        for (const Part& part : parts.mid(1)) {
            const qsizetype index = modifiers.indexOf(part.pattern);
            if (index >= 0)
                captures += part.pattern.match(modifiers.takeAt(index)).capturedTexts().mid(1);
            else if (!part.isOptional)
                return std::nullopt;
        }
        if (!modifiers.isEmpty())
            return std::nullopt;
        return QString(code).replace("\\1", captures.value(0)).replace("\\2", captures.value(1));
    }
};

const QList<TabulatedForm>& tabulatedForms()
{
    static const auto whole = [](const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    };
    static const auto forms = mapped(readCatalogTable("ptxforms.csv"), [](const CsvRecord& row) {
        const auto partOf = [](const QString& text) {
            return TabulatedForm::Part{whole(text.endsWith('?') ? text.chopped(1) : text), text.endsWith('?')};
        };
        return TabulatedForm{mapped(row["form"].split('.'), partOf), whole(row["types"]), row["operands"].split(' '),
                             row["code"], row["difference"]};
    });
    return forms;
}

QList<TabulatedForm> formsNamed(const QString& name)
{
    thread_local QHash<QString, QList<TabulatedForm>> known;
    if (!known.contains(name)) {
        QList<TabulatedForm> forms = tabulatedForms();
        forms.removeIf([&](const TabulatedForm& form) { return !form.parts.first().pattern.match(name).hasMatch(); });
        known.insert(name, forms);
    }
    return known.value(name);
}

PtxDataType typeOfLetter(const InstructionWriter& writer, const QString& letter)
{
    const PtxDataType first = writer.types.value(0, PtxDataType::integer(32));
    if (letter == "U")
        return PtxDataType::integer(first.bits);
    if (letter == "W")
        return PtxDataType::integer(2 * first.bits, first.isSigned());
    return PtxDataType::named(letter).value_or(writer.types.value(QString("TSR").indexOf(letter), first));
}

/// A scalar video instruction can select a byte or a half, as in `%1.b2`.
QString readSelected(InstructionWriter& writer, const QString& operand, const PtxDataType& type, Typing typing)
{
    static const QRegularExpression selection(R"(^(.+)\.(b[0-3]|h[01])$)");
    static const QRegularExpression scalarVideo("^v(add|sub|absdiff|min|max|shl|shr|mad)$");
    const QRegularExpressionMatch match = selection.match(operand);
    if (!match.hasMatch() || !scalarVideo.match(writer.name).hasMatch())
        return writer.read(operand, type, typing);
    const int bits = match.captured(2).startsWith('b') ? 8 : 16;
    const int shift = bits * match.captured(2).right(1).toInt();
    const QString shifted =
        writer.read(match.captured(1), type) + (shift > 0 ? " >> " + QString::number(shift) : QString());
    return type.cast(PtxDataType::integer(bits, type.isSigned()).cast(shifted));
}

/// The modifiers that apply to the operands or the result of any form with floats.
struct FloatWrapping {
    QString flush;
    QString clamp;
};

void writeForm(InstructionWriter& writer, const TabulatedForm& form, const QString& code, const FloatWrapping& wrapping)
{
    static const QRegularExpression placeholder(R"(([$#])(\d)|\{(\w+)\}|[^$#{]+)");
    static const QHash<QString, QString> roundings{{"rn", "rn"}, {"rz", "rz"}, {"rm", "rd"}, {"rp", "ru"}};
    const bool hasResult = form.operands.first() != "-";
    const QStringList operands = hasResult ? writer.operands : QStringList(QString()) + writer.operands;
    const QStringList destinations = operands.value(0).split('|');
    writer.require(operands.size() == form.operands.size() && destinations.size() <= (code.contains("{p}") ? 2 : 1));
    const auto expand = [&](const QString& word) -> QString {
        if (word == "p")
            return destinations.size() > 1 ? ", &" + writer.readAsItIs(destinations[1], 1) : QString();
        if (word == "rounding")
            return roundings.value(writer.modifiers.value(writer.modifiers.indexOf(QRegularExpression("r[nzmp]"))));
        return word == "carry" ? carryVariable : word == "t" ? writer.types[0].name : typeOfLetter(writer, word).cpp();
    };
    QString value;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(code)) {
        if (!match.hasCaptured(1)) {
            value += match.hasCaptured(3) ? expand(match.captured(3)) : match.captured();
            continue;
        }
        const int index = match.captured(2).toInt();
        const PtxDataType type = typeOfLetter(writer, form.operands[index]);
        const Typing typing = match.captured(1) == "$" ? Typing::Exact : Typing::AsArgument;
        value += withModifier(wrapping.flush, type, readSelected(writer, operands[index], type, typing));
    }
    const PtxDataType result = typeOfLetter(writer, form.operands.first());
    if (hasResult) {
        writer.assign(destinations[0], result,
                      withModifier(wrapping.clamp, result, withModifier(wrapping.flush, result, value)));
    } else {
        writer.lines << value + ';';
    }
    if (!form.difference.isEmpty())
        writer.differences << form.difference;
    writer.modifiers.clear();
}

bool writeMatchingForm(InstructionWriter& writer, const FloatWrapping& wrapping)
{
    const QString types = mapped(writer.types, &PtxDataType::name).join('.');
    for (const TabulatedForm& form : formsNamed(writer.name)) {
        if (const auto code = form.codeFor(writer.name, writer.modifiers); code && form.types.match(types).hasMatch()) {
            writeForm(writer, form, *code, wrapping);
            return true;
        }
    }
    return false;
}

/// A product can round up to a normal number, and NVIDIA's GPUs still flush it. That takes a form of its own.
bool flushesAfterRounding(const InstructionWriter& writer)
{
    static const QStringList products{"mul", "fma", "mad", "div", "rcp"};
    return !products.contains(writer.name) || writer.modifiers.contains(QStringView(u"rz")) ||
           writer.modifiers.contains(QStringView(u"approx")) || writer.modifiers.contains(QStringView(u"full"));
}

} // namespace

bool writeTabulatedForm(InstructionWriter& writer)
{
    if (writeMatchingForm(writer, {}))
        return true;
    if (writer.types.size() != 1 || !(writer.types[0].isReal() || writer.types[0].isHalf()))
        return false;
    const QStringList modifiers = writer.modifiers;
    const QString clamp = writer.takeMatching("sat|relu");
    if (writeMatchingForm(writer, {.clamp = clamp}) ||
        (flushesAfterRounding(writer) && writer.take("ftz") && writeMatchingForm(writer, {"ftz", clamp})))
        return true;
    writer.modifiers = modifiers;
    return false;
}

std::optional<SpecialRegisterForm> specialRegisterForm(const QString& name)
{
    if (!name.startsWith('%') && name != "WARP_SZ")
        return std::nullopt;
    const QStringList parts = name.split('.');
    for (const TabulatedForm& form : formsNamed(parts[0])) {
        const std::optional<QString> code = form.codeFor(parts[0], parts.mid(1));
        if (const auto type = PtxDataType::named(form.operands.first()); code && type)
            return SpecialRegisterForm{*type, *code, form.difference};
    }
    return std::nullopt;
}

} // namespace portside

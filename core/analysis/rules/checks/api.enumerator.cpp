// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {
namespace {

/// A row of resources/catalog/enumerators.csv.
struct RenumberedEnumerator {
    QString name;
    qint64 cudaValue = 0;
    qint64 hipValue = 0;
};

struct RenumberedEnumeration {
    QString name;
    /// Only those whose values differ.
    QList<RenumberedEnumerator> enumerators;

    const RenumberedEnumerator* withCudaValue(qint64 value) const
    {
        const auto found = std::ranges::find(enumerators, value, &RenumberedEnumerator::cudaValue);
        return found == enumerators.end() ? nullptr : &*found;
    }
};

/// By the enumeration's tag and by each of its typedefs.
const QHash<QString, RenumberedEnumeration>& renumberedEnumerations()
{
    static const QHash<QString, RenumberedEnumeration> all = [] {
        QHash<QString, RenumberedEnumeration> byName;
        for (const CsvRecord& row : readCatalogTable("enumerators.csv")) {
            const QStringList names = row["types"].split(' ', Qt::SkipEmptyParts);
            for (const QString& name : names) {
                byName[name].name = names.last();
                byName[name].enumerators.append(
                    {row["cuda"], row["cuda_value"].toLongLong(), row["hip_value"].toLongLong()});
            }
        }
        return byName;
    }();
    return all;
}

bool compares(qint64 left, const QString& op, qint64 right)
{
    const bool holds =
        (op.contains('=') && left == right) || (op.contains('<') && left < right) || (op.contains('>') && left > right);
    return op == "!=" ? !holds : holds;
}

/// An enumerator for which the code does something else under HIP; null if there is none.
const RenumberedEnumerator* counterexampleFor(const EnumerationUse& use, const RenumberedEnumeration& enumeration)
{
    const auto changes = [&](const RenumberedEnumerator& each) {
        if (use.kind == EnumerationUse::Kind::FromBool)
            return each.cudaValue == 0 || each.cudaValue == 1;
        const QString op = use.op.isEmpty() ? "==" : use.op;
        return !use.value || compares(each.cudaValue, op, *use.value) != compares(each.hipValue, op, *use.value);
    };
    const RenumberedEnumerator* named = use.value ? enumeration.withCudaValue(*use.value) : nullptr;
    if (named && changes(*named))
        return named;
    if (use.value && use.kind != EnumerationUse::Kind::Comparison)
        return nullptr;
    const auto found = std::ranges::find_if(enumeration.enumerators, changes);
    return found == enumeration.enumerators.end() ? nullptr : &*found;
}

bool translateToEnumerators(const EnumerationUse& use, const Place& place, const RenumberedEnumeration& enumeration,
                            const Catalog& catalog, Reporter& reporter)
{
    const auto spellingFor = [&](qint64 value) {
        const RenumberedEnumerator* enumerator = enumeration.withCudaValue(value);
        const CatalogEntry* entry = enumerator ? catalog.find(enumerator->name) : nullptr;
        return entry && !entry->hip.name.isEmpty() ? entry->hip.name
                                                   : QString::number(enumerator ? enumerator->hipValue : value);
    };
    // A macro may use its argument for more than the comparison.
    if (!use.isReplaceable ||
        (use.kind == EnumerationUse::Kind::Comparison && !isTestedFor(place.file->text(), place.token())))
        return false;
    if (use.kind == EnumerationUse::Kind::EmptyBraces)
        return reporter.translate(place, '{' + spellingFor(0) + '}');
    if (use.value)
        return enumeration.withCudaValue(*use.value) && reporter.translate(place, spellingFor(*use.value));
    return reporter.translate({place.file, {place.range.begin, place.range.begin}}, "((") &&
           reporter.translate({place.file, {place.range.end, place.range.end}},
                              QString(") ? %1 : %2)").arg(spellingFor(1), spellingFor(0)));
}

// An attribute query writes the enumerator's value into an integer, and HIP's writes HIP's value.
bool isResultOfQuery(const Place& number)
{
    const SourceText& text = number.file->text();
    const int name = number.token();
    for (int index = std::max(text.guessFunctionAround(name), 0); index < name; ++index) {
        if (text.spelling(index) == "&" && text.spelling(index + 1) == text.spelling(name) &&
            text.spelling(index - 1) == "(" && text.spelling(index - 2).ends_with("Attribute"))
            return true;
    }
    return false;
}

// An enumerator that was kept in an integer has HIP's value once it is renamed.
bool mayHoldEnumerator(const Place& number, const RenumberedEnumeration& enumeration)
{
    const SourceText& text = number.file->text();
    const std::string_view name = text.spelling(number.token());
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (text.spelling(index) == name && text.spelling(index + 1) == "=" &&
            std::ranges::count(enumeration.enumerators, text.text(index + 2), &RenumberedEnumerator::name) > 0)
            return true;
    }
    return false;
}

// Flags that are combined by name have HIP's values once they are renamed.
bool combinesEnumerators(const Place& value, const Catalog& catalog)
{
    const SourceText& text = value.file->text();
    bool hasEnumerator = false;
    for (int index = value.token(), last = text.argumentEnd(index); index <= last; ++index) {
        if (text.token(index).kind == TokenKind::Number)
            return false;
        hasEnumerator |= text.spelling(index - 1) == "|" && catalog.find(text.text(index));
    }
    return hasEnumerator;
}

// A test for one enumerator or flag is not affected by the values of the others. An order or a sum may be.
bool testsUnchangedEnumerator(const EnumerationUse& use, const Place& place, const RenumberedEnumeration& enumeration)
{
    const bool isTest = use.op == "==" || use.op == "!=" || place.text().contains('&');
    return isTest && !use.enumerator.isEmpty() &&
           std::ranges::count(enumeration.enumerators, use.enumerator, &RenumberedEnumerator::name) == 0;
}

Message explanationOf(const EnumerationUse& use)
{
    using enum EnumerationUse::Kind;
    if (use.kind == Comparison)
        return Message::tr("This compares a %1 with a number.");
    if (use.kind == EmptyBraces)
        return Message::tr("Empty braces give a %1 the value 0.");
    if (use.kind == Arithmetic)
        return Message::tr("This computes with the value of a %1.");
    return use.kind == Index ? Message::tr("This uses a %1 as an index.")
                             : Message::tr("This converts a number to a %1.");
}

// Finds `(T)value` and `static_cast<T>(value)` from tokens, for code in which Clang did not see the toolkit's type.
QList<EnumerationUse> unparsedCastsIn(const ProgramFile& file, const QList<ApiUse>& typeUses, const Catalog& catalog)
{
    const SourceText& text = file.text();
    QList<EnumerationUse> casts;
    for (const ApiUse& use : typeUses) {
        const int type = text.tokenAt(use.range.begin);
        const bool isNamedCast = text.spelling(type - 2) == "static_cast" && text.spelling(type + 1) == ">";
        const bool isCStyle = text.spelling(type - 1) == "(" && text.spelling(type + 1) == ")" &&
                              (!text.isIdentifier(type - 2) || text.spelling(type - 2) == "return") &&
                              text.spelling(type - 2) != ")";
        const int operand = type + (isNamedCast ? 3 : 2);
        const bool startsValue = text.isIdentifier(operand) || text.spelling(operand) == "(" ||
                                 text.token(operand).kind == TokenKind::Number;
        const bool isParsed =
            file.methodAt(use.range.begin) == Method::Ast && file.facts->toolkitUses.contains(use.range.begin);
        if (isParsed || !(isNamedCast || isCStyle) || !startsValue || catalog.find(text.text(operand)))
            continue;
        const std::optional<quint64> literal =
            isCStyle || text.spelling(operand + 1) == ")" ? integerLiteral(text.spelling(operand)) : std::nullopt;
        casts.append({.range = text.token(operand).range,
                      .enumeration = use.name,
                      .value = literal,
                      .isReplaceable = literal.has_value()});
    }
    return casts;
}

} // namespace

void checkApiEnumerator(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<const ProgramFile*, QList<ApiUse>> typeUses;
    for (const ApiUse& use : inputs.apiUses) {
        if (renumberedEnumerations().contains(use.name))
            typeUses[use.file] << use;
    }
    for (const auto& [path, file] : inputs.program.files()) {
        QList<EnumerationUse> uses = file.facts ? file.facts->enumerationUses : QList<EnumerationUse>();
        uses += unparsedCastsIn(file, typeUses.value(&file), inputs.program.catalog());
        // Clang may have an implicit conversion inside a cast, and only the cast is replaceable.
        std::ranges::stable_sort(uses, {},
                                 [](const EnumerationUse& use) { return std::pair(use.range, !use.isReplaceable); });
        QSet<Place> translated;
        for (const EnumerationUse& use : std::as_const(uses)) {
            const RenumberedEnumeration enumeration = renumberedEnumerations().value(use.enumeration);
            const RenumberedEnumerator* example = counterexampleFor(use, enumeration);
            const Place place{&file, use.range};
            // Any integer may be hashed or counted with.
            if (use.kind == EnumerationUse::Kind::Arithmetic &&
                (use.isIndirect || functionAround(place).contains("hash", Qt::CaseInsensitive)))
                continue;
            if (!example || translated.contains(place) || isResultOfQuery(place) ||
                testsUnchangedEnumerator(use, place, enumeration) ||
                combinesEnumerators(place, inputs.program.catalog()))
                continue;
            const bool isHandled = translateToEnumerators(use, place, enumeration, inputs.program.catalog(), reporter);
            if (isHandled)
                translated << place;
            const bool isStatus = (enumeration.name.endsWith("Error_t") || enumeration.name.endsWith("Status_t")) &&
                                  !use.value && use.kind != EnumerationUse::Kind::Index;
            // An error code is usually kept in an int, compared with one so kept, or printed. None of that does harm.
            if (isStatus && !isHandled)
                continue;
            reporter.report(
                {.key = enumeration.name,
                 .title = Message::tr("%1 has other values in HIP").with(enumeration.name),
                 .failsAs = isStatus || use.isIndirect || mayHoldEnumerator(place, enumeration)
                                ? Failure::NeedsConfirming
                                : Failure::SilentlyWrong,
                 .dependency = "enumerators",
                 .proposal = isHandled ? Message::tr("The translation names HIP's enumerators in place of the numbers.")
                                       : Message::tr("Use the enumerators by name, with a switch or a conditional."),
                 .isHandled = isHandled},
                {place,
                 enumeration.name,
                 {{explanationOf(use).with(enumeration.name)},
                  {Message::tr("%1 is %2, but its HIP equivalent is %3.")
                       .with(example->name, example->cudaValue, example->hipValue)}}});
        }
    }
}

} // namespace portside

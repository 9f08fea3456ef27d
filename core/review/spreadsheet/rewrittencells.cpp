// SPDX-License-Identifier: GPL-3.0-or-later
#include "rewrittencells.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace portside {
namespace {

/// One reading of a cell as a number. It is kept as digits, as an id such as 1234e567 is beyond a double.
struct WrittenNumber {
    QString sign;
    QString whole;
    QString fraction;
    qint64 exponent = 0;
    bool isScientific = false;
    /// As a percentage or with an exponent, where zeros come and go.
    bool isFormatted = false;

    QString digits() const
    {
        static const QRegularExpression leadingZeros("^0+");
        return QString(whole + fraction).remove(leadingZeros);
    }
    /// The number is 0.DIGITS times ten to this power.
    qint64 magnitude() const { return exponent - fraction.size() + digits().size(); }
};

/// With a decimal point, and with a decimal comma.
QList<WrittenNumber> numbersIn(const QString& cell)
{
    const auto form = [](const QString& point, const QString& group) {
        return QRegularExpression(R"(^(?:\+|(-))?(?=\D?\d)([1-9]\d{0,2}(?:)" + group + R"(\d{3})+|\d*)(?:)" + point +
                                  R"((\d*))?(?:[eE]([-+]?\d{1,15}))? ?(%)?$)");
    };
    static const QList<QRegularExpression> forms{form(R"(\.)", ","), form(",", "[. ]")};
    static const QRegularExpression notADigit(R"(\D)");
    QList<WrittenNumber> numbers;
    for (const QRegularExpression& each : forms) {
        const QRegularExpressionMatch match = each.match(cell);
        if (!match.hasMatch())
            continue;
        const bool isScientific = match.capturedLength(4) > 0;
        const bool isPercentage = match.capturedLength(5) > 0;
        numbers.append({match.captured(1), match.captured(2).remove(notADigit), match.captured(3),
                        match.captured(4).toLongLong() - (isPercentage ? 2 : 0), isScientific,
                        isScientific || isPercentage});
    }
    return numbers;
}

bool isSameNumber(const WrittenNumber& exported, const WrittenNumber& saved)
{
    // Spreadsheets keep 15 digits, and show no fewer than 9 of a long fraction.
    constexpr qsizetype mostDigits = 15;
    constexpr qsizetype fewestRounded = 9;
    // Zeros are only ever dropped, so 12.1 to 12.10 is a person's edit.
    if (!exported.isFormatted && !saved.isFormatted &&
        (saved.fraction.size() > exported.fraction.size() ||
         (saved.whole.startsWith('0') && saved.whole.size() > std::max<qsizetype>(exported.whole.size(), 1))))
        return false;
    const QString digits = saved.digits();
    if (digits.isEmpty() || exported.digits().isEmpty())
        return digits == exported.digits();
    const qint64 shift = exported.magnitude() - saved.magnitude();
    if (exported.sign != saved.sign || std::abs(shift) > 1)
        return false;
    const bool isRounded =
        saved.isScientific || (digits.size() >= fewestRounded && saved.fraction.size() < exported.fraction.size());
    const double difference =
        std::abs(("0." + exported.digits()).toDouble() * std::pow(10.0, double(shift)) - ("0." + digits).toDouble());
    const qsizetype kept = isRounded ? std::min(digits.size(), mostDigits) : mostDigits;
    const double share = isRounded && digits.size() < mostDigits ? 0.501 : (digits.size() > mostDigits ? 1.2 : 0.5);
    return difference <= share * std::pow(10.0, -double(kept));
}

/// From 1, in the languages that spreadsheets are commonly set to; 0 for another word.
int monthNamed(const QString& word)
{
    static const QList<QLocale> locales{QLocale::English, QLocale::German,  QLocale::French,     QLocale::Spanish,
                                        QLocale::Italian, QLocale::Dutch,   QLocale::Portuguese, QLocale::Polish,
                                        QLocale::Swedish, QLocale::Russian, QLocale::system()};
    for (const QLocale& locale : locales) {
        for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
            if (locale.standaloneMonthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return word.compare("Mrz", Qt::CaseInsensitive) == 0 ? 3 : 0;
}

/// A cell as a date, a time of day or both.
struct WrittenDate {
    /// Numbers, and at most one month's name.
    QStringList parts;
    QChar separator;
    int secondOfDay = 0;

    static std::optional<WrittenDate> of(const QString& cell)
    {
        static const QString part = R"((\d{1,4}|[^\P{L}年月日]{3,10}))";
        static const QString gap = "([-/.,年月 ]{1,2})";
        static const QRegularExpression form("^(?:" + part + gap + part + "(?:" + gap + part + ")?[.日月]?)?" +
                                                 R"((?:(?:^|[ T])(\d{1,2}):(\d{1,2})(?::(\d{1,2}))? ?([AP]M)?)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(cell);
        if (cell.isEmpty() || !match.hasMatch())
            return std::nullopt;
        WrittenDate date{{match.captured(1), match.captured(3), match.captured(5)}, (match.captured(2) + ' ').front()};
        date.parts.removeAll(QString());
        int hour = match.captured(6).toInt();
        if (match.capturedLength(9) > 0)
            hour = hour % 12 + (match.captured(9).toUpper() == "PM" ? 12 : 0);
        date.secondOfDay = (hour * 60 + match.captured(7).toInt()) * 60 + match.captured(8).toInt();
        return date;
    }

    bool isNumeric() const
    {
        return std::ranges::all_of(parts, [](const QString& part) { return part.front().isDigit(); });
    }

    /// 01.02.03 and 1/2/2003 are a spreadsheet's. 1.2.4 and 3-5 are what people type.
    bool isAsSpreadsheetsWrite() const
    {
        const auto hasSize = [](qsizetype size) { return [size](const QString& part) { return part.size() == size; }; };
        if (parts.isEmpty() || !isNumeric() || separator.isLetter())
            return true;
        return parts.size() == 3 &&
               (separator == '/' || std::ranges::any_of(parts, hasSize(4)) || std::ranges::all_of(parts, hasSize(2)));
    }

    /// In each order of day, month and year. A date with no year is of the year in which it was opened.
    QList<QDate> readings() const
    {
        QList<QDate> dates;
        const auto add = [&](const QString& year, const QString& month, const QString& day) {
            const int number = month.front().isDigit() ? (isNumeric() ? month.toInt() : 0) : monthNamed(month);
            if (const QDate date(2000 + year.toInt() % 100, number, day.toInt()); date.isValid() && year[0].isDigit())
                dates.append(date);
        };
        if (parts.size() == 3) {
            add(parts[2], parts[1], parts[0]);
            add(parts[2], parts[0], parts[1]);
            add(parts[0], parts[1], parts[2]);
        }
        for (int first = 0; first < 2 && parts.size() == 2; ++first) {
            add(parts[first], parts[1 - first], "1");
            for (int year = 2020; year <= QDate::currentDate().year(); ++year)
                add(QString::number(year), parts[first], parts[1 - first]);
        }
        return dates;
    }
};

bool isSameDate(const QString& exportedCell, const QString& savedCell)
{
    const std::optional<WrittenDate> exported = WrittenDate::of(exportedCell);
    if (!exported)
        return false;
    // A cell that loses its format shows the days since the spreadsheets' epoch.
    if (savedCell.size() == 5 && savedCell.toInt() > 0)
        return exported->readings().contains(QDate(1899, 12, 30).addDays(savedCell.toInt()));
    const std::optional<WrittenDate> saved = WrittenDate::of(savedCell);
    if (!saved || !saved->isAsSpreadsheetsWrite() || saved->secondOfDay / 60 != exported->secondOfDay / 60)
        return false;
    if (exported->parts.isEmpty() || saved->parts.isEmpty())
        return exported->parts == saved->parts;
    // Within one way of writing dates the parts keep their order, so 2027-03-04 to 2027-04-03 is a person's edit.
    if (exported->separator == saved->separator && exported->parts.size() == 3 && saved->parts.size() == 3 &&
        exported->isNumeric() && saved->isNumeric() && exported->parts[1].toInt() != saved->parts[1].toInt() &&
        exported->isAsSpreadsheetsWrite())
        return false;
    const QList<QDate> dates = exported->readings();
    return std::ranges::any_of(saved->readings(), [&](QDate date) { return dates.contains(date); });
}

bool isSameTruthValue(const QString& exported, const QString& saved)
{
    static const QHash<QString, QStringList> words{
        {"true", {"TRUE", "WAHR", "VRAI", "VERDADERO", "VERO", "WAAR", "VERDADEIRO"}},
        {"false", {"FALSE", "FALSCH", "FAUX", "FALSO", "ONWAAR"}}};
    return words.value(exported.toLower()).contains(saved);
}

} // namespace

bool isSpreadsheetError(const QString& cell)
{
    static const QRegularExpression error(R"(^(#(NAME\?|NUM!|VALUE!|REF!|DIV/0!|ERROR!|##+)|Err:\d{3})$)");
    return cell.contains(error);
}

bool isSpreadsheetRewrite(const QString& exported, const QString& saved)
{
    // Excel holds 32,767 characters in a cell.
    constexpr qsizetype longestCell = 32'000;
    if (exported.isEmpty() || exported == saved)
        return false;
    // Only a formula, a number or a date can turn into an error by itself.
    if (isSpreadsheetError(saved))
        return QStringView(u"=+-@").contains(exported.front()) || !numbersIn(exported).isEmpty() ||
               !WrittenDate::of(exported).value_or(WrittenDate()).readings().isEmpty();
    if (saved.size() > longestCell && exported.startsWith(saved))
        return true;
    for (const WrittenNumber& number : numbersIn(exported)) {
        if (std::ranges::any_of(numbersIn(saved),
                                [&](const WrittenNumber& each) { return isSameNumber(number, each); }))
            return true;
    }
    return isSameTruthValue(exported, saved) || isSameDate(exported, saved);
}

} // namespace portside

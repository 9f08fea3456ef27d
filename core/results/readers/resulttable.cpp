// SPDX-License-Identifier: GPL-3.0-or-later
#include "resulttable.h"

#include "core/base/util/lists.h"
#include "core/base/util/numbers.h"
#include "core/results/benchmarks/units.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace portside {
namespace {

constexpr int mostLinesAboveHeader = 20'000;

bool isBlank(const QString& cell)
{
    return QStringView(cell).trimmed().isEmpty();
}

bool standsForNothing(const QString& cell)
{
    static const QStringList words{"", "-", "–", "—", "n/a", "na", "#n/a", "nan", "null", "none"};
    return words.contains(cell, Qt::CaseInsensitive);
}

} // namespace

std::pair<QString, QString> keyAndUnitOf(const QString& title)
{
    static const QRegularExpression withUnit(R"(^(.+?)\s*[(\[]([^()\[\]]*)[)\]]$|^(.+?)(?:\s+in)?[\s_]+(\S+)$)");
    static const QRegularExpression other(R"([^\p{L}\d])");
    const QRegularExpressionMatch match = withUnit.match(title.normalized(QString::NormalizationForm_KC).trimmed());
    if (match.hasCaptured(1))
        return {match.captured(1).toLower().remove(other), match.captured(2).trimmed()};
    // "min" means a minimum more often than minutes.
    if (const QString word = match.captured(4);
        word.toLower() != "min" && (units::nanosecondsIn(word) || units::rateIn(word)))
        return {match.captured(3).toLower().remove(other), word};
    return {title.toLower().remove(other), {}};
}

TableHeader::TableHeader(const CsvRow& titles, char delimiter, qsizetype offset, int line)
    : m_titles(mapped(titles, [](const QString& title) { return title.trimmed(); })), m_delimiter(delimiter),
      m_offset(offset), m_line(line)
{
    for (qsizetype index = titles.size() - 1; index >= 0; --index) {
        const auto [key, unit] = keyAndUnitOf(titles[index]);
        m_columns.insert(key, {index, unit});
    }
}

Column TableHeader::column(const QString& keys) const
{
    // The search for a header asks every line for the same few titles.
    thread_local QHash<QString, QStringList> known;
    if (!known.contains(keys))
        known.insert(keys, mapped(keys.split('|'), [](const QString& title) { return keyAndUnitOf(title).first; }));
    for (const QString& key : std::as_const(known[keys])) {
        if (m_columns.contains(key))
            return m_columns[key];
        if (m_columns.contains(key + units::time))
            return {m_columns[key + units::time].index, units::time};
    }
    return {};
}

std::optional<TableHeader> findHeader(const QByteArray& text, const std::function<bool(const TableHeader&)>& accepts)
{
    static const QRegularExpression number(R"([,;\t]"?\d+(\.\d+)?"?([,;\t]|$))");
    qsizetype offset = 0;
    for (int line = 1; line <= mostLinesAboveHeader && offset < text.size(); ++line) {
        const qsizetype newline = text.indexOf('\n', offset);
        const qsizetype end = newline < 0 ? text.size() : newline;
        const QString content =
            QString::fromUtf8(text.constData() + offset, std::min<qsizetype>(end - offset, 1 << 22));
        // Past the first lines, one with a bare number is data.
        const bool mayBeHeader = line < 100 || !content.contains(number);
        for (const char delimiter : {',', ';', '\t'}) {
            if (!mayBeHeader || !content.contains(delimiter))
                continue;
            if (TableHeader header(parseCsv(content, delimiter).value(0), delimiter, end + 1, line); accepts(header))
                return header;
        }
        offset = end + 1;
    }
    return std::nullopt;
}

ResultTable::ResultTable(QByteArray text, TableHeader header)
    : m_text(std::move(text)), m_header(std::move(header)),
      m_reader(m_text.mid(m_header.m_offset), m_header.m_delimiter), m_line(m_header.m_line)
{
    const QByteArray last = m_text.mid(m_text.lastIndexOf('\n') + 1);
    const QByteArray before = m_text.mid(m_text.lastIndexOf('\n', -last.size() - 2) + 1).chopped(last.size());
    const auto widthOf = [this](const QByteArray& line) {
        return parseCsv(line, m_header.m_delimiter).value(0).size();
    };
    const bool isShort = widthOf(last) > 1 && widthOf(last) < std::min(widthOf(before), m_header.titles().size());
    // A file that was edited by hand may also lack its last newline, but then its quotes are closed. A tool always
    // fills its rows.
    if (last.count('"') % 2 != 0 || (isShort && (m_header.titles().size() > 6 || last.endsWith(m_header.m_delimiter))))
        throw Error(Message::tr("Row %1: The file ends in the middle of this row.").with(m_text.count('\n') + 1));
}

bool ResultTable::next()
{
    const CsvRow& titles = m_header.titles();
    while (std::optional<CsvRow> row = m_reader.next()) {
        ++m_line;
        m_row = std::move(*row);
        const qsizetype filled = m_row.size() - std::ranges::count_if(m_row, isBlank);
        // Nsight Systems starts each further report with this line.
        if (m_row.value(0).startsWith("Processing ["))
            return false;
        if (filled == 0 || m_row.first().startsWith("==") || m_row.first().startsWith("# ") || m_row.first() == "#" ||
            (m_row.first() == titles.first() && m_row.value(1) == titles.value(1)))
            continue;
        if (m_row.size() < titles.size() && m_row.last().contains('\n'))
            throw refusal(Message::tr("A quote is opened and never closed."));
        if (filled == 1 && !isBlank(m_row.first())) {
            m_oddLines.append(m_line);
            continue;
        }
        if (m_row.size() > titles.size() && !std::ranges::all_of(m_row.mid(titles.size()), isBlank))
            throw refusal(Message::tr(
                "It has more cells than the header. Put quotes around a cell that contains the separator."));
        if (!isRowOfSums())
            return true;
    }
    return false;
}

// A kernel may be called "sum" too, so the row must be the last, and add up those above.
bool ResultTable::isRowOfSums()
{
    static const QRegularExpression word("^((grand )?totals?|sum):?$", QRegularExpression::CaseInsensitiveOption);
    if (m_lineOfSums || m_row.first().size() > 13 || !m_row.first().trimmed().contains(word))
        return false;
    const auto valueOf = [](const QString& cell) {
        return NumberReadings::of(splitQuantity(cell.trimmed()).first).either();
    };
    QList<double> sums(m_row.size());
    CsvReader reader(m_text.mid(m_header.m_offset), m_header.m_delimiter);
    for (int line = m_header.m_line + 1; line < m_line; ++line) {
        const CsvRow row = reader.next().value_or(CsvRow());
        for (qsizetype index = 0; index < sums.size(); ++index)
            sums[index] += valueOf(row.value(index)).value_or(0);
    }
    bool addsUp = m_line > m_header.m_line + 2;
    reader.next();
    while (const std::optional<CsvRow> later = addsUp ? reader.next() : std::nullopt)
        addsUp = std::ranges::all_of(later->mid(1), isBlank);
    for (qsizetype index = 0; index < sums.size(); ++index)
        addsUp = addsUp && std::abs(valueOf(m_row[index]).value_or(sums[index]) - sums[index]) <= sums[index] / 1000;
    m_lineOfSums = addsUp ? m_line : 0;
    return addsUp;
}

QList<Message> ResultTable::notes() const
{
    QList<Message> notes;
    if (!m_oddLines.isEmpty())
        notes << Message::tr("Left out %n row(s) with only the first cell filled, starting at row %1.", nullptr,
                             m_oddLines.size())
                     .with(m_oddLines.first());
    if (m_lineOfSums > 0)
        notes << Message::tr("Row %1 is the total of the others, and was left out.").with(*m_lineOfSums);
    return notes;
}

QString ResultTable::requiredText(const Column& column) const
{
    QString cell = text(column);
    const auto isUnit = [](const QString& each) {
        return units::nanosecondsIn(QString(each).remove(QRegularExpression(R"([()\[\]])"))).has_value();
    };
    if (cell.isEmpty() && m_line == m_header.m_line + 1 && std::ranges::any_of(m_row, isUnit))
        throw refusal(Message::tr(
            "This row contains units. Put each in its column's title, as in \"time (ms)\", and remove the row."));
    if (cell.isEmpty())
        throw refusal(Message::tr("%1 is empty.").with(m_header.titles().value(column.index)));
    return cell;
}

std::optional<double> ResultTable::number(const Column& column, const QString& digits)
{
    const NumberReadings readings = NumberReadings::of(digits);
    if (!readings.isNumber() && standsForNothing(digits))
        return std::nullopt;
    if (!readings.isNumber() || readings.either() < 0)
        throw refusal(Message::tr("%1 is \"%2\", which is not a number of zero or more.")
                          .with(m_header.titles().value(column.index), digits));
    return readings.isAmbiguous() && usesDecimalComma(column, digits) ? readings.withComma : readings.either();
}

std::optional<qint64> ResultTable::count(const Column& column)
{
    const auto isCount = [](std::optional<double> value) {
        return value >= 1 && value < 1e15 && std::trunc(*value) == value;
    };
    const NumberReadings readings = NumberReadings::of(text(column));
    const std::optional<double> value = isCount(readings.withPoint) == isCount(readings.withComma) ? number(column)
                                        : isCount(readings.withPoint)                              ? readings.withPoint
                                                                                                   : readings.withComma;
    if (value && !isCount(value))
        throw refusal(
            Message::tr("%1 is \"%2\", which is not a count.").with(m_header.titles()[column.index], text(column)));
    return value ? std::optional(qint64(*value)) : std::nullopt;
}

std::optional<double> ResultTable::nanoseconds(const Column& column, const QString& unit)
{
    const auto [digits, ownUnit] = splitQuantity(text(column));
    const std::optional<double> value = number(column, digits);
    if (!value)
        return std::nullopt;
    const QString given = !ownUnit.isEmpty() ? ownUnit : (column.unit.isEmpty() ? unit : column.unit);
    const std::optional<double> factor = units::nanosecondsIn(given);
    const QString& title = m_header.titles()[column.index];
    if (!factor)
        throw refusal(given.isEmpty()
                          ? Message::tr("%1 has no unit. Give one in its title, as in \"%1 (ms)\".").with(title)
                          : Message::tr("%1 is in \"%2\", which is not a unit of time.").with(title, given));
    return *value * *factor;
}

// The number's own column decides first, then the whole table, then the delimiter.
bool ResultTable::usesDecimalComma(const Column& column, const QString& digits)
{
    if (m_marks.isEmpty()) {
        m_marks.resize(m_header.titles().size());
        CsvReader reader(m_text.mid(m_header.m_offset), m_header.m_delimiter);
        while (const std::optional<CsvRow> row = reader.next()) {
            for (qsizetype index = 0; index < std::min(row->size(), m_marks.size()); ++index) {
                const QString& cell = row->at(index);
                if (!cell.contains('.') && !cell.contains(','))
                    continue;
                const NumberReadings readings = NumberReadings::of(splitQuantity(cell.trimmed()).first);
                m_marks[index] |= (readings.withComma ? 0 : Point * bool(readings.withPoint)) |
                                  (readings.withPoint ? 0 : Comma * bool(readings.withComma));
            }
        }
    }
    const int own = m_marks[column.index];
    const int marks = own != 0 ? own : std::reduce(m_marks.begin(), m_marks.end(), 0, std::bit_or());
    if (marks == Point || marks == Comma)
        return marks == Comma;
    const bool isUsual =
        digits.contains(',') ? m_expectsThousandsCommas && m_header.m_delimiter == ',' : m_header.m_delimiter != ';';
    if (marks == 0 && isUsual)
        return false;
    throw refusal(Message::tr("%1 is \"%2\", and the file does not show whether that is a decimal or a thousands "
                              "separator. Save it without thousands separators, or with a fourth decimal.")
                      .with(m_header.titles()[column.index], digits));
}

Error ResultTable::refusal(const Message& cause) const
{
    return Error(Message::tr("Row %1: %2").with(m_line, cause));
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "arraycomparison.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/review/evidence/fileorigin.h"

#include <cmath>
#include <complex>

namespace portside {

namespace {

QList<qsizetype> squeezed(QList<qsizetype> shape)
{
    shape.removeAll(1);
    return shape;
}

bool isLaidOutLike(const NumberArray& text, const NumberArray& other)
{
    return text.isFromText && text.size() == other.size() &&
           (squeezed(text.shape).size() < 2 ||
            (!other.isFromText && text.shape.last() == squeezed(other.shape).last()));
}

// Where each of the reference's columns is in the output. Empty unless both name the same columns, each once.
QList<qsizetype> columnsIn(const NumberArray& output, const NumberArray& reference)
{
    const QStringList titles = sortedUnique(reference.titles);
    if (titles.size() != reference.titles.size() || titles.size() != output.titles.size() ||
        titles != sortedUnique(output.titles))
        return {};
    return mapped(reference.titles, [&](const QString& title) { return output.titles.indexOf(title); });
}

QString shapeText(const NumberArray& array)
{
    const QString shape = mapped(array.shape, [](qsizetype extent) { return QString::number(extent); }).join(" × ");
    // A first value that is not a number looks like a header.
    return array.titles.size() == 1 ? Message::tr("%1 under the header \"%2\"").with(shape, array.titles.first()).text()
                                    : shape;
}

using Value = std::complex<long double>;

QString valueText(const Value& value)
{
    const QString real = QString::number(double(value.real()), 'g', 9);
    return value.imag() == 0 ? real : real + QString::asprintf("%+.9gj", double(value.imag()));
}

bool haveOneShape(const NumberArray& one, const NumberArray& other)
{
    return squeezed(one.shape) == squeezed(other.shape) || isLaidOutLike(one, other) || isLaidOutLike(other, one);
}

ArrayComparison comparisonOf(const NumberArray& reference, const NumberArray& output, const Tolerance& tolerance)
{
    const qsizetype parts = reference.isComplex || output.isComplex ? 2 : 1;
    ArrayComparison result{reference.name, reference.sha256, output.name,
                           output.sha256,  tolerance,        reference.size() / parts};
    const QList<qsizetype> columns = columnsIn(output, reference);
    const auto outputAt = [&](qsizetype index) {
        return output.at(columns.isEmpty() ? index : index - index % columns.size() + columns[index % columns.size()]);
    };
    const auto valueAt = [parts](const auto& at, qsizetype index) {
        return Value(at(index * parts), parts == 1 ? 0 : at(index * parts + 1));
    };
    const auto isFinite = [](const Value& value) { return std::isfinite(value.real()) && std::isfinite(value.imag()); };
    const auto sizeOf = [parts](const Value& value) { return parts == 1 ? std::abs(value.real()) : std::abs(value); };
    long double worstExcess = 0;
    qsizetype worstIndex = -1;
    for (qsizetype index = 0; index < result.count; ++index) {
        const Value expected = valueAt(reference.at, index);
        const Value actual = valueAt(outputAt, index);
        long double excess = expected == actual ? 0 : INFINITY;
        if (isFinite(expected) && isFinite(actual)) {
            const long double error = sizeOf(actual - expected);
            const long double size = sizeOf(expected);
            excess = error - (tolerance.absolute.value_or(0) + tolerance.relative.value_or(0) * size);
            result.largestError = std::max(result.largestError, double(error));
            if (size != 0)
                result.largestRelativeError = std::max(result.largestRelativeError, double(error / size));
        } else if (excess > 0) {
            ++result.notFinite;
        }
        result.outside += excess > 0 ? 1 : 0;
        if (excess > worstExcess) {
            worstExcess = excess;
            worstIndex = index;
        }
    }
    if (worstIndex >= 0)
        result.worst = (output.isComplex ? output : reference).placeOf(worstIndex) + ' ' +
                       valueText(valueAt(outputAt, worstIndex)) + " ≠ " + valueText(valueAt(reference.at, worstIndex));
    return result;
}

QList<const NumberArray*> waysToRead(const NumberArray& array)
{
    return array.asDecimals ? QList{&array, array.asDecimals.get()} : QList{&array};
}

} // namespace

QString Tolerance::text() const
{
    return isDeclared()
               ? Message::tr("absolute %1, relative %2").with(absolute.value_or(0), relative.value_or(0)).text()
               : QString();
}

ArrayComparison ArrayComparison::of(const NumberArray& reference, const NumberArray& output, const Tolerance& tolerance)
{
    if (!tolerance.isDeclared())
        throw Error(Message::tr("Declare the workload's tolerance first. A tolerance of zero requires equal values."));
    // The other file's shape tells what a comma means.
    QList<ArrayComparison> results;
    for (const NumberArray* one : waysToRead(reference)) {
        for (const NumberArray* other : waysToRead(output)) {
            const bool readsBothAlike =
                !reference.asDecimals || !output.asDecimals || (one == &reference) == (other == &output);
            if (readsBothAlike && haveOneShape(*one, *other))
                results << comparisonOf(*one, *other, tolerance);
        }
    }
    if (results.isEmpty())
        throw Error(Message::tr("Their shapes differ: %1 is %2, and %3 is %4.")
                        .with(reference.name, shapeText(reference), output.name, shapeText(output)));
    if (results.size() > 1 && std::ranges::any_of(results, &ArrayComparison::largestError))
        throw Error(Message::tr("The commas in %1 and %2 could mark decimals or separate two columns. Add a header "
                                "line that names each column, or save them with decimal points.")
                        .with(reference.path, output.path));
    if (const auto [one, other] = std::ranges::mismatch(reference.labels, output.labels);
        one != reference.labels.end() && other != output.labels.end())
        throw Error(Message::tr("Their rows differ: %1 has \"%2\" where %3 has \"%4\". Sort both in the same order.")
                        .with(reference.name, *one, output.name, *other));
    ArrayComparison result = results.first();
    result.origin = originOf(output.path);
    result.outputPath = output.path;
    return result;
}

Message ArrayComparison::summary() const
{
    const QString named = gpu.isEmpty() ? output : Message::tr("%1 from %2").with(output, gpu).text();
    const QString absolute = QString::number(largestError, 'g', 3);
    const QString relative = QString::number(largestRelativeError, 'g', 3);
    if (outside == 0)
        return Message::tr("%1 agrees with %2 in all %3 values. Largest error: %4, relative %5.")
            .with(named, reference, count, absolute, relative);
    return Message::tr("%1 is outside the tolerance of %2 in %3 of %4 values (%5 NaN or infinite). Largest error: %6, "
                       "relative %7. Worst: %8.")
        .with(named, reference, outside, count, notFinite, absolute, relative, worst);
}

} // namespace portside

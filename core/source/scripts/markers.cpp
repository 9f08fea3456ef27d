// SPDX-License-Identifier: GPL-3.0-or-later
#include "markers.h"

#include "core/base/util/lists.h"
#include "harmlessuses.h"

namespace portside {
namespace {

const QList<FileKind> python{FileKind::Python, FileKind::Notebook};
/// Any of these can hold a command line.
const QList<FileKind> scripts =
    python + QList{FileKind::CMake, FileKind::Make,      FileKind::Meson,         FileKind::Bazel,
                   FileKind::Shell, FileKind::Container, FileKind::Configuration, FileKind::Packages};

QList<FileKind> kindsNamed(const QString& names)
{
    QList<FileKind> kinds;
    for (const QString& name : names.split(' '))
        kinds += name == "scripts" ? scripts : (name == "Python" ? python : QList{*parseName<FileKind>(name)});
    return kinds;
}

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Marker markerOf(const CsvRecord& row, const QString& rule, const QList<FileKind>& kinds, const QString& pattern)
{
    return {.rule = rule,
            .name = row["name"],
            .kinds = kinds,
            .pattern = QRegularExpression(pattern, QRegularExpression::MultilineOption),
            .within = anyCase(row["within"]),
            .unless = anyCase(row["unless"]),
            .failsAs = *parseName<Failure>(row["fails_as"]),
            .advice = row["advice"]};
}

Marker optionMarker(const CsvRecord& row)
{
    Marker marker = markerOf(row, row["rule"], scripts + QList{FileKind::Source},
                             R"((?:(?<![\w-])|(?<=:-))(?:)" + row["pattern"] + R"()(?![\w-]))");
    // Other programs have options of these names too.
    if (row["only_nvcc_has_it"] == "no")
        marker.within =
            anyCase(R"(nvcc|nvrtc|cu(da)?_?\w*(flags|args|opt)|LANGUAGE:CUDA|ID:CUDA|'cuda'|gencode|-expt-|ptxas)");
    return marker;
}

QList<Marker> packageMarkers(const CsvRecord& row)
{
    const QString rule = "python.framework";
    // Package names are case-insensitive, and treat an underscore as a hyphen.
    static const QRegularExpression plainHyphen(R"((\\.|\[[^\]]*\])(*SKIP)(*F)|-)");
    const QString name = "(?i:" + QString(row["packages"]).replace(plainHyphen, "[-_]") + ')';
    const QString version = R"((?:\[[\w, -]*\])?(?: *[=<>~!]=? *[\w.+*]+)?)";
    Marker listed =
        markerOf(row, rule, {FileKind::Packages},
                 R"((?:^[ \t]*(?:- +)?["']?|["']|::|egg=)\K)" + name + version + R"((?= *(?:["';,@#=]|$)))");
    listed.unless = anyCase("^(keywords|name|module|known_\\w+) *=");
    Marker installed = markerOf(row, rule, scripts, R"((?<![\w./-])(?<!cd |-rf ))" + name + version + R"((?![\w./-]))");
    installed.within = anyCase(R"((pip3?|conda|mamba|uv|poetry|pixi)\b.* (install|add|create)\b)");
    installed.isPerCommand = true;
    Marker required = markerOf(row, rule, python, R"(["']\K)" + name + version + R"((?= *["';,@]))");
    required.within = anyCase(R"(^setup\b|^setuptools\.|^\w*(require|deps|dependencies|extras)\w*\s*(\+?=|\.|\[))");
    QList<Marker> markers{listed, installed, required};
    if (!row["modules"].isEmpty())
        markers << markerOf(row, rule, python,
                            R"((?:^|[:;])[ \t]*(?:import (?:[\w. ]+, *)*|from )\K(?:)" + row["modules"] + R"()\b)");
    return markers;
}

const QList<Marker>& allMarkers()
{
    static const QList<Marker> all = [] {
        QList<Marker> markers = mapped(readCatalogTable("options.csv"), optionMarker);
        for (const CsvRecord& row : readCatalogTable("packages.csv"))
            markers += packageMarkers(row);
        for (const CsvRecord& row : readCatalogTable("markers.csv"))
            markers << markerOf(row, row["rule"], kindsNamed(row["files"]), row["pattern"]);
        return markers;
    }();
    return all;
}

// Text that a script only prints, or uses as a label, is not a dependency.
bool isMessage(const QString& statement)
{
    static const QRegularExpression message(
        R"(^((?i:message)\s*\(|(print|warning|error|warnings\.warn|(self\.)?_?(?i:log\w*)\.\w+)\(|raise |\$\((info|warning|error) )"
        R"(|(@|RUN )?(echo|printf) [^|>`&;]*$|(?i:rem) |(- )?(name|description):|LABEL ))");
    return message.match(statement).hasMatch();
}

/// The part of a statement between its `&&` and semicolons. With a variable, any part may name a package.
Range commandAround(const Script& script, int offset)
{
    static const QRegularExpression separator(R"(("[^"]*"|'[^']*')(*SKIP)(*F)|&&|;)");
    const Range statement = script.statementAround(offset);
    if (script.text(statement).contains('$'))
        return statement;
    Range command = statement;
    for (const QRegularExpressionMatch& match : separator.globalMatch(script.text(statement))) {
        const int at = statement.begin + int(match.capturedStart());
        if (at > offset)
            return {command.begin, at};
        command.begin = at + int(match.capturedLength());
    }
    return command;
}

bool fits(const Marker& marker, const QString& statement)
{
    return !isMessage(statement) && marker.within.match(statement).hasMatch() &&
           (marker.unless.pattern().isEmpty() || !marker.unless.match(statement).hasMatch());
}

} // namespace

QList<MarkerMatch> findMarkers(const Script& script, const Catalog& catalog)
{
    QList<MarkerMatch> found;
    QHash<QString, QMap<int, int>> takenByRule;
    for (const Marker& marker : allMarkers()) {
        if (!marker.kinds.contains(script.kind()))
            continue;
        QMap<int, int>& beginByEnd = takenByRule[marker.rule];
        std::optional<std::pair<Range, bool>> judged;
        for (const QRegularExpressionMatch& match : marker.pattern.globalMatch(script.code())) {
            const Range range{int(match.capturedStart()), int(match.capturedEnd())};
            const auto next = beginByEnd.upperBound(range.begin);
            const Library* library =
                match.hasCaptured("library") ? catalog.libraryLinkedAs(match.captured("library")) : nullptr;
            if ((match.hasCaptured("library") && !library) || (next != beginByEnd.end() && next.value() < range.end))
                continue;
            if (const Range statement =
                    marker.isPerCommand ? commandAround(script, range.begin) : script.statementAround(range.begin);
                !judged || judged->first != statement)
                judged = {statement, fits(marker, script.text(statement))};
            if (judged->second && !isHarmlessUse(script, range)) {
                beginByEnd.insert(range.end, range.begin);
                found.append({&marker, range, library});
            }
        }
    }
    return found;
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "query.h"

#include "core/base/glob.h"
#include "core/base/lists.h"
#include "core/review/reviewedscan.h"

namespace portside {
namespace {

struct Piece {
    QString text;
    bool isNegated = false;
    /// Empty for a plain word.
    QString facet;
    QStringList values;
};

// What only looks like a facet, as in `cub::WarpReduce` or `a.cu:12`, is a word.
QList<Piece> piecesOf(const QString& text)
{
    static const QRegularExpression piece(R"((?:(-?)([A-Za-z]+):(?!:)|(?=\S))((?:"[^"]*"?|[^\s"])*))");
    static const QRegularExpression value(R"((?:"[^"]*"?|[^,"])+)");
    QList<Piece> pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        Piece& found = pieces.emplace_back(Piece{match.captured(), match.capturedLength(1) > 0});
        if (!mapped(Query::facets(), &Query::Facet::name).contains(match.captured(2).toLower()))
            continue;
        found.facet = match.captured(2).toLower();
        for (const QRegularExpressionMatch& each : value.globalMatch(match.captured(3)))
            found.values.append(each.captured().remove('"'));
    }
    return pieces;
}

template <typename Enum>
QStringList allNames()
{
    return mapped(valuesOf<Enum>(), nameOf<Enum>);
}

QStringList statesOf(const ListedFinding& entry)
{
    const std::array<std::pair<bool, const char*>, 8> states{{{isPending(*entry.finding, entry.decision), "pending"},
                                                              {entry.decision.isResolved(), "resolved"},
                                                              {!entry.decision.reopenedBecause.isEmpty(), "reopened"},
                                                              {!entry.decision.conflicts.isEmpty(), "conflict"},
                                                              {entry.isInDoubt, "doubtful"},
                                                              {isBlocker(*entry.finding, entry.decision), "blocker"},
                                                              {!entry.decision.evidence.isEmpty(), "evidenced"},
                                                              {entry.decision.inAcceptancePath, "acceptance"}}};
    QStringList held;
    for (const auto& [holds, name] : states) {
        if (holds)
            held.append(name);
    }
    return held;
}

QStringList choicesOf(const ListedFinding& entry, const QString& facet)
{
    const Finding& finding = *entry.finding;
    if (facet == "layer")
        return {nameOf(finding.layer)};
    if (facet == "class")
        return {nameOf(entry.decision.remediationClass)};
    if (facet == "suggested")
        return {nameOf(finding.suggestedClass)};
    if (facet == "status")
        return {nameOf(entry.decision.status)};
    if (facet == "criticality")
        return {nameOf(entry.decision.criticality)};
    if (facet == "fails")
        return {nameOf(finding.failsAs)};
    return facet == "detection" ? QStringList{nameOf(finding.detection)} : statesOf(entry);
}

QString textOf(const ListedFinding& entry)
{
    const Finding& finding = *entry.finding;
    const QStringList parts{finding.id,
                            finding.rule,
                            finding.key,
                            finding.title.text(),
                            finding.dependency,
                            labelOf(finding.failsAs),
                            labelOf(finding.detection),
                            entry.inPort ? labelOf(*entry.inPort) : QString(),
                            entry.decision.owner,
                            labelOf(entry.decision.remediationClass),
                            labelOf(entry.decision.status),
                            labelOf(entry.decision.criticality)};
    return (parts + finding.files() + finding.symbols() + mapped(entry.decision.comments, &Event::value)).join('\n');
}

} // namespace

ListedFinding ListedFinding::of(const Finding& finding, const ScanResult& scan, const DecisionLog& log)
{
    return {&finding, decisionOf(finding, log),
            scan.port.origin.isEmpty() ? std::nullopt : std::optional(scan.port.verdicts.value(finding.id).state),
            !possibleFormerSelves(finding, scan, log).isEmpty()};
}

const QList<Query::Facet>& Query::facets()
{
    static const QList<Facet> all{
        {"rule", Message::tr("Rule")},
        {"layer", Message::tr("Layer"), allNames<Layer>()},
        {"class", Message::tr("Class"), allNames<RemediationClass>()},
        {"suggested", Message::tr("Suggested class"), allNames<RemediationClass>().mid(1)},
        {"status", Message::tr("Status"), allNames<Status>()},
        {"owner", Message::tr("Owner"), {"me", "none"}},
        {"criticality", Message::tr("Criticality"), allNames<Criticality>()},
        {"fails", Message::tr("Fails as"), allNames<Failure>()},
        {"detection", Message::tr("Detection"), allNames<Detection>()},
        {"is",
         Message::tr("State"),
         {"pending", "resolved", "reopened", "conflict", "doubtful", "acceptance", "blocker", "evidenced"}},
        {"path", Message::tr("Path")}};
    return all;
}

Query::Query(const QString& text, const Team& team, const QString& reader)
{
    for (const Piece& piece : piecesOf(text)) {
        const auto test = [&](const QString& value) { return testOf(piece.facet, value, team, reader); };
        if (piece.facet.isEmpty())
            m_words.append(QString(piece.text).remove('"'));
        else if (!piece.values.isEmpty())
            m_terms.append({mapped(piece.values, test), piece.isNegated});
    }
}

Query::Test Query::testOf(const QString& facet, const QString& value, const Team& team, const QString& reader)
{
    if (facet == "rule")
        return
            [value](const ListedFinding& entry) { return entry.finding->rule.startsWith(value, Qt::CaseInsensitive); };
    if (facet == "owner") {
        const QStringList names =
            value == "none" ? QStringList{QString()} : team.namesOf(value == "me" ? reader : value);
        return
            [names](const ListedFinding& entry) { return names.contains(entry.decision.owner, Qt::CaseInsensitive); };
    }
    if (facet != "path")
        return choiceOf(facet, value);
    return [value, glob = Glob(value)](const ListedFinding& entry) {
        // Brackets in a name that is given in full are no pattern.
        return std::ranges::any_of(entry.finding->files(), [&](const QString& file) {
            return glob.matches(file) || QString('/' + file + '/').startsWith(value + '/');
        });
    };
}

// Part of a name is enough, as in `class:blocked`.
Query::Test Query::choiceOf(const QString& facet, const QString& value)
{
    static const QRegularExpression separators(R"([\s_-]+)");
    const auto folded = [](const QString& name) { return name.toLower().remove(separators); };
    const QStringList all = std::ranges::find(facets(), facet, &Facet::name)->values;
    QStringList meant;
    for (const QString& name : all) {
        if (folded(name).contains(folded(value)) || folded(translatedName(name.toUtf8())).contains(folded(value)))
            meant.append(name);
    }
    if (meant.isEmpty())
        m_problem = Message::tr("%1 cannot be \"%2\". It is one of: %3.").with(facet, value, all.join(", "));
    return [facet, meant](const ListedFinding& entry) {
        return std::ranges::any_of(choicesOf(entry, facet), [&](const QString& name) { return meant.contains(name); });
    };
}

bool Query::matches(const ListedFinding& entry) const
{
    const auto passes = [&](const Term& term) {
        return std::ranges::any_of(term.alternatives, [&](const Test& test) { return test(entry); }) != term.isNegated;
    };
    if (!std::ranges::all_of(m_terms, passes))
        return false;
    const QString text = m_words.isEmpty() ? QString() : textOf(entry);
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QStringList Query::valuesIn(const QString& text, const QString& facet)
{
    QStringList values;
    for (const Piece& piece : piecesOf(text))
        values += piece.facet == facet && !piece.isNegated ? piece.values : QStringList();
    return values;
}

QString Query::with(const QString& text, const QString& facet, const QStringList& values)
{
    QList<Piece> pieces = piecesOf(text);
    pieces.removeIf([&](const Piece& piece) { return piece.facet == facet && !piece.isNegated; });
    const auto quoted = [](const QString& value) {
        return value.contains(' ') || value.contains(',') ? '"' + value + '"' : value;
    };
    if (!values.isEmpty())
        pieces.append({facet + ':' + mapped(values, quoted).join(',')});
    return mapped(pieces, &Piece::text).join(' ');
}

} // namespace portside

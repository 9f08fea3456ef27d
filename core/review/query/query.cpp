// SPDX-License-Identifier: GPL-3.0-or-later
#include "query.h"

#include "core/base/util/glob.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/reviewedscan.h"

namespace portside {
namespace {

struct Piece {
    QString text;
    bool isNegated = false;
    /// This is empty for a plain word.
    QString facet;
    QStringList values;
};

// Text that only looks like a facet, such as `cub::WarpReduce` or `a.cu:12`, is a plain word.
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

// A filter runs over every finding on each keystroke, so labels are compared once and the matches kept as bits.
template <typename Enum>
unsigned bitsOfLabelsWith(const QString& word)
{
    unsigned bits = 0;
    for (const Enum value : valuesOf<Enum>())
        bits |= labelOf(value).contains(word, Qt::CaseInsensitive) ? 1U << int(value) : 0;
    return bits;
}

template <typename Enum>
unsigned bitOf(Enum value)
{
    return 1U << int(value);
}

// The bits are in the order of the values of the `is` facet.
unsigned statesOf(const ListedFinding& entry)
{
    const std::array states{isPending(*entry.finding, entry.decision),
                            entry.decision.isResolved(),
                            !entry.decision.reopenedBecause.isEmpty(),
                            !entry.decision.conflicts.isEmpty(),
                            entry.isInDoubt,
                            entry.decision.inAcceptancePath,
                            isBlocker(*entry.finding, entry.decision),
                            !entry.decision.evidence.isEmpty(),
                            entry.decision.isHandled};
    unsigned bits = 0;
    for (size_t index = 0; index < states.size(); ++index)
        bits |= states[index] ? bitOf(index) : 0;
    return bits;
}

/// Returns a bit for each of a facet's values that a finding has.
using Choices = unsigned (*)(const ListedFinding&);

Choices choicesOf(const QString& facet)
{
    static const QHash<QString, Choices> all{
        {"layer", [](const ListedFinding& entry) { return bitOf(entry.finding->layer); }},
        {"class", [](const ListedFinding& entry) { return bitOf(entry.decision.remediationClass); }},
        {"suggested", [](const ListedFinding& entry) { return bitOf(entry.finding->suggestedClass) >> 1; }},
        {"status", [](const ListedFinding& entry) { return bitOf(entry.decision.status); }},
        {"criticality", [](const ListedFinding& entry) { return bitOf(entry.decision.criticality); }},
        {"fails", [](const ListedFinding& entry) { return bitOf(entry.finding->failsAs); }},
        {"detection", [](const ListedFinding& entry) { return bitOf(entry.finding->detection); }},
        {"built", [](const ListedFinding& entry) { return bitOf(entry.finding->built); }},
        {"simulation", [](const ListedFinding& entry) {
             return (entry.isConfirmed ? bitOf(0) : 0) | (entry.isClosable ? bitOf(1) : 0);
         }}};
    return all.value(facet, statesOf);
}

auto searchInLabelsAndComments(const QString& word)
{
    return [word, failures = bitsOfLabelsWith<Failure>(word), detections = bitsOfLabelsWith<Detection>(word),
            ports = bitsOfLabelsWith<PortState>(word), classes = bitsOfLabelsWith<RemediationClass>(word),
            statuses = bitsOfLabelsWith<Status>(word),
            criticalities = bitsOfLabelsWith<Criticality>(word)](const ListedFinding& entry) {
        const Decision& decision = entry.decision;
        const auto holdsWord = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        const unsigned inLabels =
            (failures & bitOf(entry.finding->failsAs)) | (detections & bitOf(entry.finding->detection)) |
            (entry.inPort ? ports & bitOf(*entry.inPort) : 0) | (classes & bitOf(decision.remediationClass)) |
            (statuses & bitOf(decision.status)) | (criticalities & bitOf(decision.criticality));
        return inLabels != 0 || holdsWord(decision.owner) || holdsWord(decision.ticket) ||
               std::ranges::any_of(decision.comments, holdsWord, &Event::value);
    };
}

} // namespace

QByteArray Query::searchTextOf(const Finding& finding)
{
    const QStringList parts{finding.id, finding.rule, finding.key, finding.title.text(), finding.dependency};
    return (parts + finding.files() + finding.symbols()).join('\n').toCaseFolded().toUtf8();
}

ListedFinding ListedFinding::of(const Finding& finding, const ScanResult& scan, const DecisionLog& log,
                                const SimulationEvidence& simulations)
{
    ListedFinding entry{&finding, decisionOf(finding, log),
                        scan.port.origin.isEmpty() ? std::nullopt
                                                   : std::optional(scan.port.verdicts.value(finding.id).state),
                        !doubtfulMatchesOf(finding, scan, log).isEmpty(), simulations.confirms(finding)};
    // A counterexample, which may be of the team's own port, needs a person.
    entry.decision.isHandled &= !entry.isConfirmed;
    // Other evidence, such as a test that failed, may still keep it open.
    entry.isClosable = simulations.canClose(finding) && isPending(finding, entry.decision) &&
                       objectionTo(Status::Closed, finding, Justification::bySimulation(simulations), log).isEmpty();
    return entry;
}

const QList<Query::Facet>& Query::facets()
{
    static const QList<Facet> all{
        {"rule", Message::tr("Rule")},
        {"layer", Message::tr("Layer"), allNames<Layer>()},
        {"class", Message::tr("Class"), allNames<RemediationClass>()},
        {"suggested", Message::tr("Suggested class"), allNames<RemediationClass>().mid(1)},
        {"status", Message::tr("Status"), allNames<Status>()},
        {"owner", Message::tr("Owner"), {QT_TRANSLATE_NOOP("portside::Vocabulary", "me"), "none"}},
        {"criticality", Message::tr("Criticality"), allNames<Criticality>()},
        {"fails", Message::tr("Fails as"), allNames<Failure>()},
        {"detection", Message::tr("Detection"), allNames<Detection>()},
        {"is",
         Message::tr("State"),
         {QT_TRANSLATE_NOOP("portside::Vocabulary", "pending"), QT_TRANSLATE_NOOP("portside::Vocabulary", "resolved"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "reopened"), QT_TRANSLATE_NOOP("portside::Vocabulary", "conflict"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "doubtful"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "acceptance"), QT_TRANSLATE_NOOP("portside::Vocabulary", "blocker"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "evidenced"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "handled")}},
        {"simulation",
         Message::tr("Simulation"),
         {QT_TRANSLATE_NOOP("portside::Vocabulary", "confirmed"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "closable")}},
        {"built",
         Message::tr("Built"),
         {QT_TRANSLATE_NOOP("portside::Vocabulary", "yes"), QT_TRANSLATE_NOOP("portside::Vocabulary", "unknown"),
          QT_TRANSLATE_NOOP("portside::Vocabulary", "no")}},
        {"ticket", Message::tr("Ticket"), {QT_TRANSLATE_NOOP("portside::Vocabulary", "any"), "none"}},
        {"cause", Message::tr("Cause")},
        {"path", Message::tr("Path")}};
    return all;
}

Query::Query(const QString& text, const Team& team, const QString& reader)
{
    for (const Piece& piece : piecesOf(text)) {
        const auto test = [&](const QString& value) { return testOf(piece.facet, value, team, reader); };
        if (const QString word = QString(piece.text).remove('"'); piece.facet.isEmpty())
            m_words.append({word.toCaseFolded().toUtf8(), searchInLabelsAndComments(word)});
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
    if (facet == "cause")
        return [value](const ListedFinding& entry) {
            return entry.finding->causeId().startsWith(value, Qt::CaseInsensitive);
        };
    if (facet == "ticket") {
        // The end of the link is enough, but ticket 12 is not ticket 112.
        return [value](const ListedFinding& entry) {
            const QString& ticket = entry.decision.ticket;
            return ticket.isEmpty()
                       ? value == "none"
                       : value == "any" || ticket == value || ticket.endsWith('/' + value, Qt::CaseInsensitive);
        };
    }
    if (facet != "path")
        return choiceOf(facet, value);
    const auto matchesFile = [value, glob = Glob(value),
                              known = QHash<QString, bool>()](const Occurrence& occurrence) mutable {
        const QString& file = occurrence.file;
        const auto found = known.constFind(file);
        // The value is also tried as a literal path, since its brackets may be part of a name.
        return found != known.constEnd()
                   ? *found
                   : *known.insert(file, glob.matches(file) || QString('/' + file + '/').startsWith(value + '/'));
    };
    return [matches = matchesFile](const ListedFinding& entry) mutable {
        return std::ranges::any_of(entry.finding->occurrences, std::ref(matches));
    };
}

// Part of a name is enough, as in `class:blocked`.
Query::Test Query::choiceOf(const QString& facet, const QString& value)
{
    static const QRegularExpression separators(R"([\s_-]+)");
    const auto folded = [](const QString& name) { return name.toLower().remove(separators); };
    const QStringList all = std::ranges::find(facets(), facet, &Facet::name)->values;
    unsigned named = 0;
    unsigned meant = 0;
    for (qsizetype index = 0; index < all.size(); ++index) {
        for (const QString& name : {folded(all[index]), folded(translatedName(all[index].toUtf8()))}) {
            named |= name == folded(value) ? bitOf(index) : 0;
            meant |= name.contains(folded(value)) ? bitOf(index) : 0;
        }
    }
    // `built:no` does not mean `built:unknown` too.
    meant = facet == "built" && named != 0 ? named : meant;
    if (meant == 0)
        m_problem = Message::tr("%1 cannot be \"%2\". It is one of: %3.").with(facet, value, all.join(", "));
    return [choices = choicesOf(facet), meant](const ListedFinding& entry) { return (choices(entry) & meant) != 0; };
}

bool Query::matches(const ListedFinding& entry, const QByteArray& searchText) const
{
    const auto passes = [&](const Term& term) {
        return std::ranges::any_of(term.alternatives, [&](const Test& test) { return test(entry); }) != term.isNegated;
    };
    const auto isFound = [&](const Word& word) {
        return std::string_view(searchText.constData(), searchText.size()).find(word.folded.constData()) !=
                   std::string_view::npos ||
               word.isElsewhere(entry);
    };
    return std::ranges::all_of(m_terms, passes) && std::ranges::all_of(m_words, isFound);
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

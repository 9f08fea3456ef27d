// SPDX-License-Identifier: GPL-3.0-or-later
#include "obstacles.h"

#include <QRegularExpression>

namespace portside {

Obstacles::Obstacles(const QList<Finding>& findings)
{
    for (const Finding& finding : findings) {
        if (finding.failsAs != Failure::DoesNotBuild || finding.layer == Layer::Build)
            continue;
        for (const Occurrence& occurrence : finding.occurrences) {
            if (!occurrence.isHandled && occurrence.range.size() > 0)
                m_ofFile[occurrence.file].emplace(occurrence.range.begin, occurrence.range);
        }
    }
}

QList<Place> Obstacles::within(const Place& place) const
{
    QList<Place> places;
    const auto ranges = m_ofFile.constFind(place.file->source->onDisk().path);
    if (ranges == m_ofFile.constEnd())
        return places;
    for (auto at = ranges->lower_bound(place.range.begin); at != ranges->lower_bound(place.range.end); ++at)
        places.append({place.file, at->second});
    return places;
}

bool Obstacles::stopsBuild(const SourceText& text, int token)
{
    if (text.spelling(token) == "static_assert")
        return text.spelling(token + 2) == "false" || text.spelling(token + 2) == "0";
    return text.spelling(token) == "error" && text.spelling(token - 1) == "#" && text.token(token - 1).startsLine;
}

void markLeftOut(QList<Finding>& findings, const QList<Place>& places)
{
    QSet<std::pair<QString, int>> starts;
    for (const Place& place : places)
        starts.insert({place.file->source->onDisk().path, place.range.begin});
    if (starts.isEmpty())
        return;
    for (Finding& finding : findings) {
        // To do without a library is for a person to decide.
        if (finding.failsAs != Failure::DoesNotBuild || finding.layer == Layer::Dependencies)
            continue;
        for (Occurrence& occurrence : finding.occurrences) {
            if (occurrence.isHandled || !starts.contains({occurrence.file, occurrence.range.begin}))
                continue;
            occurrence.isHandled = true;
            occurrence.steps << Step{Message::tr("The translation takes another #if branch, which does without this.")};
        }
        std::ranges::stable_sort(finding.occurrences, {}, &Occurrence::isHandled);
        if (finding.isHandledByDefault())
            finding.suggestedClass = RemediationClass::Warnings;
    }
}

// An `asm` statement is named by its first instruction, and a namespace with what follows it.
QString nameOfObstacle(const Place& obstacle)
{
    static const QRegularExpression instruction(R"(^(?:__)?asm[^"]*"(?:[\s{"]|\\[nt]|\.reg[^;]*;)*(\w+))");
    const SourceText& text = obstacle.file->text();
    if (const QString name = instruction.match(text.text(obstacle.range)).captured(1); !name.isEmpty())
        return name;
    int last = obstacle.token();
    if (!text.isIdentifier(last))
        return obstacle.text();
    while (text.spelling(last + 1) == "::" && text.isIdentifier(last + 2))
        last += 2;
    return text.text(text.rangeOf(obstacle.token(), last));
}

Message titleOfLostBranch(const Place& obstacle)
{
    return Message::tr("The #if branch that uses %1 is left out for AMD").with(nameOfObstacle(obstacle));
}

} // namespace portside

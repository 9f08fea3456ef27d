// SPDX-License-Identifier: GPL-3.0-or-later
#include "review.h"

#include "core/base/util/freeing.h"
#include "core/porting/simulate/userlaunch.h"

#include <QTimer>

namespace portside {

namespace {

// Updating this many rows takes a few milliseconds.
constexpr int few = 1000;

ReviewState::Effect addAll(ReviewState& state, QList<Event> events, const std::shared_ptr<const ScanResult>& scan)
{
    events.removeIf([&](const Event& event) { return !state.log.add(event); });
    return state.follow(events, scan);
}

} // namespace

Review::~Review()
{
    freeInBackground(m_state);
}

const CurrentChecks& Review::checks() const
{
    return m_checks ? *m_checks : m_checks.emplace(*m_state.table.scan(), m_state.log);
}

const CurrentSimulations& Review::simulations() const
{
    return m_simulations ? *m_simulations : m_simulations.emplace(*m_state.table.scan(), m_state.log);
}

const Translation& Review::translation() const
{
    return m_translation ? *m_translation : m_translation.emplace(*m_state.table.scan(), m_state.log);
}

bool Review::isQuick(const QList<Change>& changes) const
{
    const auto isLocal = [this](const Change& change) { return m_state.isLocal(change.subject, change.field); };
    return changes.size() <= few && (m_state.table.size() <= few || std::ranges::all_of(changes, isLocal));
}

void Review::record(const std::shared_ptr<ReversibleEdit>& edit, const Recorded& recorded)
{
    if (!isRecording() && isQuick(edit->next()))
        return recordHere({edit, recorded});
    m_edits.push_back({edit, recorded});
    if (m_edits.size() == 1)
        Q_EMIT recordingChanged(true);
    recordNext();
}

void Review::recordHere(const WaitingEdit& waiting)
{
    const auto before = m_state.table.scan();
    const ReversibleEdit::Outcome outcome = waiting.edit->applyNext(m_state.log, defaultAuthor());
    const ReviewState::Effect effect = m_state.follow(outcome.events);
    waiting.recorded(outcome);
    announce(m_state.table.scan() != before, effect);
}

void Review::recordNext()
{
    if (!isRecording() || std::exchange(m_isWorkingOnEdit, true))
        return;
    m_background.start([this, edit = std::make_shared<ReversibleEdit>(*m_edits.front().edit),
                        copy = std::make_shared<ReviewState>(m_state), generation = m_generation] {
        const ReversibleEdit::Outcome outcome = edit->applyNext(copy->log, defaultAuthor());
        const ReviewState::Effect effect = copy->follow(outcome.events);
        QMetaObject::invokeMethod(this, [this, edit, copy, generation, outcome, effect] {
            m_isWorkingOnEdit = false;
            // If the state has changed meanwhile, the copy is discarded and the edit is applied again.
            if (generation == m_generation) {
                const WaitingEdit done = m_edits.front();
                m_edits.pop_front();
                *done.edit = *edit;
                done.recorded(outcome);
                adopt(*copy, effect);
                if (!isRecording())
                    Q_EMIT recordingChanged(false);
            }
            recordNext();
        });
    });
}

void Review::finishRecording()
{
    if (!isRecording())
        return;
    while (isRecording()) {
        const WaitingEdit next = m_edits.front();
        m_edits.pop_front();
        recordHere(next);
    }
    Q_EMIT recordingChanged(false);
}

void Review::take(const QList<Event>& events, const std::shared_ptr<const ScanResult>& scan,
                  const std::function<void(bool)>& then)
{
    m_updates.push_back({events, scan, then});
    if (m_updates.size() == 1)
        takeNext();
}

void Review::afterBackgroundWork(const std::function<void()>& then)
{
    if (m_background.activeThreadCount() == 0)
        return then();
    QTimer::singleShot(std::chrono::milliseconds(20), this, [this, then] { afterBackgroundWork(then); });
}

void Review::takeNext()
{
    const Updates& updates = m_updates.front();
    const auto isKnown = [this](const Event& event) { return m_state.log.contains(event.id); };
    if (!updates.scan && std::ranges::all_of(updates.events, isKnown))
        return endTaking(false);

    m_background.start([this, events = updates.events, scan = updates.scan,
                        copy = std::make_shared<ReviewState>(m_state), generation = m_generation]() mutable {
        const ReviewState::Effect effect = addAll(*copy, events, scan);
        // The worker gives up the copy, or it might free what the main thread has just swapped into it.
        QMetaObject::invokeMethod(this, [this, copy = std::move(copy), effect, generation] {
            // The copy lacks any edit that was made meanwhile, so start again.
            if (generation != m_generation)
                return takeNext();
            adopt(*copy, effect);
            endTaking(true);
        });
    });
}

void Review::endTaking(bool wasNew)
{
    const std::function<void(bool)> then = std::move(m_updates.front().then);
    if (!m_updates.front().events.isEmpty())
        freeInBackground(m_updates.front().events);
    m_updates.pop_front();
    if (!m_updates.empty())
        QMetaObject::invokeMethod(this, &Review::takeNext, Qt::QueuedConnection);
    then(wasNew);
}

void Review::adopt(ReviewState& next, const ReviewState::Effect& effect)
{
    std::swap(m_state, next);
    announce(m_state.table.scan() != next.table.scan(), effect);
    // The views no longer use the old state. It is freed in the background, because that takes long.
    m_background.start(
        [former = std::make_shared<ReviewState>(std::move(next)), table = m_state.table] { table.prepareSearch(); });
}

void Review::announce(bool isScanNew, const ReviewState::Effect& effect)
{
    ++m_generation;
    if (isScanNew || effect.changesTranslation) {
        m_checks.reset();
        m_translation.reset();
    }
    if (isScanNew || effect.changesTranslation || std::ranges::any_of(effect.subjects, UserLaunch::isSubject))
        m_simulations.reset();
    if (isScanNew)
        Q_EMIT scanChanged();
    if (!effect.subjects.isEmpty())
        Q_EMIT decisionsChanged(effect.subjects);
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/review/decisions/reversibleedit.h"
#include "reviewstate.h"

#include <QObject>
#include <QThreadPool>

#include <deque>

namespace portside {

/// Keeps a `ReviewState` up to date for the window. Small edits are applied immediately. A change that touches every
/// finding of a large project is applied to a copy on another thread, and the copy then replaces the state.
class Review : public QObject {
    Q_OBJECT

public:
    ~Review() override;

    const ReviewState& state() const { return m_state; }
    const CurrentChecks& checks() const;
    const CurrentSimulations& simulations() const;
    const Translation& translation() const;

    using Recorded = std::function<void(const ReversibleEdit::Outcome&)>;
    /// Applies, undoes or redoes the edit, after any edits that are still queued. A small edit has taken effect on
    /// return, and a bulk edit does so later. `recorded` is called before any signal is emitted.
    void record(const std::shared_ptr<ReversibleEdit>& edit, const Recorded& recorded);
    bool isRecording() const { return !m_edits.empty(); }
    /// Applies the queued edits now, on this thread.
    void finishRecording();
    /// Adds the events that are new, and the scan unless it is null. Then calls `then` with whether anything was new.
    void take(const QList<Event>& events, const std::shared_ptr<const ScanResult>& scan,
              const std::function<void(bool)>& then);
    /// Calls `then` once destroying this would not have to wait.
    void afterBackgroundWork(const std::function<void()>& then);

Q_SIGNALS:
    void recordingChanged(bool isRecording);
    void scanChanged();
    void decisionsChanged(const QStringList& subjects);

private:
    struct Updates {
        QList<Event> events;
        std::shared_ptr<const ScanResult> scan;
        std::function<void(bool)> then;
    };

    struct WaitingEdit {
        std::shared_ptr<ReversibleEdit> edit;
        Recorded recorded;
    };

    bool isQuick(const QList<Change>& changes) const;
    void recordHere(const WaitingEdit& waiting);
    void recordNext();
    void takeNext();
    void endTaking(bool wasNew);
    void adopt(ReviewState& next, const ReviewState::Effect& effect);
    void announce(bool isScanNew, const ReviewState::Effect& effect);

    ReviewState m_state;
    /// Counts the changes to the state, so that a copy made before a change can be discarded.
    int m_generation = 0;
    std::deque<Updates> m_updates;
    std::deque<WaitingEdit> m_edits;
    bool m_isWorkingOnEdit = false;
    mutable std::optional<CurrentChecks> m_checks;
    mutable std::optional<CurrentSimulations> m_simulations;
    mutable std::optional<Translation> m_translation;
    /// This is declared last, so that its jobs finish before the members that they use are destroyed.
    QThreadPool m_background;
};

} // namespace portside

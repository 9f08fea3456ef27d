// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "position.h"
#include "shiftcounts.h"

namespace portside {

/// Hears of all that the interpreter does, and writes what a rule asks about into the trace. It never changes a value.
class Recorder {
public:
    /// How much has happened so far.
    struct Mark {
        int exchanges = 0;
        int lockAttempts = 0;
        int lockTests = 0;
        qsizetype accesses = 0;
    };

    Recorder(Trace& trace, const Position& position) : m_trace(trace), m_at(position) {}

    Mark mark() const { return {m_exchanges, m_lockAttempts, m_lockTests, m_trace.accesses.size()}; }
    /// Forgets code that was run only to learn its values.
    void rewind(const Mark& mark);

    void enterFunction(const Body& body);
    void leaveFunction(const Body& body, const Mark& start);
    void outsideCall(const Node& call, OutsideCall seen);

    void operation(const Node& node, const QString& op, const Value& left, const Value& right, const Value& result);
    void product(const Node& node, const Value& left, const Value& right);
    /// A value becomes an integer of so many bits, in a variable with that name or in none.
    void conversion(const Node& node, const Value& value, const QString& name, int bits);
    void storeInMemory(const Node& assignment, const Value& value, const CodeType& type);
    void constantUse(const Node& node, const Value& value);

    void sharedVariable(const Node& node);
    /// `step` is how many elements apart neighbouring threads are, if that is known.
    void access(const Node& node, const Value& array, const Value& index, Access::Kind kind,
                std::optional<qint64> step);
    void barrier() { order(Access::Kind::Barrier); }
    /// Whether `Position::threadBound` matters to any later access.
    bool needsThreadBound() const { return std::ranges::any_of(m_hasWarpSlots, std::identity()); }

    void laneNumber(const Node& node);
    void crossLaneOp(const Node& node, CrossLaneOp operation);
    void groupCall(const Node& call, const CodeType& group);
    void groupWait(const Node& call, int tileSize);

    void branchOn(const Value& condition) { m_lockTests += int(condition.has(Trait::LockAttempt)); }
    /// The last operation since this was last called that waits for the whole warp.
    std::optional<CrossLaneOp> takeWholeWarpOp() { return std::exchange(m_wholeWarpOp, std::nullopt); }
    /// Ends the second side of a branch. `before` and `inFirst` were taken at the start of each side.
    void joinSides(const Node& test, const std::optional<CrossLaneOp>& before,
                   const std::optional<CrossLaneOp>& inFirst, const std::function<bool()>& splitsWarp);

    /// An atomic compare-and-swap or exchange.
    void exchange(const Value& result);
    void stride(const Node& update, const Value& step);
    Mark enterLoop();
    /// `condition` is the value of the loop's test. `retries` says whether the body makes it a lock's outcome.
    void repeatLoop(const Node& loop, const Node& test, const Value& condition, bool retries, const Mark& start);
    void leaveLoop(const Mark& start);

private:
    void shift(const Node& node, const Value& value, const Value& count);
    bool isFirstRecord(const Node& node, size_t details);
    void order(Access::Kind kind);
    void stridedAccess(const Node& node, const Value& array, const Value& index, qint64 elements);
    void warpSlot(const Node& node, const Value& array, const Value& index, Access::Kind kind);

    Trace& m_trace;
    const Position& m_at;
    /// For each shared array, by its identity, whether every write so far was indexed by the wavefront's index.
    QHash<size_t, bool> m_hasWarpSlots;
    std::optional<CrossLaneOp> m_wholeWarpOp;
    int m_exchanges = 0;
    int m_lockAttempts = 0;
    int m_lockTests = 0;
    /// Hashes of what is in the trace, so that a helper that is called many times adds each thing only once.
    QSet<size_t> m_recorded;
    ShiftCounts m_shiftCounts;
    /// Shifts such as `(1u << n) - 1` with an unknown count. In a member mask, that count is 32 for a full warp.
    QHash<Place, Site> m_masksOfAnyLength;
};

} // namespace portside

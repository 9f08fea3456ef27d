// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

namespace portside {

/// Bounds the time, memory and recursion of reading build files. It counts steps and not seconds, so a repository gives
/// the same result on every machine.
class StepBudget {
public:
    struct Exhausted {};

    /// Counts one level of recursion while it lives.
    class Level {
    public:
        explicit Level(StepBudget& budget) : m_budget(budget)
        {
            budget.spend();
            if (budget.m_depth >= deepest)
                throw Exhausted();
            ++budget.m_depth;
        }
        ~Level() { --m_budget.m_depth; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        StepBudget& m_budget;
    };

    /// Renews the allowance for the next project, as far as the allowance for the whole repository lasts.
    void startProject() { m_limit = qMin(m_spent + stepsPerProject, stepsPerRepository); }

    bool isSpent() const { return m_spent == stepsPerRepository; }

    void spend(qint64 steps = 1)
    {
        if (steps > m_limit - m_spent) {
            m_spent = m_limit;
            throw Exhausted();
        }
        m_spent += steps;
    }
    void spendOnText(qint64 characters) { spend(1 + characters / charactersPerStep); }

private:
    static constexpr int deepest = 400;
    static constexpr qint64 charactersPerStep = 16;
    static constexpr qint64 stepsPerProject = 3'000'000;
    static constexpr qint64 stepsPerRepository = 15'000'000;

    qint64 m_spent = 0;
    qint64 m_limit = stepsPerProject;
    int m_depth = 0;
};

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "workerprocess.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace portside {

struct ParseJob {
    ParseRequest request;
    /// The index of the precompilation that it can use, or -1.
    int precompilation = -1;
    /// Whether an error under precompiled headers is worth a plain parse, to be sure that they did not cause it.
    bool confirmErrors = false;
    /// For the cache: a hash of the repository files that it may include, and where a missing header could turn up.
    QString sourcesHash;
    QStringList searchFolders;
};

/// Runs jobs on worker processes, each driven by a thread of its own. Destroying the pool ends them all.
class ParsePool {
public:
    ParsePool(QList<ParseRequest> precompilations, QList<ParseJob> jobs, const WorkerSettings& settings, int workers);
    ~ParsePool();

    /// Waits for a job to end and gives its index and facts. Nothing when all are taken or a stop is requested.
    std::optional<std::pair<int, UnitFacts>> takeResult(const std::stop_token& stopToken);

private:
    void work(const std::stop_token& stopToken, const WorkerSettings& settings);
    UnitFacts parse(WorkerProcess& worker, const ParseJob& job, const std::stop_token& stopToken);

    const QList<ParseRequest> m_precompilations;
    const QList<ParseJob> m_jobs;
    std::atomic<int> m_nextPrecompilation = 0;
    std::atomic<int> m_nextJob = 0;
    int m_taken = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    /// The files that went into each finished precompilation; none when it failed.
    QHash<int, QStringList> m_precompiled;
    std::deque<std::pair<int, UnitFacts>> m_results;
    /// Last, so that the threads end before anything that they use.
    std::vector<std::jthread> m_threads;
};

} // namespace portside

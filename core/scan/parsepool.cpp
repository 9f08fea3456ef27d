// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsepool.h"

#include "core/base/packed.h"

#include <QFile>

namespace portside {
namespace {

// A later pool of the same scan finds the list of inputs beside the result.
QStringList precompile(WorkerProcess& worker, const ParseRequest& request, const std::stop_token& stopToken)
{
    QFile list(request.precompileTo + ".inputs");
    if (list.open(QIODevice::ReadOnly))
        return unpack<QStringList>(list.readAll());
    const UnitFacts facts = worker.run(request, stopToken);
    QStringList inputs = facts.failure.isEmpty() ? facts.inputs : QStringList();
    if (list.open(QIODevice::WriteOnly))
        list.write(pack(inputs));
    return inputs;
}

} // namespace

ParsePool::ParsePool(QList<ParseRequest> precompilations, QList<ParseJob> jobs, const WorkerSettings& settings,
                     int workers)
    : m_precompilations(std::move(precompilations)), m_jobs(std::move(jobs))
{
    for (int count = 0; count < std::min<qsizetype>(workers, m_jobs.size()); ++count)
        m_threads.emplace_back([this, settings](const std::stop_token& stopToken) { work(stopToken, settings); });
}

ParsePool::~ParsePool()
{
    for (std::jthread& thread : m_threads)
        thread.request_stop();
}

std::optional<std::pair<int, UnitFacts>> ParsePool::takeResult(const std::stop_token& stopToken)
{
    std::unique_lock lock(m_mutex);
    if (m_taken == m_jobs.size() || stopToken.stop_requested() ||
        !m_changed.wait(lock, stopToken, [&] { return !m_results.empty(); }))
        return std::nullopt;
    auto result = std::move(m_results.front());
    m_results.pop_front();
    ++m_taken;
    return result;
}

void ParsePool::work(const std::stop_token& stopToken, const WorkerSettings& settings)
{
    WorkerProcess worker(settings);
    for (int index = 0; !stopToken.stop_requested() && (index = m_nextPrecompilation++) < m_precompilations.size();) {
        const QStringList inputs = precompile(worker, m_precompilations[index], stopToken);
        const std::scoped_lock lock(m_mutex);
        m_precompiled.insert(index, inputs);
        m_changed.notify_all();
    }
    for (int index = 0; !stopToken.stop_requested() && (index = m_nextJob++) < m_jobs.size();) {
        UnitFacts facts = parse(worker, m_jobs[index], stopToken);
        const std::scoped_lock lock(m_mutex);
        m_results.emplace_back(index, std::move(facts));
        m_changed.notify_all();
    }
}

UnitFacts ParsePool::parse(WorkerProcess& worker, const ParseJob& job, const std::stop_token& stopToken)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stopToken,
                   [&] { return job.precompilation < 0 || m_precompiled.contains(job.precompilation); });
    const QStringList precompiled = m_precompiled.value(job.precompilation);
    lock.unlock();
    if (precompiled.isEmpty())
        return worker.run(job.request, stopToken);

    ParseRequest request = job.request;
    request.arguments << "-Xclang" << "-include-pch" << "-Xclang" << m_precompilations[job.precompilation].precompileTo;
    UnitFacts facts = worker.run(request, stopToken);
    const bool refused = !facts.failure.isEmpty() && !facts.tool.isEmpty();
    if (refused || (job.confirmErrors && facts.errorCount > 0 && facts.missingHeaders.isEmpty()))
        return worker.run(job.request, stopToken);
    facts.inputs += precompiled;
    return facts;
}

} // namespace portside

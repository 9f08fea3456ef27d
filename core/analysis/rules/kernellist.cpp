// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernellist.h"

#include "core/base/util/lists.h"
#include "core/source/lexer/condition.h"
#include "reporter.h"

namespace portside {
namespace {

class FindingIndex {
public:
    explicit FindingIndex(const QList<Finding>& findings)
    {
        for (const Finding& finding : findings) {
            m_byKey.insert(finding.key, finding.id);
            for (const Occurrence& occurrence :
                 finding.rule == "api.mapped" ? QList<Occurrence>() : finding.occurrences)
                m_byPlace[occurrence.file].insert(occurrence.range.begin, finding.id);
        }
    }

    QSet<QString> of(const Trace& trace)
    {
        const QStringList own = m_byKey.values(functionKey(trace.site.place, trace.site.function));
        QSet<QString> ids(own.begin(), own.end());
        for (const Place& name : trace.functions + QSet{trace.site.place}) {
            if (!m_byFunction.contains(name))
                m_byFunction.insert(name, inFunctionAt(name));
            ids += m_byFunction[name];
        }
        return ids;
    }

private:
    QSet<QString> inFunctionAt(const Place& name) const
    {
        const FunctionExtent* function = name.file ? name.file->functionAt(name.range.begin) : nullptr;
        if (!function)
            return {};
        const QMultiMap<int, QString> places = m_byPlace.value(name.file->source->onDisk().path);
        return {places.lowerBound(function->range.begin), places.lowerBound(function->range.end)};
    }

    QMultiHash<QString, QString> m_byKey;
    QHash<QString, QMultiMap<int, QString>> m_byPlace;
    QHash<Place, QSet<QString>> m_byFunction;
};

QString configurationOf(const Place& launch)
{
    const QString text = launch.file->text().text(launch.range).simplified();
    return text.contains("<<<") ? "<<<" + text.section("<<<", 1).section(">>>", 0, 0) + ">>>" : launch.text();
}

std::optional<qint64> constantOnNvidia(const Value& value)
{
    return value.number && !value.has(Trait::Changing) ? std::optional(value.number->at(32)) : std::nullopt;
}

LaunchSite launchSiteOf(const Launch& launch)
{
    const auto sizeOf = [](const Value& value) {
        const std::optional<qint64> size = constantOnNvidia(value);
        return size && *size >= 0 && *size <= INT_MAX ? std::optional(int(*size)) : std::nullopt;
    };
    const auto extentsOf = [&](const Value& value) {
        return mapped(QStringList{"x", "y", "z"},
                      [&](const QString& axis) { return sizeOf(value.member(axis)).value_or(0); });
    };
    const auto textOf = [](const Value& argument) {
        // The address of a variable carries that variable's value.
        const std::optional<qint64> number = constantOnNvidia(argument);
        return number && !argument.has(Trait::AddressOf) ? QString::number(*number) : QString();
    };
    return {extentsOf(launch.grid), extentsOf(launch.block), sizeOf(launch.sharedBytes),
            mapped(launch.arguments, textOf)};
}

void addLaunchSite(Kernel& kernel, const Launch* launch)
{
    constexpr int maxLaunchSites = 4;
    if (!launch || !launch->site.runsOn(32) || kernel.launchSites.size() == maxLaunchSites)
        return;
    if (const LaunchSite site = launchSiteOf(*launch); !kernel.launchSites.contains(site))
        kernel.launchSites.append(site);
}

// A name counts if the file gives it one number, as a macro or a constant.
std::optional<int> launchBoundOf(const Place& kernel)
{
    const SourceText& text = kernel.file->text();
    int index = kernel.token();
    while (index > 0 && text.spelling(index) != "__launch_bounds__" && text.spelling(index) != ";" &&
           text.spelling(index) != "}")
        --index;
    if (text.spelling(index) != "__launch_bounds__" || text.token(index).inDirective)
        return std::nullopt;
    const auto valueOf = [&](const QString& name) {
        const QRegularExpression definition(
            QString(R"((?:#\s*define\s+%1\s+|\bconst\w*\s[^;=(){}<>]*\b%1\s*=\s*)\(?(\d+)\)?\s*(?:;|$|/[/*]))")
                .arg(name),
            QRegularExpression::MultilineOption);
        QRegularExpressionMatchIterator matches = definition.globalMatch(QString::fromLatin1(text.bytes()));
        const std::optional<qint64> value =
            matches.hasNext() ? std::optional(matches.next().captured(1).toLongLong()) : std::nullopt;
        return MacroState::definedAs(matches.hasNext() ? std::nullopt : value);
    };
    const std::optional<qint64> bound = evaluateExpression(text, index + 2, text.argumentEnd(index + 2) + 1, valueOf);
    return bound > 0 && bound <= 1024 ? std::optional(int(*bound)) : std::nullopt;
}

Kernel kernelOf(const KernelRun& run, const Target& target)
{
    const Trace& trace = *run.trace;
    const Step definition = stepAt({}, trace.site.place);
    Kernel kernel{.name = trace.site.function,
                  .instantiation = trace.body->instantiation,
                  .file = definition.file,
                  .line = definition.line,
                  .target = target.name(),
                  .threadsOnNvidia = run.threads(32),
                  .staticLdsBytes = run.staticLdsBytes,
                  .dynamicLdsBytes = run.dynamicLdsBytes(run.warpSizeOn(target)),
                  .unit = trace.unit->unit.id,
                  .maxThreads = run.threads(32) ? std::nullopt : launchBoundOf(trace.site.place)};
    if (run.launch && run.launch->site.place.file) {
        const Step launch = stepAt({}, run.launch->site.place);
        kernel.launchFile = launch.file;
        kernel.launchLine = launch.line;
        kernel.launchText = configurationOf(run.launch->site.place);
    }
    for (const char* axis : {"x", "y", "z"}) {
        if (run.threads(run.warpSizeOn(target)))
            kernel.block.append(int(run.launch->block.member(axis).number->at(run.warpSizeOn(target))));
    }
    return kernel;
}

} // namespace

QList<Kernel> listKernels(const RuleInputs& inputs, const QList<Finding>& findings)
{
    FindingIndex index(findings);
    QHash<Place, QSet<QString>> findingsOfKernel;
    for (const Trace& trace : inputs.flow.traces) {
        if (trace.isKernel && trace.body)
            findingsOfKernel[trace.site.place] += index.of(trace);
    }
    const auto shapeOf = [](const Kernel& kernel) {
        return std::tuple(kernel.file, kernel.line, kernel.name, kernel.instantiation, kernel.target,
                          std::vector(kernel.block.begin(), kernel.block.end()), kernel.staticLdsBytes,
                          kernel.dynamicLdsBytes);
    };
    std::map<decltype(shapeOf({})), Kernel> byShape;
    for (const KernelRun& run : inputs.kernelRuns) {
        for (const Target& target : inputs.program.targets()) {
            Kernel kernel = kernelOf(run, target);
            if (run.launch && !run.launch->site.runsOn(run.warpSizeOn(target)))
                continue;
            const auto [entry, isNew] = byShape.try_emplace(shapeOf(kernel), kernel);
            if (isNew)
                entry->second.findings = sortedUnique(findingsOfKernel[run.trace->site.place].values());
            addLaunchSite(entry->second, run.launch);
        }
    }
    return mapped(byShape, [](const auto& entry) { return entry.second; });
}

} // namespace portside

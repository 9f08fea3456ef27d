// SPDX-License-Identifier: GPL-3.0-or-later
#include "precompiledheaders.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include <QRegularExpression>

namespace portside {
namespace {

/// Each takes 10 to 150 MB of the scratch folder.
constexpr int mostHeaders = 40;

// Clang puts its own wrapper headers before any device code.
bool hasPrelude(const QStringList& options)
{
    return options.contains("--cuda-device-only") || options.contains("--cuda-host-only");
}

// For device code, the runtime's header brings most of the standard library with it.
QStringList costlyAmong(QStringList includes, bool isDeviceCode)
{
    static const QRegularExpression ofDevice(
        R"(^(hip/hip_(runtime|cooperative_groups|bf16|fp16)|cooperative_groups|cuda_(fp|bf)16)\.h$)"
        R"(|^thrust/(device_vector|sort)\.h$|^hipcub/hipcub\.hpp$|^cub/cub\.cuh$)");
    static const QRegularExpression ofHost(R"(^(hip/hip_runtime\.h|fstream|iostream|math\.h)$)");
    includes.removeIf([&](const QString& header) { return !header.contains(isDeviceCode ? ofDevice : ofHost); });
    return sortedUnique(includes);
}

} // namespace

PrecompiledHeaders::Header PrecompiledHeaders::forUnit(const QStringList& command, const QStringList& includes)
{
    for (Entry* entry : entriesFor(command.first(command.size() - 1), costlyAmong(includes, hasPrelude(command)))) {
        std::call_once(entry->isBuilt, [&] { entry->header = build(*entry); });
        if (!entry->header.path.isEmpty())
            return entry->header;
    }
    return {};
}

// Those that are worth building and have no other headers than these, the fullest first.
QList<PrecompiledHeaders::Entry*> PrecompiledHeaders::entriesFor(const QStringList& options,
                                                                 const QStringList& includes)
{
    const std::scoped_lock lock(m_mutex);
    const auto own = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.includes == includes && entry.options == options; });
    if (own != m_entries.end()) {
        own->isWanted |= std::ranges::count(m_entries, true, &Entry::isWanted) < mostHeaders;
    } else if (!includes.isEmpty() || hasPrelude(options)) {
        Entry& added = m_entries.emplace_back();
        added.options = options;
        added.includes = includes;
    }
    QList<Entry*> usable;
    for (Entry& entry : m_entries) {
        if (entry.isWanted && entry.options == options && std::ranges::includes(includes, entry.includes))
            usable << &entry;
    }
    std::ranges::stable_sort(usable, std::greater(), [](const Entry* entry) { return entry->includes.size(); });
    return usable;
}

PrecompiledHeaders::Header PrecompiledHeaders::build(const Entry& entry) const
{
    const QString source = m_folder + '/' + hashOfParts(entry.options + entry.includes) + ".h";
    const auto includeLine = [](const QString& header) { return "#include <" + header + ">\n"; };
    writeAtomically(source, mapped(entry.includes, includeLine).join(QString()).toUtf8());
    QStringList command = entry.options;
    command.removeIf([](const QString& option) {
        return QStringList{"-c", "-o", "/dev/null", "-emit-llvm", "-fhip-emit-relocatable"}.contains(option);
    });
    command << "-fsyntax-only" << "-fpch-instantiate-templates";
    for (const QString& option : QStringList{"-emit-pch", "-o", source + ".pch", "-header-include-file",
                                             source + ".inputs", "-sys-header-deps"})
        command << "-Xclang" << option;
    if (!m_run(command << source))
        return {};
    return {source + ".pch", QString::fromUtf8(bytesOrNothing(source + ".inputs")).split('\n', Qt::SkipEmptyParts)};
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "nvccoptions.h"

#include "core/base/util/lists.h"

#include <QRegularExpression>

namespace portside {
namespace {

const QString perThreadMacro = "CUDA_API_PER_THREAD_DEFAULT_STREAM=1";
const QString debugMacro = "__CUDACC_DEBUG__";

struct NvidiaArchitecture {
    int number = 0;
    /// The suffix of `sm_90a` or `sm_100f`, which enables the features of that GPU alone, or of its family.
    enum class Features { Common, Family, Specific } features = Features::Common;

    auto operator<=>(const NvidiaArchitecture&) const = default;
};

/// The range of toolkit releases that support an architecture. 1208 stands for 12.8.
struct ArchitectureSpan {
    int number = 0;
    int since = 0;
    int before = INT_MAX;
};

// Clang knows each of these.
constexpr std::array<ArchitectureSpan, 21> architectureSpans{
    {{50, 0, 1300}, {52, 0, 1300}, {53, 0, 1300}, {60, 0, 1300}, {61, 0, 1300},     {62, 0, 1300},
     {70, 0, 1300}, {72, 0, 1300}, {75},          {80},          {86, 1101},        {87, 1104},
     {88, 1300},    {89, 1108},    {90, 1108},    {100, 1208},   {101, 1208, 1300}, {103, 1209},
     {110, 1300},   {120, 1208},   {121, 1209}}};

// Used if the build names no architecture, or asks for the machine's own. nvcc's default is older, and would hide more
// code.
constexpr int defaultArchitecture = 80;

int releaseOf(const QVersionNumber& toolkit)
{
    return toolkit.majorVersion() * 100 + toolkit.minorVersion();
}

/// Sorted, and never empty.
QList<NvidiaArchitecture> architecturesNamed(const QStringList& names, const QVersionNumber& toolkit)
{
    using Features = NvidiaArchitecture::Features;
    QList<NvidiaArchitecture> named;
    for (QString name : names) {
        if (name.startsWith("all")) {
            bool isEarliest = true;
            for (const ArchitectureSpan& span : architectureSpans) {
                const bool isTaken = span.since <= releaseOf(toolkit) && releaseOf(toolkit) < span.before;
                if (isTaken && (std::exchange(isEarliest, false) || name == "all" || span.number % 10 == 0))
                    named.append({span.number});
            }
            continue;
        }
        const Features features =
            name.endsWith('a') ? Features::Specific : (name.endsWith('f') ? Features::Family : Features::Common);
        name.chop(features == Features::Common ? 0 : 1);
        named.append({name.toInt(), features});
    }
    // The toolkit's headers no longer parse for architectures before Maxwell.
    named.removeIf([](const NvidiaArchitecture& each) { return each.number < architectureSpans.front().number; });
    return named.isEmpty() ? QList<NvidiaArchitecture>{{defaultArchitecture}} : sortedUnique(named);
}

QStringList definitionsOf(const QStringList& macros)
{
    return mapped(macros, [](const QString& macro) { return QString("-D" + macro); });
}

} // namespace

void NvccOptions::readArchitectures(const QString& value)
{
    // What follows `code=` is made from the PTX, long after the preprocessor.
    static const QRegularExpression name(
        R"re((?:^|arch=)"?(?:(?:compute|sm|lto)_(\d{2,3}[af]?)|(all(?:-major)?))\b)re");
    for (const QRegularExpressionMatch& match : name.globalMatch(value))
        architectures.append(match.captured(match.lastCapturedIndex()));
}

bool NvccOptions::readSwitch(const QString& option)
{
    static const QHash<QString, QString> macros{{"extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
                                                {"expt-extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
                                                {"expt-relaxed-constexpr", "__CUDACC_RELAXED_CONSTEXPR__"},
                                                {"G", debugMacro},
                                                {"device-debug", debugMacro},
                                                {"ewp", "__CUDACC_EWP__"},
                                                {"extensible-whole-program", "__CUDACC_EWP__"},
                                                {"dlto", "__CUDACC_RDC__"},
                                                {"lto", "__CUDACC_RDC__"},
                                                {"dlink-time-opt", "__CUDACC_RDC__"},
                                                {"default-stream=per-thread", perThreadMacro}};
    if (!option.startsWith('-'))
        return false;
    const QString name = option.mid(option.startsWith("--") ? 2 : 1);
    if (macros.contains(name))
        switchMacros.append(macros[name]);
    else if (name.startsWith("default-stream="))
        switchMacros.removeAll(perThreadMacro);
    else if (name == "dopt=on")
        optimisesDebugCode = true;
    else
        return false;
    return true;
}

void NvccOptions::takeFrom(QStringList& macros)
{
    static const QRegularExpression own(R"(^-D(__NVCC_|__CUDACC_|__CUDA_(ARCH|API_VER)_|CUDA_DOUBLE_MATH_FUNCTIONS))");
    static const QRegularExpression ofSwitch("^-D__CUDACC_(EXTENDED_LAMBDA|RELAXED_CONSTEXPR|DEBUG|EWP|RDC)__$");
    isCompiler = true;
    for (const QString& macro : macros.filter(ofSwitch))
        switchMacros.append(macro.mid(2));
    for (const QString& list : macros.filter("-D__CUDA_ARCH_LIST__=")) {
        for (const QString& number : list.section('=', 1).split(','))
            architectures.append(QString::number(number.toInt() / 10));
    }
    macros.removeIf([](const QString& macro) { return macro.contains(own); });
}

bool NvccOptions::hasPerThreadDefaultStream() const
{
    return switchMacros.contains(perThreadMacro);
}

QList<int> NvccOptions::architectureValues() const
{
    return sortedUnique(mapped(architecturesNamed(architectures, QVersionNumber(13, 0)),
                               [](const NvidiaArchitecture& each) { return each.number * 10; }));
}

QStringList NvccOptions::hostArguments(const QVersionNumber& toolkit) const
{
    if (!isCompiler)
        return {};
    const QString major = QString::number(toolkit.majorVersion());
    const QString minor = QString::number(toolkit.minorVersion());
    const QList<int> numbers =
        sortedUnique(mapped(architecturesNamed(architectures, toolkit), &NvidiaArchitecture::number));
    QStringList macros{"__NVCC__",
                       "__CUDA_ARCH_LIST__=" +
                           mapped(numbers, [](int number) { return QString::number(number * 10); }).join(','),
                       "__CUDACC_VER_MAJOR__=" + major,
                       "__CUDACC_VER_MINOR__=" + minor,
                       "__CUDACC_VER_BUILD__=0",
                       "__CUDA_API_VER_MAJOR__=" + major,
                       "__CUDA_API_VER_MINOR__=" + minor};
    if (releaseOf(toolkit) >= 1105)
        macros << "__NVCC_DIAG_PRAGMA_SUPPORT__=1";
    if (releaseOf(toolkit) >= 1208)
        macros << "__CUDACC_DEVICE_ATOMIC_BUILTINS__=1";
    if (hasPerThreadDefaultStream())
        macros << perThreadMacro;
    // Clang's own list has only the architecture of the pass.
    return QStringList{"-U__CUDA_ARCH_LIST__"} + definitionsOf(macros);
}

QStringList NvccOptions::deviceArguments(const QVersionNumber& toolkit) const
{
    using Features = NvidiaArchitecture::Features;
    const NvidiaArchitecture newest = architecturesNamed(architectures, toolkit).last();
    QStringList macros;
    if (newest.features != Features::Common)
        macros << QString("__CUDA_ARCH_FAMILY_SPECIFIC__=%1").arg(newest.number * 10);
    if (newest.features == Features::Specific) {
        macros << QString("__CUDA_ARCH_SPECIFIC__=%1").arg(newest.number * 10)
               << QString("__CUDA_ARCH_FEAT_SM%1_ALL").arg(newest.number);
    }
    if (isCompiler)
        macros << "CUDA_DOUBLE_MATH_FUNCTIONS" << sortedUnique(switchMacros);
    macros.removeAll(perThreadMacro);
    if (optimisesDebugCode)
        macros.removeAll(debugMacro);
    // Clang refuses the names that end in f, and any that is newer than itself.
    const ArchitectureSpan known =
        *std::prev(std::ranges::upper_bound(architectureSpans, newest.number, {}, &ArchitectureSpan::number));
    return QStringList{QString("--cuda-gpu-arch=sm_%1").arg(known.number)} + hostArguments(toolkit) +
           definitionsOf(macros);
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "vocabulary.h"

#include "core/base/util/error.h"
#include "core/base/util/language.h"
#include "core/base/util/message.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <array>

namespace portside {
namespace {

struct Vocabulary {
    /// Marks a name for Qt Linguist and leaves it in English.
    static constexpr const char* tr(const char* name) { return name; }

    static constexpr auto names(UnitState)
    {
        return std::array{tr("parsed"), tr("partial"), tr("lexical"), tr("failed"), tr("excluded")};
    }
    static constexpr auto names(OptionsSource) { return std::array{tr("database"), tr("build files"), tr("guessed")}; }
    static constexpr auto names(Built) { return std::array{tr("built"), tr("unknown"), tr("not built")}; }
    static constexpr auto names(TorchHeaders) { return std::array{tr("none"), tr("installed"), tr("stand-in")}; }
    static constexpr auto names(Dialect) { return std::array{"CUDA", "HIP", "C++", "C"}; }
    static constexpr auto names(Method) { return std::array{tr("ast"), tr("lexical"), tr("compiler"), tr("manual")}; }
    static constexpr auto names(FileKind)
    {
        return std::array{tr("source"),
                          "CMake",
                          "Make",
                          "Meson",
                          "Bazel",
                          "Python",
                          tr("notebook"),
                          tr("packages"),
                          tr("shell"),
                          tr("container"),
                          tr("configuration"),
                          tr("binary")};
    }
    static constexpr auto names(SpecialPathKind)
    {
        return std::array{tr("generated"), tr("vendored"), tr("run-time-compiled"), tr("binary-only"),
                          tr("excluded"),  tr("missing"),  tr("unbuilt"),           tr("unreadable")};
    }
    static constexpr auto names(SupportLevel)
    {
        return std::array{tr("gap"), tr("candidate"), tr("differs"), tr("renamed"), tr("same name")};
    }
    static constexpr auto names(Layer)
    {
        return std::array{tr("syntax and APIs"), tr("dependencies"), tr("build and toolchain"),
                          tr("numerical and performance behaviour"), tr("deployment and operations")};
    }
    static constexpr auto names(RemediationClass)
    {
        return std::array{tr("unclassified"),      tr("auto-translated"),        tr("translated with warnings"),
                          tr("manually portable"), tr("substitute library/API"), tr("redesign"),
                          tr("currently blocked")};
    }
    static constexpr auto names(Status)
    {
        return std::array{tr("open"), tr("in progress"), tr("closed"), tr("accepted risk"), tr("false positive")};
    }
    static constexpr auto names(Detection)
    {
        return std::array{tr("new"), tr("present"), tr("changed"), tr("gone"), tr("not examined")};
    }
    static constexpr auto names(Criticality)
    {
        return std::array{tr("unassessed"), tr("low"), tr("medium"), tr("high"), tr("critical")};
    }
    static constexpr auto names(Failure)
    {
        return std::array{tr("silently wrong"), tr("does not build"), tr("fails at run time"), tr("slower"),
                          tr("needs confirming")};
    }
    static constexpr auto names(HipifyOutcome)
    {
        return std::array{tr("converted"), tr("warnings"),     tr("unsupported"),
                          tr("not run"),   tr("not captured"), tr("not scannable")};
    }
    static constexpr auto names(FixChoice) { return std::array{tr("none"), tr("accepted"), tr("all")}; }
    static constexpr auto names(FixState)
    {
        return std::array{tr("offered"), tr("accepted"), tr("rejected"), tr("stale")};
    }
    static constexpr auto names(ProofKind) { return std::array{tr("compile"), tr("test"), tr("benchmark")}; }
    static constexpr auto names(StackItem)
    {
        return std::array{tr("translator"), tr("runtime"), tr("compiler"), tr("libraries"), tr("framework"),   "OS",
                          tr("kernel"),     tr("driver"),  tr("firmware"), "GPU",           tr("image digest")};
    }
    static constexpr auto names(CheckState) { return std::array{tr("passed"), tr("failed"), tr("not run")}; }
    static constexpr auto names(SimulationState)
    {
        return std::array{tr("same"), tr("not run"), tr("hangs"), tr("traps"), tr("differs")};
    }
    static constexpr auto names(Limiter)
    {
        return std::array{tr("wavefront slots"), tr("barriers"), "LDS", "VGPRs", "SGPRs", tr("block size")};
    }
    static constexpr auto names(PortState)
    {
        return std::array{tr("still present"), tr("fixed in the port"), tr("not examined")};
    }
    static constexpr auto names(Portability)
    {
        return std::array{tr("hard-coded for one vendor"), tr("parameterised"), tr("builds for both"),
                          tr("tuned and measured on both")};
    }
    static constexpr auto names(Vendor) { return std::array{tr("unknown"), "NVIDIA", "AMD"}; }
    static constexpr auto names(Timed)
    {
        return std::array{tr("unstated"), tr("kernel"), tr("program"), tr("service")};
    }
    static constexpr auto names(RunField)
    {
        return std::array{tr("GPU"),
                          tr("vendor"),
                          tr("stack"),
                          tr("commit"),
                          tr("date"),
                          tr("scope"),
                          tr("workload"),
                          tr("shapes"),
                          tr("batch size"),
                          tr("precision"),
                          tr("concurrency"),
                          tr("accuracy condition"),
                          tr("accuracy result"),
                          tr("tuning"),
                          tr("tuning cost"),
                          tr("placement"),
                          tr("memory use"),
                          tr("start-up time"),
                          tr("compile time"),
                          tr("source")};
    }
    static constexpr auto names(Difference)
    {
        return std::array{tr("slower"),       tr("faster"),         tr("within noise"),
                          tr("inconclusive"), tr("not comparable"), tr("unpaired")};
    }
    static constexpr auto names(CriterionState)
    {
        return std::array{tr("not met"), tr("no evidence"), tr("met"), tr("not applicable")};
    }
    static constexpr auto names(TestOutcome)
    {
        return std::array{tr("failed"), tr("skipped"), tr("disabled"), tr("passed")};
    }
    static constexpr auto names(ValidationCategory)
    {
        return std::array{
            tr("functional results"),          tr("tolerance"),   tr("determinism"),      tr("memory behaviour"),
            tr("streams and synchronisation"), tr("collectives"), tr("failure handling"), tr("regression coverage")};
    }
};

QString folded(const QString& name)
{
    static const QRegularExpression separators(R"([\s_-]+)");
    return name.toLower().remove(separators);
}

} // namespace

template <typename Enum>
std::span<const char* const> namesOf()
{
    static constexpr auto names = Vocabulary::names(Enum{});
    return names;
}

template std::span<const char* const> namesOf<UnitState>();
template std::span<const char* const> namesOf<OptionsSource>();
template std::span<const char* const> namesOf<Built>();
template std::span<const char* const> namesOf<TorchHeaders>();
template std::span<const char* const> namesOf<Dialect>();
template std::span<const char* const> namesOf<Method>();
template std::span<const char* const> namesOf<FileKind>();
template std::span<const char* const> namesOf<SpecialPathKind>();
template std::span<const char* const> namesOf<SupportLevel>();
template std::span<const char* const> namesOf<Layer>();
template std::span<const char* const> namesOf<RemediationClass>();
template std::span<const char* const> namesOf<Status>();
template std::span<const char* const> namesOf<Detection>();
template std::span<const char* const> namesOf<Criticality>();
template std::span<const char* const> namesOf<Failure>();
template std::span<const char* const> namesOf<HipifyOutcome>();
template std::span<const char* const> namesOf<FixChoice>();
template std::span<const char* const> namesOf<FixState>();
template std::span<const char* const> namesOf<ProofKind>();
template std::span<const char* const> namesOf<StackItem>();
template std::span<const char* const> namesOf<CheckState>();
template std::span<const char* const> namesOf<SimulationState>();
template std::span<const char* const> namesOf<Limiter>();
template std::span<const char* const> namesOf<PortState>();
template std::span<const char* const> namesOf<Portability>();
template std::span<const char* const> namesOf<Vendor>();
template std::span<const char* const> namesOf<Timed>();
template std::span<const char* const> namesOf<RunField>();
template std::span<const char* const> namesOf<Difference>();
template std::span<const char* const> namesOf<CriterionState>();
template std::span<const char* const> namesOf<TestOutcome>();
template std::span<const char* const> namesOf<ValidationCategory>();

QString translatedName(const char* name)
{
    return translated("portside::Vocabulary", name);
}

int requireName(std::span<const char* const> names, const QString& typed, const QString& place)
{
    const int index = indexOfName(names, typed);
    if (index < 0)
        throw Error(Message::tr("%1 cannot be \"%2\". Use one of: %3.")
                        .with(place, typed, QStringList(names.begin(), names.end()).join(", ")));
    return index;
}

int indexOfName(std::span<const char* const> names, const QString& typed)
{
    // Stored names are exact and far more common, so they skip the folding.
    auto found = std::ranges::find_if(names, [&](const char* name) { return typed == QLatin1String(name); });
    if (found == names.end() && !typed.isEmpty())
        found = std::ranges::find_if(names, [&](const char* name) { return folded(typed) == folded(name); });
    return found == names.end() ? -1 : int(found - names.begin());
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>
#include <span>

namespace portside {

/// Ordered from the best examined to the least.
enum class UnitState { Parsed, Partial, Lexical, Failed, Excluded };
/// Where a unit's compiler options come from. Build files are read, and not run.
enum class OptionsSource { Database, BuildFiles, Guessed };
/// Whether the project's build compiles something. Ordered as the review is.
enum class Built { Yes, Unknown, No };
/// What stands for PyTorch's headers in a unit of a PyTorch extension.
enum class TorchHeaders { None, Installed, StandIn };
enum class Dialect { Cuda, Hip, Cxx, C };
enum class Method { Ast, Lexical, Compiler, Manual };
enum class FileKind {
    Source,
    CMake,
    Make,
    Meson,
    Bazel,
    Python,
    Notebook,
    Packages,
    Shell,
    Container,
    Configuration,
    Binary
};
enum class SpecialPathKind { Generated, Vendored, RunTimeCompiled, BinaryOnly, Excluded, Missing, Unbuilt, Unreadable };
/// How well ROCm supports a CUDA name, ordered from the most work to the least.
enum class SupportLevel { Gap, Candidate, Differs, Renamed, Same };
enum class Layer { Syntax, Dependencies, Build, Numerical, Deployment };
enum class RemediationClass { Unclassified, Automatic, Warnings, Manual, Substitute, Redesign, Blocked };
enum class Status { Open, InProgress, Closed, AcceptedRisk, FalsePositive };
enum class Detection { New, Present, Changed, Gone, NotExamined };
enum class Criticality { Unassessed, Low, Medium, High, Critical };
/// Ordered from the most dangerous to the least.
enum class Failure { SilentlyWrong, DoesNotBuild, FailsAtRunTime, Slower, NeedsConfirming };
enum class HipifyOutcome { Converted, Warnings, Unsupported, NotRun, NotCaptured, NotScannable };
enum class FixChoice { None, Accepted, All };
enum class FixState { Offered, Accepted, Rejected, Stale };
/// What a piece of evidence shows.
enum class ProofKind { Compile, Test, Benchmark };
enum class StackItem { Translator, Runtime, Compiler, Libraries, Framework, Os, Kernel, Driver, Firmware, Gpu, Image };
enum class CheckState { Passed, Failed, NotRun };
/// From the best to the worst.
enum class SimulationState { Same, NotRun, Hangs, Traps, Differs };
/// The resource that limits occupancy.
enum class Limiter { Wavefronts, Barriers, Lds, Vgprs, Sgprs, BlockSize };
enum class PortState { StillPresent, Fixed, NotExamined };
/// The portability levels 1 to 4.
enum class Portability { HardCoded, Parameterised, BuildsForBoth, Measured };

enum class Vendor { Unknown, Nvidia, Amd };
/// What a benchmark timed.
enum class Timed { Unstated, Kernel, Program, Service };
/// What a benchmark run records besides its measurements.
enum class RunField {
    Gpu,
    Vendor,
    Stack,
    Commit,
    Date,
    Timed,
    Workload,
    Shapes,
    BatchSize,
    Precision,
    Concurrency,
    AccuracyCondition,
    AccuracyResult,
    Tuning,
    TuningCost,
    Placement,
    MemoryUse,
    StartUpTime,
    CompileTime,
    Source
};
enum class Difference { Slower, Faster, WithinNoise, Inconclusive, NotComparable, Unpaired };
/// Ordered so that the combined state of several criteria is their minimum.
enum class CriterionState { NotMet, NoEvidence, Met, NotApplicable };
/// Ordered from the worst to the best.
enum class TestOutcome { Failed, Skipped, Disabled, Passed };
enum class ValidationCategory {
    Functional,
    Tolerance,
    Determinism,
    Memory,
    Streams,
    Collectives,
    FailureHandling,
    Regression
};

/// The English names of an enumeration's values, in its order. Exports and project files hold these.
template <typename Enum>
std::span<const char* const> namesOf();

QString translatedName(const char* name);
/// The position of a name typed by a user, ignoring case, spaces, hyphens and underscores. Returns -1 if there is no
/// such name.
int indexOfName(std::span<const char* const> names, const QString& typed);

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(namesOf<Enum>()[size_t(value)]);
}

/// The name in the reader's language.
template <typename Enum>
QString labelOf(Enum value)
{
    return translatedName(namesOf<Enum>()[size_t(value)]);
}

template <typename Enum>
std::optional<Enum> parseName(const QString& typed)
{
    const int index = indexOfName(namesOf<Enum>(), typed);
    return index < 0 ? std::nullopt : std::optional(Enum(index));
}

/// The position of a typed name. Throws an `Error` that lists the valid names if there is none. `place` is the option
/// or column that the name was typed in.
int requireName(std::span<const char* const> names, const QString& typed, const QString& place);

template <typename Enum>
Enum valueNamed(const QString& typed, const QString& place)
{
    return Enum(requireName(namesOf<Enum>(), typed, place));
}

template <typename Enum>
QList<Enum> valuesOf()
{
    QList<Enum> values;
    for (size_t index = 0; index < namesOf<Enum>().size(); ++index)
        values.append(Enum(index));
    return values;
}

} // namespace portside

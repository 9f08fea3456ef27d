// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/dataflow/arithmetic.h"
#include "core/analysis/rules/guards/harmlessbranches.h"
#include "core/analysis/rules/reportedvalues.h"
#include "core/analysis/rules/scriptclaims.h"
#include "core/base/util/files.h"
#include "core/source/compiledb/sourcetree.h"
#include "core/source/lexer/controlflow.h"

namespace portside {
namespace {

// Every AMD GPU reports 9 or more, so a test for an old generation gives the same result as on any NVIDIA GPU still in
// use. So does the test for 9999, which stood for an emulated device.
bool isOldGeneration(qint64 number)
{
    constexpr int oldestInUse = 7;
    constexpr int newest = 12;
    // The major number is often multiplied by 10 or 100, and the minor one added.
    const auto isOldAt = [&](qint64 scale) {
        return number < oldestInUse * scale && number >= (newest + 1) * scale / 10;
    };
    return number < oldestInUse || isOldAt(10) || isOldAt(100) || number == 9999;
}

// The same holds for a test that the oldest generation in use still passes, such as `major >= 7`. A test for exactly
// one GPU before Hopper, such as `sm == 86`, fails as it does on NVIDIA's current ones.
bool goesAsOnCurrentGpus(const QString& op, qint64 number)
{
    const bool isBeforeHopper =
        number == 7 || number == 8 || (number >= 70 && number < 90) || (number >= 700 && number < 900);
    return isOldGeneration(number) || ((op == ">=" || op == "<") && (number == 7 || number == 70 || number == 700)) ||
           (op == "==" && isBeforeHopper);
}

// An assertion that the GPU is an Ampere or newer holds on AMD's, and chooses no code.
bool onlyAssertsMinimum(const Place& test)
{
    static const QRegularExpression minimum(
        R"(^(\w*(CHECK|ASSERT|ENFORCE)\w*|assert)\s*\(?[\w.>()\[\] -]+>=\s*(8|75|80|750|800|\([78], *\d\))\s*($|[,)]))");
    const SourceText& text = test.file->text();
    const int line = text.lines().lineOf(test.range.begin);
    return text.text(text.lines().rangeOf(line)).trimmed().contains(minimum);
}

void reportCapabilityTest(Reporter& reporter, const QString& function, Location location,
                          Failure failsAs = Failure::SilentlyWrong)
{
    // Code for AMD alone knows what the number means there.
    if (const Place& place = location.place;
        place.file && (onlyAssertsMinimum(place) || anyContains(place.file->platform.amdOnly, place.range.begin)))
        return;
    if (location.place.file && !location.place.file->surveyed)
        failsAs = std::max(failsAs, failureOfIf(location.place));
    location.steps << Step{
        Message::tr("HIP reports the gfx version instead: 9.0 for gfx90a (the same as an H100) and 9.4 for gfx942.")};
    reporter.report({.key = functionKey(location.place, function),
                     .title = Message::tr("%1 depends on NVIDIA's compute capability").with(function),
                     .failsAs = failsAs,
                     .dependency = "compute capability",
                     .proposal = Message::tr("Test for the feature itself, or read gcnArchName.")},
                    location);
}

// A vendored library that is handed the number, such as a logger, knows nothing of GPUs. NPP's context goes with NPP.
bool mayBeTestedLater(const Place& store, const Program& program)
{
    return store.file && vendorFolderOf(store.file->path()).isEmpty() && !store.text().contains("nCudaDevAttr") &&
           !isStoredForPrinting(store.file->text(), store.token(), program);
}

// As in `if (sm > best) best = sm;`.
bool keepsTheNewest(const Place& test)
{
    if (!test.file)
        return false;
    const SourceText& text = test.file->text();
    const int first = test.token();
    if (text.spelling(first - 2) != "if" || text.spelling(first + 3) != ")")
        return false;
    const QRegularExpression stores(
        QString(R"(\b%1\s*=\s*%2\s*;)")
            .arg(QRegularExpression::escape(text.text(first + 2)), QRegularExpression::escape(text.text(first))));
    return text.text(text.rangeOf(first, endOfStatement(text, first + 4))).contains(stores);
}

// As in `get_device_capability()[0] >= 7` or `get_device_capability() < (6, 0)`.
bool goesAsOnCurrentGpus(const ScriptUse& use)
{
    static const QRegularExpression test(
        R"(^(?:\([^()]*\))?(?:\[0\])?\s*([<>=]=|[<>])\s*(?:(\d+)\b|\((\d+), *(\d)\)))");
    const QRegularExpressionMatch match =
        test.match(Place{use.place.file, {use.place.range.end, use.statement.end}}.text());
    return match.hasMatch() &&
           goesAsOnCurrentGpus(match.captured(1), (match.captured(2) + match.captured(3) + match.captured(4)).toInt());
}

// Finds tests such as `prop.major >= 7` from tokens, for files where a missing header left Clang without the type.
void checkCapabilityTokens(Reporter& reporter, const ProgramFile& file)
{
    const SourceText& text = file.text();
    for (int index = 2; index < text.tokenCount(); ++index) {
        if (text.spelling(index) != "major" || (text.spelling(index - 1) != "." && text.spelling(index - 1) != "->"))
            continue;
        const QString next = text.text(index + 1);
        const Place place{&file, text.rangeOf(index - (text.spelling(index - 2) == ")" ? 4 : 2), index)};
        const std::optional<quint64> threshold = integerLiteral(text.spelling(index + 2));
        if (isComparison(next) && threshold && goesAsOnCurrentGpus(next, qint64(*threshold)))
            continue;
        if ((isComparison(next) || next == "*") && place.text().contains("prop", Qt::CaseInsensitive))
            reportCapabilityTest(reporter, functionAround(place),
                                 {place,
                                  place.text(),
                                  {{Message::tr("%1 is read as NVIDIA's compute capability.").with(place.text())}}});
    }
}

} // namespace

void checkGuardComputeCapability(const RuleInputs& inputs, Reporter& reporter)
{
    QSet<const ProgramFile*> traced;
    const auto add = [&](const Trace& trace, const Site& site, const Value& value, const Message& what,
                         Failure failsAs) {
        traced.insert(site.place.file);
        reportCapabilityTest(reporter, site.function,
                             locationIn(trace, site.place, site.place.text(),
                                        value.steps() + QList{stepAt(what.with(site.place.text()), site.place)}),
                             failsAs);
    };
    for (const Trace& trace : inputs.flow.traces) {
        for (const Operation& operation : trace.operations) {
            const Value& capability = operation.left.has(Trait::Capability) ? operation.left : operation.right;
            const Value& threshold = &capability == &operation.left ? operation.right : operation.left;
            if (!isComparison(operation.op) || !capability.has(Trait::Capability))
                continue;
            traced.insert(operation.site.place.file);
            if (const std::optional<qint64> number = threshold.fixed();
                number && (&threshold == &operation.right ? goesAsOnCurrentGpus(operation.op, *number)
                                                          : isOldGeneration(*number)))
                continue;
            // With the minor number added, 12 and 13 are the first generation and not the twelfth.
            static const QRegularExpression tenfold(R"(\*\s*10\b|\b10\s*\*)");
            if (threshold.fixed().value_or(99) <= 13 && operation.site.place.text().contains(tenfold))
                continue;
            // Two devices are compared to pick the newer, which works with gfx versions too.
            if (!threshold.has(Trait::Capability) &&
                !(&capability == &operation.left && keepsTheNewest(operation.site.place)))
                add(trace, operation.site, capability, Message::tr("%1 tests the compute capability."),
                    Failure::SilentlyWrong);
        }
        for (const Store& store : trace.stores) {
            if (store.inMemory && store.value.has(Trait::Capability) &&
                mayBeTestedLater(store.site.place, inputs.program))
                add(trace, store.site, store.value,
                    Message::tr("%1 stores the compute capability, so other code may test it."),
                    Failure::NeedsConfirming);
        }
    }
    for (const ScriptUse& use : inputs.scriptUses.of("guard.compute-capability")) {
        if (goesAsOnCurrentGpus(use))
            continue;
        // A build makes architectures of the number, and no compiler knows those.
        const bool isOfBuild = fileNameOf(use.place.file->path()) == "setup.py";
        reportCapabilityTest(reporter, use.function, locationOf(use),
                             isOfBuild ? Failure::DoesNotBuild : use.marker->failsAs);
    }
    for (const auto& [path, file] : inputs.program.files()) {
        if (file.state != UnitState::Parsed && !traced.contains(&file))
            checkCapabilityTokens(reporter, file);
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/unitfiles.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/controlflow.h"

namespace portside {
namespace {

/// Dynamic shared memory that a launch asks for or an attribute allows.
struct Request {
    Site site;
    Value bytes;
    bool isOptIn = false;
};

// Code that asks the device for its limit is taken to respect it.
bool asksForLimit(const Place& place)
{
    return !place.file || place.file->text().bytes().contains("PerBlockOptin");
}

// A test for more than 48 KiB, say, also holds on AMD's GPUs.
bool holdsOnEveryTarget(const QString& condition)
{
    static const QRegularExpression bound(R"(>=?\s*(\d+)\s*(\*\s*1024\s*)?\)$)");
    const QRegularExpressionMatch least = bound.match(condition);
    return least.hasMatch() && least.captured(1).toLongLong() <= (least.hasCaptured(2) ? 64 : 65536);
}

// Code under an `if` that tests the device's limit respects it, and so does code after one that launches another kernel
// if the memory is refused.
bool isUnderTestOfLimit(const Place& place)
{
    const SourceText& text = place.file->text();
    const int token = place.token();
    static const QRegularExpression ofDevice(R"(PerBlockOptin\b)");
    QRegularExpression limit = ofDevice;
    for (int index = std::max(text.guessFunctionAround(token), 0); index < token; ++index) {
        if (text.spelling(index).ends_with("PerBlockOptin") && text.spelling(index - 3) == "&")
            limit.setPattern(limit.pattern() + R"(|\b)" + QRegularExpression::escape(text.text(index - 2)) + R"(\b)");
        const int close = text.spelling(index) == "if" ? text.closerOf(index + 1) : -1;
        if (close < 0)
            continue;
        const QString condition = text.text(text.rangeOf(index, close));
        const bool testsLimit = condition.contains(limit) && !holdsOnEveryTarget(condition);
        const bool testsRefusal = condition.contains("FuncSetAttribute") && condition.contains("!=");
        if (!testsLimit && !testsRefusal)
            continue;
        const int end = endOfStatement(text, close + 1);
        const QString body = text.text(text.rangeOf(close, end));
        if (close < token && token < end ? testsLimit : body.contains("<<<") && body.contains("return"))
            return true;
    }
    return false;
}

bool isKnown(const Request& request)
{
    return request.bytes.number ||
           (request.bytes.largest && !request.bytes.has(Trait::Capped) && !asksForLimit(request.site.place));
}

QMultiHash<QString, Request> optInsByKernel(const Flow& flow)
{
    constexpr int maxDynamicSharedMemorySize = 8;
    QMultiHash<QString, Request> optIns;
    for (const Trace& trace : flow.traces) {
        for (const OutsideCall& call : trace.calls) {
            if (call.name.endsWith("FuncSetAttribute") && call.arguments.size() == 3 &&
                call.arguments[1].is(maxDynamicSharedMemorySize))
                optIns.insert(call.arguments[0].function, {call.site, call.arguments[2], true});
        }
    }
    return optIns;
}

void checkRequest(const Trace& trace, const Request& request, const Target& target, Reporter& reporter)
{
    const qint64 dynamic = std::min<qint64>(request.bytes.numberOrLargest(target.wavefront).value_or(0), INT_MAX);
    qint64 total = dynamic;
    QList<Step> steps;
    for (const SharedVariable& variable : staticVariablesOf(trace)) {
        total += variable.bytes;
        steps << stepAt(
            Message::tr("%1 uses %n byte(s) of shared memory.", nullptr, variable.bytes).with(variable.name),
            variable.place);
    }
    if (total <= target.ldsBytesPerWorkgroup || !request.site.runsOn(target.wavefront))
        return;
    // A limit that is written as a number says what NVIDIA's GPUs allow, and not what the kernel needs.
    const bool isCeiling = request.isOptIn && request.bytes.number && request.bytes.steps().isEmpty() &&
                           total - dynamic <= target.ldsBytesPerWorkgroup;
    if (dynamic > 0)
        steps << request.bytes.steps()
              << stepAt(isCeiling
                            ? Message::tr("The host raises the kernel's limit to %1 bytes.").with(dynamic)
                            : Message::tr("The host requests %n byte(s) of dynamic shared memory.", nullptr, dynamic),
                        request.site.place);
    steps << Step{Message::tr("The total is %1 bytes, but %2 allows %3 bytes per block.")
                      .with(total, target.architecture, target.ldsBytesPerWorkgroup)};
    reporter.report(
        {.key = functionKey(trace.site.place, trace.site.function),
         .title = (isCeiling ? Message::tr("%1 is allowed more shared memory than the target has")
                             : Message::tr("%1 exceeds the shared memory limit"))
                      .with(trace.site.function),
         .suggestedClass = isCeiling ? RemediationClass::Warnings : RemediationClass::Manual,
         .failsAs = total - dynamic > target.ldsBytesPerWorkgroup ? Failure::DoesNotBuild : Failure::FailsAtRunTime,
         .dependency = "shared memory",
         .proposal = isCeiling
                         ? Message::tr("Raise the limit only to what the launch uses, and make sure that this fits.")
                         : Message::tr("Use smaller tiles or fewer pipeline stages."),
         .targets = QStringList{target.name()}},
        locationIn(trace, request.site.place, trace.site.function, steps));
}

// CUDA needs the attribute only above 48 KiB.
void checkUnknownOptIns(const Trace& trace, const QList<Request>& optIns, Reporter& reporter)
{
    for (const Request& request : optIns) {
        const Place& place = request.site.place;
        const bool hasSize = std::ranges::any_of(
            optIns, [&](const Request& other) { return other.site.place == place && isKnown(other); });
        if (hasSize || asksForLimit(place))
            continue;
        reporter.report(
            {.key = functionKey(trace.site.place, trace.site.function),
             .title = Message::tr("%1 may exceed the shared memory limit").with(trace.site.function),
             .dependency = "shared memory",
             .proposal =
                 Message::tr("Make sure that the largest input fits, or choose the size by the device's limit.")},
            locationIn(
                trace, place, trace.site.function,
                {stepAt(Message::tr("The host raises the kernel's limit to a size that the scan could not determine."),
                        place),
                 {Message::tr("AMD GPUs allow 64 KiB per block, or 160 KiB on gfx950.")}}));
    }
}

} // namespace

void checkLdsCapacity(const RuleInputs& inputs, Reporter& reporter)
{
    const QMultiHash<QString, Request> optIns = optInsByKernel(inputs.flow);
    QMultiHash<QString, const ProgramFile*> kernelFiles;
    for (const Trace& trace : inputs.flow.traces) {
        if (trace.isKernel && optIns.contains(trace.key))
            kernelFiles.insert(trace.key, trace.site.place.file);
    }
    for (const Trace& trace : inputs.flow.traces) {
        if (!trace.isKernel)
            continue;
        QList<Request> requests = trace.key.isEmpty() ? QList<Request>() : optIns.values(trace.key);
        // Programs of one repository often have kernels of one name.
        requests.removeIf([&](const Request& request) {
            const auto isBesideRequest = [&](const ProgramFile* file) {
                return file && request.site.place.file && mayShareAUnit(*request.site.place.file, *file);
            };
            return !isBesideRequest(trace.site.place.file) &&
                   std::ranges::any_of(kernelFiles.values(trace.key), isBesideRequest);
        });
        checkUnknownOptIns(trace, requests, reporter);
        for (const Launch& launch : trace.launches)
            requests.append({launch.site, launch.sharedBytes});
        requests.removeIf([](const Request& request) {
            return !isKnown(request) || request.bytes.is(0) ||
                   (request.site.place.file && isUnderTestOfLimit(request.site.place));
        });
        const QList<SharedVariable> variables = staticVariablesOf(trace);
        if (!variables.isEmpty())
            requests.append(Request{{std::ranges::max(variables, {}, &SharedVariable::bytes).place}});
        for (const Request& request : std::as_const(requests)) {
            for (const Target& target : inputs.program.targets())
                checkRequest(trace, request, target, reporter);
        }
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "barrierwaits.h"

#include "core/source/lexer/statementbounds.h"

#include <QRegularExpression>

namespace portside {

namespace {

bool isWait(const QString& name)
{
    static const QRegularExpression names(
        R"(^(wait(_parity)?|arrive_and_wait|producer_acquire|consumer_wait|__mbarrier_\w+_wait\w*)$)");
    return names.match(name).hasMatch();
}

// A thread's own pipeline waits for no other thread. The branch of a thread that drops out may run after the others'.
bool waitsForOthers(const GroupCall& call)
{
    const QString owner = call.symbol + ' ' + call.group;
    return (isWait(call.name()) || call.name().endsWith("arrive_and_drop")) &&
           !owner.contains("cooperative_groups::") && !call.group.contains("scope_thread");
}

// Without the toolkit's headers, only the spellings tell.
bool looksLikeWait(const SourceText& text, int index)
{
    const std::string_view name = text.spelling(index);
    const bool isMember = text.spelling(index - 1) == "." || text.spelling(index - 1) == "->";
    if (text.spelling(index + 1) != "(" || !(isMember || name.starts_with("__")) || !isWait(text.text(index)))
        return false;
    if (name == "producer_acquire" || name == "consumer_wait")
        return text.bytes().contains("pipeline_shared_state") ||
               text.bytes().contains("pipeline<cuda::thread_scope_block");
    return name.starts_with("__") || text.bytes().contains("cuda::barrier") ||
           text.bytes().contains("cuda::std::barrier");
}

// Whether a loop that counts from 0 to a plain name starts here, and no thread leaves it early.
bool isUniformLoop(const SourceText& text, int head, int brace)
{
    static const QRegularExpression counts(R"(^for\s*\([\w ]+=\s*0;\s*\w+\s*<\s*\w+;\s*(\+\+\w+|\w+\+\+)\)\s*\{$)");
    static const QRegularExpression leaves(R"(\b(return|break|continue|goto)\b)");
    return text.spelling(head) == "for" && text.closerOf(brace) > brace &&
           text.text(text.rangeOf(head, brace)).contains(counts) &&
           !text.text(text.rangeOf(brace, text.closerOf(brace))).contains(leaves);
}

// In a kernel's outermost block, or in loops that all its threads run, those that arrive and wait are in one branch.
bool meetsInKernelsBody(const SourceText& text, int wait)
{
    const int name = text.guessFunctionAround(wait);
    if (name < 0 || text.spelling(wait) != "arrive_and_wait" || text.bytes().contains("arrive(") ||
        !isWholeStatement(text, startOfCall(text, wait), text.closerOf(wait + 1)) ||
        startOfStatement(text, wait) != startOfCall(text, wait))
        return false;
    const int body = text.closerOf(name + 1) + 1;
    for (int index = body + 1; index < wait; ++index) {
        const int brace = text.closerOf(index + 1) + 1;
        if (isUniformLoop(text, index, brace))
            index = brace;
        else if (text.closerOf(index) > wait)
            return false;
    }
    static const QRegularExpression kernel(R"(__global__|\w_KERNEL\b)");
    return text.text(text.rangeOf(startOfStatement(text, name), name - 1)).contains(kernel);
}

} // namespace

bool haveBlocksOfOneThread(const QList<Launch>& launches)
{
    return !launches.isEmpty() &&
           std::ranges::all_of(launches, [](const Launch& each) { return each.threads(32) == 1; });
}

QList<BarrierWait> riskyBarrierWaits(const RuleInputs& inputs)
{
    QList<BarrierWait> waits;
    QSet<Place> traced;
    for (const Trace& trace : inputs.flow.traces) {
        const bool isAloneInWavefront = haveBlocksOfOneThread(trace.launches);
        for (const GroupCall& call : trace.groupCalls) {
            traced << call.spelled;
            if (isAloneInWavefront || !waitsForOthers(call) || !call.spelled.file)
                continue;
            if (call.group.contains("atomic"))
                waits.append({call.spelled, stepAt(Message::tr("%1 waits for another thread to change the value.")
                                                       .with(call.site.place.text()),
                                                   call.site.place)});
            else if (call.isDivergent)
                waits.append({call.spelled,
                              stepAt(Message::tr("Only some threads reach %1, so others may arrive in another branch.")
                                         .with(call.site.place.text()),
                                     call.site.place)});
        }
    }

    for (const auto& [path, file] : inputs.program.files()) {
        const SourceText& text = file.text();
        const bool mayWait = text.bytes().contains("barrier") || text.bytes().contains("pipeline");
        for (int index = 0; mayWait && index < text.tokenCount(); ++index) {
            const Place place{&file, text.token(index).range};
            if (looksLikeWait(text, index) && !traced.contains(place) && !meetsInKernelsBody(text, index))
                waits.append(
                    {place, stepAt(Message::tr("The scan could not tell whether all threads reach this wait together."),
                                   place)});
        }
    }
    return waits;
}

} // namespace portside

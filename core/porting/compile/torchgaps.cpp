// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchgaps.h"

#include "core/base/util/files.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

std::optional<QString> torchHeaderAt(const Diagnostic& location, const TorchCompilation& torch)
{
    for (const QString& folder : torch.folders) {
        if (std::optional<QString> inside = pathInside(folder, location.file))
            return inside;
    }
    return std::nullopt;
}

bool mentionsTorch(const Diagnostic& diagnostic)
{
    static const QRegularExpression names(R"(\b(at|c10|torch|caffe2|pybind11|py)(::|')|'(AT|C10|TORCH|PYBIND11)_)");
    // `Traits<c10::Half>::Load` is the project's type, and not PyTorch's.
    static const QRegularExpression templateArguments("<(?:[^<>]++|(?R))*>");
    return QString(diagnostic.text).remove(templateArguments).contains(names);
}

/// A built-in or a runtime name that HIP lacks. PyTorch declares none of those.
bool lacksCudaName(const ReportedError& reported)
{
    static const QRegularExpression ofCuda("^(__|cuda[A-Z]|cu[A-Z])");
    return unknownNameIn(reported.error.text).contains(ofCuda) && !mentionsTorch(reported.error);
}

bool mayBeGapOfStandIn(const ReportedError& reported, const TorchCompilation& torch)
{
    // A note without text is an `#include` line that led to the error.
    const auto isOfTorch = [&](const Diagnostic& note) {
        return !note.text.isEmpty() && (torchHeaderAt(note, torch) || mentionsTorch(note));
    };
    if (!unknownNameIn(reported.error.text).isEmpty())
        return !lacksCudaName(reported);
    return isOfTorch(reported.error) || std::ranges::any_of(reported.related, isOfTorch) ||
           reported.error.text.contains("undefined template 'std::");
}

// Nothing in the project instantiated or declared what the error is about.
bool isWithinTorch(const ReportedError& reported, const TorchCompilation& torch)
{
    const auto isInProject = [](const Diagnostic& note) {
        return !note.text.isEmpty() && !note.file.isEmpty() && !note.file.startsWith('/');
    };
    return torchHeaderAt(reported.error, torch) &&
           std::ranges::none_of(reported.context + reported.related, isInProject);
}

} // namespace

QList<ReportedError> takeTorchGaps(QList<ReportedError>& errors, const TorchCompilation& torch,
                                   const std::function<bool(const ReportedError&)>& isExplained)
{
    if (torch.headers == TorchHeaders::None)
        return {};
    const auto isGap = [&](const ReportedError& reported) {
        if (torch.headers == TorchHeaders::Installed)
            return isWithinTorch(reported, torch);
        const bool lacksTorchName = !unknownNameIn(reported.error.text).isEmpty() && mentionsTorch(reported.error);
        return mayBeGapOfStandIn(reported, torch) && (lacksTorchName || !isExplained(reported));
    };
    const auto first = std::ranges::find_if(errors, isGap);
    if (first == errors.end())
        return {};
    // One gap can cause any error after it, and Clang reports errors in templates late.
    QList<ReportedError> gaps{*first};
    errors.erase(first);
    errors.removeIf([&](const ReportedError& reported) {
        const bool isCertain = !isGap(reported) && (isExplained(reported) || lacksCudaName(reported) ||
                                                    !missingHeaderIn(reported.error.text).isEmpty());
        if (!isCertain)
            gaps.append(reported);
        return !isCertain;
    });
    return gaps;
}

Message describeTorchGaps(const QList<ReportedError>& gaps, const TorchCompilation& torch)
{
    Diagnostic first = gaps.first().error;
    first.file = torchHeaderAt(first, torch).value_or(first.file);
    return (torch.headers == TorchHeaders::StandIn
                ? Message::tr("Some errors may only show what Portside's stand-in for PyTorch lacks, so they are not "
                              "findings. Scan with a Python environment that has PyTorch. The first is %1")
                : Message::tr("PyTorch's own headers do not compile with these ROCm headers, so the errors that follow "
                              "are not findings. Use a PyTorch and a ROCm that fit each other. The first is %1"))
        .with(first.toString());
}

} // namespace portside

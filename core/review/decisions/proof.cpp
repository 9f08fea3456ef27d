// SPDX-License-Identifier: GPL-3.0-or-later
#include "proof.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/review/evidence/gpuname.h"
#include "core/review/evidence/testreport.h"

#include <QDir>

namespace portside {
namespace {

constexpr qint64 largestFile = qint64{64} << 20;
constexpr const char* simulationKind = "simulation";

std::optional<ProofKind> prefixOf(const QString& typed)
{
    return typed.contains(':') ? parseName<ProofKind>(typed.section(':', 0, 0)) : std::nullopt;
}

QString fileNamedIn(const QString& typed)
{
    return (prefixOf(typed) ? typed.section(':', 1) : typed).trimmed();
}

/// Splits "ci.log on MI300X" into the evidence and its GPU, which is empty for other text.
std::pair<QString, QString> apartFromGpu(const QString& typed)
{
    static const QRegularExpression ending(R"(^(.*\S)\s+on\s+([^/]+)$(?<!\.[a-z]{3}|\.json|\.html))");
    const QRegularExpressionMatch match = ending.match(fileNamedIn(typed));
    return match.hasMatch() && GpuName::of(match.captured(2)).isSpecific()
               ? std::pair(match.captured(1), match.captured(2))
               : std::pair(fileNamedIn(typed), QString());
}

QString evidencePathIn(const QString& folder, const QString& typed)
{
    const QString whole = joinPath(folder, fileNamedIn(typed));
    return QFileInfo(whole).isFile() ? whole : joinPath(folder, apartFromGpu(typed).first);
}

// A team's own test may have "simulation" in its name, so only the word alone and Portside's own wording count.
bool appealsToTheSimulator(const QString& typed)
{
    static const QRegularExpression appeal(
        R"(^simulat(ions?|ed?|or)\W*$|^simulated\s*:|^simulat\w+\W+((is|says|was)\W+)?(the\s+)?same\b|\bportside('s)?\s+simulat)",
        QRegularExpression::CaseInsensitiveOption);
    return fileNamedIn(typed).contains(appeal);
}

} // namespace

ProofKind kindNamedIn(const QString& typed)
{
    if (const std::optional<ProofKind> stated = prefixOf(typed))
        return *stated;
    const auto says = [](const QString& text, const QString& words) {
        return text.contains(
            QRegularExpression("(?<![a-z])(" + words + ")", QRegularExpression::CaseInsensitiveOption));
    };
    // Folders and URLs from CI often contain "build" whatever they hold, so only their last part counts.
    static const QRegularExpression folders(R"(\S*/)");
    const QString words = QString(typed).remove(folders);
    const QString test = "(c|g|py|unit|doc)?test";
    if (says(words, test + R"(\w*(\W+\w+){0,3}\W+(pass|ok|green))"))
        return ProofKind::Test;
    if (says(words,
             "(re)?compil|builds?(?![a-z]| ?#?\\d)|(re)?built|(c?make|ninja)\\b(?!.*test)|hipcc|(portside|target) "
             "check|check(:| passed)|passed check"))
        return ProofKind::Compile;
    return says(words, "[a-z]*bench") && !says(words, test) ? ProofKind::Benchmark : ProofKind::Test;
}

bool fits(ProofKind kind, const Finding& finding)
{
    const bool isForTheCompiler =
        (finding.layer == Layer::Syntax || finding.layer == Layer::Build) &&
        (finding.failsAs == Failure::DoesNotBuild || finding.failsAs == Failure::NeedsConfirming);
    return kind == ProofKind::Test || isForTheCompiler ||
           (kind == ProofKind::Benchmark && finding.failsAs == Failure::Slower);
}

Proof Proof::read(const QString& typed, const QStringList& folders, std::optional<ProofKind> kind)
{
    Proof proof{fileNamedIn(typed).isEmpty() ? QString() : typed.trimmed(), kind.value_or(kindNamedIn(typed))};

    if (appealsToTheSimulator(typed)) {
        proof.asksForSimulation = true;
        return proof;
    }
    for (const QString& folder : folders) {
        if (const QString path = evidencePathIn(folder, typed); QFileInfo(path).isFile()) {
            proof.bytes = readBytes(path, largestFile);
            proof.sha256 = sha256Of(proof.bytes);
            const ReportVerdict verdict = verdictOfReport(proof.bytes);
            proof.failure = verdict.detail;
            proof.showsPasses = verdict.kind == ReportVerdict::Kind::Passed;
            // An empty build log means that the build succeeded.
            proof.showsNoPass = verdict.kind == ReportVerdict::Kind::NothingPassed && proof.kind != ProofKind::Compile;
            break;
        }
    }
    return proof;
}

Proof Proof::readWithin(const QString& typed, const QStringList& folders)
{
    QStringList holding = folders;
    holding.removeIf(
        [&](const QString& folder) { return !pathInside(realPath(folder), realPath(evidencePathIn(folder, typed))); });
    return read(typed, holding);
}

QString Proof::fileName() const
{
    return fileNameOf(apartFromGpu(text).first);
}

QString Proof::statedGpu() const
{
    return apartFromGpu(text).second;
}

bool Proof::names(const QString& name) const
{
    return name == fileName() || name == fileNameOf(fileNamedIn(text));
}

QString Proof::kindName() const
{
    return isSimulation ? simulationKind : nameOf(kind);
}

QString Proof::toJson() const
{
    QJsonObject json = stored::toJson(*this).toObject();
    json.insert("kind", kindName());
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Proof Proof::fromJson(const QString& json)
{
    const QJsonValue object = QJsonDocument::fromJson(json.toUtf8()).object();
    Proof proof;
    stored::fromJson(object, proof);
    proof.isSimulation = object["kind"] == simulationKind;
    return proof;
}

} // namespace portside

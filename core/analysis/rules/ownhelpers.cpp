// SPDX-License-Identifier: GPL-3.0-or-later
#include "ownhelpers.h"

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/definitions.h"

#include <QRegularExpression>

namespace portside {
namespace {

struct HelperUses {
    QList<Place> definitions;
    QList<Place> all;
};

QMap<QString, HelperUses> usesOfHipsNames(const Program& program)
{
    static const QRegularExpression ofHip(R"(\b(__lane_id|__lanemask_(lt|gt|eq)|__smid|__bit(extract|insert)_u(32|64)|)"
                                          R"(powif?|(un)?safeAtomic(Add|Min|Max)|wall_clock64)\b)");
    QMap<QString, HelperUses> uses;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        QSet<int> tokens;
        for (const QRegularExpressionMatch& match : ofHip.globalMatch(QString::fromLatin1(text.bytes()))) {
            const int token = text.tokenAt(int(match.capturedStart()));
            const Place place{&file, text.token(token).range};
            if (place.range.begin == match.capturedStart() && place.isCompiledForAmd()) {
                uses[match.captured()].all << place;
                tokens << token;
            }
        }
        const bool meetsHip = file.hasUnitIn(Dialect::Cuda) && !tokens.isEmpty();
        for (const Definition& function : meetsHip ? definitionsIn(text) : QList<Definition>()) {
            if (tokens.contains(function.nameToken) && function.scope.isEmpty())
                uses[function.name].definitions << Place{&file, text.token(function.nameToken).range};
        }
    }
    return uses;
}

// Elsewhere the name may mean HIP's function, or one that is linked by name.
bool namesOwnHelper(const Place& use, const QList<Place>& definitions)
{
    return !anyContains(use.file->platform.amdOnly, use.range.begin) &&
           std::ranges::any_of(definitions, [&](const Place& each) { return mayShareAUnit(*each.file, *use.file); });
}

} // namespace

void renameOwnHelpers(const Program& program, Reporter& reporter)
{
    for (const auto& [name, uses] : usesOfHipsNames(program).asKeyValueRange()) {
        const QList<Place> definitions = uses.definitions;
        const bool isRenamed =
            std::ranges::all_of(uses.all, [&](const Place& use) { return namesOwnHelper(use, definitions); });
        const QString renamed = "hip_compat_" + name.section('_', 0, -1, QString::SectionSkipEmpty);
        for (const Place& use : isRenamed ? uses.all : QList<Place>())
            reporter.translate(use, renamed);
        for (const Place& definition : definitions) {
            if (anyContains(definition.file->platform.amdOnly, definition.range.begin))
                continue;
            reporter.report(
                {.key = name,
                 .title = Message::tr("HIP has its own %1").with(name),
                 .failsAs = Failure::NeedsConfirming,
                 .dependency = "CUDA types",
                 .proposal = isRenamed ? Message::tr("The translation renames it to %1.").with(renamed)
                                       : Message::tr("Use HIP's, or rename this one."),
                 .isHandled = isRenamed},
                {definition, name, {{Message::tr("The two collide, or HIP's is called in place of the project's.")}}});
        }
    }
}

} // namespace portside

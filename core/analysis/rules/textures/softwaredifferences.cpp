// SPDX-License-Identifier: GPL-3.0-or-later
#include "softwaredifferences.h"

namespace portside {
namespace {

struct SoftwareDifference {
    QString key;
    Message title;
    Message difference;
    Message proposal;
};

bool turnsOnSrgb(const SourceText& text, int index)
{
    const std::string_view value = text.spelling(index + 2);
    return text.spelling(index) == "CU_TRSF_SRGB" ||
           (text.spelling(index) == "sRGB" && (text.spelling(index - 1) == "." || text.spelling(index - 1) == "->") &&
            text.spelling(index + 1) == "=" && value != "0" && value != "false");
}

std::optional<SoftwareDifference> softwareDifferenceAt(const SourceText& text, int index, bool createsObjects)
{
    const std::string_view word = text.spelling(index);
    if (turnsOnSrgb(text, index))
        return {
            {"#sRGB", Message::tr("%1 reads an sRGB texture"),
             Message::tr("In software, sRGB follows its formula. NVIDIA's hardware has a coarser table, and differs by "
                         "up to 0.009."),
             Message::tr("Make sure that the results may differ by that much.")}};
    if ((word.starts_with("cudaResViewFormat") && !word.ends_with("None")) ||
        (word.starts_with("CU_RES_VIEW_FORMAT_") && !word.ends_with("NONE")))
        return {{"#view", Message::tr("%1 gives a texture's view a format"),
                 Message::tr("In software, creating the texture fails if the view's format is not the array's."),
                 Message::tr("Give the array the view's format, or convert the values in the kernel.")}};
    if (createsObjects && (word.starts_with("cudaStreamBeginCapture") || word.starts_with("cuStreamBeginCapture")))
        return {
            {"#capture", Message::tr("%1 captures a graph in a program that creates textures"),
             Message::tr("In software, creating or destroying a texture or surface object allocates or frees device "
                         "memory, which fails during a capture."),
             Message::tr("Make sure that no such object is created or destroyed until the capture ends.")}};
    return std::nullopt;
}

} // namespace

void reportSoftwareDifferences(const Program& program, const QList<TextureUse>& uses, const QStringList& targets,
                               Reporter& reporter)
{
    if (targets.isEmpty())
        return;
    const bool createsObjects = std::ranges::any_of(uses, [](const TextureUse& use) {
        return use.name.contains("Object") && use.kind == TextureUse::Kind::Create;
    });
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            const std::optional<SoftwareDifference> found = softwareDifferenceAt(text, index, createsObjects);
            if (!found)
                continue;
            const Place place{&file, text.token(index).range};
            const QString function = functionAround(place);
            reporter.report({.key = functionKey(place, function) + found->key,
                             .title = found->title.with(function),
                             .dependency = "textures",
                             .proposal = found->proposal,
                             .targets = targets},
                            {place, place.text(), {{found->difference}}});
        }
    }
}

} // namespace portside

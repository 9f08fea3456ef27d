// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/program/supportincludes.h"
#include "core/analysis/rules/reportedvalues.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/textures/integerhandles.h"
#include "core/analysis/rules/textures/softwaredifferences.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

using TextureKind = TextureUse::Kind;

/// All findings about textures share one fix, as a program cannot have some in software and others in hardware.
class TextureCheck {
public:
    TextureCheck(const RuleInputs& inputs, Reporter& reporter)
        : m_program(inputs.program), m_reporter(reporter), m_uses(findTextureUses(inputs))
    {
    }

    void run()
    {
        if (m_uses.isEmpty())
            return;
        m_references = textureReferencesIn(m_program);
        reportMissingHardware();
        reportTroubleOnGfx90a();
        reportUnalignedPitches();
        reportOtherSurfaceForms();
        offerSoftware();
        reportLimitQueries();
        reportSoftwareDifferences(m_program, m_uses, m_softwareTargets, m_reporter);
        keepHandlesIntegers();
        reportUnboundSettings();
    }

private:
    static bool hasSoftwareForm(const TextureUse& use)
    {
        return use.kind != TextureKind::Uncovered && use.kind != TextureKind::Interop &&
               canUseSupportHeaders(*use.place.file);
    }

    void reportForSoftware(const TextureUse& use, const Message& title, Failure failsAs, const QStringList& targets,
                           const QList<Step>& steps)
    {
        const Message proposal = Message::tr(
            "Run all textures and surfaces in software, on every target. That is slower than texture hardware, and "
            "filtered values can differ in their last bits.");
        const QString function = functionAround(use.place);
        const QString key = functionKey(use.place, function);
        if (m_reporter.report({.key = key,
                               .title = title.with(function),
                               .failsAs = failsAs,
                               .outcome = HipifyOutcome::Converted,
                               .dependency = "textures",
                               .proposal = proposal,
                               .targets = targets},
                              {use.place, use.name, steps})) {
            m_softwareTargets = sortedUnique(m_softwareTargets + targets);
            m_keys << key;
        }
    }

    void reportMissingHardware()
    {
        m_withoutHardware = m_program.targetsWhere([](const Target& target) { return !target.hasTextures; });
        for (const TextureUse& use : std::as_const(m_uses)) {
            const bool onDevice = use.kind == TextureKind::Fetch;
            if (!hasSoftwareForm(use) || (!onDevice && use.kind != TextureKind::Create))
                continue;
            const Message why =
                onDevice ? Message::tr("%1 needs texture hardware and does not compile for %2.")
                         : Message::tr("%1 compiles, but there is no texture hardware on %2 to use the result.");
            reportForSoftware(use, Message::tr("%1 uses textures, which the target lacks"),
                              onDevice ? Failure::DoesNotBuild : Failure::FailsAtRunTime, m_withoutHardware,
                              {{why.with(use.name, m_withoutHardware.join(", "))}});
            if (const Place filter = onDevice || use.name.contains("Surf") ? Place() : linearFilterOf(use);
                filter.file && filter.range.begin < use.place.range.begin &&
                functionAround(filter) == functionAround(use.place))
                reportForSoftware(
                    {.place = {filter.file, {filter.range.begin, use.place.range.end}}, .name = filter.text()},
                    Message::tr("%1 uses textures, which the target lacks"), Failure::FailsAtRunTime, m_withoutHardware,
                    {{Message::tr(
                        "Linear filtering needs that hardware too, so plain loads cannot replace this texture.")}});
        }
    }

    // The linear filter that a file last chose before a texture is created, or else its first.
    static Place linearFilterOf(const TextureUse& creation)
    {
        const SourceText& text = creation.place.file->text();
        Place found;
        for (int index = 0; index < text.tokenCount() && (!found.file || index < creation.place.token()); ++index) {
            if (text.spelling(index) == "cudaFilterModeLinear" || text.spelling(index) == "CU_TR_FILTER_MODE_LINEAR")
                found = {creation.place.file, text.token(index).range};
        }
        return found;
    }

    void reportTroubleOnGfx90a()
    {
        const QStringList targets =
            m_program.targetsWhere([](const Target& target) { return target.architecture == "gfx90a"; });
        const Message title = Message::tr("%1 uses texture features that have failed on gfx90a");
        for (const TextureUse& use : targets.isEmpty() ? QList<TextureUse>() : m_uses) {
            if (!hasSoftwareForm(use))
                continue;
            const bool makesTexture = use.kind == TextureKind::Create && !use.name.contains("Surf");
            if (const Place filter = makesTexture ? linearFilterOf(use) : Place(); filter.file) {
                reportForSoftware(use, title, Failure::FailsAtRunTime, targets,
                                  {stepAt(Message::tr("On gfx90a, HIP has refused to create textures of floats with "
                                                      "linear filtering."),
                                          filter)});
            } else if (use.name.endsWith("Layeredwrite")) {
                reportForSoftware(use, title, Failure::SilentlyWrong, targets,
                                  {{Message::tr("On gfx90a, every layer of an array that was written through a surface "
                                                "has read back as the last one.")}});
            }
        }
    }

    // cudaMallocPitch chooses a pitch that suits the device.
    void reportUnalignedPitches()
    {
        const QStringList targets = m_program.targetsWhere([](const Target& target) { return target.hasTextures; });
        for (const TextureUse& use : std::as_const(m_uses)) {
            const QByteArray& code = use.place.file->text().bytes();
            const bool isPitched = use.name == "cudaBindTexture2D" || code.contains("cudaResourceTypePitch2D");
            if (use.kind == TextureKind::Create && hasSoftwareForm(use) && isPitched && !code.contains("MallocPitch") &&
                !code.contains("texturePitchAlignment"))
                reportForSoftware(use, Message::tr("%1 makes a texture whose pitch may not be aligned"),
                                  Failure::NeedsConfirming, targets,
                                  {{Message::tr("AMD GPUs need a multiple of 256 bytes, where NVIDIA's need 32.")}});
        }
    }

    // HIP's surface functions take a value or a pointer, the handle and the coordinates. Only surf1Dread takes more.
    static bool hasHipsArguments(const TextureUse& call)
    {
        const SourceText& text = call.place.file->text();
        int open = call.place.token();
        while (open < text.tokenCount() && text.spelling(open) != "(")
            ++open;
        const QList<int> arguments = text.argumentsAt(open);
        const int coordinates =
            call.name.contains("Cubemap") ? 3 : call.name[4].digitValue() + int(call.name.contains("Layered"));
        if (arguments.size() == 2 + coordinates)
            return !text.spelling(arguments.last()).starts_with("cudaBoundaryMode");
        return call.name == "surf1Dread" && arguments.size() == 4;
    }

    void reportOtherSurfaceForms()
    {
        const QStringList targets = m_program.targetsWhere([](const Target& target) { return target.hasTextures; });
        for (const TextureUse& use : std::as_const(m_uses)) {
            if (use.name.startsWith("surf") && hasSoftwareForm(use) && !hasHipsArguments(use))
                reportForSoftware(
                    use, Message::tr("%1 uses forms of the surface functions that HIP lacks"), Failure::DoesNotBuild,
                    targets, {{Message::tr("HIP's %1 takes no boundary mode and returns no value.").with(use.name)}});
        }
    }

    void reportWithoutSoftwareForm(const TextureUse& use, const QStringList& targets)
    {
        const bool isInterop = use.kind == TextureKind::Interop;
        const bool isCovered = !isInterop && use.kind != TextureKind::Uncovered;
        const Message why =
            isInterop   ? Message::tr("%1 gives an array of a graphics API, which only texture hardware can read.")
            : isCovered ? Message::tr("%1 is in a C file or a source string, which cannot include the support headers.")
                        : Message::tr("The support headers have no software form of %1.");
        const Message proposal = isInterop ? Message::tr("Share a buffer with the graphics API in place of an image.")
                                 : isCovered
                                     ? Message::tr("Move this code into a C++ file, or read plain memory in it.")
                                     : Message::tr("Rewrite it with the texture functions that run in software.");
        const QString function = functionAround(use.place);
        m_reporter.report({.key = functionKey(use.place, function),
                           .title = Message::tr("%1 uses textures in a way that cannot run in software").with(function),
                           .suggestedClass = RemediationClass::Redesign,
                           .failsAs = use.kind == TextureKind::Create ? Failure::FailsAtRunTime : Failure::DoesNotBuild,
                           .outcome = HipifyOutcome::Converted,
                           .dependency = "textures",
                           .proposal = proposal,
                           .targets = targets},
                          {use.place, use.name, {{why.with(use.name)}}});
    }

    void offerSoftware()
    {
        const bool isOffered = !m_softwareTargets.isEmpty();
        QList<std::pair<Place, QString>> replacements;
        for (const TextureUse& use : std::as_const(m_uses)) {
            const SourceText& text = use.place.file->text();
            const int token = use.place.token();
            if (!hasSoftwareForm(use)) {
                const bool usesHardware = use.kind == TextureKind::Fetch || use.kind == TextureKind::Create ||
                                          use.kind == TextureKind::Uncovered || use.kind == TextureKind::Interop;
                if (usesHardware)
                    reportWithoutSoftwareForm(use, isOffered ? m_softwareTargets : m_withoutHardware);
            } else if (isOffered && text.spelling(token - 1) == "struct" && text.spelling(token + 1) == ";") {
                // A forward declaration cannot have a qualified name, and the support header declares the type.
                replacements.append({{use.place.file, text.rangeOf(token - 1, token + 1)}, {}});
            } else if (isOffered) {
                replacements.append({use.place, "hip_compat::" + use.supportName});
            }
        }
        m_reporter.offerSharedFix(m_keys, Message::tr("Run all textures and surfaces in software, which is slower"),
                                  replacements);
    }

    void reportLimitQueries()
    {
        static const QRegularExpression limit(
            R"(^(cudaDevAttr|CU_DEVICE_ATTRIBUTE_)?(?i:max(imum_)?(texture|surface)([123]d|cubemap)\w*|)"
            R"((texture|surface)_?(pitch_?)?alignment)$)");
        if (m_softwareTargets.isEmpty())
            return;
        for (const auto& [path, file] : m_program.files()) {
            const SourceText& text = file.text();
            for (int index = 0; index < text.tokenCount(); ++index) {
                const bool isMember = text.spelling(index - 1) == "." || text.spelling(index - 1) == "->";
                const bool isAttribute = text.spelling(index).starts_with("cudaDevAttr") ||
                                         text.spelling(index).starts_with("CU_DEVICE_ATTRIBUTE_");
                if ((!isMember && !isAttribute) || !limit.match(text.text(index)).hasMatch() || isPrinted(text, index))
                    continue;
                const Place place{&file, text.token(index).range};
                const QString function = functionAround(place);
                m_reporter.report(
                    {.key = functionKey(place, function) + "#limits",
                     .title = Message::tr("%1 reads the limits of texture hardware").with(function),
                     .dependency = "textures",
                     .proposal = Message::tr("Make sure that the code neither refuses its textures nor divides by 0."),
                     .targets = m_withoutHardware},
                    {place,
                     text.text(index),
                     {{Message::tr("%1 says nothing about textures in software, and may be 0 without the hardware.")
                           .with(text.text(index))}}});
            }
        }
    }

    void keepHandlesIntegers()
    {
        const QStringList targets = m_program.targetsWhere([](const Target& target) { return target.hasTextures; });
        const QList<Place> places = targets.isEmpty() ? QList<Place>() : integerUsesOfHandles(m_program, m_uses);
        if (places.isEmpty())
            return;
        for (const TextureUse& use : std::as_const(m_uses)) {
            const SourceText& text = use.place.file->text();
            if (use.kind == TextureKind::Handle)
                m_reporter.translate(use.place, "hip_compat::IntegerHandle");
            else if (use.hasIntegerForm && !m_references.contains(text.text(use.place.token() + 2)))
                m_reporter.translate(use.place, "hip_compat_" + use.supportName);
        }
        for (const Place& place : places) {
            m_reporter.report(
                {.key = "integer handles",
                 .title = Message::tr("Texture or surface handles are used as integers"),
                 .failsAs = Failure::DoesNotBuild,
                 .outcome = HipifyOutcome::Converted,
                 .dependency = "textures",
                 .proposal = Message::tr("Keep the handles as integers, and convert them where HIP is called."),
                 .targets = targets,
                 .isHandled = canUseSupportHeaders(*place.file)},
                {place, place.text(), {{Message::tr("A handle is an integer in CUDA, and a pointer in HIP.")}}});
        }
    }

    // Host code passes a reference on to bind it, to cudaBindTexture or to a helper of its own.
    static bool isBoundAfter(const Place& setting)
    {
        const SourceText& text = setting.file->text();
        const int name = setting.token();
        const int function = text.guessFunctionAround(name);
        for (int index = name + 1; index < text.tokenCount() && text.guessFunctionAround(index) == function; ++index) {
            if (text.spelling(index) == text.spelling(name) &&
                (text.spelling(index + 1) == "," || text.spelling(index + 1) == ")") &&
                text.spelling(index - 2) != "cudaUnbindTexture")
                return true;
        }
        return false;
    }

    void reportUnboundSettings()
    {
        static const QRegularExpression assignment(
            R"(^\.\s*(filterMode|normalized|sRGB|addressMode\s*\[.*?\])\s*=[^=])");
        for (const auto& [path, file] : m_program.files()) {
            const SourceText& text = file.text();
            for (int index = 0; !m_references.isEmpty() && index < text.tokenCount(); ++index) {
                const Place place{&file, text.token(index).range};
                if (text.spelling(index + 1) != "." || !m_references.contains(text.text(index)) ||
                    !assignment.match(text.text(text.rangeOf(index + 1, std::min(index + 7, text.tokenCount() - 1))))
                         .hasMatch() ||
                    isBoundAfter(place))
                    continue;
                const QString function = functionAround(place);
                m_reporter.report(
                    {.key = functionKey(place, function) + "#settings",
                     .title = Message::tr("%1 changes a texture reference and does not bind it again").with(function),
                     .dependency = "textures",
                     .proposal = Message::tr("Make sure that the reference is bound after its settings change.")},
                    {place,
                     place.text(),
                     {{Message::tr("CUDA reads a reference's settings at each launch. HIP and the support headers read "
                                   "them only when it is bound.")}}});
            }
        }
    }

    const Program& m_program;
    Reporter& m_reporter;
    QList<TextureUse> m_uses;
    QSet<QString> m_references;
    QStringList m_withoutHardware;
    /// The targets for which the fix is offered.
    QStringList m_softwareTargets;
    /// The findings that offer it.
    QSet<QString> m_keys;
};

} // namespace

void checkApiTexture(const RuleInputs& inputs, Reporter& reporter)
{
    TextureCheck(inputs, reporter).run();
}

} // namespace portside

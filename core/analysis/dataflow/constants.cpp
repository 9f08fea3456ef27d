// SPDX-License-Identifier: GPL-3.0-or-later
#include "constants.h"

#include "core/source/lexer/condition.h"

namespace portside {
namespace {

bool couldComeFromWarpSize(qint64 number)
{
    return number == 32 || number == 31 || number == 16 || number == 5;
}

// Only a constant that could itself come from the warp size is recorded by name. `TILE = 32 * 4` is not.
Value named(Value value, const QString& name, const Place& written, const Place& definition)
{
    const bool isCandidate = value.fixed() && couldComeFromWarpSize(*value.fixed());
    const bool hasName =
        std::ranges::any_of(value.sources, [](const Source& source) { return !source.name.isEmpty(); });
    if (isCandidate && !hasName)
        value.sources = {{.value = *value.fixed(), .name = name, .definition = definition}};
    for (Source& source : value.sources)
        source.written = written;
    return value.linked(Link::Kind::Named, name, definition);
}

} // namespace

Value Constants::waveSize(Traits how)
{
    Value value = Value::ofNumber({32, 64}, how | Trait::DependsOnWaveSize);
    value.bits = 32;
    return value;
}

const Constants::Definition& Constants::definitionAround(const Place& place)
{
    if (const auto known = m_definitions.constFind(place); known != m_definitions.constEnd())
        return *known;
    const SourceText& text = place.file->text();
    Definition definition{.dependsOnArchitecture = dependsOnAmdArchitecture(text, place.range.begin)};
    if (const Directive* directive = text.directiveOf(place.token());
        directive && directive->kind == DirectiveKind::Define && !text.takesParameters(*directive)) {
        definition.macro = text.text(directive->operand());
        definition.name = {place.file, text.token(directive->operand()).range};
    }
    return *m_definitions.insert(place, definition);
}

Value Constants::ofLiteral(qint64 number, const Place& written, const Place& spelled)
{
    Value value = Value::ofNumber({number, number});
    if (couldComeFromWarpSize(number))
        value.sources = {{.value = number, .written = written}};
    const bool isPlain = spelled.range.begin == written.range.begin && number != 32 && number != 64;
    if (!spelled.file || isPlain)
        return value;
    const Definition definition = definitionAround(spelled);
    if (definition.dependsOnArchitecture && (number == 32 || number == 64))
        value = waveSize(Trait::AmdSpecific | Trait::DevicePassOnly);
    return definition.macro.isEmpty() ? value : ofNamed(value, definition.macro, written, definition.name);
}

Value Constants::ofNamed(Value value, const QString& name, const Place& written, const Place& definition)
{
    if (definition.file && !definition.isCompiledForAmd() && !value.has(Trait::DevicePassOnly))
        return amdDefinitionOf(name, written, *definition.file);
    return named(std::move(value), name, written, definition);
}

bool Constants::namesCompilersWaveSize()
{
    const auto namesIt = [](const auto& each) {
        return each.second.text().bytes().contains("__AMDGCN_WAVEFRONT_SIZE");
    };
    if (!m_namesCompilersWaveSize)
        m_namesCompilersWaveSize = std::ranges::any_of(m_program.files(), namesIt);
    return *m_namesCompilersWaveSize;
}

// Clang saw only the definition for NVIDIA, so the definition for AMD is read from the tokens.
Value Constants::amdDefinitionOf(const QString& name, const Place& written, const ProgramFile& file)
{
    const SourceText& text = file.text();
    for (const Range side : file.platform.amdOnly) {
        for (int index = text.tokenAt(side.begin); index < text.tokenAt(side.end); ++index) {
            const bool isMacro = text.spelling(index - 1) == "define";
            if ((!isMacro && text.spelling(index + 1) != "=") || text.text(index) != name)
                continue;
            const int first = index + (isMacro ? 1 : 2);
            const QString body =
                text.text(text.rangeOf(first, isMacro ? text.directiveOf(index)->end - 1 : text.argumentEnd(first)))
                    .remove('(')
                    .remove(')');
            const Place definition{&file, text.token(index).range};
            // Only the compiler's own macro is lacking on the host. A build passes its own to both sides.
            const bool namesWaveSize = body.contains("WAVEFRONT_SIZE");
            Value amdValue{.traits = Trait::AmdSpecific, .identity = qHash(name)};
            if (body == "warpSize")
                amdValue = waveSize(Trait::AmdSpecific | Trait::BuiltinWarpSize);
            else if ((namesWaveSize && namesCompilersWaveSize()) ||
                     dependsOnAmdArchitecture(text, definition.range.begin))
                amdValue = waveSize(Trait::AmdSpecific | Trait::DevicePassOnly);
            else if (namesWaveSize)
                amdValue = waveSize(Trait::AmdSpecific);
            else if (const std::optional<quint64> number = integerLiteral(body.toStdString()))
                amdValue = *number == 64 ? waveSize(Trait::AmdSpecific)
                                         : Value::ofNumber({qint64(*number), qint64(*number)}, Trait::AmdSpecific);
            return named(amdValue, name, written, definition);
        }
    }
    return {.traits = Trait::AmdSpecific, .identity = qHash(name)};
}

} // namespace portside

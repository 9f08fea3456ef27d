// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

/// The token of the variable that `extern __device__` or `extern __constant__` at `first` declares, or -1.
int externVariableAt(const SourceText& text, int first)
{
    bool isOnDevice = false;
    int name = -1;
    for (int index = first + 1; index < text.tokenCount() && text.spelling(index) != ";" && text.spelling(index) != "[";
         ++index) {
        const std::string_view word = text.spelling(index);
        if (word == "(" || word == "=" || word == "{" || word == "__shared__" || text.token(index).inDirective)
            return -1;
        isOnDevice |= word == "__device__" || word == "__constant__";
        name = index;
    }
    return isOnDevice ? name : -1;
}

bool definesIt(const PlannedUnit& unit, const QString& name, const Program& program)
{
    const QRegularExpression definition(R"(^(?![^\n;]*\bextern\b[^\n=]*;)[^\n;(]*__(device|constant)__[^\n;(]*\b)" +
                                            name + R"(\b)",
                                        QRegularExpression::MultilineOption);
    return std::ranges::any_of(program.filesParsedIn(unit), [&](const QString& path) {
        return QString::fromLatin1(program.file(path)->text().bytes()).contains(definition);
    });
}

} // namespace

void checkBuildDeviceExtern(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            const int variable = text.spelling(index) == "extern" ? externVariableAt(text, index) : -1;
            if (variable < 0)
                continue;
            const QString name = text.text(variable);
            const auto lacksIt = [&](const PlannedUnit* planned) {
                return planned->unit.hasDeviceCode() && planned->unit.optionsFrom != OptionsSource::Guessed &&
                       !planned->flags.relocatableDeviceCode && !definesIt(*planned, name, inputs.program);
            };
            const auto unit = std::ranges::find_if(file.units, lacksIt);
            if (unit == file.units.end())
                continue;
            reporter.report(
                {.key = "project",
                 .title = Message::tr("extern device variables need relocatable device code"),
                 .dependency = "device linking",
                 .proposal = Message::tr("Build with -fgpu-rdc, or define the variable in each unit that uses it.")},
                {{&file, text.rangeOf(index, variable)},
                 name,
                 {{Message::tr("%1 does not define it. nvcc then makes a variable for that unit alone, and "
                               "Clang leaves it undefined.")
                       .with((*unit)->unit.file)}}});
        }
    }
}

} // namespace portside

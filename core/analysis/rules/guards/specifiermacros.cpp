// SPDX-License-Identifier: GPL-3.0-or-later
#include "specifiermacros.h"

#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

struct SpecifierMacro {
    const Directive* definition = nullptr;
    bool isForDevice = false;
};

/// The chain's macros that hold nothing but specifiers. `tokens` receives the number of all other tokens in its
/// branches.
QList<SpecifierMacro> specifierMacrosIn(const IfChain& chain, int& tokens)
{
    static const QRegularExpression specifier("^(__(host|device|global|forceinline)__|inline|static|constexpr)$");
    const SourceText& text = chain.file->text();
    QList<SpecifierMacro> macros;
    for (const Branch* branch : chain.branches) {
        for (int index = branch->directive.end; index < text.tokenAt(branch->body.end); ++index) {
            const Directive* macro = text.directiveOf(index);
            QStringList words;
            const bool starts = macro && macro->first == index && macro->kind == DirectiveKind::Define;
            for (int word = starts ? bodyOfMacro(text, *macro) : 0; starts && word < macro->end; ++word)
                words << text.text(word);
            if (!starts || words.filter(specifier) != words) {
                ++tokens;
                continue;
            }
            macros.append({macro, words.contains("__device__")});
            index = macro->end - 1;
        }
    }
    return macros;
}

} // namespace

bool definesOnlySpecifiers(const IfChain& chain)
{
    int otherTokens = 0;
    return std::ranges::any_of(specifierMacrosIn(chain, otherTokens), &SpecifierMacro::isForDevice) && otherTokens == 0;
}

void shareSpecifierMacros(const IfChain& chain, Reporter& reporter)
{
    int otherTokens = 0;
    const QList<SpecifierMacro> macros = specifierMacrosIn(chain, otherTokens);
    const SourceText& text = chain.file->text();
    const auto rangeOf = [&](const SpecifierMacro& of) {
        return text.rangeOf(of.definition->first, of.definition->end - 1);
    };
    for (const SpecifierMacro& forHost : macros) {
        const auto forDevice = std::ranges::find_if(macros, [&](const SpecifierMacro& other) {
            return other.isForDevice &&
                   text.spelling(other.definition->operand()) == text.spelling(forHost.definition->operand());
        });
        if (forHost.isForDevice || forDevice == macros.end())
            continue;
        const QStringList lines{"#ifdef __HIPCC__", text.text(rangeOf(*forDevice)), "#else",
                                text.text(rangeOf(forHost)), "#endif"};
        reporter.translateForBoth({chain.file, rangeOf(forHost)}, lines.join(QLatin1String(text.lines().lineEnd())));
    }
}

} // namespace portside

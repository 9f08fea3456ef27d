// SPDX-License-Identifier: GPL-3.0-or-later
#include "stringmacros.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

/// Unset unless the body has only string literals.
std::optional<QString> stringOfMacro(const SourceText& text, const Directive& define)
{
    QByteArray value;
    for (int index = define.operand() + 1; index < define.end; ++index) {
        if (text.token(index).kind != TokenKind::String)
            return std::nullopt;
        value += stringValue(text.bytes(), text.token(index));
    }
    return QString::fromUtf8(value);
}

} // namespace

QHash<QString, QString> stringMacrosOf(const Program& program)
{
    QHash<QString, QStringList> values;
    QSet<QString> others;
    QSet<QString> conditional;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (const Directive& define : text.directives()) {
            if (define.kind != DirectiveKind::Define)
                continue;
            const QString name = text.text(define.operand());
            if (const std::optional<QString> value = stringOfMacro(text, define))
                values[name] << *value;
            else
                others << name;
            if (text.isConditional(text.token(define.first).range.begin))
                conditional << name;
        }
    }
    QHash<QString, QString> macros;
    for (const auto& [name, all] : values.asKeyValueRange()) {
        const QStringList distinct = sortedUnique(all);
        // The constraint for a pointer often depends on its size, which is 64 bits on AMD.
        const bool isForPointers = distinct == QStringList{"l", "r"} && name.contains("ptr", Qt::CaseInsensitive);
        if (!others.contains(name) && (isForPointers || (distinct.size() == 1 && !conditional.contains(name))))
            macros.insert(name, distinct.first());
    }
    return macros;
}

} // namespace portside

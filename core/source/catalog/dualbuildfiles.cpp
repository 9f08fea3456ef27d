// SPDX-License-Identifier: GPL-3.0-or-later
#include "dualbuildfiles.h"

#include "core/source/lexer/sourcetext.h"

namespace portside {

QHash<QString, QString> macrosOfHeader(const QByteArray& header)
{
    const SourceText text(header);
    QHash<QString, QString> macros;
    for (const Directive& define : text.directives()) {
        const int name = define.operand();
        if (define.kind == DirectiveKind::Define)
            macros.insert(text.text(name),
                          name + 1 < define.end ? text.text(text.rangeOf(name + 1, define.end - 1)) : QString());
    }
    for (QString& value : macros) {
        if (header.contains("using hip_compat::" + value.toUtf8() + ';'))
            value.prepend("hip_compat::");
    }
    return macros;
}

} // namespace portside

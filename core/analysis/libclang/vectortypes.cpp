// SPDX-License-Identifier: GPL-3.0-or-later
#include "vectortypes.h"

#include <QRegularExpression>

namespace portside {

int vectorSizeOf(CXType type, FileTable& files)
{
    static const QRegularExpression vector(R"(^(?:u?(?:char|short|int|long|longlong)|float|double)([1-4])(_\d+a)?$)");
    const CXCursor declaration = clang_getTypeDeclaration(clang_getCanonicalType(type));
    const int size =
        declaration.kind == CXCursor_StructDecl ? vector.match(spellingOf(declaration)).captured(1).toInt() : 0;
    return size > 0 && files.fileOf(declaration).provenance == Provenance::Toolkit ? size : 0;
}

QList<CXType> fieldTypesOf(CXType record)
{
    QList<CXType> types;
    const auto add = [](CXCursor field, CXClientData data) {
        static_cast<QList<CXType>*>(data)->append(clang_getCursorType(field));
        return CXVisit_Continue;
    };
    clang_Type_visitFields(record, add, &types);
    return clang_getTypeDeclaration(record).kind == CXCursor_UnionDecl ? types.mid(0, 1) : types;
}

} // namespace portside

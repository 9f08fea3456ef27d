// SPDX-License-Identifier: GPL-3.0-or-later
#include "cutlasskernels.h"

#include <QRegularExpression>

namespace portside {

// Its numeric types and arrays are easily replaced.
bool buildsKernelsFromCutlass(const QByteArray& text)
{
    static const QRegularExpression part(
        R"((?://.*|(?s)/\*.*?\*/)(*SKIP)(*F)|\bcute(::|/)|\bcutlass(::|/)(gemm|conv|epilogue|arch|pipeline)\b)");
    return (text.contains("cute::") || text.contains("cute/") || text.contains("cutlass")) &&
           QString::fromUtf8(text).contains(part);
}

} // namespace portside

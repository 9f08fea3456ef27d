// SPDX-License-Identifier: GPL-3.0-or-later
#include "remoteness.h"

#include "core/source/compiledb/sourcetree.h"

#include <QRegularExpression>

namespace portside {

bool isAutomation(const QString& path)
{
    static const QRegularExpression automation(
        R"((^|/)(\.[^/]+/|ci/|docker/|Dockerfile|Jenkinsfile|(\.|azure-)[^/]+\.ya?ml$))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(automation);
}

bool isTest(const QString& path)
{
    static const QRegularExpression test(R"((?i)(^|/)(unit_?)?tests?/)");
    return path.contains(test);
}

QString retiredFolderOf(const QString& path)
{
    static const QRegularExpression retired(R"((?i)^(.*?/)?(dead_?code|deprecated|obsolete|attic|old)/)");
    return retired.match(path).captured();
}

int remotenessOf(const QString& path)
{
    static const QRegularExpression accessory(
        R"((^|/)(tests?|testing|examples?|demos?|benchmarks?|contrib|build|docs?|scripts|tools)/)",
        QRegularExpression::CaseInsensitiveOption);
    if (isAutomation(path))
        return 3;
    return vendorFolderOf(path).isEmpty() && retiredFolderOf(path).isEmpty() ? int(path.contains(accessory)) : 2;
}

} // namespace portside

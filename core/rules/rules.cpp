// SPDX-License-Identifier: GPL-3.0-or-later
#include "rules.h"

#include "checks/checks.h"
#include "core/base/files.h"
#include "core/base/programs.h"

#include <QFile>

namespace portside {

const QList<Rule>& allRules()
{
    static const QList<Rule> rules{
        {"api.changed", Layer::Syntax, checkApiChanged},
        {"api.mapped", Layer::Syntax, checkApiMapped},
        {"api.unknown", Layer::Syntax, checkApiUnknown},
        {"api.unsupported", Layer::Syntax, checkApiUnsupported},
        {"library.substitute", Layer::Dependencies, checkLibrarySubstitute},
        {"ptx.inline", Layer::Syntax, checkPtxInline},
    };
    return rules;
}

QString ruleHelp(const QString& id)
{
    const QString path = resourcePath("rules/" + id + ".md");
    return QFile::exists(path) ? readText(path) : QString();
}

QList<Finding> runRules(const Evidence& evidence)
{
    QList<Finding> findings;
    for (const Rule& rule : allRules()) {
        Reporter reporter(rule, evidence.program);
        rule.check(evidence, reporter);
        findings += reporter.findings();
    }
    std::ranges::sort(findings, reviewedBefore);
    return findings;
}

} // namespace portside

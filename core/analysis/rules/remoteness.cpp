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

QString vendoredCodeOf(const QString& path)
{
    static const QRegularExpression samplesHelper(R"((^|/)(helper_cuda\w*|cutil(?!_math)\w*)\.h$)");
    static const QRegularExpression folder("^(.*/)?dependencies/[^/]+/");
    if (path.contains(samplesHelper) && vendorFolderOf(path).isEmpty())
        return samplesHelpers;
    static const QRegularExpression toolkitHeader(R"((^|/)cuda_(b?f16|fp\d+)\.h(pp)?$)");
    if (path.contains(toolkitHeader))
        return "the toolkit's headers";
    // These are often copied next to a project's own sources, and their current releases compile as HIP.
    static const QRegularExpression library("^.*?(?<![^/])(Eigen|boost|glm|fmt|folly|spdlog|nlohmann|pybind11)/");
    static const QRegularExpression cub("^.*?(?<![^/])cub/(?=(agent|block|device|grid|iterator|thread|warp)/|util_)");
    const QString vendor = vendorFolderOf(path);
    // The file that adds all the copies to the build is the project's own.
    if (path == vendor + "CMakeLists.txt" && vendorFolderOf(vendor + "copy/") != vendor)
        return {};
    for (const QString& copy : {retiredFolderOf(path), vendor, folder.match(path).captured(),
                                library.match(path).captured(), cub.match(path).captured()}) {
        if (!copy.isEmpty())
            return copy;
    }
    return {};
}

int remotenessOf(const QString& path)
{
    static const QRegularExpression accessory(
        R"((^|/)(tests?|testing|examples?|samples|notebooks|demos?|bench(marks?)?|contrib|build|docs?|scripts|tools)/|(^|/)(test|bench(mark)?|example|demo)_[^/]*\.py$)",
        QRegularExpression::CaseInsensitiveOption);
    if (isAutomation(path))
        return 3;
    return vendorFolderOf(path).isEmpty() && retiredFolderOf(path).isEmpty() ? int(path.contains(accessory)) : 2;
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "suites.h"

#include <QFileInfo>

namespace portside::testing {
namespace {

auto& suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const QString& file, const std::function<std::unique_ptr<QObject>()>& create)
{
    suites().insert(QFileInfo(file).baseName(), create);
    return true;
}

int runSuite(QStringList arguments)
{
    if (!suites().contains(arguments.value(1))) {
        qWarning() << "Name one of these suites:" << suites().keys();
        return 1;
    }
    const std::unique_ptr<QObject> suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace portside::testing

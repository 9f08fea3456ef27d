// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixtures.h"
#include "suites.h"

#include <QTemporaryDir>

int main(int argc, char* argv[])
{
    portside::testing::rocmPath();
    // The user's own cache stays out of reach.
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    const QCoreApplication application(argc, argv);
    return portside::testing::runSuite(QCoreApplication::arguments());
}

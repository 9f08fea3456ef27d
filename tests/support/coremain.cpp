// SPDX-License-Identifier: GPL-3.0-or-later
#include "suites.h"

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return portside::testing::runSuite(QCoreApplication::arguments());
}

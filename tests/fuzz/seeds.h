// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

/// Valid inputs for the fuzz targets to start from.

namespace portside::testing::seeds {

/// The matching files among the test cases, the sample and the sample's results.
QByteArrayList filesNamed(const QStringList& patterns);

QByteArrayList commandLines();
QByteArrayList conditions();
QByteArrayList python();
QByteArrayList cmake();
QByteArrayList make();
QByteArrayList meson();
QByteArrayList setupScripts();
QByteArrayList launchFiles();
QByteArrayList ptx();
QByteArrayList resultFiles();
QByteArrayList otherImports();
QByteArrayList syncFiles();
QByteArrayList shortTexts();

} // namespace portside::testing::seeds

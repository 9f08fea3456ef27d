// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// Whether a file is a CI script or belongs to a container.
bool isAutomation(const QString& path);

/// Whether a file is in a folder of tests.
bool isTest(const QString& path);

/// The folder, such as `deprecated/`, in which a project keeps the file as code that it no longer uses; else empty.
QString retiredFolderOf(const QString& path);

inline constexpr QLatin1String samplesHelpers("the samples' helpers");

/// The copy of another project's code, or of this one's old code, that holds a file; else empty.
/// One decision is to replace that copy, or to port it.
QString vendoredCodeOf(const QString& path);

/// Orders places by how much they tell a reader: the project's own code and build before its tests and tools, those
/// before vendored or retired code, and that before CI scripts and containers.
int remotenessOf(const QString& path);

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "headermap.h"
#include "namemap.h"

namespace portside {

/// The headers of `hip_compat/` that are made for one project, by path: the one that maps its names, and those that
/// have the names of CUDA's.
QMap<QString, QByteArray> projectHeadersFor(const NameMap& names, const HeaderMap& headers);

/// The file names of the support headers that those include.
QStringList supportHeadersIncludedBy(const QMap<QString, QByteArray>& projectHeaders);

} // namespace portside

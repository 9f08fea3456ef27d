// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"

namespace portside {

/// One description for each `setup.py` that compiles something, and then one for each other script that builds an
/// extension, as with `torch.utils.cpp_extension.load`.
QList<BuildDescription> readPythonBuilds(const SourceTree& tree);

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "builddescription.h"

#include "core/source/buildsystems/cmake/cmakebuilds.h"
#include "core/source/buildsystems/make/makebuilds.h"
#include "core/source/buildsystems/meson/mesonbuilds.h"
#include "core/source/buildsystems/python/pythonbuilds.h"

namespace portside {

QList<BuildDescription> readBuilds(SourceTree& tree)
{
    return readCMakeBuilds(tree) + readMesonBuilds(tree) + readPythonBuilds(tree) + readMakeBuilds(tree);
}

} // namespace portside

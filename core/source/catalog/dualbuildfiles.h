// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "supportheaders.h"

#include <QHash>

namespace portside {

/// The header of a single-source patch that maps CUDA's names. A repository that has it has merged such a patch.
inline const QString namesHeader = supportFolder + "/cuda_to_hip.h";
/// The folder of that patch whose headers have the names of CUDA's.
inline const QString forwardingFolder = supportFolder + "/include";

/// What each macro of a header without parameters stands for. The last definition of a name counts.
QHash<QString, QString> macrosOfHeader(const QByteArray& header);

} // namespace portside

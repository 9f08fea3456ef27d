// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "torchrenames.h"

#include <QSet>

namespace portside {

/// The names that `hip_compat/cuda_to_hip.h` maps, so that the sources keep CUDA's spelling. A name gets a macro only
/// if that gives every use of it the meaning that the translation gives it.
struct NameMap {
    /// HIP's names for CUDA's.
    QMap<QString, QString> renames;
    /// The names in the support headers for CUDA's.
    QMap<QString, QString> replacements;
    /// The replaced names that the project overloads. Their macros give an unqualified name, which can be declared.
    QSet<QString> overloadedByProject;
    /// The functions that get CUDA's overloads, since a macro would also hit the C++ library's.
    QSet<QString> overloads;
    bool aliasesLibcudacxx = false;
    /// The support headers that the mapped names and the remaining edits need, and those that a host compiler needs
    /// too.
    QSet<QString> supportHeaders;
    QSet<QString> hostSupportHeaders;

    /// Whether libraries' headers must not see the macro, as HIP has a built-in of its name.
    static bool hidesBuiltin(const QString& name);
};

/// Removes the edits that the map makes needless. `merged` holds the macros that the repository has already.
NameMap takeNames(QList<SharedSource>& sources, const TorchRenames& torch, const QHash<QString, QString>& merged);

/// The code that gives a function CUDA's overloads. Empty if there is none.
QByteArray overloadsOf(const QString& name);

} // namespace portside

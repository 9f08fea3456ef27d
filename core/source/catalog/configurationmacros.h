// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"

#include <QMap>

namespace portside {

/// A macro with which a project configures CUDA's headers, from resources/catalog/macros.csv.
struct ConfigurationMacro {
    /// The macro that has the same effect on ROCm's headers; empty when there is none.
    QString hipName;
    Failure failsAs = Failure::NeedsConfirming;
    /// What happens under HIP if nothing is done.
    QString effect;
};

/// A regular expression that matches the name of any such macro.
QString configurationMacroPattern();

std::optional<ConfigurationMacro> configurationMacroNamed(const QString& name);

/// HIP's names for those of CUDA in the value of a `-D` option, such as `-DREAL=__nv_bfloat16`.
QMap<QString, QString> renamesInValueOf(const QString& option);

/// A `-D` or `-U` option with HIP's names in its name and value.
QString withHipMacros(const QString& option);

} // namespace portside

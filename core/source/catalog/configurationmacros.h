// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"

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

/// A `-D` or `-U` option with HIP's names for the macros in its name and value.
QString withHipMacros(const QString& option);

} // namespace portside

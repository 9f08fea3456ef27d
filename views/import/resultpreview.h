// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/results/benchmarks/run.h"
#include "views/common/notice.h"

class QLineEdit;

namespace portside {

/// Says what result files supply, and which fields a comparison still needs. It reads the files in the background.
class ResultPreview : public Notice {
    Q_OBJECT

public:
    ResultPreview(const QStringList& paths, QWidget* dialog);

    /// Takes the form's field into account, and shows in it what the files say.
    void watch(RunField field, QLineEdit* edit);

private:
    struct Supplied {
        QStringList lines;
        QMap<RunField, QString> fields;
        /// Whether every benchmark says what it timed.
        bool statesScope = true;
    };

    static Supplied read(const QStringList& paths);
    void describe();

    std::optional<Supplied> m_supplied;
    QMap<RunField, QLineEdit*> m_edits;
};

} // namespace portside

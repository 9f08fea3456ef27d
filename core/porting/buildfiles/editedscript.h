// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"
#include "core/source/scripts/script.h"

namespace portside {

/// A build file, and the edits that give it the switch.
class EditedScript {
public:
    /// Throws an `Error` if the file has changed since the scan.
    EditedScript(const ScanResult& scan, const QString& repository, const QString& path, FileKind kind);

    const QString& path() const { return m_file.path; }
    const QByteArray& original() const { return m_file.original; }
    const Script& script() const { return m_script; }
    /// Without comments. Its offsets are those of the file.
    const QString& code() const { return m_script.code(); }
    /// The way from the file's folder to `hip_compat`, as in `../hip_compat`.
    QString pathToTools() const;

    int startOfLine(int offset) const;
    int startOfNextLine(int offset) const;
    /// Where lines can go before the first statement, without parting it or the file from its opening comment.
    int endOfHeading() const;

    void replace(Range range, const QString& text);
    void insert(int offset, const QString& text) { replace({offset, offset}, text); }
    /// Inserts at the start of a line, with the file's line ends. An empty first or last line is left out where the
    /// file has one already.
    void insertLines(int offset, QStringList lines);
    /// Adds the edited file, unless it has no edit or is there already.
    void addTo(BuildChanges& changes) const;

private:
    TranslatedFile m_file;
    Script m_script;
};

} // namespace portside

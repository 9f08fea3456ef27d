// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QWidget;

/// The user's own editor. It is named by a command, as the desktop's default for a script may be to run it.
namespace portside::editor {

/// The program and its arguments. `%f` is the file and `%l` the line; with no `%f`, the file comes last.
QStringList commandLine(const QString& command, const QString& file, int line);

/// Asks for the command the first time.
void open(const QString& file, int line, QWidget* parent);

} // namespace portside::editor

// SPDX-License-Identifier: GPL-3.0-or-later
#include "importflow.h"

#include "core/base/util/lists.h"
#include "views/common/alerts.h"
#include "views/common/decisioncommand.h"
#include "views/import/columnsdialog.h"
#include "views/import/importdialogs.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUndoStack>
#include <QWidget>

namespace portside {

ImportFlow::ImportFlow(Session& session, QUndoStack& undoStack, QWidget* window)
    : QObject(window), m_session(session), m_undoStack(undoStack), m_window(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(&session, &Session::importRead, this, &ImportFlow::apply);
    connect(&session, &Session::columnsUnknown, this, &ImportFlow::mapColumns);
}

void ImportFlow::start(const Importer& importer, const QStringList& paths)
{
    if (const std::optional<ImportRequest> request = askForImport(importer, paths, m_session.log(), m_window))
        m_session.readImport(importer, *request);
}

bool ImportFlow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = mapped(drop->mimeData()->urls(), &QUrl::toLocalFile);
    // A dropped project file is left to the main window, which opens it.
    if (paths.isEmpty() || paths.contains(QString()) || paths.first().endsWith(Project::suffix))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    const bool areTests =
        std::ranges::all_of(paths, [](const QString& path) { return path.endsWith(".xml", Qt::CaseInsensitive); });
    // The dialog opens later, because the application that started the drag blocks until this handler returns.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this,
                           [this, paths, areTests] { start(importerOf(areTests ? "tests" : "benchmark"), paths); });
    return true;
}

void ImportFlow::mapColumns(ImportRequest request, const QString& path, const QString& cause)
{
    if (const std::optional<ColumnMapping> columns = askForColumns(path, cause, m_window)) {
        request.columns = *columns;
        m_session.readImport(importerOf("benchmark"), request);
    }
}

void ImportFlow::apply(const Import& import, qsizetype logSize)
{
    if (!import.edits.isEmpty() || !import.reformatted.isEmpty()) {
        const std::optional<QList<Change>> changes = previewImport(import, m_window);
        if (changes && m_session.log().size() != logSize)
            showError(m_window,
                      tr("Nothing was imported, because decisions changed after the preview. Import the file again."));
        else if (changes)
            m_undoStack.push(new DecisionCommand(m_session, *changes, tr("Import")));
        return;
    }
    m_undoStack.push(new DecisionCommand(m_session, import.changes, tr("Import")));
    if (import.options)
        m_session.changeOptions(*import.options);
    if (!import.runs.isEmpty())
        m_session.afterEdits(this, [this, run = import.runs.last()] { Q_EMIT runImported(run); });
    showImportReport(import, m_window);
}

} // namespace portside

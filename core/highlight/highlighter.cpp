// SPDX-License-Identifier: GPL-3.0-or-later
#include "highlighter.h"

#include "core/base/programs.h"

#include <QTimer>

namespace portside {
namespace {

constexpr std::chrono::seconds timeLimit{20};

LineStyles stylesFrom(const QByteArray& output)
{
    LineStyles styles;
    for (const QByteArray& record : output.split('\n')) {
        if (const QByteArrayList words = record.split(' '); words.size() == 4)
            styles[words[0].toInt()].append({words[1].toInt(), words[2].toInt(), words[3]});
    }
    return styles;
}

} // namespace

void Highlighter::request(const QString& fileName, const LineIndex& lines)
{
    cancel();
    m_process = new QProcess(this);
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::finished, this,
            [this] { Q_EMIT ready(stylesFrom(m_process->readAllStandardOutput())); });
    QTimer::singleShot(timeLimit, m_process, &QProcess::kill);
    m_process->start(helperProgram("portside-highlighter"), {fileName});
    for (int line = 1; line <= lines.lineCount() && m_process->state() != QProcess::NotRunning; ++line)
        m_process->write(lines.textOf(line).toUtf8() + '\n');
    m_process->closeWriteChannel();
}

void Highlighter::cancel()
{
    if (!m_process)
        return;
    m_process->disconnect(this);
    m_process->kill();
    m_process->waitForFinished();
    delete m_process;
}

} // namespace portside

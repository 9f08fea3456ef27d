// SPDX-License-Identifier: GPL-3.0-or-later
#include "programs.h"

#include "files.h"
#include "hash.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QThread>
#include <bit>
#include <link.h>
#include <span>

namespace portside {

QString helperProgram(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

QString bundledPath(const QString& name)
{
    // The worker has no QCoreApplication to ask.
    static const QString folder = folderOf(realPath("/proc/self/exe")) + "/bundled/";
    return QFile::exists(folder + name) ? folder + name : QString();
}

// Read from memory, as in the bundle the process's own file is the loader.
QString buildId()
{
    const auto readNotes = [](dl_phdr_info* program, size_t, void* notes) {
        for (const ElfW(Phdr) & segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
            if (segment.p_type == PT_NOTE)
                static_cast<QByteArray*>(notes)->append(
                    std::bit_cast<const char*>(program->dlpi_addr + segment.p_vaddr), qsizetype(segment.p_memsz));
        }
        return 1;
    };
    QByteArray notes;
    dl_iterate_phdr(readNotes, &notes);
    return hashOfBytes(notes);
}

int workerCount(int requested)
{
    return requested > 0 ? requested : QThread::idealThreadCount();
}

QString resourcePath(const QString& name)
{
    return ":/portside/" + name;
}

void extractResources(const QString& name, const QString& folder)
{
    const QString source = resourcePath(name);
    for (QDirIterator files(source, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        if (const QString copy = QDir(folder).filePath(*pathInside(source, path)); !QFile::exists(copy))
            writeAtomically(copy, readBytes(path));
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "launchdialog.h"

#include "argumentlist.h"
#include "core/base/util/error.h"
#include "core/porting/simulate/kernelselection.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace portside {
namespace {

/// Returns an empty text if an extent is not known.
QString typedExtents(QList<int> extents)
{
    while (extents.size() > 1 && extents.last() == 1)
        extents.removeLast();
    return extents.contains(0) ? QString()
                               : mapped(extents, [](int extent) { return QString::number(extent); }).join("×");
}

// A comma between digits could also group thousands, as in 1,024. An extent with a leading zero gives that away.
QList<int> readExtents(const QString& text)
{
    static const QRegularExpression separator(R"(^dim3|[\s,xX×*()\[\]{}])");
    const QStringList parts = text.trimmed().split(separator, Qt::SkipEmptyParts);
    QList<int> extents = mapped(parts, [](const QString& part) { return part.startsWith('0') ? 0 : part.toInt(); });
    if (extents.isEmpty() || extents.size() > 3 || std::ranges::min(extents) < 1)
        throw Error(LaunchDialog::tr("\"%1\" is not a size. Give one to three whole numbers, such as 1024 or 16×16.")
                        .arg(text));
    extents.resize(3, 1);
    return extents;
}

/// The source from the kernel's line up to its body, which shows the order of the parameters.
QString declarationOf(const Kernel& kernel, const ScanResult& scan)
{
    constexpr int mostCharacters = 600;
    const QString source = QString::fromUtf8(scan.texts.value(scan.files.value(kernel.file).hash));
    return source.section('\n', kernel.line - 1).section('{', 0, 0).simplified().left(mostCharacters);
}

/// Whether each parameter in the declaration is a number. Pointers and structs are not.
QList<bool> scalarsAmongParameters(const QString& declaration)
{
    static const QRegularExpression parameters(R"(\(((?:[^()]|\((?1)\))*)\)[^()]*$)");
    static const QRegularExpression nested(R"(/\*.*?\*/|<(?:[^<>]|(?R))*>|\((?:[^()]|(?R))*\)|=[^,]*)");
    static const QRegularExpression scalar(
        R"(^[^*\[]*\b(bool|char|short|int|long|unsigned|uint|float|double|_*half|\w+_t|[A-Z]\d?)\b[^*\[]*$)");
    return mapped(parameters.match(declaration).captured(1).remove(nested).split(','),
                  [](const QString& parameter) { return parameter.contains(scalar); });
}

} // namespace

LaunchDialog::LaunchDialog(const Kernel& kernel, const Session& session, QWidget* parent)
    : FormDialog(tr("Launch of %1").arg(kernel.fullName()), parent), m_kernel(kernel), m_scan(session.scan()),
      m_kept(UserLaunch::of(kernel.fullName(), session.log())), m_folder(session.options().repository),
      m_grid(addText(tr("&Grid"), {}, tr("Blocks, such as 4 or 8×8"))),
      m_block(addText(tr("&Block"), {}, tr("Threads, such as 256 or 16×16"))),
      m_shared(addNumber(tr("&Shared bytes"), 0, 0, INT_MAX)), m_arguments(new ArgumentList)
{
    m_grid->setObjectName("grid");
    m_block->setObjectName("block");
    addNote(declarationOf(kernel, *m_scan));
    addRow(tr("&Arguments"), m_arguments);
    addNote(tr("Give the arguments in the order of the kernel's parameters. The project keeps the launch with a copy "
               "of its files, and every simulation of this kernel runs it first."));
    if (m_kept && m_kept->kernel != kernel.fullName())
        addNote(tr("This launch applies to every instantiation of %1 that has none of its own.").arg(m_kept->kernel));
    require(m_grid);
    require(m_block);
    offerAction(tr("&Load Launch File…"), [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Load a Launch File"), m_folder,
                                                          tr("Launch files (*.json);;All files (*)"));
        if (!path.isEmpty())
            load(path);
    });
    if (m_kept) {
        offerRemoval(tr("&Remove Launch"));
        showLaunch(*m_kept);
    } else {
        showSite(kernel.launchSites.value(0));
    }
}

void LaunchDialog::showLaunch(const UserLaunch& launch)
{
    m_grid->setText(typedExtents(launch.grid));
    m_block->setText(typedExtents(launch.block));
    m_shared->setValue(launch.sharedBytes);
    m_arguments->setArguments(mapped(launch.arguments, &TypedArgument::of));
}

void LaunchDialog::showSite(const LaunchSite& site)
{
    showLaunch({.grid = site.grid, .block = site.block, .sharedBytes = site.sharedBytes.value_or(0)});
    const QList<bool> isScalar = scalarsAmongParameters(declarationOf(m_kernel, *m_scan));
    QList<TypedArgument> arguments;
    for (const QString& number : site.arguments) {
        const bool isNumber = !number.isEmpty() || isScalar.value(arguments.size());
        arguments.append({isNumber ? TypedArgument::Kind::Number : TypedArgument::Kind::File, number});
    }
    m_arguments->setArguments(arguments);
}

void LaunchDialog::load(const QString& path)
{
    const UserLaunch launch = UserLaunch::read(path);
    if (const QString name = launchedKernelNamed(launch.kernel, *m_scan);
        name != m_kernel.name && name != m_kernel.fullName())
        throw Error(tr("%1 is a launch of %2, not of %3.").arg(path, launch.kernel, m_kernel.fullName()));
    showLaunch(launch);
}

QList<Change> LaunchDialog::ask()
{
    UserLaunch launch;
    const auto readFiles = [this, &launch](const QList<TypedArgument>& arguments) {
        for (const TypedArgument& argument : arguments) {
            try {
                launch.arguments.append(argument.read(m_folder));
            } catch (const Error& error) {
                throw Error(tr("Argument %1: %2").arg(QString::number(launch.arguments.size()), error.message()));
            }
        }
    };
    const int answer = execUntil([&] {
        launch = {m_kept ? m_kept->kernel : m_kernel.fullName(), readExtents(m_grid->text()),
                  readExtents(m_block->text()), m_shared->value()};
        launch.requireValid();
        continueInBackground([&readFiles, arguments = m_arguments->arguments()] { readFiles(arguments); });
    });
    if (answer == removed && m_kept)
        return {UserLaunch::removal(m_kept->kernel)};
    return answer == Accepted ? launch.record() : QList<Change>();
}

} // namespace portside

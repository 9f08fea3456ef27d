// SPDX-License-Identifier: GPL-3.0-or-later
#include "userlaunch.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/results/validation/arrayfile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside {
namespace {

const QString launchSubjectPrefix = "launch/";
const QString launchField = "launch";
constexpr qint64 maxBufferBytes = 256 << 20;

QString storedLaunchOf(const QString& kernelName, const DecisionLog& log)
{
    const QString own = log.valueOf(launchSubjectPrefix + kernelName, launchField);
    return own.isEmpty() ? log.valueOf(launchSubjectPrefix + kernelName.section('<', 0, 0), launchField) : own;
}

void requireKnownKeys(const QJsonObject& object, const QStringList& known)
{
    for (const QString& key : object.keys()) {
        if (!known.contains(key))
            throw Error(Message::tr("\"%1\" is not a known key. The keys are: %2.").with(key, known.join(", ")));
    }
}

int wholeNumberIn(const QJsonValue& value, const QString& key)
{
    bool isWhole = false;
    const int number = value.toVariant().toString().toInt(&isWhole);
    if (!isWhole || number < 0)
        throw Error(Message::tr("\"%1\" takes whole numbers from 0 to %2.").with(key, INT_MAX));
    return number;
}

QList<int> extentsIn(const QJsonObject& launch, const QString& key)
{
    const QJsonArray given = launch[key].isDouble() ? QJsonArray{launch[key]} : launch[key].toArray();
    if (given.isEmpty() || given.size() > 3)
        throw Error(Message::tr("\"%1\" must be a list of one to three extents, such as [128] or [16, 16].").with(key));
    QList<int> extents{1, 1, 1};
    for (qsizetype axis = 0; axis < given.size(); ++axis)
        extents[axis] = wholeNumberIn(given[axis], key);
    return extents;
}

UserLaunch::Argument argumentIn(const QJsonValue& value, const QDir& folder)
{
    if (value.isDouble() || value.isBool() || value.isString())
        return UserLaunch::Argument::ofNumber(value.toVariant().toString());

    const QJsonObject object = value.toObject();
    requireKnownKeys(object, {"file", "zeros"});
    if (object.size() != 1 || (object.contains("file") && object["file"].toString().isEmpty()))
        throw Error(Message::tr(R"(Give a number, {"file": NAME} or {"zeros": BYTES}.)"));
    return object.contains("zeros") ? UserLaunch::Argument::ofZeros(wholeNumberIn(object["zeros"], "zeros"))
                                    : UserLaunch::Argument::ofFile(joinPath(folder.path(), object["file"].toString()));
}

UserLaunch launchIn(const QByteArray& text, const QDir& folder)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error(Message::tr("It is not valid JSON at line %1: %2.")
                        .with(text.left(problem.offset).count('\n') + 1, problem.errorString()));
    const QJsonObject object = document.object();
    requireKnownKeys(object, {"kernel", "grid", "block", "shared", "arguments"});
    if (object["kernel"].toString().trimmed().isEmpty())
        throw Error(Message::tr("It must be a JSON object whose \"kernel\" is the kernel's name."));
    if (object.contains("arguments") && !object["arguments"].isArray())
        throw Error(Message::tr("\"arguments\" must be a list, in the order of the kernel's parameters."));
    UserLaunch launch{object["kernel"].toString().trimmed(), extentsIn(object, "grid"), extentsIn(object, "block"),
                      object.contains("shared") ? wholeNumberIn(object["shared"], "shared") : 0};
    for (const auto& value : object["arguments"].toArray()) {
        try {
            launch.arguments.append(argumentIn(value, folder));
        } catch (const Error& error) {
            throw Error(Message::tr("Argument %1, counted from 0: %2").with(launch.arguments.size(), error.reason()));
        }
    }
    launch.requireValid();
    return launch;
}

} // namespace

UserLaunch::Argument UserLaunch::Argument::ofFile(const QString& path)
{
    QByteArray bytes = readBytes(path, maxBufferBytes);
    try {
        if (path.endsWith(".npz", Qt::CaseInsensitive))
            throw Error(Message::tr("It is an archive of arrays. Save the array by itself, as .npy."));
        if (isNpy(bytes))
            bytes = elementBytesOfNpy(bytes);
        else if (path.endsWith(".npy", Qt::CaseInsensitive))
            throw Error(Message::tr("It has no .npy header. If it holds raw bytes, name it .bin."));
        if (bytes.isEmpty())
            throw Error(Message::tr("It holds no data."));
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").with(path, error.reason()));
    }
    return {.file = fileNameOf(path), .sha256 = sha256Of(bytes), .bytes = bytes};
}

UserLaunch::Argument UserLaunch::Argument::ofZeros(qint64 size)
{
    if (size < 1 || size > maxBufferBytes)
        throw Error(Message::tr("A buffer of zeros must have from 1 to %1 bytes.").with(maxBufferBytes));
    return {.zeros = int(size)};
}

UserLaunch::Argument UserLaunch::Argument::ofNumber(const QString& text)
{
    const QString number = text.trimmed();
    if (number == "true" || number == "false")
        return {.number = number == "true" ? "1" : "0"};
    bool isNumber = false;
    if (const quint64 whole = number.toULongLong(&isNumber, number.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
        isNumber)
        return {.number = QString::number(whole)};
    number.toDouble(&isNumber);
    if (!isNumber)
        throw Error(
            Message::tr(R"("%1" is not a number, such as 7 or 0.5. In a launch file, a file is {"file": NAME}.)")
                .with(text));
    return {.number = number};
}

UserLaunch UserLaunch::read(const QString& path)
{
    constexpr qint64 maxLaunchFileBytes = 1 << 20;
    const QByteArray text = readText(path, maxLaunchFileBytes).toUtf8();
    try {
        return launchIn(text, QFileInfo(path).dir());
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot use the launch file %1. %2").with(path, error.reason()));
    }
}

std::optional<UserLaunch> UserLaunch::of(const QString& kernelName, const DecisionLog& log)
{
    const QString value = storedLaunchOf(kernelName, log);
    return value.isEmpty() ? std::nullopt : std::optional(stored::fromText<UserLaunch>(value));
}

Change UserLaunch::removal(const QString& kernelName)
{
    return {launchSubjectPrefix + kernelName, launchField};
}

bool UserLaunch::isSubject(const QString& subject)
{
    return subject.startsWith(launchSubjectPrefix);
}

void UserLaunch::requireValid() const
{
    constexpr int maxThreads = 1024;
    constexpr int maxSharedBytes = 256 << 10;
    const auto volumeOf = [](const QList<int>& extents) { return double(extents[0]) * extents[1] * extents[2]; };
    if (grid.size() != 3 || block.size() != 3 || std::ranges::min(grid + block) < 1)
        throw Error(Message::tr("Each extent of the grid and the block must be at least 1."));
    if (volumeOf(block) > maxThreads)
        throw Error(Message::tr("A block can have at most %1 threads.").with(maxThreads));
    if (volumeOf(grid) > INT_MAX)
        throw Error(Message::tr("A grid can have at most %1 blocks.").with(INT_MAX));
    if (sharedBytes < 0 || sharedBytes > maxSharedBytes)
        throw Error(Message::tr("A block can have at most %1 bytes of dynamic shared memory.").with(maxSharedBytes));
}

QList<Change> UserLaunch::record() const
{
    requireValid();
    // A change carries one attachment. Those after the first change nothing, so they give no event.
    QList<Change> changes{{launchSubjectPrefix + kernel, launchField, stored::toColumn(*this).toString()}};
    for (const Argument& argument : arguments) {
        if (!argument.bytes.isEmpty())
            changes.append({changes[0].subject, launchField, changes[0].value, {}, {argument.sha256, argument.bytes}});
    }
    return changes;
}

GivenLaunch UserLaunch::withData(const std::function<QByteArray(const QString&)>& attachment) const
{
    // A launch from the log may have come through a sync folder, which anyone can edit.
    requireValid();
    const auto given = [&](const Argument& argument) -> GivenArgument {
        if (argument.zeros)
            return {QByteArray(*Argument::ofZeros(*argument.zeros).zeros, '\0')};
        return {argument.sha256.isEmpty() ? QByteArray() : attachment(argument.sha256), argument.number};
    };
    return {grid, block, sharedBytes, mapped(arguments, given)};
}

QString launchesHashOf(const QString& kernelName, const DecisionLog& log)
{
    const QString value = storedLaunchOf(kernelName, log);
    return value.isEmpty() ? QString() : hashOfParts({value});
}

} // namespace portside

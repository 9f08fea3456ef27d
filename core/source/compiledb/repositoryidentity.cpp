// SPDX-License-Identifier: GPL-3.0-or-later
#include "repositoryidentity.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

#include <QFile>

#include <array>

namespace portside {
namespace {

// A sketch is a MinHash of a file's three-word sequences. Projects and sync folders store sketches, so it never
// changes.
constexpr int sketchParts = 16;
constexpr int digitsOfPart = 4;
/// Two files whose sketches agree in this many parts have about a third of their sequences in common.
constexpr int partsOfAlikeFiles = 6;

quint64 scrambled(quint64 value)
{
    value = (value ^ (value >> 31)) * 0x9E3779B97F4A7C15;
    return value ^ (value >> 29);
}

// Comments are skipped, because files of many repositories start with the same licence.
QList<quint64> firstWordsOf(const QByteArray& bytes, bool isPython)
{
    constexpr int mostWords = 2000;
    const auto isInWord = [&](qsizetype at) {
        const char letter = at < bytes.size() ? bytes[at] : ' ';
        return letter == '_' || (letter > 0 && QChar::isLetterOrNumber(char32_t(letter)));
    };
    const auto after = [&](const char* end, qsizetype from) {
        const qsizetype found = bytes.indexOf(end, from);
        return found < 0 ? bytes.size() : found + qsizetype(qstrlen(end));
    };
    QList<quint64> words;
    for (qsizetype at = 0; at < bytes.size() && words.size() < mostWords;) {
        const QByteArrayView rest = QByteArrayView(bytes).sliced(at);
        if (isInWord(at)) {
            quint64 word = 0;
            for (; isInWord(at); ++at)
                word = word * 131 + uchar(bytes[at]);
            words.append(word);
        } else if (isPython ? rest.startsWith('#') : rest.startsWith("//")) {
            at = after("\n", at);
        } else {
            at = !isPython && rest.startsWith("/*") ? after("*/", at + 2) : at + 1;
        }
    }
    return words;
}

QString sketchOf(const QString& path, const QByteArray& bytes)
{
    const QList<quint64> words = firstWordsOf(bytes, path.endsWith(".py"));
    if (words.size() < 3)
        return {};
    std::array<quint64, sketchParts> least{};
    least.fill(std::numeric_limits<quint64>::max());
    for (qsizetype index = 2; index < words.size(); ++index) {
        const quint64 run = scrambled(scrambled(scrambled(words[index - 2]) + words[index - 1]) + words[index]);
        for (size_t part = 0; part < least.size(); ++part)
            least[part] = std::min(least[part], scrambled(scrambled(run + part)));
    }
    QString sketch;
    for (const quint64 value : least)
        sketch += QString::number(value & 0xFFFF, 16).rightJustified(digitsOfPart, '0');
    return sketch;
}

/// The parts of a sketch, each tagged with its position.
QList<quint32> partsOfSketch(const QString& sketch)
{
    QList<quint32> parts;
    for (qsizetype at = 0; at + digitsOfPart <= sketch.size(); at += digitsOfPart)
        parts.append(quint32(at << 16) | QStringView(sketch).mid(at, digitsOfPart).toUInt(nullptr, 16));
    return parts;
}

QString hashedPath(const QString& path)
{
    const auto hashed = [](const QString& name) { return hashOfBytes(name.toUtf8()).left(8); };
    return mapped(path.split('/', Qt::SkipEmptyParts), hashed).join('/');
}

bool identifiesRepository(const QString& path, const QStringList& foreignFolders)
{
    return (isSourceOrHeader(path) || path.endsWith(".py")) && vendorFolderOf(path).isEmpty() &&
           std::ranges::none_of(foreignFolders,
                                [&](const QString& folder) { return pathInside(folder, path).has_value(); });
}

/// What the files of two trees have in common.
class FileOverlap {
public:
    FileOverlap(const RepositoryIdentity& known, const RepositoryIdentity& other)
        : m_known(known.files), m_other(other.files)
    {
    }

    qsizetype fewerFiles() const { return std::min(m_known.size(), m_other.size()); }
    qsizetype fewerSketches() const
    {
        return std::min(m_known.size() - std::ranges::count(m_known, QString()),
                        m_other.size() - std::ranges::count(m_other, QString()));
    }

    qsizetype samePaths() const
    {
        return std::count_if(m_other.keyBegin(), m_other.keyEnd(),
                             [this](const QString& path) { return m_known.contains(path); });
    }

    /// Whether most of the known files have the same path and are alike.
    bool isMostlyInPlace() const
    {
        const auto isInPlace = [this](const QString& path) { return areAlike(path, path); };
        return 2 * std::count_if(m_other.keyBegin(), m_other.keyEnd(), isInPlace) > m_known.size();
    }

    /// Whether most files of the other tree match those in one folder of the known tree.
    bool isSubfolder() const
    {
        QHash<QString, qsizetype> byFolder;
        for (const QString& path : m_known.keys()) {
            for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
                byFolder[path.left(slash)] += areAlike(path, path.mid(slash + 1)) ? 1 : 0;
        }
        return std::ranges::any_of(byFolder, [this](qsizetype files) { return 2 * files > m_other.size(); });
    }

    /// The number of similar files, whatever their names.
    qsizetype alikeFiles() const
    {
        // A part that very many files have is boilerplate.
        constexpr int mostHolders = 200;
        QHash<quint32, QList<int>> holders;
        int number = 0;
        for (const QString& sketch : m_other) {
            for (const quint32 part : partsOfSketch(sketch))
                holders[part].append(number);
            ++number;
        }
        qsizetype ofKnown = 0;
        QSet<int> ofOther;
        for (const QString& sketch : m_known) {
            QHash<int, int> agreements;
            bool isAlike = false;
            for (const quint32 part : partsOfSketch(sketch)) {
                for (const int file : holders.value(part).mid(0, mostHolders)) {
                    if (++agreements[file] == partsOfAlikeFiles) {
                        isAlike = true;
                        ofOther.insert(file);
                    }
                }
            }
            ofKnown += isAlike ? 1 : 0;
        }
        return std::min(ofKnown, ofOther.size());
    }

private:
    // Without a sketch, the path is all that there is to go by.
    bool areAlike(const QString& knownPath, const QString& otherPath) const
    {
        if (!m_known.contains(knownPath) || !m_other.contains(otherPath))
            return false;
        const QList<quint32> one = partsOfSketch(m_known[knownPath]);
        const QList<quint32> two = partsOfSketch(m_other[otherPath]);
        return one.isEmpty() || two.isEmpty() ||
               std::ranges::count_if(one, [&](quint32 part) { return two.contains(part); }) >= partsOfAlikeFiles;
    }

    const QMap<QString, QString>& m_known;
    const QMap<QString, QString>& m_other;
};

bool shareCommit(const RepositoryIdentity& one, const RepositoryIdentity& other)
{
    return std::ranges::any_of(one.commits, [&](const QString& commit) { return other.commits.contains(commit); });
}

} // namespace

RepositoryIdentity identityOf(const GitRepository& git, const QString& folder)
{
    const QString head = git.headCommit();
    if (head.isEmpty())
        return {};
    const auto [oldest, isFirst] = git.oldestCommit();
    const QString inside = hashedPath(pathInside(git.workTree(), folder).value_or(QString()));
    return {.commits = head == oldest ? QStringList{head} : QStringList{head, oldest},
            .hasFirstCommit = isFirst,
            .folder = inside.isEmpty() ? QString("/") : QString('/' + inside + '/')};
}

RepositoryIdentity identityOf(const SourceTree& tree)
{
    constexpr qint64 mostBytes = qint64{64} << 10;
    RepositoryIdentity identity = identityOf(tree.git(), tree.root());
    const QStringList foreignFolders = tree.submodules() + tree.buildFolders();
    for (const QString& path : tree.paths()) {
        if (!identifiesRepository(path, foreignFolders))
            continue;
        QFile file(tree.absolutePath(path));
        identity.files.insert(hashedPath(path),
                              file.open(QIODevice::ReadOnly) ? sketchOf(path, file.read(mostBytes)) : QString());
    }
    return identity;
}

RepositoryIdentity identityOf(const ScanResult& scan)
{
    RepositoryIdentity identity;
    if (!scan.info.commit.isEmpty())
        identity.commits.append(scan.info.commit);
    QStringList foreignFolders;
    for (const SpecialPath& special : scan.specialPaths) {
        if (!special.isMarked &&
            (special.kind == SpecialPathKind::Vendored || special.kind == SpecialPathKind::Generated))
            foreignFolders.append(special.path);
    }
    for (const FileRecord& file : scan.files) {
        if (identifiesRepository(file.path, foreignFolders))
            identity.files.insert(hashedPath(file.path), sketchOf(file.path, scan.texts.value(file.hash)));
    }
    return identity;
}

RepositoryIdentity sampleOf(RepositoryIdentity identity, qsizetype files)
{
    // The sample is chosen by a hash of the path, so that adding a file changes little of it.
    QMap<QString, QString> shuffled;
    for (const QString& path : identity.files.keys())
        shuffled.insert(hashOfBytes(path.toUtf8()), path);
    for (const QString& path : shuffled.values().mid(files))
        identity.files.remove(path);
    return identity;
}

bool shareHistory(const RepositoryIdentity& known, const RepositoryIdentity& other)
{
    return shareCommit(known, other) && !known.folder.isEmpty() && known.folder == other.folder;
}

Message whyAnotherTree(const RepositoryIdentity& known, const RepositoryIdentity& other, Placement placement)
{
    const FileOverlap overlap(known, other);
    // The second test also holds for an export, a shallow clone and a history that was rewritten.
    if (shareHistory(known, other) || overlap.isMostlyInPlace())
        return {};
    const bool isRelated = shareCommit(known, other);
    if (!isRelated && known.hasFirstCommit && other.hasFirstCommit)
        return Message::tr("Their git histories have no commit in common.");

    const bool knowsFolders = isRelated && !known.folder.isEmpty() && !other.folder.isEmpty();
    if (placement == Placement::Inside || (knowsFolders && other.folder.startsWith(known.folder)) ||
        (placement != Placement::Same && overlap.isSubfolder()))
        return Message::tr("It is a subfolder of that repository.");
    if (placement == Placement::Around || (knowsFolders && known.folder.startsWith(other.folder)))
        return Message::tr("It is a parent folder of that repository.");
    if (known.files.isEmpty() || (isRelated && !knowsFolders && placement == Placement::Same))
        return {};

    const qsizetype alike = overlap.alikeFiles();
    // Without git, files that were deleted cannot be told from files that were left out of a copy.
    if (placement != Placement::Same && other.commits.isEmpty() && alike > 0 &&
        4 * other.files.size() < known.files.size())
        return Message::tr("It holds only a small part of that repository's source files.");
    // Deleting a file or two is an ordinary edit, and files with next to no code cannot be compared.
    const bool tellsNothing = known.files.size() <= 2 && overlap.fewerSketches() == 0;
    const bool mayBeSame = placement == Placement::Same ? alike > 0 || overlap.samePaths() > 0 || tellsNothing
                           : placement == Placement::Moved
                               ? 4 * alike > overlap.fewerSketches() || 2 * overlap.samePaths() > overlap.fewerFiles()
                               : alike > 0 && 2 * alike >= overlap.fewerSketches();
    return mayBeSame ? Message() : Message::tr("Their source files have little or nothing in common.");
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/review/decisions/decisionlog.h"
#include "secretsearch.h"

#include <QSet>

#include <optional>

namespace portside {

/// Takes secrets and home folders out of text that leaves the project. Masking twice is as masking once.
class Masker {
public:
    Masker() = default;
    /// It also knows the secret values in the project's commands, so it finds them where a compiler quotes them.
    Masker(const ScanResult& scan, const DecisionLog& log);

    void learn(const QStringList& command);

    QString text(const QString& text);
    /// Without its environment prefix.
    QStringList command(const QStringList& arguments);
    /// Masks the strings of valid JSON in UTF-8, and keeps every other byte.
    QByteArray json(const QByteArray& json);
    /// In its own encoding. Nothing for a binary file that holds a secret, as masking would damage it.
    std::optional<QByteArray> file(const QByteArray& bytes);

    /// What was masked since the last call, such as "secret values (API_KEY); home folders". Empty if nothing was.
    QString takeReport();

private:
    struct KnownValue {
        QString name;
        QString value;
    };

    void learnFrom(const QString& text, const QList<Secret>& secrets);
    QList<Secret> knownValuesIn(const QString& text) const;
    QString without(QList<Secret> secrets, const QString& text);
    QByteArray jsonString(const QByteArray& escaped, const QString& key);
    QByteArray lines(const QByteArray& bytes);

    /// By their first characters.
    QHash<quint64, QList<KnownValue>> m_known;
    /// Each as "\nNAME=value", to look for parts of them in.
    QString m_knownList;
    /// Arguments and values that there is no more to learn from.
    QSet<QString> m_seen;
    QString m_commit;
    QString m_paths;
    /// As "home/x.cu", the paths of the repository that look like the end of a home folder.
    QSet<QString> m_lookAlikes;
    QMap<Secret::Kind, QSet<QString>> m_masked;
};

/// Whether `Masker::file` sees all that the file holds. It does for text and NumPy arrays, but not for an image, an
/// archive, a PDF or any other binary format, nor for text with one of those embedded in it.
bool canBeSearched(const QByteArray& bytes);

} // namespace portside

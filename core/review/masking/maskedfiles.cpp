// SPDX-License-Identifier: GPL-3.0-or-later
#include "masker.h"

#include "secretvalues.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringConverter>

namespace portside {
namespace {

/// The position of the quote that ends the JSON string whose content starts at `begin`.
qsizetype endOfJsonString(const QByteArray& json, qsizetype begin)
{
    qsizetype at = begin;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at, json.size());
}

} // namespace

QByteArray Masker::jsonString(const QByteArray& escaped, const QString& key)
{
    const QString plain = escaped.contains('\\') ? QJsonDocument::fromJson("[\"" + escaped + "\"]")[0].toString()
                                                 : QString::fromUtf8(escaped);
    const QString masked = !key.isEmpty() && isSecretInCode(key, plain, true)
                               ? without({{0, plain.size(), Secret::Kind::Value, key}}, plain)
                               : text(plain);
    return masked == plain ? QByteArray()
                           : QJsonDocument(QJsonArray{masked}).toJson(QJsonDocument::Compact).sliced(2).chopped(2);
}

QByteArray Masker::json(const QByteArray& json)
{
    struct Verdict {
        /// Empty if it stays as it is.
        QByteArray masked;
        /// Unset until it has been met as a key.
        std::optional<bool> namesSecret;
    };
    // An export repeats most of its strings many times.
    QHash<QByteArrayView, Verdict> verdicts;
    QByteArray result;
    qsizetype done = 0;
    QString secretKey;
    qsizetype endOfKey = 0;
    for (qsizetype begin = json.indexOf('"') + 1; begin > 0;) {
        const qsizetype end = endOfJsonString(json, begin);
        const QByteArrayView escaped = QByteArrayView(json).sliced(begin, end - begin);
        auto verdict = verdicts.find(escaped);
        if (verdict == verdicts.end())
            verdict = verdicts.insert(escaped, {jsonString(escaped.toByteArray(), {})});
        const bool followsSecretKey =
            !secretKey.isEmpty() && json.sliced(endOfKey, begin - 1 - endOfKey).trimmed() == ":";
        if (const QByteArray masked = followsSecretKey ? jsonString(escaped.toByteArray(), secretKey) : verdict->masked;
            !masked.isEmpty()) {
            result.append(QByteArrayView(json).sliced(done, begin - done)).append(masked);
            done = end;
        }
        const bool isKey = end + 1 < json.size() && json[end + 1] == ':';
        if (isKey && !verdict->namesSecret)
            verdict->namesSecret = secrecyOfName(QString::fromUtf8(escaped)) == Secrecy::Certain ||
                                   QString::fromUtf8(escaped).endsWith("token", Qt::CaseInsensitive);
        secretKey = isKey && *verdict->namesSecret ? QString::fromUtf8(escaped) : QString();
        endOfKey = end + 1;
        begin = json.indexOf('"', end + 1) + 1;
    }
    return done == 0 ? json : result.append(QByteArrayView(json).sliced(done));
}

// Piece by piece, as a trace can be hundreds of megabytes. Latin-1 gives back the bytes of what is not UTF-8.
QByteArray Masker::lines(const QByteArray& bytes)
{
    constexpr qsizetype pieceSize = 1 << 16;
    QByteArray result;
    for (qsizetype begin = 0; begin < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', begin + pieceSize);
        const QByteArray piece = bytes.mid(begin, newline < 0 ? -1 : newline + 1 - begin);
        const QString decoded = QString::fromUtf8(piece);
        result += decoded.toUtf8() == piece ? text(decoded).toUtf8() : text(QString::fromLatin1(piece)).toLatin1();
        begin += piece.size();
    }
    return result;
}

bool canBeSearched(const QByteArray& bytes)
{
    // The ways to embed a file, and how PNG, JPEG, GIF, gzip, zip and PDF files start in base64.
    static const QByteArrayList embedded{";base64,",
                                         "encoding=\"base64\"",
                                         "Encoding: base64",
                                         "iVBORw0KGgo",
                                         "/9j/4",
                                         "R0lGODl",
                                         "H4sIA",
                                         "H4sIC",
                                         "UEsDBB",
                                         "JVBERi0"};
    static const QRegularExpression ofNumbers(R"('descr': *'[<>|=]?[biufc]\d)");
    if (bytes.startsWith("\x93NUMPY"))
        return QString::fromLatin1(bytes.left(128)).contains(ofNumbers);
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    const QByteArray text = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    // A terminal's log has bells, backspaces and escapes, but no lower control character.
    return !text.startsWith("%PDF") && !text.startsWith("%!PS") && !text.startsWith("{\\rtf") &&
           std::ranges::none_of(text, [](char byte) { return uchar(byte) < '\a'; }) &&
           std::ranges::none_of(embedded, [&](const QByteArray& sign) { return text.contains(sign); });
}

std::optional<QByteArray> Masker::file(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8) {
        const QByteArray plain = QString(QStringDecoder(encoding)(bytes)).toUtf8();
        const std::optional<QByteArray> masked = file(plain);
        if (!masked || *masked == plain)
            return masked ? std::optional(bytes) : std::nullopt;
        return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(*masked)));
    }
    if (bytes.contains('\0')) {
        const QByteArray strings = QByteArray(bytes).replace('\0', '\n');
        return lines(strings) == strings ? std::optional(bytes) : std::nullopt;
    }
    return QJsonDocument::fromJson(bytes).isNull() ? lines(bytes) : json(bytes);
}

} // namespace portside

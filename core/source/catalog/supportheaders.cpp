// SPDX-License-Identifier: GPL-3.0-or-later
#include "supportheaders.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/lexer/sourcetext.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace portside {
namespace {

/// The text between two blank lines of a support header.
struct SupportParagraph {
    QByteArray text;
    /// Empty for a comment, an include, and the start or end of a namespace or an `#if`.
    QStringList declared;
    QSet<QString> mentioned;
    /// How many namespaces and `#if`s it opens, less those that it closes.
    int opened = 0;
    bool isOperator = false;
};

struct SupportLibrary {
    QMap<QString, QList<SupportParagraph>> headers;
    QMultiHash<QString, QString> headersOfName;
};

int endOfTemplateParameters(const SourceText& text, int open)
{
    int index = open;
    for (qsizetype depth = 1; depth > 0 && ++index < text.tokenCount();) {
        const QString spelling = text.text(index);
        if (spelling == "(")
            index = text.closerOf(index);
        else if (spelling == "<" || spelling == ">" || spelling == ">>")
            depth += spelling.count('<') - spelling.count('>');
    }
    return index;
}

bool declaresNameAt(const SourceText& text, int index)
{
    static const QRegularExpression keyword(R"(^(__\w+__|decltype|static_assert|noexcept|alignas|operator|sizeof)$)");
    static const QRegularExpression introducer("^(struct|class|union|enum)$");
    const std::string_view next = text.spelling(index + 1);
    return text.isIdentifier(index) && !keyword.match(text.text(index)).hasMatch() &&
           (next == "(" || next == "=" || next == "[" || introducer.match(text.text(index - 1)).hasMatch() ||
            (next == ";" && text.spelling(index - 1) == "::"));
}

// A declaration's name is the first that `declaresNameAt` finds outside all brackets.
void findDeclaredNames(const SourceText& text, SupportParagraph& paragraph)
{
    bool isNamed = false;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const std::string_view spelling = text.spelling(index);
        if (const Directive* directive = text.directiveOf(index)) {
            if (directive->kind == DirectiveKind::Define && index == directive->operand())
                paragraph.declared << text.text(index);
        } else if (spelling == "template") {
            index = endOfTemplateParameters(text, index + 1);
        } else if (spelling == "(" || spelling == "{") {
            index = std::max(index, text.closerOf(index));
            isNamed &= spelling == "(";
        } else if (spelling == ";" || spelling == "operator") {
            isNamed = spelling == "operator";
            paragraph.isOperator |= isNamed;
        } else if (!isNamed && declaresNameAt(text, index)) {
            paragraph.declared << text.text(index);
            isNamed = true;
        }
    }
}

SupportParagraph supportParagraphOf(const QString& paragraphText)
{
    SupportParagraph paragraph{paragraphText.toUtf8()};
    const SourceText text(paragraph.text);
    for (int index = 0; index < text.tokenCount(); ++index) {
        const std::string_view before = text.spelling(index - 1);
        const bool isForeign = before == "." || (before == "::" && !text.isIdentifier(index - 2));
        if (text.isIdentifier(index) && !isForeign && text.spelling(index - 2) != "std")
            paragraph.mentioned << text.text(index);
        paragraph.opened += int(text.spelling(index) == "{") - int(text.spelling(index) == "}");
    }
    for (const Directive& directive : text.directives())
        paragraph.opened += int(directive.kind == DirectiveKind::If) - int(directive.kind == DirectiveKind::Endif);
    if (paragraph.opened == 0)
        findDeclaredNames(text, paragraph);
    // A macro declares each of the global names.
    if (text.spelling(2).starts_with("hip_compat_"))
        paragraph.declared = QStringList{text.text(2)};
    return paragraph;
}

SupportLibrary readSupportLibrary()
{
    SupportLibrary library;
    for (const QFileInfo& file : QDir(resourcePath(supportFolder)).entryInfoList({"*.h"})) {
        QList<SupportParagraph>& paragraphs = library.headers[file.fileName()];
        QSet<QString> declared;
        for (const QString& text : readText(file.filePath()).trimmed().split("\n\n")) {
            SupportParagraph& paragraph = paragraphs.emplace_back(supportParagraphOf(text));
            // An operator comes with the types that it works on.
            if (paragraph.isOperator && paragraph.declared.isEmpty())
                paragraph.declared = (paragraph.mentioned & declared).values();
            for (const QString& name : std::as_const(paragraph.declared)) {
                declared << name;
                library.headersOfName.insert(name, file.fileName());
            }
        }
    }
    return library;
}

const SupportLibrary& supportLibrary()
{
    static const SupportLibrary library = readSupportLibrary();
    return library;
}

QString includedSupportHeader(const QString& line)
{
    return line.startsWith("#include \"") ? line.section('"', 1, 1) : QString();
}

/// Follows names to the paragraphs that declare them, and from there to the names that those mention.
class ReachedParagraphs {
public:
    void addHeader(const QString& header) { m_reached[header]; }

    QMap<QString, QByteArray> headers() const
    {
        QMap<QString, QByteArray> texts;
        for (const QString& header : m_reached.keys())
            texts.insert(header, textOf(header));
        return texts;
    }

    /// Returns whether the header, or one that it includes, declares the name.
    bool reach(const QString& header, const QString& name)
    {
        bool isDeclared = supportLibrary().headersOfName.contains(name, header);
        const QList<SupportParagraph> paragraphs = supportLibrary().headers.value(header);
        for (const SupportParagraph& paragraph : paragraphs) {
            if (paragraph.declared.contains(name) && !m_reached[header].contains(&paragraph)) {
                m_reached[header] << &paragraph;
                for (const QString& mentioned : paragraph.mentioned) {
                    if (supportLibrary().headersOfName.contains(mentioned))
                        reach(header, mentioned);
                }
            }
            for (const QByteArray& line :
                 paragraph.declared.isEmpty() ? paragraph.text.split('\n') : QByteArrayList()) {
                if (const QString other = includedSupportHeader(line); !other.isEmpty() && reach(other, name)) {
                    m_includes[header] << other;
                    addHeader(header);
                    isDeclared = true;
                }
            }
        }
        return isDeclared;
    }

private:
    QByteArray textOf(const QString& header) const
    {
        QList<SupportParagraph> kept;
        const QList<SupportParagraph> paragraphs = supportLibrary().headers.value(header);
        for (const SupportParagraph& paragraph : paragraphs) {
            QByteArrayList lines = paragraph.text.split('\n');
            lines.removeIf([&](const QByteArray& line) {
                const QString other = includedSupportHeader(line);
                return !other.isEmpty() && !m_includes[header].contains(other);
            });
            if (paragraph.opened < 0 && kept.last().opened == -paragraph.opened)
                kept.removeLast();
            else if (!lines.isEmpty() && (paragraph.declared.isEmpty() || m_reached[header].contains(&paragraph)))
                kept.append({.text = lines.join('\n'), .opened = paragraph.opened});
        }
        return mapped(kept, &SupportParagraph::text).join("\n\n") + '\n';
    }

    QMap<QString, QSet<const SupportParagraph*>> m_reached;
    QMap<QString, QSet<QString>> m_includes;
};

} // namespace

QStringList supportNamesIn(const QByteArray& code)
{
    static const QRegularExpression use(R"(\bhip_compat::((?:\w+::)*\w+)|\b((?:hip_compat|HIP_COMPAT)_\w+))");
    if (!code.contains("hip_compat") && !code.contains("HIP_COMPAT_"))
        return {};
    QStringList names;
    for (const QRegularExpressionMatch& match : use.globalMatch(QString::fromLatin1(code)))
        names += match.captured(match.lastCapturedIndex()).split("::");
    names.removeIf([](const QString& name) { return !supportLibrary().headersOfName.contains(name); });
    return sortedUnique(names);
}

QStringList supportHeadersDeclaring(const QStringList& names)
{
    QStringList headers;
    for (const QString& name : names)
        headers += supportLibrary().headersOfName.values(name);
    return sortedUnique(headers);
}

QMap<QString, QByteArray> supportHeadersFor(const QByteArrayList& files)
{
    const QByteArray code = files.join('\n');
    ReachedParagraphs reached;
    for (const QString& name : supportNamesIn(code)) {
        for (const QString& header : supportHeadersDeclaring({name}))
            reached.reach(header, name);
    }
    // A header that adds to another namespace is used by unqualified names.
    for (const auto& [header, paragraphs] : supportLibrary().headers.asKeyValueRange()) {
        if (!code.contains((supportFolder + '/' + header + '"').toUtf8()))
            continue;
        reached.addHeader(header);
        const auto isOwnNamespace = [](const SupportParagraph& paragraph) {
            return paragraph.mentioned.contains("hip_compat");
        };
        for (const SupportParagraph& paragraph :
             std::ranges::any_of(paragraphs, isOwnNamespace) ? QList<SupportParagraph>() : paragraphs) {
            for (const QString& name : paragraph.declared) {
                if (QString::fromLatin1(code).contains(QRegularExpression("\\b" + name + "\\s*[<(]")))
                    reached.reach(header, name);
            }
        }
    }
    return reached.headers();
}

QString supportHeaderPath(const QString& includer, const QString& header)
{
    return QString("../").repeated(includer.count('/')) + supportFolder + '/' + header;
}

bool isSupportHeader(const QByteArray& bytes)
{
    return bytes.startsWith("// SPDX-License-Identifier: MIT-0") &&
           (bytes.contains("hip_compat") || bytes.contains("namespace cooperative_groups"));
}

} // namespace portside

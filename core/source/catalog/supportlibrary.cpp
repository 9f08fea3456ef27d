// SPDX-License-Identifier: GPL-3.0-or-later
#include "supportlibrary.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/lexer/sourcetext.h"
#include "core/source/lexer/tokenspans.h"
#include "supportheaders.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {

namespace {

bool declaresNameAt(const SourceText& text, int index)
{
    static const QRegularExpression keyword(
        R"(^(__\w+__|decltype|static_assert|noexcept|alignas|operator|sizeof|class)$)");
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
            index = std::max(index, text.tokenAt(templateArgumentsAt(text, index + 1).end));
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
    static const QRegularExpression classHead("^(class|struct) ", QRegularExpression::MultilineOption);
    static const QRegularExpression plainEnum(R"(^enum \w+ \{)", QRegularExpression::MultilineOption);
    SupportParagraph paragraph{paragraphText.toUtf8()};
    const SourceText text(paragraph.text);
    for (int index = 0; index < text.tokenCount(); ++index) {
        const std::string_view before = text.spelling(index - 1);
        const bool isForeign = before == "." || (before == "::" && !text.isIdentifier(index - 2));
        if (text.isIdentifier(index) && !isForeign && text.spelling(index - 2) != "std")
            paragraph.mentioned << (before == "::" && isNamespaceOfCuda(text.text(index - 2))
                                        ? text.text(index - 2) + "::"
                                        : QString()) +
                                       text.text(index);
        if (text.isIdentifier(index))
            paragraph.mentionedMembers << text.text(index);
        paragraph.opened += int(text.spelling(index) == "{") - int(text.spelling(index) == "}");
    }
    for (const Directive& directive : text.directives())
        paragraph.opened += int(directive.kind == DirectiveKind::If) - int(directive.kind == DirectiveKind::Endif);
    // One that removes its own macro again stands for declarations that no token names, and is always kept.
    if ((paragraph.opened == 0 && !paragraphText.contains("#undef HIP_COMPAT_")) ||
        (paragraph.opened == 1 && paragraphText.contains(classHead)))
        findDeclaredNames(text, paragraph);
    for (int index = 2; paragraphText.contains(plainEnum) && index < text.tokenCount(); ++index) {
        if (text.spelling(index - 1) == "{" || text.spelling(index - 1) == ",")
            paragraph.declared << text.text(index);
    }
    // A macro declares each of the global names.
    if (text.spelling(2).starts_with("hip_compat_"))
        paragraph.declared = QStringList{text.text(2)};
    return paragraph;
}

/// Follows the namespaces and the class that each paragraph of a header is in.
class ParagraphScopes {
public:
    void place(SupportParagraph& paragraph, int index, const QString& text)
    {
        if (m_class >= 0) {
            placeInClass(paragraph, text);
        } else if (paragraph.opened > 0 && paragraph.declared.isEmpty()) {
            m_open << (text.startsWith("namespace ") ? text.section(' ', 1, 1) : QString());
        } else if (paragraph.opened < 0) {
            m_open.removeLast();
        } else if (std::exchange(paragraph.opened, 0) > 0) {
            m_class = index;
            m_className = paragraph.declared.first();
            paragraph.declared = QStringList{m_className};
        }
        qualify(paragraph, text);
    }

private:
    void placeInClass(SupportParagraph& paragraph, const QString& text)
    {
        static const QRegularExpression label("^(public|protected|private):", QRegularExpression::MultilineOption);
        const QStringList declared = sortedUnique(std::exchange(paragraph.declared, {}));
        if (declared.size() == 1 && declared.first() != m_className && !paragraph.isOperator && !text.contains(label))
            paragraph.member = declared.first();
        paragraph.isOperator = false;
        paragraph.owner = m_class;
        m_class = std::exchange(paragraph.opened, 0) < 0 ? -1 : m_class;
    }

    // The names in CUDA's namespaces are kept with their qualifier, as the other headers have some of them too.
    void qualify(SupportParagraph& paragraph, const QString& text) const
    {
        const QString scope = m_open.mid(1).filter(QRegularExpression(".")).join("::");
        if (!isNamespaceOfCuda(scope.section("::", 0, 0)))
            return;
        for (QString& name : paragraph.declared)
            name = scope + "::" + name;
        if (text.startsWith("using namespace"))
            paragraph.declared = QStringList{scope};
        for (const QString& name : paragraph.mentioned.values())
            paragraph.mentioned << scope + "::" + name;
    }

    QStringList m_open;
    int m_class = -1;
    QString m_className;
};

// A class with blank lines has a paragraph for each member, and one for its closing brace.
QStringList paragraphsOf(const QString& header)
{
    QStringList paragraphs;
    for (const QString& text : header.trimmed().split("\n\n")) {
        if (text.startsWith(' ') && text.endsWith("\n};"))
            paragraphs << text.chopped(3) << "};";
        else
            paragraphs << text;
    }
    return paragraphs;
}

SupportLibrary readSupportLibrary()
{
    // The translation renames only the namespace of cooperative groups.
    SupportLibrary library{.headersOfName = {{"cooperative_groups", "groups.h"}}};
    for (const QFileInfo& file : QDir(resourcePath(supportFolder)).entryInfoList({"*.h"})) {
        QList<SupportParagraph>& paragraphs = library.headers[file.fileName()];
        QSet<QString> declared;
        ParagraphScopes scopes;
        for (const QString& text : paragraphsOf(readText(file.filePath()))) {
            SupportParagraph& paragraph = paragraphs.emplace_back(supportParagraphOf(text));
            scopes.place(paragraph, int(paragraphs.size()) - 1, text);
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

} // namespace

bool isNamespaceOfCuda(const QString& name)
{
    return name == "cuda" || name == "cooperative_groups";
}

const SupportLibrary& supportLibrary()
{
    static const SupportLibrary library = readSupportLibrary();
    return library;
}

} // namespace portside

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
    /// For a part of a class, the index of the paragraph that opens the class. `declared` is then empty.
    int owner = -1;
    /// The member that such a part declares. Empty if the class always needs the part.
    QString member;
    /// The identifiers that may name a member.
    QSet<QString> mentionedMembers;
};

struct SupportLibrary {
    QMap<QString, QList<SupportParagraph>> headers;
    QMultiHash<QString, QString> headersOfName;
};

bool isNamespaceOfCuda(const QString& name)
{
    return name == "cuda" || name == "cooperative_groups";
}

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
    if (paragraph.opened == 0 || (paragraph.opened == 1 && paragraphText.contains(classHead)))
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
            if (paragraph.declared.contains(name))
                keep(header, paragraph);
            for (const QByteArray& line :
                 paragraph.text.startsWith("#include") ? paragraph.text.split('\n') : QByteArrayList()) {
                if (const QString other = includedSupportHeader(line); !other.isEmpty() && reach(other, name)) {
                    m_includes[header] << other;
                    addHeader(header);
                    isDeclared = true;
                }
            }
        }
        return isDeclared;
    }

    /// Keeps those members of the reached classes that have one of the names, or that other kept code names.
    void reachMembers(const QSet<QString>& names)
    {
        m_members += names;
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (const QString& header : m_reached.keys()) {
                const QList<SupportParagraph> paragraphs = supportLibrary().headers.value(header);
                for (const SupportParagraph& part : paragraphs) {
                    if (part.owner >= 0 && m_reached[header].contains(&paragraphs[part.owner]) &&
                        (part.member.isEmpty() || m_members.contains(part.member)))
                        hasGrown |= keep(header, part);
                }
            }
        }
    }

private:
    bool keep(const QString& header, const SupportParagraph& paragraph)
    {
        if (m_reached[header].contains(&paragraph))
            return false;
        m_reached[header] << &paragraph;
        m_members += paragraph.mentionedMembers;
        for (const QString& mentioned : paragraph.mentioned) {
            if (supportLibrary().headersOfName.contains(mentioned) && mentioned != paragraph.member)
                reach(header, mentioned);
        }
        return true;
    }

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
            else if (!lines.isEmpty() &&
                     ((paragraph.declared.isEmpty() && paragraph.owner < 0) || m_reached[header].contains(&paragraph)))
                kept.append({.text = lines.join('\n'), .opened = paragraph.opened});
        }
        // A header that stands in for an unused include is still known by its namespace.
        const QByteArray text = mapped(kept, &SupportParagraph::text).join("\n\n").replace("\n\n};", "\n};") + '\n';
        return isSupportHeader(text) ? text : text + "\nnamespace hip_compat {}\n";
    }

    QMap<QString, QSet<const SupportParagraph*>> m_reached;
    QMap<QString, QSet<QString>> m_includes;
    QSet<QString> m_members;
};

/// The identifiers of some code, by how it writes them.
struct SpelledNames {
    QSet<QString> members;
    /// Without a qualifier, and followed by arguments.
    QSet<QString> called;
    /// Those that an alias or a using-directive could lead to one of CUDA's namespaces.
    QSet<QString> others;
    QSet<QString> inStd;

    void add(const SourceText& text)
    {
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (!text.isIdentifier(index))
                continue;
            const std::string_view before = text.spelling(index - 1);
            const std::string_view scope = before == "::" ? text.spelling(index - 2) : "";
            const bool isMember = before == "." || before == "->" || before == "template";
            const bool isCalled = text.spelling(index + 1) == "(" || text.spelling(index + 1) == "<";
            if (scope == "std")
                inStd << text.text(index);
            if (scope == "std" || scope == "thrust" || scope == "cuda" || scope == "hip_compat")
                continue;
            if (isMember || isCalled || before == "::")
                members << text.text(index);
            if (!isMember)
                (isCalled && scope.empty() ? called : others) << text.text(index);
        }
    }
};

// A function is found through the types of its arguments. Any other name needs an alias or a using-directive.
void reachUnqualifiedNames(const QString& code, const SpelledNames& spelled, const QStringList& headers,
                           ReachedParagraphs& reached)
{
    static const QRegularExpression bareCuda(R"(hip_compat::cuda(::std)?\s*;)");
    static const QRegularExpression hidingStd(R"(hip_compat::cuda\s*;|namespace\s+std\s*=)");
const bool opensCuda = code.contains(bareCuda);
const bool hidesStd = opensCuda && code.contains(hidingStd);
    for (const QString& qualified : supportLibrary().headersOfName.uniqueKeys()) {
        const QString name = qualified.section("::", -1);
        const bool isOpen = qualified.startsWith("cooperative_groups::") || (opensCuda && name != qualified);
        const bool takesArguments = qualified == "cuda::" + name;
        if (((isOpen || takesArguments) && spelled.called.contains(name)) ||
            (isOpen && spelled.others.contains(name)) ||
            (hidesStd && qualified == "cuda::std::" + name && spelled.inStd.contains(name))) {
            for (const QString& header : headers)
                reached.reach(header, qualified);
        }
    }
}

/// The name by which the library knows what `hip_compat::` qualifies in one of CUDA's namespaces.
QString libraryNameOf(const QString& qualified)
{
    if (qualified.startsWith("cooperative_groups"))
        return "cooperative_groups";
    for (const int last : {2, 1}) {
        if (supportLibrary().headersOfName.contains(qualified.section("::", 0, last)))
            return qualified.section("::", 0, last);
    }
    return "cuda::std";
}

} // namespace

QStringList supportNamesIn(const QByteArray& code)
{
    static const QRegularExpression use(R"(\bhip_compat::((?:\w+::)*\w+)|\b((?:hip_compat|HIP_COMPAT)_\w+))");
    if (!code.contains("hip_compat") && !code.contains("HIP_COMPAT_"))
        return {};
    QStringList names;
    for (const QRegularExpressionMatch& match : use.globalMatch(QString::fromLatin1(code))) {
        const QString name = match.captured(match.lastCapturedIndex());
        names += isNamespaceOfCuda(name.section("::", 0, 0)) ? QStringList{libraryNameOf(name)} : name.split("::");
    }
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
    QStringList included = supportLibrary().headers.keys();
    included.removeIf(
        [&](const QString& header) { return !code.contains((supportFolder + '/' + header + '"').toUtf8()); });
    for (const QString& header : std::as_const(included))
        reached.addHeader(header);

    // Only CUDA's namespaces and the classes with optional members need the code's other names.
    SpelledNames spelled;
    const auto hasParts = [](const QString& header) {
        return std::ranges::any_of(supportLibrary().headers.value(header), [](const SupportParagraph& paragraph) {
            return paragraph.owner >= 0 || paragraph.declared.value(0).contains("::");
        });
    };
    for (const QByteArray& file : std::ranges::any_of(included, hasParts) ? files : QByteArrayList())
        spelled.add(SourceText(file));
    reachUnqualifiedNames(QString::fromLatin1(code), spelled, included, reached);
    reached.reachMembers(spelled.members);
    return reached.headers();
}

QString supportHeaderPath(const QString& includer, const QString& header)
{
    return QString("../").repeated(includer.count('/')) + supportFolder + '/' + header;
}

bool isSupportHeader(const QByteArray& bytes)
{
    return bytes.startsWith("// SPDX-License-Identifier: MIT-0") && bytes.contains("hip_compat");
}

} // namespace portside

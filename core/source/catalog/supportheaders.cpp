// SPDX-License-Identifier: GPL-3.0-or-later
#include "supportheaders.h"

#include "core/base/util/lists.h"
#include "core/source/lexer/sourcetext.h"
#include "supportlibrary.h"

#include <QRegularExpression>
#include <QSet>

namespace portside {
namespace {

QString includedSupportHeader(const QString& line)
{
    return line.startsWith("#include \"") ? line.section('"', 1, 1) : QString();
}

QStringList supportHeadersIncludedBy(const QString& header)
{
    QStringList included;
    for (const SupportParagraph& paragraph : supportLibrary().headers.value(header)) {
        if (paragraph.text.startsWith("#include"))
            included += mapped(paragraph.text.split('\n'), includedSupportHeader);
    }
    included.removeAll(QString());
    return included;
}

/// Whether the includes of a header lead to a declaration of the name without passing any of `avoided`.
bool leadsToDeclaration(const QString& header, const QString& name, const QStringList& avoided)
{
    return std::ranges::any_of(supportHeadersIncludedBy(header), [&](const QString& other) {
        return !avoided.contains(other) &&
               (supportLibrary().headersOfName.contains(name, other) || leadsToDeclaration(other, name, avoided));
    });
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
        }
        // No header is kept only to include one that is included anyway.
        const QStringList included = supportHeadersIncludedBy(header);
        for (const QString& other : included) {
            if (!supportLibrary().headersOfName.contains(name, other) && !leadsToDeclaration(other, name, included))
                continue;
            reach(other, name);
            m_includes[header] << other;
            addHeader(header);
            isDeclared = true;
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

// A header that C can include has no namespace, and keeps CUDA's own names.
void reachGlobalNames(const QString& code, const QString& header, ReachedParagraphs& reached)
{
    const QList<SupportParagraph> paragraphs = supportLibrary().headers.value(header);
    if (std::ranges::any_of(paragraphs,
                            [](const SupportParagraph& each) { return each.mentioned.contains("namespace"); }))
        return;
    for (const SupportParagraph& paragraph : paragraphs) {
        for (const QString& name : paragraph.declared) {
            if (code.contains(QRegularExpression("\\b" + name + "\\b")))
                reached.reach(header, name);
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
    for (const QString& header : std::as_const(included))
        reachGlobalNames(QString::fromLatin1(code), header, reached);
    reached.reachMembers(spelled.members);
    return reached.headers();
}

bool needsHipCompiler(const QString& header)
{
    static const QRegularExpression names(
        R"(^(address_spaces|atomic_add|atomics|block_barriers|cache_hints|directed_rounding|dpx|float_(overloads|pairs))"
        R"(|floats|group(s|_classes|_collectives|_copies)|half_(arithmetic|comparisons)|integers|nanosleep|simd)"
        R"(|std_(library|tuple)|warp(_overloads)?)\.h$)");
    return header.contains(names);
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "leadingincludes.h"

#include "core/base/util/files.h"
#include "core/source/lexer/sourcetext.h"
#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

// None of these depends on the others' order.
bool isWellBehaved(const QString& header)
{
    static const QRegularExpression names(
        R"(^([a-z_]+|(std[a-z]+|assert|ctype|errno|float|limits|math|string|time|unistd)\.h|(sys|hip|hipcub|thrust|cub)/.+)"
        R"(|cuda(_runtime(_api)?|_fp16|_bf16)?\.h|cooperative_groups\.h)$)");
    return header.contains(names);
}

class LeadingIncludes {
public:
    using Reader = std::function<std::optional<QByteArray>(const QString&)>;

    LeadingIncludes(const QStringList& folders, const Reader& read) : m_folders(folders), m_read(read) {}

    /// Returns whether the file holds nothing else, so that its includer's next line may count too.
    bool add(const QString& path, const QByteArray& bytes)
    {
        if (m_seen.contains(path))
            return false;
        m_seen << path;
        const SourceText text(bytes);
        const bool hasGuard = !text.branches().isEmpty() && text.branches().first().isIncludeGuard;
        int next = 0;
        for (qsizetype index = 0; index < text.directives().size(); ++index) {
            const Directive& directive = text.directives()[index];
            if (directive.first != std::exchange(next, directive.end))
                return false;
            const bool isGuard = hasGuard && ((index == 0 && directive.kind == DirectiveKind::If) ||
                                              (index == 1 && directive.kind == DirectiveKind::Define) ||
                                              directive.kind == DirectiveKind::Endif);
            if (isGuard || text.spelling(directive.operand()) == "once")
                continue;
            const auto include =
                std::ranges::find(text.includes(), text.token(directive.first).range.begin, &IncludeLine::start);
            if (include == text.includes().end() || !follow(*include, path))
                return false;
        }
        return next == text.tokenCount();
    }

    const QStringList& headers() const { return m_headers; }

private:
    bool follow(const IncludeLine& include, const QString& includer)
    {
        for (const QString& folder : include.angled ? m_folders : QStringList{folderOf(includer)} + m_folders) {
            const QString path = QDir::cleanPath(folder + '/' + include.header);
            if (const std::optional<QByteArray> bytes = m_read(path))
                return add(path, *bytes);
        }
        if (isWellBehaved(include.header))
            m_headers << include.header;
        return isWellBehaved(include.header);
    }

    const QStringList& m_folders;
    const Reader& m_read;
    QSet<QString> m_seen;
    QStringList m_headers;
};

} // namespace

QStringList leadingIncludesOf(const QString& file, const QStringList& folders,
                              const std::function<std::optional<QByteArray>(const QString&)>& read)
{
    LeadingIncludes includes(folders, read);
    includes.add(file, read(file).value_or(QByteArray()));
    return includes.headers();
}

} // namespace portside

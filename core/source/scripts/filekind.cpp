// SPDX-License-Identifier: GPL-3.0-or-later
#include "filekind.h"

#include <QRegularExpression>

namespace portside {
namespace {

std::optional<FileKind> kindOfName(const QString& path)
{
    const auto named = [](const QString& pattern) {
        return QRegularExpression("(?:^|/)(?:" + pattern + R"()(?:\.(?:in|j2|tpl|template))?$)",
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression prose =
        named(R"([^/]*\.(md|rst|adoc|html|dockerignore|lock)|ISSUE_TEMPLATE/[^/]*)");
    static const QList<std::pair<QRegularExpression, FileKind>> kinds{
        {named(R"(CMakeLists\.txt|[^/]*\.cmake)"), FileKind::CMake},
        {named(R"([^/]*\.(py|pyx)|SConstruct|SConscript)"), FileKind::Python},
        {named(R"([^/]*\.ipynb)"), FileKind::Notebook},
        {named(R"((GNU)?makefile([._-][^/]*)?|make\.[^/]*inc|[^/]*\.(mk|mak|make|am))"), FileKind::Make},
        {named(R"(meson\.(build|options)|meson_options\.txt)"), FileKind::Meson},
        {named(R"((?-i:BUILD|WORKSPACE)|[^/]*\.(bazel|bzl|(?-i:BUILD)))"), FileKind::Bazel},
        {named(R"([^/]*(requirements|constraints)[^/]*\.(txt|in)|requirements/[^/]*\.(txt|in)|pyproject\.toml)"
               R"(|pixi\.toml|setup\.cfg|tox\.ini|Pipfile|(environment|conda|meta)[^/]*\.ya?ml)"),
         FileKind::Packages},
        {named(
             R"([^/]*\.(sh|bash|zsh|csh|bat|cmd|ps1|slurm|sbatch|sub|job|pbs|lsf|env|ac|bazelrc)|Jenkinsfile|build\.rs)"
             R"(|xmake(/[^/]*)?\.lua|premake\d?\.lua)"),
         FileKind::Shell},
        {named(R"([^/]*(docker|container)file[^/]*|Singularity[^/]*|[^/]*\.def|[^/]*compose[^/]*\.ya?ml)"
               R"(|\.?devcontainer\.json|daemon\.json)"),
         FileKind::Container},
        {named(R"([^/]*\.(ya?ml|conf|tf|hcl|service)|CMake(User)?Presets\.json)"), FileKind::Configuration},
        {named(R"([^/]*\.(ptx|cubin|fatbin|whl|dll|pyd|dylib|so(\.\d+)*))"), FileKind::Binary}};

    if (prose.match(path).hasMatch())
        return std::nullopt;
    const auto found = std::ranges::find_if(kinds, [&](const auto& kind) { return kind.first.match(path).hasMatch(); });
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

bool isBinary(const QString& path, const QByteArray& head)
{
    static const QByteArrayList magics{"\177ELF", "!<arch>\n", "\x50\xED\x55\xBA"};
    static const QRegularExpression suffix(R"(\.(exe|lib|a|o|obj|engine|trt)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(magics, [&](const QByteArray& magic) { return head.startsWith(magic); }) ||
           (head.contains('\0') && suffix.match(path).hasMatch());
}

} // namespace

std::optional<FileKind> kindOfFile(const QString& path, const QByteArray& head)
{
    static const QRegularExpression condaEnvironment(R"(^channels:|^dependencies:\s+- (?!name:))",
                                                     QRegularExpression::MultilineOption);
    static const QRegularExpression interpreter(R"(^#![^\n]*?(?:(python)|sh\b))");

    if (isBinary(path, head))
        return FileKind::Binary;
    const QString text = QString::fromLatin1(head);
    const std::optional<FileKind> named = kindOfName(path);
    if (named == FileKind::Configuration && condaEnvironment.match(text).hasMatch())
        return FileKind::Packages;
    if (const auto match = interpreter.match(text); !named && match.hasMatch())
        return match.capturedLength(1) > 0 ? FileKind::Python : FileKind::Shell;
    return named;
}

} // namespace portside

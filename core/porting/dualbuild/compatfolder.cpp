// SPDX-License-Identifier: GPL-3.0-or-later
#include "compatfolder.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/dualbuildfiles.h"
#include "core/source/catalog/supportlibrary.h"

#include <QDir>

namespace portside {
namespace {

const QString beginLibrary = "begin_library.h";
const QString endLibrary = "end_library.h";

QString includeLines(const QStringList& headers)
{
    return QStringList(mapped(headers, [](const QString& header) { return "#include " + header + '\n'; })).join("");
}

QStringList inQuotes(const QStringList& names, const QString& folder = {})
{
    return mapped(sortedUnique(names), [&](const QString& name) { return '"' + folder + name + '"'; });
}

QString section(const QString& comment, const QString& condition, const QString& lines)
{
    if (lines.isEmpty())
        return {};
    return '\n' + (comment.isEmpty() ? QString() : "// " + comment + '\n') +
           (condition.isEmpty() ? lines : "#ifdef " + condition + '\n' + lines + "#endif\n");
}

QString headerStart(const QString& comment)
{
    return "// SPDX-License-Identifier: MIT-0\n// " + comment + '\n';
}

QString defineLine(const QString& name, const QString& value)
{
    return QString("#define " + name + ' ' + value).trimmed() + '\n';
}

// The support headers come before every macro, as they are written with HIP's built-ins.
QString namesHeaderFor(const NameMap& names, const HeaderMap& headers)
{
    QString renames;
    for (const auto& [name, hip] : names.renames.asKeyValueRange())
        renames += defineLine(name, hip);
    QString ofHost = names.aliasesLibcudacxx ? "namespace hip_compat { namespace cuda {} }\n"
                                               "namespace cuda = hip_compat::cuda;\n"
                                             : "";
    QString ofDevice;
    for (const auto& [name, replacement] : names.replacements.asKeyValueRange()) {
        const QStringList declaring = supportHeadersDeclaring(supportNamesIn(replacement.toUtf8()));
        const bool isForHost = name != "warpSize" && std::ranges::all_of(declaring, [&](const QString& header) {
                                   return names.hostSupportHeaders.contains(header);
                               });
        QString& lines = isForHost ? ofHost : ofDevice;
        if (names.renames.contains(name))
            lines += "#undef " + name + '\n';
        if (names.overloadedByProject.contains(name))
            lines += "using " + replacement + ";\n" + defineLine(name, replacement.section("::", -1));
        else
            lines += defineLine(name, replacement);
    }
    QStringList deviceHeaders = (names.supportHeaders - names.hostSupportHeaders).values() + headers.support;
    const QString overloads = mapped(sortedUnique(names.overloads.values()), overloadsOf).join("\n\n");
    return headerStart(
               "Lets this project's CUDA sources compile with HIP. Only the HIP build sees it: see README.md.") +
           "#pragma once\n" +
           (headers.needsHostTypes ? "\n#ifndef __HIPCC__\n#include \"host_types.h\"\n#endif\n" : "") +
           section("nvcc includes these by itself.", "__HIPCC__",
                   includeLines(QStringList{"<hip/hip_runtime.h>"} + sortedUnique(headers.implicit))) +
           section("What HIP lacks or defines differently, for all C++ code.", "__cplusplus",
                   includeLines(inQuotes(names.hostSupportHeaders.values()))) +
           section("What HIP lacks or defines differently, for CUDA sources.", "__HIPCC__",
                   includeLines(inQuotes(deviceHeaders)) + (overloads.isEmpty() ? "" : '\n' + overloads + '\n')) +
           section("These names have an equivalent in HIP.", {}, renames) +
           section("These names keep CUDA's meaning, in all C++ code.", "__cplusplus", ofHost) +
           section("These names keep CUDA's meaning, in CUDA sources.", "__HIPCC__", ofDevice);
}

QString forwardingHeaderFor(const QString& header, const QString& comment, const QString& includes, bool hidesBuiltins)
{
    const QString up = QString("../").repeated(header.count('/') + 1);
    const auto around = [&](const QString& name) {
        return hidesBuiltins ? includeLines(inQuotes({name}, up)) : QString();
    };
    return headerStart(comment) + "#pragma once\n" +
           (includes.contains("#include_next") ? "#pragma GCC system_header\n" : "") + '\n' +
           includeLines(inQuotes({fileNameOf(namesHeader)}, up)) + '\n' + around(beginLibrary) +
           QString(includes).replace("#include \"", "#include \"" + up) + around(endLibrary);
}

// A header's name comes from the sources, and may lead anywhere.
bool staysInFolder(const QString& header)
{
    return !header.startsWith('/') && QDir::cleanPath(header) == header && !header.startsWith("..");
}

} // namespace

QMap<QString, QByteArray> projectHeadersFor(const NameMap& names, const HeaderMap& headers)
{
    QString push;
    QString pop;
    for (const QString& name : names.replacements.keys()) {
        if (NameMap::hidesBuiltin(name)) {
            push += "#pragma push_macro(\"" + name + "\")\n#undef " + name + '\n';
            pop += "#pragma pop_macro(\"" + name + "\")\n";
        }
    }
    const bool hidesBuiltins = !push.isEmpty();
    QMap<QString, QByteArray> files{{namesHeader, namesHeaderFor(names, headers).toUtf8()}};
    const auto add = [&](const QString& header, const QString& comment, const QString& includes) {
        if (staysInFolder(header))
            files.insert(forwardingFolder + '/' + header,
                         forwardingHeaderFor(header, comment, includes, hidesBuiltins).toUtf8());
    };
    for (const QString& header : hidesBuiltins ? headers.libraries : QStringList())
        add(header, "Lets the library see HIP's own built-ins.", "#include_next <" + header + ">\n");
    for (const auto& [header, targets] : headers.forwarded.asKeyValueRange())
        add(header, "Stands for CUDA's header in the HIP build.", includeLines(targets));
    if (hidesBuiltins) {
        files.insert(supportFolder + '/' + beginLibrary,
                     (headerStart("Libraries are written for HIP's own built-ins, which the macros of cuda_to_hip.h "
                                  "hide.\n// Include this before a library's header, and end_library.h after it.") +
                      push)
                         .toUtf8());
        files.insert(supportFolder + '/' + endLibrary,
                     (headerStart("Restores the macros that begin_library.h has set aside.") + pop).toUtf8());
    }
    return files;
}

QStringList supportHeadersIncludedBy(const QMap<QString, QByteArray>& projectHeaders)
{
    QStringList included;
    for (const QByteArray& header : projectHeaders) {
        const SourceText text(header);
        for (const IncludeLine& include : text.includes()) {
            if (!include.angled && supportLibrary().headers.contains(fileNameOf(include.header)))
                included << fileNameOf(include.header);
        }
    }
    return sortedUnique(included);
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "patch.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <QScopeGuard>

#include <git2.h>

namespace portside {

QByteArray unifiedDiff(const QString& path, const QByteArray& before, const QByteArray& after)
{
    static const int initialised = git_libgit2_init();
    if (before == after)
        return {};
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    git_patch* patch = nullptr;
    git_buf buffer{};
    const auto release = qScopeGuard([&] {
        git_buf_dispose(&buffer);
        git_patch_free(patch);
    });
    const QByteArray name = path.toUtf8();
    if (initialised < 0 ||
        git_patch_from_buffers(&patch, before.constData(), before.size(), name, after.constData(), after.size(), name,
                               &options) != 0 ||
        git_patch_to_buf(&buffer, patch) != 0)
        throw Error(Message::tr("Cannot make a patch for %1.").with(path).text());

    // With git's own header, paths would count from the top of the checkout, and the scanned folder may lie below it.
    const QByteArray text(buffer.ptr, qsizetype(buffer.size));
    QByteArray diff = text.mid(text.indexOf("\n--- ") + 1);
    // A tab ends a name that holds spaces.
    if (const qsizetype first = diff.indexOf('\n'); path.contains(' '))
        diff.insert(diff.indexOf('\n', first + 1), '\t').insert(first, '\t');
    return diff;
}

} // namespace portside

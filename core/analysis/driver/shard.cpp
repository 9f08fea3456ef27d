// SPDX-License-Identifier: GPL-3.0-or-later
#include "shard.h"

#include "core/base/util/error.h"
#include "core/base/util/message.h"

#include <QRegularExpression>

namespace portside {

Shard Shard::parse(const QString& text)
{
    static const QRegularExpression form(R"(^\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    if (shard.count == 0 || shard.number > shard.count)
        throw Error(Message::tr("\"%1\" is not a valid shard. Give I/N, with I from 1 to N, as in 2/8.").with(text));
    return shard;
}

std::optional<Shard> Shard::parseIfGiven(const std::optional<QString>& text, const QString& cacheFolder)
{
    if (!text)
        return std::nullopt;
    const Shard shard = parse(*text);
    if (cacheFolder.isEmpty())
        throw Error(Message::tr("A shard only fills the cache, so it needs a cache folder."));
    return shard;
}

} // namespace portside

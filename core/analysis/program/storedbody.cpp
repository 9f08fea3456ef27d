// SPDX-License-Identifier: GPL-3.0-or-later
#include "storedbody.h"

#include "core/base/util/lists.h"
#include "core/base/util/packed.h"

namespace portside {

StoredBody::StoredBody(const QByteArray& serialised, QSet<QString>& strings) : m_packed(serialised)
{
    const auto shared = [&](const QString& text) { return *strings.insert(text); };
    const auto body = unpack<Body>(serialised);
    key = shared(body.key);
    name = shared(body.name);
    instantiation = body.instantiation;
    kind = body.kind;
    isKernel = body.isKernel;
    isDeviceFunction = body.isDeviceFunction;
    returnsValue = body.result.kind != CodeType::Kind::Void || body.isConstructor;
    isCutShort = body.isCutShort;
    lacksSiblings = body.lacksSiblings;
    hasUnknownJumps = body.hasUnknownJumps;
    place = body.place;
    files = mapped(body.files, shared);
    nodeCount = body.nodes.size();
    for (const int index : body.parameters) {
        if (body.nodes[index].type.isOutput)
            outputParameters.append(int(parameterNames.size()));
        parameterNames.append(shared(body.nodes[index].symbol));
    }
    for (const Node& node : body.nodes) {
        launches |= node.op == Op::Launch;
        if (node.op == Op::Declare && node.sharedBytes > 0)
            sharedDeclarations.append(node);
        else if (node.op == Op::Function && node.symbol != key)
            callees.append(node.symbol);
        else if (node.op == Op::Call || node.op == Op::Member)
            mentions.append(node.op == Op::Call ? node.symbol : '.' + node.symbol);
    }
    callees = mapped(sortedUnique(callees), shared);
    mentions = mapped(sortedUnique(mentions), shared);
}

void StoredBody::compress()
{
    m_isCompressed = true;
    m_packed = qCompress(m_packed, 1);
    m_packed.squeeze();
}

Body StoredBody::whole() const
{
    return unpack<Body>(m_isCompressed ? qUncompress(m_packed) : m_packed);
}

} // namespace portside

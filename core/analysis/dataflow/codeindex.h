// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "value.h"

#include <QRegularExpression>
#include <deque>

namespace portside {

/// The functions of one parse, by key.
struct Parse {
    const PlannedUnit* unit = nullptr;
    bool isForcedBranchParse = false;
    QHash<QString, const StoredBody*> bodies;
};

/// A function body, with the parse in which its calls are resolved.
struct Code {
    const StoredBody* body = nullptr;
    const Parse* parse = nullptr;
    QList<const ProgramFile*> files;

    Place placeOf(const CodePlace& place) const { return {files.value(place.file), place.range}; }
};

/// Finds the body of a function, within a unit or across units.
class CodeIndex {
public:
    /// A function that makes one of the `recordedCalls` counts as using the device.
    CodeIndex(const Program& program, const QRegularExpression& recordedCalls);

    const Program& program() const { return m_program; }
    /// Every body once, in an order that does not depend on the timing of the workers.
    const QList<Code>& all() const { return m_all; }
    /// The result has a null body when the repository does not define the function.
    Code find(const QString& key, const Parse& from) const;
    bool isReferredTo(const StoredBody& body) const { return m_referred.contains(body.key); }
    /// False for host code that never uses the device, directly or through its calls.
    bool usesDevice(const Code& code) const { return m_deviceUsers.contains(code.body->key); }

private:
    Code codeOf(const StoredBody* body, const Parse& parse) const;
    void findDeviceUsers(const QRegularExpression& recordedCalls);

    const Program& m_program;
    std::deque<Parse> m_parses;
    QList<Code> m_all;
    QMultiHash<QString, qsizetype> m_byKey;
    QSet<QString> m_referred;
    QSet<QString> m_deviceUsers;
};

} // namespace portside

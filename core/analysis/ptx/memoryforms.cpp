// SPDX-License-Identifier: GPL-3.0-or-later
// Loads, stores, atomics, copies and cache hints.
#include "instructionwriter.h"

namespace portside {
namespace {

/// The pointer for an operand such as `[%1+4]`. `element` is the list of template arguments.
QString pointerTo(InstructionWriter& writer, const QString& operand, const QString& space, const QString& element,
                  bool isPinned = false)
{
    static const QRegularExpression address(R"(^\[([%$\w]+)(?:\+(.+)|(-.+))?\]$)");
    const QRegularExpressionMatch match = address.match(operand);
    writer.require(match.hasMatch());
    const QString base = writer.readAsItIs(match.captured(1), space == "shared" ? 32 : 64);
    QStringList arguments{isPinned ? supportCall("ptx_pinned", {base}) : base};
    if (match.lastCapturedIndex() > 1)
        arguments << writer.read(match.captured(match.lastCapturedIndex()), PtxDataType::integer(32, true),
                                 Typing::AsArgument);
    return supportCall("ptx_" + space + '<' + element + '>', arguments);
}

/// Takes the hints that only tell NVIDIA's caches what to keep, and returns the operands without the cache policy.
QStringList operandsWithoutHints(InstructionWriter& writer)
{
    const bool hasPolicy = writer.take("L2::cache_hint");
    writer.require(!hasPolicy || !writer.operands.isEmpty());
    while (!writer.takeMatching(R"(L[12]::(evict_\w+|no_allocate|\d+B)|nc|weak)").isEmpty()) {
    }
    return writer.operands.first(writer.operands.size() - int(hasPolicy));
}

/// What loads, stores and atomics share.
struct MemoryAccess {
    explicit MemoryAccess(InstructionWriter& writer)
        : operands(operandsWithoutHints(writer)), type(writer.types.value(0)),
          count(std::max(1, writer.takeMatching("v[248]").mid(1).toInt())),
          space(writer.takeMatching("global|const|shared(::cta)?").section(':', 0, 0)),
          order(writer.takeMatching("relaxed|acquire|release|acq_rel"))
    {
        static const QHash<QString, QString> scopes{{"cta", "WORKGROUP"}, {"gpu", "AGENT"}, {"sys", "SYSTEM"}};
        writer.require(writer.types.size() == 1 && !type.isPredicate());
        space = space.isEmpty() ? "generic" : space == "const" ? "global" : space;
        scope = "__HIP_MEMORY_SCOPE_" + scopes.value(writer.takeMatching("cta|gpu|sys"), "AGENT");
    }

    QString element() const { return count == 1 ? type.cpp() : type.cpp() + ", " + QString::number(count); }
    QString atomicOrder() const { return "__ATOMIC_" + (order.isEmpty() ? "RELAXED" : order.toUpper()); }
    QString atomicCall(const QString& function, const QStringList& arguments) const
    {
        return "__hip_atomic_" + function + '(' + (arguments + QStringList{atomicOrder(), scope}).join(", ") + ')';
    }

    QStringList operands;
    PtxDataType type;
    int count;
    QString space;
    QString order;
    QString scope;
};

/// The C++ that loads, or that stores `value`.
QString transfer(InstructionWriter& writer, const MemoryAccess& access, const QString& address, const QString& value)
{
    const bool stores = writer.name == "st";
    const auto pointer = [&](bool isPinned = false) {
        return pointerTo(writer, address, access.space, access.element(), isPinned);
    };
    const auto arguments = [&] { return stores ? QStringList{pointer(), value} : QStringList{pointer()}; };
    const QString assignment = stores ? " = " + value : QString();
    const bool isVolatile = writer.take("mmio") || writer.take("volatile");
    const QString cache = writer.takeMatching(stores ? "wb|cg|cs|wt" : "ca|cg|cs|lu|cv");
    if (!access.order.isEmpty() && access.count == 1 && !isVolatile)
        return access.atomicCall(stores ? "store" : "load", arguments());
    writer.require(access.order.isEmpty() || access.order == "relaxed");
    if (!cache.isEmpty() && access.space == "global")
        return supportCall((stores ? "st" : "ld") + cache, arguments());
    // A volatile access is coherent everywhere.
    if (isVolatile || !access.order.isEmpty() || cache == "cg" || cache == "cv" || (stores && !cache.isEmpty()))
        return '*' + supportCall("ptx_volatile", {pointer()}) + assignment;
    return '*' + pointer(writer.isVolatile) + assignment;
}

void writeLoad(InstructionWriter& writer)
{
    const MemoryAccess access(writer);
    writer.require(access.operands.size() == 2);
    const QStringList destinations = writer.elementsOf(access.operands[0]);
    writer.require(destinations.size() == access.count);
    const QString value = transfer(writer, access, access.operands[1], {});
    if (access.count == 1)
        return writer.assign(destinations[0], access.type, value);
    const QString vector = writer.hold(value);
    for (int index = 0; index < access.count; ++index) {
        if (destinations[index] != "_")
            writer.assign(destinations[index], access.type, QString("%1[%2]").arg(vector).arg(index));
    }
}

void writeStore(InstructionWriter& writer)
{
    const MemoryAccess access(writer);
    writer.require(access.operands.size() == 2);
    QStringList values = writer.elementsOf(access.operands[1]);
    writer.require(values.size() == access.count);
    for (QString& value : values)
        value = writer.read(value, access.type, Typing::AsArgument);
    const QString value = access.count == 1 ? values[0] : supportCall("ptx_vector<" + access.type.cpp() + '>', values);
    writer.lines << transfer(writer, access, access.operands[0], value) + ';';
}

QString atomicUpdate(const MemoryAccess& access, const QString& operation, const QStringList& arguments)
{
    static const QHash<QString, QString> syncScopes{
        {"WORKGROUP", R"("workgroup")"}, {"AGENT", R"("agent")"}, {"SYSTEM", R"("")"}};
    const QString ordering = access.atomicOrder() + ", " + access.scope;
    if (access.type.isHalf()) {
        return supportCall(QString("ptx_atom_apply<%1, %2, hip_compat::ptx_%3_%4>")
                               .arg(ordering, access.type.cpp(), operation, access.type.name),
                           arguments);
    }
    if (operation == "cas")
        return supportCall("ptx_atom_cas<" + ordering + '>', arguments);
    if (operation == "inc" || operation == "dec") {
        return QString("__builtin_amdgcn_atomic_%1%2(%3, %4, %5)")
            .arg(operation, QString::number(access.type.bits), arguments.join(", "), access.atomicOrder(),
                 syncScopes[access.scope.section('_', -1)]);
    }
    return access.atomicCall(operation == "exch" ? "exchange" : "fetch_" + operation, arguments);
}

// As in PTX, a vector is atomic element by element.
void writeAtomic(InstructionWriter& writer)
{
    const MemoryAccess access(writer);
    const QString operation = writer.takeMatching(access.type.isInteger() ? "add|min|max|and|or|xor|inc|dec|exch|cas"
                                                  : access.type.isHalf()  ? "add|min|max"
                                                                          : "add");
    writer.take("noftz");
    const int first = writer.name == "atom" ? 1 : 0;
    writer.require(!operation.isEmpty() && access.operands.size() == first + (operation == "cas" ? 3 : 2));
    const QStringList values = writer.elementsOf(access.operands[first + 1]);
    const QStringList destinations = first == 1 ? writer.elementsOf(access.operands[0]) : QStringList();
    writer.require(values.size() == access.count && destinations.size() == (first == 1 ? access.count : 0));
    QStringList results;
    for (int index = 0; index < access.count; ++index) {
        const QString pointer = pointerTo(writer, access.operands[first], access.space, access.type.cpp());
        QStringList arguments{index == 0 ? pointer : pointer + " + " + QString::number(index),
                              writer.read(values[index], access.type)};
        if (operation == "cas")
            arguments << writer.read(access.operands.last(), access.type);
        const QString update = atomicUpdate(access, operation, arguments);
        if (destinations.isEmpty())
            writer.lines << update + ';';
        else
            results << (access.count == 1 ? update : writer.hold(update));
    }
    for (int index = 0; index < results.size(); ++index)
        writer.assign(destinations[index], access.type, results[index]);
}

void writeAsyncCopy(InstructionWriter& writer)
{
    const QStringList operands = operandsWithoutHints(writer);
    writer.takeMatching("ca|cg");
    writer.require(writer.take("async") && writer.take("global") && !writer.takeMatching("shared(::cta)?").isEmpty() &&
                   (operands.size() == 3 || operands.size() == 4));
    const PtxDataType word = PtxDataType::integer(32);
    QStringList arguments{pointerTo(writer, operands[0], "shared", "char"),
                          pointerTo(writer, operands[1], "global", "char"),
                          writer.read(operands[2], word, Typing::AsArgument)};
    // The last operand is the number of bytes to read, or a predicate that says to read none.
    if (operands.size() == 4 && writer.isPredicate(operands[3]))
        arguments << writer.read(operands[3], PtxDataType::predicate()) + " ? 0 : 16";
    else if (operands.size() == 4)
        arguments << writer.read(operands[3], word, Typing::AsArgument);
    writer.lines << supportCall("ptx_cp_async", arguments) + ';';
}

void writePrefetch(InstructionWriter& writer)
{
    const QStringList operands = operandsWithoutHints(writer);
    writer.take("global");
    writer.takeMatching("L1|L2");
    writer.require(operands.size() == 1);
    writer.lines << "__builtin_prefetch(" + pointerTo(writer, operands[0], "generic", "char") + ");";
}

// Only the cache hints, which the translation drops, can use a policy.
void writeCachePolicy(InstructionWriter& writer)
{
    const QStringList operands = operandsWithoutHints(writer);
    writer.require(writer.take("fractional") && !operands.isEmpty());
    writer.assign(operands[0], PtxDataType::integer(64), "0");
}

} // namespace

bool writeMemoryAccess(InstructionWriter& writer)
{
    static const QHash<QString, void (*)(InstructionWriter&)> forms{
        {"ld", writeLoad},           {"ldu", writeLoad},           {"st", writeStore},
        {"atom", writeAtomic},       {"red", writeAtomic},         {"cp", writeAsyncCopy},
        {"prefetch", writePrefetch}, {"prefetchu", writePrefetch}, {"createpolicy", writeCachePolicy}};
    const auto write = forms.value(writer.name);
    if (write)
        write(writer);
    return write != nullptr;
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "amdcrosslane.h"
#include "arithmetic.h"
#include "core/analysis/ptx/asmstatement.h"
#include "core/analysis/ptx/ptxsyntax.h"
#include "interpreter.h"

namespace portside {
namespace {

using Kind = CrossLaneOp::Kind;

const Traits threadTraits = Trait::Varying | Trait::ThreadIndex;

bool matches(const QRegularExpression& pattern, const QString& text)
{
    return pattern.match(text).hasMatch();
}

bool isDeviceProperties(const CodeType& type)
{
    return type.name == "cudaDeviceProp" || type.name.startsWith("hipDeviceProp_t");
}

Kind kindOfShuffle(const QString& name)
{
    return name.contains("xor") || name.contains("bfly")
               ? Kind::Butterfly
               : (name.contains("up") || name.contains("down") ? Kind::Shift : Kind::Broadcast);
}

// A tile's abstract value is its size. For a tile of unknown origin, the size is read from its type.
std::optional<Value> tileSizeOf(const Value& group, const CodeType& type)
{
    static const QRegularExpression tile(R"(thread_block_tile\w*<(\d+))");
    if (group.number)
        return group;
    const qint64 size = tile.match(type.name).captured(1).toLongLong();
    return size > 0 ? std::optional(Value::ofNumber({size, size})) : std::nullopt;
}

/// Whether an operand of the `asm` statement at a place is a number. Clang spells `%2` as `$2`.
bool isLiteralInPtx(const QString& operand, const Place& place)
{
    if (!operand.startsWith('$') || !place.file)
        return !operand.isEmpty() && operand[0].isDigit();
    const SourceText& text = place.file->text();
    return std::ranges::any_of(findAsmStatements(text), [&](const AsmStatement& statement) {
        const AsmOperand given = statement.operands.value(operand.mid(1).toInt());
        return statement.range.overlaps(place.range) && given.first == given.last &&
               text.token(given.first).kind == TokenKind::Number;
    });
}

} // namespace

Value Interpreter::evaluateBuiltin(const Node& node)
{
    if (node.symbol == "warpSize")
        return Constants::waveSize(Trait::BuiltinWarpSize);
    Value value{.identity = qHash(node.symbol)};
    if (node.symbol == "threadIdx")
        return value
            .withMember("x", {.traits = threadTraits,
                              .identity = value.identity,
                              .step = 1,
                              .coordinates = coordinate::thread,
                              .uniformity = {1, true}})
            .withMember(
                "y",
                {.traits = Trait::Varying, .identity = qHash('y'), .step = 0, .coordinates = coordinate::thread << 1})
            .withMember(
                "z",
                {.traits = Trait::Varying, .identity = qHash('z'), .step = 0, .coordinates = coordinate::thread << 2});
    for (int axis = 0; axis < 3 && node.symbol == "blockIdx"; ++axis) {
        Value index = value.member(QString("xyz"[axis]));
        index.coordinates = coordinate::block << axis;
        value = value.withMember(QString("xyz"[axis]), index);
    }
    if (node.symbol == "blockDim")
        return value.withMember("x", {.traits = Trait::BlockSize, .identity = value.identity});
    return value;
}

Value Interpreter::evaluateMember(const Node& node)
{
    const Node& object = child(node, 0);
    const Value whole = evaluate(object);
    // A kernel's attributes give the compute capability that it was compiled for.
    const bool isCapability = isDeviceProperties(object.type)
                                  ? node.symbol == "major" || node.symbol == "minor"
                                  : object.type.name == "cudaFuncAttributes" &&
                                        (node.symbol == "ptxVersion" || node.symbol == "binaryVersion");
    if (isCapability)
        return unknown(Trait::Capability)
            .linked(Link::Kind::Capability, placeOf(node.place).text(), placeOf(node.place));
    if (!isDeviceProperties(object.type)) {
        const bool isKnown = m_shared.storedValues.isEmpty() || (whole.members && whole.members->contains(node.symbol));
        return isKnown ? whole.member(node.symbol)
                       : m_shared.storedValues.value(storedName(node), whole.member(node.symbol));
    }
    if (node.symbol == "warpSize")
        return Constants::waveSize({}).linked(Link::Kind::Named, placeOf(node.place).text(), placeOf(node.place));
    return whole.member(node.symbol);
}

Value Interpreter::laneNumber(const Node& node)
{
    m_recorder.laneNumber(node);
    return {.traits = Trait::Varying | Trait::LaneIndex | Trait::DependsOnWaveSize, .bits = 32, .identity = qHash('l')};
}

Value Interpreter::laneMask(const Node& node, const QString& name)
{
    Value mask = unknown(Trait::LaneMask | Trait::Varying).linked(Link::Kind::Mask, name, placeOf(node.place));
    mask.bits = 64;
    return mask;
}

void Interpreter::runCrossLaneOp(const Node& node, const CrossLaneOp& operation)
{
    const Place spelled = placeOf(node.spelled);
    m_shared.flow.tracedBuiltins.insert({spelled.file, spelled.range.begin});
    m_recorder.crossLaneOp(node, operation);
}

void Interpreter::runAssembly(const Node& node)
{
    static const QRegularExpression matrix(R"(^(w?g?mma|ldmatrix|stmatrix|movmatrix)\.)");
    static const QRegularExpression vote(R"(^(vote|match|redux|activemask)\.)");
    static const QRegularExpression mask(R"(^(vote\..*ballot|match\.|activemask)|%lanemask_)");
    static const QRegularExpression blockBarrier(R"(^bar(rier)?(\.cta)?\.(sync|red))");
    static const QRegularExpression swap(R"(^atom\b.*\.(cas|exch)\b)");
    Value output = unknown(Trait::Varying | Trait::Loaded);
    for (const PtxItem& instruction : instructionsAmong(parsePtxItems(node.symbol))) {
        const QString whole = instruction.opcode + ' ' + instruction.operands.join(' ');
        const QString name = instruction.name();
        if (whole.contains("%laneid"))
            output = laneNumber(node);
        else if (matches(mask, whole))
            output = laneMask(node, name == "mov" ? instruction.operands.value(1) : name);
        if (matches(swap, instruction.opcode)) {
            output.traits.setFlag(Trait::LockAttempt,
                                  isLiteralInPtx(instruction.operands.value(2), placeOf(node.place)));
            m_recorder.exchange(output);
        }
        if (matches(blockBarrier, instruction.opcode))
            m_recorder.outsideCall(node, {.name = "sync"});
        if (matches(matrix, whole))
            runCrossLaneOp(node, {.name = name, .kind = Kind::Matrix});
        else if (matches(vote, whole) || name == "shfl")
            runCrossLaneOp(node,
                           {.name = name, .kind = name == "shfl" ? kindOfShuffle(instruction.opcode) : Kind::Vote});
    }
    for (qsizetype index = 0; index < node.children.size(); ++index)
        assign(child(node, index), index == 0 ? output : unknown(Trait::Varying), node);
    m_recorder.barrier();
}

std::optional<Value> Interpreter::callLaneFunction(const Node& call, const QString& name, const QList<Value>& arguments)
{
    static const QRegularExpression lanes(
        R"(^__(shfl(_up|_down|_xor)?|ballot|any|all|uni|match_(any|all)|reduce_[a-z]+)(_sync)?$|^__syncwarp$)");
    if (name == "__lane_id")
        return laneNumber(call);
    if (name == "__activemask" || name.startsWith("__lanemask_"))
        return laneMask(call, name);
    if (!matches(lanes, name))
        return std::nullopt;

    const auto isGiven = [&](qsizetype index) {
        return index < arguments.size() && child(call, index + 2).op != Op::Nothing;
    };
    const qsizetype first = name.endsWith("_sync") || name == "__syncwarp" ? 1 : 0;
    CrossLaneOp seen{.name = name, .kind = name == "__syncwarp" ? Kind::Barrier : Kind::Vote};
    if (first == 1 && isGiven(0))
        seen.mask = arguments[0];
    if (name.startsWith("__shfl")) {
        seen.kind = kindOfShuffle(name);
        seen.lane = arguments.value(first + 1);
        if (isGiven(first + 2))
            seen.width = arguments[first + 2];
    }
    runCrossLaneOp(call, seen);
    if (seen.kind == Kind::Barrier)
        m_recorder.barrier();
    if (name.startsWith("__ballot") || name.startsWith("__match"))
        return laneMask(call, name);
    return unknown(Trait::Varying | Trait::Loaded | (arguments.value(first).traits & Trait::LaneMask));
}

std::optional<Value> Interpreter::callGroupFunction(const Node& call, const QString& name, const Value& callee,
                                                    const Value& object, const QList<Value>& arguments)
{
    static const QRegularExpression collective(
        "^(shfl(_up|_down|_xor)?|any|all|ballot|match_(any|all)|reduce|(in|ex)clusive_scan)$");
    static const QRegularExpression waits(
        R"(^(sync|wait(_prior)?|barrier_wait|shfl|any|all|invoke_one_broadcast|reduce\w*|(in|ex)clusive_scan\w*)$)");
    const bool isMethod = child(call, 1).op != Op::Nothing;
    const CodeType& type = child(call, isMethod ? 1 : 2).type;
    const bool isOfGroup =
        call.symbol.startsWith("cooperative_groups::") || type.name.startsWith("cooperative_groups::");
    if (isOfGroup || (isMethod && type.name.startsWith("cuda::")) || name.startsWith("__mbarrier_"))
        m_recorder.groupCall(call, type);
    if (!isOfGroup)
        return std::nullopt;
    if (name == "tiled_partition")
        return callee.members && !callee.members->isEmpty() ? callee.members->first() : arguments.value(1, unknown());

    const std::optional<Value> size = tileSizeOf(isMethod ? object : arguments.value(0), type);
    const bool isCoalesced = type.name.contains("coalesced_group");
    const int tileSize = size ? int(std::clamp<qint64>(size->number->at32, 1, 1024)) : 0;
    const bool isWideTile = tileSize >= Uniformity::wavefront;
    const QString& group = withoutCasts(child(call, isMethod ? 1 : 2)).type.name;
    const bool isBlock = !size && (group.contains("thread_block") || group.contains("grid_group"));
    if ((isWideTile || isBlock) && matches(waits, name))
        m_recorder.groupWait(call, tileSize);
    if (name == "sync" && isBlock)
        m_recorder.outsideCall(call, {.name = name});
    if (name == "sync" || name == "wait") {
        m_recorder.barrier();
    } else if (name == "thread_rank") {
        const Traits rank = size || isCoalesced ? Trait::Varying | Trait::LaneIndex : threadTraits;
        return Value{.traits = rank | (size ? size->traits & Trait::DependsOnWaveSize : Traits()),
                     .identity = qHash(type.name),
                     .uniformity = {1, isWideTile || isBlock}};
    } else if (name == "size" || name == "num_threads") {
        return size ? Value::ofNumber(*size->number, size->traits) : unknown(isCoalesced ? Traits() : Trait::BlockSize);
    } else if (matches(collective, name)) {
        if (size)
            runCrossLaneOp(call, {.name = name,
                                  .kind = name.startsWith("shfl") ? kindOfShuffle(name) : Kind::Vote,
                                  .lane = arguments.value(1),
                                  .width = size,
                                  .onTile = true});
        const bool givesMask = name == "ballot" || name.startsWith("match");
        if (givesMask && (isCoalesced || (size && size->has(Trait::DependsOnWaveSize))))
            return laneMask(call, name);
        Value result = unknown(Trait::Varying | Trait::Loaded);
        if (isWideTile && !name.endsWith("scan"))
            result.uniformity = {Uniformity::wavefront};
        return result;
    }
    Value result = unknown(name.startsWith("meta_group") || name == "thread_index" ? Trait::Varying : Traits());
    if (name.startsWith("meta_group") && size)
        result.uniformity = isWideTile || name == "meta_group_size" ? Uniformity{Uniformity::wavefront}
                                                                    : Uniformity{qint8(tileSize), true};
    return result;
}

std::optional<Value> Interpreter::callRuntime(const Node& call, const QString& name, const QList<Value>& arguments)
{
    static const QRegularExpression allocation(
        "^((cuda|hip)Malloc(Async|Pitch|Managed|FromPoolAsync)?|cuMemAlloc(Pitch|Managed|Async)?(_v2)?)$");
    static const QRegularExpression launcher("^(cuda|hip)Launch(Cooperative)?Kernel$");
    static const QRegularExpression configuredLauncher("^(cuda|hip)LaunchKernelExC?$");
    const Place place = placeOf(call.place);
    if (matches(allocation, name)) {
        writeThrough(child(call, 2), unknown(Trait::DevicePointer).linked(Link::Kind::Allocation, name, place));
    } else if (name.endsWith("DeviceGetAttribute")) {
        const QString attribute = withoutCasts(child(call, 3)).symbol;
        const QString plain = attribute.toLower().remove('_');
        Value value = unknown();
        if (plain.endsWith("warpsize"))
            value = Constants::waveSize({}).linked(Link::Kind::Named, attribute, place);
        else if (plain.contains("computecapability"))
            value = unknown(Trait::Capability).linked(Link::Kind::Capability, attribute, place);
        writeThrough(child(call, 2), value);
    } else if (name.endsWith("DeviceComputeCapability")) {
        for (const int position : {2, 3})
            writeThrough(child(call, position), unknown(Trait::Capability).linked(Link::Kind::Capability, name, place));
    } else if (name.contains("MemcpyToSymbol") && arguments.size() >= 2) {
        Value copied = notablePartOf(arguments[1]);
        copied.traits.setFlag(Trait::AddressOf, false);
        copied.identity = copied.number ? copied.identity : unknown().identity;
        if (const Node& symbol = withoutCasts(child(call, 2));
            symbol.op == Op::Global && (copied.number || copied.members))
            store(symbol, copied);
    } else if (matches(launcher, name) && arguments.size() >= 4) {
        launch(call, child(call, 2), arguments[0], {m_at.siteOf(call), arguments[1], arguments[2], arguments.value(4)},
               0);
    } else if (matches(configuredLauncher, name) && arguments.size() >= 2) {
        const Value& config = arguments[0];
        launch(call, child(call, 3), arguments[1],
               {m_at.siteOf(call), config.member("gridDim"), config.member("blockDim"),
                config.member("dynamicSmemBytes"), name.endsWith('C') ? QList<Value>() : arguments.mid(2)},
               4);
    } else {
        return std::nullopt;
    }
    return unknown();
}

Value Interpreter::callExternalFunction(const Node& call, const Value& callee, const Value& object,
                                        const QList<Value>& arguments)
{
    static const QRegularExpression barrierFree(R"(^(__(?!sync)\w+|atomic\w+|make_\w+|operator.*|[a-z0-9]+f?)$)");
    const QString name = call.symbol.section("::", -1);
    if (std::optional<Value> result = callLaneFunction(call, name, arguments))
        return *result;
    if (std::optional<Value> result = callGroupFunction(call, name, callee, object, arguments))
        return *result;
    if (std::optional<Value> result = callRuntime(call, name, arguments))
        return *result;
    if (call.symbol.contains("wmma::") && name.endsWith("_sync"))
        runCrossLaneOp(call, {.name = name, .kind = Kind::Matrix});
    if (const QString collective = waveWideCollective(child(call, 1).type.name, placeOf(call.place));
        !collective.isEmpty())
        runCrossLaneOp(call, {.name = collective + "::" + name});
    if ((name == "min" || name == "max") && arguments.size() == 2)
        return applyBinary(name, arguments[0], arguments[1], call.type);
    if ((name == "__mul24" || name == "__umul24") && arguments.size() == 2)
        return operate(call, "*", arguments[0], arguments[1]);
    if ((name == "fma" || name == "fmaf" || name == "__fmaf_rn" || name == "__hfma") && arguments.size() == 3)
        m_recorder.product(call, arguments[0], arguments[1]);
    if (arguments.size() == 1 && (name == "__half2float" || name == "__bfloat162float"))
        return arguments[0];
    if (name == "operator int" || name == "raw_pointer_cast")
        return arguments.value(0, object);

    Value result = unknown(object.traits & Trait::Varying);
    // A container gives the same pointer each time.
    if ((name == "data" || name == "get") && arguments.isEmpty())
        result.identity = qHashMulti(object.identity, name);
    if (matches(m_shared.recordedCalls, call.symbol))
        m_recorder.outsideCall(call, {.name = name,
                                      .arguments = arguments,
                                      .firstLeadsToFloat = child(call, 2).type.leadsToFloat,
                                      .type = child(call, 1).type.name,
                                      .object = object.identity,
                                      .result = result.identity});
    if (name.startsWith("__syncthreads") || name == "__barrier_sync")
        m_recorder.groupWait(call, 0);
    // Any other function may contain a barrier.
    if (name == "sync" || !matches(barrierFree, name))
        m_recorder.barrier();

    static const QRegularExpression selects("^f(min|max|abs)f?$");
    result.traits.setFlag(Trait::Approximate,
                          name == "__fdividef" ||
                              (matches(selects, name) && std::ranges::any_of(arguments, [](const Value& each) {
                                   return each.has(Trait::Approximate);
                               })));
    result.uniformity = {qint8(name.startsWith("atomic") ? 1 : object.sameForThreads())};
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (!name.startsWith("__syncthreads"))
            result.limitUniformity(arguments[index].sameForThreads());
        result.traits |= arguments[index].traits & (Trait::Varying | Trait::Loaded | Trait::AmdSpecific);
        if (arguments[index].has(Trait::AddressOf) && !name.startsWith("MPI_") && arguments[index].function.isEmpty())
            writeThrough(child(call, index + 2),
                         unknown(arguments[index].traits & (Trait::Shared | Trait::DevicePointer)));
    }
    if (name.startsWith("__popc") && arguments.value(0).has(Trait::LaneMask))
        result.traits |= Trait::LaneCount;
    if (name == "__ffs" || name == "__clz" || (name == "__popc" && result.has(Trait::LaneCount))) {
        result.largest = 32;
        result.traits |= Trait::Capped;
    }
    if (name.startsWith("atomicCAS") || name.startsWith("atomicExch")) {
        const auto isFixed = [](const Value& value) { return value.number && !value.has(Trait::Changing); };
        const Value address = arguments.value(0);
        // With an address for each thread, that is how GPUs signal their peers.
        const bool isSignal = name.endsWith("_system") && address.has(Trait::Varying);
        result.traits.setFlag(Trait::LockAttempt, !isSignal && !changesInLoop(address) &&
                                                      !namesLoopVariable(child(call, 2)) &&
                                                      isFixed(arguments.value(1)));
        m_recorder.exchange(result);
    }
    if (child(call, 1).type.name.startsWith("thrust::") && child(call, 1).type.name.contains("device_"))
        result.traits |= Trait::DevicePointer;
    return result;
}

} // namespace portside

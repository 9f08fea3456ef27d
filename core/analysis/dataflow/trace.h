// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "value.h"

/// Where something happens in a trace. The types of this file hold what the data-flow analysis observed, and the rules
/// turn those observations into findings.
namespace portside {

struct Site {
    Place place;
    /// The enclosing function.
    QString function;
    /// The calls that led there from the trace's root, the outermost first.
    QList<Place> callers;
    /// The only wavefront size on which the code runs; 0 for both.
    int lanes = 0;

    bool runsOn(int width) const { return lanes == 0 || lanes == width; }
};

/// An operation across the lanes of a warp, such as a shuffle, vote or ballot.
struct CrossLaneOp {
    enum class Kind { Shift, Butterfly, Broadcast, Vote, Barrier, Matrix };

    Site site;
    /// The location of the built-in's name, which may be in a macro's definition.
    Place spelled;
    QString name;
    Kind kind = Kind::Vote;
    std::optional<Value> mask;
    /// The offset or the source lane of a shuffle.
    Value lane;
    /// The `width` argument of the call, or the size of the cooperative groups tile.
    std::optional<Value> width;
    bool onTile = false;
};

/// A binary operator with an operand that has to do with lanes or the compute capability.
struct Operation {
    Site site;
    QString op;
    Value left;
    Value right;
    /// Whether it is the condition of an `if` with an `else`, or of a `?:`.
    bool hasElseBranch = false;
};

/// A shift of 32 bits whose count may be 32, such as `mask << (32 - lane)` or `1u << (lane + 1)`.
struct FullShift {
    Site site;
    /// Whether the count comes from a lane's number, and no condition may have ruled that lane out.
    bool isCertain = false;
};

/// A value that is stored in a variable, a parameter, a function's result or memory.
struct Store {
    Site site;
    Value value;
    /// The variable's name; empty for a cast, a result or memory.
    QString name;
    /// The width of the destination's integer type; 0 when it is unknown or adapts to the value.
    int bits = 0;
    bool inMemory = false;
};

/// An access to a shared, volatile or fixed-size array, or a barrier or loop boundary between accesses. A trace lists
/// these in execution order.
struct Access {
    enum class Kind { Read, Write, Barrier, LoopStart, LoopEnd };

    Kind kind = Kind::Barrier;
    Site site;
    Value array;
    Value index;
    /// What the enclosing conditions say about which threads make the access.
    Traits guard;
    /// As in `Position`.
    qint64 activeLanes = 0;
    int elementBytes = 0;
};

/// Operations with a full member mask in both branches of a condition that splits a warp.
struct SplitWarp {
    Site condition;
    CrossLaneOp first;
    CrossLaneOp second;
};

/// A loop in which each thread starts at its own index, such as a grid-stride loop.
struct Stride {
    Site site;
    Value step;
};

/// A constant that the code uses as the number of wavefronts in a block.
struct WarpCount {
    Site site;
    qint64 count = 0;
};

/// An access in which neighbouring threads are two or more elements apart.
struct StridedAccess {
    Site site;
    bool isShared = false;
    qint64 elements = 0;
    int elementBytes = 0;
    /// Accesses with the same identity differ only by their addends.
    size_t identity = 0;
    qint64 addend = 0;
    /// Whether the index advances with a loop counter.
    bool sweeps = false;
    /// As in `Position`.
    qint64 activeLanes = 0;
};

/// A product of two array elements in a loop. `left` and `right` hold the `coordinate` bits of their indexes.
struct Product {
    Site site;
    quint32 left = 0;
    quint32 right = 0;
    int loopDepth = 0;
};

/// A call to a function from outside the repository.
struct OutsideCall {
    Site site;
    QString name;
    QList<Value> arguments;
    bool firstLeadsToFloat = false;
    /// For a member function, the name of the object's class and its identity.
    QString type;
    size_t object = 0;
    /// The identity of the result, or of the object that a constructor makes.
    size_t result = 0;
    /// The branches around the call, the outermost first. The same branch has the same address.
    QList<const void*> branches;
};

/// A call of a member or function of cooperative groups, or of a member of a barrier, pipeline or atomic of libcu++.
struct GroupCall {
    Site site;
    /// The location of the name, which may be in a macro's definition.
    Place spelled;
    /// The qualified name.
    QString symbol;
    /// The type of the object, or else of the first argument.
    QString group;
    CodeType result;
    /// Whether a condition that differs between threads leads to it.
    bool isDivergent = false;

    QString name() const { return symbol.section("::", -1); }
};

/// A branch that only some threads of a 64-lane wavefront may take.
struct DivergentBranch {
    enum class Side { Then, Else, AnyCase };

    Place condition;
    /// The same for conditions that compute the same.
    size_t identity = 0;
    Side side = Side::Then;
    /// How many neighbouring threads are known to take the same side.
    int sameForThreads = 1;
    /// Whether it picks other threads in each iteration of a loop.
    bool takesTurns = false;
    /// Whether the condition is computed from the thread's index or from memory, and not merely from unknown code.
    bool isKnownToVary = false;
    /// Whether the other side left by `break` or `continue`, so that the threads meet again after the loop.
    bool endsWithLoop = false;
};

/// A barrier or a collective for more than one warp, in a divergent branch.
struct GroupWait {
    Site site;
    /// The size of the tile; 0 for the block or the grid.
    int tileSize = 0;
    /// The outermost first.
    QList<DivergentBranch> branches;
};

struct SharedVariable {
    Place place;
    QString name;
    int bytes = 0;
};

struct Launch {
    Site site;
    Value grid;
    Value block;
    Value sharedBytes;
    QList<Value> arguments;

    /// The number of threads in a block; nothing when it is not known.
    std::optional<qint64> threads(int lanes) const;
};

/// One run through a function and all that it calls, with one set of arguments.
struct Trace {
    /// The function at which the trace starts.
    Site site;
    QString key;
    bool isKernel = false;
    bool isForcedBranchParse = false;
    QList<Launch> launches;
    /// Null for a kernel whose definition was not found.
    const StoredBody* body = nullptr;
    const PlannedUnit* unit = nullptr;
    /// The locations of the names of the device functions that the trace entered.
    QSet<Place> functions;

    QList<CrossLaneOp> crossLaneOps;
    QList<Operation> operations;
    QList<Store> stores;
    QList<Access> accesses;
    QList<Stride> strides;
    QList<WarpCount> warpCounts;
    QList<StridedAccess> stridedAccesses;
    QList<Product> products;
    QList<OutsideCall> calls;
    QList<GroupCall> groupCalls;
    QList<GroupWait> groupWaits;
    QList<SharedVariable> sharedVariables;
    /// Values that must be known at compile time but depend on the wavefront size.
    QList<std::pair<Site, Value>> constantUses;
    QList<FullShift> fullShifts;
    /// Loops in which every lane waits for a lock.
    QList<Site> spins;
    /// The same, where only one lane of each warp spins.
    QList<Site> spinsOfWarps;
    QList<SplitWarp> splitWarps;
    /// Reads of the hardware's lane number.
    QList<Site> laneNumbers;
};

} // namespace portside

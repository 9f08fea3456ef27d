// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "clangdiagnostics.h"
#include "declaredfunctions.h"

// These functions find the uses of nvcc's dialect in a parse, and add them to the file table's repairs. Those that
// return a bool say whether they added one that needs another parse.
namespace portside {

/// Keywords that are missing or too many, and other slips that one of Clang's diagnostics points at.
/// `lacksHeaders` says that the unit has includes which were not found.
bool repairSyntax(const ClangDiagnostic& diagnostic, bool lacksHeaders, const DeclaredFunctions& functions,
                  FileTable& files);

/// A narrowing conversion in braces.
void repairNarrowing(const ClangDiagnostic& diagnostic, bool unitHasErrors, const DeclaredFunctions& functions,
                     FileTable& files);

/// A `__shared__` variable whose type has a constructor or member initialisers.
bool repairSharedVariable(const ClangDiagnostic& diagnostic, FileTable& files);

/// One of cuRAND's states, which have a constructor only in hipRAND.
void repairSharedState(CXCursor variable, FileTable& files);

/// Declarations of one function, and specialisations of one template, that differ in `__host__` and `__device__`.
bool repairExecutionSpaces(const QList<ClangDiagnostic>& diagnostics, const DeclaredFunctions& functions,
                           FileTable& files);

/// Braces that rely on CUDA's vector types being aggregates. Where a template chooses the type, only `{0}` has an
/// edit that suits its other instantiations.
void repairVectorInitialiser(CXCursor list, FileTable& files, bool isInTemplate);

/// The same in instantiations, whose lists have their real types.
void repairVectorsIn(const QList<CXCursor>& instantiations, FileTable& files);

/// A call of the project's operator on a vector, which HIP's own would replace.
void repairVectorOperand(CXCursor call, FileTable& files);

/// A conversion between `uint3` and `dim3` or an index such as `threadIdx`, which HIP lacks.
void repairDim3(CXCursor call, FileTable& files);

/// Arithmetic on a `CUdeviceptr`, which is an integer in CUDA and a `void*` in HIP. `function` is the one that a
/// `return` at the cursor would leave, or a null cursor.
void repairDevicePointer(CXCursor cursor, CXCursor function, FileTable& files);

/// A `cufftHandle`, which is an `int` in CUDA and a pointer in HIP, that is used as a number. `function` is as above.
void repairFftPlan(CXCursor cursor, CXCursor function, FileTable& files);

/// Braces that rely on the order of a struct's members, where HIP has another.
void repairMemberOrder(CXCursor cursor, FileTable& files);

/// A conversion from a float to an integer that CUDA clamps and HIP does not. `function` is as above.
void repairFloatConversion(CXCursor cursor, CXCursor function, FileTable& files);

} // namespace portside

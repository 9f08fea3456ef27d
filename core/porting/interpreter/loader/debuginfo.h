// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/interpreter/machine/loadedkernel.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Function.h>

#include <map>

/// What debug information tells: which code is the repository's, and what its types hold.

namespace portside::sim {

inline QString toQString(llvm::StringRef text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

bool isInRepository(const llvm::Function& function);
/// For a function of the repository.
CodeLocation definitionOf(const llvm::Function& function);
/// The innermost line of the repository among those that were inlined into each other. Empty if there is none.
CodeLocation repositoryLocationOf(const llvm::DILocation* location);

/// What a pointer points to. Null for `void*`, and for any type that is no pointer.
const llvm::DIType* pointeeOf(const llvm::DIType* type);
/// Whether code of hipCUB or rocPRIM has been inlined into a function.
bool usesRocprim(const llvm::Function& function);

/// Turns the types of debug information into a kernel's `types`.
class TypeReader {
public:
    explicit TypeReader(std::vector<DataType>& types) : m_types(types) {}

    int indexOf(const llvm::DIType* type);
    /// For an array, that of its elements.
    int indexOfElement(const llvm::DIType* type);
    /// For the name of a class such as `__half`. That of `void` for any other name.
    int indexOfShortFloat(const QString& name);
    std::vector<Parameter> parametersOf(const llvm::Function& kernel);

private:
    void addMembers(const llvm::DIType* type, int offset, const QString& path, std::vector<Member>& members);
    void addFields(const llvm::DICompositeType& record, int offset, const QString& path, std::vector<Member>& members);

    std::vector<DataType>& m_types;
    std::map<const llvm::DIType*, int> m_indexes;
};

} // namespace portside::sim

// SPDX-License-Identifier: GPL-3.0-or-later
#include "debuginfo.h"

#include <QDir>

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/InstIterator.h>

#include <algorithm>

namespace portside::sim {

namespace {

namespace dwarf = llvm::dwarf;

// The support headers stand for the vendor's library, though they lie in the translated tree.
bool isRepositoryPath(llvm::StringRef path)
{
    while (path.consume_front("./")) {
    }
    return !path.empty() && !path.starts_with("/") && !path.starts_with("../") && !path.starts_with("<") &&
           !path.starts_with("hip_compat/");
}

CodeLocation locationIn(const llvm::DIScope& scope, unsigned line, const llvm::DISubprogram& function)
{
    return {QDir::cleanPath(toQString(scope.getFilename())), int(line), toQString(function.getName().split('<').first)};
}

const llvm::DIType* withoutAliases(const llvm::DIType* type)
{
    while (const auto* derived = llvm::dyn_cast_or_null<llvm::DIDerivedType>(type)) {
        if (!llvm::is_contained({dwarf::DW_TAG_typedef, dwarf::DW_TAG_const_type, dwarf::DW_TAG_volatile_type,
                                 dwarf::DW_TAG_restrict_type, dwarf::DW_TAG_atomic_type},
                                derived->getTag()))
            break;
        type = derived->getBaseType();
    }
    return type;
}

std::uint64_t sizeOfType(const llvm::DIType* type)
{
    type = withoutAliases(type);
    return type ? type->getSizeInBits() / 8 : 0;
}

/// Libraries keep 16-bit floats in classes around an integer.
std::optional<Type> shortFloatNamed(llvm::StringRef name)
{
    if (llvm::is_contained({"__half", "__half_raw", "Half", "half_t"}, name))
        return f16;
    if (llvm::is_contained({"__bf16", "__nv_bfloat16", "__nv_bfloat16_raw", "__hip_bfloat16", "hip_bfloat16",
                            "BFloat16", "bfloat16_t"},
                           name))
        return bf16;
    return std::nullopt;
}

Member::Kind kindOfEncoding(unsigned encoding)
{
    switch (encoding) {
    case dwarf::DW_ATE_float: return Member::Kind::Float;
    case dwarf::DW_ATE_boolean: return Member::Kind::Bool;
    case dwarf::DW_ATE_signed:
    case dwarf::DW_ATE_signed_char: return Member::Kind::Signed;
    default: return Member::Kind::Unsigned;
    }
}

} // namespace

bool isInRepository(const llvm::Function& function)
{
    return function.getSubprogram() && isRepositoryPath(function.getSubprogram()->getFilename());
}

CodeLocation definitionOf(const llvm::Function& function)
{
    const llvm::DISubprogram& definition = *function.getSubprogram();
    return locationIn(definition, definition.getLine(), definition);
}

CodeLocation repositoryLocationOf(const llvm::DILocation* location)
{
    for (; location; location = location->getInlinedAt()) {
        if (location->getLine() > 0 && isRepositoryPath(location->getFilename()))
            return locationIn(*location->getScope(), location->getLine(), *location->getScope()->getSubprogram());
    }
    return {};
}

const llvm::DIType* pointeeOf(const llvm::DIType* type)
{
    const auto* pointer = llvm::dyn_cast_or_null<llvm::DIDerivedType>(withoutAliases(type));
    return pointer && pointer->getTag() == dwarf::DW_TAG_pointer_type ? withoutAliases(pointer->getBaseType())
                                                                      : nullptr;
}

bool usesRocprim(const llvm::Function& function)
{
    return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
        return instruction.getDebugLoc() && instruction.getDebugLoc()->getFilename().contains("/rocprim/");
    });
}

int TypeReader::indexOfShortFloat(const QString& name)
{
    const std::optional<Type> type = shortFloatNamed(name.toStdString());
    if (type)
        m_types.push_back({2, {{0, *type, Member::Kind::Float}}});
    return type ? int(m_types.size()) - 1 : 0;
}

int TypeReader::indexOf(const llvm::DIType* type)
{
    type = withoutAliases(type);
    if (sizeOfType(type) == 0 || sizeOfType(type) > INT32_MAX)
        return 0;
    // The index is known first, as a type may point to itself.
    const auto [entry, isNew] = m_indexes.try_emplace(type, int(m_types.size()));
    if (isNew) {
        m_types.emplace_back();
        DataType data{int(sizeOfType(type))};
        addMembers(type, 0, {}, data.members);
        std::ranges::stable_sort(data.members, {}, &Member::offset);
        m_types[entry->second] = data;
    }
    return entry->second;
}

int TypeReader::indexOfElement(const llvm::DIType* type)
{
    const auto* array = llvm::dyn_cast_or_null<llvm::DICompositeType>(withoutAliases(type));
    return array && array->getTag() == dwarf::DW_TAG_array_type ? indexOfElement(array->getBaseType()) : indexOf(type);
}

void TypeReader::addMembers(const llvm::DIType* type, int offset, const QString& path, std::vector<Member>& members)
{
    type = withoutAliases(type);
    const int size = int(sizeOfType(type));
    if (size == 0)
        return;
    const Type integer = Type::integer(8 * std::min(size, 8));
    const auto* composite = llvm::dyn_cast<llvm::DICompositeType>(type);
    if (const std::optional<Type> shortFloat = shortFloatNamed(type->getName()); shortFloat && size == 2) {
        members.push_back({offset, *shortFloat, Member::Kind::Float, path});
    } else if (const auto* basic = llvm::dyn_cast<llvm::DIBasicType>(type)) {
        const Member::Kind kind = kindOfEncoding(basic->getEncoding());
        for (int part = 0; part < size; part += 8)
            members.push_back({offset + part,
                               kind == Member::Kind::Float ? Type{Type::Kind::Float, integer.bits} : integer, kind,
                               path});
    } else if (const auto* pointer = llvm::dyn_cast<llvm::DIDerivedType>(type)) {
        members.push_back({offset, integer, Member::Kind::Pointer, path, indexOfElement(pointer->getBaseType())});
    } else if (type->getTag() == dwarf::DW_TAG_enumeration_type) {
        Member& member = members.emplace_back(offset, integer, Member::Kind::Enum, path);
        for (const llvm::DINode* element : composite->getElements())
            member.enumerators.push_back(
                llvm::cast<llvm::DIEnumerator>(element)->getValue().sextOrTrunc(64).getZExtValue());
    } else if (type->getTag() == dwarf::DW_TAG_array_type) {
        const int step = int(sizeOfType(composite->getBaseType()));
        for (int index = 0; step > 0 && index < size / step; ++index)
            addMembers(composite->getBaseType(), offset + index * step, path + QString("[%1]").arg(index), members);
    } else if (composite) {
        addFields(*composite, offset, path, members);
    }
}

void TypeReader::addFields(const llvm::DICompositeType& record, int offset, const QString& path,
                           std::vector<Member>& members)
{
    std::vector<const llvm::DIDerivedType*> fields;
    for (const llvm::DINode* element : record.getElements()) {
        const auto* field = llvm::dyn_cast<llvm::DIDerivedType>(element);
        if (field && !field->isStaticMember() &&
            (field->getTag() == dwarf::DW_TAG_member || field->getTag() == dwarf::DW_TAG_inheritance))
            fields.push_back(field);
    }
    if (record.getTag() == dwarf::DW_TAG_union_type && !fields.empty())
        fields = {std::ranges::max(fields, {},
                                   [](const llvm::DIDerivedType* field) { return sizeOfType(field->getBaseType()); })};
    int nextBitFieldByte = 0;
    for (const llvm::DIDerivedType* field : fields) {
        const int start = int(field->getOffsetInBits() / 8);
        const QString name = field->getName().empty() ? path : path + '.' + toQString(field->getName());
        if (!field->isBitField()) {
            addMembers(field->getBaseType(), offset + start, name, members);
            continue;
        }
        const int end = int((field->getOffsetInBits() + field->getSizeInBits() + 7) / 8);
        for (nextBitFieldByte = std::max(nextBitFieldByte, start); nextBitFieldByte < end; ++nextBitFieldByte)
            members.push_back({offset + nextBitFieldByte, i8, Member::Kind::Unsigned, name});
    }
}

std::vector<Parameter> TypeReader::parametersOf(const llvm::Function& kernel)
{
    const llvm::DISubprogram& definition = *kernel.getSubprogram();
    std::vector<Parameter> parameters;
    // The first type is that of the result.
    for (const llvm::DIType* type : llvm::drop_begin(definition.getType()->getTypeArray()))
        parameters.push_back({QString("argument%1").arg(parameters.size()), indexOf(type)});
    for (const llvm::DINode* node : definition.getRetainedNodes()) {
        const auto* variable = llvm::dyn_cast<llvm::DILocalVariable>(node);
        if (variable && variable->isParameter() && variable->getArg() <= parameters.size() &&
            !variable->getName().empty())
            parameters[variable->getArg() - 1].name = toQString(variable->getName());
    }
    return parameters;
}

} // namespace portside::sim

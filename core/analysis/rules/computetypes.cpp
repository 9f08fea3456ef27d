// SPDX-License-Identifier: GPL-3.0-or-later
#include "computetypes.h"

#include "core/source/lexer/statementbounds.h"
#include "writtencalls.h"

namespace portside {
namespace {

bool isDataTypeEnumerator(std::string_view word)
{
    return word.starts_with("CUDA_R_") || word.starts_with("CUDA_C_");
}

bool isVariantOfComputeType(std::string_view word)
{
    return word.starts_with("CUBLAS_COMPUTE_") &&
           (word.ends_with("_PEDANTIC") || word.find("_FAST_") != std::string_view::npos);
}

/// The variables, members, functions and macros of a file that stand for either kind of type.
struct TypeNames {
    QSet<QString> dataTypes;
    QSet<QString> computeTypes;
    bool hasVariants = false;
};

QSet<QString> namesDeclaredAfter(const SourceText& text, int type)
{
    int name = type + 1 + int(text.spelling(type + 1) == "const" || text.spelling(type + 1) == "&");
    QSet<QString> names{text.text(name)};
    for (; text.spelling(name + 1) == "," && (text.spelling(name + 3) == "," || text.spelling(name + 3) == ";");
         name += 2)
        names << text.text(name + 2);
    return names;
}

TypeNames typeNamesIn(const SourceText& text)
{
    TypeNames names;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const std::string_view word = text.spelling(index);
        names.hasVariants |= isVariantOfComputeType(word);
        if (word.starts_with("cudaDataType") || word == "cublasDataType_t")
            names.dataTypes += namesDeclaredAfter(text, index);
        else if (word == "cublasComputeType_t")
            names.computeTypes += namesDeclaredAfter(text, index);
        if (!isDataTypeEnumerator(word))
            continue;
        if (text.spelling(index - 2) == "define")
            names.dataTypes << text.text(index - 1);
        for (int token = startOfStatement(text, index); token < index; ++token) {
            if (text.spelling(token) == "auto" && text.spelling(token + 2) == "=")
                names.dataTypes << text.text(token + 1);
        }
    }
    return names;
}

template <typename Test>
bool hasName(const Place& argument, Test test)
{
    const SourceText& text = argument.file->text();
    for (int index = argument.token(), last = text.argumentEnd(index); index <= last; ++index) {
        if (text.isIdentifier(index) && test(index))
            return true;
    }
    return false;
}

// The file's own declaration of a name counts before those of other files.
bool mayBeDataType(const Place& argument, const TypeNames& inFile, const TypeNames& inProgram)
{
    const SourceText& text = argument.file->text();
    return hasName(argument, [&](int token) {
        const QString name = text.text(token);
        return isDataTypeEnumerator(text.spelling(token)) || inFile.dataTypes.contains(name) ||
               (inProgram.dataTypes.contains(name) && !inFile.computeTypes.contains(name));
    });
}

bool convertToPlainComputeType(const Place& argument, Reporter& reporter)
{
    static const QRegularExpression enumerator(
        R"(^(?:CUDA_[RC]_(32F|64F)|CUDA_R_(16F|32I)|CUBLAS_COMPUTE_(\d\d[FI])_\w+)$)");
    if (const QRegularExpressionMatch match = enumerator.match(argument.text()); match.hasMatch())
        return reporter.translate(argument, "HIPBLAS_COMPUTE_" + match.captured(match.lastCapturedIndex()));
    const auto [begin, end] = argument.range;
    return !argument.file->hasUnitIn(Dialect::C) &&
           reporter.translate({argument.file, {begin, begin}}, "hip_compat::blasComputeType(") &&
           reporter.translate({argument.file, {end, end}}, ")");
}

// The algorithm is the last argument. An `#if` among the arguments chooses the type that suits the toolkit.
Place computeTypeOf(const ApiUse& use)
{
    const WrittenCall call({use.file, use.range});
    const SourceText& text = call.text();
    const int name = text.tokenAt(use.range.begin);
    for (int index = name; index < call.end(); ++index) {
        if (text.token(index).inDirective != text.token(name).inDirective || text.spelling(index) == "...")
            return {};
    }
    const Place argument = call.argumentCount() > 2 ? call.argument(call.argumentCount() - 2) : Place();
    // The commas of template arguments look like those of the call.
    return argument.file && argument.text().count('<') == argument.text().remove("->").count('>') ? argument : Place();
}

void reportComputeType(const ApiUse& use, const Place& argument, bool isDataType, bool isCertain, Reporter& reporter)
{
    const Message title = isDataType ? Message::tr("hipBLAS takes no data type as the compute type")
                                     : Message::tr("hipBLAS takes no fast or pedantic compute type");
    const Message why = isDataType
                            ? Message::tr("cuBLAS has an overload of %1 that converts a data type. hipBLAS has none.")
                            : Message::tr("In hipBLAS, %1 returns an error for all but the plain compute types.");
    reporter.report({.key = isDataType ? "compute type" : "variant of a compute type",
                     .title = title,
                     .failsAs = isDataType  ? Failure::DoesNotBuild
                                : isCertain ? Failure::FailsAtRunTime
                                            : Failure::NeedsConfirming,
                     .dependency = use.library,
                     .proposal = Message::tr("Pass a plain compute type, such as HIPBLAS_COMPUTE_32F."),
                     .isHandled = convertToPlainComputeType(argument, reporter)},
                    {argument, use.name, {{why.with(use.name)}}});
}

} // namespace

void convertComputeTypes(const RuleInputs& inputs, Reporter& reporter)
{
    static const QRegularExpression gemm("^cublasGemm(Batched|StridedBatched)?Ex(_64)?$");
    QList<const ApiUse*> calls;
    for (const ApiUse& use : inputs.apiUses) {
        if (use.isCall && use.verdict == ApiMapping::Mapped && use.name.contains(gemm))
            calls << &use;
    }
    if (calls.isEmpty())
        return;
    QHash<const ProgramFile*, TypeNames> inFile;
    TypeNames inProgram;
    for (const auto& [path, file] : inputs.program.files()) {
        const TypeNames& names = inFile[&file] = typeNamesIn(file.text());
        inProgram.dataTypes += names.dataTypes;
        inProgram.hasVariants |= names.hasVariants;
    }
    for (const ApiUse* use : std::as_const(calls)) {
        const Place argument = computeTypeOf(*use);
        if (!argument.file)
            continue;
        const SourceText& text = use->file->text();
        const bool isDataType = mayBeDataType(argument, inFile[use->file], inProgram);
        const bool isVariant =
            hasName(argument, [&](int token) { return isVariantOfComputeType(text.spelling(token)); });
        const bool isComputed =
            hasName(argument, [&](int token) { return !text.spelling(token).starts_with("CUBLAS_COMPUTE_"); });
        if (isDataType || isVariant || (isComputed && inProgram.hasVariants))
            reportComputeType(*use, argument, isDataType, isVariant, reporter);
    }
}

} // namespace portside

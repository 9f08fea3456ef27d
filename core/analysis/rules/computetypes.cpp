// SPDX-License-Identifier: GPL-3.0-or-later
#include "computetypes.h"

#include "writtencalls.h"

namespace portside {
namespace {

bool isDataTypeEnumerator(std::string_view word)
{
    return word.starts_with("CUDA_R_") || word.starts_with("CUDA_C_");
}

/// The names that are declared with `cudaDataType`, or are given one of its enumerators.
QSet<QString> namesOfDataTypes(const Program& program)
{
    QSet<QString> names;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            const std::string_view word = text.spelling(index);
            if (word.starts_with("cudaDataType") || word == "cublasDataType_t")
                names << text.text(index + 1 +
                                   int(text.spelling(index + 1) == "const" || text.spelling(index + 1) == "&"));
            else if (isDataTypeEnumerator(word) && text.spelling(index - 1) == "=")
                names << text.text(index - 2);
            else if (isDataTypeEnumerator(word) && text.spelling(index - 2) == "define")
                names << text.text(index - 1);
        }
    }
    return names;
}

bool mayBeDataType(const Place& argument, const QSet<QString>& names)
{
    const SourceText& text = argument.file->text();
    for (int index = argument.token(), last = text.argumentEnd(index); index <= last; ++index) {
        if (text.isIdentifier(index) &&
            (isDataTypeEnumerator(text.spelling(index)) || names.contains(text.text(index))))
            return true;
    }
    return false;
}

bool convertToComputeType(const Place& argument, Reporter& reporter)
{
    static const QRegularExpression enumerator("^CUDA_(?:[RC]_(32F|64F)|R_(16F|32I))$");
    if (const QRegularExpressionMatch match = enumerator.match(argument.text()); match.hasMatch())
        return reporter.translate(argument, "HIPBLAS_COMPUTE_" + match.captured(1) + match.captured(2));
    const auto [begin, end] = argument.range;
    return reporter.translate({argument.file, {begin, begin}}, "hip_compat::blasComputeType(") &&
           reporter.translate({argument.file, {end, end}}, ")");
}

} // namespace

void convertComputeTypes(const RuleInputs& inputs, Reporter& reporter)
{
    static const QRegularExpression gemm("^cublasGemm(Batched|StridedBatched)?Ex$");
    std::optional<QSet<QString>> names;
    for (const ApiUse& use : inputs.apiUses) {
        if (!use.isCall || use.verdict != ApiMapping::Mapped || !use.name.contains(gemm))
            continue;
        if (!names)
            names = namesOfDataTypes(inputs.program);
        // The algorithm is the last argument.
        const WrittenCall call({use.file, use.range});
        const Place argument = call.argumentCount() > 2 ? call.argument(call.argumentCount() - 2) : Place();
        if (!argument.file || !mayBeDataType(argument, *names))
            continue;
        reporter.report({.key = "compute type",
                         .title = Message::tr("hipBLAS takes no data type as the compute type"),
                         .failsAs = Failure::DoesNotBuild,
                         .dependency = use.library,
                         .proposal = Message::tr("Pass a compute type, such as HIPBLAS_COMPUTE_32F for CUDA_R_32F."),
                         .isHandled = convertToComputeType(argument, reporter)},
                        {argument,
                         use.name,
                         {{Message::tr("cuBLAS has an overload of %1 that converts a data type. hipBLAS has none.")
                               .with(use.name)}}});
    }
}

} // namespace portside

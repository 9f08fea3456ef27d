// SPDX-License-Identifier: GPL-3.0-or-later
#include "amdcrosslane.h"

#include "core/source/lexer/tokenspans.h"

namespace portside {
namespace {

/// The token of the first cross-lane built-in in a macro's definition for AMD; -1 when there is none.
int builtinInAmdDefinition(const Directive& define, const ProgramFile& file)
{
    static const QRegularExpression builtin("^__(shfl|ballot|any|all|match_|reduce_|syncwarp)");
    const SourceText& text = file.text();
    for (const Directive& candidate : text.directives()) {
        if (candidate.kind != DirectiveKind::Define ||
            text.spelling(candidate.operand()) != text.spelling(define.operand()) ||
            !file.isCompiledForAmd(text.token(candidate.first).range.begin))
            continue;
        for (int index = candidate.operand() + 1; index < candidate.end; ++index) {
            if (builtin.match(text.text(index)).hasMatch())
                return index;
        }
    }
    return -1;
}

} // namespace

CrossLaneOp asInAmdBuild(CrossLaneOp operation)
{
    const ProgramFile* file = operation.spelled.file;
    if (!file || operation.spelled.isCompiledForAmd())
        return operation;
    const SourceText& text = file->text();
    const Directive* define = text.directiveOf(operation.spelled.token());
    const int builtin = define ? builtinInAmdDefinition(*define, *file) : -1;
    const bool takesMask = builtin >= 0 && text.spelling(builtin).find("_sync") != std::string_view::npos;
    if (!takesMask)
        operation.mask.reset();
    if (builtin < 0 || text.spelling(builtin + 1) != "(")
        return operation;

    const QList<int> arguments = text.argumentsAt(builtin + 1);
    // A mask that is written in the macro's definition is checked there, from its tokens.
    if (takesMask && (arguments.isEmpty() || !text.argumentUsesMacroParameter(arguments.first())))
        operation.mask.reset();
    const int width = text.spelling(builtin).starts_with("__shfl") ? arguments.value(takesMask ? 3 : 2, -1) : -1;
    if (width >= 0 && text.argumentUsesMacroParameter(width))
        return operation;
    if (width >= 0 && text.spelling(width) == "32")
        operation.width = Value::ofNumber({32, 32});
    else if (width >= 0 && text.spelling(width) != "warpSize" && text.spelling(width) != "64")
        operation.width = Value{.traits = Trait::AmdSpecific};
    else if (!operation.onTile && !text.spelling(arguments.value(arguments.size() - 1, -1)).starts_with("__VA_"))
        operation.width.reset();
    return operation;
}

// The type's name does not show whether a width was given, as Clang omits an argument that equals its default.
QString waveWideCollective(const QString& typeName, const Place& use)
{
    static const QHash<QString, int> argumentsBeforeWidth{{"WarpReduce", 1},    {"WarpScan", 1}, {"WarpExchange", 2},
                                                          {"WarpMergeSort", 2}, {"WarpLoad", 3}, {"WarpStore", 3}};
    if (!use.file || !(typeName.startsWith("cub::") || typeName.startsWith("hipcub::")))
        return {};
    const QString name = typeName.section('<', 0, 0).section("::", -1);
    const SourceText& text = use.file->text();
    for (int index = argumentsBeforeWidth.contains(name) ? text.tokenAt(use.range.end) : -1; index >= 0; --index) {
        if (text.spelling(index + 1) == "<" && text.text(index) == name && text.spelling(index - 1) == "::")
            return templateArgumentsAt(text, index + 1).count <= argumentsBeforeWidth[name] ? name : QString();
    }
    return {};
}

} // namespace portside

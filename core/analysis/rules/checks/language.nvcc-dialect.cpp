// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/runtimeinclude.h"
#include "core/analysis/program/supportincludes.h"
#include "core/analysis/rules/sharedalignment.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {
namespace {

struct DialectText {
    QString key;
    Message title;
    Message difference;
    Message edit;
    Failure failsAs = Failure::DoesNotBuild;
};

DialectText textOfKind(DialectUse::Kind kind)
{
    using enum DialectUse::Kind;
    switch (kind) {
    case ExecutionSpace:
        return {"execution space", Message::tr("A function's declarations differ in __host__ and __device__"),
                Message::tr("nvcc merges the specifiers of a function's declarations, and of a template and its "
                            "specialisations. Clang takes each set of specifiers for another overload."),
                Message::tr("Give every declaration the same specifiers.")};
    case SharedInitialiser:
        return {"shared", Message::tr("A __shared__ variable has a constructor or member initialisers"),
                Message::tr("nvcc leaves the variable uninitialised, with a warning. Clang refuses it."),
                Message::tr("Declare uninitialised storage, and make the variable a reference to it.")};
    case Narrowing:
        return {"narrowing", Message::tr("A value in braces is narrowed"),
                Message::tr("nvcc converts the value, with a warning. Clang refuses it."),
                Message::tr("Cast the value. Where its type or its text is not fixed, tell Clang to accept it.")};
    case VectorInitialiser:
        return {"vector", Message::tr("A vector type is initialised as a plain struct"),
                Message::tr("HIP's vector types are classes. Each needs braces of its own, with no designators, and "
                            "with a value for every member or for none."),
                Message::tr("Write out the members that CUDA sets to zero, or use empty braces.")};
    case VectorBroadcast:
        return {"broadcast", Message::tr("A vector type is initialised with a single value"),
                Message::tr("CUDA sets the other members to zero. Before ROCm 7, HIP gives the value to every member."),
                Message::tr("Write out the members that CUDA sets to zero, or use empty braces."),
                Failure::SilentlyWrong};
    case VectorOperand:
        return {"vector operand", Message::tr("HIP's vector operator takes precedence over the project's"),
                Message::tr("The project's operator needs the number converted, so HIP's template matches better. "
                            "That works element by element, in the vector's own type."),
                Message::tr("Cast the number to the type that the project's operator takes."), Failure::SilentlyWrong};
    case VectorOperator:
        return {"vector operator", Message::tr("HIP's vector operator takes precedence over the project's"),
                Message::tr("The project's operator is a template or needs a conversion, so HIP's matches better. That "
                            "works element by element."),
                Message::tr("Unless yours does the same, turn it into a named function and call that."),
                Failure::NeedsConfirming};
    case Dim3FromVector:
        return {"dim3", Message::tr("A value is converted to or from uint3"),
                Message::tr("HIP converts neither dim3 nor the indices to uint3, and no uint3 to dim3."),
                Message::tr("Make the value from the three members.")};
    case Typename:
        return {"typename", Message::tr("A dependent type lacks the keyword typename"),
                Message::tr("nvcc can look the name up when it instantiates the template. Clang needs to know before."),
                Message::tr("Add %1.").with("typename")};
    case This:
        return {"this", Message::tr("A member of a dependent base class lacks this->"),
                Message::tr("nvcc can look the name up when it instantiates the template. Clang needs to know before."),
                Message::tr("Add %1.").with("this->")};
    case MissingTemplate:
        return {"template", Message::tr("A dependent template lacks the keyword template"),
                Message::tr("nvcc can look the name up when it instantiates the template. Clang needs to know before."),
                Message::tr("Add %1.").with("template")};
    case NeedlessTemplate:
        return {"needless template", Message::tr("The keyword template precedes a name without template arguments"),
                Message::tr("nvcc ignores the keyword. Clang refuses it."), Message::tr("Remove %1.").with("template")};
    case Register:
        return {"register", Message::tr("A variable is declared register"),
                Message::tr("nvcc ignores the keyword. Clang refuses it."), Message::tr("Remove %1.").with("register")};
    case LiteralSuffix:
        return {"literal", Message::tr("A macro follows a string without a space"),
                Message::tr("nvcc expands the macro. Clang takes it for the suffix of a user-defined literal."),
                Message::tr("Add a space.")};
    case StrayUnroll:
        return {"unroll", Message::tr("#pragma unroll is not followed by a loop"),
                Message::tr("nvcc ignores the pragma. Clang refuses it."),
                Message::tr("Remove %1.").with("#pragma unroll")};
    case DevicePointer:
        return {"CUdeviceptr", Message::tr("A CUdeviceptr is used as a number"),
                Message::tr("It is an integer in CUDA, but hipDeviceptr_t is a void pointer."),
                Message::tr("Cast it to an integer, and the result back.")};
    case NegativeToUnsigned:
        return {"negative to unsigned", Message::tr("A float that may be negative becomes an unsigned integer"),
                Message::tr("NVIDIA's GPUs give 0 for a negative value. For 8 and 64 bits, AMD's give a large number."),
                Message::tr("Clamp the value before it is converted."), Failure::NeedsConfirming};
    case HalfToInteger:
        return {"half to integer", Message::tr("A 16-bit float becomes an integer that may not hold it"),
                Message::tr("CUDA clamps the value to the integer's range. HIP does not."),
                Message::tr("Clamp the value before it is converted."), Failure::NeedsConfirming};
    case PlanAsNumber:
        return {"cufftHandle", Message::tr("A cufftHandle is used as a number"),
                Message::tr("It is an int in CUDA, but hipfftHandle is a pointer."),
                Message::tr("Cast the number to a handle, or the handle to an integer.")};
    case PlanInInteger:
        return {"cufftHandle in an int", Message::tr("A cufftHandle is kept in an int"),
                Message::tr("It is an int in CUDA, but hipfftHandle is a pointer."),
                Message::tr("Keep it in a variable of its own type, or of 64 bits."), Failure::FailsAtRunTime};
    case ReorderedMembers:
        return {"member order", Message::tr("A struct is initialised in the order of CUDA's members"),
                Message::tr("HIP's struct has the same members in another order."),
                Message::tr("Name the member that each value is for."), Failure::SilentlyWrong};
    case PtxSyntax: break;
    }
    return {};
}

// The pragma is exact whatever the types are, but it covers the rest of the unit.
bool acceptNarrowingIn(const ProgramFile& file, Reporter& reporter)
{
    const int top = topOfFile(file.text());
    const QString lines = "#ifdef __clang__\n#pragma clang diagnostic ignored \"-Wc++11-narrowing\"\n#endif\n";
    return reporter.translateForBoth({&file, {top, top}},
                                     QString(lines).replace('\n', QLatin1String(file.text().lines().lineEnd())));
}

// Nested casts insert the same text at one offset, which would count as one edit, so insertions are joined first.
bool translateDialectUse(const ProgramFile& file, const DialectUse& use, QMap<Range, Edit>& edits, Reporter& reporter)
{
    if (use.edits.isEmpty())
        return use.kind == DialectUse::Kind::Narrowing && acceptNarrowingIn(file, reporter);
    const bool needsSupportHeader =
        use.kind == DialectUse::Kind::SharedInitialiser || use.edits.first().replacement.contains("hip_compat::");
    if (needsSupportHeader && !canUseSupportHeaders(file))
        return false;
    const bool suitsNvcc = use.kind != DialectUse::Kind::SharedInitialiser && !use.isOnlyForHip();
    for (const Edit& edit : use.edits) {
        const Edit before = edits.value(edit.range, {.suitsNvcc = true});
        edits[edit.range] = {.range = edit.range,
                             .replacement = before.replacement + edit.replacement,
                             .suitsNvcc = before.suitsNvcc && suitsNvcc};
    }
    return true;
}

// Without a parse, `float4 v{x}` may as well copy a vector.
bool mayBroadcast(const SourceText& text, int type)
{
    static const QRegularExpression vector("^(u?(char|short|int|long|longlong)|float|double)[2-4]$");
    static const QRegularExpression zero(R"(^0\.?0*[fFuUlL]*$)");
    const int open = type + (text.isIdentifier(type + 1) ? 2 : 1);
    if (text.spelling(open) != "{" || text.spelling(type - 1) == "struct" || !text.text(type).contains(vector))
        return false;
    const int last = text.closerOf(open) - 1;
    return last > open && text.spelling(last) != ";" && text.spelling(last) != "}" &&
           isWholeOperand(text, open + 1, last) && text.argumentEnd(open + 1) >= last &&
           !text.text(text.rangeOf(open + 1, last)).contains(zero);
}

void reportUnparsedBroadcasts(const ProgramFile& file, const QStringList& targets, Reporter& reporter)
{
    const SourceText& text = file.text();
    for (int index = 0; !file.path().endsWith(".hip") && index < text.tokenCount(); ++index) {
        const Place place{&file, text.token(index).range};
        if (!mayBroadcast(text, index) || file.methodAt(place.range.begin) == Method::Ast ||
            anyContains(file.platform.amdOnly, place.range.begin))
            continue;
        const DialectText broadcast = textOfKind(DialectUse::Kind::VectorBroadcast);
        reporter.report(
            {.key = "unparsed broadcast",
             .title = broadcast.title,
             .dependency = "nvcc's dialect",
             .proposal = broadcast.edit,
             .targets = targets},
            {place,
             functionAround(place),
             {{broadcast.difference},
              {Message::tr("No unit compiles this code, so the scan cannot tell whether the value is a number.")}}});
    }
}

} // namespace

void checkLanguageNvccDialect(const RuleInputs& inputs, Reporter& reporter)
{
    alignDynamicSharedMemory(inputs, reporter);
    const QStringList broadcasting =
        inputs.program.targetsWhere([](const Target& each) { return !each.hasRocm("7.0"); });
    for (const auto& [path, file] : inputs.program.files()) {
        reportUnparsedBroadcasts(file, broadcasting, reporter);
        QMap<Range, Edit> edits;
        for (const DialectUse& use : file.facts ? file.facts->dialectUses : QList<DialectUse>()) {
            const Place place{&file, use.range};
            // The rule for inline PTX replaces the whole statement.
            if (use.kind == DialectUse::Kind::PtxSyntax || !place.isCompiledForAmd())
                continue;
            const bool isBroadcast = use.kind == DialectUse::Kind::VectorBroadcast;
            if (isBroadcast && broadcasting.isEmpty())
                continue;
            const DialectText text = textOfKind(use.kind);
            const bool isHandled = translateDialectUse(file, use, edits, reporter);
            QList<Step> steps{{text.difference}};
            if (isHandled)
                steps << Step{Message::tr("The translation makes this edit.")};
            else if (use.kind != DialectUse::Kind::PlanInInteger)
                steps << Step{Message::tr("No one edit suits every use of this macro or template.")};
            reporter.report({.key = text.key,
                             .title = text.title,
                             .failsAs = text.failsAs,
                             .dependency = "nvcc's dialect",
                             .proposal = text.edit,
                             .targets = isBroadcast ? std::optional(broadcasting) : std::nullopt,
                             .isHandled = isHandled},
                            {place, functionAround(place), steps});
        }
        for (const Edit& edit : std::as_const(edits))
            reporter.translate(&file, edit);
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "errorwording.h"

#include "core/review/decisions/checkresult.h"

#include <QRegularExpression>

namespace portside {
namespace {

struct ErrorWording {
    /// It is matched against Clang's error, a line end, and its note on the first candidate.
    QRegularExpression pattern;
    /// These take the pattern's captures as arguments.
    Message title;
    Message proposal;
};

// The first that matches counts.
const QList<ErrorWording>& errorWordings()
{
    const auto like = [](const QString& pattern) { return QRegularExpression(pattern); };
    static const QList<ErrorWording> wordings{
        {like(R"('([^'\n]+)'.*\n.*call to __host__ function from)"),
         Message::tr("Device code calls %1, which is a host function"),
         Message::tr("Declare it __host__ __device__, or move the call to host code.")},
        {like(R"(^reference to __host__ \w+ '([^'\n]+)')"),
         Message::tr("Device code calls %1, which is a host function"),
         Message::tr("Declare it __host__ __device__, or move the call to host code.")},
        {like(R"((?|^reference to __device__ \w+ '([^'\n]+)'|'([^'\n]+)'.*\n.*call to __device__ function from))"),
         Message::tr("Host code uses %1, which exists only on the device"),
         Message::tr("Declare the caller __device__, or put the use under #ifdef __HIP_DEVICE_COMPILE__.")},
        {like(R"(^no matching .*'([^'\n]+)'\n.*requires .*arguments?.*provided)"),
         Message::tr("%1 takes another number of arguments in HIP"),
         Message::tr("Compare the call with the declaration in ROCm's header, and add or drop the argument.")},
        {like(
             R"(^no matching .*'([^'\n]+)'\n.*(?:conversion|argument) (?:from|of type|\() ?'([^'\n]+)'.* to '([^'\n]+)')"),
         Message::tr("%1 is passed %2 where it takes %3"),
         Message::tr("Convert the argument, after checking that HIP gives it the same meaning.")},
        {like(R"(^no matching .*'([^'\n]+)')"), Message::tr("No overload of %1 fits the arguments"),
         Message::tr("HIP may lack this overload. Convert the arguments to types that it has one for.")},
        {like(R"((?|^(?:call|reference) to (?:[a-z ]+ )?'([^'\n]+)' is ambiguous|operator '([^'\n]+)' is ambiguous))"),
         Message::tr("Several overloads of %1 fit equally well"),
         Message::tr("HIP may declare one that the project also has. Cast the arguments, or rename your overload.")},
        {like(
             R"((?|^(?:redefinition of|conflicting types for) '([^'\n]+)'|function '([^'\n]+)' cannot overload|declaration of '([^'\n]+)' follows))"),
         Message::tr("%1 is declared twice in ways that clash"),
         Message::tr("If HIP has it already, leave yours out with #ifndef __HIP_PLATFORM_AMD__, or rename it.")},
        {like(R"(^no member named '([^'\n]+)' in (?:namespace )?'([^'\n]+)')"),
         Message::tr("%2 has no member %1 in HIP"),
         Message::tr("Look for an equivalent in the headers of your ROCm version.")},
        {like(R"(constraint .* in asm|^invalid (?:instruction|operand for)|^unknown register name|^unexpected token)"),
         Message::tr("Inline assembly is written for NVIDIA GPUs"),
         Message::tr("Replace it with a built-in or with plain C++.")},
        {like(R"(undefined (?:\w+ )?symbol: (.+))"), Message::tr("%1 is not defined in the unit's device code"),
         Message::tr("Move its definition into a header, or build with relocatable device code (-fgpu-rdc).")},
        {like(R"(^cannot jump from)"), Message::tr("A goto or case label jumps past an initialised variable"),
         Message::tr("nvcc only warns. Put the variable in a block of its own, or declare it before the jump.")},
        {like(R"(initialization is not supported for)"),
         Message::tr("A variable in GPU memory needs a constructor to run"),
         Message::tr("Give it a constant initialiser or none, and fill it from the host or in a kernel.")},
        {like(R"(^static assertion failed(?: due to requirement|:)? *(.*?):? *\n)"),
         Message::tr("A static assertion fails for AMD: %1"),
         Message::tr("Check what it assumes about sizes, alignments or the warp size.")},
        {like(R"(constant expression)"), Message::tr("A value that must be a constant is not one for Clang"),
         Message::tr("Replace the built-in or the call with a constexpr value.")},
        {like(
             R"(^(?:no viable (?:conversion|overloaded)|cannot (?:initialize|cast|convert)|assigning to|invalid operands|incompatible|\w+_cast from|arithmetic on a pointer))"),
         Message::tr("Two types that fit in CUDA do not fit in HIP"),
         Message::tr("Clang's error names both. Add a conversion, after checking that it keeps the value.")},
        {like(R"(^'([^'\n]+)' is unavailable)"), Message::tr("%1 is not available on this target"),
         Message::tr("Use another target, or rewrite the code without it.")},
        {like(R"(^stack frame size|^local memory .* exceeds)"),
         Message::tr("A kernel needs more memory than the target has"),
         Message::tr("Make its local or shared arrays smaller, or move them to global memory.")},
        {like(R"(\[-Werror,(-W[^\]]+)\])"), Message::tr("Clang gives the warning %1, which the build makes an error"),
         Message::tr("Mend the code, or turn that warning off for the HIP build.")}};
    return wordings;
}

void applyWording(const MappedError& error, Finding& draft)
{
    const QString text = causeIn(error.text) + '\n' + causeIn(error.notViableNote);
    for (const ErrorWording& wording : errorWordings()) {
        const QRegularExpressionMatch match = wording.pattern.match(text);
        if (!match.hasMatch())
            continue;
        draft.title = wording.title;
        draft.title.arguments = match.capturedTexts().mid(1);

        draft.proposal = wording.proposal;
        return;
    }
}

bool followsFromUnknownType(const QString& text)
{
    static const QRegularExpression followOnError(
        "^(expected |member (initializer|reference base) |function cannot return )|incomplete type");
    return followOnError.match(text).hasMatch();
}

} // namespace

QString causeIn(QString errorText)
{
    static const QRegularExpression details(
        R"( \(aka '[^']*'\)| \(with operand types .*| at [^ ]+:\d+:\d+| \(\d+\)|(?<=\w)(?<!operator)(<(?:[^<>']|(?1))*>))");
    constexpr int longest = 200;
    return errorText.remove(details).left(longest);
}

Finding findingFor(const MappedError& error, const QStringList& missingHeaders, bool generatedCode)
{
    Finding draft{.rule = "target.compile-error",
                  .layer = Layer::Build,
                  .failsAs = Failure::DoesNotBuild,
                  .dependency = "AMD compile",
                  .proposal =
                      Message::tr("Portside knows no remedy for this error. The steps show how Clang got there.")};
    const QString header = missingHeaderIn(error.text);
    const QString name = unknownNameIn(error.text);
    if (!header.isEmpty()) {
        draft.key = checkKey::header + header;
        draft.title = Message::tr("%1 was not found").with(header);
        draft.proposal =
            Message::tr("Install the header or add its folder to the unit's options, then run the check again.");
    } else if (!missingHeaders.isEmpty() && (!name.isEmpty() || followsFromUnknownType(error.text))) {
        draft.key = "without " + missingHeaders.first();
        draft.title = Message::tr("%1 is missing, which leaves names undeclared").with(missingHeaders.first());
        draft.proposal = Message::tr("Resolve the missing header first. Some of these errors may have another cause.");
    } else if (error.notViableNote.contains("call to __host__ function from") && error.text.contains(" 'hip")) {
        draft.key = "host function on the device";
        draft.title = Message::tr("Device code calls functions that are host-only in HIP");
        draft.suggestedClass = RemediationClass::Redesign;
        draft.proposal = Message::tr("Move these calls to host code. HIP has no device-side runtime.");
    } else if (!name.isEmpty()) {
        draft.key = "name " + name;
        draft.title = Message::tr("%1 is not declared when compiling for AMD").with(name);
        draft.proposal =
            Message::tr("Include the header that declares it, which nvcc's headers may have brought along. "
                        "If the project declares it, check the #if around that declaration.");
        applyWording(error, draft);
    } else {
        draft.key = (generatedCode ? checkKey::codeGeneration : QString()) + causeIn(error.text);
        draft.title = Message::tr("%1 (compile error for AMD)").with(causeIn(error.text));
        applyWording(error, draft);
    }
    return draft;
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "builtinuses.h"

#include "core/analysis/program/builtincalls.h"
#include "core/source/lexer/statementbounds.h"
#include "owndeclarations.h"

namespace portside {
namespace {

/// Whether nvcc compiles it, and so declares the built-ins that have plain names.
bool isCompiledByNvcc(const ProgramFile& file)
{
    const QByteArray& bytes = file.text().bytes();
    return file.hasUnitIn(Dialect::Cuda) ||
           (file.units.isEmpty() && (file.path().endsWith(".cu") || file.path().endsWith(".cuh") ||
                                     bytes.contains("__global__") || bytes.contains("__device__")));
}

bool isWrittenForHip(const ProgramFile& file)
{
    return file.units.isEmpty() ? file.path().endsWith(".hip")
                                : file.hasUnitIn(Dialect::Hip) && !file.hasUnitIn(Dialect::Cuda);
}

// The commas of template arguments look like further operands, and a macro may stand for both.
bool lacksTwoOperands(const Place& call)
{
    static const QRegularExpression several(R"([A-Z_]{2}|\.\.\.)");
    const SourceText& text = call.file->text();
    const int open = call.token() + 1;
    if (text.argumentsAt(open).size() == 1)
        return !text.text(text.rangeOf(open, text.closerOf(open))).contains(several);
    return text.argumentsAt(open).size() > 2 && !text.text(text.rangeOf(open, text.closerOf(open))).contains('<');
}

// A tensor or a functor that is called `max` is used like the function.
bool namesParameter(const Place& name)
{
    const SourceText& text = name.file->text();
    const int function = text.guessFunctionAround(name.token());
    return function >= 0 && std::ranges::any_of(text.argumentsAt(function + 1), [&](int first) {
               return text.spelling(text.argumentEnd(first)) == text.spelling(name.token());
           });
}

/// The tokens of the enclosing function up to its name.
QString headOfFunctionAround(const Place& place)
{
    const SourceText& text = place.file->text();
    const int name = text.guessFunctionAround(place.token());
    return name < 0 ? QString() : text.text(text.rangeOf(startOfStatement(text, name), name));
}

// Many a function or lambda for both sides is called only by kernels. Projects have macros for its specifiers.
bool mayBeForDevice(const Place& place)
{
    static const QRegularExpression specifier("__device__|DEVICE|\\bHD\\b");
    return headOfFunctionAround(place).contains(specifier) ||
           !specifiersOfLambdasAround(place.file->text(), place.token()).isEmpty();
}

class BuiltinUseFinder {
public:
    BuiltinUseFinder(const Program& program, const OwnNames& ownNames, const QList<ApiUse>& apiUses)
        : m_program(program), m_ownNames(ownNames), m_calls(program)
    {
        for (const ApiUse& use : apiUses) {
            if (use.kind == ApiKind::Name && m_calls.replacementOf(use.name))
                m_apiUses.insert({use.file, use.range}, &use);
        }
    }

    QList<BuiltinUse> run()
    {
        QList<Place> candidates;
        for (const auto& [path, file] : m_program.files()) {
            if (!isWrittenForHip(file))
                candidates += candidatesIn(file);
        }
        for (const Place& place : std::as_const(candidates)) {
            if (place.file->text().isIdentifier(place.token()))
                examineName(place);
            else
                examineOperator(place);
        }
        return m_uses;
    }

private:
    static bool isWrittenForCuda(const Place& place)
    {
        return place.isCompiledForAmd() && !anyContains(place.file->platform.amdOnly, place.range.begin);
    }

    // Also notes the project's own declarations of the names.
    QList<Place> candidatesIn(const ProgramFile& file)
    {
        const SourceText& text = file.text();
        QList<Place> places;
        for (int index = 0; index < text.tokenCount(); ++index) {
            const Place place{&file, text.token(index).range};
            const bool isName = text.isIdentifier(index);
            const bool hasCalls = m_calls.at(file, place.range.begin) != nullptr;
            if (!(isName ? m_calls.replacementOf(text.text(index)) != nullptr : hasCalls) || !isWrittenForCuda(place))
                continue;
            const NameRole role = hasCalls ? NameRole::Call : roleOfName(text, index);
            if (role == NameRole::Call || role == NameRole::Mention)
                places.append(place);
            else if (role != NameRole::Foreign && (!file.facts || file.methodAt(place.range.begin) == Method::Ast))
                m_own.note(place, role);
        }
        notePastedNames(file);
        return places;
    }

    void examineName(const Place& place)
    {
        using Callee = OwnDeclarations::Callee;
        using Scope = BuiltinReplacement::Scope;
        const ProgramFile& file = *place.file;
        const QString name = file.text().text(place.range);
        const BuiltinReplacement& replacement = *m_calls.replacementOf(name);
        const ApiUse* api = m_apiUses.value(place);
        const bool isToolkit = api || resolvesToToolkit(place, name);
        // The overloads of the C library's functions are in `std` too.
        const int qualifier = place.token() - 2;
        const bool isInStd = replacement.scope == Scope::Types && file.text().spelling(qualifier) == "std" &&
                             file.text().spelling(qualifier + 1) == "::";
        if ((api && api->entry && api->entry->isTeamMapping) || m_ownNames.isShimmed(name, file) ||
            (!isToolkit && !isCompiledByNvcc(file)) ||
            (roleOfName(file.text(), place.token()) == NameRole::Foreign && !isInStd))
            return;

        const CallSummary* seen = m_calls.at(file, place.range.begin);
        const CallSummary calls = seen ? *seen : CallSummary();
        const bool isExamined = file.state == UnitState::Parsed && file.methodAt(place.range.begin) == Method::Ast &&
                                !file.text().token(place.token()).inDirective;
        if (!isToolkit && (isExamined || (calls.callsOther && !calls.callsBuiltin)))
            return;

        // Where the types are not known, a use that could go wrong silently is replaced as well.
        const bool isResolved = calls.callsBuiltin || calls.callsOther;
        const bool isOnHost = seen ? calls.mayRunOnHost : !isInDeviceFunction(place);
        const bool isSilent = replacement.failsAs == Failure::SilentlyWrong;
        const bool isForHost = replacement.scope == Scope::Host || replacement.scope == Scope::HostOrFloat;
        const bool mayNeedIt = replacement.scope == Scope::Everywhere ||
                               (isForHost ? isOnHost && (isSilent || seen || (isToolkit && isExamined)) : isSilent);
        if (!calls.needsReplacement && !(mayNeedIt && (!isResolved || calls.hasOpenTypes)))
            return;
        if ((!seen && !looksLikeUse(place, replacement, isToolkit)) ||
            (replacement.scope == Scope::Operands &&
             (lacksTwoOperands(place) || (!calls.callsBuiltin && namesParameter(place)))))
            return;

        BuiltinUse use = useAt(place, name, api);
        use.isCertain = !isSilent || replacement.scope == Scope::Everywhere || calls.differsOnDevice ||
                        (calls.differsOnHost && !mayBeForDevice(place));
        if (replacement.scope == Scope::HostOrFloat && !isOnHost &&
            file.text().argumentsAt(place.token() + 1).size() == 1)
            use.replacement.failsAs = Failure::Slower;
        const bool isOwnName = m_own.declares(NameRole::Macro, name, place);
        if (!seen && !isToolkit && (isOwnName || m_own.declares(NameRole::Using, name, place)))
            return;
        const bool mayCallOwn = !calls.callsBuiltin && (seen ? calls.mayCallOwn : !isToolkit) &&
                                m_own.declares(NameRole::Function, name, place);
        const Callee callee = !mayCallOwn                            ? Callee::Builtin
                              : replacement.scope == Scope::Operands ? m_own.calleeOfMinOrMax(place)
                                                                     : Callee::Unknown;
        if (callee == Callee::Own)
            return;
        if (calls.callsOwnOverload || (isOwnName && file.units.size() > 1)) {
            use.obstacle =
                Message::tr("The same code also uses the project's own %1, so the translation leaves it.").with(name);
        } else if (callee == Callee::Unknown) {
            if (!isSilent || (replacement.scope == Scope::Operands && !isOnHost))
                return;
            use.obstacle =
                Message::tr("The project has its own %1, and the scan cannot tell which one this is.").with(name);
            use.isCertain = false;
        } else {
            // A name that is dropped takes the space after it along.
            Range range = isInStd ? file.text().rangeOf(qualifier, place.token()) : place.range;
            range.end += int(replacement.becomes.isEmpty() && file.text().bytes().mid(range.end, 1) == " ");
            if (replacement.isNumber() && file.text().spelling(place.token() - 1) == "::")
                range.begin = file.text().token(place.token() - 1).range.begin;
            use.edits.append({range, replacement.becomes.toUtf8()});
        }
        m_uses.append(use);
    }

    // In a template, the name has several candidates, of which the use of the API names only one.
    static bool resolvesToToolkit(const Place& place, const QString& name)
    {
        return place.file->facts &&
               std::ranges::any_of(place.file->facts->toolkitUses.values(place.range.begin),
                                   [&](const ToolkitUse& use) { return use.name == name && use.scope.isEmpty(); });
    }

    static bool isInDeviceFunction(const Place& place)
    {
        const FunctionExtent* function = place.file->functionAt(place.range.begin);
        if (function)
            return function->runsOnDevice;
        // Clang skipped the function, or never saw it.
        const QString head = headOfFunctionAround(place);
        return head.contains("__global__") || (head.contains("__device__") && !head.contains("__host__"));
    }

    // For a token of which Clang saw no call.
    static bool looksLikeUse(const Place& place, const BuiltinReplacement& replacement, bool isToolkitName)
    {
        const SourceText& text = place.file->text();
        const int name = place.token();
        const QList<int> arguments = text.argumentsAt(name + 1);
        if (replacement.scope != BuiltinReplacement::Scope::Operands)
            return isToolkitName || text.spelling(name + 1) == "(";
        // Clang may have resolved its address. Explicit template arguments lead to another function.
        if (arguments.isEmpty())
            return isToolkitName && text.spelling(name - 2) != "using" && text.spelling(name + 1) != "<";
        // Template arguments may add commas, and a macro's `__VA_ARGS__` may hide them.
        return text.spelling(arguments.first()) != "{" &&
               (arguments.size() > 1 || text.spelling(arguments.first()) == "__VA_ARGS__");
    }

    void examineOperator(const Place& place)
    {
        const SourceText& text = place.file->text();
        const CallSummary& calls = *m_calls.at(*place.file, place.range.begin);
        const QString name = "operator" + text.text(place.range);
        if (!calls.needsReplacement || !m_calls.replacementOf(name))
            return;
        BuiltinUse use = useAt(place, name, nullptr);
        const int token = place.token();
        const Range whole = calls.expression;
        if (!text.token(token).inDirective && whole.contains(place.range.begin) &&
            isWholeOperand(text, text.tokenAt(whole.begin), token - 1) &&
            isWholeOperand(text, token + 1, text.tokenAt(whole.end - 1))) {
            const int begin = place.range.begin - int(text.bytes().mid(place.range.begin - 1, 1) == " ");
            use.edits = {{{whole.begin, whole.begin}, use.replacement.becomes.toUtf8() + '('},
                         {{begin, place.range.end}, ","},
                         {{whole.end, whole.end}, ")"}};
        } else {
            use.obstacle = Message::tr("A macro holds part of the expression, so the translation leaves it.");
        }
        m_uses.append(use);
    }

    // The catalog's own findings cover the names that fail to build.
    void notePastedNames(const ProgramFile& file)
    {
        for (const ToolkitUse& pasted : file.facts ? file.facts->toolkitUses : QMultiMap<int, ToolkitUse>()) {
            const BuiltinReplacement* replacement = pasted.isPasted ? m_calls.replacementOf(pasted.name) : nullptr;
            if (!replacement || !pasted.scope.isEmpty() || replacement->failsAs != Failure::SilentlyWrong)
                continue;
            const Place place{&file, file.text().token(file.text().tokenAt(pasted.offset)).range};
            BuiltinUse use = useAt(place, pasted.name, nullptr);
            use.isCertain = replacement->scope == BuiltinReplacement::Scope::Everywhere;
            use.obstacle =
                Message::tr("%1 is built with ## and never appears in the source, so the translation cannot rename it.")
                    .with(pasted.name);
            if (isWrittenForCuda(place))
                m_uses.append(use);
        }
    }

    BuiltinUse useAt(const Place& place, const QString& name, const ApiUse* api)
    {
        const BuiltinReplacement& replacement = *m_calls.replacementOf(name);
        const CatalogEntry* entry = m_program.catalog().find(name);
        const bool isUnsupported = entry ? entry->hip.name.isEmpty()
                                         : replacement.failsAs == Failure::DoesNotBuild &&
                                               replacement.scope == BuiltinReplacement::Scope::Everywhere;
        return {.place = place,
                .name = name,
                .rule = api && api->verdict == ApiMapping::Unknown ? "api.unknown"
                        : isUnsupported                            ? "api.unsupported"
                                                                   : "api.changed",
                .library = api && !api->library.isEmpty() ? api->library : "CUDA device",
                .replacement = replacement};
    }

    const Program& m_program;
    const OwnNames& m_ownNames;
    BuiltinCalls m_calls;
    QHash<Place, const ApiUse*> m_apiUses;
    OwnDeclarations m_own;
    QList<BuiltinUse> m_uses;
};

} // namespace

BuiltinUses::BuiltinUses(const Program& program, const OwnNames& ownNames, const QList<ApiUse>& apiUses)
    : m_uses(BuiltinUseFinder(program, ownNames, apiUses).run())
{
    for (const BuiltinUse& use : std::as_const(m_uses)) {
        if (use.place.file->text().text(use.place.range) == use.name)
            m_places.insert(use.place);
    }
}

} // namespace portside

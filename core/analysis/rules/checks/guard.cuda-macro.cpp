// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/guards/architectureguards.h"
#include "core/analysis/rules/guards/cudacondition.h"
#include "core/analysis/rules/guards/guardedits.h"
#include "core/analysis/rules/guards/harmlessbranches.h"
#include "core/analysis/rules/guards/specifiermacros.h"
#include "core/analysis/rules/guards/toolkitobstacles.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/analysis/rules/remoteness.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

const QString deviceStandIn = "__HIP_DEVICE_COMPILE__";

bool isAlreadyHip(const ProgramFile& file)
{
    return file.hasUnitIn(Dialect::Hip) && !file.hasUnitIn(Dialect::Cuda);
}

// Such a branch is HIP's too, unless it is for all CUDA compilers: `__NVCC__ || (__clang__ && __CUDA__)`.
bool hasBranchForClang(const IfChain& chain)
{
    return std::ranges::any_of(chain.branches, [&](const Branch* branch) {
        const IfChain alone{chain.file, {branch}};
        return alone.names("__clang__") &&
               !(alone.names("__CUDA__") && (alone.names("__NVCC__") || alone.names("__CUDACC_RTC__")));
    });
}

bool hasCode(const IfChain& chain)
{
    const SourceText& text = chain.file->text();
    for (int index = text.tokenAt(chain.range().begin); index < text.tokenAt(chain.range().end); ++index) {
        if (!text.token(index).inDirective)
            return true;
    }
    return false;
}

bool asksOnlyForNvcc(const Mention& mention, const CudaCondition& condition)
{
    return mention.name.startsWith("__CUDACC_VER") && isOperandOfDefined(mention.place) &&
           condition.mentions.size() == 1;
}

// A vendored header that tells compilers apart, and has no kernel, takes the branches that it has for Clang.
// If it has device code, it must know HIP too, and then only the tests for nvcc and its version are harmless.
bool isInPortableLibrary(const Mention& macro)
{
    const ProgramFile& file = *macro.place.file;
    const QByteArray& bytes = file.text().bytes();
    return !vendoredCodeOf(file.path()).isEmpty() && bytes.contains("__clang__") && !bytes.contains("__global__") &&
           (!bytes.contains("__device__") || (bytes.contains("__HIPCC__") && !macro.name.startsWith("__CUDA_ARCH")));
}

// Code behind a switch of its own, which the build leaves off, does not stop the rest of its branch from compiling.
bool isOptionalIn(const IfChain& chain, const Place& obstacle)
{
    const ProgramFile& file = *chain.file;
    return file.facts && std::ranges::any_of(file.text().branches(), [&](const Branch& inner) {
               const int start = file.text().token(inner.directive.first).range.begin;
               const IfChain alone{&file, {&inner}};
               return inner.previous < 0 && start > chain.range().begin && inner.body.contains(obstacle.range.begin) &&
                      anyContains(file.facts->skipped, obstacle.range.begin) &&
                      !anyContains(file.facts->skipped, start - 1) &&
                      !alone.tests([](const QString& name) { return name.startsWith("__") || versionsOfMacro(name); });
           });
}

// A macro without a HIP counterpart is not missed where it is only made a string, or behind a test of its own
// definition.
bool needsNoValue(const Mention& mention)
{
    static const QRegularExpression stringifier("^[A-Z_]*STR(ING\\w*)?$");
    const SourceText& text = mention.place.file->text();
    const int token = mention.place.token();
    if (!mention.feature->hipName.isEmpty() || versionsOfMacro(mention.name))
        return false;
    return (text.spelling(token - 1) == "(" && text.text(token - 2).contains(stringifier)) ||
           std::ranges::any_of(text.branches(), [&](const Branch& branch) {
               return branch.body.contains(mention.place.range.begin) &&
                      IfChain{mention.place.file, {&branch}}.names(mention.name) &&
                      isBranchTaken(text, branch, withMacro(mention.name, MacroState::undefined())) == false;
           });
}

// An `#if` reads an undefined name as 0, also through a macro of the project's. Other code does not compile.
bool isValueInCode(const Place& use, const Program& program)
{
    const Directive* definition = use.file->text().directiveOf(use.token());
    if (!definition || definition->kind != DirectiveKind::Define || definition->operand() == use.token())
        return !definition;
    const std::string_view macro = use.file->text().spelling(definition->operand());
    for (const auto& [path, file] : program.files()) {
        for (const Directive& directive : file.text().directives()) {
            const int first = directive.operand() + int(directive.kind == DirectiveKind::Define);
            for (int index = first; index < directive.end; ++index) {
                if (file.text().spelling(index) == macro)
                    return false;
            }
        }
    }
    return true;
}

/// HIP's counterpart of a version macro whose value is only printed or returned; else empty.
QString reportedVersionFor(const Mention& mention)
{
    static const QRegularExpression printed(R"((printf|PRINTF|\bc(out|err)\b|\bLOG|\blog).*(,|<<)\s*\(?$|^return$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression part("^__CUDA(?:CC|_API)_VER_(MAJOR|MINOR|BUILD)__$");
    const SourceText& text = mention.place.file->text();
    const int token = mention.place.token();
    const std::string_view next = text.spelling(token + 1);
    if (!text.text(text.rangeOf(startOfStatement(text, token), token - 1)).contains(printed) ||
        (next != "," && next != ")" && next != "<<" && next != ";" && next != "/" && next != "%"))
        return {};
    if (const QRegularExpressionMatch match = part.match(mention.name); match.hasMatch())
        return "HIP_VERSION_" + match.captured(1).replace("BUILD", "PATCH");
    return mention.name == "CUDART_VERSION" || mention.name == "CUDA_VERSION"
               ? "(HIP_VERSION_MAJOR * 1000 + HIP_VERSION_MINOR * 10)"
               : "";
}

class CudaMacroRule {
public:
    CudaMacroRule(const RuleInputs& inputs, Reporter& reporter)
        : m_inputs(inputs), m_reporter(reporter), m_obstacles(reporter.otherFindings()), m_conditions(inputs.program),
          m_tests(cudaConditionsOf(inputs.mentions.of("guard.cuda-macro"), m_conditions)),
          m_ofRecentToolkit(m_obstacles, m_tests)
    {
    }

    void run()
    {
        QList<Place> architectureUses;
        QList<Mention> values;
        for (const Mention& mention : m_inputs.mentions.of("guard.cuda-macro")) {
            const Directive* directive = mention.place.file->text().directiveOf(mention.place.token());
            if (!directive || directive->kind == DirectiveKind::Define)
                values << mention;
            if (mention.name == architectureMacro)
                architectureUses << mention.place;
        }
        for (const CudaCondition& condition : m_tests) {
            if (canFollowVersions(condition))
                m_conditions.followVersionsIn(*condition.directive);
        }
        ArchitectureChooser chooser(m_inputs.program, m_inputs.scriptUses, m_conditions, m_obstacles, architectureUses);
        for (const CudaCondition& condition : m_tests)
            checkCondition(condition, chooser);
        for (const Mention& mention : std::as_const(values))
            checkValue(mention, chooser);
        for (const CudaCondition& condition : m_tests)
            leaveOutObstacles(condition.chain, chooser);
    }

private:
    // If all toolkits in use take the same branch, the other one is for obsolete toolkits. A bare test of definition
    // asks something else, whether this is a CUDA build at all, unless the build stops without the macro.
    bool canFollowVersions(const CudaCondition& condition) const
    {
        const IfChain& chain = condition.chain;
        const auto isUndefined = [&](const Mention& mention) { return isUndefinedForNvidiaToo(mention, chain); };
        const auto isCompared = [&](const Mention& mention) {
            return versionsOfMacro(mention.name) && (!isOperandOfDefined(mention.place) || stopsPlainRenaming(chain));
        };
        return !isAlreadyHip(*chain.file) && std::ranges::any_of(condition.mentions, isCompared) &&
               std::ranges::none_of(condition.mentions, isUndefined) &&
               (isSameInAllToolkits(condition) || sendsOthersTheRecentWay(condition)) &&
               (chain.names(architectureMacro) || !m_ofRecentToolkit.of(chain).file);
    }

    void checkCondition(const CudaCondition& condition, ArchitectureChooser& chooser)
    {
        if (excludesClang(condition)) {
            if (!hasOwnBranchForClang(condition) && !holdsOnlyPragmas(condition.chain))
                report(condition.mentions.first(),
                       {{Message::tr("The branch is not for Clang, so HIP's compiler never takes it.")}}, false,
                       Failure::NeedsConfirming);
            return;
        }
        const auto guard = std::ranges::find(condition.mentions, architectureMacro, &Mention::name);
        if (guard != condition.mentions.end() && condition.mentions.size() == 1 && isOperandOfDefined(guard->place) &&
            definesOnlySpecifiers(condition.chain) && m_reporter.translate(guard->place, "__HIPCC__")) {
            report(*guard,
                   {{Message::tr("Clang needs a function's __host__ and __device__ in the host pass too.")},
                    {Message::tr("The translation tests %1 instead.").with("__HIPCC__")}},
                   true);
            return;
        }
        if (guard != condition.mentions.end() && !isAlreadyHip(*guard->place.file))
            shareSpecifierMacros(condition.chain, m_reporter);
        const ArchitectureChoice* choice = guard == condition.mentions.end() ? nullptr : chooser.choiceAt(guard->place);
        const std::optional<bool> plain = condition.truthWith(cudaMacros());
        const auto agreesAt = [&](int architecture) {
            return plain && plain == condition.truthWith(cudaMacros(architecture, &ToolkitVersions::recent)) &&
                   plain == condition.truthWith(cudaMacros(architecture, &ToolkitVersions::older));
        };
        const bool agrees = std::ranges::all_of(choice ? choice->built + QList{choice->value, 0} : QList{0}, agreesAt);

        QList<GuardValue> values;
        for (const Mention& mention : condition.mentions) {
            const MacroState state =
                m_conditions.macrosIn(*condition.directive, choice ? choice->value : 0)(mention.name);
            if (state.defined && agrees)
                continue;
            if (mention.name == architectureMacro && choice && !isAlreadyHip(*mention.place.file)) {
                reportArchitectureGuard(mention, *choice, m_reporter);
                if (choice->value > 0)
                    values.append({mention.place, deviceStandIn, choice->value});
            } else if (state.defined == true && mention.name != architectureMacro) {
                report(mention,
                       {{differenceIn(condition, mention.name)
                             .value_or(Message::tr("HIP leaves %1 undefined.").with(mention.name))},
                        {isSameInAllToolkits(condition)
                             ? Message::tr(
                                   "The translation takes the branch that nvcc takes with every toolkit from 11.8 on.")
                             : Message::tr("The translation takes the branch that nvcc takes with CUDA 13.")}},
                       true, hasBranchForOlderToolkits(condition) ? Failure::NeedsConfirming : Failure::SilentlyWrong);
                values.append({mention.place,
                               mention.name.startsWith("__CUDA") && !mention.name.contains("RT")
                                   ? "__HIPCC__"
                                   : "__HIP_PLATFORM_AMD__",
                               state.value.value_or(0)});
            } else {
                checkOtherMacro(mention, condition);
            }
        }
        if (!values.isEmpty())
            translateCondition(*condition.directive, values, m_reporter);
    }

    void checkOtherMacro(const Mention& mention, const CudaCondition& condition)
    {
        const std::optional<Message> difference =
            mention.name == architectureMacro
                ? Message::tr("HIP leaves %1 undefined, which can silently change the result of this condition.")
                      .with(mention.name)
                : differenceIn(condition, mention.name);
        if (!difference || reportIfRenamed(mention))
            return;
        // With no other branch and no use of the number, a test for nvcc's version only asks for a CUDA compiler.
        const bool asksForCompiler =
            asksOnlyForNvcc(mention, condition) && condition.chain.branches.size() == 1 &&
            !mention.place.file->text().text(condition.chain.branches.first()->body).contains("__CUDACC_VER");
        if (versionsOfMacro(mention.name) && !asksForCompiler) {
            reportOpenVersion(mention, condition, *difference);
            return;
        }
        const QString hipName = asksForCompiler ? "__HIPCC__" : mention.feature->hipName;
        QList<Place> obstacles =
            obstaclesGained(m_obstacles, condition.chain, withMacro(mention.name, MacroState::undefined()),
                            withMacro(mention.name, MacroState::definedAs(1)));
        const auto reportOpen = [&](Failure worst) {
            const Place obstacle = obstacles.value(0);
            QList<Step> steps{{*difference}};
            if (obstacle.file)
                steps << stepAt(Message::tr("It needs %1.").with(nameOfObstacle(obstacle)), obstacle);
            report(mention, steps, false, worst, obstacle);
        };
        if (hipName.isEmpty() || (mention.name == architectureMacro && !isOperandOfDefined(mention.place))) {
            // Toolkits before 11.5 lack the list of architectures too, and builds for plain sm_90 or sm_100 the others.
            const bool hasOtherBranch = condition.chain.branches.size() > 1;
            const bool hasFallback = mention.name.endsWith("_SPECIFIC__")
                                         ? obstacles.isEmpty() && (hasOtherBranch || !hasCode(condition.chain))
                                         : mention.name == "__CUDA_ARCH_LIST__" && hasOtherBranch;
            m_withoutFallback.append({condition.chain.file, condition.chain.range()});
            reportOpen(hasFallback ? Failure::NeedsConfirming : Failure::SilentlyWrong);
            return;
        }
        obstacles.removeIf([&](const Place& each) { return isOptionalIn(condition.chain, each); });
        const bool isExact =
            !isAlreadyHip(*mention.place.file) && !hasBranchForClang(condition.chain) && obstacles.isEmpty();
        if (isExact && m_reporter.translate(mention.place, hipName)) {
            report(mention, {{*difference}, {Message::tr("The translation tests %1 instead.").with(hipName)}}, true);
            return;
        }
        // NVRTC's branch is settled with run-time compilation, whatever it holds.
        if (mention.name == "__CUDACC_RTC__")
            obstacles.clear();
        reportOpen(Failure::SilentlyWrong);
        m_reporter.offer(functionKey(mention.place, mention.name),
                         Message::tr("Use the HIP macro %1 instead").with(hipName), mention.place, hipName);
    }

    void reportOpenVersion(const Mention& mention, const CudaCondition& condition, const Message& difference)
    {
        // HIP already goes the way of the current toolkit.
        const std::optional<bool> plain = condition.truthWith(cudaMacros());
        if (plain && plain == condition.truthWith(cudaMacros(0, &ToolkitVersions::recent)))
            return;
        // The branch for an older toolkit that is still in use has to work too.
        const bool isBranchInUse = plain && plain == condition.truthWith(cudaMacros(0, &ToolkitVersions::older));
        // A test for exactly one release works around a fault of it, and HIP goes the way of the others.
        static const QRegularExpression oneRelease(R"(_(MINOR__|VERSION)\s*==)");
        const SourceText& text = mention.place.file->text();
        if (isBranchInUse && plain == false &&
            text.text(text.rangeOf(condition.directive->first, condition.directive->end - 1)).contains(oneRelease))
            return;
        const bool hasFallback = hasBranchForOlderToolkits(condition);
        if (!hasFallback)
            m_withoutFallback.append({condition.chain.file, condition.chain.range()});
        QList<Step> steps{{difference}};
        const Place obstacle = m_ofRecentToolkit.of(condition.chain);
        if (obstacle.file)
            steps << stepAt(
                Message::tr("The branch for CUDA 13 uses %1, which cannot be translated.").with(obstacle.text()),
                obstacle);
        // A test of whether nvcc has a version tells it from Clang, for which the other branch is written.
        const bool isForClang = asksOnlyForNvcc(mention, condition) && condition.chain.branches.size() > 1;
        report(mention, steps, false,
               isBranchInUse || isForClang || hasFallback ? Failure::NeedsConfirming : Failure::SilentlyWrong,
               obstacle);
    }

    // A branch that the translation does not take cannot stop its build. Its work must be done by another, though.
    void leaveOutObstacles(const IfChain& chain, ArchitectureChooser& chooser)
    {
        const ProgramFile& file = *chain.file;
        if (isAlreadyHip(file) ||
            !chain.tests([](const QString& name) { return name == architectureMacro || versionsOfMacro(name); }))
            return;
        for (const Place& obstacle : m_obstacles.within({&file, chain.range()})) {
            const ArchitectureChoice* choice = chooser.choiceAt(obstacle);
            const auto isSkipped = [&](int architecture) {
                return m_conditions.isCompiled(file, obstacle.range.begin, architecture) == false;
            };
            const auto isMissedAt = [&](const Place& branches) {
                return branches.file == &file && branches.range.contains(obstacle.range.begin);
            };
            if (isSkipped(0) && (!choice || (isSkipped(choice->value) && choice->chainsThatLoseWork.isEmpty())) &&
                std::ranges::none_of(m_withoutFallback, isMissedAt))
                m_reporter.leaveOut(obstacle);
        }
    }

    void checkValue(const Mention& mention, ArchitectureChooser& chooser)
    {
        const bool isChosen = mention.name == architectureMacro && !isAlreadyHip(*mention.place.file);
        const ArchitectureChoice* choice = isChosen ? chooser.choiceAt(mention.place) : nullptr;
        if (!choice) {
            if (isInUnusedMacro(mention.place, m_inputs.program) || needsNoValue(mention))
                return;
            if (!reportIfRenamed(mention))
                report(mention,
                       {{Message::tr("HIP leaves %1 undefined, but this code uses its value.").with(mention.name)}},
                       false);
            if (const QString version = reportedVersionFor(mention); !version.isEmpty())
                m_reporter.offer(functionKey(mention.place, mention.name),
                                 Message::tr("Give HIP's version instead, which is numbered differently"),
                                 mention.place, version);
            return;
        }
        reportArchitectureGuard(mention, *choice, m_reporter);
        if (choice->value == 0)
            return;
        // A macro may be used in an `#if`, where the host pass must see 0.
        if (const Directive* macro = mention.place.file->text().directiveOf(mention.place.token()))
            translateCondition(*macro, {{mention.place, deviceStandIn, choice->value}}, m_reporter);
        else
            m_reporter.translate(mention.place, QString::number(choice->value));
    }

    bool reportIfRenamed(const Mention& mention)
    {
        const QString hipName = mention.feature->hipName;
        const CatalogEntry* entry = m_inputs.program.catalog().find(mention.name);
        if (!entry || hipName.isEmpty() || entry->hip.name != hipName)
            return false;
        m_reporter.report({.key = functionKey(mention.place, mention.name),
                           .title = Message::tr("%1 guards nvcc code that is now compiled for AMD").with(mention.name),
                           .outcome = HipifyOutcome::Converted,
                           .dependency = "CUDA macros",
                           .proposal = Message::tr("Check that the guarded code is also correct under HIP."),
                           .isHandled = true},
                          {mention.place,
                           mention.name,
                           {{Message::tr("HIP leaves %1 undefined, so the translation tests %2 instead.")
                                 .with(mention.name, hipName)}}});
        return true;
    }

    // nvcc leaves NVRTC's macro undefined too, so it matters only to code that compiles the file at run time.
    Failure failureOfGuard(const Mention& mention) const
    {
        const auto compilesAtRunTime = [](const Finding& each) {
            return each.rule == "api.rtc" || each.rule == "python.jit-source";
        };
        return mention.name == "__CUDACC_RTC__" && std::ranges::none_of(m_reporter.otherFindings(), compilesAtRunTime)
                   ? Failure::NeedsConfirming
                   : failureOfBranches(mention.place);
    }

    void report(const Mention& mention, const QList<Step>& steps, bool isHandled,
                Failure worst = Failure::SilentlyWrong, const Place& obstacle = {})
    {
        const bool isValue = isValueInCode(mention.place, m_inputs.program);
        if (!isHandled && !isValue && isInPortableLibrary(mention))
            return;
        const Feature& feature = *mention.feature;
        const bool isLoud = isValue || feature.name == "include guard";
        const Message advice = feature.advice.isEmpty()
                                   ? Message::tr("Test %1 instead, or remove the condition.").with(feature.hipName)
                                   : Message::phrase(feature.advice);
        m_reporter.report(
            {.key = functionKey(mention.place, mention.name),
             .title = obstacle.file ? titleOfLostBranch(obstacle)
                                    : (isValue ? Message::tr("%1 is not declared when compiling for AMD")
                                               : Message::tr("%1 selects a different #if branch under HIP"))
                                          .with(mention.name),
             .failsAs = isLoud ? Failure::DoesNotBuild : std::max(worst, failureOfGuard(mention)),
             .dependency = "CUDA macros",
             .proposal = isHandled ? Message::tr("Check that the guarded code is also correct under HIP.") : advice,
             .isHandled = isHandled},
            {mention.place, mention.name, steps});
    }

    const RuleInputs& m_inputs;
    Reporter& m_reporter;
    const Obstacles m_obstacles;
    GuardConditions m_conditions;
    const QList<CudaCondition> m_tests;
    const ToolkitObstacles m_ofRecentToolkit;
    /// The chains that stay open, and in which HIP loses what nvcc compiles.
    QList<Place> m_withoutFallback;
};

} // namespace

void checkGuardCudaMacro(const RuleInputs& inputs, Reporter& reporter)
{
    if (!inputs.mentions.of("guard.cuda-macro").isEmpty())
        CudaMacroRule(inputs, reporter).run();
}

} // namespace portside

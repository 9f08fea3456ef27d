// SPDX-License-Identifier: GPL-3.0-or-later
#include "ptxtranslation.h"
#include "stringmacros.h"

#include "carrychains.h"
#include "core/base/util/error.h"
#include "statementedits.h"

namespace portside {
namespace {

/// The names that the statement declares with `.reg`; with `outermostOnly`, those outside its braces.
QStringList registersOf(const PtxStatement& statement, bool outermostOnly)
{
    QStringList names;
    int depth = 0;
    for (const PtxItem& item : statement.items) {
        depth += int(item.kind == PtxItem::Kind::OpeningBrace) - int(item.kind == PtxItem::Kind::ClosingBrace);
        if (item.kind == PtxItem::Kind::Directive && (depth == 0 || !outermostOnly))
            names += item.operands;
    }
    return names;
}

// A register outside braces lives on after its statement.
void requireNoLaterUse(const PtxStatement& statement, const QList<PtxStatement>& statementsOfFile)
{
    for (const QString& declarator : registersOf(statement, true)) {
        const QString name = declarator.section('<', 0, 0);
        const QRegularExpression use(R"((?<![\w$.]))" + QRegularExpression::escape(name) +
                                     (declarator.contains('<') ? R"(\d+\b)" : R"(\b)"));
        for (const PtxStatement& other : statementsOfFile) {
            if (other.assembly.contains(use) && !registersOf(other, false).contains(declarator))
                throw Error(
                    Message::tr("Another asm statement uses the register %1. Join the two into one.").with(name));
        }
    }
}

void translate(TranslatedPtx& ptx, bool sharesCarry)
{
    const StatementCode code = writeStatement(ptx.file->text(), ptx.statement, sharesCarry);
    ptx.edits = statementEdits(*ptx.file, ptx.statement, code);
    ptx.differences = code.differences;
}

TranslatedPtx translatedAlone(TranslatedPtx ptx, const QList<PtxStatement>& statementsOfFile, const WarpPlan& warps)
{
    try {
        if (!warps.keepsCudaWarps(ptx.file) &&
            std::ranges::any_of(ptx.statement.operations, &PtxOperation::dependsOnWarpSize)) {
            throw Error(Message::tr("The statement works on 32 lanes, but its unit keeps the wavefront's real size."));
        }
        requireNoLaterUse(ptx.statement, statementsOfFile);
        translate(ptx, false);
    } catch (const Error& error) {
        ptx.obstacle = error.reason();
    }
    return ptx;
}

} // namespace

PtxTranslation translateInlinePtx(const Program& program, const WarpPlan& warps)
{
    PtxTranslation translation;
    QList<PlacedPtxStatement> placed;
    const QHash<QString, QString> stringMacros = stringMacrosOf(program);
    for (const auto& [path, file] : program.files()) {
        const QList<PtxStatement> statements = findInlinePtx(file, stringMacros);
        for (const PtxStatement& statement : statements) {
            if (!file.isCompiledForAmd(statement.range.begin))
                continue;
            const TranslatedPtx ptx = translatedAlone({&file, statement}, statements, warps);
            translation.statements.append(ptx);
            placed.append({&file, statement, ptx.obstacle.isEmpty() && ptx.differences.isEmpty()});
        }
    }
    const CarryChains chains = findCarryChains(program, placed);
    for (qsizetype index = 0; index < placed.size(); ++index) {
        TranslatedPtx& ptx = translation.statements[index];
        if (!ptx.obstacle.isEmpty())
            continue;
        if (chains.broken.contains(index)) {
            ptx.edits.clear();
            ptx.obstacle = Message::tr("The carry flag passes between this statement and another through a call, or "
                                       "along a path that the translation cannot follow. Put the whole chain into "
                                       "one function or one asm statement.");
        } else if (chains.sharing.contains(index)) {
            translate(ptx, true);
        }
    }
    for (const auto& [file, brace] : chains.functions)
        translation.declarations.append({file, carryDeclarationEdit(file->text(), brace)});
    return translation;
}

} // namespace portside

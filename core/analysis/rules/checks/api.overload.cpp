// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/ownhelpers.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/definitions.h"

namespace portside {
namespace {

struct Overload {
    const ProgramFile* file = nullptr;
    Definition definition;

    Place place() const { return {file, file->text().token(definition.nameToken).range}; }
};

// Overload resolution prefers a function to a template that matches equally well. The template keeps its body, and is
// still used where there is no other candidate.
void offerToMakeTemplate(const Overload& overload, const QString& key, const Message& title, Reporter& reporter)
{
    const int start = overload.file->text().token(overload.definition.first).range.begin;
    if (overload.definition.canBecomeTemplate)
        reporter.offer(key, title, {overload.file, {start, start}}, "template <typename = void> ");
}

/// Looks up the members of a vector type by its name, or by the project's alias for it.
class VectorTypes {
public:
    explicit VectorTypes(const Program& program)
    {
        for (const auto& [path, file] : program.files()) {
            const SourceText& text = file.text();
            for (int index = 0; index < text.tokenCount(); ++index) {
                if (text.spelling(index) == "typedef" && text.spelling(index + 3) == ";")
                    addAlias(file, text.text(index + 2), text.text(index + 1));
                else if (text.spelling(index) == "using" && text.spelling(index + 2) == "=" &&
                         text.spelling(index + 4) == ";")
                    addAlias(file, text.text(index + 1), text.text(index + 3));
            }
        }
    }

    QString membersOf(const QString& type, const ProgramFile& user) const
    {
        static const QRegularExpression vector(R"(^(?:u?(?:char|short|int|long|longlong)|float|double)([1-4])$)");
        static const QRegularExpression complex("^cu(fft)?(Float|Double)?Complex$");
        for (const auto& [file, members] : m_aliases.values(type)) {
            if (file == &user || shareAUnit(*file, user))
                return members;
        }
        return complex.match(type).hasMatch() ? "xy" : QString("xyzw").left(vector.match(type).captured(1).toInt());
    }

    static bool shareAUnit(const ProgramFile& one, const ProgramFile& other)
    {
        return std::ranges::find_first_of(one.units, other.units) != one.units.end();
    }

private:
    void addAlias(const ProgramFile& file, const QString& name, const QString& type)
    {
        if (const QString members = membersOf(type, file); !members.isEmpty())
            m_aliases.insert(name, {&file, members});
    }

    QMultiHash<QString, std::pair<const ProgramFile*, QString>> m_aliases;
};

// Whether its body is one of the usual ways to write what HIP's operator does.
bool worksByElement(const Overload& overload, const QString& members)
{
    const Definition& definition = overload.definition;
    const QString sign = QRegularExpression::escape(definition.name.mid(8, 1));
    const QString a = definition.parameters[0].name;
    const QString b = definition.parameters[1].name;
    QStringList values;
    QString updates;
    QString stores;
    for (const QChar member : members) {
        const QString left = a + "\\." + member;
        values << left + sign + b + "\\." + member;
        updates += QString("(?:%1%2=%3\\.%4|%1=%5);").arg(left, sign, b, member, values.last());
        stores += QString("\\w+\\.%1=%2;").arg(member, values.last());
    }
    const QString pattern = definition.name.endsWith('=')
                                ? updates + "(return" + a + ";)?"
                                : R"(return\w*[({])" + values.join(',') + R"([)}];|\w+;)" + stores + R"(return\w+;)";
    QString body;
    for (int index = definition.open + 1; index < definition.close; ++index)
        body += overload.file->text().text(index);
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(body).hasMatch();
}

// Only some operators clash. HIP's others are templates, so the project's own still take precedence.
void checkOperator(const Overload& overload, const VectorTypes& vectors, Reporter& reporter)
{
    static const QRegularExpression clashing(R"(^operator([*/]|[-+*/]=)$)");
    const Definition& definition = overload.definition;
    if (definition.parameters.size() != 2 || definition.isTemplate || !clashing.match(definition.name).hasMatch())
        return;
    // HIP's take a reference to const, so one to a mutable right operand is the better match wherever it applies.
    if (const QStringList& right = definition.parameters[1].type; right.contains("&") && !right.contains("const"))
        return;
    const QStringList types = mapped(definition.parameters, [](Definition::Parameter parameter) {
        parameter.type.removeIf([](const QString& word) { return word == "const" || word == "&"; });
        return parameter.type.join(' ');
    });
    const QString members = types[0] == types[1] ? vectors.membersOf(types[0], *overload.file) : QString();
    if (members.isEmpty())
        return;
    const QString symbol = definition.name + '(' + types[0] + ')';
    const bool isSame = worksByElement(overload, members);
    const Claim claim{
        .key = functionKey(overload.place(), isSame ? "vector operators" : symbol),
        .title = isSame ? Message::tr("%1 redefines HIP's vector operators").with(fileNameOf(overload.file->path()))
                        : Message::tr("%1 clashes with HIP's operator, which may behave differently").with(symbol),
        .failsAs = Failure::DoesNotBuild,
        .dependency = "vector types",
        .proposal = isSame ? Message::tr("Use HIP's operators, which work element by element as these do.")
                           : Message::tr("Turn the operator into a named function and call that. If you only remove "
                                         "it, the code compiles but uses HIP's element-wise operator.")};
    const Message why =
        Message::tr("HIP already defines this operator for %1, so every use of it is ambiguous.").with(types[0]);
    if (reporter.report(claim, {overload.place(), symbol, {{why}}}) && isSame)
        offerToMakeTemplate(overload, claim.key,
                            Message::tr("Make the operators templates, so that HIP's take precedence"), reporter);
}

// CUDA lacks these, so projects write their own from atomicCAS.
void checkAtomic(const Overload& overload, Reporter& reporter)
{
    static const QRegularExpression ofHip(
        R"(^atomic(Min|Max|Sub|CAS)\((float|double) \*, \2(, \2)?\)$|^atomicExch\(double \*, double\)$)");
    const Definition& definition = overload.definition;
    const QString signature =
        definition.name + '(' +
        mapped(definition.parameters, [](const Definition::Parameter& each) { return each.type.join(' '); })
            .join(", ") +
        ')';
    if (!definition.scope.isEmpty() || definition.isTemplate || !signature.contains(ofHip))
        return;
    const Claim claim{.key = functionKey(overload.place(), signature),
                      .title = Message::tr("HIP has its own %1").with(signature),
                      .failsAs = Failure::DoesNotBuild,
                      .dependency = "CUDA types",
                      .proposal = Message::tr("Use HIP's, or rename this one.")};
    if (reporter.report(claim, {overload.place(),
                                definition.name,
                                {{Message::tr("The two definitions collide. They may treat a NaN differently.")}}}))
        offerToMakeTemplate(overload, claim.key,
                            Message::tr("Make this overload a template, so that the other takes precedence"), reporter);
}

bool areInExclusiveBranches(const Overload& one, const Overload& other)
{
    const QList<Branch>& branches = one.file->text().branches();
    for (const Branch& later : one.file == other.file ? branches : QList<Branch>()) {
        for (int branchIndex = later.previous; branchIndex >= 0 && later.body.contains(other.place().range.begin);
             branchIndex = branches[branchIndex].previous) {
            if (branches[branchIndex].body.contains(one.place().range.begin))
                return true;
        }
    }
    return false;
}

QString signatureOf(const Definition& definition, const std::function<QString(const QString&)>& spell)
{
    const auto typeOf = [&](const Definition::Parameter& parameter) {
        return mapped(parameter.type, std::cref(spell)).join(' ');
    };
    return definition.name + '(' + mapped(definition.parameters, typeOf).join(", ") + ')';
}

void reportCollision(const Overload& first, const Overload& second, const QString& merged, Reporter& reporter)
{
    const auto written = [](const Overload& overload) { return signatureOf(overload.definition, std::identity()); };
    const bool meet = first.file == second.file ? !areInExclusiveBranches(first, second)
                                                : VectorTypes::shareAUnit(*first.file, *second.file);
    if (!meet || written(first) == written(second))
        return;
    const Claim claim{.key = functionKey(second.place(), written(second)),
                      .title = Message::tr("%1 has two overloads that collide in HIP").with(second.definition.name),
                      .failsAs = Failure::DoesNotBuild,
                      .dependency = "CUDA types",
                      .proposal = Message::tr("Merge the two overloads, or rename one of them.")};
    const QList<Step> steps{
        stepAt(Message::tr("%1 becomes %2.").with(written(first), merged), first.place()),
        stepAt(Message::tr("%1 gets the same signature, because HIP has one type for both CUDA types.")
                   .with(written(second)),
               second.place())};
    if (reporter.report(claim, {second.place(), second.definition.name, steps}))
        offerToMakeTemplate(second, claim.key,
                            Message::tr("Make this overload a template, so that the other takes precedence"), reporter);
}

} // namespace

void checkApiOverload(const RuleInputs& inputs, Reporter& reporter)
{
    renameOwnHelpers(inputs.program, reporter);
    const VectorTypes vectors(inputs.program);
    QHash<const ProgramFile*, QHash<QString, QString>> renamesByFile;
    for (const ApiUse& use : inputs.apiUses) {
        if (use.kind == ApiKind::Name && !use.replacement.isEmpty())
            renamesByFile[use.file].insert(use.name, use.replacement);
    }
    QHash<QString, QList<Overload>> bySignature;
    for (const auto& [path, file] : inputs.program.files()) {
        const QHash<QString, QString> renames = renamesByFile.value(&file);
        const bool meetsHip = std::ranges::any_of(file.units, [](const PlannedUnit* unit) {
            return unit->unit.hasDeviceCode() || unit->closure.reachesToolkit;
        });
        for (const Definition& definition :
             meetsHip || file.units.isEmpty() ? definitionsIn(file.text()) : QList<Definition>()) {
            const Overload overload{&file, definition};
            if (!overload.place().isCompiledForAmd())
                continue;
            checkOperator(overload, vectors, reporter);
            checkAtomic(overload, reporter);
            const QString merged =
                signatureOf(definition, [&](const QString& word) { return renames.value(word, word); });
            if (merged == signatureOf(definition, std::identity()) || definition.isTemplate)
                continue;
            QList<Overload>& sameSignature = bySignature[definition.scope + ' ' + merged];
            for (const Overload& earlier : std::as_const(sameSignature))
                reportCollision(earlier, overload, merged, reporter);
            sameSignature.append(overload);
        }
    }
}

} // namespace portside

// SPDX-License-Identifier: GPL-3.0-or-later
#include "carrychains.h"

#include "core/source/lexer/definitions.h"
#include "core/source/lexer/statementbounds.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

/// What a piece of code does with the carry flag.
struct CarryFlow {
    /// Whether the function's variable holds the flag afterwards: if it did before, always, or perhaps not.
    enum class Effect { Keeps, Sets, Loses };

    Effect effect = Effect::Keeps;
    bool touches = false;
    /// Whether it can read the flag that the code before it left.
    bool readsEarlier = false;
    /// Whether it can read a flag that the variable does not hold.
    bool isBroken = false;
    /// Its own statements and those of its macros.
    QSet<qsizetype> statements;
    /// The statement that ends it by setting the flag, and those that end the functions that it calls.
    QSet<qsizetype> lastSetters;
    QSet<qsizetype> settersOfCallees;
    /// A goto can pass a statement that sets the flag.
    bool jumps = false;

    void append(const CarryFlow& next)
    {
        jumps |= next.jumps;
        if (!next.touches)
            return;
        touches = true;
        isBroken |= next.isBroken || (next.readsEarlier && effect == Effect::Loses);
        readsEarlier |= next.readsEarlier && effect == Effect::Keeps;
        effect = next.effect == Effect::Keeps ? effect : next.effect;
        statements += next.statements;
        lastSetters = next.lastSetters;
        settersOfCallees += next.settersOfCallees;
    }

    /// For code that may run any number of times.
    CarryFlow conditional() const
    {
        CarryFlow flow = *this;
        flow.isBroken |= readsEarlier && effect == Effect::Loses;
        flow.effect = effect == Effect::Sets ? Effect::Keeps : effect;
        return flow;
    }
};

CarryFlow carryFlowOf(const PtxStatement& statement, qsizetype index)
{
    CarryFlow flow;
    bool mayBeSkipped = false;
    for (const PtxItem& item : statement.items) {
        mayBeSkipped |= item.name() == "bra";
        const bool alwaysSets = item.setsCarry() && item.guard.isEmpty() && !mayBeSkipped;
        flow.append({.effect = alwaysSets ? CarryFlow::Effect::Sets : CarryFlow::Effect::Keeps,
                     .touches = item.readsCarry() || item.setsCarry(),
                     .readsEarlier = item.readsCarry(),
                     .statements = {index},
                     .lastSetters = item.setsCarry() ? QSet{index} : QSet<qsizetype>()});
    }
    return flow;
}

bool startsControlStatement(std::string_view word)
{
    return word == "if" || word == "else" || word == "for" || word == "while" || word == "switch" || word == "do";
}

/// The last token of the statement that starts at `first`. That of an `if` leaves out its `else`, unless it is nested.
int endOfControlled(const SourceText& text, int first, int limit)
{
    bool isNested = false;
    for (int index = first; index < limit; ++index) {
        const bool isBlock = text.spelling(index) == "{";
        isNested |= index > first && text.spelling(index) == "if";
        const bool ends = isBlock || text.spelling(index) == ";";
        index = std::max(index, text.closerOf(index));
        if (ends && !(isNested && text.spelling(index + 1) == "else"))
            return std::min(index, limit);
    }
    return limit;
}

/// The last token of the lambda that starts at `first`, or -1.
int endOfLambda(const SourceText& text, int first)
{
    int index = text.spelling(first) == "[" && text.closerOf(first) > 0 ? text.closerOf(first) + 1 : -1;
    while (index > 0 && (text.isIdentifier(index) || text.spelling(index) == "(" || text.spelling(index) == "->"))
        index = std::max(index, text.closerOf(index)) + 1;
    return text.spelling(index) == "{" ? text.closerOf(index) : -1;
}

qsizetype parameterCountOf(const SourceText& text, const Directive& define)
{
    const int open = define.operand() + 1;
    const bool isFixed = text.takesParameters(define) &&
                         !text.text(text.rangeOf(open, std::max(open, text.closerOf(open)))).contains("...");
    return isFixed ? text.argumentsAt(open).size() : -1;
}

/// Follows the flag through the tokens, with no macro expanded and no overload told from another.
class CarryTracer {
public:
    struct Body {
        const ProgramFile* file = nullptr;
        int first = 0;
        int last = 0;
        bool isMacro = false;
        /// How many arguments a macro takes; -1 if it has no parameters or any number.
        qsizetype argumentCount = -1;
    };

    CarryTracer(const Program& program, const QList<PlacedPtxStatement>& statements) : m_statements(statements)
    {
        for (qsizetype index = 0; index < statements.size(); ++index)
            m_statementAt.insert({statements[index].file, statements[index].statement.keyword}, index);
        for (const auto& [path, file] : program.files())
            addBodiesOf(file);
    }

    QList<Body> functions;
    /// The code between functions.
    QList<Body> gaps;

    CarryFlow flowOf(const Body& body) { return walk(body, body.first, body.last); }

private:
    void addBodiesOf(const ProgramFile& file)
    {
        const SourceText& text = file.text();
        for (const Directive& directive : text.directives()) {
            if (directive.kind == DirectiveKind::Define)
                m_bodiesOfName.insert(
                    text.text(directive.operand()),
                    {&file, bodyOfMacro(text, directive), directive.end - 1, true, parameterCountOf(text, directive)});
        }
        int next = 0;
        for (const Definition& definition : definitionsIn(text)) {
            if (startsControlStatement(text.spelling(definition.nameToken)))
                continue;
            gaps.append({&file, next, definition.open - 1});
            functions.append({&file, definition.open, definition.close});
            m_bodiesOfName.insert(definition.name, functions.last());
            next = definition.close + 1;
        }
        gaps.append({&file, next, text.tokenCount() - 1});
    }

    /// A member, or a function with other parameters, may have the name of a macro that its file never sees.
    CarryFlow flowOfName(const SourceText& text, int token)
    {
        const QString name = text.text(token);
        if (!m_bodiesOfName.contains(name))
            return {};
        const std::string_view before = text.spelling(token - 1);
        const bool isMember = before == "." || before == "->" || before == "::" || before == "void";
        const qsizetype count = text.spelling(token + 1) == "(" ? text.argumentsAt(token + 1).size() : -1;
        const QString key = QString("%1 %2 %3").arg(name).arg(isMember).arg(count);
        if (m_flowOfName.contains(key))
            return m_flowOfName.value(key);
        m_flowOfName.insert(key, {});
        CarryFlow merged;
        QSet<qsizetype> lastSetters;
        bool alwaysSets = true;
        for (const Body& body : m_bodiesOfName.values(name)) {
            // Without arguments, the name may be passed to another macro.
            if (body.isMacro && (isMember || (count >= 0 && body.argumentCount >= 0 && count != body.argumentCount)))
                continue;
            CarryFlow flow = flowOf(body);
            flow.jumps &= body.isMacro;
            if (!body.isMacro && flow.touches) {
                flow = {CarryFlow::Effect::Loses, true, flow.readsEarlier, flow.readsEarlier, {}, flow.lastSetters,
                        flow.lastSetters};
            }
            alwaysSets &= flow.effect == CarryFlow::Effect::Sets;
            lastSetters += flow.lastSetters;
            merged.append(flow.conditional());
        }
        merged.effect = alwaysSets && merged.touches ? CarryFlow::Effect::Sets : merged.effect;
        merged.lastSetters = lastSetters;
        return m_flowOfName[key] = merged;
    }

    /// For the `#if` branch that starts at a token. Returns its last token, or -1.
    static int endOfBranch(const SourceText& text, const Directive& directive)
    {
        const auto branch = std::ranges::find(text.branches(), directive.first,
                                              [](const Branch& each) { return each.directive.first; });
        return branch == text.branches().end() ? -1 : text.tokenAt(branch->body.end) - 1;
    }

    CarryFlow walk(const Body& body, int first, int last)
    {
        // Code that is nested this deeply is generated or hostile, and has no translation.
        if (m_depth > 200)
            return {.effect = CarryFlow::Effect::Loses, .touches = true};
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        CarryFlow flow;

        for (int index = first; index <= last; ++index) {
            const std::string_view word = body.file->text().spelling(index);

            flow.jumps |= word == "goto";
            if (word == "case" || word == "default")
                flow = flow.conditional();
            flow.append(flowOfPart(body, index, last));
        }
        return flow;
    }

    /// Advances `index` to the last token of the part.
    CarryFlow flowOfPart(const Body& body, int& index, int limit)
    {
        const SourceText& text = body.file->text();
        const int first = index;
        if (const Directive* directive =
                text.token(first).inDirective && !body.isMacro ? text.directiveOf(first) : nullptr) {
            index = std::clamp(endOfBranch(text, *directive), std::min(directive->end - 1, limit), limit);
            return walk(body, directive->end, index).conditional();
        }
        if (startsControlStatement(text.spelling(first))) {
            index = endOfControlled(text, first, limit);
            const CarryFlow inner = walk(body, first + 1, index);
            const QString code = inner.touches ? text.text(text.rangeOf(first, index)) : QString();
            const bool runs = text.spelling(first) == "do" && !code.contains("break") && !code.contains("continue");
            return runs ? inner : inner.conditional();
        }
        if (const int end = endOfLambda(text, first); end > first && end <= limit) {
            index = end;
            CarryFlow inner = walk(body, first + 1, end);
            inner.isBroken |= !inner.statements.isEmpty();
            inner.effect = CarryFlow::Effect::Loses;
            return inner;
        }
        if (const auto found = m_statementAt.constFind({body.file, first}); found != m_statementAt.cend())
            return carryFlowOf(m_statements[*found].statement, *found);
        return text.isIdentifier(first) ? flowOfName(text, first) : CarryFlow();
    }

    const QList<PlacedPtxStatement>& m_statements;
    QHash<std::pair<const ProgramFile*, int>, qsizetype> m_statementAt;
    QMultiHash<QString, Body> m_bodiesOfName;
    QHash<QString, CarryFlow> m_flowOfName;
    int m_depth = 0;
};

} // namespace

CarryChains findCarryChains(const Program& program, const QList<PlacedPtxStatement>& statements)
{
    // The statements that read an earlier flag, and those that leave one for a later statement.
    QSet<qsizetype> readers;
    QSet<qsizetype> setters;
    QSet<qsizetype> untranslatable;
    for (qsizetype index = 0; index < statements.size(); ++index) {
        const CarryFlow flow = carryFlowOf(statements[index].statement, index);
        readers += flow.readsEarlier ? flow.statements : QSet<qsizetype>();
        setters += flow.lastSetters;
        untranslatable += statements[index].isTranslatable ? QSet<qsizetype>() : flow.statements;
    }
    if (readers.isEmpty())
        return {};
    const QSet<qsizetype> links = readers + setters;

    CarryTracer tracer(program, statements);
    CarryChains chains;
    for (const CarryTracer::Body& gap : std::as_const(tracer.gaps))
        chains.broken += tracer.flowOf(gap).statements & links;
    QList<std::pair<CarryTracer::Body, CarryFlow>> functions;
    for (const CarryTracer::Body& body : std::as_const(tracer.functions)) {
        if (const CarryFlow flow = tracer.flowOf(body); flow.touches)
            functions.append({body, flow});
    }
    // A macro's statement has one translation for all its uses, so a broken chain can break others.
    for (qsizetype known = -1; known != chains.broken.size();) {
        known = chains.broken.size();
        for (const auto& [body, flow] : std::as_const(functions)) {
            const bool lacksLink =
                flow.statements.intersects(readers) &&
                (flow.jumps || flow.statements.intersects(chains.broken) || flow.statements.intersects(untranslatable));
            if (flow.isBroken || flow.readsEarlier || lacksLink)
                chains.broken += (flow.statements & links) + flow.settersOfCallees;
        }
    }
    for (const auto& [body, flow] : std::as_const(functions)) {
        if (flow.statements.intersects(readers) && !flow.statements.intersects(chains.broken))
            chains.sharing += flow.statements;
    }
    // That covers the macros that nothing uses yet.
    for (const qsizetype index : links - chains.broken - untranslatable) {
        if (statements[index].file->text().token(statements[index].statement.keyword).inDirective)
            chains.sharing << index;
    }
    for (const auto& [body, flow] : std::as_const(functions)) {
        if (flow.statements.intersects(chains.sharing))
            chains.functions.append({body.file, body.first});
    }
    return chains;
}

} // namespace portside

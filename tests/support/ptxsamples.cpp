// SPDX-License-Identifier: GPL-3.0-or-later
#include "ptxsamples.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"

namespace portside::testing {
namespace {

/// In the notation of ptxforms.csv.
struct SampleForm {
    QString form;
    QString types;
    QString operands;
    QString difference;
};

const QList<SampleForm> untabulatedForms{
    {"mov", "pred|[bs](16|32|64)|f32|f64", "T T"},
    {"cvt", R"((u8|s8|s16|u32|s64)\.(s8|u16|s32|u64))", "T S"},
    {"cvt.sat", R"((u8|s8|u16)\.(s16|u32|s64)|u32\.(s32|u64)|s32\.(u32|s64)|u64\.s64|s64\.u64)", "T S"},
    {"cvt.(rni|rzi|rmi|rpi)", R"((u8|s32|u64)\.f32|(s16|u32|s64)\.f64|s32\.b?f16|f32\.f32|f64\.f64|f16\.f16)", "T S"},
    {"cvt.(rn|rz|rm|rp)", R"(f32\.(s16|[us]32|[us]64|f64)|f64\.(s32|[us]64)|b?f16\.(s32|u64|f32|f64))", "T S"},
    {"cvt", R"(f32\.b?f16|f64\.f(16|32))", "T S"},
    {"cvt.(ftz|sat)", R"(f32\.f32|f64\.f32)", "T S"},
    {"cvt.rpi.ftz", R"(s32\.f32)", "T S"},
    {"cvt.rn.(ftz|sat)", R"(f16\.f32|f32\.f64)", "T S"},
    {"cvt.(rn|rz).(relu|satfinite)", R"(b?f16\.f32)", "T S"},
    {"cvt.(rn|rz).relu?", R"(b?f16x2\.f32)", "T S S"},
    {"setp.(eq|ne|lt|le|gt|ge)", "s16|u32|s64|f32|f64|b?f16", "pred T T"},
    {"setp.(lo|ls|hi|hs)", "u32", "pred T T"},
    {"setp.(equ|neu|ltu|leu|gtu|geu|num|nan)", "f32", "pred T T"},
    {"setp.lt.(and|or|xor).ftz?", "f32", "pred T T pred"},
    {"set.lt", R"((u32|f32)\.(s32|f64)|f16\.f32|u16\.f16|(u32|f16x2)\.f16x2|bf16x2\.bf16x2)", "T S S"},
    {"set.gtu.or", R"(s32\.f32)", "T S S pred"},
    {"(add|mul).rz?.(ftz|sat)", "f32", "T T T"},
    {"(add|sub).(ftz|sat)", "f16(x2)?", "T T T"},
    {"(min|max).ftz", "f32", "T T T"},
    {"(abs|neg).ftz", "f32", "T T"},
    {"fma.rn.relu", "b?f16(x2)?", "T T T T"},
    {"fma.rn.ftz?.sat", "f32", "T T T T"}};

/// `a.(b|c)?` gives `a`, `a.b` and `a.c`.
QStringList spellingsOf(const QString& form)
{
    static const QRegularExpression choice(R"(\(([^()]*)\))");
    static const QRegularExpression optional(R"(\.\w+\?)");
    QStringList spellings;
    const auto add = [&](const QRegularExpressionMatch& match, const QStringList& texts) {
        for (const QString& text : texts)
            spellings += spellingsOf(QString(form).replace(match.capturedStart(), match.capturedLength(), text));
        return sortedUnique(spellings);
    };
    if (const auto match = choice.match(form); match.hasMatch())
        return add(match, match.captured(1).replace("c?", "c|").split('|'));
    if (const auto match = optional.match(form); match.hasMatch())
        return add(match, {QString(), match.captured().chopped(1)});
    return {form};
}

QStringList typeListsMatching(const QString& pattern)
{
    static const QStringList all = [] {
        const QStringList single =
            QString("pred u8 s8 b16 u16 s16 b32 u32 s32 b64 u64 s64 f32 f64 f16 f16x2 bf16 bf16x2 tf32 e4m3x2 e5m2x2")
                .split(' ');
        QStringList lists = single + QStringList{QString()};
        for (const QString& first : single)
            lists += mapped(single, [&](const QString& second) { return QString(first + '.' + second); });
        return lists + spellingsOf("(u|s)32.(u|s)32.(u|s)32") + spellingsOf("(u|s)8.s32.b32");
    }();
    return all.filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

QString typeOfOperand(const QString& letter, const QStringList& types)
{
    const int bits = 8 * sampleTypeOf(types[0]).bytes;
    if (letter == "U" || letter == "W")
        return 'u' + QString::number(letter == "U" ? bits : 2 * bits);
    return letter.size() == 1 ? types[QString("TSR").indexOf(letter)] : letter;
}

QString constraintOf(const NumericType& type)
{
    if (type.name == "float" || type.name == "double")
        return type.name.left(1);
    return type.name == "uint16_t" ? "h" : type.name == "uint64_t" ? "l" : "r";
}

/// What stands for an operand that must not be arbitrary. Empty for the others.
QString fixedOperand(const QString& opcode, qsizetype index, qsizetype count)
{
    static const QRegularExpression endsWithMask(R"(^((shfl|vote|match|redux|elect).*\.sync|bar\.warp))");
    if (index == count - 1 && opcode.contains(endsWithMask))
        return "0xffffffff";
    return index == 1 && opcode.startsWith("bar") ? "0" : "";
}

PtxSample sampleOf(const QString& spelling, const QString& types, const SampleForm& form)
{
    static const QRegularExpression takesCounts("^(sh[lrf]|bf[ei]|bmsk|szext|vsh)");
    static const QRegularExpression takesPair(R"(^(shfl|match\.all|elect))");
    const QString opcode = types.isEmpty() ? spelling : spelling + '.' + types;
    const QStringList kinds = mapped(form.operands.split(' '), [&](const QString& letter) {
        return letter == "-" ? letter : typeOfOperand(letter, types.split('.'));
    });
    PtxSample sample{{opcode, sampleTypeOf(kinds[0])}, {}, PtxSample::Agreement::Exact, !form.difference.isEmpty()};
    QString before;
    QString after = kinds[0] == "pred" ? "selp.u32 %0, 1, 0, p0;" : "";
    QStringList operands{kinds[0] == "pred" ? "p0" : "%0"};
    QStringList inputs;
    for (qsizetype index = 1; index < kinds.size(); ++index) {
        const QString name = QString("abce").at(index - 1);
        const QString number = QString::number(index);
        const QString fixed = fixedOperand(opcode, index, kinds.size());
        sample.function.parameters << sampleTypeOf(kinds[index]);
        inputs << '"' + constraintOf(sample.function.parameters.last()) + "\"(" + name + ')';
        operands << (!fixed.isEmpty() ? fixed : (kinds[index] == "pred" ? "p" : "%") + number);
        before += kinds[index] == "pred" ? QString("setp.lt.s32 p" + number + ", %" + number + ", 0; ") : QString();
        if (opcode.contains(takesCounts) && (index == kinds.size() - 1 || (index > 1 && kinds[index] == "u32")))
            sample.body += "if (threadIdx.x & 256) " + name + " %= 70; ";
    }
    if (opcode.startsWith("fns"))
        sample.body += "b %= 32; c %= 9; ";
    if (opcode.contains(takesPair)) {
        operands[0] += "|p0";
        after += "@p0 xor.b32 %0, %0, 77;";
    }
    if (opcode.contains(QRegularExpression(R"(^(addc|subc|madc)|\.cc\b)"))) {
        before += QString("{ .reg .b%1 t; add.cc.u%1 t, %2, %3; } ").arg(types.right(2), "%1", "%2");
        after += QString("addc.u%1 %2, %2, %2;").arg(types.right(2), "%0");
    }
    if (kinds[0] == "-")
        operands.removeFirst();
    if (opcode.startsWith('%') || opcode == "WARP_SZ") {
        operands << QString(opcode).replace("%", "%%");
        before += "mov." + kinds[0];
    } else {
        before += opcode;
    }
    sample.body += QString(R"(asm volatile("{ .reg .pred p<5>; )") + before + ' ' + operands.join(", ") + "; " + after +
                   R"( }" : "+)" + constraintOf(sample.function.result) + "\"(d) : " + inputs.join(", ") + ");";
    if (sample.function.parameters.isEmpty())
        sample.function.parameters << sampleTypeOf("u32");
    if (sample.isFix && !opcode.startsWith("bar") && opcode != "%warpid")
        sample.agreement = opcode.startsWith('%') ? PtxSample::Agreement::Unrelated : PtxSample::Agreement::Close;
    return sample;
}

} // namespace

NumericType sampleTypeOf(const QString& name)
{
    static const QHash<QString, NumericType> types{
        {"f32", {"float", 4, 23}},           {"f64", {"double", 8, 52}},        {"f16", {"uint16_t", 2, 10}},
        {"bf16", {"uint16_t", 2, 7}},        {"f16x2", {"uint32_t", 2, 10, 2}}, {"bf16x2", {"uint32_t", 2, 7, 2}},
        {"memory", {"uint4", 4, 0, 4, true}}};
    const int bits = name.endsWith("64")                                                ? 64
                     : name.endsWith("16") || name.endsWith('8') || name.endsWith("x2") ? 16
                                                                                        : 32;
    return types.value(name, {QString("uint%1_t").arg(bits), bits / 8});
}

QByteArray PtxSample::source(const QString& kernelName) const
{
    QStringList parameters;
    for (const NumericType& type : function.parameters)
        parameters << type.name + (type.isPointer ? "* " : " ") + QString("abce").at(parameters.size());
    const CudaFunction wrapper{kernelName + "_body", function.result, function.parameters};
    return ("__device__ " + function.result.name + ' ' + wrapper.name + '(' + parameters.join(", ") + ")\n{\n    " +
            function.result.name + " d = 0;\n    " + body + "\n    return d;\n}\n")
               .toUtf8() +
           wrapper.kernel(kernelName);
}

QList<PtxSample> ptxInstructionSamples()
{
    // These need an address or stop the kernel, and have samples of their own.
    static const QRegularExpression apart(R"(^(cvta|isspacep|cp\.|nanosleep|trap|brkpt))");
    const QList<SampleForm> tabulated = mapped(readCatalogTable("ptxforms.csv"), [](const CsvRecord& row) {
        return SampleForm{row["form"], row["types"], row["operands"], row["difference"]};
    });
    QList<PtxSample> samples;
    for (const SampleForm& form : tabulated + untabulatedForms) {
        for (const QString& spelling : form.form.contains(apart) ? QStringList() : spellingsOf(form.form)) {
            for (const QString& types : typeListsMatching(form.types))
                samples << sampleOf(spelling, types, form);
        }
    }
    return samples;
}

} // namespace portside::testing

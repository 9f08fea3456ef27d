// SPDX-License-Identifier: GPL-3.0-or-later
#include "libcudacxx.h"

#include "core/analysis/program/supportincludes.h"
#include "core/source/catalog/supportheaders.h"
#include "replacedincludes.h"

#include <QRegularExpression>

namespace portside {

namespace {

const QString libcudacxx = "libcu++";

// These work in device code as they are in the standard library of C++17.
bool isStandardName(const QString& name)
{
    static const QRegularExpression names(QRegularExpression::anchoredPattern(
        R"((is|has|add|remove)_\w+|(make_(un)?signed|enable_if|conditional|decay|common_type|underlying_type|invoke_result|)"
        R"(aligned_storage|tuple_element|void|size|ptrdiff|nullptr|max_align|u?int(ptr|max|(_least|_fast)?\d+))(_t)?|)"
        R"((conjunction|disjunction|negation|alignment_of|extent|rank|tuple_size)(_v)?|(integral|bool)_constant|)"
        R"((true|false)_type|declval|move|forward|as_const|addressof|(make_)?(integer|index)_sequence(_for)?|byte|)"
        R"(plus|minus|multiplies|divides|modulus|negate|(not_)?equal_to|(less|greater)(_equal)?|(logical|bit)_(and|or|not|xor)|)"
        R"(array|initializer_list|min|max|clamp|(min|max)_element|gcd|lcm|ratio\w*|memory_order\w*|)"
        R"(c?begin|c?end|data|empty|distance|next|prev|advance|iterator_traits|\w+_iterator_tag|(make_)?reverse_iterator|)"
        R"(abs|is(nan|inf|finite|normal)|signbit|(a?(sin|cos|tan)h?|atan2|exp(2|m1)?|log(2|10|1p|b)?|pow|sqrt|cbrt|hypot|erfc?|)"
        R"([lt]gamma|ceil|floor|trunc|l{0,2}(round|rint)|nearbyint|f(abs|min|max|ma|mod|dim)|copysign|ldexp|frexp|modf|)"
        R"(nextafter|remainder|scalbn)f?)"));
    return names.match(name).hasMatch();
}

/// Whether the support headers have a name such as `cuda::std::plus`, or the class that it is a member of.
bool isProvided(const QString& qualified)
{
    const bool isInStd = qualified.section("::", 1, 1) == "std";
    const QString name = qualified.section("::", 0, isInStd ? 2 : 1);
    return name == "cuda" || name == "cuda::init" || !supportHeadersDeclaring({name}).isEmpty() ||
           (isInStd && isStandardName(name.section("::", -1)));
}

bool hasOwnCudaNamespace(const Program& program)
{
    static const QRegularExpression opener(R"(\bnamespace\s+(\w+\s*::\s*)*cuda\s*[{=])");
    return std::ranges::any_of(program.files(), [](const auto& entry) {
        const QByteArray& bytes = entry.second.text().bytes();
        return bytes.contains("namespace") && !isSupportHeader(bytes) && QString::fromLatin1(bytes).contains(opener);
    });
}

class LibcudacxxReplacer {
public:
    LibcudacxxReplacer(const RuleInputs& inputs, Reporter& reporter)
        : m_inputs(inputs), m_reporter(reporter), m_hasOwnNamespace(hasOwnCudaNamespace(inputs.program))
    {
    }

    QSet<Place> run()
    {
        for (const ApiUse& use : m_inputs.apiUses) {
            if (use.library == libcudacxx)
                m_resolved.insert({use.file, use.range});
        }
        for (const auto& [path, file] : m_inputs.program.files()) {
            for (int index = 0; index < file.text().tokenCount(); ++index) {
                if (file.text().spelling(index) == "cuda" && isLibrarysNamespace(file, index))
                    replaceName(file, index);
            }
        }
        for (const ApiUse& use : m_inputs.apiUses) {
            const Place place{use.file, use.range};
            if (use.library != libcudacxx || m_handled.contains(place))
                continue;
            // A member of one of the library's internal base classes is as portable as the class that the code names.
            if (use.kind == ApiKind::Name && use.name.section("::", 0, -2).contains("::__"))
                m_handled << place;
            else if (use.kind == ApiKind::Header ? replaceInclude(place, m_reporter) : followsItsNamespace(use))
                report(place, use.name);
        }
        return m_handled;
    }

private:
    // Without Clang's word, it may be the project's own, PyTorch's or OpenCV's.
    bool isLibrarysNamespace(const ProgramFile& file, int index) const
    {
        const SourceText& text = file.text();
        const Place place{&file, text.token(index).range};
        const bool isRooted = text.spelling(index - 1) == "::";
        const bool isNested = isRooted && text.isIdentifier(index - 2) &&
                              text.token(index - 2).range.end == text.token(index - 1).range.begin;
        const bool isUsed = text.spelling(index - 2) == "using" && text.spelling(index - 1) == "namespace";
        if (isNested || anyContains(file.platform.amdOnly, place.range.begin) ||
            !(text.spelling(index + 1) == "::" || isUsed || text.spelling(index - 3) == "namespace"))
            return false;
        return m_resolved.contains(place) || text.spelling(index + 2) == "std" ||
               (text.spelling(index + 1) == "::" && (isRooted || !m_hasOwnNamespace));
    }

    void replaceName(const ProgramFile& file, int first)
    {
        const SourceText& text = file.text();
        QString name = "cuda";
        int last = first;
        for (; text.spelling(last + 1) == "::" && text.isIdentifier(last + 2); last += 2)
            name += "::" + text.text(last + 2);

        const Place place{&file, text.rangeOf(first, last)};
        if (!isProvided(name) || !m_reporter.translate(place, "hip_compat::" + name))
            return;
        for (int index = first; index <= last; index += 2)
            m_handled.insert({&file, text.token(index).range});
        report(place, name);
    }

    // A name without `cuda::` is found through an alias, a using-directive or the type of an argument.
    static bool followsItsNamespace(const ApiUse& use)
    {
        return isProvided(use.name) && canUseSupportHeaders(*use.file) && use.file->text().text(use.range) != "cuda";
    }

    void report(const Place& place, const QString& name)
    {
        m_handled << place;
        m_reporter.report({.key = libcudacxx,
                           .title = Message::tr("ROCm does not include libcu++"),
                           .failsAs = Failure::DoesNotBuild,
                           .outcome = HipifyOutcome::Unsupported,
                           .dependency = libcudacxx,
                           .proposal = Message::tr("The translation takes these names from hip_compat::cuda. "
                                                   "Asynchronous copies are done at once there."),
                           .isHandled = true},
                          {place, name, {{Message::tr("%1 belongs to %2.").with(name, libcudacxx)}}});
    }

    const RuleInputs& m_inputs;
    Reporter& m_reporter;
    bool m_hasOwnNamespace;
    QSet<Place> m_resolved;
    QSet<Place> m_handled;
};

} // namespace

QSet<Place> replaceLibcudacxx(const RuleInputs& inputs, Reporter& reporter)
{
    return LibcudacxxReplacer(inputs, reporter).run();
}

} // namespace portside

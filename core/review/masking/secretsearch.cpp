// SPDX-License-Identifier: GPL-3.0-or-later
#include "secretsearch.h"

#include "core/base/util/files.h"
#include "prosepasswords.h"
#include "secretvalues.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype offset)
{
    return pattern.match(text, offset, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption |
                             QRegularExpression::DontCheckSubjectStringMatchOption);
}

struct AssignedValue {
    /// Without its quotes.
    qsizetype begin = 0;
    qsizetype end = 0;
    bool isQuoted = false;
    QString text;
};

// Quotes come escaped for a shell, doubled for a CSV or spelled out for XML.
AssignedValue valueAt(const QString& text, qsizetype offset)
{
    static const QRegularExpression value(
        R"re((?:\\*["']|&quot;|&apos;){1,4}+(?![\s,;)\]]))re"
        R"re(((?:[^"'\\&\r\n]++|\\++(?!["'])|&(?!quot;|apos;)|\b'\b){1,200}+)(?=\\*["']|&quot;|&apos;)|)re"
        R"re((?:\\*["'](?=\w))?((?:[^\s"'`,;|<>&)\]\\]++|\\++(?![\s"'])|&(?![&\s]|[\w#]+[=;])){0,200}+))re");
    const QRegularExpressionMatch match = matchAt(value, text, offset);
    if (!match.hasMatch())
        return {offset, offset};
    const bool isQuoted = match.capturedLength(1) > 0;
    QString found = match.captured(isQuoted ? 1 : 2);
    while (!isQuoted && (found.endsWith('.') || found.endsWith(':')))
        found.chop(1);
    const qsizetype begin = match.capturedStart(isQuoted ? 1 : 2);
    return {begin, begin + found.size(), isQuoted, found};
}

// In '-DPASSWORD=two words' the quotes stand around the whole option.
void extendToQuote(AssignedValue& value, const QString& text, QChar quote)
{
    static const QRegularExpression rest(R"((?:(?![\s,]+[-/]|,\w+=)[^"'\\\r\n]){1,100}(?=["']))");
    const QRegularExpressionMatch match = matchAt(rest, text, value.end);
    if (value.isQuoted || value.text.isEmpty() || !match.hasMatch() || text[match.capturedEnd()] != quote)
        return;
    value.end = match.capturedEnd();
    value.text += match.captured();
}

void findAssignments(const QString& text, QList<Secret>& found)
{
    static const QRegularExpression assignment(
        R"re((?<![\w.-])(?<lead>(?<macro>[-/]D[ \t]*|--define-macro[= \t]+)["']?|-{1,2}|(?<define>#[ \t]*define[ \t]+|)re"
        R"re((?:set|SET)\(|ENV |setenv ))?(?<name>[A-Za-z_][\w.-]{0,80}+)(?::[A-Z]+(?==)|\[\d*\]|\(\))?)re"
        R"re((?<sign>=(?!=)(?![ \t])|(?(<macro>)#|(?!))|(?:\\?["']\]?)?[ \t]*(?:[:?]?=(?!=)|:(?![:/]))[ \t]*|)re"
        R"re((?(<lead>)[ \t]+(?!-)|(?!))))re");
    qsizetype endOfMacro = -2;
    for (const QRegularExpressionMatch& match : assignment.globalMatch(text)) {
        const QString name = match.captured("name");
        const qsizetype start = match.capturedStart();
        const QChar before = start > 0 ? text[start - 1] : QChar();
        const bool isTight = match.captured("sign") == "=" || match.captured("sign") == "#";
        // nvcc takes a list, as in -DA=1,B=2.
        const bool isMacro = isTight && (match.capturedLength("macro") > 0 || start == endOfMacro + 1);
        AssignedValue value = valueAt(text, match.capturedEnd());
        if (isMacro && (before == '\'' || before == '"'))
            extendToQuote(value, text, before);
        if (isMacro)
            endOfMacro = value.end;
        const bool isSetting =
            isMacro ||
            (match.capturedLength("define") > 0 && (value.isQuoted || !match.captured("define").startsWith('#'))) ||
            (isTight && (match.capturedLength("lead") > 0 || name == name.toUpper() || before == '?' || before == '&' ||
                         secrecyOfName(name) == Secrecy::Certain));
        if (isSetting ? isSecretSetting(name, value.text) : isSecretInCode(name, value.text, value.isQuoted))
            found.append({value.begin, value.end, Secret::Kind::Value, name});
    }
}

// "N=large is slow" is a sentence. It takes `env` before the assignments, or a program after them.
void findEnvironment(const QString& text, QList<Secret>& found)
{
    static const QString word = R"((?:"[^"\n]{0,999}+"|'[^'\n]{0,999}+'|[^\s"';&|`]++)*+)";
    static const QString gap = R"((?:[ \t]|\\\r?\n)++)";
    static const QRegularExpression run(
        R"((?<![\w.-])(?<verb>(?:env|export|set|--env|-e)(?:[ \t]+(?:-u[ \t]+\w+|-[\w=-]*+)){0,9}[ \t]+["']?)?)"
        R"((?<![^\s"'`(;&|>])(?<all>(?:[A-Za-z_]\w*+=)" +
        word + "(?:" + gap + ")?)++)");
    static const QRegularExpression one(R"(([A-Za-z_]\w*+)=()" + word + ')');
    static const QRegularExpression program(
        R"((?:[.~$]*/|[A-Za-z]:\\|\$[{(]?[A-Z])[\w.]|[\w.+-]+(?:/[\w.+-]+/|\.(?:sh|py|exe)\b)|(?:bin|build)/|)"
        R"((?:nvcc|nvc\+\+|hip(?:cc|ify)|(?:amd)?clang|gcc|[gc]\+\+|cc|cl|[cg]?make|ninja|meson|bazel|scons|ctest|)"
        R"(s?ccache|distcc|bear|python|pytest|pip|uv|conda|spack|conan|cargo|(?:ba|z)?sh|env|sudo|docker|podman|apptainer|)"
        R"(singularity|srun|sbatch|mpi(?:run|exec|cc|cxx)|torchrun|rocprof\w*|ncu|nsys|git|curl|wget|portside)(?![a-z]))");
    for (const QRegularExpressionMatch& match : run.globalMatch(text)) {
        if (match.capturedLength("verb") == 0 && !matchAt(program, text, match.capturedEnd()).hasMatch())
            continue;
        const QString all = match.captured("all");
        const qsizetype start = match.capturedStart("all");
        // As in "set N=large and try again".
        if (match.captured("verb").startsWith("set") && !matchAt(program, text, match.capturedEnd()).hasMatch() &&
            !QStringView(text).mid(match.capturedEnd()).startsWith('&'))
            continue;
        for (const QRegularExpressionMatch& each : one.globalMatch(all)) {
            const QString value = each.captured(2);
            const int quote =
                value.size() > 1 && value.front() == value.back() && QStringView(u"\"'").contains(value[0]);
            if (!isPlainEnvironment(each.captured(1), value.mid(quote, value.size() - qsizetype{2} * quote)))
                found.append({start + each.capturedStart(2) + quote, start + each.capturedEnd(2) - quote,
                              Secret::Kind::Environment, each.captured(1)});
        }
    }
}

void findCredentials(const QString& text, QList<Secret>& found)
{
    static const QRegularExpression credential(
        // The user and password of a URL, of curl, and of an HTTP header.
        R"(://(?!(?:git|\*\*\*)@)\K(?:[^\s/@"'<>?#]{1,300}+@){0,3}[^\s/@"'<>?#]{1,300}+(?=@[\w\[])|)"
        R"((?<!\S)(?:-u|--user)[ =]["']?\K(?![\d$])[\w.@-]+:(?!\$)[^\s"']+|)"
        R"re((?:\bBearer|(?i:authorization)"?: *"?(?i:basic|bearer|token)) +\K(?=[a-z]*+[\dA-Z])[\w.~+/=-]{8,}+|)re"
        R"(hooks\.slack\.com/services/\K[\w/]+|)"
        R"(-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\s|\\n)*+\K[\w+/=\s\\]*[\w=]|)"
        // Tokens that their issuers mark.
        R"((?:(?<![A-Za-z\d])|(?<=-D))(?:gh[pousr]_[A-Za-z\d]{16,}+|github_pat_\w{20,}+|gl(?:pat|rt|dt)-[\w-]{16,}+|)"
        R"((?:hf|npm)_(?=[a-z]*+[A-Z\d])[A-Za-z\d]{24,}+|[sr]k_(?:live|test)_[A-Za-z\d]{16,}+|)"
        R"((?:sk|nvapi|pypi)-(?=[a-z-]*+[A-Z\d])[\w-]{20,}+|xox[abeprs]-[\w-]{10,}+|(?:AKIA|ASIA)[A-Z\d]{16}\b|)"
        R"(AIza[\w-]{30,}+|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+))");
    for (const QRegularExpressionMatch& match : credential.globalMatch(text))
        found.append({match.capturedStart(), match.capturedEnd(), Secret::Kind::Credential});
}

/// The user's own, which may be anywhere, by its name and by where its links lead.
QString ownHomePattern()
{
    QStringList homes{QDir::homePath(), realPath(QDir::homePath())};
    homes.removeIf([](const QString& home) { return home.size() < 2; });
    for (QString& home : homes)
        home = QRegularExpression::escape(home) + R"((?![\w-]|\.\w)|)";
    return homes.join(QString());
}

void findHomes(const QString& text, QList<Secret>& found)
{
    // An absolute path starts a word or follows an option such as -I. Neither src/home/x.cu nor a URL does.
    static const QString start =
        R"((?:(?<![\p{L}\d_./\\~)}%*+-])(?!(?<=:)//)(?:-{1,2}[A-Za-z][A-Za-z-]*+|/F?I)?|file://|\\[nt])\K)";
    static const QString name = R"([\p{L}\d_$](?:[\p{L}\d_.@-]*[\p{L}\d_])?)";
    static const QString others =
        R"((?:/{1,2}[\w.-]++){0,2}?/+(?:homes?\d*|Users|users)/+(?:[a-z]/(?=\w))?)" + name +
        R"(|/root(?![\w-]|\.\w)|(?:/?[A-Za-z]:|\\\\[\w.$-]+)[\\/]+(?i:users|home|documents and settings)[\\/]+(?:)" +
        name + "(?: " + name + R"(){1,2}(?=[\\/])|)" + name + ')';
    thread_local QByteArray ownHome;
    thread_local QRegularExpression home;
    if (const QByteArray now = qgetenv("HOME"); home.pattern().isEmpty() || now != ownHome) {
        ownHome = now;
        home.setPattern(start + "(?:" + ownHomePattern() + others + R"()|(?<![\w.])(?:\.\./){2,}home/)" + name +
                        "(?=/)");
    }
    for (const QRegularExpressionMatch& match : home.globalMatch(text))
        found.append({match.capturedStart(), match.capturedEnd(), Secret::Kind::Home});
}

} // namespace

QList<Secret> findSecrets(const QString& text)
{
    // Most texts of an export are ids, names and titles, and these tests spare them the costlier searches.
    constexpr int shortestCredential = 12;
    static const QRegularExpression telltale("key|token|secret|pass|pwd|auth|cred|define",
                                             QRegularExpression::CaseInsensitiveOption);
    QList<Secret> found = findPasswordsInProse(text);
    const bool assigns = text.contains('=');
    if (assigns || text.contains(telltale))
        findAssignments(text, found);
    if (assigns)
        findEnvironment(text, found);
    if (text.size() >= shortestCredential)
        findCredentials(text, found);
    if (text.contains('/') || text.contains('\\'))
        findHomes(text, found);
    return found;
}

QList<Secret> findSecretMacros(const QString& argument)
{
    static const QRegularExpression macro(
        R"((?:\A(?:[-/]D|--define-macro=)|\G,(?:[-/]D)?)(\w+)[=#]["']*+(.*?)["']*+(?=,-|,/D|,\w+=| -|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    QList<Secret> found;
    for (const QRegularExpressionMatch& match : macro.globalMatch(argument)) {
        if (isSecretSetting(match.captured(1), match.captured(2)))
            found.append({match.capturedStart(2), match.capturedEnd(2), Secret::Kind::Value, match.captured(1)});
    }
    return found;
}

} // namespace portside

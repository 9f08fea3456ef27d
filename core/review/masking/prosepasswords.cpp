// SPDX-License-Identifier: GPL-3.0-or-later
#include "prosepasswords.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// How much the word itself must look like a password, given how plainly the sentence calls it one.
enum class Likeness {
    /// Anything but what people say about a password, such as "wrong".
    AnyWord,
    /// The same, if it ends its clause.
    LastWord,
    /// Letters with digits or symbols.
    Mixed
};

struct Phrase {
    QRegularExpression pattern;
    Likeness needs;
};

/// In `pattern`, % stands for the password.
Phrase phraseOf(QString pattern, Likeness needs)
{
    static const QString password =
        R"re((?|(?<quote>\\?["`“„]|&quot;|['‘])(?<value>(?:(?!&quot;|\\")[^"`“”'’\r\n]){1,100}+)(?=\\?["`“”'’]|&quot;)|)re"
        R"re((?<quote>)(?<value>(?:(?![.,;:!?)\]]*+(?:\s|\\[nr"]|["<]|\z)|[，。；]).){1,100}+)))re";
    return {QRegularExpression(pattern.replace('%', password), QRegularExpression::CaseInsensitiveOption), needs};
}

const QList<Phrase>& phrases()
{
    static const QString password =
        R"((?:(?<![\w./-])(?:pass ?(?:word|phrase|code)|passwd|pwd?|\w*(?:passwort|kennwort))\b|密码))";
    static const QString key = R"((?<![\w./-])(?:api|access|licen[cs]e|secret|private)[ -]key\b)";
    static const QString whose = R"((?: (?:for|of|on|to|at|für)(?: [^\s,;]++){1,4}?)?)";
    static const QString is =
        R"((?:(?: (?:is|was|will be|has been|ist|lautet|->|→|-|–|—)(?: (?:now|still|just|always|jetzt))?)"
        R"((?: (?:set|reset|changed) to)?|(?: (?:set|reset|changed))? to|'s):? +| ?(?:是|为|：)：? ?))";
    // "The log in build/a1" is no login.
    static const QString login = R"((?<![\w./-])(?:log-?[io]n|(?:log(?:ged)?|sign) [io]n(?=:| (?:as|with|using|to)\b)|)"
                                 R"(credentials?|creds|user(?:name)? ?/ ?pass\w*))";
    static const QString user = R"((?: (?:is|are|as|with|using))?:? +(?:user )?[\w.@\\-]++)";
    static const QList<Phrase> all{
        phraseOf(password + whose + "(?:" + is + R"(|:[ \t]*)%)", Likeness::AnyWord),
        phraseOf(password + " = %(?![;,)])", Likeness::LastWord),
        phraseOf(R"((?:,|\b(?:with|using|use|and)) (?:the )?)" + password + " %", Likeness::LastWord),
        phraseOf(password + " %", Likeness::Mixed),
        phraseOf(R"((?<!\S)% (?:is|as) (?:the|my|our|your|its) (?:\w+ )?)" + password, Likeness::Mixed),
        phraseOf(key + whose + "(?:" + is + "|:? )%", Likeness::Mixed),
        phraseOf(R"((?<![\w./-])(?<!per )(?:token|secret|pin)\b)" + whose + is + '%', Likeness::Mixed),
        phraseOf(login + whose + user + "(?: ?/ ?|:)%", Likeness::LastWord),
        phraseOf(login + whose + user + ",? (?:with|and|using|pass:?) %", Likeness::Mixed),
        phraseOf(R"((?<!\S)[\w.@-]++ ?/ ?% to (?:log|sign) ?[io]n\b)", Likeness::AnyWord),
        phraseOf(R"((?<![\w./-])(?:user(?:name)?|account))" + user + "(?: / |,? pass:? )%", Likeness::Mixed)};
    return all;
}

bool isSaidAboutPasswords(const QString& word, bool endsClause)
{
    // A participle or an adverb that the sentence goes on from, as in "is stored in the vault".
    static const QRegularExpression leadsOn("^[a-z]{2,}(ed|ing|ly|ble)$");
    static const QRegularExpression said(
        QRegularExpression::anchoredPattern(
            R"((requir|need|expir|chang|rotat|revok|reject|accept|mask|stor|hash|encrypt|us|ignor|leak|shar|check)ed|)"
            R"(missing|(un)?available|unchanged|unknown|unset|an?|the|this|that|it|its|in|on|at|to|of|for|from|with|by|as|or|and|not|no|never|)"
            R"(too|so|very|also|only|now|still|just|always|what|where|here|there|under|inside|below|above|be|been|is|)"
            R"(my|your|our|their|his|her|same|ask|see|use|get|log|run|access|set|reset|kept|sent|read|given|shown|known|)"
            R"(hidden|written|taken|forgotten|lost|gone|wrong|right|(in)?correct|(in)?valid|empty|blank|weak|strong|short|)"
            R"(long|old|new|bad|good|fine|ok|optional|mandatory|necessary|different|part|present|prompt|manager|file|)"
            R"(field|hash|policy|authentication|page|nodes?|server|shell|log-?out|sign-?up|password|str|string|bytes|char|)"
            R"(null|nil|none|true|false|nicht|falsch|leer|im|abgelaufen|erforderlich|\p{Han}+)"),
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(said) || (!endsClause && word.contains(leadsOn));
}

bool isMixed(const QString& word)
{
    static const QRegularExpression mixed(R"(\A(?=.*\p{L})(?=.*[\d!#$%&*+?@^]).{6}|\A\d{6,}\z)");
    static const QRegularExpression technical(R"(\A([\d.,x]+[a-z/%]{1,5}|\w+_t|(gfx|sm_|MI)\d+\w?)\z)");
    return word.contains(mixed) && !word.contains(technical);
}

/// A mask, a variable, an expression or the place where a password is kept.
bool standsInForAPassword(const QString& word)
{
    static const QRegularExpression standIn(
        R"(\A(\W*\z|\*\*\*|\$[{(]|\$[A-Z_]+\z|%\w+%|[<{~/]|\.\.?/|\w+://|[A-Za-z_.]+[(\[]|[a-z_]+(\.|->|::)[a-z_]+\z)|)"
        R"(/.*\.[a-z]{1,4}\z)");
    return word.contains(standIn);
}

} // namespace

QList<Secret> findPasswordsInProse(const QString& text)
{
    static const QRegularExpression telltale(
        R"(pass|pw|kennwort|密码|key|token|secret|\bpin\b|log(ged)?[ -]?[io]n|sign[ -]?in|cred|user|account)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression endOfClause(R"(\G(?:[ \t]*(?:[\r\n(]|\z)|[^\s\w]| (?:and|on|for|at|to)\b))");
    static const QRegularExpression restOfClause(R"(\G(?: [\w-]++){0,12})");
    QList<Secret> found;
    for (const Phrase& phrase : text.contains(telltale) ? phrases() : QList<Phrase>()) {
        for (const QRegularExpressionMatch& match : phrase.pattern.globalMatch(text)) {
            const QString word = match.captured("value");
            const bool isQuoted = match.capturedLength("quote") > 0;
            qsizetype end = match.capturedEnd("value");
            const bool endsClause = endOfClause.match(text, end).hasMatch();
            const bool mayBeAnyWord =
                phrase.needs == Likeness::AnyWord || (phrase.needs == Likeness::LastWord && endsClause);
            if (standsInForAPassword(word) ||
                !(isMixed(word) || (mayBeAnyWord && (isQuoted || !isSaidAboutPasswords(word, endsClause)))))
                continue;
            if (!isQuoted && match.captured().contains("phrase", Qt::CaseInsensitive))
                end = restOfClause.match(text, end).capturedEnd();
            found.append({match.capturedStart("value"), end, Secret::Kind::Credential});
        }
    }
    return found;
}

} // namespace portside

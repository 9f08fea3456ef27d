// SPDX-License-Identifier: GPL-3.0-or-later
#include "language.h"

#include "programs.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace portside {

namespace {

bool& isEnglish()
{
    thread_local bool english = false;
    return english;
}

void install(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> all{{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    return all;
}

QString languageAmong(const QStringList& preferred)
{
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            if (const QLocale own(language.code);
                own.language() == wanted.language() && own.script() == wanted.script())
                return language.code;
        }
    }
    return languages().first().code;
}

void useLanguage(const QString& code)
{
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("portside_" + code, resourcePath("translations"));
}

QString translated(const char* context, const QString& english)
{
    return isEnglish() || english.isEmpty() ? english
                                            : QCoreApplication::translate(context, english.toUtf8().constData());
}

QLocale readersLocale()
{
    return isEnglish() ? QLocale::c() : QLocale();
}

InEnglish::InEnglish() : m_wasEnglish(std::exchange(isEnglish(), true)) {}

InEnglish::~InEnglish()
{
    isEnglish() = m_wasEnglish;
}

} // namespace portside

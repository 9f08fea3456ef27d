// SPDX-License-Identifier: GPL-3.0-or-later
#include "preferences.h"

#include "core/base/util/language.h"
#include "core/review/decisions/decisionlog.h"

#include <QApplication>
#include <QFontInfo>
#include <QSettings>

namespace portside {

Preferences Preferences::load()
{
    const QSettings settings;
    const auto zoom = [&](const char* key) { return std::clamp(settings.value(key).toInt(), leastZoom, mostZoom); };
    return {.theme = Theme(std::clamp(settings.value("theme").toInt(), 0, int(Theme::Dark))),
            .language = settings.value("language").toString(),
            .textZoom = zoom("textZoom"),
            .codeZoom = zoom("codeZoom"),
            .author = settings.value(authorSetting).toString(),
            .editor = settings.value("editor").toString(),
            .rescansOnSave = settings.value("rescanOnSave", true).toBool()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("theme", int(theme));
    settings.setValue("language", language);
    settings.setValue("textZoom", textZoom);
    settings.setValue("codeZoom", codeZoom);
    settings.setValue(authorSetting, author);
    settings.setValue("editor", editor);
    settings.setValue("rescanOnSave", rescansOnSave);
    applyLook();
}

void Preferences::applyAtStart() const
{
    const QString code = language.isEmpty() ? languageAmong(QLocale::system().uiLanguages()) : language;
    useLanguage(code);
    // Numbers follow the chosen language, since a German reader takes 10,240 for about ten. English keeps the system's
    // format, because it is also the fallback for untranslated languages.
    if (code != languages().first().code && QLocale::system().language() != QLocale(code).language())
        QLocale::setDefault(QLocale(code));
    QFont font = QApplication::font();
    if (textZoom != 0)
        font.setPointSizeF(font.pointSizeF() + textZoom);
    if (QLocale(code).language() == QLocale::Chinese)
        font.setFamilies(QStringList{QFontInfo(font).family()} + chineseFonts());
    QApplication::setFont(font);
}

void Preferences::applyLook() const
{
    applyTheme(theme);
    applyCodeZoom(codeZoom);
}

void zoomCode(int points)
{
    Preferences preferences = Preferences::load();
    preferences.codeZoom =
        points == 0 ? 0 : std::clamp(preferences.codeZoom + points, Preferences::leastZoom, Preferences::mostZoom);
    preferences.save();
}

} // namespace portside

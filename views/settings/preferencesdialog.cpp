// SPDX-License-Identifier: GPL-3.0-or-later
#include "preferencesdialog.h"

#include "core/base/util/language.h"
#include "core/review/decisions/decisionlog.h"
#include "views/common/formdialog.h"
#include "views/common/preferences.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace portside {

namespace {

QSpinBox* addZoom(FormDialog& dialog, const QString& label, int zoom)
{
    QSpinBox* box = dialog.addNumber(label, zoom, Preferences::leastZoom, Preferences::mostZoom);
    box->setSuffix(FormDialog::tr(" points above the default"));
    return box;
}

} // namespace

void editPreferences(QWidget* parent)
{
    const Preferences before = Preferences::load();
    const QStringList codes = QStringList{QString()} + mapped(languages(), &Language::code);
    QStringList names{FormDialog::tr("System default"), languages().first().name};
    for (const Language& language : languages().mid(1))
        names << FormDialog::tr("%1 (machine-translated)").arg(language.name);

    FormDialog dialog(FormDialog::tr("Preferences"), parent);
    QLineEdit* author = dialog.addText(FormDialog::tr("Your &name"), before.author,
                                       before.author.isEmpty() ? defaultAuthor() : FormDialog::tr("Your login name"));
    author->setToolTip(FormDialog::tr("Recorded as the author of your decisions, unless PORTSIDE_AUTHOR is set."));
    const QLineEdit* editor = dialog.addText(FormDialog::tr("&Editor"), before.editor, "code -g %f:%l");
    dialog.addNote(FormDialog::tr("%f stands for the file and %l for the line."));
    auto* rescans = new QCheckBox(FormDialog::tr("&Rescan when a file is saved"));
    rescans->setChecked(before.rescansOnSave);
    dialog.addRow({}, rescans);
    const QComboBox* theme = dialog.addChoice(FormDialog::tr("&Theme"), themeNames(), int(before.theme));
    const QSpinBox* codeZoom = addZoom(dialog, FormDialog::tr("&Code size"), before.codeZoom);
    const QSpinBox* textZoom = addZoom(dialog, FormDialog::tr("Text &size"), before.textZoom);
    const QComboBox* language =
        dialog.addChoice(FormDialog::tr("&Language"), names, std::max(0, int(codes.indexOf(before.language))));
    dialog.addNote(FormDialog::tr("The text size and the language change when Portside next starts."));
    if (dialog.exec() == QDialog::Accepted) {
        Preferences{.theme = Theme(theme->currentIndex()),
                    .language = codes[language->currentIndex()],
                    .textZoom = textZoom->value(),
                    .codeZoom = codeZoom->value(),
                    .author = author->text().trimmed(),
                    .editor = editor->text().trimmed(),
                    .rescansOnSave = rescans->isChecked()}
            .save();
    }
}

} // namespace portside

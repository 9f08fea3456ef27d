// SPDX-License-Identifier: GPL-3.0-or-later
#include "helpwindow.h"

#include "core/analysis/rules/rules.h"
#include "core/base/util/files.h"
#include "core/base/util/programs.h"
#include "views/common/formdialog.h"
#include "views/common/tables.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace portside {

namespace {

enum Role { Markdown = Qt::UserRole, Path };

QString manualFile(const QString& path)
{
    return resourcePath("manual" + path);
}

void addTopic(QTreeWidgetItem* group, const QString& title, const QString& markdown, const QString& path = {})
{
    auto* topic = new QTreeWidgetItem(group, {title});
    topic->setData(0, Markdown, markdown);
    topic->setData(0, Path, path);
}

// Qt renders Markdown tables without cell padding, and ignores the palette.
void restyle(QTextDocument& document, const QPalette& palette)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.mid());
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 14 : 0);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_search(filterEdit(tr("Search the help"))), m_topics(new QTreeWidget),
      m_manual(new QTreeWidgetItem(m_topics, {tr("Manual (in English)")})),
      m_rules(new QTreeWidgetItem(m_topics, {tr("Rules")})), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Help"));
    m_topics->setHeaderHidden(true);
    m_topics->setAccessibleName(tr("Topics"));
    m_text->setAccessibleName(tr("Help"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(14);
    m_text->document()->setIndentWidth(22);
    addTopics();

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_search);
    column->addWidget(m_topics);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(side);
    splitter->addWidget(m_text);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({18 * fontMetrics().height(), 52 * fontMetrics().height()});
    layOutWithClose(*this, {splitter});

    connect(m_topics, &QTreeWidget::currentItemChanged, this, &HelpWindow::showTopic);
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_text->find(m_search->text()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
}

void HelpWindow::addTopics()
{
    for (const QString page :
         {"first-migration", "concepts",   "window",      "team",      "hand-off",     "scanning",   "build-files",
          "configuring",     "pytorch",    "analysis",    "inventory", "translation",  "dual-build", "warps",
          "built-ins",       "dialect",    "inline-ptx",  "groups",    "textures",     "check",      "simulation",
          "kernels",         "benchmarks", "evidence",    "reports",   "command-line", "formats",    "installing",
          "measurements",    "changelog",  "architecture"}) {
        const QString path = "/docs/" + page + ".md";
        const QString text = readText(manualFile(path));
        addTopic(m_manual, text.section('\n', 0, 0).mid(2), text, path);
    }
    for (const QString& id : documentedRules())
        addTopic(m_rules, id, "# " + id + "\n\n" + ruleHelp(id));
    for (QTreeWidgetItem* group : {m_manual, m_rules}) {
        group->setFlags(Qt::ItemIsEnabled);
        group->setExpanded(true);
    }
}

void HelpWindow::showPage(const QString& link)
{
    m_currentPage = QUrl("/docs/");
    follow(link);
}

void HelpWindow::showRule(const QString& id)
{
    m_search->clear();
    m_topics->setCurrentItem(m_topics->findItems(id, Qt::MatchRecursive).value(0, m_rules->child(0)));
}

void HelpWindow::showTopic(const QTreeWidgetItem* topic)
{
    if (!topic || !topic->parent())
        return;
    m_currentPage = topic->data(0, Path).toString();
    m_text->setMarkdown(topic->data(0, Markdown).toString());
    restyle(*m_text->document(), palette());
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void HelpWindow::follow(const QUrl& link)
{
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QString path = m_currentPage.resolved(link).path();
    if (path == "/docs/rules.md")
        return showRule(link.fragment());
    m_search->clear();
    QTreeWidgetItem* listed = nullptr;
    for (int index = 0; index < m_manual->childCount(); ++index)
        listed = m_manual->child(index)->data(0, Path) == path ? m_manual->child(index) : listed;
    m_topics->setCurrentItem(listed);
    if (!listed && QFile::exists(manualFile(path))) {
        m_currentPage = path;
        m_text->setMarkdown(readText(manualFile(path)));
        restyle(*m_text->document(), palette());
    }
    scrollToHeading(link.fragment());
}

void HelpWindow::search(const QString& words)
{
    QTreeWidgetItem* first = nullptr;
    for (QTreeWidgetItem* group : {m_manual, m_rules}) {
        for (int index = 0; index < group->childCount(); ++index) {
            QTreeWidgetItem* topic = group->child(index);
            topic->setHidden(!topic->data(0, Markdown).toString().contains(words, Qt::CaseInsensitive));
            first = first || topic->isHidden() ? first : topic;
        }
    }
    if (words.isEmpty())
        return;
    if (!first)
        return m_text->setPlainText(tr("No help page contains this text."));
    if (!m_topics->currentItem() || m_topics->currentItem()->isHidden())
        m_topics->setCurrentItem(first);
    showTopic(m_topics->currentItem());
}

void HelpWindow::scrollToHeading(const QString& anchor)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor) {
            // Scrolling up from the end leaves the heading at the top of the view.
            m_text->moveCursor(QTextCursor::End);
            m_text->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace portside

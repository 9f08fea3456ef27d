// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewactions.h"

#include "core/review/decisions/manualfinding.h"
#include "core/review/decisions/reviewedscan.h"
#include "filterbar.h"
#include "findinglist.h"
#include "popupkeys.h"
#include "reviewpage.h"
#include "triage.h"
#include "views/code/diffview.h"
#include "views/code/findbar.h"
#include "views/common/badges.h"

#include "views/common/icons.h"
#include "views/common/panels.h"
#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QTreeView>

namespace portside {
namespace {

class ActionBuilder {
    Q_DECLARE_TR_FUNCTIONS(ReviewActions)

public:
    explicit ActionBuilder(ReviewPage& page) : m_page(page), m_top(new QMenu(&page)) {}

    QList<QAction*> build()
    {
        addNavigation(m_top->addMenu(tr("&Go To")));
        addListing(m_top->addMenu(tr("&List")));
        addDiff(m_top->addMenu(tr("Di&ff")));
        addPanels(m_top->addMenu(tr("Panels")));
        m_top->addSeparator();
        const qsizetype firstEdit = m_top->actions().size();
        addClasses();
        addStatuses(m_top->addMenu(tr("&Status")));
        addOwnership();
        m_top->addSeparator();
        addFixes();
        m_top->addSeparator();
        addFindings();

        QTreeView* view = m_page.list().view();
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(view, &QWidget::customContextMenuRequested, view,
                         [view, edits = m_top->actions().mid(firstEdit)](const QPoint& at) {
                             QMenu::exec(edits, view->viewport()->mapToGlobal(at), nullptr, view);
                         });
        return m_top->actions();
    }

private:
    // A key without a modifier is a shortcut only in the list and the diff, so that it can still be typed in the form.
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void(ReviewPage&)>& run)
    {
        QAction* action = menu->addAction(text, &m_page, [page = &m_page, run] {
            if (!page->isVisible())
                Q_EMIT page->wanted();
            run(*page);
        });
        action->setShortcuts(keys);
        const QKeyCombination key = keys.value(0)[0];
        const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
        if (!keys.isEmpty() && !isFunctionKey && !(key.keyboardModifiers() & (Qt::CTRL | Qt::ALT))) {
            action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
            for (QWidget* widget : m_page.triageWidgets())
                widget->addAction(action);
        }
        return action;
    }

    /// Adds a checkable action whose state is kept in the settings.
    QAction* addSwitch(QMenu* menu, const QString& text, const QKeySequence& key, const QString& setting,
                       bool byDefault, const std::function<void(bool)>& apply)
    {
        QAction* action = add(menu, text, {key}, [](ReviewPage&) {});
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting, byDefault).toBool());
        apply(action->isChecked());
        QObject::connect(action, &QAction::toggled, &m_page, [setting, apply](bool isOn) {
            QSettings().setValue(setting, isOn);
            apply(isOn);
        });
        return action;
    }

    void addTool(QAction* action, const QString& icon)
    {
        action->setIcon(lineIcon(icon));
        action->setIconVisibleInMenu(false);
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        m_page.diff().addTool(action);
    }

    void addArrangements(QMenu* menu)
    {
        auto* group = new QActionGroup(menu);
        for (const QString& text : {tr("&Automatic"), tr("Side &by Side"), tr("&Stacked")}) {
            const int choice = int(group->actions().size());
            QAction* action = group->addAction(menu->addAction(text));
            action->setCheckable(true);
            QObject::connect(action, &QAction::toggled, &m_page, [diff = &m_page.diff(), choice](bool isOn) {
                if (isOn) {
                    QSettings().setValue("sides", choice);
                    diff->setArrangement(DiffView::Arrangement(choice));
                }
            });
        }
        group->actions().value(QSettings().value("sides").toInt(), group->actions().first())->setChecked(true);
    }

    void addPanels(QMenu* menu)
    {
        const QList<QAction*> actions = m_page.panelActions() + QList{m_page.panels().focusMode()};
        const QList<std::pair<QKeySequence, QString>> keysAndIcons{{Qt::CTRL | Qt::Key_1, "findings"},
                                                                   {Qt::CTRL | Qt::Key_2, "details"},
                                                                   {Qt::CTRL | Qt::Key_3, "decision"},
                                                                   {Qt::Key_F11, "focus"}};
        for (qsizetype index = 0; index < actions.size(); ++index) {
            actions[index]->setShortcut(keysAndIcons[index].first);
            addTool(actions[index], keysAndIcons[index].second);
            QObject::connect(actions[index], &QAction::triggered, &m_page, &ReviewPage::wanted);
        }
        menu->addActions(actions);
    }

    void enableFor(QAction* action, const std::function<bool(const Finding&)>& applies)
    {
        const auto update = [action, applies, list = &m_page.list()] {
            action->setEnabled(list->current() && applies(*list->current()->finding));
        };
        QObject::connect(&m_page.list(), &FindingList::selectionChanged, action, update);
        update();
    }

    void addNavigation(QMenu* menu)
    {
        add(menu, tr("&Next Finding"), {Qt::Key_F6},
            [](ReviewPage& page) { page.list().select(page.list().neighbour(1)); });
        add(menu, tr("&Previous Finding"), {Qt::SHIFT | Qt::Key_F6},
            [](ReviewPage& page) { page.list().select(page.list().neighbour(-1)); });
        add(menu, tr("Next Occurrence"), {Qt::Key_F7}, [](ReviewPage& page) { page.stepOccurrence(1); });
        add(menu, tr("Previous Occurrence"), {Qt::SHIFT | Qt::Key_F7},
            [](ReviewPage& page) { page.stepOccurrence(-1); });
        add(menu, tr("Next Change"), {Qt::ALT | Qt::Key_Down}, [](ReviewPage& page) { page.diff().goToChange(1); });
        add(menu, tr("Previous Change"), {Qt::ALT | Qt::Key_Up}, [](ReviewPage& page) { page.diff().goToChange(-1); });
        add(menu, tr("Next Details &Tab"), {Qt::Key_H}, &ReviewPage::nextTab);
        menu->addSeparator();
        add(menu, tr("Open in &Editor"), {Qt::Key_F4}, &ReviewPage::openInEditor);
    }

    void addListing(QMenu* menu)
    {
        add(menu, tr("&Filter Findings"), {Qt::CTRL | Qt::Key_L}, [](ReviewPage& page) {
            page.panels().reveal(&page.list());
            page.list().filterBar().editFilter();
        });
        add(menu, tr("Filter &By…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
            [](ReviewPage& page) { page.list().filterBar().showFacets(); });
        add(menu, tr("Saved &Views…"), {Qt::Key_V}, [](ReviewPage& page) { page.list().filterBar().showViews(); });
        add(menu, tr("&Save or Remove This View…"), {}, [](ReviewPage& page) { page.list().filterBar().saveView(); });
        add(menu, tr("Next &Grouping"), {Qt::Key_G}, [](ReviewPage& page) { page.list().filterBar().nextGrouping(); });
        addSwitch(menu, tr("One Row for Each &Cause"), Qt::SHIFT | Qt::Key_G, "causes", true,
                  [list = &m_page.list()](bool isOn) { list->setFoldsCauses(isOn); });
        menu->addAction(m_page.list().fileTreeAction());
    }

    void addDiff(QMenu* menu)
    {
        add(menu, tr("&Find…"), {Qt::CTRL | Qt::Key_F}, [](ReviewPage& page) { page.diff().findBar().open(); });
        add(menu, tr("Find &Next"), {Qt::Key_F3}, [](ReviewPage& page) { page.diff().findBar().step(1); });
        add(menu, tr("Find &Previous"), {Qt::SHIFT | Qt::Key_F3},
            [](ReviewPage& page) { page.diff().findBar().step(-1); });
        DiffView* diff = &m_page.diff();
        addSwitch(menu, tr("Fold &Unchanged Text"), Qt::Key_F, "fold", false,
                  [diff](bool isOn) { diff->setFolding(isOn); });
        addTool(addSwitch(menu, tr("&Wrap Long Lines"), Qt::Key_W, "wrap", true,
                          [diff](bool isOn) { diff->setWrapping(isOn); }),
                "wrap");
        addArrangements(menu->addMenu(tr("&Sides")));
        add(menu, tr("Switch Between &Translation and Port"), {Qt::Key_P},
            [](ReviewPage& page) { page.diff().toggleRightPane(DiffView::RightPane::Port); });
        add(menu, tr("Switch Between Translation and &Dual Build"), {Qt::Key_D},
            [](ReviewPage& page) { page.diff().toggleRightPane(DiffView::RightPane::DualBuild); });
    }

    void addClasses()
    {
        add(m_top, tr("&Accept Suggested Class"), {Qt::Key_Return, Qt::Key_Enter},
            [](ReviewPage& page) { page.classifyAndAdvance({}); });
        add(m_top, tr("Accept All Suggestions in &View"),
            {Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter},
            [](ReviewPage& page) { page.triage().acceptSuggestions(page.list().shown()); });
        QMenu* menu = m_top->addMenu(tr("&Class"));
        for (const RemediationClass value : valuesOf<RemediationClass>().mid(1)) {
            add(menu, labelOf(value), {QKeySequence(Qt::Key_0 + int(value))}, [value](ReviewPage& page) {
                page.classifyAndAdvance(value);
            })->setIcon(classBadge(value));
        }
    }

    void addStatuses(QMenu* menu)
    {
        const std::array keys{Qt::Key_U, Qt::Key_I, Qt::Key_C, Qt::Key_K, Qt::Key_X};
        for (const Status status : valuesOf<Status>())
            add(menu, labelOf(status), {keys[size_t(status)]},
                [status](ReviewPage& page) { page.setStatusAndAdvance(status); });
    }

    void addOwnership()
    {
        add(m_top, tr("Assign &Owner"), {Qt::Key_O}, [](ReviewPage& page) { page.editField(field::owner); });
        add(m_top, tr("Assign Suggested O&wners"), {Qt::SHIFT | Qt::Key_O},
            [](ReviewPage& page) { page.triage().assignSuggestedOwners(); });
        add(m_top, tr("Raise Criticality"), {Qt::Key_Plus, Qt::Key_Equal},
            [](ReviewPage& page) { page.triage().stepCriticality(1); });
        add(m_top, tr("Lower Criticality"), {Qt::Key_Minus},
            [](ReviewPage& page) { page.triage().stepCriticality(-1); });
        add(m_top, tr("Add Co&mment"), {Qt::Key_M}, [](ReviewPage& page) { page.editField(field::comment); });
        add(m_top, tr("Cop&y as Issue"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, &ReviewPage::copyAsIssue);
        add(m_top, tr("Set &Ticket"), {Qt::Key_T}, [](ReviewPage& page) { page.editField(field::ticket); });
    }

    void addFixes()
    {
        add(m_top, tr("Accept Fi&x"), {Qt::Key_A}, &ReviewPage::acceptFixes);
        add(m_top, tr("&Reject Fix"), {Qt::Key_R},
            [](ReviewPage& page) { page.triage().decideFixes(FixState::Rejected); });
        add(m_top, tr("&Edit HIP Lines…"), {Qt::Key_E}, &ReviewPage::editHunk);
    }

    void addFindings()
    {
        enableFor(
            add(m_top, tr("S&plit or Rejoin Occurrence"), {Qt::Key_S}, &ReviewPage::splitOrRejoin),
            [](const Finding& finding) { return !finding.splitFrom.isEmpty() || finding.occurrences.size() > 1; });
        enableFor(
            add(m_top, tr("U&nmatch from Earlier Finding"), {}, [](ReviewPage& page) { page.triage().denyMatches(); }),
            [log = &m_page.session().log()](const Finding& finding) {
                return !denyMatch(finding, {}, *log).isEmpty();
            });
        add(m_top, tr("A&dd Finding…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
            [](ReviewPage& page) { page.editManualFinding({}); });
        enableFor(add(m_top, tr("Edit Added F&inding…"), {Qt::Key_F2},
                      [](ReviewPage& page) { page.editManualFinding(QString(page.list().current()->finding->id)); }),
                  [](const Finding& finding) { return finding.rule == ManualFinding::rule; });
    }

    ReviewPage& m_page;
    QMenu* m_top;
};

} // namespace

QList<QAction*> createReviewActions(ReviewPage& page)
{
    new PopupKeys(&page);
    return ActionBuilder(page).build();
}

} // namespace portside

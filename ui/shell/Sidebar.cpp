#include "ui/shell/Sidebar.h"

#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

#include <QAction>
#include <QFileInfo>

namespace landfall {

Sidebar::Sidebar(const QString& ledgerPath, QWidget* parent) : QFrame(parent), m_pages(new QVBoxLayout) {
    kit::setLook(this, kit::Look::Sidebar);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 22);
    auto* ledger = new kit::ElidedLabel(QFileInfo(ledgerPath).fileName());
    ledger->setToolTip(kit::plainToolTip(ledgerPath));
    ledger->setContentsMargins(kit::space::medium, 0, 0, 0);
    kit::setLook(ledger, kit::Look::Caption);
    m_pages->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kit::space::small, kit::space::medium, kit::space::small, kit::space::medium);
    layout->addLayout(m_pages);
    layout->addStretch();
    layout->addWidget(ledger);
}

QLabel* Sidebar::addPage(QAction* action) {
    QPushButton* button =
        kit::button(action->objectName() + "Button", "  " + action->text(), {}, kit::Look::Navigation);
    button->setIcon(action->icon());
    button->setIconSize({18, 18});
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->text());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, button, [this, button](bool current) {
        button->setChecked(current);
        if (current && isAncestorOf(window()->focusWidget()))
            button->setFocus();
    });

    QLabel* badge = kit::label({}, kit::Look::Badge);
    auto* inside = new QHBoxLayout(button);
    inside->setContentsMargins(0, 0, kit::space::small, 0);
    inside->addWidget(badge, 0, Qt::AlignRight | Qt::AlignVCenter);
    badge->hide();
    const int roomForBadge = fontMetrics().horizontalAdvance(u'0') * 2 + kit::space::large;
    setFixedWidth(std::max(minimumWidth(), button->sizeHint().width() + roomForBadge + 2 * kit::space::small));
    m_pages->addWidget(button);
    return badge;
}

void Sidebar::addHeading(const QString& text) {
    QLabel* heading = kit::label(text, kit::Look::Caption);
    heading->setContentsMargins(kit::space::medium, kit::space::medium, 0, kit::space::tiny);
    m_pages->addWidget(heading);
}

} // namespace landfall

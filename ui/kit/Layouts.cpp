#include "ui/kit/Layouts.h"

#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace landfall::kit {

QVBoxLayout* pageLayout(QWidget* page, const QString& title, const QList<QWidget*>& actions) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(space::large, space::large, space::large, space::large);
    layout->setSpacing(space::medium);
    QLabel* name = label(title, Look::Title);
    name->setMinimumHeight(page->fontMetrics().height() + space::large); // As tall with buttons as without.
    name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout->addLayout(row(QList<QWidget*>{name, nullptr} + actions));
    page->setAccessibleName(title);
    return layout;
}

QHBoxLayout* row(const QList<QWidget*>& widgets, int spacing) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        widget ? layout->addWidget(widget) : layout->addStretch();
    return layout;
}

void addFormRow(QFormLayout* form, QLabel* caption, QWidget* field) {
    constexpr int paddingOfAField = space::large;
    caption->setFixedHeight(caption->fontMetrics().height() + paddingOfAField);
    form->addRow(caption, field);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
}

QLineEdit* searchField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setAccessibleName(placeholder);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    return field;
}

QPushButton* button(const QString& name, const QString& text, const QString& iconName, std::optional<Look> look) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setIconSize({19, 16});
    if (look)
        setLook(made, *look);
    if (!iconName.isEmpty()) {
        const bool filled = look == Look::Primary || look == Look::Destructive;
        made->setIcon(filled ? iconOnFill(iconName) : icon(iconName, look == Look::Link ? Tone::Active : Tone::Plain));
    }
    return made;
}

Card::Card(const QString& heading, QWidget* parent) : QFrame(parent), m_body(new QVBoxLayout(this)) {
    setLook(this, Look::Card);
    m_body->setContentsMargins(space::large, space::medium, space::large, space::medium);
    m_body->setSpacing(space::small);
    if (!heading.isEmpty()) {
        m_body->addWidget(label(heading, Look::Heading));
        setAccessibleName(heading);
    }
}

} // namespace landfall::kit

#pragma once

#include "ui/kit/Theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace landfall::kit {

/// Lays out a page: margins, and a first row with the title, a stretch and the actions.
QVBoxLayout* pageLayout(QWidget* page, const QString& title, const QList<QWidget*>& actions = {});
/// Widgets side by side, with no margin. A null one is a stretch.
[[nodiscard]] QHBoxLayout* row(const QList<QWidget*>& widgets, int spacing = space::small);
/// A label and its field, on one baseline.
void addFormRow(QFormLayout* form, QLabel* caption, QWidget* field);
/// A frameless area that scrolls `content` up and down.
[[nodiscard]] QWidget* scrolling(QWidget* content);
/// `name` is the object name, by which tests find it.
[[nodiscard]] QPushButton* button(const QString& name, const QString& text, const QString& iconName = {},
                                  std::optional<Look> look = {});

[[nodiscard]] QLineEdit* searchField(const QString& placeholder);

class Card : public QFrame {
public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

private:
    QVBoxLayout* m_body;
};

} // namespace landfall::kit

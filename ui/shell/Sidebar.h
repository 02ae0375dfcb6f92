#pragma once

#include <QFrame>

class QAction;
class QLabel;
class QVBoxLayout;

namespace landfall {

/// The list of pages.
class Sidebar : public QFrame {
public:
    explicit Sidebar(const QString& ledgerPath, QWidget* parent = nullptr);

    /// A button that follows a checkable action. Gives its badge, which is hidden at first.
    QLabel* addPage(QAction* action);
    void addHeading(const QString& text);

private:
    QVBoxLayout* m_pages;
};

} // namespace landfall

#pragma once

#include "models/Sheet.h"

#include <QTextBrowser>

namespace landfall::kit {

/// Lays out a Sheet as text that can be selected, with links that the keyboard reaches. Every word is escaped, and it
/// opens nothing by itself.
class SheetView : public QTextBrowser {
    Q_OBJECT
public:
    explicit SheetView(const QString& accessibleName, QWidget* parent = nullptr);

    /// Keeps the scroll position. An equal sheet changes nothing, so a selection of text stays too.
    void setSheet(const Sheet& sheet);

Q_SIGNALS:
    void followed(const landfall::SheetLink& link);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    QString markupOf(const SheetLine& line);

    Sheet m_sheet;
    std::vector<SheetLink> m_links;
};

} // namespace landfall::kit

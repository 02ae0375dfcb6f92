#pragma once

#include <QTextBrowser>

namespace landfall {

/// The manual, which is built into the program, in a window of its own.
class Manual : public QTextBrowser {
    Q_OBJECT

public:
    /// `page` is a file of docs/.
    static void showPage(QWidget* parent, const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    explicit Manual(QWidget* parent);
};

} // namespace landfall

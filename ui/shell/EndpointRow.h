#pragma once

#include "ui/session/EngineThread.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace landfall {

/// One endpoint's URL, with a button that tests it. A URL that may hold a key is never put back on the screen.
class EndpointRow : public QWidget {
    Q_OBJECT
public:
    explicit EndpointRow(QWidget* parent = nullptr);

    /// For the one endpoint that is asked only for history and proof. Removing it empties it.
    void makeArchive();
    void setUrl(const QString& url);
    /// Says which endpoint was used before, and was not saved.
    void setForgotten(const QString& label);
    /// Empty if there is none.
    [[nodiscard]] QString url() const;

Q_SIGNALS:
    void removed();

private:
    void test();
    void showReport(const EndpointReport& report);

    QString m_hiddenUrl;
    QLineEdit* m_field;
    QLabel* m_result;
    std::unique_ptr<EngineThread> m_tester;
    Job m_test;
};

} // namespace landfall

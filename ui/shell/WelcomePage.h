#pragma once

#include "ui/kit/Banner.h"

class QVBoxLayout;

namespace landfall {

/// What the window shows while no ledger is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(QWidget* parent = nullptr);

    [[nodiscard]] kit::Banner& banner() const { return *m_banner; }
    void showRecentLedgers();

Q_SIGNALS:
    void sandboxWanted();
    void newLedgerWanted();
    void browseWanted();
    void viewerWanted();
    void ledgerChosen(const QString& path);

private:
    QLayout* makeTiles();

    kit::Banner* m_banner;
    QVBoxLayout* m_column;
    QWidget* m_recent = nullptr;
};

} // namespace landfall

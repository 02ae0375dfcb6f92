#pragma once

#include "models/CellRowsModel.h"
#include "models/LedgerFeed.h"
#include "ui/kit/Banner.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"
#include "ui/session/Session.h"

namespace landfall {

/// The accounts of the keystore, of key files and of the ledger's runs, and which of them pays.
class KeysPage : public QWidget {
    Q_OBJECT
public:
    KeysPage(LedgerFeed& feed, Session& session, QWidget* parent = nullptr);

    /// Pays with a plain solana-keygen file, without storing its key.
    void useKeyFile(const QString& path);

Q_SIGNALS:
    /// Something about a key file that should be seen from any page.
    void warned(landfall::Tone tone, const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showKeys();
    void readBalances();
    void readNeeds();
    void backUpKeystore();
    void updateButtons();
    [[nodiscard]] std::optional<Address> selected() const;
    [[nodiscard]] Status stateOf(const Address& address) const;
    [[nodiscard]] std::function<void(const QString&)> reporter();
    void payWithSelected();
    void askForAddress();
    void chooseKeystore();

    Session& m_session;
    LedgerFeed& m_feed;
    std::map<Address, QString> m_balances;
    std::map<Address, QString> m_needs;
    kit::Banner* m_report;
    CellRowsModel* m_model;
    kit::Table* m_table;
    kit::StateView* m_view;
    QLabel* m_path;
    QPushButton* m_use;
    QPushButton* m_unlock;
    QPushButton* m_lock = nullptr;
    QPushButton* m_copy;
    QPushButton* m_code = nullptr;
    QPushButton* m_export;
    QPushButton* m_backUp;
    QPushButton* m_changePassphrase;
};

} // namespace landfall

#pragma once

#include "engine/signers/KeystoreFormat.h"
#include "models/CellRowsModel.h"
#include "ui/kit/Banner.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"
#include "ui/session/Session.h"

namespace landfall {

/// The keystore's keys and those that this session holds, and which of them pays.
class KeysPage : public QWidget {
    Q_OBJECT
public:
    explicit KeysPage(Session& session, QWidget* parent = nullptr);

    /// Pays with a plain solana-keygen file, without storing its key.
    void useKeyFile(const QString& path);

Q_SIGNALS:
    /// Something about a key file that should be seen from any page.
    void warned(landfall::Tone tone, const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void showKeys();
    void updateButtons();
    [[nodiscard]] std::optional<Address> selected() const;
    [[nodiscard]] const KeyEntry* stored(const std::optional<Address>& address) const;
    [[nodiscard]] Status stateOf(const Address& address) const;
    [[nodiscard]] std::function<void(const QString&)> reporter();
    void payWithSelected();
    void chooseKeystore();

    Session& m_session;
    std::vector<KeyEntry> m_entries;
    kit::Banner* m_report;
    CellRowsModel* m_model;
    kit::Table* m_table;
    kit::StateView* m_view;
    QLabel* m_path;
    QPushButton* m_use;
    QPushButton* m_copy;
    QPushButton* m_export;
    QPushButton* m_changePassphrase;
};

} // namespace landfall

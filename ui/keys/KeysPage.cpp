#include "ui/keys/KeysPage.h"

#include "engine/text/Wording.h"
#include "ui/dialogs/PathField.h"
#include "ui/keys/KeyDialogs.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Background.h"
#include "ui/session/Preferences.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace landfall {

KeysPage::KeysPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_report(new kit::Banner),
      m_model(new CellRowsModel({tr("Name"), tr("Address"), tr("State"), tr("Kept")}, this)),
      m_table(new kit::Table(tr("Keys"))), m_view(new kit::StateView(m_table)), m_path(new kit::ElidedLabel) {
    const auto act = [this](QPushButton* button, std::function<void()> action) {
        connect(button, &QPushButton::clicked, this, std::move(action));
        return button;
    };
    const auto keystore = [] { return preferences::keystorePath.get(); };
    QPushButton* generate = act(kit::button("newKey", tr("New key…"), "add"),
                                [=, this] { KeyDialogs::generate(this, keystore(), reporter()); });
    QPushButton* import = act(kit::button("importKey", tr("Import…"), "lock"),
                              [=, this] { KeyDialogs::import(this, keystore(), reporter()); });
    QPushButton* plainFile = act(kit::button("useKeyFile", tr("Use a key file…"), "file"), [this] {
        chooseFile(this, tr("Use a key file"), KeyDialogs::keyFileFilter(), FileUse::Open,
                   [this](const QString& path) { useKeyFile(path); });
    });
    m_use = act(kit::button("payWithKey", tr("Pay with this key"), "wallet", kit::Look::Primary),
                [this] { payWithSelected(); });
    m_copy = act(kit::button("copyAddress", tr("Copy the address"), "copy"),
                 [this] { QGuiApplication::clipboard()->setText(toText(*selected())); });
    m_export = act(kit::button("exportKey", tr("Export…"), "export"),
                   [=, this] { KeyDialogs::exportKey(this, keystore(), *stored(selected()), reporter()); });
    m_changePassphrase = act(kit::button("changePassphrase", tr("Change the passphrase…")),
                             [=, this] { KeyDialogs::changePassphrase(this, keystore(), reporter()); });
    QPushButton* other = act(kit::button("otherKeystore", tr("Another keystore…")), [this] { chooseKeystore(); });

    m_report->setObjectName("keysReport");
    m_table->setObjectName("keys");
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setColumnWidths({22, 48, 16, 20});
    kit::setTone(m_path, Tone::Muted);
    QHBoxLayout* footer = kit::row({m_path, m_changePassphrase, other});
    footer->setStretch(0, 1);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Keys"), {generate, import, plainFile});
    layout->addWidget(m_report);
    layout->addLayout(kit::row({m_use, m_copy, m_export, nullptr}));
    layout->addWidget(m_view, 1);
    layout->addLayout(footer);

    connect(m_table, &QTableView::activated, this, &KeysPage::payWithSelected);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &KeysPage::updateButtons);
    connect(&m_session, &Session::payerChanged, this, &KeysPage::showKeys);
    showKeys();
}

void KeysPage::useKeyFile(const QString& path) {
    inBackground(
        this, [path] { return readKeyFile(path); },
        [this, path](const LoadedKey& key) {
            m_session.addSigner(QFileInfo(path).fileName(), key.keypair);
            if (!key.warning.isEmpty())
                Q_EMIT warned(Tone::Warning, toText(key.warning));
        },
        [this](const QString& message) { Q_EMIT warned(Tone::Danger, message); });
}

void KeysPage::showEvent(QShowEvent* /*event*/) {
    reload();
}

void KeysPage::reload() {
    const QString path = preferences::keystorePath.get();
    const auto show = [this, path](std::vector<KeyEntry> entries) {
        m_entries = std::move(entries);
        m_path->setText(fill(tr("Keystore: %1"), path));
        showKeys();
    };
    inBackground(
        this, [path] { return QFileInfo::exists(path) ? Keystore::list(path) : std::vector<KeyEntry>(); }, show,
        [this, show](const QString& message) {
            show({});
            m_report->showMessage(Tone::Danger, message);
        });
}

void KeysPage::showKeys() {
    std::vector<CellRowsModel::Row> rows;
    const auto addRow = [&](const QString& name, const Address& address, const QString& kept) {
        rows.push_back({toText(address),
                        {TableCell::words(name), TableCell::identifier(toText(address)),
                         TableCell::of(stateOf(address)), TableCell::words(kept, Tone::Muted)}});
    };
    for (const KeyEntry& entry : m_entries)
        addRow(entry.name, entry.address, tr("Encrypted"));
    for (const Payer& payer : m_session.state().payers) {
        if (!stored(payer.address))
            addRow(payer.name, payer.address, tr("Not in the keystore"));
    }
    m_model->setRows(std::move(rows));
    if (!m_table->selectionModel()->hasSelection())
        m_table->selectRow(0);
    if (m_model->rowCount() > 0)
        m_view->showContent();
    else
        m_view->showNotice(kit::StateView::State::Empty,
                           {.heading = tr("No keys yet"),
                            .sentence = tr("Make a new key, or import the file that solana-keygen wrote. Either is "
                                           "kept encrypted, behind a passphrase."),
                            .icon = "keys"});
    updateButtons();
}

void KeysPage::updateButtons() {
    const auto address = selected();
    const auto& payer = m_session.state().payer;
    m_use->setEnabled(address && !(payer && payer->address == *address));
    m_copy->setEnabled(address.has_value());
    m_export->setEnabled(stored(address) != nullptr);
    m_changePassphrase->setEnabled(!m_entries.empty());
}

std::optional<Address> KeysPage::selected() const {
    return Address::fromText(m_model->keyAt(m_table->currentIndex()));
}

const KeyEntry* KeysPage::stored(const std::optional<Address>& address) const {
    const auto found = std::ranges::find_if(m_entries, [&](const KeyEntry& entry) { return entry.address == address; });
    return found == m_entries.end() ? nullptr : &*found;
}

Status KeysPage::stateOf(const Address& address) const {
    if (const auto& payer = m_session.state().payer; payer && payer->address == address)
        return {tr("Paying"), "wallet", Tone::Good};
    return m_session.state().canSign(address) ? Status{tr("Unlocked"), "unlock", Tone::Active}
                                              : Status{tr("Locked"), "lock", Tone::Muted};
}

std::function<void(const QString&)> KeysPage::reporter() {
    return [this](const QString& message) {
        m_report->showMessage(Tone::Good, message);
        reload();
    };
}

void KeysPage::payWithSelected() {
    const auto address = selected();
    if (address && m_session.state().canSign(*address))
        m_session.choosePayer(*address);
    else if (const KeyEntry* key = stored(address))
        KeyDialogs::unlock(this, preferences::keystorePath.get(), *key,
                           [this, name = key->name](const auto& keypair) { m_session.addSigner(name, keypair); });
}

void KeysPage::chooseKeystore() {
    chooseFile(this, tr("Choose or name a keystore"), tr("Keystores (*.json)"), FileUse::Create,
               [this](const QString& path) {
                   preferences::keystorePath.set(path);
                   m_report->dismiss();
                   reload();
               });
}

} // namespace landfall

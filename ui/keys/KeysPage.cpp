#include "ui/keys/KeysPage.h"

#include "engine/text/Wording.h"
#include "models/Futures.h"
#include "ui/dialogs/PathField.h"
#include "ui/keys/AddressCode.h"
#include "ui/keys/KeyDialogs.h"
#include "ui/keys/OutsideDialogs.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Preferences.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>

namespace landfall {
namespace {

/// What each account's runs have still to send, without their fees and rent.
std::map<Address, QString> unsentByPayer(const Ledger& ledger) {
    std::map<Address, std::map<std::optional<Address>, AssetTotal>> sums;
    for (const Run& run : ledger.runs.all()) {
        for (const AssetTotal& part : ledger.runs.totals(run.id).parts) {
            if (part.count == 0 || (part.state != IntentState::Pending && part.state != IntentState::Held))
                continue;
            AssetTotal& sum = sums[run.payer][part.asset.mint()];
            sum.asset = part.asset;
            sum.amount += part.amount;
        }
    }
    std::map<Address, QString> needs;
    for (const auto& [payer, byMint] : sums) {
        QStringList amounts;
        for (const auto& [mint, sum] : byMint)
            amounts << shortMoneyText(sum.asset, sum.amount);
        needs[payer] = amounts.join("  ·  ");
    }
    return needs;
}

} // namespace

KeysPage::KeysPage(LedgerFeed& feed, Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_feed(feed), m_report(new kit::Banner),
      m_model(new CellRowsModel({tr("Name"), tr("Address"), tr("State"), tr("Balance"), tr("Still to pay"), tr("Kept")},
                                this)),
      m_table(new kit::Table(tr("Wallets"))), m_view(new kit::StateView(m_table)), m_path(new kit::ElidedLabel) {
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
    m_use = act(kit::button("payWithKey", tr("Pay from this wallet"), "wallet", kit::Look::Primary),
                [this] { payWithSelected(); });
    m_unlock = act(kit::button("unlockKey", tr("Unlock…"), "unlock"),
                   [this] { KeyDialogs::unlock(this, m_session, *selected()); });
    m_lock = act(kit::button("lockKey", tr("Lock"), "lock"), [this] { m_session.lockKey(*selected()); });
    QPushButton* bare = act(kit::button("useAddress", tr("Use an address…"), "eye"), [this] { askForAddress(); });
    QPushButton* signer = act(kit::button("useSigner", tr("Use a signer…"), "keys"),
                              [this] { OutsideDialogs::useSigner(this, m_session); });
    QPushButton* provider = act(kit::button("connectProvider", tr("Connect a provider…"), "server"),
                                [this] { OutsideDialogs::connectProvider(this, m_session); });
    m_copy = act(kit::button("copyAddress", tr("Copy the address"), "copy"),
                 [this] { QGuiApplication::clipboard()->setText(toText(*selected())); });
    m_code = act(kit::button("showCode", tr("QR code")), [this] { showAddressCode(this, *selected()); });
    m_export = act(kit::button("exportKey", tr("Export…"), "export"), [=, this] {
        KeyDialogs::exportKey(this, keystore(), {m_session.state().nameOf(*selected()), *selected()}, reporter());
    });
    m_changePassphrase = act(kit::button("changePassphrase", tr("Change the passphrase…")),
                             [=, this] { KeyDialogs::changePassphrase(this, keystore(), reporter()); });
    m_backUp = act(kit::button("backUpKeystore", tr("Back up…")), [this] { backUpKeystore(); });
    QPushButton* other = act(kit::button("otherKeystore", tr("Another keystore…")), [this] { chooseKeystore(); });

    m_report->setObjectName("keysReport");
    m_table->setObjectName("keys");
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setColumnWidths({12, 14, 18, 26, 16, 14});
    kit::setTone(m_path, Tone::Muted);
    QHBoxLayout* footer = kit::row({m_path, m_backUp, m_changePassphrase, other});
    footer->setStretch(0, 1);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Wallets"), {generate, import});
    layout->addLayout(kit::row({plainFile, signer, provider, bare, nullptr}));
    layout->addWidget(m_report);
    layout->addLayout(kit::row({m_use, m_unlock, m_lock, m_copy, m_code, m_export, nullptr}));
    layout->addWidget(m_view, 1);
    layout->addLayout(footer);

    connect(m_table, &QTableView::activated, this, &KeysPage::payWithSelected);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &KeysPage::updateButtons);
    connect(&m_session, &Session::payerChanged, this, &KeysPage::showKeys);
    connect(&m_session, &Session::keysChanged, this, [this] {
        if (const QString& error = m_session.state().keystoreError; !error.isEmpty())
            m_report->showMessage(Tone::Danger, error);
        showKeys();
        if (isVisible())
            readBalances();
    });
    connect(&m_feed, &LedgerFeed::changed, this, &KeysPage::readNeeds);
    showKeys();
}

void KeysPage::useKeyFile(const QString& path) {
    inBackground(
        this, [path] { return readKeyFile(path); },
        [this, path](const LoadedKey& key) {
            m_session.addSigner(QFileInfo(path).fileName(), key.keypair);
            m_session.choosePayer(key.keypair->address());
            if (!key.warning.isEmpty())
                Q_EMIT warned(Tone::Warning, toText(key.warning));
        },
        [this](const QString& message) { Q_EMIT warned(Tone::Danger, message); });
}

void KeysPage::showEvent(QShowEvent* /*event*/) {
    m_session.readKeystore();
    readNeeds();
}

void KeysPage::showKeys() {
    const SessionState& state = m_session.state();
    std::vector<CellRowsModel::Row> rows;
    std::set<Address> listed;
    const auto addRow = [&](const Address& address, const QString& kept) {
        if (listed.contains(address))
            return;
        listed.insert(address);
        rows.push_back({toText(address),
                        {TableCell::words(state.nameOf(address)), TableCell::identifier(toText(address)),
                         TableCell::of(stateOf(address)), TableCell::words(m_balances[address]),
                         TableCell::words(m_needs[address]), TableCell::words(kept, Tone::Muted)}});
    };
    for (const Payer& key : state.storedKeys)
        addRow(key.address, tr("Encrypted"));
    for (const Payer& key : state.payers)
        addRow(key.address, tr("Not in the keystore"));
    for (const Run& run : m_feed.summary().runs)
        addRow(run.payer, tr("Elsewhere"));
    if (state.payer)
        addRow(*state.payer, tr("Elsewhere"));
    m_path->setText(fill(tr("Keystore: %1"), preferences::keystorePath.get()));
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

void KeysPage::readBalances() {
    constexpr int mostWalletsRead = 50;
    for (int row = 0; row < std::min(m_model->rowCount(), mostWalletsRead) && m_session.hasEndpoints(); ++row) {
        const Address address = Address::fromText(m_model->keyAt(m_model->index(row, 0))).value();
        const auto show = [this, address](const QString& balance) {
            m_balances[address] = balance;
            showKeys();
        };
        m_session.run(
            this, [address](Host& host) { return host.engine().holdingsOf(address); },
            [show](const std::vector<Holding>& holdings) { show(holdingsText(holdings)); },
            [show](const QString&) { show(tr("No answer")); });
    }
}

void KeysPage::readNeeds() {
    if (!isVisible() || m_feed.state() != LedgerFeed::State::Ready)
        return;
    m_feed.ask(this, unsentByPayer, [this](const std::map<Address, QString>& needs) {
        m_needs = needs;
        showKeys();
    });
}

void KeysPage::backUpKeystore() {
    chooseFile(
        this, tr("Back up the keystore"), tr("Keystores (*.json)"), FileUse::Create, [this](const QString& copy) {
            QFile keystore(preferences::keystorePath.get());
            if (keystore.copy(copy))
                m_report->showMessage(
                    Tone::Good, fill(tr("The keystore is copied to %1. It opens with the same passphrase."), copy));
            else
                m_report->showMessage(
                    Tone::Danger, fill(tr("Cannot save %1: %2. Choose another place."), copy, keystore.errorString()));
        });
}

void KeysPage::updateButtons() {
    const auto address = selected();
    const SessionState& state = m_session.state();
    const bool isStored = address && state.isStored(*address);
    m_use->setEnabled(address && address != state.payer);
    m_unlock->setEnabled(isStored && !state.canSign(*address));
    m_lock->setEnabled(isStored && state.canSign(*address));
    m_copy->setEnabled(address.has_value());
    m_code->setEnabled(address.has_value());
    m_export->setEnabled(isStored);
    m_backUp->setEnabled(!state.storedKeys.empty());
    m_changePassphrase->setEnabled(!state.storedKeys.empty());
}

std::optional<Address> KeysPage::selected() const {
    return Address::fromText(m_model->keyAt(m_table->currentIndex()));
}

Status KeysPage::stateOf(const Address& address) const {
    const SessionState& state = m_session.state();
    Status status = state.canSign(address)    ? Status{tr("Unlocked"), "unlock", Tone::Active}
                    : state.isStored(address) ? Status{tr("Locked"), "lock", Tone::Muted}
                                              : Status{tr("No key here"), "eye", Tone::Muted};
    if (state.payer == address)
        return {fill(tr("Paying, %1"), status.word.toLower()), "wallet", Tone::Good};
    return status;
}

std::function<void(const QString&)> KeysPage::reporter() {
    return [this](const QString& message) {
        m_report->showMessage(Tone::Good, message);
        m_session.readKeystore();
    };
}

void KeysPage::payWithSelected() {
    if (const auto address = selected())
        m_session.choosePayer(*address);
}

void KeysPage::askForAddress() {
    auto* dialog = new FormDialog(this, "useAddress", tr("Use an address"), tr("Pay from it"));
    dialog->addText(tr(
        "A file can be checked without the payer's key. A server that runs on this ledger and has the key can then pay it."));
    QLineEdit* field = dialog->addRequiredField("address", tr("Address"));
    dialog->ask([this, dialog, field] {
        const auto address = Address::fromText(field->text().trimmed());
        if (!address)
            throw Refusal(tr("That is not an address. Copy it again, whole."));
        dialog->accept();
        m_session.choosePayer(*address);
    });
}

void KeysPage::chooseKeystore() {
    chooseFile(this, tr("Choose or name a keystore"), tr("Keystores (*.json)"), FileUse::Create,
               [this](const QString& path) {
                   preferences::keystorePath.set(path);
                   m_report->dismiss();
                   m_session.readKeystore();
               });
}

} // namespace landfall

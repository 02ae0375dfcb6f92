#include "ui/shell/ConnectDialog.h"

#include "engine/service/Endpoints.h"
#include "ui/dialogs/PathField.h"
#include "ui/keys/KeyDialogs.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/shell/EndpointRow.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QSpinBox>

namespace landfall {
namespace {

QSpinBox* numberBox(const QString& name, int least, int most, std::int64_t value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(static_cast<int>(value));
    return box;
}

QLineEdit* solField(const QString& name, Lamports value) {
    auto* field = new QLineEdit(toText(formatAmount(value, solDecimals)));
    field->setObjectName(name);
    return field;
}

/// No fee reaches a thousand SOL, so a comma can only be the decimal mark.
Lamports lamportsIn(const QLineEdit& field) {
    constexpr Amount mostFee{1'000'000'000};
    const auto amount = parseAmount(field.text().trimmed().replace(u',', u'.').toStdString(), solDecimals);
    if (!amount || *amount > mostFee)
        throw Refusal(fill(ConnectDialog::tr("“%1” must be an amount of at most 1 SOL, such as 0.0001."),
                           field.accessibleName()));
    return Lamports(amount->value);
}

std::optional<int> unlessZero(const QSpinBox* box) {
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

QPushButton* linkButton(const QString& name, const QString& text, const QString& iconName) {
    QPushButton* link = kit::button(name, text, iconName, kit::Look::Link);
    link->setAutoDefault(false);
    link->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return link;
}

} // namespace

ConnectDialog::ConnectDialog(QWidget* parent, const LedgerProfile& initial)
    : FormDialog(parent, "connect", initial.mode == LedgerProfile::Mode::Create ? tr("New ledger") : tr("Connect"),
                 initial.mode == LedgerProfile::Mode::Create ? tr("Create the ledger") : tr("Open the ledger")),
      m_initial(initial) {
    if (isNew()) {
        addText(tr("A ledger is one file that records every payment. It belongs to its endpoints' cluster for good."),
                Tone::Muted);
        m_ledger = new PathField("ledger", tr("Ledgers (*.db)"), FileUse::Create);
        m_ledger->setText(initial.ledgerPath);
        addRow(tr("Ledger"), m_ledger);
        require([this] { return !m_ledger->path().isEmpty(); });
    } else {
        addIdentifier(tr("Ledger"), initial.ledgerPath);
    }
    addEndpoints();
    m_keyFile = new PathField("keyFile", KeyDialogs::keyFileFilter(), FileUse::Open);
    m_keyFile->setText(initial.keyFile);
    m_keyFile->setPlaceholderText(tr("Optional. Encrypted keys are on the Wallets page"));
    addRow(tr("Key file"), m_keyFile);
    addSendingSettings();
}

void ConnectDialog::addEndpoints() {
    auto* list = new QWidget;
    m_endpoints = new QVBoxLayout(list);
    m_endpoints->setContentsMargins({});
    m_endpoints->setSpacing(kit::space::tiny);
    QPushButton* more = linkButton("addEndpoint", tr("Add a fallback"), "add");
    connect(more, &QPushButton::clicked, this, [this] { addEndpoint()->setFocus(); });
    m_saveUrls = new QCheckBox(tr("Save URLs that hold an API key, unencrypted"));
    m_saveUrls->setObjectName("saveUrls");
    m_saveUrls->setChecked(m_initial.saveSecretUrls);
    addRow(tr("Endpoints"), list);

    for (const QString& label : m_initial.forgottenUrls)
        addEndpoint()->setForgotten(label);
    for (const QString& url : m_initial.settings.urls)
        addEndpoint()->setUrl(url);
    if (m_endpoints->isEmpty())
        addEndpoint();
    auto* extras = new QWidget;
    extras->setLayout(kit::row({more, nullptr, m_saveUrls}));
    addRow(" ", extras);

    m_archive = new EndpointRow;
    m_archive->makeArchive();
    if (!m_initial.archiveUrl.isEmpty())
        m_archive->setUrl(m_initial.archiveUrl);
    else if (!m_initial.forgottenArchive.isEmpty())
        m_archive->setForgotten(m_initial.forgottenArchive);
    addRow(tr("Archive node"), m_archive);
}

EndpointRow* ConnectDialog::addEndpoint() {
    auto* row = new EndpointRow;
    m_endpoints->addWidget(row);
    connect(row, &EndpointRow::removed, this, [this, row] {
        if (m_endpoints->count() == 1)
            addEndpoint();
        row->deleteLater();
    });
    return row;
}

void ConnectDialog::addSendingSettings() {
    const Settings& settings = m_initial.settings;
    m_rate = numberBox("rate", 0, 1'000'000, settings.rate.value_or(0));
    m_sendRate = numberBox("sendRate", 0, 1'000'000, settings.sendRate.value_or(0));
    for (QSpinBox* box : {m_rate, m_sendRate})
        box->setSpecialValueText(tr("Automatic"));
    m_patience = numberBox("patience", 1, 1'000'000, settings.patience / 1s);
    m_minFee = solField("minFee", settings.minFee);
    m_maxFee = solField("maxFee", settings.maxFee);
    m_version = new Choice<std::optional<MessageVersion>>(
        "version", {{std::nullopt, tr("Automatic")}, {MessageVersion::Legacy, "legacy"}, {MessageVersion::V1, "v1"}});
    m_version->setValue(settings.version);

    const std::vector<std::pair<QString, QWidget*>> fields{
        {tr("Calls a second"), m_rate},           {tr("Sends a second"), m_sendRate},
        {tr("Patience, in seconds"), m_patience}, {tr("Least priority fee, in SOL"), m_minFee},
        {tr("Highest fee, in SOL"), m_maxFee},    {tr("Transaction format"), m_version}};
    auto* details = new QWidget;
    auto* grid = new QGridLayout(details);
    grid->setContentsMargins({});
    for (int i = 0; const auto& [label, field] : fields) {
        field->setAccessibleName(label);
        grid->addWidget(kit::label(label, Tone::Muted), i / 3 * 2, i % 3);
        grid->addWidget(field, i / 3 * 2 + 1, i % 3);
        ++i;
    }
    QPushButton* reveal = linkButton("sendingSettings", tr("Sending settings"), "settings");
    connect(reveal, &QPushButton::clicked, details, [details] { details->setVisible(!details->isVisible()); });
    addRow({}, reveal);
    addRow({}, details);
    details->hide();
}

LedgerProfile ConnectDialog::profile() const {
    LedgerProfile result = m_initial;
    Settings& settings = result.settings;
    settings.urls.clear();
    for (const EndpointRow* row : findChildren<EndpointRow*>()) {
        if (row != m_archive && !row->url().isEmpty())
            settings.urls << endpointUrl(row->url());
    }
    if (isNew()) {
        result.ledgerPath = m_ledger->path();
        if (QFileInfo(result.ledgerPath).size() > 0)
            throw Refusal(fill(tr("%1 exists already. Open it, or choose another name."), result.ledgerPath));
        if (settings.urls.isEmpty())
            throw Refusal(tr("A new ledger needs an endpoint, which tells it its cluster."));
    }
    result.archiveUrl = m_archive->url().isEmpty() ? QString() : endpointUrl(m_archive->url());
    result.forgottenArchive.clear();
    result.keyFile = m_keyFile->path();
    result.saveSecretUrls = m_saveUrls->isChecked();
    settings.rate = unlessZero(m_rate);
    settings.sendRate = unlessZero(m_sendRate);
    settings.patience = std::chrono::seconds(m_patience->value());
    settings.minFee = lamportsIn(*m_minFee);
    settings.maxFee = lamportsIn(*m_maxFee);
    settings.version = m_version->value();
    return result;
}

} // namespace landfall

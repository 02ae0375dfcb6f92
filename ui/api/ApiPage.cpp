#include "ui/api/ApiPage.h"

#include "engine/api/Server.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"
#include "ui/api/CredentialsPanel.h"
#include "ui/api/SchedulesPanel.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Preferences.h"

#include <QSpinBox>

namespace landfall {
namespace {

const Preference apiPort{"apiPort", [] { return toText(api::defaultPort); }};

} // namespace

ApiPage::ApiPage(LedgerFeed& feed, Session& session)
    : m_session(session), m_serving(session), m_status(new kit::StatusLabel), m_sentence(kit::paragraph()),
      m_start(kit::button("startServing", tr("Start serving…"), "play", kit::Look::Primary)),
      m_stop(kit::button("stopServing", tr("Stop serving"), "pause")) {
    m_sentence->setObjectName("servingState");
    m_stop->setToolTip(tr("Admit nothing more, and settle what is in flight. A file that is being paid goes on."));
    QHBoxLayout* line = kit::row({m_status, m_sentence}, kit::space::medium);
    line->setStretch(1, 1);
    auto* card = new kit::Card;
    card->body()->addLayout(line);
    QVBoxLayout* layout = kit::pageLayout(this, tr("API"), {m_start, m_stop});
    layout->addWidget(card);
    layout->addWidget(new CredentialsPanel(feed, session), 1);
    layout->addWidget(new SchedulesPanel(feed, session), 1);

    connect(m_start, &QPushButton::clicked, this, &ApiPage::confirmStart);
    connect(m_stop, &QPushButton::clicked, &m_serving, &Serving::stop);
    connect(&m_serving, &Serving::changed, this, &ApiPage::showState);
    connect(&session, &Session::stateChanged, this, &ApiPage::showState);
    showState();
}

void ApiPage::confirmStart() {
    const SessionState& state = m_session.state();
    auto* dialog =
        new FormDialog(this, "startServing", tr("Serve the API?"), tr("Start serving"), FormDialog::Stakes::Serious);
    dialog->addText(tr("Programs on this machine that have a token can then pay from these wallets, with nobody "
                       "asked. Payments that the API accepted earlier go out, and so do recurring ones that are due."));
    dialog->addText(tr("So does the rest of any file that was cut short, unless its run is paused."));
    if (state.genesis)
        dialog->addFact(tr("Cluster"), describeCluster(*state.genesis),
                        clusterOf(*state.genesis) == Cluster::Mainnet ? Tone::Danger : Tone::Plain);
    for (const Payer& key : state.payers)
        dialog->addIdentifier(printable(key.name, 24), toText(key.address));
    if (state.payers.empty())
        dialog->addText(tr("No key is unlocked, so it can only be read. Unlock one on the Wallets page first."),
                        Tone::Warning);
    auto* port = new QSpinBox;
    port->setObjectName("port");
    port->setRange(0, std::numeric_limits<std::uint16_t>::max());
    port->setSpecialValueText(tr("Any free one"));
    port->setValue(apiPort.get().toInt());
    dialog->addRow(tr("Port"), port);
    dialog->ask([this, dialog, port, keys = state.payers] {
        apiPort.set(toText(port->value()));
        m_serving.start(static_cast<std::uint16_t>(port->value()), keys);
        dialog->accept();
    });
}

void ApiPage::showState() {
    const auto say = [this](const Status& status, const QString& sentence) {
        m_status->setStatus(status);
        m_sentence->setText(sentence);
    };
    const Serving::State state = m_serving.state();
    switch (state) {
    case Serving::State::Off:
        say({tr("Off"), "pause", Tone::Muted},
            m_session.hasEndpoints()
                ? tr("Let other programs on this machine pay over HTTP. A request that is sent twice pays once.")
                : tr("Serving needs an endpoint. Add one in the Ledger menu."));
        break;
    case Serving::State::Starting: say({tr("Starting"), "clock", Tone::Active}, {}); break;
    case Serving::State::On:
        say({tr("Serving"), "server", Tone::Good},
            fill(tr("Listening on %1. Its payments appear under Payments."), m_serving.url()));
        break;
    case Serving::State::Stopping:
        say({tr("Stopping"), "pause", Tone::Warning}, tr("Nothing new is admitted. What is in flight is settling."));
        break;
    }
    m_start->setVisible(state == Serving::State::Off);
    m_start->setEnabled(m_session.hasEndpoints());
    m_stop->setVisible(state != Serving::State::Off);
    m_stop->setEnabled(state != Serving::State::Stopping);
}

} // namespace landfall

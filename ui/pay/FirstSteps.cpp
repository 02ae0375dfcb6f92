#include "ui/pay/FirstSteps.h"

#include "ui/keys/AddressCode.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Layouts.h"

namespace landfall {
namespace {

void tickStep(QPushButton* step, bool done) {
    const QString state = done ? FirstSteps::tr("Done") : FirstSteps::tr("To do");
    if (step->accessibleDescription() == state)
        return;
    step->setAccessibleDescription(state);
    step->setIcon(done ? kit::icon("check", Tone::Good) : kit::icon("pending", Tone::Muted));
}

} // namespace

FirstSteps::FirstSteps(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session),
      m_connect(kit::button("stepConnect", tr("1. Connect to a cluster"), {}, kit::Look::Link)),
      m_choose(kit::button("stepWallet", tr("2. Make or choose a wallet"), {}, kit::Look::Link)),
      m_fund(kit::button("stepFund", tr("3. Send it money to pay with"), {}, kit::Look::Link)) {
    setObjectName("firstSteps");
    auto* card = new kit::Card(tr("Before the first payment"));
    for (QPushButton* step : {m_connect, m_choose, m_fund})
        card->body()->addWidget(step, 0, Qt::AlignLeft);
    setLayout(kit::row({nullptr, card, nullptr}));
    connect(m_connect, &QPushButton::clicked, this, &FirstSteps::endpointWanted);
    connect(m_choose, &QPushButton::clicked, this, &FirstSteps::keyWanted);
    connect(m_fund, &QPushButton::clicked, this, [this] {
        if (const auto& payer = m_session.state().payer)
            showAddressCode(this, *payer);
    });
    connect(&m_session, &Session::stateChanged, this, &FirstSteps::showSteps);
    hide();
}

void FirstSteps::showSteps() {
    const SessionState& state = m_session.state();
    const bool isFunded =
        std::ranges::any_of(state.holdings, [](const Holding& holding) { return holding.amount != Amount(); });
    tickStep(m_connect, m_session.hasEndpoints());
    tickStep(m_choose, state.payer.has_value());
    tickStep(m_fund, isFunded);
    m_fund->setEnabled(state.payer.has_value());
    // A balance that has not been read yet is no reason to ask for money.
    const bool lacksMoney = state.holdingsAt && !isFunded;
    setVisible(!m_session.hasEndpoints() || !state.payer || lacksMoney);
}

} // namespace landfall

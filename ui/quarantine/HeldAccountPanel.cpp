#include "ui/quarantine/HeldAccountPanel.h"

#include "engine/text/Words.h"
#include "ui/keys/OutsideDialogs.h"
#include "ui/kit/Labels.h"
#include "ui/quarantine/QuarantineDialogs.h"
#include "ui/session/Preferences.h"

namespace landfall {

namespace {

/// The ledger keeps it for every later reader, so it is not translated.
const QString proofNote = "Recorded on the proof that was found.";

} // namespace

HeldAccountPanel::HeldAccountPanel(Session* session, QWidget* parent)
    : QWidget(parent), m_session(session), m_investigation(session ? new Investigation(*session, this) : nullptr),
      m_address(kit::ElidedLabel::forIdentifier()), m_reason(kit::paragraph({}, Tone::Muted)),
      m_checkAgain(kit::button("checkAgain", tr("Check again"), "refresh")),
      m_checkElsewhere(kit::button("checkElsewhere", tr("Check on another endpoint…"), "server")),
      m_clear(kit::button("clear", tr("Clear the account…"), "unlock")), m_nextStep(new kit::Banner),
      m_model(new CellRowsModel({tr("Signature"), tr("At stake"), tr("Proof")}, this)),
      m_table(new kit::Table(tr("Unknown transactions"))), m_detail(new UnknownDetail(session != nullptr)) {
    m_nextStep->setObjectName("nextStep");
    m_nextStep->setClosable(false);
    m_table->setObjectName("unknowns");
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setColumnWidths({11, 11, 15});
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HeldAccountPanel::showSelected);

    m_address->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_askProvider = kit::button("askProvider", tr("Ask the provider…"), "server");
    QHBoxLayout* top = kit::row({m_address, m_askProvider, m_checkAgain, m_checkElsewhere, m_clear});
    top->setStretch(0, 1);
    QHBoxLayout* lower = kit::row({m_table, m_detail}, kit::space::medium);
    lower->setStretch(0, 2);
    lower->setStretch(1, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::small);
    layout->addLayout(top);
    layout->addWidget(m_reason);
    layout->addWidget(m_nextStep);
    layout->addLayout(lower, 1);
    layout->addStretch();
    for (QPushButton* act : {m_checkAgain, m_checkElsewhere, m_clear})
        act->setVisible(session != nullptr);
    if (session)
        connectActs();
}

void HeldAccountPanel::connectActs() {
    m_checkAgain->setShortcut(QKeySequence::Refresh);
    connect(m_checkAgain, &QPushButton::clicked, this, &HeldAccountPanel::checkAgain);
    connect(m_checkElsewhere, &QPushButton::clicked, this, &HeldAccountPanel::checkElsewhere);
    connect(m_askProvider, &QPushButton::clicked, this, [this] {
        if (m_session->state().canSign(m_account.quarantine.account))
            checkAgain();
        else
            connect(OutsideDialogs::connectProvider(this, *m_session), &QDialog::accepted, this,
                    &HeldAccountPanel::checkAgain);
    });
    connect(m_clear, &QPushButton::clicked, this, &HeldAccountPanel::clear);
    connect(m_detail, &UnknownDetail::proofAccepted, this, &HeldAccountPanel::recordProof);
    connect(m_detail, &UnknownDetail::decisionWanted, this, &HeldAccountPanel::decide);
    connect(m_investigation, &Investigation::changed, this, &HeldAccountPanel::showAll);
    connect(m_investigation, &Investigation::endpointReturned, this, &HeldAccountPanel::lookForProof);
    connect(m_investigation, &Investigation::gaveUp, this, [this] {
        Q_EMIT reported(Tone::Warning, tr("No endpoint answers. The search starts again by itself when one does."));
    });
}

void HeldAccountPanel::showAccount(HeldAccount account) {
    const bool hasNews = account.unknowns.size() > m_account.unknowns.size() ||
                         account.quarantine.account != m_account.quarantine.account;
    m_account = std::move(account);
    m_address->setText(toText(m_account.quarantine.account));
    const auto isOrder = [](const UnknownTransaction& unknown) { return unknown.record.isOrder(); };
    m_askProvider->setVisible(m_session && std::ranges::any_of(m_account.unknowns, isOrder));
    m_reason->setText(
        fill(tr("Held since %1: %2"), exactTimeText(m_account.quarantine.since), m_account.quarantine.reason));
    showAll();
    if (hasNews && m_session && m_session->state().hasHealthyEndpoint())
        lookForProof();
}

void HeldAccountPanel::showAll() {
    std::vector<CellRowsModel::Row> rows;
    std::int64_t unproven = 0;
    Stake stake;
    for (const UnknownTransaction& unknown : m_account.unknowns) {
        const QString signature = toText(unknown.record.signature);
        const Finding* finding = findingOf(unknown);
        if (!finding || !finding->proof) {
            ++unproven;
            for (const Intent& intent : unknown.intents)
                stake.add(intent.payment);
        }
        rows.push_back({signature,
                        {TableCell::identifier(signature),
                         {.text = unknown.stake.text(), .kind = CellStyle::Amount, .plain = unknown.stake.figures()},
                         TableCell::of(UnknownDetail::proofStatus(finding, isLookingFor(unknown)))}});
    }
    m_model->setRows(std::move(rows));
    if (!m_table->selectionModel()->hasSelection())
        m_table->selectRow(0);
    m_table->setVisible(!m_account.unknowns.empty());
    m_checkAgain->setEnabled(unproven > 0);
    m_clear->setEnabled(unproven == 0);
    showNextStep(unproven, stake);
    showSelected();
}

void HeldAccountPanel::showNextStep(std::int64_t unproven, const Stake& stake) {
    if (!m_session)
        m_nextStep->showMessage(Tone::Muted, tr("The ledger is open read-only, so nothing can be decided here."));
    else if (const auto [done, total] = m_investigation->progress(); m_investigation->isBusy())
        m_nextStep->showMessage(Tone::Active,
                                fill(tr("Looking for proof: %1 of %2 checked. Nothing is sent or changed."),
                                     grouped(done), countOfTransactions(total)),
                                tr("Stop"), [this] { m_investigation->stop(); });
    else if (unproven > 0)
        m_nextStep->showMessage(
            Tone::Danger,
            fill(
                tr("Nobody knows yet whether %1 paid. At stake: %2. This account signs nothing, so waiting is safe. The next step: check again, or ask another endpoint for proof."),
                countOfTransactions(unproven), stake.text()));
    else if (m_account.strays > 0)
        m_nextStep->showMessage(
            Tone::Danger,
            fill(tr("The chain has %1 from this ledger that it has no record of. Was it restored from a backup? The "
                    "safe next step: read them and record what they paid."),
                 countOfTransactions(m_account.strays)),
            tr("Catch up with the chain…"), [this] { Q_EMIT catchUpWanted(); });
    else
        m_nextStep->showMessage(Tone::Good,
                                m_account.unknowns.empty()
                                    ? tr("Nothing is unknown any more. It is safe to clear the account.")
                                    : tr("Every transaction has proof. Clearing the account records it, and is safe."),
                                tr("Clear the account…"), [this] { clear(); });
}

void HeldAccountPanel::showSelected() {
    const UnknownTransaction* unknown = selected();
    m_detail->setVisible(unknown != nullptr);
    if (unknown)
        m_detail->showTransaction(*unknown, findingOf(*unknown), isLookingFor(*unknown));
}

const UnknownTransaction* HeldAccountPanel::selected() const {
    const auto signature = Signature::fromText(m_model->keyAt(m_table->currentIndex()));
    const auto found = std::ranges::find_if(
        m_account.unknowns, [&](const UnknownTransaction& unknown) { return unknown.record.signature == signature; });
    return found == m_account.unknowns.end() ? nullptr : &*found;
}

const Finding* HeldAccountPanel::findingOf(const UnknownTransaction& unknown) const {
    return m_investigation ? m_investigation->findingOf(unknown.record.signature) : nullptr;
}

bool HeldAccountPanel::isLookingFor(const UnknownTransaction& unknown) const {
    return m_investigation && m_investigation->isLookingFor(unknown.record.signature);
}

void HeldAccountPanel::checkAgain() {
    if (m_session->hasEndpoints())
        lookForProof();
    else
        checkElsewhere();
}

void HeldAccountPanel::lookForProof() {
    if (m_account.unknowns.empty())
        return;
    Q_EMIT reported(Tone::Plain, {});
    std::vector<Signature> signatures;
    std::ranges::transform(m_account.unknowns, std::back_inserter(signatures),
                           [](const UnknownTransaction& unknown) { return unknown.record.signature; });
    m_investigation->start(signatures);
}

void HeldAccountPanel::checkElsewhere() {
    connect(QuarantineDialogs::addEndpoint(this, *m_session), &QDialog::accepted, this, &HeldAccountPanel::checkAgain);
}

void HeldAccountPanel::recordProof() {
    const UnknownTransaction* unknown = selected();
    const Finding* finding = unknown ? findingOf(*unknown) : nullptr;
    if (!finding || !finding->proof)
        return;
    m_detail->setEnabled(false);
    const auto report = [this](Tone tone, const QString& message) {
        m_detail->setEnabled(true);
        Q_EMIT reported(tone, message);
    };
    m_session->run(
        this,
        [record = unknown->record, verdict = verdictOf(*finding->proof),
         decision = Decision{preferences::operatorName.get(), proofNote}](Host& host) {
            return host.engine().resolve(record.signature, verdict, decision, record.version);
        },
        [report](const Settlement&) { report(Tone::Plain, {}); },
        [report](const QString& message) { report(Tone::Danger, message); });
}

void HeldAccountPanel::decide() {
    if (const UnknownTransaction* unknown = selected())
        connect(QuarantineDialogs::decideWithoutProof(this, *m_session, *unknown), &QDialog::finished, this,
                [this] { Q_EMIT reported(Tone::Plain, {}); });
}

void HeldAccountPanel::clear() {
    connect(QuarantineDialogs::clear(this, *m_session, m_account), &QDialog::accepted, this,
            &HeldAccountPanel::cleared);
}

} // namespace landfall

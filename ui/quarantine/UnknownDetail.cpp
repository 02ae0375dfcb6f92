#include "ui/quarantine/UnknownDetail.h"

#include "engine/reports/Words.h"
#include "models/Cell.h"
#include "ui/kit/Labels.h"

namespace landfall {

UnknownDetail::UnknownDetail(bool canAct, QWidget* parent)
    : Card({}, parent), m_canAct(canAct), m_signature(kit::ElidedLabel::forIdentifier()),
      m_status(new kit::StatusLabel), m_evidenceHeading(kit::label({}, kit::Look::Heading)),
      m_evidence(kit::paragraph()), m_stakeHeading(kit::paragraph()), m_payments(kit::paragraph()),
      m_history(kit::paragraph({}, Tone::Muted)), m_record(kit::button("recordProof", {}, "check", kit::Look::Primary)),
      m_decide(kit::button("decideWithoutProof", tr("Decide without proof…"))) {
    m_evidence->setObjectName("evidence");
    m_payments->setObjectName("paymentsAtStake");
    kit::setLook(m_stakeHeading, kit::Look::Heading);
    connect(m_record, &QPushButton::clicked, this, &UnknownDetail::proofAccepted);
    connect(m_decide, &QPushButton::clicked, this, &UnknownDetail::decisionWanted);

    auto* story = new QWidget;
    auto* layout = new QVBoxLayout(story);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::tiny);
    layout->addWidget(m_evidenceHeading);
    layout->addWidget(m_evidence);
    layout->addSpacing(kit::space::small);
    layout->addWidget(m_stakeHeading);
    layout->addWidget(m_payments);
    layout->addWidget(m_history);
    layout->addStretch();

    QHBoxLayout* top = kit::row({m_signature, m_status});
    top->setStretch(0, 1);
    body()->addLayout(top);
    body()->addWidget(kit::scrolling(story), 1);
    body()->addLayout(kit::row({nullptr, m_decide, m_record}));
}

Status UnknownDetail::proofStatus(const Finding* finding, bool searching) {
    if (searching)
        return {tr("Checking…"), "clock", Tone::Active};
    if (!finding || !finding->proof)
        return {tr("No proof"), "warning", Tone::Danger};
    switch (verdictOf(*finding->proof)) {
    case Verdict::Landed: return {tr("Proven paid"), "check", Tone::Good};
    case Verdict::Failed: return {tr("Proven failed"), "check", Tone::Good};
    case Verdict::Expired: break;
    }
    return {tr("Proven expired"), "check", Tone::Good};
}

QString UnknownDetail::recordingOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Landed: return tr("Record as paid");
    case Verdict::Failed: return tr("Record as failed");
    case Verdict::Expired: break;
    }
    return tr("Record as expired");
}

void UnknownDetail::showTransaction(const UnknownTransaction& unknown, const Finding* finding, bool searching) {
    const TransactionRecord& record = unknown.record;
    const bool proven = finding && finding->proof;
    m_signature->setText(toText(record.signature));
    m_status->setStatus(proofStatus(finding, searching));
    m_evidenceHeading->setText(proven ? tr("The proof") : tr("What the endpoints said"));
    m_evidence->setText(proven    ? finding->proof->detail
                        : finding ? finding->said.join(u'\n')
                                  : record.settlement.value_or(Settlement()).detail);

    QStringList payments;
    for (const Intent& intent : unknown.intents) {
        const QString& reference = intent.payment.reference;
        payments << describePayment(intent.payment) +
                        (reference.isEmpty() ? "" : " (" + printable(reference, 40) + ")");
    }
    m_stakeHeading->setText(fill(tr("At stake: %1"), unknown.stake.text()));
    m_payments->setText(payments.join(u'\n'));
    m_history->setText(fill(tr("Signed %1 for the run “%2”. No block after height %3 can execute it."),
                            exactTimeText(record.signedAt), printable(unknown.run),
                            record.lifetime.lastValidHeight + 1));

    if (proven)
        m_record->setText(recordingOf(verdictOf(*finding->proof)));
    m_record->setVisible(m_canAct && proven);
    m_decide->setVisible(m_canAct && !proven);
}

} // namespace landfall

#include "ui/quarantine/UnknownDetail.h"

#include "engine/text/Wording.h"
#include "models/CellRowsModel.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Table.h"

namespace landfall {

UnknownDetail::UnknownDetail(bool canAct, QWidget* parent)
    : Card({}, parent), m_canAct(canAct), m_signature(kit::ElidedLabel::forIdentifier()),
      m_status(new kit::StatusLabel), m_evidenceHeading(kit::label({}, kit::Look::Heading)),
      m_evidence(kit::paragraph()),
      m_doubt(
          kit::paragraph(tr("Neither silence nor “not found” is proof: it may have paid all the same."), Tone::Muted)),
      m_stakeHeading(kit::paragraph()),
      m_payments(new CellRowsModel({tr("Name"), tr("Recipient"), tr("Amount"), tr("Reference")}, this)),
      m_history(kit::paragraph({}, Tone::Muted)), m_record(kit::button("recordProof", {}, "check", kit::Look::Primary)),
      m_decide(kit::button("decideWithoutProof", tr("Decide without proof…"))) {
    m_evidence->setObjectName("evidence");
    m_history->setObjectName("history");
    auto* table = new kit::Table(tr("Payments at stake"));
    table->setObjectName("paymentsAtStake");
    table->setModel(m_payments);
    table->setColumnWidths({11, 12, 12, 8});
    m_signature->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    kit::setLook(m_stakeHeading, kit::Look::Heading);
    connect(m_record, &QPushButton::clicked, this, &UnknownDetail::proofAccepted);
    connect(m_decide, &QPushButton::clicked, this, &UnknownDetail::decisionWanted);

    auto* story = new QWidget;
    auto* layout = new QVBoxLayout(story);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::tiny);
    layout->addWidget(m_evidenceHeading);
    layout->addWidget(m_evidence);
    layout->addWidget(m_doubt);
    layout->addWidget(m_history);
    layout->addSpacing(kit::space::small);
    layout->addWidget(m_stakeHeading);
    layout->addWidget(table, 1);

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

QString UnknownDetail::historyOf(const UnknownTransaction& unknown) {
    const TransactionRecord& record = unknown.record;
    if (record.isOrder())
        return fill(tr("Ordered %1 for the run “%2”. An order has no deadline, so the provider may still pay it."),
                    exactTimeText(record.signedAt), printable(unknown.run));
    return fill(tr("Signed %1 for the run “%2”. No block after height %3 can execute it."),
                exactTimeText(record.signedAt), printable(unknown.run), record.lifetime.lastValidHeight + 1);
}

void UnknownDetail::showTransaction(const UnknownTransaction& unknown, const Finding* finding, bool searching) {
    const TransactionRecord& record = unknown.record;
    const bool proven = finding && finding->proof;
    m_signature->setText(toText(record.signature));
    m_status->setStatus(proofStatus(finding, searching));
    m_evidenceHeading->setText(proven ? tr("The proof") : tr("What the endpoints said"));
    m_evidence->setText(toText(proven    ? finding->proof->detail
                               : finding ? asLines(finding->said)
                                         : record.settlement.value_or(Settlement()).detail));
    m_doubt->setVisible(!proven);

    std::vector<CellRowsModel::Row> payments;
    for (const Intent& intent : unknown.intents) {
        const Payment& payment = intent.payment;
        payments.push_back({toText(intent.id),
                            {TableCell::words(unknown.names.at(intent.id)), TableCell::recipientOf(payment),
                             TableCell::amountOf(payment), TableCell::words(payment.reference)}});
    }
    m_stakeHeading->setText(fill(tr("At stake: %1"), unknown.stake.text()));
    m_payments->setRows(std::move(payments));
    m_history->setText(historyOf(unknown));

    if (proven)
        m_record->setText(recordingOf(verdictOf(*finding->proof)));
    m_record->setVisible(m_canAct && proven);
    m_decide->setVisible(m_canAct && !proven);
}

} // namespace landfall

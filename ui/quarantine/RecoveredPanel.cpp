#include "ui/quarantine/RecoveredPanel.h"

#include "engine/text/Words.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/quarantine/QuarantineDialogs.h"
#include "ui/records/RunChoice.h"

namespace landfall {

RecoveredPanel::RecoveredPanel(LedgerFeed& feed, Session* session)
    : m_session(session), m_query(feed),
      m_model(new CellRowsModel({tr("Paid"), tr("Recipient"), tr("Amount"), tr("Equal to"), tr("Signature")}, this)),
      m_table(new kit::Table(tr("Recovered payments"))), m_run(new RunChoice(feed, tr("Any run"))),
      m_match(kit::button("matchRecovered", tr("Match…"), "link")),
      m_dismiss(kit::button("dismissRecovered", tr("Dismiss…"), "cancel")) {
    m_table->setObjectName("recovered");
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setColumnWidths({21, 15, 14, 24, 10});
    auto* content = new QWidget;
    auto* body = new QVBoxLayout(content);
    body->setContentsMargins({});
    body->addWidget(kit::paragraph(tr(
        "These were paid after the backup was made. Each finds its debt by itself when the same file is opened again under the same run name, or the same request comes again. Otherwise select them, and say whether they paid the equal rows.")));
    body->addLayout(kit::row({kit::label(tr("Compare with"), Tone::Muted), m_run, nullptr, m_dismiss, m_match}));
    body->addWidget(m_table, 1);
    m_states = new kit::StateView(content);
    setLayout(kit::row({m_states}));
    for (QPushButton* act : {m_match, m_dismiss})
        act->setVisible(session != nullptr);

    connect(m_run, &QComboBox::currentIndexChanged, this, &RecoveredPanel::ask);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecoveredPanel::updateButtons);
    connect(m_match, &QPushButton::clicked, this, [this] { decide(true); });
    connect(m_dismiss, &QPushButton::clicked, this, [this] { decide(false); });
    connect(&m_query, &LiveQuery::failed, this, &RecoveredPanel::failed);
    showEntries({});
    ask();
}

std::vector<RecoveredPanel::Entry> RecoveredPanel::read(const Ledger& ledger, std::optional<RunId> run) {
    std::vector<Entry> entries;
    if (ledger.recovered.countUndecided() == 0)
        return entries;
    std::map<IntentId, IntentId> equalRows;
    for (const Match& match : matchesFor(ledger, run))
        equalRows[match.recovered] = match.debt;
    for (const UnmatchedPayment& unmatched : unmatchedPayments(ledger)) {
        Entry& entry = entries.emplace_back(Entry{unmatched.payment});
        const auto equal = equalRows.find(entry.payment.intent.id);
        if (equal == equalRows.end())
            continue;
        const Intent debt = ledger.intents.find(equal->second).value();
        const QString name = ledger.runs.get(debt.run).name;
        const QString place = debt.payment.line ? fill(tr("%1, line %2"), name, *debt.payment.line) : name;
        entry.equal = debt.id;
        entry.equalText = (place + u' ' + debt.payment.reference).trimmed();
    }
    return entries;
}

void RecoveredPanel::ask() {
    m_query.set([run = m_run->run()](const Ledger& ledger) { return read(ledger, run); },
                [this](std::vector<Entry> entries) { showEntries(std::move(entries)); }, QueryCost::Lists);
}

void RecoveredPanel::showEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    std::vector<CellRowsModel::Row> rows;
    rows.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        const Payment& payment = entry.payment.intent.payment;
        rows.push_back(
            {toText(entry.payment.intent.id),
             {TableCell::time(entry.payment.paidAt), TableCell::recipientOf(payment), TableCell::amountOf(payment),
              entry.equal ? TableCell::words(entry.equalText) : TableCell::words(tr("No open row"), Tone::Muted),
              TableCell::identifier(toText(entry.payment.signature))}});
    }
    m_model->setRows(std::move(rows));
    updateButtons();
    if (m_entries.empty())
        m_states->showNotice(kit::StateView::State::Empty,
                             {.heading = tr("No recovered payment is waiting"),
                              .sentence = tr("After a restore, payments on the chain that match no debt appear here."),
                              .icon = "link"});
    else
        m_states->showContent();
}

std::vector<RecoveredPanel::Entry> RecoveredPanel::selected() const {
    std::set<IntentId> ids;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        ids.emplace(m_model->keyAt(index).toLongLong());
    std::vector<Entry> chosen;
    std::ranges::copy_if(m_entries, std::back_inserter(chosen),
                         [&](const Entry& entry) { return ids.contains(entry.payment.intent.id); });
    return chosen;
}

void RecoveredPanel::updateButtons() {
    const std::vector<Entry> chosen = selected();
    m_dismiss->setEnabled(!chosen.empty());
    m_match->setEnabled(!chosen.empty() &&
                        std::ranges::all_of(chosen, [](const Entry& entry) { return entry.equal.has_value(); }));
}

void RecoveredPanel::decide(bool match) {
    Stake stake;
    std::vector<IntentId> ids;
    std::vector<Match> matches;
    for (const Entry& entry : selected()) {
        stake.add(entry.payment.intent.payment);
        ids.push_back(entry.payment.intent.id);
        if (entry.equal)
            matches.push_back({entry.payment.intent.id, *entry.equal});
    }
    const QString count = countOfPayments(std::ssize(ids));
    auto* dialog = new FormDialog(this, "decideRecovered", fill(match ? tr("Match %1?") : tr("Dismiss %1?"), count),
                                  match ? tr("Record as paid") : tr("Dismiss"), FormDialog::Stakes::Destructive);
    dialog->addText(
        fill(
            match
                ? tr("The equal rows will count as paid, and are never sent. If you are wrong, %1 is never paid.")
                : tr("They stay on record, and equal rows no longer wait for them. If you are wrong, %1 is paid twice."),
            stake.text()),
        Tone::Danger);
    connect(dialog, &QDialog::accepted, this, &RecoveredPanel::decided);
    dialog->ask([=, this, signOff = QuarantineDialogs::addSignOff(*dialog)] {
        const auto record = [match, ids, matches, decision = signOff()](Host& host) {
            if (match)
                host.engine().matchRecovered(matches, decision);
            else
                host.engine().dismissRecovered(ids, decision);
        };
        m_session->run(
            dialog, record, [dialog] { dialog->accept(); }, dialog->failer());
    });
}

} // namespace landfall

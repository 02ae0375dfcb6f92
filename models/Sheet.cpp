#include "models/Sheet.h"

#include "engine/api/Management.h"
#include "engine/text/Receipts.h"
#include "engine/text/Story.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "models/Cell.h"

namespace landfall {
namespace {

constexpr std::size_t mostDuplicatesShown = 50;
constexpr std::size_t mostStepsShown = 60;

SheetLink linkTo(RecordTable table, const Signature& signature) {
    return {table, toText(signature)};
}

SheetLink linkTo(RecordTable table, IntentId intent) {
    return {table, u'#' + toText(intent)};
}

void addFact(SheetSection& facts, const QString& label, const QString& text, std::optional<SheetLink> link = {}) {
    if (!text.isEmpty())
        facts.lines.push_back({label, text, std::move(link)});
}

Status markOf(StoryKind kind) {
    switch (kind) {
    case StoryKind::Step: return {{}, "step", Tone::Active};
    case StoryKind::Setback: return {{}, "clock", Tone::Muted};
    case StoryKind::Paid: return {{}, "check", Tone::Good};
    case StoryKind::Trouble: return {{}, "warning", Tone::Warning};
    case StoryKind::Decision: break;
    }
    return {{}, "person", Tone::Active};
}

/// A transaction may be sent dozens of times to the same effect. Those sends make one step.
SheetSection timelineOf(const std::vector<StoryEntry>& story, bool nameTransactions = false) {
    SheetSection timeline{Text::tr("Timeline")};
    for (auto first = story.begin(); first != story.end();) {
        const auto end = std::find_if(first, story.end(), [&](const StoryEntry& entry) {
            return entry.title != first->title || entry.detail != first->detail || entry.signature != first->signature;
        });
        const QString title =
            end - first > 1 ? fill(Text::tr("%1 (%2 times)"), first->title, end - first) : first->title;
        QString note = exactTimeText(first->at);
        if (nameTransactions && first->signature)
            note += QStringLiteral(" · ") + toText(*first->signature);
        note += u'\n' + first->detail;
        timeline.lines.push_back({.text = title, .status = markOf(first->kind), .note = note});
        first = end;
    }
    if (timeline.lines.size() > mostStepsShown) {
        const auto omitted = static_cast<std::ptrdiff_t>(timeline.lines.size() - mostStepsShown);
        timeline.lines.erase(timeline.lines.begin() + 1, timeline.lines.begin() + omitted);
        timeline.lines.front() = {.text = fill(Text::tr("%1 earlier steps are left out."), omitted),
                                  .status = Status{{}, "info", Tone::Muted}};
    }
    return timeline;
}

SheetSection factsOf(const RecordRow& row) {
    const Intent& intent = *row.intent;
    const QString& run = row.run;
    const Payment& payment = intent.payment;
    SheetSection facts;
    if (!payment.isCall()) {
        const QString recipient = toText(payment.recipient);
        addFact(facts, Text::tr("Name"), row.name, SheetLink{RecordTable::Intents, row.name});
        addFact(facts, Text::tr("Amount"), moneyText(payment.asset, payment.amount));
        if (payment.received != payment.amount)
            addFact(facts, Text::tr("After its fee"), moneyText(payment.asset, payment.received));
        addFact(facts, Text::tr("Recipient"), recipient, SheetLink{RecordTable::Intents, recipient});
    }
    if (const auto mint = payment.asset.mint())
        addFact(facts, Text::tr("Mint"), toText(*mint));
    addFact(facts, Text::tr("Reference"), payment.reference);
    addFact(facts, Text::tr("Memo"), payment.memo);
    addFact(facts, Text::tr("Run"), payment.line ? fill(Text::tr("%1, line %2"), run, *payment.line) : run);
    if (payment.notAfter)
        addFact(facts, Text::tr("Not after"), exactTimeText(*payment.notAfter));
    if (const auto& paid = row.transaction; intent.state == IntentState::Paid && paid && paid->settledAt) {
        addFact(facts, Text::tr("Paid on"), exactTimeText(timeOfPayment(*paid).value_or(*paid->settledAt)));
        addFact(facts, Text::tr("Paid by"), toText(paid->signatureOnChain()),
                linkTo(RecordTable::Transactions, paid->signature));
    }
    return facts;
}

/// Empty for an intent that did not come through the API.
SheetSection requestOf(const Ledger& ledger, const Intent& intent) {
    SheetSection request{Text::tr("API request")};
    const auto add = [&](const QString& label, const QString& text, const QString& search) {
        addFact(request, label, text, SheetLink{RecordTable::Intents, search});
    };
    if (const auto provenance = api::provenanceOf(ledger, intent.id)) {
        add(Text::tr("Idempotency key"), provenance->origin.key, provenance->origin.key);
        add(Text::tr("Credential"), provenance->credentialName, provenance->origin.credential);
        add(Text::tr("Resource"), provenance->resource, provenance->resource);
    }
    return request;
}

SheetSection fileColumnsOf(const Ledger& ledger, const Intent& intent) {
    SheetSection columns{Text::tr("From the file")};
    for (const Particulars::Field& field : particularsOf(ledger.db, intent.id).fields)
        addFact(columns, printable(field.heading), field.text);
    return columns;
}

RecordDetails detailsOfIntent(const Ledger& ledger, const RecordRow& row) {
    const Intent& intent = *row.intent;
    SheetSection carriers{Text::tr("Transactions")};
    const std::vector<TransactionRecord> transactions = ledger.transactions.carrying(intent.id);
    for (const TransactionRecord& each : transactions)
        carriers.lines.push_back({.text = toText(each.signature),
                                  .link = linkTo(RecordTable::Transactions, each.signature),
                                  .status = statusOf(each)});
    const QString reason = intent.error.isEmpty() ? QString() : u'\n' + fill(Text::tr("Reason: %1"), intent.error);
    RecordDetails details{
        row,
        fill(intent.payment.isCall() ? Text::tr("Program call %1") : Text::tr("Payment %1"), intent.id),
        statusOf(intent.state),
        explain(intent.state) + reason,
        {factsOf(row), requestOf(ledger, intent), fileColumnsOf(ledger, intent), carriers,
         timelineOf(storyOf(ledger, intent), transactions.size() > 1)}};
    const auto paid = [](const TransactionRecord& each) { return each.settlement && each.settlement->paid(); };
    if (std::ranges::count_if(transactions, paid) > 1) {
        details.status = {Text::tr("Paid more than once"), "error", Tone::Danger};
        details.explanation = Text::tr("More than one transaction paid it. The timeline shows how that came about.");
    }
    return details;
}

SheetSection factsOf(const Ledger& ledger, const TransactionRecord& transaction, const QString& run) {
    const QString signature = toText(transaction.signature);
    SheetSection facts;
    addFact(facts, transaction.isOrder() ? Text::tr("Client id") : Text::tr("Signature"), signature);
    addFact(facts, transaction.isOrder() ? Text::tr("Stored") : Text::tr("Signed"), timeWithAge(transaction.signedAt));
    addFact(facts, Text::tr("Run"), run);
    addFact(facts, Text::tr("Attempts"), grouped(std::ssize(ledger.transactions.attemptsOf(transaction.id))),
            linkTo(RecordTable::Attempts, transaction.signature));
    return facts;
}

SheetSection paymentsOf(const Ledger& ledger, const TransactionRecord& transaction) {
    SheetSection payments{countOfPayments(transaction.intentCount)};
    for (const Intent& each : ledger.intents.carriedBy(transaction.id))
        payments.lines.push_back({.text = describePayment(each.payment),
                                  .link = linkTo(RecordTable::Intents, each.id),
                                  .status = statusOf(each.state)});
    return payments;
}

RecordDetails detailsOfTransaction(const Ledger& ledger, const RecordRow& row) {
    const TransactionRecord& transaction = *row.transaction;
    SheetSection onChain{Text::tr("On the chain")};
    for (const SummaryLine& line : summaryOf(transaction)) {
        const bool isError = transaction.settlement && line.value == transaction.settlement->error;
        if (line.value != toText(transaction.signature))
            addFact(onChain, line.label, isError ? describeChainError(line.value) : line.value);
    }
    return {row,
            transaction.isOrder() ? Text::tr("Order") : Text::tr("Transaction"),
            statusOf(transaction),
            explain(transaction.settlement),
            {factsOf(ledger, transaction, row.run), timelineOf(storyOf(ledger, transaction)),
             paymentsOf(ledger, transaction), onChain}};
}

SheetSection sectionOf(const Ledger& ledger, const Repeat& repeat) {
    SheetSection section{
        fill(Text::tr("The invoice “%1” was paid by two runs"), printable(repeat.again.payment.reference))};
    addFact(section, Text::tr("Payment"), describePayment(repeat.again.payment));
    addFact(section, Text::tr("Paid by"), ledger.runs.get(repeat.first.run).name,
            linkTo(RecordTable::Intents, repeat.first.id));
    addFact(section, Text::tr("Again by"), ledger.runs.get(repeat.again.run).name,
            linkTo(RecordTable::Intents, repeat.again.id));
    return section;
}

/// A section without a line is not shown, so the count is its line.
SheetSection sectionOfTheRest(std::size_t all) {
    const auto rest = static_cast<std::int64_t>(all - mostDuplicatesShown);
    return {.lines = {{.text = fill(Text::tr("And %1 more"), grouped(rest))}}};
}

RecordDetails detailsOfAttempt(const Ledger& ledger, const RecordRow& row) {
    const Attempt& attempt = *row.attempt;
    const TransactionRecord& transaction = *row.transaction;
    SheetSection facts;
    addFact(facts, Text::tr("Sent"), timeWithAge(attempt.at));
    addFact(facts, Text::tr("Endpoint"), attempt.endpoint);
    addFact(facts, Text::tr("Reply"), toText(attempt.result));
    if (attempt.errorClass)
        addFact(facts, Text::tr("Error class"), toText(nameOf(*attempt.errorClass)));
    const SheetSection sent{Text::tr("Transaction"),
                            {{.text = toText(transaction.signature),
                              .link = linkTo(RecordTable::Transactions, transaction.signature),
                              .status = statusOf(transaction)}}};
    return {row,
            Text::tr("Attempt"),
            statusOf(attempt.errorClass),
            Text::tr("A reply settles nothing: only the transaction's outcome says whether it paid."),
            {facts, sent, timelineOf(storyOf(ledger, transaction)), paymentsOf(ledger, transaction)}};
}

} // namespace

std::optional<RecordDetails> detailsOf(const Ledger& ledger, RecordTable table, std::int64_t id) {
    const auto row = readRecord(ledger, table, id);
    if (!row)
        return std::nullopt;
    switch (table) {
    case RecordTable::Intents: return detailsOfIntent(ledger, *row);
    case RecordTable::Transactions: return detailsOfTransaction(ledger, *row);
    case RecordTable::Attempts: break;
    }
    return detailsOfAttempt(ledger, *row);
}

Sheet sheetOf(const Payee& payee) {
    constexpr std::size_t mostPaymentsShown = 200;
    SheetSection facts;
    for (const SummaryLine& line : summaryOf(payee))
        addFact(facts, line.label, line.value);
    SheetSection payments{countOfPayments(std::ssize(payee.payments))};
    for (auto each = payee.payments.rbegin();
         each != payee.payments.rend() && payments.lines.size() < mostPaymentsShown; ++each) {
        const Payment& payment = each->intent.payment;
        QStringList notes{each->paidAt ? dateText(*each->paidAt) : QString(), each->run, payment.reference,
                          shortened(toText(payment.recipient))};
        notes.removeAll(QString());
        payments.lines.push_back({.text = shortMoneyText(payment.asset, payment.amount),
                                  .link = linkTo(RecordTable::Intents, each->intent.id),
                                  .status = statusOf(each->intent.state),
                                  .note = notes.join(QStringLiteral(" · "))});
    }
    return {facts, payments};
}

Sheet sheetOfDuplicates(const Ledger& ledger) {
    const std::vector<Duplicate> duplicates = ledger.audits.duplicates();
    Sheet sheet;
    for (const Duplicate& duplicate : std::span(duplicates).first(std::min(duplicates.size(), mostDuplicatesShown))) {
        const Summary summary = summaryOf(duplicate);
        SheetSection section{summary.front().label + ": " + summary.front().value};
        for (const SummaryLine& line : std::span(summary).subspan(1)) {
            const auto signature = Signature::fromText(line.value);
            addFact(section, line.label, line.value,
                    signature ? std::optional(linkTo(RecordTable::Transactions, *signature)) : std::nullopt);
        }
        sheet.push_back(std::move(section));
    }
    if (duplicates.size() > mostDuplicatesShown)
        sheet.push_back(sectionOfTheRest(duplicates.size()));
    const std::vector<Repeat> repeats = ledger.audits.repeats();
    for (const Repeat& repeat : std::span(repeats).first(std::min(repeats.size(), mostDuplicatesShown)))
        sheet.push_back(sectionOf(ledger, repeat));
    if (repeats.size() > mostDuplicatesShown)
        sheet.push_back(sectionOfTheRest(repeats.size()));
    return sheet;
}

} // namespace landfall

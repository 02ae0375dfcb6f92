#include "engine/api/webhooks/Feed.h"

#include "engine/api/schema/JsonValues.h"
#include "engine/domain/Order.h"
#include "engine/domain/codes/ApiCodes.h"

#include <set>

namespace landfall::api {
namespace {

constexpr int eventsAtOnce = 200;
const QString eventsReadFact = QStringLiteral("events read");
const QString duplicatesFact = QStringLiteral("duplicates");

std::int64_t duplicatesIn(const Ledger& ledger) {
    return ledger.audits.last().value_or(Audit()).duplicates;
}

/// One step through the events.
class FeedStep {
public:
    explicit FeedStep(Stores& stores) : m_ledger(stores.ledger), m_notices(stores.notices) {}

    void read(const Event& event) {
        // What a person wrote is for the ledger, and not for a client.
        const Reason reason = event.act.actor == Act().actor ? event.act.reason : Reason();
        const Subject& subject = event.subject;
        const EventKind kind = event.kind;
        if (kind == EventKind::Landed || kind == EventKind::Corrected || kind == EventKind::Recovered)
            readOutcome(event);
        else if (kind == EventKind::Failed && subject.intent)
            addForPayment(event, NoticeType::PaymentFailed, m_ledger.intents.find(*subject.intent).value(), reason);
        else if (kind == EventKind::Cancelled && subject.intent)
            addForPayment(event, NoticeType::PaymentCancelled, m_ledger.intents.find(*subject.intent).value(), {});
        else if (kind == EventKind::Paused && subject.run)
            addForRun(event.at, NoticeType::RunPaused, runOf(*subject.run), reason);
        else if (kind == EventKind::Held && subject.run)
            addForRun(event.at, NoticeType::ApprovalRequested, runOf(*subject.run), reason);
        else if (kind == EventKind::Held)
            m_notices.add({.at = event.at, .type = NoticeType::ApprovalRequested, .reason = event.act.reason});
        else if (kind == EventKind::Quarantined)
            m_notices.add(
                {.at = event.at, .type = NoticeType::WalletQuarantined, .subject = subject, .reason = reason});
        else if (kind == EventKind::Cleared)
            m_notices.add({.at = event.at, .type = NoticeType::WalletCleared, .subject = subject});
    }

    /// A run with later events gets its notice in the step that reads those.
    void noticeFinishedRuns(EventId readUpTo) {
        for (const auto& [id, at] : m_movedAt) {
            const Run& run = runOf(id);
            const Totals totals = m_ledger.runs.totals(id);
            if (run.kind == RunKind::Api || totals.open() > 0 || m_notices.runMovedAfter(id, readUpTo))
                continue;
            addForRun(at, NoticeType::RunFinished, run,
                      codes::runCounts(totals.count(IntentState::Paid), totals.count(IntentState::Failed),
                                       totals.count(IntentState::Cancelled)));
        }
    }

private:
    const Run& runOf(RunId id) {
        if (!m_runs.contains(id))
            m_runs.emplace(id, m_ledger.runs.get(id));
        return m_runs.at(id);
    }

    /// Several events may speak of one outcome, so it is compared with what was last said of each payment.
    void readOutcome(const Event& event) {
        const Subject& subject = event.subject;
        std::vector<Intent> intents;
        if (subject.transaction)
            intents = m_ledger.intents.carriedBy(*subject.transaction);
        else if (const auto credited = subject.intent ? m_ledger.intents.find(*subject.intent) : std::nullopt)
            intents.push_back(*credited);
        for (const Intent& intent : intents) {
            const bool isPaid = intent.state == IntentState::Paid;
            const bool isPaidByAnother = isPaid && subject.transaction && subject.transaction != intent.transaction;
            if (isPaidByAnother || runOf(intent.run).kind == RunKind::Recovered)
                continue;
            const auto last = m_notices.lastOf(intent.id);
            const bool wasCalledPaid = last && last->type == NoticeType::PaymentPaid;
            if (isPaid && !(wasCalledPaid && last->subject.transaction == intent.transaction))
                addForPayment(event, NoticeType::PaymentPaid, intent, {});
            else if (!isPaid && wasCalledPaid)
                addForPayment(event, NoticeType::PaymentCorrected, intent, {});
        }
    }

    void addForPayment(const Event& event, NoticeType type, const Intent& intent, const Reason& reason) {
        const auto transaction = type == NoticeType::PaymentPaid ? intent.transaction : std::nullopt;
        const Subject subject{intent.run, transaction, intent.id, runOf(intent.run).payer};
        m_notices.add({.at = event.at, .type = type, .subject = subject, .reason = reason});
        m_movedAt[intent.run] = event.at;
    }

    void addForRun(Timestamp at, NoticeType type, const Run& run, const Reason& reason) {
        m_notices.add({.at = at, .type = type, .subject = {.run = run.id, .account = run.payer}, .reason = reason});
    }

    const Ledger& m_ledger;
    NoticeStore& m_notices;
    std::map<RunId, Run> m_runs;
    std::map<RunId, Timestamp> m_movedAt;
};

Json showPaymentOf(const Ledger& ledger, const Subject& subject) {
    const Payment payment = ledger.intents.find(*subject.intent).value().payment;
    Json shown = object({{"intentId", subject.intent}, {"reference", payment.reference}});
    if (!payment.isCall())
        shown.update(object({{"destination", payment.recipient},
                             {"token", payment.asset.mint().value_or(mintOfSol)},
                             {"amount", formatAmount(payment.amount, payment.asset.decimals())}}));
    if (const auto provenance = Stores(ledger).transfers.provenanceOf(*subject.intent))
        shown["resourceId"] = toJson(provenance->resource);
    if (subject.transaction)
        shown["signature"] = toJson(ledger.transactions.get(*subject.transaction).signatureOnChain());
    return shown;
}

} // namespace

bool isFeedBehind(const Stores& stores) {
    const NoticeStore& notices = stores.notices;
    return notices.noticed(eventsReadFact) < stores.ledger.events.last().value || notices.nextBeginning() ||
           notices.noticed(duplicatesFact) != duplicatesIn(stores.ledger);
}

void advanceFeed(Stores& stores) {
    NoticeStore& notices = stores.notices;
    EventId readUpTo(notices.noticed(eventsReadFact));
    notices.beginWebhooks(readUpTo);
    // The step ends where a webhook begins, so that it gets no notice from before its time.
    const std::optional<EventId> beginning = notices.nextBeginning();
    FeedStep step(stores);
    for (const Event& event : stores.ledger.events.after(readUpTo, eventsAtOnce)) {
        if (beginning && event.id > *beginning)
            break;
        step.read(event);
        readUpTo = event.id;
    }
    step.noticeFinishedRuns(readUpTo);
    notices.setNoticed(eventsReadFact, readUpTo.value);
    notices.beginWebhooks(readUpTo);

    const std::int64_t duplicates = duplicatesIn(stores.ledger);
    if (readUpTo < stores.ledger.events.last())
        return;
    if (duplicates > notices.noticed(duplicatesFact))
        notices.add({.at = stores.ledger.audits.last().value().at,
                     .type = NoticeType::DuplicatesFound,
                     .reason = codes::paymentsMadeTwice(duplicates)});
    notices.setNoticed(duplicatesFact, duplicates);
}

Json showNotice(const Ledger& ledger, const Notice& notice) {
    const Subject& subject = notice.subject;
    Json data = subject.intent ? showPaymentOf(ledger, subject) : Json::object();
    if (subject.account)
        data["source"] = toJson(subject.account);
    if (subject.run)
        data["run"] = toJson(ledger.runs.get(*subject.run).name);
    if (!notice.reason.isEmpty())
        data["message"] = toJson(notice.reason);
    return object({{"id", notice.publicId()}, {"type", notice.type}, {"timestamp", notice.at}, {"data", data}});
}

QString noticeAsText(const Ledger& ledger, const Notice& notice) {
    const Subject& subject = notice.subject;
    QStringList parts;
    if (subject.intent) {
        const Payment payment = ledger.intents.find(*subject.intent).value().payment;
        if (!payment.isCall())
            parts << fill("%1 to %2", payment.asset.text(payment.amount), payment.recipient);
        parts << payment.reference;
    }
    if (subject.run)
        parts << "run " + ledger.runs.get(*subject.run).name;
    else if (subject.account)
        parts << toText(*subject.account);
    parts << wordsFor(notice.reason, Audience::Program);
    parts.removeAll(QString());
    constexpr qsizetype longestLine = 1000;
    // Chat services read angle brackets as mentions and links, and a reference is anyone's text.
    QString line = printable(fill("Landfall %1: %2", nameOf(notice.type), parts.join("; ")), longestLine);
    return line.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
}

} // namespace landfall::api

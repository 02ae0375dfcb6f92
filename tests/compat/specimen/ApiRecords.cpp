#include "engine/api/idempotency/Fingerprint.h"
#include "engine/api/views/Documents.h"
#include "engine/solana/Programs.h"
#include "tests/api/OperatorStores.h"
#include "tests/compat/specimen/Specimen.h"

namespace landfall::test::specimen {
namespace {

using namespace api;

class ApiScribe {
public:
    explicit ApiScribe(ScribedLedger& scribe) : m_scribe(scribe), m_stores(writableStores(scribe.ledger())) {}

    QString write() {
        {
            Database::Transaction write(ledger().db);
            m_run =
                ledger().runs.put({.name = "api", .kind = RunKind::Api, .payer = m_scribe.payer, .fingerprint = "f"});
            writeAccess();
            writeDocuments();
            writeKeyedTransfer();
            write.commit();
        }
        m_scribe.pay(m_run, 1);
        writeBatch();
        writeSchedules();
        writeNotices();
        return m_token;
    }

private:
    Ledger& ledger() { return m_scribe.ledger(); }
    [[nodiscard]] Timestamp now() const { return m_scribe.clock.calendarTime(); }

    void writeAccess() {
        Wallet wallet = m_stores.wallets.ensure(m_scribe.payer, "payroll");
        wallet.purpose = "transfer";
        m_stores.wallets.update(wallet);
        m_wallet = wallet.id;
        CredentialStore& credentials = m_stores.credentials;
        credentials.revoke(credentials.create({.name = "old", .role = Role::Admin}, "Ada").credential.id, "Ada");
        credentials.create({.name = "monitor", .role = Role::ReadOnly, .expiresAt = now() + 1h}, "Ada");
        credentials.create({.name = "scraper", .role = Role::Metrics}, "Ada");
        const IssuedCredential issued = credentials.create({.name = "billing", .wallets = {m_wallet}}, "Ada");
        m_origin = {issued.credential.id, requestKey};
        m_token = issued.token;
    }

    QString addDocument(DocumentKind kind, const Json& members) {
        return saveDocument(m_stores, kind, newDocument(m_stores, kind), members);
    }

    void writeDocuments() {
        using enum DocumentKind;
        m_party =
            addDocument(Counterparty, object({{"externalId", "c-1"}, {"displayName", "Zoë"}, {"status", "active"}}));
        m_stores.documents.setCreator(m_party, m_origin.credential);
        m_account =
            addDocument(Account, object({{"counterpartyId", m_party},
                                         {"status", "active"},
                                         {"details", object({{"network", "solana"}, {"address", m_recipient}})}}));
        m_plan = addDocument(Plan, object({{"ownerCustodyWalletId", m_wallet}, {"status", "active"}}));
        m_subscription =
            addDocument(Subscription, object({{"planId", m_plan}, {"counterpartyId", m_party}, {"status", "active"}}));
    }

    Intent addIntent(std::optional<PackingId> packing = {}) {
        const Payment payment{.recipient = m_recipient,
                              .asset = {Token{m_mint, programs::token, 6}, "USDC"},
                              .amount = Amount(1'500'000),
                              .received = Amount(1'500'000),
                              .destination = TokenDestination{ScribedLedger::address(202), 255},
                              .packing = packing};
        return ledger().intents.find(ledger().intents.add(m_run, payment)).value();
    }

    QString addTransfer(IntentId intent, const Origin& origin) {
        const api::Transfer transfer{.id = m_stores.commit().newId("xfr_", now()),
                                     .wallet = m_wallet,
                                     .origin = origin,
                                     .counterparty = m_party,
                                     .destination = m_recipient,
                                     .mint = m_mint,
                                     .amount = "1.5",
                                     .memo = "thanks",
                                     .createdAt = now(),
                                     .intent = intent,
                                     .externalId = "order-7"};
        m_stores.transfers.add(transfer);
        return transfer.id;
    }

    void writeKeyedTransfer() {
        const auto request = m_stores.requests.add({.route = requestRoute,
                                                    .origin = m_origin,
                                                    .form = fingerprintForm,
                                                    .fingerprint = requestFingerprint(),
                                                    .resource = addTransfer(addIntent().id, m_origin),
                                                    .permanent = true,
                                                    .createdAt = now()});
        m_stores.requests.setSnapshot(request.value(), {200, R"({"data":{}})"});
    }

    /// Its first transaction fails, and its recipients are regrouped.
    void writeBatch() {
        {
            Database::Transaction write(ledger().db);
            std::vector<Recipient> recipients;
            for (const FeeLevel level : valuesOf<FeeLevel>())
                recipients.push_back({addIntent(ledger().intents.add(Packing{8, level, true})),
                                      m_stores.commit().newId("xrec_", now()), toText(nameOf(level)), m_party,
                                      m_account});
            m_stores.batches.add({m_stores.commit().newId("xbatch_", now()), m_wallet, "december", m_origin,
                                  requestFingerprint(), m_mint, "7.5", now()},
                                 recipients);
            write.commit();
        }
        m_scribe.settle(m_scribe.sign(m_run, 5), Outcome::Landed, R"("InsufficientFundsForRent")");
        m_scribe.pay(m_run, 2);
        m_scribe.pay(m_run, 3);
        m_stores.batches.recordChunks();
    }

    void writeSchedules() {
        Database::Transaction write(ledger().db);
        Schedule schedule{.terms = {m_wallet, m_party, m_account, m_recipient, m_mint, "1.5", 24},
                          .status = ScheduleStatus::PendingActivation,
                          .firstAt = now() + 1min,
                          .metadataUri = "https://example.com/terms",
                          .createdAt = now(),
                          .updatedAt = now(),
                          .token = "billing"};
        const auto add = [&](ScheduleStatus status) {
            schedule.id = m_stores.commit().newId("prp_", now());
            schedule.key = "create " + schedule.id;
            schedule.status = status;
            ScheduleStore(ledger().db).put(schedule);
        };
        schedule.terms.dayOfMonth = 31;
        add(ScheduleStatus::PendingActivation);
        schedule.terms.dayOfMonth.reset();
        schedule.activatedAt = now();
        schedule.tokenAccount = ScribedLedger::address(202);
        schedule.period = 2;
        schedule.dueAt = now() + 2min;
        schedule.paidUntil = now() + 3min;
        schedule.canceledAt = now() + 4min;
        add(ScheduleStatus::Canceled);
        schedule.canceledAt.reset();
        schedule.retryAt = now() + 5min;
        schedule.plan = m_plan;
        schedule.subscription = m_subscription;
        add(ScheduleStatus::Active);

        const IntentId intent = addIntent().id;
        ScheduleStore(ledger().db).addPeriod(schedule, intent);
        ScheduleStore(ledger().db)
            .add({m_stores.commit().newId("psca_", now()), schedule.id, 1, "", m_mint, "1.5", now(), now(),
                  PaymentStatus::Skipped, "The server was down."});
        ScheduleStore(ledger().db)
            .add({m_stores.commit().newId("psca_", now()), schedule.id, 2, addTransfer(intent, {}), m_mint, "1.5",
                  now() + 2min, now()});
        write.commit();
    }

    /// Its webhook has failed to deliver the one notice.
    void writeNotices() {
        Database::Transaction write(ledger().db);
        NoticeStore& notices = m_stores.notices;
        const Webhook webhook{.id = "whk_1", .types = {NoticeType::PaymentPaid}};
        notices.addWebhook(webhook.id);
        notices.beginWebhooks(notices.nextBeginning().value());
        notices.setNoticed("events", 1);
        notices.add({.at = now(),
                     .subject = {.run = m_run,
                                 .transaction = TransactionId(1),
                                 .intent = IntentId(1),
                                 .account = m_scribe.payer},
                     .reason = "paid"});
        notices.queueNew(webhook);
        notices.update(webhook.id, {notices.due(webhook.id, now(), 1).at(0).notice, 1, now() + 1min, "HTTP 500"});
        write.commit();
    }

    ScribedLedger& m_scribe;
    Stores m_stores;
    const Address m_recipient = ScribedLedger::address(200);
    const Address m_mint = ScribedLedger::address(201);
    RunId m_run;
    Origin m_origin;
    QString m_token;
    QString m_wallet;
    QString m_party;
    QString m_account;
    QString m_plan;
    QString m_subscription;
};

} // namespace

Bytes requestFingerprint() {
    return fingerprintOf(Json::object(), Json::object(), object({{"token", "USDC"}, {"amount", "1.5"}}));
}

QString writeApiRecords(ScribedLedger& scribe) {
    return ApiScribe(scribe).write();
}

} // namespace landfall::test::specimen

#include "engine/ledger/Browse.h"
#include "engine/ledger/Trends.h"
#include "models/RecordColumns.h"
#include "models/Sheet.h"
#include "tests/api/OperatorStores.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

namespace landfall::test {

using Ids = std::vector<std::int64_t>;

class TestBrowse : public QObject {
    Q_OBJECT
    using enum RecordTable;

    /// March: 1 and 2 expire and are then paid, 3 fails on the chain, 4 waits. April: 5 is in flight, 6 waits.
    struct Months : ScribedLedger {
        RunId march = addRun("march", 4);
        RunId april = addRun("april", 2);
        TransactionRecord expired = sign(march, 2);
        TransactionRecord paid;

        Months() {
            attempt(expired, ErrorClass::Throttle, "429");
            settle(expired, Outcome::Expired);
            paid = pay(march, 2);
            settle(sign(march, 1), Outcome::Landed, "\"InsufficientFundsForRent\"");
            fail(IntentId(3), "rent");
            attempt(sign(april, 1), ErrorClass::Transport, "timeout");
        }
        Ids list(RecordTable table, const RecordFilter& filter, RecordOrder order = {}) {
            return browse(ledger(), table, filter, order);
        }
    };

private Q_SLOTS:
    void filtersByRunAndState() {
        Months months;
        QCOMPARE(months.list(Intents, {}), (Ids{1, 2, 3, 4, 5, 6}));
        QCOMPARE(months.list(Intents, {}, {.descending = true}), (Ids{6, 5, 4, 3, 2, 1}));
        QCOMPARE(months.list(Intents, {months.april}), (Ids{5, 6}));
        QCOMPARE(months.list(Intents, {.state = IntentState::Pending}), (Ids{4, 6}));
        QCOMPARE(months.list(Intents, {months.march, IntentState::Pending}), Ids{4});
        QCOMPARE(months.list(Transactions, {.state = TransactionState::Expired}), Ids{1});
        QCOMPARE(months.list(Transactions, {.state = TransactionState::Paid}), Ids{2});
        QCOMPARE(months.list(Transactions, {.state = TransactionState::Failed}), Ids{3});
        QCOMPARE(months.list(Transactions, {.state = TransactionState::Live}), Ids{4});
        QCOMPARE(months.list(Attempts, {.state = std::optional<ErrorClass>()}), Ids{2});
        QCOMPARE(months.list(Attempts, {.state = std::optional(ErrorClass::Throttle)}), Ids{1});
        QCOMPARE(months.list(Attempts, {months.april}), Ids{3});
    }

    void oneSearchFindsRelativesInEveryTable() {
        Months months;
        const RecordFilter signature{.search = toText(months.expired.signature)};
        QCOMPARE(months.list(Intents, signature), (Ids{1, 2}));
        QCOMPARE(months.list(Transactions, signature), Ids{1});
        QCOMPARE(months.list(Attempts, signature), Ids{1});
        const QString recipient = toText(ScribedLedger::address(1));
        QCOMPARE(months.list(Intents, {.search = recipient}), (Ids{1, 5}));
        QCOMPARE(months.list(Intents, {.run = months.april, .search = recipient}), Ids{5});
        QCOMPARE(months.list(Transactions, {.search = recipient}), (Ids{1, 2, 4}));
        QCOMPARE(months.list(Transactions, {.search = toText(months.payer)}), (Ids{1, 2, 3, 4}));
        QCOMPARE(months.list(Intents, {.search = "apr"}), (Ids{5, 6}));
        QCOMPARE(months.list(Attempts, {.search = "march-2"}), (Ids{1, 2}));
        QCOMPARE(months.list(Intents, {.search = "#3"}), Ids{3});
        QCOMPARE(months.list(Intents, {.search = "ARCH-3"}), Ids{3});
        QCOMPARE(months.list(Intents, {.search = recipient.left(8)}), (Ids{1, 5}));
        for (const QString& text : QStringList{"%", "_arch", "' OR 1 --", "#", "#99", "*", "?"})
            QCOMPARE(months.list(Intents, {.search = text}), Ids());
    }

    void anApiPaymentIsFoundByItsRequestAndNamesIt() {
        Months months;
        api::Stores stores = writableStores(months.ledger());
        const QString wallet = stores.wallets.ensure(months.payer, "main").id;
        const QString shop = stores.credentials.create({.name = "shop"}, "Ana").credential.id;
        const Bytes fingerprint{1};
        Database::Transaction write(months.ledger().db);
        const auto request = [&](const QString& key, const QString& resource) {
            QVERIFY(stores.requests.add(
                {.route = "POST", .origin = {shop, key}, .fingerprint = fingerprint, .resource = resource}));
        };
        stores.transfers.add(
            {.id = "xfr_1", .wallet = wallet, .origin = {shop, "one"}, .amount = "1", .intent = IntentId(1)});
        request("one", "xfr_1");
        std::vector<api::Recipient> recipients;
        for (const int id : {5, 6})
            recipients.push_back({.intent = *months.ledger().intents.find(IntentId(id)),
                                  .id = toText(id),
                                  .counterparty = "c",
                                  .account = "a"});
        stores.batches.add({.id = "batch_1",
                            .wallet = wallet,
                            .externalId = "x",
                            .origin = {shop, "many"},
                            .fingerprint = fingerprint,
                            .total = "2"},
                           recipients);
        request("many", "batch_1");
        write.commit();
        stores.batches.recordChunks();

        const std::vector<std::pair<QString, Ids>> searches{{"one", {1}},
                                                            {"xfr_1", {1}},
                                                            {"many", {5, 6}},
                                                            {"batch_1", {5, 6}},
                                                            {"shop", {1, 5, 6}},
                                                            {shop, {1, 5, 6}},
                                                            {stores.transfers.chunksOf("batch_1").at(0).id, {5}}};
        for (const auto& [text, ids] : searches)
            QCOMPARE(months.list(Intents, {.search = text}), ids);
        QCOMPARE(months.list(Transactions, {.search = "one"}), (Ids{1, 2}));

        const auto requestOf = [&](int intent) {
            const Sheet sheet = detailsOf(months.ledger(), Intents, intent).value().sheet;
            QStringList texts;
            for (const SheetLine& line : sheet.at(1).lines)
                texts << line.text;
            return texts.join(u' ');
        };
        QCOMPARE(requestOf(1), "one shop xfr_1");
        QCOMPARE(requestOf(6), "many shop batch_1");
        QCOMPARE(requestOf(2), "");
    }

    void sortsAmountsOverTheWholeUnsignedRange() {
        ScribedLedger scribed;
        const std::array<std::uint64_t, 4> amounts{~0ULL, 5, 1ULL << 63U, (1ULL << 63U) - 1};
        scribed.addRun("big", 4,
                       [&](int number, Payment& payment) { payment.amount = Amount(amounts.at(number - 1)); });
        QCOMPARE(browse(scribed.ledger(), Intents, {}, {SortKey::Amount}), (Ids{2, 4, 3, 1}));
        QCOMPARE(browse(scribed.ledger(), Intents, {}, {SortKey::Amount, true}), (Ids{1, 3, 4, 2}));
    }

    void everyOrderKeepsTheRowsAndDescendingReversesThem() {
        Months months;
        for (const RecordTable table : valuesOf<RecordTable>()) {
            for (const RecordFilter& filter : {RecordFilter(), RecordFilter{.run = months.march, .search = "march"}}) {
                for (const RecordColumn& column : columnsOf(table)) {
                    Ids ids = months.list(table, filter, {column.key});
                    QVERIFY(std::ranges::is_permutation(ids, months.list(table, filter)));
                    std::ranges::reverse(ids);
                    QCOMPARE(months.list(table, filter, {column.key, true}), ids);
                }
            }
        }
    }

    void aRowComesWithItsRunAndNearestTransaction() {
        Months months;
        QCOMPARE(readRecord(months.ledger(), Intents, 1)->transaction->signature, months.paid.signature);
        QVERIFY(!readRecord(months.ledger(), Intents, 6)->transaction);
        QCOMPARE(readRecord(months.ledger(), Attempts, 3)->run, "april");
        for (const RecordTable table : valuesOf<RecordTable>())
            QVERIFY(!readRecord(months.ledger(), table, 99));
    }

    void trendsCountWhatHappenedInEachStep() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 40);
        QVERIFY(trendOf(scribed.ledger(), scribed.clock.calendarTime(), 10s, 3).steps.empty());
        scribed.pay(run, 1);
        scribed.clock.advance(1h);
        const auto slow = scribed.sign(run, 4);
        scribed.attempt(slow, ErrorClass::Throttle, "429");
        scribed.attempt(slow);
        scribed.clock.advance(20s);
        scribed.settle(slow, Outcome::Landed);
        scribed.pay(run, 6);
        scribed.settle(scribed.sign(run, 2), Outcome::Landed, "\"AccountInUse\"");

        const Trend trend = trendOf(scribed.ledger(), scribed.clock.calendarTime() + 24h, 10s, 3);
        QCOMPARE(trend.steps.at(0).accepted, 1);
        QCOMPARE(trend.steps.at(0).errors.at(static_cast<std::size_t>(ErrorClass::Throttle)), 1);
        QCOMPARE(trend.steps.at(0).paid + trend.steps.at(1).paid, 0);
        QCOMPARE(trend.steps.at(2).paid, 10);
        QCOMPARE(trend.steps.at(2).landed, 3);
        QCOMPARE(trend.steps.at(2).slowestToFinality.count(), 20'000);

        // Ten payments in the twenty seconds since the first of them was signed, and 29 to go.
        scribed.addRun("finished", 0);
        const RunProgress progress = progressOfRuns(scribed.ledger(), scribed.clock.calendarTime(), 1).at(0);
        QCOMPARE(progress.run.name, "run");
        QCOMPARE(progress.paidPerSecond, 0.5);
        QCOMPARE(progress.timeLeft()->count(), 58'000);
        QVERIFY(!progressOfRuns(scribed.ledger(), scribed.clock.calendarTime() + 1min, 1).at(0).timeLeft());
    }

    void anEmptiedRecoveredRunTakesNoPlaceInTheOverview() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("march", 1), 1);
        scribed.addRun("recovered", 0);
        scribed.ledger().db.execute("UPDATE run SET kind = 'recovered' WHERE name = 'recovered'");
        const auto runs = progressOfRuns(scribed.ledger(), scribed.clock.calendarTime(), 1);
        QCOMPARE(runs.size(), 1U);
        QCOMPARE(runs.front().run.name, "march");
    }
};

LANDFALL_TEST(TestBrowse)

} // namespace landfall::test

#include "TestBrowse.moc"

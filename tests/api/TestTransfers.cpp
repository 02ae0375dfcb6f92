#include "tests/api/Rig.h"

namespace landfall::test {

class TestTransfers : public QObject {
    Q_OBJECT

    static QString pathOf(const Reply& reply) { return transfersPath + u'/' + reply.text("data.transfer.id"); }

private Q_SLOTS:
    void aServerThatPacksSharesTransactions() {
        Rig rig;
        rig.options.pack = true;
        rig.restart();
        rig.send(rig.transfer("first", 9));
        const RunId run = rig.ledger().runs.all().at(0).id;
        QVERIFY(rig.engine().pause(run, {"Ada"}));
        for (int i = 0; i < 5; ++i)
            rig.send(rig.transfer(toText(i), i % 4).withHeader("Prefer", "respond-async"));
        rig.clock.run(rig.engine().send({.run = run}));
        QStringList signatures = rig.get(transfersPath).column("data", "signature");
        QCOMPARE(signatures.removeDuplicates(), 4);
        QCOMPARE(rig.paidTo(0), sol(2));
        QCOMPARE(rig.paidTo(3), sol(1));
    }

    void aTrickleOfTransfersIsPackedToo() {
        Rig rig;
        rig.options.pack = true;
        rig.restart();
        const Instant begun = rig.clock.now();
        for (int i = 0; i < 30; ++i) {
            rig.send(rig.transfer(toText(i), i).with("amount", "0.01").withHeader("Prefer", "respond-async"));
            rig.clock.advance(20ms);
        }
        const qsizetype fifthsOfASecond = (rig.clock.now() - begun) / 200ms;
        rig.settle();
        QStringList signatures = rig.get(transfersPath + "?pageSize=100&status=finalized").column("data", "signature");
        QCOMPARE(signatures.size(), 30);
        signatures.removeDuplicates();
        QVERIFY2(signatures.size() <= std::min<qsizetype>(fifthsOfASecond + 2, 15),
                 qPrintable(toText(signatures.size())));
    }

    void paysSolExactly() {
        Rig rig;
        const Reply reply = rig.send(rig.transfer("k").with("amount", "1.000000001").with("memo", "<b>rent</b>"));
        VERIFY_GIST(reply, "200");
        QCOMPARE(rig.paidTo(0), Lamports(1'000'000'001));
        const QJsonValue shown = reply.at("data.transfer");
        const auto truth = rig.chain.execution(Signature::fromText(shown["signature"].toString()).value());
        QVERIFY(truth);
        QCOMPARE(shown["status"], "finalized");
        QCOMPARE(Slot(shown["slot"].toInteger()), truth->slot);
        QCOMPARE(Lamports(shown["fee"].toInteger()), truth->fee);
        QCOMPARE(shown["token"], "So11111111111111111111111111111111111111112");
        QCOMPARE(shown["amount"], "1.000000001");
        QCOMPARE(shown["memo"], "<b>rent</b>");
        QCOMPARE(shown["source"], toText(rig.wallets[0].address));
        QCOMPARE(shown["destination"], toText(Rig::person(0)));
        QCOMPARE(shown["initiatedBy"]["id"], rig.admin.credential.id);
        QCOMPARE(rig.get(pathOf(reply)).at("data.transfer"), shown);
    }

    void paysATokenToSomeoneWithNoAccountForIt() {
        Rig rig;
        const Reply reply = rig.send(rig.transfer("k").with("token", "usdc").with("amount", "12.000034"));
        QCOMPARE(reply.text("data.transfer.status"), "finalized");
        QCOMPARE(reply.text("data.transfer.token"), toText(Sandbox::practiceUsdc().mint));
        QCOMPARE(rig.usdcOf(0), Amount(12'000'034));
    }

    void refusesWhatIsNoExactAmount() {
        Rig rig;
        for (const auto& amount : QJsonArray{"0", "-1", "1e3", 1, "1.0000000001", "", "1.2.3", "18446744074"})
            VERIFY_GIST(rig.send(rig.transfer("k").with("amount", amount)), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(rig.transfer("k").with("amount", "0.000000001")), "400 BAD_REQUEST"); // Below the rent.
        VERIFY_GIST(rig.send(rig.transfer("k").with("token", "NOPE")), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(rig.transfer("k").with("transferId", "xfr_1")), "400 NOT_SUPPORTED");
        QCOMPARE(rig.intents(), 0);
    }

    void moneyIsPromisedOnlyOnce() {
        Rig rig;
        rig.chain.setBalance(rig.wallets[0].address, Lamports(1'500'000'000));
        rig.chain.halt();
        const auto one = rig.begin(rig.transfer("a"));
        const auto other = rig.begin(rig.transfer("b"));
        Rig::deliverUntil([&] { return rig.server().api().openRequests() == 2; });
        QStringList answers{rig.await(*one).gist(), rig.await(*other).gist()};
        answers.sort();
        QCOMPARE(answers, QStringList({"200", "400 INSUFFICIENT_TOKEN_BALANCE"}));
        QCOMPARE(rig.ledger().runs.totals().count(IntentState::InFlight), 1);
        VERIFY_GIST(rig.send(rig.transfer("c")), "400 INSUFFICIENT_TOKEN_BALANCE");
        VERIFY_GIST(rig.send(rig.transfer("c").with("amount", "0.25")), "200");
    }

    void aSlowTransferIsProcessingAndItsReplayStaysSo() {
        Rig rig;
        rig.chain.halt();
        const Instant asked = rig.clock.now();
        const Reply reply = rig.send(rig.transfer("k"));
        QVERIFY(rig.clock.now() - asked < 30s);
        QCOMPARE(reply.text("data.transfer.status"), "processing");
        rig.chain.halt(false);
        rig.settle();
        QCOMPARE(rig.get(pathOf(reply)).text("data.transfer.status"), "finalized");
        QCOMPARE(rig.send(rig.transfer("k")).body, reply.body);

        rig.leap(25h);
        const Reply late = rig.send(rig.transfer("k"));
        VERIFY_GIST(late, "200 replayed");
        QCOMPARE(late.text("data.transfer.status"), "finalized");
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aFailureOnTheChainIsFinalForItsKey() {
        Rig rig;
        // The recipient empties the account meanwhile, so the payment is too small to keep it open.
        const Ask pay = rig.transfer("k").with("amount", "0.000000005");
        rig.chain.setBalance(Rig::person(0), sol(1));
        rig.chain.hooks().beforeExecution = [&](const Transaction&) { rig.chain.setBalance(Rig::person(0), sol(0)); };
        const Reply failure = rig.send(pay);
        VERIFY_GIST(failure, "400 TRANSACTION_FAILED");
        rig.chain.hooks().beforeExecution = {};
        rig.chain.setBalance(Rig::person(0), sol(1));

        const QString id = failure.text("error.details.transferId");
        for (const Duration wait : {0h, 25h}) {
            rig.leap(wait);
            const Reply repeat = rig.send(pay);
            VERIFY_GIST(repeat, "400 TRANSACTION_FAILED replayed");
            QCOMPARE(repeat.text("error.details.transferId"), id);
        }
        QCOMPARE(rig.get(transfersPath + u'/' + id).text("data.transfer.status"), "failed");
        VERIFY_GIST(rig.send(pay.under("new")), "200");
        QCOMPARE(rig.paidTo(0), sol(1) + 5);
    }

    void anExpiredTransactionIsRebuiltUnderTheSameId() {
        Rig rig;
        std::optional<Signature> lost;
        rig.chain.hooks().fate = [&](const Transaction& each) {
            lost = lost.value_or(each.signatures[0]);
            return lost == each.signatures[0] ? Fate::Never : Fate::Soon;
        };
        const QString path = pathOf(rig.send(rig.transfer("k").withHeader("Prefer", "respond-async")));
        QStringList seen;
        EventId last;
        while (!seen.contains(u"finalized")) {
            seen << rig.get(path).text("data.transfer.status");
            last = rig.ledger().events.last();
            rig.runUntil([&] { return seen.contains(u"finalized") || rig.ledger().events.last() != last; });
        }
        seen.removeDuplicates();
        QCOMPARE(seen, QStringList({"pending", "processing", "finalized"}));
        const QJsonValue shown = rig.get(path).at("data.transfer");
        QCOMPARE(shown["landfall"]["signatures"], QJsonArray({toText(*lost), shown["signature"]}));
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void anUnknownOutcomeHoldsOnlyItsWallet() {
        Rig rig;
        Reply first;
        rig.loseTrack([&] { first = rig.send(rig.transfer("k")); });
        const QJsonValue shown = rig.get(pathOf(first)).at("data.transfer");
        QCOMPARE(shown["status"], "processing");
        QCOMPARE(shown["landfall"]["outcome"], "unknown");
        QCOMPARE(shown["landfall"]["quarantined"], true);
        VERIFY_GIST(rig.send(rig.transfer("k")), "200 replayed");
        VERIFY_GIST(rig.send(rig.transfer("new", 1)), "409 WALLET_QUARANTINED");
        VERIFY_GIST(rig.send(rig.transfer("other", 2).with("sourceCustodyWalletId", rig.wallets[1].id)), "200");

        rig.clock.run(rig.engine().clear(rig.wallets[0].address, {"operator", "the node is back"}));
        VERIFY_GIST(rig.send(rig.transfer("new", 1)), "200");
        rig.settle();
        for (const int person : {0, 1, 2})
            QCOMPARE(rig.paidTo(person), sol(1));
    }

    void listsComeInPages() {
        Rig rig;
        QStringList made;
        for (int i = 0; i < 45; ++i)
            made.prepend(
                rig.send(rig.transfer(toText(i), i).withHeader("Prefer", "respond-async")).text("data.transfer.id"));
        for (const int page : {1, 2, 3, 4}) {
            const Reply reply = rig.get(fill("%1?page=%2", transfersPath, page));
            QCOMPARE(reply.column("data", "id"), made.mid(qsizetype{20} * (page - 1), 20));
            QCOMPARE(reply.at("meta.total"), 45);
            QCOMPARE(reply.at("meta.hasMore"), page < 3);
        }
        for (const QString& query : QStringList{"pageSize=101", "page=0", "page=x", "colour=red", "page=1&page=2"})
            VERIFY_GIST(rig.get(transfersPath + u'?' + query), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(rig.schedule("k")), "201");
        const Reply named = rig.get(schedulesPath);
        QCOMPARE(named.at("data.recurringPayments").toArray().size(), 1);
        QCOMPARE(named.at("data.total"), 1);
    }

    void listsAreFilteredAndSorted() {
        Rig rig;
        rig.send(rig.transfer("a", 0).with("amount", "10").with("memo", "100% 'Rent'"));
        const Timestamp between = rig.clock.calendarTime();
        rig.send(rig.transfer("b", 1).with("amount", "2.5").with("token", "USDC"));
        rig.send(rig.transfer("c", 2).with("amount", "9").withHeader("Prefer", "respond-async"));
        const auto amounts = [&](const QString& query) {
            const Reply reply = rig.get(transfersPath + u'?' + query);
            return reply.status == 200 ? reply.column("data", "amount").join(u' ') : reply.gist();
        };
        QCOMPARE(amounts("sortBy=amount&sortDirection=asc"), "2.5 9 10");
        QCOMPARE(amounts("status=finalized,expired"), "2.5 10");
        QCOMPARE(amounts("status=pending"), "9");
        QCOMPARE(amounts("token=usdc"), "2.5");
        QCOMPARE(amounts("search=%25+'rent"), "10");
        QCOMPARE(amounts("search=" + toText(Rig::person(2))), "9");
        QCOMPARE(amounts("from=" + toRfc3339(between)), "9 2.5");
        QCOMPARE(amounts("custodyWalletId=" + rig.wallets[1].id), "");
        QCOMPARE(amounts("direction=inbound"), "");
        QCOMPARE(amounts("type=transfer_batch"), "");
    }
};

LANDFALL_TEST(TestTransfers)

} // namespace landfall::test

#include "TestTransfers.moc"

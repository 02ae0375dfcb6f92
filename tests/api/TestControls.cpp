#include "engine/api/Management.h"
#include "engine/domain/ControlsJson.h"
#include "engine/service/Signers.h"
#include "engine/solana/Keypair.h"
#include "tests/api/Recurring.h"

#include <QJsonDocument>

namespace landfall::test {

class TestControls : public QObject {
    Q_OBJECT

    static inline const QString requestsPath = "/v1/wallets/approval-requests";

    static std::shared_ptr<const Signer> keyOf(std::uint8_t number) {
        std::array<std::uint8_t, Keypair::seedSize> seed{};
        seed.fill(number);
        return std::make_shared<Keypair>(seed);
    }

    /// The approvers have the keys from 1 on, and all of them are needed.
    static void govern(Rig& rig, const Policy& policy, std::uint8_t approvers = 1) {
        const auto change = [&](Controls& controls) {
            controls.set(policy);
            for (std::uint8_t number = 1; number <= approvers; ++number)
                controls.approvers.push_back({fill("approver-%1", int{number}), keyOf(number)->address()});
            controls.approvalsNeeded = approvers;
        };
        QVERIFY(!rig.engine().changeControls(change, {"operator"}));
    }

    /// As an approver who has only what the API shows.
    static Ask approval(Rig& rig, const QString& id, std::uint8_t key = 1) {
        const QString path = requestsPath + u'/' + id;
        const QJsonObject shown = rig.get(path).at("data.approvalRequest.landfall.request").toObject();
        const ApprovalRequest request = requestFromJson(QJsonDocument(shown).toJson().toStdString());
        const Approval given = rig.clock.run(signApproval(request, keyOf(key)));
        return {.method = "POST", .path = path + "/approve", .rawBody = QByteArray::fromStdString(jsonOf(given))};
    }

    static QString requestOf(const Reply& held) { return held.text("error.details.approvalRequestId"); }

    static QStringList waiting(Rig& rig) {
        return rig.get(requestsPath + "?status=pending").column("data.approvalRequests", "id");
    }

    static QString statusOf(Rig& rig, const Reply& held) {
        return rig.get(transfersPath + u'/' + held.text("error.details.transferId")).text("data.transfer.status");
    }

private Q_SLOTS:
    void aHeldTransferIsPaidOnceAfterItsApproval() {
        Rig rig;
        govern(rig, {.scope = {.mint = mintOfSol}, .approveAbove = Limit::parse("0.5")});
        VERIFY_GIST(rig.send(rig.transfer("small", 1).with("amount", "0.5")), "200");
        const Reply held = rig.send(rig.transfer("k"));
        VERIFY_GIST(held, "202 SIGNING_PENDING");
        rig.restart();
        rig.clock.advance(1min);
        QCOMPARE(rig.send(rig.transfer("k")).body, held.body);
        QCOMPARE(statusOf(rig, held), "pending");
        QCOMPARE(rig.paidTo(0), Lamports());
        QCOMPARE(waiting(rig), QStringList{requestOf(held)});
        QCOMPARE(rig.get("/v1/events").column("data.events", "type"),
                 (QStringList{"payment.paid", "approval.requested"}));

        const Ask approve = approval(rig, requestOf(held));
        QCOMPARE(rig.send(approve).text("data.approvalRequest.status"), "approved");
        VERIFY_GIST(rig.send(approve), "409 CONFLICT");
        rig.settle();
        QCOMPARE(statusOf(rig, held), "finalized");
        rig.leap(25h);
        VERIFY_GIST(rig.send(rig.transfer("k")), "200 replayed");
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void onlyEnoughGoodSignaturesApprove() {
        Rig rig;
        govern(rig, {.approveAll = true}, 2);
        const QString id = requestOf(rig.send(rig.transfer("k")));
        const QString other = requestOf(rig.send(rig.transfer("other", 1)));
        const Ask first = approval(rig, id, 1);
        VERIFY_GIST(rig.send({"POST", first.path}), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(approval(rig, id, 9)), "403 FORBIDDEN");
        Ask misdirected = approval(rig, other, 1);
        misdirected.path = first.path;
        VERIFY_GIST(rig.send(misdirected), "403 FORBIDDEN");
        VERIFY_GIST(rig.send(first.by(rig.issue({.name = "reader", .role = api::Role::ReadOnly}).token)),
                    "403 INSUFFICIENT_PERMISSIONS");

        QCOMPARE(rig.send(first).text("data.approvalRequest.status"), "pending");
        VERIFY_GIST(rig.send(first), "403 FORBIDDEN");
        rig.clock.advance(1min);
        QCOMPARE(rig.paidTo(0), Lamports());
        QCOMPARE(rig.send(approval(rig, id, 2)).text("data.approvalRequest.status"), "approved");
        rig.clock.advance(1min);
        QCOMPARE(rig.paidTo(0), sol(1));
        QCOMPARE(rig.paidTo(1), Lamports());
    }

    void aRequestThatIsTurnedDownPaysNothing() {
        Rig rig;
        govern(rig, {.approveAll = true});
        const QString billing = rig.issue({.name = "billing"}).token;
        const auto ending = [](const Reply& held, const QString& verb) {
            return Ask{"POST", requestsPath + u'/' + requestOf(held) + u'/' + verb};
        };
        const Reply rejected = rig.send(rig.transfer("a").by(billing));
        const Ask late = approval(rig, requestOf(rejected));
        VERIFY_GIST(rig.send(ending(rejected, "reject").by(billing)), "403 INSUFFICIENT_PERMISSIONS");
        QCOMPARE(rig.send(ending(rejected, "reject")).text("data.approvalRequest.status"), "rejected");
        VERIFY_GIST(rig.send(late), "409 CONFLICT");

        const Reply cancelled = rig.send(rig.transfer("b").by(billing));
        VERIFY_GIST(rig.send(ending(cancelled, "cancel")), "403 FORBIDDEN");
        QCOMPARE(rig.send(ending(cancelled, "cancel").by(billing)).text("data.approvalRequest.status"), "canceled");

        const Reply withdrawn = rig.send(rig.transfer("c"));
        VERIFY_GIST(rig.send({"POST", transfersPath + u'/' + withdrawn.text("error.details.transferId") + "/cancel"}),
                    "200");
        rig.settle();
        for (const Reply& each : {rejected, cancelled, withdrawn})
            QCOMPARE(statusOf(rig, each), "failed");
        QCOMPARE(waiting(rig), QStringList());
        QCOMPARE(rig.paidTo(0), Lamports());
    }

    void aLimitedTokenSeesOnlyTheRequestsOfItsWallets() {
        Rig rig;
        govern(rig, {.approveAll = true});
        const QString id = requestOf(rig.send(rig.transfer("k")));
        const QString token = rig.issue({.name = "other", .wallets = {rig.wallets[1].id}}).token;
        QCOMPARE(rig.send(Ask{"GET", requestsPath}.by(token)).at("data.approvalRequests"), QJsonArray());
        VERIFY_GIST(rig.send(Ask{"GET", requestsPath + u'/' + id}.by(token)), "404 NOT_FOUND");
        VERIFY_GIST(rig.send(approval(rig, id).by(token)), "404 NOT_FOUND");
    }

    void aHeldBatchIsOneRequest() {
        Rig rig;
        govern(rig, {.approveAll = true});
        const Reply held = rig.send(rig.batch("k", 3));
        VERIFY_GIST(held, "202 SIGNING_PENDING");
        const QString path = batchesPath + u'/' + held.text("error.details.batchId");
        rig.clock.advance(1min);
        QCOMPARE(rig.get(path).column("data.recipients", "status"), QStringList(3, "pending"));
        QCOMPARE(rig.send(approval(rig, requestOf(held))).at("data.approvalRequest.landfall.payments"), 3);
        rig.settle();
        QCOMPARE(rig.get(path).text("data.batch.status"), "confirmed");
        for (int person = 0; person < 3; ++person)
            QCOMPARE(rig.paidTo(person), sol(1));
    }

    void eachPeriodOfAScheduleWaitsForItsOwnApproval() {
        Rig rig;
        govern(rig, {.approveAll = true});
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        for (std::uint64_t period = 1; period <= 2; ++period) {
            rig.leap(24h);
            rig.clock.advance(1min);
            QCOMPARE(rig.paidTo(0), sol(period - 1));
            QCOMPARE(waiting(rig).size(), 1);
            VERIFY_GIST(rig.send(approval(rig, waiting(rig).front())), "200");
            rig.settle();
            QCOMPARE(rig.paidTo(0), sol(period));
        }
        QCOMPARE(schedule.attempts(), "confirmed confirmed");
    }

    void aCollectionThatIsRejectedIsNotPaidLater() {
        Rig rig;
        rig.pauseScheduler();
        govern(rig, {.approveAll = true});
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.leap(24h);
        const Reply held = rig.send(schedule.action("collect"));
        VERIFY_GIST(held, "202 SIGNING_PENDING");
        VERIFY_GIST(rig.send({"POST", requestsPath + u'/' + requestOf(held) + "/reject"}), "200");
        rig.options = {.port = 0};
        rig.restart();
        rig.leap(1h);
        rig.settle();
        QCOMPARE(waiting(rig), QStringList());
        QCOMPARE(rig.paidTo(0), Lamports());
    }

    void cancellingAScheduleWithdrawsItsHeldPeriod() {
        Rig rig;
        govern(rig, {.approveAll = true});
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.leap(24h);
        rig.clock.advance(1min);
        const Ask late = approval(rig, waiting(rig).value(0));
        VERIFY_GIST(rig.send(schedule.action("cancel")), "200");
        QCOMPARE(waiting(rig), QStringList());
        VERIFY_GIST(rig.send(late), "409 CONFLICT");
        rig.settle();
        QCOMPARE(rig.paidTo(0), Lamports());
    }

    void concurrentRequestsCannotTogetherPassACap() {
        Rig rig;
        govern(rig, {.scope = {.mint = mintOfSol}, .maxTotal = Limit::parse("3")});
        std::vector<std::unique_ptr<Exchange>> exchanges(8);
        int number = 0;
        for (auto& exchange : exchanges)
            exchange = rig.begin(rig.transfer(toText(number++)));
        Rig::deliverUntil([&] { return rig.server().api().openRequests() == exchanges.size(); });
        QStringList gists;
        for (const auto& exchange : exchanges)
            gists << rig.await(*exchange).gist();
        gists.sort();
        QCOMPARE(gists, QStringList(3, "200") + QStringList(5, "403 FORBIDDEN"));
        QCOMPARE(rig.intents(), 3);
        rig.leap(25h);
        VERIFY_GIST(rig.send(rig.transfer("tomorrow")), "200");
        QCOMPARE(rig.paidTo(0), sol(4));
    }

    void aRotatedTokenKeepsItsPolicyAndWhatItSpent() {
        Rig rig;
        const api::IssuedCredential old = rig.issue({.name = "billing"});
        govern(rig, {.scope = {.mint = mintOfSol, .token = "billing"}, .maxTotal = Limit::parse("1.5")});
        VERIFY_GIST(rig.send(rig.transfer("a").by(old.token)), "200");
        const QString successor = api::rotateCredential(rig.engine(), old.credential.id, 0, "operator").token;
        VERIFY_GIST(rig.send(rig.transfer("b").by(successor)), "403 FORBIDDEN");
        VERIFY_GIST(rig.send(rig.batch("c", 1).by(successor)), "403 FORBIDDEN");
        VERIFY_GIST(rig.send(rig.transfer("d")), "200");
        QCOMPARE(rig.paidTo(0), sol(2));
    }

    void revokingWithAHoldStopsWhatTheTokenSetGoing() {
        Rig rig;
        const api::IssuedCredential stolen = rig.issue({.name = "billing"});
        const Recurring schedule(rig, rig.schedule("create").by(stolen.token));
        rig.send(schedule.action("activate").by(stolen.token));
        rig.send(rig.transfer("first", 3));
        const RunId run = rig.ledger().runs.all().at(0).id;
        QVERIFY(rig.engine().pause(run, {"Ada"}));
        rig.send(rig.transfer("theirs", 1).by(stolen.token).withHeader("Prefer", "respond-async"));
        rig.send(rig.transfer("ours", 2).withHeader("Prefer", "respond-async"));

        api::revokeAndHold(rig.engine(), stolen.credential.id, "operator");
        rig.ledger().runs.resume(run, {"Ada"});
        rig.leap(24h);
        rig.clock.advance(1min);
        QCOMPARE(rig.paidTo(2), sol(1));
        QCOMPARE(rig.paidTo(1), Lamports());
        QCOMPARE(rig.paidTo(0), Lamports());
        QCOMPARE(waiting(rig).size(), 2);
    }

    void aWalletShowsThePoliciesThatCoverIt() {
        Rig rig;
        const auto rulesOf = [&](const api::Wallet& wallet) {
            return rig.get("/v1/payments/wallets/" + wallet.id + "/policies");
        };
        QCOMPARE(rulesOf(rig.wallets[0]).at("data.policy.rules"), QJsonArray());
        govern(rig, {.scope = {.account = rig.wallets[0].address, .mint = mintOfSol},
                     .maxPayment = Limit::parse("0.5"),
                     .maxTotal = Limit::parse("7"),
                     .approveAbove = Limit::parse("0.25"),
                     .periodHours = 48,
                     .listedOnly = true,
                     .approveNewPayees = true});
        const Reply shown = rulesOf(rig.wallets[0]);
        QCOMPARE(shown.column("data.policy.rules", "kind").join(u' '), "amount velocity destination amount approval");
        QCOMPARE(shown.text("data.policy.rules.0.max"), "0.5");
        QCOMPARE(shown.text("data.policy.rules.1.window"), "PT48H");
        QCOMPARE(rulesOf(rig.wallets[1]).at("data.policy.rules"), QJsonArray());
        VERIFY_GIST(rig.send(rig.transfer("k")), "403 FORBIDDEN");
        QCOMPARE(rig.intents(), 0);
    }
};

LANDFALL_TEST(TestControls)

} // namespace landfall::test

#include "TestControls.moc"

#include "tests/api/Rig.h"

namespace landfall::test {

class TestAccess : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfBadTokenHasItsCode() {
        Rig rig;
        const auto revoked = rig.issue({.name = "revoked"});
        const auto brief = rig.issue({.name = "brief", .expiresAt = rig.clock.calendarTime() + 1h});
        const Ask list{"GET", transfersPath};
        VERIFY_GIST(rig.send(list.by(revoked.token)), "200");
        VERIFY_GIST(rig.send(list.by(brief.token)), "200");
        rig.stores().credentials.revoke(revoked.credential.id, "operator");
        rig.leap(1h);

        VERIFY_GIST(rig.send(list.by("")), "401 UNAUTHORIZED");
        VERIFY_GIST(rig.send(list.by("lf_unknown")), "401 INVALID_API_KEY");
        VERIFY_GIST(rig.send(list.by(revoked.token)), "401 REVOKED_API_KEY");
        VERIFY_GIST(rig.send(list.by(brief.token)), "401 EXPIRED_API_KEY");
        VERIFY_GIST(rig.send(Ask{"GET", "/v1/nothing"}.by("")), "401 UNAUTHORIZED");
        VERIFY_GIST(rig.get("/v1/nothing"), "404 NOT_FOUND");
    }

    void aRefusedRoleLeavesTheKeyFree() {
        Rig rig;
        const QString reader = rig.issue({.name = "reader", .role = api::Role::ReadOnly}).token;
        const QString developer = rig.issue({.name = "developer"}).token;
        VERIFY_GIST(rig.send(rig.transfer("k").by(reader)), "403 INSUFFICIENT_PERMISSIONS");
        VERIFY_GIST(rig.send(rig.transfer("k").by(developer)), "200");
        VERIFY_GIST(rig.send(Ask{"POST", "/v1/wallets"}.by(developer)), "403 INSUFFICIENT_PERMISSIONS");
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aScopeHidesOtherWallets() {
        Rig rig;
        const auto scoped = rig.issue({.name = "scoped", .wallets = {rig.wallets[0].id}});
        const Ask own = rig.transfer("own").by(scoped.token);
        const Ask foreign = rig.transfer("foreign", 1).with("sourceCustodyWalletId", rig.wallets[1].id);
        VERIFY_GIST(rig.send(foreign.by(scoped.token)), "403 FORBIDDEN");
        const QString hidden = rig.send(foreign).text("data.transfer.id");
        const QString shown = rig.send(own).text("data.transfer.id");

        QCOMPARE(rig.send(Ask{"GET", transfersPath}.by(scoped.token)).column("data", "id"), QStringList{shown});
        QCOMPARE(rig.send(Ask{"GET", "/v1/wallets"}.by(scoped.token)).column("data.wallets", "id"),
                 QStringList{rig.wallets[0].id});
        VERIFY_GIST(rig.get(transfersPath + u'/' + hidden), "200");
        VERIFY_GIST(rig.send(Ask{"GET", transfersPath + u'/' + hidden}.by(scoped.token)), "404 NOT_FOUND");

        rig.stores().credentials.scope(scoped.credential.id, {rig.wallets[1].id}, "operator");
        VERIFY_GIST(rig.send(own), "403 FORBIDDEN");
    }

    void aRotatedCredentialNeverPaysAnOldKeyAgain() {
        Rig rig;
        const Ask pay = rig.transfer("k");
        const QString id = rig.send(pay).text("data.transfer.id");
        const QString successor = rig.stores().credentials.rotate(rig.admin.credential.id, 24, "operator").token;
        for (const Duration wait : {1h, 24h, 400 * 24h}) {
            rig.leap(wait);
            const Reply reply = rig.send(pay.by(successor));
            VERIFY_GIST(reply, "422 IDEMPOTENCY_KEY_REUSED");
            QCOMPARE(reply.text("error.details.reason"), "credential");
            QCOMPARE(reply.text("error.details.resourceId"), id);
            VERIFY_GIST(rig.send(pay), wait == 1h ? QString("200 replayed") : "401 EXPIRED_API_KEY");
        }
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aSuccessorKeepsTheExpiry() {
        Rig rig;
        const Timestamp expiry = rig.clock.calendarTime() + 1h;
        const QString id = rig.issue({.name = "short", .expiresAt = expiry}).credential.id;
        QCOMPARE(rig.stores().credentials.rotate(id, 24, "operator").credential.expiresAt, expiry);
    }

    void aScopedCredentialChangesOnlyPayeesThatAreItsAlone() {
        Rig rig;
        const auto scoped = rig.issue({.name = "petty", .wallets = {rig.wallets[1].id}});
        const auto detailsOf = [](int person) {
            return QJsonObject{{"network", "solana"}, {"address", toText(Rig::person(person))}};
        };
        const QJsonObject newAccount{{"accountKind", "crypto_wallet"}, {"details", detailsOf(1)}};
        const auto verifyAllRefused = [&](const QString& party, const QString& account) {
            for (const Ask& change : {Ask{"PATCH", account, {{"details", detailsOf(9)}}}, Ask{"DELETE", account},
                                      Ask{"PATCH", party, {{"displayName", "Other"}}}, Ask{"DELETE", party},
                                      Ask{"POST", party + "/accounts", newAccount}})
                VERIFY_GIST(rig.send(change.by(scoped.token)), "403 FORBIDDEN");
        };
        const QString foreign = "/v1/counterparties/" + rig.counterparty();
        verifyAllRefused(foreign, foreign + "/accounts/" + rig.account(0));

        const Ask create{"POST", "/v1/counterparties", {{"entityType", "business"}, {"displayName", "Own"}}};
        const QString party = "/v1/counterparties/" + rig.send(create.by(scoped.token)).text("data.counterparty.id");
        const QString id =
            rig.send(Ask{"POST", party + "/accounts", newAccount}.by(scoped.token)).text("data.account.id");
        const QString account = party + "/accounts/" + id;
        const EventId before = rig.ledger().events.last();
        VERIFY_GIST(rig.send(Ask{"PATCH", account, {{"details", detailsOf(2)}}}.by(scoped.token)), "200");
        const Event change = rig.ledger().events.after(before, 1).at(0);
        QCOMPARE(change.act.actor, scoped.credential.id);
        VERIFY_CONTAINS(toText(change.act.reason), fill("from %1 to %2", Rig::person(1), Rig::person(2)));

        rig.send(rig.batch("k", 0).with("recipients",
                                        QJsonArray{QJsonObject{{"counterpartyAccountId", id}, {"amount", "1"}}}));
        verifyAllRefused(party, account);
    }

    void theDenyListScreensAndRefuses() {
        Rig rig;
        const auto screen = [&](int person) {
            return rig.send({"POST", "/v1/compliance/address-screenings", {{"address", toText(Rig::person(person))}}});
        };
        VERIFY_GIST(screen(0), "403 FORBIDDEN");
        rig.ledger().denied.replace(std::array{DenyList::Entry{Rig::person(0), "fraud"}}, {});
        QCOMPARE(screen(0).text("data.screening.providers.0.riskLevel"), "denied");
        QCOMPARE(screen(0).text("data.screening.providers.0.message"), "fraud");
        QCOMPARE(screen(1).text("data.screening.providers.0.riskLevel"), "not_listed");
        VERIFY_GIST(rig.send(rig.transfer("k")), "403 DESTINATION_DENIED");
        VERIFY_GIST(rig.send(rig.batch("k", 2)), "403 DESTINATION_DENIED");
        QCOMPARE(rig.intents(), 0);
    }

    void anAddressDeniedAfterAdmissionIsNotPaid() {
        Rig rig;
        const auto exchange = rig.beginUntil(rig.transfer("k"), [&] { return rig.intents() > 0; });
        rig.ledger().denied.replace(std::array{DenyList::Entry{Rig::person(0)}}, {});
        const Reply reply = rig.await(*exchange);
        VERIFY_GIST(reply, "403 DESTINATION_DENIED");
        QCOMPARE(reply.text("error.details.status"), "failed");
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(0));
    }
};

LANDFALL_TEST(TestAccess)

} // namespace landfall::test

#include "TestAccess.moc"

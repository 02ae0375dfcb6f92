#include "engine/solana/Subscriptions.h"
#include "engine/solana/Wire.h"
#include "tests/api/Rig.h"

#include <QCryptographicHash>

namespace landfall::test {

class TestPrepared : public QObject {
    Q_OBJECT

    /// Of the program, each account with its role, and the data.
    static QByteArray digestOf(const Instruction& instruction) {
        Bytes bytes;
        append(bytes, instruction.program.bytes);
        for (const AccountMeta& account : instruction.accounts) {
            append(bytes, account.address.bytes);
            bytes.push_back(static_cast<std::uint8_t>((account.signer ? 2 : 0) + (account.writable ? 1 : 0)));
        }
        append(bytes, instruction.data);
        return QCryptographicHash::hash(asChars(bytes), QCryptographicHash::Sha256).toHex();
    }

private Q_SLOTS:
    /// The digests are of what @solana/subscriptions 0.3.0 builds from the same values.
    void theInstructionsAreThoseOfTheMakersClient() {
        using namespace subscriptions;
        const Address owner = *Address::parse("3DzeRnbPTuuQMd7irDkLRmqAufwu9mkWAmrTDiFGD56Z");
        const Address user = *Address::parse("GYpgARssvFfhHMP7hzngEsXSdHKjRpyqMdPMLWoeqrTA");
        const Token usdc{*Address::parse("EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v"), programs::token, 6};
        const PlanTerms plan{owner, 1, usdc, Amount(1'500'000), 24};
        QCOMPARE(digestOf(createPlan(plan, {2'000'000'000, {owner}, {user}, "https://example.com/plan"})),
                 "850dc3dd54ebb8d420727cf6abce6ecd0f86246e1c7fd2e300a176926b56c3f0");
        QCOMPARE(digestOf(initAuthority(plan, user, associatedTokenAddress(user, usdc).address)),
                 "53076124244f52f6dd03e1537880618a19c5f4df1580c7bed1b4d85b7cd6d016");
        QCOMPARE(digestOf(subscribe(plan, user, 1'700'000'000, 42)),
                 "d56a35108b920ca3ab3f56c9a1060b65b81055058d3c3d5dd1731910592da3b0");
        QCOMPARE(digestOf(cancel(plan, user)), "5af4f7d98f7538160c0b3b26c4b3b03f5ebc89ddb7abea723fcaa2cbc5291611");
        QCOMPARE(digestOf(collect(plan, user, owner, associatedTokenAddress(owner, usdc).address)),
                 "b38a70a44c8293c321151740bab8ca307b506b9b284ecc97619b098aeecfd2dc");
        QCOMPARE(resume(plan, user, {}).accounts.at(3).address, authorityAddress(plan, user));
        QCOMPARE(resume(plan, user, 2).data, (Bytes{13, 2, 0, 0, 0, 0, 0, 0, 0}));
    }

    void eachRouteGivesAnUnsignedTransactionAndStoresNothing() {
        Rig rig;
        const QString plans = "/v1/payments/subscription-plans";
        const QString subscriptionsPath = "/v1/payments/subscriptions";
        const QString user = toText(Rig::person(0));
        const QString owner = toText(rig.wallets[0].address);
        const QJsonObject terms{{"ownerCustodyWalletId", rig.wallets[0].id},
                                {"token", "USDC"},
                                {"amount", "1.5"},
                                {"periodHours", 24},
                                {"status", "active"}};
        const QString plan = rig.send({"POST", plans, terms}).text("data.subscriptionPlan.id");
        const Ask subscribe{"POST",
                            subscriptionsPath,
                            {{"planId", plan}, {"counterpartyId", rig.counterparty()}, {"subscriberAddress", user}}};
        const QString path = subscriptionsPath + u'/' + rig.send(subscribe).text("data.subscription.id") + "/prepare-";
        const Ask create{"POST", plans + u'/' + plan + "/prepare-create"};
        VERIFY_GIST(rig.send(create), "400 BAD_REQUEST"); // It has no destination.

        const QJsonObject authorization{{"subscriberTokenAccount", toText(Rig::person(1))},
                                        {"expectedPlanCreatedAt", "17"},
                                        {"expectedSubscriptionAuthorityInitId", "-1"}};
        const std::vector<std::tuple<Ask, QString, Bytes>> cases{
            {create.with("destinations", QJsonArray{owner}), owner, {7}},
            {{"POST", path + "authorization", authorization}, user, {0, 11}},
            {{"POST", path + "cancel"}, user, {12}},
            {{"POST", path + "resume"}, user, {13}},
            {{"POST", path + "collection", {{"receiverTokenAccount", toText(Rig::person(2))}}}, owner, {10}}};
        for (const auto& [ask, signer, actions] : cases) {
            const Reply reply = rig.send(ask.under("k"));
            VERIFY_GIST(reply, "200");
            const Bytes bytes = fromBase64(reply.text("data.preparedTransaction.serialized").toStdString()).value();
            const Transaction transaction = parseTransaction(bytes).value();
            QCOMPARE(transaction.signatures, std::vector<Signature>(1));
            QCOMPARE(toText(transaction.message.keys.front()), signer);
            QCOMPARE(toText(transaction.message.blockhash), reply.text("data.preparedTransaction.blockhash"));
            Bytes found(transaction.message.instructions.size());
            std::ranges::transform(transaction.message.instructions, found.begin(),
                                   [](const auto& each) { return each.data.front(); });
            QCOMPARE(found, actions);
        }
        QCOMPARE(rig.intents(), 0);
    }
};

LANDFALL_TEST(TestPrepared)

} // namespace landfall::test

#include "TestPrepared.moc"

#pragma once

#include "engine/api/Server.h"
#include "engine/core/Random.h"
#include "engine/core/SimulatedClock.h"
#include "engine/sandbox/Sandbox.h"
#include "engine/signers/Keystore.h"
#include "tests/api/ChainClock.h"
#include "tests/api/Exchange.h"
#include "tests/api/OperatorStores.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

namespace landfall::test {

inline const QString transfersPath = "/v1/payments/transfers";
inline const QString batchesPath = "/v1/payments/transfer-batches";
inline const QString schedulesPath = "/v1/payments/recurring-payments";

constexpr Lamports sol(std::uint64_t whole) {
    return Lamports(whole * 1'000'000'000);
}

/// A request.
struct Ask {
    QString method;
    QString path;
    QJsonObject body;
    QString key;
    std::optional<QString> token; ///< By default the rig's. Empty: no Authorization.
    QMap<QString, QString> headers;
    std::optional<QByteArray> rawBody;

    [[nodiscard]] Ask with(const QString& member, const QJsonValue& value) const;
    [[nodiscard]] Ask withHeader(const QString& name, const QString& value) const;
    [[nodiscard]] Ask under(const QString& otherKey) const;
    [[nodiscard]] Ask by(const QString& otherToken) const;
};

/// A server on a loopback port, with its ledger and keystore on disk and a sandbox for its cluster. Its clock moves
/// only while it works on a request or is told to run, so a busy machine changes no outcome. Every answer is held to
/// the OpenAPI document.
class Rig {
public:
    enum class Keys { Unlocked, Locked };
    using Condition = std::function<bool()>;

    /// The keystore begins with this many funded keys.
    explicit Rig(int payers = 2);
    Q_DISABLE_COPY_MOVE(Rig)
    ~Rig();

    /// Drops the server and its engine wherever they stand. The chain goes on.
    void kill();
    /// Kills the server, and starts one with `options`.
    void restart(Keys keys = Keys::Unlocked);
    void pauseScheduler();
    void backUp();
    /// Puts the backup in place, catches up with the chain as the manual says, and starts a server.
    void restore();
    [[nodiscard]] api::Server& server() { return *m_server; }
    [[nodiscard]] Engine& engine() { return *m_engine; }
    [[nodiscard]] bool hasStopped() const { return m_serving->done(); }
    /// An operator's own connection.
    [[nodiscard]] Ledger& ledger() { return *m_ledger; }
    [[nodiscard]] api::Stores stores() { return writableStores(*m_ledger); }
    [[nodiscard]] QString keystorePath() const { return m_folder.filePath("keystore.json"); }
    [[nodiscard]] Keystore keystore() const;
    api::IssuedCredential issue(const api::Credential& wanted);

    [[nodiscard]] QByteArray bytesOf(const Ask& ask) const;
    [[nodiscard]] std::unique_ptr<Exchange> begin(const Ask& ask) const;
    Reply await(Exchange& exchange);
    Reply send(const Ask& ask) { return await(*begin(ask)); }
    Reply get(const QString& path) { return send({"GET", path}); }
    /// As a client that retries a dropped connection, a 5xx, a 429 and a key in flight, for eight attempts in all.
    Reply retry(const std::function<Reply()>& attempt);

    /// Moves bytes between the sockets while the clock stands still.
    static void deliverUntil(const Condition& condition);
    /// Sends the request, and runs the server up to the first moment at which the condition holds.
    std::unique_ptr<Exchange> beginUntil(const Ask& ask, const Condition& condition);
    void runUntil(const Condition& condition);
    /// Until no payment is pending or in flight.
    void settle();
    /// Moves the calendar alone, and lets the scheduler see it.
    void leap(Duration span);
    /// This machine's calendar is wrong by so much from now on. The chain's clock stays right.
    void setCalendarError(Duration error);

    /// The next transactions are taken and never heard of, until the sender gives up on knowing.
    void loseTrack(const std::function<void()>& pay);

    static Address person(int number);
    [[nodiscard]] Lamports paidTo(int number) { return chain.balance(person(number)); }
    [[nodiscard]] Amount usdcOf(int number) { return chain.tokenBalance(person(number), Sandbox::practiceUsdc()); }
    [[nodiscard]] std::int64_t intents() { return m_ledger->runs.totals().count(); }

    /// Each pays 1 SOL from the first wallet. A batch pays the people from 0 on, and a schedule person 0 daily.
    [[nodiscard]] Ask transfer(const QString& key, int recipient = 0) const;
    [[nodiscard]] Ask batch(const QString& key, int recipients);
    [[nodiscard]] Ask schedule(const QString& key);
    /// The id of a saved account for this person.
    QString account(int number);
    QString counterparty();

    SimulatedClock clock;
    Sandbox chain{clock};
    ChainClock chainClock{clock, chain};
    api::Options options{.port = 0};
    std::vector<api::Wallet> wallets;
    api::IssuedCredential admin;

private:
    void startEngine();
    void start(Keys keys);

    QTemporaryDir m_folder;
    Random m_random{7};
    std::unique_ptr<Ledger> m_ledger;
    std::unique_ptr<Engine> m_engine;
    std::unique_ptr<api::Server> m_server;
    std::optional<Task<SendResult>> m_serving;
    QString m_counterparty;
    std::map<int, QString> m_accounts;
};

} // namespace landfall::test

#define VERIFY_GIST(reply, expected)                                                                                   \
    do {                                                                                                               \
        const landfall::test::Reply& checked = (reply);                                                                \
        QVERIFY2(checked.gist() == QString(expected), (checked.gist().toUtf8() + ' ' + checked.body).left(900));       \
    } while (false)

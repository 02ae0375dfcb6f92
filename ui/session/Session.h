#pragma once

#include "ui/session/EngineThread.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace landfall {

/// An account that can pay.
struct Payer {
    QString name;
    Address address;
};

/// The console's picture of the engine, a fraction of a second old.
struct SessionState {
    bool hasLedger = false;
    std::optional<Blockhash> genesis;
    EngineStatus engine;

    bool sending = false;               ///< This console sends a run, recovers or serves.
    std::multiset<RunId> runsBeingSent; ///< One for each request that this console has made and that has not ended.
    bool pausing = false;               ///< All of those are paused, and what is in flight is settling.
    bool hasOtherSender = false;        ///< Another process sends or serves from this ledger.

    std::vector<Payer> payers;     ///< Those whose keys are unlocked.
    std::vector<Payer> storedKeys; ///< The keystore's, whether or not they are unlocked.
    QString keystoreError;
    std::optional<Address> payer;  ///< The one that pays the next file.
    std::vector<Holding> holdings; ///< The payer's, when they were last read.
    std::optional<Timestamp> holdingsAt;
    QString connectionError;    ///< Why the last look at the cluster failed, if it did.
    bool endpointHangs = false; ///< The look that is under way has taken too long.

    /// Empty where neither the keystore nor a key file names it.
    [[nodiscard]] QString nameOf(const Address& address) const;
    [[nodiscard]] bool isStored(const Address& address) const {
        return std::ranges::find(storedKeys, address, &Payer::address) != storedKeys.end();
    }
    [[nodiscard]] bool hasHealthyEndpoint() const {
        return std::ranges::count(engine.endpoints, EndpointHealth::Healthy, &EndpointStatus::health) > 0;
    }
    [[nodiscard]] bool canSign(const Address& address) const {
        return std::ranges::find(payers, address, &Payer::address) != payers.end();
    }
};

/// SOL, and each token of which there is any.
QString holdingsText(const std::vector<Holding>& holdings);

/// One open ledger with its engine, as the interface thread sees it. No call waits.
class Session : public QObject {
    Q_OBJECT
public:
    /// Emits `opened` or `openFailed`. With `create`, a missing ledger is created first.
    Session(const HostOptions& options, bool create);

    [[nodiscard]] const SessionState& state() const { return m_state; }
    [[nodiscard]] const QString& ledgerPath() const { return m_ledgerPath; }
    [[nodiscard]] bool isSandbox() const { return m_sandbox; }
    [[nodiscard]] bool hasEndpoints() const { return m_hasEndpoints; }

    /// Starts `work` as EngineThread::start does. Then, unless `context` is gone, calls `done(result)` or
    /// `failed(message)` on this thread. Without `failed`, a failure is reported through the signal of that name.
    template <class Work, class Done>
    Job run(QObject* context, Work work, Done done, Failed failed = {}) {
        return whenFinished(m_thread.start(std::move(work)), context, std::move(done),
                            failed ? std::move(failed) : reporter());
    }
    /// For a command that gives nothing back.
    void command(const std::function<void(Host&)>& work);

    void addSigner(const QString& name, const std::shared_ptr<const Signer>& signer);
    void lockKey(const Address& address);
    /// The engine can pay for this account: by a key, a signer or a provider.
    void notePayer(const QString& name, const Address& address);
    /// A file is planned for an address, so its key may be locked, or be with another process.
    void choosePayer(const Address& address);
    /// Lists the keys again, which takes no passphrase.
    void readKeystore();
    void addEndpoint(QObject* context, const QString& url, const std::function<void()>& done, Failed failed);

    /// Asks for the run to be sent, by this console or by whichever process holds its payer's lock, and follows it.
    /// With `trial`, only that many of its first rows.
    void send(RunId run, std::optional<std::int64_t> trial = {});
    using Sending = std::function<Task<SendResult>(Host&)>;
    /// Like `send`, for a server that calls the engine's `send` itself.
    void serve(const Sending& server);
    /// Settles what an earlier process left in flight, and signs nothing new. Leaves another sender's work alone.
    void recover();
    /// In the user's name, whichever process sends it.
    void pause(RunId run);
    /// Pauses the runs that this console was asked to send. The API goes on.
    void pauseOwnRuns();
    /// The same, and ends the API too.
    void stop();

    /// Reads the cluster's name and the payer's balances again.
    void refreshBalances();

Q_SIGNALS:
    void opened();
    void openFailed(const QString& message);
    void stateChanged();
    void payerChanged();
    /// A key was unlocked, or the keystore was read.
    void keysChanged();
    void stopping();
    void sendFinished(const landfall::SendScope& scope, const landfall::SendResult& result);
    /// After `sendFinished` or `failed`, once nothing else is being sent.
    void sendingEnded();
    void warned(const QString& message);
    void failed(const QString& message);

private:
    [[nodiscard]] HostOptions withWarnings(HostOptions options);
    [[nodiscard]] Failed reporter();
    void poll();
    void follow(const SendScope& scope, const Sending& sending);
    void endSending(const SendScope& scope);
    void announceSending();

    QString m_ledgerPath;
    bool m_sandbox;
    bool m_hasEndpoints;
    SessionState m_state;
    int m_sends = 0;
    std::set<RunId> m_pausedRuns;
    bool m_serving = false;
    Job m_balanceJob;
    QElapsedTimer m_sinceBalancesAsked; ///< Invalid once they have come.
    QTimer m_pollTimer;
    QTimer m_balanceTimer;
    EngineThread m_thread; ///< Last, so that it stops first.
};

} // namespace landfall

#pragma once

#include "ui/session/EngineThread.h"

#include <QTimer>

#include <deque>

namespace landfall {

/// A key that this session can sign with.
struct Payer {
    QString name;
    Address address;
    std::shared_ptr<const Signer> signer;
};

/// The console's picture of the engine, a fraction of a second old.
struct SessionState {
    bool hasLedger = false;
    std::optional<Blockhash> genesis;
    EngineStatus engine;

    bool sending = false;
    bool pausing = false; ///< Nothing more is signed; what is in flight is settling.

    std::vector<Payer> payers;
    std::optional<Payer> payer;    ///< The one that pays the next file.
    std::vector<Holding> holdings; ///< The payer's, when they were last read.
    std::optional<Timestamp> holdingsAt;
    QString connectionError; ///< Why the last look at the cluster failed, if it did.

    [[nodiscard]] bool canSign(const Address& address) const {
        return std::ranges::find(payers, address, &Payer::address) != payers.end();
    }
};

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

    /// See EngineThread::run. Without `failed`, a failure is reported through the signal of that name.
    template <class Work, class Done>
    JobId run(QObject* context, Work work, Done done, Failed failed = {}) {
        return m_thread.run(context, std::move(work), std::move(done), failed ? std::move(failed) : reporter());
    }
    void cancel(JobId job) { m_thread.cancel(job); }

    /// Gives the engine a key, and makes it the payer.
    void addSigner(const QString& name, const std::shared_ptr<const Signer>& signer);
    void choosePayer(const Address& address);
    void addEndpoint(QObject* context, const QString& url, const std::function<void()>& done, Failed failed);

    /// Starts sending, joins the sending that is under way, or follows it.
    void send(const SendScope& scope);
    using Sending = std::function<Task<SendResult>(Host&)>;
    /// Like `send`, for a server that calls the engine's `send` itself.
    void serve(const Sending& server);
    /// Settles what an earlier process left in flight, and signs nothing new. Leaves another sender's work alone.
    void recover();
    void pause();
    /// Reads the cluster's name and the payer's balances again.
    void refreshBalances();

Q_SIGNALS:
    void opened();
    void openFailed(const QString& message);
    void stateChanged();
    /// The payer is another, or its key has just arrived.
    void payerChanged();
    void sendFinished(const landfall::SendScope& scope, const landfall::SendResult& result);
    /// After `sendFinished` or `failed`, once no other sending follows.
    void sendingEnded();
    void warned(const QString& message);
    void failed(const QString& message);

private:
    [[nodiscard]] HostOptions withWarnings(HostOptions options);
    [[nodiscard]] Failed reporter();
    void poll();
    void startSending(const SendScope& scope);
    void follow(const SendScope& scope, const Sending& sending);
    void endSending();

    QString m_ledgerPath;
    bool m_sandbox;
    bool m_hasEndpoints;
    SessionState m_state;
    int m_sends = 0;
    bool m_limited = false; ///< A trial, or recovery alone, is under way.
    std::deque<SendScope> m_waiting;
    bool m_serving = false;
    JobId m_balanceJob;
    QTimer m_pollTimer;
    QTimer m_balanceTimer;
    EngineThread m_thread; ///< Last, so that it stops first.
};

} // namespace landfall

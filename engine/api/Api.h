#pragma once

#include "engine/api/Options.h"
#include "engine/api/store/Records.h"
#include "engine/service/Engine.h"

namespace landfall {
class Keystore;
}

namespace landfall::api {

/// Where the queries run that grow with the ledger.
enum class Lists { OnEngineThread, OnOwnThread };

/// The routes and the scheduler, in front of an engine that has a ledger. It has no socket, and by default no thread,
/// so it runs unchanged on simulated time. It lives on the engine's thread, and must go before it.
class Api {
public:
    /// Takes the ledger's lock for serving.
    Api(Engine& engine, Options options, Lists lists = Lists::OnEngineThread);
    Q_DISABLE_COPY_MOVE(Api)
    /// Drops every open request, as a crash would. Tasks of `handle` and `serve` must go first.
    ~Api();

    /// Gives the key to the engine, and makes its account a wallet if it is none yet.
    Wallet addWallet(const std::shared_ptr<const Signer>& signer, const QString& label);
    /// Every key in it becomes a wallet, and new wallets' keys go there.
    void useKeystore(Keystore keystore);

    /// Takes the symbols, `allowOffCurve`, `pack`, the allowed hosts and `onAnswered`. All or nothing.
    void reconfigure(Options options);

    /// Never throws. The request needs a Host header. Destroying the task cancels nothing, as when a client hangs up.
    Task<Response> handle(Request request);
    [[nodiscard]] std::size_t openRequests() const;

    /// Sends and runs the schedules until `stop`. Call it once.
    Task<SendResult> serve();
    /// Admits nothing more. `serve` ends once what is in flight has settled and what is open has been answered.
    void stop();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace landfall::api

#pragma once

#include "engine/api/Keyring.h"
#include "engine/api/http/HttpServer.h"
#include "engine/service/Engine.h"

namespace landfall::api {

constexpr std::uint16_t defaultPort = 8787;

struct ApiOptions {
    std::uint16_t port = defaultPort;   ///< 0 picks a free one.
    std::map<QString, Address> symbols; ///< In upper case. SOL and the cluster's USDC are always known.
    bool allowOffCurve = false;
    Duration scheduleInterval = 1s;
    HttpLimits limits;
    Keyring::Install addSigner; ///< By default, the engine's.
    Warn warn;
};

/// The HTTP API in front of an engine that has a ledger. It lives on the engine's thread, and must go before it.
class ApiServer {
public:
    /// Takes the sender's lock, and listens.
    ApiServer(Engine& engine, Clock& clock, ApiOptions options);
    Q_DISABLE_COPY_MOVE(ApiServer)
    /// Cuts every connection, as a crash would. `stop` is the orderly way.
    ~ApiServer();

    [[nodiscard]] std::uint16_t port() const;
    [[nodiscard]] QString url() const { return fill("http://127.0.0.1:%1", port()); }
    [[nodiscard]] Keyring& keyring();
    /// Those that have been read and not yet answered.
    [[nodiscard]] std::size_t openRequests() const;

    /// Sends and runs the schedules until `stop`, or until the engine is paused. ApiCall it once.
    Task<SendResult> serve();
    /// Admits nothing more. `serve` ends once what is in flight has settled and what is open has been answered.
    void stop();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace landfall::api

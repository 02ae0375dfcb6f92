#pragma once

#include "engine/api/http/HttpServer.h"
#include "engine/domain/Progress.h"
#include "engine/solana/Signer.h"

namespace landfall::api {

constexpr std::uint16_t defaultPort = 8787;

/// One line of the access log. It holds no token, key, query or body.
struct Answered {
    QString requestId;
    QString credential; ///< Its id. Empty if the request did not get that far.
    QString method;
    QString path;
    int status = 0;
    Duration took{};
};

struct Options {
    std::uint16_t port = defaultPort;   ///< 0 picks a free one.
    std::map<QString, Address> symbols; ///< In upper case. SOL and the cluster's USDC are always known.
    bool allowOffCurve = false;
    /// Transfers and periods of different requests may share a transaction.
    bool pack = false;
    Duration scheduleInterval = 1s;
    HttpLimits limits;
    /// Hands a wallet's key to the engine, where that takes more than `Engine::addSigner`.
    std::function<void(const std::shared_ptr<const Signer>&)> addSigner;
    Warn warn;
    QString listenAddress = "127.0.0.1";
    std::function<void(const Answered&)> onAnswered;
    QString backupFolder; ///< Where a Server keeps recent copies of the ledger. Empty: it makes none.
};

} // namespace landfall::api

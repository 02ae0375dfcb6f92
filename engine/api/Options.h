#pragma once

#include "engine/api/http/HttpServer.h"
#include "engine/domain/Progress.h"
#include "engine/solana/Signer.h"

namespace landfall::api {

constexpr std::uint16_t defaultPort = 8787;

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
};

} // namespace landfall::api

#pragma once

#include "engine/core/Time.h"
#include "engine/solana/Message.h"

#include <QStringList>

namespace landfall {

enum class BackoffShape { FullJitter, Decorrelated };
constexpr auto namesOf(BackoffShape) {
    return names("full-jitter", "decorrelated");
}

enum class EndpointRole {
    General,
    Archive, ///< Asked only for history and for proof.
};
constexpr auto namesOf(EndpointRole) {
    return names("general", "archive");
}

/// Names and values. They are as secret as a URL.
using EndpointHeaders = std::vector<std::pair<QString, QString>>;

struct EndpointSetup {
    QString url;
    std::optional<int> rate; ///< In place of the one in the settings.
    std::optional<int> sendRate;
    EndpointRole role = EndpointRole::General;
    EndpointHeaders headers;
};

/// A custodian that holds a wallet's key, and pays when its API is asked to.
struct ProviderSetup {
    QString url;
    QString token;  ///< As secret as a key.
    QString wallet; ///< The provider's id for it.
};

/// How the engine sends. Nothing here can make it pay twice.
struct Settings {
    QStringList urls;                      ///< Or monikers, in order of preference. With none, nothing is contacted.
    std::vector<EndpointSetup> endpoints;  ///< More of them, which come after those.
    std::optional<int> rate;               ///< Calls a second for each endpoint. Found by itself when not given.
    std::optional<int> sendRate;           ///< The same for sendTransaction alone.
    Duration patience = 120s;              ///< How long to go on without progress.
    Lamports maxFee{100'000};              ///< For one transaction.
    std::optional<MessageVersion> version; ///< Legacy or V1. By default v1 where the cluster has it on.
    BackoffShape backoff = BackoffShape::FullJitter;
    std::optional<int> maxResends;
    int maxInFlight = 4096; ///< Transactions.
    Lamports minFee;        ///< The priority fee that a transaction offers at the least.
};

} // namespace landfall

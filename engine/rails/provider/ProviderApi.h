#pragma once

#include "engine/core/Transport.h"
#include "engine/domain/Records.h"
#include "engine/domain/Settings.h"

namespace landfall {

enum class TransferProgress { UnderWay, Done, Failed };

/// A payment as the provider tells of it.
struct ProviderTransfer {
    QString id;
    QString clientId;
    TransferProgress progress = TransferProgress::UnderWay;
    std::optional<Address> destination;
    QString amount; ///< In whole tokens.
    std::optional<Signature> signature;
    QString error;
};

/// What a reply means, whichever provider gave it.
enum class ReplyKind {
    Success,
    Failed,        ///< The transfer that this key made has failed. The reply gives only its id.
    Refused,       ///< In so many words, and about this payment.
    WalletRefused, ///< In so many words, and about every payment: no funds, say.
    TokenRefused,
    Throttled,
    Busy,  ///< No reply, a server's error, or the same key is still running.
    Other, ///< Nothing can be concluded from it.
};

struct ProviderReply {
    ReplyKind kind = ReplyKind::Other;
    Reason words; ///< The provider's, for anything but a success.
    std::vector<ProviderTransfer> transfers;
    bool hasMore = false;           ///< Of a search.
    std::optional<Address> address; ///< Of a wallet.
    std::optional<Duration> retryAfter;
    Duration queuedFor{}; ///< How long the call waited for its turn.
};

/// All that is particular to one provider: how to ask it, and how to read its replies. It keeps no state.
class ProviderApi {
public:
    ProviderApi() = default;
    Q_DISABLE_COPY_MOVE(ProviderApi)
    virtual ~ProviderApi() = default;

    [[nodiscard]] virtual std::string orderBody(const ProviderSetup& setup, const QString& clientId,
                                                const Payment& payment) const = 0;

    [[nodiscard]] virtual HttpRequest wallet(const ProviderSetup& setup) const = 0;
    [[nodiscard]] virtual HttpRequest place(const ProviderSetup& setup, const QString& clientId,
                                            ByteView body) const = 0;
    [[nodiscard]] virtual HttpRequest transfer(const ProviderSetup& setup, const QString& id) const = 0;
    /// The transfers whose client id holds the text, newest first. Pages count from 1.
    [[nodiscard]] virtual HttpRequest search(const ProviderSetup& setup, const QString& text, int page) const = 0;

    [[nodiscard]] virtual ProviderReply read(const HttpReply& reply) const = 0;
};

/// The Solana Developer Platform's API, which `serve` speaks too.
const ProviderApi& developerPlatformApi();

} // namespace landfall

#pragma once

#include "engine/core/Clock.h"
#include "engine/rails/provider/ProviderApi.h"
#include "engine/solana/SavedBytes.h"

#include <deque>

namespace landfall {

/// Calls to a custody provider, as many at once as it takes. Each is one try.
class ProviderClient {
public:
    explicit ProviderClient(Clock& clock) : m_clock(clock) {}
    Q_DISABLE_COPY_MOVE(ProviderClient)

    /// Gives the wallet's address. Connecting again replaces the token. Throws a Refusal, or NoAnswer.
    Task<Address> connect(WebClient& web, ProviderSetup setup, Duration patience);

    /// Nothing until it is connected.
    [[nodiscard]] const std::optional<Address>& account() const { return m_account; }
    /// Why nothing can be asked of it, once it has refused the token. Otherwise empty.
    [[nodiscard]] const Reason& lockout() const { return m_lockout; }
    [[nodiscard]] bool serves(const Address& account) const { return m_account == account && m_lockout.isEmpty(); }
    /// Tells this token from any other, and gives nothing of it away.
    [[nodiscard]] const QString& credential() const { return m_credential; }
    /// Scheme, host and port.
    [[nodiscard]] const QString& label() const { return m_label; }
    /// How many more calls would leave at once.
    [[nodiscard]] int room() const;
    /// Grows with every reply that is not a refusal to answer.
    [[nodiscard]] std::int64_t answers() const { return m_answers; }

    [[nodiscard]] std::string orderBody(const QString& clientId, const Payment& payment) const;
    /// `isWanted` is asked when its turn comes. Nothing if it says no.
    Task<std::optional<ProviderReply>> place(QString clientId, SavedBytes body, std::function<bool()> isWanted);
    Task<ProviderReply> transfer(QString id);
    Task<ProviderReply> search(QString text, int page);

private:
    Task<> waitForTurn();
    Task<ProviderReply> ask(HttpRequest request);
    Task<ProviderReply> send(HttpRequest request);
    void pace(const ProviderReply& reply);
    void giveTurns();

    Clock& m_clock;
    const ProviderApi& m_api = developerPlatformApi();
    WebClient* m_web = nullptr;
    ProviderSetup m_setup;
    QString m_label;
    QString m_credential;
    std::optional<Address> m_account;
    Reason m_lockout;

    int m_width = 4; ///< Calls that may be open. It grows until the provider objects.
    int m_open = 0;
    int m_successes = 0; ///< Since the width last grew.
    bool m_wasThrottled = false;
    std::int64_t m_answers = 0;
    Instant m_restUntil;
    std::deque<std::function<void(bool)>> m_waiting;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace landfall

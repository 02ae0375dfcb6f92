#pragma once

#include "engine/core/Json.h"
#include "engine/core/Random.h"
#include "engine/sandbox/Sandbox.h"

#include <map>

class QUrl;

namespace landfall {

/// What goes wrong at the provider. Chances are percentages, drawn for each order that arrives.
struct ProviderFaults {
    int lostRequests = 0;
    int throttles = 0;
    int refusals = 0;    ///< 400, and nothing is placed. A resend of a placed order may get it too.
    int lostReplies = 0; ///< After the money has moved, like the two below.
    int serverErrors = 0;
    int unknownOutcomes = 0; ///< 409, for this key ever after.
    int failures = 0;        ///< The transfer is recorded, and fails.
    int phantoms = 0;        ///< It is called done, with a signature that no block holds.
    int shortPayments = 0;   ///< It is called done, and the chain shows less.
    bool listLags = false;   ///< A search finds nothing.
    Duration latency = 10ms;
};

/// A custodian on the practice chain, with the Solana Developer Platform's rules for an Idempotency-Key: after a day,
/// the same key under another token is a new payment.
class PracticeProvider final : public WebClient {
public:
    static inline const QString url = QStringLiteral("sandbox://provider");
    static inline const QString walletId = QStringLiteral("practice");

    /// It keeps its transfers in the file at `path`, if one is given.
    PracticeProvider(Clock& clock, Sandbox& chain, std::uint64_t seed, QString path = {});
    ~PracticeProvider() override;

    void sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) override;

    [[nodiscard]] Address address() const { return m_key->address(); }
    [[nodiscard]] std::size_t transferCount() const { return m_transfers.size(); }

    ProviderFaults faults;
    QString token; ///< The only one that it takes. Empty: any.
    /// Told of each order that arrives, before anything is done about it.
    std::function<void(const HttpRequest&)> onOrder;

private:
    struct Transfer {
        QString key;
        QString token;
        std::string request;
        Timestamp at;
        bool hasFailed = false;
        bool isOutcomeUnknown = false;
        std::optional<Signature> signature;
    };

    HttpReply answer(const HttpRequest& request);
    HttpReply takeOrder(const HttpRequest& request, const QString& givenToken);
    std::size_t place(Transfer transfer, const Json& order);
    [[nodiscard]] std::optional<Signature> pay(const Json& order, Amount withheld);
    [[nodiscard]] HttpReply outcomeOf(std::size_t index) const;
    [[nodiscard]] HttpReply list(const QUrl& query) const;
    [[nodiscard]] Json shown(std::size_t index) const;
    void load();
    void save(const Transfer& transfer) const;

    Clock& m_clock;
    Sandbox& m_chain;
    Random m_random;
    QString m_path;
    std::shared_ptr<Keypair> m_key;
    std::vector<Transfer> m_transfers;
    std::map<QString, std::size_t> m_byKey;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace landfall

#pragma once

#include "engine/core/Clock.h"
#include "engine/sandbox/Fixtures.h"
#include "engine/sandbox/SandboxTypes.h"
#include "engine/solana/Keypair.h"

namespace landfall {

namespace practice {
class Chain;
class Network;
} // namespace practice

/// A practice chain that answers JSON-RPC like an Agave node. Each "sandbox://NAME" is an endpoint onto it, with
/// faults of its own. Blocks follow from the clock whenever somebody looks, so an idle sandbox sets no timer.
class Sandbox final : public Transport {
public:
    static inline const QString url = QStringLiteral("sandbox://node");
    static inline const QString archiveUrl = QStringLiteral("sandbox://archive");

    /// Throws `Refusal` for a file that is no sandbox, and `Fault` if the file cannot be used.
    explicit Sandbox(Clock& clock, const SandboxOptions& options = {});
    ~Sandbox() override;

    void post(const QString& endpoint, std::string body, Duration timeout,
              std::function<void(HttpReply)> done) override;

    [[nodiscard]] Blockhash genesis() const;

    /// Everybody knows this key, so it must never hold real money.
    static std::shared_ptr<Keypair> practiceKey();
    static Token practiceUsdc();
    static constexpr Lamports welcomeLamports{1'000'000'000'000'000};
    static constexpr Amount welcomeUsdc{10'000'000'000'000};
    /// Gives a payer a million SOL and ten million practice USDC, unless it has had them.
    void welcome(const Address& payer);

    /// These act on `url` only. Switching one sets or resets its fields of `faults()`.
    void setFault(SandboxFault fault, bool on);

    // The rest is for tests and judges. What they put is there at once, at every commitment.

    EndpointFaults& faults(const QString& endpoint = url);
    SandboxHooks& hooks();

    std::optional<Account> account(const Address& address);
    void putAccount(const Address& address, const Account& account);
    Lamports balance(const Address& address);
    void setBalance(const Address& address, Lamports lamports);
    /// Of the wallet's associated token account; 0 if there is none.
    Amount tokenBalance(const Address& wallet, const Token& token);

    /// `practice::` in Fixtures.h makes the extensions.
    void createMint(const Token& token, const Extensions& extensions = {});
    /// Creates or replaces the wallet's associated token account, and gives its address.
    Address createTokenAccount(const Address& wallet, const Token& token, Amount amount = {}, bool frozen = false,
                               const Extensions& extensions = {});
    void createLookupTable(const LookupTable& table);

    /// Nothing if no block holds it so far.
    std::optional<Execution> execution(const Signature& signature);
    /// Runs a transaction in a new block, past every endpoint. The error, as JSON, says why no block takes it.
    tl::expected<Execution, std::string> execute(const Transaction& transaction);
    /// The newest confirmed blockhash.
    Lifetime lifetime();

    BlockHeight tipHeight();
    BlockHeight finalizedHeight();
    /// Moves the chain on without the clock, even while it is halted.
    void advance(std::uint64_t slots);
    /// A halted chain answers, and makes no blocks.
    void halt(bool halted = true);

private:
    std::unique_ptr<practice::Chain> m_chain;
    std::shared_ptr<practice::Network> m_network;
    std::array<bool, namesOf(SandboxFault{}).size()> m_switches{};
};

} // namespace landfall

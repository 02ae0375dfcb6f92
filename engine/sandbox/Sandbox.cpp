#include "engine/sandbox/Sandbox.h"

#include "engine/core/Error.h"
#include "engine/sandbox/Chain.h"
#include "engine/sandbox/Network.h"
#include "engine/solana/Derivation.h"

namespace landfall {

Sandbox::Sandbox(Clock& clock, const SandboxOptions& options)
    : m_chain(std::make_unique<practice::Chain>(clock, options)),
      m_network(std::make_shared<practice::Network>(clock, *m_chain, options)) {}

Sandbox::~Sandbox() = default;

void Sandbox::post(const QString& endpoint, std::string body, Duration timeout, std::function<void(HttpReply)> done) {
    m_network->post(endpoint, std::move(body), timeout, std::move(done));
}

Blockhash Sandbox::genesis() const {
    return m_chain->blocks().genesis;
}

std::shared_ptr<Keypair> Sandbox::practiceKey() {
    return std::make_shared<Keypair>(asBytes("Landfall's public practice seed.").first<Keypair::seedSize>());
}

Token Sandbox::practiceUsdc() {
    return practice::usdc();
}

void Sandbox::welcome(const Address& payer) {
    const Token usdc = practiceUsdc();
    m_chain->visit([&] {
        // Nothing here closes a token account, so this one shows for good that the payer has been welcomed.
        if (account(associatedTokenAddress(payer, usdc).address))
            return;
        setBalance(payer, balance(payer) + welcomeLamports.value);
        createTokenAccount(payer, usdc, welcomeUsdc);
    });
}

void Sandbox::setFault(SandboxFault fault, bool on) {
    if (std::exchange(m_switches.at(static_cast<std::size_t>(fault)), on) == on)
        return;
    EndpointFaults& node = faults();
    switch (fault) {
    case SandboxFault::LostBroadcasts: node.lostBroadcasts = on ? 50 : 0; break;
    case SandboxFault::LostReplies: node.lostReplies = on ? 20 : 0; break;
    case SandboxFault::Throttle:
        node.callsPerSecond = on ? 5 : 0;
        node.retryAfter = on ? std::optional<Duration>(1s) : std::nullopt;
        break;
    case SandboxFault::Outage: m_network->setDrill(url, on); break;
    }
}

EndpointFaults& Sandbox::faults(const QString& endpoint) {
    return m_network->faults(endpoint);
}

SandboxHooks& Sandbox::hooks() {
    return m_chain->hooks();
}

std::optional<Account> Sandbox::account(const Address& address) {
    return m_chain->read([&] { return m_chain->accounts().find(address); });
}

void Sandbox::putAccount(const Address& address, const Account& account) {
    m_chain->visit([&] { m_chain->put(address, account); });
}

Lamports Sandbox::balance(const Address& address) {
    return account(address).value_or(Account()).lamports;
}

void Sandbox::setBalance(const Address& address, Lamports lamports) {
    m_chain->visit([&] {
        Account changed = account(address).value_or(Account());
        changed.lamports = lamports;
        putAccount(address, changed);
    });
}

Amount Sandbox::tokenBalance(const Address& wallet, const Token& token) {
    const auto holding = parseTokenAccount(account(associatedTokenAddress(wallet, token).address).value_or(Account()));
    return holding ? holding->amount : Amount();
}

void Sandbox::createMint(const Token& token, const Extensions& extensions) {
    putAccount(token.mint, practice::mintAccount(token.program, {token.decimals, extensions}));
}

Address Sandbox::createTokenAccount(const Address& wallet, const Token& token, Amount amount, bool frozen,
                                    const Extensions& extensions) {
    const auto mint = parseMint(account(token.mint).value_or(Account()));
    require(mint.has_value(), "a token account needs its mint");
    const Address address = associatedTokenAddress(wallet, token).address;
    putAccount(address, practice::tokenAccount(token.program, *mint, {token.mint, wallet, amount, frozen, extensions}));
    return address;
}

void Sandbox::createLookupTable(const LookupTable& table) {
    putAccount(table.address, practice::lookupTableAccount(table.entries));
}

std::optional<Execution> Sandbox::execution(const Signature& signature) {
    return m_chain->read([&] {
        const practice::Record* record = m_chain->history().find(signature);
        return record ? std::optional(m_chain->executionOf(*record)) : std::nullopt;
    });
}

tl::expected<Execution, std::string> Sandbox::execute(const Transaction& transaction) {
    return m_chain->read([&] { return m_chain->executeNow(transaction); });
}

Lifetime Sandbox::lifetime() {
    return m_chain->read([&] {
        const practice::Blocks& blocks = m_chain->blocks();
        const BlockHeight height = practice::below(m_chain->tip(), blocks.toConfirmed);
        return Lifetime{blocks.hashOf(height), blocks.slotOf(height), height + blockhashLife};
    });
}

BlockHeight Sandbox::tipHeight() {
    return m_chain->read([&] { return m_chain->tip(); });
}

BlockHeight Sandbox::finalizedHeight() {
    return practice::below(tipHeight(), m_chain->blocks().toFinalized);
}

void Sandbox::advance(std::uint64_t slots) {
    m_chain->visit([&] { m_chain->leapTo(m_chain->slot() + slots); });
}

void Sandbox::halt(bool halted) {
    m_chain->visit([&] { m_chain->halt(halted); });
}

} // namespace landfall

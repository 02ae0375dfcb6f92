#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Blame.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/Packing.h"
#include "engine/solana/Accounts.h"

namespace landfall {

/// A transaction that lacks only its blockhash, marker and signature.
struct PreparedTransaction {
    std::vector<Intent> intents;
    MessageDraft draft;
    Lamports baseFee; ///< What it costs before its priority fee.

    /// The message, ending with its marker.
    [[nodiscard]] tl::expected<Message, Reason> marked(const Ledger& ledger, const Run& run,
                                                       std::int64_t sequence) const;
};

/// Asks the cluster what transactions need and cost, once for each shape. Where a simulation fails its tasks give
/// nothing, and the ledger holds the consequence, which cost no fee. They throw NoAnswer where waiting may help.
class Simulator {
public:
    Simulator(Connection& connection, Ledger& ledger, Duration patience)
        : m_connection(connection), m_ledger(ledger), m_patience(patience) {}

    /// With `always` it simulates this very transaction, even if it knows the shape.
    Task<std::optional<Simulation>> measure(const Run& run, const PreparedTransaction& prepared, bool always);
    /// Learns the shape of a transaction of transfers, if that goes well. A failure has no consequence.
    Task<> rehearse(const Run& run, const PreparedTransaction& prepared);
    /// What it costs with its final limits and no priority fee.
    Task<std::optional<Lamports>> baseFeeOf(const Run& run, const PreparedTransaction& prepared);
    void forget() { m_measures.clear(); }

private:
    using Kind = std::tuple<Shape, MessageVersion, bool>;
    struct Measure {
        Simulation simulation;
        std::size_t size = 0; ///< Payments, or the characters of a payment's own memo.
    };

    static Kind kindOf(const PreparedTransaction& prepared);
    static std::size_t sizeOf(const PreparedTransaction& prepared);
    [[nodiscard]] bool hasMeasured(const PreparedTransaction& prepared) const;
    Task<Answer<Simulation>> ask(const Message& message, Persistence persistence);
    Task<std::optional<Simulation>> simulate(const Run& run, const PreparedTransaction& prepared);
    Task<> recordFailure(const Run& run, const PreparedTransaction& prepared, const Message& message,
                         const Simulation& failed);
    Task<std::optional<TokenAccount>> readSource(Address payer, Token token);
    Task<Reason> lackOfAllowance(const Run& run, const PreparedTransaction& prepared);
    Task<bool> cannotPayAnyFee(Address payer, Lamports fee);

    Connection& m_connection;
    Ledger& m_ledger;
    Duration m_patience;
    std::map<Kind, Measure> m_measures;
    /// A simulation has named another fee than signatures account for. It may then depend on the limits asked for.
    bool m_hasOwnFeeRules = false;
    std::map<std::tuple<Kind, std::uint32_t, std::uint32_t>, Lamports> m_baseFees; ///< By compute and data limit.
};

} // namespace landfall

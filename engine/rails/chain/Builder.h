#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/Packing.h"
#include "engine/rails/chain/Signing.h"

namespace landfall {

/// Turns pending intents into transactions that are ready to sign: screens, packs, simulates and prices them.
class Builder {
public:
    /// A transaction that lacks only its blockhash, sequence number and signature.
    struct Prepared {
        std::vector<Intent> intents;
        MessageDraft draft;
    };

    struct Batch {
        std::vector<Prepared> transactions; ///< May be empty, when intents failed or the run paused instead.
        Lifetime lifetime;
    };

    Builder(Connection& connection, Ledger& ledger) : m_connection(connection), m_ledger(ledger) {}

    /// At most `count` transactions in this asset. Throws NoAnswer.
    Task<Batch> prepare(Run run, AssetId asset, std::size_t count);
    /// Gives each its blockhash and marker. Leaves out what may no longer be sent.
    std::vector<UnsignedTransaction> seal(Batch batch, const Run& run);
    /// Fails the intents that may no longer be sent, or pauses their run. False if it did either.
    bool screen(const Run& run, std::span<const Intent> intents);
    /// After a failure on the chain each shape is simulated afresh, so that its cause costs no second fee.
    void forgetSimulations() { m_measures.clear(); }

private:
    struct Measure {
        Simulation simulation;
        std::size_t size = 0; ///< Payments, or the bytes of a payment's own memo.
    };

    [[nodiscard]] Reason reasonNotToPay(const Intent& intent, bool hasDenyList) const;
    Task<std::optional<Prepared>> prepareOne(const Run& run, std::vector<Intent> intents, MessageVersion version);
    Task<Reason> spellOutCall(const Run& run, Prepared& prepared);
    Task<std::optional<Simulation>> measure(const Run& run, const Prepared& prepared, bool always);
    Task<std::optional<Simulation>> simulate(const Run& run, const Prepared& prepared);
    Task<bool> isSourceUnusable(const Run& run, Token token);
    [[nodiscard]] tl::expected<Message, Reason> marked(const Prepared& prepared, const Run& run,
                                                       std::int64_t sequence) const;

    Connection& m_connection;
    Ledger& m_ledger;
    std::map<std::tuple<Shape, MessageVersion, bool>, Measure> m_measures;
    std::map<RunId, int> m_groupSizes; ///< The largest of each run's latest batch.
};

} // namespace landfall

#pragma once

#include "engine/rails/chain/Recheck.h"
#include "engine/rails/chain/Signing.h"
#include "engine/rails/chain/Simulator.h"

namespace landfall {

struct FeeMarket;

/// Turns pending intents into transactions that are ready to sign: screens, packs, simulates and prices them.
class Builder {
public:
    struct Batch {
        std::vector<PreparedTransaction> transactions; ///< May be empty, when intents failed or the run paused instead.
        Lifetime lifetime;
        bool waits = false; ///< Every due call follows one that is still under way, or more orders are expected.
    };

    Builder(Connection& connection, Ledger& ledger);

    /// Simulates the run's next transaction, so that `prepare` need not wait for that. It writes nothing.
    Task<> rehearse(Run run, std::size_t largestMessage);
    /// At most `count` transactions in this asset. Throws NoAnswer.
    Task<Batch> prepare(Run run, AssetId asset, std::size_t count, std::size_t largestMessage);
    /// Gives each its blockhash and marker. Leaves out what may no longer be sent.
    std::vector<UnsignedTransaction> seal(Batch batch, const Run& run);
    /// Fails or holds the intents that may no longer be sent, or pauses their run. False if it did any of that.
    [[nodiscard]] bool screen(const Run& run, std::span<const Intent> intents);
    /// After a failure on the chain each shape is simulated afresh, so that its cause costs no second fee.
    void forgetSimulations() { m_simulator.forget(); }

private:
    Task<MessageVersion> versionFor(std::size_t largestMessage);
    [[nodiscard]] std::vector<std::vector<Intent>> groupsOf(const Run& run, std::vector<Intent> intents,
                                                            std::size_t count, MessageVersion version) const;
    [[nodiscard]] Packing packingOf(const Intent& intent) const;
    [[nodiscard]] bool isAlwaysSimulated(const Intent& intent) const;
    [[nodiscard]] bool waitsForCompany(const Run& run, std::span<const Intent> pending, int capacity) const;
    Task<std::optional<PreparedTransaction>> prepareOne(const Run& run, std::vector<Intent> intents,
                                                        MessageVersion version);
    Task<Reason> spellOutCall(const Run& run, PreparedTransaction& prepared);
    [[nodiscard]] bool isWithinMaxFee(const Run& run, const PreparedTransaction& prepared);
    void offerPriorityFee(PreparedTransaction& prepared, const FeeMarket& market) const;

    Connection& m_connection;
    Ledger& m_ledger;
    Rechecker m_rechecker;
    Simulator m_simulator;
    std::map<RunId, int> m_groupSizes;  ///< The largest of each run's latest batch.
    std::map<RunId, Instant> m_builtAt; ///< When each run's latest batch was ready.
};

} // namespace landfall

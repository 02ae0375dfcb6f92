#pragma once

#include "engine/domain/Settings.h"
#include "engine/ledger/Ledger.h"
#include "tests/simulation/Machine.h"
#include "tests/simulation/Workload.h"

#include <set>

namespace landfall::simulation {

/// Holds the engine to the chain's truth. It reads copies of the ledger, so that looking changes nothing.
class Judge {
public:
    Judge(Machine& machine, const Workload& workload, const Settings& settings);

    /// A key that convicts whoever signs with it for an account in quarantine.
    [[nodiscard]] std::shared_ptr<const Signer> watched(std::shared_ptr<const Signer> key,
                                                        std::function<const Ledger&()> ledger) const;

    /// Checks what must hold at every moment.
    void inspect();
    /// What is still open, or owed, or unrecorded; nothing once all is as it should be in the end.
    [[nodiscard]] std::optional<std::pair<Offence, QString>> unfinished();
    /// Counts the ledger's outcomes, and whether a person was needed.
    void report();

    /// The last block that can execute anything sent so far.
    [[nodiscard]] BlockHeight lastDangerousBlock() const { return m_lastDangerousBlock; }
    /// The ledger has gone back to a backup, so what was durable must be shown again.
    void noteRestore();

private:
    /// A debt's intents in the ledger.
    using Intents = std::vector<std::vector<Intent>>;

    void witness(const Transaction& transaction);
    /// Null while there is no ledger.
    std::unique_ptr<Ledger> open(Disk::Image image);
    [[nodiscard]] Intents intentsByDebt(const Ledger& ledger) const;
    [[nodiscard]] std::int64_t paymentsTo(const Debt& debt) const;
    void checkTransaction(const TransactionRecord& record);
    void checkEvents(const Ledger& ledger);
    void checkIntents(const Debt& debt, std::span<const Intent> intents);

    Machine& m_machine;
    Sandbox& m_chain;
    Story& m_story;
    const Workload& m_workload;
    Lamports m_maxFee;
    bool m_hasArchive;
    bool m_restored = false;
    bool m_sawUnknown = false;
    std::set<Signature> m_durable;
    BlockHeight m_lastDangerousBlock;
};

} // namespace landfall::simulation

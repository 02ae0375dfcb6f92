#pragma once

#include "engine/domain/Settings.h"
#include "tests/simulation/DebtJudge.h"
#include "tests/simulation/LedgerCopy.h"

namespace landfall::simulation {

/// Holds the engine to the chain's truth.
class Judge {
public:
    Judge(Machine& machine, Workload& workload, const Settings& settings);

    /// A key that convicts whoever signs with it for an account in quarantine.
    [[nodiscard]] std::shared_ptr<const Signer> watched(std::shared_ptr<const Signer> key,
                                                        std::function<const Ledger&()> ledger) const;
    [[nodiscard]] DebtJudge& ofDebts() { return m_debtJudge; }

    /// Checks what must hold at every moment.
    void inspect();
    /// Whether an account was in quarantine at the last inspection.
    [[nodiscard]] bool seesQuarantine() const { return m_seesQuarantine; }
    /// What is still open, or owed, or unrecorded; nothing once all is as it should be in the end.
    [[nodiscard]] Complaint unfinished();
    /// Checks the audit, and counts the ledger's outcomes and whether a person was needed.
    void conclude();

    /// The ledger has gone back to a backup, so what was durable must be shown again.
    void noteRestore();
    /// Whoever restores a backup by hand answers for the lost transactions that are not final yet.
    void excuseWhatIsUnderWay();
    /// From now on every node is healthy.
    void noteCalm();

private:
    void witness(const Transaction& transaction);
    void checkTransaction(const TransactionRecord& record);
    void checkEvents(const Ledger& ledger);
    void checkInFlight(const Ledger& ledger);

    Machine& m_machine;
    Sandbox& m_chain;
    Story& m_story;
    Workload& m_workload;
    Debts& m_debts;
    DebtJudge m_debtJudge;
    LedgerCopy m_copy;
    Lamports m_maxFee;
    bool m_hasArchive;
    bool m_restored = false;
    bool m_seesQuarantine = false;
    bool m_sawUnknown = false;
    /// The transactions that would have survived a power cut at the last look.
    std::map<Signature, std::pair<TransactionRecord, std::vector<Entry>>> m_durable;
};

} // namespace landfall::simulation

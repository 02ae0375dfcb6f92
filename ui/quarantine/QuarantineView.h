#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/service/Queries.h"

namespace landfall {

/// Sums of payments, one for each asset.
class Stake {
    Q_DECLARE_TR_FUNCTIONS(landfall::Stake)
public:
    void add(const Payment& payment);

    /// "1.5 SOL + 20 USDC"
    [[nodiscard]] QString text() const;
    /// What a person types to acknowledge it: the figures alone.
    [[nodiscard]] QString figures() const;

private:
    std::vector<std::pair<Asset, Total>> m_sums;
    std::int64_t m_calls = 0;
};

struct UnknownTransaction {
    TransactionRecord record;
    QString run;
    std::vector<Intent> intents;
    Stake stake;
    std::map<IntentId, QString> names;
};

struct HeldAccount {
    Quarantine quarantine;
    std::vector<UnknownTransaction> unknowns;
    std::int64_t strays = 0;
};

/// All that the Quarantine page shows, read at one moment.
struct QuarantineView {
    std::vector<HeldAccount> held;
    std::vector<Quarantine> cleared;
    std::int64_t unmatched = 0;

    static QuarantineView read(const Ledger& ledger);
};

} // namespace landfall

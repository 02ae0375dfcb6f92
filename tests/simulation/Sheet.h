#pragma once

#include "engine/files/PayoutFile.h"
#include "engine/ledger/Ledger.h"
#include "tests/simulation/World.h"

namespace landfall::simulation {

/// All that one wallet is owed. It stands in one file, and holds nothing else, so its balance tells what was paid.
struct Due {
    QString run;
    Address wallet;
    std::optional<Token> token;
    Amount amount;
    std::int64_t rows = 1; ///< Equal ones.
};

/// The files of a short story.
struct Sheet {
    /// Adds a new wallet to the run's file.
    Due& add(Dice& dice, const QString& run, const std::optional<Token>& token, Amount amount);
    [[nodiscard]] PayoutFile fileOf(const QString& run) const;
    /// By its wallet or its token account. Null if nothing is owed there.
    [[nodiscard]] const Due* find(const Address& account) const;

    std::vector<QString> runs;
    std::vector<Due> dues;
};

[[nodiscard]] Amount receivedBy(Sandbox& chain, const Due& due);
[[nodiscard]] std::vector<Intent> rowsOf(const Ledger& ledger, const Due& due, IntentState state);

} // namespace landfall::simulation

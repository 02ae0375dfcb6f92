#pragma once

#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {

/// A plan in the making, with all that its checks share.
class Draft {
public:
    Draft(Connection& connection, const Ledger& ledger, PlanOptions options, const QString& fileName, RunKind kind);

    void problem(std::int64_t line, Concern concern, const Reason& message);
    void warn(std::int64_t line, Concern concern, const Reason& message);
    /// A problem of one of the file's rows, which then takes no further part.
    void reject(std::size_t row, Concern concern, const Reason& message);
    /// Sorts the remarks and gives the plan away.
    Plan finish();

    [[nodiscard]] bool isNew(std::size_t row) const { return plan.rows[row].valid && !plan.rows[row].earlier; }
    [[nodiscard]] bool isToSend(std::size_t row) const {
        return isNew(row) || (plan.rows[row].valid && plan.rows[row].earlier == IntentState::Pending);
    }
    [[nodiscard]] AssetPlan& assetOf(std::size_t row) { return plan.assets[plan.file.rows[row].asset]; }
    [[nodiscard]] std::int64_t lineOf(std::size_t row) const { return plan.file.rows[row].line; }

    Connection& connection;
    const Ledger& ledger;
    const PlanOptions options;
    const Duration patience;
    Plan plan;
    /// The run of this name, if the ledger has one.
    std::optional<Run> earlierRun;
    /// Beside the plan's assets. Nothing for SOL, and for a token that cannot be paid.
    std::vector<std::optional<Mint>> mints;
    /// Indexes of the rows with an amount, sorted by recipient, asset, amount and reference.
    std::vector<std::uint32_t> order;

private:
    std::int64_t m_problemsLeftOut = 0;
    std::int64_t m_warningsLeftOut = 0;
};

} // namespace landfall

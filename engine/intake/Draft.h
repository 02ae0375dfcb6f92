#pragma once

#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/Fees.h"

#include <map>
#include <set>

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
    /// In flight or unknown, or unpaid on a person's word alone, even if it has been cancelled since.
    [[nodiscard]] bool mayHaveBeenSent(const Intent& intent) const;
    /// It has paid, or may still.
    [[nodiscard]] bool mayPay(const Intent& intent) const {
        return intent.state == IntentState::Paid || isUnsent(intent.state) || mayHaveBeenSent(intent);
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
    FeeMarket feeMarket;
    /// Indexes of the rows with an amount, sorted by recipient, asset, amount and reference.
    std::vector<std::uint32_t> order;
    /// The same rows as they stand in the file, in which order they are much quicker to visit.
    std::vector<std::uint32_t> inFileOrder;
    /// Payments that were read back from the chain, and that no debt has been credited with.
    std::vector<RecoveredPayment> recovered;
    /// The stored intent of each row that has one. It is kept only where there are recovered payments.
    std::map<std::size_t, IntentId> intentOfRow;

private:
    std::set<TransactionId> m_onPersonsWord;
    std::int64_t m_problemsLeftOut = 0;
    std::map<std::string, std::size_t> m_warningCounts; ///< By code.
};

} // namespace landfall

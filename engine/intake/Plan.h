#pragma once

#include "engine/domain/Records.h"
#include "engine/domain/Recovered.h"
#include "engine/files/InstructionFile.h"
#include "engine/files/PayoutFile.h"
#include "engine/solana/Accounts.h"

namespace landfall {

struct PlanOptions {
    Address payer;
    QString run; ///< Empty: the file's name without its extension.
    bool allowRepeat = false;
    bool skipPaid = false; ///< Leave out the rows that were paid before.
    bool allowOffCurve = false;
    QString maxPayment; ///< In whole units of each asset. Empty: no limit.
    QString maxTotal;
    std::optional<int> maxPerTransaction; ///< For the estimate of an order's fees.
    FeeLevel feeLevel = FeeLevel::Auto;
    std::optional<Duration> patience; ///< For the endpoints, in place of the engine's.
    std::optional<Address> delegate;  ///< The key that is to sign, where it spends an allowance of the payer's.
    bool throughProvider = false;     ///< The engine sets it.
    QString token;                    ///< The name of the API token that asks.
};

/// The gravest first.
enum class Concern {
    References,
    NewAddress,
    Quarantine,
    Repeat,
    NearRepeat,
    Run,
    Denied,
    Frozen,
    Funds,
    Limit,
    Row,
    Advice
};

/// A problem refuses the whole file. A warning does not.
struct Remark {
    std::int64_t line = 0; ///< 0: the whole file.
    Concern concern = Concern::Row;
    Reason message;
};

/// What the plan knows of the file's row with the same index.
struct PlannedRow {
    Amount amount;
    std::optional<IntentState> earlier; ///< Nothing for a new payment.
    bool valid = true;
    std::uint8_t bump = 0;
    bool createsAccount = false;
    bool needsMemo = false;
};

/// One asset's part of what is still to be sent: the new rows, and those pending from before.
struct AssetPlan {
    Asset asset;
    std::optional<TransferFee> transferFee;
    std::int64_t count = 0;
    Total total;
    Total received;
    Total balance;
    Total balanceAfter;             ///< Less the payer's other pending payments; for SOL, less fees and rent too.
    Lamports accountRent;           ///< Of one new token account.
    bool hasNewFee = false;         ///< Rows from before were planned at another transfer fee.
    std::optional<Total> allowance; ///< For a delegate.

    [[nodiscard]] Amount withheldFrom(Amount amount) const { return transferFee ? transferFee->on(amount) : Amount(); }
};

/// What paying a file would do. Making one stores and signs nothing.
struct Plan {
    /// A row that a recovered payment has paid.
    struct Claim {
        std::size_t row = 0;
        RecoveredPayment payment;
        std::optional<IntentId> stored; ///< Nothing for a row that is new to the ledger.
    };

    QString fileName;
    Run run;
    bool continuesRun = false;
    Blockhash genesis;

    PayoutFile file;
    std::vector<InstructionRow> calls; ///< In place of the file's rows, for `submit`.
    std::vector<PlannedRow> rows;
    std::vector<Remark> problems; ///< Both in the order of lines.
    std::vector<Remark> warnings;
    Reasons changes; ///< How the file differs from its payer's previous run. These are facts, and no warnings.

    std::vector<AssetPlan> assets; ///< In the order of the file's assets. SOL is always among them.
    std::int64_t transactions = 0;
    Total fees;         ///< An estimate, like the count above.
    Total greatestFees; ///< If each of those transactions had to offer all that it may.
    Total rent;
    Lamports keptForRent;            ///< What must stay in the payer's wallet.
    bool emptiesWallet = false;      ///< The payer ends with exactly no SOL.
    bool walletsOnly = false;        ///< Accounts that a program owns are not to be paid.
    std::int64_t newAccounts = 0;    ///< Token accounts.
    std::optional<Timestamp> paidAt; ///< When the last of the rows paid before was settled.
    std::vector<Intent> removed;     ///< Pending or failed rows that left the file. They will be cancelled.
    std::vector<Intent> forgotten;   ///< Cancelled rows whose withdrawal is to say that they left the file.
    std::vector<Intent> returned;    ///< Rows that had left the file, and are back. They can be retried again.
    Withdrawal withdrawal = Withdrawal::Removed; ///< Of the rows that left.
    bool hasRowsToSkip = false;                  ///< Skipping what was paid would leave some rows out.
    /// New rows, each with another run's failed or cancelled row whose place it takes.
    std::vector<std::pair<std::size_t, Intent>> replaced;
    std::vector<Claim> claimed;
    std::vector<std::pair<std::size_t, Intent>> redated; ///< Pending or failed rows whose deadline has changed.

    std::vector<Address> tokenAccounts; ///< For each row, if the file has tokens.
    std::int64_t toApprove = 0;         ///< How many of the rows to send will wait for an approval.
    bool throughProvider = false;
    QString token;
    Version revision;
    Timestamp madeAt; ///< When its last account had been read.

    /// Rows in this state from before; with nothing, the new rows.
    [[nodiscard]] std::int64_t count(std::optional<IntentState> earlier) const;
    /// New rows, and those pending from before.
    [[nodiscard]] std::int64_t toSend() const { return count(std::nullopt) + count(IntentState::Pending); }
    /// Whether accepting it would change a stored payment, even with nothing to send.
    [[nodiscard]] bool changesRecords() const;
    [[nodiscard]] const AssetPlan& sol() const;
    [[nodiscard]] bool addsFeeTo(const AssetPlan& asset) const {
        return file.options.addTransferFee && asset.transferFee;
    }
    /// What the file says. A transfer fee on top can change, and this stays the same.
    [[nodiscard]] Amount listedAmount(std::size_t row) const;
    /// A valid row as it would be stored.
    [[nodiscard]] Payment payment(std::size_t row) const;
    /// The warnings of each code together, the gravest kind first.
    [[nodiscard]] std::vector<std::vector<Remark>> warningsByKind() const;
    /// The remark with its file and line before it.
    [[nodiscard]] Reason located(const Remark& remark) const;
};

} // namespace landfall

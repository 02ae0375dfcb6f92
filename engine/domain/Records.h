#pragma once

#include "engine/core/Reason.h"
#include "engine/domain/Identity.h"
#include "engine/solana/Amount.h"
#include "engine/solana/Instruction.h"
#include "engine/solana/TransactionError.h"

// What the ledger holds, as plain values.

namespace landfall {

using RunId = Quantity<struct RunTag, std::int64_t>;
using IntentId = Quantity<struct IntentTag, std::int64_t>;
using TransactionId = Quantity<struct TransactionTag, std::int64_t>;
using AssetId = Quantity<struct AssetTag, std::int64_t>;
using PackingId = Quantity<struct PackingTag, std::int64_t>;
using ApprovalId = Quantity<struct ApprovalTag, std::int64_t>;
using EventId = Quantity<struct EventTag, std::int64_t>;
/// Grows with every change to a row. A write names the version that it read.
using Version = Quantity<struct VersionTag, std::int64_t>;

enum class IntentState { Pending, InFlight, Paid, Failed, Unknown, Cancelled, Held };
constexpr auto namesOf(IntentState) {
    return names("pending", "in_flight", "paid", "failed", "unknown", "cancelled", "held");
}

/// It is owed, and nothing carries it.
constexpr bool isUnsent(IntentState state) {
    return state == IntentState::Pending || state == IntentState::Held;
}

enum class Outcome { Landed, Expired, Unknown };
constexpr auto namesOf(Outcome) {
    return names("landed", "expired", "unknown");
}

enum class Evidence { Status, Cache, Blocks, Operator, Provider };
constexpr auto namesOf(Evidence) {
    return names("status", "cache", "blocks", "operator", "provider");
}

enum class BuildReason { First, Expired, Repacked, Operator, Retry };
constexpr auto namesOf(BuildReason) {
    return names("first", "expired", "repacked", "operator", "retry");
}

enum class RunKind {
    File,
    Instructions,
    Api,
    Recovered, ///< Payments read back from the chain, which no row of a restored ledger matched.
};
constexpr auto namesOf(RunKind) {
    return names("file", "instructions", "api", "recovered");
}

/// Why an intent was cancelled, which decides what can bring it back.
enum class Withdrawal {
    WithRun,  ///< A retry of the run, or of the intent.
    Singly,   ///< Only a retry of the intent.
    Removed,  ///< Its row left the file. Only a retry of the intent.
    Replaced, ///< Another run's row took its place. Nothing.
    /// Its row left the file, and another came that may stand for it. Nothing, until the row is back in the file.
    Corrected,
};
constexpr auto namesOf(Withdrawal) {
    return names("with_run", "singly", "removed", "replaced", "corrected");
}

enum class FeeLevel { Auto, None, Low, Medium, High };
constexpr auto namesOf(FeeLevel) {
    return names("auto", "none", "low", "medium", "high");
}

struct Asset {
    std::optional<Token> token; ///< Nothing for SOL.
    QString symbol = "SOL";     ///< The mint's address where it has no name.

    [[nodiscard]] int decimals() const { return token ? token->decimals : solDecimals; }
    [[nodiscard]] std::optional<Address> mint() const { return token ? std::optional(token->mint) : std::nullopt; }
    /// "1.5 USDC"
    [[nodiscard]] QString text(Total units) const { return toText(formatAmount(units, decimals())) + u' ' + symbol; }
    bool operator==(const Asset& other) const { return token == other.token; }
};

/// The recipient's token account, as last seen.
struct TokenDestination {
    Address account;
    std::uint8_t bump = 0;
    bool create = false;
    bool needsMemo = false;
    bool statesFee = false; ///< The token has a transfer fee, so the transfer says what it may withhold.
    /// What opening the account costs. Zero once another payment has opened it. Version 0.1 did not record it.
    std::optional<Lamports> rent;
};

/// What is to happen once: a transfer of SOL, a transfer of a token, or any call.
struct Payment {
    std::optional<std::int32_t> line;
    Address recipient;
    Asset asset;
    Amount amount;
    Amount received; ///< The amount less a token's transfer fee.
    QString reference;
    QString memo;
    std::optional<Timestamp> notAfter;
    std::optional<TokenDestination> destination;
    Bytes call; ///< An encoded Call. It has no recipient and no amount.
    std::optional<PackingId> packing;
    std::optional<Tag> tag; ///< Of the debt, where it came by a request or a schedule.
    bool separate = false;  ///< A person has said that it is a debt of its own, although it repeats another.
    std::optional<Timestamp> checkedAt; ///< When the recipient's accounts were last read.
    bool walletOnly = false;            ///< Nobody has agreed to pay an account that a program owns.
    QString token;                      ///< The name of the API token that asked for it, if one did.
    /// What its file said, where a transfer fee was added on top. The fee can change, and the debt stays the same.
    std::optional<Amount> beforeFee;

    [[nodiscard]] bool isCall() const { return !call.empty(); }
    [[nodiscard]] Amount listedAmount() const { return beforeFee.value_or(amount); }
};

/// Intents that share transactions only with each other, such as those of one API request.
struct Packing {
    int maxIntents = 64;
    FeeLevel feeLevel = FeeLevel::Auto;
    bool simulate = false; ///< Before the first build too, and not only before a rebuild.
};

struct Intent {
    IntentId id;
    RunId run;
    Payment payment;
    IntentState state = IntentState::Pending;
    Version version;
    Reason error; ///< Why it failed or was cancelled.
    std::optional<Withdrawal> withdrawal;
    std::optional<TransactionId> transaction; ///< The one that paid it, else the latest that carried it.
    BuildReason nextReason = BuildReason::First;
    int expiries = 0;                   ///< In a row.
    int boosts = 0;                     ///< Times that its transaction ran out of budget.
    int splits = 0;                     ///< Times that its transaction failed with no culprit.
    std::optional<ApprovalId> approval; ///< The request that holds it, or that has let it go.

    [[nodiscard]] bool hasLeftItsFile() const {
        return withdrawal == Withdrawal::Removed || withdrawal == Withdrawal::Corrected;
    }
};

struct Run {
    RunId id;
    QString name;
    RunKind kind = RunKind::File;
    Address payer;
    QString fingerprint;
    bool allowRepeat = false;
    Timestamp createdAt;
    Reason pauseReason; ///< Empty unless it is paused.
    QString pausedBy;   ///< Empty unless a person paused it.
    /// Its place among all the requests to send a run. Nothing while it is only stored.
    std::optional<std::int64_t> request;
    std::optional<IntentId> trialLast; ///< The last intent that a trial may send.
    /// Whether its references are invoices, each paid once. Nothing where that was never said.
    std::optional<bool> hasInvoices;
    std::int64_t waitsFor = 0; ///< How many recovered payments may have paid its debts, until a person decides.
    /// The key that signs and pays the fees, where it spends an allowance of the payer's tokens.
    std::optional<Address> delegate;

    [[nodiscard]] Address signer() const { return delegate.value_or(payer); }
    /// What a client has asked the API to pay needs no second request.
    [[nodiscard]] bool isRequested() const { return request || kind == RunKind::Api; }
};

struct AssetTotal {
    Asset asset;
    IntentState state = IntentState::Pending;
    std::int64_t count = 0;
    Total amount;
    Total transferFees; ///< The part of a paid amount that the token withheld from the recipients.
};

/// Kept up in the writing transaction, so reading them costs nothing.
struct Totals {
    std::vector<AssetTotal> parts;
    Total fees;       ///< Of the transactions that paid.
    Total failedFees; ///< Of those that landed with an error.
    Total rent;       ///< For the token accounts that paid payments opened.

    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] std::int64_t count(IntentState state) const;
    /// Held, pending, in flight or unknown.
    [[nodiscard]] std::int64_t open() const;
    [[nodiscard]] Total amount(const Asset& asset, IntentState state) const;
};

/// Payments that were read back from the chain move to the runs of their debts, and may leave nothing to show.
inline bool isEmptied(const Run& run, const Totals& totals) {
    return run.kind == RunKind::Recovered && totals.count() == 0;
}

struct Settlement {
    Outcome outcome = Outcome::Unknown;
    std::optional<Evidence> evidence;
    Reason detail; ///< What the evidence showed; for an unknown, what each endpoint said.
    std::optional<Slot> slot;
    QString error;                      ///< The chain's, as JSON.
    std::optional<Timestamp> blockTime; ///< Where the evidence showed it.
    /// For an order: the provider's transaction that paid it.
    std::optional<Signature> onChain;

    [[nodiscard]] bool paid() const { return outcome == Outcome::Landed && error.isEmpty(); }
};

/// A transaction, or an order to a custody provider, which stands where a transaction stands.
struct TransactionRecord {
    TransactionId id;
    Signature signature;
    RunId run;
    Address payer;
    Lifetime lifetime;
    BuildReason reason = BuildReason::First;
    std::optional<TransactionId> replaces;
    Lamports fee; ///< Charged only if it lands.
    int intentCount = 0;
    std::optional<Timestamp> notAfter;
    Timestamp signedAt;
    std::optional<Slot> sightedSlot;
    std::optional<Settlement> settlement; ///< Nothing while it is live.
    std::optional<Timestamp> settledAt;
    Version version;
    QString credential; ///< For an order: a hash that tells the token under which it was sent from any other.
    QString transferId; ///< For an order: the provider's own id, once it is placed.

    [[nodiscard]] bool isOrder() const { return !credential.isEmpty(); }
    /// What an explorer knows it by. An order has that only once it has paid.
    [[nodiscard]] Signature signatureOnChain() const {
        return settlement ? settlement->onChain.value_or(signature) : signature;
    }
};

struct Attempt {
    TransactionId transaction;
    Timestamp at;
    QString endpoint; ///< Scheme, host and port only.
    Reason result;    ///< "accepted", or what went wrong.
    std::optional<ErrorClass> errorClass;
};

/// Who did it, and why.
struct Act {
    QString actor = "landfall";
    Reason reason;
};

enum class EventKind {
    Created,
    Imported,
    Signed,
    Sighted,
    Landed,
    Expired,
    Unknown,
    Failed,
    Cancelled,
    Retried,
    Paused,
    Resumed,
    Quarantined,
    Cleared,
    Corrected,
    Recovered,
    Configured,
    Held,
    Approved,
    Rejected,
    Placed,
};
constexpr auto namesOf(EventKind) {
    return names("created", "imported", "signed", "sighted", "landed", "expired", "unknown", "failed", "cancelled",
                 "retried", "paused", "resumed", "quarantined", "cleared", "corrected", "recovered", "configured",
                 "held", "approved", "rejected", "placed");
}

/// An event of a transaction stands for the change to every intent that it carries.
struct Subject {
    std::optional<RunId> run;
    std::optional<TransactionId> transaction;
    std::optional<IntentId> intent;
    std::optional<Address> account;
};

struct Event {
    EventId id;
    Timestamp at;
    EventKind kind = EventKind::Created;
    Act act;
    Subject subject;
    std::optional<Signature> signature;
};

struct Quarantine {
    Address account;
    Timestamp since;
    Reason reason;
    std::optional<Timestamp> clearedAt;
    QString clearedBy;
    QString note;
    Reason evidence; ///< What was on show when it was cleared.
};

enum class AuditTrigger { Pay, Resume, Console, Api, Request, Chain };
constexpr auto namesOf(AuditTrigger) {
    return names("pay", "resume", "console", "api", "request", "chain");
}

struct Audit {
    Timestamp at;
    AuditTrigger trigger = AuditTrigger::Request;
    std::int64_t intents = 0;
    std::int64_t duplicates = 0; ///< Intents paid more than once.
    // The audits of version 0.1 counted none of these.
    std::optional<std::int64_t> repeats;      ///< Payments of an invoice that another run had paid.
    std::optional<std::int64_t> unverified;   ///< Transactions whose outcome is unknown, or has not been borne out.
    std::optional<std::int64_t> unmatched;    ///< Payments on the chain that no debt has been credited with.
    std::optional<std::int64_t> badApprovals; ///< Requests that were let go without enough good signatures.

    [[nodiscard]] bool isClean() const {
        const std::int64_t inDoubt = unverified.value_or(0) + unmatched.value_or(0);
        return duplicates + repeats.value_or(0) + inDoubt + badApprovals.value_or(0) == 0;
    }
};

/// An invoice that two runs paid, although nobody allowed a repeat.
struct Repeat {
    Intent first;
    Intent again;
};

struct Duplicate {
    Intent intent;
    std::vector<TransactionRecord> transactions; ///< Each paid it. Oldest first.
    QString decidedBy;                           ///< Whose verdict let it be signed again, if anyone's.

    [[nodiscard]] Total overpaid() const;
};

} // namespace landfall

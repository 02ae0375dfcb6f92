#pragma once

#include "engine/core/Clock.h"
#include "engine/domain/Verdicts.h"

namespace landfall {

/// The next payments of one run: the oldest that are pending in one asset.
struct Turn {
    Run run;
    AssetId asset;
    /// Asked after every wait, before anything is stored that could pay.
    std::function<bool()> isStillWanted;
};

/// A way to move money, such as signing transactions for the chain. The dispatcher decides whose turn it is, and knows
/// no more of a rail than this. A rail stores what it is about to send, follows it to an outcome, and records that.
/// Its tasks throw NoAnswer where trying again may help, and a Refusal where a person must act first.
class Rail {
public:
    Rail() = default;
    Q_DISABLE_COPY_MOVE(Rail)
    virtual ~Rail() = default;

    /// Takes over what an earlier process left without an outcome. The caller holds the account's lock.
    virtual void recover(const Address& account) = 0;
    /// How many things that it has sent or recovered still lack an outcome.
    [[nodiscard]] virtual std::int64_t unsettled(const Address& account) const = 0;
    /// False where the account has something under way that this process lacks the means to follow.
    [[nodiscard]] virtual bool canSettle(const Address& account) const = 0;
    /// Whether it has the run's key, or some other means to pay it.
    [[nodiscard]] virtual bool canPay(const Run& run) const = 0;
    /// False while it has as much under way as it should.
    [[nodiscard]] virtual bool hasCapacity(const Address& account) const = 0;

    /// Makes sure that nothing which the ledger lacks has paid this run. If something has, the account is quarantined
    /// or the run is paused.
    virtual Task<> lookForEarlierPayments(Run run) = 0;
    /// Sends some of the turn's payments, or records why it cannot. False if it can only wait just now.
    virtual Task<bool> send(Turn turn) = 0;
    /// Looks again at unknown outcomes, and at those that rest on a person's word. It needs no lock.
    virtual Task<> lookAgain() = 0;

    /// Throws what has stopped its work in the background, such as a failed write.
    virtual void rethrow() const = 0;
    /// Records what it has kept in memory for the next commit.
    virtual void finish() = 0;
};

/// What a rail can tell a person who must decide about an unknown outcome.
class Witness {
public:
    Witness() = default;
    Q_DISABLE_COPY_MOVE(Witness)
    virtual ~Witness() = default;

    /// One finding for each. It writes nothing, and where nobody answers the findings say so.
    virtual Task<std::vector<Finding>> investigate(std::vector<TransactionRecord> records) = 0;
    /// Records the outcome, and what it means for the intents. False if the row has changed.
    [[nodiscard]] virtual bool record(const TransactionRecord& record, const Settlement& settlement,
                                      const Act& act) = 0;
};

} // namespace landfall

#pragma once

#include "engine/core/SimulatedClock.h"
#include "engine/ledger/Ledger.h"

#include <QTemporaryDir>

namespace landfall::test {

/// A ledger in a temporary folder, written through the stores as a sender would, but with no chain.
class ScribedLedger {
public:
    /// The file is made by the first write. The clock starts `age` before the real time.
    explicit ScribedLedger(Duration age = 0s);

    [[nodiscard]] QString path() const { return folder.filePath("test.ledger"); }
    /// Opens or creates it.
    Ledger& ledger();
    void close() { m_ledger.reset(); }

    /// The same number always gives the same address.
    static Address address(std::uint64_t number);
    /// Payment N, from 1, gives a scattered amount of SOL to `address(N)` with the reference "NAME-N".
    RunId addRun(const QString& name, int count, const std::function<void(int, Payment&)>& adjust = {});
    /// Signs the run's next pending intents, `perTransaction` to each, in one commit.
    std::vector<TransactionRecord> signMany(RunId run, int transactions, int perTransaction);
    TransactionRecord sign(RunId run, int intents) { return signMany(run, 1, intents).at(0); }
    void attempt(const TransactionRecord& transaction, std::optional<ErrorClass> errorClass = {},
                 const QString& result = "accepted");
    void settle(const TransactionRecord& transaction, Outcome outcome, const QString& error = {}, const Act& act = {});
    /// Signs, sends once and lands.
    TransactionRecord pay(RunId run, int intents);
    void fail(IntentId intent, const QString& reason);
    /// A person calls an unknown transaction expired, its replacement pays, and then the first turns out to have paid.
    std::pair<TransactionRecord, TransactionRecord> payTwice(RunId run, const QString& person);

    QTemporaryDir folder;
    SimulatedClock clock;
    Blockhash genesis;
    const Address payer = address(0);

private:
    std::unique_ptr<Ledger> m_ledger;
};

} // namespace landfall::test

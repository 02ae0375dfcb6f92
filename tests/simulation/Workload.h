#pragma once

#include "engine/files/InstructionFile.h"
#include "engine/files/PayoutFile.h"
#include "tests/simulation/World.h"

namespace landfall::simulation {

/// What one person is owed: equal rows of one file. Nothing else pays that person, so a balance counts payments.
struct Debt {
    Address recipient;
    std::optional<Token> token;
    Amount amount;
    Amount received; ///< Less the token's transfer fee.
    std::int64_t rows = 1;
    QString memo;
    std::optional<Timestamp> notAfter;
    Address tokenAccount;
    bool mayFail = false; ///< The chain has had a reason to refuse it.

    [[nodiscard]] std::uint64_t balance(Sandbox& chain) const;
};

/// A file that the operator wants paid. It grows, and is imported again and again.
struct Job {
    QString name;
    std::shared_ptr<const Keypair> payer;
    bool asInstructions = false;
    std::vector<std::size_t> rows; ///< Each is an index of a debt.
    std::size_t written = 0;       ///< How many of the rows the file has so far.
};

/// Who is to be paid what. Making it sets up the accounts on the chain.
class Workload {
public:
    explicit Workload(World& world);

    /// Gives the payer plenty of everything.
    void fund(const Address& payer);

    [[nodiscard]] PayoutFile payoutFile(const Job& job, std::span<const std::size_t> rows) const;
    [[nodiscard]] InstructionFile instructionFile(const Job& job) const;

    std::vector<std::shared_ptr<const Keypair>> payers;
    std::vector<Token> tokens;
    std::vector<Debt> debts;
    std::vector<Job> jobs;

private:
    Job makeJob(std::int64_t number);
    void makeTokenDebt(Debt& debt);

    World& m_world;
};

} // namespace landfall::simulation

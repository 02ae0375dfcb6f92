#pragma once

#include "tests/simulation/Debts.h"
#include "tests/simulation/World.h"

namespace landfall::simulation {

using Key = std::shared_ptr<const Keypair>;

enum class JobKind {
    List,     ///< People who are in no other file, with no references.
    Payroll,  ///< The same people and amounts every month, with staff numbers or without.
    Invoices, ///< The same vendors and amounts every month, under new invoice numbers.
    Calls,    ///< A file for `submit`.
};

/// What the operator is apt to do to a file. Nothing can tell a corrected copy from a new file, so no file has both.
enum class Habit { Corrects, Copies };

struct Row {
    Debt* debt = nullptr;
    Amount amount;
    bool operator==(const Row&) const = default;
};

/// A file that the operator wants paid. It grows, and is paid again and again.
struct Job {
    QString name;
    JobKind kind = JobKind::List;
    Habit habit = Habit::Corrects;
    Key payer;
    std::vector<Debt*> rows; ///< A debt stands here once for each part. No two debts of a file have one payee.
    std::size_t written = 0; ///< How many of the rows the file has so far.
    int month = 1;
    /// The rows that Landfall last accepted, if the operator is sure of them. No other row of the run may be signed.
    std::optional<std::vector<Row>> accepted;
};

enum class OrderKind { Transfer, Batch, Schedule };

/// Something that a program asks of the API, under a key that it keeps.
struct Order {
    QString key;
    OrderKind kind = OrderKind::Transfer;
    Key payer;
    std::vector<Debt*> debts; ///< A schedule has one for each month.
};

/// Who is to be paid what. Making it sets up the accounts on the chain.
class Workload {
public:
    static constexpr Duration monthLength = 720h;
    static constexpr int monthsAtMost = 3;
    static constexpr std::uint16_t usualBasisPoints = 100;

    explicit Workload(World& world);

    /// Gives the payer plenty of everything.
    void fund(const Address& payer);
    /// Of the one token that has such a fee.
    void setTransferFee(std::uint16_t basisPoints);
    /// The job that the operator has paid under this run's name, if any.
    [[nodiscard]] const Job* jobOf(const QString& run) const;

    Debts debts;
    std::vector<Key> payers;
    std::vector<Token> tokens;
    std::vector<Job> jobs;
    std::vector<Order> orders;
    const bool hasRestores;
    int month = 1;

private:
    Payee& makePayee(int tokenPercent);
    Debt& makeDebt(Payee& payee, const QString& name);
    void addList();
    void addCalls();
    void addPayroll();
    void addInvoices();
    void addOrders();
    Job& addJob(const QString& name, JobKind kind);

    World& m_world;
};

} // namespace landfall::simulation

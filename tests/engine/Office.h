#pragma once

#include "engine/service/EngineParts.h"
#include "tests/sandbox/Stage.h"
#include "tests/support/Refusals.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

namespace landfall::test {

/// The shipping engine with a ledger on disk, on a sandbox in simulated time.
class Office : public Stage {
public:
    explicit Office(Settings settings = {}, const SandboxOptions& options = {});

    /// A new process on that ledger. Whatever the old one had not committed is lost.
    void restart(const QString& ledgerName = "ledger");
    Ledger& ledger() { return engine->parts().ledger(); }

    static Address person(int number);
    /// Lines that pay each of these people the amount.
    static QString rows(int first, int last, const QString& amount = "1");

    Plan plan(const QString& csv, PlanOptions options = {}, const FileOptions& fileOptions = {});
    Plan planCalls(std::vector<InstructionRow> calls);
    RunId store(const Plan& plan) { return engine->accept(plan, "tester"); }
    SendResult pay(const Plan& plan) { return clock.run(engine->send({store(plan)})); }
    SendResult pay(const QString& csv, const PlanOptions& options = {}) { return pay(plan(csv, options)); }
    SendResult resume() { return clock.run(engine->send({})); }
    std::int64_t retry(const Selection& selection) { return engine->amend(Amendment::Retry, selection, {"tester"}); }
    std::int64_t retry(IntentId id) { return retry(std::vector<ChosenPayment>{{id}}); }
    std::int64_t cancel(const Selection& selection) { return engine->amend(Amendment::Cancel, selection, {"tester"}); }
    /// Stores the plan, and sends only its run's first row.
    void tryFirstRow(const Plan& plan);
    /// As if the chain had refused this pending payment.
    void failRow(std::int64_t id);
    /// Sends until the condition holds, and then crashes.
    void crashWhen(const std::function<bool()>& condition);
    void waitFor(const std::function<bool()>& condition);
    /// Pays while the endpoint goes away for good at the first send, which may or may not reach the chain.
    void loseTrackOf(const QString& csv, Fate fate);

    void backUp();
    /// Puts that backup in place, in a new process.
    void putBack();
    /// The same, and then records what was paid since.
    Audit restore();

    std::int64_t count(IntentState state) { return ledger().runs.totals().count(state); }
    Intent intent(std::int64_t id) { return ledger().intents.find(IntentId(id)).value(); }
    std::vector<TransactionRecord> transactions() { return ledger().transactions.after({}, 10'000); }
    /// By the chain's balances.
    bool eachHolds(int first, int last, Lamports lamports = oneSol);

    QTemporaryDir folder;
    Settings settings;
    QStringList warnings;
    std::map<Signature, int> posts; ///< How often each transaction left the process.
    std::unique_ptr<Engine> engine;

private:
    Random m_random{7};
};

/// Each remark as it would be printed, one to a line.
QString problemsOf(const Plan& plan);
QString warningsOf(const Plan& plan);

} // namespace landfall::test

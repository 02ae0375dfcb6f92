#pragma once

#include "tests/simulation/Judge.h"
#include "tests/simulation/Process.h"

namespace landfall::simulation {

/// Landfall's user, who makes the slips that people make and does what a refusal says. Each method is one command, in
/// a process of its own.
class Operator {
public:
    Operator(Machine& machine, Workload& workload, const Judge& judge, Settings settings);

    /// Pays the file as it stands, with its rows in a new order.
    void pay(Job& job);
    /// Pays it with a row deleted or corrected, or pays a copy of it, as the job's habit is.
    void payWithSlip(Job& job);
    /// Checks next month's payroll under last month's name, for which the operator has forgotten `--run`.
    void forgetRunName();
    void resume();
    /// As the console does at its start. It may resend before it has written anything.
    void recover();
    /// Retries every run, without a thought for what has been paid elsewhere.
    void retryRuns();
    /// Retries, one by one, the payments that people are still waiting for.
    void retryWhatIsOwed();
    /// Withdraws what some run has not sent yet.
    void cancel();

    /// Happens while a command is sending.
    std::function<void(Engine&, const Task<SendResult>&)> whileSending;

private:
    /// What is given to one `pay`.
    struct Request {
        Job& job;
        std::vector<Row> rows;
        PlanOptions options;
        bool readsReferences = true;
        std::optional<std::int64_t> first;
    };

    Request requestFor(Job& job);
    [[nodiscard]] bool canBeCorrected(const Debt& debt) const;
    void checkMisreadCopy(const Request& request);
    void submit(Request request);
    Plan plan(Engine& engine, const Request& request);
    /// Changes the request as the plan's remarks suggest. False if there is nothing to change.
    bool heed(const Plan& made, const Engine& engine, Request& request) const;
    void retry(Engine& engine, const Selection& selection);
    void addKeys(Engine& engine) const;
    void send(Engine& engine, const SendScope& scope);

    Machine& m_machine;
    World& m_world;
    Workload& m_workload;
    const Judge& m_judge;
    Settings m_settings;
    int m_copies = 0;
};

} // namespace landfall::simulation

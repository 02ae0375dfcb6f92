#include "app/cli/Paying.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Keys.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Sending.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/service/Plans.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

/// Of each kind. More would push the plan off the screen. A dry run shows them all.
constexpr std::size_t warningsShown = 5;
constexpr int mostPlans = 10;

PlanOptions planOptionsOf(const Arguments& arguments, const Address& signer) {
    const bool isDelegate = arguments.has("--from");
    return {.payer = isDelegate ? arguments.address("--from") : signer,
            .run = arguments.text("--run"),
            .allowRepeat = arguments.has("--allow-repeat"),
            .skipPaid = arguments.has("--skip-paid"),
            .allowOffCurve = arguments.has("--allow-off-curve"),
            .maxPayment = arguments.text("--max-payment"),
            .maxTotal = arguments.text("--max-total"),
            .delegate = isDelegate ? std::optional(signer) : std::nullopt};
}

/// --first
std::optional<std::int64_t> trialRows(const Arguments& arguments) {
    return arguments.number("--first", 1, maxFileRows);
}

bool isTrial(const Plan& plan, const Arguments& arguments) {
    return plan.toSend() > 0 && trialRows(arguments).value_or(maxFileRows) < std::ssize(plan.rows);
}

QString trialText(const Arguments& arguments) {
    return countOf(trialRows(arguments).value_or(0), "row", "rows");
}

QString planText(const Plan& plan, const Arguments& arguments) {
    const QString ledger = ledgerPath(arguments);
    Summary summary = summaryOf(plan);
    summary.insert(summary.begin(), {"Ledger", ledgerExists(ledger) ? ledger : ledger + " (to be created)"});
    if (isTrial(plan, arguments))
        summary.push_back(
            {"Trial", fill("of all this, only the run's first %1; then it pauses", trialText(arguments))});
    return "Plan\n" + layOut(summary);
}

/// Every kind is shown, the gravest first.
void showWarnings(const Plan& plan, std::size_t mostOfAKind) {
    for (const std::vector<Remark>& kind : plan.warningsByKind()) {
        const std::size_t shown = std::min(mostOfAKind, kind.size());
        for (const Remark& warning : std::span(kind).first(shown))
            warn(plan.located(warning));
        if (shown < kind.size())
            warn(fill("and %1 more of that kind, which --dry-run lists",
                      grouped(static_cast<std::int64_t>(kind.size() - shown))));
    }
}

[[noreturn]] void refuseProblems(const Plan& plan) {
    // What concerns the whole file comes last, where a long list leaves it on the screen.
    std::vector<Remark> problems = plan.problems;
    std::ranges::stable_partition(problems, [](const Remark& problem) { return problem.line > 0; });
    for (const Remark& problem : problems)
        complain(toText(plan.located(problem)));
    throw Refusal(fill("%1 was refused. Nothing was stored or sent.", plan.fileName));
}

Exit showDryRun(const Plan& plan, const Arguments& arguments) {
    showWarnings(plan, plan.warnings.size());
    if (wantsJson(arguments))
        printJson(plan);
    if (!plan.problems.empty())
        refuseProblems(plan);
    if (!wantsJson(arguments))
        print(planText(plan, arguments) + "\n\nThis was a dry run: nothing was stored or sent.");
    return Exit::Done;
}

QString questionFor(const Plan& plan, const Arguments& arguments) {
    const QString cluster = describeCluster(plan.genesis);
    if (plan.toSend() == 0)
        return fill("Go ahead on %1?", cluster);
    if (isTrial(plan, arguments))
        return fill("Send the first %1 of the run, as a trial, on %2?", trialText(arguments), cluster);
    return fill("Send %1 on %2?", headlineOf(plan), cluster);
}

void showAndConfirm(const Plan& plan, const Arguments& arguments) {
    note(planText(plan, arguments));
    if (!plan.warnings.empty() || !arguments.has("--yes"))
        note({});
    showWarnings(plan, warningsShown);
    if (!arguments.has("--yes") && !confirm(questionFor(plan, arguments)))
        throw Refusal("Not confirmed. Nothing was stored or sent.");
}

QString settledHeadline(const Plan& plan) {
    const std::int64_t paid = plan.count(IntentState::Paid);
    if (paid == 0 || !plan.paidAt)
        return fill("%1: no row is left to pay; nothing sent.", plan.fileName);
    const QString part = paid < std::ssize(plan.rows)
                             ? fill("%1 of %2 rows ", grouped(paid), grouped(std::ssize(plan.rows)))
                             : QString();
    return fill("%1: %2already paid on %3; nothing sent.", plan.fileName, part, *plan.paidAt);
}

/// The plan ends here, so that a large file's rows do not stay in memory while they are sent.
SendJob acceptPlan(Engine& engine, Plan plan, const Arguments& arguments) {
    if (!plan.problems.empty())
        refuseProblems(plan);
    SendJob job;
    if (isSettled(plan)) {
        job.headline = settledHeadline(plan);
        showWarnings(plan, warningsShown);
    } else {
        showAndConfirm(plan, arguments);
    }

    const bool hadLedger = engine.hasLedger();
    if (hadLedger)
        job.loggedUpTo = engine.ledger().events.last();
    const RunId run = engine.accept(plan, actOf(arguments).actor);
    if (!hadLedger)
        note(fill("Created the ledger %1. Keep it: it is the record of who was paid.", ledgerPath(arguments)));
    job.scope = {
        .run = run, .first = trialRows(arguments), .trigger = AuditTrigger::Pay, .actor = actOf(arguments).actor};
    job.runs = {engine.ledger().runs.get(run)};
    return job;
}

/// Another process may store work meanwhile. The new plan is shown and confirmed like the first.
SendJob planAndAccept(Engine& engine, const std::function<Plan()>& plan, const Arguments& arguments) {
    for (int plans = 1;; ++plans) {
        try {
            return acceptPlan(engine, plan(), arguments);
        } catch (const PlanOutdated&) {
            if (plans == mostPlans)
                throw;
            note("The ledger or the file has changed since that plan was made, so it is made again.");
        }
    }
}

} // namespace

Options payingOptions(const Options& ownOptions) {
    const Options shared{
        {"--run", "NAME", "The run that the file belongs to. Default: the file's name without its extension."},
        {"--dry-run", "", "Check the file and show the plan. Nothing is stored or sent."},
        {"--first", "N", "Send only the run's first N rows and pause, as a trial."},
        {"--payer", "ADDRESS",
         "In place of a key: plan for this account, or store the run for a server that has its key."},
        {"--by", "NAME", "Who asks, for the record and for an approver. Default: your user name."}};
    return shared + yesOption() + outputOption() + ownOptions + ledgerOptions() + keyOptions(Payers::One) +
           networkOptions() + sendingOptions();
}

Exit planAndPay(const Arguments& arguments, const MakePlan& makePlan) {
    requireEndpoint(arguments);
    trialRows(arguments); // A bad number is refused before anything is read.
    for (const QString& keyOption : QStringList{"--signer", "--keypair", "--key", "--keystore"})
        arguments.allowOneOf({"--payer", "--provider", keyOption});
    const bool needsKey = !arguments.has("--payer") && !arguments.has("--provider");
    const auto key = needsKey ? loadOneKey(arguments) : nullptr;
    const auto named = arguments.has("--payer") ? std::optional(arguments.address("--payer")) : std::nullopt;
    const auto host = startHost(arguments);
    if (key)
        host->addSigner(key);
    const std::optional<Address> providers = connectProvider(*host, arguments);
    const Address payer = key ? key->address() : named ? *named : providers.value();
    Engine& engine = host->engine();

    const std::function<Plan()> plan = [&] {
        const ProgressDisplay progress(engine);
        return host->clock().run(makePlan(engine, planOptionsOf(arguments, payer)));
    };
    if (arguments.has("--dry-run"))
        return showDryRun(plan(), arguments);
    const SendJob job = planAndAccept(engine, plan, arguments);
    try {
        return sendAndReport(*host, arguments, job);
    } catch (const Refusal& refusal) {
        // The rows are stored by now, so the exit code must not say that nothing changed.
        complain(refusal.reason());
        return Standing(engine.ledger(), job.runs).exit();
    }
}

} // namespace landfall::cli

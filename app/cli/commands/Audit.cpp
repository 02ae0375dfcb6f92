#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Recoveries.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

struct AuditResult {
    Audit audit;
    std::optional<ChainAudit> chain;
    bool straysRecorded = false;
};

QString straysText(const std::vector<Stray>& strays) {
    QStringList lines{
        fill("The chain has %1 of this ledger that the ledger lacks, as happens after restoring a backup:",
             countOfTransactions(std::ssize(strays)))};
    for (const Stray& stray : strays) {
        lines << fill("  %1  %2", stray.signature, wordsFor(stray.settlement));
        for (const Payment& payment : stray.payments)
            lines << "    " + describePayment(payment);
    }
    return lines.join(u'\n');
}

void printChainAudit(const ChainAudit& chain) {
    print(fill("Checked %1 against the chain: %2 corrected, %3 could not be verified.",
               countOfTransactions(chain.checked), grouped(std::ssize(chain.corrections)),
               grouped(std::ssize(chain.unverified))));
    for (const Correction& correction : chain.corrections)
        print(fill("  Corrected %1\n    Was: %2. Is: %3.", correction.signature, wordsFor(correction.before),
                   wordsFor(correction.after)));
    for (const Signature& signature : chain.unverified)
        print(fill("  Not verified %1", signature));
    if (!chain.unverified.empty())
        print("  An endpoint that keeps the whole history can verify those.");
    for (const Reason& mismatch : chain.mismatches)
        print(fill("  Differs: %1", mismatch));
    if (!chain.strays.empty())
        print(straysText(chain.strays));
}

AuditResult auditAgainstChain(Host& host, const Arguments& arguments) {
    Engine& engine = host.engine();
    const ChainAudit chain = [&] {
        const ProgressDisplay progress(engine);
        return host.clock().run(engine.auditChain(arguments.has("--prove-again")));
    }();
    if (!wantsJson(arguments))
        printChainAudit(chain);
    // With JSON the person has seen nothing to confirm.
    const bool record = !chain.strays.empty() &&
                        (arguments.has("--yes") ||
                         (canAsk() && !wantsJson(arguments) && confirm("Record them, so that nobody is paid again?")));
    if (!record)
        return {chain.audit, chain};
    return {engine.recordStrays(chain, actOf(arguments)), chain, true};
}

QString repeatText(const Ledger& ledger, const Repeat& repeat) {
    const auto runOf = [&](const Intent& intent) { return printable(ledger.runs.get(intent.run).name); };
    return fill("The invoice %1, %2, was paid by the run %3 (payment %4) and again by %5 (payment %6).",
                printable(repeat.again.payment.reference), describePayment(repeat.again.payment), runOf(repeat.first),
                repeat.first.id, runOf(repeat.again), repeat.again.id);
}

NextSteps stepsAfterAudit(const Ledger& ledger, const AuditResult& result, const Arguments& arguments) {
    if (result.chain && !result.chain->strays.empty() && !result.straysRecorded)
        return {{"They are not recorded. To record them",
                 commandOnNetwork(arguments, {"audit", "--chain", "--yes"}, ledger.identity().genesis)}};
    if (!ledger.quarantines.open().empty())
        return {
            {"An account is in quarantine. To see what it needs", commandOnLedger(arguments, {"quarantine", "list"})}};
    return stepsForUnmatched(ledger.recovered.countUndecided(), arguments);
}

Exit presentAudit(const Ledger& ledger, const AuditResult& result, const Arguments& arguments) {
    const std::vector<Duplicate> duplicates =
        result.audit.duplicates > 0 ? ledger.audits.duplicates() : std::vector<Duplicate>();
    const std::vector<Repeat> repeats = result.audit.repeats > 0 ? ledger.audits.repeats() : std::vector<Repeat>();
    if (wantsJson(arguments)) {
        printJson(result.audit, duplicates, repeats, result.chain, result.straysRecorded);
    } else {
        if (result.straysRecorded)
            print(fill("Recorded %1.", countOfTransactions(std::ssize(result.chain->strays))));
        for (const Duplicate& duplicate : duplicates)
            print(layOut(summaryOf(duplicate)) + u'\n');
        for (const Repeat& repeat : repeats)
            print(repeatText(ledger, repeat));
        print(describeAudit(result.audit));
        printNextSteps(stepsAfterAudit(ledger, result, arguments));
    }
    return result.audit.duplicates > 0 ? Exit::Duplicate : Exit::Done;
}

Exit audit(const Arguments& arguments) {
    if (arguments.has("--chain")) {
        requireEndpoint(arguments);
        const auto host = startHostOnLedger(arguments);
        return presentAudit(host->engine().ledger(), auditAgainstChain(*host, arguments), arguments);
    }
    if (namesEndpoint(arguments))
        warn("Without --chain only the ledger is read, and no endpoint is asked.");
    if (isLedgerWritable(arguments)) {
        const auto host = startOffline(arguments);
        return presentAudit(host->engine().ledger(), {host->engine().audit()}, arguments);
    }
    const auto ledger = openLedger(arguments);
    note("The ledger is read-only, so this audit is not recorded.");
    return presentAudit(*ledger, {ledger->audits.compute(AuditTrigger::Request)}, arguments);
}

Command auditCommand() {
    return {
        .name = "audit",
        .topic = Topic::Looking,
        .summary = "Check that no payment was made twice",
        .details = "The result is recorded. It exits with 5 if it finds a duplicate.",
        .examples = {"audit --ledger payroll.db", "audit --chain --ledger payroll.db --url devnet"},
        .options =
            Options{
                {"--chain", "",
                 "First read every transaction from the chain again, correct what it contradicts, and look for transactions that the ledger lacks."},
                {"--prove-again", "", "With --chain, also read again the blocks that have proved an expiry."},
                {"--yes", "", "Record the transactions that the ledger lacks without asking.", 'y'}} +
            decisionOptions(false) + outputOption() + ledgerOptions() + networkOptions(),
        .run = audit};
}

const Registration auditRegistration(auditCommand);

} // namespace
} // namespace landfall::cli

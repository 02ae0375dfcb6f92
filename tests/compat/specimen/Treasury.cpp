#include "engine/solana/Keypair.h"
#include "tests/compat/specimen/Specimen.h"

namespace landfall::test::specimen {
namespace {

const Act byCy{"Cy", "agreed with finance"};

ApprovalId holdRun(ScribedLedger& scribe, const QString& name) {
    Ledger& ledger = scribe.ledger();
    const RunId run = scribe.addRun(name, 1, [&](int, Payment& payment) {
        payment.token = "billing";
        payment.notAfter = scribe.clock.calendarTime() + 24h;
    });
    const std::array held{ledger.intents.inState(run, IntentState::Pending, 1).at(0).id};
    Database::Transaction write(ledger.db);
    Run delegated = ledger.runs.get(run);
    delegated.delegate = ScribedLedger::address(120);
    ledger.runs.put(delegated);
    const ApprovalId request = ledger.approvals.hold(run, held, "Bo", "one payee is new");
    write.commit();
    return request;
}

void writeApprovals(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const Keypair approver(ScribedLedger::address(121).bytes);
    const Controls controls{{{.approveAll = true}}, {ScribedLedger::address(1)}, {{"Ana", approver.address()}}};
    {
        Database::Transaction write(ledger.db);
        ledger.controls.replace(controls, byCy);
        write.commit();
    }
    const ApprovalId approved = holdRun(scribe, "approved");
    const ApprovalId rejected = holdRun(scribe, "rejected");
    holdRun(scribe, "held");

    Approval approval{ledger.identity().id, approved, ledger.approvals.requestOf(approved).digest(),
                      approver.address()};
    approval.signature = approver.sign(approval.message());
    Database::Transaction write(ledger.db);
    ledger.approvals.add(approval, "Ana");
    ledger.approvals.close(approved, ApprovalState::Approved, byCy);
    ledger.approvals.close(rejected, ApprovalState::Rejected, byCy);
    ledger.approvals.propose({}, "Bo");
    write.commit();
}

void writeOrders(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const RunId run = scribe.addRun("ordered", 2);
    std::vector<NewTransaction> orders;
    for (const Intent& intent : ledger.intents.inState(run, IntentState::Pending, 2)) {
        const TransactionRecord record{.id = ledger.transactions.nextId() + std::ssize(orders),
                                       .signature = Signature::fromText(fill("lf-test-%1-1", intent.id.value)).value(),
                                       .run = run,
                                       .payer = scribe.payer,
                                       .intentCount = 1,
                                       .signedAt = scribe.clock.calendarTime(),
                                       .credential = "a hash"};
        orders.push_back({record, {'{', '}'}, {intent}});
    }
    require(ledger.transactions.save(orders).has_value(), "the orders were refused");
    TransactionRecord& paid = orders.at(0).record;
    ledger.transactions.recordPlacing(paid, "xfr_1", "processing");
    Settlement landed{.outcome = Outcome::Landed, .evidence = Evidence::Status, .slot = Slot(5200)};
    landed.onChain.emplace().bytes.fill(9);
    const Settlement refused{.outcome = Outcome::Expired, .evidence = Evidence::Provider};
    require(ledger.transactions.settle(paid, landed) && ledger.transactions.settle(orders.at(1).record, refused),
            "an order has changed");
}

} // namespace

void writeTreasury(ScribedLedger& scribe) {
    writeApprovals(scribe);
    writeOrders(scribe);
}

void writeStop(ScribedLedger& scribe) {
    scribe.ledger().controls.stopSigning(byCy);
}

} // namespace landfall::test::specimen

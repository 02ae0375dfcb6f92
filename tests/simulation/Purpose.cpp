#include "tests/simulation/Purpose.h"

namespace landfall::simulation {
namespace {

template <class Test>
Debt* firstOf(const std::vector<Debt*>& debts, const Test& test) {
    const auto found = std::ranges::find_if(debts, test);
    return found == debts.end() ? nullptr : *found;
}

Debt* debtInFile(const Job& job, const Payment& payment) {
    return firstOf(job.rows, [&](const Debt* debt) {
        return payment.isCall() ? debt->reference == payment.reference : debt->payee->wallet == payment.recipient;
    });
}

Debt* debtInOrders(const Workload& workload, const Ledger& ledger, const Intent& intent) {
    // The client gives a batch its key for an external id.
    static const std::string keyAndDueTime =
        "SELECT key, due_at FROM api_period JOIN api_request ON resource_id = schedule_id "
        "WHERE intent_id = ?1 AND key NOT LIKE '% %' "
        "UNION ALL SELECT b.external_id, NULL FROM api_recipient JOIN api_batch b ON b.id = batch_id WHERE intent_id = ?1 "
        "UNION ALL SELECT key, NULL FROM api_transfer WHERE intent_id = ?1";
    Query row = ledger.db.query(keyAndDueTime, intent.id);
    if (!row.next())
        return nullptr;
    const auto key = row.read<QString>();
    const auto dueAt = row.read<std::optional<Timestamp>>();
    const auto order = std::ranges::find(workload.orders, key, &Order::key);
    if (order == workload.orders.end())
        return nullptr;
    return firstOf(order->debts, [&](const Debt* debt) {
        return debt->payee->wallet == intent.payment.recipient && debt->notBefore == dueAt;
    });
}

} // namespace

Entry entryOf(const Workload& workload, const Ledger& ledger, Intent intent) {
    const Run run = ledger.runs.get(intent.run);
    Debt* debt = nullptr;
    if (run.kind == RunKind::Api)
        debt = debtInOrders(workload, ledger, intent);
    else if (const Job* job = workload.jobOf(run.name))
        debt = debtInFile(*job, intent.payment);
    return {std::move(intent), run, debt};
}

std::vector<Entry> entriesOf(const Workload& workload, const Ledger& ledger) {
    const auto ids = ledger.db.query("SELECT id FROM intent ORDER BY id").column<IntentId>();
    std::vector<Entry> entries;
    entries.reserve(ids.size());
    for (const IntentId id : ids)
        entries.push_back(entryOf(workload, ledger, ledger.intents.find(id).value()));
    return entries;
}

} // namespace landfall::simulation

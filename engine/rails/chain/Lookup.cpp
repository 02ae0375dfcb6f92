#include "engine/rails/chain/Lookup.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rpc/Lists.h"

namespace landfall {
namespace {

constexpr Persistence twoTries{.tries = 2};
constexpr std::size_t leadsAtOnce = 16;
/// A node that has just restarted has no transactions for a moment.
constexpr Duration waitBeforeAskingAgain = 200ms;

void addSighting(Lookup& lookup, const QString& endpoint, Slot slot) {
    lookup.sightedIn = slot;
    lookup.said.push_back(codes::seenNotFinal(endpoint, slot));
}

/// True if the node's cache lacks it, so that its history is worth a search.
bool addRecalled(Lookup& lookup, const Answer<StatusReport>& answer) {
    if (!answer.value) {
        lookup.said.push_back(codes::noAnswerFrom(answer.complaint()));
        return false;
    }
    lookup.answered = true;
    const std::optional<SignatureStatus>& status = answer.value->status;
    if (status && status->finalized)
        lookup.landed = settlementOf(*status, answer.endpoint);
    else if (status)
        addSighting(lookup, answer.endpoint, status->slot);
    return !status;
}

void addSearched(Lookup& lookup, const Answer<StatusReport>& answer, Slot recalledAt) {
    if (!answer.value && answer.failure->trouble != Trouble::Unsupported) {
        lookup.said.push_back(codes::noAnswerFrom(answer.complaint()));
        return;
    }
    const StatusReport report = answer.value.value_or(StatusReport{recalledAt});
    if (report.status && !report.status->finalized) {
        addSighting(lookup, answer.endpoint, report.status->slot);
        return;
    }
    lookup.absentAt = std::max(lookup.absentAt.value_or(Slot()), report.asOf);
    if (report.status)
        lookup.leads.push_back(*report.status);
    else
        lookup.said.push_back(answer.value ? codes::notInHistory(answer.endpoint)
                                           : codes::notRemembered(answer.endpoint));
}

/// The cache is asked apart from history, since a reply does not say which of the two it came from.
Task<> askEndpoint(Connection& connection, std::size_t endpoint, const std::vector<Signature>& signatures,
                   std::vector<Lookup>& lookups) {
    const Routing routing{.priority = Priority::Settle, .only = endpoint};
    const auto recalling = askStatuses(connection.rpc, signatures, Recall::CacheOnly, routing, twoTries);
    const std::vector<Answer<StatusReport>> recalled = co_await recalling;
    std::vector<std::size_t> places;
    std::vector<Signature> forgotten;
    for (std::size_t i = 0; i < signatures.size(); ++i) {
        if (recalled[i].value)
            connection.position.sawSlot(recalled[i].value->asOf);
        const bool isForgotten = addRecalled(lookups[i], recalled[i]);
        if (isForgotten && !lookups[i].landed) {
            places.push_back(i);
            forgotten.push_back(signatures[i]);
        }
    }
    const auto searching = askStatuses(connection.rpc, forgotten, Recall::WithHistory, routing, twoTries);
    const std::vector<Answer<StatusReport>> searched = co_await searching;
    for (std::size_t i = 0; i < places.size(); ++i)
        addSearched(lookups[places[i]], searched[i], recalled[places[i]].value->asOf);
}

Task<> readTransaction(Connection& connection, Signature signature, Lookup& lookup) {
    auto answer = co_await fetchTransaction(connection, signature, true);
    if (!answer.value || !*answer.value)
        co_return;
    lookup.transaction = std::move(*answer.value);
    lookup.landed = settlementOf(lookup.transaction->status, answer.endpoint);
}

Task<> readFromBlock(Connection& connection, Signature signature, Slot slot, Lookup& lookup) {
    const auto call =
        connection.rpc.ask(calls::transactionInBlock(signature, slot), {Priority::Settle}, connection.rpc.thoroughly());
    auto answer = co_await call;
    if (!answer.value || !*answer.value)
        co_return;
    lookup.transaction = std::move(*answer.value);
    lookup.landed = Settlement{Outcome::Landed,
                               Evidence::Status,
                               codes::foundInBlock(answer.endpoint, slot),
                               slot,
                               lookup.transaction->status.error,
                               lookup.transaction->status.blockTime};
}

/// History can name a slot whose block was made again without the transaction. The block is the authority.
Task<> followLeads(Connection& connection, Signature signature, Lookup& lookup) {
    std::vector<SignatureStatus> leads;
    leads.swap(lookup.leads);
    if (!lookup.landed && !leads.empty())
        co_await readTransaction(connection, signature, lookup);
    for (const SignatureStatus& lead : leads) {
        if (lookup.landed)
            break;
        const BlockReader::Reading reading = co_await connection.blocks.at(lead.slot);
        if (!reading.block) {
            lookup.leads.push_back(lead);
            lookup.said.push_back(codes::leadOpen(lead.slot, reading.complaint));
        } else if (!reading.block->lists(signature)) {
            lookup.said.push_back(codes::leadVoid(lead.slot));
        } else {
            lookup.leads.push_back(lead);
            lookup.listedIn = lead.slot;
            co_await readFromBlock(connection, signature, lead.slot, lookup);
        }
    }
}

} // namespace

Task<std::vector<Lookup>> lookUp(Connection& connection, std::vector<Signature> signatures, Reach reach) {
    connection.blocks.forgetFailures();
    std::vector<std::size_t> all;
    std::vector<std::size_t> healthy;
    for (std::size_t i = 0; i < connection.rpc.size(); ++i) {
        all.push_back(i);
        if (!connection.rpc.isShunned(i))
            healthy.push_back(i);
    }
    const std::vector<std::size_t>& asked = reach == Reach::Everywhere || healthy.empty() ? all : healthy;
    std::vector<Lookup> lookups(signatures.size());
    const std::function<Task<>(std::size_t)> ask = [&](std::size_t i) {
        return askEndpoint(connection, asked[i], signatures, lookups);
    };
    co_await forEachConcurrently(asked.size(), asked.size(), ask);
    const std::function<Task<>(std::size_t)> follow = [&](std::size_t i) {
        return followLeads(connection, signatures[i], lookups[i]);
    };
    co_await forEachConcurrently(lookups.size(), leadsAtOnce, follow);
    co_return lookups;
}

Task<> readResult(Connection& connection, Signature signature, Slot slot, Lookup& lookup) {
    co_await readTransaction(connection, signature, lookup);
    if (!lookup.transaction)
        co_await readFromBlock(connection, signature, slot, lookup);
}

Task<Answer<std::optional<ChainTransaction>>> fetchTransaction(Connection& connection, Signature signature,
                                                               bool finalized) {
    Answer<std::optional<ChainTransaction>> answer;
    // More turns than endpoints, since several nodes may stand behind one.
    const auto turns = static_cast<std::size_t>(connection.rpc.thoroughly().tries);
    for (std::size_t turn = 0; turn < turns && !(answer.value && *answer.value); ++turn) {
        if (turn >= connection.rpc.size() && answer.value)
            co_await connection.clock.sleep(waitBeforeAskingAgain);
        const auto call = connection.rpc.ask(calls::transaction(signature, finalized), {Priority::Read, turn}, {});
        answer = co_await call;
    }
    co_return answer;
}

std::vector<TransactionRecord> withoutOrders(std::vector<TransactionRecord> records) {
    std::erase_if(records, std::mem_fn(&TransactionRecord::isOrder));
    return records;
}

} // namespace landfall

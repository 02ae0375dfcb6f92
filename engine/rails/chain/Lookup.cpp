#include "engine/rails/chain/Lookup.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"

namespace landfall {
namespace {

void addAnswer(Lookup& lookup, const Answer<Statuses>& answer, std::size_t index, bool searched) {
    if (!answer.value) {
        lookup.said.push_back(codes::noAnswerFrom(answer.complaint()));
        return;
    }
    const std::optional<SignatureStatus>& status = answer.value->each[index];
    if (!status) {
        lookup.absentAt = std::max(lookup.absentAt.value_or(Slot()), answer.value->slot);
        lookup.historySearched = lookup.historySearched || searched;
        lookup.said.push_back(searched ? codes::notInHistory(answer.endpoint) : codes::notRemembered(answer.endpoint));
    } else if (status->finalized) {
        lookup.landed = settlementOf(*status, answer.endpoint);
    } else {
        lookup.sightedIn = status->slot;
        lookup.said.push_back(codes::seenNotFinal(answer.endpoint, status->slot));
    }
}

Task<> askEndpoint(Connection& connection, std::size_t endpoint, std::span<const Signature> signatures,
                   std::span<Lookup> lookups) {
    const Routing routing{.priority = Priority::Settle, .only = endpoint};
    for (std::size_t first = 0; first < signatures.size(); first += statusesPerCall) {
        const auto part = signatures.subspan(first, std::min(statusesPerCall, signatures.size() - first));
        const Task<Answer<Statuses>> search = connection.rpc.ask(calls::statuses(part, true), routing, {.tries = 2});
        Answer<Statuses> answer = co_await search;
        const bool searched = answer.value || answer.failure->trouble != Trouble::Unsupported;
        if (!searched) {
            const Task<Answer<Statuses>> recall =
                connection.rpc.ask(calls::statuses(part, false), routing, {.tries = 2});
            answer = co_await recall;
        }
        if (answer.value)
            connection.position.sawSlot(answer.value->slot);
        for (std::size_t i = 0; i < part.size(); ++i)
            addAnswer(lookups[first + i], answer, i, searched);
    }
}

} // namespace

Task<std::vector<Lookup>> lookUp(Connection& connection, std::vector<Signature> signatures, Reach reach) {
    std::vector<std::size_t> all;
    std::vector<std::size_t> healthy;
    for (std::size_t i = 0; i < connection.rpc.size(); ++i) {
        all.push_back(i);
        if (!connection.rpc.isShunned(i))
            healthy.push_back(i);
    }
    const std::vector<std::size_t>& asked = reach == Reach::Everywhere || healthy.empty() ? all : healthy;
    std::vector<Lookup> lookups(signatures.size());
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return askEndpoint(connection, asked[i], signatures, lookups);
    };
    co_await forEachConcurrently(asked.size(), asked.size(), step);
    co_return lookups;
}

Task<Answer<std::optional<ChainTransaction>>> fetchTransaction(Connection& connection, Signature signature,
                                                               bool finalized) {
    Answer<std::optional<ChainTransaction>> answer;
    // More turns than endpoints, since several nodes may stand behind one.
    for (std::size_t turn = 0; turn < connection.rpc.size() + 2 && !(answer.value && *answer.value); ++turn) {
        const auto call = connection.rpc.ask(calls::transaction(signature, finalized), {Priority::Read, turn}, {});
        answer = co_await call;
    }
    co_return answer;
}

std::vector<Signature> signaturesOf(std::span<const TransactionRecord> records) {
    std::vector<Signature> signatures;
    signatures.reserve(records.size());
    for (const TransactionRecord& record : records)
        signatures.push_back(record.signature);
    return signatures;
}

} // namespace landfall

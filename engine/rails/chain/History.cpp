#include "engine/rails/chain/History.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/rails/chain/Lookup.h"

#include <set>

namespace landfall {
namespace {

constexpr int mostHistoryPages = 200;
/// A transaction signed after the newest known one may have landed this many slots before it.
constexpr std::uint64_t overlapSlots = 300;

struct Leads {
    std::vector<Signature> own;
    std::vector<Signature> foreign;
};

/// Anyone can send a memo to the payer, so this gives nothing unless the payer signed.
Task<> verifyLead(Connection& connection, const HistoryQuery& query, Signature signature,
                  std::optional<MarkedTransaction>& verified) {
    const Instant giveUpAt = connection.clock.now() + query.patience;
    for (;;) {
        const auto answer = co_await fetchTransaction(connection, signature, false);
        auto transaction = answer.value && *answer.value ? parseTransaction((*answer.value)->bytes) : std::nullopt;
        if (transaction && transaction->signatures.front() == signature) {
            const auto marker = Marker::of(transaction->message);
            if (marker && transaction->message.keys.front() == query.payer && hasValidSignatures(*transaction))
                verified = {std::move(*transaction), *marker, **answer.value};
            co_return;
        }
        if (connection.clock.now() >= giveUpAt)
            throw NoAnswer(codes::markerUnverifiable(signature));
        co_await connection.clock.sleep(500ms);
    }
}

void collectLeads(Ledger& ledger, const HistoryQuery& query, std::span<const HistoryEntry> page, Leads& leads) {
    for (const HistoryEntry& entry : page) {
        const auto marker = Marker::endOf(entry.memos);
        if (!marker)
            continue;
        if (marker->ledger != ledger.identity().id) {
            if (!entry.failed && !query.fingerprint.isEmpty() && marker->fingerprint == query.fingerprint)
                leads.foreign.push_back(entry.signature);
        } else if (!ledger.transactions.find(entry.signature) &&
                   (query.forAudit || !ledger.quarantines.isKnownStray(entry.signature))) {
            leads.own.push_back(entry.signature);
        }
    }
}

Task<Leads> readLeads(Connection& connection, Ledger& ledger, const HistoryQuery& query, HistoryScan& scan) {
    const std::optional<Slot> known = ledger.transactions.newestLandedSlot(query.payer);
    Leads leads;
    std::optional<HistoryEntry> oldest;
    for (int pages = 0; pages < mostHistoryPages; ++pages) {
        const auto before = oldest ? std::optional(oldest->signature) : std::nullopt;
        const auto call = connection.rpc.ask(calls::history(query.payer, before, connection.position.recentSlot()), {},
                                             connection.rpc.thoroughly(query.patience));
        const Answer<std::vector<HistoryEntry>> answer = co_await call;
        if (!answer.value && answer.failure->trouble != Trouble::Unsupported)
            answer.throwNoAnswer();
        if (!answer.value) {
            scan.warning = codes::endpointKeepsNoHistory(answer.endpoint);
            co_return leads;
        }
        const std::size_t straysBefore = leads.own.size();
        collectLeads(ledger, query, *answer.value, leads);
        if (!answer.value->empty())
            oldest = answer.value->back();
        scan.reachedItsEnd = answer.value->size() < historyPageSize;
        const bool farEnough = !query.forAudit && leads.own.size() == straysBefore &&
                               (!known || (oldest && oldest->slot + overlapSlots < *known));
        if (scan.reachedItsEnd || farEnough)
            break;
    }
    if (known && (!oldest || oldest->slot > *known))
        scan.warning = codes::historyEndsEarly();
    co_return leads;
}

} // namespace

std::vector<Signature> HistoryScan::straySignatures() const {
    std::vector<Signature> signatures;
    signatures.reserve(strays.size());
    for (const MarkedTransaction& stray : strays)
        signatures.push_back(stray.transaction.signatures.front());
    return signatures;
}

Task<HistoryScan> scanHistory(Connection& connection, Ledger& ledger, HistoryQuery query) {
    HistoryScan scan;
    Leads leads = co_await readLeads(connection, ledger, query, scan);
    if (query.forAudit) {
        const std::set<Signature> listed(leads.own.begin(), leads.own.end());
        std::ranges::copy_if(ledger.quarantines.strays(query.payer), std::back_inserter(leads.own),
                             [&](const Signature& each) { return !listed.contains(each); });
    }

    std::vector<std::optional<MarkedTransaction>> own(leads.own.size());
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return verifyLead(connection, query, leads.own[i], own[own.size() - 1 - i]);
    };
    co_await forEachConcurrently(own.size(), 4, step);
    for (std::optional<MarkedTransaction>& each : own) {
        if (each && each->marker.ledger == ledger.identity().id)
            scan.strays.push_back(std::move(*each));
    }

    for (const Signature& signature : leads.foreign) {
        std::optional<MarkedTransaction> foreign;
        co_await verifyLead(connection, query, signature, foreign);
        if (foreign && foreign->marker.fingerprint == query.fingerprint) {
            scan.paidElsewhere = codes::paidByAnotherLedger(printable(foreign->marker.ledger), signature);
            break;
        }
    }
    co_return scan;
}

} // namespace landfall

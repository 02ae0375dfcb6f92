#include "engine/rails/chain/History.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/rails/chain/Lookup.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Programs.h"

#include <QRegularExpression>

namespace landfall {
namespace {

/// A transaction signed after the newest known one may have landed this many slots before it.
constexpr std::uint64_t overlapSlots = 300;
/// How many transactions are searched for another ledger's payment of a file.
constexpr std::size_t entriesForAFile = 1000;
/// A calendar may have been this wrong when a ledger of format 1 was created.
constexpr Duration calendarMargin = 24h;
constexpr std::size_t fetchesAtOnce = 8;
constexpr Duration waitForTransaction = 500ms;

Slot withOverlap(Slot slot) {
    return Slot(slot.value - std::min(slot.value, overlapSlots));
}

/// Agave joins all of a transaction's memos, each behind its length. Some archives give only the first, and bare.
bool hasLengthPrefix(const HistoryEntry& entry) {
    static const QRegularExpression prefix(QStringLiteral(R"(\A\[\d+\] )"));
    return entry.memos.contains(prefix);
}

/// Anyone can name an account in a transaction. Only its owner or its delegate can make its tokens move.
bool spendsTokensOf(const Address& payer, const Message& message, const ChainTransaction& onChain) {
    const auto isFromPayer = [&](const Instruction& instruction) {
        const auto transfer = readTransfer(instruction);
        return transfer && transfer->token && transfer->amount > Amount() &&
               transfer->from == associatedTokenAddress(payer, *transfer->token).address;
    };
    return onChain.status.error.isEmpty() &&
           std::ranges::any_of(decompile(message).value_or(std::vector<Instruction>()), isFromPayer);
}

/// Anyone can send a memo to the payer, so this gives nothing unless the payer or its delegate signed.
Task<std::optional<MarkedTransaction>> readMarked(Connection& connection, const HistoryQuery& query,
                                                  Signature signature, std::optional<Slot> listedIn) {
    const Instant giveUpAt = connection.clock.now() + query.patience;
    for (;;) {
        const auto answer = co_await fetchTransaction(connection, signature, false);
        auto transaction = answer.value && *answer.value ? parseTransaction((*answer.value)->bytes) : std::nullopt;
        if (transaction && transaction->signatures.front() == signature) {
            const auto marker = Marker::of(transaction->message);
            const Message& message = transaction->message;
            const bool isPayers =
                message.keys.front() == query.payer || spendsTokensOf(query.payer, message, **answer.value);
            if (!marker || !isPayers || !hasValidSignatures(*transaction))
                co_return std::nullopt;
            co_return MarkedTransaction{std::move(*transaction), *marker, **answer.value};
        }
        if (listedIn) {
            // History can be stale. The finalized block is the authority, and a lead that it lacks is void.
            connection.blocks.forgetFailures();
            const BlockReader::Reading reading = co_await connection.blocks.at(*listedIn);
            if (reading.block && !reading.block->lists(signature))
                co_return std::nullopt;
        }
        if (connection.clock.now() >= giveUpAt)
            throw NoAnswer(codes::markerUnverifiable(signature));
        co_await connection.clock.sleep(waitForTransaction);
    }
}

struct Fetch {
    Signature signature;
    std::optional<Slot> listedIn;
    std::optional<Timestamp> time;
    std::optional<MarkedTransaction> marked;
};

Task<> fetchOne(Connection& connection, const HistoryQuery& query, Fetch& fetch) {
    const auto reading = readMarked(connection, query, fetch.signature, fetch.listedIn);
    fetch.marked = co_await reading;
    if (fetch.marked)
        fetch.marked->time = fetch.time;
}

Task<> fetchAll(Connection& connection, const HistoryQuery& query, std::vector<Fetch>& fetches) {
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return fetchOne(connection, query, fetches[i]);
    };
    co_await forEachConcurrently(fetches.size(), fetchesAtOnce, step);
}

} // namespace

std::optional<bool> showsEveryMemo(std::vector<HistoryEntry> sample) {
    // A transaction that only names the program has no memo on any endpoint.
    std::erase_if(sample, [](const HistoryEntry& entry) { return entry.memos.isEmpty(); });
    return sample.empty() ? std::nullopt : std::optional(std::ranges::all_of(sample, hasLengthPrefix));
}

std::vector<Signature> HistoryScan::straySignatures() const {
    std::vector<Signature> signatures;
    signatures.reserve(strays.size());
    for (const MarkedTransaction& stray : strays)
        signatures.push_back(stray.transaction.signatures.front());
    return signatures;
}

bool HistoryReader::Reading::reaches(const Depth& depth) const {
    if (reachedItsEnd)
        return true;
    if (!oldest || entries < depth.entries)
        return false;
    return depth.slot ? oldest->slot < *depth.slot : oldest->time && oldest->time < depth.time;
}

HistoryReader::Depth HistoryReader::depthFor(const Ledger& ledger, const HistoryQuery& query) {
    std::optional<Slot> known = ledger.identity().createdSlot;
    if (!query.forAudit)
        known = std::max(
            {known, ledger.payers.historyReadUpTo(query.payer), ledger.transactions.newestLandedSlot(query.payer)});
    return {known ? std::optional(withOverlap(*known)) : std::nullopt, ledger.identity().createdAt - calendarMargin,
            query.fingerprints.isEmpty() ? 0 : entriesForAFile};
}

/// The Memo program's own history is full of memos, and so shows which kind of endpoint this is.
Task<bool> HistoryReader::listsEveryMemo(QString endpoint) {
    if (m_listsEveryMemo.contains(endpoint))
        co_return m_listsEveryMemo.at(endpoint);
    constexpr int sampleSize = 50;
    const auto call = m_connection.rpc.ask(calls::history(programs::memo, std::nullopt, Slot(), sampleSize), {}, {});
    const Answer<std::vector<HistoryEntry>> sample = co_await call;
    const bool isOfEndpoint = sample.value && sample.endpoint == endpoint;
    const std::optional<bool> shows = isOfEndpoint ? showsEveryMemo(*sample.value) : std::nullopt;
    if (shows)
        m_listsEveryMemo[endpoint] = *shows;
    co_return shows.value_or(false);
}

Task<> HistoryReader::addLeads(const Ledger& ledger, const HistoryQuery& query, QString endpoint,
                               std::vector<HistoryEntry> page, Reading& reading) {
    std::vector<Fetch> unmarked;
    bool hidesOurMarker = false;
    for (const auto oneRead = ledger.snapshot(); const HistoryEntry& entry : page) {
        const auto marker = Marker::endOf(entry.memos);
        if (ledger.transactions.has(entry.signature)) {
            // Each of our own transactions has a marker, so the listing must show it.
            hidesOurMarker = hidesOurMarker || !marker || !hasLengthPrefix(entry);
            m_listsEveryMemo.try_emplace(endpoint, true);
        } else if (marker) {
            reading.leads[entry.signature] = {entry.signature, entry.slot, entry.failed, *marker, entry.time};
        } else {
            unmarked.push_back({entry.signature, entry.slot, entry.time});
        }
    }
    if (hidesOurMarker)
        m_listsEveryMemo[endpoint] = false;
    if (unmarked.empty())
        co_return;
    const bool isTrusted = co_await listsEveryMemo(endpoint);
    if (isTrusted)
        co_return;
    co_await fetchAll(m_connection, query, unmarked);
    for (const Fetch& each : unmarked) {
        if (each.marked)
            reading.leads[each.signature] = {each.signature, *each.listedIn,
                                             !each.marked->onChain.status.error.isEmpty(), each.marked->marker,
                                             each.time};
    }
}

/// For a listing that ended. The account may be no older than that, or the endpoint may have forgotten the rest.
Task<Reason> HistoryReader::warnOfShortHistory(const Ledger& ledger, const Address& payer, const Depth& depth,
                                               const Reading& reading) {
    const std::optional<Slot> landed = ledger.transactions.newestLandedSlot(payer);
    if (landed && (!reading.oldest || reading.oldest->slot > *landed))
        co_return codes::historyEndsEarly();
    if (!depth.slot || (reading.oldest && reading.oldest->slot <= *depth.slot + overlapSlots))
        co_return Reason();
    const std::optional<HistoryStart> start = co_await m_connection.historyStart();
    co_return start && start->firstBlock > *depth.slot + overlapSlots ? codes::historyEndsEarly() : Reason();
}

Task<HistoryReader::Reading> HistoryReader::read(const Ledger& ledger, HistoryQuery query) {
    const Depth depth = depthFor(ledger, query);
    // An earlier reading that went far enough needs only the transactions since.
    std::optional<Reading> earlier;
    const auto remembered = m_readings.find(query.payer);
    if (!query.forAudit && remembered != m_readings.end() && remembered->second.reaches(depth))
        earlier = remembered->second;

    Reading reading;
    // A page may be short although more follows, so only an empty one is the end.
    while (!reading.reaches(depth)) {
        const auto before = reading.oldest ? std::optional(reading.oldest->signature) : std::nullopt;
        const auto call = m_connection.rpc.ask(calls::history(query.payer, before, m_connection.position.recentSlot()),
                                               {}, m_connection.rpc.thoroughly(query.patience));
        Answer<std::vector<HistoryEntry>> answer = co_await call;
        if (!answer.value && answer.failure->trouble == Trouble::Unsupported) {
            reading.warning = codes::endpointKeepsNoHistory(answer.endpoint);
            co_return reading;
        }
        if (!answer.value)
            answer.throwNoAnswer();

        std::vector<HistoryEntry> page = std::move(*answer.value);
        reading.reachedItsEnd = page.empty();
        if (page.empty())
            break;
        if (page.back().signature == before)
            throw NoAnswer(codes::historyRepeatsItself(answer.endpoint));
        reading.newest = reading.newest.value_or(page.front());
        reading.oldest = page.back();
        const bool mayMeetEarlier = earlier && earlier->newest;
        const auto met =
            mayMeetEarlier ? std::ranges::find(page, earlier->newest->signature, &HistoryEntry::signature) : page.end();
        const bool meetsEarlier = met != page.end();
        page.erase(met, page.end());
        reading.entries += page.size();
        co_await addLeads(ledger, query, answer.endpoint, page, reading);
        if (meetsEarlier) {
            earlier->newest = reading.newest;
            earlier->entries += reading.entries;
            earlier->leads.merge(reading.leads);
            co_return std::move(*earlier);
        }
    }
    if (reading.reachedItsEnd)
        reading.warning = co_await warnOfShortHistory(ledger, query.payer, depth, reading);
    co_return reading;
}

Task<HistoryScan> HistoryReader::scan(const Ledger& ledger, HistoryQuery query) {
    const Slot begunAt = m_connection.position.recentSlot();
    const Reading reading = co_await read(ledger, query);
    HistoryScan scan{.warning = reading.warning, .reachedItsEnd = reading.reachedItsEnd};
    // Another endpoint may know more, so a reading that fell short is not remembered.
    if (reading.warning.isEmpty()) {
        scan.readUpTo = begunAt;
        m_readings[query.payer] = reading;
    }

    std::vector<Fetch> own;
    std::vector<Fetch> foreign;
    for (const auto& [signature, lead] : reading.leads) {
        const bool isOwn = lead.marker.ledger == ledger.identity().id;
        const bool isNews = query.forAudit || !ledger.quarantines.isKnownStray(signature);
        if (isOwn && isNews && !ledger.transactions.has(signature))
            own.push_back({signature, lead.slot, lead.time});
        if (!isOwn && !lead.failed && query.fingerprints.contains(lead.marker.fingerprint))
            foreign.push_back({signature, lead.slot});
    }
    if (query.forAudit) { // An earlier scan may have seen strays that this endpoint does not list.
        for (const Signature& signature : ledger.quarantines.strays(query.payer)) {
            if (!reading.leads.contains(signature) && !isClientId(signature))
                own.push_back({signature});
        }
    }

    co_await fetchAll(m_connection, query, own);
    for (Fetch& each : own) {
        if (each.marked && each.marked->marker.ledger == ledger.identity().id)
            scan.strays.push_back(std::move(*each.marked));
    }
    std::ranges::sort(scan.strays, {}, [](const MarkedTransaction& stray) {
        return std::pair(stray.onChain.status.slot, stray.marker.sequence);
    });
    for (Fetch& each : foreign) {
        co_await fetchOne(m_connection, query, each);
        if (each.marked && query.fingerprints.contains(each.marked->marker.fingerprint)) {
            scan.paidElsewhere = codes::paidByAnotherLedger(printable(each.marked->marker.ledger), each.signature);
            break;
        }
    }
    co_return scan;
}

} // namespace landfall

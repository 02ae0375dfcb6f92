#include "engine/rails/chain/Prover.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"

namespace landfall {
namespace {

bool cacheMayProve(const Connection& connection, const Inquiry& inquiry) {
    return !inquiry.sighted && !connection.settings.proofByBlocksOnly;
}

/// The first half of the cache proof: a null status from a slot that turned out to be a block inside the window.
Task<std::shared_ptr<const Block>> findCacheWitness(Connection& connection, Inquiry& inquiry) {
    std::set<Slot>& slots = inquiry.absentAt;
    for (int tries = 0; tries < 4 && connection.position.isFinalizedPast(inquiry.deadline); ++tries) {
        const auto unfinalized = slots.upper_bound(connection.position.finalized()->slot);
        if (unfinalized == slots.begin())
            break;
        const Slot slot = *std::prev(unfinalized);
        const auto origin = co_await anchor(connection, inquiry);
        if (!origin)
            break;
        const BlockReader::Reading reading = co_await connection.blocks.at(slot);
        if (!reading.block) { // A fork's slot, or a block that is missing.
            slots.erase(slot);
            continue;
        }
        const BlockHeight height = reading.block->height;
        const CacheVerdict verdict = judgeCache(origin->height, inquiry.deadline, height);
        if (verdict == CacheVerdict::Proves)
            co_return reading.block;
        if (verdict == CacheVerdict::TooEarly) {
            slots.erase(slots.begin(), slots.upper_bound(slot));
            break;
        }
        const std::uint64_t excess = height.value - (origin->height + blockhashLife + cacheWindow).value;
        slots.erase(slots.upper_bound(Slot(slot.value - std::min(slot.value, excess))), slots.end());
    }
    co_return nullptr;
}

/// A block shows that a transaction ran, and not whether it paid.
Task<> readResult(Connection& connection, Inquiry& inquiry, Slot slot) {
    inquiry.listed = true;
    const auto answer = co_await fetchTransaction(connection, inquiry.record.signature, true);
    if (answer.value && *answer.value)
        inquiry.finding.proof = settlementOf((*answer.value)->status, answer.endpoint);
    else
        inquiry.finding.said.push_back(codes::listedWithoutResult(slot));
}

Task<> walkBlocks(Connection& connection, Inquiry& inquiry) {
    const auto origin = co_await anchor(connection, inquiry);
    if (!origin)
        co_return;
    std::shared_ptr<const Block> block = origin;
    while (block->height < lastChance(inquiry.deadline)) {
        const std::size_t wanted = lastChance(inquiry.deadline).value - block->height.value;
        const BlockReader::Reading next = co_await connection.blocks.after(block, wanted);
        if (!next.block || !follows(*block, *next.block)) {
            inquiry.finding.said.push_back(
                codes::blockUnreadable(block->slot, next.block ? codes::blockHeightWrong() : next.complaint));
            co_return;
        }
        block = next.block;
        inquiry.walkedTo = std::max(inquiry.walkedTo, block->height);
        if (block->lists(inquiry.record.signature)) {
            co_await readResult(connection, inquiry, block->slot);
            co_return;
        }
    }
    inquiry.finding.proof = {Outcome::Expired, Evidence::Blocks,
                             codes::provedByBlocks(origin->slot, block->slot, block->height)};
}

/// A walk costs 151 calls, so it waits while a status or the cache proof may still come.
bool isWorthWalking(const Connection& connection, const Inquiry& inquiry, const Lookup& lookup) {
    const Tip& tip = *connection.position.finalized();
    const bool absent = !lookup.sightedIn && lookup.absentAt >= tip.slot;
    const bool cacheIsPast = !cacheMayProve(connection, inquiry) || tip.height > inquiry.deadline + cacheWindow;
    return inquiry.urgent || (absent && cacheIsPast);
}

Reason describeWait(const Connection& connection, const Inquiry& inquiry) {
    const auto& tip = connection.position.finalized();
    if (!tip)
        return codes::tipUnknown();
    return codes::mayStillLand(tip->height, lastChance(inquiry.deadline));
}

} // namespace

Task<std::shared_ptr<const Block>> anchor(Connection& connection, Inquiry& inquiry) {
    const Lifetime& lifetime = inquiry.record.lifetime;
    const BlockReader::Reading origin = co_await connection.blocks.at(lifetime.slot);
    const auto deadline = origin.block ? checkedDeadline(lifetime, *origin.block) : std::nullopt;
    if (!deadline) {
        inquiry.finding.said.push_back(
            codes::originUnreadable(lifetime.slot, origin.block ? codes::slotHasAnotherHash() : origin.complaint));
        co_return nullptr;
    }
    inquiry.deadline = *deadline;
    co_return origin.block;
}

Task<> examine(Connection& connection, std::vector<Inquiry*> inquiries, Reach reach) {
    connection.blocks.forgetFailures();
    std::vector<std::shared_ptr<const Block>> witnesses(inquiries.size());
    std::vector<Signature> signatures;
    for (std::size_t i = 0; i < inquiries.size(); ++i) {
        signatures.push_back(inquiries[i]->record.signature);
        if (cacheMayProve(connection, *inquiries[i]))
            witnesses[i] = co_await findCacheWitness(connection, *inquiries[i]);
    }
    const std::vector<Lookup> lookups = co_await lookUp(connection, signatures, reach);

    for (std::size_t i = 0; i < inquiries.size(); ++i) {
        Inquiry& inquiry = *inquiries[i];
        const Lookup& lookup = inquiry.lookup = lookups[i];
        inquiry.finding = {lookup.landed, lookup.said};
        inquiry.sighted = inquiry.sighted || lookup.sightedIn;
        if (lookup.landed || !lookup.answered())
            continue;
        if (witnesses[i] && lookup.historySearched && cacheMayProve(connection, inquiry))
            inquiry.finding.proof = {Outcome::Expired, Evidence::Cache,
                                     codes::provedByCache(witnesses[i]->slot, witnesses[i]->height, inquiry.deadline)};
        else if (!connection.position.isFinalizedPast(inquiry.deadline))
            inquiry.finding.said.push_back(describeWait(connection, inquiry));
        else if (isWorthWalking(connection, inquiry, lookup))
            co_await walkBlocks(connection, inquiry);
    }
}

Task<std::vector<Inquiry>> examineFully(Connection& connection, std::vector<TransactionRecord> records) {
    std::vector<Inquiry> inquiries(records.begin(), records.end());
    std::vector<Inquiry*> each;
    for (Inquiry& inquiry : inquiries) {
        inquiry.urgent = true;
        each.push_back(&inquiry);
    }
    if (!each.empty()) {
        const Persistence persistence = connection.rpc.thoroughly();
        co_await connection.position.refreshFinalized(persistence);
        co_await examine(connection, each, Reach::Everywhere);
    }
    co_return inquiries;
}

} // namespace landfall

#include "engine/rails/chain/Prover.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"

#include <algorithm>

namespace landfall {
namespace {

/// The walk has read every block in these slots, so it also voids a lead to a slot that was skipped.
bool hasVoidedLeads(const Inquiry& inquiry) {
    return std::ranges::all_of(inquiry.lookup.leads, [&](const SignatureStatus& lead) {
        return inquiry.origin->slot <= lead.slot && lead.slot <= inquiry.walked->slot;
    });
}

/// `tip` was final before the inquiry's lookup began, so a lookup that found nothing is the proof's last look.
Task<> proveExpiry(Connection& connection, Inquiry& inquiry, Tip tip) {
    Reason obstacle = co_await anchor(connection, inquiry);
    if (tip.height <= inquiry.deadline) {
        inquiry.finding.said.push_back(codes::mayStillLand(tip.height, lastChance(inquiry.deadline)));
        co_return;
    }
    if (inquiry.lookup.sightedIn && !inquiry.outweighsSightings)
        co_return;
    if (obstacle.isEmpty())
        obstacle = co_await walkBlocks(connection, inquiry);
    if (!obstacle.isEmpty()) {
        inquiry.finding.said.push_back(obstacle);
    } else if (!inquiry.listedIn && hasVoidedLeads(inquiry)) {
        const Block& last = *inquiry.walked;
        require(last.height >= lastChance(inquiry.deadline), "every block that could execute it was read");
        inquiry.finding.proof = {Outcome::Expired, Evidence::Blocks,
                                 codes::provedByBlocks(inquiry.origin->slot, last.slot, last.height)};
    }
}

Task<> conclude(Connection& connection, Inquiry& inquiry, std::optional<Tip> tip) {
    Lookup& lookup = inquiry.lookup;
    inquiry.finding = {lookup.landed, lookup.said};
    if (lookup.listedIn)
        inquiry.listedIn = lookup.listedIn;
    if (lookup.landed)
        co_return;
    if (inquiry.earlierProof && lookup.leads.empty()) {
        inquiry.finding.proof = inquiry.earlierProof;
        co_return;
    }
    if (lookup.answered && !tip)
        inquiry.finding.said.push_back(codes::tipUnknown());
    else if (lookup.answered && !inquiry.listedIn)
        co_await proveExpiry(connection, inquiry, *tip);
    if (!inquiry.listedIn)
        co_return;

    // A list of signatures shows that a transaction ran, and not whether it paid.
    inquiry.finding.ran = true;
    if (lookup.answered)
        co_await readResult(connection, inquiry.record.signature, *inquiry.listedIn, lookup);
    inquiry.finding.proof = lookup.landed;
    if (!lookup.landed)
        inquiry.finding.said.push_back(codes::listedWithoutResult(*inquiry.listedIn));
}

} // namespace

Task<Reason> anchor(Connection& connection, Inquiry& inquiry) {
    const Lifetime& lifetime = inquiry.record.lifetime;
    const ChainPosition& position = connection.position;
    if (inquiry.origin)
        co_return Reason();
    if (!position.finalized() || position.finalized()->slot < lifetime.slot)
        co_return codes::originUnreadable(lifetime.slot, codes::slotNotFinal());
    const BlockReader::Reading origin = co_await connection.blocks.withHash(lifetime.blockhash, lifetime.slot);
    if (!origin.block) {
        inquiry.deadline = std::min(inquiry.deadline, latestDeadline(lifetime, *position.firstFinalized()));
        co_return codes::originUnreadable(lifetime.slot, origin.complaint);
    }
    inquiry.origin = origin.block;
    inquiry.walked = origin.block;
    inquiry.deadline = checkedDeadline(lifetime, origin.block->height);
    co_return Reason();
}

Task<Reason> walkBlocks(Connection& connection, Inquiry& inquiry) {
    if (!inquiry.origin)
        co_return Reason();
    const BlockHeight last = std::min(lastChance(inquiry.deadline), connection.position.finalized()->height);
    while (!inquiry.listedIn && inquiry.walked->height < last) {
        const std::shared_ptr<const Block> parent = inquiry.walked;
        const std::size_t wanted = last.value - parent->height.value;
        const BlockReader::Reading next = co_await connection.blocks.after(parent, wanted);
        if (!next.block || !follows(*parent, *next.block))
            co_return codes::blockUnreadable(parent->slot, next.block ? codes::blockHeightWrong() : next.complaint);
        if (next.block->lists(inquiry.record.signature))
            inquiry.listedIn = next.block->slot;
        else
            inquiry.walked = next.block;
    }
    co_return Reason();
}

Task<> examine(Connection& connection, std::vector<Inquiry*> inquiries, Reach reach) {
    const std::optional<Tip> tip = connection.position.finalized();
    std::vector<Signature> signatures;
    signatures.reserve(inquiries.size());
    for (const Inquiry* inquiry : inquiries)
        signatures.push_back(inquiry->record.signature);
    std::vector<Lookup> lookups = co_await lookUp(connection, signatures, reach);
    for (std::size_t i = 0; i < inquiries.size(); ++i) {
        inquiries[i]->lookup = std::move(lookups[i]);
        co_await conclude(connection, *inquiries[i], tip);
    }
}

Task<std::vector<Inquiry>> examineFully(Connection& connection, std::vector<TransactionRecord> records,
                                        bool provesAgain) {
    std::vector<Inquiry> inquiries(records.begin(), records.end());
    std::vector<Inquiry*> each;
    for (Inquiry& inquiry : inquiries) {
        inquiry.outweighsSightings = true;
        if (!provesAgain)
            inquiry.earlierProof = provenExpiryOf(inquiry.record);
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

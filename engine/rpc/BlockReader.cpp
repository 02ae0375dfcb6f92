#include "engine/rpc/BlockReader.h"

#include "engine/domain/codes/EndpointCodes.h"

#include <algorithm>

namespace landfall {
namespace {

/// About 25 MB at mainnet's 1,500 transactions a block.
constexpr std::size_t mostBlocksKept = 2048;
constexpr std::size_t blocksAtOnce = 16;
/// A range allows for this many skipped slots, beyond one for each block that is wanted.
constexpr std::uint64_t spareSlots = 64;
/// After an empty range the next is this many times as long, so that a cluster's long halt is soon crossed.
constexpr std::uint64_t rangeGrowth = 30;
constexpr int mostRangesInAList = 200;

} // namespace

void BlockReader::forgetFailures() {
    m_missingSlots.clear();
    m_missingHashes.clear();
    m_gapsAfter.clear();
}

Task<BlockReader::Reading> BlockReader::fetch(Slot slot, std::size_t turn) {
    if (m_bySlot.contains(slot))
        co_return Reading{m_bySlot.at(slot)};
    const auto call = m_rpc.ask(calls::finalizedBlock(slot), {Priority::Settle, turn}, m_rpc.thoroughly());
    Answer<Block> answer = co_await call;
    if (!answer.value)
        co_return Reading{nullptr, answer.complaint()};
    if (m_bySlot.size() >= mostBlocksKept) {
        m_bySlot.clear();
        m_byHash.clear();
        m_byPrevious.clear();
    }
    const auto block = std::make_shared<const Block>(std::move(*answer.value));
    m_bySlot[slot] = block;
    m_byHash[block->hash] = block;
    m_byPrevious[block->previous] = block;
    co_return Reading{block};
}

Task<> BlockReader::fetchUnless(bool& stopped, Slot slot, std::size_t turn, std::optional<Blockhash> sought) {
    if (stopped)
        co_return;
    const Reading reading = co_await fetch(slot, turn);
    if (!reading.block || reading.block->hash == sought)
        stopped = true;
}

Task<> BlockReader::fetchAll(std::vector<Slot> slots, std::size_t turn, std::optional<Blockhash> sought) {
    bool stopped = false;
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return fetchUnless(stopped, slots[i], turn, sought);
    };
    co_await forEachConcurrently(slots.size(), blocksAtOnce, step);
}

Task<Answer<std::vector<Slot>>> BlockReader::list(Slot first, Slot last, std::size_t enough, std::size_t turn) {
    const Routing routing{Priority::Settle, turn};
    Answer<std::vector<Slot>> all;
    all.value.emplace();
    std::uint64_t span = 2 * enough + spareSlots;
    for (int ranges = 0; ranges < mostRangesInAList && first <= last && all.value->size() < enough; ++ranges) {
        span =
            std::min({span, last.value - first.value + 1, std::uint64_t{m_rpc.longestList(ListKind::Slots, routing)}});
        const auto call = m_rpc.ask(calls::finalizedSlots(first, first + (span - 1)), routing, {});
        const Answer<std::vector<Slot>> part = co_await call;
        if (part.asksForLess) {
            span = (span + 1) / 2;
            continue;
        }
        if (!part.value)
            co_return all.value->empty() ? part : all;
        all.endpoint = part.endpoint;
        std::ranges::copy(*part.value, std::back_inserter(*all.value));
        first = first + span;
        span *= part.value->empty() ? rangeGrowth : 1;
    }
    co_return all;
}

Task<BlockReader::Reading> BlockReader::at(Slot slot) {
    if (m_missingSlots.contains(slot))
        co_return Reading{nullptr, m_missingSlots.at(slot)};
    Reading reading = co_await fetch(slot, 0);
    if (!reading.block)
        m_missingSlots[slot] = reading.complaint;
    co_return reading;
}

Task<BlockReader::Reading> BlockReader::withHash(Blockhash hash, Slot near) {
    if (m_byHash.contains(hash))
        co_return Reading{m_byHash.at(hash)};
    if (m_missingHashes.contains(hash))
        co_return Reading{nullptr, m_missingHashes.at(hash)};
    const Reading named = co_await at(near);
    if (named.block && named.block->hash == hash)
        co_return named;

    const Slot first(near.value - std::min(near.value, blockhashSlotMargin));
    const Slot last = near + blockhashSlotMargin;
    const auto distance = [near](Slot slot) { return std::max(slot, near).value - std::min(slot, near).value; };
    for (std::size_t turn = 0; turn < m_rpc.size(); ++turn) {
        const auto listing = list(first, last, 2 * blockhashSlotMargin + 1, turn);
        const Answer<std::vector<Slot>> listed = co_await listing;
        std::vector<Slot> slots = listed.value.value_or(std::vector<Slot>());
        std::ranges::stable_sort(slots, {}, distance);
        co_await fetchAll(slots, turn, hash);
        if (m_byHash.contains(hash))
            co_return Reading{m_byHash.at(hash)};
    }
    m_missingHashes[hash] = named.block ? codes::noBlockWithHash() : named.complaint;
    co_return Reading{nullptr, m_missingHashes.at(hash)};
}

Task<BlockReader::Reading> BlockReader::after(std::shared_ptr<const Block> parent, std::size_t wanted) {
    if (m_byPrevious.contains(parent->hash))
        co_return Reading{m_byPrevious.at(parent->hash)};
    if (m_gapsAfter.contains(parent->slot))
        co_return Reading{nullptr, m_gapsAfter.at(parent->slot)};

    const Slot first = parent->slot + 1;
    const Slot last = std::max(first, m_position.finalized().value_or(Tip()).slot);
    Reason complaint;
    // More turns than endpoints, since several nodes may stand behind one.
    for (std::size_t turn = 0; turn < 2 * m_rpc.size() + 1; ++turn) {
        // The list only says where to look. A slot that it leaves out may be skipped, or merely missing.
        const auto listing = list(first, last, wanted, turn);
        Answer<std::vector<Slot>> listed = co_await listing;
        if (!listed.value || listed.value->empty()) {
            complaint = listed.value ? codes::noLaterBlock(listed.endpoint) : listed.complaint();
            continue;
        }
        std::vector<Slot>& slots = *listed.value;
        const Reading next = co_await fetch(slots.front(), turn);
        if (next.block && next.block->previous == parent->hash) {
            slots.resize(std::min(wanted, slots.size()));
            const Task<> readingAhead = fetchAll(slots, turn, std::nullopt);
            co_await readingAhead;
            co_return next;
        }
        complaint = next.block ? codes::blockDoesNotFollow(listed.endpoint) : next.complaint;
    }
    m_gapsAfter[parent->slot] = complaint;
    co_return Reading{nullptr, complaint};
}

} // namespace landfall

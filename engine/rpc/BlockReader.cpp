#include "engine/rpc/BlockReader.h"

#include "engine/domain/codes/EndpointCodes.h"

namespace landfall {
namespace {

/// About 25 MB at mainnet's 1,500 transactions a block.
constexpr std::size_t mostBlocksKept = 2048;
constexpr std::size_t blocksAtOnce = 4;

} // namespace

void BlockReader::forgetFailures() {
    m_missing.clear();
    m_gapsAfter.clear();
}

Task<BlockReader::Reading> BlockReader::fetch(Slot slot, Routing routing, Persistence persistence) {
    if (m_bySlot.contains(slot))
        co_return Reading{m_bySlot.at(slot)};
    const Task<Answer<Block>> call = m_rpc.ask(calls::finalizedBlock(slot), std::move(routing), persistence);
    Answer<Block> answer = co_await call;
    if (!answer.value)
        co_return Reading{nullptr, answer.complaint()};
    if (m_bySlot.size() >= mostBlocksKept) {
        m_bySlot.clear();
        m_byPrevious.clear();
    }
    const auto block = std::make_shared<const Block>(std::move(*answer.value));
    m_bySlot[slot] = m_byPrevious[block->previous] = block;
    co_return Reading{block};
}

Task<BlockReader::Reading> BlockReader::at(Slot slot) {
    if (m_missing.contains(slot))
        co_return Reading{nullptr, m_missing.at(slot)};
    const Task<Reading> task = fetch(slot, {Priority::Settle}, m_rpc.thoroughly());
    Reading reading = co_await task;
    if (!reading.block)
        m_missing[slot] = reading.complaint;
    co_return reading;
}

Task<> BlockReader::prefetch(Slot slot, std::size_t turn, bool& failed) {
    if (failed)
        co_return;
    const Task<Reading> task = fetch(slot, {Priority::Settle, turn}, m_rpc.thoroughly());
    const Reading reading = co_await task;
    failed = failed || !reading.block;
}

Task<BlockReader::Reading> BlockReader::after(std::shared_ptr<const Block> parent, std::size_t wanted) {
    if (m_byPrevious.contains(parent->hash))
        co_return Reading{m_byPrevious.at(parent->hash)};
    if (m_gapsAfter.contains(parent->slot))
        co_return Reading{nullptr, m_gapsAfter.at(parent->slot)};

    Reason complaint;
    std::uint64_t span = 2 * wanted + 64;
    for (std::size_t turn = 0; turn < 2 * m_rpc.size() + 1; ++turn) {
        // The list only says where to look. A slot that it leaves out may be skipped, or merely missing.
        const Task<Answer<std::vector<Slot>>> call =
            m_rpc.ask(calls::finalizedSlots(parent->slot + 1, parent->slot + span), {Priority::Settle, turn}, {});
        const Answer<std::vector<Slot>> listed = co_await call;
        if (!listed.value || listed.value->empty()) {
            complaint = listed.value ? codes::noLaterBlock(listed.endpoint) : listed.complaint();
            span = listed.value ? std::min<std::uint64_t>(span * 30, 400'000) : span;
            continue;
        }
        const std::vector<Slot>& slots = *listed.value;
        const Task<Reading> task = fetch(slots.front(), {Priority::Settle, turn}, m_rpc.thoroughly());
        const Reading next = co_await task;
        if (next.block && next.block->previous == parent->hash) {
            bool failed = false;
            const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
                return prefetch(slots[i], turn, failed);
            };
            const std::size_t count = std::min(wanted, slots.size());
            co_await forEachConcurrently(count, blocksAtOnce, step);
            co_return next;
        }
        complaint = next.block ? codes::blockDoesNotFollow(listed.endpoint) : next.complaint;
    }
    m_gapsAfter[parent->slot] = complaint;
    co_return Reading{nullptr, complaint};
}

} // namespace landfall

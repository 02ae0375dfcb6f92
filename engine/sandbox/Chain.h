#pragma once

#include "engine/core/Clock.h"
#include "engine/sandbox/ChainFile.h"
#include "engine/sandbox/Runtime.h"

#include <map>

namespace landfall::practice {

/// The one true chain, which every node sees some part of. Use it inside `visit` or `read` only.
class Chain {
public:
    Chain(Clock& clock, const SandboxOptions& options);

    /// Catches up with the file and the clock, does the work, and makes all of that durable. Visits may nest.
    void visit(const std::function<void()>& work);

    template <class Work>
    auto read(const Work& work) {
        std::optional<decltype(work())> result;
        visit([&] { result.emplace(work()); });
        return std::move(*result);
    }

    [[nodiscard]] const Blocks& blocks() const { return m_blocks; }
    [[nodiscard]] Slot slot() const { return m_slot; }
    [[nodiscard]] BlockHeight tip() const { return m_blocks.heightAt(m_slot); }
    [[nodiscard]] Duration slotTime() const { return m_slotTime; }
    [[nodiscard]] const AccountStore& accounts() const { return m_accounts; }
    [[nodiscard]] const History& history() const { return m_history; }
    [[nodiscard]] Bank bankAt(BlockHeight height) const;
    [[nodiscard]] Execution executionOf(const Record& record) const;
    [[nodiscard]] Bytes wireOf(const Record& record) const;
    SandboxHooks& hooks() { return m_hooks; }

    /// The last block that can execute the message. Nothing if its blockhash is not ours.
    [[nodiscard]] std::optional<BlockHeight> lastBlockFor(const Message& message) const;

    /// Hands a rightly signed transaction to the leader of a block to come. Like a real leader's queue, this one is not
    /// durable.
    void schedule(Transaction transaction, BlockHeight height);
    tl::expected<Execution, std::string> executeNow(const Transaction& transaction);
    void put(const Address& address, const Account& account);
    /// Gets there ahead of the clock, and goes on from there.
    void leapTo(Slot slot);
    void halt(bool halted);

private:
    void forget();
    void catchUpWithFile();
    [[nodiscard]] Slot slotByClock() const;
    void produceThrough(Slot slot);
    /// Gives the error, as JSON, if the tip does not take the transaction.
    std::string executeAtTip(const Transaction& transaction);
    void store(Entry entry);
    void apply(Entry entry);

    Clock& m_clock;
    Duration m_slotTime;
    bool m_v1;
    Blocks m_blocks;
    std::unique_ptr<ChainFile> m_file;
    SandboxHooks m_hooks;

    AccountStore m_accounts;
    History m_history;
    std::multimap<BlockHeight, Transaction> m_waiting;

    Slot m_slot;
    Slot m_anchorSlot; ///< Where the chain stood at `m_anchorTime`.
    Instant m_anchorTime;
    bool m_halted = false;
    bool m_visiting = false;
    bool m_resumed = false;
};

} // namespace landfall::practice

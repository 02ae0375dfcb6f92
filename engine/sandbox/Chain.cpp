#include "engine/sandbox/Chain.h"

#include "engine/sandbox/Fixtures.h"

#include <QScopedValueRollback>

namespace landfall::practice {
namespace {

/// A new chain has a past, so that it has finalized blocks and a full status cache from the start.
constexpr std::uint64_t blocksAtStart = 1000;

std::string memosOf(const Message& message) {
    std::string memos;
    for (const CompiledInstruction& instruction : message.instructions) {
        if (message.keys[instruction.program] != programs::memo)
            continue;
        memos += (memos.empty() ? "[" : "; [") + std::to_string(instruction.data.size()) + "] ";
        memos += asChars(instruction.data);
    }
    return memos;
}

} // namespace

Chain::Chain(Clock& clock, const SandboxOptions& options)
    : m_clock(clock), m_slotTime(options.slotTime), m_v1(options.v1), m_blocks(Blocks::from(options)),
      m_slot(m_blocks.slotOf(BlockHeight(blocksAtStart + m_blocks.toFinalized))), m_anchorSlot(m_slot),
      m_anchorTime(clock.now()) {
    if (!options.path.isEmpty()) {
        m_file = std::make_unique<ChainFile>(options.path, m_blocks, Head{m_slot, clock.calendarTime()});
        m_blocks = m_file->blocks();
    }
    forget();
}

void Chain::visit(const std::function<void()>& work) {
    if (m_visiting)
        return work();
    const QScopedValueRollback visiting(m_visiting, true);
    try {
        if (m_file)
            catchUpWithFile();
        const Slot stored = m_slot;
        produceThrough(slotByClock());
        work();
        if (!m_file)
            return;
        if (m_slot != stored)
            m_file->setHead({m_slot, m_clock.calendarTime()});
        m_file->commit();
    } catch (...) {
        // Nobody has been told of what the file lacks, so the file is the truth.
        if (m_file) {
            m_file->abandon();
            forget();
        }
        throw;
    }
}

void Chain::forget() {
    m_accounts = {};
    m_history = {};
    apply({std::nullopt, genesisAccounts(m_v1)});
}

void Chain::catchUpWithFile() {
    const Head head = m_file->begin([this](Entry entry) { apply(std::move(entry)); });
    m_slot = head.slot;
    if (std::exchange(m_resumed, true) && m_slot <= slotByClock())
        return;
    // The chain ran on while no process had it open, or another process is ahead of this one.
    m_anchorSlot = m_slot + std::max(m_clock.calendarTime() - head.at, 0ms) / m_slotTime;
    m_anchorTime = m_clock.now();
}

Slot Chain::slotByClock() const {
    return m_halted ? m_anchorSlot : m_anchorSlot + (m_clock.now() - m_anchorTime) / m_slotTime;
}

void Chain::produceThrough(Slot slot) {
    // Blocks up to here may have been reported, by this process or another, so nothing can join them.
    const BlockHeight firstOpen = tip() + 1;
    const auto slotFor = [&](BlockHeight height) { return m_blocks.slotOf(std::max(height, firstOpen)); };
    while (!m_waiting.empty() && slotFor(m_waiting.begin()->first) <= slot) {
        const auto waiting = m_waiting.extract(m_waiting.begin());
        m_slot = std::max(m_slot, slotFor(waiting.key()));
        executeAtTip(waiting.mapped());
    }
    m_slot = std::max(m_slot, slot);
}

void Chain::leapTo(Slot slot) {
    produceThrough(slot);
    m_anchorSlot = m_slot;
    m_anchorTime = m_clock.now();
}

void Chain::halt(bool halted) {
    if (std::exchange(m_halted, halted) != halted)
        leapTo(m_slot);
}

Bank Chain::bankAt(BlockHeight height) const {
    return {m_accounts, height, m_blocks.slotOf(height).value / slotsInEpoch, m_v1};
}

Execution Chain::executionOf(const Record& record) const {
    return {m_blocks.slotOf(record.height), record.height, record.fee, record.error};
}

Bytes Chain::wireOf(const Record& record) const {
    return m_file ? m_file->wireAt(record.entry) : record.wire;
}

std::optional<BlockHeight> Chain::lastBlockFor(const Message& message) const {
    const auto born = m_blocks.heightOf(message.blockhash);
    return born && *born <= tip() ? std::optional(*born + blockhashLife + 1) : std::nullopt;
}

void Chain::schedule(Transaction transaction, BlockHeight height) {
    m_waiting.emplace(height, std::move(transaction));
}

tl::expected<Execution, std::string> Chain::executeNow(const Transaction& transaction) {
    leapTo(m_blocks.slotOf(tip() + 1));
    if (serialize(transaction).size() > maxTransactionSize(transaction.message.version))
        return tl::unexpected(namedError("SanitizeFailure"));
    if (!hasValidSignatures(transaction))
        return tl::unexpected(namedError("SignatureFailure"));
    if (std::string error = executeAtTip(transaction); !error.empty())
        return tl::unexpected(std::move(error));
    return executionOf(*m_history.find(transaction.signatures.front()));
}

std::string Chain::executeAtTip(const Transaction& transaction) {
    const Message& message = transaction.message;
    const Signature& signature = transaction.signatures.front();
    const auto lastBlock = lastBlockFor(message);
    if (!lastBlock || tip() > *lastBlock)
        return namedError("BlockhashNotFound");
    if (m_history.find(signature))
        return namedError("AlreadyProcessed");
    if (m_hooks.beforeExecution)
        m_hooks.beforeExecution(transaction);
    RunResult result = runMessage(message, bankAt(tip()));
    if (!result.included)
        return result.error;
    // An account's history lists every transaction that names it, so one that is only read is stored as it was.
    for (const Address& key : std::span(message.keys).last(message.readOnlyOthers)) {
        const Account account = m_accounts.find(key).value_or(Account());
        if (!account.executable)
            result.changes.emplace_back(key, account);
    }
    Record record{signature, tip(), result.fee, std::move(result.error), memosOf(message), serialize(transaction)};
    store({std::move(record), std::move(result.changes)});
    return {};
}

void Chain::put(const Address& address, const Account& account) {
    store({std::nullopt, {{address, account}}});
}

void Chain::store(Entry entry) {
    if (m_file) {
        const std::int64_t number = m_file->append(entry);
        if (entry.record) {
            entry.record->entry = number;
            entry.record->wire = Bytes();
        }
    }
    apply(std::move(entry));
}

void Chain::apply(Entry entry) {
    const std::size_t firstChange = m_accounts.changeCount();
    for (const auto& [address, account] : entry.changes)
        m_accounts.put(address, account, entry.record ? entry.record->height : BlockHeight());
    if (!entry.record)
        return;
    entry.record->firstChange = firstChange;
    entry.record->changes = entry.changes.size();
    m_history.add(std::move(*entry.record));
}

} // namespace landfall::practice

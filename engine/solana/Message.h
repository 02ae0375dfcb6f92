#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Reason.h"
#include "engine/solana/Instruction.h"

#include <tl/expected.hpp>

namespace landfall {

enum class MessageVersion { Legacy, V0, V1 };
constexpr auto namesOf(MessageVersion) {
    return names("legacy", "v0", "v1");
}

constexpr std::size_t maxAccounts = 64;
/// Counts the instructions that programs invoke, too. Past it a transaction lands, fails and pays its fee.
constexpr std::size_t maxInstructionTrace = 64;
constexpr std::uint32_t maxComputeUnits = 1'400'000;
constexpr std::uint32_t maxLoadedBytes = 64 * 1024 * 1024;
constexpr Lamports signatureFee{5000};

constexpr std::size_t maxTransactionSize(MessageVersion version) {
    return version == MessageVersion::V1 ? 4096 : 1232;
}

/// What a transaction may use, and what it offers on top of its signature fee.
struct Budget {
    std::uint32_t computeUnits = 0;
    std::uint32_t loadedBytes = 0;
    Lamports priorityFee;
};

struct LookupTable {
    Address address;
    std::vector<Address> entries;
};

struct CompiledInstruction {
    std::uint8_t program = 0;
    Bytes accounts;
    Bytes data;
    bool operator==(const CompiledInstruction&) const = default;
};

struct TableLookup {
    Address table;
    Bytes writable;
    Bytes readOnly;
    bool operator==(const TableLookup&) const = default;
};

/// The budget fields of a v1 message. The older versions use ComputeBudget instructions.
struct MessageConfig {
    std::optional<std::uint64_t> priorityFee;
    std::optional<std::uint32_t> computeUnits;
    std::optional<std::uint32_t> loadedBytes;
    std::optional<std::uint32_t> heapBytes;
    bool operator==(const MessageConfig&) const = default;
};

struct Message {
    MessageVersion version = MessageVersion::Legacy;
    std::uint8_t signers = 0;
    std::uint8_t readOnlySigners = 0;
    std::uint8_t readOnlyOthers = 0;
    std::vector<Address> keys;
    Blockhash blockhash;
    std::vector<CompiledInstruction> instructions;
    std::vector<TableLookup> lookups;
    MessageConfig config;
    bool operator==(const Message&) const = default;
};

struct MessageDraft {
    MessageVersion version = MessageVersion::Legacy;
    Address payer;
    Blockhash blockhash;
    std::vector<Instruction> instructions;
    /// Before v1 it becomes two instructions, and the data limit stays at its default.
    std::optional<Budget> budget;
    std::vector<LookupTable> tables; ///< For v0 only.
    std::size_t budgetAt = 0;        ///< How many of `instructions` stand before the budget's.
};

/// How many instructions a budget adds to the draft's own.
constexpr std::size_t budgetInstructionCount(MessageVersion version) {
    return version == MessageVersion::V1 ? 0 : 2;
}

/// The error names the limit that the draft passes. The priority fee is never rounded up past the budget's.
[[nodiscard]] tl::expected<Message, Reason> compile(const MessageDraft& draft);

/// Every account in index order. Nothing if a lookup names an entry that `tables` lack.
std::optional<std::vector<AccountMeta>> accountsOf(const Message& message, std::span<const LookupTable> tables = {});

/// The instructions with their accounts spelled out. Nothing if a lookup is unresolved.
std::optional<std::vector<Instruction>> decompile(const Message& message, std::span<const LookupTable> tables = {});

/// The limits that the runtime gives this message, defaults included.
Budget budgetOf(const Message& message);

/// What the signatures that this instruction has a precompile check will cost. Each costs what the payer's does.
Lamports precompileFee(const Address& program, ByteView data);

/// What the cluster charges if the message lands, with or without an error.
Lamports feeOf(const Message& message);

} // namespace landfall

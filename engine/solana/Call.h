#pragma once

#include "engine/core/Reason.h"
#include "engine/solana/Message.h"

#include <variant>

namespace landfall {

struct TableEntry {
    std::uint8_t table = 0; ///< Index into Call::tables.
    std::uint8_t index = 0;
    bool operator==(const TableEntry&) const = default;
};

struct CallAccount {
    std::variant<Address, TableEntry> source;
    bool signer = false;
    bool writable = false;
    bool operator==(const CallAccount&) const = default;
};

struct CallInstruction {
    Address program;
    std::vector<CallAccount> accounts;
    Bytes data;
    bool operator==(const CallInstruction&) const = default;
};

/// Instructions as a user handed them in, before their lookup tables have been read.
struct Call {
    std::vector<CallInstruction> instructions;
    std::vector<Address> tables;
    bool operator==(const Call&) const = default;
};

/// Equal calls give equal bytes, and no others do. The ledger stores them.
Bytes encodeCall(const Call& call);
std::optional<Call> decodeCall(ByteView bytes);

/// What the call costs before any priority fee: the payer's signature, and those that it has precompiles check.
Lamports signatureFeesOf(const Call& call);

/// Spells out every account. `tables` may hold more than the call names, in any order.
[[nodiscard]] tl::expected<std::vector<Instruction>, Reason> resolveCall(const Call& call, const Address& payer,
                                                                         std::span<const LookupTable> tables);

} // namespace landfall

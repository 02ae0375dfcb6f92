#pragma once

#include "engine/solana/Types.h"

#include <deque>
#include <unordered_map>

namespace landfall::practice {

/// A transaction in a block.
struct Record {
    Signature signature;
    Address payer;
    BlockHeight height;
    Lamports fee;
    std::string error; ///< As JSON. Empty for a success.
    std::string memo;  ///< As getSignaturesForAddress words it.
    Bytes wire;        ///< Empty where the chain's file holds it, at `entry`.
    std::int64_t entry = 0;
    std::size_t order = 0; ///< How many transactions came before it.
};

/// The executed transactions, in the order of execution.
class History {
public:
    void add(Record record);

    [[nodiscard]] const Record* find(const Signature& signature) const;
    [[nodiscard]] std::span<const Record* const> paidBy(const Address& payer) const;
    [[nodiscard]] std::vector<Signature> signaturesAt(BlockHeight height) const;
    [[nodiscard]] std::size_t countThrough(BlockHeight height) const;

private:
    std::deque<Record> m_records;
    std::unordered_map<Signature, const Record*> m_bySignature;
    std::unordered_map<Address, std::vector<const Record*>> m_byPayer;
};

} // namespace landfall::practice

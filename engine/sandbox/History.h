#pragma once

#include "engine/solana/Types.h"

#include <deque>
#include <unordered_map>

namespace landfall::practice {

/// A transaction in a block.
struct Record {
    Signature signature;
    BlockHeight height;
    Lamports fee;
    std::string error; ///< As JSON. Empty for a success.
    std::string memo;  ///< As getSignaturesForAddress words it.
    Bytes wire;        ///< Empty where the chain's file holds it, at `entry`.
    std::int64_t entry = 0;
    std::size_t firstChange = 0; ///< Its changes have these numbers in the account store, so they also order it.
    std::size_t changes = 0;
};

/// The executed transactions, in the order of execution.
class History {
public:
    void add(Record record);

    [[nodiscard]] const Record* find(const Signature& signature) const;
    /// Null for a change that no transaction made.
    [[nodiscard]] const Record* causeOf(std::size_t change) const;
    [[nodiscard]] std::vector<Signature> signaturesAt(BlockHeight height) const;
    [[nodiscard]] std::size_t countThrough(BlockHeight height) const;

private:
    std::deque<Record> m_records;
    std::unordered_map<Signature, const Record*> m_bySignature;
};

} // namespace landfall::practice

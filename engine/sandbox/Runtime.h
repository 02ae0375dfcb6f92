#pragma once

#include "engine/sandbox/AccountStore.h"
#include "engine/solana/Message.h"

namespace landfall::practice {

/// The accounts as of one block.
struct Bank {
    const AccountStore& accounts;
    BlockHeight height;
    std::uint64_t epoch = 0;
    bool v1 = true;
};

struct RunResult {
    std::string error;     ///< A TransactionError as JSON. Empty for a success.
    bool included = false; ///< Whether a block takes it, and charges its fee.
    Lamports fee;
    std::uint64_t units = 0;
    std::uint64_t loadedBytes = 0;
    AccountChanges changes;
};

/// A TransactionError that has no fields, as JSON.
std::string namedError(std::string_view name);

/// The message's accounts, or the name of the error for which a node refuses even to pass it on.
tl::expected<std::vector<AccountMeta>, std::string_view> sanitize(const Message& message, const Bank& bank);

/// Everything but the checks of signatures, age and duplicates. It changes nothing itself.
RunResult runMessage(const Message& message, const Bank& bank);

} // namespace landfall::practice

#include "engine/sandbox/Runtime.h"

#include "engine/sandbox/Fixtures.h"
#include "engine/sandbox/Invocation.h"

#include <bitset>

namespace landfall::practice {
namespace {

constexpr std::size_t maxSigners = 12;
constexpr std::uint64_t accountOverhead = 64;
constexpr std::uint64_t lookupTableLoad = 8248;

std::string instructionError(std::size_t index, const std::string& reason) {
    return R"({"InstructionError":[)" + std::to_string(index) + ',' + reason + "]}";
}

std::string rentError(std::size_t accountIndex) {
    return R"({"InsufficientFundsForRent":{"account_index":)" + std::to_string(accountIndex) + "}}";
}

/// Our programs have no binaries, but a cluster counts theirs against the data limit. Rounded up.
std::uint64_t binarySize(const Address& program) {
    if (program == programs::token2022)
        return 617'000;
    if (program == programs::associatedToken)
        return 106'000;
    if (program == programs::token)
        return 101'000;
    return program == programs::memo ? 75'000 : 22;
}

std::string checkBudgetInstructions(const Message& message) {
    std::bitset<instructions::loadedDataLimitTag + 1> seen;
    for (std::size_t i = 0; i < message.instructions.size() && message.version != MessageVersion::V1; ++i) {
        if (message.keys[message.instructions[i].program] != programs::computeBudget)
            continue;
        ByteReader data(message.instructions[i].data);
        const auto tag = data.read<std::uint8_t>();
        data.take(tag == instructions::computeUnitPriceTag ? 8 : 4);
        if (!data.ok() || tag == 0 || tag >= seen.size())
            return instructionError(i, namedError("InvalidInstructionData"));
        if (seen[tag])
            return R"({"DuplicateInstruction":)" + std::to_string(i) + '}';
        seen.set(tag);
    }
    return {};
}

std::vector<LoadedAccount> loadAccounts(const Message& message, std::span<const AccountMeta> metas, const Bank& bank) {
    std::vector<LoadedAccount> loaded;
    loaded.reserve(metas.size());
    for (const AccountMeta& meta : metas) {
        const Account account = bank.accounts.find(meta.address, bank.height).value_or(Account());
        loaded.push_back({meta, account, account});
        if (meta.address == programs::system || meta.address == programs::computeBudget)
            loaded.back().writable = false;
    }
    for (const CompiledInstruction& instruction : message.instructions)
        loaded[instruction.program].writable = false;
    return loaded;
}

/// An account may end short of its rent minimum only if it existed before and has lost nothing (SIMD-0392).
bool breaksRent(const LoadedAccount& account) {
    const Lamports held = account.now.lamports;
    return held.value != 0 && held < rentMinimum(account.now.data.size()) &&
           (account.before.lamports.value == 0 || held < account.before.lamports);
}

std::string chargeFee(LoadedAccount& payer, Lamports fee) {
    if (payer.now.lamports.value == 0)
        return namedError("AccountNotFound");
    if (payer.now.owner != programs::system || !payer.now.data.empty())
        return namedError("InvalidAccountForFee");
    if (payer.now.lamports < fee)
        return namedError("InsufficientFundsForFee");
    payer.now.lamports.value -= fee.value;
    return breaksRent(payer) ? rentError(0) : std::string();
}

std::uint64_t loadedSize(const Message& message, std::span<const LoadedAccount> loaded) {
    std::uint64_t size = lookupTableLoad * message.lookups.size();
    for (const LoadedAccount& account : loaded) {
        if (account.now.lamports.value != 0)
            size += accountOverhead + (account.now.executable ? binarySize(account.address) : account.now.data.size());
    }
    return size;
}

std::string runInstructions(const Message& message, std::vector<LoadedAccount>& loaded, Meter& meter,
                            std::uint64_t epoch) {
    for (const CompiledInstruction& instruction : message.instructions) {
        const Account& program = loaded[instruction.program].now;
        if (!program.executable)
            return namedError(program.lamports.value == 0 ? "ProgramAccountNotFound" : "InvalidProgramForExecution");
    }
    bool followsMemo = false;
    for (std::size_t i = 0; i < message.instructions.size(); ++i) {
        const Address& program = message.keys[message.instructions[i].program];
        try {
            invoke({program, message.instructions[i], loaded, meter, epoch, followsMemo});
        } catch (const InstructionFailure& failure) {
            return instructionError(i, failure.reason);
        }
        followsMemo = program == programs::memo;
    }
    const auto broken = std::ranges::find_if(loaded, breaksRent);
    return broken == loaded.end() ? std::string() : rentError(broken - loaded.begin());
}

} // namespace

std::string namedError(std::string_view name) {
    return '"' + std::string(name) + '"';
}

tl::expected<std::vector<AccountMeta>, std::string_view> sanitize(const Message& message, const Bank& bank) {
    using Refused = tl::unexpected<std::string_view>;
    if (message.version == MessageVersion::V1 && !bank.v1)
        return Refused("UnsupportedVersion");
    if (message.instructions.size() > maxInstructionTrace || message.signers > maxSigners)
        return Refused("SanitizeFailure");
    std::vector<LookupTable> tables;
    for (const TableLookup& lookup : message.lookups) {
        const auto account = bank.accounts.find(lookup.table, bank.height);
        if (account && account->owner != programs::lookupTable)
            return Refused("InvalidAddressLookupTableOwner");
        auto table = account ? parseLookupTable(lookup.table, *account) : std::nullopt;
        if (!table)
            return Refused("AddressLookupTableNotFound");
        tables.push_back(std::move(*table));
    }
    auto metas = accountsOf(message, tables);
    if (!metas)
        return Refused("InvalidAddressLookupTableIndex");
    if (metas->size() > maxAccounts)
        return Refused("TooManyAccountLocks");
    std::vector<AccountMeta> sorted = *metas;
    std::ranges::sort(sorted, {}, &AccountMeta::address);
    if (std::ranges::adjacent_find(sorted, {}, &AccountMeta::address) != sorted.end())
        return Refused("AccountLoadedTwice");
    return std::move(*metas);
}

RunResult runMessage(const Message& message, const Bank& bank) {
    const auto metas = sanitize(message, bank);
    if (std::string error = metas ? checkBudgetInstructions(message) : namedError(metas.error()); !error.empty())
        return {std::move(error)};
    std::vector<LoadedAccount> loaded = loadAccounts(message, *metas, bank);
    RunResult result{.included = true, .fee = feeOf(message), .loadedBytes = loadedSize(message, loaded)};
    LoadedAccount& payer = loaded.front();
    if (std::string error = chargeFee(payer, result.fee); !error.empty())
        return {std::move(error)};
    result.changes.emplace_back(payer.address, payer.now);

    const Budget budget = budgetOf(message);
    Meter meter{budget.computeUnits};
    result.error = result.loadedBytes > budget.loadedBytes ? namedError("MaxLoadedAccountsDataSizeExceeded")
                                                           : runInstructions(message, loaded, meter, bank.epoch);
    result.units = budget.computeUnits - meter.units;
    if (!result.error.empty())
        return result;
    result.changes.clear();
    for (LoadedAccount& account : loaded) {
        if (account.now != account.before)
            result.changes.emplace_back(account.address, std::move(account.now));
    }
    return result;
}

} // namespace landfall::practice

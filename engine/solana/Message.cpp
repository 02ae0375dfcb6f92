#include "engine/solana/Message.h"

#include "engine/solana/SolanaCodes.h"
#include "engine/solana/Wire.h"

#include <algorithm>
#include <limits>

namespace landfall {
namespace {

constexpr std::uint64_t microLamportsPerLamport = 1'000'000;
constexpr std::uint32_t defaultBuiltInUnits = 3000;
constexpr std::uint32_t defaultProgramUnits = 200'000;

std::uint64_t saturated(__uint128_t number) {
    return static_cast<std::uint64_t>(std::min<__uint128_t>(number, std::numeric_limits<std::uint64_t>::max()));
}

/// Each account once, flags merged: writable signers first, then read-only signers, writable and read-only others.
std::vector<AccountMeta> gatherAccounts(const Address& payer, std::span<const Instruction* const> all) {
    std::vector<AccountMeta> accounts{{payer, true, true}};
    const auto add = [&](const AccountMeta& meta) {
        const auto known = std::ranges::find(accounts, meta.address, &AccountMeta::address);
        if (known == accounts.end()) {
            accounts.push_back(meta);
            return;
        }
        known->signer |= meta.signer;
        known->writable |= meta.writable;
    };
    for (const Instruction* instruction : all) {
        std::ranges::for_each(instruction->accounts, add);
        add({instruction->program});
    }
    std::ranges::stable_sort(accounts, {},
                             [](const AccountMeta& meta) { return std::pair(!meta.signer, !meta.writable); });
    return accounts;
}

/// Moves into lookups what the tables hold. Signers and invoked programs must stay in the message.
std::vector<TableLookup> takeLookups(std::vector<AccountMeta>& accounts, std::span<const Instruction* const> all,
                                     std::span<const LookupTable> tables) {
    std::vector<TableLookup> lookups;
    for (const LookupTable& table : tables) {
        TableLookup lookup{table.address};
        std::erase_if(accounts, [&](const AccountMeta& meta) {
            const auto entry = std::ranges::find(table.entries, meta.address);
            if (entry == table.entries.end() || meta.signer ||
                std::ranges::find(all, meta.address, &Instruction::program) != all.end())
                return false;
            (meta.writable ? lookup.writable : lookup.readOnly)
                .push_back(static_cast<std::uint8_t>(entry - table.entries.begin()));
            return true;
        });
        if (!lookup.writable.empty() || !lookup.readOnly.empty())
            lookups.push_back(std::move(lookup));
    }
    return lookups;
}

std::vector<Instruction> budgetInstructions(const MessageDraft& draft) {
    if (!draft.budget || draft.version == MessageVersion::V1)
        return {};
    const Budget& budget = *draft.budget;
    const auto price =
        __uint128_t{budget.priorityFee.value} * microLamportsPerLamport / std::max(budget.computeUnits, 1U);
    return {instructions::setComputeUnitLimit(budget.computeUnits),
            instructions::setComputeUnitPrice(saturated(price))};
}

} // namespace

tl::expected<Message, Reason> compile(const MessageDraft& draft) {
    const std::vector<Instruction> budget = budgetInstructions(draft);
    const std::span own(draft.instructions);
    std::vector<const Instruction*> all;
    for (const auto part : {own.first(draft.budgetAt), std::span(budget), own.subspan(draft.budgetAt)}) {
        for (const Instruction& instruction : part)
            all.push_back(&instruction);
    }
    if (all.size() > maxInstructionTrace)
        return tl::unexpected(codes::tooManyInstructions(all.size(), maxInstructionTrace));
    std::vector<AccountMeta> accounts = gatherAccounts(draft.payer, all);
    if (accounts.size() > maxAccounts)
        return tl::unexpected(codes::tooManyAccounts(accounts.size(), maxAccounts));

    Message message{.version = draft.version, .blockhash = draft.blockhash};
    if (draft.version == MessageVersion::V0)
        message.lookups = takeLookups(accounts, all, draft.tables);
    if (draft.version == MessageVersion::V1 && draft.budget)
        message.config = {draft.budget->priorityFee.value, draft.budget->computeUnits, draft.budget->loadedBytes};
    for (const AccountMeta& meta : accounts) {
        message.keys.push_back(meta.address);
        if (meta.signer)
            ++message.signers;
        if (!meta.writable)
            ++(meta.signer ? message.readOnlySigners : message.readOnlyOthers);
    }

    accounts = *accountsOf(message, draft.tables);
    const auto indexOf = [&](const Address& address) {
        return static_cast<std::uint8_t>(std::ranges::find(accounts, address, &AccountMeta::address) -
                                         accounts.begin());
    };
    for (const Instruction* instruction : all) {
        if (instruction->program == draft.payer)
            return tl::unexpected(codes::payerAsProgram());
        if (instruction->accounts.size() > std::numeric_limits<std::uint8_t>::max())
            return tl::unexpected(codes::instructionTooWide());
        CompiledInstruction compiled{indexOf(instruction->program), {}, instruction->data};
        for (const AccountMeta& meta : instruction->accounts)
            compiled.accounts.push_back(indexOf(meta.address));
        message.instructions.push_back(std::move(compiled));
    }

    const std::size_t size = serializeUnsigned(message).size();
    if (size > maxTransactionSize(draft.version))
        return tl::unexpected(
            codes::transactionTooLarge(size, nameOf(draft.version), maxTransactionSize(draft.version)));
    return message;
}

std::optional<std::vector<AccountMeta>> accountsOf(const Message& message, std::span<const LookupTable> tables) {
    std::vector<AccountMeta> accounts;
    for (std::size_t i = 0; i < message.keys.size(); ++i) {
        const bool signer = i < message.signers;
        const bool writable =
            signer ? i + message.readOnlySigners < message.signers : i + message.readOnlyOthers < message.keys.size();
        accounts.push_back({message.keys[i], signer, writable});
    }
    for (const bool writable : {true, false}) {
        for (const TableLookup& lookup : message.lookups) {
            const auto table = std::ranges::find(tables, lookup.table, &LookupTable::address);
            for (const std::uint8_t index : writable ? lookup.writable : lookup.readOnly) {
                if (table == tables.end() || index >= table->entries.size())
                    return std::nullopt;
                accounts.push_back({table->entries[index], false, writable});
            }
        }
    }
    return accounts;
}

std::optional<std::vector<Instruction>> decompile(const Message& message, std::span<const LookupTable> tables) {
    const auto accounts = accountsOf(message, tables);
    if (!accounts)
        return std::nullopt;
    std::vector<Instruction> all;
    for (const CompiledInstruction& compiled : message.instructions) {
        Instruction instruction{accounts->at(compiled.program).address, {}, compiled.data};
        for (const std::uint8_t index : compiled.accounts)
            instruction.accounts.push_back(accounts->at(index));
        all.push_back(std::move(instruction));
    }
    return all;
}

Budget budgetOf(const Message& message) {
    if (message.version == MessageVersion::V1) {
        const MessageConfig& config = message.config;
        return {std::min(config.computeUnits.value_or(0), maxComputeUnits),
                std::min(config.loadedBytes.value_or(0), maxLoadedBytes), Lamports(config.priorityFee.value_or(0))};
    }
    std::optional<std::uint32_t> limit;
    std::uint32_t byDefault = 0;
    std::uint32_t loadedBytes = maxLoadedBytes;
    std::uint64_t price = 0;
    for (const CompiledInstruction& instruction : message.instructions) {
        const Address& program = message.keys.at(instruction.program);
        const bool builtIn = program == programs::system || program == programs::computeBudget;
        byDefault = std::min(byDefault + (builtIn ? defaultBuiltInUnits : defaultProgramUnits), maxComputeUnits);
        if (program != programs::computeBudget)
            continue;
        ByteReader data(instruction.data);
        const auto tag = data.read<std::uint8_t>();
        if (tag == instructions::computeUnitLimitTag)
            limit = data.read<std::uint32_t>();
        else if (tag == instructions::computeUnitPriceTag)
            price = data.read<std::uint64_t>();
        else if (tag == instructions::loadedDataLimitTag)
            loadedBytes = std::min(data.read<std::uint32_t>(), maxLoadedBytes);
    }
    const std::uint32_t units = std::min(limit.value_or(byDefault), maxComputeUnits);
    const auto priority = (__uint128_t{price} * units + microLamportsPerLamport - 1) / microLamportsPerLamport;
    return {units, loadedBytes, Lamports(saturated(priority))};
}

Lamports precompileFee(const Address& program, ByteView data) {
    // The first byte counts the signatures.
    return Lamports(programs::isPrecompile(program) && !data.empty() ? signatureFee.value * data.front() : 0);
}

Lamports feeOf(const Message& message) {
    __uint128_t fee = __uint128_t{signatureFee.value} * message.signers + budgetOf(message).priorityFee.value;
    for (const CompiledInstruction& instruction : message.instructions)
        fee += precompileFee(message.keys.at(instruction.program), instruction.data).value;
    return Lamports(saturated(fee));
}

} // namespace landfall

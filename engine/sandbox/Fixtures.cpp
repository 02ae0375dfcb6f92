#include "engine/sandbox/Fixtures.h"

#include "engine/solana/Cluster.h"

#include <algorithm>
#include <limits>

namespace landfall::practice {
namespace {

Account rentExempt(const Address& owner, Bytes data) {
    return {rentMinimum(data.size()), owner, false, std::move(data)};
}

void appendExtensions(Bytes& data, std::uint8_t kind, const Extensions& extensions) {
    if (extensions.empty())
        return;
    data.resize(tokenAccountSize);
    data.push_back(kind);
    // The associated token program sets the immutable owner before all else.
    std::vector<std::pair<Extension, Bytes>> ordered(extensions.begin(), extensions.end());
    std::ranges::stable_partition(ordered, [](const auto& each) { return each.first == Extension::ImmutableOwner; });
    for (const auto& [type, value] : ordered) {
        appendLittleEndian(data, static_cast<std::uint16_t>(type));
        appendLittleEndian(data, static_cast<std::uint16_t>(value.size()));
        append(data, value);
    }
}

} // namespace

Token usdc() {
    return {*usdcMint(Cluster::Sandbox), programs::token, 6};
}

Account mintAccount(const Address& program, const Mint& mint) {
    Bytes data(36); // No mint authority.
    appendLittleEndian(data, std::numeric_limits<std::uint64_t>::max());
    data.push_back(mint.decimals);
    data.push_back(1);
    data.resize(mintSize);
    appendExtensions(data, 1, mint.extensions);
    return rentExempt(program, std::move(data));
}

Account tokenAccount(const Address& program, const Mint& mint, TokenAccount holding) {
    const auto counterpart = [&](Extension onMint, Extension onAccount, std::size_t size) {
        if (mint.extensions.contains(onMint))
            holding.extensions.emplace(onAccount, Bytes(size));
    };
    counterpart(Extension::TransferFeeConfig, Extension::TransferFeeAmount, 8);
    counterpart(Extension::NonTransferable, Extension::NonTransferableAccount, 0);
    counterpart(Extension::TransferHook, Extension::TransferHookAccount, 1);
    counterpart(Extension::Pausable, Extension::PausableAccount, 0);
    if (program == programs::token2022)
        holding.extensions.emplace(Extension::ImmutableOwner, Bytes());

    Bytes data;
    append(data, holding.mint.bytes);
    append(data, holding.owner.bytes);
    appendLittleEndian(data, holding.amount.value);
    appendLittleEndian(data, std::uint32_t{holding.delegate ? 1U : 0U});
    append(data, holding.delegate.value_or(Address()).bytes);
    data.push_back(holding.frozen ? 2 : 1);
    data.resize(allowanceOffset);
    appendLittleEndian(data, holding.allowance.value);
    data.resize(tokenAccountSize);
    appendExtensions(data, 2, holding.extensions);
    return rentExempt(program, std::move(data));
}

Account lookupTableAccount(std::span<const Address> entries) {
    Bytes data;
    appendLittleEndian(data, std::uint32_t{1});
    appendLittleEndian(data, std::numeric_limits<std::uint64_t>::max()); // Never deactivated.
    data.resize(56);
    for (const Address& entry : entries)
        append(data, entry.bytes);
    return rentExempt(programs::lookupTable, std::move(data));
}

std::vector<std::pair<Address, Account>> genesisAccounts(bool v1) {
    const Address nativeLoader = *Address::parse("NativeLoader1111111111111111111111111111111");
    const Address loader = *Address::parse("BPFLoader2111111111111111111111111111111111");
    std::vector<std::pair<Address, Account>> accounts;
    for (const Address& program : {programs::system, programs::computeBudget})
        accounts.emplace_back(program, Account{Lamports(1), nativeLoader, true});
    for (const Address& program : {programs::memo, programs::token, programs::token2022, programs::associatedToken})
        accounts.emplace_back(program, Account{rentMinimum(0), loader, true});
    const Token token = usdc();
    accounts.emplace_back(token.mint, mintAccount(token.program, {token.decimals}));
    if (v1)
        accounts.emplace_back(v1Feature, rentExempt(programs::feature, {1, 0, 0, 0, 0, 0, 0, 0, 0}));
    return accounts;
}

Extensions::value_type transferFee(std::uint16_t basisPoints, Amount maximum) {
    Bytes value(72); // Two authorities and the amount withheld.
    for (int olderThenNewer = 0; olderThenNewer < 2; ++olderThenNewer) {
        appendLittleEndian(value, std::uint64_t{0});
        appendLittleEndian(value, maximum.value);
        appendLittleEndian(value, basisPoints);
    }
    return {Extension::TransferFeeConfig, value};
}

Extensions::value_type frozenByDefault() {
    return {Extension::DefaultAccountState, Bytes{2}};
}

Extensions::value_type nonTransferable() {
    return {Extension::NonTransferable, Bytes()};
}

Extensions::value_type paused(bool isPaused) {
    Bytes value(32 + 1); // The authority, and then the flag.
    value.back() = isPaused ? 1 : 0;
    return {Extension::Pausable, value};
}

Extensions::value_type transferHook(const Address& program) {
    Bytes value(32);
    append(value, program.bytes);
    return {Extension::TransferHook, value};
}

Extensions::value_type requiredMemo() {
    return {Extension::MemoTransfer, Bytes{1}};
}

} // namespace landfall::practice

#include "engine/solana/Accounts.h"

#include <algorithm>
#include <limits>

namespace landfall {
namespace {

constexpr std::uint8_t mintKind = 1;
constexpr std::uint8_t accountKind = 2;
constexpr std::uint8_t frozenState = 2;
constexpr std::size_t multisigSize = 355;
constexpr std::size_t extensionHeaderSize = 4;
constexpr std::size_t transferFeeConfigSize = 108;

std::optional<Extensions> readExtensions(const Account& account, std::size_t baseSize, std::uint8_t kind) {
    const ByteView data = account.data;
    if (programs::isToken(account.owner) && data.size() == baseSize)
        return Extensions();
    if (account.owner != programs::token2022 || data.size() <= tokenAccountSize || data.size() == multisigSize ||
        data[tokenAccountSize] != kind)
        return std::nullopt;
    Extensions extensions;
    ByteReader in(data.subspan(tokenAccountSize + 1));
    while (in.rest().size() >= extensionHeaderSize) {
        const auto type = in.read<std::uint16_t>();
        if (type == 0) // The rest is unused room.
            break;
        const ByteView value = in.take(in.read<std::uint16_t>());
        extensions.emplace(static_cast<Extension>(type), Bytes(value.begin(), value.end()));
    }
    return in.ok() ? std::optional(std::move(extensions)) : std::nullopt;
}

/// A field of an extension; empty if the extension is absent or too short.
ByteView fieldOf(const Extensions& extensions, Extension type, std::size_t offset, std::size_t size) {
    const auto found = extensions.find(type);
    if (found == extensions.end() || found->second.size() < offset + size)
        return {};
    return ByteView(found->second).subspan(offset, size);
}

bool byteIs(const Extensions& extensions, Extension type, std::size_t offset, std::uint8_t value) {
    const ByteView field = fieldOf(extensions, type, offset, 1);
    return !field.empty() && field[0] == value;
}

bool anySet(ByteView bytes) {
    return std::ranges::any_of(bytes, [](std::uint8_t byte) { return byte != 0; });
}

TransferFee readTransferFee(ByteReader& in) {
    return {in.read<std::uint64_t>(), Amount(in.read<std::uint64_t>()), in.read<std::uint16_t>()};
}

} // namespace

Amount TransferFee::on(Amount amount) const {
    const __uint128_t fee = (__uint128_t{amount.value} * basisPoints + 9999) / 10'000;
    return Amount(static_cast<std::uint64_t>(std::min<__uint128_t>(fee, std::min(maximum, amount).value)));
}

std::optional<TransferFee> Mint::transferFee(std::uint64_t epoch) const {
    ByteReader in(fieldOf(extensions, Extension::TransferFeeConfig, 72, 36));
    const TransferFee older = readTransferFee(in);
    const TransferFee newer = readTransferFee(in);
    if (!in.ok())
        return std::nullopt;
    return epoch >= newer.fromEpoch ? newer : older;
}

bool Mint::freezesNewAccounts() const {
    return byteIs(extensions, Extension::DefaultAccountState, 0, frozenState);
}

bool Mint::isPaused() const {
    return anySet(fieldOf(extensions, Extension::Pausable, 32, 1));
}

bool Mint::hasTransferHook() const {
    return anySet(fieldOf(extensions, Extension::TransferHook, 32, 32));
}

bool TokenAccount::requiresMemo() const {
    return anySet(fieldOf(extensions, Extension::MemoTransfer, 0, 1));
}

bool TokenAccount::refusesPublicCredits() const {
    // allow_non_confidential_credits follows a flag, a key, three ciphertexts, a balance and another flag.
    constexpr std::size_t offset = 1 + 32 + 3 * 64 + 36 + 1;
    return byteIs(extensions, Extension::ConfidentialTransferAccount, offset, 0);
}

std::optional<Mint> parseMint(const Account& account) {
    auto extensions = readExtensions(account, mintSize, mintKind);
    if (!extensions || account.data[45] != 1)
        return std::nullopt;
    const auto fee = extensions->find(Extension::TransferFeeConfig);
    if (fee != extensions->end() && fee->second.size() != transferFeeConfigSize)
        return std::nullopt;
    return Mint{account.data[44], std::move(*extensions)};
}

std::optional<TokenAccount> parseTokenAccount(const Account& account) {
    auto extensions = readExtensions(account, tokenAccountSize, accountKind);
    if (!extensions)
        return std::nullopt;
    const std::uint8_t state = account.data[108];
    if (state == 0 || state > frozenState)
        return std::nullopt;
    ByteReader in(account.data);
    TokenAccount holding{Address::read(in), Address::read(in), Amount(in.read<std::uint64_t>()), state == frozenState,
                         std::move(*extensions)};
    if (in.read<std::uint32_t>() == 1) {
        holding.delegate = Address::read(in);
        holding.allowance = Amount(ByteReader(std::span(account.data).subspan(allowanceOffset)).read<std::uint64_t>());
    }
    return holding;
}

std::optional<LookupTable> parseLookupTable(const Address& address, const Account& account) {
    constexpr std::size_t headerSize = 56;
    constexpr std::size_t maxEntries = 256;
    ByteReader in(account.data);
    ByteReader header(in.take(headerSize));
    if (account.owner != programs::lookupTable || header.read<std::uint32_t>() != 1 ||
        header.read<std::uint64_t>() != std::numeric_limits<std::uint64_t>::max())
        return std::nullopt;
    LookupTable table{address};
    while (!in.rest().empty())
        table.entries.push_back(Address::read(in));
    return in.ok() && table.entries.size() <= maxEntries ? std::optional(std::move(table)) : std::nullopt;
}

std::size_t associatedAccountSize(const Address& program, const Mint& mint) {
    if (program != programs::token2022)
        return tokenAccountSize;
    std::size_t size = tokenAccountSize + 1 + extensionHeaderSize; // Always marked as having an immutable owner.
    // Each of these on the mint puts a counterpart of this many bytes on the account.
    for (const auto& [type, bytes] : {std::pair(Extension::TransferFeeConfig, 8),
                                      {Extension::NonTransferable, 0},
                                      {Extension::TransferHook, 1},
                                      {Extension::Pausable, 0}}) {
        if (mint.extensions.contains(type))
            size += extensionHeaderSize + bytes;
    }
    return size;
}

} // namespace landfall

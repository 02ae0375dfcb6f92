#pragma once

#include "engine/solana/Message.h"

#include <map>

// The layouts of the accounts that Landfall reads.

namespace landfall {

constexpr std::size_t mintSize = 82;
constexpr std::size_t tokenAccountSize = 165;
constexpr std::size_t delegateOffset = 72;
constexpr std::size_t allowanceOffset = 121;

/// Token-2022's extension types.
enum class Extension : std::uint16_t {
    TransferFeeConfig = 1,
    TransferFeeAmount = 2,
    MintCloseAuthority = 3,
    ConfidentialTransferMint = 4,
    ConfidentialTransferAccount = 5,
    DefaultAccountState = 6,
    ImmutableOwner = 7,
    MemoTransfer = 8,
    NonTransferable = 9,
    InterestBearing = 10,
    CpiGuard = 11,
    PermanentDelegate = 12,
    NonTransferableAccount = 13,
    TransferHook = 14,
    TransferHookAccount = 15,
    ConfidentialTransferFeeConfig = 16,
    ConfidentialTransferFeeAmount = 17,
    MetadataPointer = 18,
    TokenMetadata = 19,
    GroupPointer = 20,
    TokenGroup = 21,
    GroupMemberPointer = 22,
    TokenGroupMember = 23,
    ConfidentialMintBurn = 24,
    ScaledUiAmount = 25,
    Pausable = 26,
    PausableAccount = 27,
};

using Extensions = std::map<Extension, Bytes>;

struct TransferFee {
    std::uint64_t fromEpoch = 0;
    Amount maximum;
    std::uint16_t basisPoints = 0;

    /// What is withheld from the recipient.
    [[nodiscard]] Amount on(Amount amount) const;
};

struct Mint {
    std::uint8_t decimals = 0;
    Extensions extensions;

    [[nodiscard]] std::optional<TransferFee> transferFee(std::uint64_t epoch) const;
    [[nodiscard]] bool freezesNewAccounts() const;
    [[nodiscard]] bool isPaused() const;
    [[nodiscard]] bool hasTransferHook() const;
};

struct TokenAccount {
    Address mint;
    Address owner;
    Amount amount;
    bool frozen = false;
    Extensions extensions;
    std::optional<Address> delegate;
    Amount allowance; ///< What the delegate may still spend.

    [[nodiscard]] Amount allowanceOf(const Address& spender) const {
        return delegate == spender ? allowance : Amount();
    }
    [[nodiscard]] bool requiresMemo() const;
    /// A confidential account can turn ordinary credits away.
    [[nodiscard]] bool refusesPublicCredits() const;
};

/// Each gives nothing unless the account is an initialised one of its kind, owned by the right program.
std::optional<Mint> parseMint(const Account& account);
std::optional<TokenAccount> parseTokenAccount(const Account& account);
/// A table that is being deactivated counts as gone.
std::optional<LookupTable> parseLookupTable(const Address& address, const Account& account);

/// The size of a new associated token account, which decides its rent.
std::size_t associatedAccountSize(const Address& program, const Mint& mint);

} // namespace landfall

#include "engine/solana/ProgramErrors.h"

#include <algorithm>
#include <array>
#include <span>

namespace landfall::programErrors {
namespace {

using namespace std::string_view_literals;

// Each list is in the order of the codes, from 0.

constexpr std::array ofSystem{
    "AccountAlreadyInUse"sv,      "ResultWithNegativeLamports"sv, "InvalidProgramId"sv,
    "InvalidAccountDataLength"sv, "MaxSeedLengthExceeded"sv,      "AddressWithSeedMismatch"sv,
    "NonceNoRecentBlockhashes"sv, "NonceBlockhashNotExpired"sv,   "NonceUnexpectedBlockhashValue"sv};

constexpr std::array ofToken{"NotRentExempt"sv,
                             "InsufficientFunds"sv,
                             "InvalidMint"sv,
                             "MintMismatch"sv,
                             "OwnerMismatch"sv,
                             "FixedSupply"sv,
                             "AlreadyInUse"sv,
                             "InvalidNumberOfProvidedSigners"sv,
                             "InvalidNumberOfRequiredSigners"sv,
                             "UninitializedState"sv,
                             "NativeNotSupported"sv,
                             "NonNativeHasBalance"sv,
                             "InvalidInstruction"sv,
                             "InvalidState"sv,
                             "Overflow"sv,
                             "AuthorityTypeNotSupported"sv,
                             "MintCannotFreeze"sv,
                             "AccountFrozen"sv,
                             "MintDecimalsMismatch"sv,
                             "NonNativeNotSupported"sv};

constexpr std::array ofStake{"NoCreditsToRedeem"sv,
                             "LockupInForce"sv,
                             "AlreadyDeactivated"sv,
                             "TooSoonToRedelegate"sv,
                             "InsufficientStake"sv,
                             "MergeTransientStake"sv,
                             "MergeMismatch"sv,
                             "CustodianMissing"sv,
                             "CustodianSignatureMissing"sv,
                             "InsufficientReferenceVotes"sv,
                             "VoteAddressMismatch"sv,
                             "MinimumDelinquentEpochsForDeactivationNotMet"sv,
                             "InsufficientDelegation"sv,
                             "RedelegateTransientOrInactiveStake"sv,
                             "RedelegateToSameVoteAccount"sv,
                             "RedelegatedStakeMustFullyActivateBeforeDeactivationIsPermitted"sv,
                             "EpochRewardsActive"sv};

/// Token-2022 goes on from the list above. These are the ones that a transfer can meet.
std::string_view nameInToken2022(std::uint64_t code) {
    constexpr std::array<std::pair<std::uint64_t, std::string_view>, 5> known{{{feeMismatch, "FeeMismatch"},
                                                                               {noMemo, "NoMemo"},
                                                                               {37, "NonTransferable"},
                                                                               {49, "NonConfidentialTransfersDisabled"},
                                                                               {mintPaused, "MintPaused"}}};
    const auto found = std::ranges::find_if(known, [code](const auto& each) { return each.first == code; });
    return found == known.end() ? ""sv : found->second;
}

std::string_view nameIn(std::span<const std::string_view> names, std::uint64_t code) {
    return code < names.size() ? names[code] : ""sv;
}

} // namespace

std::string_view nameOf(const Address& program, std::uint64_t code) {
    if (program == programs::system)
        return nameIn(ofSystem, code);
    if (program == programs::stake)
        return nameIn(ofStake, code);
    if (program == programs::token2022 && code >= ofToken.size())
        return nameInToken2022(code);
    return programs::isToken(program) ? nameIn(ofToken, code) : ""sv;
}

} // namespace landfall::programErrors

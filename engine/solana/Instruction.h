#pragma once

#include "engine/solana/Programs.h"

namespace landfall {

struct AccountMeta {
    Address address;
    bool signer = false;
    bool writable = false;
    bool operator==(const AccountMeta&) const = default;
};

struct Instruction {
    Address program;
    std::vector<AccountMeta> accounts;
    Bytes data;
    bool operator==(const Instruction&) const = default;
};

/// A token as its instructions need it.
struct Token {
    Address mint;
    Address program;
    std::uint8_t decimals = 0;
    bool operator==(const Token&) const = default;
};

namespace instructions {

constexpr std::uint32_t transferTag = 2;
constexpr std::uint8_t transferCheckedTag = 12;
constexpr std::uint8_t approveCheckedTag = 13;
constexpr std::uint8_t transferFeeExtensionTag = 26;
constexpr std::uint8_t transferCheckedWithFeeTag = 1; ///< It follows the extension's tag.
constexpr std::uint8_t createIdempotentTag = 1;
constexpr std::uint8_t computeUnitLimitTag = 2;
constexpr std::uint8_t computeUnitPriceTag = 3;
constexpr std::uint8_t loadedDataLimitTag = 4;

Instruction transfer(const Address& from, const Address& to, Lamports lamports);
Instruction memo(std::string_view utf8);
Instruction setComputeUnitLimit(std::uint32_t units);
Instruction setComputeUnitPrice(std::uint64_t microLamports);
/// With a `fee` it is TransferCheckedWithFee, which fails unless the token withholds exactly that.
Instruction transferChecked(const Token& token, const Address& source, const Address& destination, const Address& owner,
                            Amount amount, std::optional<Amount> fee = {});
/// It replaces whatever allowance the account had.
Instruction approveChecked(const Token& token, const Address& source, const Address& delegate, const Address& owner,
                           Amount amount);
Instruction createTokenAccount(const Token& token, const Address& payer, const Address& account, const Address& wallet);

} // namespace instructions

/// A movement of money read back from an instruction. For a token, `from` and `to` are token accounts.
struct DecodedTransfer {
    Address from;
    Address to;
    std::optional<Token> token;
    Amount amount;
    std::optional<Amount> fee; ///< The token's transfer fee, where the instruction states it.

    [[nodiscard]] Amount received() const;
};

/// Nothing unless it is a System transfer, a TransferChecked or a TransferCheckedWithFee.
std::optional<DecodedTransfer> readTransfer(const Instruction& instruction);

} // namespace landfall

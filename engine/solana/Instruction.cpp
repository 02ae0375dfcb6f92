#include "engine/solana/Instruction.h"

#include <algorithm>

namespace landfall {
namespace {

template <class... Numbers>
Bytes packed(Numbers... numbers) {
    Bytes data;
    data.reserve((sizeof numbers + ...));
    (appendLittleEndian(data, numbers), ...);
    return data;
}

std::optional<DecodedTransfer> readSolTransfer(const Instruction& instruction) {
    const auto& accounts = instruction.accounts;
    ByteReader data(instruction.data);
    const auto tag = data.read<std::uint32_t>();
    const Amount amount(data.read<std::uint64_t>());
    if (!data.ok() || tag != instructions::transferTag || accounts.size() < 2)
        return std::nullopt;
    return DecodedTransfer{accounts[0].address, accounts[1].address, std::nullopt, amount};
}

std::optional<DecodedTransfer> readTokenTransfer(const Instruction& instruction) {
    const auto& accounts = instruction.accounts;
    ByteReader data(instruction.data);
    const auto tag = data.read<std::uint8_t>();
    const bool statesFee = instruction.program == programs::token2022 && tag == instructions::transferFeeExtensionTag &&
                           data.read<std::uint8_t>() == instructions::transferCheckedWithFeeTag;
    const Amount amount(data.read<std::uint64_t>());
    const auto decimals = data.read<std::uint8_t>();
    const auto fee = statesFee ? std::optional(Amount(data.read<std::uint64_t>())) : std::nullopt;
    if (!data.ok() || (!statesFee && tag != instructions::transferCheckedTag) || accounts.size() < 4)
        return std::nullopt;
    const Token token{accounts[1].address, instruction.program, decimals};
    return DecodedTransfer{accounts[0].address, accounts[2].address, token, amount, fee};
}

} // namespace

namespace instructions {

Instruction transfer(const Address& from, const Address& to, Lamports lamports) {
    return {programs::system, {{from, true, true}, {to, false, true}}, packed(transferTag, lamports.value)};
}

Instruction memo(std::string_view utf8) {
    return {programs::memo, {}, Bytes(utf8.begin(), utf8.end())};
}

Instruction setComputeUnitLimit(std::uint32_t units) {
    return {programs::computeBudget, {}, packed(computeUnitLimitTag, units)};
}

Instruction setComputeUnitPrice(std::uint64_t microLamports) {
    return {programs::computeBudget, {}, packed(computeUnitPriceTag, microLamports)};
}

Instruction transferChecked(const Token& token, const Address& source, const Address& destination, const Address& owner,
                            Amount amount, std::optional<Amount> fee) {
    return {token.program,
            {{source, false, true}, {token.mint}, {destination, false, true}, {owner, true, false}},
            fee ? packed(transferFeeExtensionTag, transferCheckedWithFeeTag, amount.value, token.decimals, fee->value)
                : packed(transferCheckedTag, amount.value, token.decimals)};
}

Instruction approveChecked(const Token& token, const Address& source, const Address& delegate, const Address& owner,
                           Amount amount) {
    return {token.program,
            {{source, false, true}, {token.mint}, {delegate}, {owner, true, false}},
            packed(approveCheckedTag, amount.value, token.decimals)};
}

Instruction createTokenAccount(const Token& token, const Address& payer, const Address& account,
                               const Address& wallet) {
    return {programs::associatedToken,
            {{payer, true, true}, {account, false, true}, {wallet}, {token.mint}, {programs::system}, {token.program}},
            packed(createIdempotentTag)};
}

} // namespace instructions

Amount DecodedTransfer::received() const {
    return Amount(amount.value - std::min(amount, fee.value_or(Amount())).value);
}

std::optional<DecodedTransfer> readTransfer(const Instruction& instruction) {
    if (instruction.program == programs::system)
        return readSolTransfer(instruction);
    return programs::isToken(instruction.program) ? readTokenTransfer(instruction) : std::nullopt;
}

} // namespace landfall

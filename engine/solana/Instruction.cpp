#include "engine/solana/Instruction.h"

namespace landfall {
namespace {

template <class... Numbers>
Bytes packed(Numbers... numbers) {
    Bytes data;
    data.reserve((sizeof numbers + ...));
    (appendLittleEndian(data, numbers), ...);
    return data;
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
                            Amount amount) {
    return {token.program,
            {{source, false, true}, {token.mint}, {destination, false, true}, {owner, true, false}},
            packed(transferCheckedTag, amount.value, token.decimals)};
}

Instruction createTokenAccount(const Token& token, const Address& payer, const Address& account,
                               const Address& wallet) {
    return {programs::associatedToken,
            {{payer, true, true}, {account, false, true}, {wallet}, {token.mint}, {programs::system}, {token.program}},
            packed(createIdempotentTag)};
}

} // namespace instructions

std::optional<DecodedTransfer> readTransfer(const Instruction& instruction) {
    const auto& accounts = instruction.accounts;
    ByteReader data(instruction.data);
    std::optional<DecodedTransfer> transfer;
    if (instruction.program == programs::system && accounts.size() >= 2 &&
        data.read<std::uint32_t>() == instructions::transferTag) {
        transfer = {accounts[0].address, accounts[1].address, std::nullopt, Amount(data.read<std::uint64_t>())};
    } else if (programs::isToken(instruction.program) && accounts.size() >= 4 &&
               data.read<std::uint8_t>() == instructions::transferCheckedTag) {
        const Amount amount(data.read<std::uint64_t>());
        const Token token{accounts[1].address, instruction.program, data.read<std::uint8_t>()};
        transfer = {accounts[0].address, accounts[2].address, token, amount};
    }
    return data.ok() ? transfer : std::nullopt;
}

} // namespace landfall

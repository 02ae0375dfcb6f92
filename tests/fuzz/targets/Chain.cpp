#include "engine/solana/Accounts.h"
#include "engine/solana/Wire.h"
#include "tests/fuzz/targets/Target.h"

namespace landfall::fuzz {
namespace {

bool acceptsAccountOf(const Address& owner, ByteView data) {
    const Account account{.owner = owner, .data = {data.begin(), data.end()}};
    const auto mint = parseMint(account);
    const auto holding = parseTokenAccount(account);
    const auto table = parseLookupTable({}, account);
    require(int{mint.has_value()} + int{holding.has_value()} + int{table.has_value()} <= 1, "it is of two kinds");
    if (mint) {
        const bool special = mint->freezesNewAccounts() || mint->isPaused() || mint->hasTransferHook();
        require(!special || owner == programs::token2022, "a plain mint has an extension");
        require(associatedAccountSize(owner, *mint) >= tokenAccountSize, "its accounts are too small");
        for (const Amount amount : {Amount(1), Amount(UINT64_MAX)})
            require(mint->transferFee(500).value_or(TransferFee()).on(amount) <= amount, "the fee passes the amount");
    }
    if (holding && (holding->requiresMemo() || holding->refusesPublicCredits()))
        require(owner == programs::token2022, "a plain account has an extension");
    return mint || holding || table;
}

bool acceptsAccount(std::string_view input) {
    bool accepted = false;
    for (const Address& owner : {programs::token, programs::token2022, programs::lookupTable})
        accepted = acceptsAccountOf(owner, asBytes(input)) || accepted;
    return accepted;
}

std::string withByte(std::size_t size, std::size_t at) {
    std::string data(size, '\0');
    data.at(at) = 1;
    return data;
}

std::string extension(Extension type, std::uint16_t size) {
    Bytes bytes;
    appendLittleEndian(bytes, static_cast<std::uint16_t>(type));
    appendLittleEndian(bytes, size);
    return std::string(asChars(bytes)) + std::string(size, '\1');
}

std::vector<LookupTable> someTables() {
    return {{filledWith(3), {filledWith(4), filledWith(2)}}};
}

bool acceptsTransaction(std::string_view input) {
    const auto transaction = parseTransaction(asBytes(input));
    if (!transaction)
        return false;
    const Message& message = transaction->message;
    require(asChars(serialize(*transaction)) == input, "a second spelling was accepted");
    require(!transaction->signatures.empty() && transaction->signatures.size() == message.signers, "a signer is lost");
    require(feeOf(message) >= signatureFee, "the fee wrapped around");
    require(budgetOf(message).computeUnits <= maxComputeUnits, "the budget passes the runtime's");
    const auto instructions = decompile(message, someTables());
    require(instructions || !message.lookups.empty(), "an index is out of range");
    for (const Instruction& instruction : instructions.value_or(std::vector<Instruction>()))
        require(!readTransfer(instruction) || instruction.accounts.size() >= 2, "a transfer has no recipient");
    return true;
}

} // namespace

Target accounts() {
    using enum Extension;
    return {"accounts",
            acceptsAccount,
            {withByte(mintSize, 45), withByte(tokenAccountSize, 108),
             withByte(tokenAccountSize, 45) + '\1' + extension(TransferFeeConfig, 108) + extension(Pausable, 33) +
                 extension(TransferHook, 64) + extension(DefaultAccountState, 1),
             withByte(tokenAccountSize, 108) + '\2' + extension(MemoTransfer, 1) +
                 extension(ConfidentialTransferAccount, 295),
             withByte(4, 0) + std::string(8, '\xff') + std::string(44 + 2 * 32, '\0')}};
}

Target transactions() {
    Target target{"transactions", acceptsTransaction};
    const Address payer = filledWith(1);
    const Token token{filledWith(6), programs::token, 6};
    for (const MessageVersion version : valuesOf<MessageVersion>()) {
        const MessageDraft draft{
            .version = version,
            .payer = payer,
            .instructions = {instructions::transfer(payer, filledWith(2), Lamports(5)),
                             instructions::transferChecked(token, filledWith(4), filledWith(5), payer, Amount(7)),
                             instructions::memo("thanks")},
            .budget = Budget{20'000, 50'000, Lamports(100)},
            .tables = version == MessageVersion::V0 ? someTables() : std::vector<LookupTable>()};
        target.seeds.emplace_back(asChars(serializeUnsigned(compile(draft).value())));
    }
    return target;
}

} // namespace landfall::fuzz

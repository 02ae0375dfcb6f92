#include "engine/sandbox/TokenPrograms.h"

#include "engine/sandbox/Fixtures.h"
#include "engine/solana/Derivation.h"

namespace landfall::practice {
namespace {

enum class TokenError {
    InsufficientFunds = 1,
    InvalidMint = 2,
    MintMismatch = 3,
    OwnerMismatch = 4,
    InvalidInstruction = 12,
    Frozen = 17,
    WrongDecimals = 18,
    FeeMismatch = 32,
    MemoRequired = 36,
    NonTransferable = 37,
    PublicCreditsRefused = 49,
    Paused = 67,
};

constexpr std::size_t tokenAmountOffset = 64;

void refuseIf(bool condition, TokenError error) {
    if (condition)
        failWithCode(static_cast<int>(error));
}

TokenAccount holdingAt(const Invocation& call, std::size_t position) {
    const Account& account = call.account(position).now;
    if (account.owner != call.program &&
        (call.program == programs::token2022 || account.data.size() == tokenAccountSize))
        failWith("IncorrectProgramId");
    auto holding = parseTokenAccount(account);
    if (!holding)
        failWith("InvalidAccountData");
    return std::move(*holding);
}

/// Adds to a u64 field. It wraps, so a negated number subtracts.
void addAt(LoadedAccount& account, std::size_t offset, std::uint64_t change) {
    if (change != 0 && !account.writable)
        failWith("ReadonlyDataModified");
    const auto field = std::span(account.now.data).subspan(offset, sizeof change);
    Bytes sum;
    appendLittleEndian(sum, ByteReader(field).read<std::uint64_t>() + change);
    std::ranges::copy(sum, field.begin());
}

void withhold(LoadedAccount& account, Amount fee) {
    const Bytes& data = account.now.data;
    ByteReader in(data);
    in.take(tokenAccountSize + 1);
    while (in.ok()) {
        const auto type = static_cast<Extension>(in.read<std::uint16_t>());
        const ByteView value = in.take(in.read<std::uint16_t>());
        if (type == Extension::TransferFeeAmount && value.size() == sizeof fee.value)
            return addAt(account, value.data() - data.data(), fee.value);
    }
    failWith("InvalidAccountData");
}

/// A delegate that has spent all of its allowance is one no longer.
void setDelegate(LoadedAccount& account, const Address& delegate, Amount allowance, bool isCleared) {
    if (!account.writable)
        failWith("ReadonlyDataModified");
    Bytes fields;
    appendLittleEndian(fields, std::uint32_t{isCleared ? 0U : 1U});
    append(fields, delegate.bytes);
    std::ranges::copy(fields, account.now.data.begin() + delegateOffset);
    fields.clear();
    appendLittleEndian(fields, allowance.value);
    std::ranges::copy(fields, account.now.data.begin() + allowanceOffset);
}

void approveDelegate(const Invocation& call, Amount amount, std::uint8_t decimals) {
    const TokenAccount source = holdingAt(call, 0);
    refuseIf(source.frozen, TokenError::Frozen);
    refuseIf(source.mint != call.account(1).address, TokenError::MintMismatch);
    refuseIf(parseMint(call.account(1).now).value_or(Mint()).decimals != decimals, TokenError::WrongDecimals);
    refuseIf(source.owner != call.account(3).address, TokenError::OwnerMismatch);
    if (!call.account(3).signer)
        failWith("MissingRequiredSignature");
    setDelegate(call.account(0), call.account(2).address, amount, false);
}

void createAssociatedAccount(const Invocation& call, const Token& token) {
    LoadedAccount& created = call.account(1);
    call.meter.enter(1); // It asks the token program for the size.
    const Account& mintData = call.account(3).now;
    if (mintData.owner != token.program)
        failWith("IncorrectProgramId");
    const auto mint = parseMint(mintData);
    refuseIf(!mint, TokenError::InvalidMint);
    Account fresh =
        tokenAccount(token.program, *mint, {token.mint, call.account(2).address, Amount(), mint->freezesNewAccounts()});

    // One call creates an empty account. One that holds lamports is topped up, allocated and assigned.
    const Lamports held = created.now.lamports;
    const bool lacking = held < fresh.lamports;
    call.meter.enter(held.value == 0 ? 1 : 2 + (lacking ? 1 : 0));
    if (lacking)
        moveLamports(call.account(0), created, Lamports(fresh.lamports.value - held.value));
    call.meter.enter(2); // The immutable owner, then the account itself.
    call.meter.charge((token.program == programs::token ? 9075 : 11'903) + (held.value == 0 ? 0 : 3000));
    fresh.lamports = created.now.lamports;
    created.now = std::move(fresh);
}

} // namespace

void runToken(const Invocation& call) {
    call.meter.charge(call.program == programs::token ? 105 : 2030);
    ByteReader data(call.instruction.data);
    const auto tag = data.read<std::uint8_t>();
    const bool statesFee = call.program == programs::token2022 && tag == instructions::transferFeeExtensionTag &&
                           data.read<std::uint8_t>() == instructions::transferCheckedWithFeeTag;
    const Amount amount(data.read<std::uint64_t>());
    const auto decimals = data.read<std::uint8_t>();
    const Amount statedFee(statesFee ? data.read<std::uint64_t>() : 0);
    if (data.ok() && tag == instructions::approveCheckedTag)
        return approveDelegate(call, amount, decimals);
    refuseIf(!data.ok() || (!statesFee && tag != instructions::transferCheckedTag), TokenError::InvalidInstruction);

    const LoadedAccount& authority = call.account(3);
    const TokenAccount source = holdingAt(call, 0);
    refuseIf(source.frozen, TokenError::Frozen);
    refuseIf(source.amount < amount, TokenError::InsufficientFunds);
    refuseIf(source.extensions.contains(Extension::NonTransferableAccount), TokenError::NonTransferable);
    refuseIf(source.mint != call.account(1).address, TokenError::MintMismatch);
    const auto mint = parseMint(call.account(1).now);
    if (!mint)
        failWith("InvalidAccountData");
    call.meter.charge(600 * mint->extensions.size());
    refuseIf(mint->isPaused(), TokenError::Paused);
    refuseIf(mint->decimals != decimals, TokenError::WrongDecimals);
    const Amount fee = mint->transferFee(call.epoch).value_or(TransferFee()).on(amount);
    refuseIf(statesFee && statedFee != fee, TokenError::FeeMismatch);
    const bool isDelegate = source.delegate == authority.address;
    refuseIf(!isDelegate && source.owner != authority.address, TokenError::OwnerMismatch);
    if (!authority.signer)
        failWith("MissingRequiredSignature");
    refuseIf(isDelegate && source.allowance < amount, TokenError::InsufficientFunds);
    if (call.account(0).address == call.account(2).address)
        return;
    if (isDelegate) {
        const bool isSpent = source.allowance == amount;
        // Token leaves the former delegate's bytes in place, and Token-2022 wipes them.
        const Address kept = isSpent && call.program == programs::token2022 ? Address() : authority.address;
        setDelegate(call.account(0), kept, Amount(source.allowance.value - amount.value), isSpent);
    }

    const TokenAccount destination = holdingAt(call, 2);
    refuseIf(destination.frozen, TokenError::Frozen);
    refuseIf(destination.mint != source.mint, TokenError::MintMismatch);
    refuseIf(destination.requiresMemo() && !call.followsMemo, TokenError::MemoRequired);
    refuseIf(destination.refusesPublicCredits(), TokenError::PublicCreditsRefused);
    if (mint->hasTransferHook())
        failWith("MissingAccount");

    addAt(call.account(0), tokenAmountOffset, -amount.value);
    addAt(call.account(2), tokenAmountOffset, amount.value - fee.value);
    if (fee.value != 0)
        withhold(call.account(2), fee);
}

void runAssociatedToken(const Invocation& call) {
    if (call.instruction.data != Bytes{instructions::createIdempotentTag})
        failWith("InvalidInstructionData");
    const Token token{call.account(3).address, call.account(5).address};
    const Address& wallet = call.account(2).address;
    const DerivedAddress derived = associatedTokenAddress(wallet, token);
    call.meter.charge(4450 + std::uint64_t{1500} * (255 - derived.bump));
    if (derived.address != call.account(1).address)
        failWith("InvalidSeeds");

    const Account& existing = call.account(1).now;
    if (existing.owner == programs::system)
        return createAssociatedAccount(call, token);
    const auto holding = parseTokenAccount(existing);
    if (!holding || existing.owner != token.program)
        failWith("IllegalOwner");
    if (holding->owner != wallet)
        failWithCode(0);
    if (holding->mint != token.mint)
        failWith("InvalidAccountData");
}

} // namespace landfall::practice

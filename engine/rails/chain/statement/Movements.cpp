#include "engine/rails/chain/statement/Movements.h"

#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/StatementCodes.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Programs.h"
#include "engine/solana/Wire.h"

#include <map>
#include <set>

namespace landfall {
namespace {

/// What `funder` put into the token accounts that the transaction opened.
Total rentPaidBy(const Address& funder, const BalanceChanges& changes) {
    const std::vector<TouchedAccount>& accounts = changes.accounts;
    const Message message = parseTransaction(changes.transaction.bytes).value().message;
    std::set<std::size_t> opened;
    for (const CompiledInstruction& instruction : message.instructions) {
        const bool opens =
            accounts.at(instruction.program).address == programs::associatedToken && instruction.accounts.size() > 1;
        if (opens && accounts.at(instruction.accounts[0]).address == funder)
            opened.insert(instruction.accounts[1]);
    }
    Total rent;
    for (const std::size_t index : opened)
        rent += accounts.at(index).lamports.after - accounts.at(index).lamports.before;
    return rent;
}

/// A file may name a token account in place of its owner.
Total gainOf(const Address& recipient, const Asset& asset, const BalanceChanges& changes) {
    std::optional<BalanceChange> change = changeOf(changes, holderOf(recipient, asset), asset);
    if (!change)
        change = changeOf(changes, recipient, asset);
    return change ? change->after - change->before : Total();
}

Reasons checkRecipients(const Statement& heading, const Signature& signature, const BalanceChanges& changes,
                        const std::vector<Movement>& payments) {
    std::map<Address, Total> claimed;
    for (const Movement& payment : payments)
        claimed[payment.recipient.value()] += payment.received;
    // What an account pays to itself shows in no balance.
    claimed.erase(heading.account);
    const Asset& asset = heading.asset;
    Reasons differences;
    for (const auto& [recipient, amount] : claimed) {
        const Total gain = gainOf(recipient, asset, changes);
        if (gain != amount)
            differences.push_back(
                codes::recipientGotOtherAmount(recipient, money(asset, amount), money(asset, gain), signature));
    }
    return differences;
}

} // namespace

Address holderOf(const Address& owner, const Asset& asset) {
    return asset.token ? associatedTokenAddress(owner, *asset.token).address : owner;
}

std::optional<BalanceChange> changeOf(const BalanceChanges& changes, const Address& holder, const Asset& asset) {
    const auto account = std::ranges::find(changes.accounts, holder, &TouchedAccount::address);
    if (account == changes.accounts.end())
        return std::nullopt;
    return asset.token ? account->tokens : account->lamports;
}

std::optional<TransactionMovements> movementsOf(const Statement& heading, const Signature& signature,
                                                const BalanceChanges& changes, const TransactionClaim& claim) {
    const auto balance = changeOf(changes, holderOf(heading.account, heading.asset), heading.asset);
    if (!balance)
        return std::nullopt;
    TransactionMovements result{*balance};
    const bool succeeded = changes.transaction.status.error.isEmpty();
    if (claim.paid == !succeeded && !claim.payments.empty())
        result.differences.push_back(succeeded ? codes::paidOnlyOnChain(signature)
                                               : codes::paidOnlyInRecords(signature));
    if (succeeded) {
        result.movements = claim.payments;
        for (const Reason& difference : checkRecipients(heading, signature, changes, claim.payments))
            result.differences.push_back(difference);
    }

    const auto add = [&](MovementKind kind, Total amount) {
        if (amount != Total())
            result.movements.push_back({kind, amount});
    };
    if (!heading.asset.token) {
        add(MovementKind::Rent, rentPaidBy(heading.account, changes));
        if (changes.accounts.front().address == heading.account)
            add(MovementKind::Fee, changes.transaction.fee);
    }
    Total accountedFor = balance->after;
    for (const Movement& movement : result.movements)
        accountedFor += movement.amount;
    add(MovementKind::Deposit, accountedFor - balance->before);
    add(MovementKind::Withdrawal, balance->before - accountedFor);

    for (Movement& movement : result.movements) {
        movement.signature = signature;
        movement.time = changes.transaction.status.blockTime ? changes.transaction.status.blockTime : claim.time;
    }
    return result;
}

} // namespace landfall

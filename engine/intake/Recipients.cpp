#include "engine/intake/Recipients.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/intake/RowIndex.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

using RowList = std::span<const std::uint32_t>;

const Address sysvarOwner = *Address::parse("Sysvar1111111111111111111111111111111111111");

/// Why money sent there would be lost. Empty for a wallet.
Reason objectionToRecipient(const Address& address, const std::optional<Account>& account, bool allowOffCurve) {
    const bool isKnownProgram = address == programs::system || programs::isToken(address) ||
                                address == programs::memo || address == programs::associatedToken ||
                                address == programs::computeBudget;
    if (isKnownProgram || (account && (account->executable || account->owner == sysvarOwner)))
        return codes::recipientIsProgram(address);
    if (!account || (account->owner == programs::system && account->data.empty())) {
        if (allowOffCurve || isOnCurve(address))
            return {};
        return codes::recipientHasNoKey(address);
    }
    if (const auto tokens = parseTokenAccount(*account))
        return codes::recipientIsTokenAccount(address, tokens->owner);
    if (parseMint(*account))
        return codes::recipientIsMint(address);
    if (allowOffCurve)
        return {};
    return codes::recipientOfProgram(address, account->owner);
}

void checkTokenAccount(Draft& draft, std::size_t row, const std::optional<Account>& account) {
    const PayoutRow& source = draft.plan.file.rows[row];
    const auto tokens = account ? parseTokenAccount(*account) : std::nullopt;
    draft.plan.rows[row].createsAccount = !tokens;
    draft.plan.rows[row].needsMemo = tokens && tokens->requiresMemo();
    if (tokens ? tokens->frozen : draft.mints[source.asset]->freezesNewAccounts())
        draft.reject(row, Concern::Frozen,
                     tokens ? codes::tokenAccountFrozen(source.recipient) : codes::newAccountsFrozen(source.recipient));
    else if (tokens && tokens->owner != source.recipient)
        draft.reject(row, Concern::Row, codes::tokenAccountHandedOver(source.recipient, tokens->owner));
    else if (tokens && tokens->refusesPublicCredits())
        draft.reject(row, Concern::Row, codes::confidentialOnly(source.recipient));
}

/// Which accounts a row needs that the row before it, in sorted order, has not brought.
struct Needs {
    bool wallet = false;
    bool tokenAccount = false;
};

Needs needsOf(const Plan& plan, RowList rows, std::size_t index) {
    const PayoutRow& row = plan.file.rows[rows[index]];
    const PayoutRow* before = index > 0 ? &plan.file.rows[rows[index - 1]] : nullptr;
    const bool wallet = !before || before->recipient != row.recipient;
    return {wallet, plan.assets[row.asset].asset.token && (wallet || before->asset != row.asset)};
}

/// Each part needs at most one call.
std::vector<RowList> splitIntoCalls(const Plan& plan, RowList rows) {
    std::vector<RowList> parts;
    while (!rows.empty()) {
        std::size_t size = 0;
        for (std::size_t accounts = 0; size < rows.size(); ++size) {
            const Needs needs = needsOf(plan, rows, size);
            accounts += (needs.wallet ? 1 : 0) + (needs.tokenAccount ? 1 : 0);
            if (accounts > accountsPerCall)
                break;
        }
        parts.push_back(rows.first(size));
        rows = rows.subspan(size);
    }
    return parts;
}

Task<> checkPart(Draft& draft, RowList rows, Lamports rentMinimum) {
    Plan& plan = draft.plan;
    std::vector<Address> addresses;
    DerivedAddress derived;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Needs needs = needsOf(plan, rows, i);
        const Address& recipient = plan.file.rows[rows[i]].recipient;
        const auto& token = draft.assetOf(rows[i]).asset.token;
        if (needs.wallet)
            addresses.push_back(recipient);
        if (needs.tokenAccount) {
            derived = associatedTokenAddress(recipient, *token);
            addresses.push_back(derived.address);
        }
        if (token) {
            plan.tokenAccounts[rows[i]] = derived.address;
            plan.rows[rows[i]].bump = derived.bump;
        }
    }
    const Accounts accounts = co_await draft.connection.accounts.read(addresses, draft.patience);

    draft.connection.checked.first += std::ssize(rows);
    auto next = accounts.begin();
    auto wallet = next;
    auto tokenAccount = next;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t row = rows[i];
        const Needs needs = needsOf(plan, rows, i);
        wallet = needs.wallet ? next++ : wallet;
        tokenAccount = needs.tokenAccount ? next++ : tokenAccount;
        const Address& recipient = plan.file.rows[row].recipient;
        const Total balanceAfter = Total(*wallet ? (*wallet)->lamports : Lamports()) + plan.rows[row].amount;
        if (const Reason objection = objectionToRecipient(recipient, *wallet, draft.options.allowOffCurve);
            !objection.isEmpty())
            draft.reject(row, Concern::Row, objection);
        else if (draft.assetOf(row).asset.token)
            checkTokenAccount(draft, row, *tokenAccount);
        else if (balanceAfter < rentMinimum)
            draft.reject(row, Concern::Row,
                         codes::tooLittleToOpen(solText(plan.rows[row].amount), recipient, solText(rentMinimum)));
    }
}

} // namespace

Task<> checkRecipients(Draft& draft) {
    const Plan& plan = draft.plan;
    const bool hasDenyList = !draft.ledger.denied.isEmpty();
    std::vector<std::uint32_t> rows;
    for (const std::uint32_t row : draft.order) {
        const auto denied =
            hasDenyList && draft.isToSend(row) ? draft.ledger.denied.find(plan.file.rows[row].recipient) : std::nullopt;
        if (denied)
            draft.reject(row, Concern::Denied,
                         denied->reason.isEmpty()
                             ? codes::onDenyList(denied->address)
                             : codes::labelled(codes::onDenyList(denied->address), printable(denied->reason)));
        else if (draft.isNew(row))
            rows.push_back(row);
    }
    if (rows.empty())
        co_return;

    const Lamports rentMinimum = co_await draft.connection.rentMinimum(0, draft.patience);
    draft.connection.checked = {0, std::ssize(rows)};
    const std::vector<RowList> parts = splitIntoCalls(plan, rows);
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return checkPart(draft, parts[i], rentMinimum);
    };
    co_await forEachConcurrently(parts.size(), 4, step);
}

} // namespace landfall

#include "engine/intake/Recipients.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/intake/BadRows.h"
#include "engine/intake/RowIndex.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

using RowList = std::span<const std::uint32_t>;

const Address incinerator = *Address::parse("1nc1nerator11111111111111111111111111111111");
const Address sysvarOwner = *Address::parse("Sysvar1111111111111111111111111111111111111");

/// The rows to check, and beside each its place in `Draft::order`.
struct RowsToCheck {
    std::vector<std::uint32_t> all;
    std::vector<std::uint32_t> places;
    RecipientLooks& looks;

    [[nodiscard]] Looks looksOf(const std::uint32_t& entry) const { return looks.at(places[&entry - all.data()]); }
};

/// Why money sent there would be lost, whatever the user allows. Empty if it would not.
Reason objectionToRecipient(const Address& address, const Looks& looks, const std::optional<Account>& account) {
    const bool isKnownProgram = address == programs::system || programs::isToken(address) ||
                                address == programs::memo || address == programs::associatedToken ||
                                address == programs::computeBudget;
    if (isKnownProgram || (account && (account->executable || account->owner == sysvarOwner)))
        return codes::recipientIsProgram(address);
    if (!account)
        return looks.isInOneCase ? codes::addressInOneCase(address) : Reason();
    if (const auto tokens = parseTokenAccount(*account))
        return codes::recipientIsTokenAccount(address, tokens->owner);
    return parseMint(*account) ? codes::recipientIsMint(address) : Reason();
}

/// Why nobody can sign for it. Empty for a wallet.
Reason whyKeyless(const Address& address, const Looks& looks, const std::optional<Account>& account) {
    if (address == incinerator)
        return codes::recipientIsIncinerator(address);
    if (account && (account->owner != programs::system || !account->data.empty()))
        return codes::recipientOfProgram(address, account->owner);
    return looks.isOnCurve ? Reason() : codes::recipientHasNoKey(address);
}

/// Empty if the row may be paid. An address without a key is then pointed out.
Reason checkWallet(Draft& draft, std::size_t row, const Looks& looks, const std::optional<Account>& account) {
    const Address& address = draft.plan.file.rows[row].recipient;
    if (Reason objection = objectionToRecipient(address, looks, account); !objection.isEmpty())
        return objection;
    Reason keyless = whyKeyless(address, looks, account);
    if (keyless.isEmpty())
        return {};
    const std::vector<Address>& named = draft.plan.file.options.keylessRecipients;
    if (std::ranges::find(named, address) == named.end()) {
        if (!draft.options.allowOffCurve || address == incinerator)
            return keyless;
        if (!named.empty())
            return codes::keylessNotNamed(address);
    }
    draft.warn(draft.lineOf(row), Concern::Row, codes::keylessIsPaid(address));
    return {};
}

void checkTokenAccount(Draft& draft, std::size_t row, const std::optional<Account>& account) {
    const PayoutRow& source = draft.plan.file.rows[row];
    const auto tokens = account ? parseTokenAccount(*account) : std::nullopt;
    draft.plan.rows[row].createsAccount = !tokens;
    draft.plan.rows[row].needsMemo = tokens && tokens->requiresMemo();
    if (tokens ? tokens->frozen : draft.mints[source.asset]->freezesNewAccounts())
        rejectOrLeaveOut(draft, row, Concern::Frozen,
                         tokens ? codes::tokenAccountFrozen(source.recipient)
                                : codes::newAccountsFrozen(source.recipient));
    else if (tokens && tokens->owner != source.recipient)
        rejectOrLeaveOut(draft, row, Concern::Row, codes::tokenAccountHandedOver(source.recipient, tokens->owner));
    else if (tokens && tokens->refusesPublicCredits())
        rejectOrLeaveOut(draft, row, Concern::Row, codes::confidentialOnly(source.recipient));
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

Task<> checkPart(Draft& draft, const RowsToCheck& whole, RowList rows) {
    Plan& plan = draft.plan;
    std::vector<Address> addresses;
    std::vector<Looks> looks;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Needs needs = needsOf(plan, rows, i);
        const DerivedAddress& derived = looks.emplace_back(whole.looksOf(rows[i])).tokenAccount;
        if (needs.wallet)
            addresses.push_back(plan.file.rows[rows[i]].recipient);
        if (needs.tokenAccount)
            addresses.push_back(derived.address);
        if (draft.assetOf(rows[i]).asset.token) {
            plan.tokenAccounts[rows[i]] = derived.address;
            plan.rows[rows[i]].bump = derived.bump;
        }
    }
    const Task<Accounts> reading = draft.connection.accounts.read(addresses, draft.patience);
    const Lamports rentMinimum = co_await draft.connection.rentMinimum(0, draft.patience);
    const Accounts accounts = co_await reading;

    draft.connection.checked.first += std::ssize(rows);
    auto next = accounts.begin();
    auto wallet = next;
    auto tokenAccount = next;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t row = rows[i];
        const Needs needs = needsOf(plan, rows, i);
        if (needs.wallet) {
            wallet = next;
            ++next;
        }
        if (needs.tokenAccount) {
            tokenAccount = next;
            ++next;
        }
        const Address& recipient = plan.file.rows[row].recipient;
        const Total balanceAfter = Total(*wallet ? (*wallet)->lamports : Lamports()) + plan.rows[row].amount;
        if (const Reason objection = checkWallet(draft, row, looks[i], *wallet); !objection.isEmpty())
            rejectOrLeaveOut(draft, row, Concern::Row, objection);
        else if (draft.assetOf(row).asset.token)
            checkTokenAccount(draft, row, *tokenAccount);
        else if (balanceAfter < rentMinimum)
            rejectOrLeaveOut(
                draft, row, Concern::Row,
                codes::tooLittleToOpen(money({}, plan.rows[row].amount), recipient, money({}, rentMinimum)));
    }
}

} // namespace

Task<> checkRecipients(Draft& draft, RecipientLooks& looks) {
    const Plan& plan = draft.plan;
    const bool hasDenyList = !draft.ledger.denied.isEmpty();
    RowsToCheck rows{.looks = looks};
    for (std::uint32_t place = 0; place < draft.order.size(); ++place) {
        const std::uint32_t row = draft.order[place];
        const auto denied =
            hasDenyList && draft.isToSend(row) ? draft.ledger.denied.find(plan.file.rows[row].recipient) : std::nullopt;
        if (denied)
            rejectOrLeaveOut(draft, row, Concern::Denied,
                             denied->reason.isEmpty()
                                 ? codes::onDenyList(denied->address)
                                 : codes::labelled(codes::onDenyList(denied->address), printable(denied->reason)));
        if (!denied && draft.isNew(row)) {
            rows.all.push_back(row);
            rows.places.push_back(place);
        }
    }
    if (!rows.all.empty()) {
        draft.connection.checked = {0, std::ssize(rows.all)};
        const std::vector<RowList> parts = splitIntoCalls(plan, rows.all);
        const std::function<Task<>(std::size_t)> step = [&](std::size_t i) { return checkPart(draft, rows, parts[i]); };
        co_await forEachConcurrently(parts.size(), draft.connection.rpc.callsAtOnce(), step);
    }
    looks.stop();
}

} // namespace landfall

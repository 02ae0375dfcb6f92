#include "engine/rails/chain/Recheck.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/solana/Accounts.h"

namespace landfall {
namespace {

/// How long a person may look at a plan, and a run may stand still, before its rows count as having waited.
constexpr Duration longestShortWait = 1min;
/// A token account can be handed over at any time, so its check runs out even while a long run goes on.
constexpr Duration tokenCheckLife = 10min;
/// It reads ahead by this many payments, so that its calls are full.
constexpr int leastRechecked = 400;
constexpr std::size_t rechecksAtOnce = 4;

/// A token as it is now.
struct TokenFacts {
    std::optional<Mint> mint; ///< Nothing if it is gone, or was made again as another asset.
    std::optional<TransferFee> fee;
    Lamports accountRent;
};

Task<TokenFacts> readTokenFacts(Connection& connection, Token token, Duration patience) {
    const Task<Accounts> read = connection.accounts.read({token.mint}, patience);
    const Accounts accounts = co_await read;
    const std::optional<Account>& account = accounts.front();
    TokenFacts facts{account ? parseMint(*account) : std::nullopt};
    if (!facts.mint || account->owner != token.program || facts.mint->decimals != token.decimals)
        co_return TokenFacts();
    if (facts.mint->extensions.contains(Extension::TransferFeeConfig)) {
        const Task<Tip> call = connection.rpc.get(calls::finalizedTip(), patience);
        const Tip tip = co_await call;
        facts.fee = facts.mint->transferFee(tip.epoch);
    }
    facts.accountRent = co_await connection.rentMinimum(associatedAccountSize(token.program, *facts.mint), patience);
    co_return facts;
}

/// What its issuer has done that stops every transfer, and can undo.
Reason holdOn(const Mint& mint) {
    if (mint.isPaused())
        return codes::tokenPaused();
    return mint.hasTransferHook() ? codes::tokenGainedHook() : Reason();
}

Reason objectionToWallet(const Payment& payment, const std::optional<Account>& wallet) {
    if (!wallet || (wallet->owner == programs::system && wallet->data.empty()))
        return {};
    const bool losesMoney = wallet->executable || parseTokenAccount(*wallet) || parseMint(*wallet);
    return losesMoney || payment.walletOnly ? codes::noLongerAWallet(wallet->owner) : Reason();
}

Reason objectionToHolding(const Payment& payment, const Mint& mint, const std::optional<TokenAccount>& holding) {
    if (holding && holding->owner != payment.recipient)
        return codes::accountChangedOwner();
    if (holding ? holding->frozen : mint.freezesNewAccounts())
        return codes::recipientFrozen();
    return holding && holding->refusesPublicCredits() ? codes::recipientConfidential() : Reason();
}

/// One reading of some payments in one asset.
class Reading {
public:
    Reading(Connection& connection, Ledger& ledger, const Run& run, TokenFacts token, Duration patience)
        : m_connection(connection), m_ledger(ledger), m_run(run), m_token(std::move(token)), m_patience(patience) {}

    Task<> recheck(std::span<Intent> intents) {
        std::vector<Address> addresses;
        for (const Intent& intent : intents) {
            addresses.push_back(intent.payment.recipient);
            if (intent.payment.destination)
                addresses.push_back(intent.payment.destination->account);
        }
        const Accounts accounts = co_await m_connection.accounts.read(addresses, m_patience);

        const std::size_t accountsOfEach = accounts.size() / intents.size();
        Database::Transaction write(m_ledger.db);
        for (std::size_t i = 0; i < intents.size(); ++i)
            record(intents[i], std::span(accounts).subspan(i * accountsOfEach, accountsOfEach));
        write.commit();
    }

    [[nodiscard]] bool hasPaused() const { return m_hasPaused; }

private:
    /// `accounts` are the recipient's, and then for a token its token account.
    void record(Intent& intent, std::span<const std::optional<Account>> accounts) {
        Payment& payment = intent.payment;
        const auto holding =
            payment.destination && accounts.back() ? parseTokenAccount(*accounts.back()) : std::nullopt;
        Reason objection = objectionToWallet(payment, accounts.front());
        if (objection.isEmpty() && payment.destination)
            objection = objectionToHolding(payment, *m_token.mint, holding);
        if (!objection.isEmpty()) {
            m_ledger.intents.fail(intent, {.reason = objection});
            return;
        }
        if (payment.destination) {
            const Amount received(payment.amount.value - m_token.fee.value_or(TransferFee()).on(payment.amount).value);
            if (received < payment.received) {
                refuseHigherFee(intent);
                return;
            }
            payment.received = received;
            payment.destination->create = !holding;
            payment.destination->needsMemo = holding && holding->requiresMemo();
            payment.destination->statesFee = m_token.fee.has_value();
            payment.destination->rent = holding ? std::nullopt : std::optional(m_token.accountRent);
        }
        payment.checkedAt = m_connection.clock.calendarTime();
        m_ledger.intents.adjust(intent);
    }

    /// A file can be planned again. A request cannot, and a pause would hold up every later one in its token.
    void refuseHigherFee(const Intent& intent) {
        if (m_run.kind == RunKind::Api) {
            m_ledger.intents.fail(intent, {.reason = codes::transferFeeRose()});
            return;
        }
        m_ledger.runs.pauseAssetOf(intent, codes::pausedForTransferFee(intent.payment.asset.symbol));
        m_hasPaused = true;
    }

    Connection& m_connection;
    Ledger& m_ledger;
    const Run& m_run;
    TokenFacts m_token;
    Duration m_patience;
    bool m_hasPaused = false;
};

/// False if none of the asset's payments may be sent in this turn.
Task<bool> recheckAll(Connection& connection, Ledger& ledger, const Run& run, std::vector<Intent> intents,
                      Duration patience) {
    const std::optional<Token> token = intents.front().payment.asset.token;
    TokenFacts facts;
    if (token) {
        facts = co_await readTokenFacts(connection, *token, patience);
        if (!facts.mint) {
            failAll(ledger, intents, codes::mintMadeAgain());
            co_return false;
        }
        if (const Reason hold = holdOn(*facts.mint); !hold.isEmpty()) {
            pauseToken(ledger, intents.front(), hold);
            co_return false;
        }
    }
    Reading reading(connection, ledger, run, std::move(facts), patience);
    const std::size_t perCall = token ? accountsPerCall / 2 : accountsPerCall;
    const std::function<Task<>(std::size_t)> step = [&](std::size_t call) {
        const std::span rest = std::span(intents).subspan(call * perCall);
        return reading.recheck(rest.first(std::min(rest.size(), perCall)));
    };
    co_await forEachConcurrently((intents.size() + perCall - 1) / perCall, rechecksAtOnce, step);
    co_return !reading.hasPaused();
}

} // namespace

/// Gives the time from which checks are trusted. Rows that only queue behind their own file have not waited.
Timestamp Rechecker::beginTurn(const Run& run) {
    const Timestamp now = m_connection.clock.calendarTime();
    Stint& stint = m_stints[run.id];
    // The API's run never ends, and each of its requests had a plan of its own.
    if (run.kind == RunKind::Api || std::chrono::abs(now - stint.lastTurn) > longestShortWait)
        stint.trustedSince = std::max(m_connection.openedAt, now - longestShortWait);
    stint.lastTurn = now;
    // The calendar may have been set back.
    return std::min(stint.trustedSince, now);
}

bool Rechecker::isStale(const Intent& intent, Timestamp trustedSince) const {
    const Timestamp now = m_connection.clock.calendarTime();
    const std::optional<Timestamp>& checkedAt = intent.payment.checkedAt;
    if (!checkedAt || *checkedAt < trustedSince || *checkedAt > now)
        return true;
    return intent.payment.asset.token && now - *checkedAt > tokenCheckLife;
}

Task<std::vector<Intent>> Rechecker::refresh(Run run, AssetId asset, std::vector<Intent> due, Duration patience) {
    const Timestamp trustedSince = beginTurn(run);
    const auto hasWaited = [this, trustedSince](const Intent& intent) { return isStale(intent, trustedSince); };
    if (std::ranges::none_of(due, hasWaited))
        co_return due;

    const int wanted = static_cast<int>(due.size());
    std::vector<Intent> stale = m_ledger.intents.due(run, asset, std::max(wanted, leastRechecked));
    std::erase_if(stale, std::not_fn(hasWaited));
    due.clear();
    if (stale.empty())
        co_return due;
    const Task<bool> rechecking = recheckAll(m_connection, m_ledger, run, std::move(stale), patience);
    const bool maySend = co_await rechecking;
    if (maySend)
        due = m_ledger.intents.due(run, asset, wanted);
    // Rows that have not been read may have taken the places of those that failed.
    std::erase_if(due, hasWaited);
    co_return due;
}

} // namespace landfall

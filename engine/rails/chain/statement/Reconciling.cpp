#include "engine/rails/chain/statement/Reconciling.h"

#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/StatementCodes.h"
#include "engine/rails/chain/statement/Movements.h"
#include "engine/rails/chain/statement/PeriodHistory.h"
#include "engine/solana/Accounts.h"

#include <set>

namespace landfall {
namespace {

constexpr std::size_t balanceReadsAtOnce = 8;

/// One reading of a statement. Its tasks refer to it, so it must outlive them.
class Reconciler {
public:
    Reconciler(Connection& connection, Statement heading, StatementClaims claims)
        : m_connection(connection), m_statement(std::move(heading)), m_claims(std::move(claims)),
          m_holder(holderOf(m_statement.account, m_statement.asset)) {}

    Task<Statement> run() {
        const auto listing = readPeriodHistory(m_connection, m_holder, m_statement.period, m_claims);
        m_history = co_await listing;
        if (m_history.earlier)
            m_statement.openedAfter = m_history.earlier->signature;
        m_statement.closedAfter =
            m_history.inside.empty() ? m_statement.openedAfter : m_history.inside.back().signature;
        const std::optional<Total> closing = co_await readClosing();
        co_await readInside();
        co_await readOpening(closing);

        m_statement.closing = m_statement.opening;
        for (std::size_t i = 0; i < m_inside.size(); ++i)
            append(m_history.inside[i].signature, m_inside[i]);
        if (closing)
            bridgeTo(*closing, m_history.later ? codes::beforeTransaction(m_history.later->signature)
                                               : codes::sinceLastTransaction());
        nameUnlistedPayments();
        co_return std::move(m_statement);
    }

private:
    /// Asks each endpoint in turn, since one may have forgotten it.
    Task<TransactionMovements> read(Signature signature) {
        const auto turns = static_cast<std::size_t>(m_connection.rpc.thoroughly().tries);
        for (std::size_t turn = 0; turn < turns; ++turn) {
            const auto call = m_connection.rpc.ask(calls::balanceChanges(signature), {Priority::Read, turn},
                                                   m_connection.rpc.thoroughly(statementPatience));
            const Answer<std::optional<BalanceChanges>> answer = co_await call;
            if (!answer.value)
                answer.throwNoAnswer();
            if (!*answer.value)
                continue;
            auto moved = movementsOf(m_statement, signature, **answer.value, m_claims.of(signature));
            if (moved)
                co_return std::move(*moved);
        }
        throw NoAnswer(codes::balancesUnreadable(signature));
    }

    Task<> readOne(std::size_t index) {
        const Task<TransactionMovements> reading = read(m_history.inside[index].signature);
        m_inside[index] = co_await reading;
        ++m_connection.checked.first;
    }

    Task<> readInside() {
        m_inside.resize(m_history.inside.size());
        m_connection.checked = {0, std::ssize(m_inside)};
        const std::function<Task<>(std::size_t)> step = [this](std::size_t index) { return readOne(index); };
        co_await forEachConcurrently(m_inside.size(), balanceReadsAtOnce, step);
    }

    /// Nothing if the account has moved on since it was listed. The last listed transaction then closes the period.
    Task<std::optional<Total>> readClosing() {
        std::optional<Total> closing;
        if (m_history.later) {
            const Task<TransactionMovements> reading = read(m_history.later->signature);
            const TransactionMovements next = co_await reading;
            closing = next.balance.before;
            co_return closing;
        }
        const auto reading = m_connection.accounts.read(std::vector<Address>(1, m_holder), statementPatience);
        const Accounts accounts = co_await reading;
        const auto newest = co_await newestTransactionOf(m_connection, m_holder);
        const Account account = accounts.front().value_or(Account());
        if (newest == m_statement.closedAfter || !m_statement.closedAfter)
            closing = m_statement.asset.token ? Total(parseTokenAccount(account).value_or(TokenAccount()).amount)
                                              : Total(account.lamports);
        co_return closing;
    }

    Task<> readOpening(std::optional<Total> closing) {
        if (m_history.earlier) {
            const Task<TransactionMovements> reading = read(m_history.earlier->signature);
            const TransactionMovements previous = co_await reading;
            m_statement.opening = previous.balance.after;
            co_return;
        }
        m_statement.opening = m_inside.empty() ? closing.value_or(Total()) : m_inside.front().balance.before;
        if (m_statement.opening == Total())
            co_return;
        // Money with no history behind it was there from the chain's start, or came in blocks that are forgotten.
        const Task<Slot> call = m_connection.rpc.get(calls::firstAvailableBlock(), statementPatience);
        const Slot first = co_await call;
        if (first != Slot())
            m_statement.caution = codes::openingBalanceUnproven();
    }

    void append(const Signature& signature, const TransactionMovements& moved) {
        bridgeTo(moved.balance.before, codes::beforeTransaction(signature));
        m_statement.movements.insert(m_statement.movements.end(), moved.movements.begin(), moved.movements.end());
        m_statement.differences.insert(m_statement.differences.end(), moved.differences.begin(),
                                       moved.differences.end());
        m_statement.closing = moved.balance.after;
    }

    /// Where the chain shows another balance than the movements so far lead to, the gap gets a line of its own.
    void bridgeTo(Total balance, const Reason& where) {
        if (balance == m_statement.closing)
            return;
        const bool rose = balance > m_statement.closing;
        const Total gap = rose ? balance - m_statement.closing : m_statement.closing - balance;
        const Reason amount = money(m_statement.asset, gap);
        m_statement.movements.push_back({rose ? MovementKind::UnexplainedIn : MovementKind::UnexplainedOut, gap});
        m_statement.differences.push_back(rose ? codes::balanceRoseUnseen(amount, where)
                                               : codes::balanceFellUnseen(amount, where));
        m_statement.closing = balance;
    }

    void nameUnlistedPayments() {
        std::set<Signature> listed;
        for (const HistoryEntry& entry : m_history.inside)
            listed.insert(entry.signature);
        for (const auto& [signature, slot] : m_claims.paid) {
            // The ledger may date a payment by when it learnt of it, which can be in another period than its block.
            const bool isEarlier = slot && m_history.earlier && *slot <= m_history.earlier->slot;
            const bool isLater = slot && m_history.later && *slot >= m_history.later->slot;
            if (!listed.contains(signature) && !isEarlier && !isLater)
                m_statement.differences.push_back(codes::paymentNotInHistory(signature));
        }
    }

    Connection& m_connection;
    Statement m_statement;
    StatementClaims m_claims;
    Address m_holder;
    PeriodHistory m_history;
    std::vector<TransactionMovements> m_inside;
};

} // namespace

Task<Statement> reconcile(Connection& connection, Statement heading, StatementClaims claims) {
    Reconciler reconciler(connection, std::move(heading), std::move(claims));
    const Task<Statement> running = reconciler.run();
    Statement statement = co_await running;
    co_return statement;
}

} // namespace landfall

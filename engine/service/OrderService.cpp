#include "engine/service/OrderService.h"

#include "engine/service/EngineParts.h"
#include "engine/service/GroupCommit.h"
#include "engine/service/TimeLimit.h"

namespace landfall {

OrderService::OrderService(Engine& engine)
    : m_parts(engine.parts()), m_time(m_parts.connection),
      m_commits(std::make_unique<GroupCommit>(m_parts.ledger().db, m_parts.environment.clock)) {}

OrderService::~OrderService() = default;

Clock& OrderService::clock() {
    return m_parts.environment.clock;
}

Random& OrderService::random() {
    return m_parts.environment.random;
}

void OrderService::warn(const Reason& warning) const {
    m_parts.connection.warn(warning);
}

std::unique_ptr<LedgerLock> OrderService::lockForServing() const {
    return LedgerLock::forServer(m_parts.path);
}

Task<OrderPlan> OrderService::price(Order order) {
    return within(clock(), orderLookUpTime, priceOrder(m_parts.connection, m_parts.ledger(), std::move(order)));
}

Task<OrderPlan> OrderService::plan(Order order) {
    const bool hasKey = m_parts.signers.contains(order.payer);
    return within(clock(), orderLookUpTime, planOrder(m_parts.connection, m_parts.ledger(), std::move(order), hasKey));
}

Task<std::optional<Token>> OrderService::tokenOf(Address mint) {
    const std::vector<Address> addresses(1, mint);
    const auto reading = within(clock(), orderLookUpTime, m_parts.connection.accounts.read(addresses, orderLookUpTime));
    const Accounts accounts = co_await reading;
    const std::optional<Account>& account = accounts.front();
    const std::optional<Mint> parsed = account ? parseMint(*account) : std::nullopt;
    if (!parsed)
        co_return std::nullopt;
    co_return Token{mint, account->owner, parsed->decimals};
}

Task<Lifetime> OrderService::freshBlockhash() {
    return within(clock(), orderLookUpTime, m_parts.connection.freshBlockhash(orderLookUpTime));
}

Task<> OrderService::commit(Change change) {
    return m_commits->write([this, change = std::move(change)] { commitNow(change); });
}

void OrderService::commitNow(const Change& change) {
    Ledger& ledger = m_parts.ledger();
    Commit commit(ledger, random(), m_time.read());
    // A nested Database::Transaction that is given up would take the whole group with it.
    if (ledger.db.inTransaction())
        return change(commit);
    Database::Transaction write(ledger.db);
    change(commit);
    write.commit();
}

Task<> OrderService::checkTime() {
    const Task<> checking = within(clock(), orderLookUpTime, m_time.check());
    try {
        co_await checking;
    } catch (const Refusal&) {
        co_return; // The doubt stays, and until it is lifted no period falls due on the calendar's word.
    }
}

} // namespace landfall

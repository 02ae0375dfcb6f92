#include "engine/rpc/AccountReader.h"

#include "engine/rpc/Lists.h"
#include "engine/solana/Programs.h"

#include <QScopeGuard>

#include <algorithm>

namespace landfall {
namespace {

/// A call that hangs must not hold up the reads behind it.
constexpr Duration longestWaitForBatch = 500ms;
/// A batch of this size need not wait for the one before it. Under a rate limit it does, to leave room for sends.
constexpr std::size_t fewestWorthAnotherCall = 16;
constexpr int mostBatchesAtOnce = 3;

bool mayLackExtensions(const std::optional<Account>& account) {
    return account && account->owner == programs::token2022 && account->data.size() == accountDataSlice;
}

} // namespace

Task<Accounts> AccountReader::read(std::vector<Address> addresses, Duration patience) {
    const bool isFew = !addresses.empty() && addresses.size() * 2 <= accountsPerCall;
    return isFew ? readFew(std::move(addresses), patience) : fetch(std::move(addresses), patience);
}

Task<Accounts> AccountReader::readFew(std::vector<Address> addresses, Duration patience) {
    std::shared_ptr<Batch> batch = m_filling.lock();
    if (!batch || batch->addresses.size() + addresses.size() > accountsPerCall) {
        batch = std::make_shared<Batch>(m_clock, patience);
        m_filling = batch;
    }
    // Nobody waits for longer than they wanted to. The others fail sooner, and may ask again.
    batch->patience = std::min(batch->patience, patience);
    const Instant giveUpAt = m_clock.now() + patience;
    std::vector<std::size_t> places;
    for (const Address& address : addresses) {
        places.push_back(std::ranges::find(batch->addresses, address) - batch->addresses.begin());
        if (places.back() == batch->addresses.size())
            batch->addresses.push_back(address);
    }
    if (batch->addresses.size() >= fewestWorthAnotherCall)
        m_turnMayHaveCome.notify();

    const std::function<Task<>()> start = [&] { return fetchBatch(*batch); };
    bool isAnswered = true;
    try {
        co_await batch->call.join(start);
    } catch (const NoAnswer&) {
        if (batch->patience == patience)
            throw;
        isAnswered = false;
    }
    if (!isAnswered) {
        const Task<Accounts> alone = fetch(std::move(addresses), giveUpAt - m_clock.now());
        Accounts accounts = co_await alone;
        co_return accounts;
    }
    Accounts accounts;
    accounts.reserve(places.size());
    for (const std::size_t place : places)
        accounts.push_back(batch->accounts.at(place));
    co_return accounts;
}

Task<> AccountReader::fetchBatch(Batch& batch) {
    co_await m_clock.sleep(0ms);
    const std::function<bool()> isItsTurn = [&] {
        const bool mayOverlap = batch.addresses.size() >= fewestWorthAnotherCall && !m_rpc.hasRateLimit();
        return m_batchesUnderWay < (mayOverlap ? mostBatchesAtOnce : 1);
    };
    co_await m_turnMayHaveCome.until(isItsTurn, longestWaitForBatch);
    if (m_filling.lock().get() == &batch)
        m_filling.reset();
    ++m_batchesUnderWay;
    const auto end = qScopeGuard([this] {
        --m_batchesUnderWay;
        m_turnMayHaveCome.notify();
    });
    const Task<Accounts> fetching = fetch(batch.addresses, batch.patience);
    batch.accounts = co_await fetching;
}

Task<Accounts> AccountReader::fetch(std::vector<Address> addresses, Duration patience) {
    const auto requestFor = [this](std::span<const Address> part) {
        return calls::accounts(part, m_position.recentSlot());
    };
    const auto asking = askForEach<Address, std::optional<Account>>(
        m_rpc, {ListKind::Accounts, addresses, requestFor, {}, m_rpc.thoroughly(patience)});
    std::vector<Answer<std::optional<Account>>> answers = co_await asking;
    Accounts accounts;
    accounts.reserve(answers.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (!answers[i].value)
            answers[i].throwNoAnswer();
        accounts.push_back(std::move(*answers[i].value));
        if (!mayLackExtensions(accounts.back()))
            continue;
        const Task<Accounts> call = m_rpc.get(calls::wholeAccount(addresses[i], m_position.recentSlot()), patience);
        Accounts whole = co_await call;
        accounts.back() = std::move(whole.front());
    }
    co_return accounts;
}

} // namespace landfall

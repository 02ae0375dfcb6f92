#include "engine/rpc/AccountReader.h"

#include <algorithm>

namespace landfall {

Task<Accounts> AccountReader::read(std::vector<Address> addresses, Duration patience) {
    Accounts all;
    for (std::span rest(addresses); !rest.empty();) {
        const auto part = rest.first(std::min(rest.size(), accountsPerCall));
        rest = rest.subspan(part.size());
        const Task<Accounts> task = part.size() * 2 > accountsPerCall
                                        ? m_rpc.get(calls::accounts(part, m_position.recentSlot()), patience)
                                        : readFew({part.begin(), part.end()}, patience);
        Accounts accounts = co_await task;
        std::ranges::move(accounts, std::back_inserter(all));
    }
    co_return all;
}

Task<Accounts> AccountReader::readFew(std::vector<Address> addresses, Duration patience) {
    if (!m_filling || m_filling->addresses.size() + addresses.size() > accountsPerCall ||
        m_filling->patience != patience) {
        m_filling = std::make_shared<Batch>();
        m_filling->patience = patience;
        m_fetches.add(fetch(m_filling));
    }
    const std::shared_ptr<Batch> batch = m_filling;
    std::vector<std::size_t> places;
    for (const Address& address : addresses) {
        places.push_back(std::ranges::find(batch->addresses, address) - batch->addresses.begin());
        if (places.back() == batch->addresses.size())
            batch->addresses.push_back(address);
    }
    const Completion<bool> fetched;
    batch->waiters.push_back(fetched.callback());
    co_await fetched;
    if (!batch->answer.value)
        batch->answer.throwNoAnswer();
    Accounts accounts;
    for (const std::size_t place : places)
        accounts.push_back(batch->answer.value->at(place));
    co_return accounts;
}

Task<> AccountReader::fetch(std::shared_ptr<Batch> batch) {
    co_await m_clock.sleep(0ms);
    if (m_filling == batch)
        m_filling.reset();
    const Task<Answer<Accounts>> call =
        m_rpc.ask(calls::accounts(batch->addresses, m_position.recentSlot()), {}, m_rpc.thoroughly(batch->patience));
    batch->answer = co_await call;
    // From the event loop, since a waiter may go on to destroy this reader.
    m_clock.after(0ms, [batch] {
        for (const auto& wake : batch->waiters)
            wake(true);
    });
}

} // namespace landfall

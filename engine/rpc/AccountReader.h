#pragma once

#include "engine/rpc/ChainPosition.h"

namespace landfall {

/// Reads accounts. Small reads that are asked for at the same moment share one call.
class AccountReader {
public:
    AccountReader(Clock& clock, RpcClient& rpc, const ChainPosition& position)
        : m_clock(clock), m_rpc(rpc), m_position(position) {}

    /// In the order asked. Throws NoAnswer.
    Task<Accounts> read(std::vector<Address> addresses, Duration patience);

private:
    struct Batch {
        std::vector<Address> addresses;
        Duration patience{};
        std::vector<std::function<void(bool)>> waiters;
        Answer<Accounts> answer;
    };

    Task<Accounts> readFew(std::vector<Address> addresses, Duration patience);
    Task<> fetch(std::shared_ptr<Batch> batch);

    Clock& m_clock;
    RpcClient& m_rpc;
    const ChainPosition& m_position;
    std::shared_ptr<Batch> m_filling;
    TaskGroup m_fetches;
};

} // namespace landfall

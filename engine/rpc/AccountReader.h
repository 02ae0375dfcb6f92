#pragma once

#include "engine/rpc/ChainPosition.h"
#include "engine/rpc/SharedCall.h"

namespace landfall {

/// Reads accounts. Small reads share one call: those that are asked for together, and those that come while earlier
/// ones are under way. No read gets the answer of a call that left before it was asked for.
class AccountReader {
public:
    AccountReader(Clock& clock, RpcClient& rpc, const ChainPosition& position)
        : m_clock(clock), m_rpc(rpc), m_position(position), m_turnMayHaveCome(clock) {}

    /// In the order asked. Throws NoAnswer. Of an account's data it gives the first `accountDataSlice` bytes, and
    /// all for Token-2022, whose extensions may stand anywhere.
    Task<Accounts> read(std::vector<Address> addresses, Duration patience);

private:
    struct Batch {
        Batch(Clock& clock, Duration patience) : patience(patience), call(clock) {}

        std::vector<Address> addresses;
        Duration patience;
        Accounts accounts;
        SharedCall call;
    };

    Task<Accounts> readFew(std::vector<Address> addresses, Duration patience);
    Task<> fetchBatch(Batch& batch);
    Task<Accounts> fetch(std::vector<Address> addresses, Duration patience);

    Clock& m_clock;
    RpcClient& m_rpc;
    const ChainPosition& m_position;
    std::weak_ptr<Batch> m_filling; ///< Its callers own a batch.
    int m_batchesUnderWay = 0;
    Signal m_turnMayHaveCome;
};

} // namespace landfall

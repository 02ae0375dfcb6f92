#pragma once

#include "engine/core/Random.h"
#include "engine/sandbox/Chain.h"

namespace landfall::practice {

/// Carries transactions from the nodes to the leaders, or loses them.
class Relay {
public:
    Relay(Chain& chain, Random& random) : m_chain(chain), m_random(random) {}

    /// With retries, the node keeps the transaction and passes it on again every two seconds.
    void broadcast(const Transaction& transaction, const EndpointFaults& faults, std::uint64_t retries);

    /// Whether a fork that left the chain after this block could hold the transaction.
    [[nodiscard]] bool couldBeOnFork(const Signature& signature, BlockHeight forkedAt) const;

    /// In a drill, the first new transaction lands, and every later one is lost.
    void setDrill(const EndpointFaults* endpoint);
    [[nodiscard]] std::size_t takenInDrill(const EndpointFaults& endpoint) const;

private:
    struct Heard {
        BlockHeight lastBlock;
        bool late = false;
        const EndpointFaults* retriedBy = nullptr;
    };

    Chain& m_chain;
    Random& m_random;
    std::unordered_map<Signature, Heard> m_heard;
    const EndpointFaults* m_drill = nullptr;
    std::size_t m_takenInDrill = 0;
};

} // namespace landfall::practice

#include "engine/sandbox/Relay.h"

namespace landfall::practice {

void Relay::broadcast(const Transaction& transaction, const EndpointFaults& faults, std::uint64_t retries) {
    const auto lastBlock = m_chain.lastBlockFor(transaction.message);
    if (!lastBlock)
        return;
    const auto [known, isNew] =
        m_heard.try_emplace(transaction.signatures.front(), Heard{*lastBlock, m_random.percent(faults.lastBlock)});
    Heard& heard = known->second;
    BlockHeight height = m_chain.tip() + 1;
    if (m_drill == &faults) {
        if (isNew && ++m_takenInDrill == 1)
            m_chain.schedule(transaction, height);
        return;
    }
    if (heard.retriedBy == &faults) // A node drops what it is retrying already.
        return;
    if (retries > 0)
        heard.retriedBy = &faults;

    const Fate fate = m_chain.hooks().fate ? m_chain.hooks().fate(transaction) : Fate::Soon;
    if (fate == Fate::Never)
        return;
    const std::uint64_t blocksBetweenTries = std::max<std::int64_t>(2s / m_chain.slotTime(), 1);
    for (; height <= *lastBlock; height = height + blocksBetweenTries) {
        if (!m_random.percent(faults.lostBroadcasts))
            return m_chain.schedule(transaction, heard.late || fate == Fate::LastBlock ? *lastBlock : height);
        if (retries-- == 0)
            return;
    }
}

bool Relay::couldBeOnFork(const Signature& signature, BlockHeight forkedAt) const {
    const auto heard = m_heard.find(signature);
    return heard != m_heard.end() && forkedAt < heard->second.lastBlock &&
           heard->second.lastBlock <= forkedAt + blockhashLife + 1;
}

void Relay::setDrill(const EndpointFaults* endpoint) {
    m_drill = endpoint;
    m_takenInDrill = 0;
}

std::size_t Relay::takenInDrill(const EndpointFaults& endpoint) const {
    return m_drill == &endpoint ? m_takenInDrill : 0;
}

} // namespace landfall::practice

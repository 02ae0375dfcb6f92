#include "engine/rails/chain/Connection.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/rails/chain/Fees.h"
#include "engine/solana/Cluster.h"

namespace landfall {

Connection::Connection(Clock& clock, Transport& transport, Random& random, Settings settings, Warn warn)
    : clock(clock), random(random), settings(std::move(settings)),
      rpc(clock, transport, random, this->settings.backoff), m_warn(std::move(warn)),
      m_version(this->settings.version) {
    if (this->settings.maxFee < signatureFee)
        throw Refusal(codes::maxFeeTooLow(signatureFee));
    for (const QString& url : this->settings.urls)
        rpc.add(endpointUrl(url), this->settings.rate, this->settings.sendRate);
}

void Connection::warn(const Reason& message) const {
    if (m_warn)
        m_warn(message);
}

Task<MessageVersion> Connection::version(Duration patience) {
    if (!m_version) {
        const Task<Accounts> read = accounts.read({v1Feature}, patience);
        const Accounts feature = co_await read;
        m_version = m_version.value_or(isActiveFeature(feature.front()) ? MessageVersion::V1 : MessageVersion::Legacy);
    }
    co_return *m_version;
}

bool Connection::fallBackToLegacy() {
    if (settings.version)
        return false;
    if (std::exchange(m_version, MessageVersion::Legacy) == MessageVersion::V1)
        warn(codes::fellBackToLegacy());
    return true;
}

Task<Lamports> Connection::rentMinimum(std::size_t size, Duration patience) {
    if (!m_rents.contains(size) || clock.now() - m_rents.at(size).second > 1h) {
        const Task<Lamports> call = rpc.get(calls::rentMinimum(size), patience);
        const Lamports rent = co_await call;
        m_rents[size] = {rent, clock.now()};
    }
    co_return m_rents.at(size).first;
}

Task<Lifetime> Connection::freshBlockhash(Duration patience) {
    const bool fresh = m_blockhash && m_blockhash->first.slot >= position.recentSlot() &&
                       clock.now() - m_blockhash->second < std::min<Duration>(position.slots(30), 5s);
    if (!fresh) {
        const Task<Lifetime> call = rpc.get(calls::latestBlockhash(position.recentSlot()), patience);
        const Lifetime lifetime = co_await call;
        m_blockhash = {lifetime, clock.now()};
        const std::uint64_t lastValid = lifetime.lastValidHeight.value;
        position.sawHeight(lifetime.slot, BlockHeight(lastValid - std::min(lastValid, blockhashLife)));
    }
    co_return m_blockhash->first;
}

Task<std::uint64_t> Connection::unitPrice(Address payer, FeeLevel level) {
    if (level != FeeLevel::None && (!m_pricedAt || clock.now() - *m_pricedAt > 30s)) {
        m_pricedAt = clock.now();
        const Task<Answer<std::vector<std::uint64_t>>> call = rpc.ask(calls::recentPrices(payer), {}, {});
        const Answer<std::vector<std::uint64_t>> answer = co_await call;
        m_prices = answer.value.value_or(m_prices);
        std::ranges::sort(m_prices);
    }
    co_return priceAt(level, m_prices);
}

} // namespace landfall

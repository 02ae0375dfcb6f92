#include "engine/rails/chain/Connection.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/rails/chain/Fees.h"
#include "engine/solana/Cluster.h"

namespace landfall {
namespace {

constexpr Duration rentLife = 1h;
constexpr Duration pricesLife = 30s;
/// Long enough for a plan and the look that follows it to share one answer.
constexpr Duration historyStartLife = 10s;
/// Whoever joins a read that was begun ahead shares its patience.
constexpr Duration readAheadPatience = 5s;
/// A blockhash is used for new transactions until the first of these has passed.
constexpr std::int64_t blockhashUseSlots = 30;
constexpr Duration blockhashUseTime = 5s;
/// The next one is asked for this much sooner, so that signing need not wait for a distant endpoint.
constexpr Duration blockhashLeadTime = 1s;

} // namespace

Connection::Connection(Clock& clock, Transport& transport, Random& random, Settings settings, Warn warn)
    : clock(clock), random(random), settings(std::move(settings)),
      rpc(clock, transport, random, this->settings.backoff), m_warn(std::move(warn)),
      m_version(this->settings.version) {
    if (this->settings.maxFee < signatureFee)
        throw Refusal(codes::maxFeeTooLow(signatureFee));
    for (EndpointSetup& endpoint : endpointsOf(this->settings))
        rpc.add(std::move(endpoint));
}

void Connection::warn(const Reason& message) const {
    if (m_warn)
        m_warn(message);
}

Task<> Connection::readVersion(Duration patience) {
    const Task<Accounts> read = accounts.read({v1Feature}, patience);
    const Accounts feature = co_await read;
    m_version = m_version.value_or(isActiveFeature(feature.front()) ? MessageVersion::V1 : MessageVersion::Legacy);
}

Task<MessageVersion> Connection::version(Duration patience) {
    const std::function<Task<>()> start = [&] { return readVersion(patience); };
    if (!m_version)
        co_await m_versionCall.join(start);
    co_return *m_version;
}

bool Connection::fallBackToLegacy() {
    if (settings.version)
        return false;
    if (m_version == MessageVersion::V1)
        warn(codes::fellBackToLegacy());
    m_version = MessageVersion::Legacy;
    return true;
}

Task<> Connection::readRent(std::size_t size, Duration patience) {
    const Task<Lamports> call = rpc.get(calls::rentMinimum(size), patience);
    const Lamports rent = co_await call;
    m_rents[size] = {rent, clock.now()};
}

Task<Lamports> Connection::rentMinimum(std::size_t size, Duration patience) {
    const std::function<Task<>()> start = [&] { return readRent(size, patience); };
    SharedCall& call = m_rentCalls.try_emplace(size, clock).first->second;
    if (!m_rents.contains(size) || clock.now() - m_rents.at(size).second > rentLife)
        co_await call.join(start);
    co_return m_rents.at(size).first;
}

Task<> Connection::readBlockhash(Duration patience) {
    const Task<Lifetime> call = rpc.get(calls::latestBlockhash(position.recentSlot()), patience);
    const Lifetime lifetime = co_await call;
    m_blockhash = {lifetime, clock.now()};
    const std::uint64_t lastValid = lifetime.lastValidHeight.value;
    position.sawHeight(lifetime.slot, BlockHeight(lastValid - std::min(lastValid, blockhashLife)));
}

Task<Lifetime> Connection::freshBlockhash(Duration patience) {
    const std::function<Task<>()> start = [&] { return readBlockhash(patience); };
    const Duration useTime = std::min(position.slots(blockhashUseSlots), blockhashUseTime);
    const bool isCurrent = m_blockhash && m_blockhash->first.slot >= position.recentSlot();
    const Duration age = isCurrent ? clock.now() - m_blockhash->second : useTime;
    if (age >= useTime)
        co_await m_blockhashCall.join(start);
    else if (age >= useTime - std::min(blockhashLeadTime, useTime / 4))
        m_blockhashCall.begin(start);
    co_return m_blockhash->first;
}

Task<> Connection::readPrices(Address payer) {
    const Task<Answer<std::vector<std::uint64_t>>> call = rpc.ask(calls::recentPrices(payer), {}, {});
    const Answer<std::vector<std::uint64_t>> answer = co_await call;
    m_prices = answer.value.value_or(m_prices);
    std::ranges::sort(m_prices);
    m_pricedAt = clock.now();
}

Task<std::uint64_t> Connection::unitPrice(Address payer, FeeLevel level) {
    const std::function<Task<>()> start = [&] { return readPrices(payer); };
    if (level != FeeLevel::None && (!m_pricedAt || clock.now() - *m_pricedAt > pricesLife))
        co_await m_pricesCall.join(start);
    co_return priceAt(level, m_prices);
}

Task<> Connection::readHistoryStart() {
    const Task<Answer<Slot>> call = rpc.ask(calls::firstAvailableBlock(), {}, {});
    const Answer<Slot> answer = co_await call;
    m_historyStart.reset();
    if (answer.value)
        m_historyStart = {answer.endpoint, *answer.value, clock.now()};
}

Task<std::optional<HistoryStart>> Connection::historyStart() {
    const std::function<Task<>()> start = [&] { return readHistoryStart(); };
    if (!m_historyStart || clock.now() - m_historyStart->readAt > historyStartLife)
        co_await m_historyStartCall.join(start);
    co_return m_historyStart;
}

Task<> Connection::readAhead(Address payer) {
    const Task<std::optional<HistoryStart>> historyRead = historyStart();
    const Task<MessageVersion> versionRead = version(readAheadPatience);
    const Task<Lamports> rentRead = rentMinimum(0, readAheadPatience);
    const Task<Lifetime> blockhashRead = freshBlockhash(readAheadPatience);
    co_await unitPrice(payer, FeeLevel::Auto);
    co_await versionRead;
    co_await rentRead;
    co_await blockhashRead;
    co_await historyRead;
}

void Connection::readAheadFor(const Address& payer) {
    // A read that fails is tried again by whoever needs it, and that caller gets the error.
    if (m_readsAhead.idle())
        m_readsAhead.add(readAhead(payer));
}

} // namespace landfall

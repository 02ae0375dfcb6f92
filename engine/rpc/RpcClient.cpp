#include "engine/rpc/RpcClient.h"

#include "engine/domain/codes/EndpointCodes.h"
#include "engine/solana/SolanaCodes.h"

#include <algorithm>

// The half of RpcClient that callers see: connecting, and trying again. RpcQueue.cpp sends each single try.

namespace landfall {
namespace {

/// Where nothing listens, waiting longer only hides a mistyped URL.
constexpr Duration patienceWithUnreachable = 2s;
constexpr Duration greetingInterval = 100ms;
constexpr Duration firstRetryWait = 25ms;
constexpr Duration longestRetryWait = 1s;
/// An endpoint may refuse one method for ever, and answer the others.
constexpr int mostThrottlesOfACall = 12;
/// For this long after a call was held back, the rate limit counts as binding.
constexpr Duration pacingLingers = 1s;
constexpr int greatestAllowance = 1'000'000;

/// Whether asking the same node again could help.
bool mayPass(const RpcFailure& failure) {
    return failure.errorClass == ErrorClass::Transport && failure.trouble != Trouble::Unsupported &&
           failure.trouble != Trouble::ShutOut;
}

} // namespace

Reason Exchange::complaint() const {
    return endpoint.isEmpty() ? failure->message : codes::labelled(endpoint, failure->message);
}

void Exchange::throwNoAnswer() const {
    throw NoAnswer(codes::noEndpointAnswered(complaint()));
}

RpcClient::RpcClient(Clock& clock, Transport& transport, Random& random, BackoffShape backoff)
    : m_clock(clock), m_transport(transport), m_random(random), m_backoff(backoff) {}

void RpcClient::add(EndpointSetup setup) {
    const auto known = std::ranges::find(m_endpoints, setup.url, &Endpoint::url);
    if (known == m_endpoints.end())
        m_endpoints.emplace_back(std::move(setup));
    else
        known->forgive();
}

void RpcClient::bindTo(const Blockhash& genesis) {
    if (m_genesis == genesis)
        return;
    m_genesis = genesis;
    for (Endpoint& endpoint : m_endpoints)
        endpoint.cluster = {};
}

Task<> RpcClient::greet(std::size_t endpoint, Exchange& result) {
    const Task<Exchange> task = persist({}, {.only = endpoint}, {});
    result = co_await task;
}

Task<Blockhash> RpcClient::connect(Duration patience) {
    if (m_endpoints.empty())
        throw Refusal(codes::noEndpointGiven());
    const auto isKnown = [](const Endpoint& each) { return each.cluster.hasEverPassed(); };
    const auto isWrong = [](const Endpoint& each) { return !each.cluster.wrongCluster().isEmpty(); };
    const auto isHopeless = [](const Exchange& each) {
        return each.failure && (each.failure->trouble == Trouble::Unreachable || !mayPass(*each.failure));
    };
    const Instant start = m_clock.now();
    for (;;) {
        std::vector<Exchange> results(size());
        if (std::ranges::none_of(m_endpoints, isKnown) || std::ranges::any_of(m_endpoints, isWrong)) {
            const std::function<Task<>(std::size_t)> step = [&](std::size_t i) { return greet(i, results[i]); };
            co_await forEachConcurrently(results.size(), results.size(), step);
        }
        const auto wrong = std::ranges::find_if(m_endpoints, isWrong);
        if (wrong != m_endpoints.end())
            throw Refusal(wrong->cluster.wrongCluster());
        if (std::ranges::any_of(m_endpoints, isKnown))
            co_return *m_genesis;
        const Duration limit = std::ranges::all_of(results, isHopeless) ? patienceWithUnreachable : patience;
        if (results.front().failure && m_clock.now() - start >= limit)
            results.front().throwNoAnswer();
        co_await m_clock.sleep(greetingInterval);
    }
}

Task<Exchange> RpcClient::persist(RawRequest request, Routing routing, Persistence persistence) {
    const auto shared = std::make_shared<const RawRequest>(std::move(request));
    Backoff backoff(m_backoff);
    int throttles = 0;
    for (int failures = 0;; ++routing.turn) {
        const Instant begun = m_clock.now();
        Exchange result = co_await exchange(shared, routing);
        if (!result.failure || result.asksForLess || persistence.tries == 0 ||
            result.failure->trouble == Trouble::Withdrawn)
            co_return result;
        if (result.failure->errorClass == ErrorClass::Throttle) {
            ++throttles;
            if (throttles < mostThrottlesOfACall)
                continue;
            result.failure->errorClass = ErrorClass::Transport;
        }
        ++failures;
        const bool hasTriedAll = failures >= std::ssize(m_endpoints);
        const Duration wait = hasTriedAll ? backoff.next(m_random, firstRetryWait, longestRetryWait) : 0ms;
        // A longer try than the timeout means that the process was suspended.
        persistence.time -= std::min(m_clock.now() - begun, callTimeout) + wait;
        if (failures >= persistence.tries && (persistence.time <= 0ms || !mayPass(*result.failure)))
            co_return result;
        co_await m_clock.sleep(wait);
    }
}

Task<Exchange> RpcClient::exchange(std::shared_ptr<const RawRequest> request, Routing routing) {
    Exchange result = co_await enqueue(request, routing);
    // The reply to a send settles nothing. Any other counts only once its endpoint's cluster is beyond doubt.
    if (result.failure || routing.priority == Priority::Send || m_endpoints[result.index].cluster.holds())
        co_return result;
    const Task<Exchange> checking =
        enqueue(std::make_shared<const RawRequest>(), {.priority = Priority::Settle, .only = result.index});
    result = co_await checking;
    co_return result;
}

bool RpcClient::isShunned(std::size_t endpoint) const {
    return m_endpoints.at(endpoint).isShunned(m_clock.now());
}

bool RpcClient::isThrottled() const {
    const auto cannotHelp = [this](const Endpoint& each) {
        return each.isThrottled() || each.isShunned(m_clock.now()) || each.isArchive();
    };
    return std::ranges::any_of(m_endpoints, &Endpoint::isThrottled) && std::ranges::all_of(m_endpoints, cannotHelp);
}

bool RpcClient::isPaced() const {
    return m_pacedAt && m_clock.now() < *m_pacedAt + pacingLingers;
}

bool RpcClient::hasRateLimit() const {
    return std::ranges::any_of(m_endpoints, [](const Endpoint& each) { return each.rate().has_value(); });
}

bool RpcClient::allowsFewerThan(double calls, Duration span) const {
    double rate = 0;
    for (const std::size_t index : candidatesFor({}, {}))
        rate += m_endpoints[index].rate().value_or(greatestAllowance);
    return rate * std::chrono::duration<double>(span).count() < calls;
}

double RpcClient::provenRate() const {
    std::optional<double> least;
    for (const std::size_t index : candidatesFor({}, {})) {
        const double rate = m_endpoints[index].provenRate(m_clock.now());
        least = std::min(rate, least.value_or(rate));
    }
    return least.value_or(0);
}

int RpcClient::queuedSends() const {
    return static_cast<int>(
        std::ranges::count_if(m_queue, [](const Job& job) { return job.routing.priority == Priority::Send; }));
}

int RpcClient::sendAllowanceWithin(Duration span) const {
    int allowance = 0;
    for (const std::size_t index : candidatesFor({}, {}))
        allowance += std::min(m_endpoints[index].sendAllowanceBy(m_clock.now() + span), greatestAllowance);
    return allowance;
}

std::size_t RpcClient::callsAtOnce() const {
    std::size_t calls = 0;
    for (const std::size_t index : candidatesFor({}, {}))
        calls += m_endpoints[index].neededOpenCalls();
    return std::max<std::size_t>(calls, 1);
}

std::size_t RpcClient::longestList(ListKind kind, const Routing& routing) const {
    std::size_t longest = 0;
    const CallTraits traits{.readsHistory = kind == ListKind::Searches || kind == ListKind::Slots};
    for (const std::size_t index : candidatesFor(routing, traits))
        longest = std::max(longest, m_endpoints[index].lists.longest(kind, m_clock.now()));
    return longest > 0 ? longest : ListLimits().longest(kind, m_clock.now());
}

std::vector<EndpointStatus> RpcClient::statuses() const {
    std::vector<EndpointStatus> all;
    all.reserve(size());
    for (const Endpoint& endpoint : m_endpoints)
        all.push_back(endpoint.status());
    return all;
}

} // namespace landfall

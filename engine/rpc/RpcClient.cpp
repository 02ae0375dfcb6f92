#include "engine/rpc/RpcClient.h"

#include "engine/domain/codes/EndpointCodes.h"
#include "engine/solana/Cluster.h"
#include "engine/solana/SolanaCodes.h"

#include <algorithm>

namespace landfall {
namespace {

/// Where nothing listens, waiting longer only hides a mistyped URL.
constexpr Duration patienceWithUnreachable = 2s;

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

void RpcClient::add(const QString& url, std::optional<int> rate, std::optional<int> sendRate) {
    const auto known = std::ranges::find(m_endpoints, url, &Endpoint::url);
    if (known == m_endpoints.end())
        m_endpoints.emplace_back(url, rate, sendRate);
    else
        known->forgive();
}

void RpcClient::bindTo(const Blockhash& genesis) {
    if (std::exchange(m_genesis, genesis) == genesis)
        return;
    for (Endpoint& endpoint : m_endpoints)
        endpoint.verified = false;
}

Task<> RpcClient::greet(std::size_t endpoint, Exchange& result) {
    const Task<Exchange> task = persist({}, {}, {.only = endpoint}, {});
    result = co_await task;
}

Task<Blockhash> RpcClient::connect(Duration patience) {
    if (m_endpoints.empty())
        throw Refusal(codes::noEndpointGiven());
    const Instant start = m_clock.now();
    for (;;) {
        std::vector<Exchange> results(size());
        if (std::ranges::none_of(m_endpoints, &Endpoint::verified)) {
            const std::function<Task<>(std::size_t)> step = [&](std::size_t i) { return greet(i, results[i]); };
            co_await forEachConcurrently(results.size(), results.size(), step);
        }
        if (!m_wrongCluster.isEmpty())
            throw Refusal(m_wrongCluster);
        if (std::ranges::any_of(m_endpoints, &Endpoint::verified))
            co_return *m_genesis;
        const bool hopeless = std::ranges::all_of(results, [](const Exchange& each) {
            return each.failure && (each.failure->trouble == Trouble::Unreachable || !mayPass(*each.failure));
        });
        if (results.front().failure && m_clock.now() - start >= (hopeless ? patienceWithUnreachable : patience))
            results.front().throwNoAnswer();
        co_await m_clock.sleep(100ms);
    }
}

Task<Exchange> RpcClient::persist(std::string body, ResultReader read, Routing routing, Persistence persistence) {
    Backoff backoff(m_backoff);
    for (int failures = 0;; ++routing.turn) {
        const Instant begun = m_clock.now();
        Exchange result = co_await exchange(body, read, routing);
        if (!result.failure || persistence.tries == 0 || result.failure->trouble == Trouble::Withdrawn)
            co_return result;
        if (result.failure->errorClass == ErrorClass::Throttle)
            continue;
        const Duration wait = ++failures < std::ssize(m_endpoints) ? 0ms : backoff.next(m_random, 25ms, 1s);
        // A longer try than the timeout means that the process was suspended.
        persistence.time -= std::min(m_clock.now() - begun, callTimeout) + wait;
        if (failures >= persistence.tries && (persistence.time <= 0ms || !mayPass(*result.failure)))
            co_return result;
        co_await m_clock.sleep(wait);
    }
}

Task<Exchange> RpcClient::exchange(std::string body, ResultReader read, Routing routing) {
    const auto reader = std::make_shared<const ResultReader>(std::move(read));
    const Completion<Exchange> completion;
    m_queue.push_back({std::move(body), std::move(routing), reader, completion.callback()});
    pump();
    Exchange result = co_await completion;
    co_return result;
}

void RpcClient::pump() {
    std::optional<Instant> wakeAt;
    for (const bool settling : {true, false}) {
        bool sendsWait = false;
        for (auto job = m_queue.begin(); job != m_queue.end();) {
            const Priority priority = job->routing.priority;
            const bool itsTurn =
                (priority == Priority::Settle) == settling && !(priority == Priority::Send && sendsWait);
            if (job->read.expired() || (itsTurn && dispatch(*job, wakeAt))) {
                job = m_queue.erase(job);
                continue;
            }
            sendsWait = sendsWait || (itsTurn && priority == Priority::Send);
            ++job;
        }
    }
    if (!wakeAt || (m_timerAt && m_timerAt <= wakeAt))
        return;
    m_timerAt = wakeAt;
    m_clock.after(*wakeAt - m_clock.now(), [this, wakeAt, alive = std::weak_ptr(m_alive)] {
        if (alive.expired() || m_timerAt != wakeAt)
            return;
        m_timerAt.reset();
        pump();
    });
}

std::vector<std::size_t> RpcClient::candidatesFor(const Routing& routing) const {
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < size(); ++i) {
        if (routing.only.value_or(i) == i && !m_endpoints[i].isShutOut(m_clock.now()))
            candidates.push_back(i);
    }
    const auto shunned = [this](std::size_t i) { return isShunned(i); };
    if (!std::ranges::all_of(candidates, shunned))
        std::erase_if(candidates, shunned);
    if (!candidates.empty())
        std::ranges::rotate(candidates,
                            candidates.begin() + static_cast<std::ptrdiff_t>(routing.turn % candidates.size()));
    return candidates;
}

bool RpcClient::dispatch(Job& job, std::optional<Instant>& wakeAt) {
    const Instant now = m_clock.now();
    if (job.routing.wanted && !job.routing.wanted()) {
        giveUp(job, {{}, RpcFailure{.trouble = Trouble::Withdrawn}});
        return true;
    }
    const std::vector<std::size_t> candidates = candidatesFor(job.routing);
    if (candidates.empty()) {
        const Endpoint& endpoint = m_endpoints.at(job.routing.only.value_or(0));
        giveUp(job, {endpoint.label(), RpcFailure{.trouble = Trouble::ShutOut, .message = endpoint.lastError()}});
        return true;
    }
    for (const std::size_t index : candidates) {
        const auto readyAt = m_endpoints[index].readyAt(now, job.routing.priority == Priority::Send);
        if (!readyAt)
            continue;
        if (*readyAt <= now) {
            post(index, std::move(job));
            return true;
        }
        wakeAt = std::min(wakeAt.value_or(*readyAt), *readyAt);
        if (!isShunned(index))
            m_pacedAt = *readyAt;
    }
    return false;
}

void RpcClient::giveUp(Job& job, Exchange exchange) {
    m_clock.after(0ms, [done = std::move(job.done), exchange = std::move(exchange)] { done(exchange); });
}

void RpcClient::post(std::size_t index, Job job) {
    Endpoint& endpoint = m_endpoints[index];
    const bool isCheck = !endpoint.verified || job.body.empty();
    const Instant begun = m_clock.now();
    endpoint.begin(begun, !isCheck && job.routing.priority == Priority::Send);
    if (!isCheck && job.routing.leaving)
        job.routing.leaving(endpoint.label());
    std::string body = isCheck ? calls::genesisHash().body : std::exchange(job.body, {});
    m_transport.post(endpoint.url(), std::move(body), callTimeout,
                     [=, this, job = std::move(job), alive = std::weak_ptr(m_alive)](const HttpReply& reply) mutable {
                         if (!alive.expired())
                             receive(index, std::move(job), begun, isCheck, reply);
                     });
}

std::optional<RpcFailure> RpcClient::checkCluster(Endpoint& endpoint, const HttpReply& reply) {
    Blockhash genesis;
    if (auto failure = readReply(reply, [&](const Json& result) { genesis = calls::genesisHash().read(result); }))
        return failure;
    m_genesis = m_genesis.value_or(genesis);
    endpoint.verified = genesis == m_genesis;
    if (endpoint.verified)
        return std::nullopt;
    m_wrongCluster = codes::wrongCluster(endpoint.label(), clusterName(genesis), clusterName(*m_genesis));
    return RpcFailure{.trouble = Trouble::ShutOut, .message = codes::servesAnotherCluster()};
}

void RpcClient::receive(std::size_t index, Job job, Instant begun, bool isCheck, const HttpReply& reply) {
    Endpoint& endpoint = m_endpoints[index];
    const auto read = job.read.lock();
    const ResultReader ignore = [](const Json&) {};
    auto failure = isCheck ? checkCluster(endpoint, reply) : readReply(reply, read ? *read : ignore);
    if (failure)
        failure->message.quoted = printable(withoutSecrets(failure->message.quoted, endpoint.url()));
    endpoint.end(begun, m_clock.now(), !isCheck && job.routing.priority == Priority::Send, failure);
    if (!failure && !job.body.empty()) {
        m_queue.push_front(std::move(job));
        pump();
        return;
    }
    pump();
    job.done({endpoint.label(), std::move(failure)});
}

bool RpcClient::isShunned(std::size_t endpoint) const {
    return m_endpoints.at(endpoint).isShunned(m_clock.now());
}

bool RpcClient::isThrottled() const {
    return std::ranges::any_of(m_endpoints, &Endpoint::isThrottled) &&
           std::ranges::all_of(m_endpoints, [this](const Endpoint& each) {
               return each.isThrottled() || each.isShunned(m_clock.now());
           });
}

bool RpcClient::isPaced() const {
    return m_pacedAt && m_clock.now() < *m_pacedAt + 1s;
}

int RpcClient::queuedSends() const {
    return static_cast<int>(
        std::ranges::count_if(m_queue, [](const Job& job) { return job.routing.priority == Priority::Send; }));
}

int RpcClient::sendAllowanceWithin(Duration span) const {
    int allowance = 0;
    for (const std::size_t index : candidatesFor({}))
        allowance += std::min(m_endpoints[index].sendAllowanceBy(m_clock.now() + span), 1'000'000);
    return allowance;
}

std::vector<EndpointStatus> RpcClient::statuses() const {
    std::vector<EndpointStatus> all;
    all.reserve(size());
    for (const Endpoint& endpoint : m_endpoints)
        all.push_back(endpoint.status());
    return all;
}

} // namespace landfall

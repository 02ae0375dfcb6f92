#include "engine/domain/codes/EndpointCodes.h"
#include "engine/rpc/RpcClient.h"
#include "engine/solana/Cluster.h"

#include <algorithm>
#include <set>

// The half of RpcClient that sends each single try: when, to which endpoint, and what its reply teaches.

namespace landfall {
namespace {

/// A coarse timer may fire this early.
constexpr Duration timerSlack = 1s;
/// Polls go on for as long as anything is in flight. Under a tight limit they would leave no turn for any other call.
constexpr int mostSettlingInARow = 8;

/// Leaves out those that fail the test, unless all do.
void prefer(std::vector<std::size_t>& candidates, const std::function<bool(std::size_t)>& test) {
    if (std::ranges::any_of(candidates, test))
        std::erase_if(candidates, std::not_fn(test));
}

/// Whether the call should be asked again in halves. The endpoint remembers the size.
bool learnListSize(ListLimits& lists, const CallTraits& traits, const std::optional<RpcFailure>& failure, Instant now) {
    if (!traits.list)
        return false;
    if (!failure) {
        lists.served(*traits.list, traits.listSize);
        return false;
    }
    if (failure->hint == Hint::Refused)
        return lists.refused(*traits.list, traits.listSize, now);
    return failure->hint == Hint::TimedOut && lists.timedOut(*traits.list, traits.listSize, now);
}

} // namespace

Task<Exchange> RpcClient::enqueue(std::shared_ptr<const RawRequest> request, Routing routing) {
    const Completion<Exchange> completion;
    m_queue.push_back({request, std::move(routing), completion.callback()});
    pump();
    Exchange result = co_await completion;
    co_return result;
}

void RpcClient::pump() {
    std::optional<Instant> wakeAt;
    const bool settlingGoesFirst = m_settlingInARow < mostSettlingInARow;
    for (const bool settling : {settlingGoesFirst, !settlingGoesFirst}) {
        // Where one job must wait, so must the later ones that may go to the same endpoints.
        std::set<Priority> waiting;
        for (auto job = m_queue.begin(); job != m_queue.end();) {
            const auto request = job->request.lock();
            const Priority priority = job->routing.priority;
            const bool goesAnywhere = request && !job->routing.only && !request->traits.readsHistory;
            const bool isItsTurn =
                (priority == Priority::Settle) == settling && !(goesAnywhere && waiting.contains(priority));
            if (!request || (isItsTurn && dispatch(*job, *request, wakeAt))) {
                job = m_queue.erase(job);
                continue;
            }
            if (isItsTurn && goesAnywhere)
                waiting.insert(priority);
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

std::vector<std::size_t> RpcClient::candidatesFor(const Routing& routing, const CallTraits& traits) const {
    const Instant now = m_clock.now();
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < size(); ++i) {
        const bool hasTheRole = routing.only ? routing.only == i : traits.readsHistory || !m_endpoints[i].isArchive();
        if (hasTheRole && !m_endpoints[i].isShutOut(now))
            candidates.push_back(i);
    }
    prefer(candidates, [this](std::size_t i) { return !isShunned(i); });
    if (traits.list)
        prefer(candidates,
               [&](std::size_t i) { return m_endpoints[i].lists.longest(*traits.list, now) >= traits.listSize; });
    if (!candidates.empty())
        std::ranges::rotate(candidates,
                            candidates.begin() + static_cast<std::ptrdiff_t>(routing.turn % candidates.size()));
    return candidates;
}

bool RpcClient::dispatch(Job& job, const RawRequest& request, std::optional<Instant>& wakeAt) {
    const Instant now = m_clock.now();
    if (job.routing.wanted && !job.routing.wanted()) {
        finishSoon(job, {.failure = RpcFailure{.trouble = Trouble::Withdrawn}});
        return true;
    }
    const std::vector<std::size_t> candidates = candidatesFor(job.routing, request.traits);
    if (candidates.empty()) {
        const Endpoint& endpoint = m_endpoints.at(job.routing.only.value_or(0));
        finishSoon(job, {endpoint.label(), endpoint.lastFailure()});
        return true;
    }
    for (const std::size_t index : candidates) {
        const Endpoint& endpoint = m_endpoints[index];
        CallKind kind = job.routing.priority == Priority::Send ? CallKind::Send : CallKind::Read;
        if (endpoint.cluster.isDue(now)) {
            kind = CallKind::ClusterCheck;
        } else if (request.body.empty()) {
            finishSoon(job, {.endpoint = endpoint.label(), .index = index});
            return true;
        }
        const auto readyAt = endpoint.readyAt(now, kind);
        if (!readyAt)
            continue;
        if (*readyAt <= now) {
            post(index, kind, std::move(job), request);
            return true;
        }
        wakeAt = std::min(wakeAt.value_or(*readyAt), *readyAt);
        if (!isShunned(index) && kind != CallKind::ClusterCheck)
            m_pacedAt = *readyAt;
    }
    return false;
}

void RpcClient::finishSoon(Job& job, Exchange exchange) {
    m_clock.after(0ms, [done = std::move(job.done), exchange = std::move(exchange)] { done(exchange); });
}

void RpcClient::post(std::size_t index, CallKind kind, Job job, const RawRequest& request) {
    Endpoint& endpoint = m_endpoints[index];
    const bool isCheck = kind == CallKind::ClusterCheck;
    const bool isSettling = job.routing.priority == Priority::Settle;
    m_settlingInARow = isSettling ? std::min(m_settlingInARow + 1, mostSettlingInARow) : 0;
    Posted posted{std::move(job), index, kind, m_clock.now()};
    endpoint.begin(posted.begun, kind);
    if (isCheck)
        posted.checkRound = endpoint.cluster.begin(posted.begun);
    else if (posted.job.routing.leaving)
        posted.job.routing.leaving(endpoint.label());
    auto onReply = [this, posted = std::move(posted), alive = std::weak_ptr(m_alive)](const HttpReply& reply) mutable {
        if (!alive.expired())
            receive(std::move(posted), reply);
    };
    m_transport.post(endpoint.url(), isCheck ? calls::genesisHash().body : request.body, callTimeout,
                     std::move(onReply));
}

std::optional<RpcFailure> RpcClient::readCheck(const Posted& posted, const HttpReply& reply) {
    Endpoint& endpoint = m_endpoints[posted.endpoint];
    endpoint.cluster.end();
    Blockhash genesis;
    if (auto failure = readReply(reply, [&](const Json& result) { genesis = calls::genesisHash().read(result); }))
        return failure;
    m_genesis = m_genesis.value_or(genesis);
    if (genesis == m_genesis) {
        endpoint.cluster.pass(posted.checkRound, m_clock.now());
        return std::nullopt;
    }
    endpoint.cluster.fail(codes::wrongCluster(endpoint.label(), clusterName(genesis), clusterName(*m_genesis)));
    return RpcFailure{.trouble = Trouble::ShutOut, .message = codes::servesAnotherCluster()};
}

Exchange RpcClient::readAnswer(const Posted& posted, const HttpReply& reply) {
    Endpoint& endpoint = m_endpoints[posted.endpoint];
    const auto request = posted.job.request.lock();
    Exchange result;
    result.failure = readReply(reply, [&](const Json& value) {
        if (!request)
            return;
        request->read(value);
        if (request->traits.level)
            endpoint.cluster.sawSlot(*request->traits.level, calls::slotIn(value));
    });
    if (result.failure && reply.status == 0 && m_clock.now() - posted.begun >= callTimeout - timerSlack)
        result.failure->hint = Hint::TimedOut;
    result.asksForLess = request && learnListSize(endpoint.lists, request->traits, result.failure, m_clock.now());
    // An endpoint that refuses only the length is in good health.
    if (result.asksForLess && result.failure->hint == Hint::Refused)
        result.failure = RpcFailure{.trouble = Trouble::Call, .message = result.failure->message};
    return result;
}

void RpcClient::receive(Posted posted, const HttpReply& reply) {
    Endpoint& endpoint = m_endpoints[posted.endpoint];
    const bool isCheck = posted.kind == CallKind::ClusterCheck;
    Exchange result = isCheck ? Exchange{.failure = readCheck(posted, reply)} : readAnswer(posted, reply);
    result.endpoint = endpoint.label();
    result.index = posted.endpoint;
    if (result.failure)
        result.failure->message.quoted = endpoint.censored(result.failure->message.quoted);
    endpoint.end(posted.begun, m_clock.now(), posted.kind, result.failure);
    if (isCheck && !result.failure) {
        m_queue.push_front(std::move(posted.job));
        pump();
        return;
    }
    pump();
    posted.job.done(std::move(result));
}

} // namespace landfall

#pragma once

#include "engine/core/Clock.h"
#include "engine/core/Error.h"
#include "engine/rpc/Backoff.h"
#include "engine/rpc/Calls.h"
#include "engine/rpc/Endpoint.h"

#include <list>

namespace landfall {

/// Settling goes first. The others take turns, and sends also have a rate of their own.
enum class Priority { Settle, Read, Send };

struct Routing {
    Priority priority = Priority::Read;
    std::size_t turn = 0;            ///< Counts through the healthy endpoints.
    std::optional<std::size_t> only; ///< This endpoint and no other.
    std::function<bool()> wanted;    ///< Asked when its turn comes.
    std::function<void(const QString& endpoint)> leaving;
};

/// A call is repeated until both have run out. Throttled tries count towards neither, unless they go on and on.
struct Persistence {
    int tries = 1;
    Duration time{};
};

struct Exchange {
    QString endpoint; ///< Its label.
    std::optional<RpcFailure> failure;
    std::size_t index = 0;
    bool asksForLess = false; ///< The failure may be due to the length of the call's list.

    /// "https://host: what went wrong"
    [[nodiscard]] Reason complaint() const;
    [[noreturn]] void throwNoAnswer() const;
};

template <class Result>
struct Answer : Exchange {
    std::optional<Result> value;
};

/// JSON-RPC over several endpoints of one cluster: queueing, pacing and failover.
class RpcClient {
public:
    static constexpr Duration callTimeout = 10s;

    RpcClient(Clock& clock, Transport& transport, Random& random, BackoffShape backoff);

    /// Adding one again forgives its failures.
    void add(EndpointSetup setup);
    /// No endpoint is used before it has shown this genesis hash. Without one, the first that answers decides.
    void bindTo(const Blockhash& genesis);
    /// Refuses if an endpoint is of another cluster, and throws NoAnswer if none answers.
    Task<Blockhash> connect(Duration patience);

    /// One try, which a throttle ends too.
    template <class Result>
    Task<Answer<Result>> once(Request<Result> request, Routing routing) {
        return ask(std::move(request), std::move(routing), {.tries = 0});
    }

    template <class Result>
    Task<Answer<Result>> ask(Request<Result> request, Routing routing, Persistence persistence) {
        Answer<Result> answer;
        const ResultReader read = [&](const Json& result) { answer.value.emplace(request.read(result)); };
        const Task<Exchange> task =
            persist({std::move(request.body), read, request.traits}, std::move(routing), persistence);
        static_cast<Exchange&>(answer) = co_await task;
        if (answer.failure) // A reply may have been read, and then found to come from another cluster.
            answer.value.reset();
        co_return answer;
    }

    /// Throws NoAnswer.
    template <class Result>
    Task<Result> get(Request<Result> request, Duration patience) {
        const Task<Answer<Result>> task = ask(std::move(request), {}, thoroughly(patience));
        Answer<Result> answer = co_await task;
        if (!answer.value)
            answer.throwNoAnswer();
        co_return std::move(*answer.value);
    }

    /// Enough tries to reach every endpoint, or another node behind the same one.
    [[nodiscard]] Persistence thoroughly(Duration time = {}) const { return {static_cast<int>(size()) + 2, time}; }

    [[nodiscard]] std::size_t size() const { return m_endpoints.size(); }
    [[nodiscard]] bool isShunned(std::size_t endpoint) const;
    /// Every endpoint that works has told us to wait.
    [[nodiscard]] bool isThrottled() const;
    /// A rate limit has held calls back just now.
    [[nodiscard]] bool isPaced() const;
    /// Some endpoint's rate has been given, or learnt from a throttle.
    [[nodiscard]] bool hasRateLimit() const;
    /// By the rate limits of all the endpoints together.
    [[nodiscard]] bool allowsFewerThan(double calls, Duration span) const;
    /// The calls a second that the weakest endpoint has lately served without a throttle.
    [[nodiscard]] double provenRate() const;
    [[nodiscard]] int queuedSends() const;
    [[nodiscard]] int sendAllowanceWithin(Duration span) const;
    /// How many calls a long job should keep open, so that latency does not slow it.
    [[nodiscard]] std::size_t callsAtOnce() const;
    [[nodiscard]] std::size_t longestList(ListKind kind, const Routing& routing) const;
    [[nodiscard]] std::vector<EndpointStatus> statuses() const;

private:
    struct RawRequest {
        std::string body; ///< Empty: only check the endpoint's cluster.
        ResultReader read;
        CallTraits traits;
    };

    struct Job {
        std::weak_ptr<const RawRequest> request; ///< Expires with the caller.
        Routing routing;
        std::function<void(Exchange)> done;
    };

    /// A job on its way. Where the endpoint's cluster had to be checked first, that check travels in its place.
    struct Posted {
        Job job;
        std::size_t endpoint = 0;
        CallKind kind = CallKind::Read;
        Instant begun;
        std::uint64_t checkRound = 0;
    };

    Task<> greet(std::size_t endpoint, Exchange& result);
    Task<Exchange> persist(RawRequest request, Routing routing, Persistence persistence);
    Task<Exchange> exchange(std::shared_ptr<const RawRequest> request, Routing routing);

    Task<Exchange> enqueue(std::shared_ptr<const RawRequest> request, Routing routing);
    void pump();
    [[nodiscard]] std::vector<std::size_t> candidatesFor(const Routing& routing, const CallTraits& traits) const;
    /// False if the job must wait. `wakeAt` then comes no later than its chance.
    [[nodiscard]] bool dispatch(Job& job, const RawRequest& request, std::optional<Instant>& wakeAt);
    void finishSoon(Job& job, Exchange exchange);
    void post(std::size_t index, CallKind kind, Job job, const RawRequest& request);
    void receive(Posted posted, const HttpReply& reply);
    std::optional<RpcFailure> readCheck(const Posted& posted, const HttpReply& reply);
    Exchange readAnswer(const Posted& posted, const HttpReply& reply);

    Clock& m_clock;
    Transport& m_transport;
    Random& m_random;
    BackoffShape m_backoff;
    std::deque<Endpoint> m_endpoints;
    std::list<Job> m_queue;
    int m_settlingInARow = 0;
    std::optional<Blockhash> m_genesis;
    std::optional<Instant> m_timerAt;
    std::optional<Instant> m_pacedAt;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace landfall

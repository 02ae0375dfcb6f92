#include "engine/sandbox/Network.h"

#include "engine/domain/codes/SandboxCodes.h"
#include "engine/sandbox/RpcRequest.h"

namespace landfall::practice {
namespace {

constexpr std::size_t maxRequestBytes = 51'200;
constexpr std::size_t fewestBytesWorthASecondCore = 2000;
constexpr std::size_t drillTransactions = 2;

HttpReply connectionReset() {
    return {.failure = codes::connectionClosed()};
}

bool revealsOutcomes(std::string_view method) {
    return method.starts_with("getSignature") || method == "getTransaction" || method == "getBlock";
}

} // namespace

Network::Network(Clock& clock, Chain& chain, const SandboxOptions& options)
    : m_clock(clock), m_chain(chain), m_latency(options.latency), m_random(~options.seed), m_relay(chain, m_random) {}

bool Network::Bucket::take(int perSecond, Instant now) {
    if (perSecond <= 0)
        return true;
    const Duration idle = now - std::exchange(updated, now);
    usedThousandths = std::max<std::int64_t>(usedThousandths - idle.count() * perSecond, 0);
    if (usedThousandths > std::int64_t{1000} * (perSecond - 1))
        return false;
    usedThousandths += 1000;
    return true;
}

void Network::setDrill(const QString& url, bool on) {
    m_relay.setDrill(on ? &faults(url) : nullptr);
}

void Network::post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) {
    const auto exchange = std::make_shared<Exchange>();
    exchange->call = {.url = url, .body = std::move(body)};
    const auto parse = [exchange] { exchange->request = std::make_shared<const RpcRequest>(exchange->call.body); };
    auto goOn = [self = weak_from_this(), exchange, timeout, done = std::move(done)]() mutable {
        if (const auto network = self.lock())
            network->depart(std::move(*exchange), timeout, std::move(done));
    };
    if (exchange->call.body.size() >= fewestBytesWorthASecondCore)
        return m_clock.offload(parse, std::move(goOn));
    parse();
    goOn();
}

void Network::depart(Exchange exchange, Duration timeout, std::function<void(HttpReply)> done) {
    if (const auto transaction = m_chain.hooks().onSigned ? exchange.request->signedTransaction() : std::nullopt)
        m_chain.hooks().onSigned(*transaction);
    exchange.call.method = exchange.request->method();
    exchange.deadline = m_clock.now() + timeout;
    const EndpointFaults& endpoint = faults(exchange.call.url);
    if (m_random.percent(endpoint.doubledRequests))
        send(exchange, travelTime(50, endpoint));

    exchange.done = std::move(done);
    const bool lost = m_random.percent(endpoint.lostRequests);
    const Duration delay = travelTime(endpoint.lateRequests, endpoint);
    if (lost || delay > timeout)
        answer(exchange);
    if (!lost)
        send(std::move(exchange), delay);
}

void Network::later(Duration delay, std::function<void()> action) {
    m_clock.after(delay, [self = weak_from_this(), action = std::move(action)] {
        if (!self.expired())
            action();
    });
}

Duration Network::travelTime(int latePercent, const EndpointFaults& faults) {
    return m_latency / 2 + Duration(m_random.percent(latePercent) ? m_random.between(0, faults.lateBy.count()) : 0);
}

void Network::send(Exchange exchange, Duration delay) {
    if (delay == 0ms)
        return arrive(std::move(exchange));
    later(delay, [this, exchange = std::move(exchange)]() mutable { arrive(std::move(exchange)); });
}

void Network::arrive(Exchange exchange) {
    if (m_arrivals.empty())
        later(0ms, [this] { serveArrivals(); });
    m_arrivals.push_back(std::move(exchange));
}

// Calls that arrive together share one write to the file, and no reply leaves before it.
void Network::serveArrivals() {
    std::vector<Exchange> arrivals = std::exchange(m_arrivals, {});
    try {
        m_chain.visit([&] {
            for (Exchange& exchange : arrivals)
                exchange.reply = serve(exchange);
        });
    } catch (const std::exception& failure) {
        for (Exchange& exchange : arrivals)
            exchange.reply = HttpReply{.failure = QString::fromUtf8(failure.what())};
    }
    for (Exchange& exchange : arrivals)
        answer(exchange);
}

Outage Network::outageFor(const EndpointFaults& faults, std::string_view method) const {
    const std::size_t taken = m_relay.takenInDrill(faults);
    return taken >= drillTransactions || (taken > 0 && revealsOutcomes(method)) ? Outage::Reset : faults.outage;
}

std::optional<HttpReply> Network::serve(const Exchange& exchange) {
    const SandboxCall& call = exchange.call;
    Endpoint& endpoint = m_endpoints[call.url];
    const EndpointFaults& faults = endpoint.faults;
    switch (call.url.startsWith(u"sandbox://") ? outageFor(faults, call.method) : Outage::Refused) {
    case Outage::Refused: return HttpReply{.failure = codes::connectionRefused(), .unreachable = true};
    case Outage::Reset: return connectionReset();
    case Outage::Silent: return std::nullopt;
    case Outage::None: break;
    }

    HttpReply reply;
    const Instant now = m_clock.now();
    if (call.body.size() > maxRequestBytes) {
        reply = {413, "Payload Too Large"};
    } else if (!endpoint.calls.take(faults.callsPerSecond, now) ||
               (call.method == "sendTransaction" && !endpoint.sends.take(faults.sendsPerSecond, now))) {
        reply = {429, exchange.request->refusal(429, "Too many requests"), faults.retryAfter};
    } else {
        const auto& nodes = faults.nodes;
        const Node node(m_chain, nodes.empty() ? NodeFaults() : nodes[m_random.between(0, std::ssize(nodes) - 1)]);
        reply = {200, exchange.request->answer({node, m_relay, faults, m_random})};
    }
    if (m_chain.hooks().onCall)
        m_chain.hooks().onCall(call, reply);
    return reply.status == 0 || m_random.percent(faults.lostReplies) ? connectionReset() : reply;
}

void Network::answer(Exchange& exchange) {
    if (!exchange.done)
        return;
    const EndpointFaults& endpoint = faults(exchange.call.url);
    const Duration left = exchange.deadline - m_clock.now();
    Duration delay = travelTime(endpoint.lateReplies, endpoint);
    if (!exchange.reply || delay > left) {
        delay = left;
        exchange.reply = HttpReply{.failure = codes::noReplyInTime()};
    }
    later(delay, [done = std::exchange(exchange.done, {}), reply = *std::exchange(exchange.reply, {})]() mutable {
        done(std::move(reply));
    });
}

} // namespace landfall::practice

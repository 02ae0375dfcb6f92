#pragma once

#include "engine/sandbox/Relay.h"

namespace landfall::practice {

class RpcRequest;

/// All that lies between a caller and the nodes: delays, losses, rate limits and outages.
class Network : public std::enable_shared_from_this<Network> {
public:
    Network(Clock& clock, Chain& chain, const SandboxOptions& options);

    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done);

    EndpointFaults& faults(const QString& url) { return m_endpoints[url].faults; }
    /// The endpoint takes two new transactions, of which one lands. It never says which, and then it goes down.
    void setDrill(const QString& url, bool on);

private:
    /// Allows a second's worth of calls at once.
    struct Bucket {
        std::int64_t usedThousandths = 0;
        Instant updated;
        bool take(int perSecond, Instant now);
    };

    struct Endpoint {
        EndpointFaults faults;
        Bucket calls;
        Bucket sends;
    };

    struct Exchange {
        SandboxCall call;
        std::shared_ptr<const RpcRequest> request;
        Instant deadline;
        std::function<void(HttpReply)> done; ///< Empty if nobody waits for the reply.
        std::optional<HttpReply> reply;      ///< Nothing: the caller waits in vain.
    };

    void later(Duration delay, std::function<void()> action);
    void depart(Exchange exchange, Duration timeout, std::function<void(HttpReply)> done);
    Duration travelTime(int latePercent, const EndpointFaults& faults);
    void send(Exchange exchange, Duration delay);
    void arrive(Exchange exchange);
    void serveArrivals();
    std::optional<HttpReply> serve(const Exchange& exchange);
    [[nodiscard]] Outage outageFor(const EndpointFaults& faults, std::string_view method) const;
    void answer(Exchange& exchange);

    Clock& m_clock;
    Chain& m_chain;
    Duration m_latency;
    Random m_random;
    Relay m_relay;
    std::map<QString, Endpoint> m_endpoints;
    std::vector<Exchange> m_arrivals;
};

} // namespace landfall::practice

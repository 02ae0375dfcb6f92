#pragma once

#include "engine/core/Clock.h"
#include "engine/core/Transport.h"

namespace landfall::test {

/// Stands before the sandbox and tells the chain's time, so that a test can make this machine's calendar wrong alone.
class ChainClock : public Transport {
public:
    ChainClock(Clock& clock, Transport& chain) : m_clock(clock), m_chain(chain) {}

    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) override {
        if (throttles)
            return m_clock.after(1ms, [done] { done({.status = 429, .retryAfter = 10s}); });
        if (body.find("getBlockTime") == std::string::npos)
            return m_chain.post(url, std::move(body), timeout, std::move(done));
        const auto seconds = (m_clock.calendarTime() - calendarError).time_since_epoch() / 1s;
        const std::string result = tellsTime ? std::to_string(seconds) : "null";
        m_clock.after(1ms, [done, result] { done({200, R"({"jsonrpc":"2.0","id":1,"result":)" + result + '}'}); });
    }

    Duration calendarError{};
    bool tellsTime = true;
    bool throttles = false; ///< It then refuses every call.

private:
    Clock& m_clock;
    Transport& m_chain;
};

} // namespace landfall::test

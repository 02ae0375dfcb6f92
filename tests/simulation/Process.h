#pragma once

#include "engine/service/Engine.h"
#include "tests/simulation/Machine.h"

namespace landfall::simulation {

/// One start of Landfall: the shipping engine, with a clock and a network that die with it.
class Process final : Clock, Transport, WebClient {
public:
    Process(Machine& machine, const Settings& settings);

    [[nodiscard]] Engine& engine() { return m_engine; }
    /// The way to a server that outlives this process.
    [[nodiscard]] WebClient& wayTo(WebClient& server);

private:
    [[nodiscard]] Instant now() const override { return m_machine.now(); }
    [[nodiscard]] Timestamp calendarTime() const override;
    void after(Duration delay, std::function<void()> callback) override;
    void offload(std::function<void()> work, std::function<void()> callback) override;
    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) override;
    void sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) override;
    [[nodiscard]] std::function<void(HttpReply)> whileAlive(std::function<void(HttpReply)> done);

    Machine& m_machine;
    WebClient* m_server = nullptr;
    Random m_random;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
    Engine m_engine;
};

} // namespace landfall::simulation

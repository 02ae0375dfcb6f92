#include "tests/simulation/Process.h"

namespace landfall::simulation {

Process::Process(Machine& machine, const Settings& settings)
    : m_machine(machine), m_random(machine.world().dice.next()),
      m_engine({*this, *this, m_random}, machine.ledgerPath(), settings, [&machine](const Reason& warning) {
          machine.world().story.tell("warning: " + machine.anonymous(toText(warning)));
      }) {}

Timestamp Process::calendarTime() const {
    const World& world = m_machine.world();
    return world.clock.calendarTime() + world.calendarError;
}

void Process::after(Duration delay, std::function<void()> callback) {
    m_machine.at(now() + m_machine.stretched(delay), [alive = std::weak_ptr(m_alive), callback = std::move(callback)] {
        if (!alive.expired())
            callback();
    });
}

void Process::offload(std::function<void()> work, std::function<void()> callback) {
    m_machine.world().clock.offload(std::move(work), std::move(callback));
}

void Process::post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) {
    m_machine.countCall(); // Once before the request leaves, and once after.
    if (m_machine.isDown())
        return;
    m_machine.world().chain.post(url, std::move(body), timeout, whileAlive(std::move(done)));
    m_machine.countCall();
}

WebClient& Process::wayTo(WebClient& server) {
    m_server = &server;
    return *this;
}

void Process::sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) {
    m_machine.countCall();
    if (m_machine.isDown())
        return;
    m_server->sendOnce(std::move(request), timeout, whileAlive(std::move(done)));
    m_machine.countCall();
}

std::function<void(HttpReply)> Process::whileAlive(std::function<void(HttpReply)> done) {
    return [this, alive = std::weak_ptr(m_alive), done = std::move(done)](HttpReply reply) {
        if (!alive.expired())
            after(0ms, [done, reply = std::move(reply)]() mutable { done(std::move(reply)); });
    };
}

} // namespace landfall::simulation

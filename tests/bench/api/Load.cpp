#include "tests/bench/api/Load.h"

#include "engine/core/Error.h"
#include "engine/signers/PrivateFile.h"

#include <arpa/inet.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace landfall::bench {
namespace {

using Stopwatch = std::chrono::steady_clock;

double millisecondsSince(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

/// One connection, with at most one request open.
struct Client {
    void connect(std::uint16_t port, const Descriptor& events) {
        const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        require(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0, "it connects");
        epoll_event wanted{EPOLLIN, {this}};
        require(::epoll_ctl(events.get(), EPOLL_CTL_ADD, socket.get(), &wanted) == 0, "its answers are awaited");
    }

    void ask(const std::string& request) {
        answer.clear();
        askedAt = Stopwatch::now();
        require(::write(socket.get(), request.data(), request.size()) == std::ssize(request), "the request is sent");
    }

    /// True once the answer is whole.
    bool readMore() {
        constexpr std::string_view lengthField = "Content-Length: ";
        std::array<char, 4096> buffer;
        const ssize_t count = ::read(socket.get(), buffer.data(), buffer.size());
        require(count > 0, "the server answers");
        answer.append(buffer.data(), count);
        const std::size_t end = answer.find("\r\n\r\n");
        return end != std::string::npos &&
               answer.size() >= end + 4 + std::stoul(answer.substr(answer.find(lengthField) + lengthField.size(), 10));
    }

    Descriptor socket{::socket(AF_INET, SOCK_STREAM, 0)};
    std::string answer;
    Stopwatch::time_point askedAt;
};

void requireExpected(const std::string& answer, const Load& load) {
    const bool replayed = answer.find("Idempotent-Replayed") != std::string::npos;
    if (!answer.starts_with("HTTP/1.1 200") || replayed != load.expectReplays)
        throw std::runtime_error("unexpected answer: " + answer);
}

} // namespace

// The clients share the machine with the server, so they have one thread, and do as little as they can while the clock
// runs.
Pace apply(std::uint16_t port, const Load& load) {
    std::vector<std::string> requests(load.requests);
    for (int number = 0; number < load.requests; ++number)
        requests[number] = load.request(number);
    const Descriptor events(::epoll_create1(0));
    std::vector<Client> clients(load.clients);
    std::size_t asked = 0;
    const auto start = Stopwatch::now();
    for (Client& client : clients) {
        client.connect(port, events);
        client.ask(requests.at(asked++));
    }
    std::vector<double> waits;
    std::vector<epoll_event> ready(clients.size());
    while (waits.size() < requests.size()) {
        const int count = ::epoll_wait(events.get(), ready.data(), load.clients, -1);
        for (int i = 0; i < count; ++i) {
            Client& client = *static_cast<Client*>(ready[i].data.ptr);
            if (!client.readMore())
                continue;
            waits.push_back(millisecondsSince(client.askedAt));
            requireExpected(client.answer, load);
            if (asked < requests.size())
                client.ask(requests[asked++]);
        }
    }
    const double seconds = millisecondsSince(start) / 1000;
    std::ranges::sort(waits);
    return {load.requests / seconds, waits[waits.size() / 2], waits[waits.size() * 99 / 100]};
}

} // namespace landfall::bench

#include "tests/bench/api/Load.h"

#include "engine/core/Error.h"
#include "engine/signers/PrivateFile.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <future>

namespace landfall::bench {
namespace {

using Stopwatch = std::chrono::steady_clock;

double millisecondsSince(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

std::string exchange(int socket, const std::string& request) {
    require(::write(socket, request.data(), request.size()) == std::ssize(request), "the request is sent");
    constexpr std::string_view lengthField = "Content-Length: ";
    std::string answer;
    for (std::size_t size = std::string::npos; answer.size() < size;) {
        std::array<char, 4096> buffer;
        const ssize_t count = ::read(socket, buffer.data(), buffer.size());
        require(count > 0, "the server answers");
        answer.append(buffer.data(), count);
        if (const std::size_t end = answer.find("\r\n\r\n"); end != std::string::npos)
            size = end + 4 + std::stoul(answer.substr(answer.find(lengthField) + lengthField.size(), 10));
    }
    return answer;
}

} // namespace

Pace apply(std::uint16_t port, const Load& load) {
    std::vector<double> waits(load.requests);
    // The clients share the machine with the server, so they do as little as they can while the clock runs.
    std::vector<std::string> requests(load.requests);
    for (int number = 0; number < load.requests; ++number)
        requests[number] = load.request(number);
    std::atomic<int> next = 0;
    const auto client = [&] {
        const Descriptor socket(::socket(AF_INET, SOCK_STREAM, 0));
        const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        require(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0, "it connects");
        for (int number = next++; number < load.requests; number = next++) {
            const auto asked = Stopwatch::now();
            const std::string answer = exchange(socket.get(), requests[number]);
            waits[number] = millisecondsSince(asked);
            const bool replayed = answer.find("Idempotent-Replayed") != std::string::npos;
            if (!answer.starts_with("HTTP/1.1 200") || replayed != load.expectReplays)
                throw std::runtime_error("unexpected answer: " + answer);
        }
    };
    const auto start = Stopwatch::now();
    std::vector<std::future<void>> clients(load.clients);
    std::ranges::generate(clients, [&] { return std::async(std::launch::async, client); });
    for (auto& each : clients)
        each.get();
    const double seconds = millisecondsSince(start) / 1000;
    std::ranges::sort(waits);
    return {load.requests / seconds, waits[waits.size() / 2], waits[waits.size() * 99 / 100]};
}

} // namespace landfall::bench

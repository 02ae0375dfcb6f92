#pragma once

#include "engine/core/Transport.h"
#include "engine/domain/Settings.h"

#include <deque>
#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace landfall {

constexpr std::int64_t maxReplyBytes = std::int64_t{64} * 1024 * 1024;

/// HTTP and HTTPS. With `post`, Qt may send a body twice by itself, which is safe: every RPC call can be repeated.
class HttpTransport final : public Transport, public WebClient {
public:
    /// Each call to one of these endpoints carries its headers.
    explicit HttpTransport(std::vector<EndpointSetup> endpoints = {});
    ~HttpTransport() override;

    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) override;
    void sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) override;

private:
    /// Qt opens only six connections to a host for each manager, so there are as many as the open calls need.
    struct Manager {
        std::unique_ptr<QNetworkAccessManager> network;
        int openCalls = 0;
    };

    Manager& managerWithRoom();
    static void collect(Manager& manager, QNetworkReply* reply, Duration timeout, std::function<void(HttpReply)> done);

    std::vector<EndpointSetup> m_endpoints;
    std::deque<Manager> m_managers;
};

} // namespace landfall

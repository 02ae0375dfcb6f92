#pragma once

#include "engine/core/Transport.h"
#include "engine/domain/Settings.h"

#include <deque>
#include <memory>

class QNetworkAccessManager;

namespace landfall {

constexpr std::int64_t maxReplyBytes = std::int64_t{64} * 1024 * 1024;

/// HTTP and HTTPS. Qt may post a body twice by itself, which is safe: every call that Landfall makes can be repeated.
class HttpTransport final : public Transport {
public:
    /// Each call to one of these endpoints carries its headers.
    explicit HttpTransport(std::vector<EndpointSetup> endpoints = {});
    ~HttpTransport() override;

    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) override;

private:
    /// Qt opens only six connections to a host for each manager, so there are as many as the open calls need.
    struct Manager {
        std::unique_ptr<QNetworkAccessManager> network;
        int openCalls = 0;
    };

    Manager& managerWithRoom();

    std::vector<EndpointSetup> m_endpoints;
    std::deque<Manager> m_managers;
};

} // namespace landfall

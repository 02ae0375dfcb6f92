#pragma once

#include "engine/core/Transport.h"

#include <memory>

class QNetworkAccessManager;

namespace landfall {

constexpr std::int64_t maxReplyBytes = std::int64_t{64} * 1024 * 1024;

/// HTTP and HTTPS. Qt may post a body twice by itself, which is safe: every call that Landfall makes can be repeated.
class HttpTransport final : public Transport {
public:
    HttpTransport();
    ~HttpTransport() override;

    void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) override;

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace landfall

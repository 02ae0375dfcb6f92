#include "engine/api/idempotency/Fingerprint.h"

#include "engine/api/schema/JsonValues.h"

#include <QCryptographicHash>

namespace landfall::api {

Bytes fingerprintOf(const Json& path, const Json& query, Json body) {
    if (body.contains("recipients")) {
        std::vector<std::string> recipients;
        for (const Json& each : body["recipients"])
            recipients.push_back(dumpJson(each));
        std::ranges::sort(recipients);
        body["recipients"] = recipients;
    }
    const std::string text = dumpJson(object({{"path", path}, {"query", query}, {"body", std::move(body)}}));
    const QByteArray hash = QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    return {hash.begin(), hash.end()};
}

} // namespace landfall::api

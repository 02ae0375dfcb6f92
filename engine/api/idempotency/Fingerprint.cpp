#include "engine/api/idempotency/Fingerprint.h"

#include "engine/api/schema/JsonValues.h"
#include "engine/core/Sha256.h"

namespace landfall::api {

namespace {

Json withSortedRecipients(Json body) {
    std::vector<std::string> recipients;
    for (const Json& each : body["recipients"])
        recipients.push_back(dumpJson(each));
    std::ranges::sort(recipients);
    body["recipients"] = recipients;
    return body;
}

} // namespace

Bytes fingerprintOf(const Json& path, const Json& query, const Json& body) {
    const std::string ofBody = body.contains("recipients") ? dumpJson(withSortedRecipients(body)) : dumpJson(body);
    return sha256(R"({"body":)" + ofBody + R"(,"path":)" + dumpJson(path) + R"(,"query":)" + dumpJson(query) + '}');
}

} // namespace landfall::api
